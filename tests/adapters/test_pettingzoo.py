import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo import make
from pettingzoo.test import api_test, seed_test

import sampan
from sampan.adapters import pettingzoo
from sampan.adapters.pettingzoo import env


class LastActionBot:
    def choose(self, state, seat):
        return state.legal_actions(seat)[-1]


def play_out(game, bots):
    """Each agent's last reward, termination and truncation."""
    endings = {}
    for agent in game.agent_iter():
        _, reward, is_over, is_cut_short, _ = game.last(observe=False)
        if is_over or is_cut_short:
            endings[agent] = reward, is_over, is_cut_short
            game.step(None)
            continue
        assert reward == 0
        seat = game.possible_agents.index(agent)
        indexes = {action: index for index, action in game.encoding.choices(game.match, seat).items()}
        game.step(indexes[bots[seat % 2].choose(game.match, seat)])
    return [endings[agent] for agent in game.possible_agents]


@pytest.mark.filterwarnings("error")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("game_id", sampan.game_ids())
def test_it_passes_pettingzoos_own_tests(game_id):
    game = env(game_id)
    game.reset(seed=1)
    api_test(game, num_cycles=100 // len(game.possible_agents))
    seed_test(lambda: pettingzoo.Environment(game.game, None, None), num_cycles=10)


@pytest.mark.parametrize(("game_id", "seed"), [("gwent", 1), ("gwent", 2), ("pixel-tactics-duel", 1)])
def test_rewards_go_to_the_seats_that_won(game_id, seed):
    game = env(game_id)
    game.reset(seed=seed)
    endings = play_out(game, [sampan.bot("random", seed), LastActionBot()][:: 1 if seed % 2 else -1])
    assert len(game.match.winners) == game.game.seats // 2
    assert endings == [(1 if seat in game.match.winners else -1, True, False) for seat in range(game.game.seats)]


def test_a_draw_rewards_nobody_and_a_seeded_reset_keeps_the_options():
    game = env("one-punch", turn_limit=2, decks=["heroes", "espers"])
    for seed in (3, None, 4):
        game.reset(seed=seed)
        assert play_out(game, [sampan.bot("random", 1)] * 2) == [(0, True, False)] * 2
        record = game.match.record()
        assert record["options"]["turn_limit"] == 2
        assert record["decks"] == game.game.new(0, ["heroes", "espers"]).record()["decks"]
    assert record["seed"] == "4"
    game.reset(options={"decks": ["espers", "heroes"]})
    assert game.match.record()["decks"] == record["decks"][::-1]


def test_the_state_has_every_agents_secrets():
    game = env("pixel-tactics-duel")
    game.reset(seed=1)
    assert game.state_space.contains(game.state())
    hands = game.encoding.split(game.state().reshape(4, -1))["hand"][:, :5, 0].astype(int)
    for seat, hand in enumerate(hands):
        held = game.match.view(seat)["seats"][seat]["hand"]
        assert [game.encoding.card_ids[each] for each in hand] == [card["id"] for card in held]


def test_a_seed_settles_the_later_deals_too():
    game, seeds = env("one-punch"), []
    for seed in (np.int64(9), None, None, 9, None, None):
        game.reset(seed=seed)
        seeds.append(game.match.record()["seed"])
    assert seeds[:3] == seeds[3:]
    assert len(set(seeds)) == 3


def test_an_endless_match_is_cut_short(monkeypatch):
    monkeypatch.setattr(pettingzoo, "MOST_STEPS", 5)
    game = env("one-punch")
    game.reset(seed=1)
    assert play_out(game, [sampan.bot("random", 1)] * 2) == [(0, False, True)] * 2


@pytest.mark.parametrize("action", [0, -1, 10**9, None, "keep", 170.0, [170]])
def test_an_illegal_action_says_what_is_legal_and_changes_nothing(action):
    game = env("gwent")
    game.reset(seed=1)
    with pytest.raises(sampan.IllegalAction, match=r"130 \(mulligan "):
        game.step(action)
    assert game.match.record()["actions"] == []


def test_only_the_agent_to_move_has_a_mask_and_observations_are_its_own_to_change():
    game = env("gwent", render_mode="ansi")
    with pytest.raises(sampan.Error, match="reset"):
        game.observe("player_0")
    game.reset(seed=1)
    assert [game.observe(agent)["action_mask"].sum() for agent in game.agents] == [11, 0]
    game.observe("player_0")["observation"][:] = 0
    assert game.observe("player_0")["observation"].any()
    assert game.render().startswith("Round 1")


@pytest.mark.parametrize(
    ("module", "missing", "extra"), [("pettingzoo", "numpy", "rl"), ("openspiel", "pyspiel", "openspiel")]
)
def test_without_its_extra_an_import_names_it(module, missing, extra):
    code = f"import sys; sys.modules['{missing}'] = None\ntry: import sampan.adapters.{module}\n"
    code += "except ImportError as error: print(error)"
    assert f"pip install '.[{extra}]'" in subprocess.check_output(
        [sys.executable, "-Xutf8", "-c", code], encoding="utf-8"
    )


@pytest.mark.parametrize("game_id", ["pixel-tactics-siege", "pixel-tactics-kings"])
def test_a_drafted_mode_gives_each_action_an_index_through_the_draft_and_into_play(game_id):
    game = env(game_id, draft=True)
    game.reset(seed=1)
    for agent in game.agent_iter(38 * len(game.possible_agents)):
        seat, (indexes,) = game.possible_agents.index(agent), game.observe(agent)["action_mask"].nonzero()
        assert sorted(game.encoding.choices(game.match, seat).values()) == sorted(game.match.legal_actions(seat))
        game.step(indexes[0])
    assert game.match.view(0)["phase"] == "play"


@pytest.mark.parametrize("game_id", ["gwent", "pixel-tactics", "one-punch"])
def test_an_action_its_notation_and_its_index_lead_to_each_other_and_are_never_confused(game_id):
    game, bot = env(game_id), sampan.bot("random", 1)
    game.reset(seed=1)
    state, encoding = game.match, game.encoding
    for _ in range(20):
        assert min(state.legal_actions()) >= encoding.actions
        action, expected = bot.choose(state), state.clone()
        index = encoding.index(state, action)
        assert encoding.index(state, state.notation(action)) == index
        assert encoding.action(state, np.int64(index)) == action
        with pytest.raises(sampan.IllegalAction):
            state.apply(index)
        with pytest.raises(sampan.IllegalAction):
            encoding.action(state, action)
        expected.apply(action)
        game.step(action)
        assert state._inner.actions_taken() == expected._inner.actions_taken()


def test_copies_of_a_registered_environment_deal_alike_only_once_it_is_seeded():
    def next_deals(game):
        twins = [pickle.loads(pickle.dumps(game)), copy.deepcopy(game), game]
        for each in twins:
            each.reset()
        return {each.match.record()["seed"] for each in twins}

    game = make("aec", "sampan/one-punch-v2", turn_limit=2)
    assert len(next_deals(game)) == len(next_deals(game)) == 3
    game.reset(seed=1)
    assert len(next_deals(game)) == 1
    game.step(game.last()[0]["action_mask"].argmax())
    twin = pickle.loads(pickle.dumps(game))
    assert play_out(twin, [LastActionBot()] * 2) == play_out(game, [LastActionBot()] * 2)
    assert twin.match.record() == game.match.record()
