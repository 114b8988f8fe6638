"""How today's published cards speak of cards, piles, rows and amounts."""

from sampan.cards.language.idioms import Idiom, idiom, printed_idiom

_THEIR_SIDE = "<your opponent's side|the opponent's side|their side|the opposite side|enemy rows>"
_COST = "<a |>provision cost"

_NOUNS = (
    idiom("kind", "special card", "special"),
    idiom("kind", "unit", "unit card"),
    idiom("noun", "allied {noun}", "{noun} <on your side|you control|under your control>"),
    idiom(
        "noun",
        "enemy {noun}",
        "{noun} <on their side|on the opponent's side|on your opponent's side|your opponent controls>",
    ),
    idiom("noun", "allied {noun} on the {line} row", "{noun} on your {line} row"),
    idiom(
        "noun",
        "{noun} with {n} provisions",
        "{n}<-| ><provision|provision cost|cost> {noun}",
        f"{{noun}} with {_COST} of {{n}}",
    ),
    idiom("noun", "{noun} with {n} power", "{n}-power {noun}"),
    idiom("noun", "{noun} with {parity} power", "{parity}-power {noun}"),
    idiom(
        "noun",
        "{noun} with {n} or less {stat}",
        "{noun} with <a |>{stat} <of |>{n} or <less|lower>",
        "{noun} with {stat} up to {n}",
    ),
    idiom("noun", "{noun} with {n} or more {stat}", "{noun} with <a |>{stat} <of |>{n} or <more|higher>"),
    idiom("noun", "{noun} with {stat} {comparison} {threshold}", "{noun} with a {stat} {comparison} {threshold}"),
    idiom(
        "noun",
        "{noun} with {stat} up to {threshold}",
        "{noun} with <a |>{stat} equal <to |>or <lower|less> <than|to> {threshold}",
    ),
    idiom(
        "noun",
        "{noun} with {stat} up to the {stat} that it has",
        "{noun} of equal or less {stat}",
        "{noun} of the same {stat} or less",
    ),
    idiom(
        "noun",
        "{noun} with {stat} equal to the {stat} that it has",
        "{noun} <with|of> the same {stat}",
        "{noun} with {stat} equal to that unit's {stat}",
    ),
    idiom(
        "noun",
        "{noun} with provisions equal to {n} more than the provisions that it has",
        "{noun} that costs {n} provision more",
    ),
    idiom("noun", "{noun} with power equal to this unit's power", "{noun} with power equal to <self|{own_name}>"),
    idiom("noun", "{noun} with power greater than this unit's power", "{noun} with <more|higher> power than your own"),
    idiom("noun", "{noun} with the same {likeness} as it", "{noun} <with|of> the same {likeness}"),
    idiom("noun", "{noun} with 1 or more statuses", "{noun} with <a |>status"),
    idiom("noun", "{noun} with {feature}", "{noun} with the {feature} ability"),
    idiom("noun", "{noun} under {row_effect}", "{noun} on a row <with|affected by> {row_effect}"),
    idiom("noun", "{noun} not from your starting deck", "{noun} that is not in your starting deck"),
    idiom("noun", "{noun} of another faction than yours", "{noun} from a different faction than your starting one"),
    idiom("noun", "non-neutral {noun}", "{noun} from any faction"),
    idiom("cause", "allied {noun}", "your {noun}"),
    idiom("noun", "{noun} with {condition_keyword}", "{noun} with a {condition_keyword} ability"),
    idiom("noun", "{noun} without Poison", "non-poisoned {noun}"),
    idiom("noun", "{noun} with {n} or more statuses", "{noun} with at least {n} status"),
    idiom("noun", "{noun} whose Flanking is active", "active Flanking {noun}"),
    idiom(
        "noun",
        "{noun} with a primary category that you do not control",
        "{noun} of a primary category you <do not|don't> control",
    ),
)

