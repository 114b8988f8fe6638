"""The One-Punch Man TCG's words: those that fill slots in card text, and its usual tags."""

from dataclasses import replace

from sampan.cards.language.combat_idioms import COMBAT_HOLDERS
from sampan.cards.language.phrase_table import KeywordRow, PhraseTable, Word
from sampan.cards.language.shared_idioms import SHARED_IDIOMS
from sampan.cards.language.shared_table import REFERENCE_ERRORS, SHARED_PHRASES
from sampan.cards.language.shared_words import SHARED_WORDS, WHOSE, period_words, pile_words
from sampan.effects import history
from sampan.effects.combat import interrupts as combat_interrupts
from sampan.effects.combat import perks as combat_perks
from sampan.effects.combat import phrases as combat_phrases
from sampan.effects.combat import triggers as combat_triggers
from sampan.effects.modifiers import HoldsStatus
from sampan.effects.piles import MINE, THEIRS
from sampan.effects.stats import ATTACK, LIFE, THIS_TURN
from sampan.effects.statuses import GiveStatus
from sampan.engine.card import DECK, GRAVE, HAND
from sampan.engine.phrase import HARMS
from sampan.games.one_punch.language.completion import completed
from sampan.games.one_punch.language.fan_idioms import FAN_IDIOMS, SYNONYMS
from sampan.games.one_punch.language.idioms import IDIOMS
from sampan.games.one_punch.language.past import PAST_WORDS
from sampan.games.one_punch.language.printed_korean import PRINTED_KOREAN, UNSIGNED_WORDS
from sampan.games.one_punch.phrases import (
    abilities,
    costs,
    effects,
    interrupts,
    moves,
    nouns,
    perks,
    places,
    prices,
    stats,
    tallies,
    tokens,
    triggers,
)
from sampan.games.one_punch.rules import cards, squares
from sampan.games.one_punch.rules import perks as flags
from sampan.games.one_punch.rules.position import ABILITY, SPECIAL
from sampan.i18n.text import bilingual

_DIALS = (
    Word(ATTACK, "attack", "공격력", stored_as="attack"),
    Word(cards.SPEED, "speed", "이동속도", stored_as="speed"),
    Word(cards.RANGE, "range", "사거리|사정거리", "range", stored_as="range"),
)
_STATUSES = (
    Word(cards.STUN, "Stun", "기절|스턴", "stun", stored_as="stun", intent=HARMS),
    Word(cards.BIND, "Bind", "속박", "bind", stored_as="bind", intent=HARMS),
    Word(cards.SILENCE, "Silence", "침묵", "silence", stored_as="silence", intent=HARMS),
    Word(cards.WEAK, "Weak", "약화", "weak", stored_as="weak", intent=HARMS),
    Word(cards.BURN, "Burn", "화상", "burn", stored_as="burn", intent=HARMS),
)
_PERIODS = period_words(THIS_TURN)
_TURN, _GAME = _PERIODS["limit"]
_LIMITS = (
    replace(_TURN, en=f"once a turn|{_TURN.en}", ko=f"1턴에 1번|{_TURN.ko}"),
    replace(_GAME, en=f"once a game|{_GAME.en}"),
)
# What this game prints for some shared words, by their stored names.
_OWN_WORDS = {
    "be_destroyed": ("retire", "리타이어하려 하면"),
    "be_healed": ("be healed", "회복하게 되면"),
    "destroyed": ("retired", "리타이어한"),
    "healed": ("healed", "회복한"),
}
_LONGER = (
    Word(
        cards.UNTIL_YOUR_TURN,
        "until your next turn|until the start of your next turn|until your next turn starts",
        "내 다음 턴 전까지|내 다음 턴까지|다음 내 턴까지|내 다음 턴이 시작될 때까지|내 다음 턴 시작까지",
        stored_as="until_your_next_turn",
    ),
    Word(
        cards.THROUGH_YOUR_TURN,
        "until the end of your next turn",
        "내 다음 턴이 끝날 때까지|다음 내 턴이 끝날 때까지",
        stored_as="through_your_next_turn",
    ),
    Word(
        cards.THROUGH_OPPONENTS_TURN,
        "until the end of your opponent's next turn|until the end of the opponent's next turn",
        "상대의 다음 턴이 끝날 때까지|다음 상대 턴이 끝날 때까지|상대의 다음 턴까지|다음 상대 턴까지",
        stored_as="through_opponents_next_turn",
    ),
    Word(
        cards.THROUGH_ITS_TURN,
        "until the end of its next turn|until the end of their next turn|until the end of its owner's next turn",
        "주인의 다음 턴이 끝날 때까지",
        stored_as="through_its_next_turn",
    ),
)
_AREAS = (
    *(
        Word(
            area + whose,
            f"{whose_en} {en}".replace("|", f" {en}|"),
            f"{whose_ko} {ko}".replace("|", f" {ko}|"),
            stored_as=f"{owner}_{name}",
        )
        for area, name, en, ko in (
            (squares.START_ZONE, "start_zone", "start zone", "스타트 존"),
            (squares.HALF, "half", "half", "진영"),
        )
        for whose, owner, whose_en, whose_ko in (
            (squares.YOURS, "your", "your|your own", "내|아군|자신의"),
            (squares.THE_ENEMYS, "enemy", "the enemy|your opponent's|the opponent's", "적|상대|상대의"),
            (squares.ITS_OWN, "own", "its own|its|its owner's|their own", "주인의|자기"),
        )
    ),
    Word(squares.CENTRE, "the centre square|the center square", "중앙 칸|전장 중앙|정중앙 칸", stored_as="centre"),
)


