"""The loaded tables. Every change, by a person, a bot or a clock, goes through `commit`: decide, store, then tell."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlalchemy.exc import IntegrityError, SQLAlchemyError
from starlette.concurrency import run_in_threadpool

from sampan.engine.match_state import MatchState
from sampan.engine.snapshots import MoveResult
from sampan.server import errors
from sampan.server.catalog.game_loader import GameLoader
from sampan.server.catalog.schema import TableSetup
from sampan.server.db.journal_writer import JournalEntry, JournalLine, JournalWriter
from sampan.server.db.storage import Storage, new_id
from sampan.server.db.transactions import Unconfirmed
from sampan.server.tables import queries as table_queries
from sampan.server.tables.bot_and_clock_runner import BotAndClockRunner
from sampan.server.tables.bot_pools import BotPools
from sampan.server.tables.broadcast import Broadcaster
from sampan.server.tables.cards import edited_cards
from sampan.server.tables.commands import PendingEntry
from sampan.server.tables.history import TableHistory
from sampan.server.tables.table import Table
from sampan.server.tables.time_limits import Uptime
from sampan.server.workers.cpu_quota import CpuQuota
from sampan.server.workers.requester import requester

IDLE_S = 600
MOST_OTHER_ENTRIES = 2000
_ALWAYS_ALLOWED = ("move", "chat", "concede", "watch")
_MOST_TABLES = 1000
_BARELY_IDLE_S = 10
_SWEEP_S = 0.5
_log = logging.getLogger(__name__)


@dataclass
class _LoadedTable:
    table: Table
    broadcaster: Broadcaster
    runner: BotAndClockRunner
    touched: float


class TableManager:
    def __init__(
        self,
        storage: Storage,
        loader: GameLoader,
        pools: BotPools,
        uptime: Uptime,
        on_finish: Callable[[Table], Coroutine[Any, Any, Any]],
    ) -> None:
        self._storage = storage
        self._loader = loader
        self._journal_writer = JournalWriter(storage)
        self._pools = pools
        self.uptime = uptime
        self.quota = CpuQuota()
        self._on_finish = on_finish
        self._loaded: dict[str, _LoadedTable] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        # The tables that may lack entries which the database has.
        self._behind: set[str] = set()
        self._spawn(self._keep_sweeping())
        self._spawn(self._keep_catching_up())

    async def close(self) -> None:
        tasks = list(self._tasks)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def open_table(self, state: MatchState, setup: TableSetup) -> Table:
        def build() -> tuple[Table, dict[str, Any]]:
            opening = state.record()
            return self._build_table(TableHistory(new_id(), setup, opening), state), opening

        table, opening = await run_in_threadpool(build)
        await asyncio.to_thread(table_queries.add_table, self._storage, table.history.id, setup, opening)
        return self._admit(table)

    async def table(self, table_id: str, dealt: MatchState | None = None) -> Table:
        """`dealt` is the opening of a table that was just stored, which saves dealing it again."""
        if table_id not in self._loaded:
            history = await asyncio.to_thread(table_queries.history_of, self._storage, table_id)
            if history is None:
                raise errors.no_table()
            table = await run_in_threadpool(self._build_table, history, None if history.moves else dealt)
            # Another request may have loaded it meanwhile.
            if table_id not in self._loaded:
                self._admit(table)
        loaded = self._loaded[table_id]
        loaded.touched = self.uptime.now()
        if self._storage.is_shared:
            # The asker may have just moved through another process, whose notification is still on its way.
            await self._refresh(loaded)
        return loaded.table

    def loaded(self, table_id: str) -> Table | None:
        return self._loaded[table_id].table if table_id in self._loaded else None

    def loaded_tables(self) -> list[Table]:
        return [each.table for each in self._loaded.values()]

    async def forget_removed(self) -> None:
        """Drop the tables that were deleted with their profile or by `sampan admin`, in any process."""
        if asked := dict(self._loaded):
            for table_id in asked.keys() - await asyncio.to_thread(table_queries.existing, self._storage, list(asked)):
                self._forget(asked[table_id])

    def broadcaster(self, table: Table) -> Broadcaster:
        return self._loaded_table(table).broadcaster

    async def commit(self, table: Table, decide: Callable[[], PendingEntry | None]) -> None:
        """Store the entry that `decide` gives, then apply it to the table and send it to the subscribers."""
        await self.quota.wait()
        loaded, history = self._loaded_table(table), table.history
        async with table.lock:
            while pending := self.quota.charge(decide):
                if history.other_entries >= MOST_OTHER_ENTRIES and pending.entry.kind not in _ALWAYS_ALLOWED:
                    en, ko = "This table has had too many such requests.", "이 테이블에는 이런 요청이 너무 많았습니다."
                    raise errors.Refused(429, en, ko)
                entry = pending.entry._replace(at=self.uptime.now())
                awaits_result = history.setup.is_competitive and history.is_started_by(entry)
                try:
                    await self._journal_writer.store(JournalLine(history.id, history.length, entry, awaits_result))
                except IntegrityError:
                    # Another process got there first, so decide again in the light of its entry.
                    if await self._catch_up(loaded):
                        continue
                    if await asyncio.to_thread(table_queries.existing, self._storage, [history.id]):
                        raise
                    self._forget(loaded)
                    raise errors.no_table() from None
                except SQLAlchemyError:
                    self.uptime.interrupt()
                    raise
                except Unconfirmed:
                    self.uptime.interrupt()
                    self._behind.add(history.id)
                    raise
                else:
                    asker = requester()
                    asker.has_stored, loaded.runner.visitor, loaded.runner.wrote_last = True, asker.visitor, True
                    self.quota.charge(self._apply_entry, loaded, entry, pending.result)
                    if table.over and entry.kind in ("move", "concede"):
                        self._spawn(self._on_finish(table))
                    return

    def on_remote_write(self, table_id: str | None) -> None:
        """Another process has written to a table. None means any of them."""
        if table_id is None:
            self._behind.update(self._loaded)
        elif table_id in self._loaded:
            self._spawn(self._refresh(self._loaded[table_id]))

    def sweep(self) -> None:
        """Run the clocks, send heartbeats, and let idle tables leave memory."""
        now = self.uptime.now()
        patience = IDLE_S if len(self._loaded) <= _MOST_TABLES else _BARELY_IDLE_S
        for loaded in list(self._loaded.values()):
            if loaded.broadcaster.subscribers:
                loaded.touched = now
                loaded.broadcaster.send_heartbeats_if_due()
            if now - loaded.touched > patience and not (loaded.runner.is_running or loaded.table.lock.locked()):
                self._forget(loaded)
            elif now >= loaded.runner.due_at:
                loaded.runner.cancel_stale_job()
                loaded.runner.wake()

    async def _keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_S)
            self.sweep()

    async def _keep_catching_up(self) -> None:
        """Refresh the tables that are behind, one at a time, so that a slow database does not hold every thread."""
        while True:
            await asyncio.sleep(_SWEEP_S)
            try:
                while self._behind:
                    if loaded := self._loaded.get(self._behind.pop()):
                        await self._refresh(loaded)
            except SQLAlchemyError:
                continue
            except Exception:
                _log.exception("A table could not catch up with the database")

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        def finished(task: asyncio.Task[Any]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and task.exception():
                _log.error("Work for a table failed", exc_info=task.exception())

        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(finished)

    def _build_table(self, history: TableHistory, state: MatchState | None) -> Table:
        table = Table(history, self.uptime, state)
        table.edited = edited_cards(table, self._loader.nearest_game(history.setup))
        return table

    def _admit(self, table: Table) -> Table:
        broadcaster, commit = Broadcaster(table), partial(self.commit, table)
        runner = BotAndClockRunner(table, broadcaster, self._pools, commit, self._spawn, self._storage.is_shared)
        loaded = self._loaded[table.history.id] = _LoadedTable(table, broadcaster, runner, self.uptime.now())
        loaded.runner.wake()
        return table

    def _loaded_table(self, table: Table) -> _LoadedTable:
        loaded = self._loaded.get(table.history.id)
        if loaded is None or loaded.table is not table:
            raise errors.conflict("The table was reloaded. Try again.", "테이블을 다시 불러왔습니다. 다시 시도하세요.")
        return loaded

    def _forget(self, loaded: _LoadedTable) -> None:
        if self._loaded.get(loaded.table.history.id) is loaded:
            del self._loaded[loaded.table.history.id]
        loaded.runner.is_stopped = True
        for subscriber in list(loaded.broadcaster.subscribers):
            loaded.broadcaster.hang_up(subscriber)

    async def _refresh(self, loaded: _LoadedTable) -> None:
        async with loaded.table.lock:
            await self._catch_up(loaded)

    async def _catch_up(self, loaded: _LoadedTable) -> bool:
        history = loaded.table.history
        try:
            entries = await asyncio.to_thread(table_queries.entries, self._storage, history.id, history.length)
        except SQLAlchemyError:
            # Nobody can move meanwhile, so nobody's clock should run.
            self.uptime.interrupt()
            self._behind.add(history.id)
            raise
        for entry in entries:
            loaded.runner.wrote_last = False
            self._apply_entry(loaded, entry, None)
        return bool(entries)

    def _apply_entry(self, loaded: _LoadedTable, entry: JournalEntry, result: MoveResult | None) -> None:
        table, before = loaded.table, loaded.table.history.revision
        try:
            result = table.add(entry, result)
            lacks_snapshots = entry.kind in ("sit", "leave", "concede")
            loaded.broadcaster.publish(result, lacks_snapshots or table.history.revision != before)
        except Exception:
            # The entry is stored, so this copy is the one at fault.
            self._forget(loaded)
            raise
        loaded.runner.cancel_stale_job()
        loaded.runner.wake()
