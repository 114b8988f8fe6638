"""Estimates with their 95% intervals, and which differences are more than noise."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from math import floor, log10, sqrt
from statistics import NormalDist
from typing import Any, TypeVar

Estimate = dict[str, Any]
T = TypeVar("T")

RISK = 0.05
# No figure is shown that rests on fewer matches.
FEWEST = 30
_Z = NormalDist().inv_cdf(1 - RISK / 2)


def _estimate(value: float | None, low: float | None, high: float | None, **more: float) -> Estimate:
    numbers = {"value": value, "low": low, "high": high}
    return {**{name: None if number is None else round(number, 4) + 0.0 for name, number in numbers.items()}, **more}


def is_enough(estimate: Estimate) -> bool:
    """Whether an estimate rests on enough matches to be shown."""
    return estimate["value"] is not None and estimate.get("of", FEWEST) >= FEWEST


def _p(z: float) -> float:
    return 2 * NormalDist().cdf(-max(z, 0.0))


def rate(count: float, of: int) -> Estimate:
    """The share `count / of`, with Wilson's interval."""
    if not of:
        return _estimate(None, 0.0, 1.0, count=0, of=0)
    middle = (count + _Z**2 / 2) / (of + _Z**2)
    half = _Z * sqrt(count * (of - count) / of + _Z**2 / 4) / (of + _Z**2)
    return _estimate(count / of, middle - half, middle + half, count=count, of=of)


def elo(score: float, of: int) -> Estimate:
    """The Elo difference that a score stands for. What a score of none or of all leaves unbounded is None."""
    share = rate(score, of)
    value, low, high = (
        400 * log10(each / (1 - each)) if each and each < 1 else None
        for each in (share["value"], share["low"], share["high"])
    )
    return _estimate(value, low, high)


def p_if_even(wins: Estimate) -> float:
    """The p-value of a win rate: the chance that equal players would be this far from a half."""
    return _p((abs(2 * wins["count"] - wins["of"]) - 1) / sqrt(wins["of"])) if wins["of"] else 1.0


def mean(counts: Mapping[float, int] | Mapping[int, int]) -> Estimate:
    """The mean of values, each given with how often it came, with Student's interval."""
    size = sum(counts.values())
    centre = sum(value * count for value, count in sorted(counts.items())) / size if size else None
    if centre is None or size < 2:
        return _estimate(centre, None, None, of=size)
    variance = sum(count * (value - centre) ** 2 for value, count in sorted(counts.items())) / (size - 1)
    # Student's t, by the first terms of its series in 1 / (size - 1).
    t = _Z + (_Z**3 + _Z) / (4 * (size - 1)) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * (size - 1) ** 2)
    half = t * sqrt(variance / size)
    return _estimate(centre, centre - half, centre + half, of=size)


def median(counts: Mapping[int, int]) -> Estimate:
    """The median of values, each given with how often it came. Its interval lies between two order statistics."""
    values = sorted(counts)
    cumulative, size = list(accumulate(counts[value] for value in values)), sum(counts.values())
    if not size:
        return _estimate(None, None, None, of=0)

    def at(rank: int) -> int:
        return values[bisect_right(cumulative, rank)]

    centre = (at((size - 1) // 2) + at(size // 2)) / 2
    # The ranks to leave out at each end, by the normal approximation to the binomial.
    outside = floor((size - _Z * sqrt(size) - 1) / 2)
    if outside < 0:
        return _estimate(centre, None, None, of=size)
    return _estimate(centre, at(outside), at(size - 1 - outside), of=size)


def paired(differences: Mapping[float, int], of_rates: bool) -> tuple[Estimate, float]:
    """The mean of differences on paired deals, and its p.

    The interval counts two more differences, so that a few equal pairs do not look certain: +1 and -1 for rates,
    which is as far as those go, and otherwise one on each side of the mean.
    """
    size = sum(differences.values())
    total = sum(value * count for value, count in differences.items())
    squares = sum(value**2 * count for value, count in differences.items())
    p, average = _p((abs(total) - 1) / sqrt(squares)) if squares else 1.0, total / size
    if not of_rates:
        return mean(Counter(differences) + Counter([average - 1, average + 1])) | {"of": size}, p
    centre = total / (size + 2)
    half = _Z * sqrt(((squares + 2) / (size + 2) - centre**2) / (size + 2))
    return _estimate(average, max(min(centre - half, average), -1), min(max(centre + half, average), 1), of=size), p


def within_groups(groups: Iterable[tuple[int, int, int, int]]) -> tuple[Estimate, float]:
    """Mantel and Haenszel's difference of two win rates, and its p. A group is wins and matches with, then without."""
    weights = total = variance = 0.0
    for wins_with, matches_with, wins_without, matches_without in groups:
        if matches_with and matches_without:
            size = matches_with + matches_without
            weight = matches_with * matches_without / size
            share = (wins_with + wins_without + 1) / (size + 2)
            weights += weight
            total += weight * (wins_with / matches_with - wins_without / matches_without)
            variance += weight * share * (1 - share) * size / (size - 1)
    # As much as FEWEST matches on each side would weigh. Groups with one side empty weigh nothing.
    if weights < FEWEST / 2:
        return _estimate(None, -1.0, 1.0), 1.0
    centre, half = total / weights, _Z * sqrt(variance) / weights
    p = _p((abs(total) - 0.5) / sqrt(variance))
    return _estimate(centre, max(centre - half, -1.0), min(centre + half, 1.0)), p


def beyond_noise(tests: Sequence[tuple[float, T]]) -> list[T]:
    """The subjects that are significant by Holm's method: the chance that any is noise is within RISK."""
    found = []
    for rank, (p, subject) in enumerate(sorted(tests, key=lambda test: test[0])):
        if p > RISK / (len(tests) - rank):
            break
        found.append(subject)
    return found
