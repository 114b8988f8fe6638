"""How today's published cards word their effects, and "instead"."""

from sampan.cards.language.idioms import Idiom, idiom, printed_idiom

_AS_LONG_AS = "<|with |with a |for a |for the ><|duration >equal to"
_TURNS = "<{amount}|({amount})|for {amount} turns>"

_STATUSES = (
    idiom(
        "numeric",
        "give self {counted_status} {amount}",
        f"gain {{counted_status}} {_TURNS}",
        f"gain {{counted_status}} {_AS_LONG_AS} {{amount}}",
        "gain {counted_status} for {amount}",
    ),
    idiom(
        "numeric",
        "give {target} {counted_status} {amount}",
        "give {counted_status} <{amount}|({amount})> to {target}",
        "give {counted_status} to {target} for {amount} turns",
        f"<give|apply> {{counted_status}} to {{target}} {_AS_LONG_AS} {{amount}}",
        f"give {{target}} {{counted_status}} {_AS_LONG_AS} {{amount}}",
    ),
    printed_idiom("effect", "give {target} Bounty", "<place|put> a Bounty on {target}", "{target}에게 현상금을 건다"),
    idiom("effect", "mark {in_pile} with {any_status}", "give {any_status} to {in_pile}"),
    idiom("effect", "take the mark of {any_status} off {in_pile}", "remove {any_status} from {in_pile}"),
    idiom(
        "clause",
        "mark {in_pile} with Lock, then one time this round, at the end of the "
        "round, take the mark of Lock off {in_pile}",
        "lock {in_pile} until the end of <the |>round",
    ),
    idiom("effect", "remove Spying from self", "remove Spying"),
    idiom("effect", "remove Shield from {target}", "destroy {target}'s Shield"),
    idiom("effect", "remove all turns of Vitality from {target}", "remove all Vitality from {target}"),
    idiom("clause", "gain {status} and gain {status2}", "gain {status} and {status2}"),
    idiom("clause", "gain {status} and gain {status2} and gain {status3}", "gain {status}, {status2} and {status3}"),
    idiom("clause", "give {pronoun} {status} and give {pronoun} {status2}", "give {pronoun} {status} and {status2}"),
    idiom("clause", "purify {target} and damage it by {amount}", "purify and damage {target} by {amount}"),
    idiom("clause", "purify {target} and heal it", "purify and heal {target}"),
    idiom(
        "clause",
        "remove {any_status} from all {noun}, then {scalable} for each point of the number of statuses removed",
        "remove {any_status} from all {noun}, then {scalable} for <each|every> {any_status} removed",
    ),
    idiom(
        "effect",
        "infuse {target} with a random primary category of {allegiance} units that you do not control",
        "infuse {target} with a random {allegiance} primary category that you <do not|don't> control",
    ),
    idiom(
        "effect",
        "infuse each {noun} in your hand, deck, graveyard or side of the board with {infusion}",
        "infuse all your {noun} with {infusion}, wherever they are",
    ),
    idiom("clause", "purify {target} and boost it by {amount}", "purify and boost {target} by {amount}"),
    idiom(
        "clause",
        "purify {target} and boost it by {amount}, then {sentence}",
        "purify and boost {target} by {amount}, then {sentence}",
    ),
    idiom(
        "numeric",
        "give it {counted_status} equal to the amount of boost it lost",
        f"if it was boosted, give it {{counted_status}} {_AS_LONG_AS} the amount of boost it lost",
    ),
)

