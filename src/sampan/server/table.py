"""A table in memory: its ledger, its match, and how it looks from each seat."""

import asyncio
import hashlib
import json
import re
from collections.abc import Iterable, Sequence

from sampan.engine.narration import Line, Narrator
from sampan.engine.scenes import Take, film
from sampan.engine.shapes import Choice, Text
from sampan.engine.state import State
from sampan.engine.words import both, say
from sampan.games import records
from sampan.games.game import origin_of
from sampan.server import refusals
from sampan.server.clocks import Uptime, full_clocks
from sampan.server.journal import HUMAN, Entry, Ledger
from sampan.server.schema import AnyFaceInfo, AnyView, TableState

_CARD_ID = re.compile(r'"id":("(?:[^"\\]|\\.)*")')


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def choices_of(state: State, seat: int) -> list[Choice]:
    return [state._presenter.describe(state._position, action).as_choice(seat) for action in state.legal_actions(seat)]


def film_steps(state: State, seat: int, steps: Sequence[str | None]) -> Take:
    """As `film`, but a lone None is a time-out."""
    if None not in steps:
        return film(state, seat, [step for step in steps if step is not None])
    # With no steps this is a clone that keeps its log.
    take = film(state, seat, [])
    take.after.time_out(seat)
    return take


def seat_names(nicknames: Sequence[str], viewer: int | None) -> list[Text]:
    def unnamed(seat: int) -> Text:
        is_duel = viewer is not None and len(nicknames) == 2
        return both("the opponent", "상대") if is_duel else say("player {n}", "플레이어 {n}", n=seat + 1)

    return [both(name, name) if name else unnamed(seat) for seat, name in enumerate(nicknames)]


def side_of(teams: Sequence[Sequence[int]], seat: int) -> Sequence[int]:
    return next((team for team in teams if seat in team), [seat])


def view_of(state: State, seat: int | None, conceded: int | None) -> AnyView:
    """A concession is the table's affair, of which the rules know nothing."""
    view: AnyView = state.view(seat)
    if conceded is not None:
        game = origin_of(state).game
        winners = [other for other in range(game.seats) if other not in side_of(game._edition.teams, conceded)]
        view["over"], view["winners"], view["waiting"], view["prompt"] = True, winners, [], None
    return view


def concession_line(conceded: int, nicknames: Sequence[str], viewer: int | None) -> Line:
    name = seat_names(nicknames, viewer)[conceded]
    told = say("{name} concedes.", "{name}이/가 기권했습니다.", name=name)
    if conceded == viewer:
        told = both("You concede.", "내가 기권했습니다.")
    en = told["en"] if nicknames[conceded] else told["en"].capitalize()
    return {"event": {"type": "concede", "seat": conceded}, "en": [{"text": en}], "ko": [{"text": told["ko"]}]}


