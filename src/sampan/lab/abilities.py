"""A card's abilities, and telling from a running program which of them it belongs to."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.tree import Tree
from sampan.effects.abilities import Abilities
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.games.loaded_game import LoadedGame


class Ability(NamedTuple):
    card: str
    column: str
    number: int


def abilities_of(card: CardDefinition) -> Iterator[tuple[Ability, Tree]]:
    """A card's abilities that have effects to run. A keyword or a lasting ability has none, and never fires."""
    for column, text in card.programs.items():
        for number, tree in enumerate(_split_abilities(text)):
            if any(issubclass(part.phrase, Effect) for part in tree.walk()):
                yield Ability(card.id, column, number), tree


def _split_abilities(text: object) -> Iterator[Tree]:
    while isinstance(text, Tree) and text.phrase is Abilities:
        yield from _split_abilities(text.part("ability"))
        text = text.part("text")
    if isinstance(text, Tree):
        yield text


class AbilityIndex:
    """Finds the ability that a running step belongs to, by the parsed text that the step was made from."""

    def __init__(self, game: LoadedGame) -> None:
        self._of_tree: dict[int, list[Ability]] = {}
        for card in game.pool.cards.values():
            for ability, tree in abilities_of(card):
                for part in tree.walk():
                    if issubclass(part.phrase, Effect):
                        self._of_tree.setdefault(id(part), []).append(ability)
        steps = (step for face in game.pool.faces.values() for step in game.spec.silent_steps(face))
        self.silent = {owner for step in steps for owner in self._of_tree.get(id(step.tree), ())}

    def running(self, frame: Frame, source: str | None) -> list[Ability]:
        for step in reversed(frame.steps[: frame.next_step]):
            if owners := self._of_tree.get(id(step.tree)):
                # Cards that use the same idiom can share a tree.
                return owners if len(owners) == 1 else [owner for owner in owners if owner.card == source]
        return []


ability_index = lru_cache(maxsize=4)(AbilityIndex)
