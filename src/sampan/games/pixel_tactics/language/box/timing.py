"""When an effect happens, how effects join, and reminders in brackets."""

from collections.abc import Iterator

from sampan.cards.language.idioms import Idiom, idiom, printed_idiom
from sampan.games.pixel_tactics.language.box.words import OPPONENT

# Events for "the first time that …", each as a trigger and in its own words.
_FIRST_TIMES = (
    ("when you use an order", "you <play|use> an order"),
    ("when your opponent uses an order", OPPONENT + " <plays|uses> an order"),
    ("when an allied hero is recruited", "you recruit a hero"),
    ("when {watched} attacks", "{watched} attacks"),
    ("when {watched} is attacked", "{watched} is attacked"),
    ("when {watched} takes damage", "{watched} <takes damage|is damaged>"),
)


def _timing() -> Iterator[Idiom]:
    yield Idiom("hand", "order: {body}", en=("{body}",), ko=("{body}",))
    yield idiom("reaction", "{trigger}, {clause}", "{clause} {trigger}")
    yield idiom("sentence", "{moment}, {effect}", "{effect} {moment}")
    # On a hero, a sentence that begins "at the end of the wave" is an ability of its own.
    for period in ("wave", "round"):
        this, the = f"at the end of this {period}", f"at the end of the {period}"
        yield idiom("sentence", this + ", {effect}", "{effect} " + the)
        for before in ("", "{sentence}. "):
            yield idiom("hand", f"order: {before}{this}, {{clause}}", f"<|order: >{before}{the}, {{clause}}")
    yield idiom(
        "body",
        "choose {target}. at the start of the next wave, it {perk} this wave",
        "{target} {perk} <|during the |in the >next wave",
        "{target}은/는 다음 웨이브<에| 동안> {perk}",
    )
    yield idiom(
        "reaction",
        "at the end of each wave, {body}",
        "at the end of <each|every> wave, {body}<.|> (before casualties are checked<.|>)",
    )
    yield idiom(
        "reaction",
        "when {watched} falls, move it to {spot}",
        "when {watched} <falls|is defeated|dies>, <return it|it returns> to {spot} instead<| of leaving a corpse>",
    )
    yield idiom("trigger", "when an enemy hero moves", f"when {OPPONENT} moves a hero")
    yield idiom(
        "trigger",
        "when an allied {noun} is recruited",
        "when a {noun} is recruited <to|into> your unit",
        "{noun}이/가 내 부대에 배치된다",
    )
    yield idiom(
        "trigger", "when a {noun} in the {row} is recruited", "when a {noun} is recruited <to|into> <the|a> {row}"
    )
    yield idiom("trigger", "when an allied hero moves", "when you move a hero")
    yield printed_idiom("condition", "the round number is at least 2", "the ceasefire is over", "휴전이 끝났다면")
    yield idiom("clause", "you may {effect}", "you can {effect}")
    yield idiom(
        "clause", "{effect}, then {effect2}, then {sentence}", "{effect}, {effect2}, <then|and then> {sentence}"
    )
    for more in ("", ". {body}"):
        yield idiom(
            "body", "you may {effect}. if you do, {clause}" + more, "you <may|can> {effect} and {clause}" + more
        )
    for trigger, event in _FIRST_TIMES:
        yield idiom(
            "reaction",
            f"once per wave, {trigger}, if it is the {{row}} wave, {{clause}}",
            f"the first time <|that >{event} <each|in each|during each> {{row}} wave, {{clause}}",
        )
    yield idiom(
        "reaction",
        "{trigger}, if the round number is at least 2, {clause}",
        "after the <first round|first round of play|ceasefire>, {trigger}, {clause}",
    )
    yield idiom(
        "reaction",
        "{trigger}, if it is the {row} wave, {clause}",
        "{trigger} <during|in> <the|a> {row} wave, {clause}",
        "during the {row} wave, {trigger}, {clause}",
    )
    yield idiom("trigger", "when {watched} falls", "when {watched} is <killed|destroyed|slain>")
    yield idiom("trigger", "when an enemy hero falls", f"when {OPPONENT} <suffers a casualty|loses a hero>")
    yield idiom("trigger", "when an allied hero falls", "when you <suffer a casualty|lose a hero>")
    yield idiom("trigger", "when your opponent uses an order", "when <an |>opponent <uses|plays> an order")
    yield idiom("trigger", "when an enemy {noun} is recruited", "when <an |>opponent recruits a {noun}")
    yield idiom("trigger", "when an enemy attacks", "when <an |>opponent attacks")
    yield idiom(
        "trigger",
        "at the end of each wave",
        "at the end of <each|every|the> wave (before casualties are checked<.|>)",
        "at the end of <each|every|the> wave, before casualties are checked",
    )


# A reminder in brackets says nothing new, so it is read only if it is made of these rules.
_RULES = (
    "corpses are not heroes",
    "<|corpses |they >do not block <|melee >attacks",
    "<|corpses |they >do not <receive|get> forerunner or supporter <benefits|bonuses>",
    "<leaders are not heroes|your leader is not a hero>",
    "<|only >use its printed stats if <you|it> <can't|cannot> copy",
)
_REMINDERS = (
    idiom("reminded", "{text@reminded}", *(f"{{text}}<.|> ({rule}" for rule in _RULES)),
    idiom("reminded", "{text@reminded}", *(f"{{text@reminded}}<| and|.> {rule}" for rule in _RULES)),
    idiom("text", "{text}", "{text@reminded}<.|>)"),
    idiom(
        "reaction",
        "when {watched} falls, {body}",
        "when {watched} <falls|is defeated|dies>, {body}. (<the damage from this attack|this> <occurs|happens> after "
        "<checking all casualties|casualties are checked><| if it happens during the end of a wave>.)",
    ),
)


IDIOMS = (*_timing(), *_REMINDERS)
