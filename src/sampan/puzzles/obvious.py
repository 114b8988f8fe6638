"""The obvious move: the one that gains most at once, with the best answers to its own questions."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sampan.puzzles.solver import Solver
from sampan.puzzles.tree import Tree


class Move(NamedTuple):
    # With the replies of an opponent who does nothing.
    actions: tuple[int, ...]
    position: Any


def obvious_moves(tree: Tree, position: Any) -> list[Move]:
    """The moves that win at once, or else all that tie for the greatest gain. Empty if none gains anything."""
    moves = list(_whole_moves(tree, position, ()))
    if winning := [move for move in moves if tree.result(move.position)]:
        return winning
    gaining = [(tree.goal.lead(m.position, tree.seat), m) for m in moves if not tree.is_closing(m.actions[0])]
    best = max((lead for lead, _ in gaining), default=None)
    if best is None or best <= tree.goal.lead(position, tree.seat):
        return []
    return [move for lead, move in gaining if lead == best]


def after_obvious_moves(tree: Tree, position: Any) -> Any:
    """How the puzzle ends for one who always makes the first obvious move, against an opponent who does nothing."""
    while tree.result(position) is None:
        moves = obvious_moves(tree, position)
        position = moves[0].position if moves else tree.quiet_outcome(position, tree.legal(position)[-1]).position
    return position


def still_wins(solver: Solver, position: Any, move: Move) -> bool:
    return solver.wins(move.position) and solver.wins_by(position, move.actions[0])


def _whole_moves(tree: Tree, position: Any, begun: tuple[int, ...]) -> Iterator[Move]:
    for action in tree.legal(position):
        outcome = tree.quiet_outcome(position, action)
        actions = (*begun, action, *outcome.replies)
        if outcome.position.question is not None and tree.result(outcome.position) is None:
            yield from _whole_moves(tree, outcome.position, actions)
        else:
            yield Move(actions, outcome.position)
