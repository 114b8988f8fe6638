"""Limits, the order of triggered abilities, and the die: OP-14 and OP-25."""

import pytest

import sampan
from tests.games.one_punch.table import ME, THEM, battle, nexus, side, unit
from tests.support import rule


def sources(table, kind):
    return [event["source"]["name"] for event in table.events(kind)]


@rule("OP-14")
@pytest.mark.parametrize(
    ("limit", "usable"),
    [
        ("Once a turn", [True, True, True]),
        ("Pay 1 energy", [True, True, True]),
        ("At any time", [True, True, True]),
        ("On your turn", [True, False, True]),
        ("On the opponent's turn", [False, True, False]),
        ("Once a game", [True, False, False]),
        ("Once a game, on the opponent's turn", [False, True, False]),
    ],
)
def test_an_ability_keeps_to_its_limit_over_three_turns(limit, usable):
    table = battle(side(base=nexus(f"{limit}: Draw a card."), energy=8), repeat_abilities=False)
    for allowed, onwards in zip(
        usable, (["end", "decline"], ["decline", "end", "decline", "decline"], []), strict=True
    ):
        if allowed:
            table.step("ability nexus")
            table.step(*["decline"] * (table.asked == (THEM, "respond")))
        assert table.refused("ability nexus", ME) == "OP-14"
        table.step(*onwards)
    assert len(table.events("ability")) == sum(usable)


@rule("OP-14")
@pytest.mark.parametrize("cost", ["Pay 2 energy", "On your turn: Pay 2 energy", "At any time: Pay 2 energy"])
@pytest.mark.parametrize(("options", "uses"), [({}, 3), ({"repeat_abilities": False}, 1)])
def test_a_paid_ability_with_no_limit_is_used_as_often_as_it_is_paid_for(cost, options, uses):
    table = battle(side(base=nexus(f"{cost}: Draw a card."), energy=7), **options).play(*["ability nexus"] * uses)
    assert (len(table.me.hand), table.me.energy, table.refused("ability nexus")) == (uses, 7 - 2 * uses, "OP-14")


@rule("OP-14")
def test_a_repeated_ability_is_refused_for_its_energy_and_comes_back_with_more():
    table = battle(side({"a2": unit("Pay 1 energy: Draw a card.")}, energy=1)).play("ability A")
    with pytest.raises(sampan.IllegalAction, match="costs 1 energy, and you have 0"):
        table.play("ability A")
    assert len(table.play("finish A", "ability A").me.hand) == 2


@rule("OP-14", "OP-11")
def test_a_paid_ability_is_repeated_in_a_response_but_only_on_the_turn_that_it_names():
    table = battle(side(base=nexus("On the opponent's turn: Pay 1 energy: Draw a card."), energy=3))
    assert table.refused("ability nexus") == "OP-14"
    assert len(table.step("end", "decline", "ability nexus", "ability nexus").me.hand) == 2


@rule("OP-14", "OP-23")
@pytest.mark.parametrize(
    ("heading", "move", "cited"),
    [
        ("Once a turn: Pay 1 energy", "ability A", "OP-14"),
        ("Once a game: Pay 1 energy", "ability A", "OP-14"),
        ("Pay 0 energy", "ability A", "OP-14"),
        ("On your turn", "ability A", "OP-14"),
        ("Special (1)", "special A", "OP-23"),
    ],
)
def test_a_limited_or_free_ability_and_a_special_are_not_repeated(heading, move, cited):
    assert battle(side({"a2": unit(f"{heading}: Draw a card.")}, energy=8)).play(move).refused(move) == cited


@rule("OP-14")
def test_each_ability_and_each_copy_has_its_own_limit():
    twin = unit("Once a turn: Gain 1 energy. Once a game: Gain 2 energy.")
    assert battle({"a2": twin, "b2": twin}).play("ability A", "ability A 2", "ability B").me.energy == 4


@rule("OP-14")
def test_an_ability_needs_its_energy_and_a_fitting_target():
    medic = unit("Pay 2 energy: Heal an allied unit by 1.")
    table = battle(side({"a2": medic}, energy=1), {"a4": unit()})
    assert table.refused("ability A") == "OP-14"
    table.play("finish A", "ability A")
    assert (table.me.energy, table.refused("target a4")) == (0, "OP-14")


@rule("OP-14")
def test_a_stunned_unit_uses_its_abilities():
    table = battle({"a2": unit("Once a turn: Give this unit 1 Stun. Once a turn: Draw a card.")})
    assert len(table.play("ability A", "ability A 2").me.hand) == 1


@rule("OP-14")
@pytest.mark.parametrize(("limit", "comes_back"), [("Once a turn", True), ("Once a game", False)])
def test_a_limit_follows_its_card_through_the_hand(limit, comes_back):
    ghost = unit(f"{limit}: Return this unit to hand.", name="Ghost")
    table = battle(side({"a2": ghost}, deploy=1)).play("ability A", "deploy ghost", "place a1")
    assert table.refused("ability A") == "OP-14"
    assert ("ability A" in table.play("end", "end").choices()) == comes_back


@rule("OP-14")
def test_a_once_a_game_trigger_brings_its_unit_back_only_once():
    phoenix = unit("Once a game, when this unit retires, summon this unit from your retire zone.", health=1)
    table = battle({"b4": unit(), "a4": unit()}, {"b5": phoenix}).play("attack A b5", "place a5")
    assert table["a5"].spent
    assert table.play("attack B a5").them.units == []


