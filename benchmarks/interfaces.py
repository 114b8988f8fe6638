"""Time a batch beside the PettingZoo environment, and OpenSpiel's `rl_environment` beside its own gin rummy.

Usage: python benchmarks/interfaces.py [GAME ...]. It needs the `rl` and `openspiel` extras.
All play at random, and take turns. Only their own calls are timed, with the deals, in this thread's processor time.
"""

import random
import statistics
import sys
from collections.abc import Callable
from functools import partial
from time import thread_time
from typing import Any

import numpy as np
from open_spiel.python import rl_environment

import sampan
import sampan.adapters.openspiel
from sampan.adapters import batch, pettingzoo
from sampan.adapters.episodes import library_name
from sampan.engine.state import unwrap_state

ROUNDS = 5
STEPS = 8000
SIZE = 16


def single_rate(game: Any, seed: int) -> float:
    rng, actions = random.Random(seed), list[int]()

    def play(choose: Callable[[Any], int]) -> None:
        game.reset(seed=seed)
        for _ in range(STEPS):
            seen, _, is_over, is_cut_short, _ = game.last()
            if is_over or is_cut_short:
                game.reset()
                seen = game.last()[0]
            game.step(choose(seen))

    def at_random(seen: Any) -> int:
        actions.append(int(rng.choice(seen["action_mask"].nonzero()[0])))
        return actions[-1]

    play(at_random)
    began = thread_time()
    play(partial(next, iter(actions)))
    return STEPS / (thread_time() - began)


def batch_rate(matches: Any, seed: int) -> float:
    """A forced move that is skipped counts as a step, since PettingZoo would take one for it."""
    rng, actions, ended = random.Random(seed), [], []
    matches.reset(seed=seed)
    for _ in range(STEPS // SIZE):
        actions.append(np.array([rng.choice(mask.nonzero()[0]) for mask in matches.masks]))
        before = matches.matches
        matches.step(actions[-1])
        ended += [before[row] for row in np.flatnonzero(matches.terminated | matches.truncated)]
    steps = sum(len(unwrap_state(state).actions_taken()) for state in (*ended, *matches.matches))
    began = thread_time()
    matches.reset(seed=seed)
    for each in actions:
        matches.step(each)
    return steps / (thread_time() - began)


def spiel_rate(environment: Any, seed: int) -> float:
    rng, actions = random.Random(seed), []
    environment.seed(seed)
    seen = environment.reset()
    for _ in range(STEPS // 4):
        actions.append([0 if seen.last() else rng.choice(seen.observations["legal_actions"][seen.current_player()])])
        seen = environment.step(actions[-1])
    environment.seed(seed)
    began = thread_time()
    environment.reset()
    for each in actions:
        environment.step(each)
    return len(actions) / (thread_time() - began)


def compare(title: str, one: Callable[[int], float], other: Callable[[int], float]) -> None:
    rounds = [(one(seed), other(seed)) for seed in range(ROUNDS)]
    first, second = (statistics.median(rates) for rates in zip(*rounds, strict=True))
    ratio = statistics.median(a / b for a, b in rounds)
    print(f"  {title:30} {first:8,.0f} to {second:8,.0f} steps/s   {ratio:.2f}x", flush=True)


if __name__ == "__main__":
    print(f"compiled: {sampan.COMPILED}")
    rummy = partial(spiel_rate, rl_environment.Environment("gin_rummy"))
    for game_id in sys.argv[1:] or ["gwent", "pixel-tactics", "one-punch"]:
        print(game_id)
        single = partial(single_rate, pettingzoo.env(game_id))
        compare("batch to PettingZoo", partial(batch_rate, batch.env(game_id, SIZE)), single)
        compare("the same, with skip_forced", partial(batch_rate, batch.env(game_id, SIZE, skip_forced=True)), single)
        if sampan.load(game_id).seats == 2:
            own = partial(spiel_rate, rl_environment.Environment(library_name(game_id)))
            compare("rl_environment to gin rummy", own, rummy)
