"""Many matches of one game, stepped in one call, with all that they show in NumPy arrays."""

from collections.abc import Iterable, Sequence
from typing import Any, cast

from sampan.adapters.episodes import MOST_STEPS, Decks, Seeds, not_reset, returns
from sampan.engine import batch_steps
from sampan.engine.api.errors import Error, IllegalAction
from sampan.engine.api.extras import extra
from sampan.engine.api.validation import number_or_none, whole_number
from sampan.engine.match_state import MatchState
from sampan.engine.state import State, unwrap_state
from sampan.engine.ui.view_types import OptionValue
from sampan.games.catalog import PathLike
from sampan.games.public import Game, load
from sampan.i18n.text import clipped, localized

with extra("rl"):
    import numpy as np
    from numpy.typing import NDArray

    from sampan.adapters.encoding import Encoding, Entries

__all__ = ["env"]

MOST_MATCHES = 4096
# Entries are gathered for many rows at once, up to about this many, and then written into the arrays.
_ENTRIES = 8192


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
        self.observations = np.zeros((size, self.encoding.size), np.float32)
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
        self._make_entries()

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
        self._finish([])

    def step(self, actions: Sequence[int] | NDArray[np.integer[Any]]) -> None:
        """Apply an action in each match, and deal again those that end. An illegal one raises, and changes nothing."""
        if not self._matches:
            raise not_reset()
        given = actions.tolist() if hasattr(actions, "tolist") else actions
        if not isinstance(given, Sequence) or len(given) != self.size:
            en, ko = "Give one action for each of the {size} matches.", "경기 {size}개에 행동을 하나씩 주세요."
            raise Error(localized(en, ko, size=self.size))
        if not (isinstance(actions, np.ndarray) and actions.ndim == 1 and actions.dtype.kind in "iu"):
            numbers = [number_or_none(action) for action in given]
        else:
            numbers = cast(list[int | None], given)
        legal = batch_steps.legal_prefix(self.encoding._observer, self._matches, numbers)
        if len(legal) < self.size:
            raise self._refusal(len(legal), given[len(legal)])
        self._finish(batch_steps.play_on(self._matches, legal, self._steps, bool(self._skip_forced), MOST_STEPS))

    def state(self) -> NDArray[np.float32]:
        """For each match, every seat's observation, one after another. It is a new array, for a central critic."""
        if not self._matches:
            raise not_reset()
        return np.stack([self.encoding.state(state) for state in self.matches])

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_matches": self.matches, "_seen": None, "_legal": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._matches = [unwrap_state(each) for each in state["_matches"]]
        self._make_entries()

    def _make_entries(self) -> None:
        self._seen = Entries(self.encoding.size + _ENTRIES)
        self._legal = Entries(self.encoding.actions + _ENTRIES)

    def _refusal(self, row: int, action: object) -> IllegalAction:
        match = self._matches[row]
        refusal = self.encoding._refusal(match, self.encoding._observer.choices(match, self._movers[row]), action)
        text = localized("Match {row}: {why}", "{row}번 경기: {why}", row=row, why=refusal.text)
        return IllegalAction(text, refusal.rule)

    def _dealt(self, row: int) -> MatchState:
        self._steps[row] = 0
        return unwrap_state(self.game.new(self._seeds[row].take(), self._decks))

    def _finish(self, ended: list[int]) -> None:
        """Reward the rows that have ended and deal them again. Then write what each seat to act sees."""
        for array in (self.observations, self.masks, self.rewards, self.terminated, self.truncated):
            array.fill(0)
        for row in ended:
            match = self._matches[row]
            self.rewards[row] = returns(match, self.game.seats)
            self.terminated[row], self.truncated[row] = match.over, not match.over
            self._matches[row] = self._dealt(row)
        observer, seen, legal, row = self.encoding._observer, self._seen, self._legal, 0
        while row < self.size:
            row = batch_steps.observe_movers(observer, self._matches, row, self._movers, seen.vector, legal.vector)
            seen.write_into(self.observations.ravel())
            legal.write_into(self.masks.ravel())
        self.seats[:] = self._movers
