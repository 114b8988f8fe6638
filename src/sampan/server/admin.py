"""What `sampan admin` does. It works on the database itself, and a running server notices within a few seconds."""

import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from sampan.engine.api.errors import Error
from sampan.i18n.system_errors import cause_of
from sampan.i18n.text import clipped, localized
from sampan.server.db import sql_tables as sql
from sampan.server.db.database import default_url, sqlite_file
from sampan.server.db.storage import ID, Storage
from sampan.server.profiles import names, passwords
from sampan.server.profiles import queries as profile_queries
from sampan.server.profiles.queries import Profile
from sampan.server.profiles.removal import remove_profile
from sampan.server.sessions import queries as session_queries
from sampan.server.tables import queries as table_queries
from sampan.server.tournaments import queries as tournament_queries

Row = dict[str, object]
# It is read out or copied by hand, so it has nothing that looks like something else.
_PASSWORD_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


@contextmanager
def opened(database: str | None) -> Iterator[Storage]:
    database = database or default_url()
    if (file := sqlite_file(database)) and not file.exists():
        raise Error(
            localized("There is no database at {where}.", "{where}에는 데이터베이스가 없습니다.", where=str(file))
        )
    with closing(Storage(database)) as storage:
        try:
            yield storage
        except SQLAlchemyError as error:
            en, ko = "The database failed: {why}", "데이터베이스 오류: {why}"
            raise Error(localized(en, ko, why=cause_of(getattr(error, "orig", error)))) from None


def _time(when: float | datetime | None) -> str | None:
    if isinstance(when, datetime):
        # SQLite gives back UTC without saying so.
        when = (when if when.tzinfo else when.replace(tzinfo=UTC)).timestamp()
    return None if when is None else datetime.fromtimestamp(when).isoformat(" ", "minutes")


def profiles(connection: sa.Connection, most: int) -> list[Row]:
    own = sql.PROFILES.c
    seen = sa.select(sa.func.max(sql.SESSIONS.c.seen)).where(sql.SESSIONS.c.profile_id == own.id).scalar_subquery()
    held = sa.select(sa.func.count()).where(sql.HOLDINGS.c.profile_id == own.id)
    counts = [held.where(sql.HOLDINGS.c.kind == kind).scalar_subquery() for kind in ("table", "deck", "pack")]
    wanted = sa.select(own.id, own.name, own.password_hash, seen, *counts).order_by(own.created.desc()).limit(most)
    return [
        {
            "id": key,
            "name": name,
            "password": bool(password),
            "seen": _time(last),
            "matches": matches,
            "decks": decks,
            "packs": packs,
        }
        for key, name, password, last, matches, decks, packs in connection.execute(wanted)
    ]


def packs(connection: sa.Connection, most: int) -> list[Row]:
    saved, imported = sql.SAVED_PACKS.c, sql.IMPORTED_PACKS.c
    owner = sa.select(sa.func.min(sql.HELD_TOKENS.c.profile_id)).where(sql.HELD_TOKENS.c.token_hash == saved.token_hash)
    wanted = sa.select(saved.created, saved.id, saved.content, owner.scalar_subquery()).order_by(saved.created.desc())
    found = [
        (created, key, content["name"], content["game"], profile)
        for created, key, content, profile in connection.execute(wanted.limit(most))
    ]
    others = sa.select(imported.created, imported.id, imported.game).order_by(imported.created.desc()).limit(most)
    found += [(created, key, None, game, None) for created, key, game in connection.execute(others)]
    return [
        {"id": key, "name": name, "game": game, "profile": profile, "created": _time(created)}
        for created, key, name, game, profile in sorted(found, reverse=True)[:most]
    ]


def tables(connection: sa.Connection, most: int) -> list[Row]:
    rows: list[Row] = []
    for row in connection.execute(sql.TABLES.select().order_by(sql.TABLES.c.created.desc()).limit(most)).all():
        sittings = sa.select(sql.JOURNAL.c.data).filter_by(table_id=row.id, kind="sit").order_by(sql.JOURNAL.c.number)
        nicknames = dict.fromkeys(data["name"] for data in connection.scalars(sittings) if data.get("name"))
        rows.append(
            {"id": row.id, "game": row.opening["game"], "names": ", ".join(nicknames), "created": _time(row.created)}
        )
    return rows


def tournaments(connection: sa.Connection, most: int) -> list[Row]:
    rows = connection.execute(sql.TOURNAMENTS.select().order_by(sql.TOURNAMENTS.c.created.desc()).limit(most))
    return [
        {
            "id": row.id,
            "name": row.settings["name"],
            "game": row.settings["game"],
            "profile": row.organiser_id,
            "created": _time(row.created),
        }
        for row in rows
    ]


def _not_found(which: str) -> Error:
    en = "Nothing of that kind is called “{which}”. “sampan admin list” gives the ids."
    ko = "그 종류에 “{which}”은/는 없습니다. “sampan admin list”로 id를 확인하세요."
    return Error(localized(en, ko, which=clipped(which)))


def _profile(connection: sa.Connection, which: str) -> Profile:
    # The id comes first, since someone could take another's id for their name.
    profile = profile_queries.find(connection, id=which) if ID.fullmatch(which) else None
    if found := profile or (names.named(connection, which) if which.isprintable() else None):
        return found
    raise _not_found(which)


def reset_password(storage: Storage, which: str) -> tuple[str, str]:
    """Give a profile a random password, and end its sessions. Returns its name and that password."""
    password = "-".join("".join(secrets.choice(_PASSWORD_LETTERS) for _ in range(4)) for _ in range(4))
    password_hash = passwords.hash_now(password)
    with storage.deciding() as connection:
        profile = _profile(connection, which)
        if profile.name is None:
            # Without a name it could not sign in, and this may be the only way back for someone who lost their cookie.
            names.rename(connection, profile, profile.id)
        profile_queries.update(connection, profile.id, password_hash=password_hash, attempts=0, attempts_since=0)
        sessions = session_queries.sessions_of(connection, profile.id)
        session_queries.end_sessions(connection, [each.id for each in sessions])
    return profile.name or profile.id, password


def remove(storage: Storage, kind: str, which: str) -> None:
    """`which` is an id, a link that ends with one, or a profile's name."""
    item_id = which.partition("?")[0].rstrip("/").rpartition("/")[2]
    with storage.deciding() as connection:
        if kind == "profile":
            remove_profile(connection, _profile(connection, which).id)
        elif not (ID.fullmatch(item_id) and _remove_item(connection, kind, item_id)):
            raise _not_found(which)


def _remove_item(connection: sa.Connection, kind: str, item_id: str) -> bool:
    if kind == "table":
        tournament_queries.release_table(connection, item_id)
        return table_queries.delete_table(connection, item_id)
    if kind == "tournament":
        return tournament_queries.delete(connection, item_id)
    kinds = (sql.SAVED_PACKS, sql.IMPORTED_PACKS)
    return any(connection.execute(table.delete().filter_by(id=item_id)).rowcount for table in kinds)
