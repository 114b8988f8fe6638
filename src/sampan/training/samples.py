"""Encoded positions as arrays, and what each turned out to be worth."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]

# Within a turn nothing is left to chance but the moves, so nearly all of a return is what followed.
_WITHIN_A_TURN = 0.95


@dataclass
class Samples:
    """Positions in chains. A chain is one match as one seat saw it, from its start to its result."""

    # For each position.
    phases: Integers
    terms: Floats
    inputs: Floats
    card_counts: Integers
    turns: Integers
    # Whether an exploring move came before the next position, so that what followed says nothing of this one.
    is_cut: NDArray[np.bool_]
    # For each card of each position: its fields, its row of `printed`, and 1 if it is the opponent's.
    card_fields: NDArray[np.uint8]
    card_rows: Integers
    card_teams: NDArray[np.uint8]
    # What each face prints, for each view of it.
    printed: Floats
    # For each chain.
    lengths: Integers
    results: Floats

    def cards_of(self, positions: Integers, starts: Integers) -> tuple[Integers, Integers]:
        """The cards of some positions, each with the place of its position among them. `starts` is `card_starts()`."""
        counts = self.card_counts[positions]
        places = np.repeat(np.arange(len(positions)), counts)
        return np.arange(len(places)) + (starts[positions] - (counts.cumsum() - counts))[places], places

    def card_starts(self) -> Integers:
        return np.concatenate([[0], self.card_counts[:-1].cumsum()])

    def returns(self, chances: Floats, trace_decay: float) -> Floats:
        """Each position's TD(λ) return, given the network's chance in each."""
        last = self.lengths.cumsum() - 1
        targets = chances.copy()
        targets[last] = np.where(self.is_cut[last], chances[last], self.results)
        for back in range(1, self.lengths.max()):
            steps = last[self.lengths > back] - back
            share = np.where(self.turns[steps] == self.turns[steps + 1], _WITHIN_A_TURN, trace_decay)
            followed = share * targets[steps + 1] + (1 - share) * chances[steps + 1]
            targets[steps] = np.where(self.is_cut[steps], chances[steps], followed)
        return targets


def joined(parts: Sequence[Samples]) -> Samples:
    arrays = {field.name: np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(Samples)}
    firsts = np.cumsum([0, *(len(part.printed) for part in parts[:-1])])
    arrays["card_rows"] += np.repeat(firsts, [len(part.card_rows) for part in parts])
    return Samples(**arrays)
