"""What a game tells the search for puzzles."""

from typing import ClassVar, Final, Generic

from sampan.engine.actions import kind_of
from sampan.engine.phrase import P

UNLIMITED: Final = 99


class Goal(Generic[P]):
    """The search gives a line an *allowance*, from which each move takes its cost. That finds short lines first."""

    # The kinds of action that only end a turn or a round.
    closing_kinds: ClassVar[tuple[int, ...]]
    # The largest allowance. With less than UNLIMITED, the search can miss a win, but never claims a false one.
    allowance: ClassVar[int] = UNLIMITED
    # How many times the miner plays a match's last turns again, which costs far less than a new match.
    endings: ClassVar[int] = 0
    # How many times it tries each last turn with one random move, after which the opponent passes.
    early_passes: ClassVar[int] = 0
    # Numbers of a position, a side or a card that never affect what happens next.
    unkeyed: ClassVar[frozenset[str]] = frozenset()

    def is_too_late(self, position: P, turn: int) -> bool:
        """Whether the time to win has passed, for a puzzle that began in this turn."""
        return position.turn != turn

    def lead(self, position: P, seat: int) -> int:
        """How near the seat seems to winning, at a glance. The obvious move is the one that raises this most."""
        raise NotImplementedError

    def is_candidate(self, position: P) -> bool:
        """Whether a turn that begins here is worth searching for a puzzle."""
        raise NotImplementedError

    def was_close(self, final: P) -> bool:
        """Whether other endings of a match that ended like this are worth playing."""
        return True

    def is_near_miss(self, final: P, seat: int) -> bool:
        """Whether obvious moves, which ended like this, failed by so little that better ones may win."""
        return True

    def layout(self, position: P) -> object:
        """The game's own lists that a position's key must hold."""
        return None

    def moves(self, position: P, legal: list[int]) -> list[tuple[int, int]]:
        """The actions to search when no question is open, in order, each with its cost."""
        closing = [(action, 0) for action in legal if kind_of(action) in self.closing_kinds]
        return closing + [(action, 1) for action in legal if kind_of(action) not in self.closing_kinds]

    def is_hopeless(self, position: P, allowance: int) -> bool:
        """Whether the search should give up on a position in which no question is open."""
        return False
