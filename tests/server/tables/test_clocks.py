import pytest

import sampan
from sampan.games.catalog import spec_of
from sampan.server.tables import commands
from sampan.server.tables.time_limits import LONGEST_SCENE_S
from tests.server.conftest import Seat, at_first_turn, open_table
from tests.server.db.test_storage import execute
from tests.support import rule


def seconds_left(seat):
    return seat.table()["clocks"][seat.number]


def test_clocks_run_only_at_a_table_that_asks_for_them(client):
    assert open_table(client)[0].table()["clocks"] == [60, 60]
    assert open_table(client, "pixel-tactics")[0].table()["clocks"] == [90, 90]
    assert open_table(client, clock=False)[0].table()["clocks"] is None
    unasked = client.post("/api/tables", json={"game": "gwent", "players": ["human", "human"]}).json()["id"]
    assert [Seat(client, unasked), Seat(client, unasked)][0].table()["clocks"] is None
    assert open_table(client, players=("human", "random"), clock=True)[0].table()["clocks"] == [60, None]


@rule("GW-14")
@pytest.mark.parametrize("game", ["gwent", "gwent-beta"])
def test_a_gwent_turn_has_sixty_seconds_and_then_a_card_is_discarded(client, clock, game):
    mover, other = at_first_turn(client, game=game)
    before = mover.table()
    clock.run(client, 59)
    assert (seconds_left(mover), seconds_left(other), mover.table()["view"]) == (1, 60, before["view"])
    clock.run(client, 1)
    hands = [len(table["view"]["seats"][mover.number]["hand"]) for table in (before, mover.table())]
    assert hands[1] == hands[0] - 1
    assert (other.table()["view"]["waiting"], seconds_left(other)) == ([other.number], 60)
    assert mover.act("pass", decision=before["decision"]).status_code == 409


@pytest.mark.parametrize("game", sampan.game_ids())
def test_every_id_goes_on_when_nobody_answers(client, clock, game):
    seats = open_table(client, game, ["human"] * spec_of(game).seats)
    asked = [seat for seat in seats if seat.table()["actions"]]
    clock.run(client, int(seconds_left(asked[0])) - 1)
    assert {seat.table()["decision"] for seat in seats} == {0}
    clock.run(client, 1)
    assert {seat.table()["decision"] for seat in asked} == {1}


def test_a_pixel_tactics_turn_has_ninety_seconds_and_then_passes(client, clock):
    seats = open_table(client, "pixel-tactics")
    for seat in seats:
        seat.act(seat.table()["actions"][0])
    mover, other = sorted(seats, key=lambda seat: not seat.table()["actions"])
    hand = mover.table()["view"]["seats"][mover.number]["hand"]
    clock.run(client, 90)
    assert (mover.table()["view"]["seats"][mover.number]["hand"], seconds_left(other)) == (hand, 90)
    assert other.table()["view"]["waiting"] == [other.number]


def test_neither_a_step_nor_chat_nor_the_others_choice_renews_a_clock(client, clock):
    seat, other = open_table(client)
    clock.run(client, 20)
    other.act("keep")
    other.ask("chat", text="well?")
    assert seconds_left(seat) == 40
    seat.act("keep")
    mover = seat if seat.table()["actions"] else other
    clock.run(client, 15)
    mover.act(next(action for action in mover.table()["actions"] if action.startswith("play")))
    assert seconds_left(mover) == 45


@rule("OP-13")
def test_a_one_punch_turn_stops_for_a_response_which_has_ten_seconds(client, clock):
    seats = open_table(client, "one-punch")
    active = seats[0].table()["view"]["active"]
    mover, other = seats[active], seats[1 - active]
    assert (other.table()["view"]["waiting"], seconds_left(other)) == ([other.number], 10)
    clock.run(client, 9)
    assert (mover.table()["actions"], seconds_left(mover)) == ([], 90)
    clock.run(client, 31)
    assert (mover.table()["view"]["waiting"], seconds_left(mover)) == ([mover.number], 60)
    mover.act("end")
    clock.run(client, 5)
    assert (seconds_left(mover), seconds_left(other)) == (60, 5)


