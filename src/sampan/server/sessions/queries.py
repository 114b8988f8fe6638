"""The SQL for sessions."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass

import sqlalchemy as sa

from sampan.server.db.sql_tables import INSTALLATION, PROFILES, SESSIONS
from sampan.server.db.storage import Storage, new_id
from sampan.server.errors import Refused
from sampan.server.tokens import token_hash

# Browsers keep no cookie for longer.
IDLE_S = 400 * 24 * 3600
MOST_SESSIONS = 50
_COLUMNS = SESSIONS.c["id", "profile_id", "device", "created", "seen"]


@dataclass(frozen=True)
class Session:
    id: str
    profile_id: str
    device: str
    created: float
    seen: float


def no_session() -> Refused:
    en = "This needs a profile, and this browser has none. Its session may have ended."
    return Refused(401, en, "프로필이 필요하지만 이 브라우저에는 없습니다. 세션이 끝났을 수 있습니다.")


def cookie_name(storage: Storage) -> str:
    with storage.reading() as connection:
        return f"sampan_session_{connection.execute(sa.select(INSTALLATION.c.id)).scalar_one()}"


def session_with(storage: Storage, token: str, now: float) -> Session | None:
    wanted = sa.select(*_COLUMNS).where(SESSIONS.c.token_hash == token_hash(token), SESSIONS.c.seen > now - IDLE_S)
    with storage.reading() as connection:
        row = connection.execute(wanted).first()
    return Session(*row) if row else None


def sessions_of(connection: sa.Connection, profile_id: str) -> list[Session]:
    """The one that was used last comes first."""
    wanted = sa.select(*_COLUMNS).where(SESSIONS.c.profile_id == profile_id).order_by(SESSIONS.c.seen.desc())
    return [Session(*row) for row in connection.execute(wanted)]


def live(connection: sa.Connection, session_ids: Collection[str]) -> set[str]:
    return set(connection.scalars(sa.select(SESSIONS.c.id).where(SESSIONS.c.id.in_(session_ids))))


def check_live(connection: sa.Connection, session: Session) -> None:
    """Call it inside a write, since the session may have ended after its request began."""
    if not live(connection, [session.id]):
        raise no_session()


def add_profile(connection: sa.Connection, now: float) -> str:
    # In hex, since the host types it after `sampan admin`.
    profile_id = secrets.token_hex(8)
    connection.execute(PROFILES.insert(), {"id": profile_id, "created": now, "attempts": 0, "attempts_since": 0})
    return profile_id


def add_session(connection: sa.Connection, profile_id: str, device: str, now: float) -> tuple[Session, str]:
    """A new session, and the token for its cookie. Past the limit, the one that was used longest ago ends."""
    end_sessions(connection, [each.id for each in sessions_of(connection, profile_id)[MOST_SESSIONS - 1 :]])
    session, token = Session(new_id(), profile_id, device, now, now), secrets.token_urlsafe(32)
    connection.execute(SESSIONS.insert(), {**vars(session), "token_hash": token_hash(token)})
    return session, token


def end_sessions(connection: sa.Connection, session_ids: Collection[str]) -> None:
    connection.execute(SESSIONS.delete().where(SESSIONS.c.id.in_(session_ids)))


def note_seen(storage: Storage, session: Session, now: float) -> None:
    with storage.deciding() as connection:
        connection.execute(SESSIONS.update().where(SESSIONS.c.id == session.id).values(seen=now))
