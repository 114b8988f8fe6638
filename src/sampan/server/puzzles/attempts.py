"""An attempt at a puzzle. `answer` and `solution` search, so they run in a worker process."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial

from sampan.engine.api.errors import IllegalAction
from sampan.engine.match_state import MatchState
from sampan.engine.position import AnyPosition, lowest_seat
from sampan.engine.snapshots import Snapshot, apply_with_snapshots
from sampan.engine.ui.view_types import Choice
from sampan.games.catalog import family_ids
from sampan.puzzles.collection import Collection, shipped
from sampan.puzzles.defence import LUCKS, best_defence, last_defence
from sampan.puzzles.solver import Prover, Solver
from sampan.puzzles.tree import Outcome, OutOfBudgetError
from sampan.puzzles.variations import Deals, apply_luck
from sampan.server import errors
from sampan.server.advice.analysis import naming_its_card
from sampan.server.catalog.schema import HUMAN
from sampan.server.puzzles.practice_table import Practice, Trail, action_at, bad_trail
from sampan.server.puzzles.schema import PracticeTable, PuzzleSolution

# In positions, for the defence against one step, or for a solution.
BUDGET = 30_000


def _no_puzzle() -> errors.Refused:
    return errors.Refused(404, "There is no such puzzle.", "그런 퍼즐은 없습니다.")


def collection_of(game_id: str) -> Collection:
    if game_id not in family_ids():
        raise _no_puzzle()
    return shipped(game_id)


@lru_cache(maxsize=64)
def _start(game_id: str, puzzle_id: str) -> MatchState:
    collection = collection_of(game_id)
    if puzzle_id not in collection.puzzles:
        raise _no_puzzle()
    return collection.start(collection.puzzles[puzzle_id])


class PuzzleAttempt(Practice):
    def __init__(self, game_id: str, puzzle_id: str, trail: Trail) -> None:
        start = _start(game_id, puzzle_id).clone()
        self.tree = collection_of(game_id).tree(start.position.copy(), BUDGET)
        super().__init__(start, self.tree.seat, [], HUMAN)
        for entry in trail:
            self._vary(entry[0], entry[1])
            for place in entry[2:]:
                if self.is_over:
                    raise bad_trail()
                self.state.apply(action_at(self.state.legal_actions(), place))
            if not self.tree.is_settled(self.state.position):
                raise bad_trail()
            self.trail.append(entry)

    @property
    def is_over(self) -> bool:
        return self.tree.result(self.state.position) is not None

    def play(self, action: int, outcome: Outcome) -> list[Snapshot]:
        """Take the player's step, and the opponent's defence."""
        self._vary(outcome.deal, outcome.luck)
        entry, snapshots = [outcome.deal, outcome.luck], []
        for each in (action, *outcome.replies):
            entry.append(self.state.legal_actions().index(each))
            result = apply_with_snapshots(self.state, lowest_seat(self.state.position.waiting), [each])
            self.state = result.after
            snapshots += result.snapshots
        self.trail.append(entry)
        return snapshots

    def _vary(self, deal: int, luck: int) -> None:
        position = self.state.position
        deals = Deals(position, self.seat)
        if deal > deals.count or luck > LUCKS:
            raise bad_trail()
        deals.apply(deal, position)
        apply_luck(luck, position, self.seat)


def answer(game_id: str, puzzle_id: str, trail: Trail, steps: Sequence[str]) -> PracticeTable:
    """The table after one move. As at any table, the move stands as far as it is legal and nobody steps in."""
    attempt = PuzzleAttempt(game_id, puzzle_id, trail)
    if steps and attempt.is_over:
        raise errors.conflict("This attempt is over. Start it again.", "이번 도전은 끝났습니다. 처음부터 다시 하세요.")
    tree, snapshots = attempt.tree, []
    solver = Solver(tree, LUCKS, True)
    for number, step in enumerate(steps):
        try:
            action = attempt.state.resolve(step, attempt.seat)
        except IllegalAction:
            if number == 0:
                raise
            break
        position = _unlogged(attempt.state.position)
        tree.budget = tree.spent + BUDGET
        outcome = best_defence(solver, position, action)
        tree.budget = tree.spent + BUDGET
        is_undisturbed = outcome.replies == tree.quiet_outcome(position, action).replies
        snapshots += attempt.play(action, outcome)
        if attempt.is_over or not is_undisturbed or outcome.position.question is None:
            break
    return attempt.shown(snapshots if steps else None, len(attempt.trail), attempt.is_over)


def solution(game_id: str, puzzle_id: str, trail: Trail) -> PuzzleSolution:
    attempt = PuzzleAttempt(game_id, puzzle_id, trail)
    prover = Prover(attempt.tree)
    moves: list[list[Choice]] = []
    # The first move is proved before any is given, so a list that is cut short is still right.
    with suppress(OutOfBudgetError):
        for position, action, _ in prover.solution(_unlogged(attempt.state.position), partial(last_defence, prover)):
            if position.question is None or not moves:
                moves.append([])
            moves[-1].append(
                naming_its_card(attempt.state.presenter.describe(position, action)).as_choice(attempt.seat)
            )
    return {"moves": moves}


def _unlogged(position: AnyPosition) -> AnyPosition:
    twin = position.copy()
    twin.log = None
    return twin
