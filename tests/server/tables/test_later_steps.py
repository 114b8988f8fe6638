"""A move's later steps are refused only for what its seat could foresee."""

import random
from contextlib import ExitStack

import pytest

from sampan.games.catalog import load_game
from sampan.server.schema import MOST_STEPS
from sampan.server.tables.forecast import Forecaster
from tests.runaway_cards import ECHO
from tests.server.conftest import at_first_turn, open_table
from tests.support import notations, write_sheet

LEADER = {
    "name": "Chief",
    "type": "leader",
    "color": "leader",
    "faction": "monsters",
    "provisions": 15,
    "text": "Order: Draw a card.",
}
UNIT = {"type": "unit", "color": "bronze", "faction": "neutral", "power": 4, "provisions": 4}
SNIPER = "Deploy: Damage a unit by 1."
SUMMON = "summon this unit from your deck to the melee row."


def deck_of(kind):
    return "\n".join(["Chief", *(f"2 {kind} {number}" for number in range(13))])


@pytest.fixture
def mover(start, tmp_path):
    """Makes two tables. Seat 0 moves and has only the first text. Seat 1 has none at one, and only the other text."""
    with ExitStack() as servers:

        def seat_with(text, other_text):
            texts = {"Mine": text, "Plain": "", "Theirs": other_text}
            units = [UNIT | {"name": f"{kind} {n}", "text": texts[kind]} for kind in texts for n in range(13)]
            client = servers.enter_context(start([write_sheet(tmp_path / "cards.csv", [LEADER, *units])]))

            def against(kind):
                while (seats := at_first_turn(client, decks=[deck_of("Mine"), deck_of(kind)]))[0].number:
                    pass
                return seats

            return against("Plain"), against("Theirs")

        yield seat_with


def test_a_guess_after_a_draw_costs_the_move(client):
    seat, _ = open_table(client)
    mulligan = seat.table()["actions"][0]
    answer = seat.act(mulligan, then=["mulligan no-such-card"])
    assert (answer.status_code, answer.json()["decision"]) == (200, 1)
    assert seat.act(mulligan, then=["mulligan no-such-card"], decision=0).json() == answer.json()
    assert seat.act(mulligan, then=["keep"], decision=0).status_code == 409


def test_a_legal_step_after_a_draw_is_still_played(client):
    seat, _ = open_table(client)
    table = seat.act(seat.table()["actions"][0], then=["keep"]).json()
    assert (table["decision"], table["actions"]) == (2, [])


def test_a_preview_does_not_tell_what_is_in_the_other_deck(mover):
    for seat, _ in mover("", "Whenever your opponent plays a unit, " + SUMMON):
        preview = seat.preview(seat.table()["actions"][0], "place melee-1")
        assert (preview["certain"], preview["view"]["seats"][1]["score"]) == (True, 0)


def test_steps_planned_before_a_hidden_card_stepped_in_are_dropped(mover):
    answers = []
    for seat, other in mover(SNIPER, "Ambush: When your opponent plays a unit, before its Deploy, damage it by 1."):
        seat.act(seat.table()["actions"][0], then=["place melee-1", "target melee-1", "end"])
        other.act(other.table()["actions"][0], then=["place melee-1", "end"])
        before = seat.table()
        after = seat.act(before["actions"][0], then=["place melee-1", "target melee-2"]).json()
        answers.append((after["decision"] - before["decision"], after["view"]["prompt"]["kind"] == "target"))
    assert answers == [(3, False), (2, True)]


def test_a_preview_beside_an_ambush_shows_the_move_but_is_not_certain(mover):
    _, (seat, other) = mover("", "Ambush: When your opponent passes, boost self by 1.")
    for each in (seat, other):
        each.act(each.table()["actions"][0], then=["place melee-1", "end"])
    preview = seat.preview(seat.table()["actions"][0], "place melee-1")
    assert (preview["certain"], preview["view"]["seats"][0]["score"]) == (False, 8)


def test_beside_a_set_trap_an_attack_is_forecast_as_if_it_did_not_spring():
    state, rng, compared = load_game("pixel-tactics").new(3), random.Random(3), 0
    while compared < 10:
        seat, actions = state.to_move, notations(state)
        if state.position.has_face_down_card(1 - seat):
            trapless = state.clone()
            trapless.position.sides[1 - seat].trap_events = 0
            for attack in (action for action in actions if action.startswith("attack")):
                if known := Forecaster(trapless, seat).forecast([attack]).after:
                    assert Forecaster(state, seat, [1 - seat]).forecast([attack]).after.view(seat) == known.view(seat)
                    compared += 1
        state.apply(next((action for action in actions if action.startswith("trap")), rng.choice(actions)))


def test_a_move_of_very_many_steps_is_offered_in_parts(mover):
    (seat, _), _ = mover("Deploy: Boost self by 1. When this unit is boosted, you may boost self by 1.", "")
    steps = [seat.table()["actions"][0], "place melee-1"]
    while seat.preview(*steps)["choices"]:
        steps.append("accept")
    assert len(steps) == MOST_STEPS
    assert seat.act(steps[0], then=steps[1:]).json()["actions"] == ["accept", "decline"]


def test_a_preview_gives_up_on_a_runaway_card_and_promises_no_draw(mover):
    (seat, _), _ = mover(ECHO.columns["text"], "")
    steps = seat.table()["actions"][0], "place melee-1"
    preview = seat.preview(*steps)
    assert (preview["certain"], preview["view"]["over"]) == (False, False)
    assert seat.act(steps[0], then=steps[1:]).json()["over"]


def test_what_rests_on_a_hidden_card_is_not_foreseen_though_none_is_shown(mover):
    (seat, _), _ = mover("Deploy: Boost self by 1 for each unit in your opponent's hand.", "")
    preview = seat.preview(seat.table()["actions"][0], "place melee-1")
    assert (preview["certain"], preview["view"]["seats"][0]["score"]) == (False, 4)
