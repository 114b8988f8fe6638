"""Phases, responses, time and victory: OP-9 to OP-13, and OP-26."""

import pytest

import sampan
from sampan.engine.snapshots import apply_with_snapshots
from sampan.engine.state import unwrap_state
from tests.games.one_punch.table import ME, THEM, Table, battle, names, nexus, side, unit
from tests.support import rule

RECRUIT = unit(name="Recruit")


@rule("OP-9")
def test_the_turns_player_draws_one_card():
    table = battle(theirs=side(deck=[unit(name="Top"), unit(name="Next")])).play("end")
    assert (names(table.them.hand), table.them.deck, table.me.hand) == (["Top"], 1, [])


@rule("OP-9")
def test_the_first_player_draws_on_the_first_turn():
    view = sampan.load("one-punch").new(seed=1).view(None)
    assert (view["turn"], len(view["seats"][view["active"]]["hand"])) == (1, 4)


@rule("OP-9")
def test_with_an_empty_deck_the_player_retires_a_card_from_hand():
    doomed = unit("When this unit retires, gain 3 energy.", name="Doomed")
    table = battle(theirs=side(hand=[RECRUIT, doomed], deck=[])).play("end")
    assert (table.view().phase, table.choices()) == ("draw", ["retire recruit", "retire doomed"])
    assert table.refused("decline") == "OP-9"
    table.play("retire doomed")
    assert (names(table.them.hand), names(table.them.retired)[-1], table.them.energy) == (["Recruit"], "Doomed", 0)


@rule("OP-9")
def test_with_no_deck_and_no_hand_the_turn_goes_on():
    assert battle(theirs=side({"a5": unit()}, deck=[])).play("end").asked == (THEM, "turn")


@rule("OP-9")
def test_an_ability_draws_nothing_from_an_empty_deck():
    table = battle(side({"a2": unit("Once a turn: Draw a card.")}, hand=[RECRUIT], deck=[])).play("ability A")
    assert (table.asked, names(table.me.hand)) == ((ME, "turn"), ["Recruit"])


@rule("OP-10")
def test_standby_gives_three_tokens_and_stands_the_opponents_units_up():
    table = battle({"a2": unit()}, side(deploy=1)).play("move A a3", "end")
    assert (table.them.deploy, table.me.deploy) == (4, 0)
    assert (table["a3"].stance, table["a3"].steps_left) == ("upright", 2)


@rule("OP-10")
def test_standby_takes_one_counter_of_each_status_from_the_opponents_units_only():
    hexer = unit("Once a game: Give each unit 2 Weak and give them 1 Bind.")
    table = battle({"a2": hexer}, {"a4": unit()}).play("ability A", "end")
    assert (table["a2"].statuses, table["a4"].statuses) == ({"weak": 1}, {"weak": 2, "bind": 1})


@rule("OP-10")
def test_start_of_turn_abilities_come_after_the_counters_wear_off():
    base = nexus("At the start of your turn, you may give each enemy unit 1 Weak.")
    table = battle({"a2": unit()}, side(base=base)).play("end")
    assert (table.view().phase, table.them.deploy, table.refused("end")) == ("standby", 3, "OP-10")
    assert table.play("accept")["a2"].statuses == {"weak": 1}


@rule("OP-10")
def test_the_table_shows_each_phase_as_its_events_happen():
    snapshots = apply_with_snapshots(
        unwrap_state(battle({"a2": unit()}).step("end").state), THEM, ["decline"]
    ).snapshots
    phases = {snapshot.event(ME)["type"]: snapshot.view(ME)["phase"] for snapshot in snapshots}
    assert (phases["finish"], phases["draw"], phases["tokens"]) == ("end", "draw", "standby")


@rule("OP-11")
@pytest.mark.parametrize(
    ("moves", "window"),
    [
        (["move A a3"], "move"),
        (["attack A b3"], "attack"),
        (["special A", "target b3"], "ability"),
        (["ability A"], "ability"),
        (["deploy recruit", "place a1"], "deploy"),
        (["end"], "end"),
    ],
)
def test_the_opponent_may_respond_after_each_whole_action(moves, window):
    hero = unit("Special (0): Deal 1 damage to an enemy unit. Once a turn: Gain 1 energy.")
    table = battle(side({"a2": hero}, hand=[RECRUIT], deploy=1), {"b3": unit()})
    for move in moves:
        assert table.state.waiting == (ME,)
        table.step(move)
    assert (table.asked, table.view().window, table.choices()) == ((THEM, "respond"), window, ["decline"])


