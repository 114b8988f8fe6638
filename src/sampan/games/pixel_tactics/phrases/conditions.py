"""What an "if" can ask only in Pixel Tactics."""

from typing import ClassVar

from sampan.engine.frame import Frame
from sampan.engine.phrase import Condition
from sampan.games.pixel_tactics.rules.position import PixelPosition


class IsWave(Condition[PixelPosition]):
    stored_as: ClassVar = "is_wave"
    en: ClassVar = ("<it|this> is the {row} wave",)
    ko: ClassVar = ("{row} 웨이브<라면|이면>",)
    row: int

    def holds(self, position: PixelPosition, frame: Frame) -> bool:
        return position.wave == self.row


class GoesFirst(Condition[PixelPosition]):
    stored_as: ClassVar = "goes_first"
    en: ClassVar = ("you are the first player",)
    ko: ClassVar = ("내가 선공<이라면|이면>",)

    def holds(self, position: PixelPosition, frame: Frame) -> bool:
        return position.first == frame.seat


class GoesLater(Condition[PixelPosition]):
    stored_as: ClassVar = "goes_later"
    en: ClassVar = ("you are <not the first|the second> player",)
    ko: ClassVar = ("내가 후공<이라면|이면>",)

    def holds(self, position: PixelPosition, frame: Frame) -> bool:
        return position.first != frame.seat
