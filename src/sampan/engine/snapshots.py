"""Playing actions on a copy of a state while keeping the table as it stood after each event."""

from collections.abc import Sequence
from typing import Any, final

from sampan.engine.log import LoggedEvent
from sampan.engine.match_state import MatchState
from sampan.engine.position import AnyPosition
from sampan.engine.ui.presenter import Presenter
from sampan.engine.ui.view_types import Event


@final
class Snapshot:
    """The table just after one event."""

    def __init__(self, presenter: Presenter[Any], position: AnyPosition) -> None:
        self.presenter = presenter
        self.position = position

    def entry(self) -> LoggedEvent:
        assert self.position.log
        entry = self.position.log[1]
        assert isinstance(entry, LoggedEvent)
        return entry

    def event(self, viewer: int) -> Event:
        return self.entry().shown_to(viewer)

    def view(self, viewer: int) -> Any:
        return self.presenter.view(self.position, viewer)


@final
class MoveResult:
    def __init__(self, after: MatchState, notations: list[str], snapshots: list[Snapshot]) -> None:
        self.after = after
        self.notations = notations
        self.snapshots = snapshots

    @property
    def is_whole(self) -> bool:
        """False if there were too many events, or too much on the table, to keep a snapshot of each."""
        return not self.snapshots or self.snapshots[-1].position.log is self.after.position.log


@final
class MoveInProgress:
    """A seat's move, played step by step on a clone, which is `now`."""

    def __init__(self, state: MatchState, seat: int) -> None:
        state.log()
        self.now = state.clone()
        self._seat = seat
        self._notations: list[str] = []
        self._positions: list[AnyPosition] = []
        self.now.position.snapshots = self._positions

    def play(self, step: str | int) -> None:
        """An illegal step raises, and changes nothing."""
        action = self.now.resolve(step, self._seat)
        self._notations.append(self.now.notation(action))
        self.now.apply(action, self._seat)

    def finish(self) -> MoveResult:
        self.now.position.snapshots = None
        for position in self._positions:
            # In mid-effect nobody is asked anything.
            position.waiting = 0
        snapshots = [Snapshot(self.now.presenter, position) for position in self._positions]
        return MoveResult(self.now, self._notations, snapshots)


def apply_with_snapshots(state: MatchState, seat: int, steps: Sequence[str | int]) -> MoveResult:
    """Apply a seat's steps to a clone. An illegal one raises, and `state` is never touched."""
    move = MoveInProgress(state, seat)
    for step in steps:
        move.play(step)
    return move.finish()


def is_foreseeable(before: AnyPosition, after: AnyPosition, seat: int) -> bool:
    """Whether the way from one position to a later one took no luck and showed the seat no hidden card."""
    pairs = zip(before.cards, after.cards, strict=False)
    return before.rng.same_as(after.rng) and all(was.is_seen_by(seat) or not now.is_seen_by(seat) for was, now in pairs)
