"""Traps, and the order in which things are answered."""

import pytest

from tests.games.pixel_tactics.table import LEADER, ME, THEM, battle, each, held, hero
from tests.support import refused, rule

NET = held("net", "Trap: When an enemy hero attacks, cancel that attack.")
SPIKES = held("spikes", "Trap: When your leader is attacked, deal 2 damage to the attacker.")
PIT = held("pit", "Trap: When an enemy hero is recruited, deal 4 damage to it.")
RAIDERS = {"vanguard-left": hero(attack=3), "vanguard-right": hero(attack=2)}
RAID = f"attack vanguard-left {LEADER}"
SECOND_RAID = f"attack vanguard-right {LEADER}"


@rule("PT-9")
def test_a_trap_is_set_for_an_action_and_sprung_for_none():
    table = battle(theirs=RAIDERS, hand=[NET]).play("trap net")
    assert (table.pile("reserve"), table.pile("hand"), table.view.actions_left) == (["net"], [], 1)
    table.play("pass", RAID)
    assert table.asked == (ME, "trap")
    table.play("spring net")
    assert (table.pile("reserve"), table.pile("discard"), table.mine[LEADER].damage) == ([], ["net"], 0)
    assert (table.state.to_move, table.view.actions_left) == (THEM, 1)
    assert table.play("pass").view.actions_left == 2


@rule("PT-9")
def test_a_trap_springs_in_its_owners_turn_too():
    rally = held("rally", "Trap: When an allied hero attacks, give it +2 attack.")
    table = battle(RAIDERS, reserve=[rally]).play(RAID, "spring rally")
    assert (table.theirs[LEADER].damage, table.view.actions_left) == (5, 1)


@rule("PT-9")
def test_a_declined_trap_stays_for_later():
    table = battle(RAIDERS, their_reserve=[NET]).play(RAID, "decline", SECOND_RAID, "spring net")
    assert table.theirs[LEADER].damage == 3


@rule("PT-9", "PT-16")
def test_running_out_of_time_declines_a_trap_and_costs_nobody_a_turn():
    table = battle(RAIDERS, their_reserve=[NET]).play(RAID)
    table.state.time_out(THEM)
    assert (table.pile("reserve", THEM), table.state.to_move, table.view.actions_left) == (["net"], ME, 1)


@rule("PT-9")
def test_a_trap_needs_its_condition_and_the_turn_waits_for_the_answer():
    table = battle(RAIDERS, their_reserve=[NET, PIT]).play(RAID)
    assert table.choices() == ["spring net", "decline"]
    assert (table.refuses("spring pit"), table.refuses("draw"), refused(table.state, "draw", ME)) == ("PT-9",) * 3


@rule("PT-9")
def test_one_question_covers_both_ends_of_an_attack():
    snag = held("snag", "Trap: When an enemy hero attacks, deal 1 damage to it.")
    balm = held("balm", "Trap: When your leader is attacked, give it +3 life.")
    table = battle(RAIDERS, their_reserve=[snag, balm]).play(RAID)
    assert table.choices() == ["spring snag", "spring balm", "decline"]
    assert table.play("decline").asked == (ME, "turn")

    table.play(SECOND_RAID, "spring balm", "spring snag")
    assert (each(table.mine, "damage"), table.theirs[LEADER].life) == ({"vanguard-right": 1}, 23)


@rule("PT-9")
@pytest.mark.parametrize("active", [ME, THEM])
def test_the_active_player_answers_first(active):
    watch = "Trap: When a hero attacks, draw a card."
    table = battle(RAIDERS, RAIDERS, reserve=[held("mine", watch)], their_reserve=[held("theirs", watch)])
    table.play(*["pass"] * active, RAID)
    assert table.asked == (active, "trap")
    assert table.play("decline").asked == (1 - active, "trap")


