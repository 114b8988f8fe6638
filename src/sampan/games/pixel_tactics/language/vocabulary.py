"""Pixel Tactics' phrase table, and the words that fill its slots."""

from dataclasses import replace
from itertools import permutations, product

from sampan.cards.language.combat_idioms import COMBAT_HOLDERS
from sampan.cards.language.phrase_table import PhraseTable, Word
from sampan.cards.language.shared_idioms import SHARED_IDIOMS
from sampan.cards.language.shared_table import REFERENCE_ERRORS, SHARED_PHRASES
from sampan.cards.language.shared_words import (
    SHARED_WORDS,
    WHOSE,
    counter_words,
    period_words,
    pile_words,
    result_words,
)
from sampan.effects import history, rounds
from sampan.effects.combat import interrupts as combat_interrupts
from sampan.effects.combat import perks
from sampan.effects.combat import phrases as combat_phrases
from sampan.effects.combat import triggers as combat_triggers
from sampan.effects.nouns import Tagged
from sampan.effects.players import OPPONENT
from sampan.effects.position import TO_BOTTOM, TO_GRAVE, TO_HAND, TO_TOP
from sampan.effects.stats import ATTACK, LIFE, THIS_ROUND, THIS_TURN, THIS_WAVE
from sampan.effects.statuses import GiveCounted, GiveStatus, RemoveStatus
from sampan.effects.triggers import PERIOD_END, PERIOD_START
from sampan.engine.card import GRAVE, HAND
from sampan.engine.phrase import HELPS
from sampan.games.pixel_tactics.language.box import cards as box_cards
from sampan.games.pixel_tactics.language.box import combat, lasting, timing
from sampan.games.pixel_tactics.language.box import piles as box_piles
from sampan.games.pixel_tactics.language.completion import completed
from sampan.games.pixel_tactics.language.fan_idioms import FAN_IDIOMS, SYNONYMS
from sampan.games.pixel_tactics.language.idioms import IDIOMS
from sampan.games.pixel_tactics.language.korean_print import KOREAN_PRINT
from sampan.games.pixel_tactics.language.past import PAST_IDIOMS, PAST_WORDS
from sampan.games.pixel_tactics.language.terms import DETAILS
from sampan.games.pixel_tactics.phrases import (
    abilities,
    attacks,
    choosers,
    conditions,
    damage_modifiers,
    deck_order,
    effects,
    formation,
    interrupts,
    moved_damage,
    nouns,
    orders,
    piles,
    placement,
    rule_modifiers,
    stat_modifiers,
    triggers,
)
from sampan.games.pixel_tactics.rules import cards, stats
from sampan.games.pixel_tactics.rules.position import A_SPELL, AN_ORDER, ROUND_END
from sampan.i18n.text import bilingual

