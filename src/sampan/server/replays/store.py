"""The replays of a server: of its own finished matches, and of records that people upload."""

import asyncio
from collections.abc import Mapping
from typing import Any

from sampan.server.db.storage import Storage, new_id
from sampan.server.replays import queries as replay_queries
from sampan.server.replays.frames import fingerprint, render_replay
from sampan.server.replays.queries import StoredReplay
from sampan.server.replays.schema import TableNote
from sampan.server.tables import commands
from sampan.server.tables.table import Table
from sampan.server.workers.pool import WorkerPool


class ReplayStore:
    def __init__(self, storage: Storage, workers: WorkerPool) -> None:
        self._storage = storage
        self._workers = workers
        self._rendering: dict[str, asyncio.Task[StoredReplay]] = {}

    async def find(self, replay_id: str) -> StoredReplay | None:
        return await asyncio.to_thread(replay_queries.replay, self._storage, replay_id)

    async def save_match(self, table: Table) -> StoredReplay:
        """Render and store a finished table's replay, under the table's id."""
        commands.check_over(table)
        history = table.history
        if history.id not in self._rendering:
            note = TableNote(
                players=history.players,
                names=history.names,
                conceded=history.conceded,
                fingerprint=fingerprint(table.state),
            )
            task = asyncio.create_task(self._store(history.id, history.record(table=note.model_dump())))
            self._rendering[history.id] = task
            task.add_done_callback(lambda _: self._rendering.pop(history.id))
        return await self._rendering[history.id]

    async def save_upload(self, record: dict[str, Any]) -> str:
        replay_id = new_id()
        await self._store(replay_id, record)
        return replay_id

    async def _store(self, replay_id: str, record: Mapping[str, Any]) -> StoredReplay:
        replay = StoredReplay(*await self._workers.run(render_replay, record))
        await asyncio.to_thread(replay_queries.add_replay, self._storage, replay_id, replay)
        return replay
