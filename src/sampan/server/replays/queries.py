"""The SQL for replays."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sqlalchemy.exc import IntegrityError

from sampan.server.db.sql_tables import REPLAYS
from sampan.server.db.storage import Storage


@dataclass(frozen=True)
class StoredReplay:
    record: dict[str, Any]
    rendered: bytes


def add_replay(storage: Storage, replay_id: str, replay: StoredReplay) -> None:
    # The first to be stored stays.
    with suppress(IntegrityError):
        storage.insert(REPLAYS, replay_id, record=replay.record, reel=replay.rendered)


def replay(storage: Storage, replay_id: str) -> StoredReplay | None:
    row = storage.row(REPLAYS, replay_id)
    return row and StoredReplay(row.record, row.reel)
