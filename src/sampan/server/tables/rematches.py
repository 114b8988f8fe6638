"""Rematches. People accept one at the finished table, and are seated at the new one only when all have."""

from dataclasses import asdict
from functools import partial

from sampan.games.loaded_game import origin_of
from sampan.server.db.journal_writer import JournalEntry
from sampan.server.errors import conflict
from sampan.server.tables.commands import RATED_OFFER_S, PendingEntry
from sampan.server.tables.history import TableHistory
from sampan.server.tables.manager import TableManager
from sampan.server.tables.table import Table


async def accept(table: Table, seat: int, manager: TableManager) -> str:
    """Returns the id of the rematch's table. The first table to be proposed is the rematch."""
    history = table.history
    if history.setup.tournament:
        raise conflict("A tournament's match has no rematch.", "대회의 대전은 재대결할 수 없습니다.")
    if history.setup.rated:
        for each in history.occupants:
            await manager.commit(table, partial(_lapse, table, each))
    proposed = history.rematch or await _open_table(table, manager)
    await manager.commit(table, partial(_acceptance, history, seat, proposed))
    again = await manager.table(history.rematch or proposed)
    if history.occupants.keys() <= set(history.rematch_seats):
        for each in history.occupants:
            await manager.commit(again, partial(_seating, history, again.history, each))
        # Last, since it sends everyone to the new table, where their tokens must already hold.
        await manager.commit(table, partial(_beginning, history, seat))
    return again.history.id


def cancel(history: TableHistory, seat: int) -> PendingEntry | None:
    if seat not in history.rematch_seats or history.begun_rematch:
        return None
    return PendingEntry(JournalEntry("rematch_cancelled", seat, {}))


def _lapse(table: Table, seat: int) -> PendingEntry | None:
    history = table.history
    is_old = table.uptime.now() - history.rematch_accepted_at.get(seat, 0) > RATED_OFFER_S
    # Once all have accepted, they are being seated.
    return cancel(history, seat) if is_old and len(history.rematch_seats) < len(history.occupants) else None


async def _open_table(table: Table, manager: TableManager) -> str:
    history = table.history
    same = {"players": history.players, "clock": history.timed, "room": False, "listed": False, "is_rematch": True}
    state = table.game.with_current_limits().new(decks=origin_of(table.state).decks)
    return (await manager.open_table(state, history.setup.model_copy(update=same))).history.id


def _acceptance(history: TableHistory, seat: int, proposed: str) -> PendingEntry | None:
    if seat in history.rematch_seats:
        return None
    return PendingEntry(JournalEntry("rematch", seat, {"id": history.rematch or proposed}))


def _seating(finished: TableHistory, again: TableHistory, seat: int) -> PendingEntry | None:
    if seat in again.occupants:
        return None
    return PendingEntry(JournalEntry("sit", seat, asdict(finished.occupants[seat])))


def _beginning(history: TableHistory, seat: int) -> PendingEntry | None:
    return None if history.begun_rematch else PendingEntry(JournalEntry("rematch_begun", seat, {}))
