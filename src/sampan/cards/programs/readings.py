"""Noticing that a stored pack's text is now read differently than when it was stored."""

from functools import cached_property
from itertools import zip_longest
from typing import Any

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.idioms import filled
from sampan.cards.language.instances import instantiate
from sampan.cards.language.references import Binder
from sampan.cards.language.tree import Tree
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.programs.binding import binding_of
from sampan.cards.programs.first_grammar.reader import FirstReader
from sampan.cards.programs.program import BadProgram, flattened, unflattened
from sampan.cards.programs.upgrades import current_version, upgraded

# For JSON: the language's version and a flat program, which is empty for no ability.
Reading = list[Any]


class Readings:
    """Of the cards of one compiled pool."""

    def __init__(self, pool: CardPool) -> None:
        self._pool = pool
        self._binding = binding_of(pool.spec.table)

    def now(self, card: CardDefinition, column: str) -> Reading:
        tree = card.programs[column]
        return [current_version(), flattened(self._binding.program(tree)) if tree else []]

    def at_first(self, card: CardDefinition, column: str) -> Reading:
        """How the first release read a text, for a pack stored with no readings. Today's reading, if it read none."""
        try:
            program = self._first.read(card, column)
        except BadProgram:
            return self.now(card, column)
        return [1, flattened(program) if program else []]

    def differs(self, card: CardDefinition, column: str, kept: Reading) -> bool:
        version, items = kept
        program = upgraded(unflattened(items), self._pool.spec.family, version) if items else None
        if program and not self._binding.knows(program):
            return True
        context = self._pool.spec.reading(card, column)[1]
        then, now = (
            tree and Binder(self._pool.language.printer, as_played=True).bound(tree, context)
            for tree in (program and self._binding.tree(program), card.programs[column])
        )
        return any(not self._is_same(*pair) for pair in zip_longest(_phrases(then), _phrases(now)))

    def _is_same(self, one: Tree | None, other: Tree | None) -> bool:
        """Of two phrases, apart from the phrases in them."""
        if one is None or other is None:
            return False
        if one.phrase is not other.phrase and one.part("tag") and other.part("tag"):
            # A "Beast" and a "Beast unit" differ only if some Beast is no unit.
            faces = self._pool.faces.values()
            nouns = [instantiate(each.with_part("tag", str(other.part("tag")))) for each in (one, other)]
            return all(nouns[0].admits(face) == nouns[1].admits(face) for face in faces)
        return _shape(one) == _shape(other)

    @cached_property
    def _first(self) -> FirstReader:
        return FirstReader(self._pool.spec, self._pool.cards.values())


def _phrases(tree: Tree | None) -> list[Tree]:
    ordered = filled(tree, {}) if tree else None
    return list(ordered.walk()) if isinstance(ordered, Tree) else []


def _shape(tree: Tree) -> list[object]:
    """Without cards' ids and tags' spellings, which the owner changes by editing other cards."""
    names = ("card", "special", "row_effect", "tag")
    return [tree.phrase, *(part for part in tree.parts if not isinstance(part[1], Tree) and part[0] not in names)]
