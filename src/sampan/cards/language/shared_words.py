"""The words that fill the general phrases' slots. A game chooses among them, and adds its own."""

from sampan.cards.language.phrase_table import Lexicon, Word
from sampan.effects import amounts, former, nouns, piles, players, position, stats, triggers
from sampan.effects.replacements import NO_LIMIT
from sampan.engine.card import DECK, GRAVE, HAND

WHOSE = (
    Word(0, "your", "내|아군|나의|당신의", stored_as="your"),
    Word(1, "the enemy|the opponent's|your opponent's", "적|상대|상대의", stored_as="enemy"),
)
DAMAGED = Word(stats.IS_DAMAGED, "damaged", "피해를 입은|피해를 받은|피해받은", stored_as="damaged")
UNDAMAGED = Word(stats.IS_UNDAMAGED, "undamaged", "피해가 없는|피해를 입지 않은", stored_as="undamaged")
COUNTER_NAMES = dict(zip(stats.COUNTERS, ("힘", "독", "저주", "축복", "충전", "화상", "서리", "표적", ""), strict=True))

_PERIODS = {
    stats.THIS_TURN: ("turn", "턴", "턴이"),
    stats.THIS_WAVE: ("wave", "웨이브", "웨이브가"),
    stats.THIS_ROUND: ("round", "라운드", "라운드가"),
}
_OPPONENTS = "your opponent's|the opponent's|the enemy|the enemy's|the rival|the rival's|your rival's|the opposing"
_HOLDERS = {
    position.YOURS: ("your", "your", "내|나의|당신의"),
    position.OPPONENTS: ("your_opponent", _OPPONENTS, "상대의|상대|적|적의"),
    position.OWNERS: ("owner", "its owner's|their owner's|its controller's|the|", "주인의|"),
}
_RESULTS = {
    "destroyed": ("destroyed|defeated|retired|killed", "파괴한|파괴된|쓰러진|쓰러뜨린|리타이어한|리타이어시킨"),
    "damaged": ("damaged", "피해를 준"),
    "healed": ("healed", "치유한|회복한"),
    "moved": ("moved|returned", "옮긴|되돌린"),
    "chosen": ("chosen", "고른|선택한"),
    "discarded": ("discarded", "버린"),
    "drawn": ("drawn", "뽑은"),
    "revealed": ("revealed", "공개한"),
    "summoned": ("summoned", "소환한"),
}
_VALUES = {
    amounts.EVENTS_AMOUNT: ("the triggering amount", "그때의 수치|발동시킨 수치"),
    "dealt": ("the damage dealt", "준 피해량|입힌 피해량"),
    "excess": ("the excess|the excess damage", "초과 피해량|초과한 피해량|초과분"),
    "healed": ("the amount healed", "치유한 양|회복한 양"),
    "drawn": ("the number of cards drawn", "뽑은 카드 수|뽑은 카드의 수"),
    "discarded": ("the number of cards discarded", "버린 카드 수|버린 카드의 수"),
    "removal": ("the amount removed|the amount of Armor removed|the amount of Charges removed", "제거한 양"),
    "die": ("the roll|the result|the number rolled", "주사위 눈|나온 눈"),
}
_RELATIONS = {
    "less_than": (nouns.LESS, "less than|lower than|fewer than", "미만"),
    "less_than_or_equal_to": (
        nouns.LESS | nouns.EQUAL,
        "less than or equal to|equal to or less than|up to|at most",
        "이하",
    ),
    "equal_to": (nouns.EQUAL, "equal to|exactly", "그대로"),
    "greater_than_or_equal_to": (
        nouns.MORE | nouns.EQUAL,
        "greater than or equal to|equal to or greater than|at least",
        "이상",
    ),
    "greater_than": (nouns.MORE, "greater than|higher than|more than", "초과"),
}


def _ends(highest: tuple[str, str], lowest: tuple[str, str]) -> tuple[Word, ...]:
    return Word(1, *highest, stored_as="highest"), Word(-1, *lowest, stored_as="lowest")


def result_words(**own: tuple[str, str]) -> list[Word]:
    return [Word(name, en, ko, stored_as=name) for name, (en, ko) in (_RESULTS | own).items()]


def counter_words(en: str, ko: str) -> list[Word]:
    """`en` and `ko` are what the game prints for a counter."""
    return [
        Word(
            stats.FIRST_COUNTER + number,
            _joined(
                "" if name == "plain" else name, f"{en}/{en}s|counter|marker" + ("" if name == "plain" else "|token")
            ),
            _joined(korean, f"{ko}|카운터|마커"),
            stored_as=name,
        )
        for number, (name, korean) in enumerate(COUNTER_NAMES.items())
    ]


