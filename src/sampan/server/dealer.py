"""From a table's set-up to its game and its first deal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from sampan.bots.levels import LEVELS
from sampan.cards.archives import unpacked
from sampan.cards.decks import Deck
from sampan.cards.edition import Design
from sampan.cards.packs import for_another_game
from sampan.cards.problems import Invalid, Problem
from sampan.engine.errors import Error
from sampan.engine.options import unknown
from sampan.engine.shapes import OptionValue
from sampan.engine.state import State
from sampan.engine.words import both, say
from sampan.games.catalog import edition_of
from sampan.games.game import Game
from sampan.server import imports, saved_packs
from sampan.server.client_schema import TableSetup
from sampan.server.journal import HUMAN
from sampan.server.library import Library
from sampan.server.pack_checks import PackChecker
from sampan.server.pack_loading import load_playable
from sampan.server.pack_schema import PackProblem
from sampan.server.pictures import address_of
from sampan.server.saved_packs import KeptPack
from sampan.server.storage import Storage

_GAMES_KEPT = 24
_TABLES_KEPT = 1000
# With a waiting room's id after it, this stands for that room's pack. It serves for playing and building, but unlike
# the pack's own id it opens none of its cells, files or saved decks.
PACK_OF_TABLE = "table:"

# The type counts, because True == 1.
TypedOptions = frozenset[tuple[str, OptionValue, type]]


def _typed(options: dict[str, OptionValue]) -> TypedOptions:
    return frozenset((name, value, type(value)) for name, value in options.items())


@dataclass(frozen=True)
class _Offer:
    game: Game
    # Of a saved pack: its cards by their rows' indexes, and why the other rows give none.
    cards: Mapping[int, Design] = field(default_factory=dict)
    problems: Sequence[PackProblem] = ()


class Dealer:
    """Its methods may read and compile cards, so the server calls them in a thread."""

    def __init__(self, library: Library, storage: Storage, checker: PackChecker) -> None:
        self._library = library
        self._storage = storage
        self._checker = checker
        self._load = lru_cache(maxsize=_GAMES_KEPT)(self._load_afresh)
        # An imported pack is large, and is never deleted.
        self._is_imported = lru_cache(maxsize=imports.MOST_PACKS)(self._read_is_imported)
        self._pack_of_table = lru_cache(maxsize=_TABLES_KEPT)(self._read_pack_of_table)

    def pack_id(self, pack: str) -> str:
        return self._pack_of_table(pack) if pack.startswith(PACK_OF_TABLE) else pack

    def _read_pack_of_table(self, pack: str) -> str:
        ledger = self._storage.ledger(pack.removeprefix(PACK_OF_TABLE))
        return ledger.setup.pack if ledger and ledger.setup.room and ledger.setup.pack else pack

    def is_gone(self, pack: str | None) -> bool:
        if pack is None:
            return False
        pack = self.pack_id(pack)
        return self._storage.saved_pack_revision(pack) is None and not self._is_imported(pack)

    def _read_is_imported(self, pack: str) -> bool:
        return self._storage.pack(pack) is not None

    def game_for(self, setup: TableSetup) -> Game:
        return self._offer(setup).game

    def _offer(self, setup: TableSetup) -> _Offer:
        standard = self._library.game(setup.game)
        unusual = _typed(setup.options) - (frozenset() if setup.preset else _typed(standard._options))
        if setup.pack is None and setup.preset is None and not unusual:
            return _Offer(standard)
        pack = None if setup.pack is None else self.pack_id(setup.pack)
        revision = None if pack is None else self._storage.saved_pack_revision(pack)
        return self._load(setup.game, setup.preset, unusual, pack, revision, setup.alone)

    def _load_afresh(
        self, game_id: str, preset: str | None, typed: TypedOptions, pack: str | None, revision: int | None, alone: bool
    ) -> _Offer:
        """Only a saved pack has a revision."""
        options = {name: value for name, value, _ in typed}

        def load(folder: Path) -> Game:
            return self._library.load(game_id, preset, options, [folder], alone)

        if pack is None:
            return _Offer(self._library.load(game_id, preset, options, [], False))
        if revision is None:
            with unpacked(imports.stored_pack(self._storage, pack, game_id).files) as folder:
                return _Offer(load(folder))
        saved = self._saved(pack, game_id)
        game, cards, faults = load_playable(saved.content, load, self._checker.verdict(saved, alone).faults)
        pictures = self._storage.picture_list(pack)
        for index, name in saved.content.pictures_among(pictures).items():
            if index in cards:
                cards[index].values["picture"] = address_of(pictures[name].digest)
        return _Offer(game, cards, faults.problems)

    def _saved(self, pack_id: str, game_id: str) -> KeptPack:
        saved = saved_packs.stored_pack(self._storage, pack_id)
        if saved.content.game != edition_of(game_id).cards_id:
            raise for_another_game(saved.content.name or "pack", saved.content.game, game_id)
        return saved

    def saved_cards(self, setup: TableSetup) -> frozenset[Design]:
        return frozenset(self._offer(setup).cards.values())

    def card_at(self, setup: TableSetup, row: int) -> tuple[Game, Design]:
        """The card that a row of a saved pack gives, or else why it gives none."""
        offer = self._offer(setup)
        if row in offer.cards:
            return offer.game, offer.cards[row]
        faults = [Problem(each["text"], column=each["column"]) for each in offer.problems if each["row"] == row]
        en = "The saved pack has no card in that row: it is empty or set aside."
        raise Invalid(faults or [Problem(both(en, "저장된 팩의 그 행에는 카드가 없습니다. 비었거나 빼 둔 행입니다."))])

    def problems_under(self, setup: TableSetup) -> Sequence[PackProblem]:
        """Why some of a saved pack is left out of its game."""
        return self._offer(setup).problems

    def nearest_game(self, setup: TableSetup) -> Game:
        """An old table's game as it is offered now, when the packs that its options name may be gone."""
        try:
            return self.game_for(setup)
        except Error:
            return self._library.game(setup.game)

    def check_deck(self, setup: TableSetup, deck: str | None) -> None:
        if deck:
            game = self.game_for(setup)
            game._checked(_deck(game, deck))

    def deal(self, setup: TableSetup) -> State:
        game = self.game_for(setup)
        for player in set(setup.players) - {HUMAN, *LEVELS}:
            raise unknown(("player", "플레이어"), player, (HUMAN, *LEVELS))
        if len(setup.players) != game.seats:
            raise Error(say("{game} takes {n} players.", "{game}에는 {n}명이 필요합니다.", game=game.id, n=game.seats))
        if setup.decks is None or not game._edition.takes_decks:
            return game.new()
        return game.new(decks=[None if deck is None else _deck(game, deck) for deck in setup.decks])


def _deck(game: Game, name_or_list: str) -> str | Deck:
    return game.parse_deck(name_or_list) if "\n" in name_or_list else name_or_list
