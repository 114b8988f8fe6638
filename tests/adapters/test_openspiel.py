import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, rl_environment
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
    pyspiel.random_sim_test(load(name), num_sims=1, serialize=True, verbose=False)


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
    assert state.legal_actions(state.current_player()) == []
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


def episode_seeds(environment, steps):
    seeds = []
    for _ in range(3):
        seen = environment.reset()
        for _ in range(steps):
            seen = environment.step([seen.observations["legal_actions"][seen.current_player()][0]])
            environment.observation_spec()
            pyspiel.State.observation_tensor(environment.get_state, 0)
        seeds.append(environment.get_state.match.record()["seed"])
    return seeds


def test_the_deals_depend_on_the_seed_and_not_on_what_was_played_or_observed():
    seeds = episode_seeds(rl_environment.Environment(load("sampan_gwent")), 0)
    assert len(set(seeds)) == 3
    assert episode_seeds(rl_environment.Environment(load("sampan_gwent")), 3) == seeds
    environment = rl_environment.Environment("sampan_gwent")
    assert episode_seeds(environment, 0) != seeds
    environment.seed(1)
    assert episode_seeds(environment, 2) == seeds


def test_seeding_another_games_environment_still_works():
    environment, hands = rl_environment.Environment("leduc_poker"), []
    for _ in range(2):
        environment.seed(1)
        hands.append([environment.reset().observations["info_state"] for _ in range(5)])
    assert hands[0] == hands[1]


def test_every_way_to_a_tensor_gives_the_encodings_numbers():
    game = load("sampan_gwent")
    observer = observation.make_observation(game)
    assert game.information_state_tensor_shape() == game.observation_tensor_shape() == [game.encoding.size]

    def observed(state, seat):
        observer.set_from(state, seat)
        return observer.tensor.tolist()

    ways = [pyspiel.State.observation_tensor, pyspiel.State.information_state_tensor, observed]
    for way in (*ways, openspiel.SpielState.observation_tensor, openspiel.SpielState.information_state_tensor):
        for state in (game.new_initial_state(), advanced(game, 15)):
            assert way(state, 1) == game.encoding.observe(state.match, 1).tolist()
    assert observed(game.new_initial_state(), 0) != observed(game.new_initial_state(), 0)


def test_a_state_and_its_resample_survive_each_kind_of_copy():
    def known(state):
        return state.history(), [state.information_state_string(seat) for seat in range(2)]

    game = load("sampan_gwent", min_units=3)
    state = advanced(game, 13)
    guess = state.resample_from_infostate(state.current_player(), random.Random(2).random)
    for each in (state, guess):
        action = each.legal_actions()[0]
        for twin in (pickle.loads(pickle.dumps(each)), copy.deepcopy(each), game.deserialize_state(each.serialize())):
            assert known(twin) == known(each)
            twin.apply_action(action)
            assert known(twin) == known(each.child(action))
    with pytest.raises(sampan.Error, match="no record"):
        pickle.loads(pickle.dumps(guess)).match.record()


@pytest.mark.parametrize(("seed", "deals"), [(1, 1), (-1, 3)])
def test_copies_of_a_game_deal_alike_only_if_it_is_seeded(seed, deals):
    game = load("sampan_one_punch", rng_seed=seed)
    advanced(game, 1)
    game.observation_tensor_shape()
    twins = [pickle.loads(pickle.dumps(game)), copy.deepcopy(game), game]
    assert len({each.new_initial_state().match.record()["seed"] for each in twins}) == deals