@rule("OP-14", "OP-7")
def test_a_spent_card_is_marked_for_whoever_may_see_it():
    bouncer = unit("Once a game: Return this unit to hand. Once a turn: Gain 1 energy.", name="Bouncer")
    table = battle(side({"a2": bouncer, "b2": bouncer}, hand=[bouncer], deploy=1)).play("ability B 2", "ability A")
    assert [card["spent"] for card in (*table.me.hand, table["b2"])] == [False, True, False]
    assert table.view(THEM).seats[ME]["hand"] == [None, None]
    table.play("deploy bouncer#2", "place a1")
    assert [unit["spent"] for unit in table.view(THEM).seats[ME]["units"]] == [True, False]
    assert str(table.state).count("once-a-game ability used") == 1


@rule("OP-14")
def test_a_unit_comes_back_without_its_damage_statuses_and_bonuses():
    text = """Once a game: Deal 1 damage to this unit. Give this unit 1 Bind. Give this unit +3 attack.
        Return this unit to hand."""
    table = battle(side({"a2": unit(text, name="Ghost")}, deploy=1))
    ghost = table.play("move A a3", "ability A", "deploy ghost", "place a1")["a1"]
    assert (ghost.health, ghost.statuses, ghost.attack, ghost.steps_left) == (5, {}, 2, 2)


@rule("OP-14")
def test_what_an_attack_sets_off_comes_after_the_damage_and_the_strike_back():
    leech = unit("When this unit attacks, heal this unit by 2 and give this unit +5 attack.")
    table = battle({"c4": leech}, side(base=nexus(attack=3))).play("attack A c5")
    assert (table["c5"].health, table["c4"].health) == (18, 4)


@rule("OP-14")
def test_triggers_go_by_the_turns_player_then_by_piece_and_new_ones_go_last():
    def watcher(name):
        return unit("When a unit attacks, give this unit +1 attack.", name=name)

    base = {**nexus("When a unit attacks, give this nexus +1 attack."), "name": "Red nexus"}
    spark = unit("When a unit attacks, deal 1 damage to the enemy nexus.")
    echo = {**nexus("When this nexus takes damage, give this nexus +1 attack."), "name": "Echo"}
    table = battle(
        side({"a2": watcher("Blue A"), "b2": watcher("Blue B")}, base=echo),
        side({"e4": spark, "d4": watcher("Red B"), "a3": watcher("Red C")}, base=base),
    )
    table.play("end", "attack C b2")
    assert sources(table, "grant") == ["Red B", "Red C", "Red nexus", "Blue A", "Blue B", "Echo"]


@rule("OP-14")
def test_a_waiting_ability_is_lost_with_its_card_unless_it_is_about_that_card():
    mourner = unit("When another unit retires, gain 1 energy. When this unit retires, gain 4 energy.")
    table = battle({"a2": unit("Once a turn: Retire each enemy unit.")}, {"a4": mourner, "b4": mourner})
    assert [event["amount"] for event in table.play("ability A").events("energy")] == [4, 4]


@rule("OP-14")
def test_a_retired_unit_uses_the_square_and_the_dials_that_it_last_had():
    bomb = unit(
        "When this unit retires, deal damage equal to this unit's attack to each adjacent enemy unit.", health=1
    )
    theirs = {"a3": bomb, "e5": unit("Each allied unit has +2 attack.")}
    table = battle({"a2": unit(), "c3": unit()}, theirs).play("attack A a3")
    assert (table["a2"].health, table["c3"].health) == (1, 5)


@rule("OP-14")
def test_units_that_retire_together_see_the_board_as_it_was():
    captain = unit("Each allied unit has +2 attack.")
    base = nexus("When an enemy unit with 4 or more attack retires, gain 1 energy.")
    mine = side({"a2": unit("Once a turn: Deal 5 damage to each enemy unit.")}, base=base)
    assert battle(mine, {"a4": captain, "b4": unit()}).play("ability A").me.energy == 2


@rule("OP-14")
def test_an_effect_takes_blues_cards_and_then_reds_by_piece():
    theirs = {"e4": unit("Once a turn: Deal 1 damage to each unit or nexus."), "a4": unit()}
    table = battle({"e2": unit(), "a2": unit()}, theirs).play("end", "ability A")
    order = [table[square].handle for square in ("e2", "a2", "c1", "e4", "a4", "c5")]
    assert [event["card"]["handle"] for event in table.events("damage")] == order


@rule("OP-14")
@pytest.mark.parametrize("words", ["adjacent enemy unit", "enemy unit within 1 square"])
@pytest.mark.parametrize(("diagonals", "health"), [(True, 4), (False, 5)])
def test_adjacent_and_within_count_as_range_does(words, diagonals, health):
    blaster = unit(f"Once a turn: Deal 1 damage to each {words}.")
    table = battle({"a2": blaster}, {"a3": unit(), "b3": unit()}, diagonal_attacks=diagonals).play("ability A")
    assert (table["a3"].health, table["b3"].health) == (4, health)


@rule("OP-25")
def test_the_die_has_six_sides_and_everyone_sees_what_it_decides():
    gambler = unit("Once a turn: Roll a die. On 4 or more, gain 1 energy. On 2 or less, gain 2 deploy tokens.")
    outcomes = set()
    for seed in range(30):
        table = battle({"a2": gambler}, seed=seed).play("ability A")
        (roll,) = {table.events("roll", seat)[0]["amount"] for seat in (ME, THEM, None)}
        assert table.view(None).die == roll
        outcomes.add((roll, table.me.energy, table.me.deploy))
    assert outcomes == {(1, 0, 2), (2, 0, 2), (3, 0, 0), (4, 1, 0), (5, 1, 0), (6, 1, 0)}
