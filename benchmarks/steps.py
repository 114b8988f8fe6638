"""Time a PettingZoo step with its observation and mask, beside RLCard's gin rummy `env.step`.

Usage: python benchmarks/steps.py [GAME ...]. It needs the `rl` extra, and `pip install rlcard`.
Both play at random. Only the environments' own calls are timed, in this thread's processor time.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import rlcard

import sampan
from sampan.adapters.pettingzoo import env

ROUNDS = 5
STEPS = 3000


def sampan_match(game: Any, seed: int) -> Callable[[], int]:
    """Choose a match's actions, and give the function that plays them again."""
    rng, actions = random.Random(seed), []
    game.reset(seed=seed)
    while not game.match.over:
        actions.append(int(rng.choice(game.last()[0]["action_mask"].nonzero()[0])))
        game.step(actions[-1])
    game.reset(seed=seed)

    def again() -> int:
        for action in actions:
            game.step(action)
            game.last()
        return len(actions)

    return again


def rummy_match(game: Any, seed: int) -> Callable[[], int]:
    rng, actions = random.Random(seed), []
    game.seed(seed)
    seen, _ = game.reset()
    while not game.is_over():
        actions.append(rng.choice(list(seen["legal_actions"])))
        seen, _ = game.step(actions[-1])
    game.seed(seed)
    game.reset()

    def again() -> int:
        for action in actions:
            game.step(action)
        return len(actions)

    return again


def rate(match: Callable[[int], Callable[[], int]], seed: int) -> float:
    steps, seconds = 0, 0.0
    while steps < STEPS:
        again = match(seed + steps)
        began = time.thread_time()
        steps += again()
        seconds += time.thread_time() - began
    return steps / seconds


if __name__ == "__main__":
    rummy = partial(rummy_match, rlcard.make("gin-rummy"))
    print(f"compiled: {sampan.COMPILED}")
    for game_id in sys.argv[1:] or sampan.game_ids():
        own = partial(sampan_match, env(game_id))
        rounds = [(rate(own, turn * 10 * STEPS), rate(rummy, turn * 10 * STEPS)) for turn in range(ROUNDS)]
        ours, theirs = (statistics.median(rates) for rates in zip(*rounds, strict=True))
        ratio = statistics.median(one / other for one, other in rounds)
        print(f"{game_id:20} {ours:8,.0f} steps/s   gin rummy {theirs:7,.0f}   {ratio:.1f}x", flush=True)
