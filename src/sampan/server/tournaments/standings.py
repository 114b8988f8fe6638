"""The ranks: by points, then Buchholz (in a Swiss tournament), Sonneborn-Berger, and the matches among those tied."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from sampan.server.tournaments.model import Entrant, Tournament


class Standing(NamedTuple):
    entrant: Entrant
    # Those whom nothing separates share one.
    rank: int
    points: float
    # The sum of the opponents' points.
    buchholz: float
    # The same, each multiplied by the points taken from that opponent.
    sonneborn_berger: float


class _Score(NamedTuple):
    entrant: int
    opponent: int | None
    points: float
    is_played: bool


def _scores(tournament: Tournament) -> Iterator[_Score]:
    for pairing in tournament.pairings:
        for entrant, points in zip(pairing.entrants, pairing.points or (), strict=False):
            opponent = next((each for each in pairing.entrants if each != entrant), None)
            yield _Score(entrant, opponent, points, pairing.is_played)


def points_of(tournament: Tournament) -> defaultdict[int, float]:
    points: defaultdict[int, float] = defaultdict(float)
    for score in _scores(tournament):
        points[score.entrant] += score.points
    return points


def standings(tournament: Tournament) -> list[Standing]:
    is_swiss, points = tournament.settings.system == "swiss", points_of(tournament)
    buchholz, berger, direct = (defaultdict[int, float](float) for _ in range(3))
    for score in _scores(tournament):
        if score.opponent is not None and (score.is_played or not is_swiss):
            strength = points[score.opponent]
        else:
            # A win without play counts as one against an equal, so that nobody is set back by another's absence.
            strength = points[score.entrant] * score.points
        buchholz[score.entrant] += strength if is_swiss else 0
        berger[score.entrant] += strength * score.points

    def figures(number: int) -> tuple[float, float, float]:
        return points[number], buchholz[number], berger[number]

    for score in _scores(tournament):
        if score.opponent is not None and figures(score.opponent) == figures(score.entrant):
            direct[score.entrant] += score.points

    def merit(entrant: Entrant) -> tuple[float, ...]:
        return *figures(entrant.number), direct[entrant.number]

    ranked = sorted(tournament.competitors, key=merit, reverse=True)
    merits = list(map(merit, ranked))
    return [Standing(each, merits.index(merit(each)) + 1, *figures(each.number)) for each in ranked]
