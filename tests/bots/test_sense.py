"""What no level of the computer may do, because a person would call it absurd."""

import pytest

import sampan
from sampan.engine.state import unwrap_state
from tests.games.gwent.table import ME, Table, special, unit
from tests.games.one_punch import table as one_punch
from tests.games.pixel_tactics import table as pixel
from tests.support import moves_of, seeded_bots

LEVELS = ("easy", "normal", "hard")


@pytest.fixture(params=range(9), ids=lambda number: f"{LEVELS[number // 3]}-{number % 3}")
def bot(request):
    return seeded_bots(*LEVELS)[request.param]


def last_round(**layout):
    table = Table(spares=0, enemy_spares=0, **layout)
    for side in unwrap_state(table.state).position.sides:
        side.wins = 1
    return table


@pytest.mark.parametrize("lead", [-70, -20, 20, 70])
def test_it_harms_the_enemy_and_not_itself_whatever_the_score(bot, lead):
    bolt = special("Damage a unit by 5.")
    mine, theirs = [5, 10 + max(lead, 0)], [5, 10 + max(-lead, 0)]
    table = last_round(hand=[bolt, 4], enemy_hand=[4, 4], melee=mine, enemy_melee=theirs).play("play special")
    table.play(bot.choose(table.state))
    assert (table.melee, sum(table.enemy_melee)) == (mine, sum(theirs) - 5)


def test_it_takes_a_match_that_its_orders_and_one_card_of_many_win(bot):
    archer = unit(2, "Order: Damage an enemy unit by 3.", "archer")
    table = last_round(hand=[unit(9, name="giant")], enemy_hand=[1], melee=[archer, archer], enemy_melee=[18])
    unwrap_state(table.state).position.sides[1 - ME].passed = True
    while not table.state.over:
        table.play(bot.choose(table.state))
    assert table.state.winners == (ME,)


def test_it_walks_up_and_wins_rather_than_deploy_cheap_units(bot):
    cheap = [one_punch.unit(name=f"Cheap {number}", cost=1, health=4 + number, attack=3) for number in range(6)]
    mine = one_punch.side(
        {"a3": one_punch.unit(attack=2, speed=2), "e3": one_punch.unit(attack=2, speed=2)}, hand=cheap, deploy=9
    )
    table = one_punch.battle(
        mine, one_punch.side({"c3": one_punch.unit(health=2, attack=6)}, base=one_punch.nexus(health=4))
    )
    while not table.state.over and table.view().active == one_punch.ME:
        table.play(table.state.notation(bot.choose(table.state)))
    assert table.state.winners == (one_punch.ME,)


def test_it_fells_a_leader_with_an_attack_and_an_order(bot):
    hand = [pixel.held("bolt", "Order: Deal 3 damage to the enemy leader."), *(pixel.held(name) for name in "abc")]
    theirs = {pixel.LEADER: pixel.leader(damage=14), "vanguard-left": pixel.hero(attack=3, life=2)}
    table = pixel.battle({"vanguard-left": pixel.hero(attack=4)}, theirs, hand=hand)
    moves_of(bot, table.state, pixel.ME)
    assert table.end_wave().state.winners == (pixel.ME,)


@pytest.mark.parametrize("game_id", ["gwent", "gwent-beta"])
def test_it_contests_the_first_round(bot, game_id):
    state = sampan.load(game_id).new(7)
    while unwrap_state(state).position.turn <= 4:
        move = state.notation(bot.choose(state, state.to_move))
        assert move != "pass"
        state.apply(move)
