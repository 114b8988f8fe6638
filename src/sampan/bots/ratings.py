"""The ratings of the computer's levels, against which people's own are anchored."""

_PROVISIONAL = {"random": 400.0, "easy": 1000.0, "normal": 1250.0, "hard": 1500.0}


def level_rating(game_id: str, level: str) -> float:
    """A level's rating in one game, on the Elo scale: 400 points are odds of 10 to 1."""
    return _PROVISIONAL[level]
