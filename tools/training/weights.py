"""A model's weights as arrays: guessed, perturbed, turned into a Model, and written out."""

import json
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from sampan.engine.linear_model import Model
from training.self_play import FEATURES, PHASE, RESULT, UNDECIDED

Array = NDArray[np.floating]
Legend = list[tuple[str, int, float]]


@dataclass
class Weights:
    legend: Legend
    # By phase and feature. The last feature is a constant.
    table: Array

    @classmethod
    def guessed(cls, legend: Legend, phases: int) -> "Weights":
        return cls(legend, np.array([[guess for _, _, guess in legend]] * phases))

    @property
    def signs(self) -> Array:
        return np.array([float(sign) for _, sign, _ in self.legend])

    def log_odds(self, rows: Array) -> Array:
        odds: Array = np.einsum("...f,...f", rows[..., FEATURES], self.table[rows[..., PHASE].astype(int)])
        return odds

    def chances(self, rows: Array) -> Array:
        return np.where(rows[..., RESULT] == UNDECIDED, expit(self.log_odds(rows)), rows[..., RESULT])

    def perturbed(self, spreads: Array, random: np.random.Generator) -> "Weights":
        """A copy with random changes to the weights. `spreads` are the features' standard deviations."""
        table = self.table * random.lognormal(0, 0.5, len(spreads))
        table += 0.06 * random.normal(size=len(spreads)) / np.maximum(spreads, 0.3)
        # Each phase looks better or worse as a whole, so that moves which change the phase are tried too.
        table[:, -1] = self.table[:, -1] + 0.4 * random.normal(size=len(table))
        return Weights(self.legend, np.where(table * self.signs < 0, 0, table))

    def model(self) -> Model:
        return Model([name for name, _, _ in self.legend], self.table.tolist())

    def text(self) -> str:
        """The weights as JSON, with a line for each feature."""
        rows = zip(self.legend, self.table.T.tolist(), strict=True)
        return "{\n" + ",\n".join(f"  {json.dumps(name)}: {json.dumps(row)}" for (name, _, _), row in rows) + "\n}\n"
