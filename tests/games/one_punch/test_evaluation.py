"""The computer's sense of a position, as its play shows it."""

import pytest

import sampan
from sampan.bots.search.advice import weigh
from sampan.engine.state import unwrap_state
from sampan.games.one_punch.ai.pruning import MOST_PLAYS
from tests.games.one_punch.table import ME, THEM, battle, nexus, side, unit

pytestmark = pytest.mark.parametrize(("level", "seed"), [("normal", 1), ("normal", 2), ("hard", 3), ("hard", 4)])


@pytest.fixture
def bot(level, seed):
    return sampan.bot(level, seed=seed, iterations=1200 if level == "hard" else None)


def turn_of(bot, table, seat=ME):
    """The moves that the computer makes in a seat's turn."""
    moves = []
    while not table.state.over and table.view().active == seat:
        moves.append(table.state.notation(bot.choose(table.state, table.state.to_move)))
        table.play(moves[-1])
    return moves


def test_it_advances_when_nothing_is_in_reach(bot):
    table = battle(side({"a1": unit()}, deploy=6))
    turn_of(bot, table)
    assert table.me.units[0]["square"] in ("a3", "b2")


def test_it_uses_every_attack_before_ending_the_turn(bot):
    table = battle({"a2": unit(speed=0), "b2": unit(speed=0), "c2": unit(speed=1)}, {"b3": unit(health=20)})
    turn_of(bot, table)
    assert table["b3"].health == 14


def test_it_attacks_on_the_first_turn(bot):
    table = battle({"b3": unit(speed=1)}, {"d2": unit(health=2, attack=4)}, turn=1)
    turn_of(bot, table)
    assert table.them.units == []


def test_it_repeats_an_ability_and_finishes_units_to_pay_for_it(bot):
    gun = nexus("Pay 1 energy: Deal 1 damage to the enemy nexus.")
    table = battle(side({"a2": unit(speed=0)}, base=gun, energy=2), side(base=nexus(health=3)))
    turn_of(bot, table)
    assert table.state.winners == (ME,)


def test_it_ends_its_turn_though_an_ability_pays_for_itself(bot):
    engine = unit("Pay 1 energy: Gain 1 energy and give this unit +1 health.")
    table = battle(side({"a2": engine}, energy=1))
    assert 1 < turn_of(bot, table).count("ability A") <= MOST_PLAYS
    assert table.view().active == THEM


def test_it_deploys_a_unit_only_to_retire_it_for_a_greater_one(bot):
    herald = unit("When this unit is deployed, gain 2 deploy tokens.", name="Herald", health=1, attack=0)
    giant = unit(name="Giant", cost=5, health=12, attack=6)
    table = battle(side(hand=[herald, giant], deploy=3), {"a3": unit(health=6, attack=5)})
    turn_of(bot, table)
    assert [each["name"] for each in table.me.units] == ["Giant"]


def test_it_steps_aside_to_retire_a_unit(bot):
    table = battle({"b3": unit(speed=1)}, {"d2": unit(health=2, attack=4)})
    turn_of(bot, table)
    assert table.them.units == []


def test_it_takes_a_win(bot):
    table = battle({"c3": unit()}, side({"b3": unit(health=1)}, base=nexus(health=2)))
    turn_of(bot, table)
    assert table.state.winners == (ME,)


def test_it_retires_the_unit_that_two_of_its_own_could_each_reach(bot):
    table = battle({"a2": unit(speed=0), "b2": unit(speed=0)}, {"b3": unit(health=2, attack=5)})
    turn_of(bot, table)
    assert table.them.units == []


def test_it_shoots_and_steps_out_of_reach(bot):
    table = battle({"b2": unit("Range 2.", health=2, attack=3)}, {"b4": unit(health=20, speed=1)})
    turn_of(bot, table)
    assert table["b4"].health == 17
    turn_of(bot, table, THEM)
    assert len(table.me.units) == 1


def test_it_keeps_a_small_unit_at_home_to_pay_for_a_great_one(bot):
    giant = unit(name="Giant", cost=8, health=18, attack=9)
    table = battle(side({"a1": unit(cost=2, health=3, attack=1)}, hand=[giant], deploy=3))
    turn_of(bot, table)
    assert "deploy giant" in turn_of(bot, table.play("end"))


def test_it_responds_to_a_move_that_threatens_its_nexus(bot):
    guard = nexus("Once a game: Give an adjacent enemy unit 1 Stun.", health=3)
    table = battle({"c2": unit(attack=3)}, side(base=guard)).step("move A c4")
    assert table.state.notation(bot.choose(table.state)) == "ability nexus"


def test_it_keeps_a_once_a_game_bonus_until_there_is_something_to_hit(bot):
    brute = unit("Once a game, on your turn: This unit has +3 attack this turn.", speed=0)
    assert "ability A" not in turn_of(bot, battle({"a1": brute}, {"e4": unit()}))
    assert turn_of(bot, battle({"a1": brute}, {"a2": unit()}))[:2] == ["ability A", "attack A a2"]


def test_it_takes_a_win_that_needs_three_units(level, seed):
    bot = sampan.bot(level, seed=seed, iterations=1200)
    table = battle({"b3": unit(), "c2": unit(), "d3": unit()}, side({"a3": unit(health=2)}, base=nexus(health=6)))
    turn_of(bot, table)
    assert table.state.winners == (ME,)


def test_it_blocks_the_way_to_its_nexus(bot):
    wall = unit(health=20, attack=0, speed=2)
    table = battle(side({"a2": wall}, base=nexus(health=3)), {"c3": unit(health=20, attack=3, speed=1)})
    turn_of(bot, table)
    assert table.me.units[0]["square"] == "c2"


def test_it_deploys_on_the_opponents_turn_to_save_itself(bot):
    gale = unit("When this unit is deployed, give an enemy unit 1 Stun.", name="Gale", cost=3, health=1, attack=0)
    table = battle({"c2": unit(attack=3)}, side(hand=[gale], deploy=3, base=nexus(health=3))).step("move A c4")
    while table.state.to_move == THEM:
        table.state.apply(bot.choose(table.state))
    assert ([held["name"] for held in table.them.units], table.choices("attack A c5")) == (["Gale"], [])


def test_advice_sees_that_not_responding_loses(seed, level):
    gale = unit("When this unit is deployed, give an enemy unit 1 Stun.", name="Gale", cost=3, health=1, attack=0)
    table = battle({"c2": unit(attack=3)}, side(hand=[gale], deploy=3, base=nexus(health=3))).step("move A c4")
    worst = weigh(unwrap_state(table.state), THEM, seed=seed, iterations=600 if level == "normal" else 3000)[-1]
    assert worst.line == ["decline"] and worst.chance < 0.05


def test_it_does_not_deploy_into_the_line_of_fire_for_nothing(bot):
    table = battle({"c2": unit(attack=3)}, side(hand=[unit()], deploy=3)).step("move A c3")
    assert table.state.notation(bot.choose(table.state)) == "decline"
