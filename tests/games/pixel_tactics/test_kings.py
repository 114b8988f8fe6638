"""King and knights."""

from functools import partial

import pytest

import sampan
from sampan.engine.state import unwrap_state
from tests.games.pixel_tactics.table import CORPSE, LEADER, Table, held, hero, leader, teams
from tests.support import moves_of, rule

kings = partial(teams, "kings")
FALLING = {LEADER: leader(damage=30)}
SOLDIERS = {"vanguard-left": hero(), "vanguard-right": hero()}
BOLT = held("bolt", "Order: Deal 2 damage to the enemy leader.")


@rule("PT-35")
def test_teams_alternate_and_each_round_starts_one_seat_later():
    table = Table(sampan.load("pixel-tactics-kings").new(1))
    for _ in range(6):
        table.play(table.choices()[0])
    turns = [table.state.to_move] + [table.play("pass").state.to_move for _ in range(23)]
    assert turns == [0, 1, 2, 3, 4, 5] * 3 + [1, 2, 3, 4, 5, 0]


@rule("PT-36", "PT-37")
@pytest.mark.parametrize(("seat", "ally", "cost"), [(0, 2, 1), (2, 0, 1), (3, 5, 1), (0, 4, 2), (5, 1, 2)])
def test_a_hero_can_be_sent_to_an_ally(seat, ally, cost):
    table = kings({seat: SOLDIERS}, first=seat).play(f"move vanguard-left {ally}:rear-left")
    assert "rear-left" in table.unit(ally)
    assert table.state.to_move == (seat + cost - 1) % 6


@rule("PT-36")
def test_nobody_takes_an_allys_hero_or_clears_their_corpse():
    table = kings({2: {"rear-left": hero(), "rear-right": CORPSE}})
    assert (table.refuses("move 2:rear-left rear-left"), table.refuses("clear 2:rear-right")) == ("PT-36", "PT-36")


@rule("PT-37")
@pytest.mark.parametrize(("seat", "costs"), [(0, {1: 1, 3: 2}), (2, {1: 2, 3: 1, 5: 2}), (5, {2: 2, 4: 1})])
def test_what_reaching_an_opponent_costs(seat, costs):
    for foe in range(1 - seat % 2, 6, 2):
        table, blow = kings({seat: SOLDIERS}, first=seat), f"attack vanguard-left {foe}:{LEADER}"
        assert table.view.kings["reach"][seat][foe] == costs.get(foe)
        if foe not in costs:
            assert table.refuses(blow) == "PT-37"
        else:
            assert (table.play(blow).state.to_move == seat) == (costs[foe] == 1)


@rule("PT-37")
def test_one_action_reaches_no_further_than_next_door():
    table = kings({0: SOLDIERS}, hands={0: [BOLT]}).play("draw")
    for move in (f"attack vanguard-left 3:{LEADER}", "move vanguard-left 4:rear-left"):
        assert table.refuses(move) == "PT-37"
    assert table.play("order bolt").unit(1)[LEADER].damage == 2


@rule("PT-37")
def test_a_free_attack_pays_only_for_its_reach():
    heroes = {"vanguard-left": hero("This hero can attack as a free action."), "vanguard-right": hero()}
    table = kings({0: heroes}).play("draw")
    assert table.refuses(f"attack vanguard-right 3:{LEADER}") == "PT-37"
    table.play(f"attack vanguard-left 3:{LEADER}")
    assert table.unit(3)[LEADER].damage > 0
    assert table.state.to_move == 1


@rule("PT-37", "PT-40")
@pytest.mark.parametrize(("foe", "next_to_act"), [(1, 0), (3, 1)])
def test_an_order_pays_for_its_reach_and_says_so_first(foe, next_to_act):
    table = kings(hands={0: [BOLT]}).play("order bolt")
    state = table.state
    labels = [
        unwrap_state(state).presenter.describe(unwrap_state(state).position, each).as_choice(0)["label"]
        for each in state.legal_actions()
    ]
    assert [label["en"] for label in labels] == ["Aim at player 2", "Aim at player 4 (one more action)"]
    assert table.refuses("enemy 5") == "PT-37"
    assert (table.play(f"enemy {foe}").unit(foe)[LEADER].damage, state.to_move) == (2, next_to_act)


