"""Opening and seating rated and tournament matches. Their seats have no tokens, and belong to profiles."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from datetime import UTC, datetime
from functools import partial
from typing import Any, NamedTuple

import sqlalchemy as sa

from sampan.server.catalog.schema import HUMAN, TableSetup
from sampan.server.db.journal_writer import JournalEntry
from sampan.server.db.sql_tables import AWAITED_RESULTS, JOURNAL, TABLES
from sampan.server.db.storage import new_id
from sampan.server.errors import Refused
from sampan.server.sessions import holdings
from sampan.server.sessions.queries import Session, check_live
from sampan.server.tables import commands
from sampan.server.tables.deps import Services
from sampan.server.tables.history import Occupant
from sampan.server.tables.manager import MOST_OTHER_ENTRIES, TableManager
from sampan.server.tables.public_schema import Joined
from sampan.server.tables.schema import SeatRequest
from sampan.server.tables.table import Table

_RENEWAL_S = commands.RATED_OFFER_S * 3 / 4


class Person(NamedTuple):
    profile_id: str
    name: str


def checked_setup(setup: TableSetup) -> TableSetup:
    """A set-up that someone has asked for, as its table will have it."""
    if setup.tournament is not None:
        raise Refused(422, "Only a tournament opens its own tables.", "대회의 테이블은 대회만 열 수 있습니다.")
    if not setup.rated:
        return setup
    if setup.pack is not None or setup.preset is not None or setup.options:
        en = "A rated match uses the built-in cards and the standard rules."
        raise Refused(422, en, "레이팅 대전은 기본 카드와 표준 규칙으로만 합니다.")
    if any(
        deck is not None and player != HUMAN for player, deck in zip(setup.players, setup.decks or (), strict=False)
    ):
        en = "In a rated match the computer picks its own deck."
        raise Refused(422, en, "레이팅 대전에서는 컴퓨터가 덱을 스스로 고릅니다.")
    if setup.players.count(HUMAN) > 1 and not setup.room:
        en = "A rated match between people needs a waiting room, and a device for each."
        raise Refused(422, en, "사람끼리 하는 레이팅 대전은 대기실에서, 각자의 기기로 해야 합니다.")
    return setup.model_copy(update={"clock": True})


async def seat_profile(table: Table, session: Session, request: SeatRequest, server: Services) -> Joined:
    """A profile gets the same hash each time, so it cannot take two seats."""
    occupant = Occupant(holdings.seat_hash(session.profile_id, table.history.id), request.name, request.deck)

    def decide() -> commands.PendingEntry:
        commands.check_not_removed(table, occupant.token_hash)
        return commands.sit(table, occupant, request.seat)

    def hold() -> None:
        with server.storage.deciding() as connection:
            check_live(connection, session)
            holdings.hold_tokens(connection, session.profile_id, [occupant.token_hash])

    # A refusal comes before anything is stored, and the profile before its seat, so that no seat is nobody's.
    decide()
    await asyncio.to_thread(hold)
    await server.manager.commit(table, decide)
    return {"seat": table.seat_of(occupant.token_hash), "token": holdings.handle_of(occupant.token_hash)}


async def renew_seats(manager: TableManager) -> None:
    """Store which guests of rated waiting rooms have their page open, since another process may start the match."""
    for table in manager.loaded_tables():
        if table.history.setup.rated and table.history.in_room:
            # The table may have left memory meanwhile.
            with suppress(Refused):
                for known_hash in {each.token_hash for each in manager.broadcaster(table).subscribers}:
                    await manager.commit(table, partial(_renewal, table, known_hash))


def _renewal(table: Table, known_hash: str | None) -> commands.PendingEntry | None:
    history = table.history
    seat = history.seat_of(known_hash)
    # A page that is left open for days must not use up the entries that the match will need.
    if seat is None or not history.in_room or history.other_entries >= MOST_OTHER_ENTRIES // 2:
        return None
    is_due = seat != history.host and table.uptime.now() - history.sat_at[seat] > _RENEWAL_S
    return commands.sit(table, history.occupants[seat]) if is_due else None


def add_seated_table(
    connection: sa.Connection, setup: TableSetup, opening: dict[str, Any], people: Mapping[int, Person], now: float
) -> str:
    """Store a match that the server has paired, already begun, in the transaction that pairs it. Returns its id."""
    table_id = new_id()
    stored = {"players": setup.players, "opening": opening, "setup": setup.model_dump()}
    connection.execute(TABLES.insert(), {"id": table_id, "created": datetime.now(UTC), **stored})
    connection.execute(AWAITED_RESULTS.insert(), {"table_id": table_id})
    for number, (seat, person) in enumerate(people.items()):
        occupant = Occupant(holdings.seat_hash(person.profile_id, table_id), person.name)
        entry = JournalEntry("sit", seat, asdict(occupant), now)
        connection.execute(JOURNAL.insert(), {"table_id": table_id, "number": number, **entry._asdict()})
        # The client's `SavedSeat`.
        note = {
            "version": 2,
            "request": {"game": setup.game, "players": setup.players},
            "startedAt": int(now * 1000),
            "others": [other.name for each, other in people.items() if each != seat and other.name],
            "borrowed": True,
        }
        held = holdings.Holding("table", table_id, [occupant.token_hash], json.dumps(note))
        holdings.put(connection, person.profile_id, held, now)
    return table_id
