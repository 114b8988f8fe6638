"""How long a seat has to answer, and which time counts."""

from collections.abc import Callable, Sequence

from sampan.engine.match_state import MatchState
from sampan.games.catalog import spec_of

# For what is still asked of a seat in a turn whose time has run out.
_OVERTIME_S = 5.0
_LONGEST_HICCUP_S = 5.0
_RECONNECTING_S = 10.0


def full_clocks(family: str, state: MatchState) -> list[float]:
    turn, response = spec_of(family).clock_seconds
    position = state.position
    responding = set(state.waiting) - {position.active}
    return [response if seat in responding else turn for seat in range(len(position.sides))]


def clocks_after(family: str, left: Sequence[float], before: MatchState, after: MatchState, mover: int) -> list[float]:
    """A turn's time lasts for the turn. Any other decision has its own, which nobody else's answer renews."""
    clocks = full_clocks(family, after)
    for seat, seconds in enumerate(left):
        still_asked = seat != mover and seat in before.waiting and seat in after.waiting
        own_turn = seat == after.position.active and len(after.waiting) == 1
        if after.position.turn == before.position.turn and (still_asked or own_turn):
            clocks[seat] = round(seconds if seconds > 0 or seat != mover else _OVERTIME_S, 3)
    return clocks


class Uptime:
    """The time, and since when players have been able to move. Nothing before `since` is charged to anyone."""

    def __init__(self, wall: Callable[[], float]) -> None:
        self._wall = wall
        self.since = self._last = wall()

    def now(self) -> float:
        now = self._wall()
        # The table manager asks twice a second, so after a longer silence the machine was asleep or stalled.
        if now - self._last > _LONGEST_HICCUP_S:
            self.since = now
        self._last = now
        return now

    def interrupt(self) -> None:
        self.since = self.now()

    def elapsed(self, start: float) -> float:
        now = self.now()
        return max(0.0, now - (start if start >= self.since else self.since + _RECONNECTING_S))