_POWER = (
    idiom("effect", "reset {target}", "reset <the |>power of {target}"),
    idiom("effect", "reset it", "reset its power"),
    idiom("effect", "reset self", "reset own power"),
    idiom(
        "numeric",
        "strengthen self by {amount}",
        "increase <own|this card's|this unit's> base power by {amount}",
        "gain {amount} base power",
    ),
    idiom("numeric", "strengthen it by {amount}", "increase its base power by {amount}"),
    idiom(
        "numeric", "weaken self by {amount}", "<reduce|decrease> <own|this card's|this unit's> base power by {amount}"
    ),
    idiom("numeric", "weaken it by {amount}", "<reduce|decrease> its base power by {amount}"),
    idiom("numeric", "lower the power of self by half this unit's power", "halve own power"),
    idiom("effect", "set the base power of self to half this unit's base power", "halve <own|this unit's> base power"),
    idiom(
        "effect",
        "set the base power of it to {n} less than this unit's base power",
        "set its base power to {n} less than self",
    ),
    idiom("effect", "set the power of self to {amount}", "set own power <|equal >to {amount}"),
    idiom("effect", "set the power of {target} to {n}", "set {target} to {n}"),
    idiom(
        "effect",
        "set the power of {target} to {measure}",
        "set the power of {target} to match {measure}",
        "set {target}'s power <to match|equal to> {measure}",
    ),
    idiom("effect", "set the power of {target} to the power of {ranked}", "set {target}'s power to match {ranked}"),
    idiom("effect", "swap the power of self with {group}", "swap this unit's power with {group}"),
    idiom("effect", "swap the powers of 2 {noun}", "swap the power of 2 {noun}"),
    idiom("effect", "swap the power of {target} with its Armor", "swap {target}'s power with Armor"),
    idiom(
        "numeric",
        "damage {target} by {amount} (ignoring Armor)",
        "damage {target} by {amount}, ignoring <its|their> Armor",
    ),
    idiom("numeric", "damage {target} by the {stat} that it has", "deal its {stat} as damage to {target}"),
    idiom(
        "numeric",
        "damage {target} by its distance in rows from this unit",
        "damage {target} by 1 for each row that separates it from this unit",
    ),
    idiom("numeric", "boost {target} by {measure}", "boost {target} by an amount equal to {measure}"),
    idiom("effect", "split {n} damage randomly between {target}", "randomly split {n} damage <between|among> {target}"),
    idiom(
        "effect",
        "split {n} damage randomly between {target} (ignoring Armor)",
        "split {n} damage randomly between {target}, ignoring their Armor",
    ),
    idiom(
        "effect",
        "split damage equal to {worked_out} randomly between {target}",
        "split damage equal to {worked_out} between {target}",
    ),
    idiom(
        "clause", "boost {target} by {n}, then boost {target2} by {n2}", "boost {target} by {n}, then {target2} by {n2}"
    ),
    idiom(
        "clause",
        "boost an allied {kind} and an allied {kind2} and an allied {kind3} by {n}",
        "boost an allied {kind}, {kind2}, and {kind3} by {n}",
    ),
    idiom(
        "clause",
        "damage a random {noun} by {n}, then damage a random {noun} by {n2}, then damage a random {noun} by {n3}",
        "damage random {noun} by {n}, {n2}, {n3}",
        "damage a random {noun} by {n}, then {n2}, then {n3}",
    ),
    idiom("numeric", "remove boost equal to each one's boost from {anywhere}", "remove boosts from {anywhere}"),
    idiom(
        "clause",
        "remove boost equal to this unit's boost from self, then boost {target} by the amount removed",
        "transfer all boosts from self to {target}",
    ),
    idiom(
        "clause",
        "choose self and {group}, then boost them by half the power that they have",
        "boost self and {group} by half of both units' power",
    ),
    idiom(
        "clause",
        "choose an allied {name}, then damage {target} by the chosen card's {stat}, then reset the chosen card",
        "damage {target} by an allied {name}'s {stat}, then reset the {name}",
    ),
    idiom("numeric", "give self Armor equal to {amount}", "gain Armor equal to {amount}"),
    printed_idiom("numeric", "give self Armor equal to {measure}", "gain Armor equal to {measure}"),
    idiom("numeric", "give self Charges equal to {amount}", "gain Charges equal to {amount}"),
    printed_idiom("numeric", "give self Charges equal to {measure}", "gain Charges equal to {measure}"),
    idiom("numeric", "give {in_pile} {amount} Armor", "give {amount} Armor to {in_pile}"),
    idiom("numeric", "give {in_pile} {amount} Charge", "give {amount} Charge to {in_pile}"),
    idiom("numeric", "remove {n} Armor from self", "lose {n} Armor"),
    idiom("effect", "remove all Armor from self", "lose <all |>Armor"),
    idiom("effect", "remove all Armor from {target}", "remove {target}'s Armor"),
    idiom("numeric", "boost {in_pile} by the usual amount", "boost {in_pile}"),
    idiom("numeric", "damage {target} by the excess", "deal excess damage to {target}"),
    idiom("numeric", "remove {n} boost from self", "lose {n} point of boost"),
    idiom("numeric", "remove 1 boost from self", "lose a point of boost"),
    idiom("numeric", "give it {n} Armor", "give {n} Armor"),
    idiom("effect", "set the base power of self to {amount}", "set own base power to {amount}"),
    idiom(
        "clause",
        "set the power of {anywhere} to {n} and set the power of self to {n2}",
        "set the power of {anywhere} to {n} and own power to {n2}",
    ),
    idiom("effect", "damage {target} by 1 for each {counted}", "damage {target} for each {counted}"),
    idiom("effect", "strengthen self by 1 for each {counted}", "increase own base power for each {counted}"),
    idiom("numeric", "damage self by {n} less than this unit's power", "damage self down to {n}"),
    idiom(
        "effect",
        "split damage equal to that amount randomly between {target}",
        "split as much damage randomly between {target}",
    ),
    idiom(
        "clause",
        "choose {plain_rows}, then split damage equal to the number of {noun} on the chosen row "
        "randomly between all units on the chosen row",
        "split damage equal to the number of {noun} on {plain_rows} randomly between all units on that row",
    ),
)

