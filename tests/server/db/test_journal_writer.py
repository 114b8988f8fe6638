import asyncio
from string import ascii_lowercase

import pytest
from sqlalchemy.exc import IntegrityError

from sampan.server.db import journal_writer
from sampan.server.db.journal_writer import JournalEntry, JournalLine, JournalWriter
from sampan.server.db.storage import Storage
from sampan.server.tables import queries as table_queries


def test_lines_that_arrive_together_are_stored_but_for_one_that_is_refused(start, tmp_path):
    with start() as client:
        request = {"game": "gwent", "players": ["human", "human"]}
        first, second, third = (client.post("/api/tables", json=request).json()["id"] for _ in range(3))
    storage = Storage(str(tmp_path / "tables.db"))
    early, late = (JournalEntry("chat", 0, {"text": text}) for text in ("early", "late"))
    journal_writer.append(storage, [JournalLine(second, 0, early)])

    async def store_together(number):
        writer = JournalWriter(storage)
        stores = [writer.store(JournalLine(table_id, number, late)) for table_id in (first, second, third)]
        return [type(result) for result in await asyncio.gather(*stores, return_exceptions=True)]

    assert asyncio.run(store_together(0)) == [type(None), IntegrityError, type(None)]
    assert asyncio.run(store_together(1)) == [type(None)] * 3
    assert [table_queries.entries(storage, each, 0) for each in (first, second, third)] == [
        [late, late],
        [early, late],
        [late, late],
    ]
    storage.close()


@pytest.mark.parametrize(
    ("earlier", "remembered_s", "writes"),
    [
        pytest.param(ascii_lowercase, 3600, [["a", "b"]], id="many tables"),
        pytest.param("a" * 26, 3600, [["a"], ["b"]], id="a lone table"),
        pytest.param(ascii_lowercase, 0, [["a"], ["b"]], id="many tables, long ago"),
    ],
)
def test_only_a_busy_server_holds_a_line_back_to_share_a_write(monkeypatch, earlier, remembered_s, writes):
    written, sleep = [], asyncio.sleep

    async def loop_turns(count):
        for _ in range(count):
            await sleep(0)

    async def store_a_and_soon_after_b():
        writer = JournalWriter(None)

        def store(table_id):
            return asyncio.create_task(writer.store(JournalLine(table_id, 0, JournalEntry("concede", 0, {}))))

        for table_id in earlier:
            await store(table_id)
        written.clear()
        first = store("a")
        await loop_turns(5)
        await asyncio.gather(first, store("b"))

    monkeypatch.setattr(journal_writer, "_CROWD_S", remembered_s)
    # Turns of the event loop stand for time, so that the machine's speed does not matter.
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: loop_turns(50))
    monkeypatch.setattr(journal_writer, "append", lambda _, lines: written.append([line.table_id for line in lines]))
    asyncio.run(store_a_and_soon_after_b())
    assert written == writes
