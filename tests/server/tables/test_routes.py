import json
import random

import pytest
from starlette.websockets import WebSocketDisconnect

import sampan
from sampan.server.catalog.served_games import ServedGames
from sampan.server.launch import listen
from tests.server.conftest import Seat, match_of, open_table
from tests.support import write_sheet


def test_health(client):
    assert client.get("/api/health").json() == {"compiled": sampan.COMPILED}


def test_a_table_starts_when_its_last_human_joins_and_then_is_full(client):
    table_id = client.post("/api/tables", json={"game": "gwent", "players": ["human", "human"]}).json()["id"]
    first = Seat(client, table_id)
    assert first.table()["actions"] == []
    assert first.act("keep").status_code == 409
    second = Seat(client, table_id)
    assert (first.number, second.number) == (0, 1)
    assert "keep" in first.table()["actions"]
    assert client.post(f"{first.url}/join").status_code == 409
    assert len(table_id) >= 22


def test_an_answer_is_applied_once_and_a_stale_or_illegal_one_not_at_all(client):
    seat, other = open_table(client)
    mulligan = seat.table()["actions"][0]
    assert seat.act(mulligan, decision=0).status_code == 200
    after = seat.table()
    assert seat.act(mulligan, decision=0).status_code == 200
    assert [seat.act("keep", decision=number).status_code for number in (0, 2, -1)] == [409] * 3
    illegal = seat.act("pass")
    assert (illegal.status_code, illegal.json()["rule"]) == (422, "GW-3")
    assert seat.act("keep", then=["keep"]).status_code == 422
    assert seat.table() == after
    assert after["decision"] == 1
    assert other.act("keep", decision=0).status_code == 200


