"""What One-Punch's rules add to a text: when an ability must come first, and which card has a modifier."""

from collections.abc import Callable, Sequence
from functools import partial

from sampan.cards.language.antecedents import IT, SELF
from sampan.cards.language.tree import Tree, Value, tree_of
from sampan.effects.amounts import OwnStat
from sampan.effects.combat.interrupts import CancelAttack
from sampan.effects.combat.phrases import Attacks, IsAttacked
from sampan.effects.combat.triggers import AttacksCard
from sampan.effects.lasting import While
from sampan.effects.pronouns import It, Self, SpokenOf
from sampan.engine.phrase import Noun, Phrase, Selector
from sampan.games.one_punch.language.refusals import INTERRUPTS, check, holds
from sampan.games.one_punch.phrases import triggers
from sampan.games.one_punch.phrases.interrupts import NegateUse
from sampan.games.one_punch.phrases.places import ByAnother
from sampan.games.one_punch.phrases.tallies import OnCard

_BEFORE: dict[type[Phrase], type[Phrase]] = {
    Attacks: triggers.BeforeAttacking,
    IsAttacked: triggers.BeforeBeingAttacked,
    AttacksCard: triggers.BeforeAttackingCard,
    triggers.Uses: triggers.BeforeUsing,
}


def completed(text: Tree, context: Sequence[str]) -> Tree:
    check(text, context)
    if any(tree.part("modifier") and holds(tree, (SpokenOf,)) for tree in text.walk()):
        text = _with_holders(text)
    return _with_timing(text) if any(issubclass(tree.phrase, INTERRUPTS) for tree in text.walk()) else text


def _with_holders(tree: Tree) -> Tree:
    """Name the card that has a modifier, where the text says "it"."""
    target, modifier, condition = tree.part("target"), tree.part("modifier"), tree.part("condition")
    if tree.phrase is While and target == IT and isinstance(condition, Tree) and _is_about_own_stats(condition):
        tree, target = tree.with_part("target", SELF), SELF
    if target == SELF and isinstance(modifier, Tree) and holds(modifier, (OnCard, ByAnother)):
        tree = tree.with_part("modifier", _replaced(modifier, {It: Self}))
    return _with_parts(tree, tree.phrase, _with_holders)


def _is_about_own_stats(condition: Tree) -> bool:
    return holds(condition, (OwnStat,)) and not holds(condition, (Noun, Selector))


def _with_parts(tree: Tree, phrase: type[Phrase], change: Callable[[Tree], Tree]) -> Tree:
    parts: dict[str, Value] = {}
    for slot, part in tree.parts:
        parts[slot] = change(part) if isinstance(part, Tree) else part
    return tree_of(phrase, parts)


def _with_timing(tree: Tree) -> Tree:
    """ "When" comes after the event (OP-14), so an ability that changes the event must say "before"."""
    trigger, body = tree.part("trigger"), tree.part("body")
    if isinstance(trigger, Tree) and isinstance(body, Tree) and holds(body, INTERRUPTS):
        tree = tree.with_part("trigger", _replaced(trigger, _BEFORE))
        if any("attack" in inner.phrase.gives for inner in trigger.walk()):
            # "Negate it" is about whatever the trigger waits for.
            tree = tree.with_part("body", _replaced(body, {NegateUse: CancelAttack}))
    return _with_parts(tree, tree.phrase, _with_timing)


def _replaced(tree: Tree, phrases: dict[type[Phrase], type[Phrase]]) -> Tree:
    if tree.phrase.is_quote:
        return tree
    return _with_parts(tree, phrases.get(tree.phrase, tree.phrase), partial(_replaced, phrases=phrases))
