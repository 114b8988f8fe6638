"""The ratings of the computer's levels, which anchor people's own. docs/benchmarks.md has their matches."""

from sampan.bots.levels import LEVELS
from sampan.games.catalog import spec_of

# In the order of the levels. `easy` is 1,000 by definition.
_RATINGS = {
    "gwent": (430, 1000, 1250, 1430),
    "gwent-beta": (430, 1000, 1260, 1390),
    "pixel-tactics": (430, 1000, 1300, 1470),
    "one-punch": (430, 1000, 1380, 1790),
}


def level_rating(game_id: str, level: str) -> float:
    """A level's rating on the Elo scale, where 400 points are odds of 10 to 1. A mode has those of its base game."""
    return float(_RATINGS[spec_of(game_id).cards_id][LEVELS.index(level)])