def period_words(*periods: int) -> Lexicon:
    """Durations and limits, for a game that is played in these periods."""
    limits = [
        *(
            Word(
                period,
                _joined("once", "per|a|each", en),
                f"{ko}마다 한 번|{ko}마다 한 번만|{ko}당 한 번|{ko}당 한 번만|{ko}당 1번|{ko}에 한 번|"
                f"{ko}에 한 번만|1{ko}에 1번|한 {ko}에 한 번",
                stored_as=f"once_a_{en}",
            )
            for period, (en, ko, _) in _PERIODS.items()
            if period in periods
        ),
        Word(
            stats.WHOLE_GAME,
            "once per game|once a game",
            "1게임에 1번|한 게임에 한 번|게임 중 1번|게임 중 한 번|게임당 1번",
            stored_as="once_a_game",
        ),
    ]
    durations = [
        Word(
            period,
            _joined(
                "this|until the end of the|until end of|until the end of this|"
                "for the rest of the|for the rest of this|during this",
                en,
            ),
            f"이번 {ko}에|이번 {ko} 동안|이번 {subject} 끝날 때까지",
            stored_as=f"this_{en}",
        )
        for period, (en, ko, subject) in _PERIODS.items()
        if period in periods
    ]
    for_good = Word(
        stats.FOR_GOOD,
        "from now on|permanently|for the rest of the game",
        "이제부터|영구히|영구적으로",
        stored_as="from_now_on",
    )
    return {
        "limit": limits,
        "limit_or_none": [*limits, Word(NO_LIMIT, "every time", "매번", stored_as="every_time")],
        "duration": [*durations, for_good],
    }


def pile_words(hand_ko: str, grave_en: str, grave_ko: str) -> Lexicon:
    """Piles, and the spots in them. The arguments are what the game prints for a hand and for a graveyard."""
    hand = ("hand", f"{hand_ko}|손|패|손패|핸드")
    grave = (f"{grave_en}|graveyard|discard pile", f"{grave_ko}|무덤")
    places = {
        position.TO_HAND: ("{}_hand", "", *hand),
        position.TO_TOP: ("top_of_{}_deck", "the top of|top of", "deck", "덱 맨 위|덱의 맨 위"),
        position.TO_BOTTOM: ("bottom_of_{}_deck", "the bottom of", "deck", "덱 맨 아래|덱 가장 아래|덱의 맨 아래"),
        position.TO_GRAVE: ("{}_graveyard", "", *grave),
        position.TO_DECK: ("{}_deck", "", "deck", "덱"),
    }
    bare = {
        position.TO_TOP + position.OWNERS: "|the top|top",
        position.TO_BOTTOM + position.OWNERS: "|the bottom",
        position.TO_GRAVE + position.OPPONENTS: "|" + _joined("their", grave[0]),
    }
    spots = [
        Word(
            place + holder,
            _joined(before, whose_en, en) + bare.get(place + holder, ""),
            _joined(whose_ko, ko),
            stored_as=name.format(whose),
        )
        for place, (name, before, en, ko) in places.items()
        for holder, (whose, whose_en, whose_ko) in _HOLDERS.items()
    ]
    return {
        "zones": (
            Word(1 << DECK, "deck", "덱", stored_as="deck"),
            Word(1 << GRAVE, *grave, stored_as="graveyard"),
            Word(1 << HAND, *hand, stored_as="hand"),
        ),
        "spot": spots[: -len(_HOLDERS)],
        "deck": spots[-len(_HOLDERS) :],
    }


def _joined(*choices: str) -> str:
    """Every spelling that takes one of each set of choices, the first of each first."""
    spellings = [""]
    for several in choices:
        spellings = [f"{start} {each}".strip() for start in spellings for each in several.split("|")]
    return "|".join(dict.fromkeys(spellings))


