"""How today's published cards word their conditions, their triggers and the headings of their abilities."""

from sampan.cards.language.idioms import Idiom, idiom

_AT_LEAST = "<at least {n}|{n} or more>"
_WHILE = "<while|when> <in|in your|this card is in your|{own_name} is in your> {zones}"

_CONDITIONS = (
    idiom("condition", "you control a {name}", "you control {name}"),
    idiom("condition", "you control a {name} or {name2}", "you control {name} or {name2}"),
    idiom("condition", "you control no non-{tag} units", "you control only {tag}<| units>"),
    idiom("condition", "you control no non-{sort} units", "you control only {sort} units"),
    idiom("condition", "there is a {noun} in your hand", "you hold a {noun}"),
    idiom("condition", "there is a {noun} on {known_rows}", "a {noun} is on {known_rows}"),
    idiom("condition", "there is a {noun} with {any_status}", "<a |>{noun} has <a |>{any_status}"),
    idiom("condition", "there is a {noun} with 1 or more statuses", "<a |>{noun} has <a |>status"),
    idiom("condition", "there are no {noun} with {any_status}", "no {noun} has <a |>{any_status}"),
    idiom("condition", "there is a {noun} you played {since}", "you played a {noun} {since}"),
    idiom("condition", "there is a {noun} that died {since}", "a {noun} was destroyed {since}"),
    idiom("condition", "the number of {counted} is less than {n}", "there <is|are> <less|fewer> than {n} {counted}"),
    idiom("condition", "there are no {noun} in your starting deck", "your starting deck <does not have|has no> {noun}"),
    idiom(
        "condition",
        "there are {n} or more {noun} in your starting deck",
        f"your starting deck has {_AT_LEAST} {{noun}}",
        f"you have {_AT_LEAST} {{noun}} in your starting deck",
    ),
    idiom(
        "condition",
        "there are {n} or more unique {grouping} among cards in your starting deck",
        f"you have {_AT_LEAST} different {{grouping}} in your starting deck",
    ),
    idiom(
        "condition",
        "there is a card with the same name as this card in your opponent's starting deck",
        "both players have this card in their deck",
    ),
    idiom(
        "condition",
        "the number of cards in your opponent's deck is greater than the number of cards in your deck",
        "your opponent has more cards in the deck than you",
    ),
    idiom("condition", "you are winning", "you have more points than your opponent"),
    idiom("condition", "your opponent's hand is full", "their hand is full"),
    idiom("condition", "you used your leader this turn", "you used your leader ability this turn"),
    idiom("condition", "this card is the rightmost in your hand", "there are no cards to the right of this card"),
    idiom("condition", "this unit's turns of Cooldown is at most 0", "not on Cooldown"),
    idiom("condition", "this unit is undamaged", "not damaged"),
    idiom("condition", "there is an adjacent {noun}", "played next to a {noun}"),
    idiom("condition", "{tested} is a {color} card", "{tested}< is|'s> a {color}"),
    idiom("condition", "{tested} is a neutral card", "{tested}< is|'s> neutral"),
    idiom("condition", "{tested} is an allied card", "{tested}< is|'s> <on your side|allied>"),
    idiom("condition", "{tested} is a card with {parity} power", "{tested} is {parity}-power"),
    idiom("condition", "{tested} is a card still in play with {n} power", "{tested} is left at {n} power"),
    idiom("condition", "{tested} is a card with {n} or more {stat}", "{tested} has at least {n} {stat}"),
    idiom("condition", "{tested} is a card with 1 or more statuses", "{tested} has a status"),
    idiom("condition", "its statuses is more than {n}", "it has more than {n} status"),
    idiom("condition", "{tested} has Poison", "{tested}< is|'s> poisoned"),
    idiom(
        "condition",
        "{tested} is a unit under {row_effect}",
        "{tested} <is on|was on> a row <with|affected by> {row_effect}",
    ),
    idiom(
        "conjunction",
        "the number of cards that moved is at least 1 and {tested} is a unit under {row_effect}",
        "{tested} moves to a row <with|affected by> {row_effect}",
    ),
    idiom(
        "condition", "{tested} is a unit that is alone on its row", "{tested}< is|'s> the only unit on <its|that> row"
    ),
    idiom("condition", "any of the damaged unit is a {noun}", "any unit damaged <was|is> a {noun}"),
    idiom("condition", "its base power is greater than this unit's base power", "its base power is higher than self's"),
    idiom(
        "negation",
        "it is not true that {tested} is the {end} unit",
        "{tested} is not the unit with the {end} power<| on the battlefield>",
        "{tested} is not the {end} unit<| on the battlefield>",
    ),
    idiom(
        "negation",
        "it is not true that {tested} would trigger your {ability_keyword} units",
        "{tested} would not trigger any of your {ability_keyword} units",
    ),
    idiom("condition", "there is a {counted}", "there's a {counted}"),
    idiom("condition", "there is a {name} in {piles}", "you have {name} in {piles}"),
    idiom("condition", "you control no {name}", "you <do not|don't> control {name}"),
    idiom("condition", "you control no neutral units", "you control only non-neutral units"),
    idiom("condition", "this unit has Poison", "poisoned"),
    idiom("condition", "this unit is a card without Doomed", "not Doomed"),
    idiom("condition", "your coins is at most 0", "you have 0 coins", "this reduced your coins to 0"),
    idiom("condition", "this card's {cost} cost is at most {n}", "the {cost} cost <is|was> {n}"),
    idiom(
        "condition",
        "there are no {noun} in your opponent's starting deck",
        "your opponent has no {noun} in their starting deck",
    ),
    idiom("condition", "the duration of {weathers} on each enemy row is at most 0", "neither enemy row has {weathers}"),
    idiom(
        "negation",
        "it is not true that this card is the {end} unit",
        "this is not the {end} unit<| on the battlefield>",
    ),
    idiom("condition", "there is no space on this row", "this row is full"),
)

