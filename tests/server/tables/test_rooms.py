import pytest
from starlette.websockets import WebSocketDisconnect

from tests.server.conftest import SERVED_GAMES, Seat

TABLES = "/api/client/tables"
DECKS = list(SERVED_GAMES.game("gwent").decks)


def open_room(client, **body):
    request = {"game": "gwent", "players": ["human", "human"], "room": True, "clock": True} | body
    return client.post(TABLES, json=request).json()["id"]


def sit(client, room, **body):
    return Seat(client, room, client.post(f"{TABLES}/{room}/sit", json=body).json())


def own_deck(seat):
    return seat.client.get(f"{seat.url}/cards", headers=seat.headers).json()["decks"][seat.table()["seat"]]["name"]


def test_people_take_seats_and_decks_and_the_host_starts(start):
    with start() as client:
        room = open_room(client)
        host = sit(client, room, name="Host", deck=DECKS[0])
        assert host.ask("change", seat=1, name="Host", deck=DECKS[1]).status_code == 200
        guest = sit(client, room, seat=0, name=" <b>손님</b>\n\u202e", deck=DECKS[0])
    with start() as host.client:
        guest.client = host.client
        assert guest.first_push()["company"]["names"] == ["<b>손님</b>", "Host"]
        assert (guest.table()["actions"], guest.act("keep").status_code) == ([], 409)
        assert guest.ask("start").status_code == 403
        assert host.ask("start").status_code == 200
        assert (own_deck(guest), own_deck(host)) == (DECKS[0], DECKS[1])
        assert guest.act("keep").json()["clocks"] is not None
        assert [host.ask(route).status_code for route in ("start", "change")] == [409, 409]


def test_a_removed_guest_is_told_and_cannot_sit_again_but_one_who_stood_up_can(client):
    room = open_room(client)
    host, guest = sit(client, room), sit(client, room)
    guest.ask("vacate", seat=1)
    guest = Seat(client, room, guest.ask("sit").json())
    with client.websocket_connect(f"{guest.url}/socket") as socket:
        socket.send_json({"token": guest.token})
        socket.receive_json()
        host.ask("vacate", seat=1)
        assert socket.receive()["type"] == "websocket.close"
    with pytest.raises(WebSocketDisconnect) as closed:
        guest.first_push()
    refusal = guest.ask("sit")
    assert (closed.value.code, refusal.status_code, "removed you" in refusal.json()["message"]) == (4403, 403, True)
    assert sit(client, room).number == 1


def test_a_room_for_a_drafted_mode_takes_no_decks(client):
    options = {"draft": True}
    host = sit(client, open_room(client, game="pixel-tactics-duel", players=["human"] * 4, options=options))
    assert client.get(f"{TABLES}/{host.id}/room").json()["game"]["takes_decks"] is False
    host.ask("start", level="random")
    pick = host.next_turn()["actions"][0]
    assert host.preview(pick)["refusal"] is None
    assert client.get(f"{host.url}/cards", headers=host.headers).json()["decks"] == []


def test_bots_fill_the_free_seats_and_then_no_clock_runs(client):
    host = sit(client, open_room(client))
    host.ask("start", level="random")
    table = host.next_turn()
    assert (table["players"], table["clocks"]) == (["human", "random"], None)


def test_a_room_shows_nobodys_deck(client):
    def leaders(room):
        return client.get(f"/api/tables/{room}").json()["view"]["seats"][0]["leader"]["id"]

    rooms = [open_room(client, decks=[DECKS[0], None]) for _ in range(20)]
    assert len(set(map(leaders, rooms))) > 1
    sit(client, rooms[0], deck=DECKS[0])
    guest = sit(client, rooms[0])
    assert client.get(f"{guest.url}/cards", headers=guest.headers).json()["decks"] == [None, None]
    assert client.get(f"{TABLES}/{rooms[0]}/room", headers=guest.headers).json()["deck"] is None
    assert not any(guest.table()["view"]["seats"][1]["hand"])


@pytest.mark.parametrize(
    ("body", "status", "said"),
    [
        ({"seat": 0}, 409, "not free"),
        ({"seat": 7}, 409, "not free"),
        ({"deck": "1 Nobody\n"}, 422, "line 1"),
        ({"deck": "nameless"}, 422, "nameless"),
        ({"name": "n" * 25}, 422, "24 characters"),
    ],
)
def test_a_bad_sitting_is_refused_and_takes_no_seat(client, body, status, said):
    room = open_room(client)
    sit(client, room)
    refusal = client.post(f"{TABLES}/{room}/sit", json=body)
    assert refusal.status_code == status
    assert said in refusal.json()["message"]
    assert sit(client, room).number == 1


def test_the_host_may_remove_a_guest_and_the_next_to_come_inherits_the_room(client):
    room = open_room(client)
    host, guest = sit(client, room), sit(client, room)
    assert guest.ask("vacate", seat=0).status_code == 403
    assert host.ask("vacate", seat=1).status_code == 200
    assert guest.ask("chat", text="hello").status_code == 401
    heir = sit(client, room)
    host.ask("vacate", seat=0)
    assert heir.ask("start", level="random").status_code == 200


def test_only_public_rooms_that_can_be_joined_are_listed(client):
    sit(client, open_room(client))
    open_room(client, listed=True)
    host = sit(client, open_room(client, listed=True), name="Host")
    assert client.get(TABLES).json() == [{"id": host.id, "game": "gwent", "host": "Host", "free_seats": 1}]
    host.ask("start", level="random")
    assert client.get(TABLES).json() == []


@pytest.mark.parametrize(("deck", "status"), [("1 Nobody\n", 422), ("nameless", 422), ("", 200)])
def test_the_host_waits_for_a_guest_who_is_choosing_or_was_refused(start, deck, status):
    with start() as client:
        room = open_room(client)
        host, guest = sit(client, room), sit(client, room, name="Guest", deck=DECKS[0])
        assert guest.ask("change", name="Guest", deck=deck).status_code == status
    with start() as host.client:
        guest.client = host.client
        refusal = host.ask("start")
        assert (refusal.status_code, refusal.json()["message"]) == (409, "Wait for Guest to choose a deck.")
        guest.ask("change", deck=DECKS[1])
        assert host.ask("start").status_code == 200
        assert own_deck(guest) == DECKS[1]
