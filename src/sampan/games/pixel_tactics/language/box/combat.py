"""Attacks, damage and healing."""

from collections.abc import Iterator

from sampan.cards.language.idioms import Idiom, idiom, printed_idiom
from sampan.games.pixel_tactics.language.box.words import ITSELF, OPPONENT

_FREE = "<|free |immediate |extra |additional >"
_ATTACKS = (
    idiom(
        "effect",
        "{target} makes an attack",
        "{target} <|immediately ><makes|performs> a " + _FREE + "attack<| as a free action| immediately>",
        "<|immediately ><make|perform> a " + _FREE + "attack with {target}",
        "have {target} <attack|make an attack>",
    ),
    idiom(
        "effect",
        "{target} makes a {attack_kind} attack",
        "{target} <|immediately ><makes|performs> a " + _FREE + "{attack_kind} attack<| as a free action| immediately>",
        "<|immediately ><make|perform> a " + _FREE + "{attack_kind} attack with {target}",
    ),
    idiom("effect", "self makes a {attack_kind} attack", "<make|perform> a " + _FREE + "{attack_kind} attack"),
    printed_idiom(
        "clause",
        "you may {target} makes an attack",
        "{target} <may|can> <|immediately ><make|perform> an " + _FREE + "attack<| as a free action>",
    ),
    printed_idiom(
        "clause",
        "you may {target} makes a {attack_kind} attack",
        "{target} <may|can> <|immediately ><make|perform> a " + _FREE + "{attack_kind} attack<| as a free action>",
    ),
    idiom(
        "reaction",
        "after this unit attacks, that attack also hits {target}",
        "<|this hero's |this leader's |its >attacks <|also >hit {target}",
        "이 <영웅|리더>의 공격은 {target}에게도 <맞는다|적중한다>",
    ),
    idiom(
        "reaction",
        "after this unit attacks, damage {target} by {amount}",
        "<|this hero's |this leader's |its >attacks also <do|deal> {amount} damage to {target}",
    ),
    *(
        idiom(
            "clause",
            f"{{pronoun}} makes a {kind}attack and {{pronoun}} makes a {kind}attack",
            f"{{pronoun}} <makes|performs> <two|2> {kind}attacks",
        )
        for kind in ("", "{attack_kind} ")
    ),
    *(
        idiom(
            "body",
            f"destroy each enemy hero that {past} this wave. "
            f"this wave, when an enemy hero {event}, destroy the attacker",
            f"<any|each|every> hero <who|that> attacks or <did attack|attacked|has attacked><| your unit|"
            f" you>{how} <during |>this wave is defeated",
        )
        for past, event, how in (
            ("has attacked", "attacks", ""),
            ("has made a melee attack", "makes a melee attack", " <in melee|with a melee attack>"),
        )
    ),
    idiom("trigger", "when {watched} makes a melee attack", "when {watched} attacks in melee"),
    idiom("trigger", "when {watched} is attacked with a melee attack", "when {watched} is attacked in melee"),
    idiom("trigger", "when {watched} is attacked with a ranged attack", "when {watched} is attacked at range"),
    idiom("trigger", "when {watched} makes a melee attack on {watched2}", "when {watched} attacks {watched2} in melee"),
    idiom(
        "trigger",
        "when {watched} makes a {attack_kind} attack on {watched2}",
        "when {watched} attacks {watched2} with a {attack_kind} attack",
    ),
    idiom("trigger", "when {watched} attacks {watched2}", "when {watched2} is attacked by {watched}"),
    idiom(
        "trigger",
        "when an enemy makes a {attack_kind} attack",
        f"when {OPPONENT} <makes|uses> a {{attack_kind}} attack",
    ),
    idiom("trigger", "when {watched} is attacked", "when {watched} becomes the target of an attack"),
    idiom("effect", "redirect that attack to {target}", "change <the|its> target to {target}"),
    idiom(
        "trigger",
        "when {watched2} takes damage from an attack by {watched}",
        "when {watched} <deals damage to|damages> {watched2} with an attack",
    ),
    idiom("trigger", "when {watched} attacks", "{watched}이/가 공격을 선언한다"),
    idiom("trigger", "when {watched} is attacked", "{watched}이/가 공격 <목표가|대상이> 된다"),
    idiom(
        "trigger",
        "when {watched2} takes damage from an attack by {watched}",
        "{watched}이/가 공격으로 {watched2}에게 피해를 <준다|입힌다>",
    ),
    idiom("effect", "{target} makes an attack", "{target}이/가 공격을 한 번 한다"),
    idiom("reaction", "{trigger}, self strikes back", "<counterattacks|strikes back> {trigger}"),
    idiom("trigger", "when this unit is attacked", "when attacked"),
    idiom("trigger", "when this unit is attacked with a melee attack", "when attacked in melee"),
    idiom(
        "rule_modifier",
        "you choose the targets of enemy {attack_kind} attacks",
        f"when {OPPONENT} <makes|uses> a {{attack_kind}} attack, you <choose|decide> "
        "<its target|the target|which legal target he attacks|which legal target they attack>",
    ),
)

