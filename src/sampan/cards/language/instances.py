"""From a tree to the phrase objects that run it."""

from typing import Any

from sampan.cards.language.phrase_table import all_slots
from sampan.cards.language.tree import Tree
from sampan.engine.phrase import Ability, Effect, Phrase


def instantiate(tree: Tree) -> Any:
    return _instance(tree, [])


def _instance(tree: Tree, earlier: list[Effect[Any]]) -> Phrase:
    """`earlier` has the effects of the same ability that end before this phrase, and gets those within it."""
    phrase = tree.phrase()
    phrase.tree = tree
    for slot in all_slots(tree.phrase):
        value = tree.part(slot.name)
        # Each part of an ability runs in a frame of its own.
        part = _instance(value, [] if isinstance(phrase, Ability) else earlier) if isinstance(value, Tree) else value
        setattr(phrase, slot.name, part)
        if isinstance(part, Phrase):
            phrase.parts.append(part)
    phrase.prepare()
    phrase.link(earlier)
    if isinstance(phrase, Effect):
        earlier.append(phrase)
    return phrase