_TRAITS = (
    Word(ATTACK, "attack|attack strength|attack power|strength", "공격력", stored_as="attack"),
    Word(LIFE, "life|health|max life|maximum life|life total", "생명력|체력", stored_as="life"),
)
_STATUSES = (
    Word(stats.RANGED, "ranged attack|ranged", "원거리 공격", "ranged", stored_as="ranged_attack", intent=HELPS),
    Word(stats.INTERCEPT, "intercept", "도발", "intercept", stored_as="intercept", intent=HELPS),
)
_HAND_KINDS = (
    Word(cards.ORDER, "order/orders|order card", "주문 카드|주문", stored_as="order"),
    Word(cards.OPERATION, "operation/operations|operation card", "작전 카드|작전", stored_as="operation"),
    Word(cards.TRAP, "trap/traps|trap card", "함정 카드|함정", stored_as="trap"),
)
_BOX_IDIOMS = (*box_cards.IDIOMS, *lasting.IDIOMS, *combat.IDIOMS, *box_piles.IDIOMS, *timing.IDIOMS)
_PERIODS = period_words(THIS_TURN, THIS_WAVE, THIS_ROUND)
_HARMS = (
    Word(stats.UNHURT_BY_ATTACKS, "attacks|all attacks", "공격", stored_as="attacks"),
    Word(stats.UNHURT_BY_MELEE, "melee attacks|melee", "근접 공격|근거리 공격", stored_as="melee_attacks"),
    Word(stats.UNHURT_BY_RANGED, "ranged attacks", "원거리 공격", stored_as="ranged_attacks"),
    Word(stats.UNHURT_BY_SPELLS, "spells", "마법", stored_as="spells"),
    Word(stats.UNHURT_BY_ORDERS, "orders|order effects", "주문", stored_as="orders"),
)
_LINES = (
    Word(nouns.ROW, "row", "가로줄|줄|행", stored_as="row"),
    Word(nouns.COLUMN, "column", "세로줄|열", stored_as="column"),
)
_ABILITY, _ATTACK, _LIFE = ("ability", "leader ability"), ("attack", "attack strength"), ("life", "life total")
_HAND = Word(HAND, "hand", "손|손패|핸드", stored_as="hand")
_DISCARDS = Word(GRAVE, "discard pile|discards", "버린 카드 더미", stored_as="discard_pile")
# Each action type as a noun and as a verb in English, and as a noun in Korean.
ACTION_TYPES = {
    stats.DRAWING: ("drawing|drawing a card|drawing cards", "take the draw action|draw", "소집"),
    stats.RECRUITING: ("recruiting|recruiting a hero|recruiting heroes", "recruit|recruit heroes", "배치"),
    stats.ORDERING: (
        "using an order|playing an order|using orders|playing orders",
        "use orders|play orders",
        "주문 사용",
    ),
    stats.OPERATING: ("starting an operation|playing an operation", "start operations|play operations", "작전 개시"),
    stats.TRAPPING: ("setting a trap|playing a trap|setting traps", "set traps|play traps", "함정 설치"),
    stats.ATTACKING: ("attacking", "attack", "공격"),
    stats.CASTING: ("casting a spell|casting spells", "cast spells|use spells", "마법 사용"),
    stats.LEADING: ("taking a leader action", "take leader actions|use leader actions", "리더 행동"),
    stats.MOVING: ("moving|moving a hero|moving heroes|restructuring", "move heroes|move|restructure", "이동"),
    stats.CLEARING: ("clearing a corpse|clearing corpses|clearing", "clear corpses", "매장"),
}
_STORED_AS = {
    stats.DRAWING: "draw",
    stats.RECRUITING: "recruit",
    stats.ORDERING: "order",
    stats.OPERATING: "operation",
    stats.TRAPPING: "trap",
    stats.ATTACKING: "attack",
    stats.CASTING: "spell",
    stats.LEADING: "leader_action",
    stats.MOVING: "move",
    stats.CLEARING: "clear",
}


def _listed(*things: tuple[str, ...]) -> str:
    """The spellings of a list of things, in any order."""
    lists = [names for order in permutations(things) for names in product(*order)]
    return "|".join(" and ".join(filter(None, (", ".join(names[:-1]), names[-1]))) for names in lists)


def _on_deck(place: str) -> str:
    return "|".join(f"{back}{place}{deck}" for back in ("", "back ") for deck in (" of the deck", " of your deck", ""))