@rule("OP-11")
def test_the_opponent_may_respond_as_the_main_phase_begins():
    table = battle().step("end", "decline")
    assert (table.view().active, table.view().window, table.asked) == (THEM, "start", (ME, "respond"))


@rule("OP-11")
def test_finishing_a_unit_gives_no_chance_to_respond():
    assert battle({"a2": unit()}).step("finish A").asked == (ME, "turn")


@rule("OP-11")
def test_a_response_may_deploy_and_summon_several_times():
    base = nexus("Once a turn: Summon a unit from your hand.")
    table = battle({"a2": unit()}, side(hand=[RECRUIT] * 3, base=base, deploy=2)).step("move A a3")
    table.step("deploy recruit", "place a5", "deploy recruit", "place b5")
    table.step("ability nexus", "target recruit", "place d5")
    assert (len(table.them.units), table.them.deploy, table.asked) == (3, 0, (THEM, "respond"))
    assert table.step("decline").asked == (ME, "turn")


@rule("OP-11")
@pytest.mark.parametrize("move", ["move A b4", "attack A a3", "special A", "finish A"])
def test_units_do_not_act_in_a_response(move):
    table = battle({"a2": unit()}, {"a4": unit("Special (0): Draw a card.")}).step("move A a3")
    assert table.refused(move) == "OP-11"


@rule("OP-11")
def test_nobody_acts_out_of_turn_or_declines_their_own():
    table = battle({"a2": unit()}, side(hand=[RECRUIT], deploy=1))
    assert (table.refused("deploy recruit", THEM), table.refused("decline")) == ("OP-11", "OP-11")
    assert table.step("move A a3").refused("move A a4", ME) == "OP-11"


@rule("OP-11")
def test_a_response_to_the_end_of_the_turn_lets_the_main_phase_go_on():
    table = battle({"a4": unit()}, side(hand=[RECRUIT], deploy=1))
    table.step("end", "deploy recruit", "place a5", "decline")
    assert table.play("attack A a5")["a5"].health == 3
    assert table.step("end").view().window == "end"
    assert table.step("decline").view().active == THEM


@rule("OP-12")
def test_the_turn_waits_to_be_ended_after_every_unit_has_finished():
    table = battle(side({"a2": unit()}, hand=[RECRUIT], deploy=1)).play("finish A")
    assert table.choices() == ["deploy recruit", "end"]
    assert (table.play("end").view().turn, table.view().active) == (4, THEM)


@rule("OP-12")
def test_ending_the_turn_finishes_the_other_units():
    table = battle({"a2": unit(), "b2": unit()}).play("finish B", "end")
    assert [event["card"]["handle"] for event in table.events("finish")] == [table["b2"].handle, table["a2"].handle]


@rule("OP-12")
def test_the_opponent_cannot_end_my_turn():
    assert battle({"a2": unit()}).step("move A a3").refused("end") == "OP-12"


@rule("OP-12")
def test_end_of_turn_abilities_come_after_finishing_and_before_burn():
    torch = unit("Once a game: Give this unit 1 Burn. At the end of your turn, draw a card.")
    table = battle({"a2": torch}).play("ability A", "end")
    kinds = [event["type"] for event in table.state.events(ME)]
    assert kinds[2:7] == ["finish", "energy", "draw", "damage", "turn"]


@rule("OP-12")
def test_a_bonus_that_burn_sets_off_ends_with_the_turn():
    text = "Once a game: Give this unit 1 Burn. When this unit takes damage, this unit has +3 attack this turn."
    table = battle({"a2": unit(text)}).play("ability A", "end")
    assert (len(table.events("grant")), table["a2"].attack) == (1, 2)


