"""Moving, attacking, specials and finishing: OP-18 to OP-23."""

import pytest

from tests.games.one_punch.table import battle, names, nexus, side, unit
from tests.support import rule

BLASTER = unit("Special (2): Deal 1 damage to each enemy unit.")


@rule("OP-18")
@pytest.mark.parametrize(
    ("move", "stance"),
    [("move A b2", "acting"), ("attack A a3", "acting"), ("special A", "acting"), ("ability A", "upright")],
)
def test_a_card_turns_once_its_unit_has_acted(move, stance):
    table = battle({"a2": unit("Special (0): Draw a card. Once a turn: Draw a card.")}, {"a3": unit()})
    assert table.me.units[0]["stance"] == "upright"
    assert table.play(move).me.units[0]["stance"] == stance


@rule("OP-18")
def test_a_unit_finishes_when_its_steps_and_its_attack_are_spent():
    table = battle(side({"a1": BLASTER}, energy=5), {"a4": unit()})
    assert table.play("move A a3")["a3"].stance == "acting"
    assert table.play("attack A a4")["a3"].stance == "finished"
    assert table.refused("special A") == "OP-18"


@rule("OP-18")
@pytest.mark.parametrize("move", ["move A b2", "attack A a3", "special A", "finish A"])
def test_a_unit_that_is_told_to_finish_does_nothing_more(move):
    table = battle(side({"a2": BLASTER}, energy=5), {"a3": unit()}).play("finish A")
    assert table.refused(move) == "OP-18"


@rule("OP-18")
def test_a_bound_unit_finishes_with_its_attack():
    table = battle({"a2": unit("Once a turn: Give this unit 1 Bind.")}, {"a3": unit()})
    assert table.play("ability A")["a2"].stance == "upright"
    assert table.play("attack A a3")["a2"].stance == "finished"


@rule("OP-18", "OP-20")
def test_a_stunned_unit_finishes_as_the_main_phase_begins():
    table = battle({"a2": unit("Once a turn: Give each enemy unit 1 Stun.")}, {"a4": unit()}).play("ability A")
    assert table["a4"].stance == "upright"
    table.step("end", "decline")
    assert (table.view().window, table["a4"].stance, table.them.energy) == ("start", "finished", 1)


@rule("OP-19")
def test_units_take_turns_within_their_actions():
    table = battle({"a2": unit(), "b2": unit()}, {"a4": unit()})
    table.play("move A a3", "move B b3", "attack A a4", "attack B a4", "move B c3", "move A b3")
    assert (table["a4"].health, table["b3"].piece, table["c3"].piece) == (1, "A", "B")


@rule("OP-20")
def test_each_unit_earns_one_energy_however_it_finishes():
    table = battle({"a2": unit(speed=0), "b2": unit(), "c2": unit()}, {"a3": unit()})
    assert [table.play(move).me.energy for move in ("attack A a3", "finish B", "end")] == [1, 2, 3]
    assert table.them.energy == 0


@rule("OP-21")
def test_a_unit_steps_along_ranks_and_files_up_to_its_speed():
    table = battle({"a2": unit(speed=2)})
    assert {move[-2:] for move in table.choices("move")} == {"a1", "b1", "b2", "c2", "a3", "b3", "a4"}
    assert table.refused("move A c3") == "OP-21"


@rule("OP-21")
def test_steps_are_split_around_the_attack_and_come_back_next_turn():
    table = battle({"a2": unit(speed=3)}, {"a4": unit()}).play("move A a3", "attack A a4", "move A b3")
    assert table.refused("move A d3") == "OP-21"
    assert table.play("end", "end", "move A e3")["e3"]


@rule("OP-21")
def test_going_round_a_piece_costs_the_longer_way():
    assert battle({"a3": unit(speed=5)}, {"b3": unit()}).play("move A c3")["c3"].steps_left == 1


@rule("OP-22")
def test_an_attack_is_once_a_turn_and_its_damage_stays():
    table = battle({"a2": unit()}, {"a3": unit()}).play("attack A a3")
    assert (table["a3"].health, table["a2"].health, table.refused("attack A a3")) == (3, 5, "OP-22")
    assert table.play("end", "end", "attack A a3")["a3"].health == 1


