"""What every game's phrase table starts from: the general phrases, and the errors for references that fail."""

from sampan.effects import (
    abilities,
    amounts,
    branches,
    conditions,
    counters,
    damage,
    dice,
    flow,
    former,
    granted,
    keywords,
    lasting,
    modifiers,
    nouns,
    piles,
    pronouns,
    repeats,
    replacements,
    selectors,
    statuses,
    targets,
    triggers,
    zones,
)
from sampan.i18n.text import bilingual

SHARED_PHRASES = (
    *(abilities, triggers, keywords, lasting, replacements, modifiers, granted),
    *(flow, branches, repeats, dice, conditions, amounts, former),
    *(damage, zones, statuses, counters, targets),
    *(selectors, pronouns, nouns, piles),
)

_VALUES = {
    "dealt": ("“The damage dealt” needs damage to be dealt", "“준 피해량”은 피해를 준"),
    "excess": ("“The excess” needs damage to be dealt", "“초과 피해량”은 피해를 준"),
    "healed": ("“The amount healed” needs a card to be healed", "“치유한 양”은 치유한"),
    "drawn": ("“The number of cards drawn” needs cards to be drawn", "“뽑은 카드 수”는 카드를 뽑은"),
    "discarded": ("“The number of cards discarded” needs cards to be discarded", "“버린 카드 수”는 카드를 버린"),
    "removal": ("“The amount removed” needs something to be removed", "“제거한 양”은 무언가를 제거한"),
    "effect": ("“If you do” needs an effect", "“그렇게 했다면”은 다른 효과가 나온"),
}

REFERENCE_ERRORS = {
    "it": bilingual(
        "“It” has nothing to refer to: name a card earlier in the ability.",
        "“그 대상”이 가리킬 카드가 없습니다. 능력의 앞부분에서 카드를 먼저 정해 주세요.",
    ),
    "attack": bilingual(
        "“The attacker” and “that attack” need a trigger about an attack before them.",
        "“공격자”와 “그 공격”은 공격에 관한 조건 뒤에서만 쓸 수 있습니다.",
    ),
    "choice": bilingual(
        "A lasting ability or a comparison cannot choose a card, pay, or go by luck. Write “each …”, or give it a "
        "timing and a duration.",
        "지속 능력과 비교는 대상을 고르거나 값을 치르거나 운에 맡길 수 없습니다. "
        "“모든 …”으로 쓰거나 시점과 기간을 정해 주세요.",
    ),
    "hurt": bilingual(
        "“That amount” needs damage, healing or another amount before it.",
        "“그 수치”는 피해나 회복처럼 수치가 있는 조건이나 효과 뒤에서만 쓸 수 있습니다.",
    ),
    "die": bilingual(
        "Write “Roll a die.” before its result is used.", "결과를 쓰기 전에 “주사위를 굴린다.”가 있어야 합니다."
    ),
    "pronoun_in_noun": bilingual(
        "“Among them” cannot be narrowed by another card. Split the sentence.",
        "“그중”은 다른 카드를 기준으로 다시 좁힐 수 없습니다. 문장을 나누어 주세요.",
    ),
    "printed": bilingual(
        "This ability works only where it is printed, so no card can be given it.",
        "이 능력은 카드에 인쇄되어 있을 때만 작동하므로 다른 카드에 줄 수 없습니다.",
    ),
    **{
        value: bilingual(f"{en} earlier in the ability.", f"{ko} 뒤에만 쓸 수 있습니다.")
        for value, (en, ko) in _VALUES.items()
    },
}
