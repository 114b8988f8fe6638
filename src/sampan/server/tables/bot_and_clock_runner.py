"""The moves that nobody sends: a bot's, and a time-out when a person's clock has run out."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from typing import Any

from sampan.bots.levels import bot
from sampan.engine.state import State
from sampan.server import errors
from sampan.server.db.transactions import Unconfirmed
from sampan.server.tables import commands
from sampan.server.tables.bot_pools import BotPools
from sampan.server.tables.bot_worker import think
from sampan.server.tables.broadcast import Broadcaster
from sampan.server.tables.commands import PendingEntry
from sampan.server.tables.table import Table, side_of
from sampan.server.workers.pool import WorkerPool
from sampan.server.workers.requester import REQUESTER, Requester, requester

_LONGEST_RETRY_S = 30.0
# Longer than a bot thinks. The process that stored the last entry gets this long to answer it.
_HEAD_START_S = 3.0
# Only the process with a late seat's socket knows of a move that it has begun, so the others wait this long.
_TIME_OUT_HEAD_START_S = 1.0
# When a table's bots fail twice in a row they move at random for this long, so the table keeps no worker stuck.
_RANDOM_MOVES_S = 60.0
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _BotJob:
    task: asyncio.Task[str]
    pool: WorkerPool
    seat: int
    level: str


class BotAndClockRunner:
    """One for each loaded table. It moves through the manager's `commit`, as people do."""

    def __init__(
        self,
        table: Table,
        broadcaster: Broadcaster,
        pools: BotPools,
        commit: Callable[[Callable[[], PendingEntry | None]], Awaitable[None]],
        spawn: Callable[[Coroutine[Any, Any, None]], None],
        database_is_shared: bool,
    ) -> None:
        self._table = table
        self._broadcaster = broadcaster
        self._pools = pools
        self._commit = commit
        self._spawn = spawn
        self._database_is_shared = database_is_shared
        self.is_running = False
        self.is_stopped = False
        # Unless the table changes, there is nothing to do before this time.
        self.due_at = 0.0
        # Whether this process stored the table's last entry.
        self.wrote_last = False
        # Whose share of the workers its bots use: the visitor who last wrote to the table, or else who loaded it.
        self.visitor = requester().visitor
        self._job: _BotJob | None = None
        self._failures = 0
        self._random_until = 0.0

    def wake(self) -> None:
        """Start running if a bot is to move or a clock has run out. Call it after each change, and from `due_at` on."""
        table = self._table
        is_needed = self.is_running or table.bot_to_move is not None
        seconds = 0.0 if is_needed else table.next_time_out()[0]
        self.due_at = table.uptime.now() + seconds if seconds else 0.0
        if not (seconds or self.is_running):
            self.is_running = True
            self._spawn(self._run())

    async def _run(self) -> None:
        """Act for bots, and for people whose time is up, for as long as there are any."""
        table, pause = self._table, 0.25
        try:
            while not self.is_stopped:
                REQUESTER.set(Requester(self.visitor))
                try:
                    if (seat := table.late_seat) is not None:
                        await self._time_out(seat)
                    elif (seat := table.bot_to_move) is not None:
                        await self._play_bot(seat)
                    else:
                        return
                except Unconfirmed:
                    await asyncio.sleep(pause := min(2 * pause, _LONGEST_RETRY_S))
                except errors.Refused:
                    # The table moved on while the bot thought, so its answer is dropped.
                    await asyncio.sleep(0)
                except Exception:
                    _log.exception("A bot or a clock could not act, and will try again")
                    await asyncio.sleep(pause := min(2 * pause, _LONGEST_RETRY_S))
        finally:
            self.is_running = False

    async def _time_out(self, seat: int) -> None:
        if self._database_is_shared and not self._table.begun_steps(seat):
            await asyncio.sleep(_TIME_OUT_HEAD_START_S)
        await self._commit(partial(commands.time_out, self._table))

    async def _play_bot(self, seat: int) -> None:
        table, history, length = self._table, self._table.history, self._table.history.length
        if self._database_is_shared and not self.wrote_last:
            await asyncio.sleep(_HEAD_START_S)
            if history.length != length:
                return
        state, decision, level = table.state, table.decision(seat), history.player(seat)
        action = None
        if level != "random" and len(state.legal_actions(seat)) > 1 and table.uptime.now() >= self._random_until:
            job = await self._think(seat, level)
            if job.cancelled():
                return
            if error := job.exception():
                _log.warning("A bot could not think, and moves at random: %s", error)
                self._failures += 1
                if self._failures > 1:
                    self._random_until = table.uptime.now() + _RANDOM_MOVES_S
            else:
                action, self._failures = job.result(), 0
        action = action or state.notation(bot("random").choose(State(state), seat))
        await self._commit(partial(commands.answer, table, seat, decision, [action], level))

    async def _think(self, seat: int, level: str) -> asyncio.Task[str]:
        """Have a worker choose the bot's action. Returns the task once it has finished, failed or been cancelled."""
        history, pool = self._table.history, self._pool()
        match = f"{history.id} {history.revision}"
        allies, signals = side_of(self._table.spec.teams, seat), self._table.standing_signals()
        signal = next(((each["seat"], each["signal"]) for each in signals if each["seat"] in allies), None)
        job = asyncio.create_task(pool.run(think, match, history.record(), seat, level, signal, affinity=match))
        self._job = _BotJob(job, pool, seat, level)
        try:
            await asyncio.wait([job])
        finally:
            job.cancel()
            self._job = None
        return job

    def _pool(self) -> WorkerPool:
        if self._table.history.people:
            return self._pools.with_people
        return self._pools.watched if self._broadcaster.subscribers else self._pools.unwatched

    def cancel_stale_job(self) -> None:
        """Stop a bot that is no longer to move, or belongs in another pool, as when someone starts to watch."""
        table, job = self._table, self._job
        if job and (
            job.seat not in table.waiting or job.level != table.history.player(job.seat) or job.pool is not self._pool()
        ):
            job.task.cancel()
