"""Finding puzzles in the last turns of bot matches, and checking stored ones."""

from collections import Counter
from contextlib import suppress
from typing import Any

from sampan.engine.api.errors import Error
from sampan.engine.position import AnyPosition
from sampan.engine.rng import seeded
from sampan.puzzles.collection import Collection, Puzzle, turn_graves_up
from sampan.puzzles.goal import UNLIMITED
from sampan.puzzles.matches import bot_wins, last_turns
from sampan.puzzles.obvious import Move, after_obvious_moves, obvious_moves, still_wins
from sampan.puzzles.solver import Prover, Solver
from sampan.puzzles.tree import OutOfBudgetError, Tree
from sampan.puzzles.variations import Deals

# In positions: to find a win at all, to find where the obvious move fails, and to prove a win from there.
GLANCE_BUDGET = 1000
SEARCH_BUDGET = 4000
PROOF_BUDGET = 10_000
RANDOM_TRIES = 200
MOST_RANDOM_WINS = 50
_FEWEST_MOVES = 2
_LUCKS = 4


class Miner:
    def __init__(self, collection: Collection) -> None:
        self._collection = collection
        # Why turns were passed over.
        self.rejections: Counter[str] = Counter()

    def mine(self, seed: int) -> Puzzle | None:
        """Play one match, and give a puzzle from it if it has one."""
        names = list(self._collection.game.starters)
        seeded(seed, "puzzle decks").shuffle(names)
        decks = names[:2]
        for places, position in last_turns(self._collection, seed, decks):
            turn_graves_up(position)
            try:
                return self._puzzle_from(position, seed, decks, places)
            except OutOfBudgetError:
                self.rejections["too large to search"] += 1
            except _RejectedError as rejection:
                self.rejections[str(rejection)] += 1
        return None

    def _puzzle_from(self, position: AnyPosition, seed: int, decks: list[str], places: list[int]) -> Puzzle:
        tree = self._collection.tree(position, GLANCE_BUDGET)
        final = after_obvious_moves(tree, position)
        # They may yet fail against a trap.
        if tree.result(final) and not position.has_face_down_card(1 - tree.seat):
            raise _RejectedError("obvious moves win")
        if not tree.goal.is_near_miss(final, tree.seat):
            raise _RejectedError("obvious moves fall far short")
        if not Deals(position, tree.seat).are_all():
            raise _RejectedError("too many deals")
        start, actions = _where_the_obvious_move_fails(tree)
        replayed = position.copy()
        for action in actions:
            places.append(tree.legal(replayed).index(action))
            tree.rules.act(replayed, action)
        turn_graves_up(start)
        solution = _proved_solution(self._collection, start)
        random_wins = _random_wins(self._collection, start)
        if random_wins > MOST_RANDOM_WINS:
            raise _RejectedError("random moves often win")
        if has_longer_win(self._collection, start):
            raise _RejectedError("a bot wins after the obvious move")
        return Puzzle(seed, decks, places, solution, random_wins)


class _RejectedError(Exception):
    """It says why a position is no puzzle."""


def _where_the_obvious_move_fails(tree: Tree) -> tuple[Any, list[int]]:
    """Make obvious moves for as long as a win remains. Gives the position then, and the actions that led there."""
    solver, position = Solver(tree, _LUCKS, False), tree.start
    if not solver.wins(position):
        raise _RejectedError("no win")
    tree.budget += SEARCH_BUDGET
    actions: list[int] = []
    while tree.result(position) is None:
        moves = obvious_moves(tree, position)
        if not moves:
            # In Gwent the next turn may have an obvious move again.
            closed = tree.quiet_outcome(position, last := tree.legal(position)[-1])
            if not solver.wins(closed.position):
                raise _RejectedError("no move is obvious")
            moves = [Move((last, *closed.replies), closed.position)]
        move = next((move for move in moves if still_wins(solver, position, move)), None)
        if move is None:
            return position, actions
        position = move.position
        actions += move.actions
    raise _RejectedError("obvious moves win")


def _proved_solution(collection: Collection, start: AnyPosition) -> list[str]:
    tree = collection.tree(start, PROOF_BUDGET)
    line = list(Prover(tree).solution(start, tree.quiet_outcome))
    if not line:
        raise _RejectedError("the win is not sure")
    if sum(before.question is None and not tree.is_closing(action) for before, action, _ in line) < _FEWEST_MOVES:
        raise _RejectedError("one move wins")
    position, notations = start.copy(), []
    for _, action, outcome in line:
        for each in (action, *outcome.replies):
            notations.append(collection.game.presenter.describe(position, each).notation)
            tree.rules.act(position, each)
    return notations


def has_longer_win(collection: Collection, start: AnyPosition) -> bool:
    """Where the search leaves lines out, a bot gets a try at finding one. That can only drop a puzzle."""
    if collection.goal.allowance == UNLIMITED:
        return False
    tree = collection.tree(start, SEARCH_BUDGET)
    return bot_wins(collection, tree, obvious_moves(tree, start)[0].position)


def _random_wins(collection: Collection, start: AnyPosition) -> int:
    """How many tries win, by one who picks among the searched moves at random but ends no turn early."""
    tree, rng, wins = collection.tree(start, 100 * RANDOM_TRIES), seeded(0, "puzzle tries"), 0
    for _ in range(RANDOM_TRIES):
        position = start
        while (result := tree.result(position)) is None:
            actions = [action for action, _ in tree.moves(position) if not tree.is_closing(action)]
            position = tree.quiet_outcome(position, rng.pick(actions or tree.legal(position)[-1:])).position
        wins += result
    return wins


def replay_fault(collection: Collection, puzzle: Puzzle) -> str | None:
    """A quick check that today's rules still play the puzzle as it was mined."""
    with suppress(Error, IndexError):
        state = collection.start(puzzle)
        tree = collection.tree(state.position.copy(), 0)
        for notation in puzzle.solution:
            state.apply(notation)
        if tree.result(state.position):
            return None
    return "its solution no longer wins"


def proof_fault(collection: Collection, puzzle: Puzzle) -> str | None:
    """Prove the puzzle again, and show again that its obvious move fails."""
    start = collection.start(puzzle).position
    try:
        _proved_solution(collection, start)
        # The miner came here knowing what it had found in earlier positions of the turn.
        if _where_the_obvious_move_fails(collection.tree(start, 4 * SEARCH_BUDGET))[1]:
            return "the obvious move wins"
    except OutOfBudgetError:
        return "too large to search"
    except _RejectedError as rejection:
        return str(rejection)
    return None
