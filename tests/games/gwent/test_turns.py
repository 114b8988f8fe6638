"""What a turn allows, passing, and running out of time."""

import pytest

from tests.games.gwent.table import ENEMY, ME, Table, cast, game, leader, special, unit
from tests.support import rule

PURSE = leader("Order: Gain 1 coin. Charges: 2.")


@rule("GW-4")
def test_turns_alternate():
    table = Table()
    assert table.refusal("pass", ENEMY) == "GW-4"
    assert [table.idle().turn for _ in range(3)] == [ENEMY, ME, ENEMY]


@rule("GW-4")
def test_after_a_pass_the_other_plays_on_alone():
    table = Table(leader=PURSE).play("pass")
    assert [table.idle().turn for _ in range(4)] == [ENEMY] * 4
    assert table.refusal("order leader", ME) == "GW-4"


@rule("HC-5")
def test_a_turn_offers_a_card_a_discard_or_a_pass():
    table = Table(hand=[3], spares=0)
    assert table.moves == ["play unit", "discard unit", "pass"]
    assert table.refusal("end") == "HC-5"


@rule("HC-5")
@pytest.mark.parametrize("first", ["play spare", "discard spare"])
def test_one_card_is_all_that_a_turn_takes(first):
    table = Table(leader=PURSE).play(first)
    assert table.moves == ["order leader", "end"]
    assert {table.refusal(move) for move in ("play spare", "discard spare", "pass")} == {"HC-5"}


@rule("HC-5")
def test_the_turns_discard_sets_off_nothing():
    table = Table(
        hand=[unit(1, "When you discard this card, gain 1 coin.")],
        melee=[unit(3, "When you discard a card, boost self by 1.")],
    ).play("discard unit")
    assert (table.ids("graveyard"), table.melee, table.me["coins"]) == (["unit"], [3], 0)


@rule("HC-6")
@pytest.mark.parametrize("ability", ["order leader", "order melee-1", "fee melee-2"])
def test_an_ability_rules_out_passing_for_that_turn(ability):
    units = [unit(1, "Order: Gain 1 coin."), unit(1, "Fee 1: Boost self by 1.")]
    table = Table(leader=PURSE, melee=units, coins=1).play(ability)
    assert table.refusal("pass") == "HC-6"
    assert "pass" in table.idle(2).moves


@rule("HC-6")
def test_abilities_come_before_and_after_the_card():
    table = Table(leader=PURSE).play("order leader", "play spare", "order leader")
    assert (table.me["coins"], table.turn) == (2, ENEMY)


@rule("HC-6")
def test_the_player_ends_a_turn_that_still_offers_an_ability():
    table = Table(leader=PURSE).play("play spare")
    assert table.turn == ME
    assert (table.play("end").turn, table.me["passed"]) == (ENEMY, False)


@rule("HC-6")
def test_a_player_whose_ability_emptied_their_hand_may_pass():
    table = Table(leader=leader("Order: Discard a card. Charges: 2."), spares=1).play("order leader", "target spare")
    assert table.play("pass").me["passed"]


@rule("HC-7")
def test_the_last_card_passes():
    table = Table(spares=1).play("play spare")
    assert (table.me["passed"], table.turn) == (True, ENEMY)


@rule("HC-7")
@pytest.mark.parametrize(
    ("text", "move"), [("Order: Boost self by 2.", "order melee-1"), ("Fee 1: Boost self by 2.", "fee melee-1")]
)
def test_an_ability_to_come_puts_off_the_pass(text, move):
    table = Table(hand=[unit(3, text)], spares=0, coins=1).play("play unit", "place melee-1")
    if move.startswith("fee"):
        table.play("end")
    assert not table.me["passed"]
    table.idle().play(move)
    assert (table.melee, table.me["passed"]) == ([5], True)


@rule("HC-7")
def test_an_ability_that_is_further_off_does_not():
    table = Table(melee=[unit(3, "Order: Boost self by 2. Cooldown: 2.")], spares=1)
    assert table.play("order melee-1", "play spare").me["passed"]


@rule("HC-7")
def test_an_empty_hand_may_use_an_ability_and_pass():
    table = Table(leader=PURSE, spares=1).idle(2).play("order leader")
    assert table.moves == ["order leader", "pass"]


@rule("HC-7")
def test_a_turn_begun_empty_may_pass_even_with_a_card_drawn():
    table = Table(leader=leader("Order: Draw a card."), spares=1, deck=[1]).idle(2).play("order leader")
    assert table.moves == ["play unit", "discard unit", "pass"]


@rule("GW-15")
def test_a_passed_players_abilities_go_on():
    early, late = (unit(1, f"At the {moment} of your turn, boost self by 1.") for moment in ("start", "end"))
    assert Table(melee=[early, late]).play("pass").idle(2).melee == [3, 4]


@rule("GW-15")
def test_a_passed_players_hazards_and_statuses_go_on():
    curse = special("Apply Frost to an enemy row. Give the highest enemy unit Bleeding 5.")
    table = Table(melee=[9], ranged=[12], enemy_hand=[curse]).play("pass", "play special", "row enemy-melee").idle()
    assert (table.melee, table.ranged) == ([5], [10])


