"""The one door through which a bot learns about a match."""

from typing import Any

from sampan.bots.search.bot import Bot
from sampan.engine.position import AnyPosition
from sampan.engine.resampling import resampled
from sampan.engine.rng import Rng
from sampan.engine.state import State, unwrap_state
from sampan.engine.strategy import Strategy


class FairBot(Bot):
    """A bot that decides on a resampled position, so no subclass can see what its seat cannot."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng

    def choose(self, state: State, seat: object = None) -> int:
        match = unwrap_state(state)
        mover = match.waiting_seat(seat)
        legal = match.legal_actions(mover)
        if len(legal) == 1:
            return legal[0]
        return self.decide(match.strategy, resampled(match.position, mover, self._rng), mover, legal)

    def decide(self, strategy: Strategy[Any], known: AnyPosition, seat: int, legal: list[int]) -> int:
        """One of some legal actions. `known` is a resample, which the bot may change."""
        raise NotImplementedError


class RandomBot(FairBot):
    def decide(self, strategy: Strategy[Any], known: AnyPosition, seat: int, legal: list[int]) -> int:
        return self._rng.pick(legal)
