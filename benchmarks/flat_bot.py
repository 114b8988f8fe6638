"""Flat Monte Carlo, the baseline of strength.py.

Its loop is not compiled, as the search is, so it is slower by the clock. A budget of playouts is free of that.
"""

import math
import time

import sampan
from sampan.engine.position import lowest_seat
from sampan.engine.resampling import Resampler
from sampan.engine.rng import seeded
from sampan.engine.state import unwrap_state


class FlatBot(sampan.Bot):
    """A bot that tries each legal action in turn, with a random playout to the end, and takes the best mean."""

    def __init__(self, seed: int, playouts: int | None, seconds: float | None) -> None:
        if not (playouts or seconds):
            raise ValueError("flat needs a budget, as in flat@300.")
        self._rng = seeded(seed, "flat")
        self._playouts, self._seconds = playouts or math.inf, seconds or math.inf

    def choose(self, state: sampan.State, seat: object = None) -> int:
        match, rng = unwrap_state(state), self._rng
        rules, mover = match.rules, match.waiting_seat(seat)
        legal = state.legal_actions(mover)
        if len(legal) == 1:
            return legal[0]
        rng.shuffle(legal)
        resampler = Resampler(match.position, mover)
        totals, counts = [0.0] * len(legal), [0] * len(legal)
        deadline, done = time.process_time() + self._seconds, 0
        while not done or (done < self._playouts and time.process_time() < deadline):
            place = done % len(legal)
            position = resampler.sample(rng)
            rules.act(position, legal[place])
            while not position.over:
                rules.act(position, rng.pick(rules.legal(position, lowest_seat(position.waiting))))
            totals[place] += float(position.winners >> mover & 1) if position.winners else 0.5
            counts[place] += 1
            done += 1
        means = [totals[place] / counts[place] if counts[place] else 0.5 for place in range(len(legal))]
        return legal[means.index(max(means))]
