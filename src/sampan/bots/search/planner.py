"""Planning a whole turn in one resample, by a beam search that can be widened for as long as there is time."""

from typing import Any, Final, final

from sampan.bots.search.budget import Budget
from sampan.engine.actions import seat_of
from sampan.engine.position import AnyPosition, lowest_seat
from sampan.engine.strategy import Strategy

# These bound the tree, and so the memory that a long think takes.
_WIDEST: Final = 64
_MOST_MOVES: Final = 24
_MOST_LINES: Final = 100_000
# For how many moves a line may look worse than stopping, before it is given up.
_PATIENCE: Final = 2
# A chain of abilities could ask without end.
_MOST_ANSWERS: Final = 40
# How many combinations of answers a move is tried with. Past that, its questions are settled one by one.
_COMBINATIONS: Final = 16


def worth(strategy: Strategy[Any], position: AnyPosition, seat: int) -> float:
    if not position.over:
        return strategy.evaluate(position, seat)
    return 0.5 if not position.winners else float(position.winners >> seat & 1)


def options_of(strategy: Strategy[Any], position: AnyPosition, seat: int) -> list[int]:
    return strategy.distinct(position, strategy.worth_searching(position, strategy.rules.legal(position, seat)))


def await_seat(strategy: Strategy[Any], position: AnyPosition, start: AnyPosition, seat: int, taken: list[int]) -> bool:
    """Play on until the seat must decide, or else its plan has ended. Others take first answers, and let it pass."""
    while not position.over:
        question = position.question
        if question is None and strategy.is_horizon(position, start, seat):
            return False
        if position.waiting >> seat & 1:
            return True
        legal = strategy.rules.legal(position, lowest_seat(position.waiting))
        taken.append(legal[-1] if question is None else legal[0])
        strategy.rules.act(position, taken[-1])
    return False


@final
class PlanLine:
    """Some moves in a row. `actions` are the last one's: the move, its answers, and what others did meanwhile."""

    def __init__(self, before: "PlanLine | None", actions: list[int], chance: float, is_whole: bool) -> None:
        self.before = before
        self.actions = actions
        self.chance = chance
        self.is_whole = is_whole
        self.length: int = 0 if before is None else before.length + 1
        # Its first move, by number.
        self.opening: int = 0 if before is None else before.opening
        self.position: AnyPosition | None = None

    def all_actions(self) -> list[int]:
        return self.actions if self.before is None else self.before.all_actions() + self.actions

    def is_better_than(self, other: "PlanLine") -> bool:
        return self.chance > other.chance or (self.chance == other.chance and self.length < other.length)


def _chance_of(line: PlanLine) -> float:
    return line.chance


