"""Further English wordings. Each holds in the games that can say what it means."""

from sampan.cards.language.idioms import idiom

_CARDS = (
    idiom("noun", "allied {noun}", "{noun} <you control|you own|on your side|on your side of the board|of yours>"),
    idiom(
        "noun",
        "enemy {noun}",
        "{noun} <your|an> opponent controls",
        "{noun} on <your opponent's|the enemy> side<| of the board>",
    ),
    idiom("noun", "{tag} unit", "unit with the {tag} <tag|type|category>", "{tag}-<type|tagged> unit"),
    idiom("noun", "allied {kinds}", "{kinds} ally"),
    idiom("noun", "enemy {kinds}", "{kinds} enemy"),
    idiom(
        "noun",
        "{noun} with {n} or less {stat}",
        "{noun} <with|whose> <|a >{stat} <|of |is >{n} or less",
        "{noun} <with|whose> <|a >{stat} <|of |is >at most {n}",
    ),
    idiom("noun", "{noun} with {n} or more {stat}", "{noun} <with|whose> <|a >{stat} <|of |is >{n} or more"),
    idiom("noun", "{noun} with {n} {stat}", "{noun} <with a|whose> {stat} <of|is> {n}"),
    idiom("noun", "{noun} with {n} or less cost", "{noun} <costing|of cost|that costs> {n} or less"),
    idiom("noun", "{noun} with {n} or more cost", "{noun} <costing|of cost|that costs> {n} or more"),
    idiom("noun", "{noun} with {n} cost", "{n}<-|>cost {noun}", "{noun} that costs {n}"),
    idiom("noun", "{noun} with {stat} less than this unit's {stat}", "{noun} with <less|lower> {stat} than this unit"),
    idiom(
        "noun", "{noun} with {stat} greater than this unit's {stat}", "{noun} with <more|higher> {stat} than this unit"
    ),
    idiom("noun", "undamaged {noun}", "{noun} <at|with> full health"),
    idiom("group", "a random {noun}", "a {noun} <at random|chosen at random|randomly>"),
    idiom("group", "{n} random {noun}", "{n} {noun} <at random|chosen at random|randomly>"),
    idiom("group", "up to {n} {noun}", "each of up to {n} {noun}"),
    idiom("group", "{n} {noun}", "each of {n} {noun}"),
    idiom("group", "each unit", "<everyone|everything>"),
    idiom("ranked", "the {end} allied {noun}", "your {end} {noun}"),
    idiom("ranked", "the allied {noun} with the {extent} {stat}", "your {noun} with the {extent} {stat}"),
    idiom(
        "ranked",
        "the {noun} with the {extent} {stat}",
        "the {extent}<-|>{stat} {noun}",
        "the {noun} with {extent} {stat}",
    ),
    idiom("pronoun", "that unit", "the unit"),
    idiom("pronoun", "that enemy", "the enemy"),
    idiom("pronoun", "that ally", "the ally"),
    idiom("pronoun", "it", "that target", "<him|her>"),
    idiom("pronoun", "self", "{own_name}"),
    idiom("watched", "this unit", "{own_name}"),
    idiom("simple_measure", "this unit's {stat}", "{own_name}'s {stat}"),
    idiom("ranked", "the {end} enemy {noun}", "<your opponent's|the enemy's> {end} {noun}"),
    idiom("noun", "{noun} with {stat} greater than this unit's {stat}", "{noun} with <greater|higher> {stat}"),
    idiom("noun", "{noun} with {stat} less than this unit's {stat}", "{noun} with <lesser|lower> {stat}"),
    idiom("noun", "non-{kind} {noun}", "{noun} <except|other than|that is not> {kind}"),
    idiom("noun", "{state} {noun}", "{noun} <that|which|who> <is|has been|was> {state}"),
    idiom(
        "ranked",
        "the {n} {noun} with the {extent} power",
        "<|each of >the {n} {extent@end} {noun}",
        "each of the {n} {noun} with the {extent} power",
    ),
)

