"""Deploying and summoning: OP-15 to OP-17."""

import pytest

from tests.games.one_punch.table import ME, THEM, battle, names, nexus, side, unit
from tests.support import rule

RECRUIT = unit(name="Recruit", cost=2)
GIANT = unit(name="Giant", cost=6)


@rule("OP-15")
def test_deploying_pays_the_cost_and_takes_a_free_start_square():
    table = battle(side({"a1": unit()}, hand=[RECRUIT], deploy=5)).step("deploy recruit")
    assert (table.choices(), table.view(THEM).arriving["name"]) == (["place b1", "place d1", "place e1"], "Recruit")
    assert {table.refused(f"place {square}") for square in ("a1", "c1", "b2", "a5")} == {"OP-15"}
    assert (table.play("place d1")["d1"].name, table.me.deploy, table.me.hand) == ("Recruit", 3, [])


@rule("OP-15")
def test_a_unit_that_cannot_be_paid_for_stays_in_hand():
    assert battle(side(hand=[RECRUIT], deploy=1)).refused("deploy recruit") == "OP-15"


@rule("OP-15")
def test_a_unit_acts_in_the_turn_that_it_is_deployed():
    table = battle(side(hand=[RECRUIT], deploy=2), {"a3": unit()})
    assert table.play("deploy recruit", "place a1", "move A a2", "attack A a3")["a3"].health == 3


@rule("OP-15")
def test_units_attack_and_use_specials_on_the_first_turn():
    table = battle({"a3": unit("Special (0): Draw a card.")}, {"a4": unit()}, turn=1).play("attack A a4", "special A")
    assert (table["a4"].health, len(table.me.hand)) == (3, 1)


@rule("OP-15")
def test_in_a_first_turn_truce_units_move_but_neither_attack_nor_use_specials():
    hero = unit("Special (0): Draw a card. Once a turn: Gain 1 energy.")
    table = battle({"a2": hero}, {"a4": hero}, turn=1, first_turn_truce=True).play("move A a3", "ability A")
    assert (table.refused("attack A a4"), table.refused("special A")) == ("OP-15", "OP-15")
    assert table.play("end", "special A", "attack A a3")["a3"].health == 3


@rule("OP-16")
def test_a_unit_in_the_start_zone_pays_towards_a_deployment():
    table = battle(side({"a1": unit(name="Veteran", cost=4)}, hand=[GIANT], deploy=3))
    table.play("deploy giant", "retire a1", "place a1")
    assert (table["a1"].name, table.me.deploy, names(table.me.retired)) == ("Giant", 1, ["Veteran"])


@rule("OP-16")
def test_it_is_offered_only_when_it_makes_the_cost_payable():
    table = battle(side({"a1": unit(cost=2), "a2": unit(cost=9)}, hand=[GIANT], deploy=3))
    assert table.refused("deploy giant") == "OP-15"


@rule("OP-16")
def test_a_player_with_enough_tokens_retires_nothing():
    table = battle(side({"a1": unit(cost=4)}, hand=[GIANT], deploy=6)).step("deploy giant")
    assert table.asked == (ME, "place")


@rule("OP-16", "OP-2")
def test_with_enough_tokens_a_full_field_cannot_make_room():
    units = {square: unit() for square in ("a1", "b1", "d1", "e1")}
    assert battle(side(units, hand=[RECRUIT], deploy=2)).refused("deploy recruit") == "OP-2"


@rule("OP-16")
def test_units_go_for_as_long_as_the_player_is_short_and_free_their_pieces_and_squares():
    units = {square: unit(cost=2) for square in ("a1", "b1", "d1", "e1")}
    table = battle(side(units, hand=[GIANT], deploy=2)).step("deploy giant", "retire e1", "retire b1")
    assert table.choices() == ["place b1", "place e1"]
    assert (table.play("place e1")["e1"].piece, table.me.deploy) == ("B", 0)


@rule("OP-16")
def test_there_is_no_change():
    table = battle(side({"a1": unit(cost=9)}, hand=[GIANT, RECRUIT], deploy=1))
    table.play("deploy giant", "retire a1", "place a1")
    assert (table.me.deploy, table.step("deploy recruit").asked) == (1, (ME, "retire"))