# What may be said of "a hero who …", and what that does to it.
_FATES = (
    ("damage {} by {{amount}}", "<takes|suffers> {amount} damage"),
    ("damage {0} by {0}'s {{stat}}", "<takes|suffers> damage equal to <its|their|his><| own> {stat}"),
    ("destroy {}", "is <|immediately |instantly ><defeated|killed|destroyed>"),
    ("at the end of this wave, destroy {}", "is <defeated|killed> at the end of <the|this> wave"),
    ("move {} to its owner's hand", "<is returned|returns> to <its|his|their> owner's hand"),
    ("{} {{perk}} {{duration}}", "{perk} {duration}"),
)


def _relative_clauses() -> Iterator[Idiom]:
    # Beside the word "hero", a "unit" is all that a player has.
    targets = (
        ("this unit", ITSELF),
        ("an ally", "<this|your> unit"),
        ("your leader", "your leader"),
        ("this hero's {neighbour}", "<|this hero's |your >{neighbour}"),
    )
    for fate, words in _FATES:
        for watched, target in targets:
            who = "<a |any |><|enemy |opposing >hero <who|that> attacks " + target
            for kind, how in (("", ""), ("melee", " in melee"), ("{attack_kind}", " with a {attack_kind} attack")):
                trigger = f"makes a {kind} attack on {watched}" if kind else f"attacks {watched}"
                yield idiom("reaction", f"when a hero {trigger}, {fate.format('the attacker')}", f"{who}{how} {words}")
        for kind, how in (
            ("attacks an ally", ""),
            ("makes a melee attack on an ally", " <in melee|with a melee attack>"),
        ):
            yield idiom(
                "body",
                f"{{duration2}}, when a hero {kind}, {fate.format('the attacker')}",
                f"<a|any> hero <who|that> attacks <your unit|you>{how} {{duration2}} {words}",
            )
        yield idiom(
            "reaction",
            f"when this unit attacks a {{noun}}, {fate.format('the defender')}",
            f"<a |any |>{{noun}} <that this hero attacks|that this leader attacks|attacked by this hero> {words}",
        )
        yield idiom(
            "reaction",
            f"when a {{noun}} takes damage from an attack by this unit, {fate.format('the triggering card')}",
            f"<a |any |>{{noun}} <damaged|hit> by {ITSELF}'s attacks {words}",
        )
        yield idiom(
            "reaction",
            f"when {{watched}} deals damage to a {{noun}}, {fate.format('the victim')}",
            f"<a |any |>{{noun}} <damaged by|that takes damage from> {{watched@watched_crowd}} {words}",
        )