_ORDERS = (
    idiom(
        "scalable",
        "reduce the Cooldown of {target} by {n}",
        "<reduce|decrease> {target}'s Cooldown by {n}",
        "reduce Cooldown of {target} by {n}",
    ),
    printed_idiom("scalable", "reduce the Cooldown of it by {n}", "<reduce|decrease> its Cooldown by {n}"),
    idiom("effect", "reduce the Cooldown by 1 for each point of {measure}", "<lower|reduce> the Cooldown by {measure}"),
    idiom("effect", "set the Cooldown of it to 0", "reset its Cooldown"),
    idiom("effect", "refresh this ability", "<refresh|reset> <this|the> Order", "reset this ability"),
    printed_idiom("effect", "refresh the Order of it", "<refresh|reset> its Order<| ability>"),
    idiom("effect", "refresh the Order of {target}", "<refresh|reset> {target}'s Order<| ability>"),
    idiom("effect", "trigger the {timing} of {target}", "trigger {timing} of {target}"),
    idiom("effect", "trigger the {part} of {anywhere}", "trigger {part} <of|for> {anywhere}"),
    printed_idiom("effect", "trigger the {part} of it", "trigger its {part} ability"),
    idiom("scalable", "decrease the Counter by 1", "remove <a|one> Counter", "remove the Counter by 1"),
    idiom("scalable", "gain {n} coins", "gain {n} coin back"),
    idiom("scalable", "gain 1 coin", "gain a coin"),
    idiom(
        "effect",
        "for the rest of the game, damage dealt by your {noun} is increased by {n}",
        "increase the damage of your {noun} by {n} for the rest of the game",
    ),
    idiom(
        "rule_change",
        "damage dealt by your {weathers} is increased by {n}",
        "increase <the |>damage dealt by {weathers} by {n}",
    ),
    idiom("rule_change", "your Hoards require {n} fewer coins", "your Hoards require {n} less coins to trigger"),
    idiom("scalable", "gain 9 coins", "gain enough coins to fill your pouch"),
    idiom("numeric", "gain 1 Charge", "gain a Charge"),
    idiom("effect", "spend coins equal to your coins", "spend all your coins"),
    idiom("effect", "gain coins equal to the coins you spent {since}", "gain as many coins as you spent {since}"),
)

