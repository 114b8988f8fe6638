"""Matches of the computer against itself, with forks where slightly different weights would have played otherwise.

A match shows what goes with winning, which is not always what causes it. The two arms of a fork differ in one turn
alone, and share their cards and luck, so they show what that turn's choice was worth.
"""

import random
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from sampan.bots.search.planner import worth
from sampan.bots.search.planning_bots import GreedyBot
from sampan.engine.linear_model import Features, Model
from sampan.engine.match_state import MatchState
from sampan.engine.rng import seeded
from sampan.engine.state import State
from sampan.games.catalog import load_game
from sampan.games.loaded_game import LoadedGame
from training.recipes import RECIPES

# How often the match itself takes the other arm, so that the model also sees what follows from a slip.
STRAYING = 0.1
# One match in so many has a random deck, so that the weights suit more cards than the starter decks'.
RANDOM_DECKS = 3

# A position to one seat: its phase, its result or else UNDECIDED, and its features.
Row = list[float]
PHASE, RESULT, FEATURES = 0, 1, slice(2, None)
UNDECIDED = -1.0


@dataclass
class Match:
    # By step and seat. The last step is the result.
    rows: NDArray[np.float32]
    turns: NDArray[np.int32]
    # Whether the match went on from another turn than this step's.
    strayed: NDArray[np.bool_]
    # By fork and arm: the row after the turn, and the row some turns later.
    forks: NDArray[np.float32]


@cache
def game_of(game_id: str) -> LoadedGame:
    return load_game(game_id)


def legend_of(game_id: str) -> list[tuple[str, int, float]]:
    state, features = game_of(game_id).new(0), Features()
    features.legend = []
    state.strategy.add_features(state.position, 0, features)
    return features.legend


class SelfPlay:
    """One match of `model` against itself. Its forks are played by `others`, perturbed copies of `model`."""

    def __init__(self, game_id: str, model: Model, others: list[Model], seed: int) -> None:
        recipe = RECIPES[game_id]
        game, self.rng = game_of(game_id), random.Random(seed)
        self.strategy, self.model, self.others, self.depth = game.strategy, model, others, recipe.depth
        deck = self.rng.choice(list(game.decks.values())) if seed % RANDOM_DECKS else game.random_deck(seed)
        self.state = game.new(seed, [deck, deck if recipe.is_mirrored else self.rng.choice(list(game.decks))])
        self.strategy.rate_decks(self.state.position)
        self.rows: list[list[Row]] = []
        self.turns: list[int] = []
        self.strayed: list[bool] = []
        self.is_skipped = False
        self.forks: list[list[list[Row]]] = []
        # Forks whose first arm is the match itself, until it has got far enough: by when, and for which seat.
        self.open_forks: list[tuple[int, int, list[list[Row]]]] = []

    def play(self) -> Match:
        while (seat := self.state.to_move) is not None:
            position = self.state.position
            if seat == position.active and not self.strategy.is_horizon(position, position, seat):
                self._fork(seat)
            else:
                self._take_turn(self.state, self.model, self.rng.getrandbits(32), noting=True)
            self._close_forks()
        self._note(self.state)
        rows = np.array(self.rows, np.float32)
        forks = np.array(self.forks, np.float32).reshape(-1, 2, 2, rows.shape[-1])
        return Match(rows, np.array(self.turns, np.int32), np.array(self.strayed), forks)

    def _fork(self, seat: int) -> None:
        other, seed, steps = self.state.clone(), self.rng.getrandbits(32), len(self.rows)
        self._take_turn(self.state, self.model, seed, noting=True)
        self._take_turn(other, self.rng.choice(self.others), seed)
        fork = [[self._row(self.state, seat)], [self._row(other, seat)]]
        if fork[0] == fork[1]:
            return
        if self.rng.random() < STRAYING and len(self.rows) > steps:
            self.state, self.open_forks = other, []
            self.strayed[steps:] = [True] * (len(self.rows) - steps)
            return
        due = max(self.state.position.turn, other.position.turn) + self.depth
        while not other.over and other.position.turn < due:
            self._take_turn(other, self.model, self.rng.getrandbits(32))
        fork[1].append(self._row(other, seat))
        self.open_forks.append((due, seat, fork))

    def _close_forks(self) -> None:
        for due, seat, fork in self.open_forks:
            if self.state.over or self.state.position.turn >= due:
                fork[0].append(self._row(self.state, seat))
                self.forks.append(fork)
        self.open_forks = [(due, seat, fork) for due, seat, fork in self.open_forks if len(fork[0]) == 1]

    def _take_turn(self, state: MatchState, model: Model, seed: int, noting: bool = False) -> None:
        """Play as far as a plan of the seat to move would go, with `model` for that seat."""
        position, seat = state.position, state.to_move
        start, bots = position.copy(), [GreedyBot(seeded(seed, str(each))) for each in range(2)]
        is_first = True
        while seat is not None and (mover := state.to_move) is not None:
            if position.question is None:
                if not is_first and self.strategy.is_horizon(position, start, seat):
                    return
                if noting and mover == seat and self._is_new(state):
                    self._note(state)
            self.strategy.model = model if mover == seat else self.model
            state.apply(bots[mover].choose(State(state)))
            is_first = False

    def _is_new(self, state: MatchState) -> bool:
        """Whether to record this step: of those that no search sees, such as mulligans, only a turn's first."""
        position, seat = state.position, state.to_move or 0
        was_skipped, self.is_skipped = self.is_skipped, self.strategy.is_horizon(position, position, seat)
        return not (was_skipped and self.is_skipped and self.turns[-1] == position.turn)

    def _note(self, state: MatchState) -> None:
        self.rows.append([self._row(state, seat) for seat in range(2)])
        self.turns.append(state.position.turn)
        self.strayed.append(False)

    def _row(self, state: MatchState, seat: int) -> Row:
        if state.over:
            return [0.0, worth(self.strategy, state.position, seat), *[0.0] * len(self.model.names)]
        features = Features()
        self.strategy.add_features(state.position, seat, features)
        return [features.phase, UNDECIDED, *features.values]
