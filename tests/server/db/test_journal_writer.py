import asyncio
from types import SimpleNamespace

from sqlalchemy.exc import IntegrityError

from sampan.server.db import journal_writer
from sampan.server.db.journal_writer import JournalWriter
from sampan.server.db.storage import JournalLine, Storage
from sampan.server.tables.journal import JournalEntry


def test_lines_that_arrive_together_are_stored_but_for_one_that_is_refused(start, tmp_path):
    with start() as client:
        request = {"game": "gwent", "players": ["human", "human"]}
        first, second, third = (client.post("/api/tables", json=request).json()["id"] for _ in range(3))
    storage = Storage(str(tmp_path / "tables.db"))
    early, late = (JournalEntry("chat", 0, {"text": text}) for text in ("early", "late"))
    storage.append([JournalLine(second, 0, early)])

    async def store_together(number):
        writer = JournalWriter(storage)
        stores = [writer.store(JournalLine(table_id, number, late)) for table_id in (first, second, third)]
        return [type(result) for result in await asyncio.gather(*stores, return_exceptions=True)]

    assert asyncio.run(store_together(0)) == [type(None), IntegrityError, type(None)]
    assert asyncio.run(store_together(1)) == [type(None)] * 3
    assert [storage.entries(each, 0) for each in (first, second, third)] == [[late, late], [early, late], [late, late]]
    storage.close()


def test_a_busy_server_gathers_lines_into_one_write_and_a_lone_table_never_waits(monkeypatch):
    waits = []

    async def gather(seconds):
        waits.append(seconds)

    async def store_in_turn(table_ids):
        writer = JournalWriter(SimpleNamespace(append=lambda lines: None))
        for table_id in table_ids:
            await writer.store(JournalLine(table_id, 0, JournalEntry("concede", 0)))

    monkeypatch.setattr(journal_writer, "_CROWD_S", 3600)
    monkeypatch.setattr(asyncio, "sleep", gather)
    asyncio.run(store_in_turn("a" * 20))
    assert waits == []
    asyncio.run(store_in_turn("abcdefghij"))
    assert len(waits) == 2
