"""What a waiting room offers of its pack, and checks before it starts."""

from collections.abc import Sequence

from sampan.engine.api.errors import Error
from sampan.games.loaded_game import LoadedGame
from sampan.i18n.text import localized
from sampan.server.catalog.game_loader import PACK_OF_TABLE, GameLoader
from sampan.server.catalog.schema import TableSetup
from sampan.server.db.storage import Storage
from sampan.server.errors import conflict
from sampan.server.packs import queries as pack_queries
from sampan.server.packs.decks import legal_decks
from sampan.server.packs.schema import PackDeck
from sampan.server.packs.store import stored_pack
from sampan.server.tables.history import TableHistory
from sampan.server.tables.table import seat_names


def pack_for_guests(history: TableHistory) -> str | None:
    pack = history.setup.pack if history.setup.room else None
    return pack if pack is None or pack.startswith(PACK_OF_TABLE) else PACK_OF_TABLE + history.id


def pack_decks_at(history: TableHistory, game: LoadedGame, storage: Storage) -> list[PackDeck]:
    pack = history.setup.pack
    if pack and history.in_room and game.takes_decks and pack_queries.saved_pack_revision(storage, pack):
        return legal_decks(storage, stored_pack(storage, pack), game)
    return []


def check_decks(setup: TableSetup, names: Sequence[str], host: int, loader: GameLoader) -> None:
    """Check every deck again, since the pack may have changed. Only the host's own deck's faults are told."""
    # A pack that no longer loads is no deck's fault.
    if not loader.game_for(setup).takes_decks:
        return
    for seat, deck in enumerate(setup.decks or ()):
        try:
            loader.check_deck(setup, deck)
        except Error:
            if seat == host:
                raise
            en = "The cards have changed, and {name} must choose a deck again."
            ko = "카드가 바뀌어서 {name}이/가 덱을 다시 골라야 합니다."
            told = localized(en, ko, name=seat_names(names, None)[seat])
            raise conflict(told["en"], told["ko"]) from None
