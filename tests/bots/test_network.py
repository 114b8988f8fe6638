"""The encoders, the position hashes and the shipped networks."""

import random
from importlib.resources import files

import pytest

import sampan
from sampan.engine.encoder import HIDDEN, LARGEST_INPUT, Encoded
from sampan.engine.network import Evaluator
from sampan.engine.state import unwrap_state
from sampan.training.recipes import RECIPES
from tests.games.gwent.table import ME, Table, unit
from tests.games.one_punch import table as one_punch
from tests.games.pixel_tactics import table as pixel


def decisions(game_id, seed, every):
    """Some states of a random match, in which play has begun and no question is open."""
    state, rng = sampan.load(game_id).new(seed), random.Random(seed)
    for number in range(400):
        match = unwrap_state(state)
        if state.over:
            return
        if number % every == 0 and match.position.question is None and not match.strategy.is_setup(match.position):
            yield state
        state.apply(rng.choice(state.legal_actions()))


def log_odds(state, seat, evaluator=None):
    match = unwrap_state(state)
    return match.strategy.log_odds(match.position, seat, Encoded(), evaluator or match.strategy.evaluator())


def hash_of(state, seat=ME):
    return unwrap_state(state).strategy.position_hash(unwrap_state(state).position, seat)


@pytest.mark.parametrize("game_id", RECIPES)
def test_the_shipped_network_is_small_and_fits_the_encoder(game_id):
    match = unwrap_state(sampan.load(game_id).new(1))
    strategy, network = match.strategy, match.strategy.evaluator().network
    legend, fields = strategy.encoder.legend(match.position), [field.name for field in strategy.encoder.fields]
    names = {"terms": [name for name, _, _ in legend.terms], "inputs": legend.inputs, "fields": fields}
    assert network.names == names, "run tools/train.py"
    assert len(network.card_in.weights) == (len(fields) + len(strategy.describe(HIDDEN, 0))) * network.card_in.width
    signs = [sign for _, sign, _ in legend.terms] * strategy.encoder.phases
    assert all(sign * weight >= 0 for sign, weight in zip(signs, network.terms, strict=True))
    assert len(files(strategy.package).joinpath(strategy.file).read_bytes()) < 2_000_000


@pytest.mark.parametrize("game_id", sampan.game_ids())
def test_the_estimate_and_the_hash_rest_on_what_the_seat_can_see(game_id):
    checked = 0
    for state in decisions(game_id, 3, 7):
        seat = state.to_move
        twin = state.resample(seat, checked)
        assert log_odds(twin, seat) == pytest.approx(log_odds(state, seat), abs=1e-9)
        assert hash_of(twin, seat) == hash_of(state, seat)
        checked += 1
    assert checked > 2


@pytest.mark.parametrize("game_id", RECIPES)
def test_what_an_evaluator_has_kept_changes_no_estimate(game_id):
    for state in decisions(game_id, 4, 9):
        strategy = unwrap_state(state).strategy
        fresh = Evaluator(strategy.evaluator().network, strategy.encoder.fields, strategy.describe)
        assert log_odds(state, 1) == log_odds(state, 1, fresh)


def test_a_card_is_judged_by_what_it_prints_and_never_by_its_name():
    def with_card(*card):
        return log_odds(Table(hand=[unit(*card), 5, 5], enemy_hand=[5, 5, 5]).state, ME)

    engine = "At the end of your turn, boost self by 1."
    assert with_card(4, engine, "one") == with_card(4, engine, "other")
    assert with_card(4, engine) > with_card(4) > with_card(1)


def test_huge_numbers_give_bounded_inputs_and_the_right_favourite():
    match, encoded = unwrap_state(Table(melee=[900, 900], enemy_melee=[3]).state), Encoded()
    match.strategy.encoder.encode(match.position, ME, encoded)
    assert max(map(abs, encoded.inputs)) == LARGEST_INPUT
    assert match.strategy.evaluator().log_odds(encoded) > 0


def test_two_orders_of_the_same_moves_have_one_hash():
    def after(*moves):
        return hash_of(one_punch.battle({"a2": one_punch.unit(), "e2": one_punch.unit()}).play(*moves).state)

    assert after("move A a3", "move B e3") == after("move B e3", "move A a3") != after("move A a3", "move B d2")


def test_mirrored_positions_are_worth_the_same_and_have_different_hashes():
    left, right = (pixel.battle({f"vanguard-{side}": pixel.hero()}).state for side in ("left", "right"))
    assert log_odds(left, ME) == pytest.approx(log_odds(right, ME))
    assert hash_of(left) != hash_of(right)
