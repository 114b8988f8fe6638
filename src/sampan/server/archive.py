"""The replays of a server: of its own finished matches, and of records that people bring."""

import asyncio
from typing import Any

from sampan.server import deeds
from sampan.server.client_schema import TableNote
from sampan.server.reels import fingerprint, shoot
from sampan.server.storage import Storage, StoredReplay, new_id
from sampan.server.table import Table
from sampan.server.workers import Workers


class Archive:
    def __init__(self, storage: Storage, workers: Workers) -> None:
        self._storage = storage
        self._workers = workers
        self._shooting: dict[str, asyncio.Task[StoredReplay]] = {}

    async def find(self, replay_id: str) -> StoredReplay | None:
        return await asyncio.to_thread(self._storage.replay, replay_id)

    async def keep(self, table: Table) -> StoredReplay:
        """A table's replay has the table's id."""
        deeds.check_over(table)
        ledger = table.ledger
        if ledger.id not in self._shooting:
            note = TableNote(
                players=ledger.players,
                names=ledger.names,
                conceded=ledger.conceded,
                fingerprint=fingerprint(table.state),
            )
            task = asyncio.create_task(self._store(ledger.id, ledger.record() | {"table": note.model_dump()}))
            self._shooting[ledger.id] = task
            task.add_done_callback(lambda _: self._shooting.pop(ledger.id))
        return await self._shooting[ledger.id]

    async def bring(self, record: dict[str, Any]) -> str:
        replay_id = new_id()
        await self._store(replay_id, record)
        return replay_id

    async def _store(self, replay_id: str, record: dict[str, Any]) -> StoredReplay:
        replay = StoredReplay(*await self._workers.run(shoot, record))
        await asyncio.to_thread(self._storage.add_replay, replay_id, replay)
        return replay
