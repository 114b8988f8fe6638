"""The socket of our own client, and what any socket may cost."""

import asyncio
import copy
import json
import random

import pytest
from pyjsonpatch import apply_patch

from sampan.server.tables import broadcast
from tests.server.conftest import match_of, open_table, play


def connect(seat, token, prefix="/api/client"):
    socket = seat.client.websocket_connect(f"{prefix}/tables/{seat.id}/socket")
    socket.__enter__().send_json({"token": token})
    return socket


@pytest.fixture
def sockets():
    opened = []
    yield lambda *how: opened.append(connect(*how)) or opened[-1]
    for socket in opened:
        socket.__exit__(None, None, None)


def next_message(socket):
    while not (message := socket.receive_json()):
        pass
    return message


@pytest.mark.parametrize("game", ["gwent", "pixel-tactics", "one-punch"])
def test_patches_add_up_to_the_whole_views_however_late_one_comes(client, sockets, game):
    seats, rng = open_table(client, game, clock=False), random.Random(1)
    movers = [sockets(seat, seat.token) for seat in seats]
    tables = [next_message(socket)["table"] for socket in movers]
    whole = sockets(seats[0], seats[0].token, "/api")
    view = whole.receive_json()["table"]["view"]
    views = {movers[0]: view}
    for move in range(40):
        table = next((table for table in tables if table["actions"]), None)
        if table is None:
            break
        movers[table["seat"]].send_json({"decision": table["decision"], "action": rng.choice(table["actions"])})
        expected = whole.receive_json()
        for socket in views:
            push = next_message(socket)
            for part in (*push["scenes"], push["table"]):
                views[socket] = apply_patch(copy.deepcopy(views[socket]), part["view"]).obj
                part["view"] = views[socket]
            assert push == expected
        tables = [expected["table"], next_message(movers[1])["table"]]
        if move == 10:
            late = sockets(seats[0], seats[0].token)
            views[late] = apply_patch(None, next_message(late)["table"]["view"]).obj
    assert len(views) == 2


def test_a_push_with_no_move_changes_no_view(client, sockets):
    seat, other = open_table(client)
    socket = sockets(seat, seat.token)
    next_message(socket)
    other.act("keep")
    assert next_message(socket)["table"]["view"]
    other.ask("chat", text="Hello")
    push = next_message(socket)
    assert (push["table"]["view"], push["company"]["chat"][0]["text"]) == ([], "Hello")


def test_the_log_that_pushes_add_up_to_forgets_retired_cards_as_a_fresh_one_does(client, sockets):
    seats = open_table(client, "one-punch", clock=False)
    socket = sockets(seats[0], seats[0].token, "/api")
    log, replaced = socket.receive_json()["log"], []

    def follow():
        push = socket.receive_json()
        log[:] = push["log"] or log + [scene["line"] for scene in push["scenes"]]
        state = match_of(seats[0])
        hidden = state.presenter.hidden_handles(state.position, 0)
        assert not hidden & {card["handle"] for line in log if (card := line["event"].get("card"))}
        replaced.append(bool(push["log"] and hidden))

    play(seats, 200, follow)
    assert any(replaced)
    assert log == seats[0].first_push()["log"]


def test_a_move_is_refused_over_the_socket_as_over_http(client, sockets):
    seat, _ = open_table(client)
    own, spectator = sockets(seat, seat.token), sockets(seat, None)
    next_message(own), next_message(spectator)
    for socket, headers, answer in [
        (own, seat.headers, {"decision": 0, "action": "pass"}),
        (own, seat.headers, {"decision": 4, "action": "keep"}),
        (spectator, {}, {"decision": 0, "action": "keep"}),
    ]:
        socket.send_json(answer)
        usual = client.post(f"{seat.url}/actions", json=answer, headers=headers)
        assert next_message(socket) == {
            "decision": answer["decision"],
            "status": usual.status_code,
            "problem": usual.json(),
        }
    for junk in ("{", "[]", '{"decision": "0"}', '{"decision": 0, "action": "\\ud800"}'):
        own.send_text(junk)
        assert "malformed" in next_message(own)["problem"]["message"]
    own.send_bytes(b"\xff")
    assert next_message(own)["status"] == 422
    assert seat.table()["decision"] == 0


def test_a_move_that_fails_in_the_server_is_refused_and_the_socket_stays_open(client, sockets, monkeypatch):
    seat, _ = open_table(client)
    socket = sockets(seat, seat.token)
    next_message(socket)
    with monkeypatch.context() as patch:
        patch.setattr("sampan.server.tables.commands.answer", lambda *_: 1 / 0)
        socket.send_json({"decision": 0, "action": "keep"})
        assert next_message(socket)["status"] == 500
    socket.send_json({"decision": 0, "action": "keep"})
    assert next_message(socket)["table"]["decision"] == 1


def test_a_move_sent_again_after_a_lost_connection_is_made_once(client, sockets):
    seat, _ = open_table(client)
    socket = sockets(seat, seat.token)
    mulligan = {"decision": 0, "action": next_message(socket)["table"]["actions"][0]}
    for answer in (mulligan, mulligan, {"decision": 1, "action": "keep"}):
        socket.send_json(answer)
    assert [next_message(socket)["table"]["decision"] for _ in range(2)] == [1, 2]


def test_only_our_clients_socket_has_heartbeats_and_takes_moves(client, sockets, monkeypatch):
    monkeypatch.setattr(broadcast, "HEARTBEAT_S", 0.01)
    seat, other = open_table(client)
    public, ours = sockets(seat, seat.token, "/api"), sockets(seat, seat.token)
    public.receive_json(), ours.receive_json()
    public.send_json({"decision": 0, "action": "keep"})
    assert [ours.receive_json() for _ in range(3)] == [{}] * 3
    other.act("keep")
    assert public.receive_json()["table"]["view"]["waiting"] == [0]


def broadcaster_of(seat):
    manager = seat.client.app.state.services.manager
    return manager.broadcaster(seat.client.portal.call(manager.table, seat.id))


def test_spectators_share_each_push(client):
    seat, _ = open_table(client)
    subscribers = [broadcaster_of(seat).admit(None, False) for _ in range(2)]
    seat.act("keep")
    first, second = ([asyncio.run(each.get()) for _ in range(2)][1] for each in subscribers)
    assert first is second
    assert json.loads(first)["table"]["view"]["waiting"] == [1]


def test_a_spectator_who_stops_reading_is_hung_up_on_and_keeps_no_memory(client, monkeypatch):
    monkeypatch.setattr(broadcast, "MOST_UNSENT_BYTES", 50_000)
    seats = open_table(client)
    stalled, held = broadcaster_of(seats[0]).admit(None, False), []
    play(seats, 30, lambda: held.append(sum(map(len, stalled._unsent))))
    assert 50_000 < max(held) < 150_000
    assert (held[-1], broadcaster_of(seats[0]).subscribers, asyncio.run(stalled.get())) == (0, set(), None)


def test_a_very_long_log_is_cut_to_its_latest_lines(client, monkeypatch):
    seat, _ = open_table(client)
    whole = seat.first_push()["log"]
    monkeypatch.setattr(broadcast, "MOST_LOG_LINES", 5)
    assert seat.first_push()["log"] == whole[-5:] != whole
