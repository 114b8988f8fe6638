"""The bots that think: they plan a turn, and keep to the plan for as long as all goes as they expected."""

from typing import Any, Final

from sampan.bots.search.budget import MOST_WORK_FORESEEN, Budget
from sampan.bots.search.fair_bot import FairBot
from sampan.bots.search.planner import PlanLine, Planner
from sampan.bots.search.rollouts import Candidate, Rollouts
from sampan.engine.actions import seat_of
from sampan.engine.frame import NOBODY
from sampan.engine.position import AnyPosition
from sampan.engine.rng import Rng
from sampan.engine.strategy import Strategy

NO_LIMIT: Final = 1 << 40
# If a first search takes less than one share of the budget, planning gets the other, and rollouts the rest.
_CHEAP: Final = 0.05
_PLANNING: Final = 0.15
_CANDIDATES: Final = 6
# A line whose chance is this far below the best one's is not tried further.
_HOPELESS: Final = 0.2
# The share of its moves that a beginner overlooks: the first of a turn, and the later ones.
_CARELESSNESS: Final = 0.8
_FORGETFULNESS: Final = 0.5
_MOST_FOR_A_FIRST_THOUGHT: Final = 2_000

# Cards can make a free move that helps every time. After so many steps in one turn, a bot plays on at random.
_LONGEST_TURN: Final = 300

# What a seat faces: the turn, the keys of its legal actions, and its chance.
Outlook = tuple[int, list[int], float]


def _outlook(strategy: Strategy[Any], position: AnyPosition, seat: int, legal: list[int]) -> Outlook:
    chance = round(strategy.evaluate(position, seat), 9) if position.question is None else 0.0
    return position.turn, [strategy.key(position, action) for action in legal], chance


class PlanningBot(FairBot):
    def __init__(self, rng: Rng, seconds: float = 0.0) -> None:
        super().__init__(rng)
        self._seconds = seconds
        # The steps that are left, the next one last.
        self._plan: list[tuple[Outlook, int]] = []
        self._turn = 0
        self._steps_this_turn = 0

    def _decide(self, strategy: Strategy[Any], known: AnyPosition, seat: int, legal: list[int]) -> int:
        known.narrow(MOST_WORK_FORESEEN)
        strategy.prepare_search(known, seat)
        action = self._at_sight(strategy, known, seat, legal)
        if action != NOBODY:
            return action
        options = strategy.distinct(known, strategy.worth_searching(known, legal))
        if len(options) == 1:
            return options[0]
        outlook = _outlook(strategy, known, seat, legal)
        if known.turn != self._turn:
            self._turn, self._steps_this_turn = known.turn, 0
        if self._steps_this_turn > _LONGEST_TURN:
            return self._rng.pick(options)
        while self._plan:
            expected, action = self._plan.pop()
            if expected == outlook and action in legal:
                # Only planned steps count, or unrelated positions would pass for one long turn.
                self._steps_this_turn += 1
                return action
        actions = self._think(strategy, known, seat, options).all_actions()
        self._remember(strategy, known, seat, actions)
        return actions[0]

    def _at_sight(self, strategy: Strategy[Any], known: AnyPosition, seat: int, legal: list[int]) -> int:
        raise NotImplementedError

    def _remember(self, strategy: Strategy[Any], position: AnyPosition, seat: int, actions: list[int]) -> None:
        strategy.rules.act(position, actions[0])
        for action in actions[1:]:
            if seat_of(action) == seat:
                self._plan.append((_outlook(strategy, position, seat, strategy.rules.legal(position, seat)), action))
            strategy.rules.act(position, action)
        self._plan.reverse()

    def _think(self, strategy: Strategy[Any], known: AnyPosition, seat: int, options: list[int]) -> PlanLine:
        raise NotImplementedError


class GreedyBot(PlanningBot):
    """A bot that takes the best move each time, and thinks of no reply. Self-play uses it, for its speed."""

    def _at_sight(self, strategy: Strategy[Any], known: AnyPosition, seat: int, legal: list[int]) -> int:
        strategy.rate_decks(known)
        return strategy.heuristic_move(known, seat, legal)

    def _think(self, strategy: Strategy[Any], known: AnyPosition, seat: int, options: list[int]) -> PlanLine:
        return _first_thought(strategy, known, seat, options, 0.0, self._seconds)


