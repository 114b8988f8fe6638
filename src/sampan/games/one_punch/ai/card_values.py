"""What a One-Punch piece is worth wherever it stands, in points that are each about a deploy token."""

import math
from typing import Final

from sampan.games.one_punch.rules.cards import NEXUS, PunchCard, PunchFace

HEALTH_POINT: Final = 0.6


def nexus_worth(health: int) -> float:
    """The points that a nexus with this health is worth. Its last health counts most."""
    return 6.0 * math.sqrt(float(max(health, 0)))


def unit_worth(face: PunchFace, health: int) -> float:
    """The points that a unit is worth. Speed and range count for more on one that hits harder."""
    force = face.attack * (1.0 + 0.2 * (face.ability_set.range - 1) + 0.1 * (face.speed - 2))
    return 0.6 + force + HEALTH_POINT * health + face.ability_set.worth


def harm(card: PunchCard, health: int, damage: int) -> float:
    """What is lost when a card that is down to `health` takes this damage."""
    if card.piece == NEXUS:
        return nexus_worth(health) - nexus_worth(health - damage) + (15.0 if damage >= health else 0.0)
    return HEALTH_POINT * damage if damage < health else unit_worth(card.printed, health)