_COUNTED = (
    idiom("counted", "other {noun}", "the other {noun}"),
    idiom("counted", "unique {grouping} among allied cards", "<unique|different> {grouping} you control"),
    idiom(
        "counted",
        "unique {grouping} among cards in your starting deck",
        "<unique|different> {grouping} in your starting deck",
    ),
    idiom(
        "counted",
        "unique {grouping} among {noun} in your starting deck",
        "{noun} with unique {grouping} in your starting deck",
    ),
    idiom("points", "point of its {stat}", "{stat} <it|the target> has"),
    idiom("points", "point of its statuses", "status <it|the target> has"),
    idiom("points", "{n} full points of its {stat}", "{n} {stat} <it|the target> has"),
    idiom("points", "point of your coins", "coin you <have|possess>"),
    idiom("points", "point of the triggering amount", "coin <paid|gained|spent>"),
    idiom("points", "point of the number of statuses removed", "status removed"),
    idiom("points", "point of the amount removed", "removed Counter"),
    idiom("points", "point of the unused provisions", "provision below the limit"),
    idiom("points", "point of the number of cards it passed", "card it passed"),
    idiom("points", "point of the number of units on a chosen {side} row", "unit on a {side} row"),
    idiom(
        "points",
        "point of the duration of {weathers} on each enemy row",
        f"turn of {{weathers}} remaining on {_THEIR_SIDE}",
    ),
    printed_idiom(
        "counted", "{noun} among the {result} card", "{noun} {result} <this way|that way>", "이렇게 {result} {noun}"
    ),
    idiom("points", "point of the number of units that lost power", "unit damaged"),
    idiom("points", "point of the number of cards that moved", "card moved"),
    idiom("counted", "cards among the spawned card", "<unit|{name}> spawned"),
    idiom("counted", "{noun} among the consumed card", "consumed {noun}"),
    idiom("counted", "allied cards among the first target", "allied targets"),
    idiom("counted", "{noun} still in play among the first target", "{noun} that survived"),
    idiom(
        "counted", "cards that are damaged or destroyed among the first target", "target that is damaged or destroyed"
    ),
    idiom("counted", "different statuses among enemy cards", f"different <status|statuses> on {_THEIR_SIDE}"),
    idiom("points", "point of the Counter", "Counter"),
    idiom("points", "point of your leader's Charges", "remaining Charge of your leader ability"),
)

_SELECTORS = (
    idiom("pronoun", "one of them", "1 of them"),
    idiom("pronoun", "it", "target", "that special"),
    idiom("pronoun", "the chosen card", "<the picked|picked|chosen> <unit|card>"),
    idiom("pronoun", "the {result} card", "{result} <unit|card|{name}>", "the {result} <Token|copy>"),
    idiom("pronoun", "the remembered card", "the stored unit"),
    idiom("pronoun", "the {noun} among them", "each targeted {noun}"),
    idiom("pair", "the first target and the second target", "both units"),
    idiom("group", "a unit", "any unit"),
    idiom("group", "each allied {name}", "the allied {name}"),
    idiom("group", "each enemy {name}", "the enemy {name}"),
    idiom("group", "each enemy unit with Bounty", "the enemy unit with <a |>Bounty"),
    idiom("group", "each {tag} or {tag2}", "all {tag} and {tag2}"),
    idiom("group", "all copies of it", "all <of |>its copies"),
    idiom("group", "a copy of {pronoun}", "a random copy of {pronoun}"),
    idiom("group", "as many {noun} as that amount", "the same number of {noun}"),
    idiom("group", "the {noun} at both ends", "the {noun} on each end"),
    idiom("ranked", "the {noun} with the {extent} {stat}", "a {noun} with the {extent} {stat}"),
    idiom(
        "ranked", "the {noun} with the {extent} provisions", "the {extent}<-| ><cost|provision|provision cost> {noun}"
    ),
    idiom("ranked", "the {noun} with the {extent} base power", "the {extent} base power {noun}"),
    idiom("ranked", "the {n} {noun} with the {extent} power", "<the|up to> {n} {extent} {noun}"),
    idiom("ranked", "as many of the {noun} with the {extent} power as their number", "as many {extent} {noun}"),
    idiom("nearby", "the {noun} to {hand_side}", "the {noun} <to|on> {hand_side} of <self|this card|{own_name}>"),
    idiom("counted", "{noun} to the {flank} of this unit", "{noun} to the {flank} of {own_name}"),
    idiom(
        "target",
        "each enemy {noun} on the enemy row with the most units",
        "all enemy {noun} on the row with the most units",
    ),
    idiom("target", "the {noun} at both ends on {some_rows}", "the {noun} on each end of {some_rows}"),
    idiom("in_pile", "the top {n} {noun} from {piles}", "the first {n} {noun} from the top of {piles}"),
    idiom(
        "in_pile",
        "as many of the top {noun} as {simple_measure} from {piles}",
        "the top {noun} in {piles} up to {simple_measure}",
    ),
    idiom(
        "in_pile",
        "as many of the top cards as 1 more than your coins from {piles}",
        "the top card from {piles} plus an additional card for <each|every> coin you <have|possess>",
    ),
    idiom(
        "in_pile",
        "a random {kind} and a random {kind2} and a random {kind3} from {piles}",
        "a random {kind}, {kind2} and {kind3} from {piles}",
    ),
    idiom(
        "in_pile",
        "each {noun} in your hand, deck and on the board",
        "all your {noun} <on the battlefield, in your hand and in your deck|wherever they are>",
    ),
    idiom("pronoun", "the played card", "the unit you played"),
    idiom("ranked", "the {end} other allied {kinds}", "your {end} {kinds}, excluding self"),
    idiom("ranked", "the last enemy unit that died with a Bounty", "the last destroyed enemy unit with a Bounty"),
    idiom(
        "group",
        "the {end} allied {allegiance} unit of each {grouping}",
        "the {end} allied unit of each unique {allegiance} {grouping} you control",
    ),
    idiom(
        "group",
        "the {end} allied non-{sort} unit of each {grouping}",
        "the {end} allied unit of each unique non-{sort} {grouping} you control",
    ),
    idiom("group", "as many {noun} as that amount", "that many {noun}"),
    idiom("ranked", "the last enemy {noun} your opponent played", "the last played enemy {noun}"),
    idiom("stacked", "the top card with the same name as it", "its top copy"),
)

