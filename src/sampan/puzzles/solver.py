"""The search for a win that the opponent cannot prevent."""

from collections.abc import Callable, Iterator
from typing import Any

from sampan.puzzles.goal import UNLIMITED
from sampan.puzzles.position_keys import PositionKeys
from sampan.puzzles.tree import Outcome, Tree
from sampan.puzzles.variations import Deals, took_luck

_LONGEST_SOLUTION = 8


class Solver:
    """A position is won if the player has an action after which every outcome is won.

    The player's choice never rests on a hidden card, since with `redeals` each action must win in every deal. Where
    luck comes in, `lucks` others are tried too. Any method may raise `OutOfBudgetError`.
    """

    def __init__(self, tree: Tree, lucks: int, redeals: bool) -> None:
        self.tree = tree
        self._lucks, self._redeals = lucks, redeals
        self.keys = PositionKeys(tree.goal, tree.start, tree.seat)  # type: ignore[arg-type]
        # By key, the least allowance that is known to win with its action, and the most that is known not to.
        self._won: dict[bytes, tuple[int, int]] = {}
        self._lost: dict[bytes, int] = {}

    def wins(self, position: Any) -> bool:
        most = self.tree.goal.allowance
        return any(self._wins(position, each) for each in ([most] if most == UNLIMITED else range(most + 1)))

    def wins_by(self, position: Any, action: int) -> bool:
        return self._wins_by(position, action, self.tree.goal.allowance)

    def solution(self, position: Any, answer: Callable[[Any, int], Outcome]) -> Iterator[tuple[Any, int, Outcome]]:
        """Each position of a shortest win, with the action there and its outcome by `answer`. Empty if none is sure."""
        allowances = range(min(self.tree.goal.allowance, _LONGEST_SOLUTION) + 1)
        while self.tree.result(position) is None and any(self._wins(position, each) for each in allowances):
            _, action = self._won[self.keys.of(position)]
            outcome = answer(position, action)
            yield position, action, outcome
            position = outcome.position

    def _wins(self, position: Any, allowance: int) -> bool:
        tree = self.tree
        result = tree.result(position)
        if result is not None:
            return result
        if position.question is None and tree.goal.is_hopeless(position, allowance):
            return False
        key = self.keys.of(position)
        if key in self._won and self._won[key][0] <= allowance:
            return True
        if self._lost.get(key, -1) >= allowance:
            return False
        for action, cost in tree.moves(position):
            left = allowance if allowance == UNLIMITED else allowance - cost
            if left >= 0 and self._wins_by(position, action, left):
                self._won[key] = allowance, action
                return True
        self._lost[key] = allowance
        return False

    def _wins_by(self, position: Any, action: int, allowance: int) -> bool:
        for outcome in self.tree.outcomes(position, action, self._lucks, self._redeals):
            if not self._wins(outcome.position, allowance):
                return False
        return True


class Prover(Solver):
    """A solver that samples nothing. An action counts only if every deal can be listed and no outcome takes luck."""

    def __init__(self, tree: Tree) -> None:
        super().__init__(tree, 0, True)

    def _wins_by(self, position: Any, action: int, allowance: int) -> bool:
        is_first = True
        for outcome in self.tree.outcomes(position, action, 0, True):
            after = outcome.position
            if self.tree.result(after) is False or took_luck(position, after) or not self._wins(after, allowance):
                return False
            if is_first and not Deals(position, self.tree.seat).are_all():
                return False
            is_first = False
        return True
