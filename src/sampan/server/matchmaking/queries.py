"""The SQL for seeks."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from sampan.server.catalog.schema import TableSetup
from sampan.server.db.sql_tables import PROFILES, SEEKS
from sampan.server.db.storage import Storage
from sampan.server.matchmaking.pairing import Seek
from sampan.server.ratings import queries as rating_queries
from sampan.server.sessions.queries import Session, check_live
from sampan.server.tables.competitive import Person, add_seated_table

# A seek that has not been repeated for this long is of a page that has gone.
FRESH_S = 5.0
_KEPT_S = 600.0


def seek(connection: sa.Connection, profile_id: str, seek_id: str) -> Seek | None:
    row = connection.execute(SEEKS.select().filter_by(profile_id=profile_id, id=seek_id)).first()
    return Seek(**row._asdict()) if row else None


def is_known(storage: Storage, profile_id: str, seek_id: str) -> bool:
    with storage.reading() as connection:
        return seek(connection, profile_id, seek_id) is not None


def renew(
    storage: Storage, session: Session, seek_id: str, game_id: str, deck: str | None, now: float
) -> tuple[Seek, list[Seek]]:
    """Add a seek, or note that it is still wanted. Returns it, and other people's open seeks for its game."""
    profile_id = session.profile_id
    with storage.deciding() as connection:
        check_live(connection, session)
        connection.execute(SEEKS.update().filter_by(profile_id=profile_id, id=seek_id).values(seen=now))
        connection.execute(SEEKS.delete().where(SEEKS.c.seen < now - _KEPT_S))
        own = seek(connection, profile_id, seek_id)
        if own is None:
            name = connection.scalar(sa.select(PROFILES.c.name).filter_by(id=profile_id)) or ""
            rating = rating_queries.rating_of(connection, profile_id, game_id).rating
            own = Seek(profile_id, seek_id, game_id, deck, name, rating, now, now)
            connection.execute(SEEKS.insert(), vars(own))
        others = SEEKS.select().where(SEEKS.c.profile_id != profile_id, SEEKS.c.seen > now - FRESH_S)
        rows = connection.execute(others.filter_by(game=own.game, table_id=None))
        return own, [Seek(**row._asdict()) for row in rows]


def pair(storage: Storage, group: Sequence[Seek], setup: TableSetup, opening: dict[str, Any], now: float) -> str | None:
    """Open the table for these seeks, by seat, unless one has been paired or cancelled meanwhile."""
    with storage.deciding() as connection:
        if not all((found := seek(connection, each.profile_id, each.id)) and not found.table_id for each in group):
            return None
        people = {seat: Person(each.profile_id, each.name) for seat, each in enumerate(group)}
        table_id = add_seated_table(connection, setup, opening, people, now)
        # Their other tabs go to this table too, so that nobody is given two matches at once.
        theirs = SEEKS.update().where(SEEKS.c.profile_id.in_([each.profile_id for each in group]))
        connection.execute(theirs.filter_by(table_id=None).values(table_id=table_id))
        return table_id


def cancel(storage: Storage, profile_id: str, seek_id: str) -> str | None:
    """Returns the seek's table if it is too late."""
    with storage.deciding() as connection:
        connection.execute(SEEKS.delete().filter_by(profile_id=profile_id, id=seek_id, table_id=None))
        paired = seek(connection, profile_id, seek_id)
        return paired.table_id if paired else None
