import copy
import json
import pickle
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

import sampan
from sampan.adapters.encoding import Encoding
from sampan.games.position_pickles import RULE_FOLDERS, STAND_INS
from tests.support import load_with

ROOT = Path(__file__).parent.parent
CONSTRUCTOR = re.compile(
    r"^class (\w+).*\n(?:(?:    .*)?\n)*?    def __init__\(([^)]*)\).*\n((?:(?:        .*)?\n)*)", re.M
)


def again(value):
    return pickle.loads(pickle.dumps(value))


def played(state, steps, seed=1):
    rng = random.Random(seed)
    for _ in range(steps):
        if not state.over:
            state.apply(rng.choice(state.legal_actions()))
    return state


def asked(state):
    """The state, played on into the middle of an effect."""
    rng = random.Random(2)
    while not state.over and state._inner.position.question is None:
        state.apply(rng.choice(state.legal_actions()))
    return state


def future(state):
    """What each seat knows, now and after more play, which takes luck and shows hidden cards."""
    seats = range(len(state.view(None)["seats"]))
    later = played(state.clone(), 25)
    return json.dumps([[each.view(seat), each.events(seat)] for each in (state, later) for seat in seats])


def test_matches_and_resamples_go_on_alike_in_another_process():
    states = []
    for game_id in ("gwent", "pixel-tactics-draft", "pixel-tactics-kings", "one-punch"):
        state = asked(played(sampan.load(game_id).new(3), 20))
        guess = state.resample(state.to_move, 1)
        states += [state, guess, played(guess.clone(), 5)]
    code = (
        "import pickle, sys, tests.test_pickling as t\nfor each in pickle.load(sys.stdin.buffer): print(t.future(each))"
    )
    out = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(states), cwd=ROOT)
    assert out.decode().splitlines() == [future(state) for state in states]


def test_a_match_keeps_its_record_and_its_time_outs():
    state = played(sampan.load("one-punch", turn_limit=9).new(5), 12)
    state.time_out(state.to_move)
    assert again(state).record() == again(state.clone()).record() == state.record()


def test_a_resamples_pickle_has_its_guesses_and_not_the_secrets():
    seed = 2**100 + 12345
    state = played(sampan.load("pixel-tactics").new(seed), 1)
    guess = state.resample(1, 7)
    assert seed.to_bytes(13, "little") in pickle.dumps(state)
    assert seed.to_bytes(13, "little") not in pickle.dumps(guess)
    assert again(guess).view(0) == guess.view(0) != state.view(0) == again(state).view(0)
    assert again(guess).events(0) == guess.events(0) != state.events(0) == again(state).events(0)
    with pytest.raises(sampan.Error, match="no record"):
        again(guess).record()


def test_whatever_the_rules_make_in_play_can_be_made_again():
    """A constructor keeps each parameter as an attribute of that name, or else the name has a stand-in."""
    files = [file for file in ROOT.glob("src/sampan/**/*.py") if file.parent.name in RULE_FOLDERS - {"engine"}]
    unkept = set()
    for file in files:
        for name, parameters, body in CONSTRUCTOR.findall(file.read_text(encoding="utf-8")):
            for parameter in set(re.findall(r"(\w+):", parameters)) - STAND_INS.keys():
                if not re.search(rf"self\._?{parameter}\b|super\(\).__init__\(.*\b{parameter}\b", body):
                    unkept.add(name)
    # These are made only while a game loads.
    assert unkept == {"Deed", "PunchOptions"}


def test_a_resample_with_a_long_log_pickles():
    state = played(sampan.load("pixel-tactics-kings").new(1), 500)
    guess = state.resample(state.to_move, 1)
    assert len(guess.events(None)) > sys.getrecursionlimit() // 2
    assert again(guess).events(state.to_move) == state.events(state.to_move)


def test_a_game_carries_its_pack_its_options_and_its_decks():
    card = {"name": "Pickled Herring", "type": "unit", "faction": "neutral", "color": "bronze"}
    game = load_with("gwent", [card | {"power": 4, "provisions": 4, "text": "Deploy: Boost self by 2."}], min_units=3)
    twin = again(game)
    assert (repr(twin), twin.decks) == (repr(game), game.decks)
    assert twin.random_deck(4) == again(game.random_deck(4)) == game.parse_deck(str(twin.random_deck(4)))
    assert played(twin.new(1), 30).record() == played(game.new(1), 30).record()
    assert "Boost self by 2" in str(twin._inner.pool.cells(twin._inner.pool.find("Pickled Herring")))
    assert copy.deepcopy(game) is game


def test_a_match_of_the_first_release_keeps_its_budget():
    record = played(sampan.load("one-punch").new(1), 5).record()
    del record["budget"]
    assert again(sampan.replay(record)).record() == record


@pytest.mark.parametrize("game_id", ["gwent", "pixel-tactics", "one-punch"])
def test_an_encoding_gives_the_same_numbers(game_id):
    game = sampan.load(game_id)
    encoding, state = Encoding(game), asked(played(game.new(1), 20))
    twin, twin_state = again((encoding, state))
    assert (twin.observe(twin_state, state.to_move) == encoding.observe(state, state.to_move)).all()
    assert twin.card_ids == encoding.card_ids
    assert (twin.printed == encoding.printed).all()


@pytest.mark.parametrize("duplicate", [again, copy.deepcopy])
@pytest.mark.parametrize("level", ["random", "easy", "normal"])
def test_a_bot_goes_on_as_it_would_have(level, duplicate):
    state, bot = played(sampan.load("one-punch").new(1), 20), sampan.bot(level, 1, iterations=20)
    for _ in range(6):
        twin = duplicate(bot)
        action = bot.choose(state)
        assert twin.choose(state) == action
        assert twin._rng.same_as(bot._rng)
        state.apply(action)


class Counting(sampan.Bot):
    def __init__(self, count):
        self.count = count


def test_a_subclass_of_bot_keeps_its_attributes():
    assert again(Counting(3)).count == 3