_DAMAGE = (
    idiom(
        "numeric",
        "damage {target} by {amount}",
        "apply {amount} damage to {target}",
        "this leader deals {amount} damage to {target}",
        "이 리더는 {target}에게 {amount}<만큼|> 피해를 준다",
        "<apply|do|inflict> damage <equal to {amount} to {target}|to {target} equal to {amount}>",
        "{target} <takes|suffers> damage equal to {amount}",
        "<deal|do|apply> {amount} damage each to {target}",
        "{target} each <take|suffer> {amount} damage",
    ),
    idiom(
        "clause",
        "damage {target} by {amount} and damage {target2} by {amount2}",
        "<deal|do|apply> {amount} damage to {target} and {amount2}<| damage> to {target2}",
    ),
    idiom(
        "effect",
        "deal {n} damage divided among {noun}",
        "<deal|do|apply> {n} damage <to|among> <|any number of >{noun}<. you may divide this damage| divided| split>"
        " <as|however> you <wish|choose|like>",
        "<do|apply> {n} damage <divided|split><| as you wish| as you choose> among {noun}",
    ),
    idiom(
        "effect",
        "heal {n} damage divided among {noun}",
        "heal <|up to >{n} damage <from|among> <|any number of >{noun}<. you may divide this| divided|"
        ". you may divide this healing| split>"
        " <as|however> you <wish|choose|like>",
    ),
    idiom(
        "numeric",
        "heal {target} by {amount}",
        "{target} <regains|recovers> {amount} life",
        "{target} <regains life|recovers life|heals damage> equal to {amount}",
        "heal up to {amount} damage on {target}",
        "{target}<의|에게서> 피해를 최대 {amount}<만큼|> <회복한다|제거한다>",
    ),
    idiom(
        "effect",
        "fully heal {target}",
        "heal {target} completely",
        "heal all damage on {target}",
        "{target} heals <fully|completely|all damage>",
    ),
    printed_idiom(
        "clause",
        "revive {target} and it survives with {n} life",
        "revive {target} with {n} life< left| remaining|>",
        "restore {target} to life with {n} life<| left| remaining>",
        "{target}을/를 생명력 {n}(으)로 되살린다",
    ),
    idiom("simple_measure", "that amount", "<the same|an equal> amount"),
    idiom(
        "effect",
        "destroy {target}",
        "{target} is <|immediately ><defeated|killed>",
        "<immediately|instantly> <defeat|kill> {target}",
        "turn {target} into a corpse",
    ),
    idiom(
        "effect",
        "revive {target}",
        "<restore|return> {target} to full life",
        "<revive|resurrect> {target} <with|at> full <life|health>",
        "bring {target} back to life",
        "revive {target} <as a hero |>with no damage",
        "{target}을/를 피해가 없는 영웅으로 되살린다",
    ),
    idiom(
        "reaction",
        "when {watched} deals damage to {watched2}, heal the damage dealer by that amount",
        "{watched@watched_crowd} <regains life|recovers life|heals damage|heals> equal to the damage <it|they> deal to "
        "{watched2@watched_crowd}",
    ),
    idiom(
        "reaction",
        "when {watched} deals damage, heal it by that amount",
        "{watched@watched_crowd} <regains life|recovers life|heals damage|heals> equal to the damage <it|they> deal",
    ),
    idiom(
        "reaction",
        "when {watched} takes damage, move damage up to that amount from the triggering card to self",
        "{watched@watched_crowd} <may|can> <apply|transfer|redirect|move|pass> <|any >damage"
        "< taken| it takes| they take|> to " + ITSELF + "<| freely| instead>",
        "you may <apply|transfer|redirect> damage <dealt to|taken by> {watched@watched_crowd} to "
        + ITSELF
        + "<| instead>",
        "{watched}이/가 받은 피해를 이 <영웅|리더>에게 옮길 수 있다",
    ),
    idiom(
        "effect",
        "move up to {n} damage in all from each {noun} to {target2}",
        "<move|transfer> up to {n} damage from {noun} <to|onto> {target2}",
    ),
    printed_idiom(
        "effect",
        "move all damage from a hero to a hero",
        "<move|transfer> all damage from <one|a> hero <to|onto> another",
        "영웅 하나의 피해를 모두 또 다른 영웅에게 옮긴다",
    ),
    idiom(
        "effect",
        "move up to {n} damage from a {noun} to a {noun}",
        "<move|transfer> up to {n} damage from <one|a> {noun} <to|onto> another",
    ),
)


IDIOMS = (*_ATTACKS, *_relative_clauses(), *_DAMAGE)
