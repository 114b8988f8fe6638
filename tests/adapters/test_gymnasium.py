import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import sampan
from sampan.adapters import gymnasium as adapter
from sampan.adapters.gymnasium import env


class LastAction:
    def __init__(self):
        self.seats = set()

    def choose(self, state, seat):
        self.seats.add(seat)
        with pytest.raises(sampan.Error, match="no record"):
            state.record()
        return state.legal_actions(seat)[-1]


def play_out(game, seed=1):
    """The last step's reward, termination and truncation, and how many actions each decision had."""
    rng, widths = np.random.default_rng(seed), []
    while True:
        widths.append(game.action_masks().sum())
        _, reward, is_over, is_cut_short, info = game.step(rng.choice(np.flatnonzero(game.action_masks())))
        assert (info["action_mask"] == game.action_masks()).all()
        if is_over or is_cut_short:
            return reward, is_over, is_cut_short, widths
        assert reward == 0


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game_id", ["gwent", "pixel-tactics-duel", "one-punch"])
def test_it_is_registered_and_passes_gymnasiums_check(game_id):
    game = gymnasium.make(f"sampan/{game_id}-v2", opponent="random", render_mode="ansi")
    check_env(game.unwrapped)
    game.reset(seed=1)
    assert game.get_wrapper_attr("action_masks")().any()


@pytest.mark.parametrize("seat", [0, 1])
def test_the_reward_is_the_agents_and_the_opponent_has_the_other_seat(seat):
    opponent = LastAction()
    game = env("gwent", opponent, seat=seat)
    game.reset(seed=3)
    assert play_out(game)[:3] == (1, True, False)
    assert (game.match.winners, opponent.seats) == ((seat,), {1 - seat})
    assert not game.action_masks().any()
    with pytest.raises(sampan.Error, match="reset"):
        game.step(0)
    game.opponent = "easy"
    game.reset(seed=3)
    assert play_out(game)[:3] == (-1, True, False)


def test_seats_are_drawn_and_a_seed_deals_as_the_game_does():
    game = env("gwent", LastAction)
    assert {game.reset(seed=seed)[1]["seat"] for seed in range(6)} == {0, 1}
    assert game.match.record()["seed"] == "5"


def test_forced_moves_can_be_skipped_and_an_endless_match_is_cut_short(monkeypatch):
    monkeypatch.setattr(adapter, "MOST_STEPS", 120)
    for skips in (False, True):
        game = env("one-punch", "random", skip_forced=skips)
        game.reset(seed=1)
        *ending, widths = play_out(game)
        assert (ending, min(widths) > 1) == ([0, False, True], skips)


def test_an_illegal_index_loses_or_raises_and_anything_else_raises():
    game = env("gwent", "random")
    game.reset(seed=1)
    for action in (-1, 10**9, None, 170.0):
        with pytest.raises(sampan.IllegalAction):
            game.step(action)
    _, reward, is_over, _, info = game.step(0)
    assert (reward, is_over, "not legal" in info["illegal"]) == (-1, True, True)
    game = env("gwent", "random", on_illegal="raise")
    game.reset(seed=1)
    with pytest.raises(sampan.IllegalAction):
        game.step(0)
    game.step(sampan.bot("random").choose(game.match, game.seat))


@pytest.mark.parametrize(
    ("given", "message"),
    [({"opponent": "eazy"}, "easy"), ({"opponent": 3}, "choose"), ({"seat": 2}, "seat"), ({"on_illegal": "x"}, "lose")],
)
def test_bad_arguments_are_refused_at_once(given, message):
    with pytest.raises(sampan.Error, match=message):
        env("gwent", **given)


@pytest.mark.parametrize("opponent", ["easy", LastAction])
def test_a_copy_in_mid_match_plays_on_alike(opponent):
    game = env("gwent", opponent)
    game.reset(seed=1)
    game.step(np.flatnonzero(game.action_masks())[-1])
    twin = pickle.loads(pickle.dumps(game))
    assert play_out(twin) == play_out(game)
    assert twin.match.record() == game.match.record()
