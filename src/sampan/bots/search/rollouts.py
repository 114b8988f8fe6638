"""Trying a few plans against each other in many resamples, each with the best reply that the next player finds."""

import math
from typing import Any, Final, final

from sampan.bots.search.budget import Budget
from sampan.bots.search.planner import PlanLine, Planner, await_seat, options_of, worth
from sampan.engine.position import AnyPosition
from sampan.engine.resampling import Resampler
from sampan.engine.rng import Rng
from sampan.engine.strategy import Strategy

# A plan is dropped once it trails the best by this many standard errors.
_SURE: Final = 2.0
_FEWEST_ROLLOUTS: Final = 4
MOST_ROLLOUTS: Final = 200


@final
class Candidate:
    def __init__(self, planner: Planner, line: PlanLine) -> None:
        self.line = line
        self.keys = planner.keys_of(line)
        self.results: list[float] = []

    def chance(self) -> float:
        """The resample that it was planned in counts too."""
        return (self.line.chance + sum(self.results, 0.0)) / (1 + len(self.results))

    def trails(self, best: "Candidate") -> bool:
        count = len(self.results)
        gaps = [best.results[rollout] - self.results[rollout] for rollout in range(count)]
        mean = sum(gaps, 0.0) / count
        variance = sum([(gap - mean) * (gap - mean) for gap in gaps], 0.0) / (count - 1)
        return mean >= _SURE * math.sqrt(variance / count)


def _chance_of(candidate: Candidate) -> float:
    return candidate.chance()


@final
class Rollouts:
    """`turns` is how many turns are played after the plan."""

    def __init__(self, strategy: Strategy[Any], known: AnyPosition, seat: int, budget: Budget, turns: int) -> None:
        self.strategy = strategy
        self.resampler = Resampler(known, seat)
        self.seat = seat
        self.budget = budget
        self.turns = turns

    def compare(self, candidates: list[Candidate], rng: Rng, drops: bool) -> list[Candidate]:
        """Best first. If it `drops` those that are surely worse, it stops when one is left."""
        for done in range(1, MOST_ROLLOUTS + 1):
            if drops and len(candidates) == 1:
                break
            # All meet the same cards and the same luck, so that few rollouts tell them apart.
            world = self.resampler.sample(rng)
            results: list[float] = []
            for candidate in candidates:
                results.append(self._result(world, candidate.keys))
                if self.budget.used >= 1.0:
                    return sorted(candidates, key=_chance_of, reverse=True)
            for place in range(len(candidates)):
                candidates[place].results.append(results[place])
            candidates = sorted(candidates, key=_chance_of, reverse=True)
            if drops and done >= _FEWEST_ROLLOUTS:
                best = candidates[0]
                candidates = [each for each in candidates if each is best or not each.trails(best)]
        return candidates

    def _result(self, world: AnyPosition, keys: list[int]) -> float:
        strategy, position = self.strategy, world.copy()
        self.budget.spend()
        for key in keys:
            if not await_seat(strategy, position, world, self.seat, []):
                break
            alike = [
                action for action in strategy.rules.legal(position, self.seat) if strategy.key(position, action) == key
            ]
            if not alike:
                break
            strategy.rules.act(position, alike[0])
        self.budget.spend_work(world, position)
        self._finish_turn(position, world, self.seat)
        total = worth(strategy, position, self.seat)
        for _ in range(self.turns):
            self._finish_turn(position, position.copy(), position.active)
            total += worth(strategy, position, self.seat)
        # Each look ahead has errors of its own, so their mean is better than the last.
        return total / (1 + self.turns)

    def _finish_turn(self, position: AnyPosition, start: AnyPosition, seat: int) -> None:
        strategy = self.strategy
        if await_seat(strategy, position, start, seat, []):
            planner = Planner(strategy, position, seat, options_of(strategy, position, seat), self.budget, 0.0)
            planner.widen(1.0)
            for action in planner.lines()[0].all_actions():
                strategy.rules.act(position, action)
