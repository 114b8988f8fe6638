"""Connections to PostgreSQL that give up when it goes silent. This module needs the postgres extra."""

import time
from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg.abc import RV, PQGen

SILENCE_S = 10.0


class Connection(psycopg.Connection[Any]):
    """A connection that gives up on silence. TCP's timeouts do not: a stuck pooler still acknowledges packets."""

    is_patient = False

    def wait(self, gen: PQGen[RV], *arguments: Any, **named: Any) -> RV:
        return super().wait(gen if self.is_patient else self._until_silent(gen), *arguments, **named)

    def _until_silent(self, operation: PQGen[RV]) -> PQGen[RV]:
        """psycopg resumes an operation when its socket is ready, and at short intervals when it is not."""
        heard = time.monotonic()
        try:
            awaited = next(operation)
            while True:
                if ready := (yield awaited):
                    heard = time.monotonic()
                elif time.monotonic() - heard > SILENCE_S:
                    self.pgconn.finish()
                    raise psycopg.OperationalError(f"timed out: the database was silent for {SILENCE_S:g} seconds")
                awaited = operation.send(ready)
        except StopIteration as finished:
            result: RV = finished.value
            return result


def connect(engine: sa.Engine, **settings: Any) -> Connection:
    arguments, given = engine.dialect.create_connect_args(engine.url)
    # Without an encoding, a SQL_ASCII database would give bytes for text.
    return Connection.connect(*arguments, **{"connect_timeout": 5, **given, "client_encoding": "utf8", **settings})


def create_engine(address: sa.URL) -> sa.Engine:
    address = address.set(drivername="postgresql+psycopg")
    engine = sa.create_engine(address, pool_pre_ping=True, hide_parameters=True)
    sa.event.listen(engine, "do_connect", lambda _, __, ___, given: connect(engine, context=given.get("context")))
    return engine
