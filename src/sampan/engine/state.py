"""`sampan.State`, the public face of a `MatchState`. It stands here, apart from the other faces, to be compiled."""

from __future__ import annotations

from typing import Any, Final, final

from sampan.engine.match_state import MatchState

# Who else holds a state's match: nobody; other states, none of which may touch it; or code that may change it at will.
_NOBODY: Final = 0
_CLONES: Final = 1
_OTHER_CODE: Final = 2


@final
class State:
    """A match in progress. Get one from `Game.new`, `sampan.replay`, `clone` or `resample`."""

    def __init__(self, inner: MatchState) -> None:
        self._inner = inner
        self._holders = _OTHER_CODE

    def _own(self) -> MatchState:
        """Its match, copied first if clones share it. Even reading may change a match, by working out its stats."""
        if self._holders == _CLONES:
            own = self._inner.clone()
            own.take_listed_actions(self._inner)
            self._inner, self._holders = own, _NOBODY
        return self._inner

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
        is_only_read = self._holders == _CLONES and self._inner.has_listed_actions(seat)
        return (self._inner if is_only_read else self._own()).legal_actions(seat)

    def apply(self, action: object, seat: object = None) -> None:
        """Take a legal action, or its notation. Anything else raises IllegalAction and changes nothing."""
        self._own().apply(action, seat)

    def time_out(self, seat: object) -> None:
        """Do what the rules do when this seat's time is up."""
        self._own().time_out(seat)

    def notation(self, action: object) -> str:
        """Short, stable text for a legal action, unique among its seat's."""
        return self._own().notation(action)

    def view(self, seat: object) -> Any:
        """What a seat sees now, ready for JSON. None is a spectator."""
        return self._own().view(seat)

    def events(self, seat: object) -> list[Any]:
        """What a seat has seen happen, ready for JSON. None is a spectator."""
        return self._own().events(seat)

    def clone(self) -> State:
        """An independent copy, also in the middle of an effect."""
        if self._holders == _OTHER_CODE:
            return wrap_state(self._inner.clone())
        twin = State(self._inner)
        twin._holders = self._holders = _CLONES
        return twin

    def resample(self, seat: object, seed: object) -> State:
        """A state that this waiting seat cannot tell from this one, with all else dealt again."""
        return wrap_state(self._own().resample(seat, seed))

    def record(self) -> dict[str, Any]:
        """The whole match, ready for JSON and for `sampan.replay`. It holds the seed, and so every secret."""
        return self._own().record()

    def __str__(self) -> str:
        return str(self._own())

    def __repr__(self) -> str:
        standing = f"won by {self.winners}" if self.winners else "drawn" if self.over else f"waiting for {self.waiting}"
        return f"<State {self._inner.presenter.game_id}, {standing}>"

    def _repr_svg_(self) -> str:
        return self._inner.presenter.svg(self.view(None))

    def __copy__(self) -> State:
        return self.clone()

    def __deepcopy__(self, memo: object) -> State:
        return self.clone()


def wrap_state(match: MatchState) -> State:
    """The state of a match that the caller lets go of, so that clones can share it."""
    state = State(match)
    state._holders = _NOBODY
    return state


def unwrap_state(state: State) -> MatchState:
    """The match behind a state that a user has handed in. The caller may keep it, so clones never share it again."""
    if state._holders == _CLONES:
        state._inner = state._inner.clone()
    state._holders = _OTHER_CODE
    return state._inner
