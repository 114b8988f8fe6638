"""Opening the database and bringing its schema up to date."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.exc import SQLAlchemyError

from sampan.engine.api.errors import Unreadable
from sampan.engine.api.extras import MissingExtra, extra
from sampan.i18n.system_errors import cause_of
from sampan.i18n.text import bilingual, localized
from sampan.server.private_files import data_folder, make_private

# Any number will do, as long as every process uses the same.
_MIGRATION_LOCK = 8338
# With a bare @ in a password, the rest of it is read as a host, a database or an option, which errors quote.
_TWO_AT_SIGNS = re.compile(r"://[^:/]*:.*@.*@", re.DOTALL)


def default_url() -> str:
    try:
        return str(data_folder() / "sampan.db")
    except OSError as error:
        raise cannot_open(str(error.filename), error) from None


def sqlite_file(url: str) -> Path | None:
    """The file that a SQLite URL names. Links are resolved, since SQLite keeps its other files beside it."""
    address = _parsed(url)
    name = address.database or ""
    if "uri" in address.query and name.startswith("file:"):
        name = "" if address.query.get("mode") == "memory" else url2pathname(urlsplit(name).path)
    return Path(name).resolve() if address.get_backend_name() == "sqlite" and name not in ("", ":memory:") else None


def open_database(url: str) -> sa.Engine:
    """`url` is a SQLAlchemy URL, or the path of a SQLite file."""
    address, file = _parsed(url), sqlite_file(url)
    shown = str(file or address.difference_update_query(["password", "sslpassword"]).render_as_string())
    try:
        if file:
            # SQLite gives its other files the mode of this one.
            with suppress(FileExistsError):
                file.touch(0o600, exist_ok=False)
        engine = _engine(address, file)
        _migrate(engine)
    except MissingExtra:
        raise
    except CommandError:
        en, ko = "{where} was written by a newer Sampan.", "{where}은/는 더 새로운 삼판이 만든 데이터베이스입니다."
        raise Unreadable(localized(en, ko, where=shown)) from None
    except (SQLAlchemyError, ImportError, ValueError, OSError) as error:
        if _TWO_AT_SIGNS.search(url):
            raise _malformed() from None
        raise cannot_open(shown, getattr(error, "orig", error)) from None
    if file:
        for suffix in ("", "-wal", "-shm", "-journal"):
            make_private(Path(f"{file}{suffix}"))
    return engine


def cannot_open(where: str, cause: Exception) -> Unreadable:
    en, ko = "Cannot open the database {where}: {why}", "데이터베이스 {where}을/를 열 수 없습니다: {why}"
    return Unreadable(localized(en, ko, where=where, why=cause_of(cause)))


def _malformed() -> Unreadable:
    """The error for a malformed URL. It quotes none of it, since any part could be the password."""
    form = "postgresql://user:password@host:5432/name"
    en = f"Cannot open the database. Its URL should look like {form}, with %40 for an @ in the password."
    ko = f"데이터베이스를 열 수 없습니다. 주소는 {form} 형식이어야 하고, 암호 안의 @는 %40으로 적습니다."
    return Unreadable(bilingual(en, ko))


def _parsed(url: str) -> sa.URL:
    if "://" not in url and not url.startswith(("postgres:", "postgresql:")):
        return sa.URL.create("sqlite", database=url)
    try:
        address = sa.make_url(url)
    except (SQLAlchemyError, ValueError):
        raise _malformed() from None
    if "@" in (address.host or ""):
        raise _malformed()
    return address


def _engine(address: sa.URL, file: Path | None) -> sa.Engine:
    if address.get_backend_name() in ("postgres", "postgresql"):
        with extra("postgres"):
            from sampan.server.db import postgres
        return postgres.create_engine(address)
    is_sqlite = address.get_backend_name() == "sqlite"
    pooling: dict[str, Any] = {}
    if is_sqlite and file is None:
        pooling = {"poolclass": sa.QueuePool, "pool_size": 1, "max_overflow": 0}
        pooling["connect_args"] = {"check_same_thread": False}
    # Parameters hold seeds, which must stay out of the log.
    engine = sa.create_engine(address, hide_parameters=True, **pooling)
    if is_sqlite:
        sa.event.listen(engine, "connect", _make_durable)
    return engine


def _make_durable(connection: Any, _: object) -> None:
    # On macOS a plain fsync leaves the data in the drive's cache.
    for pragma in ("fullfsync=ON", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(engine: sa.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    with engine.begin() as connection:
        if engine.name == "sqlite":
            # Python's driver would commit each CREATE by itself, and a crash could leave half a schema.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        elif engine.name == "postgresql":
            # A migration, or the wait for another process's, may be silent for long. No request gets this connection.
            driver: Any = connection.connection.driver_connection
            driver.is_patient = True
            connection.detach()
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
