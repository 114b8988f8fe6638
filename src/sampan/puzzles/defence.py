"""The opponent at a puzzle's table. It chooses its replies, and also its hidden cards and the luck."""

from contextlib import suppress
from typing import Any

from sampan.puzzles.solver import Solver
from sampan.puzzles.tree import Outcome, OutOfBudgetError, Tree

LUCKS = 24
# Each outcome gets a short search before any gets a long one.
_SHARES = (600, 4000, 30_000)


def best_defence(solver: Solver, position: Any, action: int) -> Outcome:
    """An outcome that leaves the player no sure win. If the budget runs out, one that is not known to leave one."""
    tree = solver.tree
    outcomes = _distinct_outcomes(solver, position, action)
    doubtful, budget = outcomes.copy(), tree.budget
    try:
        for share in _SHARES if len(outcomes) > 1 else ():
            for outcome in doubtful.copy():
                tree.budget = min(budget, tree.spent + share)
                with suppress(OutOfBudgetError):
                    if not solver.wins(outcome.position):
                        return outcome
                    doubtful.remove(outcome)
    finally:
        tree.budget = budget
    return (doubtful or outcomes)[0]


def last_defence(solver: Solver, position: Any, action: int) -> Outcome:
    """What `best_defence` gives for an action that is known to win."""
    return _distinct_outcomes(solver, position, action)[0]


def _distinct_outcomes(solver: Solver, position: Any, action: int) -> list[Outcome]:
    """Those that look worst for the player come first. One that ends the puzzle in a failure is given alone."""
    tree = solver.tree
    found: dict[bytes, Outcome] = {}
    with suppress(OutOfBudgetError):
        for outcome in tree.outcomes(position, action, LUCKS, True):
            result = tree.result(outcome.position)
            if result is False:
                return [outcome]
            found.setdefault(b"won" if result else solver.keys.of(outcome.position), outcome)
    if not found:
        raise OutOfBudgetError
    return sorted(found.values(), key=lambda outcome: _standing(tree, outcome))


def _standing(tree: Tree, outcome: Outcome) -> tuple[bool, int]:
    return outcome.position.over, tree.goal.lead(outcome.position, tree.seat)
