"""Storing journal entries. Those that arrive during a write share the next one, and so its wait for the disk."""

import asyncio
import time
from collections import deque
from contextvars import Context
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from sampan.server.db.sql_tables import AWAITED_RESULTS, JOURNAL, TABLES
from sampan.server.db.storage import CHANNEL, Storage, has_row
from sampan.server.workers.garbage_collection import collect_between_moves

# A write costs about as much of the processor as the move itself, so a busy server lets several gather.
_GATHERING_S = 0.02
# It is busy when its last lines came within this time, mostly from different tables. A lone fast player never waits.
_CROWD, _CROWD_S = 16, 0.25
_APPEND = JOURNAL.insert()


class JournalEntry(NamedTuple):
    """A move, or anything else that happens at a table. tables/history.py lists the kinds."""

    kind: str
    seat: int
    data: dict[str, Any]
    at: float = 0.0


class JournalLine(NamedTuple):
    table_id: str
    number: int
    entry: JournalEntry
    # Whether it begins a match whose result must be counted.
    awaits_result: bool = False


def append(storage: Storage, lines: list[JournalLine]) -> None:
    """Store all of the lines, or none."""
    # In one order everywhere, so that two processes cannot wait for each other.
    lines = sorted(lines, key=lambda line: line.table_id)
    first = lines[0]
    stored = {"table_id": first.table_id, "number": first.number, "at": first.entry.at}
    with storage.writing(lambda: has_row(JOURNAL, **stored)) as connection:
        rows = [{"table_id": table_id, "number": number, **entry._asdict()} for table_id, number, entry, _ in lines]
        connection.execute(_APPEND, rows)
        for table_id, _, entry, awaits_result in lines:
            if awaits_result:
                connection.execute(AWAITED_RESULTS.insert(), {"table_id": table_id})
            if entry.kind == "deal":
                connection.execute(TABLES.update().where(TABLES.c.id == table_id).values(listed=False))
            if storage.is_shared:
                connection.execute(sa.select(sa.func.pg_notify(CHANNEL, f"{storage.signature} {table_id}")))


class JournalWriter:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._pending: list[tuple[JournalLine, asyncio.Future[None]]] = []
        self._writing: asyncio.Task[None] | None = None
        self._first_came = 0.0
        self._latest: deque[tuple[float, str]] = deque(maxlen=_CROWD)

    async def store(self, line: JournalLine) -> None:
        """Returns once the line is durable, or raises what the database said of it."""
        stored: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        now = time.monotonic()
        if not self._pending:
            self._first_came = now
        self._pending.append((line, stored))
        self._latest.append((now, line.table_id))
        if self._writing is None or self._writing.done():
            # It writes for everyone, and not for the request that happened to start it.
            self._writing = asyncio.create_task(self._write_pending(), context=Context())
        await stored

    def _is_busy(self) -> bool:
        since = time.monotonic() - _CROWD_S
        return len({table_id for at, table_id in self._latest if at > since}) > _CROWD // 2

    async def _write_pending(self) -> None:
        while self._pending:
            if self._is_busy():
                await asyncio.sleep(max(0.0, self._first_came + _GATHERING_S - time.monotonic()))
            batch, self._pending = self._pending, []
            await self._write(batch)
            # This comes after the tasks that waited for the batch, and so after their pushes.
            asyncio.get_running_loop().call_soon(collect_between_moves)

    async def _write(self, batch: list[tuple[JournalLine, asyncio.Future[None]]]) -> None:
        failure = None
        try:
            await asyncio.to_thread(append, self._storage, [line for line, _ in batch])
        except Exception as error:
            failure = error
        for line, stored in batch:
            if isinstance(failure, IntegrityError) and len(batch) > 1:
                # One table's refused line must not fail the others'.
                await self._write([(line, stored)])
            elif stored.cancelled():
                continue
            elif failure is None:
                stored.set_result(None)
            else:
                stored.set_exception(failure)
