"""A model's weights as arrays: guessed, shaken, turned into a Model, and written out."""

import json
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from fitting.self_play import FEATURES, PHASE, RESULT, UNDECIDED
from sampan.engine.model import Layer, Model

Array = NDArray[np.floating]
Legend = list[tuple[str, int, float]]


@dataclass
class Weights:
    legend: Legend
    # By phase and feature, the last being a constant: the direct weight, then one for each hidden unit.
    table: Array
    # By phase and hidden unit.
    scales: Array

    @classmethod
    def guessed(cls, legend: Legend, phases: int, units: int) -> "Weights":
        table = np.zeros((phases, len(legend), 1 + units))
        table[:, :, 0] = [guess for _, _, guess in legend]
        return cls(legend, table, np.zeros((phases, units)))

    @property
    def signs(self) -> Array:
        return np.array([float(sign) for _, sign, _ in self.legend])

    def chances(self, rows: Array) -> Array:
        chances = rows[..., RESULT].copy()
        for phase, (table, scales) in enumerate(zip(self.table, self.scales, strict=True)):
            here = (rows[..., PHASE] == phase) & (rows[..., RESULT] == UNDECIDED)
            levels = rows[here][:, FEATURES] @ table
            chances[here] = expit(levels[:, 0] + levels[:, 1:] / (1 + np.abs(levels[:, 1:])) @ scales)
        return chances

    def shaken(self, spreads: Array, random: np.random.Generator) -> "Weights":
        """`spreads` are the features' standard deviations."""
        table = self.table.copy()
        direct = table[:, :, 0] * random.lognormal(0, 0.5, len(spreads))
        direct += 0.06 * random.normal(size=len(spreads)) / np.maximum(spreads, 0.3)
        # Each phase looks better or worse as a whole, so that moves which change the phase are tried too.
        direct[:, -1] = table[:, -1, 0] + 0.4 * random.normal(size=len(table))
        table[:, :, 0] = np.where(direct * self.signs < 0, 0, direct)
        return Weights(self.legend, table, self.scales)

    def model(self) -> Model:
        layers = [
            Layer(table[:, 0].tolist(), table[:, 1:].T.tolist(), scales.tolist())
            for table, scales in zip(self.table, self.scales, strict=True)
        ]
        return Model([name for name, _, _ in self.legend], layers)

    def text(self) -> str:
        """JSON, with a line for each feature."""
        phases = []
        for table, scales in zip(self.table.tolist(), self.scales.tolist(), strict=True):
            rows = zip(self.legend, table, strict=True)
            lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(row)}" for (name, _, _), row in rows)
            phases.append(f'{{"scales": {json.dumps(scales)}, "weights": {{\n{lines}\n}}}}')
        return "[" + ",\n".join(phases) + "]\n"
