"""All the tables of a server. People, bots and clocks take one path: decide, store, then tell."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from sqlalchemy.exc import IntegrityError, SQLAlchemyError
from starlette.concurrency import run_in_threadpool

from sampan.bots.levels import bot
from sampan.engine.scenes import Take
from sampan.engine.state import State
from sampan.server import deeds, refusals
from sampan.server.audience import Audience
from sampan.server.bot_pools import BotPools
from sampan.server.client_schema import TableSetup
from sampan.server.clocks import Uptime
from sampan.server.dealer import Dealer
from sampan.server.deeds import Deed
from sampan.server.describing import edited_cards
from sampan.server.journal import Entry, Ledger
from sampan.server.requester import REQUESTER, Requester, requester
from sampan.server.scribe import Scribe
from sampan.server.storage import JournalLine, Storage, new_id
from sampan.server.table import Table
from sampan.server.thinking import think
from sampan.server.transactions import Unconfirmed
from sampan.server.workers import Workers

IDLE_S = 600
MOST_ASIDES = 2000
_MOST_TABLES = 1000
_BARELY_IDLE_S = 10
_SWEEP_S = 0.5
_LONGEST_RETRY_S = 30.0
# Longer than a bot thinks. The process that stored the last entry gets this long to answer it.
_COURTESY_S = 3.0
# When a table's bots fail twice in a row they do not think for this long, so the table keeps no worker stuck.
_THOUGHTLESS_S = 60.0
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Thought:
    job: asyncio.Task[str]
    pool: Workers
    seat: int
    level: str


class _Place:
    """A table, with what this process knows about it besides."""

    def __init__(self, table: Table) -> None:
        self.audience = Audience(table)
        self.table = table
        self.touched = table.uptime.now()
        self.wrote_last = False
        self.is_refereed = False
        # Whose share of the workers its bots use: the visitor who last wrote to it, or else who loaded it.
        self.visitor = requester().visitor
        self.thought: _Thought | None = None
        self.failed_thoughts = 0
        self.thoughtless_until = 0.0


class Hall:
    def __init__(
        self,
        storage: Storage,
        dealer: Dealer,
        pools: BotPools,
        uptime: Uptime,
        on_finish: Callable[[Table], Coroutine[Any, Any, Any]],
    ) -> None:
        self._storage = storage
        self._dealer = dealer
        self._scribe = Scribe(storage)
        self._pools = pools
        self.uptime = uptime
        self._on_finish = on_finish
        self._places: dict[str, _Place] = {}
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
                except Unconfirmed:
                    self.uptime.interrupt()
                    self._behind.add(ledger.id)
                    raise
                else:
                    asker = requester()
                    asker.has_stored, place.visitor, place.wrote_last = True, asker.visitor, True
                    self._take_in(place, entry, deed.take)
                    if table.over and entry.kind in ("move", "concede"):
                        self._spawn(self._on_finish(table))
                    return

    def hear(self, table_id: str | None) -> None:
        """Another process has written to a table. None means any of them."""
        if table_id is None:
            self._behind.update(self._places)
        elif table_id in self._places:
            self._spawn(self._refresh(self._places[table_id]))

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
                self._drop_stale_thought(place)
                self._wake_referee(place)

    async def _keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_S)
            self.sweep()

    async def _keep_catching_up(self) -> None:
        """One table at a time, so that a database in trouble does not hold every thread."""
        while True:
            await asyncio.sleep(_SWEEP_S)
            try:
                while self._behind:
                    if place := self._places.get(self._behind.pop()):
                        await self._refresh(place)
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
        try:
            entries = await asyncio.to_thread(self._storage.entries, ledger.id, ledger.length)
        except SQLAlchemyError:
            # Nobody can move meanwhile, so nobody's clock should run.
            self.uptime.interrupt()
            self._behind.add(ledger.id)
            raise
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
        self._drop_stale_thought(place)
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
                REQUESTER.set(Requester(place.visitor))
                try:
                    if table.late_seat is not None:
                        await self.commit(table, partial(deeds.time_out, table))
                    elif (seat := table.bot_to_move) is not None:
                        await self._play_bot(place, seat)
                    else:
                        return
                except Unconfirmed:
                    await asyncio.sleep(pause := min(2 * pause, _LONGEST_RETRY_S))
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
        action = None
        if level != "random" and len(state.legal_actions(seat)) > 1 and self.uptime.now() >= place.thoughtless_until:
            job = await self._think(place, seat, level)
            if job.cancelled():
                return
            if error := job.exception():
                _log.warning("A bot could not think, and moves at random: %s", error)
                place.failed_thoughts += 1
                if place.failed_thoughts > 1:
                    place.thoughtless_until = self.uptime.now() + _THOUGHTLESS_S
            else:
                action, place.failed_thoughts = job.result(), 0
        action = action or state.notation(bot("random").choose(state, seat))
        await self.commit(table, partial(deeds.answer, table, seat, decision, [action], level))

    async def _think(self, place: _Place, seat: int, level: str) -> asyncio.Task[str]:
        """The job, once it has finished, failed or been dropped."""
        ledger, pool = place.table.ledger, self._pool_for(place)
        match = f"{ledger.id} {ledger.take}"
        job = asyncio.create_task(pool.run(think, match, ledger.record(), seat, level, affinity=match))
        place.thought = _Thought(job, pool, seat, level)
        try:
            await asyncio.wait([job])
        finally:
            job.cancel()
            place.thought = None
        return job

    def _pool_for(self, place: _Place) -> Workers:
        if place.table.ledger.people:
            return self._pools.with_people
        return self._pools.watched if place.audience.listeners else self._pools.unwatched

    def _drop_stale_thought(self, place: _Place) -> None:
        """Its bot is no longer to move, or it belongs in another pool, as when someone starts to watch."""
        table, thought = place.table, place.thought
        if thought and (
            thought.seat not in table.waiting
            or thought.level != table.ledger.player(thought.seat)
            or thought.pool is not self._pool_for(place)
        ):
            thought.job.cancel()
