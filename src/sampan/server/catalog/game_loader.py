"""From a table's set-up to its game and its first deal."""

import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Protocol
from weakref import WeakValueDictionary

from sampan.bots.levels import LEVELS
from sampan.cards.decks.deck import DeckList
from sampan.cards.game_spec import CardDefinition
from sampan.cards.packs.pack_reader import TextPack
from sampan.cards.problems import Invalid, Problem
from sampan.engine.api.errors import Error
from sampan.engine.api.options import unknown
from sampan.engine.match_state import MatchState
from sampan.engine.ui.view_types import OptionValue
from sampan.games.loaded_game import LoadedGame
from sampan.i18n.text import bilingual, localized
from sampan.server.catalog.schema import HUMAN, PackProblem, TableSetup
from sampan.server.catalog.served_games import ServedGames

_GAMES_KEPT = 24
_TABLES_KEPT = 1000
# With the id of a waiting room or a tournament after it, this stands for its pack. It serves for playing and building,
# but unlike the pack's own id it opens none of its cells, files or saved decks.
PACK_OF_TABLE = "table:"

# The type counts, because True == 1.
TypedOptions = frozenset[tuple[str, OptionValue, type]]


def _typed(options: dict[str, OptionValue]) -> TypedOptions:
    return frozenset((name, value, type(value)) for name, value in options.items())


@dataclass(frozen=True)
class GameWithPack:
    game: LoadedGame
    # Of a saved pack: its cards by their rows' indexes, and why the other rows give none.
    cards: Mapping[int, CardDefinition] = field(default_factory=dict)
    problems: Sequence[PackProblem] = ()


# Loads the wanted game with one more pack.
LoadWith = Callable[[TextPack], LoadedGame]


class PackSource(Protocol):
    """The packs that people have saved or imported. packs/stored_packs.py provides them."""

    def revision(self, pack_id: str) -> int | None:
        """The revision of a saved pack, or None for any other."""

    def is_imported(self, pack_id: str) -> bool: ...

    def load_imported(self, pack_id: str, game_id: str, load: LoadWith) -> GameWithPack: ...

    def load_saved(self, pack_id: str, game_id: str, alone: bool, load: LoadWith) -> GameWithPack: ...


