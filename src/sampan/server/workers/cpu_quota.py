"""Sharing the event loop between visitors. Work that must run there is timed, and whoever uses much of it waits."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from sampan.server.workers.requester import requester

# A visitor may use this share of the loop's time, and this much at once. An ordinary move takes a millisecond or two.
SHARE = 0.2
BURST_S = 0.5
_MOST_KEPT = 10_000

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class CpuQuota:
    def __init__(
        self, now: Callable[[], float] = time.monotonic, used: Callable[[], float] = time.perf_counter
    ) -> None:
        self._now, self._used = now, used
        # For each visitor, when its share will have paid for all that it has used.
        self._paid_at: dict[str, float] = {}
        self._turns: WeakValueDictionary[str | None, asyncio.Lock] = WeakValueDictionary()

    def delay(self) -> float:
        """The seconds that the requester must wait before it may have more. The host never waits."""
        visitor = requester().visitor
        return 0.0 if visitor is None else max(0.0, self._paid_at.get(visitor, 0.0) - BURST_S / SHARE - self._now())

    async def wait(self) -> None:
        while delay := self.delay():
            await asyncio.sleep(delay)

    def charge(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Do the work, and charge the requester for it."""
        began = self._used()
        try:
            return work(*arguments)
        finally:
            self._add(self._used() - began)

    async def charge_in_thread(self, work: Callable[[], T]) -> T:
        """For work that may be long. A thread shares the GIL with the loop, so a visitor gets one at a time."""
        turn = self._turns.setdefault(requester().visitor, asyncio.Lock())
        async with turn:
            await self.wait()
            began = self._used()
            try:
                return await asyncio.to_thread(work)
            finally:
                self._add(self._used() - began)

    def _add(self, seconds: float) -> None:
        if (visitor := requester().visitor) is not None:
            now = self._now()
            self._paid_at[visitor] = max(now, self._paid_at.get(visitor, now)) + seconds / SHARE
            if len(self._paid_at) > _MOST_KEPT:
                self._paid_at = {name: at for name, at in self._paid_at.items() if at > now}
