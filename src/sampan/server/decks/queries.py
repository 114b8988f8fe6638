"""The SQL for saved decks."""

from dataclasses import dataclass
from typing import Any

from sampan.server.db.sql_tables import DECKS
from sampan.server.db.storage import Storage, has_row


@dataclass(frozen=True)
class StoredDeck:
    token_hash: str
    revision: int
    deck: dict[str, Any]


def add_deck(storage: Storage, deck_id: str, deck: StoredDeck) -> None:
    storage.insert(DECKS, deck_id, **vars(deck))


def deck(storage: Storage, deck_id: str) -> StoredDeck | None:
    row = storage.row(DECKS, deck_id)
    return row and StoredDeck(row.token_hash, row.revision, row.deck)


def replace_deck(storage: Storage, deck_id: str, revision: int, deck: dict[str, Any]) -> bool:
    """Store a deck's next revision. False if the stored deck is no longer at `revision`."""
    unchanged = DECKS.update().where(DECKS.c.id == deck_id, DECKS.c.revision == revision)
    with storage.writing(lambda: ~has_row(DECKS, id=deck_id, revision=revision)) as connection:
        return connection.execute(unchanged.values(deck=deck, revision=revision + 1)).rowcount == 1


def delete_deck(storage: Storage, deck_id: str) -> None:
    with storage.writing(lambda: ~has_row(DECKS, id=deck_id)) as connection:
        connection.execute(DECKS.delete().where(DECKS.c.id == deck_id))
