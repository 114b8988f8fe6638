"""The SQL for profiles and device links."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from sampan.server.db.sql_tables import AWAITED_RESULTS, DEVICE_LINKS, HOLDINGS, PROFILES, SESSIONS
from sampan.server.sessions.holdings import Kind, hashes_held_by
from sampan.server.sessions.queries import Session, no_session
from sampan.server.tokens import token_hash

LINK_MINUTES = 10


@dataclass(frozen=True)
class Profile:
    id: str
    created: float
    name: str | None
    name_key: str | None
    password_hash: str | None
    attempts: int
    attempts_since: float


def find(connection: sa.Connection, **values: str) -> Profile | None:
    row = connection.execute(PROFILES.select().filter_by(**values)).first()
    return Profile(**row._asdict()) if row else None


def profile_of(connection: sa.Connection, session: Session) -> Profile:
    """Raises if the session has ended since its request began."""
    row = connection.execute(PROFILES.select().join(SESSIONS).where(SESSIONS.c.id == session.id)).first()
    if row is None:
        raise no_session()
    return Profile(**row._asdict())


def update(connection: sa.Connection, profile_id: str, **values: object) -> None:
    connection.execute(PROFILES.update().filter_by(id=profile_id).values(**values))


def delete(connection: sa.Connection, profile_id: str) -> None:
    """Its sessions, holdings, ratings, results and seeks go with it."""
    connection.execute(PROFILES.delete().filter_by(id=profile_id))


def held_ids(connection: sa.Connection, profile_id: str, kind: Kind) -> Sequence[str]:
    return connection.scalars(sa.select(HOLDINGS.c.item_id).filter_by(profile_id=profile_id, kind=kind)).all()


def seats_that_count(connection: sa.Connection, profile_id: str) -> list[tuple[str, str]]:
    """The table's id and the seat's hash, for each of its rated or tournament matches that has no result yet."""
    held = sa.select(HOLDINGS.c.item_id, HOLDINGS.c.token_hashes).filter_by(profile_id=profile_id, kind="table")
    rows = connection.execute(held.where(HOLDINGS.c.item_id.in_(sa.select(AWAITED_RESULTS.c.table_id))))
    return [(row.item_id, row.token_hashes[0]) for row in rows]


def owned_ids(connection: sa.Connection, profile_id: str, table: sa.Table) -> Sequence[str]:
    """The decks or the saved packs whose tokens a profile holds."""
    return connection.scalars(sa.select(table.c.id).where(table.c.token_hash.in_(hashes_held_by(profile_id)))).all()


def add_link(connection: sa.Connection, session: Session, now: float) -> str:
    """A new code for another device. It cancels the session's last one, and ends with the session."""
    code = secrets.token_urlsafe(24)
    connection.execute(DEVICE_LINKS.delete().filter_by(session_id=session.id))
    link = {"session_id": session.id, "code_hash": token_hash(code), "expires": now + 60 * LINK_MINUTES}
    connection.execute(DEVICE_LINKS.insert(), link)
    return code


def linked_profile(connection: sa.Connection, code: str, now: float) -> Profile | None:
    is_good = (DEVICE_LINKS.c.code_hash == token_hash(code)) & (DEVICE_LINKS.c.expires > now)
    row = connection.execute(
        PROFILES.select().select_from(DEVICE_LINKS.join(SESSIONS).join(PROFILES)).where(is_good)
    ).first()
    return Profile(**row._asdict()) if row else None


def delete_link(connection: sa.Connection, **values: str) -> None:
    connection.execute(DEVICE_LINKS.delete().filter_by(**values))
