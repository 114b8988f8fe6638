"""Every route, as someone who has all of another profile's ids and handles, but not its cookie.

The routes come from the app, so a new one fails here until it is put in one of the three lists.
"""

import re
from itertools import product

import pytest
from fastapi.routing import iter_route_contexts
from starlette.websockets import WebSocketDisconnect

from tests.server.conftest import Seat, eventually, match_of, open_table
from tests.server.people import PASSWORD, PROFILE, Person, Tournament
from tests.server.profiles.test_profiles import dump, saved_deck, saved_pack

TABLE = "/api/client/tables/{table_id}"
PACK = "/api/client/saved-packs/{pack_id}"
TOURNAMENT = "/api/client/tournaments/{tournament_id}"
STALE = {"decision": 99}

# Routes on a thing that a profile owns, each with a body that passes validation. Those that destroy it come last.
OWNED = {
    "GET /api/tables/{table_id}": None,
    "GET /api/tables/{table_id}/cards": None,
    "POST /api/tables/{table_id}/actions": STALE | {"action": "keep"},
    "POST /api/tables/{table_id}/preview": STALE,
    "SOCKET /api/tables/{table_id}/socket": None,
    "SOCKET /api/client/tables/{table_id}/socket": None,
    f"GET {TABLE}/room": None,
    f"POST {TABLE}/hint": STALE,
    f"POST {TABLE}/change": {},
    f"POST {TABLE}/vacate": {"seat": 0},
    f"POST {TABLE}/start": {},
    f"POST {TABLE}/watch": STALE | {"seconds": 1},
    f"POST {TABLE}/takeback": STALE,
    f"POST {TABLE}/reply": {"agrees": True},
    f"POST {TABLE}/return": None,
    f"POST {TABLE}/chat": {"text": "Hello"},
    f"POST {TABLE}/signal": {"signal": "attack"},
    f"POST {TABLE}/rematch": None,
    f"POST {TABLE}/cancel-rematch": None,
    f"POST {TABLE}/concede": None,
    f"POST {TABLE}/hand-over": {"seat": 0},
    "PUT /api/decks/{deck_id}": {"game": "gwent"},
    "DELETE /api/decks/{deck_id}": None,
    f"PUT {PACK}": {"name": "Taken"},
    f"GET {PACK}/decks": None,
    f"PUT {PACK}/decks": {},
    f"POST {PACK}/upload": None,
    f"POST {PACK}/pictures": None,
    f"DELETE {PACK}": None,
    f"POST {TOURNAMENT}/start": {},
    f"POST {TOURNAMENT}/ready": None,
    f"POST {TOURNAMENT}/remove": {"entrant": 2},
    f"POST {TOURNAMENT}/withdraw": None,
    f"POST {TOURNAMENT}/end": None,
    f"DELETE {PROFILE}/sessions/{{session_id}}": None,
}
# Routes that need a profile, and concern only the caller's.
MEMBERS = {
    f"PUT {PROFILE}/name": {"name": "Ann"},
    f"PUT {PROFILE}/password": {"new": PASSWORD},
    f"GET {PROFILE}/export": None,
    f"POST {PROFILE}/delete": {},
    f"GET {PROFILE}/sessions": None,
    f"POST {PROFILE}/links": None,
    f"GET {PROFILE}/ratings/{{game_id}}": None,
    "POST /api/client/seeks": {"id": "first", "game": "one-punch"},
    "POST /api/client/seeks/cancel": {"id": "first"},
    "POST /api/client/tournaments": {"name": "Mine", "game": "gwent"},
    f"POST {TOURNAMENT}/enter": {"name": "Ann"},
}
# Routes for whoever has the link, by the modules and names of their functions. A module stands for all of its routes.
ANYONE = {
    "advice.routes": "review",
    "catalog.public_routes": "*",
    "catalog.routes": "*",
    "decks.public_routes": "save_deck show_deck",
    "decks.routes": "catalogue check finish read copy link offered",
    "http.assets": "*",
    "lab.routes": "*",
    "lessons.routes": "*",
    "packs.import_routes": "*",
    "packs.routes": "built_in_rows save_pack show_pack copy_pack check_pack upload_pack downloads download picture",
    "printing.routes": "*",
    "profiles.device_routes": "look_at_link use_link sign_in",
    "profiles.routes": "create synchronise",
    "puzzles.routes": "*",
    "ratings.public_routes": "leaderboard",
    "replays.routes": "upload rendered record pictures branch",
    "results.routes": "seat_ratings",
    "tables.public_routes": "open_table join",
    "tables.routes": "open_table open_tables invitation offered_at_table sit rematch_offer",
    "tournaments.routes": "own_tournaments show invitation pack_decks",
    "workshop.routes": "*",
}


