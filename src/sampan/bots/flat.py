"""Flat Monte Carlo, the yardstick of benchmarks/strength.py. It is here to be compiled as the search is."""

import time
from typing import Any

from sampan.bots.fair import FairBot
from sampan.bots.planner import worth
from sampan.engine.luck import Luck
from sampan.engine.position import AnyPosition, lowest_seat
from sampan.engine.resampling import Dealer
from sampan.engine.rules import Rules


class FlatBot(FairBot):
    """It tries each legal action in turn, with a random playout to the end, and takes the best mean."""

    def __init__(self, luck: Luck, seconds: float) -> None:
        super().__init__(luck)
        self._seconds = seconds

    def _decide(self, rules: Rules[Any], known: AnyPosition, seat: int, legal: list[int]) -> int:
        self._luck.shuffle(legal)
        dealer = Dealer(known, seat)
        totals, counts = [0.0] * len(legal), [0] * len(legal)
        deadline, done = time.process_time() + self._seconds, 0
        while not done or time.process_time() < deadline:
            place = done % len(legal)
            position = dealer.deal(self._luck)
            rules.act(position, legal[place])
            while not position.over:
                rules.act(position, self._luck.pick(rules.legal(position, lowest_seat(position.waiting))))
            totals[place] += worth(rules, position, seat)
            counts[place] += 1
            done += 1
        means = [totals[place] / counts[place] if counts[place] else 0.5 for place in range(len(legal))]
        return legal[means.index(max(means))]