_DAMAGE = (
    idiom(
        "numeric",
        "damage {target} by {amount}",
        "deal {amount} to {target}",
        "deal {target} {amount} damage",
        "<hit|ping|damage|zap|strike> {target} for {amount}<| damage>",
        "{amount} damage to {target}",
        "deal {amount} damage on {target}",
        "{target} takes {amount} damage",
        "{target} takes damage equal to {amount}",
        "it deals {amount} damage to {target}",
        "it deals damage equal to {amount} to {target}",
    ),
    idiom("numeric", "damage self by {amount}", "take {amount} damage"),
    idiom(
        "clause",
        "damage {target} by {n} and damage {target2} by {n2}",
        "deal {n}<| damage> to {target} and {n2}<| damage> to {target2}",
    ),
    idiom(
        "effect",
        "damage {target} by {n} for each {counted}",
        "deal {n} damage for each {counted} to {target}",
    ),
    idiom(
        "effect",
        "split {n} damage randomly among {target}",
        "deal {n} damage <randomly split|split randomly|randomly divided|divided randomly> <among|between> {target}",
    ),
    idiom(
        "numeric",
        "heal {target} by {amount}",
        "<restore|heal|recover> {amount}<| health> <to|on|of|from> {target}",
        "heal {target} <|by |for >{amount}<| health| damage>",
        "<restore|heal> health <to {target} equal to {amount}|equal to {amount} to {target}>",
        "heal {target} equal to {amount}",
        "<heal|remove> {amount} damage on {target}",
        "{target} <heals|recovers|regains|restores> <|for >{amount}<| health| damage>",
        "{target} is healed <by|for> {amount}",
        "<restore|heal> {amount} of {target}'s health",
    ),
    idiom("numeric", "heal self by {amount}", "<recover|regain> {amount} health"),
    idiom(
        "effect",
        "fully heal {target}",
        "<heal|restore> {target} to <full|max|maximum><| health>",
        "<full heal|completely heal|fully restore> {target}",
    ),
    idiom("effect", "destroy self", "sacrifice this unit"),
    idiom("effect", "destroy an allied {noun}", "sacrifice a {noun@kinds}", "sacrifice an allied {noun}"),
    idiom("effect", "destroy an ally", "sacrifice an ally"),
    idiom("effect", "destroy another ally", "sacrifice another <ally|unit|allied unit>"),
    idiom("effect", "destroy {target}", "{target} is destroyed"),
    idiom("perk", "takes no damage", "is immune to all damage", "cannot take damage"),
    idiom(
        "passive",
        "{target} takes {n} less damage",
        "<|all >damage <|dealt >to {target} is reduced by {n}",
        "<|all >damage {target} takes is reduced by {n}",
        "reduce <|all |the >damage <taken by {target}|{target} takes> by {n}",
    ),
    idiom(
        "ability",
        "self takes {n} less damage",
        "reduce <|all >damage taken by {n}",
        "reduce <|all >incoming damage by {n}",
    ),
    idiom("numeric", "damage {target} by {n}", "{target} takes {n}"),
    idiom("numeric", "damage {target} by {measure}", "deal {measure} as damage to {target}"),
    idiom("numeric", "heal {pronoun} by {n}", "{pronoun} heals itself <for|by> {n}"),
    idiom(
        "passive",
        "{target} is guarded by this unit",
        "<|this unit >takes <|all >damage <for|in place of|instead of> {target}",
        "<|all >damage <|that would be >dealt to {target} is <dealt|redirected> to this unit<| instead>",
    ),
    idiom(
        "passive",
        "{pronoun} is guarded by this unit",
        "if {pronoun} would take damage, this unit takes <it|that damage|the damage> instead",
    ),
    idiom(
        "passive",
        "each {noun} is guarded by this unit",
        "if a {noun} would take damage, this unit takes <it|that damage|the damage> instead",
    ),
    idiom(
        "perk",
        "cannot be chosen by enemy abilities",
        "cannot be <targeted|chosen> by <your opponent|enemy effects|enemy cards|enemies>",
        "cannot be the target of enemy <abilities|effects>",
    ),
    idiom(
        "passive",
        "{target} cannot be chosen by enemy abilities",
        "your opponent cannot <target|choose> {target}<| as a target>",
    ),
    idiom("effect", "{effect}", "this <unit|card|hero|leader|nexus|artifact> {effect}"),
    idiom("passive", "{target} takes no damage from {harm}", "prevent all damage dealt to {target} by {harm}"),
    idiom("perk", "takes no damage from {harm}", "cannot be dealt damage by {harm}"),
    idiom("numeric", "heal it by {amount}", "<restore|heal|recover> {amount} of its health"),
    idiom("effect", "fully heal {target}", "<restore|recover> all <health of {target}|of {target}'s health>"),
    idiom("effect", "remove {any_status} from {target}", "remove the {any_status} of {target}"),
    idiom("numeric", "damage {target} by {n}", "{n} damage each to {target}"),
    idiom(
        "reaction",
        "when a {noun} attacks this unit, damage the attacker by {amount}",
        "<a|any|all> {noun} that attacks this unit takes {amount} damage",
    ),
    idiom("trigger", "when {watched} takes damage and survives", "when {watched} survives <|taking >damage"),
    idiom(
        "reaction",
        "when this unit is attacked, damage the attacker by {amount}",
        "<|this unit >deals {amount} damage <|back >to <attackers|the attacker>",
        "attackers take {amount} damage",
    ),
    idiom(
        "passive",
        "{limit_or_none}, if this unit would be destroyed, this unit survives with {n} life instead",
        "{limit_or_none}, if this unit would <be destroyed|die|retire>, <its health becomes|set its health "
        "to> {n} instead",
        "{limit_or_none}, <|this unit >survives <lethal|fatal> damage <with|at> {n} health",
    ),
    idiom(
        "effect", "fully heal {target}", "{target} <recovers|regains|heals> <all|all of> <its|their> <health|damage>"
    ),
    idiom(
        "effect",
        "fully heal {target}",
        "{target} <heals|is healed|recovers> <to full|to full health|fully|of all damage|of all its damage>",
    ),
    idiom(
        "effect",
        "split {n} damage randomly among {target}",
        "{n} damage <split randomly|randomly split> <among|between> {target}",
    ),
    idiom("numeric", "damage {target} by the excess", "the excess <is dealt to|goes to|carries over to|hits> {target}"),
    idiom(
        "numeric",
        "damage the attacker by {amount}",
        "<|it |this unit ><strikes back|counterattacks|retaliates|hits back> for {amount}<| damage>",
    ),
    idiom(
        "effect",
        "purify {target}",
        "{target} loses <all|all its|all of its|its> statuses",
        "remove {target}'s statuses",
    ),
    idiom("effect", "purify it", "remove <|all |all of >its statuses"),
    idiom(
        "passive",
        "{target} takes {n} less damage from {narrow_harm}",
        "damage <|dealt >to {target} <by|from> {narrow_harm} is reduced by {n}",
    ),
    idiom("numeric", "damage {target} by 1", "ping {target}"),
    idiom("numeric", "heal self by {n}", "<it|this unit> heals {n} damage from itself"),
)

