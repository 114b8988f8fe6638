"""From a description of a position to the odds of winning it."""

import json
import math
from importlib.resources import files
from typing import Final, final

GOOD: Final = 1
BAD: Final = -1
EITHER: Final = 0


@final
class Features:
    """Numbers that describe a position to one seat. Each phase of a game has weights of its own.

    Fitting keeps a feature to its sign, so more of a good thing never looks worse, and starts from its `guess`.
    """

    def __init__(self) -> None:
        self.phase = 0
        self.values: list[float] = []
        # When set, it gets each feature's name, sign and guessed weight.
        self.legend: list[tuple[str, int, float]] | None = None

    def add(self, name: str, sign: int, guess: float, value: float) -> None:
        self.values.append(value)
        if self.legend is not None:
            self.legend.append((name, sign, guess))


@final
class Model:
    """A weighted sum. `phases` has the weights, in the order of `names`."""

    def __init__(self, names: list[str], phases: list[list[float]]) -> None:
        self.names = names
        self.phases = phases

    def log_odds(self, features: Features) -> float:
        weights, values = self.phases[features.phase], features.values
        total = 0.0
        for place in range(len(values)):
            total += weights[place] * values[place]
        return total


def chance(log_odds: float) -> float:
    """The chance of winning for these log odds.

    Far from even it flattens out slowly, so that a decided match still tells better from worse.
    """
    size = abs(log_odds)
    if size > 8.0:
        size = 8.0 + math.log(size - 7.0)
    return 1.0 / (1.0 + math.exp(-size if log_odds > 0.0 else size))


def fitted(package: str, file: str) -> Model:
    """Read what `tools/fit.py` wrote: for each feature, its weight in each phase."""
    stored = json.loads(files(package).joinpath(file).read_text("utf-8"))
    return Model(list(stored), [list(phase) for phase in zip(*stored.values(), strict=True)])