class Table:
    def __init__(self, ledger: Ledger, uptime: Uptime, state: State | None = None) -> None:
        """With no `state` it replays the match, which takes a while."""
        self.ledger = ledger
        self.uptime = uptime
        self.lock = asyncio.Lock()
        self._narrators: dict[int | None, Narrator] = {}
        # The match's cards that the server has since changed or withdrawn.
        self.edited: dict[str, AnyFaceInfo] = {}
        self._lay(state or records.replay(ledger.record()))

    def _lay(self, state: State) -> None:
        state._log()
        self.state = state
        self.game = origin_of(state).game
        self.edition = self.game._edition

    def edited_in(self, shown: str) -> dict[str, AnyFaceInfo]:
        """The edited cards that this JSON names or can bring into play. To tell of any other would give it away."""
        named = self.game._pool.cards.keys() & map(json.loads, _CARD_ID.findall(shown))
        return self.edited_among(named)

    def edited_among(self, ids: Iterable[str]) -> dict[str, AnyFaceInfo]:
        needed, _ = self.game._pool.needed_by(ids)
        return {card.id: self.edited[card.id] for card in needed if card.id in self.edited}

    def add(self, entry: Entry, take: Take | None) -> Take | None:
        """Take in a stored entry. Gives a move's scenes, filming it unless `take` already has."""
        before = self.ledger.take
        self.ledger.add(entry)
        if entry.kind == "move":
            take = take or film_steps(self.state, entry.seat, entry.data["steps"])
            self.state = take.after
            return take
        # The names or the cards may have changed.
        self._narrators.clear()
        if entry.kind == "deal":
            self.edited = {}
            self._lay(take.after if take else records.replay(self.ledger.record()))
        elif self.ledger.take != before:
            self._lay(self._rewound())
        return None

    def _rewound(self) -> State:
        """Quicker than `replay`, which would read the cards again."""
        origin = origin_of(self.state)
        state = self.game.new(origin.seed, origin.decks)
        for move in self.ledger.moves:
            records.take(state, move)
        return state

    @property
    def over(self) -> bool:
        return self.state.over or self.ledger.conceded is not None

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.state.waiting if self.ledger.started and not self.over else ()

    @property
    def bot_to_move(self) -> int | None:
        return next((seat for seat in self.waiting if self.ledger.player(seat) != HUMAN), None)

    @property
    def late_seat(self) -> int | None:
        if not self.ledger.timed:
            return None
        left = self.seconds_left()
        return next((seat for seat in self.waiting if left[seat] <= 0 and self.ledger.player(seat) == HUMAN), None)

    def seconds_left(self) -> list[float]:
        left = self.ledger.left or full_clocks(self.edition.family, self.state)
        spent, waiting = self.uptime.elapsed(self.ledger.moved_at), self.waiting
        return [max(0.0, seconds - spent) if seat in waiting else seconds for seat, seconds in enumerate(left)]

    def seat_of(self, known_hash: str | None) -> int:
        seat = self.ledger.seat_of(known_hash)
        if seat is None:
            raise refusals.no_token()
        return seat

    def secret_lists(self, seat: int | None) -> list[int]:
        """The seats whose deck lists this seat may not see. People on one side, against bots, hide nothing."""
        ledger = self.ledger
        seats = range(len(ledger.players))
        if self.over or not self.edition.takes_decks:
            return []
        if ledger.in_room:
            return list(seats)
        people = [each for each in seats if ledger.players[each] == HUMAN]
        allies = () if seat is None else side_of(self.edition.teams, seat)
        return [] if len(people) < 2 or set(people) <= set(allies) else [each for each in people if each != seat]

    def decision(self, seat: int) -> int:
        return len(self.ledger.answers[seat])

    def check_current(self, seat: int, decision: int) -> None:
        if not self.ledger.started:
            raise refusals.conflict("The table is still waiting for a player.", "아직 플레이어를 기다리고 있습니다.")
        if self.ledger.conceded is not None:
            raise refusals.over()
        if decision != self.decision(seat):
            raise refusals.stale(self.decision(seat))

    def narrator(self, seat: int | None) -> Narrator:
        if seat not in self._narrators:
            names = seat_names(self.ledger.names, seat)
            self._narrators[seat] = Narrator(self.state._presenter, self.game._pool.faces, seat, names)
        return self._narrators[seat]

    def shown_to(self, seat: int | None) -> TableState:
        ledger, seats = self.ledger, range(self.game.seats)
        people = ledger.people
        choices = choices_of(self.state, seat) if seat is not None and seat in self.waiting and seat in people else []
        clocks = None
        if ledger.timed and ledger.started and not self.over:
            left = self.seconds_left()
            clocks = [round(left[each], 1) if each in people else None for each in seats]
        return {
            "id": ledger.id,
            "game": self.game.id,
            "seat": seat,
            "players": [ledger.player(each) for each in seats],
            "teams": [list(team) for team in self.edition.teams],
            "started": ledger.started,
            # A waiting room deals again when it starts, so until then nobody has a hand.
            "view": view_of(self.state, None if ledger.in_room else seat, ledger.conceded),
            "over": self.over,
            "decision": 0 if seat is None else self.decision(seat),
            "actions": [choice["action"] for choice in choices],
            "choices": choices,
            "clocks": clocks,
        }
