"""How the bots judge a siege: by the units, and the danger to each wall."""

from typing import Final, final

from sampan.engine.linear_model import Model, chance
from sampan.games.pixel_tactics.ai.draft import DraftStrategy
from sampan.games.pixel_tactics.ai.evaluation import SPREAD, unit_strength
from sampan.games.pixel_tactics.modes.siege import SiegePosition, as_siege
from sampan.games.pixel_tactics.rules.position import PixelPosition

# In points of damage: the danger of a column with so many wall cards, when it is held and when it is open.
_HELD: Final = [17.0, 6.0, 0.0]
_OPEN: Final = [34.0, 13.0, 3.5]


@final
class SiegeStrategy(DraftStrategy):
    def evaluate(self, position: PixelPosition, seat: int) -> float:
        position.refresh()
        return chance(
            (_strength(self.model, as_siege(position), seat) - _strength(self.model, as_siege(position), seat ^ 1))
            / SPREAD
        )


def _strength(model: Model, position: SiegePosition, seat: int) -> float:
    strength, side = unit_strength(model, position, seat), position.sides[seat]
    for column in range(3):
        is_held = False
        for slot in range(column, 9, 3):
            card = side.living(slot)
            is_held = is_held or (card is not None and not position.is_doomed(card))
        strength -= (_HELD if is_held else _OPEN)[len(position.walls[3 * seat + column])]
    return strength
