"""All that can come of the player's action, up to their next decision."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sampan.engine.actions import kind_of
from sampan.engine.position import AnyPosition, lowest_seat
from sampan.engine.rules import Rules
from sampan.puzzles.goal import Goal
from sampan.puzzles.variations import Deals, apply_luck, took_luck


class OutOfBudgetError(Exception):
    """A search has looked at as many positions as it may."""


class Outcome(NamedTuple):
    position: Any
    deal: int
    luck: int
    # The opponent's actions, and any decline to which the player has no alternative.
    replies: tuple[int, ...]


class Tree:
    """The ways on from a puzzle's start. It counts the positions that it makes, and stops at `budget`."""

    def __init__(self, rules: Rules[Any], goal: Goal[Any], start: AnyPosition, budget: int) -> None:
        self.rules, self.goal, self.start, self.budget = rules, goal, start, budget
        self.seat = lowest_seat(start.waiting)
        self.spent = 0

    def result(self, position: AnyPosition) -> bool | None:
        """Whether the player has won in time. None while they still may."""
        if self.goal.is_too_late(position, self.start.turn):
            return False
        return position.winners == 1 << self.seat if position.over else None

    def legal(self, position: AnyPosition) -> list[int]:
        return self.rules.legal(position, lowest_seat(position.waiting))

    def is_closing(self, action: int) -> bool:
        return kind_of(action) in self.goal.closing_kinds

    def moves(self, position: AnyPosition) -> list[tuple[int, int]]:
        """The player's actions to search, each with its cost."""
        legal = self.rules.legal(position, self.seat)
        return self.goal.moves(position, legal) if position.question is None else [(action, 0) for action in legal]

    def quiet_outcome(self, position: AnyPosition, action: int) -> Outcome:
        """With the cards as they lie, and an opponent who declines or passes wherever they may."""
        return next(self._replied(self._copy(position), action, 0, 0, ()))

    def outcomes(self, position: AnyPosition, action: int, lucks: int, redeals: bool) -> Iterator[Outcome]:
        """Every defence, first with the cards as they lie, then with other luck if luck came in, then in every deal."""
        is_lucky = False
        for outcome in self._replied(self._copy(position), action, 0, 0, ()):
            yield outcome
            is_lucky = is_lucky or (lucks > 0 and took_luck(position, outcome.position))
        for luck in range(1, lucks + 1 if is_lucky else 0):
            twin = self._copy(position)
            apply_luck(luck, twin, self.seat)
            yield from self._replied(twin, action, 0, luck, ())
        if redeals:
            deals = Deals(position, self.seat)
            for deal in range(1, deals.count + 1):
                twin = self._copy(position)
                deals.apply(deal, twin)
                yield from self._replied(twin, action, deal, 0, ())

    def is_settled(self, position: AnyPosition) -> bool:
        """Whether the player has something to decide, or the puzzle is over."""
        if position.waiting == 1 << self.seat:
            question = position.question
            if question is None or question.options:
                return True
        return self.result(position) is not None

    def _replied(
        self, position: AnyPosition, action: int, deal: int, luck: int, replies: tuple[int, ...]
    ) -> Iterator[Outcome]:
        """It changes the position."""
        self.rules.act(position, action)
        while not self.is_settled(position):
            legal = self.legal(position)
            # The action that does nothing is the last. The first needs no copy, since it is tried after the others.
            for reply in legal[:0:-1]:
                yield from self._replied(self._copy(position), reply, deal, luck, (*replies, reply))
            replies = (*replies, legal[0])
            self.rules.act(position, legal[0])
        yield Outcome(position, deal, luck, replies)

    def _copy(self, position: AnyPosition) -> AnyPosition:
        self.spent += 1
        if self.spent > self.budget:
            raise OutOfBudgetError
        return position.copy()
