"""Pushing a table's changes to its sockets. Each push is made and encoded once for all who share a viewpoint."""

import asyncio
import time
from collections import deque

from pydantic_core import to_json

from sampan.engine.log import entries_of
from sampan.engine.match_state import MatchState
from sampan.engine.snapshots import MoveResult
from sampan.engine.ui.view_patches import patch_between
from sampan.engine.ui.view_types import Line
from sampan.server.errors import Refused
from sampan.server.schema import AnyView
from sampan.server.tables import commands
from sampan.server.tables.public_schema import Scene, TableState
from sampan.server.tables.schema import PatchedPush, Push, TableSocialState
from sampan.server.tables.seat_log import SeatLog
from sampan.server.tables.social_state import social_state
from sampan.server.tables.table import Table, concession_line

MOST_SPECTATORS = 200
MOST_UNSENT_BYTES = 500_000
MOST_LOG_LINES = 3000
# A page cannot see a WebSocket's own pings, so our client gets a message at the first sweep after this much silence.
HEARTBEAT_S = 2.5
HEARTBEAT = b"{}"


class Subscriber:
    """One socket that follows a table, with what it has not been sent yet."""

    def __init__(self, token_hash: str | None, takes_patches: bool) -> None:
        # Not a seat, since people change seats in a waiting room.
        self.token_hash = token_hash
        self.takes_patches = takes_patches
        self.is_hung_up = False
        self._unsent: deque[bytes] = deque()
        self._unsent_bytes = 0
        self._news: asyncio.Future[None] | None = None

    def put(self, message: bytes) -> None:
        """One message of any size is taken. A reader that has fallen far behind is hung up on."""
        if self._unsent_bytes > MOST_UNSENT_BYTES:
            self.hang_up()
        if not self.is_hung_up:
            self._unsent.append(message)
            self._unsent_bytes += len(message)
            self._wake_reader()

    def hang_up(self) -> None:
        """The client reconnects, and gets the whole table afresh."""
        self.is_hung_up = True
        self._unsent.clear()
        self._wake_reader()

    def _wake_reader(self) -> None:
        if self._news and not self._news.done():
            self._news.set_result(None)

    def send_heartbeat(self) -> None:
        if self.takes_patches and not self._unsent:
            self.put(HEARTBEAT)

    async def get(self) -> bytes | None:
        """The next message, or None once the subscriber is hung up on."""
        if not (self._unsent or self.is_hung_up):
            self._news = asyncio.Future()
            await self._news
        if self.is_hung_up:
            return None
        self._unsent_bytes -= len(self._unsent[0])
        return self._unsent.popleft()


class Broadcaster:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.subscribers: set[Subscriber] = set()
        self._feeds: dict[int | None, _Feed] = {}
        self._silent_since = time.monotonic()

    def admit(self, token_hash: str | None, takes_patches: bool) -> Subscriber:
        commands.check_not_removed(self._table, token_hash)
        seat = None if token_hash is None else self._table.seat_of(token_hash)
        if seat is None and sum(subscriber.token_hash is None for subscriber in self.subscribers) >= MOST_SPECTATORS:
            raise Refused(429, "This table has no room for more spectators.", "이 테이블은 관전석이 가득 찼습니다.")
        subscriber = Subscriber(token_hash, takes_patches)
        feed = self._feeds[seat] = self._feeds.get(seat) or _Feed(self._table, seat)
        subscriber.put(feed.first_push().encoded_for(subscriber))
        self.subscribers.add(subscriber)
        return subscriber

    def publish(self, result: MoveResult | None, afresh: bool) -> None:
        """`afresh` sends the whole table and log, for a change that no scenes account for."""
        earlier, self._feeds = {} if afresh else self._feeds, {}
        pushes: dict[int | None, _EncodedPush] = {}
        self._silent_since = time.monotonic()
        for subscriber in list(self.subscribers):
            if subscriber.token_hash in self._table.history.removed:
                # It is told why when it reconnects.
                self.hang_up(subscriber)
                continue
            seat = self._table.history.seat_of(subscriber.token_hash)
            if seat not in pushes:
                self._feeds[seat] = earlier.get(seat) or _Feed(self._table, seat)
                pushes[seat] = self._feeds[seat].next_push(result)
            subscriber.put(pushes[seat].encoded_for(subscriber))
            if subscriber.is_hung_up:
                self.subscribers.discard(subscriber)

    def send_heartbeats_if_due(self) -> None:
        now = time.monotonic()
        if now - self._silent_since >= HEARTBEAT_S:
            self._silent_since = now
            for subscriber in self.subscribers:
                subscriber.send_heartbeat()

    def hang_up(self, subscriber: Subscriber) -> None:
        self.subscribers.discard(subscriber)
        subscriber.hang_up()


