"""Weights that predict both how matches go on and how the arms of forks differ, with each feature kept to its sign."""

import numpy as np
from scipy.optimize import Bounds, minimize, minimize_scalar
from scipy.special import expit

from training.self_play import FEATURES, PHASE, RESULT, UNDECIDED, Match
from training.weights import Array, Weights

# From one turn to the one before, this share of a return is what really followed, and the rest is the model's view.
LAMBDA = 0.75
# A match's positions are far from independent, so each counts for this much of a sample.
POSITION_WEIGHT = 0.05
# How firmly weights are drawn to their guesses, in standard deviations of the features.
PULL = 40.0
# A weight keeps this share of its guess, so that what plainly helps is never a matter of indifference.
FLOOR = 0.3
SWEEPS = 3
STEPS = 100
DIGITS = 4


def refit(weights: Weights, matches: list[Match]) -> Weights:
    rows = np.concatenate([match.rows for match in matches])
    forks = np.concatenate([match.forks for match in matches])
    forks = forks[(forks[:, :, 0, RESULT] == UNDECIDED).all(1)]
    is_usable = (rows[..., RESULT] == UNDECIDED) & ~np.concatenate([match.strayed for match in matches])[:, None]
    problem = Regression(weights, rows[is_usable], forks[:, :, 0])
    for _ in range(SWEEPS):
        later = weights.chances(forks[:, :, 1])
        weights = problem.solve(weights, returns(matches, weights.chances(rows))[is_usable], later[:, 0] - later[:, 1])
    # Rounded before they play, so that the last digits of one machine's arithmetic seldom change a match.
    return Weights(weights.legend, (weights.table * _calibration(weights, rows, matches)).round(DIGITS) + 0.0)


def _calibration(weights: Weights, rows: Array, matches: list[Match]) -> float:
    """The factor that scales the odds to agree with results, which forks say little of. It changes no choice."""
    results = np.concatenate([np.broadcast_to(each.rows[-1, :, RESULT], each.rows.shape[:2]) for each in matches])
    is_open = rows[..., RESULT] == UNDECIDED
    odds, won = weights.log_odds(rows[is_open]), results[is_open]
    best = minimize_scalar(lambda by: (np.logaddexp(0, by * odds) - won * by * odds).sum(), bounds=(0.5, 2.0))
    return float(best.x)


def returns(matches: list[Match], chances: Array) -> Array:
    """What each position turned out to be worth, by TD(λ). What followed a slip is not held against it."""
    lengths = np.array([len(match.turns) for match in matches])
    last = lengths.cumsum() - 1
    turns = np.concatenate([match.turns for match in matches])
    strayed = np.concatenate([match.strayed for match in matches])[:, None]
    targets = chances.copy()
    for back in range(1, lengths.max()):
        steps = last[lengths > back] - back
        share = np.where(turns[steps] == turns[steps + 1], 1.0, LAMBDA)[:, None]
        followed = share * targets[steps + 1] + (1 - share) * chances[steps + 1]
        targets[steps] = np.where(strayed[steps], chances[steps], followed)
    return targets


class Regression:
    """Fits the weights on standardised features, so that one step size and one penalty suit them all."""

    def __init__(self, weights: Weights, positions: Array, arms: Array) -> None:
        rows = np.concatenate([positions, arms[:, 0], arms[:, 1]])
        self.count, self.positions = len(rows), len(positions)
        shape = weights.table.shape
        self.places = [np.flatnonzero(rows[:, PHASE] == phase) for phase in range(shape[0])]
        self.means, self.spreads = np.zeros(shape), np.ones(shape)
        self.standard: list[Array] = []
        for phase, places in enumerate(self.places):
            values = rows[places, FEATURES].astype(np.float64)
            if len(values):
                self.means[phase, :-1] = values.mean(0)[:-1]
                # A feature that is seldom there would else be free to take any weight.
                self.spreads[phase, :-1] = np.maximum(values.std(0), 0.1)[:-1]
            self.standard.append((values - self.means[phase]) / self.spreads[phase])
        self.aim = Weights.guessed(weights.legend, shape[0]).table * self.spreads
        self.pull = np.full(shape, PULL)
        self.pull[:, -1] = 0.1
        # A phase with many rows has steep slopes. Stretching its weights evens that out for the optimiser.
        self.stretch = np.sqrt([[PULL + POSITION_WEIGHT * len(places)] for places in self.places])

    def solve(self, weights: Weights, targets: Array, gaps: Array) -> Weights:
        start = weights.table * self.spreads
        start[:, -1] += (weights.table * self.means).sum(1)
        floor = FLOOR * self.aim * self.stretch
        lowest, highest = np.where(weights.signs > 0, floor, -np.inf), np.where(weights.signs < 0, floor, np.inf)

        def loss(stretched: Array) -> tuple[float, Array]:
            total, slopes = self._loss(stretched.reshape(start.shape) / self.stretch, targets, gaps)
            return total, (slopes / self.stretch).ravel()

        bounds = Bounds(lowest.ravel(), highest.ravel())
        best = minimize(loss, (start * self.stretch).ravel(), jac=True, bounds=bounds, options={"maxiter": STEPS})
        table = best.x.reshape(start.shape) / self.stretch / self.spreads
        table[:, -1] -= (table * self.means).sum(1)
        return Weights(weights.legend, table)

    def _loss(self, table: Array, targets: Array, gaps: Array) -> tuple[float, Array]:
        odds = np.zeros(self.count)
        for phase, places in enumerate(self.places):
            odds[places] = self.standard[phase] @ table[phase]
        chances, own = expit(odds), odds[: self.positions]
        first, second = chances[self.positions :].reshape(2, -1)
        misses = (first - second - gaps) / gaps.var()
        total = POSITION_WEIGHT * (np.logaddexp(0, own) - targets * own).sum() + 0.5 * gaps.var() * (misses**2).sum()

        by_position = POSITION_WEIGHT * (chances[: self.positions] - targets)
        by_odds = np.concatenate([by_position, misses * first * (1 - first), -misses * second * (1 - second)])
        slopes = np.array([by_odds[places] @ values for places, values in zip(self.places, self.standard, strict=True)])
        return float(total + (self.pull * (table - self.aim) ** 2).sum()), slopes + 2 * self.pull * (table - self.aim)
