"""A table is its opening and a journal of all that has happened at it. `TableHistory` is what that adds up to.

| Kind | Data |
|---|---|
| sit | `token_hash`, `name`, `deck`. A token that had another seat leaves it |
| leave | `removed`, if the host has removed a guest |
| deal | `opening`, `players`, `clock`: a waiting room's match begins |
| move | `steps` (null is a time-out), `left` (the clocks after it), `minor` (not worth taking back) |
| | `turn` (in which it began; earlier releases left it out) |
| | Only where they apply: `sent` (all that was sent, if steps were dropped), `plays_on` (it refuses a takeback) |
| | `waited` (how long a time-out took, in a rated or tournament match) |
| concede | |
| stand_in | `level`, or null when the seat's person returns |
| watch | `left`: the clocks, with the time that the seat needs to watch what has happened |
| takeback | `to` (the number of moves to keep), `awaited` (who must agree; without it, all others) |
| reply | `agrees` |
| chat | `text` |
| signal | `signal`, `turn` |
| rematch | `id` |
| rematch_cancelled | |
| rematch_begun | |

Entries are stored, so a later release must go on reading each of these.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from sampan.server.catalog.schema import HUMAN, TableSetup
from sampan.server.db.journal_writer import JournalEntry
from sampan.server.tables.schema import ChatLine, SignalInfo, TakebackEnding

Move = tuple[int, str | None]


@dataclass(frozen=True)
class Occupant:
    token_hash: str
    name: str = ""
    deck: str | None = None


@dataclass
class Takeback:
    asker: int
    to: int
    awaited: set[int]
    # The other seats that have moved since.
    others: list[int]


class EndedTakeback(NamedTuple):
    entry_number: int
    asker: int
    ending: TakebackEnding
    ended_by: int


class UndoPoint(NamedTuple):
    seat: int
    # Its place in `moves`.
    start: int
    turn: int | None


class LazyRecord(Mapping[str, Any]):
    """A record whose opening stays JSON until it is read, so it is cheap to make and to send to a worker."""

    def __init__(self, opening_json: str, later: dict[str, Any]) -> None:
        self._opening_json = opening_json
        self._later = later

    @cached_property
    def _whole(self) -> dict[str, Any]:
        return {**json.loads(self._opening_json), **self._later}

    def __getitem__(self, key: str) -> Any:
        return self._later[key] if key in self._later else self._whole[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._whole)

    def __len__(self) -> int:
        return len(self._whole)


class TableHistory:
    def __init__(self, table_id: str, setup: TableSetup, opening: dict[str, Any]) -> None:
        self.id = table_id
        self.setup = setup
        self.length = 0
        self.players = setup.players
        self.in_room = setup.room
        self.timed = bool(setup.clock)
        # In order of arrival.
        self.occupants: dict[int, Occupant] = {}
        # When each seat was last taken, changed or renewed.
        self.sat_at: dict[int, float] = {}
        self.stand_ins: dict[int, str] = {}
        # The length of `moves` when each of those seats was handed over.
        self.handed_over_at: dict[int, int] = {}
        # The token hashes of the guests whom the host has removed.
        self.removed: set[str] = set()
        self._set_opening(opening)
        self._survey_seats()
        self.moves: list[Move] = [(seat, action) for seat, action in opening["actions"]]
        # Rises whenever `moves` changes other than by growing.
        self.revision = 0
        # The moves that could be taken back.
        self.undo_points: list[UndoPoint] = []
        # What each seat answered to each of its decisions. Unlike `moves`, these never shrink.
        self.answers: list[list[str | None]] = [[] for _ in self.players]
        # By seat and decision, the moves whose last steps were dropped, as they were sent.
        self._cut_short: dict[tuple[int, int], list[str]] = {}
        # Time-outs in a row.
        self.timeouts_in_a_row = [0] * len(self.players)
        # The seconds that those took, where leaving loses the match.
        self.absences = [0.0] * len(self.players)
        self.left: list[float] | None = None
        self.moved_at = 0.0
        # For each seat, the last decision at which it was given time to watch.
        self.watched_at: dict[int, int] = {}
        self.conceded: int | None = None
        self.takeback: Takeback | None = None
        self.ended_takeback: EndedTakeback | None = None
        # The seat that has taken a move back, until it moves again.
        self.restored_seat: int | None = None
        self.chat: list[ChatLine] = []
        # Each seat's last signal.
        self.signals: dict[int, SignalInfo] = {}
        self.rematch: str | None = None
        self.rematch_seats: list[int] = []
        # When each of them accepted.
        self.rematch_accepted_at: dict[int, float] = {}
        self.begun_rematch: str | None = None
        self.other_entries = 0

    def _survey_seats(self) -> None:
        """Work out what follows from who sits where. Every move reads these, and none changes them."""
        occupants, seats = self.occupants, range(len(self.players))
        self.free_seats = [seat for seat in seats if self.players[seat] == HUMAN and seat not in occupants]
        self.started = not self.in_room and not self.free_seats
        # The seats that people are playing now.
        self.people = occupants.keys() - self.stand_ins.keys()
        self.names = [occupants[seat].name if seat in occupants else "" for seat in seats]
        self._seats_by_token: dict[str | None, int] = {each.token_hash: seat for seat, each in occupants.items()}

    def _set_opening(self, opening: dict[str, Any]) -> None:
        # It is seldom read, and as objects it would be half of a table's memory.
        self._opening_json = json.dumps(opening, separators=(",", ":"))
        self.card_ids: list[str] = [row["id"] for row in opening["cards"]]

    @property
    def host(self) -> int | None:
        return next(iter(self.occupants), None)

    def player(self, seat: int) -> str:
        return self.stand_ins.get(seat, self.players[seat])

    def seat_of(self, token_hash: str | None) -> int | None:
        return self._seats_by_token.get(token_hash)

    def is_started_by(self, entry: JournalEntry) -> bool:
        return entry.kind == "deal" or (entry.kind == "sit" and not self.in_room and self.free_seats == [entry.seat])

    def last_undo_point(self, seat: int) -> UndoPoint | None:
        return next((point for point in reversed(self.undo_points) if point.seat == seat), None)

    def has_answered(self, seat: int, decision: int, steps: list[str]) -> bool:
        """Whether these steps, in lower case, were the seat's answer to that decision."""
        given = self.answers[seat][decision : decision + len(steps)] if decision >= 0 else []
        return steps in ([step and step.lower() for step in given], self._cut_short.get((seat, decision)))

    def record(self, **more: object) -> LazyRecord:
        return LazyRecord(self._opening_json, {"actions": list(self.moves), **more})

    def add(self, entry: JournalEntry) -> None:
        seat, data = entry.seat, entry.data
        match entry.kind:
            case "sit":
                self._sit(seat, Occupant(**data))
                self.moved_at = self.sat_at[seat] = entry.at
            case "leave":
                gone = self.occupants.pop(seat)
                if data.get("removed"):
                    self.removed.add(gone.token_hash)
            case "deal":
                self._set_opening(data["opening"])
                self.players, self.timed = data["players"], data["clock"]
                self.in_room = False
                self.revision += 1
                self.moved_at = entry.at
            case "move":
                self._move(entry)
            case "concede":
                self.conceded, self.takeback = seat, None
            case "stand_in":
                self._stand_in(seat, data["level"])
            case "watch":
                self.left, self.watched_at[seat] = data["left"], len(self.answers[seat])
            case "takeback":
                awaited = set(data.get("awaited", self.occupants.keys() - {seat}))
                movers = {mover for mover, step in self.moves[data["to"] :] if step != "decline"}
                self.takeback = Takeback(seat, data["to"], awaited, sorted(movers - {seat}))
            case "reply" if data["agrees"] and self.takeback:
                self.takeback.awaited.discard(seat)
            case "reply":
                self._end_takeback("withdrawn" if self.takeback and self.takeback.asker == seat else "refused", seat)
            case "chat":
                self.chat.append(
                    {"number": len(self.chat), "seat": seat, "name": self.names[seat], "text": data["text"]}
                )
            case "signal":
                self.signals[seat] = {
                    "number": self.length,
                    "seat": seat,
                    "signal": data["signal"],
                    "turn": data["turn"],
                }
            case "rematch":
                self.rematch = data["id"]
                self.rematch_seats.append(seat)
                self.rematch_accepted_at[seat] = entry.at
            case "rematch_cancelled":
                self.rematch_seats.remove(seat)
            case "rematch_begun":
                self.begun_rematch = self.rematch
        if self.takeback and not self.takeback.awaited:
            self._rewind(self.takeback, entry)
        if entry.kind != "move":
            self._survey_seats()
        self.length += 1
        self.other_entries += entry.kind not in ("move", "chat", "watch")

    def _sit(self, seat: int, occupant: Occupant) -> None:
        old = self.seat_of(occupant.token_hash)
        self.occupants = {seat if held == old else held: each for held, each in self.occupants.items()} | {
            seat: occupant
        }

    def _move(self, entry: JournalEntry) -> None:
        seat, steps = entry.seat, entry.data["steps"]
        if not entry.data.get("minor"):
            self.undo_points.append(UndoPoint(seat, len(self.moves), entry.data.get("turn")))
        if seat in self.people and (entry.data.get("plays_on") or not entry.data.get("minor")):
            self._end_takeback("played_on", seat)
        if seat == self.restored_seat:
            self.restored_seat = None
        if "sent" in entry.data:
            self._cut_short[seat, len(self.answers[seat])] = entry.data["sent"]
        self.moves += [(seat, step) for step in steps]
        self.answers[seat] += steps
        self.timeouts_in_a_row[seat] = self.timeouts_in_a_row[seat] + 1 if steps == [None] else 0
        self.absences[seat] = self.absences[seat] + entry.data.get("waited", 0) if steps == [None] else 0
        self.left, self.moved_at = entry.data.get("left"), entry.at

    def _stand_in(self, seat: int, level: str | None) -> None:
        if level is None:
            del self.stand_ins[seat], self.handed_over_at[seat]
        else:
            self.stand_ins[seat], self.handed_over_at[seat] = level, len(self.moves)
        self.timeouts_in_a_row[seat] = 0
        self._end_takeback("seat_changed", seat)

    def _end_takeback(self, ending: TakebackEnding, seat: int) -> None:
        if self.takeback:
            self.ended_takeback, self.takeback = EndedTakeback(self.length, self.takeback.asker, ending, seat), None

    def _rewind(self, takeback: Takeback, entry: JournalEntry) -> None:
        del self.moves[takeback.to :]
        self.undo_points = [point for point in self.undo_points if point.start < takeback.to]
        self.handed_over_at = {seat: min(at, takeback.to) for seat, at in self.handed_over_at.items()}
        # It counts as an answer from everyone, so that any answer still on its way is stale.
        for answers in self.answers:
            answers.append(None)
        self.revision += 1
        self.restored_seat, self.left, self.moved_at = takeback.asker, None, entry.at
        self._end_takeback("agreed", entry.seat)
