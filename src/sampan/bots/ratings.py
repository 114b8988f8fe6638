"""The ratings of the computer's levels, which anchor people's own. docs/benchmarks.md has their matches."""

from sampan.bots.levels import LEVELS
from sampan.games.catalog import spec_of

# In the order of the levels. `easy` is 1,000 by definition.
_RATINGS = {
    "gwent": (200, 1000, 1280, 1420),
    "gwent-beta": (200, 1000, 1250, 1400),
    "pixel-tactics": (200, 1000, 1280, 1480),
    "one-punch": (200, 1000, 1380, 1600),
}


def level_rating(game_id: str, level: str) -> float:
    """A level's rating on the Elo scale, where 400 points are odds of 10 to 1. A mode has those of its base game."""
    return float(_RATINGS[spec_of(game_id).cards_id][LEVELS.index(level)])
