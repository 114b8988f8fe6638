"""What Gwent's text leaves unsaid, and every player understands."""

from collections.abc import Sequence
from typing import cast

from sampan.cards.language.antecedents import part_of
from sampan.cards.language.context import QUOTE_CONTEXT
from sampan.cards.language.mentions import kinds_of, sides_in
from sampan.cards.language.phrase_table import all_slots
from sampan.cards.language.tree import Tree, Value, is_filter, narrowed, noun_of, tree_of
from sampan.effects.abilities import Triggered
from sampan.effects.amounts import NumberOf
from sampan.effects.branches import Increased, OnlyIf
from sampan.effects.conditions import ThereIs, ThereIsAtMost, YouControl, YouControlNo
from sampan.effects.flow import And, ForEach, If, Sentences, Then
from sampan.effects.modifiers import BonusForEach
from sampan.effects.nouns import Other, OtherThan, Tagged
from sampan.effects.piles import IsInPile
from sampan.effects.pronouns import ByResult, It, Self, SpokenOf
from sampan.effects.selectors import Group
from sampan.effects.targets import Choose
from sampan.effects.zones import Send
from sampan.engine.phrase import ENEMY, Ability, Phrase
from sampan.games.gwent.language.refusals import refuse_if_idle, refuse_if_out_of_place, refuse_if_too_late
from sampan.games.gwent.language.whole_text import settled
from sampan.games.gwent.phrases.nouns import FaceDownToo, TaggedUnit, WithFeature
from sampan.games.gwent.phrases.passives import Ambush, Trap
from sampan.games.gwent.phrases.rows import ItsRow
from sampan.games.gwent.phrases.summoning import Fetch, Summon
from sampan.games.gwent.phrases.triggers import BeforeDeploy, OpponentPlays, Plays
from sampan.games.gwent.rules.cards import HAS_AMBUSH

_COUNTS = (BonusForEach, NumberOf, ForEach, Increased, ThereIs, ThereIsAtMost, YouControl, YouControlNo)
_SEQUENCES = (And, Then, Sentences)
_IT = tree_of(It, {})
_SELF = tree_of(Self, {})


def completed(tree: Tree, context: Sequence[str]) -> Tree:
    if not issubclass(tree.phrase, Ability):
        return _completed(tree)
    tree = _with_quotes(settled(tree, context), context)
    refuse_if_out_of_place(tree, context)
    refuse_if_too_late(tree)
    return _completed(tree)


def _with_quotes(tree: Tree, context: Sequence[str]) -> Tree:
    if tree.phrase.is_quote and not tree.phrase.hidden_slots:
        inside = [*QUOTE_CONTEXT, *(word for word in context if word == "modern")]
        return tree.with_part("text", _with_quotes(settled(part_of(tree, "text"), inside), context))
    return tree_of(
        tree.phrase,
        {slot: _with_quotes(part, context) if isinstance(part, Tree) else part for slot, part in tree.parts},
    )


def _completed(tree: Tree) -> Tree:
    tree = tree_of(
        tree.phrase, {slot: _completed(part) if isinstance(part, Tree) else part for slot, part in tree.parts}
    )
    refuse_if_idle(tree)
    return _with_the_unsaid(tree)


def _with_the_unsaid(tree: Tree) -> Tree:
    target, reaction = tree.part("target"), tree.part("reaction")
    if tree.phrase in _COUNTS:
        return _with_face_down(tree, "counted" if tree.part("counted") else "noun")
    if issubclass(tree.phrase, Send) and isinstance(target, Tree) and issubclass(target.phrase, Group):
        return tree.with_part("target", _with_face_down(target, "noun"))
    if tree.phrase is Ambush and isinstance(reaction, Tree) and reaction.phrase is Triggered:
        return tree.with_part("reaction", _before_a_special(reaction))
    if issubclass(tree.phrase, _SEQUENCES):
        return _after_fetching_itself(_choosing_to_return(tree))
    if _is(tree.part("rows"), ItsRow):
        return _with_others_than_it(tree)
    if tree.phrase is OnlyIf:
        return _asking_of_itself(tree)
    if _is(tree.part("trigger"), Plays) and isinstance(body := tree.part("body"), Tree):
        return tree.with_part("body", _summoning_itself(body))
    return tree


def _is(value: Value | None, phrase: type[Phrase]) -> bool:
    return isinstance(value, Tree) and issubclass(value.phrase, phrase)


def _with_others_than_it(tree: Tree) -> Tree:
    """The "other units on its row" leave out the card whose row that is, and not this one."""
    if isinstance(group := tree.part("group"), Tree):
        return tree.with_part("group", _with_others_than_it(group))
    noun = tree.part("noun")
    if not isinstance(noun, Tree) or (rest := _without_other(noun)) == noun:
        return tree
    return tree.with_part("noun", narrowed(rest, tree_of(OtherThan, {"noun": rest, "pronoun": _IT})) or rest)