@rule("OP-22")
def test_only_enemies_are_attacked():
    table = battle({"b2": unit(), "a2": unit()})
    assert (table.refused("attack A a2"), table.refused("attack A c1")) == ("OP-22", "OP-22")


@rule("OP-22")
def test_range_reaches_over_pieces_and_no_further():
    table = battle({"a2": unit("Range 2.")}, {"a3": unit(), "a4": unit(), "a5": unit()})
    assert table.refused("attack A a5") == "OP-22"
    assert table.play("attack A a4")["a4"].health == 3


@rule("OP-22")
@pytest.mark.parametrize(("options", "reached"), [({}, "b3 c3 c4 d4"), ({"diagonal_attacks": False}, "b3 c3")])
def test_a_diagonal_counts_as_one_square_or_as_two(options, reached):
    theirs = {square: unit() for square in ("b3", "c3", "c4", "d4")}
    table = battle({"b2": unit("Range 2.")}, theirs, **options)
    assert {move[-2:] for move in table.choices("attack")} == set(reached.split())


@rule("OP-22")
def test_a_unit_with_no_health_retires_at_once():
    table = battle({"a2": unit()}, {"a3": unit(name="Minion", health=2)}).step("attack A a3")
    assert (table["a3"], names(table.them.retired)) == (None, ["Minion"])


@rule("OP-22")
def test_losing_an_aura_can_retire_a_wounded_unit():
    theirs = {"a3": unit("Each other allied unit has +2 health.", health=2), "b3": unit(health=2)}
    table = battle({"a2": unit(), "b2": unit()}, theirs).play("attack B b3", "attack A a3")
    assert table.them.units == []


@rule("OP-22")
@pytest.mark.parametrize(
    ("square", "options", "health"),
    [("c4", {}, 2), ("b4", {}, 2), ("c3", {}, 5), ("b4", {"diagonal_attacks": False}, 5)],
)
def test_a_nexus_strikes_back_at_an_adjacent_attacker(square, options, health):
    table = battle({square: unit("Range 2.")}, side(base=nexus(attack=3)), **options).play("attack A c5")
    assert (table["c5"].health, table[square].health) == (18, health)


@rule("OP-22")
def test_striking_back_is_attack_damage_but_no_attack():
    armoured = unit("This unit takes 1 less damage from attacks. When this unit is attacked, gain 1 energy.")
    table = battle({"c4": armoured}, side(base=nexus(attack=3))).play("attack A c5")
    assert (table["c4"].health, table.me.energy) == (3, 0)


@rule("OP-22")
@pytest.mark.parametrize(
    ("square", "defender", "health"),
    [
        ("a3", unit(attack=3), 2),
        ("a3", unit(attack=3, health=2), 5),
        ("a4", unit(attack=3), 5),
        ("a4", unit("Range 2.", attack=3), 2),
    ],
    ids=["survives", "retires", "out of its range", "within its range"],
)
def test_with_retaliation_a_survivor_strikes_back_within_its_range(square, defender, health):
    table = battle({"a2": unit("Range 2.")}, {square: defender}, retaliation=True)
    assert table.play(f"attack A {square}")["a2"].health == health


@rule("OP-22")
def test_a_stunned_unit_does_not_retaliate_and_retaliating_spends_nothing():
    mine = {"a2": unit("Once a turn: Give an enemy unit 1 Stun.", health=9), "b2": unit(health=9)}
    table = battle(mine, {"a3": unit(), "b3": unit()}, retaliation=True)
    table.play("ability A", "target a3", "attack A a3", "attack B b3")
    assert (table["a2"].health, table["b2"].health) == (9, 7)
    assert "attack B b2" in table.play("end").choices()


@rule("OP-23")
def test_a_special_costs_energy_once_a_turn_and_keeps_the_attack():
    table = battle(side({"a2": BLASTER}, energy=5), {"a3": unit()}).play("special A")
    assert (table.me.energy, table.refused("special A")) == (3, "OP-23")
    assert table.play("attack A a3", "end", "end", "special A")["a3"].health == 1


@rule("OP-23")
def test_a_special_needs_its_energy():
    assert battle(side({"a2": BLASTER}, energy=1)).refused("special A") == "OP-23"
