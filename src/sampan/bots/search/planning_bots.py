"""The bots that think: they plan a turn, and keep to the plan for as long as all goes as they expected."""

from typing import Any, Final

from sampan.bots.search.budget import MOST_WORK_FORESEEN, Budget
from sampan.bots.search.fair_bot import FairBot
from sampan.bots.search.judges import WON, Judge, odds_of
from sampan.bots.search.planner import PlanLine, Planner
from sampan.bots.search.quick_wins import quick_win
from sampan.bots.search.rollouts import Candidate, Rollouts
from sampan.bots.search.setup import weigh_setup
from sampan.engine.actions import seat_of
from sampan.engine.frame import NOBODY
from sampan.engine.network import Evaluator
from sampan.engine.position import AnyPosition
from sampan.engine.rng import Rng
from sampan.engine.strategy import Strategy

NO_LIMIT: Final = 1 << 40
# A turn of lookahead is affordable for each time that a greedy turn fits into this share of the budget.
_TURN_SHARE: Final = 0.08
# The shares of the budget by which planning ends, with and without lookahead, and that checking the plans may add.
_PLANNING: Final = 0.2
_ONLY_PLANNING: Final = 0.8
_CHECKING: Final = 0.2
_CANDIDATES: Final = 6
# A plan whose log-odds are this far below the best one's is not checked, or not followed further.
_WORTH_CHECKING: Final = 0.6
_WORTH_FOLLOWING: Final = 0.3
_MOST_FOR_A_FIRST_THOUGHT: Final = 2_000
_QUICK_SETUP: Final = 24
# Even a beginner notices a move that loses so much of its chance.
_BLUNDER: Final = 0.15

# Cards can make a free move that helps every time. After so many steps in one turn, a bot plays on at random.
_LONGEST_TURN: Final = 300

# What a seat faces: the position's hash, and the keys of the answers to an open question.
Outlook = tuple[int, list[int]]


def _outlook(strategy: Strategy[Any], position: AnyPosition, seat: int) -> Outlook:
    answers = [] if position.question is None else strategy.rules.legal(position, seat)
    return strategy.position_hash(position, seat), [strategy.key(position, answer) for answer in answers]


class PlanningBot(FairBot):
    def __init__(self, rng: Rng, seconds: float = 0.0) -> None:
        super().__init__(rng)
        self._seconds = seconds
        # The steps that are left, the next one last.
        self._plan: list[tuple[Outlook, int]] = []
        self._turn = 0
        self._steps_this_turn = 0

    def decide(self, strategy: Strategy[Any], known: AnyPosition, seat: int, legal: list[int]) -> int:
        signal = strategy.signal(known, seat, legal)
        if signal != NOBODY:
            return signal
        options = strategy.options(known, legal)
        if len(options) == 1:
            return options[0]
        if known.turn != self._turn:
            self._turn, self._steps_this_turn = known.turn, 0
        if self._steps_this_turn > _LONGEST_TURN:
            return self._rng.pick(options)
        outlook = _outlook(strategy, known, seat)
        while self._plan:
            expected, action = self._plan.pop()
            if expected == outlook and action in legal:
                # Only planned steps count, or unrelated positions would pass for one long turn.
                self._steps_this_turn += 1
                return action
        known.narrow(MOST_WORK_FORESEEN)
        strategy.prepare_search(known, seat)
        judge = self._judge(strategy, known)
        if known.question is None and strategy.is_setup(known):
            return weigh_setup(judge, known, seat, options, options[-1], self._setup_budget(), self._rng)[0].action
        actions = self._think(judge, known, seat, options).all_actions()
        self._remember(strategy, known, seat, actions)
        return actions[0]

    def _judge(self, strategy: Strategy[Any], known: AnyPosition) -> Judge:
        strategy.rate_decks(known)
        return Judge(strategy, strategy.evaluator())

    def _setup_budget(self) -> Budget:
        return Budget(_QUICK_SETUP, self._seconds)

    def _think(self, judge: Judge, known: AnyPosition, seat: int, options: list[int]) -> PlanLine:
        raise NotImplementedError

    def _remember(self, strategy: Strategy[Any], position: AnyPosition, seat: int, actions: list[int]) -> None:
        for place in range(1, len(actions)):
            strategy.rules.act(position, actions[place - 1])
            if seat_of(actions[place]) == seat:
                self._plan.append((_outlook(strategy, position, seat), actions[place]))
        self._plan.reverse()


