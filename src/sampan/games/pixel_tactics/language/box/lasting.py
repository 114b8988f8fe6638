"""Lasting abilities: their short forms, their conditions, and what they give."""

from collections.abc import Iterator

from sampan.cards.language.idioms import Idiom, idiom, printed_idiom
from sampan.games.pixel_tactics.language.box.words import ITSELF

# Conditions that may follow "when", since none of them is an event.
_STANDING = (
    ("you are the first player", "you are <the |>first player"),
    ("you are the second player", "you are <the |>second player"),
    ("self is a hero or leader in melee", ITSELF + " is in melee"),
)
# What may follow a bonus whose subject and verb are left out.
_BONUS_TAILS = (
    ("{signed} {trait} for each {counted}", "{signed} {trait} <for each|for every|per> {counted}"),
    ("{signed} attack against {watched}", "{signed} <attack|strength|attack strength> against {watched@watched_crowd}"),
    (
        "{signed} attack when making {attack_kind} attacks",
        "{signed} <attack|strength|attack strength> <when making|on|with|for> {attack_kind} attacks",
    ),
    (
        "{signed} {trait} for each point of {pronoun}'s damage",
        "{signed} {trait} <for each|per> <|point of >damage on {pronoun}",
    ),
    (
        "{signed} {trait} for each point of its damage",
        "{signed} {trait} <for each|per> <|point of >damage <it has|it has taken|taken>",
    ),
    (
        "{signed} attack against {watched}",
        "{signed} <attack|strength|attack strength> <when attacking|versus|vs|vs.> {watched@watched_crowd}",
    ),
    ("{signed} attack when making melee attacks", "{signed} <attack|strength|attack strength> when attacking in melee"),
    ("{signed} {trait} and {status}", "{signed} {trait} and {status}"),
    ("{signed} {trait} and {signed2} {trait2}", "{signed} {trait}< and|> {signed2} {trait2}"),
)


def _lasting() -> Iterator[Idiom]:
    yield idiom("passive", "{target} {perk}", "{target@subject} {perk}", "{target@subject}은/는 {perk}")
    yield idiom(
        "effect",
        "{target} {perk} {duration}",
        "{target@subject} {perk} {duration}",
        "{duration}, {target@subject} {perk}",
        "{duration} {target@subject}은/는 {perk}",
    )
    yield idiom(
        "clause",
        "{target} {perk} {duration} and it {perk2} {duration}",
        "{target@subject} {perk} and {perk2} {duration}",
    )
    yield idiom(
        "passive",
        "while {test}, {target} {perk}",
        "<while|as long as|if> {test}, {target@subject} {perk}",
        "{target@subject} {perk} <while|as long as|if> {test}",
    )
    yield idiom(
        "passive", "while {test}, self {perk}", "{perk} <while|as long as|if> {test}", "<while|if> {test}, {perk}"
    )
    yield idiom(
        "passive",
        "while {test}, self has {signed} {trait}",
        "{signed} {trait} <while|as long as|if> {test}",
        "<while|if> {test}, {signed} {trait}",
    )
    yield idiom("passive", "while {test}, self has {status@held_status}", "{status} <while|as long as|if> {test}")
    for means, words in _STANDING:
        yield idiom(
            "passive",
            f"while {means}, {{target}} {{perk}}",
            f"when {words}, {{target@subject}} {{perk}}",
            f"{{target@subject}} {{perk}} when {words}",
        )
    for means, words in (("{positive}", "<while|if> {positive}"), *((means, "when " + en) for means, en in _STANDING)):
        yield idiom(
            "text",
            f"while {means}, {{target}} {{perk}}. while it is not true that {means}, {{target}} {{perk2}}",
            f"{words}, {{target@subject}} {{perk}}. otherwise, <they|it> {{perk2}}",
        )
    for means, words in _BONUS_TAILS:
        yield idiom("ability", "self has " + means, words)
    for more in ("", ". {text}"):
        yield idiom(
            "text", "{target} {perk}. {target} {perk2}" + more, "{target@subject} {perk} <and|but> {perk2}" + more
        )
        yield idiom("text", "self {perk}. self {perk2}" + more, "{perk} <and|but> {perk2}" + more)
    yield idiom(
        "text",
        "self has {signed} {trait} for each {counted}. self has {signed2} {trait2} for each {counted}",
        "<|this hero has |this leader has >{signed} {trait} and {signed2} {trait2} for each {counted}",
    )
    yield idiom("text", "{target} {perk}. {target2} {perk2}", "{target@subject} {perk} and {target2@subject} {perk2}")
    for means, event in (
        ("against {watched}", "attacks {watched}"),
        ("when making {attack_kind} attacks", "makes a {attack_kind} attack"),
    ):
        yield idiom(
            "passive",
            "self has {signed} attack " + means,
            f"when {ITSELF} {event}, it <has|gets> {{signed}} <attack|strength|attack strength> <for|during> "
            f"<that|the|this> attack",
            f"when {ITSELF} {event}, it has {{signed}} <attack|strength|attack strength>",
        )
    yield idiom("effect", "it has no abilities {duration}", "<cancel|ignore|negate> its abilities {duration}")
    yield idiom(
        "effect",
        "{target} has no abilities {duration}",
        "<cancel|ignore|negate> <the|all> abilities of {target} {duration}",
    )
    yield idiom(
        "effect",
        "each enemy hero has no abilities {duration}",
        "<cancel|ignore|negate> all <enemy|opposing> hero abilities {duration}",
    )
    yield idiom(
        "effect",
        "each hero cannot fall this wave",
        "no heroes <are defeated|fall|die> <|at the end of |during >this wave",
    )
    yield idiom(
        "effect",
        "{target} takes no damage {duration}",
        "<prevent|ignore> all damage <that would be dealt|done|applied> to {target} {duration}",
    )
    yield idiom("text", "{status}. {text}", "{status}, {text}")
    yield idiom(
        "text",
        "your corpses can attack. your corpses {perk}",
        "<your corpses|corpses in your unit|corpses in this unit> <can|may> attack and {perk}",
    )


