"""What each phrase does, where no rule's test shows it already."""

import pytest

import sampan
from tests.games.pixel_tactics.table import (
    CORPSE,
    LEADER,
    ME,
    THEM,
    battle,
    each,
    held,
    hero,
    leader,
    ordered,
    sheet_row,
)
from tests.support import load_with

DUEL = "attack vanguard-left vanguard-left"
ZAP = "deal 1 damage to the enemy leader"


# Effects


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("Deal 2 damage to each hero in the enemy vanguard.", {"vanguard-left": 2}),
        ("Deal 2 damage to each hero in the rear.", {"rear-left": 3}),
        ("Deal 2 damage to each hero in the enemy unit.", {"vanguard-left": 2, "rear-left": 3}),
        ("Deal 2 damage to each damaged enemy.", {"rear-left": 3}),
        ("Deal 2 damage to each enemy hero or leader.", {"vanguard-left": 2, "rear-left": 3, LEADER: 2}),
        ("Deal damage equal to its attack to each enemy hero.", {"vanguard-left": 4, "rear-left": 2}),
        ("Deal damage equal to its damage to each enemy hero.", {"rear-left": 2}),
        ("Deal 3 damage to the enemy leader for each corpse in the enemy unit.", {"rear-left": 1, LEADER: 3}),
    ],
)
def test_dealing_damage(text, damage):
    theirs = {"vanguard-left": hero(attack=4), "rear-left": hero(damage=1), "vanguard-right": CORPSE}
    assert each(ordered(text, {"flank-left": CORPSE}, theirs).theirs, "damage") == {"rear-left": 1, **damage}


def test_damage_equal_to_this_heros_stat_counts_its_bonuses():
    monk = hero("This hero has +2 attack. Spell: Deal damage equal to this hero's attack to the enemy leader.")
    assert battle({"vanguard-left": monk}).play("spell vanguard-left").theirs[LEADER].damage == 3


def test_healing_stops_at_no_damage():
    table = ordered("Heal 3 damage from your heroes.", {"rear-left": hero(damage=4), "rear-right": hero(damage=1)})
    assert each(table.mine, "damage") == {"rear-left": 1}


@pytest.mark.parametrize(
    ("duration", "turns"), [("this turn", 1), ("this wave", 2), ("this round", 6), ("from now on", 8)]
)
def test_a_grant_lasts_its_duration(duration, turns):
    table = ordered(f"Your heroes have +2 attack {duration}.", {"rear-left": hero()})
    attacks = [table.mine["rear-left"].attack] + [table.play("pass").mine["rear-left"].attack for _ in range(7)]
    assert attacks == [3] * turns + [1] * (8 - turns)


def test_a_grant_misses_those_who_come_later_and_an_aura_does_not():
    hand = [held("word", "Order: Your heroes have +2 attack this round."), held("monk")]
    table = battle({LEADER: leader("Your heroes have +1 life.")}, hand=hand)
    monk = table.play("order word", "recruit monk vanguard-left").mine["vanguard-left"]
    assert (monk.attack, monk.life) == (1, 6)


def test_what_is_given_outlasts_the_giver():
    giver = hero("Spell: Give your leader +2 life.", damage=9)
    table = battle({"vanguard-left": giver}).play("spell vanguard-left").end_wave(4)
    assert (table.mine["vanguard-left"].corpse, table.mine[LEADER].life) == (True, 22)


def test_clearing_and_reviving_reach_either_units_corpses():
    corpses = {"rear-left": hero("Intercept.", name="monk", **CORPSE)}
    table = ordered("Clear a corpse. Revive a corpse.", corpses, corpses)
    assert table.choices() == ["target rear-left", "target enemy-rear-left"]
    table.play("target enemy-rear-left", "target rear-left")
    assert (set(table.theirs), table.pile("discard", THEM)) == ({LEADER}, ["monk"])
    assert (table.mine["rear-left"].corpse, table.mine["rear-left"].intercept) == (False, True)


def test_a_hero_returns_to_its_owners_hand_as_new_and_a_leader_stays():
    theirs = {"rear-left": hero(name="monk", damage=3)}
    table = ordered("Give each enemy +2 attack. Return each enemy to hand.", theirs=theirs)
    assert (set(table.theirs), table.pile("hand", THEM)) == ({LEADER}, ["monk"])
    monk = table.play("pass", "recruit monk vanguard-left").theirs["vanguard-left"]
    assert (monk.attack, monk.damage) == (1, 0)


def test_moved_heroes_get_different_slots_of_their_own_unit():
    table = ordered("Move each enemy hero to an empty slot.", theirs={"rear-left": hero(), "rear-right": hero()})
    assert table.refuses("slot vanguard-left") == "PT-13"
    assert table.play("slot enemy-vanguard-left").refuses("slot enemy-vanguard-left") == "PT-13"
    assert set(table.play("slot enemy-flank-left").theirs) == {"vanguard-left", "flank-left", LEADER}


@pytest.mark.parametrize(("count", "left"), [(2, 1), (5, 0)])
def test_the_opponent_discards_as_many_as_they_can(count, left):
    table = ordered(f"Your opponent discards {count} random cards.", their_hand=[held("a"), held("b"), held("c")])
    assert len(table.pile("hand", THEM)) == left
    assert sorted(table.pile("hand", THEM) + table.pile("discard", THEM)) == ["a", "b", "c"]


def test_a_part_with_no_target_is_skipped():
    table = ordered("Deal 2 damage to an enemy hero and defeat it. Draw a card.")
    assert (table.asked, len(table.pile("hand")), each(table.theirs, "damage")) == ((ME, "turn"), 1, {})


