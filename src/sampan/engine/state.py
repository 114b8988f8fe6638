"""`sampan.State`, the public face of a `MatchState`. It stands here, apart from the other faces, to be compiled."""

from __future__ import annotations

from typing import Any, final

from sampan.engine.match_state import MatchState


@final
class State:
    """A match in progress. Get one from `Game.new`, `sampan.replay`, `clone` or `resample`."""

    def __init__(self, inner: MatchState) -> None:
        self._inner = inner

    @property
    def over(self) -> bool:
        return self._inner.over

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that may act now. Several wait during simultaneous choices."""
        return self._inner.waiting

    @property
    def to_move(self) -> int | None:
        """The first waiting seat; None once the match is over."""
        return self._inner.to_move

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won. It is empty for a draw, and until the match is over."""
        return self._inner.winners

    def legal_actions(self, seat: object = None) -> list[int]:
        """Opaque numbers that hold for this position only. Empty for a seat that is not waiting."""
        return self._inner.legal_actions(seat)

    def apply(self, action: object, seat: object = None) -> None:
        """Take a legal action, or its notation. Anything else raises IllegalAction and changes nothing."""
        self._inner.apply(action, seat)

    def time_out(self, seat: object) -> None:
        """Do what the rules do when this seat's time is up."""
        self._inner.time_out(seat)

    def notation(self, action: object) -> str:
        """Short, stable text for a legal action, unique among its seat's."""
        return self._inner.notation(action)

    def view(self, seat: object) -> Any:
        """What a seat sees now, ready for JSON. None is a spectator."""
        return self._inner.view(seat)

    def events(self, seat: object) -> list[Any]:
        """What a seat has seen happen, ready for JSON. None is a spectator."""
        return self._inner.events(seat)

    def clone(self) -> State:
        """An independent copy, also in the middle of an effect."""
        return State(self._inner.clone())

    def resample(self, seat: object, seed: object) -> State:
        """A state that this waiting seat cannot tell from this one, with all else dealt again."""
        return State(self._inner.resample(seat, seed))

    def record(self) -> dict[str, Any]:
        """The whole match, ready for JSON and for `sampan.replay`. It holds the seed, and so every secret."""
        return self._inner.record()

    def __str__(self) -> str:
        return str(self._inner)

    def __repr__(self) -> str:
        standing = f"won by {self.winners}" if self.winners else "drawn" if self.over else f"waiting for {self.waiting}"
        return f"<State {self._inner.presenter.game_id}, {standing}>"

    def _repr_svg_(self) -> str:
        return self._inner.presenter.svg(self.view(None))

    def __copy__(self) -> State:
        return self.clone()

    def __deepcopy__(self, memo: object) -> State:
        return self.clone()


def unwrap_state(state: State) -> MatchState:
    """The match behind a state that a user has handed in."""
    return state._inner
