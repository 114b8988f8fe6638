"""Korean particles and counters that a text drops, or types in place of those of a wording."""

import re
from collections.abc import Iterator

from sampan.cards.language.loose.verb_forms import Reading
from sampan.cards.language.tokens import tokens_of
from sampan.i18n.korean import is_syllable

_SUBJECT = ("이", "가", "은", "는")
# A comma ends a clause or an item of a list, so only what ends those can be missing before it.
_BEFORE_COMMA = ("을", "를", "만큼", "개", "장", "명", ":")
_DROPPED = (*_BEFORE_COMMA, *_SUBJECT, "의", "에게", "에", "로")
_HITTING = (
    "(?:처치|죽[이일였인]|공격(?!력|받|당|으로|을)|파괴(?!되|될|됐|된)|리타이어 ?시[키킬켰]|쓰러뜨|때[리릴렸]|칠 )"
)
_SIDE = "(?:이|그|내|본|본인|본체|적|적군|아군|상대|상대방|자신|자기|우리|얘|이거|전장|필드)"
# In "영웅 배치 시", a hero of either side may be recruited, or one's own.
UNMARKED_ARRIVAL = (
    rf"(?:^|(?<=[:.,] ))(?:다른 )?(?!{_SIDE}[의가이]? ?(?:유닛|영웅|카드| ))"
    r"[가-힣]+(?<![이가을를은는에로의])(?: (?:유닛|영웅))?(?= (?:배치|출격) ?(?:시|때|할|하면|했))"
)
# Gaps where the particle would decide the meaning. "적 공격 시" may be an attack by an enemy or on one, and
# "아군 2 회복" heals one ally, not two.
_DOUBTFUL_GAP = re.compile(
    r"(?:적(?: ?(?:유닛|영웅))?|(?<!이 )(?<!내 )리더)(?= (?:(?:공격|파괴) ?(?:시|때|후|전)|공격(?:할|하면|했)))"
    r"|(?:적|아군)(?= ?(?:유닛|영웅|리더|넥서스))|\d(?= ?(?:회복|치유|치료|힐))"
    f"|{UNMARKED_ARRIVAL}"
)
# Gaps where some particles would give another meaning, with those.
_BARRED = (
    # Cards that are hit, in "유닛 처치 시" and "적 유닛 죽이면", unless the words are for one's own.
    (
        re.compile(rf"(?<![가-힣])(?<!이 )(?<!내 )(?<!아군 )(?!얘|아군|상대|자신)\w+(?= (?:\w+ )?{_HITTING})"),
        _SUBJECT,
    ),
    # A pile before a card is where that card lies, as in "무덤 유닛 1장 회수", and not where it goes.
    (re.compile(r"(?:덱|손|패|핸드|무덤|묘지|존|더미)(?= \w+ \w)(?![^.,]*(?:있|없|이상|이하))"), ("에", "로")),
    # The number in "적 영웅 둘" counts the heroes, and is no amount.
    (re.compile(r"(?:유닛|영웅|적|아군)(?= ?(?:하나|둘|셋|넷|\d+ ?[명장기체]))"), ("에게", "에", "을", "를")),
)
# Clipped text goes on from these without a space.
_RUN_ON_NOUN = re.compile(
    r"(?:유닛|영웅|리더|넥서스|하나|전체|전부|턴|\d[개장명]|자리|피해|딜|뎀|손패|주문|마법|명령|함정|필살기"
    r"|공격력|체력|전력)"
    r"(?![을를이가은는의에과와도로만당마씩들])"
)
_TRAIT = (
    "(?:최대 ?)?(?:공격력|체력|생명력|전력|파워|이동 ?속도|이속|속도"
    "|사거리|사정거리|비용|코스트|출격 ?비용|공 |공\\+|ATK|HP)"
)
_CHOOSING = (
    r"(?:선택|지정)(?:해서?|하여|하고|한 ?(?:후|뒤|다음))|골라서?"
    r"|고르고|고른 ?(?:후|뒤|다음)|대상으로(?: ?(?:하고|하여|삼아))?"
)
# What is typed at the end of a word, what a wording may have there, and the cost.
_SWAPS = tuple(
    (re.compile(rf"(?<=\S)(?:{typed})(?![가-힣])", re.IGNORECASE), readings.split("|"), cost)
    for typed, readings, cost in (
        ("[을를]", "을|를", 0),
        ("[이가]", "이|가|은|는", 0),
        ("[은는]", "은|는|이|가", 0),
        ("[와과]|이?랑|하고| 및| 그리고", "와|과", 1),
        ("으?로", "으로|로|에", 1),
        ("에게|한테|에게는|에는|에다가?", "에게|에", 1),
        ("(?:[을를]|에게)(?= [^.,]*(?:못 ?하게|수 없게))", "은|는", 1),
        ("한테나|에게나", "에게", 1),
        ("(?:(?<=하나)|(?<=둘)|(?<=\\d[명장기]))(?=,)", "와", 1),
        ("에", "에게|으로|로", 1),
        ("(?<=[턴드브])(?:당|마다)", "마다|에", 1),
        ("(?<=라운드)[을를]?", "에서", 1),
        ("에게도|한테도|에도", "에게|에", 1),
        ("도", "을|를|이|가|은|는", 2),
        ("에서|에게서|으?로부터|에서부터", "에서|의", 1),
        (
            "의|에 ?있는| ?안의| ?속의|에 ?놓인|에 ?위치한|에 ?존재하는|에 ?든|에 ?걸린|상의| ?위의|에 ?쌓인",
            "의|에 있는|에서",
            1,
        ),
        (f"의(?= ?{_TRAIT})", "은|는|이|가|에게", 1),
        ("에(?= [^.,]*?(?:있|없|이상|이하))", "의", 2),
        ("(?<=나머지)는|(?<=카드)는|(?<=하나)는|(?<=장)은", "을|를", 2),
        (f"[을를] (?:{_CHOOSING})", "을|를|에게|의|에", 0),
        (f"[을를]? (?:{_CHOOSING})(?=,? (?:위치|자리|결투))", "와|과", 0),
        (f" (?:{_CHOOSING}|선택 후)", "을|를|에게|의", 1),
    )
)


def particle_readings(text: str) -> Iterator[Reading]:
    doubtful = {found.end() for found in _DOUBTFUL_GAP.finditer(text)}
    barred = {(found.end(), each) for gap, particles in _BARRED for found in gap.finditer(text) for each in particles}
    noun_ends = {found.end() for found in _RUN_ON_NOUN.finditer(text)}
    for key, _, end in tokens_of(text):
        is_word_end = end == len(text) or not (is_syllable(text[end]) and is_syllable(key[0]))
        if (is_word_end or end in noun_ends) and key not in ".:(" and end not in doubtful:
            for particle in _BEFORE_COMMA if text.startswith(",", end) else _DROPPED:
                if (end, particle) not in barred:
                    yield Reading(end, end, particle, 1)
    for pattern, readings, cost in _SWAPS:
        for found in pattern.finditer(text):
            yield from (Reading(*found.span(), reading, cost) for reading in readings)
