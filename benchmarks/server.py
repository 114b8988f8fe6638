"""A real server on loopback, under load or being killed. It needs `ps`, and httpx from the dev group.

python benchmarks/server.py load --tables 1000 --seconds 60
python benchmarks/server.py kills --kills 20
"""

import argparse
import asyncio
import contextlib
import gc
import json
import os
import random
import secrets
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import Any

import httpx
import uvloop
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

GAMES = ("gwent", "pixel-tactics", "one-punch")
SECONDS_A_MOVE = 2.0
RESPONSE_S = 10
PATIENCE_S = 120
TABLES_WHILE_KILLING = 9
# All the players come from one address, so only as the host are they within the rate limits.
HOST_KEY = secrets.token_urlsafe()
AS_HOST = {"Sampan-Host-Key": HOST_KEY}


@contextlib.contextmanager
def running_server(port: int, database: str) -> Iterator[subprocess.Popen[bytes]]:
    """Run a server for the length of the block, and then end it with SIGKILL."""
    command = [sys.executable, "-m", "sampan", "serve", "--no-browser", f"--port={port}", f"--database={database}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"SAMPAN_HOST_KEY": HOST_KEY}) as server:
        try:
            if server.stdout is None or f":{port}/".encode() not in server.stdout.readline():
                sys.exit("The server did not start on its port.")
            yield server
        finally:
            server.kill()


def megabytes(pid: int) -> float:
    """Resident memory of a process and its children."""
    listing = subprocess.run(["ps", "-A", "-o", "pid=,ppid=,rss="], capture_output=True, text=True, check=True).stdout
    rows = [[int(word) for word in line.split()] for line in listing.splitlines()]
    return sum(kibibytes for own, parent, kibibytes in rows if pid in (own, parent)) * 1024 / 1e6


def processor_seconds(pid: int) -> float:
    spent = subprocess.run(["ps", "-o", "time=", "-p", str(pid)], capture_output=True, text=True, check=True).stdout
    return sum(float(part) * 60.0**place for place, part in enumerate(reversed(spent.split(":"))))


class Pair:
    """Two people who move at random, and begin a new match when one ends."""

    def __init__(self, port: int, number: int) -> None:
        self.port, self.game, self.rng = port, GAMES[number % len(GAMES)], random.Random(number)
        self.http = httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{port}", headers=AS_HOST, timeout=PATIENCE_S, trust_env=False, verify=False
        )
        self.path = ""
        self.tokens: list[str] = []
        # What the server has acknowledged: for a table's path and a seat's token, each answer.
        self.acknowledged: dict[tuple[str, str], list[dict[str, Any]]] = {}

    async def call(self, path: str, body: object = None, token: str | None = None) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = await self.http.request("GET" if body is None else "POST", path, json=body, headers=headers)
        return from_json(answer.raise_for_status().content)

    async def sit_down(self, clock: bool) -> None:
        made = await self.call("/api/tables", {"game": self.game, "players": ["human"] * 2, "clock": clock})
        path = f"/api/tables/{made['id']}"
        self.tokens = [(await self.call(f"{path}/join", {}))["token"] for _ in range(2)]
        self.path = path

    async def move(self, table: dict[str, Any]) -> None:
        answer = {"decision": table["decision"], "action": self.rng.choice(table["actions"])}
        token = self.tokens[table["seat"]]
        await self.call(f"{self.path}/actions", answer, token)
        self.acknowledged.setdefault((self.path, token), []).append(answer)

    @contextlib.asynccontextmanager
    async def listening(self, seat: int) -> AsyncIterator[ClientConnection]:
        """The browser's socket, which takes moves too."""
        address = f"ws://127.0.0.1:{self.port}{self.path.replace('/api', '/api/client')}/socket"
        async with connect(
            address, additional_headers=AS_HOST, proxy=None, max_size=None, open_timeout=PATIENCE_S, ping_interval=None
        ) as line:
            await line.send(json.dumps({"token": self.tokens[seat]}))
            yield line