_TRIGGERS = (
    idiom(
        "trigger",
        "when {watched} gains {status_or_any}",
        "when <a |>{status_or_any} is <applied to|placed on> {watched}",
    ),
    idiom("trigger", "when you give {watched} Bounty", "when you place a Bounty on {watched}"),
    idiom("trigger", "when {watched} gains Poison", "when {watched} is poisoned"),
    idiom("trigger", "when {watched} appears", "when {watched} is played or summoned"),
    idiom("trigger", "when an allied {noun} appears", "when a {noun} enters your side"),
    idiom("trigger", "when {watched} is played", "when either player plays {watched}"),
    idiom("trigger", "when a {noun} takes excess damage", "when excess damage is dealt to {noun}"),
    idiom("trigger", "when {watched} takes damage from {cause}", "when {watched} is damaged by {cause}"),
    idiom("trigger", "when a {noun} takes damage from {weathers}", "when {weathers} damages {noun}"),
    idiom("trigger", "when {watched} is boosted by {cause}", "when {watched} receives a boost from {cause}"),
    idiom("trigger", "when the Cooldown of {watched} decreases", "when {watched}'s Cooldown decreases"),
    idiom("trigger", "when {watched} triggers {fired}", "when {watched}'s {fired} is triggered"),
    idiom("trigger", "when an allied card triggers {fired}", "when your {fired} is triggered"),
    idiom("trigger", "when this card triggers Fee", "<each time|when> you pay this card's Fee"),
    idiom(
        "trigger",
        "whenever you play a unit with power greater than this unit's power",
        "when this unit's Thrive is triggered",
    ),
    idiom("trigger", "when the damage that your cards deal in a turn reaches {n}", "when you deal {n} damage to units"),
    idiom("trigger", "when an allied unit is healed", "when you heal an allied unit"),
    idiom(
        "timed_trigger",
        "once for each effect, when you boost a {noun} during your turn",
        "when you boost one or more {noun} during your turn",
    ),
    idiom(
        "timed_trigger",
        "once for each effect, when an allied card consumes a card",
        "when you consume one or more units",
    ),
    idiom("trigger", "when you use your leader's last Charge", "once all leader Charges are used up"),
    idiom("trigger", "when a {noun} on this row arrives there", "when a {noun} enters this row"),
)

