"""The log's sentence for each of Gwent's events."""

from sampan.cards.language.shared_words import COUNTER_NAMES
from sampan.effects.ui import log_text as shared
from sampan.games.gwent.language.glossary import GLOSSARY

_COUNTERS = shared.counter_details(COUNTER_NAMES, "{}_counter", "counter", "카운터")
# The statuses that a card can be given for a while.
_HELD = ("lock", "immune", "doomed", "resilience", "defender", "spying", "zeal")
_TRAITS = {"no_boosts": ("Cannot be boosted", "증폭 불가"), "fixed_power": ("Fixed power", "전력 고정")}

EVENTS = {
    **shared.EVENTS,
    **shared.trait_sentences(_TRAITS),
    **shared.counter_sentences(_COUNTERS),
    **{f"grant:{name}": shared.EVENTS["grant:keyword"] for name in _HELD},
    "round": ("Round {amount}: {seat} start{s}.", "{amount}라운드: {seat}이/가 먼저 합니다."),
    "mulligan": ("{seat} return{s} {card}.", "{seat}이/가 {card}을/를 교체합니다."),
    "turn": ("It is {whose} turn.", "{whose} 턴입니다."),
    "play": ("{seat} play{s} {card}.", "{seat}이/가 {card}을/를 냅니다."),
    "place": ("{card} takes its place.", "{card}이/가 전열에 놓입니다."),
    "order": ("{seat} use{s} {card}'s Order.", "{seat}이/가 {card}의 명령을 사용합니다."),
    "order:fee": ("{seat} pay{s} {card}'s Fee.", "{seat}이/가 {card}의 요금을 냅니다."),
    "boost": ("{card} is boosted by {amount}.", "{card}이/가 {amount}만큼 증폭됩니다."),
    "reset": ("{card} is reset.", "{card}의 전력이 초기화됩니다."),
    "armor:gained": ("{card} gains {amount} Armor.", "{card}이/가 방어구 {amount}을/를 얻습니다."),
    "armor:lost": ("{card}'s Armor soaks {amount}.", "{card}의 방어구가 피해 {amount}을/를 막습니다."),
    "shield": ("{card}'s Shield takes the hit.", "{card}의 보호막이 피해를 막습니다."),
    "charges": ("{card}'s Charges go up by {amount}.", "{card}의 충전이 {amount}만큼 늘어납니다."),
    "destroy": ("{card} is destroyed.", "{card}이/가 파괴됩니다."),
    "banish": ("{card} is banished.", "{card}이/가 추방됩니다."),
    "spawn": ("{source} spawns {card}.", "{source}이/가 {card}을/를 생성합니다."),
    "summon": ("{source} summons {card}.", "{source}이/가 {card}을/를 소환합니다."),
    "move": ("{card} moves to another row.", "{card}이/가 다른 전열로 옮겨집니다."),
    "status": ("{card} gets {detail}.", "{card}이/가 {detail} 상태가 됩니다."),
    "status:bleeding": ("{card} gets Bleeding {amount}.", "{card}이/가 출혈 {amount}을/를 얻습니다."),
    "status:vitality": ("{card} gets Vitality {amount}.", "{card}이/가 활력 {amount}을/를 얻습니다."),
    "status:poison": ("{card} is poisoned.", "{card}이/가 중독됩니다."),
    "status:lock": ("{card} is locked.", "{card}이/가 구속됩니다."),
    "status:shield": ("{card} gains a Shield.", "{card}이/가 보호막을 얻습니다."),
    "cleanse": ("{card} is purified.", "{card}이/가 정화됩니다."),
    "row_effect": ("{card} settles on {whose} row.", "{whose} 전열에 {card}이/가 적용됩니다."),
    "row_clear": ("{card} lifts from {whose} row.", "{whose} 전열에서 {card}이/가 사라집니다."),
    "coins:gained": ("{whose} coins go up by {amount}.", "{seat}이/가 동전 {amount}개를 얻습니다."),
    "coins:spent": ("{whose} coins go down by {amount}.", "{seat}이/가 동전 {amount}개를 씁니다."),
    "strengthen": ("{card} is strengthened by {amount}.", "{card}이/가 {amount}만큼 강화됩니다."),
    "weaken": ("{card} is weakened by {amount}.", "{card}이/가 {amount}만큼 약화됩니다."),
    "power": ("{card}'s power changes by {signed}.", "{card}의 전력이 {signed}만큼 바뀝니다."),
    "strip": ("{card} loses {amount} {detail}.", "{card}이/가 {detail} {amount}을/를 잃습니다."),
    "zeal": ("{card}'s Order is ready at once.", "{card}의 명령을 바로 쓸 수 있게 됩니다."),
    "hasten": ("{card}'s Cooldown goes down by {amount}.", "{card}의 쿨다운이 {amount}만큼 줄어듭니다."),
    "refresh": ("{card}'s Order is ready again.", "{card}의 명령을 다시 쓸 수 있게 됩니다."),
    "set_off": ("{source} sets off {card}'s {detail}.", "{source}이/가 {card}의 {detail} 능력을 발동시킵니다."),
    "spring": ("{card} springs its Ambush.", "{card}이/가 매복을 풀고 나타납니다."),
    "seize": ("{card} goes over to {whose} side.", "{card}이/가 {whose} 진영으로 넘어갑니다."),
    "transform": ("{card} transforms.", "{card}이/가 변이합니다."),
    "transformed": ("It is now {card}.", "{card}이/가 됩니다."),
    "conceal": ("{card} is hidden again.", "{card}이/가 다시 숨겨집니다."),
    "return": ("{card} goes to {whose} hand.", "{card}이/가 {whose} 손으로 갑니다."),
    "bury": ("{card} goes to {whose} graveyard.", "{card}이/가 {whose} 무덤으로 갑니다."),
    "veil": ("{card}'s Veil keeps a status off.", "{card}의 장막이 상태를 막습니다."),
    "infuse": ("{source} infuses {card}.", "{source}이/가 {card}에 주입합니다."),
    "raise": ("A number on {card} changes by {signed}.", "{card}의 수치가 {signed}만큼 바뀝니다."),
    "counter": ("{card}'s Counter is at {amount}.", "{card}의 카운터가 {amount}이/가 됩니다."),
    "chapter": ("{card} reaches chapter {amount}.", "{card}이/가 챕터 {amount}(으)로 넘어갑니다."),
    "row_turns": ("The turns left of {card} are now {amount}.", "{card}의 남은 턴 수가 {amount}이/가 됩니다."),
    "rule_change": (
        "{card} changes {whose} rules for the rest of the game.",
        "{card}이/가 게임이 끝날 때까지 {whose} 규칙을 바꿉니다.",
    ),
    "shift": ("{card} moves along its row.", "{card}이/가 전열 안에서 자리를 옮깁니다."),
    "sort": ("{card} sorts {whose} deck.", "{card}이/가 {whose} 덱을 정렬합니다."),
    "swap_piles": ("{card} swaps {whose} graveyard and deck.", "{card}이/가 {whose} 무덤과 덱을 맞바꿉니다."),
    "set_off:special": ("{source} uses {card}.", "{source}이/가 {card}의 효과를 씁니다."),
    "pass": ("{seat} pass{es}.", "{seat}이/가 패스합니다."),
    "round_end": ("{seat} win{s} round {amount}.", "{seat}이/가 {amount}라운드를 이겼습니다."),
    "round_end:tie": ("Round {amount} is a tie: both win it.", "{amount}라운드는 동점이라 둘 다 1승을 얻습니다."),
}

DETAILS = {
    **{key: (entry["name"]["en"], entry["name"]["ko"]) for key, entry in GLOSSARY.items()},
    **shared.DETAILS,
    **_COUNTERS,
    **_TRAITS,
    "power": ("power", "전력"),
}
TRAITS = {**shared.TRAITS, **_TRAITS, "zeal": DETAILS["zeal"]}
