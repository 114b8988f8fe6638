import random
import statistics

import pytest

from sampan.server.ratings.model import FIRST_DEVIATION, Rating, after_match


@pytest.mark.parametrize("team", [1, 2, 3])
def test_400_points_are_odds_of_ten_to_one(team):
    """A loss then costs ten times what a win gains."""
    own, allies, opponents = Rating(1400, 10), [Rating(1400, 0)] * (team - 1), [Rating(1000, 0)] * team
    won, lost = (after_match(own, allies, opponents, outcome).rating - 1400 for outcome in ("won", "lost"))
    assert -lost / won == pytest.approx(10, rel=0.03)


def test_a_draw_draws_two_ratings_together_and_an_uncertain_one_moves_further():
    strong, weak = Rating(1500, 50), Rating(1100, 200)
    down, up = (
        after_match(strong, [], [weak], "drawn").rating - 1500,
        after_match(weak, [], [strong], "drawn").rating - 1100,
    )
    assert 0 < -down < up


def test_a_rating_finds_a_players_strength_and_its_deviation_says_how_nearly():
    rng, errors, deviations = random.Random(1), [], []
    for _ in range(40):
        strength, rating = rng.gauss(1250, 200), Rating(1250, FIRST_DEVIATION)
        for _ in range(30):
            level = min((1000, 1250, 1500), key=lambda each: abs(each - rating.rating))
            has_won = rng.random() < 1 / (1 + 10 ** ((level - strength) / 400))
            rating = after_match(rating, [], [Rating(level, 0)], "won" if has_won else "lost")
        errors.append(rating.rating - strength)
        deviations.append(rating.deviation)
    assert statistics.mean(deviations) < 90
    assert statistics.fmean(error**2 for error in errors) ** 0.5 == pytest.approx(statistics.mean(deviations), rel=0.3)
