"""What a waiting room offers of its pack, and checks before it starts."""

from collections.abc import Sequence

from sampan.engine.errors import Error
from sampan.engine.words import say
from sampan.games.game import Game
from sampan.server.client_schema import PackDeck, TableSetup
from sampan.server.dealer import PACK_OF_TABLE, Dealer
from sampan.server.journal import Ledger
from sampan.server.pack_decks import legal_decks
from sampan.server.refusals import conflict
from sampan.server.saved_packs import stored_pack
from sampan.server.storage import Storage
from sampan.server.table import seat_names


def pack_for_guests(ledger: Ledger) -> str | None:
    pack = ledger.setup.pack if ledger.setup.room else None
    return pack if pack is None or pack.startswith(PACK_OF_TABLE) else PACK_OF_TABLE + ledger.id


def pack_decks_at(ledger: Ledger, game: Game, storage: Storage) -> list[PackDeck]:
    pack = ledger.setup.pack
    if pack and ledger.in_room and game._edition.takes_decks and storage.saved_pack_revision(pack):
        return legal_decks(storage, stored_pack(storage, pack), game)
    return []


def check_decks(setup: TableSetup, names: Sequence[str], host: int, dealer: Dealer) -> None:
    """The pack may have changed since a deck was picked. What is wrong with another's deck would tell its cards."""
    # A pack that no longer loads is no deck's fault.
    if not dealer.game_for(setup)._edition.takes_decks:
        return
    for seat, deck in enumerate(setup.decks or ()):
        try:
            dealer.check_deck(setup, deck)
        except Error:
            if seat == host:
                raise
            en = "The cards have changed, and {name} must choose a deck again."
            ko = "카드가 바뀌어서 {name}이/가 덱을 다시 골라야 합니다."
            told = say(en, ko, name=seat_names(names, None)[seat])
            raise conflict(told["en"], told["ko"]) from None
