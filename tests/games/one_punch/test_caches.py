"""Stats that a position has kept are what working them out again would give."""

import random

import pytest

import sampan
from sampan.engine.state import unwrap_state


def stats(position):
    position.refresh()
    return position.listened_events, [
        (card.attack, card.life, card.speed, card.range, card.less_damage, len(card.special_grants))
        for card in position.in_play()
    ]


@pytest.mark.parametrize("deck", sampan.load("one-punch").decks)
def test_with_the_built_in_cards(deck):
    state, rng = sampan.load("one-punch").new(1, [deck, deck]), random.Random(1)
    position = unwrap_state(state).position
    while not state.over:
        state.apply(rng.choice(state.legal_actions()))
        afresh = position.copy()
        afresh.stale = True
        assert stats(position) == stats(afresh)