def _without_other(noun: Tree) -> Tree:
    if not is_filter(noun):
        return noun
    return noun_of(noun) if noun.phrase is Other else noun.with_part("noun", _without_other(noun_of(noun)))


def _asking_of_itself(only_if: Tree) -> Tree:
    """In "resurrect this unit if it is in your graveyard", "it" is this unit."""
    effect, condition = only_if.part("effect"), only_if.part("condition")
    assert isinstance(effect, Tree) and isinstance(condition, Tree)
    if effect.part("pile_selector") == _SELF and condition.part("pronoun") == _IT:
        return only_if.with_part("condition", condition.with_part("pronoun", _SELF))
    return only_if


def _summoning_itself(body: Tree) -> Tree:
    """A card that was just played cannot be summoned, so after "if this card is in your deck", "it" is this one."""
    condition, clause = body.part("condition"), body.part("clause")
    if not isinstance(condition, Tree) or not isinstance(clause, Tree):
        return body
    waits_in_pile = body.phrase is If and condition.phrase is IsInPile and condition.part("pronoun") == _SELF
    if waits_in_pile and clause.phrase is Summon and clause.part("target") == _IT:
        return body.with_part("clause", clause.with_part("target", _SELF))
    return body


def _with_face_down(tree: Tree, slot: str) -> Tree:
    """Text that returns or counts its player's Traps means those that are still face down too."""
    noun = tree.part(slot)
    if (
        not isinstance(noun, Tree)
        or noun.phrase.category == "counted"
        or ENEMY in sides_in(tree)
        or not _names_traps(noun)
    ):
        return tree
    return tree.with_part(slot, narrowed(noun, tree_of(FaceDownToo, {"noun": noun})) or noun)


def _halves(steps: Tree) -> tuple[Tree, Tree]:
    first, rest = (cast(Tree, steps.part(slot.name)) for slot in all_slots(steps.phrase))
    return first, rest


def _of_halves(steps: Tree, first: Tree, rest: Tree) -> Tree:
    slots = (slot.name for slot in all_slots(steps.phrase))
    return tree_of(steps.phrase, dict(zip(slots, (first, rest), strict=True)))


def _choosing_to_return(steps: Tree) -> Tree:
    """To choose a Trap and then return it is to return a Trap."""
    choice, rest = _halves(steps)
    group, following = choice.part("target"), rest
    while issubclass(following.phrase, _SEQUENCES):
        following = _halves(following)[0]
    is_returned = issubclass(following.phrase, Send) and _is(following.part("target"), SpokenOf)
    if choice.phrase is Choose and is_returned and isinstance(group, Tree) and issubclass(group.phrase, Group):
        return _of_halves(steps, choice.with_part("target", _with_face_down(group, "noun")), rest)
    return steps


def _after_fetching_itself(steps: Tree) -> Tree:
    """In "summon this unit and boost it", nothing is boosted unless it was summoned (GW-16)."""
    fetch, rest = _halves(steps)
    target = fetch.part("target")
    fetched = target.part("pile_selector") if isinstance(target, Tree) else fetch.part("pile_selector")
    if not issubclass(fetch.phrase, Fetch) or _SELF not in (target, fetched):
        return steps
    return _of_halves(steps, fetch, _aimed_at(rest, tree_of(ByResult, {"result": fetch.phrase.result_name}))[0])


def _aimed_at(steps: Tree, cards: Tree) -> tuple[Tree, bool]:
    """With `cards` as the target of each opening effect on "it". Also gives whether every effect was one."""
    if not issubclass(steps.phrase, _SEQUENCES):
        return (steps.with_part("target", cards), True) if steps.part("target") == _IT else (steps, False)
    first, rest = _halves(steps)
    first, goes_on = _aimed_at(first, cards)
    if goes_on:
        rest, goes_on = _aimed_at(rest, cards)
    return _of_halves(steps, first, rest), goes_on


def _names_traps(noun: Tree) -> bool:
    if not is_filter(noun):
        return noun.phrase in (Tagged, TaggedUnit) and noun.part("tag") == "Trap"
    return (noun.phrase is WithFeature and noun.part("trait") == HAS_AMBUSH) or _names_traps(noun_of(noun))


def _before_a_special(reaction: Tree) -> Tree:
    """An Ambush that does something to a special card must spring before that is in the graveyard."""
    trigger, body = reaction.part("trigger"), reaction.part("body")
    assert isinstance(trigger, Tree) and isinstance(body, Tree)
    targets = (inner.part("target") for inner in body.walk() if "special" in inner.phrase.touches)
    touches_it = any(isinstance(target, Tree) and "it" in target.phrase.needs for target in targets)
    if trigger.phrase is OpponentPlays and kinds_of(trigger) == {"special"} and touches_it:
        return tree_of(Trap, {"trigger": tree_of(BeforeDeploy, dict(trigger.parts)), "body": body})
    return reaction
