"""Every word of every built-in card takes effect in some position."""

import pytest

from sampan.games.catalog import load_game
from sampan.games.staging import staging_for


@pytest.mark.parametrize("game", ["gwent", "gwent-beta", "pixel-tactics", "one-punch"])
def test_every_built_in_ability_takes_effect(game):
    pool = load_game(game).pool
    staging = staging_for(pool)
    staged = [staging.stage(card) for card in pool.cards.values()]
    assert {each.id: each.sentences()["en"] for each in staged if each.idle} == {}
    with_text = [card.id for card in pool.cards.values() if any(card.programs.values())]
    assert [each.id for each in staged if each.positions] == with_text
