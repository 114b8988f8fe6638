"""Fit the bots' evaluations by self-play, from the guesses in each evaluation.py, and write their weights.

Run it with the compiled build, after any change to a game's features. The same code and cards give the same weights.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

# Sums that are shared between threads come out differently from one machine to the next.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
from training.recipes import RECIPES
from training.regression import refit
from training.self_play import FEATURES, Match, SelfPlay, legend_of
from training.weights import Array, Weights

GAMES = Path(__file__).resolve().parent.parent / "src" / "sampan" / "games"
# Each fit learns from the matches of the last few generations.
REMEMBERED = 4


def play_all(game_id: str, weights: Weights, spreads: Array, seeds: range) -> list[Match]:
    random, model = np.random.default_rng(seeds.start), weights.model()
    others = [weights.perturbed(spreads, random).model() for _ in range(40)]
    return [SelfPlay(game_id, model, others, seed).play() for seed in seeds]


def spreads_of(matches: list[Match]) -> Array:
    spreads: Array = np.concatenate([match.rows[:-1, 0, FEATURES] for match in matches]).std(0, np.float64)
    return spreads


def fit(game_id: str, jobs: int | None) -> Weights:
    recipe = RECIPES[game_id]
    weights = Weights.guessed(legend_of(game_id), recipe.phases)
    spreads = spreads_of(play_all(game_id, weights, np.ones(len(weights.legend)), range(min(recipe.matches, 10))))
    matches: list[Match] = []
    with ProcessPoolExecutor(jobs) as pool:
        for generation in range(1, recipe.generations + 1):
            # Far from the seeds that benchmarks use.
            seeds = range(generation * 10**6, generation * 10**6 + recipe.matches)
            batches = [seeds[start : start + 25] for start in range(0, len(seeds), 25)]
            for batch in pool.map(partial(play_all, game_id, weights, spreads), batches):
                matches += batch
            matches = matches[-REMEMBERED * recipe.matches :]
            weights = refit(weights, matches)
            print(f"{game_id}: generation {generation} of {recipe.generations}", flush=True)
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(RECIPES), help=", ".join(RECIPES))
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    for name in arguments.games:
        if name not in RECIPES:
            parser.error(f"{name} has no weights of its own")
        fitted = fit(name, arguments.jobs)
        (GAMES / RECIPES[name].file).write_text(fitted.text(), "utf-8")
