"""The public face of a match: a position, the actions that led to it, and checks on what comes in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, final

from sampan.engine.actions import seat_of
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
class State:
    """A match in progress. Get one from `Game.new`, `sampan.replay`, `clone` or `resample`."""

    def __init__(
        self,
        rules: Rules[Any],
        strategy: Strategy[Any],
        presenter: Presenter[Any],
        position: AnyPosition,
        origin: Origin | None,
        history: Chain,
    ) -> None:
        self._rules = rules
        self._strategy = strategy
        self._presenter = presenter
        self._position = position
        # A resample has no origin, since that holds the seed.
        self._origin = origin
        # Actions, with a time-out as -1 - seat: a chain of runs that clones share, and the run that is still growing.
        self._history = history
        self._recent: list[int] = []
        self._legal = NO_ACTIONS
        self._legal_seat = NOBODY

    @property
    def over(self) -> bool:
        return self._position.over

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that may act now. Several wait during simultaneous choices."""
        return self._seats(self._position.waiting)

    @property
    def to_move(self) -> int | None:
        """The first waiting seat; None once the match is over."""
        return None if self._position.over else lowest_seat(self._position.waiting)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won. It is empty for a draw, and until the match is over."""
        return self._seats(self._position.winners)

    def legal_actions(self, seat: object = None) -> list[int]:
        """Opaque numbers that hold for this position only. Empty for a seat that is not waiting."""
        return self._legal_for(self._acting(seat)).copy()

    def apply(self, action: object, seat: object = None) -> None:
        """Take a legal action, or its notation. Anything else raises IllegalAction and changes nothing."""
        legal = self._resolve(action, self._acting(seat))
        self._legal_seat = NOBODY
        self._note(legal)
        self._rules.act(self._position, legal)

    def time_out(self, seat: object) -> None:
        """Do what the rules do when this seat's time is up."""
        late = self._waiting_seat(seat)
        self._legal_seat = NOBODY
        self._note(-1 - late)
        run_out_of_time(self._rules, self._position, late)

    def notation(self, action: object) -> str:
        """Short, stable text for a legal action, unique among its seat's."""
        number = action if isinstance(action, int) else validation.number_or_none(action)
        seat = self._acting(None) if number is None else seat_of(number)
        return self._presenter.describe(self._position, self._resolve(action, seat)).notation

    def view(self, seat: object) -> Any:
        """What a seat sees now, ready for JSON. None is a spectator."""
        return self._presenter.view(self._position, self._viewer(seat))

    def events(self, seat: object) -> list[Any]:
        """What a seat has seen happen, ready for JSON. None is a spectator."""
        viewer = self._viewer(seat)
        return [entry.shown_to(viewer) for entry in entries_of(self._log())]

    def clone(self) -> State:
        return State(
            self._rules, self._strategy, self._presenter, self._position.copy(), self._origin, self._whole_history()
        )

    def resample(self, seat: object, seed: object) -> State:
        """A state that this waiting seat cannot tell from this one, with all else dealt again."""
        knower = self._waiting_seat(seat)
        position = resampled(self._position, knower, seeded(validation.whole_number(seed, "seed"), "resample"))
        position.log = log_known_to(self._log(), knower)
        return State(self._rules, self._strategy, self._presenter, position, None, ())

    def record(self) -> dict[str, Any]:
        """The whole match, ready for JSON and for `sampan.replay`. It holds the seed, and so every secret."""
        origin = self._origin
        if origin is None:
            raise validation.no_record()
        position = origin.position(False)
        actions: list[tuple[int, str | None]] = []
        for action in self._actions():
            if action < 0:
                actions.append((-1 - action, None))
            else:
                actions.append((seat_of(action), self._presenter.describe(position, action).notation))
            self._repeat(position, action)
        return origin.record(actions)

    def __str__(self) -> str:
        return self._presenter.as_text(self.view(None), "en", lambda card: card["name"])

    def __repr__(self) -> str:
        standing = f"won by {self.winners}" if self.winners else "drawn" if self.over else f"waiting for {self.waiting}"
        return f"<State {self._presenter.game_id}, {standing}>"

    def _repr_svg_(self) -> str:
        return self._presenter.svg(self.view(None))

    def __copy__(self) -> State:
        return self.clone()

    def __deepcopy__(self, memo: object) -> State:
        return self.clone()

    def _seats(self, mask: int) -> tuple[int, ...]:
        return tuple([seat for seat in range(len(self._position.sides)) if mask >> seat & 1])

    def _checked(self, seat: object) -> int:
        seats = len(self._position.sides)
        number = seat if isinstance(seat, int) else validation.whole_number(seat, "seat")
        if not 0 <= number < seats:
            raise validation.no_such_seat(seat, seats)
        return number

    def _viewer(self, seat: object) -> int:
        return SPECTATOR if seat is None else self._checked(seat)

    def _acting(self, seat: object) -> int:
        return max(lowest_seat(self._position.waiting), 0) if seat is None else self._checked(seat)

    def _waiting_seat(self, seat: object) -> int:
        number = self._acting(seat)
        if not self._position.waiting >> number & 1:
            raise validation.not_waiting(self._presenter, self._position)
        return number

    def _legal_for(self, seat: int) -> list[int]:
        if self._legal_seat != seat:
            waits = self._position.waiting >> seat & 1
            self._legal = self._rules.legal(self._position, seat) if waits else NO_ACTIONS
            self._legal_seat = seat
        return self._legal

    def _resolve(self, action: object, seat: int) -> int:
        legal = self._legal_for(seat)
        if isinstance(action, int) and not isinstance(action, bool) and action in legal:
            return int(action)
        return validation.find_or_refuse(self._presenter, self._position, seat, legal, action)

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

    def _actions(self) -> list[int]:
        return [action for run in unchained(self._whole_history()) if isinstance(run, list) for action in run]

    def _repeat(self, position: AnyPosition, action: int) -> None:
        if action < 0:
            run_out_of_time(self._rules, position, -1 - action)
        else:
            self._rules.act(position, action)

    def _log(self) -> Chain:
        """The event log. It is rebuilt by replaying when first asked for, and kept up from then on."""
        if self._position.log is None and self._origin is not None:
            position = self._origin.position(True)
            for action in self._actions():
                self._repeat(position, action)
            self._position.log = position.log
        return self._position.log or ()


def run_out_of_time(rules: Rules[Any], position: AnyPosition, seat: int) -> None:
    position.begin_move()
    position.actions += 1
    position.emit("time_out", seat)
    rules.run_out_of_time(position, seat)
