"""A seat's best moves with their chances, for hints and reviews. Like a bot, it works on resamples alone."""

from typing import Final, final

from sampan.bots.search.budget import MOST_WORK_FORESEEN, Budget
from sampan.bots.search.judges import Judge
from sampan.bots.search.planner import PlanLine, Planner
from sampan.bots.search.planning_bots import turns_to_follow
from sampan.bots.search.quick_wins import quick_win
from sampan.bots.search.rollouts import Candidate, Rollouts
from sampan.bots.search.setup import weigh_setup
from sampan.engine.match_state import MatchState
from sampan.engine.position import AnyPosition
from sampan.engine.resampling import resampled
from sampan.engine.rng import seeded

_WEIGHED: Final = 4
# The shares of the budget by which the moves to weigh are picked, and by which each has a plan of its own.
_PICKED: Final = 0.2
_PLANNED: Final = 0.6
# The share that checking the plans may add.
_CHECKED: Final = 0.15


@final
class Advice:
    """`line` has the notations of the action, and of the answers to the questions that it will surely put."""

    def __init__(self, action: int, chance: float, line: list[str]) -> None:
        self.action = action
        self.chance = chance
        self.line = line


def weigh(
    state: MatchState, seat: int, *, seed: int, iterations: int, seconds: float = 0.0, played: int | None = None
) -> list[Advice]:
    """The best few actions of a waiting seat, best first. `played` is a legal action that must be among them."""
    strategy, rng = state.strategy, seeded(seed, "advice")
    known = resampled(state.position, state.waiting_seat(seat), rng)
    legal = state.legal_actions(seat)
    known.narrow(MOST_WORK_FORESEEN)
    strategy.prepare_search(known, seat)
    strategy.rate_decks(known)
    judge, budget = Judge(strategy, strategy.evaluator()), Budget(iterations, seconds)
    options, musts = strategy.options(known, legal), [] if played is None else [played]
    if known.question is None and strategy.is_setup(known):
        options = strategy.distinct(known, musts + options)
        choices = weigh_setup(judge, known, seat, options, legal[-1] if played is None else played, budget, rng)
        return [Advice(each.action, each.chance(), [state.notation(each.action)]) for each in choices]
    win = quick_win(strategy, known, seat, options, seconds)
    survey = Planner(judge, known, seat, options, budget)
    survey.widen(_PLANNED)
    turns = turns_to_follow(survey)
    survey.widen_until(_PICKED)
    lines = survey.lines() + survey.openings()
    best = strategy.distinct(known, [line.all_actions()[0] for line in ([] if win is None else [win.line]) + lines])
    actions = strategy.distinct(known, musts + best[:_WEIGHED])
    candidates: list[Candidate] = []
    for place in range(len(actions)):
        limit = budget.used + max(_PLANNED - budget.used, 0.25) / (len(actions) - place)
        is_win = win is not None and win.line.all_actions()[0] == actions[place]
        candidates.append(win if win is not None and is_win else _planned(survey, actions[place], limit))
    rollouts = Rollouts(judge, known, seat, budget, rng, False)
    ranked = rollouts.check(candidates, budget.used + _CHECKED)
    if turns:
        ranked = rollouts.look_ahead(ranked, turns)
    return [_advice(state, known, seat, each.line.all_actions(), each.chance()) for each in ranked]


def _planned(survey: Planner, action: int, limit: float) -> Candidate:
    """Each gets a search of its own, or a move that the survey passed over would look worse than it is."""
    planner = Planner(survey.judge, survey.start, survey.seat, [action], survey.budget)
    planner.widen_until(limit)
    best: PlanLine = planner.lines()[0]
    for line in survey.lines():
        if line.all_actions()[0] == action and line.is_better_than(best):
            best = line
    return Candidate(planner, best)


def _advice(state: MatchState, known: AnyPosition, seat: int, actions: list[int], chance: float) -> Advice:
    position, line = known.copy(), []
    for action in actions:
        line.append(state.presenter.describe(position, action).notation)
        state.rules.act(position, action)
        if position.question is None or position.question.seat != seat or not position.rng.same_as(known.rng):
            break
    return Advice(actions[0], chance, line)