def test_only_a_seats_token_acts_or_sees_its_hand(client):
    seat, _ = open_table(client)
    stranger = open_table(client)[0]
    for headers in ({}, stranger.headers, {"Authorization": seat.token}):
        assert (
            client.post(f"{seat.url}/actions", json={"decision": 0, "action": "keep"}, headers=headers).status_code
            == 401
        )
    assert client.get(seat.url, headers=stranger.headers).status_code == 401
    watching = client.get(seat.url).json()
    assert (watching["actions"], watching["view"]["seats"][0]["hand"]) == ([], [None] * 10)
    assert client.get("/api/tables/nothing").status_code == 404


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ({"game": "chess"}, "gwent"),
        ({"players": ["human"]}, "2 players"),
        ({"players": ["human", "os:system"]}, "easy"),
        ({"options": {"packs": "cards.csv"}}, "no option “packs”"),
        ({"decks": ["nameless", None]}, "nameless"),
        ({"decks": ["1 Nobody\n", None]}, "line 1"),
        ({"players": 2}, "body.players"),
        ({"room": True}, "body.room"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(client, body, said):
    answer = client.post("/api/tables", json={"game": "gwent", "players": ["human", "easy"]} | body)
    assert answer.status_code == 422
    assert said in answer.json()["message"]


@pytest.mark.parametrize("body", [b"{", b"\xff", b'{"game": "\\ud800", "players": []}', b"[" * 5000])
def test_a_malformed_request_gets_a_message(client, body):
    answer = client.post("/api/tables", content=body, headers={"Content-Type": "application/json"})
    assert answer.status_code in (400, 422)
    assert answer.json()["text"]["ko"]


def test_a_huge_request_is_refused(client):
    assert client.post("/api/tables", json={"game": "x" * 300_000}).status_code == 413


@pytest.mark.parametrize(("game", "bot"), [("gwent", "easy"), ("pixel-tactics", "random"), ("one-punch", "random")])
def test_a_whole_match_is_pushed_scene_by_scene_and_no_secret_with_it(client, game, bot):
    options = {"turn_limit": 8} if game == "one-punch" else {}
    (seat,) = open_table(client, game, (bot, "human"), options=options, clock=False)
    rng, lines = random.Random(1), []
    with client.websocket_connect(f"{seat.url}/socket") as socket:
        socket.send_json({"token": seat.token})
        while True:
            push = socket.receive_json()
            lines = push["log"] or lines + [scene["line"] for scene in push["scenes"]]
            table = push["table"]
            for view in (table["view"], *(scene["view"] for scene in push["scenes"])):
                assert view["seats"][0]["hand"].count(None) >= len(view["seats"][0]["hand"]) - (view["waiting"] == [])
            if table["over"]:
                break
            if table["actions"] and table["decision"] == seat.table()["decision"]:
                action = (
                    "pass" if game == "pixel-tactics" and "pass" in table["actions"] else rng.choice(table["actions"])
                )
                assert seat.act(action).status_code == 200
    state = match_of(seat)
    assert [line["event"]["type"] for line in lines] == [event["type"] for event in state.events(1)]
    for line, event in zip(lines, state.events(1), strict=True):
        # OP-7 may blank a card in the table's log, but nothing may be added.
        assert all(value in (None, event[key]) for key, value in line["event"].items())
    assert state.record()["seed"] not in json.dumps([lines, table])


@pytest.mark.parametrize(("greeting", "code"), [({"token": "wrong"}, 4401), ({"token": 3}, 4400)])
def test_a_socket_with_a_bad_greeting_is_closed(client, greeting, code):
    seat, _ = open_table(client)
    with client.websocket_connect(f"{seat.url}/socket") as socket, pytest.raises(WebSocketDisconnect) as closed:
        socket.send_json(greeting)
        socket.receive_json()
    assert closed.value.code == code


def test_deck_lists_are_shown_at_a_bots_table_but_not_between_people(client):
    def lists(seat):
        return [bool(deck) for deck in client.get(f"{seat.url}/cards", headers=seat.headers).json()["decks"]]

    assert lists(open_table(client, players=("human", "random"))[0]) == [True, True]
    assert lists(open_table(client)[1]) == [False, True]


def test_a_served_pack_finds_its_game_and_shows_its_pictures(start, tmp_path):
    (tmp_path / "keep.png").write_bytes(b"\x89PNG")
    nexus = {
        "name": "Keep",
        "type": "nexus",
        "cost": "",
        "health": 9,
        "attack": 0,
        "speed": "",
        "text": "",
        "picture": "keep.png",
    }
    deck = str(next(iter(sampan.load("one-punch").decks.values()))).splitlines()[1:]
    with start([write_sheet(tmp_path / "cards.csv", [nexus])]) as client:
        seat, _ = open_table(client, "one-punch", decks=["\n".join(["Keep", *deck]), None])
        picture = client.get(f"{seat.url}/cards").json()["cards"]["keep"]["picture"]
        assert client.get(picture).content == b"\x89PNG"
        seat.ask("concede")
        assert client.get(f"/api/client/replays/{seat.id}/pictures").json() == {"keep": picture}


def test_a_client_with_a_socket_can_do_without_the_table_in_the_answer(client):
    seat, _ = open_table(client)
    seat.headers["Prefer"] = "return=minimal"
    answers = [seat.act("keep", decision=0), seat.act("keep", decision=0), seat.act("pass", decision=0)]
    assert [answer.status_code for answer in answers] == [204, 204, 409]
    assert seat.table()["decision"] == 1


def test_such_a_client_is_refused_in_the_same_words(client):
    seat, _ = open_table(client)
    for url, headers, body in [
        (seat.url, {}, '{"decision": 0, "action": "keep"}'),
        ("/api/tables/none", seat.headers, '{"decision": 0, "action": "keep"}'),
        (seat.url, seat.headers, '{"decision": 0, "action": "pass"}'),
        (seat.url, seat.headers, '{"decision": "0", "more": 1}'),
        (seat.url, seat.headers | {"Origin": "http://elsewhere.test"}, '{"decision": 0, "action": "keep"}'),
        (seat.url, seat.headers, " " * 200_001),
    ]:
        usual, minimal = (
            client.post(f"{url}/actions", content=body, headers=headers | {"Content-Type": "application/json"} | more)
            for more in ({}, {"Prefer": "return=minimal"})
        )
        assert usual.is_client_error
        assert (minimal.status_code, minimal.json()) == (usual.status_code, usual.json())
    for body in (b"{", b"\xff", b"", b"[]", b'{"decision": 0, "action": "\\ud800"}'):
        broken = client.post(f"{seat.url}/actions", content=body, headers=seat.headers | {"Prefer": "return=minimal"})
        assert (broken.status_code, bool(broken.json()["text"]["ko"])) == (422, True)


def test_only_built_files_are_served(client):
    assert "import" not in client.get("/%2e%2e/app.py").text
    assert client.get("/api/nothing").status_code == 404


def test_a_busy_port_gives_another():
    with listen("127.0.0.1", 0) as busy, listen("127.0.0.1", busy.getsockname()[1]) as free:
        assert free.getsockname() != busy.getsockname()


def test_every_id_is_listed_under_its_family(client):
    modes = client.get("/api/client/modes").json()
    assert [mode["id"] for mode in modes] == sampan.game_ids()
    # The client finds a mode's table and rulebook by this.
    assert all(f"{mode['id']}-".startswith(f"{mode['family']}-") for mode in modes)


@pytest.mark.parametrize("game", sampan.game_ids())
def test_every_id_can_be_sat_at(client, game):
    info = client.get(f"/api/client/games/{game}").json()
    (seat,) = open_table(client, game, ["human"] + ["random"] * (info["seats"] - 1))
    assert seat.act(seat.next_turn()["actions"][0]).status_code == 200
    lists = client.get(f"{seat.url}/cards", headers=seat.headers).json()["decks"]
    assert len(lists) == (info["seats"] if info["takes_decks"] else 0)


def test_a_pack_is_served_in_every_mode_that_it_fits_and_the_rest_wait_to_be_asked_for(tmp_path):
    hero = {"name": "Lamplighter", "attack": 1, "life": 3, "leader_name": "Wick", "leader_attack": 1, "leader_life": 15}
    texts = dict.fromkeys(("vanguard", "flank", "rear", "leader_text"), "Ranged attack.")
    served_games = ServedGames([write_sheet(tmp_path / "cards.csv", [hero | texts | {"hand": "Order: Draw a card."}])])
    assert list(served_games._standard) == ["pixel-tactics"]
    served = [game for game in sampan.game_ids() if "lamplighter" in served_games.game(game).pool.cards]
    assert served == [game for game in sampan.game_ids() if game.startswith("pixel-tactics")]


def test_the_clients_own_routes_are_promised_to_nobody(client):
    promised = client.get("/api/openapi.json").json()
    assert "/api/tables/{table_id}/actions" in promised["paths"]
    assert not [path for path in promised["paths"] if "client" in path]
    assert set(promised["components"]["schemas"]["NewTable"]["properties"]) == {
        "game",
        "players",
        "decks",
        "options",
        "preset",
        "clock",
    }