def test_time_when_nobody_could_move_costs_nobody(start, clock, tmp_path):
    with start() as client:
        mover, _ = at_first_turn(client)
        clock.run(client, 15)
        mover.act(next(action for action in mover.table()["actions"] if action.startswith("play")))
    clock.now += 3600
    with start() as mover.client:
        assert seconds_left(mover) == 45
        # The machine sleeps.
        clock.now += 3600
        assert seconds_left(mover) == 45
        # Ten seconds are allowed for reconnecting.
        clock.run(mover.client, 30)
        assert seconds_left(mover) == 25
        execute(tmp_path, "ALTER TABLE journal RENAME TO away")
        assert mover.act(mover.table()["actions"][0]).status_code == 503
        assert seconds_left(mover) == 45


def test_two_time_outs_in_a_row_let_the_others_call_in_the_computer(client, clock, monkeypatch):
    monkeypatch.setattr(commands, "STAND_IN_LEVEL", "random")
    gone, other = at_first_turn(client)
    clock.run(client, 60)
    assert other.ask("hand-over", seat=gone.number).status_code == 409
    other.act("pass")
    clock.run(client, 60)
    assert other.ask("hand-over", seat=gone.number).status_code == 200
    assert other.next_turn()["clocks"][gone.number] is None


def begin(seat, *steps):
    """Tells the server of a move's first steps, as the page does, and waits until it has read them."""
    decision = seat.table()["decision"]
    with seat.client.websocket_connect(f"/api/client/tables/{seat.id}/socket") as socket:
        socket.send_json({"token": seat.token})
        socket.send_json({"decision": decision, "begun": steps})
        socket.send_json({"decision": -1, "action": "pass"})
        while "problem" not in socket.receive_json():
            pass


@rule("GW-14")
@pytest.mark.parametrize("then", ["wait", "cancel", "garble"])
def test_a_begun_move_is_finished_at_random_when_the_time_runs_out(client, clock, then):
    mover, other = at_first_turn(client)
    plays = [choice for choice in mover.table()["choices"] if choice["kind"] == "play"]
    play = next(choice for choice in plays if mover.preview(choice["action"])["choices"])
    begin(mover, play["action"])
    if then != "wait":
        begin(mover, *(["play nothing"] if then == "garble" else []))
    clock.run(client, 60)
    events = [line["event"] for line in mover.first_push()["log"] if line["event"]["seat"] == mover.number]
    played = [event["card"]["id"] for event in events if event["type"] == "play"]
    kinds = [event["type"] for event in events]
    assert ("time_out" in kinds, other.table()["view"]["waiting"]) == (True, [other.number])
    assert (played[:1], "discard" in kinds) == (([play["action"].split()[1]], False) if then == "wait" else ([], True))


def test_a_time_out_is_shown_scene_by_scene(client, clock):
    _, other = at_first_turn(client)
    with client.websocket_connect(f"{other.url}/socket") as socket:
        socket.send_json({"token": other.token})
        socket.receive_json()
        clock.run(client, 60)
        assert [scene["line"]["event"]["type"] for scene in socket.receive_json()["scenes"]][:2] == [
            "time_out",
            "discard",
        ]


def test_watching_costs_no_time_once_for_each_decision_also_after_a_restart(start, clock):
    with start() as client:
        mover, other = at_first_turn(client)
        mover.act("pass")
        decision = other.table()["decision"]
        for seat, asked in (
            (mover, mover.table()["decision"]),
            (other, decision - 1),
            (other, decision),
            (other, decision),
        ):
            assert seat.ask("watch", decision=asked, seconds=4).status_code == 200
        clock.run(client, 4)
        assert (seconds_left(mover), seconds_left(other)) == (60, 60)
    with start() as other.client:
        assert seconds_left(other) == 64


def test_a_page_gets_no_more_time_than_its_scenes_can_take(client):
    seats = open_table(client, "pixel-tactics")
    for seat in seats:
        seat.act(seat.table()["actions"][0])
    mover = next(seat for seat in seats if seat.table()["actions"])
    mover.act(next(action for action in mover.table()["actions"] if action.startswith("draw")))
    assert mover.ask("watch", decision=mover.table()["decision"], seconds=-1).status_code == 422
    mover.ask("watch", decision=mover.table()["decision"], seconds=1000)
    assert seconds_left(mover) == 90 + LONGEST_SCENE_S
