"""Those who are listening to a table, and what each is told."""

import asyncio
from dataclasses import dataclass, field
from functools import cached_property

from pydantic_core import to_json

from sampan.engine.narration import Line
from sampan.engine.scenes import Take
from sampan.server import deeds
from sampan.server.client_schema import Company, Push
from sampan.server.refusals import Refused
from sampan.server.schema import Scene
from sampan.server.table import Table, concession_line

MOST_SPECTATORS = 200
_MOST_UNSENT = 500


@dataclass(eq=False)
class Listener:
    # Not a seat, since people change seats in a waiting room.
    token_hash: str | None
    pushes: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)
    veiled: set[int] = field(default_factory=set)
    edits_heard: set[str] = field(default_factory=set)
    chat_heard: int = 0
    company: Company | None = None


class Audience:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.listeners: set[Listener] = set()

    def admit(self, token_hash: str | None) -> Listener:
        if token_hash is not None:
            self._table.seat_of(token_hash)
        elif sum(listener.token_hash is None for listener in self.listeners) >= MOST_SPECTATORS:
            raise Refused(429, "This table has no room for more spectators.", "이 테이블은 관전석이 가득 찼습니다.")
        listener = Listener(token_hash)
        self._push(listener, {}, None, True)
        self.listeners.add(listener)
        return listener

    def tell(self, take: Take | None, afresh: bool) -> None:
        """`afresh` sends the whole log, for a change that no scenes account for."""
        showings: dict[int | None, _Showing] = {}
        for listener in list(self.listeners):
            if listener.pushes.qsize() < _MOST_UNSENT:
                self._push(listener, showings, take, afresh)
            else:
                self.hang_up(listener)

    def hang_up(self, listener: Listener) -> None:
        """The client reconnects, and gets the whole table afresh."""
        self.listeners.discard(listener)
        listener.pushes.put_nowait(None)

    def _push(
        self, listener: Listener, showings: dict[int | None, "_Showing"], take: Take | None, afresh: bool
    ) -> None:
        table = self._table
        seat = table.ledger.seat_of(listener.token_hash)
        showing = showings[seat] = showings.get(seat) or _Showing(table, seat, take)
        needs_log = afresh or (take and not take.is_whole) or showing.veiled != listener.veiled
        company = _company(table, seat, listener.chat_heard)
        news = None if company == listener.company else company
        listener.veiled, listener.chat_heard, listener.company = showing.veiled, len(table.ledger.chat), company
        log = showing.log if needs_log else None
        push: Push = {"scenes": showing.scenes, "table": showing.state, "log": log, "company": news}
        message = to_json(push).decode()
        if table.edited and (unheard := table.edited_in(message).keys() - listener.edits_heard):
            listener.edits_heard |= unheard
            push["cards"] = {card_id: table.edited[card_id] for card_id in unheard}
            message = to_json(push).decode()
        listener.pushes.put_nowait(message)


class _Showing:
    """One change as one seat sees it. All the spectators share one."""

    def __init__(self, table: Table, seat: int | None, take: Take | None) -> None:
        self._table, self._seat = table, seat
        narrator, viewer = table.narrator(seat), table.state._viewer(seat)
        stills = take.stills if take and take.is_whole else []
        self.scenes: list[Scene] = [
            {"line": narrator.line(still.event(viewer)), "view": still.view(viewer)} for still in stills
        ]
        self.state = table.shown_to(seat)
        self.veiled = table.state._presenter.veiled(table.state._position, viewer)

    @cached_property
    def log(self) -> list[Line]:
        table, ledger, seat = self._table, self._table.ledger, self._seat
        events = [] if ledger.in_room else table.state.events(seat)
        log = [table.narrator(seat).line(event, self.veiled) for event in events]
        return log if ledger.conceded is None else [*log, concession_line(ledger.conceded, ledger.names, seat)]


def _company(table: Table, seat: int | None, chat_heard: int) -> Company:
    ledger, asked = table.ledger, table.ledger.takeback
    return {
        "names": ledger.names,
        "seated": list(ledger.sitters),
        "in_room": ledger.in_room,
        "allows_chat": table.edition.allows_chat,
        "chat": ledger.chat[chat_heard:],
        "may_take_back": seat is not None and deeds.takeback_point(table, seat) is not None,
        "may_concede": seat is not None and deeds.may_concede(table, seat),
        "takeback": None if asked is None else {"asker": asked.asker, "awaited": sorted(asked.awaited)},
        "abandoned": deeds.abandoned_seats(table),
        "rematch": list(ledger.rematch_seats),
    }
