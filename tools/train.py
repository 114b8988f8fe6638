"""Train the bots' value networks by self-play, and write them into the games' data folders.

It needs PyTorch, and the compiled build. Run it again after a stop, and it goes on where it was.
"""

import argparse
import json
import multiprocessing
import time
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from sampan.lab.intervals import rate
from sampan.training.recipes import RECIPES
from sampan.training.run import Generation, Map, Run
from sampan.training.self_play import built_in

ROOT = Path(__file__).resolve().parent.parent
# A point of the curve has the matches of so many generations.
SMOOTHING = 10


def report(game_id: str, curve: Sequence[Generation]) -> str:
    scores = [score for generation in curve[-SMOOTHING:] for score in generation.scores]
    scored, latest = rate(sum(scores), len(scores)), curve[-1]
    return (
        f"{game_id}: generation {latest.number}, {latest.matches:,} matches, error {latest.error:.4f}, "
        f"scores {scored['value']:.0%} ({scored['low']:.0%} to {scored['high']:.0%}) against the untrained network"
    )


def train(game_id: str, given: argparse.Namespace, mapped: Map) -> None:
    # Not at the top, or each worker would import PyTorch too.
    from sampan.training.learner import Learner

    game, began = built_in(game_id), time.monotonic()
    run = Run(game_id, Learner(game, given.seed), given.folder / game_id, given.seed)
    for _ in run.generations(given.generations or RECIPES[game_id].generations, mapped):
        print(f"{report(game_id, run.progress.curve)}, after {time.monotonic() - began:.0f} s", flush=True)
    file = ROOT.joinpath("src", *game.strategy.package.split("."), game.strategy.file)
    file.write_text(json.dumps(run.progress.networks[-1], separators=(",", ":")) + "\n", "utf-8")
    print(f"{game_id}: wrote {file}")


def workers(given: argparse.Namespace, stack: ExitStack) -> Map:
    if given.cluster:
        import distributed

        executor: Executor = stack.enter_context(distributed.Client(given.cluster)).get_executor(pure=False)
        return executor.map
    if given.jobs == 1:
        return map
    return stack.enter_context(ProcessPoolExecutor(given.jobs, multiprocessing.get_context("spawn"))).map


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(RECIPES), help=", ".join(RECIPES))
    parser.add_argument("--generations", type=int, help="where to stop; by default as the game's recipe says")
    parser.add_argument("--folder", type=Path, default=ROOT / ".training", help="for the samples and the progress")
    parser.add_argument("--jobs", type=int, help="processes that play; by default one for each core")
    parser.add_argument("--cluster", metavar="ADDRESS", help="play on the workers of this Dask scheduler")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    for game_id in given.games:
        if game_id not in RECIPES:
            parser.error(f"{game_id} has no network of its own. These have: {', '.join(RECIPES)}")
    with ExitStack() as stack:
        mapped = workers(given, stack)
        for game_id in given.games:
            train(game_id, given, mapped)


if __name__ == "__main__":
    main()
