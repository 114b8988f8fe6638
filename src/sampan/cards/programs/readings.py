"""Noticing that a stored pack's text is now read differently than when it was stored."""

from functools import cached_property
from typing import Any

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.tree import Tree
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.programs.binding import binding_of, comparable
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
        """As the first release read it, which stored no readings. If it could not, as it is read now."""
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
        return _shape(program and self._binding.tree(program)) != _shape(card.programs[column])

    @cached_property
    def _first(self) -> FirstReader:
        return FirstReader(self._pool.spec, self._pool.cards.values())


def _shape(tree: Tree | None) -> list[object]:
    """Without cards' ids and tags' spellings, which the owner changes by editing other cards."""
    return [(phrase, [part for part in parts if not isinstance(part[1], str)]) for phrase, parts in comparable(tree)]
