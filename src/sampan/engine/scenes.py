"""Playing actions on a copy of a state while keeping the table as it stood after each event."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from sampan.engine.log import Entry
from sampan.engine.position import AnyPosition
from sampan.engine.presenter import Presenter
from sampan.engine.shapes import Event
from sampan.engine.state import State


@dataclass(frozen=True)
class Still:
    """The table just after one event."""

    presenter: Presenter[Any]
    position: AnyPosition

    def event(self, viewer: int) -> Event:
        assert self.position.log
        entry = self.position.log[1]
        assert isinstance(entry, Entry)
        return entry.shown_to(viewer)

    def view(self, viewer: int) -> Any:
        return self.presenter.view(self.position, viewer)


@dataclass(frozen=True)
class Take:
    after: State
    notations: list[str]
    stills: list[Still]

    @property
    def is_whole(self) -> bool:
        """False if there were too many events, or too much on the table, to keep a still of each."""
        return not self.stills or self.stills[-1].position.log is self.after._position.log


def film(state: State, seat: int, steps: Sequence[str], may_go_on: Callable[[State], bool] = lambda _: True) -> Take:
    """Apply a seat's steps to a clone. An illegal one raises, and `state` is never touched."""
    state._log()
    after = state.clone()
    positions: list[AnyPosition] = []
    after._position.film = positions
    notations = []
    for step in steps:
        action = after._resolve(step, seat)
        notations.append(after.notation(action))
        after.apply(action, seat)
        if not may_go_on(after):
            break
    after._position.film = None
    for position in positions:
        # In mid-effect nobody is asked anything.
        position.waiting = 0
    return Take(after, notations, [Still(state._presenter, position) for position in positions])


def is_foreseeable(before: AnyPosition, after: AnyPosition, seat: int) -> bool:
    """Whether the way from one position to a later one took no luck and showed the seat no hidden card."""
    pairs = zip(before.cards, after.cards, strict=False)
    return before.luck.same_as(after.luck) and all(
        was.is_seen_by(seat) or not now.is_seen_by(seat) for was, now in pairs
    )
