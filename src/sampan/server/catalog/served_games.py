"""The games that a server offers, with its packs. Each is loaded when it is first asked for."""

import logging
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

from sampan.cards.packs.pack_reader import TextPack, pack_fitness
from sampan.cards.sheets.files import unreadable
from sampan.engine.api.errors import Error
from sampan.engine.ui.view_types import OptionValue
from sampan.games.catalog import game_ids, load_game, spec_of
from sampan.games.loaded_game import LoadedGame

_LEAST_FITNESS = 0.5
_log = logging.getLogger(__name__)


def ids_for(pack: Path) -> list[str]:
    """The ids that a pack's pack.toml allows, else those whose columns its sheet has most of."""
    fitness = {game_id: pack_fitness(pack, spec_of(game_id)) for game_id in game_ids()}
    best = max(fitness.values())
    if best < _LEAST_FITNESS:
        raise unreadable(pack, "It is not a pack for any of the games.", "어느 게임의 팩도 아닙니다.")
    return [game_id for game_id in fitness if fitness[game_id] == best]


class ServedGames:
    """The games with the host's packs. Its methods may compile cards, so the server calls them in a thread."""

    def __init__(self, packs: Sequence[Path] = ()) -> None:
        self._ids = {pack: ids_for(pack) for pack in packs}
        # Compiling writes to cards that the modes of a game share.
        self.loading = threading.RLock()
        self._standard: dict[str, LoadedGame] = {}
        self._built_in: dict[str, LoadedGame] = {}
        self._packs: dict[str, list[Path]] = {}
        # A faulty pack stops the server now, and not a player later.
        for ids in self._ids.values():
            self.game(ids[0])

    def game(self, game_id: str) -> LoadedGame:
        """A game with its usual options."""
        if game_id not in self._standard:
            with self.loading:
                if game_id not in self._standard:
                    self._standard[game_id] = self._load_with_packs(game_id)
        return self._standard[game_id]

    def built_in(self, game_id: str) -> LoadedGame:
        """A game with its usual options, and without the host's packs."""
        if not self.packs_for(game_id):
            return self.game(game_id)
        if game_id not in self._built_in:
            with self.loading:
                if game_id not in self._built_in:
                    self._built_in[game_id] = load_game(game_id, [], None, {})
        return self._built_in[game_id]

    def _load_with_packs(self, game_id: str) -> LoadedGame:
        spec_of(game_id)
        packs = self._packs[game_id] = [pack for pack, ids in self._ids.items() if game_id in ids]
        try:
            return load_game(game_id, packs, None, {})
        except Error as error:
            borrowed = [pack for pack in packs if self._ids[pack][0] != game_id]
            if not borrowed:
                raise
            # A pack that is good in its own game may break a rule of another mode.
            misfit = next((pack for pack in borrowed if not _loads(game_id, pack)), borrowed[-1])
            _log.warning("%s is served without %s: %s", game_id, misfit, error)
            self._ids[misfit].remove(game_id)
            return self._load_with_packs(game_id)

    def load(
        self,
        game_id: str,
        preset: str | None,
        options: Mapping[str, OptionValue],
        more: Sequence[TextPack],
        alone: bool,
    ) -> LoadedGame:
        """With `alone`, `more` takes the place of the built-in cards and of the server's packs."""
        served = self.packs_for(game_id)
        with self.loading:
            return load_game(game_id, [*(() if alone else served), *more], preset, options, alone)

    def packs_for(self, game_id: str) -> list[Path]:
        self.game(game_id)
        return self._packs[game_id]

    def picture(self, game_id: str, card_id: str) -> Path | None:
        card = self.game(game_id).pool.cards.get(card_id) if game_id in game_ids() else None
        return card.picture if card else None


def _loads(game_id: str, pack: Path) -> bool:
    try:
        load_game(game_id, [pack], None, {})
    except Error:
        return False
    return True
