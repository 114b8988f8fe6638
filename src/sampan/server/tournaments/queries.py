"""The SQL for tournaments. One is read whole, changed in memory, and stored as its differences."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

import sqlalchemy as sa

from sampan.server.db.sql_tables import ENTRANTS, PAIRINGS, TOURNAMENTS
from sampan.server.db.storage import ID, Storage
from sampan.server.tournaments.model import Entrant, Pairing, Tournament
from sampan.server.tournaments.schema import TournamentSettings


def _row_of(tournament: Tournament) -> dict[str, Any]:
    row = {column.name: getattr(tournament, column.name) for column in TOURNAMENTS.c}
    return row | {"settings": tournament.settings.model_dump()}


def _outline(row: sa.RowMapping) -> Tournament:
    # Unchecked, since it must open even if a later release has tighter limits.
    values: dict[str, Any] = {**row, "settings": TournamentSettings.model_construct(**row["settings"])}
    return Tournament(**values)


def add(connection: sa.Connection, tournament: Tournament) -> None:
    connection.execute(TOURNAMENTS.insert(), _row_of(tournament))


def delete(connection: sa.Connection, tournament_id: str) -> bool:
    return connection.execute(TOURNAMENTS.delete().filter_by(id=tournament_id)).rowcount > 0


def outline(connection: sa.Connection, tournament_id: str) -> Tournament | None:
    """A tournament without its entrants and pairings."""
    if not ID.fullmatch(tournament_id):
        return None
    row = connection.execute(TOURNAMENTS.select().filter_by(id=tournament_id)).mappings().first()
    return _outline(row) if row else None


def outlines_for(connection: sa.Connection, profile_id: str, most: int | None = None) -> list[Tournament]:
    """Those that a profile organises or has entered, the latest first."""
    entered = sa.select(ENTRANTS.c.tournament_id).filter_by(profile_id=profile_id)
    wanted = TOURNAMENTS.select().where((TOURNAMENTS.c.organiser_id == profile_id) | TOURNAMENTS.c.id.in_(entered))
    return list(map(_outline, connection.execute(wanted.order_by(TOURNAMENTS.c.created.desc()).limit(most)).mappings()))


def load(connection: sa.Connection, tournament_id: str) -> Tournament | None:
    """Outside `Storage.deciding`, its parts may be newer than its revision. They still fit together."""
    tournament = outline(connection, tournament_id)
    if tournament:
        pairings = sa.select(*list(PAIRINGS.c)[1:]).filter_by(tournament_id=tournament_id)
        begun = pairings.where(PAIRINGS.c.round <= tournament.round).order_by(PAIRINGS.c.round, PAIRINGS.c.board)
        tournament.pairings = [Pairing(**row._asdict()) for row in connection.execute(begun)]
        entrants = sa.select(*list(ENTRANTS.c)[1:]).filter_by(tournament_id=tournament_id).order_by(ENTRANTS.c.number)
        tournament.entrants = {row.number: Entrant(**row._asdict()) for row in connection.execute(entrants)}
    return tournament


def save(connection: sa.Connection, before: Tournament, after: Tournament) -> bool:
    """Store a change. False, with nothing stored, if the tournament has changed since `before` was read."""
    unchanged = TOURNAMENTS.update().filter_by(id=before.id, revision=before.revision)
    if not connection.execute(unchanged.values(_row_of(after) | {"revision": before.revision + 1})).rowcount:
        return False
    _save_rows(connection, ENTRANTS, before.id, list(before.entrants.values()), list(after.entrants.values()))
    _save_rows(connection, PAIRINGS, before.id, before.pairings, after.pairings)
    after.revision = before.revision + 1
    return True


def _save_rows(
    connection: sa.Connection, table: sa.Table, tournament_id: str, before: Sequence[object], after: Sequence[object]
) -> None:
    names = [column.name for column in table.primary_key]

    def by_key(parts: Sequence[object]) -> Mapping[tuple[object, ...], dict[str, Any]]:
        rows = [{"tournament_id": tournament_id, **vars(part)} for part in parts]
        return {tuple(row[name] for name in names): row for row in rows}

    old, new = by_key(before), by_key(after)
    for key, row in old.items():
        if new.get(key) != row:
            connection.execute(table.delete().filter_by(**dict(zip(names, key, strict=True))))
    if changed := [row for key, row in new.items() if old.get(key) != row]:
        connection.execute(table.insert(), changed)


@contextmanager
def changing(connection: sa.Connection, tournament_id: str) -> Iterator[Tournament | None]:
    """Gives a tournament, and stores what was done to it. Use it inside `Storage.deciding`."""
    before = load(connection, tournament_id)
    after = deepcopy(before)
    yield after
    if before and after and after != before:
        save(connection, before, after)


def running_ids(storage: Storage) -> Sequence[str]:
    with storage.reading() as connection:
        return connection.scalars(sa.select(TOURNAMENTS.c.id).filter_by(state="running")).all()


def pack_of(storage: Storage, tournament_id: str) -> str | None:
    with storage.reading() as connection:
        tournament = outline(connection, tournament_id)
    return tournament.settings.pack if tournament else None


def release_table(connection: sa.Connection, table_id: str) -> None:
    """Take a table that is removed, or unplayable, from its pairing. If that has no result yet, it is played again."""
    for tournament_id in connection.scalars(sa.select(PAIRINGS.c.tournament_id).filter_by(table_id=table_id)).all():
        with changing(connection, tournament_id) as tournament:
            for pairing in tournament.pairings if tournament else ():
                if pairing.table_id == table_id:
                    pairing.table_id = None
                    if tournament and tournament.state == "finished" and pairing.points is None:
                        pairing.points = [0.0, 0.0]
