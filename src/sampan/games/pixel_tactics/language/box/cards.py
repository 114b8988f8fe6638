"""Words for cards.

A `subject` is a target, or a plural with no "each". It can only begin an ability or a grant, where nothing is chosen.
Anywhere else it could be a singular that has lost its "a". A `watched_crowd` is the same for the cards of an event.
"""

from sampan.cards.language.idioms import idiom, printed_idiom
from sampan.games.pixel_tactics.language.box.words import ITSELF

_CARDS = (
    idiom("pronoun", "this hero's {neighbour}", "<|this >{neighbour}"),
    idiom("watched", "this hero's {neighbour}", "<|this >{neighbour}"),
    idiom("pronoun", "self", "this one"),
    idiom("pronoun", "it", "<he|him|she|he or she>"),
    idiom("nearby", "the hero {neighbour@direction} it", "its {neighbour}"),
    idiom("nearby", "the hero {neighbour@direction} {pronoun}", "{pronoun}'s {neighbour}"),
    idiom("noun", "{noun} in your unit", "{noun} <in this|of this|of your|from your> unit", "{noun} on your side"),
    idiom(
        "noun",
        "{noun} in the enemy unit",
        "{noun} in <an opposing|an enemy|an opponent's|a rival|the other> unit",
        "{noun} from <the enemy|the opposing|your opponent's|the opponent's> unit",
    ),
    idiom("noun", "{noun}", "{noun} <in|from> <both|either|any> units", "{noun} <in play|on the board|on the field>"),
    idiom("noun", "{noun} in the {row}", "{row} {noun}", "{noun} in <both|either|any|each|a> {row}"),
    idiom("noun", "{noun} in the {row}", "{noun} in <the|both|either|any|each|a> {row} <wave|row>"),
    idiom("noun", "{noun} in {whose} {row}", "{noun} in {whose} {row} wave", "{noun} in the {row} of {whose} unit"),
    idiom("noun", "hero or corpse", "heroes <and|and/or> corpses"),
    idiom("noun", "hero or leader", "leaders <and|or> heroes", "heroes and/or leaders"),
    idiom("noun", "{noun} in the facing column", "{noun} in the column <opposite|facing|across from> " + ITSELF),
    idiom("noun", "{noun} in melee", "{noun} <who|that> is in melee"),
    idiom("noun", "damaged {noun}", "{noun} <with|that has|who has> <|any >damage<| on it>"),
    idiom("noun", "undamaged {noun}", "{noun} <with no|without> damage", "{noun} at full life"),
    idiom("watched", "an ally", "your unit", "내 부대"),
    # Two full units.
    printed_idiom("group", "up to 18 {noun}", "any number of {noun:plural}", "원하는 수의 {noun}"),
    idiom("group", "{n} {noun}", "any {n} {noun}", "{n} {noun} of your choice"),
    idiom("group", "up to {n} allied {noun}", "up to {n} of your {noun}"),
    idiom("group", "{n} allied {noun}", "{n} of your {noun}"),
    idiom("group", "an enemy {noun}", "one of <your opponent's|the opponent's> {noun}"),
    idiom("group", "each enemy {noun}", "<all|each> <|of ><your opponent's|the opponent's> {noun}"),
    idiom("group", "your {noun}", "all of your {noun}"),
    idiom("group", "each enemy", "<your opponent's|the opponent's|the whole enemy|the entire enemy> unit"),
    idiom("noun", "{noun} with intercept", "intercepting {noun}"),
    idiom("noun", "{noun} with ranged attack", "ranged {noun@kinds}"),
    idiom("noun", "{noun} with {status@any_status}", "{noun} <that has|who has> {status}"),
    idiom("noun", "{noun} with {n} or more damage", "{noun} with <{n} or more|at least {n}> damage on <it|them|him>"),
    idiom("noun", "{noun} in this hero's {line}", "이 {line}<에 있는|의> {noun}"),
    idiom("noun", "damaged {noun}", "{noun} with <|any >damage on <them|him>"),
    idiom("noun", "{noun} in its row", "{noun} in <that|its|the same> wave"),
    idiom("pronoun", "the enemy leader", "<his|his or her|that player's> leader"),
    idiom("points", "point of {pronoun}'s damage", "<|point of >damage on {pronoun}"),
    idiom("measure", "{pronoun}'s damage", "the <|amount of >damage on {pronoun}"),
    idiom(
        "group",
        "each hero in melee in {whose} unit",
        "the <first|front|foremost> hero in each column <of|in> {whose} unit",
    ),
    idiom("group", "each hero in melee", "the <first|front|foremost> hero in <each|every> column"),
    idiom(
        "group",
        "each {noun} in one {line}",
        "<each|every|all> {noun} in <one|a|a single|any|any one|any single> {line@line_or_wave}"
        "<| of your choice| in either unit| of either unit| in one unit| in any unit>",
    ),
    *(
        idiom(
            "group",
            f"each {side} {{noun}} in one {{line}}",
            f"<each|every|all> {{noun}} in <one|a|a single|any> {{line@line_or_wave}} <in|of> {unit} unit",
        )
        for side, unit in (("allied", "<your|this>"), ("enemy", "<the enemy|the opposing|your opponent's>"))
    ),
    idiom(
        "group",
        "each {noun} in one {line} of both units",
        "<each|every|all> {noun} in <one|a|a single|any single> {line@line_or_wave} <in|of> both units",
    ),
)

_SUBJECTS = (
    idiom("subject", "each {kinds} in {whose} unit", "{kinds} in {whose} unit", "{whose} 부대<의|에 있는> {kinds}들"),
    idiom("subject", "each {kinds} in your unit", "{kinds} in this unit"),
    idiom("subject", "each other {kinds} in your unit", "other {kinds} in <this|your> unit"),
    idiom(
        "subject",
        "each {kinds} in {whose} {row}",
        "{kinds} in {whose} {row}",
        "{whose} {row} {kinds}",
        "{whose} {row}<의|에 있는|> {kinds}들",
    ),
    idiom("subject", "each {noun} in the {row}", "{row} {noun}"),
    idiom("subject", "each {kinds} in the {row}", "{kinds} in <the|both> {row}"),
    idiom(
        "subject",
        "each {kinds} in this hero's {line}",
        "{kinds} in <this|this hero's> {line}",
        "같은 {line}<의|에 있는> {kinds}들",
    ),
    idiom("subject", "each {kinds} in melee", "{kinds} in melee"),
    idiom("subject", "each {kinds} behind this hero", "{kinds} behind " + ITSELF),
    idiom("subject", "each {kinds} in front of this hero", "{kinds} in front of " + ITSELF),
    idiom("subject", "each {state} {noun}", "{state} {noun}"),
    idiom("subject", "each {kinds} with {status@any_status}", "{kinds} with {status}"),
    idiom("subject", "each enemy {noun}", "<enemy|rival|opposing|your opponent's|the opponent's> {noun}"),
    idiom("subject", "each allied {noun}", "<allied|friendly> {noun}"),
    idiom("subject", "each other {noun}", "other {noun}"),
    idiom("subject", "each allied {noun}", "{noun} you control"),
    idiom("subject", "your leader", "leader"),
    idiom("subject", "each enemy", "enemies"),
    idiom("subject", "each ally", "allies"),
    idiom("watched_crowd", "a {noun}", "<|all |each >{noun}"),
    idiom("watched_crowd", "an allied {noun}", "<|all |each of >your {noun}"),
    idiom("watched_crowd", "a leader", "leaders", "리더"),
)


IDIOMS = (*_CARDS, *_SUBJECTS)
