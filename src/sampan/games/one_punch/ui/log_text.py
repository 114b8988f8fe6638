"""The log's sentence for each of the One-Punch Man TCG's events."""

from sampan.cards.language.shared_words import COUNTER_NAMES
from sampan.effects.ui import log_text as shared
from sampan.games.one_punch.language.vocabulary import GLOSSARY

_COUNTERS = shared.counter_details(COUNTER_NAMES, "{}_counter", "counter", "카운터")

EVENTS = {
    **shared.EVENTS,
    **shared.counter_sentences(_COUNTERS),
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