@rule("PT-38")
def test_a_signal_is_free_once_a_turn_and_stands_until_its_senders_next_turn_or_an_allys_signal():
    table = kings()
    assert (table.choices("signal"), unwrap_state(table.state).origin.game.spec.allows_chat) == (
        ["signal attack", "signal defend"],
        False,
    )
    assert (table.play("signal defend").view.actions_left, table.refuses("signal attack")) == (2, "PT-38")
    assert table.pass_to(5).view.kings["signals"] == ["defend", "", "", "", "", ""]
    assert table.pass_to(0).view.kings["signals"] == [""] * 6
    table.play("signal defend", "pass", "signal defend", "pass", "signal attack")
    assert table.view.kings["signals"] == ["", "defend", "attack", "", "", ""]


@rule("PT-38")
@pytest.mark.parametrize(("level", "budget"), [("normal", None), ("hard", 600)])
@pytest.mark.parametrize(("signal", "order"), [("attack", "bolt"), ("defend", "balm")])
def test_a_bot_heeds_its_allys_signal(level, budget, signal, order):
    hand = [
        held("bolt", "Order: Deal 5 damage to the enemy leader."),
        held("balm", "Order: Heal 5 damage from your leader."),
    ]
    hurt = {LEADER: leader(damage=8)}
    table = kings({2: hurt, 3: hurt}, hands={2: hand}).play(f"signal {signal}").pass_to(2).play("draw")
    assert table.state.notation(sampan.bot(level, seed=1, iterations=budget).choose(table.state)) == f"order {order}"


@rule("PT-38")
@pytest.mark.parametrize(("king", "signal"), [(2, "signal defend"), (3, "signal attack")])
def test_a_bot_signals_when_a_king_is_in_danger_but_not_over_an_ally(king, signal):
    table, bot = kings({king: {LEADER: leader(damage=17)}}), sampan.bot("easy", seed=1)
    assert table.state.notation(bot.choose(table.state)) == signal
    assert not table.state.notation(bot.choose(table.play(signal).pass_to(2).state)).startswith("signal")


def test_a_bot_attacks_for_its_team():
    table = kings({2: {"vanguard-left": hero(attack=30)}}, first=2)
    assert f"attack vanguard-left 3:{LEADER}" in moves_of(sampan.bot("normal", seed=1), table.state, 2)


@rule("PT-39")
@pytest.mark.parametrize(("king", "winners"), [(2, (1, 3, 5)), (3, (0, 2, 4))])
def test_a_kings_fall_wins_for_the_whole_other_team(king, winners):
    table = kings({king: FALLING, 0: FALLING}).end_wave()
    assert (table.state.winners, table.refuses("pass")) == (winners, "PT-39")


@rule("PT-39")
def test_a_fallen_knight_is_out_and_distances_stay():
    units = {
        1: {**FALLING, "rear-left": hero(name="monk")},
        0: {"flank-left": hero()},
        3: {"rear-left": hero(name="fox")},
    }
    trap = held("net", "Trap: When your opponent uses an order, cancel that order.")
    table = kings(units, hands={0: [BOLT], 1: [held("spare")]}, reserves={1: [trap]})
    table.pass_to(3).play("move rear-left 1:rear-right").end_wave()
    out = table.view.seats[1]
    assert (table.unit(1), out["hand"], out["reserve"], table.view.kings["out"][1]) == ({}, [], [None] * 3, True)
    assert (table.pile("discard", 1), table.pile("discard", 3)) == (
        ["p1-flank-center", "monk", "net", "spare"],
        ["fox"],
    )
    assert table.choices("attack flank-left") == [f"attack flank-left 3:{LEADER}"]
    assert table.play("order bolt").choices() == ["enemy 3", "decline"]
    assert table.play("decline", "pass").state.to_move == 2


@rule("PT-39")
def test_a_knight_who_fells_their_own_leader_is_out_at_once_and_a_round_skips_them():
    table = kings(hands={1: [held("doom", "Order: Defeat your leader. Draw a card.")]}, wave="rear").play(
        "pass", "order doom"
    )
    assert (table.state.to_move, table.view.kings["out"][1], table.view.seats[1]["hand"]) == (2, True, [])
    assert (table.end_wave().view.first, table.state.to_move) == (1, 2)


@rule("PT-39")
@pytest.mark.parametrize(
    ("extra", "winners"), [({}, (0, 2, 4)), ({5: SOLDIERS}, ()), ({1: SOLDIERS, 5: SOLDIERS}, (1, 3, 5))]
)
@pytest.mark.parametrize(("round", "chief"), [(2, FALLING), (30, {})], ids=["both kings fall", "round 30 ends"])
def test_a_tie_goes_to_the_team_with_more_living_heroes(extra, winners, round, chief):
    state = kings({2: chief, 3: chief, 4: SOLDIERS, **extra}, round=round, wave="rear").end_wave().state
    assert (state.over, state.winners) == (True, winners)
