"""Deleting a profile, with all that is only its own."""

import sqlalchemy as sa

from sampan.server.db.sql_tables import DECKS, PAIRINGS, SAVED_PACKS
from sampan.server.db.storage import has_row
from sampan.server.profiles import queries as profile_queries
from sampan.server.sessions.holdings import hashes_held_by
from sampan.server.tables import queries as table_queries
from sampan.server.tournaments import commands as tournament_commands
from sampan.server.tournaments import queries as tournament_queries


def remove_profile(connection: sa.Connection, profile_id: str) -> None:
    """A match stays if anyone else has sat at it, or if it was a tournament's."""
    held = set(connection.scalars(hashes_held_by(profile_id)))
    for table_id in profile_queries.held_ids(connection, profile_id, "table"):
        is_shared = not held.issuperset(table_queries.seated_hashes(connection, table_id))
        if not (is_shared or connection.scalar(sa.select(has_row(PAIRINGS, table_id=table_id)))):
            table_queries.delete_table(connection, table_id)
    for table in (DECKS, SAVED_PACKS):
        connection.execute(table.delete().where(table.c.token_hash.in_(hashes_held_by(profile_id))))
    for outline in tournament_queries.outlines_for(connection, profile_id):
        if outline.state == "open" and outline.organiser_id == profile_id:
            # Nobody else could start it.
            tournament_queries.delete(connection, outline.id)
        with tournament_queries.changing(connection, outline.id) as tournament:
            if tournament:
                tournament_commands.forget(tournament, profile_id)
    profile_queries.delete(connection, profile_id)
