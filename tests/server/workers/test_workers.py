import asyncio
import os
import sys
import threading
import time
from contextlib import closing

import pytest

from sampan.lab import workers as lab_workers
from sampan.server import errors
from sampan.server.workers.pool import WorkerPool
from sampan.server.workers.process import JobFailed, WorkerProcess
from sampan.server.workers.requester import REQUESTER, Requester
from tests.server.conftest import eventually, open_table

pytestmark = pytest.mark.usefixtures("real_pools")


def asked_by(visitor, pool, *job, **named):
    async def ask():
        REQUESTER.set(Requester(visitor))
        return await pool.run(*job, **named)

    return asyncio.create_task(ask())


def test_a_worker_that_overruns_or_dies_is_replaced_and_the_others_are_unharmed():
    async def jobs(pool):
        first = await pool.run(os.getpid)
        stuck, other = asked_by("a", pool, time.sleep, 3600), asked_by("b", pool, os.getpid, affinity="b")
        bystander = await other
        with pytest.raises(JobFailed, match="took over 2 seconds"):
            await stuck
        with pytest.raises(JobFailed, match="crashed"):
            await pool.run(os._exit, 1)
        replacement = await pool.run(os.getpid)
        assert len({first, bystander, replacement}) == 3
        assert await pool.run(os.getpid, affinity="b") == bystander
        with pytest.raises(errors.Refused, match="No"):
            await pool.run(exec, "from sampan.server.errors import conflict; raise conflict('No', 'No')")
        with pytest.raises(RuntimeError, match="StopIteration"):
            await pool.run(next, iter([]))
        assert await pool.run(os.getpid) == replacement

    with closing(WorkerPool(1, seconds=2)) as pool:
        asyncio.run(jobs(pool))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit.")
def test_a_job_cannot_take_more_than_its_memory():
    with closing(WorkerPool(1, megabytes=300)) as pool, pytest.raises(JobFailed, match="over 300 MB"):
        asyncio.run(pool.run(bytearray, 400_000_000))


class BlockedJobs:
    """Stands in for the processes: it notes each job's arguments, and holds the job until it is let go."""

    def __init__(self, monkeypatch):
        self.begun, self.gate = [], threading.Semaphore(0)

        def call(process, work, arguments):
            self.begun.append((process._limits.niceness, *arguments))
            self.gate.acquire()
            return work(*arguments)

        monkeypatch.setattr(WorkerProcess, "call", call)
        monkeypatch.setattr(WorkerProcess, "close", lambda _: self.gate.release(100))

    async def reach(self, count):
        await asyncio.to_thread(eventually, lambda: len(self.begun) >= count)


@pytest.fixture
def held(monkeypatch):
    return BlockedJobs(monkeypatch)


def test_one_visitors_many_jobs_keep_nobody_else_waiting(held):
    async def jobs(pool):
        many = [asked_by("a", pool, str, f"a{number}") for number in range(4)]
        await held.reach(1)
        few = [asked_by("b", pool, str, "b"), asked_by("c", pool, str, "c")]
        await held.reach(2)
        held.gate.release()
        await held.reach(3)
        many[1].cancel()
        held.gate.release(10)
        await asyncio.wait(many + few)

    with closing(WorkerPool(1)) as pool:
        asyncio.run(jobs(pool))
    assert [name for _, name in held.begun] == ["a0", "b", "c", "a2", "a3"]


def test_a_waiting_job_does_not_run_once_its_request_is_abandoned(client, held):
    async def upload(messages):
        scope = {"type": "http", "method": "POST", "path": "/api/client/packs", "headers": [(b"host", b"localhost")]}
        scope |= {"query_string": b"game=gwent&file_name=a.csv", "client": ("203.0.113.9", 1)}
        await client.app(scope, messages.get, asyncio.Queue().put)

    async def uploads():
        first, second = asyncio.Queue(), asyncio.Queue()
        for messages in (first, second):
            messages.put_nowait({"type": "http.request", "body": b"name"})
        staying = asyncio.create_task(upload(first))
        await held.reach(1)
        second.put_nowait({"type": "http.disconnect"})
        await asyncio.wait_for(upload(second), 60)
        held.gate.release(2)
        await staying

    client.portal.call(uploads)
    assert len(held.begun) == 1


def test_tables_of_bots_leave_a_persons_bot_its_workers_and_move_up_when_watched(held, client):
    def bots_only():
        return client.post("/api/tables", json={"game": "gwent", "players": ["hard", "hard"]}).json()["id"]

    def niceness_for(table_id):
        return eventually(lambda: [niceness for niceness, match, *_ in held.begun if match.startswith(table_id)])

    tables = [bots_only() for _ in range(8)]
    (seat,) = open_table(client, players=("human", "easy"))
    assert (niceness_for(tables[0]), niceness_for(seat.id)) == ([19], [0])
    with client.websocket_connect(f"/api/tables/{tables[-1]}/socket") as socket:
        socket.send_json({})
        assert niceness_for(tables[-1]) == [10]


def test_a_table_goes_on_when_its_bot_cannot_think_and_soon_stops_asking(client, clock, monkeypatch):
    asked = []

    def fail(*_):
        asked.append(1)
        raise JobFailed(422, "Too long.", "Too long.")

    monkeypatch.setattr(WorkerProcess, "call", fail)
    (seat,) = open_table(client, players=("human", "hard"))
    for _ in range(8):
        seat.act(seat.next_turn()["actions"][0])
    assert seat.next_turn()["decision"] == 8
    assert len(asked) == 2

    clock.now += 61
    for _ in range(8):
        if len(asked) == 2:
            seat.act(seat.next_turn()["actions"][0])
    assert len(asked) == 3


def test_the_lab_asks_windows_for_no_more_processes_than_it_allows(monkeypatch):
    assert lab_workers.Processes(128).size == (61 if sys.platform == "win32" else 128)
    monkeypatch.setattr(lab_workers.sys, "platform", "win32")
    assert lab_workers.Processes(128).size == 61
