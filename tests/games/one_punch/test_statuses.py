"""Statuses: OP-24."""

import pytest

from tests.games.one_punch.table import battle, side, unit
from tests.support import rule

pytestmark = rule("OP-24")


def afflicted(status, victim=None, counters=1):
    """Their turn, just after my unit on a2 gave a status to theirs on a3."""
    hexer = unit(f"Once a turn: Give each enemy unit {counters} {status}.", health=20)
    return battle({"a2": hexer}, {"a3": victim or unit()}).play("ability A", "end")


def test_one_counter_lasts_through_the_enemys_next_turn():
    table = afflicted("Bind")
    assert table["a3"].statuses == {"bind": 1}
    assert table.play("end")["a3"].statuses == {}


def test_counters_add_up():
    assert afflicted("Weak", counters=2).play("end", "ability A")["a3"].statuses == {"weak": 3}


def test_a_heap_of_one_status_never_turns_into_another():
    assert set(afflicted("Weak", counters=200).play("end", "ability A")["a3"].statuses) == {"weak"}


@pytest.mark.parametrize("move", ["move A a4", "attack A a2", "special A"])
def test_a_stunned_unit_cannot_act(move):
    assert afflicted("Stun", unit("Special (0): Draw a card.")).refused(move) == "OP-24"


def test_a_unit_stunned_in_the_middle_of_its_actions_finishes():
    table = battle({"a2": unit()}, {"a5": unit("Once a turn: Give each enemy unit 1 Stun.")})
    assert table.step("move A a3", "ability A", "decline")["a3"].stance == "finished"


def test_a_unit_resists_stun_until_its_owners_next_turn_has_ended():
    table = afflicted("Stun").play("end", "ability A")
    assert (table["a3"].statuses, len(table.events("resist"))) == ({}, 1)
    assert table.step("end", "decline", "ability A", "decline")["a3"].statuses == {}
    assert table.play("attack A a2", "end", "ability A")["a3"].statuses == {"stun": 1}


def test_stun_that_has_not_worn_off_can_be_added_to():
    assert afflicted("Stun", counters=2).play("end", "ability A")["a3"].statuses == {"stun": 3}


def test_a_bound_unit_attacks_but_cannot_move():
    table = afflicted("Bind")
    assert table.refused("move A a4") == "OP-24"
    assert table.play("attack A a2")["a2"].health == 18


def test_a_silenced_unit_has_nothing_but_its_range():
    text = """Range 2. This unit has +1 attack. When this unit attacks, gain 1 energy.
        Special (0): Draw a card. Once a turn: Draw a card."""
    table = afflicted("Silence", unit(text))
    assert (table.refused("special A"), table.refused("ability A")) == ("OP-24", "OP-24")
    table.play("move A a4", "attack A a2")
    assert (table["a2"].health, table.them.energy) == (18, 0)
    assert table.play("end")["a4"].attack == 3


def test_a_silenced_unit_retires_quietly():
    hexer = unit("Once a turn: Give each enemy unit 1 Silence and retire them.")
    table = battle({"a2": hexer}, side({"a3": unit("When this unit retires, gain 1 energy.")})).play("ability A")
    assert (table["a3"], table.them.energy) == (None, 0)


def test_weak_halves_attack_after_bonuses_and_rounds_down():
    table = afflicted("Weak", unit("This unit has +2 attack.", attack=3), counters=2)
    assert table.play("attack A a2")["a2"].health == 18


def test_burn_deals_one_damage_at_the_end_of_its_owners_turn():
    table = afflicted("Burn", counters=2)
    assert [table["a3"].health, *(table.play("end")["a3"].health for _ in range(5))] == [5, 4, 4, 3, 3, 3]


def test_burn_can_retire_a_unit():
    assert afflicted("Burn", unit(health=1)).play("end")["a3"] is None
