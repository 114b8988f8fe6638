"""Many matches of one game, stepped in one call, with all that they show in NumPy arrays."""

from collections.abc import Iterable, Sequence
from typing import Any

from sampan.adapters.episodes import MOST_STEPS, Decks, Seeds, not_reset, returns
from sampan.engine.api.errors import Error, IllegalAction
from sampan.engine.api.extras import extra
from sampan.engine.api.validation import whole_number
from sampan.engine.match_state import MatchState
from sampan.engine.observation import Observer
from sampan.engine.state import State, unwrap_state
from sampan.engine.ui.view_types import OptionValue
from sampan.games.catalog import PathLike
from sampan.games.public import Game, load
from sampan.i18n.text import clipped, localized

with extra("rl"):
    import numpy as np
    from numpy.typing import NDArray

    from sampan.adapters.encoding import Encoding

__all__ = ["env"]

MOST_MATCHES = 4096


def env(
    game_id: str,
    size: int,
    *,
    skip_forced: bool = False,
    decks: Decks = None,
    packs: Iterable[PathLike] = (),
    preset: str | None = None,
    **options: OptionValue,
) -> "Batch":
    """`size` matches, in which the caller plays every seat. With `skip_forced`, an only action plays itself."""
    return Batch(load(game_id, packs, preset, **options), size, skip_forced, decks)


class Batch:
    """Each array has a row for each match, and is written over at every step."""

    def __init__(self, game: Game, size: int, skip_forced: bool, decks: Decks) -> None:
        size = whole_number(size, "size")
        if not 1 <= size <= MOST_MATCHES:
            en, ko = "size must be from 1 to {most}, not {size}.", "size 값은 1~{most} 사이여야 합니다: {size}"
            raise Error(localized(en, ko, most=f"{MOST_MATCHES:,}", size=clipped(size)))
        game.new(0, decks)
        self.game = game
        self.size = size
        self.encoding = Encoding(game)
        self.observations = np.zeros((size, self.encoding.size), np.int16)
        self.masks = np.zeros((size, self.encoding.actions), np.bool_)
        self.seats = np.zeros(size, np.int64)
        self.rewards = np.zeros((size, game.seats), np.float32)
        self.terminated = np.zeros(size, np.bool_)
        self.truncated = np.zeros(size, np.bool_)
        self._skip_forced = skip_forced
        self._decks = decks
        # Each row has its own, so that its deals do not depend on when other matches end.
        self._seeds = [Seeds() for _ in range(size)]
        self._matches: list[MatchState] = []
        self._movers = [0] * size
        self._steps = [0] * size
        self._observers = self._new_observers()

    @property
    def matches(self) -> list[State]:
        """The true states, for bots and records. Change them only through `step`."""
        return [State(match) for match in self._matches]

    def reset(self, seed: int | None = None) -> None:
        """Deal every match anew. A seed settles the later deals too."""
        if seed is not None:
            seeds = Seeds(seed)
            self._seeds = [Seeds(seeds.take()) for _ in range(self.size)]
        self._matches = [self._dealt(row) for row in range(self.size)]
        self._advance()

    def step(self, actions: Sequence[int] | NDArray[np.integer[Any]]) -> None:
        """Apply an action in each match, and deal again those that end. An illegal one raises, and changes nothing."""
        if not self._matches:
            raise not_reset()
        given = actions.tolist() if hasattr(actions, "tolist") else actions
        if not isinstance(given, Sequence) or len(given) != self.size:
            en, ko = "Give one action for each of the {size} matches.", "경기 {size}개에 행동을 하나씩 주세요."
            raise Error(localized(en, ko, size=self.size))
        legal: list[int] = []
        try:
            for match, seat, action in zip(self._matches, self._movers, given, strict=True):
                legal.append(self.encoding._stepped(match, seat, action))
        except IllegalAction as refusal:
            text = localized("Match {row}: {why}", "{row}번 경기: {why}", row=len(legal), why=refusal.text)
            raise IllegalAction(text, refusal.rule) from None
        self._advance(legal)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_matches": self.matches, "_observers": []}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._matches = [unwrap_state(each) for each in state["_matches"]]
        self._observers = self._new_observers()

    def _new_observers(self) -> list[Observer[Any]]:
        # An observer writes only what has changed since its last observation, so each match has its own.
        return [self.encoding._new_observer() for _ in range(self.size)]

    def _dealt(self, row: int) -> MatchState:
        self._steps[row] = 0
        return unwrap_state(self.game.new(self._seeds[row].take(), self._decks))

    def _advance(self, actions: Sequence[int] = ()) -> None:
        """Take each match on to its next decision, and write what its seat sees."""
        for array in (self.rewards, self.terminated, self.truncated):
            array.fill(0)
        observations, masks = self.observations.data.cast("B"), self.masks.data.cast("B")
        width, count = self.observations.strides[0], self.encoding.actions
        steps, movers, skip_forced = self._steps, self._movers, self._skip_forced
        for row, (match, observer) in enumerate(zip(self._matches, self._observers, strict=True)):
            if actions:
                match.apply(actions[row])
                steps[row] += 1
            seat = match.to_move
            while skip_forced and seat is not None and steps[row] < MOST_STEPS:
                if len(legal := match.legal_for(seat)) > 1:
                    break
                match.apply(legal[0])
                steps[row] += 1
                seat = match.to_move
            if seat is None or steps[row] >= MOST_STEPS:
                self.rewards[row] = returns(match, self.game.seats)
                self.terminated[row], self.truncated[row] = match.over, not match.over
                match = self._matches[row] = self._dealt(row)
                seat = match.waiting_seat(None)
            movers[row] = seat
            observations[row * width : (row + 1) * width] = observer.observe(match, seat)
            masks[row * count : (row + 1) * count] = observer.mask(match, seat)
        self.seats[:] = movers