class _EncodedPush:
    """A push in its two forms, each made when it is first needed. `before` is the view that its readers have."""

    def __init__(self, push: Push, before: AnyView | None) -> None:
        self._push, self._before = push, before
        self._forms: dict[bool, bytes] = {}

    def encoded_for(self, subscriber: Subscriber) -> bytes:
        if subscriber.takes_patches not in self._forms:
            self._forms[subscriber.takes_patches] = to_json(self._patched() if subscriber.takes_patches else self._push)
        return self._forms[subscriber.takes_patches]

    def _patched(self) -> PatchedPush:
        scenes, table = self._push["scenes"], self._push["table"]
        views = [self._before, *(scene["view"] for scene in scenes), table["view"]]
        patches = list(map(patch_between, views, views[1:]))
        return {
            **self._push,
            "scenes": [{"line": scene["line"], "view": patch} for scene, patch in zip(scenes, patches, strict=False)],
            "table": {**table, "view": patches[-1]},
        }


class _Feed:
    """What one seat's sockets, or all the spectators', have been told so far."""

    def __init__(self, table: Table, seat: int | None) -> None:
        self._table, self._seat = table, seat
        # Its view is built again for the next patch. A view kept until then would have left the processor's cache, and
        # would cost more to read, to free and to collect.
        self._state: MatchState | None = None
        self._hidden_handles: set[int] = set()
        self._company: TableSocialState | None = None
        self._chat_told = 0
        self._seat_log = self._new_seat_log()
        self._edits_told: set[str] = set()
        # Kept until the next change, for spectators alone: they come in crowds, and a log is slow to put in words.
        self._spectators_log: list[Line] | None = None

    def first_push(self) -> _EncodedPush:
        """The table as it stands, for one more socket."""
        shown = self._catch_up()
        social = social_state(self._table, self._seat, 0, self._hidden_handles)
        push: Push = {"scenes": [], "table": shown, "log": self._log(), "company": social}
        # It depends on the time too, so the others may have been told another.
        self._company = None
        self._add_edited_cards(push, self._edits_told.copy())
        return _EncodedPush(push, None)

    def next_push(self, result: MoveResult | None) -> _EncodedPush:
        table, before, hidden_handles = self._table, self._state, self._hidden_handles
        viewer, chat_told = table.state.viewer(self._seat), self._chat_told
        snapshots = result.snapshots if result and result.is_whole else []
        scenes: list[Scene] = [
            {"line": self._seat_log.line(snapshot.entry()), "view": snapshot.view(viewer)} for snapshot in snapshots
        ]
        shown = self._catch_up()
        social = social_state(table, self._seat, chat_told, self._hidden_handles)
        news = None if social == self._company else social
        self._company = news or self._company
        self._spectators_log = None
        push: Push = {"scenes": scenes, "table": shown, "log": None, "company": news}
        if before is None or hidden_handles != self._hidden_handles or (result and not result.is_whole):
            push["log"] = self._log()
        self._add_edited_cards(push, set())
        return _EncodedPush(push, None if before is None else table.view(before, self._seat))

    def _catch_up(self) -> TableState:
        table, before, now = self._table, self._state, self._table.state
        if before is None or before.position.turn != now.position.turn or now.over:
            self._hidden_handles = now.presenter.hidden_handles(now.position, now.viewer(self._seat))
        self._state, self._chat_told = now, len(table.history.chat)
        return table.shown_to(self._seat)

    def _add_edited_cards(self, push: Push, again: set[str]) -> None:
        table = self._table
        if table.edited and (ids := again | (table.edited_in(to_json(push).decode()).keys() - self._edits_told)):
            self._edits_told |= ids
            push["cards"] = {card_id: table.edited[card_id] for card_id in sorted(ids)}

    def _new_seat_log(self) -> SeatLog:
        return SeatLog(self._table.narrator(self._seat), self._table.state.viewer(self._seat))

    def _log(self) -> list[Line]:
        if self._spectators_log is not None:
            return self._spectators_log
        table, history, seat = self._table, self._table.history, self._seat
        entries = [] if history.in_room else entries_of(table.state.log())
        self._seat_log = self._new_seat_log()
        for entry in entries[:-MOST_LOG_LINES]:
            self._seat_log.note(entry)
        log = [self._seat_log.line(entry, self._hidden_handles) for entry in entries[-MOST_LOG_LINES:]]
        if history.conceded is not None:
            log.append(concession_line(history.conceded, history.names, seat))
        if seat is None:
            self._spectators_log = log
        return log