SHARED_WORDS: Lexicon = {
    "player": (
        Word(players.YOU, "you", "당신|나|내", stored_as="you", plural=True),
        Word(players.OPPONENT, "your opponent|the opponent|your rival|the rival", "상대|상대방", stored_as="opponent"),
        Word(
            players.EACH_PLAYER,
            "each player|both players|all players",
            "각 플레이어|양 플레이어|두 플레이어|양쪽 플레이어|모든 플레이어",
            stored_as="each_player",
        ),
        Word(
            players.ITS_OWNER,
            "its owner|its controller",
            "그 대상의 주인|그 주인",
            stored_as="its_owner",
            needs=("it",),
        ),
    ),
    "holder": (
        Word(piles.MINE, *_HOLDERS[position.YOURS][1:], stored_as="your"),
        Word(piles.THEIRS, *_HOLDERS[position.OPPONENTS][1:], stored_as="your_opponent"),
        Word(piles.MINE | piles.THEIRS, "either player's|either", "양측의|양쪽", stored_as="either_player"),
    ),
    "state": (DAMAGED, UNDAMAGED),
    "end": _ends(("highest|strongest", "높은"), ("lowest|weakest", "낮은")),
    "extent": _ends(("highest|most", "높은|많은"), ("lowest|least", "낮은|적은")),
    "strength": _ends(("highest", "강한|높은"), ("lowest", "약한|낮은")),
    "depth": (
        Word(-1, "top", "맨 위|가장 위|위", stored_as="top"),
        Word(1, "bottom", "맨 아래|가장 아래", stored_as="bottom"),
    ),
    "relation": [
        Word(value, "|".join(sorted(en.split("|"), key=lambda each: not each.startswith("at "))), ko, stored_as=name)
        for name, (value, en, ko) in _RELATIONS.items()
    ],
    # The comparisons that Korean makes with a particle.
    "than": (
        Word(nouns.LESS, "less than", "보다 낮은", stored_as="less_than"),
        Word(nouns.EQUAL, "equal to", "와/과 같은|와 같은|과 같은", stored_as="equal_to"),
        Word(nouns.MORE, "greater than", "보다 높은", stored_as="greater_than"),
    ),
    "comparison": [
        Word(
            value,
            "|".join(each for each in en.split("|") if each not in ("at most", "at least", "exactly")),
            ko + "인",
            stored_as=name,
        )
        for name, (value, en, ko) in _RELATIONS.items()
    ],
    "rounding": (Word(0, "down", "버림", stored_as="down"), Word(1, "up", "올림", stored_as="up")),
    "value": (
        Word(
            amounts.THAT_AMOUNT,
            "that amount|that much|that many|that number|that damage",
            "그 수치|그 값|그 피해량|그 수|그",
            stored_as="that",
        ),
        *(Word(name, en, ko, stored_as=name, needs=(name,)) for name, (en, ko) in _VALUES.items()),
    ),
    "result": result_words(),
    "ordinal": [
        Word(number, en, f"{ko} 번째", stored_as=en)
        for number, (en, ko) in enumerate(
            (("first", "첫"), ("second", "두"), ("third", "세"), ("fourth", "네"), ("fifth", "다섯")), 1
        )
    ],
    "moment": (
        Word(
            triggers.TURN_END,
            "at the end of this turn",
            "이번 턴이 끝날 때|이번 턴 종료 시",
            stored_as="end_of_this_turn",
        ),
        Word(
            triggers.TURN_START,
            "at the start of your next turn|at the beginning of your next turn",
            "내 다음 턴이 시작될 때|다음 내 턴이 시작될 때|내 다음 턴 시작 시",
            stored_as="start_of_your_next_turn",
        ),
    ),
    "bound": (
        Word(1, "or more|or higher", "이상", stored_as="or_more"),
        Word(-1, "or less|or lower", "이하", stored_as="or_less"),
    ),
    "edge": (
        Word(triggers.TURN_START, "start|beginning", "시작", stored_as="start"),
        Word(triggers.TURN_END, "end", "종료", stored_as="end"),
    ),
    "counter": counter_words("counter", "카운터"),
    "number": (
        Word(stats.CHANGED_DAMAGE, "ability damage", "능력 피해량", stored_as="damage"),
        Word(stats.CHANGED_HEALING, "ability healing", "능력 치유량", stored_as="healing"),
    ),
    "change_sign": (
        Word(1, "increase|raise", "증가", stored_as="increase"),
        Word(-1, "decrease|reduce|lower", "감소", stored_as="decrease"),
    ),
    "happening": (
        Word(
            stats.WOULD_TAKE_DAMAGE,
            "take damage|be damaged|be dealt damage",
            "피해를 받게 되면|피해를 받을 때",
            stored_as="take_damage",
            gives=("hurt",),
        ),
        Word(stats.WOULD_BE_HEALED, "be healed", "치유되려 하면|회복하게 되면", stored_as="be_healed", gives=("hurt",)),
        Word(
            stats.WOULD_BE_DESTROYED,
            "be destroyed|die|fall|be defeated|retire|be retired",
            "파괴되려 하면|파괴될 때|쓰러지려 하면|리타이어하려 하면",
            stored_as="be_destroyed",
        ),
    ),
    "manner": [
        Word(value, name, name, stored_as=name)
        for value, name in (
            (former.GROUPED, "grouped"),
            (former.UNMENTIONED, "unmentioned"),
            (former.FORGETFUL, "forgetful"),
            (former.LINGERING, "lingering"),
        )
    ],
}
