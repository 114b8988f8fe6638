"""The kinds of action in Gwent."""

from typing import Final

from sampan.engine.actions import FIRST_GAME_KIND, first_of, seat_of, second_of
from sampan.games.gwent.rules.cards import GwentCard
from sampan.games.gwent.rules.position import GwentPosition

# MULLIGAN, PLAY and DISCARD take a place in the hand; ORDER and FEE take a row and a place in it.
MULLIGAN: Final = 4
assert MULLIGAN == FIRST_GAME_KIND
KEEP: Final = MULLIGAN + 1
PLAY: Final = MULLIGAN + 2
DISCARD: Final = MULLIGAN + 3
ORDER: Final = MULLIGAN + 4
FEE: Final = MULLIGAN + 5
PASS: Final = MULLIGAN + 6
END: Final = MULLIGAN + 7
LEAD: Final = MULLIGAN + 8
# Where the leader and the stratagem are, for ORDER and FEE.
OFF_ROWS: Final = 3


def user_of(position: GwentPosition, action: int) -> GwentCard:
    """The card whose Order or Fee an action uses."""
    side = position.sides[seat_of(action)]
    return (side.off_rows() if first_of(action) == OFF_ROWS else side.rows[first_of(action)])[second_of(action)]