_CONDITIONS = (
    idiom("condition", "{tested} is damaged", "{tested} has <any |>damage on <it|him>"),
    idiom(
        "condition",
        "{tested} is a card with {n} or more damage",
        "{tested} has <{n} or more|at least {n}> damage on <it|him>",
    ),
    printed_idiom(
        "condition",
        "{tested} is not a card directly behind a hero",
        "{tested:named} has/have no forerunner",
        "{tested:named}에게 선 영웅이 없다면",
    ),
    printed_idiom(
        "condition",
        "{tested} is not a card directly in front of a hero",
        "{tested:named} has/have no supporter",
        "{tested:named}에게 후 영웅이 없다면",
    ),
    printed_idiom(
        "test", "it is not true that you are the first player", "you are not going first", "내가 선공이 아니라면"
    ),
    # With no subject, these ask about whoever has the ability's effect.
    idiom("condition", "it is {state}", "{state}"),
    idiom("condition", "it is a hero or leader in melee", "in melee"),
    idiom("condition", "{tested} is not a hero or leader in melee", "{tested} is not in melee"),
    idiom("condition", "it is not a hero or leader in melee", "not in melee"),
    printed_idiom(
        "condition",
        "{tested} is a card directly {direction} a {kind}",
        "{tested:named} is/are <directly |standing |>{direction} a {kind:singular}",
        "{tested:named}이/가 {kind} 바로 {direction}에 있다면",
    ),
    idiom("condition", "it is a card directly {direction} a {kind}", "<directly |standing |>{direction} a {kind}"),
    idiom("condition", "self is a card directly behind a hero", ITSELF + " has a forerunner"),
    idiom("condition", "self is a card directly in front of a hero", ITSELF + " has a supporter"),
    idiom("condition", "there is an adjacent {noun}", ITSELF + " is <adjacent|next> to a {noun}"),
    printed_idiom(
        "condition",
        "{tested} is a non-hero hero or leader",
        "{tested:named} is a leader",
        "{tested:named}이/가 리더라면",
    ),
    idiom("condition", "there are {n} or more cards in your hand", "you have {n} or more cards in hand"),
    idiom("condition", "there are {n} or fewer cards in your hand", "you have {n} or <fewer|less> cards in hand"),
    idiom("condition", "there are no cards in your hand", "you have no cards in hand"),
)