@rule("GW-15")
@pytest.mark.parametrize("beta", [False, True])
def test_a_passed_players_choice_is_made_at_random(beta):
    coach = unit(1, "At the start of your turn, boost an allied unit by 1.", beta=beta)
    tables = [Table(seed, beta, melee=[coach, 5]).play("pass").idle() for seed in range(10)]
    assert {(table.turn, *table.melee) for table in tables} == {(ENEMY, 2, 5), (ENEMY, 1, 6)}


@rule("GW-15")
@pytest.mark.parametrize("choice", ["you may boost self by 1", "boost up to 2 allied units by 1"])
def test_a_passed_player_declines_what_is_optional(choice):
    table = Table(melee=[unit(1, f"At the end of your turn, {choice}.")]).play("pass").idle()
    assert (table.turn, table.melee) == (ENEMY, [1])


@rule("GW-15")
def test_a_passed_player_is_not_asked_where_a_card_goes():
    egg = unit(1, "Deathwish: Play a unit from your deck.")
    table = Table(melee=[egg], deck=[4, 4], enemy_hand=[special("Destroy an enemy unit.")])
    table.play("pass", "play special", "target enemy-melee-1")
    assert (table.turn, table.melee + table.ranged, len(table.deck())) == (ENEMY, [4], 1)


@rule("GW-15")
def test_the_player_who_has_not_passed_still_chooses():
    table = Table(enemy_melee=[unit(1, "At the start of your turn, boost an allied unit by 1."), 5]).play("pass")
    assert (table.turn, table.moves) == (ENEMY, ["target melee-1", "target melee-2"])


@rule("GW-15")
@pytest.mark.parametrize("beta", [False, True])
def test_with_choose_after_pass_a_passed_player_makes_their_units_choices(beta):
    coach = unit(1, "At the start of your turn, boost an allied unit by 1.", beta=beta)
    table = Table(beta=beta, options={"choose_after_pass": True}, melee=[coach, 5]).play("pass").idle()
    assert (table.turn, table.moves) == (ME, ["target melee-1", "target melee-2"])


def timed_out(table):
    table.state.time_out(table.turn)
    return table


@rule("GW-14")
def test_running_out_of_time_discards_a_random_card():
    hand = [unit(1, name=name) for name in "abc"]
    tables = [timed_out(Table(seed, hand=hand, spares=0, leader=PURSE)) for seed in range(16)]
    assert {tuple(table.ids("graveyard")) for table in tables} == {("a",), ("b",), ("c",)}
    assert {(table.turn, table.me["passed"]) for table in tables} == {(ENEMY, False)}


@rule("GW-14")
def test_running_out_of_time_after_the_card_only_ends_the_turn():
    table = timed_out(Table(leader=PURSE).play("play spare"))
    assert (len(table.me["hand"]), table.turn) == (5, ENEMY)


@rule("GW-14")
@pytest.mark.parametrize(
    ("text", "results"),
    [("Damage an enemy unit by 1.", {(4, 5), (5, 4)}), ("You may damage each enemy unit by 1.", {(4, 4), (5, 5)})],
)
def test_an_open_choice_is_made_at_random(text, results):
    tables = [timed_out(cast(text, seed=seed, enemy_melee=[5, 5])) for seed in range(10)]
    assert {tuple(table.enemy_melee) for table in tables} == results
    assert {(table.turn, len(table.me["hand"])) for table in tables} == {(ENEMY, 6)}


@rule("GW-14")
def test_a_choice_that_the_late_turns_end_brings_up_is_made_too():
    table = timed_out(Table(melee=[unit(1, "At the end of your turn, damage an enemy unit by 1.")], enemy_melee=[5]))
    assert (table.enemy_melee, table.turn) == ([4], ENEMY)


@rule("GW-14")
def test_a_time_out_does_not_reach_into_the_next_turn():
    table = Table(melee=[unit(1, "At the start of your turn, boost an allied unit by 1.")]).idle().play("pass")
    timed_out(table)
    assert (table.melee, len(table.me["hand"]), table.moves) == ([2], 4, ["target melee-1"])


@rule("GW-14")
def test_a_late_choice_on_the_opponents_turn_costs_no_card():
    avenger = unit(1, "Deathwish: Damage an enemy unit by 1.")
    table = cast("Destroy each enemy unit.", leader=PURSE, melee=[5], enemy_melee=[avenger])
    assert table.turn == ENEMY
    timed_out(table)
    assert (table.melee, len(table.enemy["hand"]), table.turn) == ([4], 6, ME)


@rule("GW-14")
def test_running_out_of_time_with_no_cards_passes():
    assert timed_out(Table(leader=PURSE, spares=0)).me["passed"]


@rule("GW-14")
def test_running_out_of_time_in_the_mulligan_keeps_the_hand():
    state = game().new(1)
    hand = state.view(1)["seats"][1]["hand"]
    state.time_out(1)
    assert (state.waiting, state.view(1)["seats"][1]["hand"]) == ((0,), hand)


@rule("GW-14", "GW-19")
def test_a_time_out_in_endless_choices_draws_the_match():
    echo = unit(1, "When this unit is boosted, boost an allied unit by 1.")
    table = timed_out(cast("Boost an allied unit by 1.", melee=[echo]))
    assert (table.state.over, table.state.winners, table.state.waiting) == (True, (), ())
