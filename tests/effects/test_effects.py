"""How effects resolve, whichever game they are in."""

import pytest

from tests.games.gwent.table import cast, unit
from tests.games.pixel_tactics.table import battle, hero
from tests.support import rule


@rule("GW-19")
def test_an_endless_chain_of_forced_choices_is_a_draw():
    echo = unit(1, "When this unit is boosted, boost an allied unit by 1.")
    state = cast("Boost an allied unit by 1.", melee=[echo]).state
    for _ in range(2001):
        if not state.over:
            state.apply(state.legal_actions()[0])
    assert (state.over, state.winners, state.events(0)[-1]["detail"]) == (True, (), "endless")


@pytest.mark.parametrize(("booster", "curser"), [("mine", "theirs"), ("theirs", "mine")])
def test_an_aura_sees_stats_without_other_auras_from_either_seat(booster, curser):
    table = battle(
        **{
            booster: {"vanguard-left": hero("Your heroes have +3 attack.", attack=1, life=5)},
            curser: {"vanguard-left": hero("Each enemy hero with 4 or more attack has -2 life.")},
        }
    )
    assert getattr(table, booster)["vanguard-left"].life == 5


def test_every_amount_is_settled_before_the_first_target_is_touched():
    spell = "Spell: Deal damage equal to the number of damaged enemy heroes to each enemy hero."
    theirs = {"vanguard-left": hero(damage=1), "vanguard-center": hero(), "vanguard-right": hero()}
    table = battle(mine={"vanguard-left": hero(spell)}, theirs=theirs)
    table.play("spell vanguard-left")
    assert [table.theirs[slot].damage for slot in theirs] == [2, 1, 1]


def test_a_card_that_has_left_does_not_react():
    table = battle(
        mine={"vanguard-left": hero("When this hero attacks, return each enemy hero to hand.")},
        theirs={"vanguard-left": hero("When an enemy hero attacks, deal 3 damage to it.")},
    )
    table.play("attack vanguard-left vanguard-left")
    assert table.mine["vanguard-left"].damage == 0


def test_it_means_the_card_last_spoken_of():
    text = "When an enemy hero is attacked, give an allied hero +1 attack and give it +1 life."
    table = battle(mine={"vanguard-left": hero(text, life=4)}, theirs={"vanguard-left": hero(life=4)})
    table.play("attack vanguard-left vanguard-left", "target vanguard-left")
    assert (table.mine["vanguard-left"].life, table.theirs["vanguard-left"].life) == (5, 4)
