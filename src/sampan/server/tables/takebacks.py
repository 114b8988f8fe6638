"""Taking a move back. As in commands.py, each function refuses, or gives the entry to store."""

from sampan.server.db.journal_writer import JournalEntry
from sampan.server.errors import conflict
from sampan.server.tables.commands import PendingEntry, check_playing
from sampan.server.tables.table import Table


def takeback_point(table: Table, seat: int) -> int | None:
    """Where the seat's last whole move began, if it may ask to go back there."""
    history = table.history
    if not table.waiting or seat not in history.people or history.takeback or history.setup.is_competitive:
        return None
    point = history.last_undo_point(seat)
    if point is None:
        return None
    # The computer agrees for a seat that it has taken over, but not to undoing what the seat's person did.
    for absent, handed_over_at in history.handed_over_at.items():
        if any(
            mover == absent and step not in (None, "decline")
            for mover, step in history.moves[point.start : handed_over_at]
        ):
            return None
    return point.start


def ask(table: Table, seat: int, decision: int) -> PendingEntry:
    check_playing(table)
    table.check_current(seat, decision)
    if table.history.setup.is_competitive:
        raise conflict("A rated or tournament match has no takebacks.", "레이팅 대전과 대회에서는 무를 수 없습니다.")
    to = takeback_point(table, seat)
    if to is None:
        raise conflict("There is no move that you can take back now.", "지금은 무를 수 있는 수가 없습니다.")
    return PendingEntry(JournalEntry("takeback", seat, {"to": to, "awaited": sorted(table.people_in_play() - {seat})}))


def reply(table: Table, seat: int, agrees: bool) -> PendingEntry | None:
    """The asker withdraws by refusing."""
    asked = table.history.takeback
    if asked is None or (seat not in asked.awaited and (agrees or seat != asked.asker)):
        return None
    return PendingEntry(JournalEntry("reply", seat, {"agrees": agrees}))