def routes_of(app):
    """Each route's function, by its method and path."""
    routes = {}
    for context in iter_route_contexts(app.routes):
        if context.endpoint.__module__.startswith("sampan."):
            routes |= {f"{method} {context.path}": context.endpoint for method in context.methods or ["SOCKET"]}
    return routes


def is_for_anyone(endpoint):
    names = ANYONE.get(endpoint.__module__.removeprefix("sampan.server."), "").split()
    return names == ["*"] or endpoint.__name__ in names


class Owner(Person):
    def __init__(self, client):
        super().__init__(client, "Ann", PASSWORD)
        self.seat, deck, pack = self.play(), saved_deck(self), saved_pack(self)
        eventually(lambda: self.seat.table()["view"]["waiting"] == [0])
        pack.check()
        self.seek()
        self.tournament = Tournament(self, self).start(bots=1, level="random")
        self.handles = {
            "table_id": self.seat.token,
            "deck_id": deck["handle"],
            "pack_id": pack.headers["Authorization"][7:],
        }
        self.ids = {
            "table_id": self.seat.id,
            "replay_id": self.seat.id,
            "deck_id": deck["id"],
            "pack_id": pack.id,
            "tournament_id": self.tournament.id,
            "session_id": self.another_device().sessions()[0]["id"],
        }
        self.profile_id, self.code = self.sync()["profile"]["id"], self.link()
        seed = str(match_of(Seat(client, self.seat.id, {"seat": 0, "token": ""})).record()["seed"])
        hashes = [handle.removeprefix("profile:") for handle in self.handles.values()]
        self.secrets = [self.profile_id, *(each["id"] for each in self.sessions()), *hashes, seed, "$argon2"]

    def rows(self):
        marks = [self.profile_id, *self.ids.values()]
        rows = [row for table in dump(self.client).values() for row in table]
        return sorted(row for row in rows if any(row.count(f"'{mark}'") for mark in marks))

    def call(self, caller, route, body, **headers):
        """Gives the status and the text of the answer."""
        method, path = route.split()
        handle = next((handle for name, handle in self.handles.items() if name in path), self.seat.token)
        values = self.ids | {"game_id": "gwent", "kind": "zip"}
        url = re.sub(r"\{(\w+).*?\}", lambda found: values.get(found[1], "0"), path)
        if method != "SOCKET":
            headers["Authorization"] = f"Bearer {handle}"
            response = caller.request(method, url, params={"file_name": "a.csv"}, json=body, headers=headers)
            return response.status_code, response.text
        try:
            with caller.websocket_connect(url, **headers) as socket:
                socket.send_json({"token": handle})
                return 200, socket.receive_text()
        except WebSocketDisconnect as closed:
            # One that is refused before it opens has no code of ours.
            return (closed.code - 4000 if closed.code >= 4000 else 403), ""


@pytest.fixture
def owner(client, cheap_passwords, monkeypatch):
    # It would read every card again, to be ready for typing.
    monkeypatch.setattr("sampan.server.workshop.editor.prepare", lambda _: None)
    return Owner(client)


def test_each_route_is_in_exactly_one_list(client):
    routes = routes_of(client.app)
    lists = {route: (route in OWNED) + (route in MEMBERS) + is_for_anyone(routes[route]) for route in routes}
    assert {route: count for route, count in lists.items() if count != 1} == {}
    assert {*OWNED, *MEMBERS} <= set(routes)


