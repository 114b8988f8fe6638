"""Weights that predict both how matches go on and how the arms of forks differ, with each feature kept to its sign."""

import numpy as np
from scipy.optimize import Bounds, minimize
from scipy.special import expit

from fitting.self_play import FEATURES, PHASE, RESULT, UNDECIDED, Match
from fitting.weights import Array, Weights

# From one turn to the one before, this share of a return is what really followed, and the rest is the model's view.
LAMBDA = 0.75
# A match's positions are far from independent, so each counts for this much of a sample.
POSITION_WEIGHT = 0.05
# How firmly weights are drawn to their guesses, and hidden units to nothing, in standard deviations of the features.
PULL = 40.0
UNIT_PULL = 4.0
# A weight keeps this share of its guess, so that what plainly helps is never a matter of indifference.
FLOOR = 0.3
SWEEPS = 3
STEPS = 40
DIGITS = 5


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
    return Weights(weights.legend, weights.table.round(DIGITS) + 0.0, weights.scales.round(DIGITS))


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
    """It works on standardised features, where one step size and one pull suit them all."""

    def __init__(self, weights: Weights, positions: Array, arms: Array) -> None:
        rows = np.concatenate([positions, arms[:, 0], arms[:, 1]])
        self.count, self.positions = len(rows), len(positions)
        phases, features, _ = self.shape = weights.table.shape
        self.places = [np.flatnonzero(rows[:, PHASE] == phase) for phase in range(phases)]
        self.means, self.spreads = np.zeros((phases, features, 1)), np.ones((phases, features, 1))
        self.standard: list[Array] = []
        for phase, places in enumerate(self.places):
            values = rows[places, FEATURES]
            if len(values):
                spread = values.std(0, np.float64)
                self.means[phase, :-1, 0] = values.mean(0, np.float64)[:-1]
                # A feature that is seldom there would else be free to take any weight.
                self.spreads[phase, :, 0] = np.where(spread < 1e-6, 1.0, np.maximum(spread, 0.1))
            self.standard.append(((values - self.means[phase].T) / self.spreads[phase].T).astype(np.float32))
        self.aim = Weights.guessed(weights.legend, phases, self.shape[2] - 1).table * self.spreads
        self.pull = np.full(self.shape, UNIT_PULL)
        self.pull[:, :, 0] = PULL
        self.pull[:, -1] = 0.1

    def solve(self, weights: Weights, targets: Array, gaps: Array) -> Weights:
        table, scales = weights.table * self.spreads, weights.scales
        table[:, -1] += (weights.table * self.means).sum(1)
        signs = np.broadcast_to(weights.signs[:, None], self.shape)
        if scales.size and not scales.any():
            noise = np.random.default_rng(0).normal(size=self.shape)
            table[:, :, 1:] = 0.15 * np.where(signs == 0, noise, signs * np.abs(noise))[:, :, 1:]
            table[:, -1, 1:] = np.linspace(-1, 1, scales.shape[1])
            scales = scales + 0.2
        lowest = np.append(np.where(signs > 0, FLOOR * self.aim, -np.inf), np.zeros(scales.size))
        highest = np.append(np.where(signs < 0, FLOOR * self.aim, np.inf), np.full(scales.size, np.inf))
        # A phase with many rows has steep slopes. Stretching its weights evens that out for the optimiser.
        size = np.sqrt([PULL + 0.05 * len(places) for places in self.places])
        stretch = np.append(np.repeat(size, table[0].size), np.repeat(size, scales.shape[1]))

        def loss(stretched: Array) -> tuple[float, Array]:
            total, slopes = self._loss(stretched / stretch, targets, gaps)
            return total, slopes / stretch

        start, bounds = np.append(table, scales) * stretch, Bounds(lowest * stretch, highest * stretch)
        table, scales = self._split(
            minimize(loss, start, jac=True, bounds=bounds, options={"maxiter": STEPS}).x / stretch
        )
        table = table / self.spreads
        table[:, -1] -= (table * self.means).sum(1)
        return Weights(weights.legend, table, scales)

    def _split(self, flat: Array) -> tuple[Array, Array]:
        return flat[: self.aim.size].reshape(self.shape), flat[self.aim.size :].reshape(self.shape[0], -1)

    def _loss(self, flat: Array, targets: Array, gaps: Array) -> tuple[float, Array]:
        table, scales = self._split(flat)
        odds, hidden = np.zeros(self.count, np.float32), []
        for phase, places in enumerate(self.places):
            levels = self.standard[phase] @ table[phase].astype(np.float32)
            damping = 1 / (1 + np.abs(levels[:, 1:]))
            hidden.append((levels[:, 1:] * damping, damping**2))
            odds[places] = levels[:, 0] + hidden[-1][0] @ scales[phase].astype(np.float32)

        chances, own = expit(odds), odds[: self.positions]
        total = POSITION_WEIGHT * (np.logaddexp(0, own) - targets * own).sum(dtype=np.float64)
        first, second = chances[self.positions :].reshape(2, -1)
        misses = (first - second - gaps) / gaps.var()
        total += 0.5 * gaps.var() * (misses**2).sum(dtype=np.float64)
        by_position = POSITION_WEIGHT * (chances[: self.positions] - targets)
        by_odds = np.concatenate([by_position, misses * first * (1 - first), -misses * second * (1 - second)])

        total += (self.pull * (table - self.aim) ** 2).sum() + UNIT_PULL * (scales**2).sum()
        by_table, by_scale = 2 * self.pull * (table - self.aim), 2 * UNIT_PULL * scales
        for phase, (places, (outputs, slopes)) in enumerate(zip(self.places, hidden, strict=True)):
            errors = by_odds[places, None]
            by_table[phase] += self.standard[phase].T @ np.hstack(
                [errors, errors * slopes * scales[phase].astype(np.float32)]
            )
            by_scale[phase] += errors[:, 0] @ outputs
        return float(total), np.append(by_table, by_scale)
