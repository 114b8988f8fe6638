"""A table in memory: its history, its match, and how it looks from each seat."""

import asyncio
import json
import math
import re
from collections.abc import Iterable, Sequence

from sampan.engine.log import LoggedEvent, entries_of
from sampan.engine.match_state import MatchState
from sampan.engine.snapshots import MoveInProgress, MoveResult, apply_with_snapshots
from sampan.engine.ui.narration import Narrator
from sampan.engine.ui.view_types import Choice, Line
from sampan.games import records
from sampan.games.loaded_game import origin_of
from sampan.i18n.text import Text, bilingual, localized
from sampan.server import errors
from sampan.server.catalog.schema import HUMAN
from sampan.server.db.journal_writer import JournalEntry
from sampan.server.schema import AnyFaceInfo, AnyView
from sampan.server.tables.history import TableHistory
from sampan.server.tables.public_schema import TableState
from sampan.server.tables.schema import SignalInfo
from sampan.server.tables.time_limits import Uptime, full_clocks

_CARD_ID = re.compile(r'"id":("(?:[^"\\]|\\.)*")')


def choices_of(state: MatchState, seat: int) -> list[Choice]:
    return state.presenter.choices(state.position, state.legal_actions(seat), seat)


def apply_steps(state: MatchState, seat: int, steps: Sequence[str | None]) -> MoveResult:
    """As `apply_with_snapshots`, but a lone None is a time-out."""
    if None not in steps:
        return apply_with_snapshots(state, seat, [step for step in steps if step is not None])
    move = MoveInProgress(state, seat)
    move.now.time_out(seat)
    return move.finish()


def seat_names(nicknames: Sequence[str], viewer: int | None) -> list[Text]:
    def unnamed(seat: int) -> Text:
        is_duel = viewer is not None and len(nicknames) == 2
        return bilingual("the opponent", "상대") if is_duel else localized("player {n}", "플레이어 {n}", n=seat + 1)

    return [bilingual(name, name) if name else unnamed(seat) for seat, name in enumerate(nicknames)]


def side_of(teams: Sequence[Sequence[int]], seat: int) -> Sequence[int]:
    return next((team for team in teams if seat in team), [seat])


def view_of(state: MatchState, seat: int | None, conceded: int | None) -> AnyView:
    """A seat's view, with the result of any concession, of which the rules know nothing."""
    view: AnyView = state.view(seat)
    if conceded is not None:
        game = origin_of(state).game
        winners = [other for other in range(game.seats) if other not in side_of(game.spec.teams, conceded)]
        view["over"], view["winners"], view["waiting"], view["prompt"] = True, winners, [], None
    return view


def concession_line(conceded: int, nicknames: Sequence[str], viewer: int | None) -> Line:
    name = seat_names(nicknames, viewer)[conceded]
    told = localized("{name} concedes.", "{name}이/가 기권했습니다.", name=name)
    if conceded == viewer:
        told = bilingual("You concede.", "내가 기권했습니다.")
    en = told["en"] if nicknames[conceded] else told["en"].capitalize()
    return {"event": {"type": "concede", "seat": conceded}, "en": [{"text": en}], "ko": [{"text": told["ko"]}]}