@rule("OP-16")
def test_a_unit_that_has_just_arrived_can_pay():
    table = battle(side({"a2": unit()}, hand=[RECRUIT, GIANT], deploy=6), {"a5": unit()})
    table.play("deploy recruit", "place a1", "deploy giant")
    assert {table.refused(f"retire {square}") for square in ("a2", "a5", "c1")} == {"OP-16"}
    assert (table.play("retire a1", "place a1")["a1"].name, table.me.deploy) == ("Giant", 0)


@rule("OP-16")
def test_with_new_arrivals_barred_only_my_settled_units_in_my_start_zone_can_pay():
    mine = side({"a1": unit(cost=6), "a2": unit()}, hand=[RECRUIT, GIANT], deploy=2)
    table = battle(mine, {"a5": unit()}, retire_new_arrivals=False)
    table.play("deploy recruit", "place b1", "deploy giant")
    assert table.choices() == ["retire a1"]
    assert {table.refused(f"retire {square}") for square in ("b1", "a2", "a5", "c1")} == {"OP-16"}


@rule("OP-16")
def test_with_new_arrivals_barred_a_unit_deployed_on_my_turn_can_pay_in_a_response_on_the_next():
    table = battle(side(hand=[RECRUIT, GIANT], deploy=6), retire_new_arrivals=False).play("deploy recruit", "place a1")
    assert table.refused("deploy giant") == "OP-15"
    table.step("end", "decline", "deploy giant", "retire a1", "place a1")
    assert (table["a1"].name, table.view().active) == ("Giant", THEM)


@rule("OP-16")
def test_what_the_retiring_sets_off_waits_for_the_new_unit():
    mentor = unit("When this unit retires, give each allied unit +1 attack.", cost=6)
    table = battle(side({"a1": mentor}, hand=[GIANT])).play("deploy giant", "retire a1", "place b1")
    assert table["b1"].attack == 3


@rule("OP-17")
@pytest.mark.parametrize(("words", "pile"), [("hand", "hand"), ("retire zone", "retired"), ("deck", "deck")])
def test_a_summon_brings_a_unit_from_any_pile_for_nothing(words, pile):
    base = nexus(f"Once a turn: Summon a Hero from your {words}.")
    table = battle(side(base=base, deploy=1, **{pile: [GIANT, unit(name="Rat", tags="Monster")]}))
    assert table.step("ability nexus").refused("target rat") == "OP-17"
    assert table.step("target giant").refused("place a2") == "OP-17"
    assert (table.play("place e1")["e1"].name, table.me.deploy) == ("Giant", 1)
    assert len(table.events("shuffle")) == (pile == "deck")
    assert "move A e2" in table.choices()


@rule("OP-17")
def test_with_no_free_piece_a_summon_does_nothing():
    units = {square: unit() for square in ("a2", "b2", "c2", "d2")}
    table = battle(side(units, hand=[GIANT], base=nexus("Once a turn: Summon a unit from your hand.")))
    assert (table.play("ability nexus").asked, names(table.me.hand)) == ((ME, "turn"), ["Giant"])


@rule("OP-17")
@pytest.mark.parametrize(("group", "picks"), [("3 units", ["target giant"]), ("each unit", []), ("3 random units", [])])
def test_a_summon_of_several_stops_at_the_last_piece(group, picks):
    units = {square: unit() for square in ("a2", "b2", "c2")}
    table = battle(side(units, hand=[GIANT] * 3, base=nexus(f"Once a turn: Summon {group} from your hand.")))
    table.play("ability nexus", *picks, "place a1")
    assert (table.asked, len(table.me.hand)) == ((ME, "turn"), 2)


@rule("OP-17")
def test_a_chosen_summon_may_stop_short():
    table = battle(side(hand=[GIANT, RECRUIT], base=nexus("Once a turn: Summon 2 units from your hand.")))
    table.play("ability nexus", "target recruit", "decline", "place a1")
    assert (names(table.me.units), names(table.me.hand)) == (["Recruit"], ["Giant"])


@rule("OP-17")
def test_being_summoned_and_being_deployed_are_different_things():
    twin = unit("When this unit is deployed, gain 1 energy. When this unit is summoned, gain 4 energy.", name="Twin")
    table = battle(side(hand=[twin] * 2, base=nexus("Once a turn: Summon a unit from your hand."), deploy=1))
    assert table.play("ability nexus", "target twin", "place a1").me.energy == 4
    assert table.play("deploy twin", "place b1").me.energy == 5
