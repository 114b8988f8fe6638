"""The phrase table that both editions share."""

from sampan.cards.language.phrase_table import PhraseTable
from sampan.cards.language.shared_idioms import SHARED_IDIOMS
from sampan.cards.language.shared_table import REFERENCE_ERRORS, SHARED_PHRASES
from sampan.effects import arithmetic, history, loops, rounds
from sampan.games.gwent.language import (
    card_idioms,
    effect_idioms,
    modern_card_idioms,
    modern_effect_idioms,
    modern_timing_idioms,
    printed_idioms,
    timing_idioms,
)
from sampan.games.gwent.language.categories import CATEGORIES
from sampan.games.gwent.language.completion import completed
from sampan.games.gwent.language.fan_idioms import FAN_IDIOMS, SYNONYMS
from sampan.games.gwent.language.keywords import KEYWORDS
from sampan.games.gwent.language.words import WORDS
from sampan.games.gwent.phrases import (
    abilities,
    amendments,
    amounts,
    capacity,
    card_counter,
    card_sources,
    categories,
    coins,
    conditions,
    deck_order,
    future_reactions,
    gates,
    infusion,
    keywords,
    modern_keywords,
    modern_triggers,
    movement,
    nouns,
    orders,
    passives,
    placing,
    power,
    raising,
    removal,
    retriggering,
    row_effect_turns,
    rows,
    rule_changes,
    scenarios,
    selectors,
    status_transfer,
    statuses,
    summoning,
    triggers,
    unit_damage,
    weather,
    zone_effects,
)
from sampan.i18n.text import bilingual

TABLE = PhraseTable(
    modules=(
        *SHARED_PHRASES,
        *(abilities, keywords, passives, triggers, conditions, coins, retriggering, rounds),
        *(power, statuses, removal, summoning, movement, zone_effects, weather),
        *(selectors, nouns, rows, card_sources, amounts),
        *(
            arithmetic,
            history,
            loops,
            gates,
            modern_keywords,
            modern_triggers,
            scenarios,
            card_counter,
            raising,
            amendments,
        ),
        *(
            unit_damage,
            status_transfer,
            orders,
            infusion,
            categories,
            placing,
            deck_order,
            row_effect_turns,
            rule_changes,
        ),
        *(capacity, future_reactions),
    ),
    usual_noun="unit",
    includes=CATEGORIES,
    keywords=KEYWORDS,
    completed=completed,
    vocabulary=WORDS,
    idioms=(
        *SHARED_IDIOMS,
        *printed_idioms.IDIOMS,
        *card_idioms.IDIOMS,
        *effect_idioms.IDIOMS,
        *timing_idioms.IDIOMS,
        *modern_card_idioms.IDIOMS,
        *modern_effect_idioms.IDIOMS,
        *modern_timing_idioms.IDIOMS,
    ),
    fan_idioms=FAN_IDIOMS,
    synonyms=SYNONYMS,
    reserved=("bronze", "gold", "boosted", "damaged", "브론즈", "골드", "증폭된"),
    reference_errors={
        **REFERENCE_ERRORS,
        "board": bilingual(
            "This needs a card that stands on a row. On a special or a Homecoming leader it would do nothing.",
            "전열에 놓이는 카드에만 쓸 수 있습니다. 특수 카드나 홈커밍의 리더에서는 아무 효과가 없습니다.",
        ),
        "special": bilingual(
            "Only a special card can lay itself on a row.",
            "자신을 전열 효과로 적용하는 것은 특수 카드만 할 수 있습니다.",
        ),
        "row_effect": bilingual(
            "Only the text of a hazard or a boon can ask about its own turns.",
            "남은 턴은 전열 효과의 문구에서만 물을 수 있습니다.",
        ),
        "excess_coins": bilingual(
            "“The coins that did not fit” needs coins to be gained earlier in the same ability.",
            "“한도를 넘은 동전 수”는 같은 능력의 앞부분에서 동전을 얻은 뒤에만 쓸 수 있습니다.",
        ),
        "joust": bilingual(
            "“Yours” needs a unit to be revealed from both decks earlier in the ability.",
            "“내 유닛의 전력”은 능력의 앞부분에서 양쪽 덱의 유닛을 공개한 뒤에만 쓸 수 있습니다.",
        ),
    },
)
