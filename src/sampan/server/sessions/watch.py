"""A socket shows its cookie only once, so this hangs up on it when its session ends, whichever process ends it."""

import asyncio
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from sampan.server.db.storage import Storage
from sampan.server.sessions import queries as session_queries
from sampan.server.sessions.queries import Session


class SessionWatch:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._session_ids: dict[Callable[[], None], str] = {}

    @contextmanager
    def until_ended(self, session: Session | None, hang_up: Callable[[], None]) -> Iterator[None]:
        if session:
            self._session_ids[hang_up] = session.id
        try:
            yield
        finally:
            self._session_ids.pop(hang_up, None)

    async def is_live(self, session: Session) -> bool:
        return bool(await asyncio.to_thread(self._live, [session.id]))

    async def check(self) -> None:
        if watched := dict(self._session_ids):
            live = await asyncio.to_thread(self._live, set(watched.values()))
            for hang_up, session_id in watched.items():
                if session_id not in live:
                    hang_up()

    def _live(self, session_ids: Collection[str]) -> set[str]:
        with self._storage.reading() as connection:
            return session_queries.live(connection, session_ids)
