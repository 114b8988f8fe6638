"""Planning a whole turn in one resample, by a beam search that can be widened for as long as there is time."""

from typing import Any, Final, final

from sampan.bots.search.budget import Budget
from sampan.bots.search.judges import WON, Judge
from sampan.engine.actions import seat_of
from sampan.engine.frame import NO_ANSWERS, NOBODY
from sampan.engine.position import AnyPosition, lowest_seat
from sampan.engine.strategy import Strategy

# These bound the tree, and so the memory that a long think takes.
_WIDEST: Final = 64
_MOST_MOVES: Final = 24
_MOST_LINES: Final = 100_000
# For how many moves a line may look worse than stopping, before it is given up.
_PATIENCE: Final = 2
# Of the moves that were tried earlier in the turn, a line tries again so many of the best, and more as the beam widens.
_RETRIED: Final = 3
_RETRIED_PER_WIDTH: Final = 2
# A chain of abilities could ask without end.
_MOST_ANSWERS: Final = 40
# How many combinations of answers a move is tried with. Past that, its questions are settled one by one.
_COMBINATIONS: Final = 16


def options_of(strategy: Strategy[Any], position: AnyPosition, seat: int) -> list[int]:
    return strategy.options(position, strategy.rules.legal(position, seat))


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
        # The hash of the position that it comes to, and whether another line came there first.
        self.outcome = 0
        self.is_repeat = False
        self.position: AnyPosition | None = None
        # Moves that gained little elsewhere and wait for a wider beam, the best last; and how many have had their try.
        self.untried = NO_ANSWERS
        self.retried = 0

    def all_actions(self) -> list[int]:
        return self.actions if self.before is None else self.before.all_actions() + self.actions

    def is_better_than(self, other: "PlanLine") -> bool:
        return self.chance > other.chance or (self.chance == other.chance and self.length < other.length)


def _chance_of(line: PlanLine) -> float:
    return line.chance


def _length_of(line: PlanLine) -> int:
    return line.length


