"""The cheap ways to copy give what a whole copy gives."""

import copy
import pickle
import random

import pytest

import sampan
from sampan.engine.api.rebuilding import attributes_of
from sampan.engine.card import Card, Side
from sampan.engine.frame import Frame
from sampan.engine.position import Position
from sampan.engine.rng import Rng
from sampan.engine.state import unwrap_state
from sampan.games.pixel_tactics.modes.draft import Draft
from sampan.games.public import unwrap_game

COPIED = (Position, Side, Card, Frame, Rng, Draft)
# A cache, and an option that all the positions of a game share.
LEFT_ALONE = {"_standing", "is_long"}


def contents(position):
    """All that a position holds. Each card must be its own, wherever it is listed."""

    def opened(value):
        return {name: shown(each) for name, each in attributes_of(value).items() if name not in LEFT_ALONE}

    def shown(value):
        if isinstance(value, Card):
            assert position.cards[value.index] is value
            return value.index
        if isinstance(value, list):
            return [shown(each) for each in value]
        return opened(value) if isinstance(value, COPIED) else value

    return opened(position), [opened(card) for card in position.cards]


def spoil(position):
    """Change every number and flag, so that one which is not written over shows."""
    for part in (position, *position.sides, *position.cards):
        for name, value in attributes_of(part).items():
            if isinstance(value, int | float) and name not in {"index", *LEFT_ALONE}:
                setattr(part, name, not value if isinstance(value, bool) else value + 3)


def some_positions(game_id, count):
    rng, state, positions = random.Random(1), sampan.load(game_id).new(1), []
    while not state.over and len(positions) < 300:
        positions.append(unwrap_state(state).position.copy())
        for _ in range(3):
            if not state.over:
                state.apply(rng.choice(state.legal_actions()))
    return unwrap_state(state).rules, rng.sample(positions, count)


@pytest.mark.parametrize("game_id", sampan.game_ids())
def test_a_copy_over_a_spare_position_is_a_copy(game_id):
    rules, positions = some_positions(game_id, 8)
    spare = positions[-1].copy()
    for position in positions:
        expected = contents(position.copy())
        spoil(spare)
        assert position.copy_over(spare) is spare
        assert contents(spare) == expected
        rules.act(spare, rules.legal(spare, spare.waiting.bit_length() - 1)[0])
        assert contents(position.copy()) == expected


def test_a_spare_that_does_not_fit_is_left_alone():
    position, other = (unwrap_state(sampan.load(name).new(1)).position for name in ("gwent", "gwent-beta"))
    for spare in (None, position, other):
        twin = position.copy_over(spare)
        assert twin is not spare
        assert contents(twin) == contents(position.copy())


def seen(state):
    return state.record(), state.view(0), state.legal_actions()


def take_a_card(position):
    position.sides[0].hand.pop()


CHANGES = {
    "a move": lambda state: state.apply(state.legal_actions()[0]),
    "a time-out": lambda state: state.time_out(state.to_move),
    "the position itself": lambda state: take_a_card(unwrap_state(state).position),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("changed", range(3))
def test_a_change_to_one_of_some_clones_reaches_no_other(change, changed):
    game = sampan.load("one-punch")
    first, expected = game.new(1), seen(game.new(1))
    first.legal_actions()
    states = [first, first.clone(), copy.copy(first).clone()]
    state = states.pop(changed)
    CHANGES[change](state)
    assert state.view(0) != expected[1]
    assert [seen(other) for other in states] == [expected] * 2


def test_a_position_that_was_taken_out_of_a_state_stays_that_states_alone():
    state = sampan.load("one-punch").new(1)
    position, before = unwrap_state(state).position, state.view(0)
    clones = [state.clone(), sampan.State(unwrap_state(state)).clone()]
    take_a_card(position)
    state.time_out(state.to_move)
    assert unwrap_state(state).position is position
    assert [clone.view(0) for clone in clones] == [before] * 2


def test_clones_that_are_pickled_together_come_back_apart():
    state = sampan.load("one-punch").new(1)
    one, other = pickle.loads(pickle.dumps([state, state.clone()]))
    one.apply(one.legal_actions()[0])
    assert seen(other) == seen(state) != seen(one)


def test_a_copy_of_a_loaded_game_has_its_own_starters():
    game = unwrap_game(sampan.load("one-punch"))
    twin = copy.copy(game)
    assert (twin.pool, twin.options, twin.starters) == (game.pool, game.options, game.starters)
    twin.starters.clear()
    assert game.starters
    assert copy.copy(game).starters == game.starters
