"""Moving tournaments on. Each step is stored only if it still applies, so any process may take it at any time."""

import asyncio
import logging
from contextlib import suppress
from copy import deepcopy
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from sqlalchemy.exc import SQLAlchemyError

from sampan.engine.api.errors import Error
from sampan.server.catalog.game_loader import GameLoader
from sampan.server.catalog.schema import HUMAN, TableSetup
from sampan.server.db.storage import Storage
from sampan.server.tables import commands as table_commands
from sampan.server.tables.commands import PendingEntry
from sampan.server.tables.competitive import Person, add_seated_table
from sampan.server.tables.manager import TableManager
from sampan.server.tables.table import Table
from sampan.server.tournaments import commands, rounds
from sampan.server.tournaments import queries as tournament_queries
from sampan.server.tournaments.model import Entrant, Pairing, Tournament

# A busy or a failed worker, which says nothing against a deck.
_PASSING_STATUSES = (429, 503)
_log = logging.getLogger(__name__)


class TournamentRunner:
    def __init__(self, storage: Storage, loader: GameLoader, manager: TableManager) -> None:
        self._storage = storage
        self._loader = loader
        self._manager = manager
        # They only save dealing a match twice.
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def advance_all(self) -> None:
        for tournament_id in await asyncio.to_thread(tournament_queries.running_ids, self._storage):
            try:
                await self.advance(tournament_id)
            except SQLAlchemyError:
                raise
            except Exception:
                _log.exception("A tournament could not move on, and will try again")

    async def advance(self, tournament_id: str) -> None:
        lock = self._locks.setdefault(tournament_id, asyncio.Lock())
        async with lock:
            uptime = self._manager.uptime
            tournament = await asyncio.to_thread(self._move_on, tournament_id, uptime.now(), uptime.since)
            if tournament is None:
                return
            for pairing in tournament.unfinished:
                if pairing.table_id:
                    await self._concede_for_leavers(tournament, pairing.entrants, pairing.table_id)
                elif pairing.is_ready:
                    await self._open_table(tournament, pairing)

    def check_deck(self, tournament: Tournament, deck: str | None) -> None:
        """Raises unless a match can be dealt with this deck, or for None with a starter deck. It blocks."""
        self._loader.deal(tournament.setup_for([Entrant(0, None, "", deck=deck)] * 2))

    def _move_on(self, tournament_id: str, now: float, serving_since: float) -> Tournament | None:
        while True:
            with self._storage.reading() as connection:
                before = tournament_queries.load(connection, tournament_id)
            if before is None:
                return None
            # Pairing a large round takes too long to hold the database's lock.
            after = deepcopy(before)
            if after.state in ("running", "paused") and self._loader.is_gone(after.settings.pack):
                # No more matches can be dealt, and the organiser who could end it may have gone with the pack.
                commands.end(after)
            rounds.move_on(after, now, serving_since)
            if after == before:
                return after
            with self._storage.deciding() as connection:
                if tournament_queries.save(connection, before, after):
                    return after

    async def _concede_for_leavers(self, tournament: Tournament, numbers: list[int], table_id: str) -> None:
        for seat, number in enumerate(numbers):
            if tournament.entrants[number].status != "playing":
                # One table's failure must not keep the others from opening. The next run tries again.
                with suppress(Error):
                    table = await self._manager.table(table_id)
                    await self._manager.commit(table, partial(_concession, table, seat))

    async def _open_table(self, tournament: Tournament, pairing: Pairing) -> None:
        setup = tournament.setup_for([tournament.entrants[number] for number in pairing.entrants])
        try:
            state = await asyncio.to_thread(self._loader.deal, setup)
        except Error as error:
            if getattr(error, "status", None) not in _PASSING_STATUSES:
                await asyncio.to_thread(self._set_back, tournament, pairing)
            return
        now = self._manager.uptime.now()
        if table_id := await asyncio.to_thread(lambda: self._store_table(pairing, setup, state.record(), now)):
            await self._manager.table(table_id, state)

    def _store_table(self, planned: Pairing, setup: TableSetup, opening: dict[str, Any], now: float) -> str | None:
        with (
            self._storage.deciding() as connection,
            tournament_queries.changing(connection, setup.tournament or "") as tournament,
        ):
            if tournament is None or planned not in tournament.pairings:
                return None
            entrants = [tournament.entrants[number] for number in planned.entrants]
            if any(each.status != "playing" for each in entrants) or tournament.setup_for(entrants) != setup:
                return None
            people = {seat: Person(each.profile_id, each.name) for seat, each in enumerate(entrants) if each.profile_id}
            table_id = add_seated_table(connection, setup, opening, people, now)
            tournament.pairings[tournament.pairings.index(planned)].table_id = table_id
            return table_id

    def _set_back(self, read: Tournament, planned: Pairing) -> None:
        """The pack has changed. Whoever's deck no longer deals is not ready, and learns why on saying that they are."""
        faulty = [number for number in planned.entrants if not self._deals(read, read.entrants[number].deck)]
        people = [number for number in faulty if read.entrants[number].player == HUMAN]
        with self._storage.deciding() as connection, tournament_queries.changing(connection, read.id) as tournament:
            if tournament and faulty and planned in tournament.pairings:
                pairing = tournament.pairings[tournament.pairings.index(planned)]
                if people:
                    pairing.ready = [number for number in pairing.ready if number not in people]
                else:
                    # A bot has no other deck to choose.
                    pairing.points = [float(number not in faulty) for number in pairing.entrants]

    def _deals(self, tournament: Tournament, deck: str | None) -> bool:
        try:
            self.check_deck(tournament, deck)
        except Error as error:
            return getattr(error, "status", None) in _PASSING_STATUSES
        return True


def _concession(table: Table, seat: int) -> PendingEntry | None:
    return None if table.over else table_commands.concede(table, seat)
