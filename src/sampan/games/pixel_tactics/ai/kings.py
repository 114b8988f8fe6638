"""How the bots judge King and Knights, and when they give and heed a signal."""

from typing import Final, final

from sampan.engine.actions import action_of, kind_of
from sampan.engine.encoder import Encoded
from sampan.engine.frame import NOBODY
from sampan.games.pixel_tactics.ai.modes import ModeStrategy
from sampan.games.pixel_tactics.ai.terms import leader_life, unit_strength
from sampan.games.pixel_tactics.modes.kings import (
    ASK_ATTACK,
    ASK_DEFENCE,
    FIRST_KING,
    NO_SIGNAL,
    SIGNAL,
    KingsPosition,
    as_kings,
)
from sampan.games.pixel_tactics.rules.position import PixelPosition

# For each signal, how much a bot that heeds it cares for its own team; the rest of 2 goes to harming the other.
_CARE: Final = [1.0, 0.35, 1.65]
_KING_WEIGHT: Final = 2.5
# A bot signals when a king has no more life left than this.
_IN_DANGER: Final = 8


@final
class KingsStrategy(ModeStrategy):
    def prepare_search(self, position: PixelPosition, seat: int) -> None:
        kings = as_kings(position)
        kings.refresh()
        kings.heeded = NO_SIGNAL if kings.signals[seat] else kings.team_signal(seat)
        kings.bias = (_CARE[kings.heeded] - 1.0) * (_strength(kings, 0, Encoded()) + _strength(kings, 1, Encoded()))

    def worth_searching(self, position: PixelPosition, legal: list[int]) -> list[int]:
        return [action for action in legal if kind_of(action) != SIGNAL]

    def signal(self, position: PixelPosition, seat: int, legal: list[int]) -> int:
        """Signal when a king is in danger, but never over an ally's signal."""
        kings = as_kings(position)
        if action_of(SIGNAL, seat, ASK_ATTACK) not in legal or kings.team_signal(seat) != NO_SIGNAL:
            return NOBODY
        kings.refresh()
        own, enemy = _life_left(kings, FIRST_KING + (seat & 1)), _life_left(kings, FIRST_KING + (~seat & 1))
        if min(own, enemy) > _IN_DANGER:
            return NOBODY
        return action_of(SIGNAL, seat, ASK_ATTACK if 0 < enemy <= own else ASK_DEFENCE)

    def is_decisive(self, position: PixelPosition, seat: int) -> bool:
        return seat == FIRST_KING + (seat & 1)

    def lead(self, position: PixelPosition, seat: int, encoded: Encoded) -> float:
        kings = as_kings(position)
        care = _CARE[kings.heeded]
        own, enemy = _strength(kings, seat & 1, encoded), _strength(kings, ~seat & 1, encoded)
        return care * own - (2.0 - care) * enemy - kings.bias


def _life_left(kings: KingsPosition, seat: int) -> int:
    leader = kings.sides[seat].leader()
    return 0 if leader is None else kings.life_left(leader)


def _strength(kings: KingsPosition, team: int, encoded: Encoded) -> float:
    strength = 0.0
    for seat in range(team, 6, 2):
        left = _life_left(kings, seat)
        if seat == FIRST_KING + team:
            strength += unit_strength(kings, seat, encoded) + _KING_WEIGHT * leader_life(left)
        elif left > 0:
            strength += unit_strength(kings, seat, encoded) + leader_life(left)
    return strength
