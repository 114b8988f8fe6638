"""The kinds of One-Punch action."""

from typing import Final

from sampan.engine.actions import FIRST_GAME_KIND

# DEPLOY takes a place in the hand. The others take a piece, and then a square, an enemy piece or an ability's number.
DEPLOY: Final = FIRST_GAME_KIND
MOVE: Final = FIRST_GAME_KIND + 1
ATTACK: Final = FIRST_GAME_KIND + 2
ACTIVATE: Final = FIRST_GAME_KIND + 3
FINISH: Final = FIRST_GAME_KIND + 4
END: Final = FIRST_GAME_KIND + 5