class Table:
    def __init__(self, history: TableHistory, uptime: Uptime, state: MatchState | None = None) -> None:
        """With no `state` it replays the match, which takes a while."""
        self.history = history
        self.uptime = uptime
        self.lock = asyncio.Lock()
        self._narrators: dict[int | None, Narrator] = {}
        # The match's cards that the server has since changed or withdrawn.
        self.edited: dict[str, AnyFaceInfo] = {}
        self._set_state(state or records.replay_record(history.record()))
        self._note_who_waits()
        # By seat, the decision and the first steps of a move that its page has begun. They are not stored.
        self.begun: dict[int, tuple[int, Sequence[str]]] = {}
        # How many scenes each seat has been sent since it last moved, those of that move included.
        self.scenes_since_move = [0] * len(history.players)
        # The first event that the open takeback would undo, or that the last one was about.
        self.first_undone: LoggedEvent | None = None
        if history.takeback:
            self._note_undone(self._replayed(history.takeback.to))

    def _set_state(self, state: MatchState) -> None:
        state.log()
        self.state = state
        self.game = origin_of(state).game
        self.spec = self.game.spec

    def edited_in(self, shown: str) -> dict[str, AnyFaceInfo]:
        """The edited cards that this JSON names or can bring into play. To tell of any other would give it away."""
        named = self.game.pool.cards.keys() & map(json.loads, _CARD_ID.findall(shown))
        return self.edited_among(named)

    def edited_among(self, ids: Iterable[str]) -> dict[str, AnyFaceInfo]:
        needed, _ = self.game.pool.needed_by(ids)
        return {card.id: self.edited[card.id] for card in needed if card.id in self.edited}

    def add(self, entry: JournalEntry, result: MoveResult | None) -> MoveResult | None:
        """Apply a stored entry. For a move it gives the result, which it works out unless `result` is given."""
        before = self.history.revision
        self.history.add(entry)
        if entry.kind == "move":
            result = result or apply_steps(self.state, entry.seat, entry.data["steps"])
            self.state = result.after
            self.scenes_since_move[entry.seat] = 0
            self.scenes_since_move = [count + len(result.snapshots) for count in self.scenes_since_move]
        else:
            # The names or the cards may have changed.
            self._narrators.clear()
            if entry.kind == "deal":
                self.edited = {}
                self._set_state(result.after if result else records.replay_record(self.history.record()))
            elif entry.kind == "takeback":
                earlier = self._replayed(entry.data["to"])
                self._note_undone(earlier)
                if self.history.revision != before:
                    self._set_state(earlier)
            elif self.history.revision != before:
                self._set_state(self._replayed(len(self.history.moves)))
        self._note_who_waits()
        return result if entry.kind == "move" else None

    def _note_who_waits(self) -> None:
        self.over = self.state.over or self.history.conceded is not None
        self.waiting = self.state.waiting if self.history.started and not self.over else ()

    def _note_undone(self, earlier: MatchState) -> None:
        self.first_undone = next(iter(entries_of(self.state.log())[len(entries_of(earlier.log())) :]), None)

    def _replayed(self, moves: int) -> MatchState:
        """The match after its first moves. Quicker than replaying its record, which would read the cards again."""
        origin = origin_of(self.state)
        state = self.game.new(origin.seed, origin.decks)
        # Asked for now, the log is kept up, and needs no replay of its own.
        state.log()
        for move in self.history.moves[:moves]:
            records.apply_recorded(state, move)
        return state

    def people_in_play(self) -> set[int]:
        """The seats that people are playing, without any that the rules have put out of the match."""
        return {seat for seat in self.history.people if not self.spec.is_out(self.state.position, seat)}

    def standing_signals(self) -> list[SignalInfo]:
        """Each team's last signal, while it is less than a turn of every seat old."""
        turn, by_team = self.state.position.turn, {}
        for signal in sorted(self.history.signals.values(), key=lambda each: each["number"]):
            by_team[side_of(self.spec.teams, signal["seat"])[0]] = signal
        return [signal for signal in by_team.values() if 0 <= turn - signal["turn"] < self.spec.seats]

    def begun_steps(self, seat: int) -> Sequence[str]:
        decision, steps = self.begun.get(seat, (None, ()))
        return steps if decision == self.decision(seat) else ()

    @property
    def bot_to_move(self) -> int | None:
        return next((seat for seat in self.waiting if self.history.player(seat) != HUMAN), None)

    def next_time_out(self) -> tuple[float, int | None]:
        """In how many seconds a person's clock runs out, and whose. It is never, and nobody's, if none is running."""
        if not self.history.timed:
            return math.inf, None
        left = self.seconds_left()
        running = [(left[seat], seat) for seat in self.waiting if self.history.player(seat) == HUMAN]
        return min(running, default=(math.inf, None))

    @property
    def late_seat(self) -> int | None:
        seconds, seat = self.next_time_out()
        return None if seconds else seat

    def seconds_left(self) -> list[float]:
        left = self.history.left or full_clocks(self.spec, self.state)
        spent, waiting = self.uptime.elapsed(self.history.moved_at), self.waiting
        return [max(0.0, seconds - spent) if seat in waiting else seconds for seat, seconds in enumerate(left)]

    def seat_of(self, known_hash: str | None) -> int:
        seat = self.history.seat_of(known_hash)
        if seat is None:
            raise errors.no_token()
        return seat

    def secret_lists(self, seat: int | None) -> list[int]:
        """The seats whose deck lists this seat may not see. People on one side, against bots, hide nothing."""
        history = self.history
        seats = range(len(history.players))
        if self.over or not self.spec.takes_decks:
            return []
        if history.in_room:
            return list(seats)
        people = [each for each in seats if history.players[each] == HUMAN]
        allies = () if seat is None else side_of(self.spec.teams, seat)
        return [] if len(people) < 2 or set(people) <= set(allies) else [each for each in people if each != seat]

    def decision(self, seat: int) -> int:
        return len(self.history.answers[seat])

    def check_current(self, seat: int, decision: int) -> None:
        if not self.history.started:
            raise errors.conflict("The table is still waiting for a player.", "아직 플레이어를 기다리고 있습니다.")
        if self.history.conceded is not None:
            raise errors.over()
        if decision != self.decision(seat):
            raise errors.stale(self.decision(seat))

    def narrator(self, seat: int | None) -> Narrator:
        if seat not in self._narrators:
            names = seat_names(self.history.names, seat)
            self._narrators[seat] = Narrator(self.state.presenter, self.game.pool.faces, seat, names)
        return self._narrators[seat]

    def view(self, state: MatchState, seat: int | None) -> AnyView:
        # A waiting room deals again when it starts, so until then nobody has a hand.
        return view_of(state, None if self.history.in_room else seat, self.history.conceded)

    def shown_to(self, seat: int | None) -> TableState:
        history, seats = self.history, range(self.game.seats)
        people = history.people
        choices = []
        if seat is not None and seat in self.waiting and seat in people:
            choices = choices_of(self.state, seat)
        clocks = None
        if history.timed and history.started and not self.over:
            left = self.seconds_left()
            clocks = [round(left[each], 1) if each in people else None for each in seats]
        return {
            "id": history.id,
            "game": self.game.id,
            "seat": seat,
            "players": [history.player(each) for each in seats],
            "teams": [list(team) for team in self.spec.teams],
            "started": history.started,
            "view": self.view(self.state, seat),
            "over": self.over,
            "decision": 0 if seat is None else self.decision(seat),
            "actions": [choice["action"] for choice in choices],
            "choices": choices,
            "clocks": clocks,
        }
