"""Melee, ranged attacks and intercept."""

import pytest

from tests.games.pixel_tactics.table import CORPSE, LEADER, battle, each, held, hero, leader
from tests.support import rule

ARCHER = hero("Ranged attack.", attack=2)
WALL = hero("Intercept.")


def targets(table, attacker):
    return {move.split()[-1] for move in table.choices(f"attack {attacker}")}


@rule("PT-10")
def test_an_attack_deals_the_attackers_attack_and_nobody_strikes_back():
    table = battle({"vanguard-left": hero(attack=3)}, {"vanguard-right": hero(attack=4)})
    table.play("attack vanguard-left vanguard-right")
    assert (each(table.theirs, "damage"), each(table.mine, "damage")) == ({"vanguard-right": 3}, {})
    assert table.view.actions_left == 1


@rule("PT-10")
def test_melee_reaches_the_foremost_of_each_column_past_corpses():
    theirs = {"vanguard-left": hero(), "rear-left": hero(), "vanguard-center": CORPSE, "rear-center": hero()}
    table = battle({"vanguard-left": hero()}, {**theirs, "flank-right": CORPSE, "rear-right": hero()})
    assert targets(table, "vanguard-left") == {"vanguard-left", LEADER, "rear-right"}
    for slot in ("rear-left", "rear-center", "vanguard-center"):
        assert table.refuses(f"attack vanguard-left {slot}") == "PT-10"


@rule("PT-10")
def test_only_the_foremost_of_the_waves_row_attack_in_melee():
    rear = {f"rear-{column}": hero() for column in ("left", "center", "right")}
    table = battle({**rear, "vanguard-left": hero(), "vanguard-right": CORPSE}, wave="rear")
    assert table.choices("attack") == [f"attack rear-right {LEADER}"]
    for slot in ("rear-left", "rear-center", "vanguard-left"):
        assert table.refuses(f"attack {slot} {LEADER}") == "PT-10"


@rule("PT-10")
@pytest.mark.parametrize(
    "text",
    ["This hero takes 5 less damage.", "This hero takes 5 less damage from attacks.", "Each enemy has -5 attack."],
)
def test_reductions_stop_at_zero(text):
    table = battle({"vanguard-left": hero(attack=2)}, {"vanguard-left": hero(text, damage=1)})
    assert table.mine["vanguard-left"].attack >= 0
    assert table.play("attack vanguard-left vanguard-left").theirs["vanguard-left"].damage == 1


@rule("PT-10")
def test_two_heroes_that_strike_back_do_so_once():
    thorny = hero("When this hero is attacked, deal 2 damage to the attacker.")
    table = battle({"vanguard-left": thorny}, {"vanguard-left": thorny}).play("attack vanguard-left vanguard-left")
    assert (table.mine["vanguard-left"].damage, table.theirs["vanguard-left"].damage) == (2, 1)


@rule("PT-10")
@pytest.mark.parametrize(
    ("answer", "more", "damage"),
    [
        ("give the attacker -1 attack", [], {"vanguard-left": 2}),
        ("deal 9 damage to the attacker", [], {"vanguard-left": 3}),
        ("defeat the attacker", [], {}),
        ("return the attacker to hand", [], {}),
        ("defeat this hero", [], {}),
        ("move this hero to an empty slot", ["slot rear-center"], {"rear-center": 3}),
    ],
)
def test_the_blow_lands_after_the_answers_to_it(answer, more, damage):
    table = battle({"vanguard-left": hero(attack=3)}, {"vanguard-left": hero(f"When this hero is attacked, {answer}.")})
    assert each(table.play("attack vanguard-left vanguard-left", *more).theirs, "damage") == damage


@rule("PT-3", "PT-10")
def test_an_attack_that_a_card_causes_keeps_to_melee_but_not_to_the_wave():
    table = battle(
        {"rear-left": hero(attack=3), "rear-center": hero(attack=5)},
        {"vanguard-center": hero("When this hero is attacked, draw a card.")},
        hand=[held("charge", "Order: Your heroes make an attack.")],
    )
    table.play("order charge")
    assert table.refuses(f"target enemy-{LEADER}") == "PT-10"
    table.play("target enemy-vanguard-center")
    assert each(table.theirs, "damage") == {"vanguard-center": 3}
    assert (table.events("draw"), table.pile("discard")) == (["draw"], ["charge"])


@rule("PT-21")
def test_a_ranged_attack_goes_from_anywhere_to_any_enemy():
    theirs = {"vanguard-center": hero(), "rear-center": hero(), "rear-left": CORPSE}
    table = battle({"rear-center": ARCHER, "vanguard-left": ARCHER}, theirs, wave="rear")
    assert targets(table, "rear-center") == {"vanguard-center", LEADER, "rear-center"}
    assert table.refuses(f"attack vanguard-left {LEADER}") == "PT-10"
    assert each(table.play(f"attack rear-center {LEADER}").theirs, "damage") == {LEADER: 2}


@rule("PT-22")
def test_intercept_shields_only_those_behind_it_in_its_column():
    left = {"vanguard-left": WALL, "rear-left": WALL}
    right = {"vanguard-right": hero(), "flank-right": WALL, "rear-right": hero()}
    table = battle({"vanguard-left": ARCHER}, {**left, **right, LEADER: leader("Intercept."), "rear-center": hero()})
    assert targets(table, "vanguard-left") == {"vanguard-left", "vanguard-right", "flank-right", LEADER}
    for slot in ("rear-left", "rear-center", "rear-right"):
        assert table.refuses(f"attack vanguard-left {slot}") == "PT-22"


@rule("PT-22", "PT-18")
@pytest.mark.parametrize(("state", "reached"), [({"damage": 9}, "vanguard-center"), (CORPSE, LEADER)])
def test_a_doomed_hero_intercepts_and_a_corpse_does_not(state, reached):
    table = battle({"vanguard-left": ARCHER}, {"vanguard-center": {**WALL, **state}})
    assert targets(table, "vanguard-left") == {reached}


@rule("PT-22")
def test_spells_and_orders_ignore_intercept():
    table = battle(
        {"vanguard-left": hero("Spell: Deal 1 damage to an enemy.")},
        {"vanguard-center": WALL},
        hand=[held("bolt", "Order: Deal 2 damage to an enemy.")],
    )
    table.play("spell vanguard-left", f"target enemy-{LEADER}", "order bolt", f"target enemy-{LEADER}")
    assert each(table.theirs, "damage") == {LEADER: 3}
