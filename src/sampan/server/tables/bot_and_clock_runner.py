"""The moves that nobody sends: a bot's, and a time-out when a person's clock has run out."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from sampan.server.tables.bot_pools import BotPools
from sampan.server.tables.broadcast import Broadcaster
from sampan.server.tables.commands import PendingEntry
from sampan.server.tables.table import Table
from sampan.server.workers.pool import WorkerPool
from sampan.server.workers.requester import requester

_LONGEST_RETRY_S = 30.0
# Longer than a bot thinks. The process that stored the last entry gets this long to answer it.
_HEAD_START_S = 3.0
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
        left = table.seconds_left() if table.history.timed else None
        soonest = min((left[seat] for seat in table.waiting), default=math.inf) if left else math.inf
        if self.is_running or table.bot_to_move is not None or soonest <= 0:
            self.due_at = 0.0
            if not self.is_running:
                self.is_running = True
                self._spawn(self._run())
        else:
            self.due_at = table.uptime.now() + soonest

    def cancel_stale_job(self) -> None:
        """Stop a bot that is no longer to move, or belongs in another pool, as when someone starts to watch."""
        table, job = self._table, self._job
        if job and (
            job.seat not in table.waiting or job.level != table.history.player(job.seat) or job.pool is not self._pool()
        ):
            job.task.cancel()
