"""Readings that play the same, and so do not make a text ambiguous."""

from sampan.cards.language.antecedents import SELF
from sampan.cards.language.tree import Tree, narrowed, noun_of, tree_of
from sampan.effects.nouns import Adjacent, Allied, NextTo
from sampan.effects.selectors import Each, Neighbours, NeighboursOf, Yours
from sampan.engine.phrase import Phrase

_AS_FILTER: dict[type[Phrase], type[Phrase]] = {Yours: Allied, Neighbours: Adjacent, NeighboursOf: NextTo}


def distinct(trees: list[Tree]) -> list[Tree]:
    """One of each set of readings that differ only in how they say "all"."""
    if len(trees) < 2:
        return trees
    plain = [_with_each(tree).flat() for tree in trees]
    return [tree for at, tree in enumerate(trees) if plain[at] not in plain[:at]]


def _with_each(tree: Tree) -> Tree:
    """A tree with "each allied …" for "your …", and "each adjacent …" for the other ways to say that."""
    tree = tree_of(
        tree.phrase, {slot: _with_each(part) if isinstance(part, Tree) else part for slot, part in tree.parts}
    )
    if tree.phrase is NextTo and tree.part("pronoun") == SELF:
        return narrowed(noun_of(tree), tree_of(Adjacent, {"noun": noun_of(tree)})) or tree
    if tree.phrase in _AS_FILTER:
        is_of_self = tree.part("pronoun") == SELF
        parts = {"noun": noun_of(tree)} if is_of_self else dict(tree.parts)
        word = tree_of(Adjacent if is_of_self else _AS_FILTER[tree.phrase], parts)
        return tree_of(Each, {"noun": narrowed(noun_of(tree), word) or noun_of(tree)})
    return tree