_ONE_BONUS, _TWO_BONUSES = "{signed} {trait}", "{signed} {trait} and {signed2} {trait2}"
_CHANGE = "change <{target}'s {trait}|the {trait} of {target}> by {signed}"

_BONUSES = (
    idiom(
        "scalable",
        "give {target} {signed} {trait}",
        "{target} gains {signed} {trait}",
        "give {signed} {trait} to {target}",
        "<permanently give {target} {signed} {trait}|give {target} {signed} {trait} permanently>",
        "{target} permanently gains {signed} {trait}",
        "<|permanently >" + _CHANGE,
        "buff {target} <|by |with >{signed} {trait}",
    ),
    idiom("scalable", "give it {signed} {trait}", "change its {trait} by {signed}"),
    idiom(
        "effect",
        "{target} has {signed} {trait} {duration}",
        _CHANGE + " {duration}",
        "give {signed} {trait} to {target} {duration}",
        "{duration}, give {target} {signed} {trait}",
    ),
    idiom("effect", "it has {signed} {trait} {duration}", "change its {trait} by {signed} {duration}"),
    idiom(
        "effect",
        "{target} has " + _TWO_BONUSES + " from now on",
        "{target} <gains|permanently gains> " + _TWO_BONUSES,
        "give {target} " + _TWO_BONUSES + "<| permanently>",
    ),
    idiom("effect", "{target} has " + _TWO_BONUSES + " {duration}", "give {target} " + _TWO_BONUSES + " {duration}"),
    idiom("effect", "give {target} {held_status}", "{target} gains {held_status}"),
    idiom("effect", "give {target} {ability_keyword}", "{target} gains {ability_keyword}"),
    idiom("passive", "{target} has {signed} {trait}", _CHANGE, "{target}'s {trait} is increased by {signed@n}"),
    idiom("passive", "while {test}, self {perk}", "{perk} <while|if> {test}", "<while|if> {test}, {perk}"),
    idiom(
        "passive",
        "while it is your turn, {target} {perk}",
        "<during|on> your turn, {target} {perk}",
        "{target} {perk} <during|on> your turn",
    ),
    idiom(
        "passive",
        "while it is not true that it is your turn, {target} {perk}",
        "<during|on> your opponent's turn, {target} {perk}",
        "{target} {perk} <during|on> your opponent's turn",
    ),
    idiom("text", "{target} {perk}. {target} {perk2}", "{target} {perk} <and|but> {perk2}"),
    idiom("text", "self {perk}. self {perk2}", "{perk} <and|but> {perk2}"),
    idiom(
        "clause",
        "{target} {perk} {duration} and it {perk2} {duration}",
        "{target} {perk} <and|but> {perk2} {duration}",
        "{duration}, {target} {perk} <and|but> {perk2}",
    ),
    *(
        idiom("effect", "{target} has {signed} {trait} and {signed} {trait2} " + duration, wording)
        for duration, wording in (
            (
                "from now on",
                "<|permanently >change <the {trait} and {trait2} of {target}"
                "|{target}'s {trait} and {trait2}> by {signed}",
            ),
            (
                "{duration}",
                "change <the {trait} and {trait2} of {target}|{target}'s {trait} and {trait2}> by {signed} {duration}",
            ),
        )
    ),
    idiom("scalable", "give {target} {signed} {trait}", "{signed} {trait} <to|on> {target}"),
    idiom("perk", "has {signed} {trait} and {signed} {trait2}", "gains {signed} {trait}</| and >{trait2}"),
    idiom(
        "text",
        "{target} has {held_status}. {target} has {held_status2}",
        "{target} has {held_status} and {held_status2}",
    ),
    idiom("text", "{status}. {status2}", "{status} and <|a >{status2}"),
    idiom("effect", "{target} has " + _TWO_BONUSES + " from now on", "<|give >" + _TWO_BONUSES + " <to|on> {target}"),
    idiom("effect", "{target} has " + _TWO_BONUSES + " {duration}", "give " + _TWO_BONUSES + " to {target} {duration}"),
    idiom(
        "text",
        "while {test}, {target} {perk}. while {test}, {target} {perk2}",
        "<while|if> {test}, {target} {perk} and {perk2}",
    ),
    idiom("perk", "can attack 2 times each turn", "can make <a second attack|2 attacks> <|during ><each|per|a> turn"),
    idiom(
        "ability", "self can attack 2 times each turn", "double <attack|strike>", "attacks twice<| each turn| per turn>"
    ),
)

