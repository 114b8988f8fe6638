import random
from collections import Counter
from itertools import combinations

import pytest

from sampan.server.tournaments import commands, rounds
from sampan.server.tournaments.model import Pairing, Tournament
from sampan.server.tournaments.schema import TournamentSettings, TournamentStart
from sampan.server.tournaments.standings import points_of, standings


def started(size, **settings):
    """Entrant 1 is the first seed."""
    tournament = Tournament("id", 0, "1", TournamentSettings(name="Test", game="gwent", **settings))
    for number in range(1, size + 1):
        commands.enter(tournament, str(number), str(number), None)
    commands.start(tournament, "1", TournamentStart(), lambda entrant: -entrant.number)
    return tournament


def play_out(tournament, seed=1):
    """Yields each round's boards, before their random results."""
    rng = random.Random(seed)
    rounds.move_on(tournament, 0, 0)
    while tournament.state == "running":
        yield [each for each in tournament.pairings if each.round == tournament.round]
        for pairing in tournament.unfinished:
            pairing.points, pairing.is_played = rng.choice([[1, 0], [0, 1], [1, 0], [0, 1], [0.5, 0.5]]), True
        rounds.move_on(tournament, 0, 0)


@pytest.mark.parametrize("size", [2, 3, 4, 5, 8, 9, 64])
def test_in_a_round_robin_all_meet_once_and_share_the_seats(size):
    tournament = started(size, system="round_robin")
    for boards in play_out(tournament):
        assert sorted(number for each in boards for number in each.entrants) == list(range(1, size + 1))
    matches = [each.entrants for each in tournament.pairings if len(each.entrants) == 2]
    assert sorted(tuple(sorted(each)) for each in matches) == list(combinations(range(1, size + 1), 2))
    first_seats = Counter(first for first, _ in matches)
    assert all(abs(2 * first_seats[number] - (size - 1)) <= 1 for number in range(1, size + 1))
    assert sum(points_of(tournament).values()) == len(matches)


@pytest.mark.parametrize(("size", "count"), [(2, 1), (3, 2), (5, 3), (8, 3), (9, 4), (21, 5), (64, 6)])
def test_a_swiss_tournament_repeats_no_meeting_and_no_bye(size, count):
    tournament = started(size)
    for boards in play_out(tournament):
        assert sorted(number for each in boards for number in each.entrants) == list(range(1, size + 1))
    assert tournament.round == count
    assert len({frozenset(each.entrants) for each in tournament.pairings}) == len(tournament.pairings)


def test_the_first_swiss_round_sets_the_top_half_against_the_bottom_and_rests_the_last():
    boards = next(play_out(started(9)))
    assert [(each.entrants, each.points) for each in boards] == [
        *(([number, number + 4], None) for number in range(1, 5)),
        ([9], [1]),
    ]


def matchings(numbers):
    if not numbers:
        yield []
    for other in numbers[1:]:
        for rest in matchings([each for each in numbers[1:] if each != other]):
            yield [(numbers[0], other), *rest]


@pytest.mark.parametrize("seed", range(8))
def test_no_pairing_without_repeats_has_closer_scores(seed):
    tournament = started(8, rounds=4)
    for boards in play_out(tournament, seed):
        points = points_of(tournament)
        met = {frozenset(each.entrants) for each in tournament.pairings if each.points}
        fresh = [each for each in matchings(list(range(1, 9))) if met.isdisjoint(map(frozenset, each))]
        gaps = [sum((points[a] - points[b]) ** 2 for a, b in each) for each in [[b.entrants for b in boards], *fresh]]
        assert gaps[0] == min(gaps[1:])


def table_of(tournament, *results):
    tournament.pairings = [
        Pairing(1, 1, entrants, points=points, is_played=played) for entrants, points, played in results
    ]
    return [(each.entrant.number, *each[1:]) for each in standings(tournament)]


def test_swiss_ties_are_broken_by_the_opponents_points_and_a_free_point_counts_as_an_equal():
    win, draw = [1, 0], [0.5, 0.5]
    results = [([1, 3], win, True), ([2, 4], win, True), ([5], [1], False)]
    results += [([1, 2], draw, True), ([3, 5], win, True), ([4], [1], False)]
    results += [([1, 4], win, False), ([2, 5], win, True), ([3], [1], False)]
    assert table_of(started(5), *results) == [
        (1, 1, 2.5, 2 + 2.5 + 2.5, 2 + 1.25 + 2.5),
        (2, 2, 2.5, 1 + 2.5 + 1, 1 + 1.25 + 1),
        (3, 3, 2, 2.5 + 1 + 2, 1 + 2),
        (5, 4, 1, 1 + 2 + 2.5, 1),
        (4, 5, 1, 2.5 + 1, 1),
    ]


def test_round_robin_ties_go_by_sonneborn_berger_and_a_circle_shares_its_rank():
    def wins(size, *pairs):
        return table_of(started(size, system="round_robin"), *((list(pair), [1, 0], True) for pair in pairs))

    assert wins(4, (2, 1), (1, 3), (1, 4), (2, 3), (4, 2), (3, 4)) == [
        (2, 1, 2, 0, 3),
        (1, 2, 2, 0, 2),
        (4, 3, 1, 0, 2),
        (3, 4, 1, 0, 1),
    ]
    assert [rank for _, rank, *_ in wins(3, (1, 2), (2, 3), (3, 1))] == [1, 1, 1]
    # 1 and 2 are level on all else, and 2 won their match.
    assert [each[:3] for each in wins(4, (2, 1), (1, 3), (3, 4))][:2] == [(2, 1, 1), (1, 2, 1)]
