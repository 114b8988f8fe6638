"""A seat's best moves with their chances, for hints and reviews. Like a bot, it works on resamples alone."""

from typing import Any, Final, final

from sampan.bots.search.budget import MOST_WORK_FORESEEN, Budget
from sampan.bots.search.planner import PlanLine, Planner, worth
from sampan.bots.search.rollouts import Candidate, Rollouts
from sampan.engine.frame import NOBODY
from sampan.engine.match_state import MatchState
from sampan.engine.position import AnyPosition
from sampan.engine.resampling import resampled
from sampan.engine.rng import seeded
from sampan.engine.strategy import Strategy

_WEIGHED: Final = 4
# The shares of the budget by which the moves to weigh are picked, and by which each has a plan of its own.
_PICKED: Final = 0.2
_PLANNED: Final = 0.6
# Replies are tried only if a first search took less than this share.
_CHEAP: Final = 0.04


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
    heuristic_move = strategy.book_move(known, seat, legal)
    if heuristic_move != NOBODY and strategy.is_horizon(known, known, seat):
        return _unranked(state, known, seat, heuristic_move, played)
    options = strategy.distinct(known, strategy.worth_searching(known, legal))
    budget = Budget(iterations, seconds)
    survey = Planner(strategy, known, seat, options, budget, 0.0)
    survey.widen(_PLANNED)
    turns = (
        strategy.lookahead_turns() if budget.used < _CHEAP / strategy.lookahead_turns() else int(budget.used < _CHEAP)
    )
    while not survey.is_exhausted and budget.used < _PICKED:
        survey.widen(_PLANNED)
    actions = _picked(strategy, known, survey, heuristic_move, played)
    candidates: list[Candidate] = []
    for place in range(len(actions)):
        limit = budget.used + max(_PLANNED - budget.used, 0.25) / (len(actions) - place)
        candidates.append(_planned(survey, actions[place], limit))
    ranked = Rollouts(strategy, known, seat, budget, turns).compare(candidates, rng, False)
    advice = [_advice(state, known, seat, each.line.all_actions(), each.chance()) for each in ranked]
    return _led_by(advice, heuristic_move)


def _unranked(
    state: MatchState, known: AnyPosition, seat: int, heuristic_move: int, played: int | None
) -> list[Advice]:
    """A mulligan, a leader or a pick goes by the cards' rough worth, which puts no figure on the difference."""
    actions = [heuristic_move] if played is None or played == heuristic_move else [heuristic_move, played]
    return [Advice(action, worth(state.strategy, known, seat), [state.notation(action)]) for action in actions]


def _picked(
    strategy: Strategy[Any], known: AnyPosition, survey: Planner, heuristic_move: int, played: int | None
) -> list[int]:
    best = strategy.distinct(known, [line.all_actions()[0] for line in survey.lines() + survey.openings()])
    musts = ([] if played is None else [played]) + ([] if heuristic_move == NOBODY else [heuristic_move])
    return strategy.distinct(known, musts + best[:_WEIGHED])


def _planned(survey: Planner, action: int, limit: float) -> Candidate:
    """Each gets a search of its own, or a move that the survey passed over would look worse than it is."""
    planner = Planner(survey.strategy, survey.start, survey.seat, [action], survey.budget, 0.0)
    planner.widen(limit)
    while not planner.is_exhausted and survey.budget.used < limit:
        planner.widen(limit)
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


def _led_by(advice: list[Advice], heuristic_move: int) -> list[Advice]:
    """What the computer would do without a search comes first, and nothing is shown as better."""
    for each in advice:
        if each.action == heuristic_move:
            each.chance = advice[0].chance
            return [each, *[other for other in advice if other is not each]]
    return advice
