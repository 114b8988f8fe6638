"""Runs of the balance lab: who may start one, when its turn comes, and how long it may take."""

import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from math import inf
from typing import Any

from sampan.lab.answers import answered
from sampan.lab.comparing import Budget, compare_plan, comparison_of
from sampan.lab.eta import Eta
from sampan.lab.matches import empty_tally
from sampan.lab.pack_plans import PackPlan
from sampan.lab.plan import plan_for
from sampan.lab.results import results
from sampan.lab.running import run
from sampan.lab.workers import Processes, cores
from sampan.server.errors import Refused
from sampan.server.lab.schema import LabProgress, LabRequest

MOST_RUNNING = 2
MOST_WAITING = 6
# These two hold for all but the host.
MOST_SECONDS = 180
MOST_PROCESSES = 4
# The lowest priority, so that a run gets only the time that tables, bots and hints leave.
_NICENESS = 19
_MEGABYTES = 1000


class Run:
    def __init__(self, planned: PackPlan, request: LabRequest, is_visitors: bool) -> None:
        self.planned = planned
        self.is_waiting = True
        self.stopped = threading.Event()
        self._plan = plan_for(planned.games, [request.level], planned.decks, planned.field, request.seed)
        self._asked = request.matches
        self._is_visitors = is_visitors
        # Only a card's run has a time of its own.
        self._seconds = request.subject.seconds if request.subject.kind == "card" else inf
        self._allowed = min(self._seconds, MOST_SECONDS if is_visitors else inf)
        self._deadline = inf
        self._eta = Eta(request.matches)

    def play(self) -> dict[str, Any]:
        """One run of the lab. Running it blocks, while processes of its own play the matches."""
        self.is_waiting, processes = False, cores()
        self._deadline = time.monotonic() + self._allowed
        if self._is_visitors:
            processes = max(1, min(processes // MOST_RUNNING, MOST_PROCESSES))
        workers = Processes(min(processes, self._asked), _NICENESS, _MEGABYTES)
        if self.planned.question:
            budget = Budget(self._allowed, self._asked)
            comparison = compare_plan(self._plan, workers, budget, progress=self._eta, should_stop=self.stopped.is_set)
            return answered(self.planned, self._plan, self._asked, comparison)
        tally = run(self._plan, self._asked, workers, self._eta, lambda: self.stopped.is_set() or self.is_overdue())
        return results(self.planned.games, self._plan, self._asked, tally, self.planned.measured)

    def unplayed(self) -> dict[str, Any]:
        tally = empty_tally(self._plan)
        if self.planned.question:
            return answered(self.planned, self._plan, self._asked, comparison_of(self._plan, tally))
        return results(self.planned.games, self._plan, self._asked, tally, self.planned.measured)

    def met_servers_limit(self, result: dict[str, Any]) -> bool:
        """Whether the server's limit on time ended the run, and not one that was asked for."""
        is_unfinished = result["answer"]["ended"] == "time" if "answer" in result else result["interrupted"]
        return bool(is_unfinished) and self._allowed < self._seconds and self.is_overdue()

    def is_overdue(self) -> bool:
        return time.monotonic() >= self._deadline

    def progress(self) -> LabProgress:
        # A card's run may be sure at any deal, so only its limit is known.
        left = self._allowed if self.planned.question else self._eta.seconds_left()
        return {
            "type": "progress",
            "is_waiting": self.is_waiting,
            "finished": self._eta.finished,
            "seconds_left": None if left is None else min(left, max(self._deadline - time.monotonic(), 0)),
        }


class LabQueue:
    """Runs take their turns in the order in which they came."""

    def __init__(self) -> None:
        # Not asyncio's own threads, which store the moves.
        self._threads = ThreadPoolExecutor(MOST_RUNNING, "lab")
        self._callers: list[str | None] = []

    @contextmanager
    def place_for(self, caller: str | None) -> Iterator[None]:
        """Hold a place in the queue. `caller` is None for the host."""
        if caller is not None and caller in self._callers:
            en = "A run from your address is still going on. Stop it, or wait for it."
            raise Refused(429, en, "같은 주소에서 시작한 측정이 아직 진행 중입니다. 멈추거나 끝나기를 기다리세요.")
        if len(self._callers) >= MOST_RUNNING + MOST_WAITING:
            en = "The server is busy with other people's runs. Try again in a few minutes."
            raise Refused(429, en, "서버가 다른 사람들의 측정을 진행하고 있습니다. 몇 분 뒤에 다시 하세요.")
        self._callers.append(caller)
        try:
            yield
        finally:
            self._callers.remove(caller)

    def start(self, run: Run) -> Future[dict[str, Any]]:
        return self._threads.submit(run.play)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
