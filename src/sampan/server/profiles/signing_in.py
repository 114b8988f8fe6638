"""Moving a browser to another profile. What it had comes along, if nobody could reach that otherwise."""

import sqlalchemy as sa

from sampan.server.profiles import queries as profile_queries
from sampan.server.profiles.queries import Profile
from sampan.server.ratings import queries as rating_queries
from sampan.server.sessions import holdings
from sampan.server.sessions import queries as session_queries
from sampan.server.sessions.queries import Session
from sampan.server.tournaments import commands as tournament_commands
from sampan.server.tournaments import queries as tournament_queries


def stranded(connection: sa.Connection, session: Session | None, target: Profile) -> Profile | None:
    """The session's profile, if it is not the target, has no password, and is on no other device."""
    own = profile_queries.find(connection, id=session.profile_id) if session else None
    if session is None or own is None or own.id == target.id or own.password_hash:
        return None
    return own if [each.id for each in session_queries.sessions_of(connection, own.id)] == [session.id] else None


def sign_in(connection: sa.Connection, session: Session | None, target: Profile, device: str, now: float) -> str:
    """Returns the token of the browser's new session. Its old one ends."""
    if own := stranded(connection, session, target):
        _merge(connection, own, target, now)
    if session:
        session_queries.end_sessions(connection, [session.id])
    return session_queries.add_session(connection, target.id, device, now)[1]


def _merge(connection: sa.Connection, old: Profile, new: Profile, now: float) -> None:
    holdings.hold_tokens(connection, new.id, connection.scalars(holdings.hashes_held_by(old.id)).all())
    for held in holdings.changed_since(connection, old.id, 0):
        if holdings.holding(connection, new.id, held.kind, held.item_id) is None:
            holdings.put(connection, new.id, held, now)
    rating_queries.move_ratings(connection, old.id, new.id)
    for outline in tournament_queries.outlines_for(connection, old.id):
        with tournament_queries.changing(connection, outline.id) as tournament:
            if tournament:
                tournament_commands.transfer(tournament, old.id, new.id)
    profile_queries.delete(connection, old.id)
    if new.name is None:
        profile_queries.update(connection, new.id, name=old.name, name_key=old.name_key)
