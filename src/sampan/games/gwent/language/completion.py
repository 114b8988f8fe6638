"""What Gwent's text leaves unsaid, and every player understands."""

from sampan.cards.language.mentions import kinds_of, sides_in
from sampan.cards.language.tree import Tree, is_filter, narrowed, noun_of, tree_of
from sampan.effects.abilities import Triggered
from sampan.effects.amounts import NumberOf
from sampan.effects.branches import Increased
from sampan.effects.conditions import ThereIs, ThereIsAtMost, YouControl, YouControlNo
from sampan.effects.flow import ForEach
from sampan.effects.nouns import Tagged
from sampan.effects.selectors import Group
from sampan.effects.zones import Send
from sampan.engine.phrase import ENEMY
from sampan.games.gwent.phrases.nouns import FaceDownToo, TaggedUnit, WithFeature
from sampan.games.gwent.phrases.passives import Ambush, Trap
from sampan.games.gwent.phrases.triggers import BeforeDeploy, OpponentPlays
from sampan.games.gwent.rules.cards import HAS_AMBUSH

_COUNTS = (NumberOf, ForEach, Increased, ThereIs, ThereIsAtMost, YouControl, YouControlNo)


def completed(tree: Tree) -> Tree:
    tree = tree_of(
        tree.phrase, {slot: completed(part) if isinstance(part, Tree) else part for slot, part in tree.parts}
    )
    target, reaction = tree.part("target"), tree.part("reaction")
    if tree.phrase in _COUNTS:
        return _with_face_down(tree, "counted" if tree.part("counted") else "noun")
    if issubclass(tree.phrase, Send) and isinstance(target, Tree) and issubclass(target.phrase, Group):
        return tree.with_part("target", _with_face_down(target, "noun"))
    if tree.phrase is Ambush and isinstance(reaction, Tree) and reaction.phrase is Triggered:
        return tree.with_part("reaction", _before_a_special(reaction))
    return tree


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
