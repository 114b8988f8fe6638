"""Where matches are played: in processes of this machine, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from types import FrameType
from typing import Any, Protocol

from sampan.engine.errors import Error
from sampan.engine.extras import extra
from sampan.engine.words import clipped, say
from sampan.lab.matches import get_ready
from sampan.lab.plan import Plan

_CONNECTING_S = 10
_FIRST_WORKER_S = 60


class Workers(Protocol):
    size: int
    executor: Executor
    # What a batch raises when its worker died.
    death: type[BaseException]

    def start(self, plan: Plan) -> list[Future[None]]:
        """Get ready to play, at first and again after a death."""

    def stop(self) -> None:
        """Leave the batches under way unfinished."""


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


class Processes:
    death: type[BaseException] = BrokenProcessPool

    def __init__(self, size: int) -> None:
        self.size = size
        self.executor = Executor()
        self._processes: set[multiprocessing.process.BaseProcess] = set()

    def start(self, plan: Plan) -> list[Future[None]]:
        self.stop()
        others = set(multiprocessing.active_children())
        # Forking would copy the locks of the caller's threads.
        self.executor = ProcessPoolExecutor(self.size, multiprocessing.get_context("spawn"), _settle_in)
        # They inherit this, so a Ctrl-C while they start prints no tracebacks.
        with on_interrupt(signal.SIG_IGN):
            ready = [self.executor.submit(get_ready, plan) for _ in range(self.size)]
        self._processes = set(multiprocessing.active_children()) - others
        return ready

    def stop(self) -> None:
        for process in self._processes:
            process.kill()
        self.executor.shutdown()


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a bot prints must not end up in the JSON.
    os.dup2(2, 1)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


class Cluster:
    """Dask itself gives a dead worker's batches to another."""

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
                raise Error(say(en, ko, address=clipped(self._address), why=clipped(error, 200))) from None
            self.executor = self._client.get_executor(pure=False)
        self.size = max(sum(self._client.nthreads().values()), 1)
        return [self.executor.submit(get_ready, plan)]

    def stop(self) -> None:
        if self._client is not None:
            self._client.close()
