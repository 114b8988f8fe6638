"""`sampan.Game`, `Deck`, `load` and `replay`: thin faces over the objects that the rest of the code uses openly."""

import copyreg
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from sampan.cards.decks.deck import DeckList
from sampan.engine.state import State, wrap_state
from sampan.engine.ui.view_types import OptionValue
from sampan.games.catalog import PathLike, load_game
from sampan.games.loaded_game import LoadedGame
from sampan.games.pickling import reduced_game, reduced_state
from sampan.games.records import replay_record

T = TypeVar("T")

copyreg.pickle(LoadedGame, reduced_game)
copyreg.pickle(State, reduced_state)


@dataclass(frozen=True, repr=False)
class Deck:
    """The cards that a seat brings. `str(deck)` is its list, which `Game.parse_deck` reads back."""

    _inner: DeckList

    def __str__(self) -> str:
        return str(self._inner)

    def __repr__(self) -> str:
        return f"<Deck for {self._inner.cards_id}, {sum(count for _, count in self._inner.counts)} cards>"


class Game:
    """A game with its cards and options. Get one from `sampan.load`."""

    def __init__(self, inner: LoadedGame) -> None:
        self._inner = inner

    @property
    def id(self) -> str:
        return self._inner.id

    @property
    def seats(self) -> int:
        return self._inner.seats

    @property
    def decks(self) -> dict[str, Deck]:
        """The starter decks, by name."""
        return {name: Deck(deck) for name, deck in self._inner.decks.items()}

    def new(self, seed: int | None = None, decks: Sequence[str | Deck | None] | None = None) -> State:
        """Start a match. With no seed it gets a secret one; the seed picks a starter deck for a seat with none.

        A draft ignores `decks`.
        """
        if decks is None or not self._inner.takes_decks:
            return wrap_state(self._inner.new(seed))
        given: Sequence[str | Deck | None] = [decks] if isinstance(decks, str | Deck) else decks
        return wrap_state(self._inner.new(seed, [unwrap_deck(deck) for deck in given]))

    def parse_deck(self, text: str) -> Deck:
        """Read a deck list. If it is not a legal deck, the error lists every problem with its line and rule."""
        return Deck(self._inner.parse_deck(text))

    def random_deck(self, seed: int) -> Deck:
        """A legal deck from all the loaded cards."""
        return Deck(self._inner.random_deck(seed))

    def __repr__(self) -> str:
        return f"<Game {self.id}, {len(self._inner.pool.cards)} cards>"

    def __deepcopy__(self, memo: object) -> "Game":
        # It never changes.
        return self


def load(id: str, packs: Iterable[PathLike] = (), preset: str | None = None, **options: OptionValue) -> Game:
    """A game with its built-in cards and those of `packs`. Options given by name win over the preset's.

    With no `preset`, it has the one that its packs ask for.
    """
    return Game(load_game(id, [packs] if isinstance(packs, str | os.PathLike) else packs or (), preset, options))


def replay(record: Mapping[str, Any]) -> State:
    """The match that `State.record` described, played again with the cards as they were."""
    return wrap_state(replay_record(record))


def unwrap_game(game: Game) -> LoadedGame:
    """The loaded game behind one that a user has handed in."""
    return game._inner


def unwrap_deck(deck: Deck | T) -> DeckList | T:
    """The list behind a deck that a user has handed in. Anything else, such as a starter's name, stays as it is."""
    return deck._inner if isinstance(deck, Deck) else deck
