"""Print a Markdown table of each game's speed and memory on one core. docs/benchmarks.md gives the method.

With OpenSpiel installed, its C++ gin rummy and hearts are timed too. A compiled Sampan also times the plain source.
"""

import argparse
import gc
import importlib
import os
import random
import statistics
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Protocol

import sampan

ROUNDS = 5
ITERATIONS = 300
POSITIONS = 10
COPIES = 20
BASE_GAMES = ("gwent", "pixel-tactics", "one-punch")
SOURCE = Path(__file__).parents[1] / "src"
COLUMNS = ("Game", "Moves/s", "Clones/s", "Clones with a move/s", "Search iterations/s", "A finished match")
HEADER = f"| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|"

# It gives how much it did, and the CPU seconds that this took.
Work = Callable[[], tuple[int, float]]


class Engine(Protocol):
    def new(self, seed: int) -> Any: ...

    def play(self, state: Any, rng: random.Random, limit: int = -1) -> int:
        """Play at random, until the end or for `limit` moves. Forced moves and chance take time, but do not count."""

    def is_over(self, state: Any) -> bool: ...

    def search(self, state: Any, iterations: int) -> None: ...


class Sampan:
    def __init__(self, game_id: str) -> None:
        self.game = sampan.load(game_id)

    def new(self, seed: int) -> sampan.State:
        return self.game.new(seed)

    def play(self, state: sampan.State, rng: random.Random, limit: int = -1) -> int:
        moves = 0
        while not state.over:
            actions = state.legal_actions()
            if len(actions) > 1:
                if moves == limit:
                    break
                moves += 1
            state.apply(rng.choice(actions))
        return moves

    def is_over(self, state: sampan.State) -> bool:
        return state.over

    def search(self, state: sampan.State, iterations: int) -> None:
        sampan.bot("hard", seed=1, iterations=iterations).choose(state)

    def largest_match(self) -> int:
        """The bytes that the largest of ten finished matches holds, with its log."""
        rng, sizes = random.Random(1), []
        for seed in range(10):
            gc.collect()
            tracemalloc.start()
            state = self.new(seed)
            state.events(None)
            self.play(state, rng)
            sizes.append(tracemalloc.get_traced_memory()[0])
            tracemalloc.stop()
        return max(sizes)


class OpenSpiel:
    def __init__(self, name: str) -> None:
        self.spiel = importlib.import_module("pyspiel")
        self.game = self.spiel.load_game(name)

    def new(self, seed: int) -> Any:
        return self.game.new_initial_state()

    def play(self, state: Any, rng: random.Random, limit: int = -1) -> int:
        moves, terminal = 0, int(self.spiel.PlayerId.TERMINAL)
        while (player := state.current_player()) != terminal:
            actions = state.legal_actions()
            if player >= 0 and len(actions) > 1:
                if moves == limit:
                    break
                moves += 1
            state.apply_action(rng.choice(actions))
        return moves

    def is_over(self, state: Any) -> bool:
        return bool(state.is_terminal())

    def search(self, state: Any, iterations: int) -> None:
        self.spiel.ISMCTSBot(
            1,
            self.spiel.RandomRolloutEvaluator(1, 1),
            2.0,
            iterations,
            use_observation_string=self.game.get_type().provides_observation_string,
            allow_inconsistent_action_sets=True,
        ).step(state)


def timed(job: Callable[[], int]) -> tuple[int, float]:
    start = time.process_time()
    return job(), time.process_time() - start