class GreedyBot(PlanningBot):
    """A bot that takes the best move each time, and thinks of no reply. Self-play uses it, for its speed."""

    def __init__(self, rng: Rng, evaluator: Evaluator) -> None:
        super().__init__(rng)
        self._evaluator = evaluator

    def _judge(self, strategy: Strategy[Any], known: AnyPosition) -> Judge:
        return Judge(strategy, self._evaluator)

    def _think(self, judge: Judge, known: AnyPosition, seat: int, options: list[int]) -> PlanLine:
        return _first_thought(judge, known, seat, options, 0.0, 0.0)


class Beginner(PlanningBot):
    """A greedy bot that overlooks a share of its moves, and judges by rough rules and not by the network."""

    def _judge(self, strategy: Strategy[Any], known: AnyPosition) -> Judge:
        return Judge(strategy, strategy.evaluator() if strategy.is_setup(known) else None)

    def _think(self, judge: Judge, known: AnyPosition, seat: int, options: list[int]) -> PlanLine:
        strategy, seconds = judge.strategy, self._seconds / 2
        win = quick_win(strategy, known, seat, options, self._seconds)
        if win is not None:
            return win.line
        if known.question is not None:
            return _first_thought(judge, known, seat, options, 0.0, seconds)
        oversight = strategy.beginner_oversight()
        stop, options = strategy.rules.legal(known, seat)[-1], strategy.beginner_moves(known, options).copy()
        stops = [options.pop()] if options[-1] == stop else []
        self._rng.shuffle(options)
        noticed = max(2, round((1.0 - oversight) * len(options)))
        line = _first_thought(judge, known, seat, options[:noticed] + stops, oversight / 2, seconds)
        if line.all_actions()[0] != stop and line.chance >= judge.chance(known, seat) - _BLUNDER:
            return line
        # Nobody passes, or makes a move that plainly hurts, without a second look.
        return _first_thought(judge, known, seat, options + stops, 0.0, seconds)


def _first_thought(
    judge: Judge, known: AnyPosition, seat: int, first: list[int], oversight: float, seconds: float
) -> PlanLine:
    planner = Planner(judge, known, seat, first, Budget(_MOST_FOR_A_FIRST_THOUGHT, seconds), oversight)
    planner.widen(1.0)
    return planner.lines()[0]


class SearchBot(PlanningBot):
    def __init__(self, rng: Rng, iterations: int, seconds: float) -> None:
        super().__init__(rng, seconds)
        self._iterations = iterations

    def _setup_budget(self) -> Budget:
        return Budget(max(self._iterations // 4, 1), self._seconds / 4)

    def _think(self, judge: Judge, known: AnyPosition, seat: int, options: list[int]) -> PlanLine:
        budget = Budget(self._iterations, self._seconds)
        win = quick_win(judge.strategy, known, seat, options, self._seconds)
        planner = Planner(judge, known, seat, options, budget)
        planner.widen(_ONLY_PLANNING)
        turns = turns_to_follow(planner)
        planner.widen_until(_PLANNING if turns else _ONLY_PLANNING)
        candidates = [Candidate(planner, line) for line in _contenders(planner.lines())]
        if win is not None:
            candidates.insert(0, win)
        if len(candidates) == 1:
            return candidates[0].line
        rollouts = Rollouts(judge, known, seat, budget, self._rng, True)
        candidates = rollouts.check(candidates, min(budget.used + _CHECKING, 1.0))
        least = odds_of(candidates[0].chance()) - _WORTH_FOLLOWING
        candidates = [each for each in candidates if odds_of(each.chance()) >= least]
        return (rollouts.look_ahead(candidates, turns) if turns else candidates)[0].line


def turns_to_follow(planner: Planner) -> int:
    """For how many turns its plans can be followed. The budget has paid for one greedy search so far."""
    strategy, budget, start = planner.strategy, planner.budget, planner.start
    turn = max(budget.spent, strategy.usual_turn())
    affordable = min(strategy.lookahead_turns(), int(_TURN_SHARE * budget.expected() / turn))
    # Whether a response stops a win is for the rest of that turn to show, and not for an estimate.
    is_in_danger = (start.active ^ planner.seat) & 1 == 1 and strategy.distance_to_win(start, start.active) <= 1.0
    return max(affordable, int(is_in_danger))


def _contenders(lines: list[PlanLine]) -> list[PlanLine]:
    """The best few that come to different positions. A win may rest on luck, so it has rivals too."""
    kept = [lines[0]]
    best = next((line for line in lines if line.chance < WON), lines[0])
    for line in lines[1:]:
        if len(kept) == _CANDIDATES or odds_of(line.chance) < odds_of(best.chance) - _WORTH_CHECKING:
            break
        if all(line.outcome != each.outcome for each in kept):
            kept.append(line)
    return kept