_PILES = (
    printed_idiom(
        "effect",
        "take a {noun} from your deck as a draw",
        "draw a {noun} of your choice",
        "덱에서 원하는 {noun} 하나를 뽑는다",
    ),
    printed_idiom(
        "effect",
        "look at the top 99 cards from your deck",
        "look at your deck in order from top to bottom",
        "내 덱을 맨 위부터 순서대로 본다",
    ),
    idiom("effect", "draw up to {n} cards", "draw up to {n} card(s)"),
    idiom("effect", "draw {ranked} from your deck", "<you |>draw {ranked}"),
    idiom("effect", "your opponent draws {ranked} from their deck", "they draw {ranked}"),
    idiom("effect", "draw the top {noun} from your deck", "draw your top {noun}"),
    idiom("effect", "draw the top {n} {noun} from your deck", "draw your {n} top {noun}", "draw your top {n} {noun}"),
    idiom("effect", "take one of them as a draw", "draw <1|one>"),
    idiom("effect", "draw a card for each point of their number", "draw as many cards"),
    idiom(
        "effect",
        "shuffle {anywhere} into {deck}",
        "shuffle {anywhere} <back |>to {deck}",
        "shuffle back {anywhere} <to|into> {deck}",
    ),
    idiom("effect", "shuffle it into its owner's deck", "shuffle it back"),
    idiom("effect", "move one of them to {spot}", "choose one to move to {spot}"),
    idiom(
        "effect",
        "swap the top card from your opponent's deck with the top card from your deck",
        "swap the top card of your opponent's deck with yours",
    ),
    idiom(
        "effect",
        "play one of them, paying a coin for each card above it",
        "play the top card for free, or play another card for a coin cost equal to its distance from the top"
        "<|. shuffle the remaining cards back into your deck|, then shuffle the remaining cards back into your deck>",
    ),
    idiom(
        "clause",
        "play the top {kind} from {piles}, then play the top {kind2} from {piles}, "
        "then play the top {kind3} from {piles}",
        "play the top {kind}, {kind2} and {kind3} from {piles}",
    ),
    idiom("effect", "summon all copies of self from {piles} to this row", "summon all copies from {piles} to this row"),
    idiom(
        "clause",
        "summon {automatic_selector} from your deck to the allied {line} row "
        "and summon {automatic_selector} from your opponent's deck to the enemy {line} row",
        "each player summons {automatic_selector} from their deck to their {line} row",
    ),
    idiom("effect", "summon a {noun} from the usual pile to a place of your choice", "choose a {noun} to summon"),
    idiom(
        "clause",
        "look at the top {n} {noun} from {piles} and play one of them",
        "choose from the top {n} {noun} of {piles}",
    ),
    idiom(
        "clause",
        "transform the {wing} card in your hand into {made} and transform the {wing} "
        "card in your opponent's hand into {made}",
        "transform the {wing} card in each player's hand into {made}",
    ),
    idiom("effect", "draw the top {color} card from your deck", "draw a {color} card"),
    idiom("effect", "draw the top {tag} from your deck", "draw a {tag}"),
)

