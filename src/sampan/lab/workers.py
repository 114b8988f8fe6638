"""Where matches are played: in processes of this machine, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.context import SpawnContext, SpawnProcess
from types import FrameType
from typing import Any, Protocol

from sampan.engine.api.errors import Error
from sampan.engine.api.extras import extra
from sampan.i18n.system_errors import cause_of
from sampan.i18n.text import clipped, localized
from sampan.lab.matches import get_ready
from sampan.lab.plan import Plan

_CONNECTING_S = 10
_FIRST_WORKER_S = 60
# A process pool there refuses more.
_MOST_ON_WINDOWS = 61


class MatchWorkers(Protocol):
    size: int
    executor: Executor
    # What a batch raises when its worker died.
    death: type[BaseException]

    def start(self, plan: Plan) -> list[Future[None]]:
        """Start the workers, or restart them after one has died. The futures end when they have loaded the plan."""

    def stop(self) -> None:
        """Stop the workers, and leave the batches under way unfinished."""


@contextmanager
def on_interrupt(handler: Callable[[int, FrameType | None], object] | signal.Handlers) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    earlier = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, earlier)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _TrackingContext(SpawnContext):
    """A spawn context that lists its processes, so that a run kills only its own.

    Forking would copy other threads' locks.
    """

    def __init__(self) -> None:
        self.processes: list[SpawnProcess] = []

    def Process(self, *arguments: Any, **named: Any) -> SpawnProcess:  # type: ignore[override]  # noqa: N802
        self.processes.append(SpawnProcess(*arguments, **named))
        return self.processes[-1]


class Processes:
    death: type[BaseException] = BrokenProcessPool

    def __init__(self, size: int, niceness: int = 0, megabytes: int | None = None) -> None:
        self.size = min(size, _MOST_ON_WINDOWS) if sys.platform == "win32" else size
        self.executor = Executor()
        self._limits = niceness, megabytes
        self._context = _TrackingContext()

    def start(self, plan: Plan) -> list[Future[None]]:
        self.stop()
        self.executor = ProcessPoolExecutor(self.size, self._context, _init_worker, self._limits)
        # They inherit this, so a Ctrl-C while they start prints no tracebacks.
        with on_interrupt(signal.SIG_IGN):
            return [self.executor.submit(get_ready, plan) for _ in range(self.size)]

    def stop(self) -> None:
        while self._context.processes:
            if (process := self._context.processes.pop()).pid is not None:
                process.kill()
        # The pool would wait for ever for the rest of a result whose worker was killed while sending it. With this
        # process's end of the pipe closed too, it reads an end of file. The pool has no public way to do that.
        if results := getattr(self.executor, "_result_queue", None):
            results._writer.close()
        self.executor.shutdown()


def become_worker(niceness: int, megabytes: int | None) -> None:
    """Limit this process where the system can, and have it end with its parent, which alone answers Ctrl-C."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(niceness)
    if sys.platform == "linux" and megabytes:
        import resource

        # Unlike the limit on address space, this one ignores what libraries only reserve.
        inherited = set(resource.getrlimit(resource.RLIMIT_DATA)) - {resource.RLIM_INFINITY}
        most = min({megabytes * 1_000_000, *inherited})
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))


def _init_worker(niceness: int, megabytes: int | None) -> None:
    become_worker(niceness, megabytes)
    # What a bot prints must not end up in the JSON.
    os.dup2(2, 1)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


class Cluster:
    """The workers of a Dask cluster. Dask itself gives a dead worker's batches to another."""

    def __init__(self, address: str) -> None:
        with extra("cluster"):
            import distributed
        self.size = 1
        self.executor = Executor()
        self.death: type[BaseException] = distributed.KilledWorker
        self._dask: Any = distributed
        self._address = address
        self._client: Any = None

    def start(self, plan: Plan) -> list[Future[None]]:
        if self._client is None:
            try:
                # Nothing has been played yet, so Ctrl-C may end the wait at once.
                with on_interrupt(signal.default_int_handler):
                    # A client made with a malformed address hangs when it is closed.
                    address = self._dask.comm.resolve_address(self._address)
                    self._client = self._dask.Client(address, timeout=_CONNECTING_S, set_as_default=False)
                    self._client.wait_for_workers(1, _FIRST_WORKER_S)
            except (OSError, ValueError, TypeError) as error:
                en = "No Dask scheduler with a worker answers at “{address}”: {why}"
                ko = "“{address}”에 워커가 있는 Dask 스케줄러가 없습니다: {why}"
                raise Error(localized(en, ko, address=clipped(self._address), why=cause_of(error))) from None
            self.executor = self._client.get_executor(pure=False)
        self.size = max(sum(self._client.nthreads().values()), 1)
        return [self.executor.submit(get_ready, plan)]

    def stop(self) -> None:
        if self._client is not None:
            self._client.close()
