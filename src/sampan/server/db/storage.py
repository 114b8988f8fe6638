"""The open database, through which each feature's queries.py reads and writes."""

import re
import secrets
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

from sampan.server.db.database import open_database
from sampan.server.db.transactions import Evidence, Unconfirmed, transaction
from sampan.server.workers.requester import requester

CHANNEL = "sampan"
# Any number will do, as long as every process uses the same.
_DECISION_LOCK = 8339
ID = re.compile(r"[A-Za-z0-9_-]{1,32}")


def new_id() -> str:
    return secrets.token_urlsafe(16)


class Storage:
    """The database. Its methods block. A write that raises has stored nothing, unless it raises `Unconfirmed`."""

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
    def writing(self, evidence: Evidence) -> Iterator[sa.Connection]:
        try:
            with self._one_writer, transaction(self.engine, evidence) as connection:
                yield connection
        except Unconfirmed:
            # If it is stored later after all, its notification must not be ignored as this process's own.
            self.signature = secrets.token_hex(4)
            raise
        requester().has_stored = True

    @contextmanager
    def deciding(self, evidence: Evidence = sa.true) -> Iterator[sa.Connection]:
        """As `writing`, but one at a time among all processes, so what it reads still holds when it commits.

        Profiles, ratings, seeks and tournaments change only in this way. Do nothing slow inside it.
        """
        with self.writing(evidence) as connection:
            if self.is_shared:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_DECISION_LOCK)))
            else:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def reading(self) -> AbstractContextManager[sa.Connection]:
        return self.engine.connect()

    def insert(self, table: sa.Table, row_id: str, **row: object) -> None:
        with self.writing(lambda: has_row(table, id=row_id)) as connection:
            connection.execute(table.insert(), {"id": row_id, "created": datetime.now(UTC), **row})

    def row(self, table: sa.Table, row_id: str) -> sa.Row[Any] | None:
        if not ID.fullmatch(row_id):
            return None
        with self.engine.connect() as connection:
            return connection.execute(table.select().where(table.c.id == row_id)).first()


def has_row(table: sa.Table, **values: object) -> sa.ColumnElement[bool]:
    return sa.exists().where(*(table.c[column] == value for column, value in values.items()))
