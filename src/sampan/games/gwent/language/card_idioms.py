"""Other ways to speak of cards, piles, rows and amounts."""

from sampan.cards.language.idioms import Idiom, idiom

_NOUNS = (
    idiom("kinds", "{tag} or {tag2} or {tag3}", "{tag}, {tag2}, or {tag3}", "{tag}, {tag2}, 또는 {tag3}"),
    idiom("noun", "allied {noun}", "{noun@kinds} ally", "{noun@kinds} 아군"),
    idiom("noun", "enemy {noun}", "{noun@kinds} enemy", "opposing {noun}"),
    idiom(
        "noun",
        "{noun}",
        "{noun} <on the battlefield|on the board|(can be gold)|(including gold)>",
    ),
    idiom("noun", "other {noun}", "{noun} <excluding self|(but never self)>"),
    idiom("noun", "{noun} with {status@any_status}", "{status} {noun}"),
    idiom("noun", "{noun} with Shield", "shielded {noun}"),
    idiom("noun", "{noun} with Poison", "poisoned {noun}", "중독된 {noun}"),
    idiom("noun", "{noun} with Bleeding", "bleeding {noun}"),
    idiom("noun", "{noun} with 1 or more Armor", "armored {noun}", "{noun} with Armor"),
    idiom("noun", "{noun} with {ability_keyword}", "{noun} with <a |>{ability_keyword} ability"),
    idiom("noun", "unit with {ability_keyword}", "{ability_keyword} 유닛"),
    idiom("noun", "{noun} with {feature}", "{noun} with <a |>{feature} ability"),
    idiom("noun", "unit with {feature}", "{feature} 유닛"),
    idiom("noun", "non-boosted {noun}", "unboosted {noun}", "증폭되지 않은 {noun}"),
    idiom(
        "noun",
        "{noun} with {stat} equal to this unit's {stat}",
        "{noun} with the same {stat} as <this unit|self|{own_name}>",
        "<이 유닛|자신|{own_name}>와/과 {stat}이/가 같은 {noun}",
    ),
    idiom(
        "noun",
        "{noun} with power less than this unit's power",
        "{noun} with <less|lower> power than <this unit|self|{own_name}>",
    ),
    idiom(
        "noun",
        "{noun} with power greater than this unit's power",
        "{noun} with <more|higher> power than <this unit|self|{own_name}>",
    ),
    idiom("noun", "{noun} with {stat} less than or equal to {threshold}", "{threshold} 이하의 {stat}을/를 가진 {noun}"),
    idiom("counted", "enemy {noun}", "{noun} on <their|your opponent's> side", "적 진영의 {noun}"),
    idiom("counted", "allied {noun}", "{noun} <on your side|on your side of the board|you control>"),
)

_SELECTORS = (
    Idiom("pronoun", "self", ("{own_name}",), ("{own_name}",)),
    Idiom("watched", "this unit", ("{own_name}",), ("{own_name}",)),
    idiom("pronoun", "that unit", "the unit"),
    idiom("pronoun", "that artifact", "the artifact"),
    idiom("pronoun", "that enemy", "the enemy"),
    idiom("pronoun", "that ally", "the ally"),
    idiom("pronoun", "it", "<that|the> target"),
    idiom("pronoun", "self", "this artifact"),
    idiom("group", "a card", "any card"),
    idiom("group", "a {noun}", "a {noun} of your choice", "원하는 {noun} 하나"),
    idiom("group", "{n} {noun}", "{n} {noun}(s)"),
    idiom("group", "{n} random {noun}", "up to {n} random {noun}"),
    idiom("group", "each {state} {noun}", "{state} 모든 {noun}"),
    idiom("group", "each other {noun}", "<이 유닛|자기 자신|자신>을 제외한 모든 {noun}"),
    idiom("group", "{group}", "전장<에 있는|에서> {group}"),
    idiom("ranked", "the highest allied {kinds}", "your highest {kinds}"),
    idiom("ranked", "the lowest allied {kinds}", "your lowest {kinds}"),
    idiom("ranked", "the {noun} with the highest {stat}", "the {noun} with the strongest {stat}"),
    idiom("ranked", "the {noun} with the lowest {stat}", "the {noun} with the weakest {stat}"),
    idiom("ranked", "the highest ally", "your highest <ally|allied unit>"),
    idiom("ranked", "the lowest ally", "your lowest <ally|allied unit>"),
    idiom("ranked", "the highest other {noun}", "자기 자신을 제외한 전력이 가장 높은 {noun}"),
    idiom("ranked", "all the {end} other {noun}", "all <the |>other {end} {noun}"),
    idiom(
        "pair",
        "an allied {kind} and an allied {kind2} and an allied {kind3}",
        "a {kind}, {kind2}, and {kind3} ally",
    ),
    idiom("target", "the {noun} at both ends on {some_rows}", "<|the >{noun} at <the|both> ends of {some_rows}"),
    idiom(
        "target",
        "{group} on the opposite row with a total of {n} or more power",
        "{group} on the opposite row if that row totals {n} or more power",
    ),
)

