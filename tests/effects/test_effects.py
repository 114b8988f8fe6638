"""How effects resolve, whichever game they are in."""

import pytest

from sampan.cards.programs.stored_cards import stored_cards
from sampan.games.public import unwrap_game
from tests.effects.scene import GAMES, Scene
from tests.games.gwent.table import cast, sheet_row, unit
from tests.games.pixel_tactics.table import battle, hero
from tests.support import load_with, rule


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


@pytest.mark.parametrize("game_id", GAMES)
def test_lasting_abilities_that_lend_each_other_without_measure_are_a_draw(game_id):
    text = 'Each unit has "' * 20 + "Each unit has +1 POWER" + '"' * 20
    scene = Scene(game_id, f'@ Give this unit "{text}".')
    scene.state.apply(scene.use)
    assert (scene.state.over, scene.state.winners) == (True, ())


def test_abilities_within_many_quotes_load():
    scene = Scene("gwent", 'Order: Give self "' * 30 + "Order: Draw a card" + '"' * 30 + ".")
    assert scene.play().changes() == {}


@pytest.mark.parametrize("game_id", GAMES)
def test_a_player_who_may_discard_is_asked_whether_or_not_a_card_fits(game_id):
    scene = Scene(game_id, "@ Your opponent discards up to 1 card with 99 or more POWER.")
    scene.state.apply(scene.use)
    while scene.state.view(scene.state.to_move)["prompt"]["kind"] == "respond":
        scene.state.apply("decline")
    assert (scene.state.waiting, len(scene.state.legal_actions())) == ((1,), 1)


def test_a_card_that_is_spawned_into_a_deck_can_be_stored():
    pool = unwrap_game(load_with("gwent", [sheet_row("Seed", "Deploy: Spawn a copy of this unit in your deck.")])).pool
    assert "your_deck" in stored_cards(pool, ["seed"])["programs"]["seed"]["text"]
