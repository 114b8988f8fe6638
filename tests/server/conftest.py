import os
import random
import shutil
import subprocess
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import pytest
from argon2 import PasswordHasher
from fastapi.testclient import TestClient

from sampan.server.app import create_app
from sampan.server.catalog.served_games import ServedGames
from sampan.server.db.storage import Storage
from sampan.server.http.host_access import HOST_KEY_HEADER, HostAccess
from sampan.server.http.security import Site
from sampan.server.profiles import passwords
from sampan.server.workers import pool as worker_pool

# Its cards are read once for all the tests.
SERVED_GAMES = ServedGames()
RUN_IN_A_WORKER = worker_pool.WorkerPool.run
HOST_KEY = "the-host-key-of-the-tests"


class Seat:
    def __init__(self, client, table_id, joined=None):
        self.client, self.id = client, table_id
        self.url = f"/api/tables/{table_id}"
        joined = joined or client.post(f"{self.url}/join").json()
        self.number, self.token = joined["seat"], joined["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def table(self):
        return self.client.get(self.url, headers=self.headers).json()

    def post(self, route, **body):
        return self.client.post(
            f"{self.url}/{route}", json={"decision": self.table()["decision"]} | body, headers=self.headers
        )

    def act(self, action, **body):
        return self.post("actions", action=action, **body)

    def preview(self, *steps, **body):
        return self.post("preview", steps=steps, **body).json()

    def ask(self, route, **body):
        """Posts to one of the client's own routes."""
        return self.client.post(f"/api/client/tables/{self.id}/{route}", json=body, headers=self.headers)

    def first_push(self):
        with self.client.websocket_connect(f"{self.url}/socket") as socket:
            socket.send_json({"token": self.token})
            return socket.receive_json()

    def next_turn(self):
        """The table once this seat has a decision, or the match is over."""
        return eventually(lambda: (table := self.table()) and (table["actions"] or table["over"]) and table)


def eventually(find):
    for _ in range(6000):
        if found := find():
            return found
        time.sleep(0.01)
    pytest.fail("It never happened.")


def open_table(client, game="gwent", players=("human", "human"), **body):
    """With a clock between people, as the browser asks for."""
    request = {"game": game, "players": players, "clock": players.count("human") > 1} | body
    table_id = client.post("/api/tables", json=request).json()["id"]
    return [Seat(client, table_id) for player in players if player == "human"]


def at_first_turn(client, **body):
    """A Gwent table of two people after the mulligan: the seat to move, and the other."""
    seats = open_table(client, **body)
    for seat in seats:
        seat.act("keep")
    return sorted(seats, key=lambda seat: not seat.table()["actions"])


def play(seats, moves=10_000, after_each=lambda: None):
    """Random moves for a table of people. They attack when they can, which makes a match a third as long."""
    rng, waiting = random.Random(1), seats[0].table()["view"]["waiting"]
    while waiting and (moves := moves - 1) >= 0:
        table = seats[waiting[0]].table()
        attacks = [action for action in table["actions"] if action.startswith("attack")]
        answer = {"decision": table["decision"], "action": rng.choice(attacks or table["actions"])}
        seat = seats[waiting[0]]
        waiting = seat.client.post(f"{seat.url}/actions", json=answer, headers=seat.headers).json()["view"]["waiting"]
        after_each()


def match_of(seat):
    """The true state, which no route gives."""
    return seat.client.portal.call(seat.client.app.state.services.manager.table, seat.id).state


class FakeClock:
    def __init__(self):
        self.now = time.time()

    def run(self, client, seconds):
        """Lets time pass with the server awake, and waits for whatever falls due."""
        manager = client.app.state.services.manager
        for _ in range(seconds):
            self.now += 1
            client.portal.call(manager.sweep)
            eventually(lambda: not any(loaded.runner.is_running for loaded in manager._loaded.values()))


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture(autouse=True)
def same_deals_every_time(monkeypatch):
    monkeypatch.setattr("secrets.randbits", random.Random(1).getrandbits)


@pytest.fixture(autouse=True)
def no_worker_processes(monkeypatch):
    """Each would cost a second to start. The browser's tests have real ones."""

    async def run_here(_, work, *arguments, affinity=None):
        return work(*arguments)

    monkeypatch.setattr(worker_pool.WorkerPool, "run", run_here)


@pytest.fixture
def cheap_passwords(monkeypatch):
    monkeypatch.setattr(passwords, "HASHER", PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))


@pytest.fixture
def no_replays(monkeypatch):
    """For tests that end many matches and watch none."""

    async def skip(*_):
        pass

    monkeypatch.setattr("sampan.server.replays.store.ReplayStore.save_match", skip)


@pytest.fixture
def real_pools(no_worker_processes, monkeypatch):
    monkeypatch.setattr(worker_pool.WorkerPool, "run", RUN_IN_A_WORKER)


@pytest.fixture(scope="session")
def shared_routes():
    """FastAPI prepares an app's routes at their first use, which takes longer than most tests. They hold no state."""
    return create_app(None, SERVED_GAMES, Site()).router.routes


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("empty") / "tables.db"
    Storage(str(path)).close()
    return path


@pytest.fixture
def start(tmp_path, clock, shared_routes, empty_database):
    """Makes a server on this test's database. Requests are the host's, or claim to come from the address `caller`."""

    def server(packs=(), site=None, caller=None, database=None):
        served_games = ServedGames(packs) if packs else SERVED_GAMES
        if database is None and not (tmp_path / "tables.db").exists():
            shutil.copy(empty_database, tmp_path / "tables.db")
        database = database or str(tmp_path / "tables.db")
        site = site or Site(names={"testserver"})
        site = replace(site, host_access=site.host_access or HostAccess(HOST_KEY, database))
        app = create_app(Storage(database), served_games, site, lambda: clock.now)
        app.router.routes = shared_routes
        return TestClient(
            app, client=(caller or "127.0.0.1", 50000), headers={} if caller else {HOST_KEY_HEADER: HOST_KEY}
        )

    return server


@pytest.fixture
def client(start):
    with start() as running:
        yield running


@pytest.fixture(scope="module")
def postgres():
    """The URL of a throwaway server, which listens only on a socket in its own folder."""
    pytest.importorskip("psycopg")
    initdb = shutil.which("initdb") or max(map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb")), default=None)
    if initdb is None:
        pytest.skip("These tests need PostgreSQL's initdb and pg_ctl.")
    with tempfile.TemporaryDirectory() as folder:
        # PostgreSQL refuses to run as root.
        user = "postgres" if os.geteuid() == 0 else None
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [Path(initdb).resolve().with_name(program), "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--no-sync", "--auth=trust", "--username=sampan", "--encoding=UTF8", "--no-locale")
        run("pg_ctl", "-l", f"{folder}/log", "-o", f"-k {folder} -c listen_addresses=''", "start")
        yield f"postgresql://sampan@/postgres?host={folder}"
        run("pg_ctl", "-m", "immediate", "stop")
