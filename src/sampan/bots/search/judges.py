"""What a position is worth to a search: a seat's chance of winning, from 0 to 1."""

import math
from typing import Any, Final, final

from sampan.engine.encoder import Encoded
from sampan.engine.network import Evaluator
from sampan.engine.position import AnyPosition
from sampan.engine.strategy import Strategy

# Only a finished match is worth more than WON. Its margin decides within so little of 0 or 1.
_LAST_WORD: Final = 1e-9
WON: Final = 1.0 - _LAST_WORD
# Past these log-odds a match is all but decided, and the network has seen too little to rank moves.
_DECIDED: Final = 4.5
_MARGIN_WEIGHT: Final = 1.2
_LARGEST_ODDS: Final = 18.0


def chance_of(log_odds: float) -> float:
    return 1.0 / (1.0 + math.exp(-max(-_LARGEST_ODDS, min(log_odds, _LARGEST_ODDS))))


def odds_of(chance: float) -> float:
    return math.log((chance + 1e-12) / (1.0 - chance + 1e-12))


def _flattened(value: float, start: float) -> float:
    """The value, which grows only as its logarithm once it is further than `start` from 0."""
    size = abs(value)
    return value if size <= start else math.copysign(start + math.log(1.0 + size - start), value)


class Judge:
    """Judges by the evaluator's network, or with none by the guessed weights of the terms. Each search has its own."""

    def __init__(self, strategy: Strategy[Any], evaluator: Evaluator | None) -> None:
        self.strategy = strategy
        self.evaluator = evaluator
        self.encoded = Encoded()
        self.encoded.hides_new_cards = True

    def chance(self, position: AnyPosition, seat: int) -> float:
        """No question may be open."""
        if not position.over:
            return self._estimate(position, seat)
        if not position.winners:
            return 0.5
        return (WON if position.winners >> seat & 1 else 0.0) + _LAST_WORD * chance_of(self._margin(position, seat))

    def _estimate(self, position: AnyPosition, seat: int) -> float:
        odds = _flattened(self.strategy.log_odds(position, seat, self.encoded, self.evaluator), _DECIDED)
        chance = chance_of(odds)
        # The margin has next to no say in an open match, and nearly all of it in a decided one.
        lead = (2.0 * chance - 1.0) * (2.0 * chance - 1.0)
        say = lead * lead * lead * lead
        return chance if say < 1e-3 else chance_of(odds + say * self._margin(position, seat))

    def _margin(self, position: AnyPosition, seat: int) -> float:
        return _MARGIN_WEIGHT * _flattened(self.strategy.margin(position, seat), 0.0)


@final
class WinJudge(Judge):
    """Cares only how near the seat is to winning in this turn."""

    def _estimate(self, position: AnyPosition, seat: int) -> float:
        distance = self.strategy.distance_to_win(position, seat)
        return WON if distance <= 0.0 else 0.5 + 0.4 / (1.0 + distance)
