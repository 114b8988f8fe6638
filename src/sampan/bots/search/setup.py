"""Mulligans, leaders and draft picks. Each is judged by the position in which play would then begin."""

from typing import Final, final

from sampan.bots.search.budget import Budget
from sampan.bots.search.judges import Judge, chance_of
from sampan.engine.position import AnyPosition
from sampan.engine.resampling import Resampler
from sampan.engine.rng import Rng

_MOST_SAMPLES: Final = 60
_FINALISTS: Final = 3


@final
class SetupChoice:
    def __init__(self, action: int) -> None:
        self.action = action
        self.total = 0.0
        self.samples = 0

    def chance(self) -> float:
        return self.total / self.samples

    def add(self, chance: float) -> None:
        self.total += chance
        self.samples += 1


def _chance_of(choice: SetupChoice) -> float:
    return choice.chance()


def weigh_setup(
    judge: Judge, known: AnyPosition, seat: int, options: list[int], kept: int, budget: Budget, rng: Rng
) -> list[SetupChoice]:
    """The best few options, best first. `kept` is one of them that must be weighed to the end."""
    strategy, evaluator = judge.strategy, judge.evaluator
    assert evaluator is not None
    choices = [SetupChoice(action) for action in options]
    for choice in choices:
        odds = strategy.draft_odds(known, choice.action, evaluator)
        if odds is not None:
            choice.add(chance_of(odds))
    resampler = Resampler(known, seat)
    for _ in range(0 if choices[0].samples else _MOST_SAMPLES):
        world = resampler.sample(rng)
        for choice in choices:
            position = world.copy()
            strategy.rules.act(position, choice.action)
            strategy.finish_setup(position)
            choice.add(judge.chance(position, seat))
            budget.spend()
            budget.spend_work(world, position)
        if budget.used >= 0.5:
            choices = _finalists(choices, kept)
        if budget.used >= 1.0:
            break
    return _finalists(choices, kept)


def _finalists(choices: list[SetupChoice], kept: int) -> list[SetupChoice]:
    # Where all are alike, the last option is best: it changes nothing.
    ranked = sorted(choices[::-1] if choices[-1].action == kept else choices, key=_chance_of, reverse=True)
    return [ranked[place] for place in range(len(ranked)) if place < _FINALISTS or ranked[place].action == kept]
