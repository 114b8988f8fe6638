"""The tool that fits the evaluations."""

import json

import numpy as np
import pytest
from scipy.special import expit
from training.regression import refit
from training.self_play import RESULT, UNDECIDED, Match, SelfPlay, game_of, legend_of
from training.weights import Weights

from sampan.engine.linear_model import BAD, EITHER, GOOD


def invented_match(random):
    """`medals` goes with winning, as a mark of skill, but only `points` causes it."""

    def row(points, medals):
        return [0, UNDECIDED, points, medals, 0, 1]

    def end(result):
        return [0, result, 0, 0, 0, 0]

    skill, points = random.normal(size=2)
    won = float(random.random() < expit(points + skill))
    arms = points + random.normal(size=(8, 2)), skill + random.normal(size=(8, 2))
    forks = [
        [[row(*arm), end(expit(arm[0] + skill))] for arm in zip(*fork, strict=True)] for fork in zip(*arms, strict=True)
    ]
    rows = [[row(points, skill), row(-points, -skill)], [end(won), end(1 - won)]]
    return Match(np.array(rows, np.float32), np.array([0, 1]), np.array([False, False]), np.array(forks, np.float32))


def test_forks_tell_what_causes_wins_from_what_goes_with_them():
    legend = [("points", GOOD, 0.5), ("medals", GOOD, 0.0), ("unseen", BAD, -0.7), ("constant", EITHER, 0.0)]
    random = np.random.default_rng(1)
    points, medals, unseen, _ = refit(Weights.guessed(legend, 1), [invented_match(random) for _ in range(300)]).table[0]
    assert 0.7 < points < 1.3
    assert 0 <= medals < 0.15
    assert unseen < 0


@pytest.mark.parametrize("game_id", ["gwent", "pixel-tactics", "one-punch"])
def test_a_seed_gives_the_same_weights(game_id):
    strategy = game_of(game_id).strategy
    guess = Weights.guessed(legend_of(game_id), len(strategy.model.phases))
    other = guess.perturbed(np.ones(len(guess.legend)), np.random.default_rng(1)).model()
    matches = [SelfPlay(game_id, guess.model(), [other], seed=1).play() for _ in range(2)]
    assert len(matches[0].forks) and matches[0].rows[-1, :, RESULT].sum() == 1
    first, second = (refit(guess, [match]).text() for match in matches)
    assert first == second != guess.text()
    assert list(json.loads(first)) == strategy.model.names
