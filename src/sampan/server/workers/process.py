"""One worker process, which is killed when a job overruns, and started again for the next."""

import multiprocessing
import os
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from typing import Any, Protocol

from sampan.lab.workers import become_worker
from sampan.server.errors import Refused

# For starting Python and importing a job's code, which its deadline does not count.
_STARTING_S = 120
_OUT_OF_MEMORY = 12


class JobFailed(Refused):
    """The job's worker was stopped, or died."""


@dataclass(frozen=True)
class JobLimits:
    seconds: float
    megabytes: int
    niceness: int


class _Pipe(Protocol):
    def send(self, message: Any, /) -> None: ...
    def recv(self) -> Any: ...
    def poll(self, seconds: float, /) -> bool: ...
    def close(self) -> None: ...


class WorkerProcess:
    def __init__(self, limits: JobLimits) -> None:
        self._limits = limits
        self._running: tuple[BaseProcess, _Pipe] | None = None
        self._lock = threading.Lock()
        self._is_closed = False

    def call(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        """A worker process that takes one job at a time. Its methods block."""
        try:
            pipe = self._pipe()
            pipe.send((work, arguments))
            _receive(pipe, _STARTING_S)
            result, error = _receive(pipe, self._limits.seconds)
        except TimeoutError:
            self._kill()
            en = f"That took over {self._limits.seconds:g} seconds, so the server stopped it."
            raise JobFailed(422, en, f"{self._limits.seconds:g}초가 넘게 걸려서 서버가 작업을 멈췄습니다.") from None
        except (EOFError, OSError):
            if self._kill() == _OUT_OF_MEMORY:
                en = f"That needs over {self._limits.megabytes:,} MB of memory, so the server stopped it."
                ko = f"메모리가 {self._limits.megabytes:,}MB 넘게 필요해서 서버가 작업을 멈췄습니다."
                raise JobFailed(422, en, ko) from None
            en = "The process that was working on that crashed, perhaps for lack of memory."
            raise JobFailed(503, en, "작업하던 프로세스가 멈췄습니다. 메모리가 부족했을 수 있습니다.") from None
        if error is not None:
            raise error
        return result

    def close(self) -> None:
        """Stop the process, from any thread. A job under way fails."""
        with self._lock:
            self._is_closed = True
            if self._running:
                self._running[0].kill()

    def _pipe(self) -> _Pipe:
        if self._running and self._running[0].is_alive():
            return self._running[1]
        self._kill()
        with self._lock:
            if self._is_closed:
                raise EOFError
            # Forking would copy other threads' locks.
            spawning = multiprocessing.get_context("spawn")
            ours, theirs = spawning.Pipe()
            process = spawning.Process(target=_take_jobs, args=(theirs, self._limits))
            with theirs:
                process.start()
            self._running = process, ours
        # Until it reads, sending it a large job would block with no deadline.
        _receive(ours, _STARTING_S)
        return ours

    def _kill(self) -> int | None:
        """Gives the exit code."""
        with self._lock:
            running, self._running = self._running, None
        if running is None:
            return None
        process, pipe = running
        process.kill()
        process.join()
        pipe.close()
        return process.exitcode


def _receive(pipe: _Pipe, seconds: float) -> Any:
    if not pipe.poll(seconds):
        raise TimeoutError
    return pipe.recv()


def _take_jobs(pipe: _Pipe, limits: JobLimits) -> None:
    become_worker(limits.niceness, limits.megabytes)
    try:
        pipe.send("started")
        while True:
            _take_job(pipe)
    except MemoryError:
        os._exit(_OUT_OF_MEMORY)
    except (EOFError, ConnectionError):
        return


def _take_job(pipe: _Pipe) -> None:
    work, arguments = pipe.recv()
    pipe.send("imported")
    try:
        result = work(*arguments)
    except MemoryError:
        raise
    except Exception as error:
        # Pickling drops the traceback.
        error.add_note(traceback.format_exc())
        # No future can hold a StopIteration.
        pipe.send((None, RuntimeError(traceback.format_exc()) if isinstance(error, StopIteration) else error))
    else:
        pipe.send((result, None))
