"""Counting finished matches."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from sampan.engine.api.errors import Error
from sampan.server.catalog.game_loader import GameLoader
from sampan.server.db.sql_tables import AWAITED_RESULTS, JOURNAL
from sampan.server.db.storage import Storage, has_row
from sampan.server.ratings import queries as rating_queries
from sampan.server.ratings.model import after_match, bot_rating
from sampan.server.ratings.queries import Result
from sampan.server.results.outcomes import SeatOutcome, deck_title, outcomes_at
from sampan.server.sessions import holdings
from sampan.server.tables.manager import TableManager
from sampan.server.tables.table import Table
from sampan.server.tournaments import queries as tournament_queries
from sampan.server.tournaments.runner import TournamentRunner

# With several processes, a table that has had an entry within this time is left to the one that is serving it.
QUIET_S = 30.0
_POINTS = {"won": 1.0, "drawn": 0.5, "lost": 0.0}
_log = logging.getLogger(__name__)


class ResultRecorder:
    def __init__(
        self, storage: Storage, loader: GameLoader, manager: TableManager, tournaments: TournamentRunner
    ) -> None:
        self._storage = storage
        self._loader = loader
        self._manager = manager
        self._tournaments = tournaments
        self._unplayable: set[str] = set()

    async def record(self, table: Table) -> None:
        """Count a match, if it is over, is one that counts, and has not been counted."""
        setup = table.history.setup
        if table.over and setup.is_competitive:
            is_new = await asyncio.to_thread(self._count, table, self._manager.uptime.now())
            if is_new and setup.tournament:
                await self._tournaments.advance(setup.tournament)

    async def catch_up(self) -> None:
        """Count what a crash left uncounted, and load the matches that nobody has open, so that their clocks run."""
        for table_id in await asyncio.to_thread(self._awaited, self._manager.uptime.now()):
            try:
                if table_id not in self._unplayable:
                    await self.record(self._manager.loaded(table_id) or await self._manager.table(table_id))
            except Error as error:
                if not hasattr(error, "status"):
                    _log.warning("The match at table %s cannot be played, so it is not counted: %s", table_id, error)
                    await asyncio.to_thread(self._release, table_id)
                    self._unplayable.add(table_id)
            except SQLAlchemyError:
                raise
            except Exception:
                _log.exception("A match could not be counted, and will be tried again")

    def _release(self, table_id: str) -> None:
        """If it is a tournament's, its players get a new match. Their round could never end otherwise."""
        with self._storage.deciding() as connection:
            if connection.scalar(sa.select(has_row(AWAITED_RESULTS, table_id=table_id))):
                tournament_queries.release_table(connection, table_id)

    def _awaited(self, now: float) -> Sequence[str]:
        wanted = sa.select(AWAITED_RESULTS.c.table_id)
        if self._storage.is_shared:
            is_recent = sa.exists().where(
                JOURNAL.c.table_id == AWAITED_RESULTS.c.table_id, JOURNAL.c.at > now - QUIET_S
            )
            wanted = wanted.where(~is_recent)
        with self._storage.reading() as connection:
            return connection.scalars(wanted).all()

    def _count(self, table: Table, now: float) -> bool:
        table_id, setup = table.history.id, table.history.setup
        with self._storage.reading() as connection:
            if not connection.scalar(sa.select(has_row(AWAITED_RESULTS, table_id=table_id))):
                return False
        seats = outcomes_at(table, self._loader.nearest_game(setup))
        with self._storage.deciding(lambda: ~has_row(AWAITED_RESULTS, table_id=table_id)) as connection:
            if not connection.execute(AWAITED_RESULTS.delete().filter_by(table_id=table_id)).rowcount:
                return False
            holders = {each.seat: holdings.holder_of(connection, each.token_hash) for each in seats if each.token_hash}
            profiles = {seat: holder for seat, holder in holders.items() if holder}
            for seat, profile_id in profiles.items():
                if held := holdings.holding(connection, profile_id, "table", table_id):
                    holdings.put(connection, profile_id, replace(held, outcome=seats[seat].outcome), now)
            if setup.rated:
                _rate(connection, table_id, setup.game, seats, profiles, now)
            if setup.tournament:
                with tournament_queries.changing(connection, setup.tournament) as tournament:
                    if tournament:
                        tournament.score(table_id, [_POINTS[each.outcome] for each in seats])
        return True


def _rate(
    connection: sa.Connection,
    table_id: str,
    game_id: str,
    seats: Sequence[SeatOutcome],
    profiles: Mapping[int, str],
    now: float,
) -> None:
    before = [
        rating_queries.rating_of(connection, profiles.get(each.seat), game_id)
        if each.token_hash
        else bot_rating(game_id, each.player)
        for each in seats
    ]
    for seat, profile_id in profiles.items():
        if list(profiles.values()).count(profile_id) > 1:
            # Two players' profiles have become one during the match.
            continue
        own = seats[seat]
        allies = [before[each] for each in own.side if each != seat]
        opponents = [each for each in seats if each.seat not in own.side]
        after = after_match(before[seat], allies, [before[each.seat] for each in opponents], own.outcome)
        result = Result(
            table_id=table_id,
            seat=seat,
            profile_id=profile_id,
            game=game_id,
            number=after.matches,
            at=now,
            outcome=own.outcome,
            deck=deck_title(connection, profile_id, own),
            opponents=[each.player for each in opponents],
            rating_before=before[seat].rating,
            rating=after.rating,
            deviation=after.deviation,
        )
        rating_queries.add_result(connection, result)
