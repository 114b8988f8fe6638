"""What the adapters agree on about a whole match."""

import random
import secrets
from collections.abc import Sequence

from sampan.engine.api.errors import Error
from sampan.engine.api.validation import whole_number
from sampan.engine.match_state import MatchState
from sampan.games.public import Deck
from sampan.i18n.text import localized

Decks = Sequence[str | Deck | None] | None

# Cards can make a free action that never ends the turn. No match of the built-in cards comes near this.
MOST_STEPS = 20_000


class Seeds:
    """The seeds of one match after another. Unseeded, it keeps no generator, so that its copies deal differently."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = None if seed is None else random.Random(whole_number(seed, "seed"))

    @property
    def is_seeded(self) -> bool:
        return self._random is not None

    def take(self) -> int:
        return secrets.randbits(128) if self._random is None else self._random.getrandbits(128)


def not_reset() -> Error:
    return Error(localized("Call reset() first.", "먼저 reset()을 호출하세요."))


def returns(state: MatchState, seats: int) -> list[float]:
    winners = state.position.winners
    return [1.0 if winners >> seat & 1 else -1.0 for seat in range(seats)] if winners else [0.0] * seats


def library_name(game_id: str) -> str:
    return "sampan_" + game_id.replace("-", "_")
