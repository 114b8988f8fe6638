"""Pixel Tactics' words: those that fill slots in card text, and the glossary."""

from dataclasses import replace

from sampan.cards.game_spec import keyword
from sampan.cards.language.combat_idioms import COMBAT_HOLDERS
from sampan.cards.language.phrase_table import PhraseTable, Word
from sampan.cards.language.shared_idioms import SHARED_IDIOMS
from sampan.cards.language.shared_table import REFERENCE_ERRORS, SHARED_PHRASES
from sampan.cards.language.shared_words import SHARED_WORDS, WHOSE, counter_words, period_words, pile_words
from sampan.effects import rounds
from sampan.effects.combat import phrases as combat_phrases
from sampan.effects.nouns import Tagged
from sampan.effects.stats import ATTACK, LIFE, THIS_ROUND, THIS_TURN, THIS_WAVE
from sampan.effects.statuses import GiveCounted, GiveStatus, RemoveStatus
from sampan.engine.card import GRAVE, HAND
from sampan.engine.phrase import HELPS
from sampan.games.pixel_tactics.language.completion import completed
from sampan.games.pixel_tactics.language.fan_idioms import FAN_IDIOMS
from sampan.games.pixel_tactics.language.idioms import IDIOMS
from sampan.games.pixel_tactics.phrases import (
    abilities,
    conditions,
    effects,
    interrupts,
    nouns,
    piles,
    rule_modifiers,
    stat_modifiers,
    triggers,
)
from sampan.games.pixel_tactics.rules import cards, stats
from sampan.i18n.text import bilingual