_SPAWNING = (
    idiom(
        "effect",
        "apply {row_effect} to {rows} for {n} turns",
        "spawn {row_effect} on {rows} for {n} turns",
        "spawn {row_effect} for {n} turns on {rows}",
    ),
    idiom(
        "effect",
        "apply {row_effect} to {rows} for as many turns as {worked_out}",
        "spawn {row_effect} on {rows} <with|for> a duration equal to {worked_out}",
    ),
    idiom(
        "effect",
        "apply a random hazard to {rows} for {n} turns",
        "spawn <a |>random row effect on {rows} for {n} turns",
    ),
    idiom(
        "clause",
        "apply {row_effect} to {rows} for {n} turns and spawn {made} on {landing}",
        "spawn {row_effect} on {rows} for {n} turns and {made} on {landing}",
    ),
    idiom(
        "effect",
        "apply {row_effect} to each enemy row for the turns of it that were lost as the last round ended",
        "spawn {row_effect} on your opponent's Melee and Ranged rows equal to the "
        "amounts lost during the last round transition",
    ),
    idiom(
        "effect",
        "trigger all remaining {weathers} on each enemy row",
        "trigger all remaining {weathers} on <your|the> opponent's side",
    ),
    idiom(
        "effect",
        "spawn and play your pick of three of {created} (at {n} power)",
        "create and play a {n}-power copy of {created}",
    ),
    idiom(
        "scalable",
        "spawn your pick of three of {created} on {landing}",
        "create {created} <and spawn it |then spawn it |>on {landing}",
    ),
    idiom(
        "sentence",
        "do this {n} times: spawn your pick of three of {created} in {deck}",
        "create {created} {n} times, then shuffle them into {deck}",
    ),
    idiom("scalable", "spawn {made} on {landing}", "spawn on {landing} {made}"),
    idiom(
        "clause",
        "spawn a base copy of self on {landing} and set the base power of it to this unit's base power",
        "spawn a copy with the same base power on {landing}",
    ),
    idiom(
        "clause",
        "spawn {made} on the left of this unit and spawn {made2} on the right of this unit",
        "spawn {made} and {made2} on <both sides|each side> of this unit",
    ),
    idiom(
        "effect",
        "spawn a {names} on {landing} for each point of {measure}",
        "spawn a number of {names} on {landing} equal to {measure}",
    ),
    idiom("effect", "transform {target} into the copy", "transform {target}"),
    idiom(
        "clause",
        "spawn {made} on {landing} and spawn {made2} on {landing2}",
        "spawn {made} to {landing} and {made2} to {landing2}",
    ),
)

_MOVING = (
    idiom("effect", "move self to the {wing} spot on its row", "move to the {wing} spot on this row"),
    idiom("effect", "swap the positions of them", "swap their positions"),
    idiom(
        "effect",
        "move each other card on this row to the other row",
        "move <the|all> other cards from this row to the other row",
    ),
    idiom("effect", "move self 1 position to the {flank}", "move self one position to the {flank}"),
)