def _reworded(word: Word) -> Word:
    if word.stored_as not in _OWN_WORDS:
        return word
    en, ko = _OWN_WORDS[word.stored_as]
    return replace(word, en=f"{en}|{word.en}", ko=f"{ko}|{word.ko}")


TABLE = PhraseTable(
    modules=(
        *SHARED_PHRASES,
        *(history, combat_phrases, combat_perks, combat_triggers, combat_interrupts),
        *(abilities, prices, triggers, effects, moves, tokens, stats, interrupts, perks, costs, nouns, places, tallies),
    ),
    includes={"passive": ("cost_rule",), "worked_out": ("measure", "derived")},
    keywords=(KeywordRow("Taunt", "도발", "ability", "This unit must be attacked first."),),
    completed=completed,
    usual_noun="unit",
    idioms=(*IDIOMS, *PRINTED_KOREAN, *SHARED_IDIOMS),
    fan_idioms=FAN_IDIOMS,
    synonyms=SYNONYMS,
    # Every status has a number, and none can be lent.
    # In Korean, "the last unit deployed this turn" would read as an effect's duration too.
    left_out=(GiveStatus, HoldsStatus, history.Latest),
    vocabulary={
        **SHARED_WORDS,
        **pile_words("패", "retire zone", "리타이어 존"),
        **_PERIODS,
        **PAST_WORDS,
        **UNSIGNED_WORDS,
        "duration": (*_PERIODS["duration"], *_LONGER),
        "holder": COMBAT_HOLDERS,
        # A Burn counter is the status.
        "counter": [word for word in SHARED_WORDS["counter"] if word.stored_as != "burn"],
        "limit": _LIMITS,
        "limit_or_none": (*_LIMITS, _PERIODS["limit_or_none"][-1]),
        "happening": [_reworded(word) for word in SHARED_WORDS["happening"]],
        "result": [_reworded(word) for word in SHARED_WORDS["result"]],
        "whose": WHOSE,
        "pile": (
            Word(DECK, "deck", "덱", stored_as="deck"),
            Word(HAND, "hand", "패|손", stored_as="hand"),
            Word(GRAVE, "retire zone", "리타이어 존", stored_as="retire_zone"),
        ),
        "trait": (Word(LIFE, "health", "체력", stored_as="health"), *_DIALS),
        "stat": (
            Word(cards.HEALTH, "health", "체력", stored_as="health"),
            *_DIALS,
            Word(cards.COST, "cost", "비용|코스트", stored_as="cost"),
        ),
        **dict.fromkeys(("counted_status", "any_status"), _STATUSES),
        "some_status": (
            *_STATUSES,
            Word(cards.ANY_STATUS, "status/statuses|statuses|status effect", "상태 이상", stored_as="any"),
        ),
        "line": (
            Word(places.FILE, "file", "세로줄", stored_as="file"),
            Word(places.RANK, "rank", "가로줄", stored_as="rank"),
            Word(
                places.FILE_OR_RANK,
                "file or rank|rank or file",
                "세로줄이나 가로줄|가로줄이나 세로줄",
                stored_as="file_or_rank",
            ),
        ),
        "area": _AREAS,
        "facing": (
            Word(4, "in front of|ahead of", "앞쪽|앞|전방", stored_as="in_front"),
            Word(1, "directly in front of|right in front of", "바로 앞|바로 앞 칸", stored_as="directly_in_front"),
            Word(-4, "behind", "뒤쪽|뒤|후방", stored_as="behind"),
            Word(-1, "directly behind|right behind", "바로 뒤|바로 뒤 칸", stored_as="directly_behind"),
        ),
        "nearness": (
            Word(1, "nearest|closest", "가까운|가까이 있는", stored_as="nearest"),
            Word(-1, "farthest|furthest", "먼|멀리 있는", stored_as="farthest"),
        ),
        "direction": (
            Word(-1, "less|fewer", "감소", stored_as="less"),
            Word(1, "more|extra|additional", "증가", stored_as="more"),
        ),
        "token": (
            Word(tokens.ENERGY, "energy|energy token", "에너지|에너지 토큰", stored_as="energy"),
            Word(tokens.DEPLOY_TOKEN, "deploy token/tokens", "출격 토큰", stored_as="deploy_token"),
        ),
        "doer": (
            Word(MINE, "you", "내가|당신이|자신이", stored_as="you", plural=True),
            Word(THEIRS, "your opponent|the opponent", "상대가|상대방이", stored_as="opponent"),
        ),
        "use": (
            Word(SPECIAL, "a special|its special", "필살기", stored_as="special"),
            Word(ABILITY, "an ability", "능력", stored_as="ability"),
            Word(
                SPECIAL | ABILITY,
                "a special or an ability|a special or ability|an ability or special",
                "필살기나 능력|능력이나 필살기",
                stored_as="either",
            ),
        ),
        "action": (
            Word(effects.ATTACKING, "attack", "공격", stored_as="attack"),
            Word(effects.MOVING, "move", "이동", stored_as="move"),
            Word(effects.ATTACKING | effects.MOVING, "act|move and attack", "행동", stored_as="act"),
        ),
        "play": (
            Word(flags.DEPLOYING, "deploy|deploy units", "출격할|유닛을 출격할|유닛을 출격시킬", stored_as="deploy"),
            Word(flags.SUMMONING, "summon|summon units", "소환할|유닛을 소환할", stored_as="summon"),
            Word(
                flags.DEPLOYING | flags.SUMMONING,
                "deploy or summon|deploy or summon units",
                "출격하거나 소환할|유닛을 출격하거나 소환할",
                stored_as="deploy_or_summon",
            ),
            Word(
                flags.USING_ABILITIES,
                "use abilities|activate abilities",
                "능력을 쓸|능력을 사용할|능력을 발동할",
                stored_as="use_abilities",
            ),
        ),
        "harm": (
            Word(flags.UNHURT_BY_ATTACKS, "attacks", "공격", stored_as="attacks"),
            Word(
                flags.UNHURT_BY_ABILITIES,
                "abilities|abilities and specials|specials and abilities|effects",
                "능력|효과|능력과 필살기",
                stored_as="abilities",
            ),
            Word(flags.UNHURT_BY_SPECIALS, "specials", "필살기", stored_as="specials"),
        ),
        "timing": (
            Word(cards.ANY_TURN, "at any time", "언제든", stored_as="at_any_time"),
            Word(
                cards.OWN_TURN,
                "on your turn|only on your turn",
                "내 턴에|내 턴에만|자신의 턴에",
                stored_as="on_your_turn",
            ),
            Word(
                cards.OPPONENTS_TURN,
                "on the opponent's turn|on your opponent's turn",
                "상대 턴에|상대의 턴에|상대 턴에만",
                stored_as="on_opponent_turn",
            ),
        ),
    },
    reference_errors={
        **REFERENCE_ERRORS,
        "unit": bilingual(
            "A nexus never moves or acts, so it has no cost, range, special or swap (OP-5).",
            "넥서스는 움직이거나 행동하지 않으므로 비용, 사거리, 필살기, 자리 바꾸기가 없습니다(OP-5).",
        ),
        "nexus": bilingual(
            "This card is a unit. Write “this unit” or “your nexus”.",
            "이 카드는 유닛입니다. “이 유닛”이나 “내 넥서스”로 써 주세요.",
        ),
        "use": bilingual(
            "There is nothing to negate. Begin with “When an enemy uses a special”, or with an attack.",
            "무효로 할 것이 없습니다. “적이 필살기를 쓰면”이나 공격에 관한 조건으로 시작해 주세요.",
        ),
        "victim": bilingual(
            "“The victim” needs a trigger in which one card retires or damages another.",
            "“당한 유닛”은 한 카드가 다른 카드를 리타이어시키거나 피해를 주는 조건 뒤에서만 쓸 수 있습니다.",
        ),
    },
)

TAGS = (
    "Hero|히어로|영웅",
    "Monster|괴인|괴물",
    "Human|인간",
    "Cyborg|사이보그",
    "Esper|초능력자",
    "Martial Artist|무술가",
    "Ninja|닌자",
    "Robot|로봇",
    "Beast|야수",
    "Alien|외계인",
    "Soldier|병사",
    "Mage|마법사",
)
