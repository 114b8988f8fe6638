"""How the bots judge a siege: by the units, and the danger to each wall."""

from typing import Final, final

from sampan.engine.encoder import Encoded
from sampan.engine.strategy import FAR
from sampan.games.pixel_tactics.ai.modes import ModeStrategy
from sampan.games.pixel_tactics.ai.strategy import SURPRISE
from sampan.games.pixel_tactics.ai.terms import unit_strength
from sampan.games.pixel_tactics.modes.siege import SiegePosition, as_siege
from sampan.games.pixel_tactics.rules.position import PixelPosition

# In points of damage: the danger of a column with so many wall cards, when it is held and when it is open.
_HELD: Final = [17.0, 6.0, 0.0]
_OPEN: Final = [34.0, 13.0, 3.5]


@final
class SiegeStrategy(ModeStrategy):
    def lead(self, position: PixelPosition, seat: int, encoded: Encoded) -> float:
        return _strength(as_siege(position), seat, encoded) - _strength(as_siege(position), seat ^ 1, encoded)

    def is_fighting(self, position: PixelPosition, seat: int) -> bool:
        return True

    def distance_to_win(self, position: PixelPosition, seat: int) -> float:
        """By the weakest column: its wall cards, and the heroes before them."""
        position.refresh()
        foe, nearest = seat ^ 1, FAR
        for column in range(3):
            distance = 0.1 + 0.4 * len(as_siege(position).walls[3 * foe + column])
            for slot in range(column, 9, 3):
                card = position.sides[foe].living(slot)
                distance += 0.0 if card is None else 0.4 + 0.1 * max(position.life_left(card), 0) / SURPRISE
            nearest = min(nearest, distance)
        return FAR if position.is_ceasefire() else nearest


def _strength(position: SiegePosition, seat: int, encoded: Encoded) -> float:
    strength, side = unit_strength(position, seat, encoded), position.sides[seat]
    for column in range(3):
        is_held = False
        for slot in range(column, 9, 3):
            card = side.living(slot)
            is_held = is_held or (card is not None and not position.is_doomed(card))
        strength -= (_HELD if is_held else _OPEN)[len(position.walls[3 * seat + column])]
    return strength
