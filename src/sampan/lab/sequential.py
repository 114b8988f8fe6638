"""An interval that holds however often one looks at it, and the verdict that it gives."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from math import exp, log
from typing import Literal

from sampan.lab.intervals import FEWEST, RISK, Estimate

Verdict = Literal["too_strong", "too_weak", "in_line", "not_sure"]

# A change is in line if it moves its deck's score by no more than this.
BAND = 0.05
# Large stakes settle a large difference in a few dozen deals, and small ones a small difference in thousands.
_STAKES = (0.8, 0.4, 0.2, 0.1, 0.05, 0.025)
_STEPS = 10_000


def sequential_mean(differences: Mapping[float, int], unknown: int = 0) -> Estimate:
    """The mean of differences from -1 to 1, with a 95% confidence sequence. Too few give no value.

    The `unknown` differences, those of failed deals, count against each end of the interval as far as they could.
    """
    size = sum(differences.values())
    if size < FEWEST:
        return {"value": None, "low": -1.0, "high": 1.0, "of": size}
    rising, falling = _both_ways(differences, unknown)
    low, high = _lower_bound(rising), -_lower_bound(falling)
    mean = sum(value * count for value, count in differences.items()) / size
    return {"value": round(mean, 4) + 0.0, "low": low, "high": high + 0.0, "of": size}


def verdict_of(differences: Mapping[float, int], band: float = BAND, unknown: int = 0) -> Verdict:
    """Where the interval of `sequential_mean` lies: above the band, below it, within it, or across its edge."""
    if sum(differences.values()) < FEWEST:
        return "not_sure"
    rising, falling = _both_ways(differences, unknown)
    if _refutes(rising, band):
        return "too_strong"
    if _refutes(falling, band):
        return "too_weak"
    return "in_line" if _refutes(rising, -band) and _refutes(falling, -band) else "not_sure"


def _both_ways(differences: Mapping[float, int], unknown: int) -> tuple[Counter[float], Counter[float]]:
    """The differences and their negatives, each with the unknown ones at their lowest."""
    worst = Counter({-1.0: unknown})
    return Counter(differences) + worst, Counter({-value: count for value, count in differences.items()}) + worst


def _lower_bound(differences: Mapping[float, int]) -> float:
    """The largest mean, to four places, that the differences show to be too low."""
    means = range(1 - _STEPS, _STEPS)
    refuted = bisect_left(means, True, key=lambda mean: not _refutes(differences, mean / _STEPS))
    return (refuted - _STEPS) / _STEPS


def _refutes(differences: Mapping[float, int], mean: float) -> bool:
    """A test by betting: each stake is the share of a capital of 1 that is bet, deal after deal, on a higher mean.

    If `mean` is right the bets are fair, so by Ville's inequality the chance that their average capital ever reaches
    1 / p is at most p. That holds too where opponents differ, if it is looked at after whole rounds of them.
    """
    counted = sorted(differences.items())
    logs = [sum(count * log(1 + stake * (value - mean) / (1 + mean)) for value, count in counted) for stake in _STAKES]
    enough = log(len(_STAKES) / (RISK / 2))
    return max(logs) >= enough or sum(exp(each - enough) for each in logs) >= 1
