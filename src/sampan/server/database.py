"""Opening the database and bringing its schema up to date."""

from pathlib import Path
from typing import Any

import platformdirs
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.exc import SQLAlchemyError

from sampan.engine.causes import cause_of
from sampan.engine.errors import Unreadable
from sampan.engine.words import both, say

# Any number will do, as long as every process uses the same.
_MIGRATION_LOCK = 8338


def default_url() -> str:
    folder = platformdirs.user_data_path("sampan", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _cannot_open(str(folder), error) from None
    return sa.URL.create("sqlite", database=str(folder / "sampan.db")).render_as_string()


def open_database(url: str) -> sa.Engine:
    """`url` is a SQLAlchemy URL, or the path of a SQLite file."""
    shown = "URL"
    try:
        address = sa.make_url(url) if "://" in url else sa.URL.create("sqlite", database=url)
        shown = address.difference_update_query(["password"]).render_as_string(hide_password=True)
        engine = _engine(address)
        _migrate(engine)
    except CommandError:
        en, ko = "{where} was written by a newer Sampan.", "{where}은/는 더 새로운 삼판이 만든 데이터베이스입니다."
        raise Unreadable(say(en, ko, where=shown)) from None
    except (SQLAlchemyError, ImportError, ValueError) as error:
        if isinstance(error, ImportError) and error.name == "psycopg":
            en, ko = (
                "PostgreSQL needs the extra: sampan[postgres]",
                "PostgreSQL을 쓰려면 sampan[postgres]를 설치하세요.",
            )
            raise Unreadable(both(en, ko)) from None
        raise _cannot_open(shown, getattr(error, "orig", error)) from None
    return engine


def _cannot_open(where: str, cause: Exception) -> Unreadable:
    en, ko = "Cannot open the database {where}: {why}", "데이터베이스 {where}을/를 열 수 없습니다: {why}"
    return Unreadable(say(en, ko, where=where, why=cause_of(cause)))


def _engine(address: sa.URL) -> sa.Engine:
    if address.get_backend_name() in ("postgres", "postgresql"):
        return sa.create_engine(address.set(drivername="postgresql+psycopg"), pool_pre_ping=True, hide_parameters=True)
    is_sqlite = address.get_backend_name() == "sqlite"
    pooling: dict[str, Any] = {}
    if is_sqlite and address.database in (None, "", ":memory:"):
        pooling = {"poolclass": sa.QueuePool, "pool_size": 1, "max_overflow": 0}
        pooling["connect_args"] = {"check_same_thread": False}
    # Parameters hold seeds, which must stay out of the log.
    engine = sa.create_engine(address, hide_parameters=True, **pooling)
    if is_sqlite:
        sa.event.listen(engine, "connect", _make_durable)
    return engine


def _make_durable(connection: Any, _: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(engine: sa.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    with engine.begin() as connection:
        if engine.name == "sqlite":
            # Python's driver would commit each CREATE by itself, and a crash could leave half a schema.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        elif engine.name == "postgresql":
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
