"""What an "if" can ask or compare only in Pixel Tactics."""

from typing import ClassVar

from sampan.effects.history import WithPast
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Amount, Condition
from sampan.engine.position import AnyPosition
from sampan.games.pixel_tactics.rules.position import PixelPosition


class IsWave(Condition[PixelPosition]):
    stored_as: ClassVar = "is_wave"
    en: ClassVar = ("<it|this> is the {row} wave",)
    ko: ClassVar = ("{row} 웨이브<라면|이면>",)
    row: int

    def holds(self, position: PixelPosition, frame: Frame) -> bool:
        return position.wave == self.row


class RoundNumber(Amount[PixelPosition]):
    stored_as: ClassVar = "round_number"
    category: ClassVar = "simple_measure"
    en: ClassVar = ("the <|current >round number",)
    ko: ClassVar = ("현재 라운드 수",)
    # So that an aura looks again when a wave begins.
    reads: ClassVar = ("tokens",)

    def of(self, position: PixelPosition, frame: Frame, target: Card | None) -> int:
        return position.round * frame.scale


class GoesFirst(Condition[PixelPosition]):
    stored_as: ClassVar = "goes_first"
    en: ClassVar = ("you are <the |>first player",)
    ko: ClassVar = ("내가 선공<이라면|이면>",)

    def holds(self, position: PixelPosition, frame: Frame) -> bool:
        return position.first == frame.seat


class GoesLater(Condition[PixelPosition]):
    stored_as: ClassVar = "goes_later"
    en: ClassVar = ("you are <not the first|the second|second|not first> player",)
    ko: ClassVar = ("내가 후공<이라면|이면>",)

    def holds(self, position: PixelPosition, frame: Frame) -> bool:
        return position.first != frame.seat


class PastWithThisHero(WithPast):
    """The cards that have done something to this one, or to which it has."""

    stored_as: ClassVar = "past_with_this_hero"
    en: ClassVar = ("{noun} <that|who> {deed@past_with_self} {since}",)
    ko: ClassVar = ("{since} {deed@past_with_self} 적이 있는 {noun}",)
    needs: ClassVar = ("self",)

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        pair = (card.index, frame.source) if self.asked.is_of_source else (frame.source, card.index)
        return any((each.source, each.card) == pair for each in self.asked.since(position, frame, self.since))
