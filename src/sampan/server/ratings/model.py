"""A rating with its uncertainty, on the Elo scale. OpenSkill's Bradley-Terry model updates it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from openskill.models import BradleyTerryFull

from sampan.bots.ratings import level_rating
from sampan.server.schema import Level, Outcome

FIRST_DEVIATION = 300.0
PROVISIONAL_DEVIATION = 110.0
# The model's odds are e to the power of the lead over beta times root 2. This makes 400 points odds of 10 to 1.
_BETA = 400 / math.log(10) / math.sqrt(2)
# Added to the deviation at each match, so that a rating goes on following someone who improves.
_DRIFT = 8.0
_RANKS: dict[Outcome, list[float]] = {"won": [0, 1], "lost": [1, 0], "drawn": [0, 0]}
_OPPONENTS: tuple[Level, ...] = ("easy", "normal", "hard")


@dataclass(frozen=True)
class Rating:
    rating: float
    # One standard deviation.
    deviation: float
    matches: int = 0

    @property
    def is_provisional(self) -> bool:
        return self.deviation > PROVISIONAL_DEVIATION


def first_rating(game_id: str) -> Rating:
    return Rating(level_rating(game_id, "normal"), FIRST_DEVIATION)


def bot_rating(game_id: str, level: str) -> Rating:
    return Rating(level_rating(game_id, level), 0.0)


def nearest_level(game_id: str, rating: Rating) -> Level:
    return min(_OPPONENTS, key=lambda level: abs(level_rating(game_id, level) - rating.rating))


def after_match(own: Rating, allies: Sequence[Rating], opponents: Sequence[Rating], outcome: Outcome) -> Rating:
    # The model adds up a team's ratings. Scaling beta makes it compare their means, as the levels' ratings assume.
    # Its default gamma is meant for many teams, and with two would keep a rating uncertain for too long.
    model = BradleyTerryFull(beta=_BETA * len(opponents), tau=_DRIFT, gamma=lambda *_: 1.0)
    teams = [[model.rating(each.rating, each.deviation) for each in team] for team in ([own, *allies], opponents)]
    new = model.rate(teams, ranks=list(_RANKS[outcome]))[0][0]
    return Rating(new.mu, new.sigma, own.matches + 1)
