"""The kinds of One-Punch action."""

from typing import Final

from sampan.engine.actions import FIRST_GAME_KIND

# DEPLOY takes a place in the hand. The others take a piece, and then a square, an enemy piece or an ability's number.
DEPLOY: Final = 4
assert DEPLOY == FIRST_GAME_KIND
MOVE: Final = DEPLOY + 1
ATTACK: Final = DEPLOY + 2
ACTIVATE: Final = DEPLOY + 3
FINISH: Final = DEPLOY + 4
END: Final = DEPLOY + 5
