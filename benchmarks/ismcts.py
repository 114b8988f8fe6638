"""Play `hard` against OpenSpiel's Python ISMCTS at equal time, each deal from both seats.

Usage: python benchmarks/ismcts.py SECONDS_A_MOVE MATCHES [GAME ...]. It needs the `openspiel` extra.
`hard` does not use all its time on each step of a turn that it has planned. So ISMCTS is given the processor time that
`hard` has really used for a choice, on average so far. The run fails if the two means end more than 15% apart.
"""

import random
import sys
import time
from collections import Counter
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import sampan
import sampan.adapters.openspiel
from sampan.adapters.episodes import library_name
from sampan.lab.intervals import rate

EXPLORATION = 2.0
# A search's first simulation only makes the root.
LEAST_SIMULATIONS = 2


class OutOfTime(Exception):
    pass


class Rival:
    """The bot counts simulations and has no clock, so its resampler stops it."""

    def __init__(self, game: Any, seed: int) -> None:
        self.rng, self.deadline, self.simulations = random.Random(seed), 0.0, 0
        self.numbers = np.random.RandomState(seed)
        rollouts = mcts.RandomRolloutEvaluator(1, self.numbers)
        self.bot = ismcts.ISMCTSBot(game, rollouts, EXPLORATION, sys.maxsize, random_state=self.numbers)
        self.bot.set_resampler(self.resample)

    def resample(self, state: Any, player: int) -> Any:
        if self.simulations >= LEAST_SIMULATIONS and time.process_time() > self.deadline:
            raise OutOfTime
        self.simulations += 1
        return state.resample_from_infostate(player, self.rng.random)

    def choose(self, state: Any, seconds: float) -> int:
        self.deadline, self.simulations = time.process_time() + seconds, 0
        try:
            return int(self.bot.step(state))
        except OutOfTime:
            actions, chances = zip(*self.bot.get_final_policy(state, self.bot._root_node), strict=True)
            return int(self.numbers.choice(actions, p=chances))


def allowance(totals: dict[str, float], seconds: float) -> float:
    """The rival's seconds for its next choice: the hard bot's mean, adjusted so that their totals stay even."""
    if not totals["hard choices"]:
        return seconds
    mean = totals["hard seconds"] / totals["hard choices"]
    return max(mean + (mean * totals["rival choices"] - totals["rival seconds"]) / 20, mean / 2)


def play(game_id: str, seconds: float, number: int, totals: dict[str, float]) -> None:
    deal, seat = divmod(number, 2)
    game = pyspiel.load_game(library_name(game_id), {"rng_seed": deal})
    state, rival, hard = game.new_initial_state(), Rival(game, number), sampan.bot("hard", number, seconds=seconds)
    while not state.is_terminal():
        mover, legal = state.current_player(), state.legal_actions()
        if len(legal) == 1:
            state.apply_action(legal[0])
            continue
        name, began = "hard" if mover == seat else "rival", time.process_time()
        if mover == seat:
            action = hard.choose(state.match, seat)
            index = next(index for index, each in game.encoding.choices(state.match, seat).items() if each == action)
        else:
            index = rival.choose(state, allowance(totals, seconds))
            totals["simulations"] += rival.simulations
        totals[f"{name} seconds"] += time.process_time() - began
        totals[f"{name} choices"] += 1
        state.apply_action(index)
    totals[{1.0: "won", 0.0: "drawn", -1.0: "lost"}[state.returns()[seat]]] += 1


if __name__ == "__main__":
    seconds, matches, is_fair = float(sys.argv[1]), int(sys.argv[2]), True
    for game_id in sys.argv[3:] or ("gwent", "pixel-tactics", "one-punch"):
        totals: Any = Counter()
        for number in range(matches):
            play(game_id, seconds, number, totals)
        own, rivals = (totals[f"{name} seconds"] / totals[f"{name} choices"] for name in ("hard", "rival"))
        won = rate(totals["won"], matches)
        print(
            f"{game_id}: hard won {totals['won']} and drew {totals['drawn']} of {matches} "
            f"(95%: {won['low']:.0%} to {won['high']:.0%}). CPU for each choice: hard {own * 1000:.1f} ms, "
            f"ISMCTS {rivals * 1000:.1f} ms, with {totals['simulations'] / totals['rival choices']:.0f} simulations",
            flush=True,
        )
        is_fair = is_fair and max(own, rivals) <= 1.15 * min(own, rivals)
    sys.exit(0 if is_fair else "The times were not equal.")
