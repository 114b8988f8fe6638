"""One server for each SQLite file. Two would not hear of each other's moves."""

import json
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from sampan.engine.api.errors import Unreadable
from sampan.i18n.text import localized
from sampan.server.db.database import cannot_open
from sampan.server.private_files import write_private

# For the other server to finish starting, or stopping.
_PATIENCE_S = 60


@dataclass(frozen=True)
class Running:
    address: str
    # What to send to friends.
    shared: str | None
    # Signs the links that make a browser the host's.
    link_secret: str
    flags: dict[str, str]


def _note_of(database: Path) -> Path:
    return Path(f"{database}.server")


@contextmanager
def claim(database: Path | None) -> Iterator[Running | None]:
    """Gives the server that has the file, or else holds it. The system drops the lock when a process dies."""
    if database is None:
        yield None
        return
    lock, deadline = FileLock(f"{database}.lock", mode=0o600), time.monotonic() + _PATIENCE_S
    while not _acquire(lock, database):
        if running := _answering(database):
            yield running
            return
        if time.monotonic() > deadline:
            en = "Another Sampan is using {where}, but does not answer. Stop it, or give another --database."
            ko = "다른 삼판이 {where}을/를 쓰고 있는데 응답이 없습니다. 그 삼판을 끝내거나 다른 --database를 주세요."
            raise Unreadable(localized(en, ko, where=str(database)))
    try:
        yield None
    finally:
        _note_of(database).unlink(missing_ok=True)
        lock.release()


def announce(database: Path, running: Running) -> None:
    # On a full disk the server should still start, and show what is stored.
    with suppress(OSError):
        write_private(_note_of(database), json.dumps(asdict(running)))


def _acquire(lock: FileLock, database: Path) -> bool:
    try:
        # The lock would make a missing folder, and so hide a mistyped path.
        database.parent.stat()
        lock.acquire(timeout=0.1)
        _note_of(database).unlink(missing_ok=True)
    except Timeout:
        return False
    except OSError as error:
        raise cannot_open(str(database), error) from None
    return True


def _answering(database: Path) -> Running | None:
    try:
        running = Running(**json.loads(_note_of(database).read_bytes()))
        address = urlsplit(running.address)
        socket.create_connection((address.hostname, address.port or 80), timeout=1).close()
    except (OSError, ValueError, TypeError):
        return None
    return running
