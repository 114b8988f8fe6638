import random
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import sampan
from sampan.adapters import openspiel

NAMES = [
    "sampan_gwent",
    "sampan_gwent_beta",
    "sampan_one_punch",
    "sampan_pixel_tactics",
    "sampan_pixel_tactics_draft",
    "sampan_pixel_tactics_siege",
]


def load(name, **params):
    return pyspiel.load_game(name, {"rng_seed": 1} | params)


def advanced(game, steps):
    state, rng = game.new_initial_state(), random.Random(1)
    for _ in range(steps):
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def test_the_two_player_games_are_registered_and_python_then_exits_cleanly():
    code = "import pyspiel, sampan.adapters.openspiel; print(*(n for n in pyspiel.registered_names() if 'sampan' in n))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == NAMES


@pytest.mark.parametrize("name", NAMES)
def test_it_passes_openspiels_random_simulation(name, monkeypatch):
    # Gwent plays to its end. The long games are drawn at this limit, which the test holds them to.
    monkeypatch.setattr(openspiel, "MOST_STEPS", 1000 if "gwent" in name else 80)
    pyspiel.random_sim_test(load(name), num_sims=1, serialize=False, verbose=False)


@pytest.mark.parametrize("name", NAMES)
def test_a_resample_has_the_same_information_state_and_other_secrets(name):
    state = advanced(load(name), 13)
    seat = state.current_player()
    guess = state.resample_from_infostate(seat, random.Random(2).random)
    assert guess.observation_tensor(seat) == state.observation_tensor(seat)
    assert guess.legal_actions() == state.legal_actions()
    assert guess.information_state_string(seat) == state.information_state_string(seat)
    assert guess.observation_string(1 - seat) != state.observation_string(1 - seat)
    assert "\nchose " in state.information_state_string(1 - seat)
    assert "\nchose " not in guess.information_state_string(1 - seat)


def test_an_information_state_forgets_nothing_and_does_not_depend_on_when_it_was_asked_for():
    game, rng = load("sampan_pixel_tactics_draft"), random.Random(3)
    state = game.new_initial_state()
    unasked, known = state.clone(), set()
    for _ in range(80):
        *past, _ = state.information_state_string(0).splitlines()
        assert known <= set(past)
        known = set(past)
        action = rng.choice(state.legal_actions())
        state.apply_action(action)
        unasked.apply_action(action)
    assert unasked.information_state_string(0) == state.information_state_string(0)


def test_a_secret_choice_is_in_its_makers_information_state_only():
    state = load("sampan_pixel_tactics").new_initial_state()
    one, other = (state.child(action) for action in state.legal_actions()[:2])
    assert one.information_state_string(0) != other.information_state_string(0)
    assert one.information_state_string(1) == other.information_state_string(1)


def test_a_seed_gives_the_same_deals_however_many_clones_are_made():
    def deals(clones):
        game, seeds = load("sampan_one_punch", turn_limit=3, deck0="heroes"), []
        for _ in range(2):
            state = game.new_initial_state()
            record = state.match.record()
            assert [state.clone().match.record() for _ in range(clones)] == [record] * clones
            assert record["options"]["turn_limit"] == 3
            seeds.append(record["seed"])
        return seeds

    assert deals(0) == deals(2)
    assert len(set(deals(0))) == 2


@pytest.mark.parametrize("name", NAMES)
def test_openspiels_ismcts_plays(name, monkeypatch):
    monkeypatch.setattr(openspiel, "MOST_STEPS", 1000 if name == "sampan_gwent" else 16)
    game, numbers = load(name), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, numbers), 2.0, 4, random_state=numbers)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    winners = state.match.winners
    assert state.match.over == (name == "sampan_gwent")
    assert state.returns() == {(): [0, 0], (0,): [1, -1], (1,): [-1, 1]}[winners]


def test_bad_parameters_and_actions_are_refused():
    with pytest.raises(sampan.Error, match="no starter deck"):
        load("sampan_gwent", deck0="nothing")
    state = load("sampan_gwent").new_initial_state()
    with pytest.raises(sampan.IllegalAction):
        state.apply_action(0)
    assert (state.history(), state.action_to_string(170), state.action_to_string(173)) == ([], "keep", "play[2, 0]")