@final
class Planner:
    """`first` are the actions that a line may begin with. Of the later ones it overlooks a share, `oversight`."""

    def __init__(
        self, judge: Judge, start: AnyPosition, seat: int, first: list[int], budget: Budget, oversight: float = 0.0
    ) -> None:
        self.judge = judge
        self.strategy = judge.strategy
        self.start = start
        self.seat = seat
        self.first = first
        self.budget = budget
        self.oversight = oversight
        self.rng = start.rng.copy().fork()
        self.root = PlanLine(None, [], 0.0, False)
        self.root.position = start
        # By hash, the chance in each position that a line has come to.
        self.reached: dict[int, float] = {}
        if start.question is None:
            self.root.chance = self.reached[self.strategy.position_hash(start, seat)] = judge.chance(start, seat)
        # By `gain_key`, what each move gained when it was last tried.
        self.gains: dict[int, float] = {}
        # Lines point only to their past, so that a tree is freed at once, without the garbage collector.
        self.sequels: dict[PlanLine, list[PlanLine]] = {}
        # The best whole line from each first move, and what stands in while the search has not got that far.
        self.whole: dict[int, PlanLine] = {}
        self.unfinished: PlanLine | None = None
        # Positions that have been judged, whose objects the next copies use again.
        self.spares: list[AnyPosition] = []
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
            reached: list[PlanLine] = []
            for line in beam:
                for sequel in self._sequels_of(line):
                    if sequel.is_whole:
                        if sequel.chance > best:
                            best, idle = sequel.chance, 0
                    elif not sequel.is_repeat:
                        reached.append(sequel)
                is_complete = is_complete and not line.untried
                if self._must_stop():
                    break
            beam = [line for line in reached if idle < _PATIENCE or line.chance > best]
            beam.sort(key=_chance_of, reverse=True)
            is_complete = is_complete and len(beam) <= self.width
            beam = beam[: self.width]
            if not beam or self._must_stop() or best >= WON:
                break
        if self.width == 1 and beam:
            self.unfinished = beam[0]
        is_full = self.width >= _WIDEST or self.size >= _MOST_LINES
        self.is_exhausted = is_full or (is_complete and not beam) or best >= WON

    def widen_until(self, limit: float) -> None:
        """Search at least once, and go on widening until this share of the budget is gone."""
        while self.width == 0 or not (self.is_exhausted or self.budget.used >= limit):
            self.widen(limit)

    def lines(self) -> list[PlanLine]:
        """The best from each first move, best first. There is at least one after `widen`."""
        lines = list(self.whole.values())
        if self.unfinished is not None and (self.width == 1 or not lines):
            lines.append(self.unfinished)
        lines.sort(key=_length_of)
        lines.sort(key=_chance_of, reverse=True)
        return lines or self.openings()[:1]

    def openings(self) -> list[PlanLine]:
        """Every first move that was tried, best first as it looks with nothing after it."""
        return sorted(self.sequels[self.root], key=_chance_of, reverse=True)

    def keys_of(self, line: PlanLine) -> list[int]:
        """The seat's own part of a line, in a form that holds in other resamples."""
        position, keys = self.start.copy(), []
        for action in line.all_actions():
            if seat_of(action) == self.seat:
                keys.append(self.strategy.key(position, action))
            self.strategy.rules.act(position, action)
        return keys

    def _must_stop(self) -> bool:
        return self.budget.used >= self.limit or self.size >= _MOST_LINES

    def _sequels_of(self, line: PlanLine) -> list[PlanLine]:
        found = self.sequels.get(line)
        if found is None:
            found = self.sequels[line] = []
            self._try_new_moves(line)
        while line.untried and line.retried < _RETRIED + _RETRIED_PER_WIDTH * self.width and not self._must_stop():
            line.retried += 1
            self._try_move(line, line.untried.pop())
        return found

    def _try_new_moves(self, line: PlanLine) -> None:
        position, is_first = self._position_after(line), line is self.root
        actions = self.first.copy() if is_first else options_of(self.strategy, position, self.seat)
        # Stopping is listed last. It is tried first, and then the rest in no order, in case time runs out.
        self._try(line, self._copy_of(position), [actions.pop()], _COMBINATIONS)
        self.rng.shuffle(actions)
        known: list[tuple[float, int]] = []
        for action in actions:
            if self._must_stop():
                break
            if is_first:
                self._try_move(line, action)
            elif not self.oversight or self.rng.below(1000) >= 1000 * self.oversight:
                gain = self.gains.get(self.strategy.gain_key(position, action))
                if gain is None:
                    self._try_move(line, action)
                else:
                    known.append((gain, action))
        line.untried = [action for _, action in sorted(known)]

    def _try_move(self, line: PlanLine, action: int) -> None:
        position = self._position_after(line)
        chance = self._try(line, self._copy_of(position), [action], _COMBINATIONS)
        key = self.strategy.gain_key(position, action) if position.question is None else NOBODY
        if key != NOBODY:
            self.gains[key] = chance - line.chance

    def _copy_of(self, position: AnyPosition) -> AnyPosition:
        return position.copy_over(self.spares.pop() if self.spares else None)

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
            chance = self._try(before, self._copy_of(position), [*actions, answer], share)
            if chance > best:
                best, best_answer, was_guessed = chance, answer, self.guesses > guesses
            if self._must_stop():
                return best
        if was_guessed and share <= 1:
            return max(best, self._try(before, position, [*actions, best_answer], combinations))
        self.spares.append(position)
        return best

    def _note(self, before: PlanLine, position: AnyPosition, actions: list[int], is_whole: bool) -> float:
        self.budget.spend()
        self.budget.spend_work(self._position_after(before), position)
        self.size += 1
        outcome = self.strategy.position_hash(position, self.seat)
        known = self.reached.get(outcome)
        line = PlanLine(before, actions, self.judge.chance(position, self.seat) if known is None else known, is_whole)
        line.outcome, line.is_repeat = outcome, known is not None
        self.reached[outcome] = line.chance
        self.spares.append(position)
        sequels = self.sequels[before]
        if before is self.root:
            line.opening = len(sequels)
        sequels.append(line)
        if is_whole:
            rival = self.whole.get(line.opening)
            if rival is None or line.is_better_than(rival):
                self.whole[line.opening] = line
        return line.chance
