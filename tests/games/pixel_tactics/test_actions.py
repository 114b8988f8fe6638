"""The actions of a turn, other than attacks and traps."""

import pytest

from tests.games.pixel_tactics.table import CORPSE, LEADER, ME, SLOTS, THEM, WAVES, battle, each, held, hero, leader
from tests.support import rule

BANNER = held("banner", "Operation: Your heroes have +1 attack.")
SNARE = held("snare", "Trap: When your opponent uses an order, cancel that order.")


def cards(count):
    return [held(f"card{number}") for number in range(count)]


@rule("PT-5")
def test_drawing_stops_at_five_cards_in_hand():
    table = battle(hand=cards(4), deck=3).play("draw")
    assert (len(table.pile("hand")), table.view.seats[ME]["deck"]) == (5, 2)
    assert table.refuses("draw") == "PT-5"


@rule("PT-5")
def test_abilities_draw_past_five_and_nobody_discards_down():
    table = battle(hand=[held("study", "Order: Draw 3 cards."), *cards(5)]).play("order study").end_wave(4)
    assert len(table.pile("hand")) == 8


@rule("PT-5")
def test_an_empty_deck_only_stops_the_drawing():
    table = battle(hand=[held("study", "Order: Draw 3 cards.")], deck=1).play("order study")
    assert table.refuses("draw") == "PT-5"
    table.end_wave(3)
    assert (len(table.pile("hand")), table.state.over, each(table.mine, "damage")) == (1, False, {})


@rule("PT-6")
@pytest.mark.parametrize("wave", WAVES)
def test_a_recruit_goes_to_an_empty_slot_of_the_waves_row(wave):
    table = battle({f"{wave}-left": CORPSE}, hand=[held("monk", attack=2, life=7)], wave=wave)
    free = {f"{wave}-center", f"{wave}-right"} - {LEADER}
    assert set(table.choices("recruit")) == {f"recruit monk {slot}" for slot in free}
    assert {table.refuses(f"recruit monk {slot}") for slot in SLOTS if slot not in free} == {"PT-6"}
    assert table.refuses("leader monk") == "PT-6"

    monk = table.play(f"recruit monk {wave}-right").mine[f"{wave}-right"]
    assert (monk.id, monk.attack, monk.life, monk.leader) == ("monk", 2, 7, False)
    assert (table.pile("hand"), table.view.actions_left) == ([], 1)


@rule("PT-7")
def test_an_order_leaves_the_hand_resolves_and_is_then_discarded():
    table = battle(theirs={"rear-left": hero()}, hand=[held("bolt", "Order: Deal 3 damage to an enemy hero.")])
    table.play("order bolt")
    assert (table.pile("hand"), table.pile("discard")) == ([], [])
    assert [card["id"] for card in table.state.view(THEM)["playing"]] == ["bolt"]
    table.play("target enemy-rear-left")
    assert table.theirs["rear-left"].damage == 3
    assert (table.pile("discard"), table.view.playing, table.view.actions_left) == (["bolt"], [], 1)


@rule("PT-7")
def test_a_card_with_no_hand_ability_gives_no_order():
    assert battle(hand=[held("monk")]).refuses("order monk") == "PT-7"


@rule("PT-8", "PT-20")
@pytest.mark.parametrize(
    ("options", "markers"),
    [({}, [4, 3, 2, 1, 0]), ({"preset": "official"}, [4, 3, 2, 1]), ({"operation_turns": 1}, [1])],
)
def test_an_operation_loses_a_marker_at_each_of_its_players_turn_ends(options, markers):
    table = battle({"rear-left": hero()}, hand=[BANNER], **options).play("operation banner")
    seen = []
    while table.pile("reserve"):
        assert table.mine["rear-left"].attack == 2
        if table.state.to_move == ME:
            seen.append(table.state.view(THEM)["seats"][ME]["reserve"][0]["markers"])
        table.play("pass")
    assert seen == markers
    assert (table.mine["rear-left"].attack, table.pile("discard")) == (1, ["banner"])


@rule("PT-8")
def test_an_operation_works_at_the_turn_end_that_discards_it():
    tithe = held("tithe", "Operation: At the end of your turn, deal 1 damage to the enemy leader.")
    table = battle(hand=[tithe]).play("operation tithe").end_wave(7)
    assert table.theirs[LEADER].damage == 5


@rule("PT-8", "PT-9")
def test_operations_and_traps_share_three_slots():
    reserve = [{**BANNER, "name": "flag"}, {**SNARE, "name": "pit"}]
    hand = [BANNER, SNARE, {**BANNER, "name": "pennant"}, held("study", "Order: Draw a card.")]
    table = battle(hand=hand, reserve=reserve).play("operation pennant")
    assert (table.refuses("operation banner"), table.refuses("trap snare")) == ("PT-8", "PT-9")
    assert table.choices("order") == ["order study"]


