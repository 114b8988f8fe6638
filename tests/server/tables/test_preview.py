from contextlib import ExitStack

import pytest

from tests.server.conftest import open_table
from tests.support import write_sheet

NEXUS = {"name": "Keep", "type": "nexus", "cost": "", "health": 9, "attack": 0, "speed": "", "text": ""}
GUARD = NEXUS | {"name": "Guard", "type": "unit", "cost": 1, "speed": 1}


@pytest.fixture
def mover(start, tmp_path):
    """Makes the seat whose first turn it is, holding only Guards with this text."""
    with ExitStack() as servers:

        def seat_with(text):
            sheet = write_sheet(tmp_path / "cards.csv", [NEXUS, GUARD | {"text": text}])
            client = servers.enter_context(start([sheet]))
            seats = open_table(client, "one-punch", decks=["Keep\n20 Guard"] * 2, options={"copies": 20})
            active = seats[0].table()["view"]["active"]
            seats[1 - active].act("decline")
            return seats[active]

        yield seat_with


def test_a_preview_walks_through_a_move_and_stores_nothing(mover):
    seat = mover("When this unit is deployed, deal 2 damage to an enemy unit or nexus.")
    before = seat.table()
    steps = ["deploy guard"]
    while choices := (preview := seat.preview(*steps))["choices"]:
        steps.append(choices[0]["action"])
    assert len(steps) == 3
    assert preview["certain"]
    assert preview["view"]["seats"][1 - seat.number]["nexus"]["health"] == 7
    assert seat.table() == before
    assert seat.act(steps[0], then=steps[1:]).json()["view"] == preview["view"]
    assert seat.table()["decision"] == before["decision"] + 3


@pytest.mark.parametrize("rng", ["roll a die", "draw a card", "summon a unit from your deck"])
def test_a_preview_stops_where_luck_or_a_hidden_card_has_a_say(mover, rng):
    seat = mover(f"When this unit is deployed, {rng}. Deal 1 damage to an enemy unit or nexus.")
    preview = seat.preview("deploy guard", seat.preview("deploy guard")["choices"][0]["action"])
    assert (preview["certain"], preview["choices"]) == (False, [])
    assert [line["event"]["type"] for line in preview["lines"]] == ["deploy"]


def test_a_gesture_that_is_no_choice_gets_its_rule(mover):
    seat = mover("")
    view = seat.table()["view"]["seats"][seat.number]
    assert seat.preview(attempt={"card": view["nexus"]["handle"]})["refusal"]["rule"] == "OP-5"
    assert seat.preview("deploy guard", attempt={"place": "c3"})["refusal"]["rule"] == "OP-15"
    assert seat.preview(attempt={"card": view["hand"][0]["handle"]})["refusal"] is None
    stray = seat.preview("deploy guard", attempt={"target": view["hand"][1]["handle"]})["refusal"]
    assert (stray["rule"], stray["message"][:25]) == ("OP-11", "That cannot be chosen now")
    assert seat.preview("decline")["refusal"]["rule"] == "OP-11"
