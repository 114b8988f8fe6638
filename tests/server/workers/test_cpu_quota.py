import itertools

import pytest

from sampan.server.workers.cpu_quota import CpuQuota
from sampan.server.workers.requester import REQUESTER, Requester
from tests.server.conftest import open_table


def as_visitor(name, work):
    token = REQUESTER.set(Requester(name))
    try:
        return work()
    finally:
        REQUESTER.reset(token)


def test_whoever_uses_much_of_the_loop_waits_and_nobody_else():
    now, used = 100.0, 0.0
    quota = CpuQuota(lambda: now, lambda: used)

    def work(seconds):
        nonlocal used
        used += seconds

    def use(seconds):
        quota.charge(work, seconds)
        return quota.delay()

    assert [as_visitor("greedy", lambda: use(0.5)) for _ in range(3)] == pytest.approx([0, 2.5, 5])
    assert (as_visitor("modest", lambda: use(0.002)), as_visitor(None, lambda: use(60))) == (0, 0)
    now += 5
    assert as_visitor("greedy", quota.delay) == 0


@pytest.mark.parametrize("work", ["move", "preview", "socket"])
def test_a_visitor_waits_for_and_is_charged_for_each_kind_of_work_at_a_table(start, monkeypatch, work):
    with start(caller="192.0.2.1") as client:
        seat, _ = open_table(client)
        # Each piece of work seems to take a second.
        quota = client.app.state.services.manager.quota = CpuQuota(lambda: 0.0, itertools.count().__next__)
        waits = []

        async def wait():
            waits.append(quota.delay())

        monkeypatch.setattr(quota, "wait", wait)
        for _ in range(2):
            {"move": lambda: seat.act(seat.table()["actions"][0]), "preview": seat.preview, "socket": seat.first_push}[
                work
            ]()
    assert waits[0] == 0 < waits[1]
