"""A match: a position, the actions that led to it, and checks on what comes in. `State` is its public face."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, final

from sampan.engine.actions import is_listed, seat_of
from sampan.engine.api import validation
from sampan.engine.card import SPECTATOR
from sampan.engine.frame import NOBODY
from sampan.engine.log import Chain, entries_of, extended, log_known_to, unchained
from sampan.engine.position import AnyPosition, lowest_seat
from sampan.engine.resampling import resampled
from sampan.engine.rng import seeded
from sampan.engine.rules import Rules
from sampan.engine.strategy import Strategy

if TYPE_CHECKING:
    from sampan.engine.api.origin import Origin
    from sampan.engine.ui.presenter import Presenter

NO_ACTIONS: Final[list[int]] = []
LONGEST_RUN: Final = 20


@final
class MatchState:
    """A match in progress. A method that `State` has too does what it says there."""

    def __init__(
        self,
        rules: Rules[Any],
        strategy: Strategy[Any],
        presenter: Presenter[Any],
        position: AnyPosition,
        origin: Origin | None,
        history: Chain,
        game: object = None,
    ) -> None:
        # The `LoadedGame` that dealt it, for pickling.
        self.game = game
        self.rules = rules
        self.strategy = strategy
        self.presenter = presenter
        self.position = position
        # A resample has no origin, since that holds the seed.
        self.origin = origin
        # Actions, with a time-out as -1 - seat: a chain of runs that clones share, and the run that is still growing.
        self._history = history
        self._recent: list[int] = []
        self._legal = NO_ACTIONS
        self._legal_seat = NOBODY

    @property
    def over(self) -> bool:
        return self.position.over

    @property
    def waiting(self) -> tuple[int, ...]:
        return self._seats(self.position.waiting)

    @property
    def to_move(self) -> int | None:
        return None if self.position.over else lowest_seat(self.position.waiting)

    @property
    def winners(self) -> tuple[int, ...]:
        return self._seats(self.position.winners)

    def legal_actions(self, seat: object = None) -> list[int]:
        return self.legal_for(self._acting(seat)).copy()

    def apply(self, action: object, seat: object = None) -> None:
        legal = self.resolve(action, self._acting(seat))
        self._legal_seat = NOBODY
        self._note(legal)
        self.rules.act(self.position, legal)

    def time_out(self, seat: object) -> None:
        late = self.waiting_seat(seat)
        self._legal_seat = NOBODY
        self._note(-1 - late)
        run_out_of_time(self.rules, self.position, late)

    def notation(self, action: object) -> str:
        number = action if isinstance(action, int) else validation.number_or_none(action)
        seat = self._acting(None) if number is None else seat_of(number)
        return self.presenter.describe(self.position, self.resolve(action, seat)).notation

    def view(self, seat: object) -> Any:
        return self.presenter.view(self.position, self.viewer(seat))

    def events(self, seat: object) -> list[Any]:
        viewer = self.viewer(seat)
        return [entry.shown_to(viewer) for entry in entries_of(self.log())]

    def clone(self) -> MatchState:
        return MatchState(
            self.rules,
            self.strategy,
            self.presenter,
            self.position.copy(),
            self.origin,
            self._whole_history(),
            self.game,
        )

    def has_listed_actions(self, seat: object) -> bool:
        """Whether `legal_actions` would only read what it has kept."""
        return self._legal_seat == self._acting(seat)

    def take_listed_actions(self, original: MatchState) -> None:
        """Spare a fresh clone the listing of the actions that its original has listed."""
        self._legal, self._legal_seat = original._legal, original._legal_seat

    def resample(self, seat: object, seed: object) -> MatchState:
        knower = self.waiting_seat(seat)
        position = resampled(self.position, knower, seeded(validation.whole_number(seed, "seed"), "resample"))
        position.log = log_known_to(self.log(), knower)
        return MatchState(self.rules, self.strategy, self.presenter, position, None, (), self.game)

    def record(self) -> dict[str, Any]:
        origin = self.origin
        if origin is None:
            raise validation.no_record()
        position = origin.position(False)
        actions: list[tuple[int, str | None]] = []
        for action in self.actions_taken():
            if action < 0:
                actions.append((-1 - action, None))
            else:
                actions.append((seat_of(action), self.presenter.describe(position, action).notation))
            self.repeat(position, action)
        return origin.record(actions)

    def __str__(self) -> str:
        return self.presenter.as_text(self.view(None), "en", lambda card: card["name"])

    def _seats(self, mask: int) -> tuple[int, ...]:
        return tuple([seat for seat in range(len(self.position.sides)) if mask >> seat & 1])

    def checked_seat(self, seat: object) -> int:
        """The seat as a number, or an error if the match has no such seat."""
        seats = len(self.position.sides)
        number = seat if isinstance(seat, int) else validation.whole_number(seat, "seat")
        if not 0 <= number < seats:
            raise validation.no_such_seat(seat, seats)
        return number

    def viewer(self, seat: object) -> int:
        """The bit number in `Card.seen` of a seat, or of the spectators for None."""
        return SPECTATOR if seat is None else self.checked_seat(seat)

    def _acting(self, seat: object) -> int:
        return max(lowest_seat(self.position.waiting), 0) if seat is None else self.checked_seat(seat)

    def waiting_seat(self, seat: object) -> int:
        """The seat, by default the first that is waiting. Raises IllegalAction if it may not act now."""
        number = self._acting(seat)
        if not self.position.waiting >> number & 1:
            raise validation.not_waiting(self.presenter, self.position)
        return number

    def legal_for(self, seat: int) -> list[int]:
        """The seat's legal actions, as a list that is shared and must not be changed."""
        if self._legal_seat != seat:
            waits = self.position.waiting >> seat & 1
            self._legal = self.rules.legal(self.position, seat) if waits else NO_ACTIONS
            self._legal_seat = seat
        return self._legal

    def resolve(self, action: object, seat: int) -> int:
        """The legal action that a number or a notation stands for. Raises IllegalAction if there is none."""
        legal = self.legal_for(seat)
        if isinstance(action, int) and not isinstance(action, bool) and is_listed(action, legal):
            return int(action)
        return validation.find_or_refuse(self.presenter, self.position, seat, legal, action)

    def _note(self, action: int) -> None:
        self._recent.append(action)
        if len(self._recent) == LONGEST_RUN:
            self._history = self._whole_history()
            self._recent.clear()

    def _whole_history(self) -> Chain:
        if not self._recent:
            return self._history
        run = self._recent.copy()
        return extended(self._history, run)

    def actions_taken(self) -> list[int]:
        """Every action so far, with a time-out as -1 - seat."""
        return [action for run in unchained(self._whole_history()) if isinstance(run, list) for action in run]

    def repeat(self, position: AnyPosition, action: int) -> None:
        """Play one of `actions_taken` on a position that is being replayed."""
        if action < 0:
            run_out_of_time(self.rules, position, -1 - action)
        else:
            self.rules.act(position, action)

    def log(self) -> Chain:
        """The event log. It is rebuilt by replaying when first asked for, and kept up from then on."""
        if self.position.log is None and self.origin is not None:
            position = self.origin.position(True)
            for action in self.actions_taken():
                self.repeat(position, action)
            self.position.log = position.log
        return self.position.log or ()


def run_out_of_time(rules: Rules[Any], position: AnyPosition, seat: int) -> None:
    position.begin_move()
    position.actions += 1
    position.emit("time_out", seat)
    rules.run_out_of_time(position, seat)
