"""What a seat can foresee of its own move. It rests on two guesses at the hidden cards, and so on no secret.

Whatever is told to a seat without changing the match comes from here: previews, and the refusal of a move's later
steps. Only what is the same in both guesses counts as foreseen.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from sampan.engine.api.errors import IllegalAction
from sampan.engine.match_state import MatchState
from sampan.engine.position import AnyPosition
from sampan.engine.resampling import resampled, without_deck_lists
from sampan.engine.rng import seeded
from sampan.engine.snapshots import MoveInProgress, MoveResult, Snapshot, is_foreseeable

# A forecast is free to ask for, and holds up every table, so it gives up on a long chain of effects.
_MOST_WORK = 3000


@dataclass(frozen=True)
class Forecast:
    start: MatchState
    # The state after all the steps. None if luck or a hidden card has a say before then.
    after: MatchState | None
    # The events that are sure to happen.
    snapshots: list[Snapshot]


class Forecaster:
    """`secret_lists` are the seats whose deck lists this seat may not see."""

    def __init__(self, state: MatchState, seat: int, secret_lists: Sequence[int] = ()) -> None:
        self._seat = state.waiting_seat(seat)
        self._guesses = [_guess(state, seat, list(secret_lists), variant) for variant in range(2)]

    def foreseen_steps(self, steps: Sequence[str]) -> int:
        """How many of the first steps are sure to be legal. Raises IllegalAction if the next is sure not to be."""
        return len(self._play_foreseen(steps)[0].notations)

    def _play_foreseen(self, steps: Sequence[str]) -> list[MoveResult]:
        """Play, in each guess, those of the first steps that are sure to be legal."""
        moves = [MoveInProgress(guess, self._seat) for guess in self._guesses]
        for step in steps:
            first, second = (_refusal(move.now, self._seat, step) for move in moves)
            if first and second and first.text == second.text:
                raise first
            if first or second:
                break
            for move in moves:
                move.play(step)
            if not all(map(self._is_foreseeable, self._guesses, (move.now for move in moves))):
                break
        return [move.finish() for move in moves]

    def forecast(self, steps: Sequence[str]) -> Forecast:
        seat, (start, other_start) = self._seat, self._guesses
        one, other = self._play_foreseen(steps)

        def is_sure(pair: tuple[Snapshot, Snapshot]) -> bool:
            snapshot, twin = pair
            return (
                _is_within_sight(start.position, snapshot.position, seat)
                and _is_within_sight(other_start.position, twin.position, seat)
                and snapshot.event(seat) == twin.event(seat)
            )

        sure = [snapshot for snapshot, _ in takewhile(is_sure, zip(one.snapshots, other.snapshots, strict=False))]
        is_certain = (
            len(one.notations) == len(steps)
            and one.is_whole
            and len(sure) == len(one.snapshots) == len(other.snapshots)
            and all(map(self._is_foreseeable, self._guesses, (one.after, other.after)))
            and one.after.view(seat) == other.after.view(seat)
        )
        return Forecast(start, one.after if is_certain else None, sure)

    def _is_foreseeable(self, start: MatchState, now: MatchState) -> bool:
        return _is_within_sight(start.position, now.position, self._seat)


def _is_within_sight(start: AnyPosition, now: AnyPosition, seat: int) -> bool:
    return now.work - start.work <= _MOST_WORK and not now.is_over_budget() and is_foreseeable(start, now, seat)


def _guess(state: MatchState, seat: int, secret_lists: list[int], variant: int) -> MatchState:
    known = without_deck_lists(state.position, seat, secret_lists, variant) if secret_lists else state.position
    position = resampled(known, seat, seeded(variant, "forecast"))
    position.log = ()
    position.narrow(_MOST_WORK)
    return MatchState(state.rules, state.strategy, state.presenter, position, None, ())


def _refusal(state: MatchState, seat: int, step: str) -> IllegalAction | None:
    try:
        state.resolve(step, seat)
    except IllegalAction as refusal:
        return refusal
    return None