@rule("OP-12")
def test_a_unit_that_lived_on_a_bonus_retires_within_the_turn():
    text = "Once a game: This unit has +3 health this turn. Deal 6 damage to this unit."
    base = nexus("When an allied unit retires, you may draw a card.")
    table = battle(side({"a2": unit(text)}, base=base)).play("ability A")
    assert table["a2"].health == 2
    assert (table.play("end")["a2"], table.asked, table.view().turn) == (None, (ME, "may"), 3)


@rule("OP-13")
def test_when_time_runs_out_every_unit_finishes_and_the_turn_passes():
    table = battle({"a2": unit(), "b2": unit()})
    table.state.time_out(ME)
    assert (table.me.energy, table.view().active, table.view().window) == (2, THEM, "start")
    assert table.step("decline").asked == (THEM, "turn")


@rule("OP-13")
def test_a_late_player_has_an_open_choice_declined_or_made_at_random():
    scholar = unit("When this unit is deployed, you may draw a card.", name="Scholar")
    table = battle(side(hand=[scholar], deploy=1)).step("deploy scholar")
    table.state.time_out(ME)
    assert (names(table.me.units), table.me.hand, table.view().active) == (["Scholar"], [], THEM)


@rule("OP-13")
def test_a_late_response_is_declined():
    table = battle({"a2": unit()}, side(hand=[RECRUIT], deploy=1)).step("move A a3", "deploy recruit")
    table.state.time_out(THEM)
    assert (names(table.them.units), table.asked, table.view().turn) == (["Recruit"], (ME, "turn"), 3)


@rule("OP-13")
def test_a_late_answer_does_not_cost_the_next_turns_choices():
    watcher = nexus("When an enemy unit takes damage, you may gain 1 energy.")
    table = battle({"a2": unit("Once a game: Give this unit 1 Burn.")}, side(hand=[RECRUIT], deck=[], base=watcher))
    assert table.play("ability A", "end").asked == (THEM, "may")
    table.state.time_out(THEM)
    assert table.asked == (THEM, "exhausted")


@rule("OP-26")
def test_retiring_the_enemy_nexus_wins():
    table = battle({"c4": unit(health=1)}, side(base=nexus(health=2, attack=5))).play("attack A c5")
    assert (table.state.winners, table["c4"].health, table.refused("end", ME)) == ((ME,), 1, "OP-26")


@rule("OP-26")
def test_red_wins_the_same_way():
    table = battle(side(base=nexus(health=2)), {"c2": unit()}).play("end", "attack A c1")
    assert table.state.winners == (THEM,)


@rule("OP-26")
def test_the_twentieth_retired_enemy_wins():
    table = battle({"a2": unit(), "b2": unit()}, side({"a3": unit(health=1), "b3": unit(health=1)}, deck=[]))
    assert not table.play("attack A a3").state.over
    assert table.play("attack B b3").state.winners == (ME,)


@rule("OP-26", "OP-9")
def test_retiring_ones_last_card_from_hand_loses():
    assert battle(theirs=side(hand=[RECRUIT], deck=[])).play("end", "retire recruit").state.winners == (ME,)


@rule("OP-26")
@pytest.mark.parametrize(
    "theirs", [side(base=nexus(health=9)), side({"a4": unit()}, deck=[])], ids=["two nexuses", "one of each"]
)
def test_winning_at_the_same_time_is_a_draw(theirs):
    base = nexus("Once a game: Deal 9 damage to each unit or nexus.", health=9)
    table = battle(side(base=base), theirs).play("ability nexus")
    assert (table.state.over, table.state.winners) == (True, ())


@rule("OP-26")
@pytest.mark.parametrize(("options", "limit"), [({}, 60), ({"turn_limit": 8}, 8)])
def test_the_turn_limit_ends_in_a_draw(options, limit):
    table = battle(turn=limit - 1, **options).play("end")
    assert not table.state.over
    assert (table.play("end").state.over, table.state.winners, table.view().turn) == (True, (), limit)


@rule("OP-26")
def test_a_match_in_which_nobody_does_anything_is_lost_by_whoever_runs_out():
    table = Table(sampan.load("one-punch", turn_limit=200).new(seed=1))
    first = table.view().active
    while not table.state.over:
        table.step(table.choices()[-1])
    # Seventeen draws, against the second player's sixteen, and then twenty cards to retire.
    assert (table.state.winners, table.view().turn) == ((first,), 2 * (16 + 20))
