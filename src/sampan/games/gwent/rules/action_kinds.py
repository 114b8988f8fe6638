"""The kinds of action in Gwent."""

from typing import Final

from sampan.engine.actions import FIRST_GAME_KIND, first_of, seat_of, second_of
from sampan.games.gwent.rules.cards import GwentCard
from sampan.games.gwent.rules.position import GwentPosition

# MULLIGAN, PLAY and DISCARD take a place in the hand; ORDER and FEE take a row and a place in it.
MULLIGAN: Final = FIRST_GAME_KIND
KEEP: Final = FIRST_GAME_KIND + 1
PLAY: Final = FIRST_GAME_KIND + 2
DISCARD: Final = FIRST_GAME_KIND + 3
ORDER: Final = FIRST_GAME_KIND + 4
FEE: Final = FIRST_GAME_KIND + 5
PASS: Final = FIRST_GAME_KIND + 6
END: Final = FIRST_GAME_KIND + 7
LEAD: Final = FIRST_GAME_KIND + 8
# Where the leader and the stratagem are, for ORDER and FEE.
OFF_ROWS: Final = 3


def user_of(position: GwentPosition, action: int) -> GwentCard:
    """The card whose Order or Fee an action uses."""
    side = position.sides[seat_of(action)]
    return (side.off_rows() if first_of(action) == OFF_ROWS else side.rows[first_of(action)])[second_of(action)]