def test_nobody_else_acts_as_a_profile_or_reads_what_is_private(client, owner):
    ended = owner.another_device()
    owner.end(ended).raise_for_status()
    before, wrong = owner.rows(), {}
    for route, who in product(routes_of(client.app), ["stranger", "member", "ended session"]):
        caller = Person(client)
        if who == "member":
            caller.post(PROFILE)
        elif who == "ended session":
            caller.cookie = ended.cookie
        body = (OWNED | MEMBERS).get(route, {})
        if route == f"POST {PROFILE}/sync":
            claim = {"kind": "table", "id": owner.seat.id, "tokens": [owner.seat.token], "note": "Mine"}
            body = {"profile": owner.profile_id, "changes": [claim, claim | {"note": None}]}
        status, text = owner.call(caller, route, body)
        if route in OWNED:
            is_right = status in (401, 403) or (status == 404 and who == "member" and "/sessions/" in route)
        else:
            is_right = status < 500 and (route not in MEMBERS or (status == 401) == (who != "member"))
        if not (is_right or "is not built" in text) or any(secret in text for secret in owner.secrets):
            wrong[route, who] = status, text[:200]
    assert wrong == {}
    assert owner.rows() == before
    assert owner.tournament.view(ended)["own"] is None


def test_the_owner_is_let_in_wherever_the_others_are_refused(owner):
    statuses = {route: owner.call(owner, route, body)[0] for route, body in OWNED.items()}
    assert {route: status for route, status in statuses.items() if status not in (200, 409, 422)} == {}


def test_another_sites_page_can_do_nothing_with_the_cookie(owner):
    before = owner.rows()
    signing_in = {
        f"POST {PROFILE}/sign-in": {"name": "Ann", "password": PASSWORD},
        f"POST {PROFILE}/links/use": {"code": owner.code},
        f"POST {PROFILE}/sync": {},
    }
    routes = OWNED | MEMBERS | signing_in
    for header, value in [
        *(("Origin", each) for each in ("https://elsewhere.example", "http://testserver:8000", "null")),
        *(("Sec-Fetch-Site", each) for each in ("cross-site", "same-site")),
    ]:
        assert {owner.call(owner, route, body, **{header: value})[0] for route, body in routes.items()} == {403}, value
    assert owner.rows() == before


def test_no_proxy_may_keep_what_depends_on_the_cookie(owner):
    for url in (f"{PROFILE}/sessions", f"{PROFILE}/export", f"{PROFILE}/ratings/gwent", owner.tournament.url):
        assert owner.get(url).headers["cache-control"] == "no-store"


@pytest.mark.parametrize("is_here", [True, False], ids=["by this process", "by another"])
def test_a_socket_closes_when_its_session_is_ended_and_makes_no_move_meanwhile(client, start, is_here):
    laptop = Person(client, "Ann")
    seat, phone = laptop.play(["human", "human"]), laptop.another_device()
    Person(client).sit(seat.id)
    with phone.websocket_connect(f"/api/client/tables/{seat.id}/socket") as socket, start() as other:
        socket.send_json({"token": seat.token})
        assert socket.receive_json()["table"]["seat"] == 0
        laptop.client = client if is_here else other
        laptop.end(phone).raise_for_status()
        laptop.client = client
        with pytest.raises(WebSocketDisconnect):
            if not is_here:
                socket.send_json({"decision": 0, "action": "keep"})
            while True:
                assert "table" not in socket.receive_json()
                client.portal.call(client.app.state.services.session_watch.check)
    assert seat.table()["decision"] == 0


def test_our_pages_socket_closes_with_its_session_though_it_greeted_with_a_token(client):
    laptop = Person(client, "Ann")
    phone, (seat, _) = laptop.another_device(), open_table(client)
    with phone.websocket_connect(f"/api/client/tables/{seat.id}/socket") as socket:
        socket.send_json({"token": seat.token})
        socket.receive_json()
        laptop.end(phone).raise_for_status()
        socket.send_json({"decision": 0, "action": "keep"})
        with pytest.raises(WebSocketDisconnect):
            while True:
                assert "table" not in socket.receive_json()
    assert seat.table()["decision"] == 0
