"""Long work goes to other processes: compiled code holds the GIL, and would freeze the server in a thread."""

import asyncio
import os
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar, TypeVarTuple

from sampan.server.errors import Refused
from sampan.server.workers.process import JobLimits, WorkerProcess
from sampan.server.workers.requester import requester

_REMEMBERED = 1000

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


@dataclass(eq=False)
class _Job:
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    visitor: str | None
    affinity: str | None
    outcome: asyncio.Future[Any]


class WorkerPool:
    """A pool at which visitors take turns. Its processes start when they are first needed.

    It has one process beyond `most`, for a visitor who has no job running, so nobody can occupy all of them.
    """

    def __init__(self, most: int, niceness: int = 0, seconds: float = 330, megabytes: int = 2000) -> None:
        self._most = min(most, os.cpu_count() or 1)
        self._processes = [WorkerProcess(JobLimits(seconds, megabytes, niceness)) for _ in range(self._most + 1)]
        self._threads = ThreadPoolExecutor(len(self._processes), "worker")
        self._waiting: list[_Job] = []
        self._running: dict[WorkerProcess, _Job] = {}
        self._started = 0
        self._last_turn: dict[str | None, int] = {}
        self._last_process: dict[str | None, WorkerProcess] = {}

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments, affinity: str | None = None) -> T:
        """Raises `JobFailed` past a limit. Jobs with one `affinity` go to one process, whenever that is free."""
        asker = requester()
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        job = _Job(work, arguments, asker.visitor, affinity, outcome)
        self._waiting.append(job)
        self._start_jobs()
        leaving = None
        if job in self._waiting and asker.can_leave:
            leaving = asyncio.create_task(asker.wait_until_gone())
            leaving.add_done_callback(lambda _: self._abandon(job))
        try:
            return await outcome
        finally:
            if leaving:
                leaving.cancel()

    def close(self) -> None:
        for job in self._waiting:
            job.outcome.cancel()
        for process in self._processes:
            process.close()
        self._threads.shutdown()

    def _abandon(self, job: _Job) -> None:
        if job in self._waiting and not job.outcome.done():
            job.outcome.set_exception(Refused(408, "The request was abandoned.", "요청이 취소되었습니다."))

    def _start_jobs(self) -> None:
        self._waiting = [job for job in self._waiting if not job.outcome.done()]
        while self._waiting and (idle := [each for each in self._processes if each not in self._running]):
            busy = Counter(job.visitor for job in self._running.values())
            job = min(self._waiting, key=lambda job: (busy[job.visitor], self._last_turn.get(job.visitor, 0)))
            if busy[job.visitor] and len(self._running) >= self._most:
                return
            self._waiting.remove(job)
            usual = self._last_process.get(job.affinity) if job.affinity else None
            self._start(job, usual if usual and usual in idle else idle[0])

    def _start(self, job: _Job, process: WorkerProcess) -> None:
        def finished(call: asyncio.Future[Any]) -> None:
            del self._running[process]
            error = call.exception()
            if job.outcome.cancelled():
                pass
            elif error is None:
                job.outcome.set_result(call.result())
            else:
                job.outcome.set_exception(error)
            self._start_jobs()

        self._running[process] = job
        self._started += 1
        _remember(self._last_turn, job.visitor, self._started)
        _remember(self._last_process, job.affinity, process)
        call = asyncio.get_running_loop().run_in_executor(self._threads, process.call, job.work, job.arguments)
        call.add_done_callback(finished)


def _remember(latest: dict[str | None, T], key: str | None, value: T) -> None:
    latest.pop(key, None)
    latest[key] = value
    if len(latest) > _REMEMBERED:
        del latest[next(iter(latest))]
