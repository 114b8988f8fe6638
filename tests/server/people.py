"""A browser with a profile, as the client uses it."""

import json
from functools import partialmethod

from tests.server.conftest import Seat

PROFILE = "/api/client/profile"
TOURNAMENTS = "/api/client/tournaments"
PASSWORD = "correct horse"


class Person:
    """It has a cookie of its own, and stands in for the client that it wraps."""

    def __init__(self, client, name=None, password=None):
        self.client, self.name, self.cookie = client, name, ""
        if name:
            self.post(PROFILE).raise_for_status()
            self.put(f"{PROFILE}/name", json={"name": name}).raise_for_status()
        if password:
            self.put(f"{PROFILE}/password", json={"new": password}).raise_for_status()

    def request(self, method, url, headers=None, **more):
        response = self.client.request(method, url, headers={"Cookie": self.cookie, **(headers or {})}, **more)
        self.client.cookies.clear()
        if "sampan_session" in response.headers.get("set-cookie", ""):
            self.cookie = response.headers["set-cookie"].partition(";")[0]
        return response

    get = partialmethod(request, "GET")
    post = partialmethod(request, "POST")
    put = partialmethod(request, "PUT")
    delete = partialmethod(request, "DELETE")

    def websocket_connect(self, url, **headers):
        return self.client.websocket_connect(url, headers={"Cookie": self.cookie, **headers})

    def sync(self, *changes, **more):
        return self.post(f"{PROFILE}/sync", json={"changes": changes, **more}).raise_for_status().json()

    def holdings(self):
        return {each["id"]: each for each in self.sync()["holdings"]}

    def adopt(self, kind, item_id, token, **note):
        """Gives the handle, or None if the profile has not taken it."""
        held = self.sync({"kind": kind, "id": item_id, "tokens": [token], "note": json.dumps(note)})["holdings"]
        return next((each["tokens"][0] for each in held if each["id"] == item_id), None)

    def link(self):
        return self.post(f"{PROFILE}/links").json()["link"].partition("#")[2]

    def another_device(self):
        device = Person(self.client)
        device.post(f"{PROFILE}/links/use", json={"code": self.link()}).raise_for_status()
        return device

    def sessions(self):
        return self.get(f"{PROFILE}/sessions").json()

    def end(self, device):
        return self.delete(f"{PROFILE}/sessions/{device.sessions()[0]['id']}")

    def sign_in(self, name, password=PASSWORD):
        return self.post(f"{PROFILE}/sign-in", json={"name": name, "password": password})

    def sit(self, table_id, **request):
        joined = self.post(f"/api/client/tables/{table_id}/sit", json=request).raise_for_status().json()
        table = self.get(f"/api/tables/{table_id}").json()
        note = {"request": {"game": table["game"], "players": table["players"]}, "startedAt": 0}
        return Seat(self, table_id, joined | {"token": self.adopt("table", table_id, joined["token"], **note)})

    def play(self, players=("human", "random"), game="gwent", **setup):
        opened = self.post("/api/client/tables", json={"game": game, "players": players, **setup})
        return self.sit(opened.raise_for_status().json()["id"])

    def seat_at(self, table_id):
        """The seat that the server has given this profile."""
        token = self.holdings()[table_id]["tokens"][0]
        table = self.get(f"/api/tables/{table_id}", headers={"Authorization": f"Bearer {token}"}).json()
        return Seat(self, table_id, {"seat": table["seat"], "token": token})

    def rating(self, game="gwent"):
        return self.sync()["profile"]["ratings"].get(game)

    def progress(self, game="gwent"):
        return self.get(f"{PROFILE}/ratings/{game}").json()

    def seek(self, game="gwent", seek_id="first", **more):
        return self.post("/api/client/seeks", json={"id": seek_id, "game": game, **more}).raise_for_status().json()


def rated_room(*people, game="gwent", seats=2):
    """Their seats in a rated match that has started, with bots in the other seats."""
    host = people[0].play(["human"] * seats, game, rated=True, room=True)
    sitting = [host, *(person.sit(host.id) for person in people[1:])]
    host.ask("start", level="random").raise_for_status()
    return sitting


def concede(seat):
    """Returns the table's ratings, which come once the match has been counted."""
    seat.ask("concede").raise_for_status()
    return seat.client.get(f"/api/client/tables/{seat.id}/ratings").json()


def catch_up(client):
    """Does now what the server does every few seconds."""
    services = client.app.state.services
    for job in (services.manager.forget_removed, services.recorder.catch_up, services.tournament_runner.advance_all):
        client.portal.call(job)


class Tournament:
    def __init__(self, organiser, *entrants, existing=None, **settings):
        """`existing` is the id of one that someone else has made."""
        self.organiser, settings = organiser, {"name": "Club night", "game": "gwent", **settings}
        self.id = existing or organiser.post(TOURNAMENTS, json=settings).raise_for_status().json()["id"]
        self.url = f"{TOURNAMENTS}/{self.id}"
        self.people = {}
        for person in entrants:
            self.ask(person, "enter", name=person.name).raise_for_status()
            self.people[self.view(person)["own"]["entrant"]] = person

    def ask(self, person, route, **body):
        return person.post(f"{self.url}/{route}", json=body)

    def view(self, person=None):
        return (person or self.organiser).get(self.url).json()

    def start(self, **request):
        self.ask(self.organiser, "start", **request).raise_for_status()
        return self

    def boards(self):
        view = self.view()
        return [each for each in view["pairings"] if each["round"] == view["round"]]

    def open_table(self, board):
        """Has a board's people say that they are ready, and gives their seats by entrant."""
        people = {number: self.people[number] for number in board["entrants"] if number in self.people}
        for person in people.values():
            self.ask(person, "ready").raise_for_status()
        table = self.boards()[board["board"] - 1]["table"]
        return {number: person.seat_at(table) for number, person in people.items()}

    def standings(self, *keys):
        return [tuple(each[key] for key in keys) for each in self.view()["standings"]]