@final
class Planner:
    """`first` are the actions that a line may begin with. Of the others it overlooks a share, `carelessness`."""

    def __init__(
        self,
        strategy: Strategy[Any],
        start: AnyPosition,
        seat: int,
        first: list[int],
        budget: Budget,
        carelessness: float,
    ) -> None:
        self.strategy = strategy
        self.start = start
        self.seat = seat
        self.first = first
        self.budget = budget
        self.carelessness = carelessness
        self.rng = start.rng.copy().fork()
        self.root = PlanLine(None, [], 0.0, False)
        self.root.position = start
        # Lines point only to their past, so that a tree is freed at once, without the garbage collector.
        self.sequels: dict[PlanLine, list[PlanLine]] = {}
        # The best whole line from each first move, and what stands in while the search has not got that far.
        self.whole: dict[int, PlanLine] = {}
        self.unfinished: PlanLine | None = None
        self.width = 0
        self.is_exhausted = False
        self.limit = 1.0
        self.size = 0
        # How many questions have been given their first answer, untried.
        self.guesses = 0

    def widen(self, limit: float) -> None:
        """Search again with a beam twice as wide, or until this share of the budget is gone."""
        self.width = max(2 * self.width, 1)
        self.limit = limit
        beam, is_complete = [self.root], True
        best, idle = -1.0, 0
        for _ in range(_MOST_MOVES):
            idle += 1
            # Lines with just the same chance have next to always come to the same position.
            reached: dict[float, PlanLine] = {}
            for line in beam:
                for sequel in self._sequels_of(line):
                    if not sequel.is_whole:
                        reached.setdefault(sequel.chance, sequel)
                    elif sequel.chance > best:
                        best, idle = sequel.chance, 0
                if self._must_stop():
                    break
            beam = [line for line in reached.values() if idle < _PATIENCE or line.chance > best]
            beam.sort(key=_chance_of, reverse=True)
            is_complete = is_complete and len(beam) <= self.width
            beam = beam[: self.width]
            if not beam or self._must_stop() or best == 1.0:
                break
        if self.width == 1 and beam:
            self.unfinished = beam[0]
        is_full = self.width >= _WIDEST or self.size >= _MOST_LINES
        self.is_exhausted = is_full or (is_complete and not beam) or best == 1.0

    def lines(self) -> list[PlanLine]:
        """The best from each first move, best first. There is at least one after `widen`."""
        lines = list(self.whole.values())
        if self.unfinished is not None and (self.width == 1 or not lines):
            lines.append(self.unfinished)
        lines.sort(key=_length_of)
        lines.sort(key=_chance_of, reverse=True)
        return lines

    def openings(self) -> list[PlanLine]:
        """Every first move that was tried, best first as it looks with nothing after it."""
        return sorted(self.sequels[self.root], key=_chance_of, reverse=True)

    def _must_stop(self) -> bool:
        return self.budget.used >= self.limit or self.size >= _MOST_LINES

    def _sequels_of(self, line: PlanLine) -> list[PlanLine]:
        found = self.sequels.get(line)
        if found is None:
            found = self.sequels[line] = []
            position = self._position_after(line)
            is_first = line is self.root
            actions = self.first.copy() if is_first else options_of(self.strategy, position, self.seat)
            # Stopping is listed last. It is tried first, and then the rest in no order, in case time runs out.
            stop = actions.pop()
            self.rng.shuffle(actions)
            self._try(line, position.copy(), [stop], _COMBINATIONS)
            for action in actions:
                if self._must_stop():
                    break
                if is_first or not self.carelessness or self.rng.below(1000) >= 1000 * self.carelessness:
                    self._try(line, position.copy(), [action], _COMBINATIONS)
        return found

    def _position_after(self, line: PlanLine) -> AnyPosition:
        position = line.position
        if position is None:
            assert line.before is not None
            position = line.position = self._position_after(line.before).copy()
            for action in line.actions:
                self.strategy.rules.act(position, action)
        return position

    def _try(self, before: PlanLine, position: AnyPosition, actions: list[int], combinations: int) -> float:
        """Take the last of `actions`, and note the moves that it can become. Gives the best one's chance."""
        strategy = self.strategy
        strategy.rules.act(position, actions[-1])
        while True:
            goes_on = await_seat(strategy, position, self.start, self.seat, actions)
            if not goes_on or position.question is None or len(actions) > _MOST_ANSWERS:
                return self._note(before, position, actions, not goes_on)
            answers = strategy.distinct(position, strategy.rules.legal(position, self.seat))
            if len(answers) > 1:
                if combinations > 1 and not self._must_stop():
                    return self._try_each(before, position, actions, answers, combinations)
                self.guesses += 1
            actions.append(answers[0])
            strategy.rules.act(position, answers[0])

    def _try_each(
        self, before: PlanLine, position: AnyPosition, actions: list[int], answers: list[int], combinations: int
    ) -> float:
        share = combinations // len(answers)
        best, best_answer, was_guessed = -1.0, answers[0], False
        for answer in answers:
            guesses = self.guesses
            chance = self._try(before, position.copy(), [*actions, answer], share)
            if chance > best:
                best, best_answer, was_guessed = chance, answer, self.guesses > guesses
            if self._must_stop():
                return best
        if was_guessed and share <= 1:
            best = max(best, self._try(before, position, [*actions, best_answer], combinations))
        return best

    def _note(self, before: PlanLine, position: AnyPosition, actions: list[int], is_whole: bool) -> float:
        self.budget.spend()
        self.budget.spend_work(self._position_after(before), position)
        self.size += 1
        line = PlanLine(before, actions, worth(self.strategy, position, self.seat), is_whole)
        sequels = self.sequels[before]
        if before is self.root:
            line.opening = len(sequels)
        sequels.append(line)
        if is_whole:
            rival = self.whole.get(line.opening)
            if rival is None or line.is_better_than(rival):
                self.whole[line.opening] = line
        return line.chance

    def keys_of(self, line: PlanLine) -> list[int]:
        """The seat's own part of a line, in a form that holds in other resamples."""
        position, keys = self.start.copy(), []
        for action in line.all_actions():
            if seat_of(action) == self.seat:
                keys.append(self.strategy.key(position, action))
            self.strategy.rules.act(position, action)
        return keys


def _length_of(line: PlanLine) -> int:
    return line.length
