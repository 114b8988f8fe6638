"""Flat Monte Carlo, the yardstick of benchmarks/strength.py. It is here to be compiled as the search is."""

import time
from typing import Any

from sampan.bots.search.fair_bot import FairBot
from sampan.bots.search.planner import worth
from sampan.engine.position import AnyPosition, lowest_seat
from sampan.engine.resampling import Resampler
from sampan.engine.rng import Rng
from sampan.engine.strategy import Strategy


class FlatBot(FairBot):
    """It tries each legal action in turn, with a random playout to the end, and takes the best mean."""

    def __init__(self, rng: Rng, seconds: float) -> None:
        super().__init__(rng)
        self._seconds = seconds

    def _decide(self, strategy: Strategy[Any], known: AnyPosition, seat: int, legal: list[int]) -> int:
        self._rng.shuffle(legal)
        resampler = Resampler(known, seat)
        totals, counts = [0.0] * len(legal), [0] * len(legal)
        deadline, done = time.process_time() + self._seconds, 0
        while not done or time.process_time() < deadline:
            place = done % len(legal)
            position = resampler.sample(self._rng)
            strategy.rules.act(position, legal[place])
            while not position.over:
                strategy.rules.act(
                    position, self._rng.pick(strategy.rules.legal(position, lowest_seat(position.waiting)))
                )
            totals[place] += worth(strategy, position, seat)
            counts[place] += 1
            done += 1
        means = [totals[place] / counts[place] if counts[place] else 0.5 for place in range(len(legal))]
        return legal[means.index(max(means))]
