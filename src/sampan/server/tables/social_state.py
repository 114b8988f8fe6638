"""What a seat is told of the people at its table."""

from collections.abc import Set

from sampan.engine.ui.view_types import Line
from sampan.server.tables import commands, takebacks
from sampan.server.tables.schema import TableSocialState, TakebackInfo, TakebackOutcome
from sampan.server.tables.table import Table


def social_state(table: Table, seat: int | None, first_chat_line: int, hidden_handles: Set[int]) -> TableSocialState:
    history, undoes = table.history, None
    if table.first_undone:
        undoes = table.narrator(seat).line(table.first_undone.shown_to(table.state.viewer(seat)), hidden_handles)
    social: TableSocialState = {
        "names": history.names,
        "seated": list(history.occupants),
        "in_room": history.in_room,
        "has_free_seat": bool(history.free_seats) and not history.setup.is_rematch,
        "allows_chat": table.spec.allows_chat,
        "chat": history.chat[first_chat_line:],
        "may_take_back": seat is not None and takebacks.takeback_point(table, seat) is not None,
        "may_concede": seat is not None and commands.may_concede(table, seat),
        "takeback": _open_takeback(table, undoes),
        "last_takeback": _last_takeback(table, undoes),
        "is_restored": seat is not None and history.restored_seat == seat,
        "may_signal": seat is not None and commands.may_signal(table, seat),
        "signals": table.standing_signals(),
        "abandoned": commands.abandoned_seats(table),
        "rematch": list(history.rematch_seats),
        "rematch_table": history.begun_rematch,
    }
    if history.setup.is_competitive:
        social["stakes"] = {"is_rated": history.setup.rated, "tournament": history.setup.tournament}
    return social


def _open_takeback(table: Table, undoes: Line | None) -> TakebackInfo | None:
    asked = table.history.takeback
    if asked is None:
        return None
    return {"asker": asked.asker, "awaited": sorted(asked.awaited), "undoes": undoes, "others": asked.others}


def _last_takeback(table: Table, undoes: Line | None) -> TakebackOutcome | None:
    ended = table.history.ended_takeback
    if ended is None or table.history.takeback:
        return None
    number, asker, ending, ended_by = ended
    return {"number": number, "asker": asker, "ending": ending, "ended_by": ended_by, "undoes": undoes}
