"""Handing out batches and adding up what comes back, until all are played or the run is stopped."""

import time
from collections import deque
from collections.abc import Callable, Collection
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sampan.engine.api.errors import Error
from sampan.i18n.text import localized
from sampan.lab.matches import empty_tally, play_batch, tally_of_crash
from sampan.lab.plan import Plan
from sampan.lab.tally import Tally
from sampan.lab.workers import MatchWorkers, on_interrupt

# Long enough to be worth sending, and short enough that Ctrl-C loses little.
_BATCH_S = 0.5
_LARGEST_BATCH = 100
_GLANCE_S = 0.1


@dataclass(frozen=True)
class StoppingRule:
    """Ends a run early. It sees the first `every` deals, then twice as many, and so on, whoever played them."""

    every: int
    is_met: Callable[[Tally], bool]


def run(
    plan: Plan,
    games: int,
    workers: MatchWorkers,
    progress: Callable[[int], object],
    should_stop: Callable[[], bool] = lambda: False,
    rule: StoppingRule | None = None,
) -> Tally:
    """Play up to `games` deals. With a rule, the tally is the last that the rule saw, however the run ends."""
    runner = _Runner(plan, games, workers, should_stop, rule)
    # A flag, since an exception could strike while a batch is half added. Dask cancels all when its scheduler goes.
    with on_interrupt(lambda *_: runner.interrupt()), suppress(CancelledError):
        try:
            runner.start()
            progress(0)
            while runner.tally.finished < games and not runner.is_settled:
                runner.hand_out()
                runner.collect()
                progress(runner.tally.finished)
        finally:
            workers.stop()
    return runner.tally


class _Runner:
    def __init__(
        self, plan: Plan, games: int, workers: MatchWorkers, should_stop: Callable[[], bool], rule: StoppingRule | None
    ) -> None:
        self.tally = empty_tally(plan)
        self.is_settled = False
        self._games = games
        self._rule = rule
        # The deals that the rule has not seen yet, by the number of the first deal of their look.
        self._unseen: dict[int, Tally] = {}
        self._played = 0
        self._plan = plan
        self._workers = workers
        self._left = range(games)
        self._pending: dict[Future[Tally], range] = {}
        # Matches that were under way when a worker died. Each is played again alone, to find the one to blame.
        self._suspects: deque[int] = deque()
        self._on_trial: Future[Tally] | None = None
        self._began = 0.0
        self._should_stop = should_stop

    def interrupt(self) -> None:
        self._should_stop = lambda: True

    def start(self) -> None:
        ready = self._workers.start(self._plan)
        try:
            for future in ready:
                self._wait([future])
                future.result()
        except self._workers.death:
            en = "A worker died while loading the cards and bots. A script must call simulate under {guard}."
            ko = "카드와 봇을 불러오다가 워커가 죽었습니다. 스크립트에서는 simulate를 {guard} 아래에서 호출해야 합니다."
            raise Error(localized(en, ko, guard='`if __name__ == "__main__":`')) from None
        self._began = self._began or time.monotonic()

    def hand_out(self) -> None:
        if self._suspects and not self._pending:
            number = self._suspects.popleft()
            self._on_trial = self._submit(range(number, number + 1))
        is_trial = bool(self._suspects) or self._on_trial in self._pending
        while self._left and not is_trial and len(self._pending) < 2 * self._workers.size:
            size = self._batch_size()
            self._submit(self._left[:size])
            self._left = self._left[size:]

    def collect(self) -> None:
        has_death = False
        while self._pending:
            for future in self._wait(self._pending):
                numbers = self._pending.pop(future)
                try:
                    self._add(numbers, future.result())
                except self._workers.death:
                    has_death = True
                    if future is self._on_trial:
                        self._add(numbers, tally_of_crash(self._plan, numbers[0]))
                    else:
                        self._suspects.extend(numbers)
            if not has_death:
                return
        self.start()

    def _add(self, numbers: range, batch: Tally) -> None:
        self._played += batch.finished
        if self._rule is None:
            self.tally.add(batch)
            return
        every = self._rule.every
        self._unseen.setdefault(numbers[0] - numbers[0] % every, empty_tally(self._plan)).add(batch)
        while not self.is_settled and (due := self._unseen.get(seen := self.tally.finished)):
            if due.finished < min(every, self._games - seen):
                break
            self.tally.add(self._unseen.pop(seen))
            self.is_settled = self._rule.is_met(self.tally)

    def _submit(self, numbers: range) -> Future[Tally]:
        try:
            future = self._workers.executor.submit(play_batch, self._plan, numbers)
        except self._workers.death as death:
            future = Future()
            future.set_exception(death)
        self._pending[future] = numbers
        return future

    def _batch_size(self) -> int:
        workers = self._workers.size
        each_second = self._played / max(time.monotonic() - self._began, _GLANCE_S) / workers
        most = self._rule.every - self._left[0] % self._rule.every if self._rule else _LARGEST_BATCH
        return max(1, min(int(each_second * _BATCH_S), _LARGEST_BATCH, most, len(self._left) // (2 * workers)))

    def _wait(self, futures: Collection[Future[Any]]) -> Collection[Future[Any]]:
        while not self._should_stop():
            # A cancelled future is done, though `wait` may not say so.
            wait(futures, _GLANCE_S, FIRST_COMPLETED)
            if done := [future for future in futures if future.done()]:
                return done
        raise CancelledError
