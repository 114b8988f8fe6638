"""A move's later steps are refused only for what its seat could foresee."""

from contextlib import ExitStack

import pytest

from tests.runaway_cards import ECHO
from tests.server.conftest import at_first_turn, open_table
from tests.support import write_sheet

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