_STRENGTH = "<has|gets|gains> {signed} <attack|strength|attack strength>"
_PERKS = (
    idiom(
        "perk",
        "has {signed} attack when making {attack_kind} attacks",
        _STRENGTH + " <when making|when making a|when performing|on|with|for|in> {attack_kind} attacks",
    ),
    idiom("perk", "has {signed} attack when making melee attacks", _STRENGTH + " when attacking in melee"),
    idiom(
        "perk",
        "has {signed} attack against {watched}",
        _STRENGTH + " <against|when attacking|versus|vs|vs.> {watched@watched_crowd}",
    ),
    idiom("perk", "has {signed} {trait} for each {counted}", "<has|gets|gains> {signed} {trait} per {counted}"),
    idiom(
        "perk",
        "deals {n} more damage to {watched}",
        "<deals|does> <{n} more|{n} extra|{n} additional|+{n}|an extra {n}|an additional {n}> damage "
        "<to|against> {watched@watched_crowd}",
        "{watched@watched_crowd}에게 피해를 {n}<|만큼> 더 준다",
    ),
    idiom(
        "perk",
        "has {signed} {trait} for each point of {pronoun}'s damage",
        "<has|gets|gains> {signed} {trait} <for each|per> <|point of >damage on {pronoun}",
    ),
    idiom(
        "perk",
        "has {signed} {trait} for each point of its damage",
        "<has|gets|gains> {signed} {trait} <for each|per> <|point of >damage <it has|they have><| taken>",
    ),
    idiom("ability", "self deals double damage to {watched}", "double damage <to|against> {watched@watched_crowd}"),
    idiom("ability", "self is not affected by orders", "<immune to|unaffected by|not affected by> orders"),
    idiom("ability", "self takes no damage from {harm}", "<immune to|no> damage from {harm}"),
    *(
        idiom("ability", f"self takes no damage from {kind} attacks", f"immune to {kind} attacks")
        for kind in ("melee", "ranged")
    ),
    idiom("passive", "{target} has ranged attack", "{target@pronoun}'s attacks are ranged<| attacks>"),
    idiom(
        "passive",
        "{target} can attack as a free action",
        "attacking with {target@subject} is a free action",
        "{target@pronoun}'s attacks are free<| actions>",
    ),
    idiom(
        "passive",
        "{target} takes {n} less damage",
        "<|all >damage <dealt |done |applied |>to {target@subject} is reduced by {n}",
    ),
    idiom(
        "passive",
        "{target} takes {n} less damage from attacks",
        "<attack damage|damage from attacks> <dealt |done |>to {target@subject} is reduced by {n}",
        "attacks <against|on> {target@subject} <deal|do> {n} less damage",
    ),
    idiom(
        "passive",
        "{target} takes {n} more damage",
        "<|all >damage <dealt |done |applied |>to {target@subject} is increased by {n}",
    ),
    idiom(
        "passive",
        "{target} is guarded by this unit",
        "<when|if> {target@pronoun} <takes|would take> damage, "
        + ITSELF
        + " takes <it|that damage|the damage> instead",
    ),
    idiom("perk", "deals {n} more damage", "<deals|does> <+{n}|an extra {n}|an additional {n}> damage"),
    idiom(
        "perk",
        "deals double damage to {watched}",
        "<deals|does> double damage <to|against> {watched@watched_crowd}",
        "{watched@watched_crowd}에게 <두|2> 배의 피해를 준다",
    ),
    idiom("perk", "has {trait} equal to {n}", "has <only {n} {trait}|a {trait} of {n}|a base {trait} of {n}>"),
    idiom("perk", "has {trait} equal to {amount}", "has a {trait} equal to {amount}"),
    idiom(
        "perk",
        "takes no damage from {harm}",
        "<cannot|can't> be <damaged|hurt|harmed> by {harm}",
        "<does not|doesn't> take damage from {harm}",
        "ignores <|all >damage from {harm}",
    ),
    *(
        idiom("perk", f"takes no damage from {kind} attacks", f"is immune to {kind} attacks")
        for kind in ("melee", "ranged")
    ),
    idiom("perk", "takes {n} less damage", "takes {n} less damage from <all sources|any source|each source>"),
    idiom(
        "perk",
        "takes at most {n} damage at a time",
        "<cannot take|can't take|never takes> more than {n} damage from <a single|any one|any single> source",
    ),
    idiom("perk", "takes half damage", "takes <|only >half damage <(rounded down)|rounded down>"),
    idiom(
        "perk", "takes half damage from {harm}", "takes <|only >half damage from {harm} <(rounded down)|rounded down>"
    ),
    printed_idiom(
        "perk",
        "can attack {n} times each turn",
        "<can|may> attack <|up to >{n} time/times <each|a|per|in each|in a> wave",
        "<웨이브마다|한 웨이브에|매 웨이브> {n}번<|까지> 공격할 수 있다",
    ),
    idiom(
        "perk",
        "can attack 2 times each turn",
        "<can|may> attack twice<| each wave| per wave| in a wave| in each wave| a wave>",
        "두 번 공격할 수 있다",
    ),
    idiom(
        "passive",
        "self must be attacked first",
        "<enemies|enemy heroes|opposing heroes> must attack " + ITSELF + "< if able| if possible| first>",
        "<적|적 영웅>은 <가능하다면|가능하면|먼저> 이 영웅을 공격해야 한다",
    ),
    idiom(
        "perk", "cannot move", "<cannot|can't> be <moved or switched|switched or moved>", "이동하거나 교체될 수 없다"
    ),
    idiom(
        "perk",
        "deals {n} more damage when attacking {watched}",
        "deals {n} <more|extra|additional> damage when <it attacks|attacking> {watched@watched_crowd}",
        "{watched@watched_crowd}을/를 공격할 때 추가 피해를 {n}<|만큼> 준다",
    ),
    idiom(
        "passive",
        "{target} takes no damage from {harm}",
        "prevent all damage <that would be dealt|dealt> to {target@subject} by {harm}",
    ),
    idiom(
        "passive",
        "your heroes can act as soon as they are recruited",
        "heroes you recruit <can|may> <act|attack> <immediately|in the wave in which they are recruited|"
        "in the wave in which they were recruited>",
    ),
    idiom("perk", "cannot be the target of melee attacks", "<cannot|can't> be attacked in melee"),
    idiom("perk", "loses ranged attack", "<cannot|can't|may not> <make|use|perform> ranged attacks"),
    idiom("perk", "loses intercept", "<cannot|can't|may not> intercept<| attacks| ranged attacks>"),
    idiom("perk", "has ranged attack", "<can|may> <make|use|perform> ranged attacks"),
    idiom("perk", "has intercept", "can intercept ranged attacks"),
    idiom(
        "perk",
        "falls at once from lethal damage",
        "is defeated <as soon as|immediately when|when> <it takes|they take> lethal damage",
    ),
    idiom("perk", "ignores intercept", "<cannot|can't> be intercepted"),
    idiom("perk", "has no abilities", "<loses|has no> <|all |all its |all their ><powers|special powers>"),
    idiom("perk", "cannot cast spells", "<cannot|can't> use <|its |their >attack <powers|abilities>"),
    idiom(
        "perk",
        "can act as soon as it is recruited",
        "<can|may> <act|attack> <on|in|during> the <|same ><wave|turn> <|that ><it is|they are> recruited",
    ),
    idiom(
        "perk",
        'has "when this unit falls, clear self"',
        "is <discarded|cleared> <as soon as|when> <it is|they are> <killed|defeated>",
        "<does not|doesn't> leave <a corpse|corpses>",
        "leaves no corpse",
    ),
    idiom("ability", "ranged attack", "attacks are ranged"),
    idiom("passive", "{target} has ranged attack", "<|all >attacks <by|from|made by> {target@subject} are ranged"),
    idiom(
        "passive",
        "self ignores intercept",
        "<|this hero's |this leader's ><|ranged >attacks <ignore intercept|cannot be intercepted|can't be intercepted>",
    ),
    *(
        idiom(
            "passive",
            f"{means} passes lethal damage on to this hero",
            f"when <applying|dealing> damage to {words}, <apply|deal> any damage that would be lethal"
            f" to {ITSELF} instead",
            f"<|any >lethal damage <dealt |>to {words} is <dealt|applied> to {ITSELF} instead",
        )
        # A player applies the damage to their own heroes.
        for means, words in (("your heroes", "heroes"), ("{target}", "{target@subject}"))
    ),
    idiom(
        "passive",
        "{target} passes {n} damage of each hit on to this hero",
        ITSELF + " takes <the first |up to |>{n} <|of the >damage <dealt to|for> {target@subject}<| instead>",
    ),
    idiom(
        "passive",
        "{target} is guarded by this unit",
        "<|all |any >damage <dealt|applied|done> to {target@subject} is <dealt|applied|done> to " + ITSELF + " instead",
        ITSELF + " takes <|all >damage <dealt to|that would be dealt to> {target@subject}<| instead>",
    ),
)


IDIOMS = (*_lasting(), *_CONDITIONS, *_PERKS)