_PILES = (
    idiom("effect", "move {target} to its owner's hand", "bounce {target}<| to its owner's hand| to hand>"),
    idiom("scalable", "discard the top {n} cards from your deck", "mill {n}<| cards>"),
    idiom("scalable", "discard the top {n} cards from your opponent's deck", "your opponent mills {n}<| cards>"),
    idiom(
        "effect",
        "move a {noun} from your deck to your hand",
        "<search your deck for|search for|tutor|tutor for|fetch> a {noun}<| from your deck>"
        "<| and add it to your hand| and put it in your hand>",
        "search your deck for a {noun}, <add it to|put it in> your hand",
    ),
    idiom("scalable", "discard {n} random cards from your hand", "discard {n@count} <cards at random|random cards>"),
    idiom("scalable", "{player} discards {n} cards", "<make|force> {player} <|to >discard {n@count} cards"),
    idiom("effect", "draw until you have {n} cards", "draw <up|back up> to {n} cards in <|your >hand"),
    idiom("effect", "move {pronoun} to the bottom of your deck", "bottom {pronoun}"),
    idiom("effect", "shuffle your deck", "shuffle"),
    idiom(
        "effect",
        "move {pile_selector} from {piles} to your hand",
        "<take|steal> {pile_selector} from {piles}<| and add it to your hand| and put it in your hand>",
    ),
    idiom("effect", "move a {noun} from your deck to your hand", "tutor a {noun} from your deck to your hand"),
    idiom(
        "scalable",
        "discard the top {n} cards from your opponent's deck",
        "your opponent puts the top {n} cards of their deck into their graveyard",
    ),
    idiom(
        "scalable",
        "{player} discards {n} cards",
        "{player} <chooses|picks> {n@count} cards<| in their hand> and discards <them|it>",
    ),
    idiom(
        "effect",
        "draw until you have {n} cards",
        "draw <|cards ><|from your deck >until <you have|your hand has> {n}<| cards>",
    ),
    idiom(
        "effect",
        "move {pile_selector} from {piles} to your hand",
        "<get back|take back|retrieve|recover> {pile_selector} from {piles}",
        "<get|take> {pile_selector} back from {piles}",
    ),
    idiom("scalable", "discard the top {n} cards from {piles}", "mill {n}<| cards> from {piles}"),
    idiom(
        "scalable",
        "discard a card from your opponent's hand",
        "look at your opponent's hand and choose a card for them to discard",
    ),
    idiom("effect", "move {target} to {spot}", "{target} <goes|returns|is returned|is sent|comes> <|back >to {spot}"),
    idiom("scalable", "{player} discards {group}", "<make|force> {player} <|to >discard {group}"),
)

