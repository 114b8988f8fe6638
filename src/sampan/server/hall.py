"""All the tables of a server. People, bots and clocks take one path: decide, store, then tell."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from dataclasses import replace
from functools import partial
from typing import Any

from sqlalchemy.exc import IntegrityError, SQLAlchemyError
from starlette.concurrency import run_in_threadpool

from sampan.bots.levels import bot
from sampan.engine.scenes import Take
from sampan.engine.state import State
from sampan.server import deeds, refusals
from sampan.server.audience import Audience
from sampan.server.client_schema import TableSetup
from sampan.server.clocks import Uptime
from sampan.server.dealer import Dealer
from sampan.server.deeds import Deed
from sampan.server.describing import edited_cards
from sampan.server.journal import Entry, Ledger
from sampan.server.scribe import Scribe
from sampan.server.storage import JournalLine, Storage, new_id
from sampan.server.table import Table
from sampan.server.thinking import think
from sampan.server.workers import Workers

IDLE_S = 600
MOST_ASIDES = 2000
_MOST_TABLES = 1000
_BARELY_IDLE_S = 10
_SWEEP_S = 0.5
_LONGEST_RETRY_S = 30.0
# Longer than a bot thinks. The process that stored the last entry gets this long to answer it.
_COURTESY_S = 3.0
_log = logging.getLogger(__name__)


class _Place:
    """A table, with what this process knows about it besides."""

    def __init__(self, table: Table) -> None:
        self.audience = Audience(table)
        self.table = table
        self.touched = table.uptime.now()
        self.wrote_last = False
        self.is_refereed = False


class Hall:
    def __init__(
        self,
        storage: Storage,
        dealer: Dealer,
        workers: Workers,
        uptime: Uptime,
        on_finish: Callable[[Table], Coroutine[Any, Any, Any]],
    ) -> None:
        self._storage = storage
        self._dealer = dealer
        self._scribe = Scribe(storage)
        self._workers = workers
        self.uptime = uptime
        self._on_finish = on_finish
        self._places: dict[str, _Place] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self._spawn(self._keep_sweeping())

    async def close(self) -> None:
        tasks = list(self._tasks)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def open_table(self, state: State, setup: TableSetup) -> Table:
        table = await run_in_threadpool(lambda: self._lay_table(Ledger(new_id(), setup, state.record()), state))
        await asyncio.to_thread(self._storage.add_table, table.ledger)
        return self._admit(table)

    async def table(self, table_id: str) -> Table:
        if table_id not in self._places:
            ledger = await asyncio.to_thread(self._storage.ledger, table_id)
            if ledger is None:
                raise refusals.no_table()
            table = await run_in_threadpool(self._lay_table, ledger, None)
            # Another request may have loaded it meanwhile.
            if table_id not in self._places:
                self._admit(table)
        place = self._places[table_id]
        place.touched = self.uptime.now()
        if self._storage.is_shared:
            # The asker may have just moved through another process, whose notice is still on its way.
            await self._refresh(place)
        return place.table

    def audience(self, table: Table) -> Audience:
        return self._place(table).audience

    async def commit(self, table: Table, decide: Callable[[], Deed | None]) -> None:
        place, ledger = self._place(table), table.ledger
        async with table.lock:
            while deed := decide():
                if ledger.asides >= MOST_ASIDES and deed.entry.kind not in ("move", "chat", "concede"):
                    en, ko = "This table has had too many such requests.", "이 테이블에는 이런 요청이 너무 많았습니다."
                    raise refusals.Refused(429, en, ko)
                entry = replace(deed.entry, at=self.uptime.now())
                try:
                    await self._scribe.store(JournalLine(ledger.id, ledger.length, entry))
                except IntegrityError:
                    # Another process got there first, so decide again in the light of its entry.
                    if not await self._catch_up(place):
                        raise
                except SQLAlchemyError:
                    self.uptime.interrupt()
                    raise
                else:
                    place.wrote_last = True
                    self._take_in(place, entry, deed.take)
                    if table.over and entry.kind in ("move", "concede"):
                        self._spawn(self._on_finish(table))
                    return

    def hear(self, table_id: str | None) -> None:
        """Another process has written to a table. None means any of them."""
        for each in list(self._places) if table_id is None else self._places.keys() & {table_id}:
            self._spawn(self._refresh(self._places[each]))

    def sweep(self) -> None:
        """Run the clocks, and let idle tables leave memory."""
        now = self.uptime.now()
        patience = IDLE_S if len(self._places) <= _MOST_TABLES else _BARELY_IDLE_S
        for place in list(self._places.values()):
            if place.audience.listeners:
                place.touched = now
            if now - place.touched > patience and not (place.is_refereed or place.table.lock.locked()):
                self._forget(place)
            else:
                self._wake_referee(place)

    async def _keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_S)
            self.sweep()

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        def finished(task: asyncio.Task[Any]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and task.exception():
                _log.error("Work for a table failed", exc_info=task.exception())

        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(finished)

    def _lay_table(self, ledger: Ledger, state: State | None) -> Table:
        table = Table(ledger, self.uptime, state)
        table.edited = edited_cards(table, self._dealer.nearest_game(ledger.setup))
        return table

    def _admit(self, table: Table) -> Table:
        place = self._places[table.ledger.id] = _Place(table)
        self._wake_referee(place)
        return table

    def _place(self, table: Table) -> _Place:
        place = self._places.get(table.ledger.id)
        if place is None or place.table is not table:
            raise refusals.conflict(
                "The table was reloaded. Try again.", "테이블을 다시 불러왔습니다. 다시 시도하세요."
            )
        return place

    def _forget(self, place: _Place) -> None:
        if self._places.get(place.table.ledger.id) is place:
            del self._places[place.table.ledger.id]
        for listener in list(place.audience.listeners):
            place.audience.hang_up(listener)

    async def _refresh(self, place: _Place) -> None:
        async with place.table.lock:
            await self._catch_up(place)

    async def _catch_up(self, place: _Place) -> bool:
        ledger = place.table.ledger
        entries = await asyncio.to_thread(self._storage.entries, ledger.id, ledger.length)
        for entry in entries:
            place.wrote_last = False
            self._take_in(place, entry, None)
        return bool(entries)

    def _take_in(self, place: _Place, entry: Entry, take: Take | None) -> None:
        table, before = place.table, place.table.ledger.take
        try:
            take = table.add(entry, take)
            unfilmed = entry.kind in ("sit", "leave", "concede") or entry.data.get("steps") == [None]
            place.audience.tell(take, unfilmed or table.ledger.take != before)
        except Exception:
            # The entry is stored, so this copy is the one at fault.
            self._forget(place)
            raise
        self._wake_referee(place)

    def _wake_referee(self, place: _Place) -> None:
        if not place.is_refereed and (place.table.bot_to_move is not None or place.table.late_seat is not None):
            place.is_refereed = True
            self._spawn(self._referee(place))

    async def _referee(self, place: _Place) -> None:
        """Act for bots, and for people whose time is up, for as long as there are any."""
        table, pause = place.table, 0.25
        try:
            while self._places.get(table.ledger.id) is place:
                try:
                    if table.late_seat is not None:
                        await self.commit(table, partial(deeds.time_out, table))
                    elif (seat := table.bot_to_move) is not None:
                        await self._play_bot(place, seat)
                    else:
                        return
                except refusals.Refused:
                    # The table moved on while the bot thought, so its answer is dropped.
                    await asyncio.sleep(0)
                except Exception:
                    _log.exception("A bot or a clock could not act, and will try again")
                    await asyncio.sleep(pause := min(2 * pause, _LONGEST_RETRY_S))
        finally:
            place.is_refereed = False

    async def _play_bot(self, place: _Place, seat: int) -> None:
        table, ledger, length = place.table, place.table.ledger, place.table.ledger.length
        if self._storage.is_shared and not place.wrote_last:
            await asyncio.sleep(_COURTESY_S)
            if ledger.length != length:
                return
        state, decision, level = table.state, table.decision(seat), ledger.player(seat)
        if level == "random" or len(state.legal_actions(seat)) == 1:
            action = state.notation(bot("random").choose(state, seat))
        else:
            action = await self._workers.run(think, f"{ledger.id} {ledger.take}", ledger.record(), seat, level)
        await self.commit(table, partial(deeds.answer, table, seat, decision, [action], level))