class Beginner(PlanningBot):
    """A greedy bot that overlooks a share of its moves, and rates cards only by their text."""

    def _at_sight(self, strategy: Strategy[Any], known: AnyPosition, seat: int, legal: list[int]) -> int:
        return strategy.heuristic_move(known, seat, legal)

    def _think(self, strategy: Strategy[Any], known: AnyPosition, seat: int, options: list[int]) -> PlanLine:
        if known.question is not None:
            return _first_thought(strategy, known, seat, options, 0.0, self._seconds)
        line = self._careless_line(strategy, known, seat, options)
        # A line that overlooks how to stop can be the best, and a move that changes nothing would begin it for ever.
        while len(options) > 1 and _begins_idly(strategy, known, seat, line):
            options = [each for each in options if each != line.all_actions()[0]]
            line = self._careless_line(strategy, known, seat, options)
        return line

    def _careless_line(self, strategy: Strategy[Any], known: AnyPosition, seat: int, options: list[int]) -> PlanLine:
        stop, options = strategy.rules.legal(known, seat)[-1], strategy.beginner_moves(known, options).copy()
        stops = [options.pop()] if options[-1] == stop else []
        self._rng.shuffle(options)
        noticed = max(2, round((1.0 - _CARELESSNESS) * len(options)))
        line = _first_thought(strategy, known, seat, options[:noticed] + stops, _FORGETFULNESS, self._seconds / 2)
        if line.all_actions()[0] != stop:
            return line
        # Nobody passes without a second look.
        return _first_thought(strategy, known, seat, options + stops, 0.0, self._seconds / 2)


def _begins_idly(strategy: Strategy[Any], known: AnyPosition, seat: int, line: PlanLine) -> bool:
    """Whether the seat faces after the line's first move just what it faces now."""
    while line.before is not None and line.before.before is not None:
        line = line.before
    after, rules = known.copy(), strategy.rules
    for action in line.actions:
        rules.act(after, action)
    if after.over or after.question is not None or after.waiting != known.waiting or after.turn != known.turn:
        return False
    now = _outlook(strategy, known, seat, rules.legal(known, seat))
    return _outlook(strategy, after, seat, rules.legal(after, seat)) == now


def _first_thought(
    strategy: Strategy[Any], known: AnyPosition, seat: int, first: list[int], carelessness: float, seconds: float
) -> PlanLine:
    planner = Planner(strategy, known, seat, first, Budget(_MOST_FOR_A_FIRST_THOUGHT, seconds), carelessness)
    planner.widen(1.0)
    return planner.lines()[0]


class SearchBot(PlanningBot):
    def __init__(self, rng: Rng, iterations: int, seconds: float) -> None:
        super().__init__(rng, seconds)
        self._iterations = iterations

    def _at_sight(self, strategy: Strategy[Any], known: AnyPosition, seat: int, legal: list[int]) -> int:
        strategy.rate_decks(known)
        return strategy.book_move(known, seat, legal)

    def _think(self, strategy: Strategy[Any], known: AnyPosition, seat: int, options: list[int]) -> PlanLine:
        budget = Budget(self._iterations, self._seconds)
        planner = Planner(strategy, known, seat, options, budget, 0.0)
        planner.widen(1.0)
        # Rollouts cost a first search for each candidate, so a small budget is better spent on a wider beam.
        enough = _PLANNING if budget.used < _CHEAP else 1.0
        while not planner.is_exhausted and budget.used < enough:
            planner.widen(1.0)
        lines = _contenders(planner.lines())
        if len(lines) == 1 or budget.used >= 1.0:
            return lines[0]
        candidates = [Candidate(planner, line) for line in lines]
        return (
            Rollouts(strategy, known, seat, budget, strategy.lookahead_turns())
            .compare(candidates, self._rng, True)[0]
            .line
        )


def _contenders(lines: list[PlanLine]) -> list[PlanLine]:
    """The best few that come to different positions."""
    kept = [lines[0]]
    for line in lines[1:]:
        if len(kept) == _CANDIDATES or (line.chance < lines[0].chance - _HOPELESS and lines[0].chance < 1.0):
            break
        if line.chance != kept[-1].chance or line.chance == 1.0:
            kept.append(line)
    return kept
