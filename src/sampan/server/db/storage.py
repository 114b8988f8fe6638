"""What the database holds: tables with their journals, imported packs, replays, and saved decks and packs."""

import re
import secrets
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from sampan.server.client_schema import PackReport, TableSetup
from sampan.server.db.database import open_database
from sampan.server.db.transactions import Evidence, Unconfirmed, transaction
from sampan.server.tables.journal import JournalEntry, TableHistory
from sampan.server.workers.requester import requester

CHANNEL = "sampan"
_ID = re.compile(r"[A-Za-z0-9_-]{1,32}")
_DIGEST = re.compile(r"[0-9a-f]{64}")
_LISTED_FOR = timedelta(hours=1)
_MOST_LISTED = 20

METADATA = sa.MetaData()


def _named_table(name: str, *columns: sa.schema.SchemaItem) -> sa.Table:
    id_column = sa.Column("id", sa.String(32), primary_key=True)
    return sa.Table(
        name, METADATA, id_column, sa.Column("created", sa.DateTime(timezone=True), nullable=False), *columns
    )


_TABLES = _named_table(
    "tables",
    sa.Column("players", sa.JSON, nullable=False),
    sa.Column("opening", sa.JSON, nullable=False),
    # Null for a table of revision 1.
    sa.Column("setup", sa.JSON),
    sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index("listed_tables", "listed", "created"),
)
# The key makes the database refuse a second entry with one number, whichever process sends it.
_JOURNAL = sa.Table(
    "journal",
    METADATA,
    sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("data", sa.JSON, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
)
_APPEND = _JOURNAL.insert()
_PACKS = _named_table(
    "packs",
    sa.Column("game", sa.String(64), nullable=False),
    sa.Column("report", sa.JSON, nullable=False),
    sa.Column("files", sa.JSON, nullable=False),
)
_REPLAYS = _named_table(
    "replays", sa.Column("record", sa.JSON, nullable=False), sa.Column("reel", sa.LargeBinary, nullable=False)
)
_DECKS = _named_table(
    "decks",
    sa.Column("token_hash", sa.String(64), nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("deck", sa.JSON, nullable=False),
)
_SAVED_PACKS = _named_table(
    "saved_packs",
    sa.Column("token_hash", sa.String(64), nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    # In bytes, as a folder without its pictures.
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("content", sa.JSON, nullable=False),
)
_PICTURES = sa.Table(
    "pictures",
    METADATA,
    sa.Column("pack_id", sa.String(32), sa.ForeignKey("saved_packs.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("name", sa.String(200), primary_key=True),
    sa.Column("digest", sa.String(64), nullable=False, index=True),
    sa.Column("media_type", sa.String(16), nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("data", sa.LargeBinary, nullable=False),
)


def new_id() -> str:
    return secrets.token_urlsafe(16)


@dataclass(frozen=True)
class PackRow:
    token_hash: str
    revision: int
    size: int
    content: dict[str, Any]


@dataclass(frozen=True)
class StoredPicture:
    digest: str
    media_type: str
    data: bytes


class ListedPicture(NamedTuple):
    digest: str
    size: int


# By their paths within the pack's folder.
Pictures = Mapping[str, StoredPicture]


@dataclass(frozen=True)
class StoredDeck:
    token_hash: str
    revision: int
    deck: dict[str, Any]


@dataclass(frozen=True)
class StoredReplay:
    record: dict[str, Any]
    rendered: bytes


@dataclass(frozen=True)
class StoredPack:
    game: str
    report: PackReport
    # An ordinary pack folder's, by their paths within it.
    files: dict[str, str]


class JournalLine(NamedTuple):
    table_id: str
    number: int
    entry: JournalEntry


class Storage:
    """Its methods block. A write that raises has stored nothing, unless it raises `Unconfirmed`."""

    def __init__(self, url: str) -> None:
        self.engine = open_database(url)
        self.is_shared = self.engine.name == "postgresql"
        # Tells this process's notifications from the others'.
        self.signature = secrets.token_hex(4)
        # SQLite's own way of waiting for another writer is to sleep and try again.
        self._one_writer: AbstractContextManager[object] = nullcontext() if self.is_shared else threading.Lock()

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _writing(self, evidence: Evidence) -> Iterator[sa.Connection]:
        try:
            with self._one_writer, transaction(self.engine, evidence) as connection:
                yield connection
        except Unconfirmed:
            # If it is stored later after all, its notification must not be ignored as this process's own.
            self.signature = secrets.token_hex(4)
            raise
        requester().has_stored = True

    def _insert(self, table: sa.Table, row_id: str, **row: object) -> None:
        with self._writing(lambda: _has(table, id=row_id)) as connection:
            connection.execute(table.insert(), {"id": row_id, "created": datetime.now(UTC), **row})

    def _row(self, table: sa.Table, row_id: str) -> sa.Row[Any] | None:
        if not _ID.fullmatch(row_id):
            return None
        with self.engine.connect() as connection:
            return connection.execute(table.select().where(table.c.id == row_id)).first()

    def add_table(self, history: TableHistory) -> None:
        setup = history.setup
        listed = setup.listed and setup.room
        self._insert(
            _TABLES, history.id, players=setup.players, opening=history.opening, setup=setup.model_dump(), listed=listed
        )

    def append(self, lines: list[JournalLine]) -> None:
        """All of them, or none."""
        # In one order everywhere, so that two processes cannot wait for each other.
        lines = sorted(lines, key=lambda line: line.table_id)
        first = lines[0]
        stored = {"table_id": first.table_id, "number": first.number, "at": first.entry.at}
        with self._writing(lambda: _has(_JOURNAL, **stored)) as connection:
            rows = [{"table_id": table_id, "number": number, **vars(entry)} for table_id, number, entry in lines]
            connection.execute(_APPEND, rows)
            for table_id, _, entry in lines:
                if entry.kind == "deal":
                    connection.execute(_TABLES.update().where(_TABLES.c.id == table_id).values(listed=False))
                if self.is_shared:
                    connection.execute(sa.select(sa.func.pg_notify(CHANNEL, f"{self.signature} {table_id}")))

    def entries(self, table_id: str, first: int) -> list[JournalEntry]:
        wanted = _JOURNAL.select().where(_JOURNAL.c.table_id == table_id, _JOURNAL.c.number >= first)
        with self.engine.connect() as connection:
            rows = connection.execute(wanted.order_by(_JOURNAL.c.number))
            return [JournalEntry(row.kind, row.seat, row.data, row.at) for row in rows]

    def history(self, table_id: str) -> TableHistory | None:
        row = self._row(_TABLES, table_id)
        if row is None:
            return None
        first = {"game": row.opening["game"], "players": row.players, "options": row.opening["options"], "clock": False}
        history = TableHistory(row.id, TableSetup.model_construct(**(row.setup or first)), row.opening)
        for entry in self.entries(table_id, 0):
            history.add(entry)
        return history

    def listed_histories(self) -> list[TableHistory]:
        fresh = _TABLES.c.created > datetime.now(UTC) - _LISTED_FOR
        wanted = sa.select(_TABLES.c.id).where(_TABLES.c.listed == sa.true(), fresh).order_by(_TABLES.c.created.desc())
        with self.engine.connect() as connection:
            ids = connection.scalars(wanted.limit(_MOST_LISTED)).all()
        return [history for history in map(self.history, ids) if history]

    def add_replay(self, replay_id: str, replay: StoredReplay) -> None:
        # The first to be stored stays.
        with suppress(IntegrityError):
            self._insert(_REPLAYS, replay_id, record=replay.record, reel=replay.rendered)

    def replay(self, replay_id: str) -> StoredReplay | None:
        row = self._row(_REPLAYS, replay_id)
        return row and StoredReplay(row.record, row.reel)

    def add_pack(self, pack_id: str, pack: StoredPack) -> None:
        self._insert(_PACKS, pack_id, **vars(pack))

    def pack(self, pack_id: str) -> StoredPack | None:
        row = self._row(_PACKS, pack_id)
        return row and StoredPack(row.game, row.report, row.files)

    def count_packs(self) -> int:
        with self.engine.connect() as connection:
            return connection.execute(sa.select(sa.func.count()).select_from(_PACKS)).scalar_one()

    def add_deck(self, deck_id: str, deck: StoredDeck) -> None:
        self._insert(_DECKS, deck_id, **vars(deck))

    def deck(self, deck_id: str) -> StoredDeck | None:
        row = self._row(_DECKS, deck_id)
        return row and StoredDeck(row.token_hash, row.revision, row.deck)

    def replace_deck(self, deck_id: str, revision: int, deck: dict[str, Any]) -> bool:
        """False if the stored deck is no longer at this revision."""
        unchanged = _DECKS.update().where(_DECKS.c.id == deck_id, _DECKS.c.revision == revision)
        with self._writing(lambda: ~_has(_DECKS, id=deck_id, revision=revision)) as connection:
            return connection.execute(unchanged.values(deck=deck, revision=revision + 1)).rowcount == 1

    def delete_deck(self, deck_id: str) -> None:
        with self._writing(lambda: ~_has(_DECKS, id=deck_id)) as connection:
            connection.execute(_DECKS.delete().where(_DECKS.c.id == deck_id))

    def add_saved_pack(self, pack_id: str, pack: PackRow, pictures: Pictures) -> None:
        with self._writing(lambda: _has(_SAVED_PACKS, id=pack_id)) as connection:
            connection.execute(_SAVED_PACKS.insert(), {"id": pack_id, "created": datetime.now(UTC), **vars(pack)})
            _put_pictures(connection, pack_id, pictures, ())

    def saved_pack(self, pack_id: str) -> PackRow | None:
        row = self._row(_SAVED_PACKS, pack_id)
        return row and PackRow(row.token_hash, row.revision, row.size, row.content)

    def saved_pack_revision(self, pack_id: str) -> int | None:
        if not _ID.fullmatch(pack_id):
            return None
        with self.engine.connect() as connection:
            wanted = sa.select(_SAVED_PACKS.c.revision).where(_SAVED_PACKS.c.id == pack_id)
            return connection.execute(wanted).scalar_one_or_none()

    def replace_saved_pack(self, pack_id: str, pack: PackRow, pictures: Pictures, dropped: Sequence[str]) -> bool:
        """False if the stored pack is not at the revision before this one."""
        unchanged = _SAVED_PACKS.update().where(
            _SAVED_PACKS.c.id == pack_id, _SAVED_PACKS.c.revision == pack.revision - 1
        )
        with self._writing(lambda: ~_has(_SAVED_PACKS, id=pack_id, revision=pack.revision - 1)) as connection:
            if is_replaced := connection.execute(unchanged.values(**vars(pack))).rowcount == 1:
                _put_pictures(connection, pack_id, pictures, dropped)
            return is_replaced

    def delete_saved_pack(self, pack_id: str) -> None:
        with self._writing(lambda: ~_has(_SAVED_PACKS, id=pack_id)) as connection:
            connection.execute(_SAVED_PACKS.delete().where(_SAVED_PACKS.c.id == pack_id))

    def saved_pack_totals(self) -> tuple[int, int]:
        """How many there are, and their bytes with their pictures."""
        with self.engine.connect() as connection:
            count, size = connection.execute(sa.select(sa.func.count(), sa.func.sum(_SAVED_PACKS.c.size))).one()
            return count, (size or 0) + (connection.scalar(sa.select(sa.func.sum(_PICTURES.c.size))) or 0)

    def put_pictures(self, pack_id: str, pictures: Pictures, dropped: Sequence[str]) -> None:
        def are_put() -> sa.ColumnElement[bool]:
            kept = [_has(_PICTURES, pack_id=pack_id, name=name, digest=new.digest) for name, new in pictures.items()]
            gone = [~_has(_PICTURES, pack_id=pack_id, name=name) for name in dropped if name not in pictures]
            return sa.and_(sa.true(), *kept, *gone)

        with self._writing(are_put) as connection:
            _put_pictures(connection, pack_id, pictures, dropped)

    def picture_list(self, pack_id: str) -> dict[str, ListedPicture]:
        wanted = sa.select(*_PICTURES.c["name", "digest", "size"]).where(_PICTURES.c.pack_id == pack_id)
        with self.engine.connect() as connection:
            return {name: ListedPicture(digest, size) for name, digest, size in sorted(connection.execute(wanted))}

    def pictures_of(self, pack_id: str) -> Pictures:
        with self.engine.connect() as connection:
            rows = connection.execute(_PICTURES.select().where(_PICTURES.c.pack_id == pack_id))
            return {row.name: StoredPicture(row.digest, row.media_type, row.data) for row in rows}

    def picture(self, digest: str) -> StoredPicture | None:
        if not _DIGEST.fullmatch(digest):
            return None
        with self.engine.connect() as connection:
            row = connection.execute(_PICTURES.select().where(_PICTURES.c.digest == digest).limit(1)).first()
        return StoredPicture(row.digest, row.media_type, row.data) if row else None


def _has(table: sa.Table, **values: object) -> sa.ColumnElement[bool]:
    return sa.exists().where(*(table.c[column] == value for column, value in values.items()))


def _put_pictures(connection: sa.Connection, pack_id: str, pictures: Pictures, dropped: Sequence[str]) -> None:
    if gone := [{"gone": name} for name in (*dropped, *pictures)]:
        named = _PICTURES.delete().where(_PICTURES.c.pack_id == pack_id, _PICTURES.c.name == sa.bindparam("gone"))
        connection.execute(named, gone)
    if rows := [
        {"pack_id": pack_id, "name": name, "size": len(new.data), **vars(new)} for name, new in pictures.items()
    ]:
        connection.execute(_PICTURES.insert(), rows)
