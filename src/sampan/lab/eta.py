"""How long a run has still to go."""

import time
from collections.abc import Callable


class Eta:
    """Estimates the time left. Call it with the number of finished deals; its clock starts at the first call."""

    def __init__(self, asked: int, clock: Callable[[], float] = time.monotonic) -> None:
        self.finished = 0
        self._asked = asked
        self._clock = clock
        self._began: float | None = None
        self._due: float | None = None

    def __call__(self, finished: int) -> None:
        now, self.finished = self._clock(), finished
        self._began = now if self._began is None else self._began
        if finished:
            self._due = self._began + (now - self._began) * self._asked / finished

    def seconds_left(self) -> float | None:
        """The estimated seconds left, or None until a match has finished."""
        return None if self._due is None else max(self._due - self._clock(), 0.0)