class GameLoader:
    """Loads and caches the game for each set-up. Its methods may compile cards, so call them in a thread."""

    def __init__(self, served_games: ServedGames, packs: PackSource, pack_of_room: Callable[[str], str | None]) -> None:
        self._served_games = served_games
        self._packs = packs
        self._cached = lru_cache(maxsize=_GAMES_KEPT)(self._load_afresh)
        self._locks: WeakValueDictionary[object, threading.Lock] = WeakValueDictionary()
        self._finding_lock = threading.Lock()
        self._pack_of_room = lru_cache(maxsize=_TABLES_KEPT)(pack_of_room)

    def pack_id(self, pack: str) -> str:
        if pack.startswith(PACK_OF_TABLE):
            return self._pack_of_room(pack.removeprefix(PACK_OF_TABLE)) or pack
        return pack

    def is_gone(self, pack: str | None) -> bool:
        if pack is None:
            return False
        pack = self.pack_id(pack)
        return self._packs.revision(pack) is None and not self._packs.is_imported(pack)

    def game_for(self, setup: TableSetup) -> LoadedGame:
        return self._loaded(setup).game

    def _loaded(self, setup: TableSetup) -> GameWithPack:
        if setup.rated:
            return GameWithPack(self._served_games.built_in(setup.game))
        standard = self._served_games.game(setup.game)
        pack = None if setup.pack is None else self.pack_id(setup.pack)
        revision = None if pack is None else self._packs.revision(pack)
        unusual = _typed(setup.options)
        if setup.preset is None and pack is None:
            unusual -= _typed(standard.options)
            if not unusual:
                return GameWithPack(standard)
        elif setup.preset is None and unusual:
            # A pack may have a preset of its own. It may also load only with the given options.
            with suppress(Error):
                unusual -= _typed(self._load(setup.game, None, frozenset(), pack, revision, setup.alone).game.options)
        return self._load(setup.game, setup.preset, unusual, pack, revision, setup.alone)

    def _load(
        self, game_id: str, preset: str | None, typed: TypedOptions, pack: str | None, revision: int | None, alone: bool
    ) -> GameWithPack:
        """Load a game once, however many ask at the same time. `lru_cache` alone would load it for each of them."""
        key = (game_id, preset, typed, pack, revision, alone)
        if pack is not None and revision is None and not self._packs.is_imported(pack):
            # The cache may still have a pack that the host has removed. Loading it says that it is gone.
            return self._load_afresh(*key)
        with self._finding_lock:
            lock = self._locks.setdefault(key, threading.Lock())
        with lock:
            return self._cached(*key)

    def _load_afresh(
        self, game_id: str, preset: str | None, typed: TypedOptions, pack: str | None, revision: int | None, alone: bool
    ) -> GameWithPack:
        """Load a game past the cache. `revision` is None unless the pack is a saved one."""
        options = {name: value for name, value, _ in typed}

        def load(texts: TextPack) -> LoadedGame:
            return self._served_games.load(game_id, preset, options, [texts], alone)

        if pack is None:
            return GameWithPack(self._served_games.load(game_id, preset, options, [], False))
        if revision is None:
            return self._packs.load_imported(pack, game_id, load)
        return self._packs.load_saved(pack, game_id, alone, load)

    def saved_cards(self, setup: TableSetup) -> frozenset[str]:
        """The ids of the cards that come from the set-up's saved pack."""
        return frozenset(card.id for card in self._loaded(setup).cards.values())

    def card_at(self, setup: TableSetup, row: int) -> tuple[LoadedGame, CardDefinition]:
        """The card that a row of a saved pack gives, or else why it gives none."""
        loaded = self._loaded(setup)
        if row in loaded.cards:
            return loaded.game, loaded.cards[row]
        faults = [Problem(each["text"], column=each["column"]) for each in loaded.problems if each["row"] == row]
        en = "The saved pack has no card in that row: it is empty or set aside."
        raise Invalid(
            faults or [Problem(bilingual(en, "저장된 팩의 그 행에는 카드가 없습니다. 비었거나 빼 둔 행입니다."))]
        )

    def problems_under(self, setup: TableSetup) -> Sequence[PackProblem]:
        """Why some of a saved pack is left out of its game."""
        return self._loaded(setup).problems

    def nearest_game(self, setup: TableSetup) -> LoadedGame:
        """An old table's game as it is offered now, when the packs that its options name may be gone."""
        try:
            return self.game_for(setup)
        except Error:
            return self._served_games.game(setup.game)

    def check_deck(self, setup: TableSetup, deck: str | None) -> None:
        if deck:
            game = self.game_for(setup)
            game.checked_deck(_deck(game, deck))

    def deal(self, setup: TableSetup) -> MatchState:
        game = self.game_for(setup)
        for player in set(setup.players) - {HUMAN, *LEVELS}:
            raise unknown(("player", "플레이어"), player, (HUMAN, *LEVELS))
        if len(setup.players) != game.seats:
            raise Error(
                localized("{game} takes {n} players.", "{game}에는 {n}명이 필요합니다.", game=game.id, n=game.seats)
            )
        if setup.decks is None or not game.takes_decks:
            return game.new()
        return game.new(decks=[None if deck is None else _deck(game, deck) for deck in setup.decks])


def _deck(game: LoadedGame, name_or_list: str) -> str | DeckList:
    """A starter deck's name has no slash, and a pasted link should get the message that a list would."""
    return game.parse_deck(name_or_list) if "\n" in name_or_list or "/" in name_or_list else name_or_list
