"""How long a seat has to answer, and which time counts."""

from collections.abc import Callable, Sequence

from sampan.cards.game_spec import GameSpec
from sampan.engine.match_state import MatchState

# A page says how long it needs to show the others' moves. It gets at most this for each event, and in all.
LONGEST_SCENE_S = 3.0
LONGEST_WATCHING_S = 120.0
# For what is still asked of a seat in a turn whose time has run out.
_OVERTIME_S = 5.0
_LONGEST_HICCUP_S = 5.0
_RECONNECTING_S = 10.0


def full_clocks(spec: GameSpec, state: MatchState) -> list[float]:
    turn, response = spec.clock_seconds
    waiting, active = state.waiting, state.position.active
    return [response if seat in waiting and seat != active else turn for seat in range(spec.seats)]


def clocks_after(
    spec: GameSpec, left: Sequence[float], before: MatchState, after: MatchState, mover: int
) -> list[float]:
    """A turn's time lasts for the turn. Any other decision has its own, which nobody else's answer renews."""
    clocks = full_clocks(spec, after)
    if after.position.turn != before.position.turn:
        return clocks
    asked_before, asked = before.waiting, after.waiting
    for seat, seconds in enumerate(left):
        still_asked = seat != mover and seat in asked_before and seat in asked
        if still_asked or (seat == after.position.active and len(asked) == 1):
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
