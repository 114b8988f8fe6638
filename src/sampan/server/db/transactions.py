"""Writing so that the outcome is known, even when the connection is lost during COMMIT."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import sqlalchemy as sa
from sqlalchemy.exc import DataError, DBAPIError, SQLAlchemyError

from sampan.server.errors import Refused

ASKING_S = 10.0
_PAUSE_S = 0.2
# The setting has the database release this transaction's locks if we go silent.
_IDENTIFY = sa.text(
    "SELECT txid_current(), pg_backend_pid(), set_config('idle_in_transaction_session_timeout', '10s', true)"
)
_STATUS = sa.text("SELECT txid_status(:id)")
_TERMINATE = sa.text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE pid = :pid AND backend_xid::text = :short_id"
)
_log = logging.getLogger(__name__)

# Gives a condition that holds once a write is stored.
Evidence = Callable[[], sa.ColumnElement[bool]]


class Unconfirmed(Refused):
    def __init__(self) -> None:
        en = "The database failed, and the server cannot tell yet whether this was saved. Look before you try again."
        super().__init__(504, en, "데이터베이스 오류로 저장되었는지 아직 알 수 없습니다. 확인한 뒤에 다시 하세요.")


@contextmanager
def transaction(engine: sa.Engine, evidence: Evidence) -> Iterator[sa.Connection]:
    """A transaction that commits, or raises: `SQLAlchemyError` if nothing was stored, `Unconfirmed` if unsure."""
    with engine.connect() as connection:
        identity = connection.execute(_IDENTIFY).one() if engine.name == "postgresql" else None
        yield connection
        try:
            connection.commit()
            return
        except DBAPIError as error:
            failure = error
            if identity is not None:
                connection.invalidate()
    if identity is not None:
        _log.warning("COMMIT failed, so the database is asked what became of it: %s", failure.orig)
        if _was_committed(engine, identity[0], identity[1], evidence):
            return
    elif getattr(failure.orig, "sqlite_errorname", "") == "SQLITE_IOERR_FSYNC":
        # The log has the whole transaction, which a restart may yet find there.
        raise Unconfirmed from failure
    raise failure


def _was_committed(engine: sa.Engine, transaction_id: int, pid: int, evidence: Evidence) -> bool:
    deadline = time.monotonic() + ASKING_S
    while time.monotonic() < deadline:
        try:
            with engine.connect() as connection:
                status = connection.scalar(_STATUS, {"id": transaction_id})
                if status != "in progress":
                    # A database that crashed may have given the id to another transaction.
                    return status == "committed" and bool(connection.scalar(sa.select(evidence())))
                # The COMMIT may still be on its way. Ending the session settles it one way or the other.
                connection.execute(_TERMINATE, {"pid": pid, "short_id": str(transaction_id % 2**32)})
        except DataError:
            # The id is "in the future": the database crashed, and kept nothing of the transaction.
            return False
        except SQLAlchemyError:
            pass
        time.sleep(_PAUSE_S)
    _log.error("The database did not say whether a write was stored")
    raise Unconfirmed