class Workloads:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.rng = random.Random(1)
        self.half = sum(engine.play(self.dealt(), self.rng) for _ in range(20)) // 40
        self.middles = [self.middle() for _ in range(POSITIONS)]
        # Clones, since a state that a bot has been given is copied at once by each later clone.
        self.open_middles = [state for state in (each.clone() for each in self.middles) if self.is_open(state)]
        for _ in range(10 * POSITIONS):
            if len(self.open_middles) >= POSITIONS // 2:
                break
            self.open_middles += filter(self.is_open, [self.middle()])

    def dealt(self) -> Any:
        state = self.engine.new(self.rng.getrandbits(30))
        self.engine.play(state, self.rng, 0)
        return state

    def middle(self) -> Any:
        while True:
            state = self.dealt()
            self.engine.play(state, self.rng, self.half)
            if not self.engine.is_over(state):
                return state

    def is_open(self, state: Any) -> bool:
        """Whether a search uses its whole budget here. One that stopped early would be credited with too much."""
        usual, longer = (self.searches([state], iterations)[1] for iterations in (ITERATIONS, 4 * ITERATIONS))
        return longer > 2 * usual

    def searches(self, states: list[Any], iterations: int) -> tuple[int, float]:
        start = time.process_time()
        for state in states:
            self.engine.search(state, iterations)
        return iterations * len(states), time.process_time() - start

    def moves(self) -> tuple[int, float]:
        states = [self.dealt() for _ in range(POSITIONS)]
        return timed(lambda: sum(self.engine.play(state, self.rng) for state in states))

    def clones(self) -> tuple[int, float]:
        return timed(lambda: len([state.clone() for state in self.middles * COPIES]))

    def moved_clones(self) -> tuple[int, float]:
        """A clone of ours copies nothing until it is used, so this is what a search pays for one."""
        return timed(lambda: sum(self.engine.play(state.clone(), self.rng, 1) for state in self.middles * COPIES))

    def search(self) -> tuple[int, float]:
        return self.searches([self.rng.choice(self.open_middles)], ITERATIONS)

    def columns(self) -> list[Work | None]:
        return [self.moves, self.clones, self.moved_clones, self.search if self.open_middles else None]


def rate(work: Work, seconds: float) -> float:
    done, spent = 0, 0.0
    while spent < seconds:
        count, taken = work()
        done, spent = done + count, spent + taken
    return done / spent


def figure(work: Work | None, peer: Work | None, seconds: float) -> str:
    """The two take turns, so that a change in the machine's load touches both."""
    if work is None:
        return "–"
    rounds = [(rate(work, seconds), rate(peer, seconds) if peer else 1.0) for _ in range(ROUNDS)]
    ours = float(f"{statistics.median(mine for mine, _ in rounds):.2g}")
    ratio = statistics.median(mine / theirs for mine, theirs in rounds)
    return f"{ours:,.0f} ({ratio:.{0 if ratio >= 10 else 1}f}×)" if peer else f"{ours:,.0f}"


def print_row(name: str, workloads: Workloads, rummy: Workloads | None, seconds: float, memory: str = "–") -> None:
    peers = rummy.columns() if rummy else [None] * 4
    figures = [figure(work, peer, seconds) for work, peer in zip(workloads.columns(), peers, strict=True)]
    print(f"| {' | '.join([name, *figures, memory])} |", flush=True)


def positive(text: str) -> float:
    if not 0 < float(text) <= 60:
        raise argparse.ArgumentTypeError("it must be above 0, and at most 60")
    return float(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="by default, all")
    parser.add_argument("--seconds", type=positive, default=0.25, help="of CPU time, for each round of each figure")
    parser.add_argument("--rows-only", action="store_true", help="no header, no peers' rows and no other build")
    arguments = parser.parse_args()
    games, seconds = arguments.games or sampan.game_ids(), arguments.seconds
    for unknown in (name for name in games if name not in sampan.game_ids()):
        parser.error(f"there is no game {unknown!r}; the games are {', '.join(sampan.game_ids())}")

    rummy = Workloads(OpenSpiel("gin_rummy")) if find_spec("pyspiel") else None
    if not arguments.rows_only:
        if rummy is None:
            print("OpenSpiel is not installed, so there are no ratios: pip install open_spiel", file=sys.stderr)
        print(HEADER)
    for game_id in games:
        engine = Sampan(game_id)
        name = f"`{game_id}`" if sampan.COMPILED else f"`{game_id}`, uncompiled"
        print_row(name, Workloads(engine), rummy, seconds, f"{engine.largest_match() // 1000} kB")
    if arguments.rows_only:
        return
    if sampan.COMPILED and (base := [name for name in games if name in BASE_GAMES]):
        command = [sys.executable, __file__, *base, "--seconds", str(seconds), "--rows-only"]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": str(SOURCE)}, check=True)
    if rummy is not None:
        print_row("OpenSpiel's gin rummy (C++)", rummy, None, seconds)
        print_row("OpenSpiel's hearts (C++)", Workloads(OpenSpiel("hearts")), rummy, seconds)


if __name__ == "__main__":
    main()
