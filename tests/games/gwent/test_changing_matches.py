"""Random matches between decks in which every card changes others."""

import random
from functools import cache

import pytest

import sampan
from sampan.engine.state import unwrap_state
from sampan.games.gwent.rules.cards import UNIT
from sampan.games.public import unwrap_game
from tests.games.conformance import known_to
from tests.games.gwent.table import sheet_row
from tests.support import load_with

TEXTS = (
    "Adjacent units have +2 power.",
    "Each enemy unit has -1 power.",
    "Melee: Each other allied unit has Resilience.\nThis unit has +1 power for each card in your hand.",
    'Adjacent units have "Order: Damage an enemy unit by 2."',
    'Each other allied unit has "Deathwish: Put a curse counter on a random enemy unit."',
    "While you are losing, each allied unit has Thrive.\nEach enemy unit has -1 power for each curse counter on it.",
    'Deploy: Give a unit "Timer 2: Damage adjacent units by 2."',
    "Deploy: A unit has +4 power until the end of this turn.\nOrder: Lock a unit.",
    "Once a turn, if an allied unit would be destroyed, move it to the other row instead.",
    "Ambush: After 2 turns, on turn end, purify a random unit.\nEach other allied unit has +1 power.",
    "Deploy: Transform into a base copy of another unit without changing power.",
    "Deploy: Increase the ability damage of an allied unit by 1 and seize an enemy unit.",
    "Deploy: Return a unit to hand.\nDeathwish: Summon a random other unit from your graveyard to this row.",
)


@cache
def game_and_deck():
    game = load_with("gwent", [sheet_row(f"Changer {chr(65 + at)}", text) for at, text in enumerate(TEXTS)])
    leader = next(card for card in unwrap_game(game).pool.cards.values() if card["type"] == "leader")
    lines = [f"1 {leader.id}", *(f"2 Changer {chr(65 + at)}" for at in range(len(TEXTS)))]
    return game, game.parse_deck("\n".join(lines))


@pytest.mark.parametrize("seed", range(4))
def test_changed_cards_survive_copying_resampling_and_replay(seed):
    game, deck = game_and_deck()
    state, rng = game.new(seed, [deck, deck]), random.Random(seed)
    while not state.over:
        moves = [state.notation(action) for action in state.legal_actions()]
        eager = [move for move in moves if not move.startswith(("pass", "discard", "end"))]
        move, twin = rng.choice(eager if eager and rng.random() < 0.85 else moves), state.clone()
        state.apply(move)
        twin.apply(move)
        position = unwrap_state(state).position
        assert all(card.power > 0 and card.base > 0 for card in position.in_play() if card.printed.kind == UNIT)
        assert twin.view(None) == state.view(None)
        for seat in state.waiting:
            guess = state.resample(seat, seed)
            unwrap_state(guess).position.recheck()
            assert known_to(guess, seat) == known_to(state, seat)
    assert sampan.replay(state.record()).view(None) == state.view(None)
