"""Abilities that come before an attack's damage: OP-22."""

import pytest

import sampan
from tests.games.one_punch.table import ME, THEM, Table, battle, nexus, side, unit
from tests.support import load_with, rule

pytestmark = rule("OP-22")


@pytest.mark.parametrize(
    ("text", "health"),
    [
        ("Before this unit attacks, give this unit +2 attack.", 1),
        ("이 유닛이 공격하기 전에 이 유닛에게 공격력 +2를 준다.", 1),
        ("When this unit attacks, give this unit +2 attack.", 3),
    ],
)
def test_a_bonus_counts_for_the_attack_only_if_it_comes_before(text, health):
    table = battle({"b2": unit(text)}, {"b3": unit()}).play("attack A b3")
    assert (table["b3"].health, table["b2"].attack) == (health, 4)


@pytest.mark.parametrize(
    "text",
    ["Before this unit is attacked, give the attacker 1 Weak.", "이 유닛이 공격받기 전에 공격자에게 약화 1을 준다."],
)
def test_a_defender_can_soften_the_blow(text):
    assert battle({"b2": unit(attack=4)}, {"b3": unit(text)}).play("attack A b3")["b3"].health == 3


@pytest.mark.parametrize(
    "effect",
    [
        "retire the attacker",
        "return the attacker to hand",
        "give the attacker 1 Stun",
        "push the attacker 1 square",
        "return this unit to hand",
    ],
)
def test_an_attack_fails_and_sets_off_nothing_more_once_it_cannot_be_made(effect):
    watcher = nexus("When a unit attacks, draw a card. When a unit is attacked, draw a card.")
    table = battle(side({"b3": unit()}, base=watcher), {"c3": unit(f"Before this unit is attacked, {effect}.")})
    table.play("attack A c3")
    assert [len(table.events(kind)) for kind in ("miss", "damage", "draw")] == [1, 0, 0]
    assert table.choices("attack") == []


def test_a_target_that_left_and_came_back_is_not_hit():
    text = "Before this unit is attacked, return this unit to hand, then summon it from your hand."
    table = battle({"b4": unit()}, {"b5": unit(text)}).play("attack A b5", "place a5")
    assert (table["a5"].health, len(table.events("miss"))) == (5, 1)


def test_an_attacker_that_left_and_came_back_has_a_new_attack():
    text = "Once a turn, before this unit attacks, return this unit to hand, then summon it from your hand."
    table = battle({"b1": unit(text)}, {"b2": unit()}).play("attack A b2", "place a1")
    assert table["b2"].health == 5
    assert table.play("attack A b2")["b2"].health == 3


def test_the_attack_waits_for_a_choice_and_survives_a_clone_and_a_resample():
    guard = nexus("Before this nexus is attacked, deal 1 damage to an enemy unit.", attack=1)
    table = battle({"c4": unit(), "a2": unit()}, side(base=guard)).step("attack A c5")
    assert (table.asked, table["c5"].health) == ((THEM, "target"), 20)
    for state in (table.state.clone(), table.state.resample(THEM, 1), table.state):
        after = Table(state).step("target c4")
        assert (after["c5"].health, after["c4"].health, after.view().window) == (18, 3, "attack")


def test_what_those_abilities_set_off_follows_the_damage_and_precedes_what_it_sets_off():
    mine = unit("When this unit takes damage, gain 1 energy. When this unit attacks, draw a card.")
    theirs = unit("Before this unit is attacked, deal 1 damage to the attacker.")
    table = battle({"b2": mine}, {"b3": theirs}).play("attack A b3")
    told = [(event["type"], event["seat"]) for event in table.state.events(ME)]
    assert told == [("attack", ME), ("damage", ME), ("damage", THEM), ("energy", ME), ("draw", ME)]


def test_a_nexus_that_would_attack_is_refused():
    with pytest.raises(sampan.Error, match="never happens to “this nexus”"):
        load_with("one-punch", [{**nexus("Before this nexus attacks, draw a card."), "name": "Fort"}])
