"""Who plays whom in the next round. Each function gives the boards in order, and each board's entrants by seat."""

from collections import Counter
from itertools import combinations

from sampan.server.tournaments.model import Tournament
from sampan.server.tournaments.standings import points_of

_BYE = -1
# Each of these outweighs anything that the next can add up to, with 64 entrants and 20 rounds.
_REPEAT_COST = 10**12
_HALF_POINT_COST = 10**6


def most_rounds(entrants: int) -> int:
    """How many it takes for everyone to meet everyone."""
    return entrants - 1 + entrants % 2


def round_robin_boards(tournament: Tournament) -> list[list[int]]:
    """The circle method. Those who have left keep their places, and forfeit."""
    numbers = [each.number for each in tournament.competitors]
    *circle, fixed = numbers + [_BYE] * (len(numbers) % 2)
    turned = circle[tournament.round :] + circle[: tournament.round]
    boards = [[turned[0], fixed] if tournament.round % 2 else [fixed, turned[0]]]
    for step in range(1, len(circle) // 2 + 1):
        boards.append([turned[step], turned[-step]] if step % 2 else [turned[-step], turned[step]])
    return _with_bye_last(boards)


def swiss_boards(tournament: Tournament) -> list[list[int]]:
    """The pairing of least cost. In this order, it avoids:

    1. a second meeting, or a second point without play;
    2. a difference in points, and a bye for anyone but the last;
    3. straying from "top half against bottom half" among those with equal points.
    """
    # It takes a while to import, and most servers never need it.
    import networkx

    half_points = {number: round(2 * points) for number, points in points_of(tournament).items()}
    playing = [each.number for each in tournament.competitors if each.status == "playing"]
    score = {number: half_points.get(number, 0) for number in playing}
    ranked = sorted(playing, key=lambda number: -score[number])
    place, group_sizes = {number: index for index, number in enumerate(ranked)}, Counter(score.values())
    played = [each for each in tournament.pairings if each.is_played]
    meetings = Counter(frozenset(each.entrants) for each in played)
    free_points = Counter(
        number
        for each in tournament.pairings
        for number, points in zip(each.entrants, each.points or (), strict=False)
        if points and not each.is_played
    )

    graph = networkx.Graph()
    for upper, lower in combinations(ranked, 2):
        gap = score[upper] - score[lower]
        straying = place[lower] - place[upper] - (0 if gap else group_sizes[score[upper]] // 2)
        repeats = meetings[frozenset((upper, lower))]
        graph.add_edge(upper, lower, weight=_REPEAT_COST * repeats + _HALF_POINT_COST * gap**2 + straying**2)
    for number in ranked if len(ranked) % 2 else ():
        gap, from_last = score[number] - score[ranked[-1]], len(ranked) - 1 - place[number]
        # Twice a gap's cost, so that a leader plays down rather than rests.
        cost = 2 * _HALF_POINT_COST * gap * (gap + 1) + len(ranked) * from_last
        graph.add_edge(number, _BYE, weight=_REPEAT_COST * free_points[number] + cost)

    place[_BYE] = len(ranked)
    boards = sorted(
        (sorted(pair, key=place.__getitem__) for pair in networkx.min_weight_matching(graph)),
        key=lambda pair: place[pair[0]],
    )
    first_seats = Counter(each.entrants[0] for each in played)
    return _with_bye_last([sorted(pair, key=first_seats.__getitem__) for pair in boards])


def _with_bye_last(boards: list[list[int]]) -> list[list[int]]:
    return sorted(([number for number in board if number != _BYE] for board in boards), key=len, reverse=True)
