"""How much a bot may think."""

import time
from typing import Final, final

_CLOCK_EVERY: Final = 8


@final
class Budget:
    """An iteration is one position made and judged. With no `seconds`, only iterations count."""

    def __init__(self, iterations: int, seconds: float) -> None:
        self.iterations = iterations
        self.seconds = seconds
        self.began = time.monotonic()
        self.spent = 0
        # The share that is gone, of whichever will run out first.
        self.used = 0.0

    def spend(self) -> None:
        self.spent += 1
        self.used = max(self.used, self.spent / self.iterations)
        if self.seconds and self.spent % _CLOCK_EVERY == 0:
            self.used = max(self.used, (time.monotonic() - self.began) / self.seconds)