_ROWS = (
    idiom("known_rows", "the row opposite it", "its opposite row"),
    idiom("landing", "the {flank} of this unit", "the {flank} of <self|this card|{own_name}>"),
    idiom("landing", "the right of it", "the same position"),
    idiom("landing", "the opposite row", "the enemy row"),
    idiom("way", "the other row", "<their|its|your> other row"),
    idiom("plain_rows", "a random enemy row", "<their|your opponent's> random row"),
    idiom("known_rows", "this row on each side", "this row and the opposite row"),
    idiom(
        "heavy_row",
        "each enemy row to which {row_effect} was applied this turn",
        "each enemy row on which {row_effect} was applied this turn",
    ),
)

_AMOUNTS = (
    idiom("simple_measure", "the excess", "<|the |any >excess damage dealt", "excess damage"),
    idiom("simple_measure", "the amount healed", "the amount it was healed"),
    idiom(
        "simple_measure", "the amount removed", "the power removed from self", "the number of status copied that way"
    ),
    idiom(
        "simple_measure",
        "the coins that did not fit",
        "any excess amount gained",
        "the excess coins gained from the Profit",
    ),
    idiom("measure", "the number of cards in your hand", "your hand size"),
    idiom("measure", "the {stat} of {nearby}", "the <combined|total> {stat} of {nearby}"),
    idiom("measure", "the {stat} of a {noun}", "a {noun}'s {stat}", "the amount of {stat} a {noun} has"),
    printed_idiom("measure", "the {stat} that they have", "their total {stat}"),
    idiom("measure", "its {stat}", "the amount of {stat} it has"),
    idiom("measure", "its lost power", "the amount it is already damaged"),
    idiom("measure", "{pronoun}'s boost", "the amount of boost on {pronoun}"),
    idiom("measure", "{pronoun}'s turns of Bleeding", "the <duration|amount> of Bleeding on {pronoun}"),
    idiom("measure", "{pronoun}'s turns of Vitality", "the <duration|amount> of Vitality on {pronoun}"),
    idiom(
        "measure",
        "the duration of {weathers} on each enemy row",
        f"the <total |>duration of {{weathers}} on {_THEIR_SIDE}",
    ),
    idiom(
        "derived",
        "the difference between its base power and its power",
        "the difference between its base and current power",
    ),
    idiom(
        "derived",
        "the difference between the number of cards in your deck and the number of cards in your opponent's deck",
        "the difference between the number of cards in <the |>players' decks",
    ),
    idiom("simple_measure", "that amount", "the same <amount|duration>", "the amount of Armor lost"),
    idiom("simple_measure", "the triggering amount", "the amount applied", "its duration"),
)

_MADE = (
    idiom("made", "a base copy of it", "its base copy"),
    idiom("made", "a base copy of {copied} (at {n} power)", "<a |>{n}-power <|base >copy of {copied}"),
    idiom("made", "a base copy of {copied} (at {n} power) (with Lock)", "a {n}-power locked copy of {copied}"),
    idiom("made", "a {names} (at {n} power)", "a {n}-power {names}"),
    idiom("made", "a {noun} of your choice", "any {noun}"),
    idiom("made", "a stratagem of your faction of your choice", "your faction stratagem"),
    idiom("made", "a base copy of any {counted}", "a base copy of any {counted}, excluding self"),
    idiom("made", "a base copy of {copied}", "base copy of {copied}"),
)

IDIOMS: tuple[Idiom, ...] = (*_NOUNS, *_COUNTED, *_SELECTORS, *_ROWS, *_AMOUNTS, *_MADE)