@rule("PT-11")
@pytest.mark.parametrize("wave", WAVES)
def test_only_the_waves_row_casts(wave):
    zap = "Spell: Deal 2 damage to the enemy leader."
    table = battle({LEADER: leader(zap), "vanguard-center": hero(zap), "rear-center": hero(zap)}, wave=wave)
    assert table.choices("spell") == [f"spell {wave}-center"]
    assert {table.refuses(f"spell {other}-center") for other in WAVES if other != wave} == {"PT-11"}
    table.play(f"spell {wave}-center")
    assert (table.theirs[LEADER].damage, table.view.actions_left) == (2, 1)


@rule("PT-11")
def test_a_spell_of_another_row_cannot_be_cast():
    assert battle({"vanguard-left": hero(rear="Spell: Draw a card.")}).refuses("spell vanguard-left") == "PT-11"


@rule("PT-11")
def test_a_spell_resolves_though_a_trap_defeats_its_caster():
    table = battle(
        {"vanguard-left": hero("Spell: Deal 2 damage to the enemy leader.")},
        their_reserve=[held("ward", "Trap: When an enemy hero casts a spell, defeat it.")],
    )
    table.play("spell vanguard-left", "spring ward")
    assert (table.mine["vanguard-left"].corpse, table.theirs[LEADER].damage) == (True, 2)


@rule("PT-12")
@pytest.mark.parametrize("wave", WAVES)
def test_a_leader_action_is_for_any_wave(wave):
    table = battle({LEADER: leader("Action: Draw 2 cards.")}, wave=wave).play(f"action {LEADER}")
    assert (len(table.pile("hand")), table.view.actions_left) == (2, 1)


@rule("PT-12")
def test_a_leader_without_an_action_has_none_to_take():
    assert battle().refuses(f"action {LEADER}") == "PT-12"


@rule("PT-13")
@pytest.mark.parametrize("wave", WAVES)
def test_a_hero_moves_to_any_empty_slot_in_any_wave(wave):
    table = battle({"vanguard-left": hero(name="monk"), "rear-left": CORPSE}, wave=wave)
    taken = {"vanguard-left", "rear-left", LEADER}
    assert set(table.choices("move")) == {f"move vanguard-left {slot}" for slot in SLOTS if slot not in taken}
    assert {table.refuses(f"move vanguard-left {slot}") for slot in taken} == {"PT-13"}
    table.play("move vanguard-left rear-right")
    assert (table.mine["rear-right"].id, table.view.actions_left) == ("monk", 1)
    assert "vanguard-left" not in table.mine


@rule("PT-14")
@pytest.mark.parametrize("wave", WAVES)
@pytest.mark.parametrize(("front", "back"), [({}, {}), ({}, CORPSE), (CORPSE, {}), (CORPSE, CORPSE)])
def test_a_switch_of_heroes_or_corpses_takes_the_whole_turn(wave, front, back):
    table = battle({"vanguard-left": hero(name="monk", **front), "rear-right": hero(name="fox", **back)}, wave=wave)
    table.play("switch vanguard-left rear-right")
    assert (table.mine["vanguard-left"].id, table.mine["rear-right"].id) == ("fox", "monk")
    assert table.state.to_move == THEM


@rule("PT-14")
def test_one_action_is_too_few_for_a_switch():
    table = battle({"vanguard-left": hero(), "rear-right": hero()}).play("draw")
    assert table.refuses("switch vanguard-left rear-right") == "PT-14"


@rule("PT-15")
@pytest.mark.parametrize("wave", WAVES)
def test_a_corpse_is_cleared_to_the_discard_pile_in_any_wave(wave):
    table = battle({"rear-left": hero(name="monk", **CORPSE), "rear-right": hero()}, {"flank-left": CORPSE}, wave=wave)
    assert table.choices("clear") == ["clear rear-left"]
    assert table.refuses("clear rear-right") == "PT-15"
    table.play("clear rear-left")
    assert (set(table.mine), table.pile("discard"), table.view.actions_left) == ({LEADER, "rear-right"}, ["monk"], 1)


@rule("PT-16")
@pytest.mark.parametrize("before", [[], ["draw"]])
def test_a_pass_ends_the_turn_and_saves_nothing_up(before):
    table = battle().play(*before, "pass")
    assert table.state.to_move == THEM
    assert table.play("pass").view.actions_left == 2


@rule("PT-16")
def test_running_out_of_time_finishes_the_open_order_and_passes():
    bolt = held("bolt", "Order: Deal 3 damage to an enemy hero. You may draw a card.")
    table = battle(theirs={"rear-left": hero()}, hand=[bolt]).play("order bolt")
    table.state.time_out(ME)
    assert (table.theirs["rear-left"].damage, table.pile("hand"), table.state.to_move) == (3, [], THEM)


@rule("PT-16")
def test_running_out_of_time_in_the_last_turn_of_a_round_does_not_cost_the_next():
    table = battle(wave="rear").play("pass")
    table.state.time_out(THEM)
    assert (table.view.round, table.state.to_move, table.view.actions_left) == (3, THEM, 2)