@rule("PT-9")
@pytest.mark.parametrize(
    ("trap", "move", "spent", "discard"),
    [
        ("When an enemy hero attacks, cancel that attack.", RAID, True, []),
        ("When an enemy casts a spell, cancel that spell.", "spell vanguard-left", True, []),
        ("When your opponent uses an order, cancel that order.", "order bolt", False, ["bolt"]),
    ],
)
def test_a_cancelled_action_stays_spent(trap, move, spent, discard):
    zap = "Deal 2 damage to the enemy leader."
    table = battle(
        {"vanguard-left": hero(f"Spell: {zap}")},
        hand=[held("bolt", f"Order: {zap}")],
        their_reserve=[held("ward", f"Trap: {trap}")],
    )
    table.play(move, "spring ward")
    assert (table.theirs[LEADER].damage, table.view.actions_left) == (0, 1)
    assert (table.mine["vanguard-left"].spent, table.pile("discard")) == (spent, discard)


@rule("PT-9")
def test_nothing_more_answers_a_cancelled_attack():
    table = battle({"vanguard-left": hero("When this hero attacks, draw a card.")}, their_reserve=[NET, SPIKES])
    table.play(RAID, "spring net")
    assert (table.asked, table.pile("hand"), table.pile("reserve", THEM)) == ((ME, "turn"), [], ["spikes"])


@rule("PT-9")
def test_ones_own_order_does_not_spring_a_trap_for_the_opponents():
    hush = held("hush", "Trap: When your opponent uses an order, cancel that order.")
    table = battle(hand=[held("study", "Order: Draw a card.")], reserve=[hush])
    assert table.play("order study").asked == (ME, "turn")


@rule("PT-9")
@pytest.mark.parametrize("place", ["their_hand", "their_deck"])
def test_the_owner_is_asked_if_the_set_trap_could_be_one_that_fits(place):
    table = battle(RAIDERS, their_reserve=[PIT], **{place: [NET]}).play(RAID)
    assert (table.asked, table.choices()) == ((THEM, "trap"), ["decline"])


@rule("PT-9")
@pytest.mark.parametrize(
    "layout",
    [
        {"their_reserve": [PIT]},
        {"their_hand": [NET]},
        {"their_reserve": [PIT], "theirs": {"rear-left": NET}},
        {"their_reserve": [PIT], "theirs": {LEADER: NET}},
    ],
    ids=["none in the deck list", "none set", "in sight as a hero", "in sight as the leader"],
)
def test_nobody_is_asked_when_all_can_see_that_no_trap_fits(layout):
    assert battle(RAIDERS, **layout).play(RAID).asked == (ME, "turn")


@rule("PT-9")
def test_traps_come_before_abilities_and_the_active_player_first_in_each():
    greeter = hero("When a hero is recruited, give this hero +1 life.")
    watch = "Trap: When a hero is recruited, draw a card."
    table = battle(
        {"rear-left": greeter, "vanguard-right": greeter},
        {"rear-left": greeter},
        their_hand=[held("monk")],
        reserve=[held("mine", watch)],
        their_reserve=[held("drill", "Operation: When a hero is recruited, give it +1 life."), held("theirs", watch)],
    )
    table.play("pass", "recruit monk vanguard-left", "spring theirs", "spring mine")
    assert table.events("spring", "grant") == [
        "spring theirs",
        "spring mine",
        "grant their-rear-left",
        "grant monk",
        "grant my-vanguard-right",
        "grant my-rear-left",
    ]


@rule("PT-9")
def test_damage_is_answered_once_the_whole_order_has_resolved():
    table = battle(
        hand=[held("bolt", "Order: Deal 2 damage to the enemy leader. Deal 1 damage to your leader.")],
        their_reserve=[held("balm", "Trap: When your leader takes damage, heal 2 damage from it.")],
    )
    table.play("order bolt")
    assert (table.asked, table.mine[LEADER].damage, table.pile("discard")) == ((THEM, "trap"), 1, ["bolt"])
    assert table.play("spring balm").theirs[LEADER].damage == 0