TABLE = PhraseTable(
    modules=(
        *SHARED_PHRASES,
        rounds,
        history,
        *(combat_phrases, combat_triggers, combat_interrupts, perks),
        abilities,
        triggers,
        effects,
        interrupts,
        piles,
        rule_modifiers,
        stat_modifiers,
        conditions,
        nouns,
        *(attacks, damage_modifiers, moved_damage, orders, formation, deck_order, placement, choosers),
    ),
    completed=completed,
    includes={"subject": ("target",), "watched_crowd": ("watched",)},
    usual_noun="hero or leader",
    idioms=(*SHARED_IDIOMS, *IDIOMS, *KOREAN_PRINT, *_BOX_IDIOMS, *PAST_IDIOMS),
    fan_idioms=FAN_IDIOMS,
    synonyms=SYNONYMS,
    # Cards have no tags, and a printed status cannot be taken away. Traps answer attacks in their own way.
    left_out=(
        Tagged,
        GiveStatus,
        GiveCounted,
        RemoveStatus,
        combat_interrupts.CancelAttack,
        combat_interrupts.Redirect,
    ),
    vocabulary={
        **SHARED_WORDS,
        **pile_words("손", "discard pile|discards|discard", "버린 카드 더미"),
        **_PERIODS,
        "duration": (
            *_PERIODS["duration"],
            *(
                Word(
                    duration,
                    f"until the end of the next {en}|until the end of next {en}|until end of next {en}",
                    f"다음 {ko} 끝날 때까지",
                    stored_as=f"through_next_{en}",
                )
                for duration, en, ko in (
                    (stats.THROUGH_NEXT_WAVE, "wave", "웨이브가"),
                    (stats.THROUGH_NEXT_ROUND, "round", "라운드가"),
                )
            ),
        ),
        "moment": (
            *SHARED_WORDS["moment"],
            Word(
                PERIOD_END,
                "at the end of this wave",
                "이번 웨이브가 끝날 때|이번 웨이브 종료 시",
                stored_as="end_of_this_wave",
            ),
            Word(
                ROUND_END,
                "at the end of this round",
                "이번 라운드가 끝날 때|이번 라운드 종료 시",
                stored_as="end_of_this_round",
            ),
            Word(
                PERIOD_START,
                "at the start of the next wave|at the beginning of the next wave",
                "다음 웨이브가 시작될 때|다음 웨이브 시작 시",
                stored_as="start_of_next_wave",
            ),
        ),
        **PAST_WORDS,
        "holder": COMBAT_HOLDERS,
        "player": [
            replace(word, en=f"{word.en}|an opponent|opponent") if word.value == OPPONENT else word
            for word in SHARED_WORDS["player"]
        ],
        "result": result_words(revived=("revived|restored|resurrected", "되살린|부활시킨")),
        "counter": counter_words("marker", "마커"),
        "row": (
            Word(cards.VANGUARD, "vanguard|front row", "전방", stored_as="vanguard"),
            Word(cards.FLANK, "flank|middle row", "측방", stored_as="flank"),
            Word(cards.REAR, "rear|back row", "후방", stored_as="rear"),
        ),
        "line": _LINES,
        # "One wave" is a row, but "this wave" is a time.
        "line_or_wave": (replace(_LINES[0], en="row|wave"), _LINES[1]),
        "recruit_rows": (
            Word(formation.ALL_ROWS, "any rows|any waves|any empty slots", "빈칸", stored_as="any"),
            Word(
                formation.ALL_ROWS | formation.ONE_ROW,
                "one row|a single row|any single row|any one row|one wave|a single wave|any single wave|any one wave",
                "한 줄",
                stored_as="one",
            ),
            *(
                Word(1 << row, f"the {name}|your {name}", DETAILS[name][1], stored_as=name)
                for row, name in enumerate(("vanguard", "flank", "rear"))
            ),
        ),
        "direction": (
            Word(-3, "in front of|ahead of", "앞", stored_as="ahead"),
            Word(3, "behind", "뒤", stored_as="behind"),
        ),
        "destination": (
            Word(TO_HAND, "into your hand|in your hand|to your hand", "손에", stored_as="hand"),
            Word(TO_TOP, _on_deck("on top"), "덱 맨 위에", stored_as="top"),
            Word(TO_BOTTOM, _on_deck("on the bottom"), "덱 맨 아래에", stored_as="bottom"),
            Word(
                TO_GRAVE,
                "into the discard pile|in the discard pile|into your discard pile|in your discard pile",
                "버린 카드 더미에",
                stored_as="discard_pile",
            ),
        ),
        "attack_kind": (
            Word(stats.BY_MELEE, "melee", "근접|근거리", stored_as="melee"),
            Word(stats.BY_RANGE, "ranged", "원거리", stored_as="ranged"),
        ),
        "choosers": (
            Word(1 << A_SPELL, "spells", "마법", stored_as="spells"),
            Word(1 << AN_ORDER, "orders", "주문", stored_as="orders"),
            Word(
                1 << A_SPELL | 1 << AN_ORDER,
                "spells or orders|orders or spells|spells and orders|orders and spells",
                "마법이나 주문|주문이나 마법|마법과 주문",
                stored_as="both",
            ),
        ),
        "factor": (
            Word(1, "half|only half", "절반만|반만", stored_as="half"),
            Word(4, "double|twice as much", "두 배로|2배로", stored_as="double"),
        ),
        "likeness": (
            Word(cards.COPIES_ABILITY, _listed(_ABILITY), "능력", stored_as="ability"),
            Word(cards.COPIES_STATS, _listed(_ATTACK, _LIFE), "공격력, 생명력", stored_as="stats"),
            Word(
                cards.COPIES_ABILITY | cards.COPIES_STATS,
                _listed(_ABILITY, _ATTACK, _LIFE),
                "능력, 공격력, 생명력",
                stored_as="all",
            ),
        ),
        "whose": (
            WHOSE[0],
            replace(
                WHOSE[1], en=f"{WHOSE[1].en}|the enemy's|the rival|the rival's|your rival's|the opposing|opponent's"
            ),
        ),
        "neighbour": (
            Word(-3, "forerunner", "선 영웅|앞 영웅", "forerunner", stored_as="forerunner"),
            Word(3, "supporter", "후 영웅|뒤 영웅", "supporter", stored_as="supporter"),
        ),
        "trait": _TRAITS,
        "stat": (*_TRAITS, Word(stats.DAMAGE, "damage", "받은 피해", stored_as="damage")),
        **dict.fromkeys(("status", "any_status", "held_status"), _STATUSES),
        "harm": _HARMS,
        # Less damage from all attacks is a general phrase.
        "narrow_harm": _HARMS[1:],
        "action_type": tuple(
            Word(each, noun, korean, stored_as=_STORED_AS[each]) for each, (noun, _, korean) in ACTION_TYPES.items()
        ),
        "verb": tuple(
            Word(each, verb, korean, stored_as=_STORED_AS[each]) for each, (_, verb, korean) in ACTION_TYPES.items()
        ),
        "source": (_HAND, _DISCARDS),
        "hand_kind": _HAND_KINDS,
        "reserved": (
            Word(piles.ANY_CARD, "card/cards|hero", "카드", stored_as="card"),
            # Only a stored program may have this one.
            replace(_HAND_KINDS[0], needs=("reserved_order",)),
            *_HAND_KINDS[1:],
        ),
    },
    reference_errors={
        **REFERENCE_ERRORS,
        "board": bilingual(
            "A hand ability is not in the unit, so nothing is adjacent to it.",
            "손 능력은 부대 안에 있지 않으므로 인접한 대상이 없습니다.",
        ),
        "pile": bilingual(
            "A card is an order, an operation or a trap only in a pile or a reserve. Say which.",
            "주문, 작전, 함정은 손, 덱, 버린 카드 더미, 예비열에 있는 카드만 가리킵니다. 어디인지 써 주세요.",
        ),
        "reserved_order": bilingual(
            "An order is never in a reserve. Write “operation” or “trap”.",
            "주문은 예비열에 놓이지 않습니다. “작전”이나 “함정”으로 써 주세요.",
        ),
        "self": bilingual(
            "A hand ability is not on a hero, so it has no “this hero”, keyword or spell of its own.",
            "손 능력은 영웅의 능력이 아니므로 “이 영웅”, 키워드, 마법을 쓸 수 없습니다.",
        ),
        "leader": bilingual(
            "Only a leader has an Action, or copies a leader. For a hero, write “Spell:”.",
            "“행동:”과 리더 복사는 리더만 가집니다. 영웅에는 “마법:”을 쓰세요.",
        ),
        "fall": bilingual(
            "“The killer” needs a trigger about a hero that falls before it.",
            "“쓰러뜨린 쪽”은 영웅이 쓰러지는 조건 뒤에서만 쓸 수 있습니다.",
        ),
        "victim": bilingual(
            "“The victim” and “the damage dealer” need a trigger such as “when this hero deals damage to a hero”.",
            "“당한 영웅”과 “피해를 준 쪽”은 “이 영웅이 영웅에게 피해를 주면” 같은 조건 뒤에서만 쓸 수 있습니다.",
        ),
        "spell": bilingual(
            "“That spell” needs a trigger about a spell before it.",
            "“그 마법”은 마법에 관한 조건 뒤에서만 쓸 수 있습니다.",
        ),
        "order": bilingual(
            "“That order” needs a trigger about an order before it.",
            "“그 주문”은 주문에 관한 조건 뒤에서만 쓸 수 있습니다.",
        ),
    },
)
