"""What Gwent's own effects on cards have in common."""

from typing import ClassVar

from sampan.effects.targets import ByAmount, OnCards
from sampan.engine.frame import Frame
from sampan.games.gwent.rules.cards import GwentCard
from sampan.games.gwent.rules.position import GwentPosition


class OnGwentCards(OnCards[GwentPosition, GwentCard]):
    touches: ClassVar[tuple[str, ...]] = ("unit", "artifact")


class OnUnits(ByAmount[GwentPosition, GwentCard]):
    touches: ClassVar[tuple[str, ...]] = ("unit",)

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return position.is_unit_in_play(card)
