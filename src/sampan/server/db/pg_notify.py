"""Hearing from the other processes that serve one PostgreSQL database."""

import logging
import threading
import time
from collections.abc import Callable

import psycopg

from sampan.server.db import postgres
from sampan.server.db.storage import CHANNEL, Storage

_NAME = "sampan listener"
_GLANCE_S = 0.5
_HEARTBEAT_S = 2.0
_OLDEST = """SELECT extract(epoch FROM now() - min(backend_start)) FROM pg_stat_activity
WHERE application_name = %s AND datname = current_database()"""
_log = logging.getLogger(__name__)


class NotifyListener:
    """Calls `on_write`, from a thread of its own, with a table's id, or with None when it may have missed some."""

    def __init__(self, storage: Storage, on_write: Callable[[str | None], object]) -> None:
        self._storage = storage
        self._on_write = on_write
        self._closing = threading.Event()
        first = self._connect()
        (age,) = first.execute(_OLDEST, [_NAME]).fetchone() or (0,)
        # How long the oldest process that is still serving has been up.
        self.seconds_served = float(age or 0)
        self._thread = threading.Thread(target=self._listen, args=(first,), daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        # It may be waiting for a silent database.
        self._thread.join(2 * _GLANCE_S)

    def _connect(self) -> psycopg.Connection:
        connection = postgres.connect(self._storage.engine, autocommit=True, application_name=_NAME)
        connection.execute(f"LISTEN {CHANNEL}")
        return connection

    def _listen(self, first: psycopg.Connection) -> None:
        self._relay(first)
        while not self._closing.wait(_GLANCE_S):
            try:
                connection = self._connect()
            except psycopg.Error:
                continue
            if self._closing.is_set():
                connection.close()
                return
            _log.warning("Listening to the database's notices again")
            self._on_write(None)
            self._relay(connection)

    def _relay(self, connection: psycopg.Connection) -> None:
        try:
            with connection:
                beat = time.monotonic()
                while not self._closing.is_set():
                    for notification in connection.notifies(timeout=_GLANCE_S):
                        signature, _, table_id = notification.payload.partition(" ")
                        if signature != self._storage.signature and not self._closing.is_set():
                            self._on_write(table_id)
                    if time.monotonic() - beat > _HEARTBEAT_S:
                        # A dead connection is as quiet as an idle one, until it is asked something.
                        connection.execute("SELECT 1")
                        beat = time.monotonic()
        except psycopg.Error as error:
            _log.warning("Lost the database's notices, and will listen again: %s", error)