_PILES = (
    idiom("in_pile", "{in_pile}", "{in_pile} (can be gold)"),
    idiom("in_pile", "a card from {piles}", "{piles}에 있는 카드 중 원하는 카드"),
    idiom(
        "in_pile",
        "the {end} unit from {piles}",
        "{piles}에 있는 유닛 중 가장 {end@strength} 유닛<| 하나>",
    ),
    idiom(
        "in_pile",
        "the unit with the {end@extent} {stat} from {piles}",
        "{piles}에 있는 유닛 중 {stat}이/가 가장 {end@extent} 유닛<| 하나>",
        "{piles}에 있는 유닛 중 가장 {end@extent} {stat}을/를 가진 유닛",
    ),
)

_ROWS = (
    idiom("plain_rows", "an enemy row", "a row on <your opponent's|the enemy> side"),
    idiom("plain_rows", "an allied row", "a row on your side", "one of your rows"),
    idiom("plain_rows", "each enemy row", "all rows on <your opponent's|the enemy> side"),
    idiom("plain_rows", "each allied row", "all rows on your side"),
    idiom("rows", "this row", "this row on your side"),
    idiom("rows", "the row", "the row on your side"),
    idiom("landing", "the allied {line} row", "<the|your> {line} row", "{line} 전열"),
    idiom("landing", "a random allied row", "a random row<| on your side>"),
    idiom("landing", "an enemy row", "your opponent's side"),
    idiom("landing", "an allied row", "your side"),
)

_AMOUNTS = (
    idiom("simple_measure", "this unit's {stat}", "<{own_name}'s|{own_name}'> {stat}", "{own_name}의 {stat}"),
    idiom(
        "simple_measure",
        "this unit's boost",
        "the amount <{own_name}|this unit|he|she> is boosted",
        "the amount of boosts on self",
    ),
    idiom(
        "simple_measure",
        "this unit's lost power",
        "the amount <{own_name}|this unit|he|she> is damaged",
        "{own_name}이/가 받은 피해량",
    ),
    idiom("measure", "its boost", "the amount <|it is |it's >boosted"),
    idiom("measure", "its lost power", "the amount <|it is |it's >damaged"),
    idiom("measure", "the boost of {group}", "the amount {group} is boosted"),
    idiom("measure", "the lost power of {group}", "the amount {group} is damaged", "{group}이/가 받은 피해량"),
    idiom("made", "a base copy of a {noun}", "{noun}<의|> 원본 하나"),
    idiom("derived", "{n}, {n2} and {n3} respectively", "{n}, {n2} and {n3}"),
    idiom("made", "{count} {names}", "{count} of {names}", "{count} <base |>copy of <|a >{names}"),
)

IDIOMS = (*_NOUNS, *_SELECTORS, *_PILES, *_ROWS, *_AMOUNTS)