_REACTIONS = (
    idiom(
        "reaction",
        "when an allied unit takes damage from an allied card, "
        "if there are {n} or more times you damaged an allied unit this game, {effect}",
        "after you've dealt damage to allied units {n} times, {effect}",
    ),
    idiom("reaction", "{any_trigger}, if {condition}, {effect}", "if {condition}, {effect} {any_trigger}"),
    idiom("reaction", "once per game, {any_trigger}, {body}", "one time per game, {any_trigger}, {body}"),
    idiom(
        "reaction", "only once, when {watched} is boosted, {body}", "the next time {watched} receives a boost, {body}"
    ),
    idiom(
        "reaction",
        "when this card triggers Fee, if this card's Fee cost is less than {n2}, increase the Fee cost by {n}",
        "each time you pay this card's Fee, increase its cost by {n}, up to {n2}",
    ),
    idiom(
        "reaction",
        "when {watched} gives you more coins than fit, boost it by the triggering amount",
        "when {watched} gives you coins, boost it by any excess amount gained",
    ),
    idiom(
        "reaction",
        "when you draw a card, if it is a {noun}, {effect}. otherwise, {effect2}",
        "when you draw a {noun}, {effect}, if it's not a {noun}, {effect2} instead",
    ),
    idiom(
        "reaction",
        "at the start of the game, give all {noun} in your deck {n} Armor",
        "all {noun} in your starting deck get {n} Armor",
    ),
    idiom(
        "passive",
        "if this unit would take damage from another card, {clause} instead",
        "when this unit is damaged by other non-status abilities, {clause} instead",
    ),
    idiom(
        "passive", "self has a power that cannot be changed", "this card's power cannot be changed by other abilities"
    ),
    idiom("passive", "{target} takes no damage", "prevent {target} from taking any damage"),
    idiom(
        "passive",
        "as soon as this unit is a card with {n} or more {stat}, {body}",
        "when this unit reaches {n} {stat}, {body}",
    ),
    idiom(
        "placed",
        "while this card is in your {zones}: {reaction}",
        f"{_WHILE}, {{reaction}}",
    ),
    idiom(
        "placed", "while this card is in your {zones}: {any_trigger}, {body}", f"{{any_trigger}}, {_WHILE}, {{body}}"
    ),
    idiom(
        "placed",
        "while this card is in your {zones}: {limit}, {any_trigger}, {body}",
        f"{{limit}}, {{any_trigger}}, {_WHILE}, {{body}}",
    ),
    idiom(
        "placed",
        "while this card is in your {zones}: when you win a round, {effect}",
        f"{_WHILE}, {{effect}} after you win a round",
    ),
    idiom(
        "placed",
        "while this card is in your hand: when this card is boosted, {body}",
        "when this card is boosted in your hand, {body}",
    ),
    idiom(
        "placed",
        "while this card is in your {zones}: whenever you play a unit that is in harmony, boost self by 1",
        "this unit's Harmony is also triggered in {zones}",
    ),
    idiom(
        "off_board_passive",
        "this card starts in your hand's leftmost position",
        "this card starts in the leftmost position of your hand",
    ),
    idiom(
        "ambush_reaction",
        "when your opponent plays a {noun}, give it {status} and {effect}",
        "give the next {noun} played by your opponent {status} and {effect}",
    ),
    idiom(
        "ambush_reaction",
        "when your opponent plays an enemy {noun}, damage it by {amount}",
        "damage the next {noun} your opponent plays on their side by {amount}",
    ),
    idiom(
        "reaction",
        "when you target {watched} with a special card, give it {counted_status} equal to the triggering amount",
        "when you target {watched} with a special, give it {counted_status} equal to the special's provision cost",
    ),
    idiom(
        "reaction",
        "whenever you play a {noun}, before its Deploy, if {test}, {effect}",
        "whenever you play a {noun}, if {test}, {effect} first",
    ),
    idiom("passive", "each {noun} cannot be boosted", "{noun} cannot be boosted"),
    idiom("instant", "gain {n} coins. {placed}", "profit {n}. {placed}"),
    idiom("instant", "gain {n} coins. {placed}. {text}", "profit {n}. {placed}. {text}"),
    idiom(
        "reaction",
        "when you give {watched} Bounty, damage it by {n}",
        "damage {watched} by {n} when you place a Bounty on it",
    ),
)

_HEADINGS = (
    idiom("ability", "deploy: {gate}: {body}", "deploy ({gate}): {body}"),
    idiom("ability", "deploy ({row}): Tribute {n}: {body}", "Tribute {n} ({row}): {body}"),
    idiom("ability", "order: {state_gate}: {body}", "order ({state_gate}): {body}", "{state_gate}, order: {body}"),
    idiom(
        "ability", "fee {n}: {state_gate}: {body}", "{state_gate}, fee {n}: {body}", "fee {n} ({state_gate}): {body}"
    ),
    idiom("gated_passive", "{state_gate}: {line}: {passive}", "{state_gate} ({line}): {passive}"),
    idiom("gated_passive", "{state_gate}: Timer {n}: {body}", "Timer {n} ({state_gate}): {body}"),
    idiom("placed", "{line}: Timer {n}: {body}", "Timer {n} ({line}): {body}"),
    idiom("ability", "Ambush: Timer {n}: {body}", "Ambush, (Timer {n}): {body}"),
    idiom("ability", "{state_gate}: Zeal", "when this unit is {state_gate}, gain Zeal"),
    idiom(
        "ability",
        "deathwish: if this ability has had fewer than {n} uses this game, {clause}",
        "deathwish: {clause}. <this unit's|this> ability is limited to {n} uses and does not "
        "refresh when <it leaves|leaving> the battlefield",
    ),
)

IDIOMS: tuple[Idiom, ...] = (*_CONDITIONS, *_TRIGGERS, *_REACTIONS, *_HEADINGS)
