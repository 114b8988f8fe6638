"""The SQL for tables. db/journal_writer.py appends to their journals."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa

from sampan.server.catalog.schema import TableSetup
from sampan.server.db.journal_writer import JournalEntry
from sampan.server.db.sql_tables import JOURNAL, REPLAYS, TABLES
from sampan.server.db.storage import Storage
from sampan.server.tables.history import TableHistory

_LISTED_FOR = timedelta(hours=1)
_MOST_LISTED = 20


def add_table(storage: Storage, table_id: str, setup: TableSetup, opening: dict[str, Any]) -> None:
    listed = setup.listed and setup.room
    storage.insert(TABLES, table_id, players=setup.players, opening=opening, setup=setup.model_dump(), listed=listed)


def entries(storage: Storage, table_id: str, first: int) -> list[JournalEntry]:
    wanted = JOURNAL.select().where(JOURNAL.c.table_id == table_id, JOURNAL.c.number >= first)
    with storage.engine.connect() as connection:
        rows = connection.execute(wanted.order_by(JOURNAL.c.number))
        return [JournalEntry(row.kind, row.seat, row.data, row.at) for row in rows]


def history_of(storage: Storage, table_id: str) -> TableHistory | None:
    row = storage.row(TABLES, table_id)
    if row is None:
        return None
    first = {"game": row.opening["game"], "players": row.players, "options": row.opening["options"], "clock": False}
    history = TableHistory(row.id, TableSetup.model_construct(**(row.setup or first)), row.opening)
    for entry in entries(storage, table_id, 0):
        history.add(entry)
    return history


def existing(storage: Storage, table_ids: Collection[str]) -> set[str]:
    with storage.engine.connect() as connection:
        return set(connection.scalars(sa.select(TABLES.c.id).where(TABLES.c.id.in_(table_ids))))


def seated_hashes(connection: sa.Connection, table_id: str) -> set[str]:
    """The token hashes of all who have ever sat at a table."""
    sittings = sa.select(JOURNAL.c.data).where(JOURNAL.c.table_id == table_id, JOURNAL.c.kind == "sit")
    return {data["token_hash"] for data in connection.scalars(sittings)}


def delete_table(connection: sa.Connection, table_id: str) -> bool:
    """Delete a table with its replay, or an uploaded replay. False if there was neither."""
    # On PostgreSQL this holds back a move, whose entry would keep the table from being deleted.
    connection.execute(sa.select(TABLES.c.id).where(TABLES.c.id == table_id).with_for_update())
    connection.execute(JOURNAL.delete().where(JOURNAL.c.table_id == table_id))
    return (
        sum(connection.execute(each.delete().where(each.c.id == table_id)).rowcount for each in (REPLAYS, TABLES)) > 0
    )


def listed_histories(storage: Storage) -> list[TableHistory]:
    fresh = TABLES.c.created > datetime.now(UTC) - _LISTED_FOR
    wanted = sa.select(TABLES.c.id).where(TABLES.c.listed == sa.true(), fresh).order_by(TABLES.c.created.desc())
    with storage.engine.connect() as connection:
        ids = connection.scalars(wanted.limit(_MOST_LISTED)).all()
    return [history for table_id in ids if (history := history_of(storage, table_id))]


def pack_of_room(storage: Storage, table_id: str) -> str | None:
    """The id of a table's pack, if it has one and began as a waiting room."""
    history = history_of(storage, table_id)
    return history.setup.pack if history and history.setup.room else None