def test_an_ability_can_cancel_the_attack_on_its_hero():
    table = battle({"vanguard-left": hero()}, {"vanguard-left": hero("When this hero is attacked, cancel the attack.")})
    assert (each(table.play(DUEL).theirs, "damage"), table.events("cancel")) == ({}, ["cancel my-vanguard-left"])


# Lasting abilities


@pytest.mark.parametrize(("modifier", "damage"), [("takes 1 less damage", 4), ("takes 1 less damage from attacks", 5)])
def test_less_damage_from_everything_or_from_attacks_alone(modifier, damage):
    theirs = {"vanguard-left": hero(f"This hero {modifier}.")}
    table = ordered("Deal 3 damage to each enemy hero.", {"vanguard-left": hero(attack=3)}, theirs).play(DUEL)
    assert table.theirs["vanguard-left"].damage == damage


def test_a_bonus_for_each_follows_the_count():
    mine = {"rear-left": CORPSE, "rear-right": CORPSE}
    mine["flank-left"] = hero("This hero has +2 attack for each corpse in your unit.")
    table = battle(mine, {"rear-left": CORPSE})
    assert table.mine["flank-left"].attack == 5
    assert table.play("clear rear-left").mine["flank-left"].attack == 3


def test_an_aura_gives_a_keyword():
    table = battle({"vanguard-left": hero("This hero's supporter has ranged attack."), "flank-left": hero()})
    assert set(each(table.mine, "ranged")) == {"flank-left"}


# Triggers


@pytest.mark.parametrize(
    ("trigger", "times"),
    [
        ("When this hero attacks", 1),
        ("When an allied hero attacks", 2),
        ("When an enemy hero attacks", 1),
        ("When this hero's supporter attacks", 0),
        ("When this hero is attacked", 1),
        ("When an enemy hero is attacked", 2),
        ("When your leader is attacked", 0),
        ("When this hero takes damage", 1),
        ("When an enemy hero falls", 1),
        ("When an allied hero falls", 0),
        ("When your opponent uses an order", 1),
        ("When an enemy hero casts a spell", 1),
        ("When an allied hero casts a spell", 0),
        ("When an allied hero is recruited", 1),
        ("When this hero's supporter is recruited", 1),
        ("When this hero is recruited", 0),
        ("At the start of your turn", 3),
        ("At the end of your turn", 3),
        ("At the end of each wave", 3),
        ("At the end of each round", 1),
    ],
)
def test_how_often_a_trigger_fires_in_a_round(trigger, times):
    table = battle(
        {"vanguard-left": hero(f"{trigger}, {ZAP}."), "vanguard-right": hero(), "flank-right": hero()},
        {"vanguard-left": hero(life=1), "flank-left": hero("Spell: Draw a card.")},
        hand=[held("monk")],
        their_hand=[held("study", "Order: Draw a card.")],
    )
    table.play(DUEL, "attack vanguard-right vanguard-left", DUEL, "order study")
    table.play("recruit monk flank-left", "pass", "spell flank-left", "pass")
    # The turn that the table opened with had begun already, so go on to the start of my next.
    table.end_wave().play("pass")
    assert table.theirs[LEADER].damage == times


@pytest.mark.parametrize(("watched", "times"), [("this hero", 1), ("an allied hero", 0)])
def test_a_hero_sees_its_own_arrival_only_as_this_hero(watched, times):
    table = battle(hand=[hero(f"When {watched} is recruited, {ZAP}.", name="monk")])
    assert table.play("recruit monk vanguard-left").theirs[LEADER].damage == times


def test_damage_that_is_reduced_to_nothing_sets_nothing_off():
    theirs = {"vanguard-left": hero(f"This hero takes 1 less damage. When this hero takes damage, {ZAP}.")}
    assert each(battle({"vanguard-left": hero()}, theirs).play(DUEL).mine, "damage") == {}


# Text in the wrong place


@pytest.mark.parametrize(
    ("column", "text", "cause"),
    [
        ("hand", "Order: Deal 1 damage to this hero.", "not on a hero"),
        ("hand", "Operation: Intercept.", "not on a hero"),
        ("hand", "Operation: Adjacent heroes have +1 attack.", "nothing is adjacent"),
        ("hand", "Trap: When an adjacent hero attacks, cancel that attack.", "nothing is adjacent"),
        ("hand", "Order: Cancel that spell.", "trigger about a spell"),
        ("rear", "Action: Draw a card.", "Only a leader"),
        ("rear", "Spell: Draw a card. Spell: Draw 2 cards.", "one Spell"),
        ("rear", "An enemy hero has -1 attack.", "cannot choose"),
        ("rear", 'An allied hero has "Spell: Draw a card."', "cannot choose"),
        ("rear", "Spell: Deal that much damage to the enemy leader.", "needs damage, healing or another amount"),
        ("leader_text", "When this leader falls, revive your leader.", "can do nothing to “your leader”"),
        ("hand", "Order: Move your leader to an empty slot.", "can do nothing to “your leader”"),
        ("hand", "Order: Discard an order in the enemy reserve.", "never in a reserve"),
        ("hand", "Order: Search your deck for a card. Deal 1 damage to a trap.", "only in a pile"),
        ("rear", 'Your forerunner has "Each enemy hero has no abilities."', "only where it is printed"),
        ("rear", 'Your forerunner has "You have 3 actions each turn."', "only where it is printed"),
    ],
)
def test_text_that_makes_no_sense_in_its_column_is_refused_with_its_place(column, text, cause):
    with pytest.raises(sampan.Error) as refusal:
        load_with("pixel-tactics", [sheet_row("Oddity", {column: text})])
    (problem,) = refusal.value.problems
    assert (problem.row, problem.column) == (2, column)
    assert cause in problem.text["en"]
