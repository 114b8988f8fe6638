"""Trying a few plans against each other in many resamples, where the other players respond and reply."""

import math
from typing import Final, final

from sampan.bots.search.budget import Budget
from sampan.bots.search.judges import Judge
from sampan.bots.search.planner import PlanLine, Planner, await_seat, options_of
from sampan.engine.position import AnyPosition, lowest_seat
from sampan.engine.resampling import Resampler
from sampan.engine.rng import Rng

# A plan is dropped once it trails the best by this many standard errors.
_SURE: Final = 2.0
_FEWEST_ROLLOUTS: Final = 3
_MOST_ROLLOUTS: Final = 200
_MOST_CHECKS: Final = 24
# So many checks that all find what the plans expected show that neither luck nor a response matters.
_CHECKS_ALIKE: Final = 2
# What a plan was found to be worth at the end of the turn counts as this many rollouts past it.
_TRUST: Final = 1.5


@final
class Candidate:
    def __init__(self, planner: Planner, line: PlanLine) -> None:
        self.line = line
        self.keys = planner.keys_of(line)
        # The estimate before the present rollouts, and as how many of them it counts.
        self.prior = line.chance
        self.trust = 0.5
        self.results: list[float] = []

    def chance(self) -> float:
        return (self.trust * self.prior + sum(self.results, 0.0)) / (self.trust + len(self.results))

    def trails(self, best: "Candidate") -> bool:
        count = len(self.results)
        gaps = [best.results[rollout] - self.results[rollout] for rollout in range(count)]
        mean = sum(gaps, 0.0) / count
        variance = sum([(gap - mean) * (gap - mean) for gap in gaps], 0.0) / (count - 1)
        return best.chance() - self.chance() >= _SURE * math.sqrt(variance / count)


def _chance_of(candidate: Candidate) -> float:
    return candidate.chance()


@final
class Rollouts:
    """If it `drops` the plans that are surely worse, it stops when one is left."""

    def __init__(self, judge: Judge, known: AnyPosition, seat: int, budget: Budget, rng: Rng, drops: bool) -> None:
        self.judge = judge
        self.strategy = judge.strategy
        self.resampler = Resampler(known, seat)
        self.seat = seat
        self.budget = budget
        self.rng = rng
        self.drops = drops

    def check(self, candidates: list[Candidate], limit: float) -> list[Candidate]:
        """Play each plan to the end of its turn with other luck, other traps and responses. Best first."""
        is_as_planned = True
        for done in range(1, _MOST_CHECKS + 1):
            if not self._roll_out(candidates, 0, limit):
                break
            is_as_planned = is_as_planned and all(each.results[-1] == each.prior for each in candidates)
            if is_as_planned and done >= _CHECKS_ALIKE:
                break
        for each in candidates:
            each.prior, each.trust, each.results = each.chance(), _TRUST, []
        return sorted(candidates, key=_chance_of, reverse=True)

    def look_ahead(self, candidates: list[Candidate], turns: int) -> list[Candidate]:
        """Follow each plan for so many more turns. Best first."""
        for done in range(1, _MOST_ROLLOUTS + 1):
            before, compared = self.budget.used, len(candidates)
            if (self.drops and len(candidates) == 1) or not self._roll_out(candidates, turns, 1.0):
                break
            candidates = sorted(candidates, key=_chance_of, reverse=True)
            if self.drops and done >= _FEWEST_ROLLOUTS:
                best = candidates[0]
                candidates = [each for each in candidates if each is best or not each.trails(best)]
            if self.budget.used + (self.budget.used - before) * len(candidates) / compared > 1.0:
                # Another round would be cut short, and count for nothing.
                break
        return candidates

    def _roll_out(self, candidates: list[Candidate], turns: int, limit: float) -> bool:
        """Give each candidate one more result, or none of them if the budget does not allow it."""
        # All meet the same cards and the same luck, so that few rollouts tell them apart.
        world = self.resampler.sample(self.rng)
        results: list[float] = []
        for candidate in candidates:
            if self.budget.used >= limit:
                return False
            results.append(self._result(world, candidate.keys, turns))
        if self.budget.used >= 1.0:
            # The last one's replies were cut short.
            return False
        for place in range(len(candidates)):
            candidates[place].results.append(results[place])
        return True

    def _result(self, world: AnyPosition, keys: list[int], turns: int) -> float:
        strategy, position = self.strategy, world.copy()
        for key in keys:
            if not self._await_responses(position, world):
                break
            legal = strategy.rules.legal(position, self.seat)
            alike = next((action for action in legal if strategy.key(position, action) == key), None)
            if alike is None:
                break
            strategy.rules.act(position, alike)
            self.budget.spend()
        self.budget.spend_work(world, position)
        if self._await_responses(position, world):
            self._play_greedily(position, self.seat, options_of(strategy, position, self.seat))
        if turns == 0:
            return self.judge.chance(position, self.seat)
        # Each look ahead has errors of its own, so their mean is better than the last.
        total = 0.0
        for _ in range(turns):
            strategy.finish_setup(position)
            mover = position.active
            if await_seat(strategy, position, position.copy(), mover, []):
                self._play_greedily(position, mover, options_of(strategy, position, mover))
            total += self.judge.chance(position, self.seat)
        return total / turns

    def _await_responses(self, position: AnyPosition, start: AnyPosition) -> bool:
        """As `await_seat`, but the others do what is best for them."""
        strategy = self.strategy
        while not position.over:
            if position.question is None and strategy.is_horizon(position, start, self.seat):
                return False
            if position.waiting >> self.seat & 1:
                return True
            other = lowest_seat(position.waiting)
            options = options_of(strategy, position, other)
            if len(options) == 1:
                strategy.rules.act(position, options[0])
            else:
                self._play_greedily(position, other, options)
        return False

    def _play_greedily(self, position: AnyPosition, seat: int, options: list[int]) -> None:
        planner = Planner(self.judge, position, seat, options, self.budget)
        planner.widen(1.0)
        for action in planner.lines()[0].all_actions():
            self.strategy.rules.act(position, action)