_CONDITIONS = (
    idiom(
        "condition",
        "it was destroyed",
        "<this|that|this damage|the damage|this unit> destroys it",
        "it <dies|is destroyed> <this way|from this|as a result>",
    ),
    idiom("condition", "{tested} is a {noun}", "{tested} was a {noun}"),
    idiom("condition", "there are no cards in your hand", "you have no cards<| left| left in your hand>"),
    idiom("condition", "there are no enemy {noun}", "your opponent <controls|has> no {noun}"),
    idiom("condition", "you control no other {noun}", "this <|unit >is your only {noun}"),
    idiom("condition", "you control a {noun}", "you <control|have> any {noun}"),
    idiom("condition", "there are {n} or fewer allied {noun}", "you <control|have> {n} or fewer {noun}"),
    idiom(
        "condition",
        "there are {n} or more cards in your opponent's hand",
        "your opponent has {n} or more cards in <|their >hand",
    ),
    idiom(
        "condition",
        "there are {n} or fewer cards in your opponent's hand",
        "your opponent has {n} or fewer cards in <|their >hand",
    ),
    idiom(
        "condition",
        "the number of cards in your hand is less than the number of cards in your opponent's hand",
        "you have fewer cards in <|your >hand than your opponent",
        "your opponent has more cards in <|their >hand than you",
    ),
    idiom(
        "condition",
        "there is an adjacent {noun}",
        "this unit is <adjacent|next> to a {noun}",
        "a {noun} is adjacent<| to this unit>",
    ),
    idiom("condition", "there are no adjacent {noun}", "no {noun} is adjacent<| to this unit>"),
    idiom("condition", "{tested} is undamaged", "{tested} <is at|has> full health"),
    idiom(
        "condition",
        "{tested} is a card with {n} or less {stat}",
        "{tested} <is at|has> {n} {stat} or less",
        "{tested} is at {n} or less {stat}",
    ),
    idiom("condition", "{tested} is a card with {n} or more {stat}", "{tested} <is at|has> {n} {stat} or more"),
    idiom("measure", "the number of cards in your hand", "your hand size"),
    idiom("measure", "the number of {noun} in {piles}", "the number of {noun} you have in {piles}"),
    idiom("reaction", "{any_trigger}, {effect}", "{effect} {any_trigger}"),
    idiom("trigger", "when {watched} takes damage", "when {watched} is hit"),
    idiom("condition", "there is a {noun} in your hand", "you are holding a {noun}"),
    idiom("condition", "there are no {noun} in your hand", "you are holding no {noun}"),
    idiom("condition", "there are {n} or more {noun} in your hand", "you are holding {n} or more {noun}"),
    idiom("condition", "there are {n} or fewer {noun} in your hand", "you are holding {n} or fewer {noun}"),
    idiom(
        "condition",
        "the number of cards in your hand is greater than the number of cards in your opponent's hand",
        "you have more cards in <|your >hand than your opponent",
    ),
    idiom("condition", "there are {n} or more {counted}", "{n} or more {counted}"),
    idiom("condition", "{pronoun} was destroyed", "{pronoun} is destroyed <this way|by this|as a result>"),
    idiom("condition", "there are {n} or more {counted}", "there are {n} {counted}"),
    idiom("condition", "there are no cards in {piles}", "{piles} has <0|no> cards", "no cards in {piles}"),
    idiom(
        "condition",
        "the {stat} of {pronoun} is less than the {stat} of {pronoun2}",
        "{pronoun}'s {stat} is less than {pronoun2}'s",
        "{pronoun} has less {stat} than {pronoun2}",
    ),
    idiom(
        "condition",
        "the {stat} of {pronoun} is greater than the {stat} of {pronoun2}",
        "{pronoun}'s {stat} is greater than {pronoun2}'s",
        "{pronoun} has more {stat} than {pronoun2}",
    ),
    idiom("body", "{effect}. if {test}, {clause}", "{effect}, and if {test}, {clause}"),
    idiom("body", "roll a die. {sentence}", "roll a die, <|and >{sentence}"),
    *(
        idiom(
            "sentence",
            f"if the roll is equal to {one} or the roll is equal to {two} or the roll is equal to {three}, {{clause}}",
            f"<if the result is|if the roll is|on an> {parity}<| number| result| roll>, {{clause}}",
        )
        for parity, one, two, three in (("even", 2, 4, 6), ("odd", 1, 3, 5))
    ),
    idiom("sentence", "if the roll is equal to {n}, {clause}", "on a <|roll of >{n}, {clause}"),
    idiom("sentence", "on a {n} {bound}, {clause}", "on a <roll|result> of {n} {bound}, {clause}"),
    idiom(
        "sentence",
        "if the roll is at least {n}, {clause}. otherwise, {sentence}",
        "on a <roll|result> of {n} or more, {clause}. otherwise, {sentence}",
    ),
)

IDIOMS = (*_CARDS, *_DAMAGE, *_BONUSES, *_PILES, *_CONDITIONS)
