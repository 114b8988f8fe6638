"""The log's sentence for each of the One-Punch Man TCG's events."""

from sampan.cards.language.shared_words import COUNTER_NAMES
from sampan.effects.ui import log_text as shared
from sampan.games.one_punch.language.glossary import GLOSSARY

_COUNTERS = shared.counter_details(COUNTER_NAMES, "{}_counter", "counter", "카운터")

# The flags that are a status in these words.
TRAITS = {
    **shared.TRAITS,
    "undefeatable": ("Cannot be retired by abilities", "능력으로 리타이어하지 않음"),
    "no_attacks": ("Cannot attack", "공격 불가"),
    "unattackable": ("Cannot be attacked", "공격받지 않음"),
    "taunt": ("Must be attacked first", "먼저 공격받음"),
    "passes_through": ("Moves through units", "유닛 통과"),
    "moves_diagonally": ("Moves diagonally", "대각선 이동"),
    "no_shoves": ("Cannot be pushed or pulled", "밀리거나 당겨지지 않음"),
    "no_enemy_moves": ("Cannot be moved by enemy abilities", "적 능력으로 옮겨지지 않음"),
    "no_specials": ("Cannot use specials", "필살기 불가"),
    "ignores_taunt": ("Ignores Taunt", "도발 무시"),
    "no_ranged_attacks": ("Attacked only by adjacent units", "인접한 유닛에게만 공격받음"),
    "unhurt_by_attacks": ("No damage from attacks", "공격 피해 무효"),
    "unhurt_by_abilities": ("No damage from abilities", "능력 피해 무효"),
    "unhurt_by_specials": ("No damage from specials", "필살기 피해 무효"),
    "double_attacks": ("Double damage with attacks", "공격 피해 두 배"),
    "pierces": ("Ignores damage reduction", "피해 감소 무시"),
    "strikes_back": ("Strikes back", "반격"),
    "no_strikes_back": ("Never struck back", "반격받지 않음"),
}
# The modifiers whose status is their own card text, which says more than the log does.
_WORDED = {
    "immune": ("Immunity", "면역"),
    "barred": ("A limit on its player's plays", "플레이어 행동 제한"),
    "no_attacks_on": ("Cannot attack some cards", "일부 카드 공격 불가"),
    "no_attacks_from": ("Cannot be attacked by some cards", "일부 카드에게 공격받지 않음"),
    "more_damage_to": ("More damage to some cards", "일부 카드에게 추가 피해"),
    "double_damage_to": ("Double damage to some cards", "일부 카드에게 두 배 피해"),
    "less_damage_from": ("Less damage from some cards", "일부 카드의 피해 감소"),
}

