"""The database's packs, as the catalog's `GameLoader` asks for them."""

from sampan.cards.packs.pack_reader import for_another_game
from sampan.games.catalog import spec_of
from sampan.server.catalog.game_loader import GameWithPack, LoadWith
from sampan.server.db.storage import Storage
from sampan.server.packs import imports
from sampan.server.packs import queries as pack_queries
from sampan.server.packs.checks import PackChecker
from sampan.server.packs.loading import Faults, load_playable
from sampan.server.packs.pictures import address_of
from sampan.server.packs.store import stored_pack


class StoredPacks:
    def __init__(self, storage: Storage, checker: PackChecker) -> None:
        self._storage = storage
        self._checker = checker

    def revision(self, pack_id: str) -> int | None:
        return pack_queries.saved_pack_revision(self._storage, pack_id)

    def is_imported(self, pack_id: str) -> bool:
        return pack_queries.has_imported_pack(self._storage, pack_id)

    def load_imported(self, pack_id: str, game_id: str, load: LoadWith) -> GameWithPack:
        content = imports.content_of(imports.imported_pack(self._storage, pack_id, game_id))
        return GameWithPack(load_playable(content, load, Faults())[0])

    def load_saved(self, pack_id: str, game_id: str, alone: bool, load: LoadWith) -> GameWithPack:
        saved = stored_pack(self._storage, pack_id)
        if saved.content.game != spec_of(game_id).cards_id:
            raise for_another_game(saved.content.name or "pack", saved.content.game, game_id)
        game, cards, faults = load_playable(saved.content, load, self._checker.verdict(saved, alone).faults)
        pictures = pack_queries.picture_list(self._storage, pack_id)
        for index, name in saved.content.pictures_among(pictures).items():
            if index in cards:
                cards[index].values["picture"] = address_of(pictures[name].digest)
        return GameWithPack(game, cards, faults.problems)