async def play_steadily(pair: Pair, seated: asyncio.Event, go: asyncio.Event, delays: list[float]) -> None:
    """A delay runs from when a move was due, so that a server that falls behind cannot hide it."""

    async def heard(line: ClientConnection) -> tuple[dict[str, Any], float]:
        while not (push := from_json(await line.recv(decode=False))):
            pass
        if "table" not in push:
            sys.exit(f"A move was refused: {push}")
        return push["table"], time.perf_counter()

    async def after_move(lines: list[ClientConnection], table: dict[str, Any]) -> list[tuple[dict[str, Any], float]]:
        answer = {"decision": table["decision"], "action": pair.rng.choice(table["actions"])}
        await lines[table["seat"]].send(json.dumps(answer))
        return await asyncio.gather(*map(heard, lines))

    due = None
    while True:
        await pair.sit_down(clock=True)
        async with pair.listening(0) as first, pair.listening(1) as second:
            news = [await heard(first), await heard(second)]
            while mover := next((table for table, _ in news if table["actions"]), None):
                # A response has ten seconds, which is less than seating the other tables takes.
                if not go.is_set() and mover["clocks"][mover["seat"]] <= RESPONSE_S:
                    news = await after_move([first, second], mover)
                    continue
                seated.set()
                await go.wait()
                due = due or time.perf_counter() + pair.rng.random() * SECONDS_A_MOVE
                await asyncio.sleep(due - time.perf_counter())
                news = await after_move([first, second], mover)
                delays.append(news[1 - mover["seat"]][1] - due)
                due += SECONDS_A_MOVE


async def load(port: int, database: str, tables: int, seconds: float) -> None:
    delays: list[float] = []
    go, peak = asyncio.Event(), 0.0
    with running_server(port, database) as server:
        async with asyncio.TaskGroup() as group:
            players = []
            for number in range(tables):
                seated = asyncio.Event()
                players.append(group.create_task(play_steadily(Pair(port, number), seated, go, delays)))
                await seated.wait()
            busy = -processor_seconds(server.pid)
            go.set()
            end = time.perf_counter() + seconds
            while time.perf_counter() < end:
                await asyncio.sleep(SECONDS_A_MOVE)
                peak = max(peak, await asyncio.to_thread(megabytes, server.pid))
            busy += processor_seconds(server.pid)
            for player in players:
                player.cancel()
    cuts = statistics.quantiles(delays, n=100)
    print(f"{tables} tables, {len(delays)} moves of about {tables * seconds / SECONDS_A_MOVE:.0f} due")
    print("To the opponent: " + ", ".join(f"{share}% within {cuts[share - 1] * 1000:.0f} ms" for share in (50, 95, 99)))
    print(f"The server's processor time: {busy / len(delays) * 1000:.2f} ms a move")
    print(f"The server and its workers: at most {peak:.0f} MB")


async def play_until_killed(pair: Pair, moving: asyncio.Event) -> None:
    with contextlib.suppress(httpx.TransportError):
        while True:
            waiting = (await pair.call(pair.path))["view"]["waiting"] if pair.path else []
            if waiting:
                await pair.move(await pair.call(pair.path, token=pair.tokens[waiting[0]]))
                moving.set()
            else:
                await pair.sit_down(clock=False)


async def count_lost(pair: Pair) -> int:
    """A stored answer has raised its seat's decision, and is accepted again as the same answer."""
    lost = 0
    for (path, token), answers in pair.acknowledged.items():
        decision = (await pair.call(path, token=token))["decision"]
        lost += sum(answer["decision"] >= decision for answer in answers)
        if answers[-1]["decision"] < decision:
            await pair.call(f"{path}/actions", answers[-1], token)
    return lost


async def kills(port: int, database: str, times: int) -> None:
    pairs, rng = [Pair(port, number) for number in range(TABLES_WHILE_KILLING)], random.Random(0)
    moves = lost = 0
    for killed in range(times + 1):
        with running_server(port, database) as server:
            for pair in pairs:
                lost += await count_lost(pair)
                moves += sum(map(len, pair.acknowledged.values()))
                pair.acknowledged.clear()
            if killed < times:
                moving = asyncio.Event()
                async with asyncio.TaskGroup() as group:
                    for pair in pairs:
                        group.create_task(play_until_killed(pair, moving))
                    await moving.wait()
                    await asyncio.sleep(0.5 + rng.random())
                    server.kill()
    print(f"{times} kills in mid-play: {lost} of {moves} acknowledged moves lost")
    sys.exit(1 if lost else 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("trial", choices=("load", "kills"))
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--database", help="by default a SQLite file in a temporary folder")
    arguments = parser.parse_args()
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        database = arguments.database or str(Path(folder, "tables.db"))
        if arguments.trial == "load":
            # The players share the machine, and their own pauses would count against the server.
            gc.disable()
            uvloop.run(load(port, database, arguments.tables, arguments.seconds))
        else:
            asyncio.run(kills(port, database, arguments.kills))


if __name__ == "__main__":
    main()
