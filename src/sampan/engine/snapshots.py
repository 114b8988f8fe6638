"""Playing actions on a copy of a state while keeping the table as it stood after each event."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from sampan.engine.log import LoggedEvent
from sampan.engine.match_state import MatchState
from sampan.engine.position import AnyPosition
from sampan.engine.ui.presenter import Presenter
from sampan.engine.ui.view_types import Event


@dataclass(frozen=True)
class Snapshot:
    """The table just after one event."""

    presenter: Presenter[Any]
    position: AnyPosition

    def event(self, viewer: int) -> Event:
        assert self.position.log
        entry = self.position.log[1]
        assert isinstance(entry, LoggedEvent)
        return entry.shown_to(viewer)

    def view(self, viewer: int) -> Any:
        return self.presenter.view(self.position, viewer)


@dataclass(frozen=True)
class MoveResult:
    after: MatchState
    notations: list[str]
    snapshots: list[Snapshot]

    @property
    def is_whole(self) -> bool:
        """False if there were too many events, or too much on the table, to keep a snapshot of each."""
        return not self.snapshots or self.snapshots[-1].position.log is self.after.position.log


def apply_with_snapshots(
    state: MatchState, seat: int, steps: Sequence[str | int], may_go_on: Callable[[MatchState], bool] = lambda _: True
) -> MoveResult:
    """Apply a seat's steps to a clone. An illegal one raises, and `state` is never touched."""
    state.log()
    after = state.clone()
    positions: list[AnyPosition] = []
    after.position.snapshots = positions
    notations = []
    for step in steps:
        action = after.resolve(step, seat)
        notations.append(after.notation(action))
        after.apply(action, seat)
        if not may_go_on(after):
            break
    after.position.snapshots = None
    for position in positions:
        # In mid-effect nobody is asked anything.
        position.waiting = 0
    return MoveResult(after, notations, [Snapshot(state.presenter, position) for position in positions])


def is_foreseeable(before: AnyPosition, after: AnyPosition, seat: int) -> bool:
    """Whether the way from one position to a later one took no luck and showed the seat no hidden card."""
    pairs = zip(before.cards, after.cards, strict=False)
    return before.rng.same_as(after.rng) and all(was.is_seen_by(seat) or not now.is_seen_by(seat) for was, now in pairs)
