"""The loop of generations: play, learn, and save all that is needed to go on after a stop."""

import pickle
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np

from sampan.training.recipes import RECIPES
from sampan.training.samples import Floats, Samples, joined
from sampan.training.self_play import Played, StoredNetwork, Task, play

# Of each generation's tasks, the first is against the untrained network, and the second against any earlier one.
TASKS = 6
# A generation learns from its own matches, and from so many of the last few generations'.
_REPLAYED = 8
_REMEMBERED = 32
# The learning rate falls from the first to the second.
_RATES = (3e-3, 4e-4)
# The bots' weights are rounded.
_AGREEMENT = 2e-3

Map = Callable[[Callable[[Task], Played], list[Task]], Iterable[Played]]


class Learning(Protocol):
    def learn(
        self, samples: Samples, setbacks: Samples, trace_decay: float, rate: float, rng: np.random.Generator
    ) -> float: ...
    def chances(self, samples: Samples) -> Floats: ...
    def stored(self) -> StoredNetwork: ...
    def state(self) -> dict[str, Any]: ...
    def restore(self, state: dict[str, Any]) -> None: ...


class Generation(NamedTuple):
    """A point of the learning curve."""

    number: int
    # All the matches so far.
    matches: int
    error: float
    # In each of this generation's matches against the untrained network.
    scores: list[float]


@dataclass
class Progress:
    # The network after each generation, from the untrained one on.
    networks: list[StoredNetwork]
    learner: dict[str, Any] = field(default_factory=dict)
    curve: list[Generation] = field(default_factory=list)


class Run:
    """Trains one game's network in a folder of its own. A folder that has an earlier run's files resumes that run."""

    def __init__(self, game_id: str, learner: Learning, folder: Path, seed: int, matches: int | None = None) -> None:
        self.game_id, self.learner, self.folder, self.seed = game_id, learner, folder, seed
        self.recipe = RECIPES[game_id]
        self.matches = matches or self.recipe.matches
        self.progress = Progress([learner.stored()])
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / "progress").exists():
            self.progress = self._read("progress")
            learner.restore(self.progress.learner)

    def generations(self, last: int, mapped: Map) -> Iterator[Generation]:
        """Train until this generation. `mapped` plays the tasks, like the built-in `map`."""
        progress = self.progress
        for number in range(len(progress.curve) + 1, last + 1):
            rng, latest = np.random.default_rng([self.seed, number]), progress.networks[-1]
            rivals = [progress.networks[0], progress.networks[rng.integers(number)], *[latest] * (TASKS - 2)]
            tasks = [Task(self.game_id, latest, rival, int(rng.integers(2**63)), self.matches) for rival in rivals]
            played = list(mapped(play, tasks))
            if not np.allclose(played[0].chances, self.learner.chances(played[0].samples), atol=_AGREEMENT):
                raise RuntimeError("The learner and the bots' evaluator no longer compute the same network.")
            samples = joined([each.samples for each in played])
            self._write(f"samples-{number}", samples)
            earlier = rng.permutation(range(max(number - _REMEMBERED, 1), number))[:_REPLAYED]
            samples = joined([samples, *(self._read(f"samples-{each}") for each in earlier)])
            rate = float(np.interp(number, [0, last], _RATES))
            setbacks = joined([each.setbacks for each in played])
            error = self.learner.learn(samples, setbacks, self.recipe.trace_decay, rate, rng)
            matches = sum(len(each.scores) for each in played) + (progress.curve[-1].matches if progress.curve else 0)
            progress.networks.append(self.learner.stored())
            progress.learner = self.learner.state()
            progress.curve.append(Generation(number, matches, error, played[0].scores))
            self._write("progress", progress)
            (self.folder / f"samples-{number - _REMEMBERED}").unlink(missing_ok=True)
            yield progress.curve[-1]

    def _read(self, name: str) -> Any:
        return pickle.loads((self.folder / name).read_bytes())

    def _write(self, name: str, value: object) -> None:
        # A stop in the middle must leave the last file whole.
        unfinished = self.folder / "unfinished"
        unfinished.write_bytes(pickle.dumps(value))
        unfinished.replace(self.folder / name)
