"""The computer's sense of a position, as its play shows it."""

import pytest

from tests.games.pixel_tactics.table import LEADER, ME, battle, held, hero, leader
from tests.support import moves_of, seeded_bots

BOLT = held("bolt", "Order: Deal 3 damage to the enemy leader.")


@pytest.fixture(params=range(6))
def bot(request):
    return seeded_bots("normal", "hard")[request.param]


def test_it_takes_a_lethal_line_of_two_actions(bot):
    mine = {"vanguard-left": hero(attack=4), "vanguard-right": hero(attack=2)}
    table = battle(mine, {LEADER: leader(damage=14), "vanguard-left": hero(attack=3, life=2)}, hand=[BOLT])
    moves_of(bot, table.state, ME)
    assert table.end_wave().state.winners == (ME,)


def test_it_shields_its_leader(bot):
    theirs = {"vanguard-left": hero(attack=5, life=20)}
    table = battle({LEADER: leader(damage=16)}, theirs, hand=[held("guard")])
    moves_of(bot, table.state, ME)
    attacks = table.choices("attack")
    assert attacks and f"attack vanguard-left {LEADER}" not in attacks


def test_it_heals_a_doomed_hero(bot):
    mine = {"vanguard-center": hero(attack=6, life=8, damage=9), "flank-left": hero(life=9, damage=6)}
    table = battle(mine, hand=[held("balm", "Order: Heal 6 damage from an allied hero.")])
    moves_of(bot, table.state, ME)
    assert not table.end_wave().mine["vanguard-center"].corpse


def test_it_does_not_pile_damage_on_a_doomed_hero(bot):
    theirs = {"vanguard-left": hero(attack=5, life=2), "vanguard-center": hero(life=9)}
    table = battle({"vanguard-left": hero(attack=3), "vanguard-center": hero(attack=3)}, theirs, deck=0)
    moves_of(bot, table.state, ME)
    assert (table.theirs["vanguard-left"].damage, table.theirs["vanguard-center"].damage) == (3, 3)
