"""How much a bot may think."""

import time
from typing import Final, final

from sampan.engine.position import AnyPosition

_CLOCK_EVERY: Final = 8
# A move that takes more work than this is taken for a draw while a bot thinks. The built-in cards take a few hundred.
MOST_WORK_FORESEEN: Final = 5_000
_WORK_PER_ITERATION: Final = 250
# Iterations a second, compiled.
_USUAL_PACE: Final = 40_000.0
_FIRST_S: Final = 0.002


@final
class Budget:
    """An iteration is one position made and judged, or so much of the engine's work. `seconds` may be 0 for none."""

    def __init__(self, iterations: int, seconds: float) -> None:
        self.iterations = iterations
        self.seconds = seconds
        self.began = time.monotonic()
        self.spent = 0
        # The share that is gone, of whichever will run out first.
        self.used = 0.0

    def spend(self) -> None:
        self._add(1)

    def spend_work(self, before: AnyPosition, after: AnyPosition) -> None:
        """What it took beyond the usual to copy one position and play on to the other."""
        extra = (after.work - before.work + before.frames() + after.new_cards) // _WORK_PER_ITERATION
        if extra:
            self._add(extra)

    def expected(self) -> float:
        """How many iterations there will be in all, at the pace so far."""
        if not self.seconds:
            return float(self.iterations)
        # The first few iterations tell little of the pace.
        pace = (self.spent + _FIRST_S * _USUAL_PACE) / (time.monotonic() - self.began + _FIRST_S)
        return min(float(self.iterations), pace * self.seconds)

    def _add(self, iterations: int) -> None:
        self.spent += iterations
        self.used = max(self.used, self.spent / self.iterations)
        if self.seconds and self.spent % _CLOCK_EVERY < iterations:
            self.used = max(self.used, (time.monotonic() - self.began) / self.seconds)
