"""What a seat may know of hidden cards: OP-7, and the promises of OP-11 and OP-17."""

import json

import pytest

from sampan.engine.card import SPECTATOR
from sampan.engine.state import unwrap_state
from sampan.engine.ui.narration import Narrator, plain_text
from tests.games.one_punch.table import ME, THEM, Table, battle, names, nexus, side, unit
from tests.support import rule

SECRET = unit(name="Secret")
MINION = unit(name="Minion", health=1)
SPY = unit("Once a turn: Look at the enemy retire zone.")


def known_to(table, seat):
    return json.dumps([table.view(seat), table.state.events(seat)])


def their_retired(table, seat=ME):
    return names(table.view(seat).seats[THEM]["retired"])


def log_of(table, seat):
    state = table.state
    hidden_handles = unwrap_state(state).presenter.hidden_handles(
        unwrap_state(state).position, SPECTATOR if seat is None else seat
    )
    narrator = Narrator(
        unwrap_state(state).presenter, {card.face.id: card.face for card in unwrap_state(state).position.cards}, seat
    )
    return " ".join(plain_text(narrator.line(event, hidden_handles), "en") for event in state.events(seat))


@rule("OP-7")
def test_only_its_owner_sees_a_retire_zone_but_everyone_sees_its_size():
    table = battle({"a2": unit()}, side({"a3": MINION}, retired=[SECRET])).play("attack A a3")
    assert [their_retired(table, seat) for seat in (THEM, ME, None)] == [["Secret", "Minion"], [None] * 2, [None] * 2]


@rule("OP-7")
def test_an_ability_shows_me_the_cards_that_lie_there_now():
    table = battle({"a2": SPY}, side({"a3": MINION}, retired=[SECRET])).play("ability A", "attack A a3", "end")
    assert (their_retired(table), their_retired(table, None)) == (["Secret", None], [None, None])


@rule("OP-7")
def test_a_look_includes_the_card_whose_retiring_set_it_off():
    spy = unit("When an enemy unit retires, look at the enemy retire zone.")
    table = battle({"a2": spy}, {"a3": MINION}).play("attack A a3")
    assert (their_retired(table), their_retired(table, None)) == (["Minion"], [None])


@rule("OP-7")
def test_the_log_names_an_opponents_retired_card_only_in_that_turn():
    table = battle({"a2": unit()}, side({"a3": MINION}, base=nexus(health=2))).play("attack A a3")
    assert "Minion retires" in log_of(table, ME)
    table.play("move A b3", "end")
    assert ["Minion" in log_of(table, seat) for seat in (THEM, ME, None)] == [True, False, False]
    table.play("end", "move A b4", "attack A c5")
    assert "Minion retires" in log_of(table, ME)


@rule("OP-7", "OP-9")
def test_a_card_retired_from_hand_is_never_shown():
    table = battle(theirs=side(hand=[SECRET] * 2, deck=[])).play("end", "retire secret")
    assert "Secret" not in known_to(table, ME) + known_to(table, None)


@rule("OP-7")
@pytest.mark.parametrize(("leaving", "pile"), [("Retire it", "retired"), ("Return it to hand", "hand")])
def test_a_card_is_face_down_even_while_the_ability_that_took_it_goes_on(leaving, pile):
    text = f"Once a turn: Deal 1 damage to an enemy unit. {leaving}. You may draw a card."
    table = battle({"a2": unit(text)}, {"a3": SECRET}).step("ability A", "target a3")
    assert (table.asked, table.view(ME).seats[THEM][pile]) == ((ME, "may"), [None])


@rule("OP-7")
def test_a_resample_plays_out_a_waiting_ability_of_a_card_that_i_saw_retire():
    bomb = unit(
        "When this unit retires, deal damage equal to this unit's attack to each adjacent enemy unit.", health=1
    )
    mine = {"a2": unit("When this unit attacks, you may draw a card.")}
    table = battle(mine, side({"a3": bomb}, hand=[unit(attack=4)] * 9)).step("attack A a3")
    samples = [Table(table.state.resample(ME, seed)).play("decline") for seed in range(6)]
    table.play("decline")
    assert table.events("damage")[-1]["source"] is not None
    assert {known_to(sample, ME) for sample in samples} == {known_to(table, ME)}


@rule("OP-7")
def test_a_resample_deals_the_retire_zone_again_and_keeps_nothing_of_a_cards_stay():
    table = battle({"a2": unit()}, side({"a3": MINION}, hand=[SECRET] * 9)).play("attack A a3")
    samples = [table.state.resample(ME, seed) for seed in range(12)]
    assert {their_retired(Table(sample), THEM)[0] for sample in samples} >= {"Secret", "Filler"}
    for sample in samples:
        hidden = unwrap_state(sample).position.concealed(THEM)
        assert len({(card.square, card.arrived, card.attack, card.life, card.speed) for card in hidden}) == 1


@rule("OP-7")
@pytest.mark.parametrize(
    ("text", "pile"),
    [
        ("Retire this unit. Summon a unit from your retire zone", "retired"),
        ("Return this unit to hand. Summon a unit from your hand", "hand"),
    ],
)
def test_the_opponent_cannot_tell_which_copy_came_back(text, pile):
    twin = unit(f"Once a turn: {text}.", name="Twin")
    tables = [
        battle(side({"a2": twin}, **{pile: [twin]})).step("ability A", f"target {copy}", "place a1")
        for copy in ("twin", "twin#2")
    ]
    assert known_to(tables[0], THEM) == known_to(tables[1], THEM)


@rule("OP-17")
@pytest.mark.parametrize(("words", "pile"), [("hand", "hand"), ("retire zone", "retired"), ("deck", "deck")])
def test_a_summon_asks_whether_or_not_a_card_qualifies(words, pile):
    base = nexus(f"Once a turn: Summon a Hero from your {words}.")
    cards = unit(name="Secret", tags="Hero"), unit(name="Secret", tags="Monster")
    full, empty = (battle(side(base=base, **{pile: [card]})).step("ability nexus") for card in cards)
    assert (full.choices(), empty.choices()) == (["target secret", "decline"], ["decline"])
    assert known_to(full, THEM) == known_to(empty, THEM)
    assert known_to(full.step("decline"), THEM) == known_to(empty.step("decline"), THEM)
    assert "Secret" not in known_to(full, THEM)


@rule("OP-11")
def test_a_response_is_offered_whether_or_not_the_hand_can_use_it():
    able, unable = (
        battle({"a2": unit()}, side(hand=[unit(name="Secret", cost=cost)], deploy=2)).step("move A a3")
        for cost in (2, 3)
    )
    assert (able.choices(), unable.choices()) == (["deploy secret", "decline"], ["decline"])
    assert known_to(able, ME) == known_to(unable, ME)


def test_a_searched_deck_is_hidden_again_from_its_owner():
    base = nexus("Once a turn: Summon a unit from your deck.")
    table = battle(side(base=base, deck=[unit(name=name) for name in ("One", "Two", "Three")]))
    table.play("ability nexus", "target two", "place a1")
    draws = {names(Table(table.state.resample(ME, seed)).play("end", "end").me.hand)[0] for seed in range(10)}
    assert draws == {"One", "Three"}