_SENTENCES = (
    idiom(
        "options",
        "{effect} and {effect2}; or {effect3} and {effect4}",
        "{effect} and {effect2}, or {effect3} and {effect4}",
    ),
    idiom("sentence", "do this {n} times: {numeric}", "{numeric} {n} times"),
    idiom("sentence", "do this 2 times: boost {target} by {amount}", "boost {target} twice by {amount}"),
    idiom(
        "sentence", "do this once, and once more for each {tally}: {effect}", "{effect}. repeat once for each {tally}"
    ),
    idiom("sentence", "do this until {test}: {effect}", "{effect}. repeat until {test}"),
    idiom(
        "sentence",
        "do this once for each {tally}: damage a random {noun} by {n}",
        "damage a random {noun} for each {tally} by {n}",
    ),
    idiom("clause", "{scalable} for each {points}", "for <each|every> {points}, {scalable}"),
    idiom(
        "sentence",
        "if {condition} or {condition2}, {effect}",
        "{effect} if {condition}. ignore the condition if {condition2}",
    ),
    idiom(
        "sentence",
        "if there are no other {kinds} on this row, destroy self",
        "destroy this card if it's the only {kinds} on this row",
    ),
    idiom(
        "sentence",
        "if the base version of your leader ability has more than {n} Charges, give your leader 1 Charge",
        "if the base version of your leader ability has more than {n} Charge, give it an additional Charge",
    ),
    idiom(
        "body",
        "choose {group}. if {test}, {clause}. set the power of it to {n}",
        "set {group}'s power to {n}. if {test}, {clause} first",
    ),
    idiom(
        "sentence",
        "if the place of the chosen option is equal to 1, boost the leftmost {noun} in your hand by {n}. "
        "otherwise, if the place of the chosen option is equal to 2, boost a random {noun} in your hand by {n}. "
        "otherwise, boost the rightmost {noun} in your hand by {n}",
        "depending on the position of <the |>chosen unit, boost the leftmost, <a |>random, "
        "or the rightmost {noun} in your hand by {n}",
    ),
    idiom(
        "sentence",
        "one time this round, whenever you play a {noun}, boost it by {n}",
        "boost the next {noun} you play by {n}",
    ),
    idiom(
        "sentence",
        "one time this round, whenever you play a {noun}, boost it by {n}, then if {test}, {effect}",
        "boost the next {noun} you play by {n}, then if {test}, {effect}",
    ),
    idiom(
        "sentence",
        "one time this turn, whenever you play a {noun}, trigger the Deploy of it",
        "repeat the Deploy ability of the next {noun} you play <during |>this turn",
    ),
    idiom(
        "sentence",
        "one time this round, when your opponent plays a {noun}, {effect}",
        "the next time your opponent plays a {noun}, {effect}",
    ),
    idiom(
        "raise",
        "increase {raised} by {n} for each {tally}",
        "{raised} is <raised|increased> by {n} for <each|every> {tally}",
        "for <each|every> {tally}, increase {raised} by {n}",
    ),
    idiom("raise", "increase {raised} by {measure}", "{raised} is equal to {measure}"),
    idiom(
        "raise", "decrease the Tribute cost by {n} for each {tally}", "Tribute costs {n} less for <each|every> {tally}"
    ),
    idiom("sentence", "if {test}, cancel the ability", "cancel the ability if {test}"),
    idiom(
        "sentence",
        "{gate}: always trigger the Deathblow",
        "{gate}: trigger the Deathblow even if the enemy unit survived",
    ),
    idiom(
        "body",
        "you may shuffle your deck. if you do, move a {noun} from your deck to the bottom of your deck",
        "you may shuffle your deck, then <put|move> a {noun} <on|to> the bottom of it",
    ),
    idiom("clause", "{effect}, then {effect2}, then {sentence}", "{effect}, {effect2}, then {sentence}"),
    idiom(
        "body",
        "choose {group}, then spend coins equal to its {stat}. if you do, {effect}",
        "spend a number of coins equal to {group}'s {stat}, then {effect}",
    ),
    idiom(
        "body",
        "increase {raised} by {n} for each {tally}. decrease {raised2} by {n} for each {tally}",
        "increase {raised} and decrease {raised2} by {n} for <each|every> {tally}",
    ),
    idiom(
        "raise",
        "increase the Profit by {n} for each {tally}",
        "for <each|every> {tally}, increase {own_name}'s initial Profit by {n}",
    ),
    idiom(
        "body",
        "{state_gate}: increase {raised} by {n}. {state_gate}: increase {raised2} by {n}",
        "{state_gate}: increase {raised} and {raised2} by {n}",
    ),
)

# What is left out is as in the effect that is replaced.
_INSTEAD = tuple(
    idiom("sentence", f"{opening} {means} instead", f"{opening} {wording}")
    for opening in ("{amending_gate}:", "if {test},")
    for means, wording in (
        ("damage {target} by the usual amount", "damage {target} instead"),
        ("boost {anywhere} by the usual amount", "boost {anywhere} instead"),
        ("damage it by {n}", "deal {n} damage instead"),
        ("damage a {noun} by the usual amount", "choose <a|the> {noun} to damage"),
        ("damage it by the usual amount (ignoring Armor)", "ignore <a|the> target<| unit>'s Armor"),
        ("discard a card from your hand", "choose which card to discard instead"),
    )
)

IDIOMS: tuple[Idiom, ...] = (*_STATUSES, *_POWER, *_ORDERS, *_PILES, *_SPAWNING, *_MOVING, *_SENTENCES, *_INSTEAD)