EVENTS = {
    **shared.EVENTS,
    **shared.counter_sentences(_COUNTERS),
    **shared.trait_sentences(TRAITS | _WORDED),
    "grant:attacks_a_turn": (
        "{card} can attack {amount} time{plural} a turn.",
        "{card}이/가 한 턴에 {amount}번 공격할 수 있습니다.",
    ),
    "grant:extra_attacks": ("{card} can attack once more.", "{card}이/가 한 번 더 공격할 수 있습니다."),
    "grant:special_cost": (
        "The cost of {card}'s specials changes by {signed}.",
        "{card}의 필살기 비용이 {signed}만큼 바뀝니다.",
    ),
    "grant:costs": ("{source} changes deploy costs by {signed}.", "{source}이/가 출격 비용을 {signed}만큼 바꿉니다."),
    "grant:next_cost": (
        "{source} changes the next deploy cost by {signed}.",
        "{source}이/가 다음 출격 비용을 {signed}만큼 바꿉니다.",
    ),
    "cost": (
        "{card} changes costs in a hand by {signed}.",
        "{card}이/가 패에 있는 카드의 비용을 {signed}만큼 바꿉니다.",
    ),
    "steps": ("{card} can move again.", "{card}이/가 다시 이동할 수 있습니다."),
    "lose_energy": ("{seat} lose{s} {amount} energy.", "{seat}이/가 에너지 토큰 {amount}개를 잃습니다."),
    "lose_tokens": ("{seat} lose{s} {amount} deploy token{plural}.", "{seat}이/가 출격 토큰 {amount}개를 잃습니다."),
    "cancel:attack": ("{source} negates {card}'s attack.", "{source}이/가 {card}의 공격을 무효로 합니다."),
    "cancel:special": ("{source} negates {card}'s special.", "{source}이/가 {card}의 필살기를 무효로 합니다."),
    "cancel:ability": ("{source} negates {card}'s ability.", "{source}이/가 {card}의 능력을 무효로 합니다."),
    "cancel:damage": ("{source} prevents the damage to {card}.", "{source}이/가 {card}이/가 받을 피해를 막습니다."),
    "no_damage": ("{card}'s attack will deal no damage.", "{card}의 공격은 피해를 주지 못합니다."),
    "redirect": ("{source}'s attack turns to {card}.", "{source}의 공격 대상이 {card}(으)로 바뀝니다."),
    "attack_damage": (
        "The damage of {card}'s attack changes by {signed}.",
        "{card}의 공격 피해가 {signed}만큼 바뀝니다.",
    ),
    "double_damage": ("{card}'s attack will deal double damage.", "{card}의 공격 피해가 두 배가 됩니다."),
    "set_life": ("{card}'s health becomes {amount}.", "{card}의 체력이 {amount}이/가 됩니다."),
    "immune": ("{card} is immune to {detail}.", "{card}은/는 {detail}에 걸리지 않습니다."),
    "control": ("{seat} take{s} control of {card}.", "{seat}이/가 {card}의 조종권을 얻습니다."),
    "face_up": ("{card} turns {whose} retired cards face up.", "{card}이/가 {whose} 리타이어 존을 앞면으로 돌립니다."),
    "roll:first": ("The die shows {amount}: {seat} go{es} first.", "주사위 눈은 {amount}, {seat}이/가 선공입니다."),
    "turn": ("Turn {amount}: it is {whose} turn.", "{amount}턴: {whose} 턴입니다."),
    "tokens": ("{whose} deploy tokens go up by {amount}.", "{seat}이/가 출격 토큰 {amount}개를 얻습니다."),
    "energy": ("{seat} gain{s} {amount} energy.", "{seat}이/가 에너지 토큰 {amount}개를 얻습니다."),
    "deploy": ("{seat} deploy{s} {card}.", "{seat}이/가 {card}을/를 출격시킵니다."),
    "summon": ("{seat} summon{s} {card}.", "{seat}이/가 {card}을/를 소환합니다."),
    "move": ("{card} moves to {detail}.", "{card}이/가 {detail}(으)로 이동합니다."),
    "attack": ("{source} attacks {card}.", "{source}이/가 {card}을/를 공격합니다."),
    "miss": ("{card}'s attack fails.", "{card}의 공격이 실패합니다."),
    "swap": ("{source} swaps places with {card}.", "{source}이/가 {card}와/과 자리를 바꿉니다."),
    "special": ("{card} uses a special.", "{card}이/가 필살기를 씁니다."),
    "ability": ("{card} uses an ability.", "{card}이/가 능력을 씁니다."),
    "finish": ("{card} finishes.", "{card}이/가 행동을 마칩니다."),
    "retire": ("{card} retires.", "{card}이/가 리타이어합니다."),
    "return": ("{card} returns to {whose} hand.", "{card}이/가 {whose} 패로 돌아갑니다."),
    "status": ("{card} gets {amount} {detail}.", "{card}이/가 {detail} {amount}을/를 받습니다."),
    "resist": ("{card} cannot be stunned again so soon.", "{card}은/는 방금 기절에서 풀려 다시 기절하지 않습니다."),
    "look": ("{seat} look{s} at the other retire zone.", "{seat}이/가 상대편 리타이어 존을 봅니다."),
    "look:cards": shared.EVENTS["look"],
    "over:turn_limit": ("The turn limit is reached: the match is a draw.", "턴 제한에 이르러 무승부입니다."),
}

DETAILS = {
    **{key: (entry["name"]["en"], entry["name"]["ko"]) for key, entry in GLOSSARY.items()},
    **shared.DETAILS,
    **_COUNTERS,
    "range": ("range", "사거리"),
    "attack": ("attack", "공격력"),
    "health": ("health", "체력"),
    "speed": ("speed", "이동속도"),
}