_TRAITS = (
    Word(ATTACK, "attack|attack strength|attack power|strength", "공격력", stored_as="attack"),
    Word(LIFE, "life|health|max life|maximum life", "생명력|체력", stored_as="life"),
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
_HAND = Word(HAND, "hand", "손|손패|핸드", stored_as="hand")
_DISCARDS = Word(GRAVE, "discard pile|discards", "버린 카드 더미", stored_as="discard_pile")
# Each action type as a noun and as a verb in English, and as a noun in Korean.
ACTION_TYPES = {
    stats.DRAWING: ("drawing|drawing a card", "take the draw action|draw", "소집"),
    stats.RECRUITING: ("recruiting|recruiting a hero", "recruit|recruit heroes", "배치"),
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
    stats.MOVING: ("moving|moving a hero|restructuring", "move heroes|move|restructure", "이동"),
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

TABLE = PhraseTable(
    modules=(
        *SHARED_PHRASES,
        rounds,
        combat_phrases,
        abilities,
        triggers,
        effects,
        interrupts,
        piles,
        rule_modifiers,
        stat_modifiers,
        conditions,
        nouns,
    ),
    completed=lambda tree, _: completed(tree),
    usual_noun="hero or leader",
    idioms=(*SHARED_IDIOMS, *IDIOMS, *FAN_IDIOMS),
    # Cards have no tags, and a printed status cannot be taken away.
    left_out=(Tagged, GiveStatus, GiveCounted, RemoveStatus),
    vocabulary={
        **SHARED_WORDS,
        **pile_words("손", "discard pile|discards|discard", "버린 카드 더미"),
        **period_words(THIS_TURN, THIS_WAVE, THIS_ROUND),
        "holder": COMBAT_HOLDERS,
        "counter": counter_words("marker", "마커"),
        "row": (
            Word(cards.VANGUARD, "vanguard|front row", "전방", stored_as="vanguard"),
            Word(cards.FLANK, "flank|middle row", "측방", stored_as="flank"),
            Word(cards.REAR, "rear|back row", "후방", stored_as="rear"),
        ),
        "line": (
            Word(nouns.ROW, "row", "가로줄|줄|행", stored_as="row"),
            Word(nouns.COLUMN, "column", "세로줄|열", stored_as="column"),
        ),
        "whose": (
            WHOSE[0],
            replace(WHOSE[1], en=f"{WHOSE[1].en}|the enemy's|the rival|the rival's|your rival's|the opposing"),
        ),
        "neighbour": (
            Word(-3, "forerunner", "선 영웅|앞 영웅", "forerunner", stored_as="forerunner"),
            Word(3, "supporter", "후 영웅|뒤 영웅", "supporter", stored_as="supporter"),
        ),
        "trait": _TRAITS,
        "stat": (*_TRAITS, Word(stats.DAMAGE, "damage", "받은 피해", stored_as="damage")),
        **dict.fromkeys(("status", "any_status", "held_status"), _STATUSES),
        "harm": (
            Word(stats.UNHURT_BY_ATTACKS, "attacks", "공격", stored_as="attacks"),
            Word(stats.UNHURT_BY_MELEE, "melee attacks", "근접 공격|근거리 공격", stored_as="melee_attacks"),
            Word(stats.UNHURT_BY_RANGED, "ranged attacks", "원거리 공격", stored_as="ranged_attacks"),
            Word(stats.UNHURT_BY_SPELLS, "spells", "마법", stored_as="spells"),
            Word(stats.UNHURT_BY_ORDERS, "orders", "주문", stored_as="orders"),
        ),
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
            "Only a leader has an Action. For a hero, write “Spell:”.",
            "“행동:”은 리더만 가집니다. 영웅에는 “마법:”을 쓰세요.",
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

GLOSSARY = {
    "order": keyword(
        "PT-7", ("Order", "주문"), "Use it from your hand, then discard it.", "손에서 사용한 뒤 버립니다."
    ),
    "operation": keyword(
        "PT-8",
        ("Operation", "작전"),
        "Works from your reserve until its time markers run out.",
        "시간 마커가 다할 때까지 예비열에서 효과를 냅니다.",
    ),
    "trap": keyword(
        "PT-9",
        ("Trap", "함정"),
        "Lies face down in your reserve. You may spring it when its condition is met.",
        "예비열에 뒷면으로 놓았다가 조건이 맞으면 발동할 수 있습니다.",
    ),
    "spell": keyword(
        "PT-11",
        ("Spell", "마법"),
        "Cast it as an action, in this hero's wave.",
        "이 영웅의 웨이브에 행동 하나로 사용합니다.",
    ),
    "action": keyword(
        "PT-12",
        ("Action", "리더 행동"),
        "The leader's own action, in any wave.",
        "어느 웨이브에나 쓸 수 있는 리더의 행동입니다.",
    ),
    "defeat": keyword(
        "PT-18",
        ("Defeat", "쓰러뜨리기"),
        "It falls at once, without waiting for the wave's end.",
        "웨이브가 끝나기를 기다리지 않고 바로 쓰러집니다.",
    ),
    "ranged": keyword(
        "PT-21",
        ("Ranged attack", "원거리 공격"),
        "Attacks from any slot, at any target.",
        "어느 자리에서든 어느 대상이든 공격합니다.",
    ),
    "intercept": keyword(
        "PT-22",
        ("Intercept", "도발"),
        "Ranged attacks cannot reach those behind it.",
        "같은 열의 뒤쪽은 원거리 공격의 대상이 되지 않습니다.",
    ),
    "forerunner": keyword(
        "PT-23", ("Forerunner", "선 영웅"), "The hero directly in front.", "바로 앞 칸의 영웅입니다."
    ),
    "supporter": keyword("PT-23", ("Supporter", "후 영웅"), "The hero directly behind.", "바로 뒤 칸의 영웅입니다."),
    "melee": keyword(
        "PT-10", ("In melee", "맨 앞"), "Foremost in its column, corpses aside.", "시체를 빼고 세로줄의 가장 앞입니다."
    ),
    "strike_back": keyword(
        "PT-10",
        ("Strike back", "반격"),
        "It attacks the attacker, from any slot. Nobody strikes back at a strike back on their own attack.",
        "어느 자리에서든 공격자를 공격합니다. 자기 공격에 대한 반격에는 다시 반격하지 않습니다.",
    ),
    "corpses_attack": keyword(
        "PT-10",
        ("Corpses attack", "시체의 공격"),
        "A corpse attacks as a hero in its slot would, with its printed attack and no abilities.",
        "시체가 능력 없이, 인쇄된 공격력으로 그 칸의 영웅처럼 공격합니다.",
    ),
    "lethal": keyword("PT-18", ("Lethal damage", "치명상"), "Enough damage to fall.", "쓰러질 만큼의 피해입니다."),
    "guard": keyword(
        "PT-18",
        ("Guarded", "보호"),
        "Its guard takes all damage in its place.",
        "받을 피해를 보호하는 쪽이 모두 대신 받습니다.",
    ),
    "free": keyword(
        "PT-2",
        ("Free action", "행동을 쓰지 않음"),
        "It costs no action. Take it before your last action, which ends your turn.",
        "행동이 들지 않습니다. 마지막 행동으로 턴이 끝나기 전에 하세요.",
    ),
    "copy": keyword(
        "PT-11",
        ("Copy", "복사"),
        "It happens as if it were this card's own. What is still resolving cannot be chosen.",
        "이 카드의 능력인 것처럼 처리합니다. 아직 처리 중인 능력은 고를 수 없습니다.",
    ),
    "search": keyword(
        "PT-5",
        ("Search", "찾기"),
        "Take the card into your hand in secret, then shuffle.",
        "카드를 보여 주지 않고 손에 넣은 뒤 덱을 섞습니다.",
    ),
    "marker": keyword(
        "PT-24",
        ("Marker", "마커"),
        "It stays until its card falls or leaves, and does only what abilities say of it.",
        "카드가 쓰러지거나 떠날 때까지 남으며, 능력에 적힌 효과만 냅니다.",
    ),
    "no_abilities": keyword(
        "PT-24",
        ("No abilities", "능력 없음"),
        "Its printed abilities are off. What it was granted stays.",
        "인쇄된 능력이 꺼집니다. 부여받은 효과는 남습니다.",
    ),
    "granted": keyword(
        "PT-41",
        ("Given abilities", "받은 능력"),
        "It works as if printed, and in it “this hero” is whoever has it.",
        "적힌 능력처럼 작동하며, 그 안의 “이 영웅”은 능력을 받은 카드입니다.",
    ),
    "timer": keyword(
        "PT-41",
        ("Timer", "타이머"),
        "Counts down on each of its player's turns, and acts at 0. Each timer on a card counts by itself.",
        "그 카드 주인의 턴마다 하나씩 줄어 0이 되면 발동합니다. 한 카드의 여러 타이머는 따로 셉니다.",
    ),
    "changed_number": keyword(
        "PT-41",
        ("Changed numbers", "수치 변경"),
        "Every such amount in the card's abilities changes by this much, until it falls or leaves.",
        "카드가 쓰러지거나 떠날 때까지, 그 능력에 있는 해당 수치가 모두 이만큼 바뀝니다.",
    ),
    "purify": keyword(
        "PT-41",
        ("Purify", "정화"),
        "It loses the abilities, keywords and “cannot”s that it was given. Bonuses and markers stay.",
        "받은 능력과 키워드, “하지 못한다”는 효과가 없어집니다. 수치 보너스와 마커는 남습니다.",
    ),
    "replacement": keyword(
        "PT-42",
        ("Replacement", "대체"),
        "The event does not happen, and this does instead. A card that is saved by it is left just alive.",
        "원래 일어날 일 대신 이 효과가 일어납니다. 그 덕에 살아남은 카드는 겨우 살아 있을 만큼만 피해가 줄어듭니다.",
    ),
    "reveal": keyword(
        "PT-43",
        ("Reveal", "공개"),
        "Show the card to everyone. It stays where it is.",
        "카드를 모두에게 보여 줍니다. 카드는 그 자리에 남습니다.",
    ),
}
