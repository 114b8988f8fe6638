"""Telling a player which abilities would find no target."""

import pytest

from sampan.engine.state import unwrap_state
from tests.games.one_punch.table import ME, THEM, battle, side, unit

MONSTER = unit(tags="Monster")


@pytest.mark.parametrize(
    ("effect", "is_aimless"),
    [
        ("Deal 1 damage to an adjacent enemy unit and push it 1 square", True),
        ("Deal 1 damage to an enemy unit within 2 squares and push it 1 square", False),
        ("Deal 1 damage to an adjacent enemy unit and draw a card", False),
        ("Roll a die. On 3 or more, give a random adjacent unit 1 Stun", True),
        ("Roll a die. On 3 or more, give a random enemy unit 1 Stun", False),
        ("Heal adjacent units by 1", True),
        ("Give this unit +1 attack", False),
        ("Swap this unit with an enemy unit", True),
        ("Summon a Monster from your hand", False),
        ("Summon a Monster from your deck and give it +1 attack", True),
    ],
)
def test_an_ability_with_nothing_to_work_on_stays_legal_and_says_so(effect, is_aimless):
    table = battle(side({"a1": unit(f"Once a turn: {effect}.")}, hand=[MONSTER]), {"a3": unit()})
    state = table.state
    label = (
        unwrap_state(state)
        .presenter.describe(unwrap_state(state).position, unwrap_state(state).resolve("ability A", ME))
        .as_choice(ME)["label"]
    )
    assert table.view().aimless == ["ability A"] * is_aimless
    assert label["en"].endswith("no target") == is_aimless


def test_a_summon_needs_a_free_piece():
    units = {square: unit() for square in ("a2", "b2", "c2")} | {
        "d2": unit("Special (0): Summon a unit from your hand.")
    }
    assert battle(side(units, hand=[MONSTER])).view().aimless == ["special D"]


def test_nobody_else_learns_what_the_hand_lacks():
    table = battle({"a1": unit("Once a turn: Summon a Monster from your hand.")})
    assert [table.view(seat).aimless for seat in (ME, THEM, None)] == [["ability A"], [], []]
