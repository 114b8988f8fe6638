"""What triggers have in common: the card that they watch, and whose turn it is."""

from typing import ClassVar, Final

from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Noun, Trigger, Watched
from sampan.engine.position import AnyPosition

# Events that every game has. A game numbers its own from FIRST_GAME_EVENT.
TURN_START: Final = 1
TURN_END: Final = 2
DAMAGED: Final = 4
FIRST_GAME_EVENT: Final = 8


class WatchedSelf(Watched[AnyPosition, Card]):
    """A trigger's subject that is the card whose text this is. Each game's subclass has the wordings."""

    def fits(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return card.index == frame.source


class WatchedAny(Watched[AnyPosition, Card]):
    stored_as: ClassVar = "watched_any"
    en: ClassVar = ("<a|any> {noun}",)
    ko: ClassVar = ("{noun}<| 하나>",)
    noun: Noun[AnyPosition, Card]

    def fits(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return self.noun.fits(position, frame, card)


class CardTrigger(Trigger[AnyPosition, Card]):
    watched: Watched[AnyPosition, Card]

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        return subject is not None and self.watched.fits(position, frame, subject)


class Passage(CardTrigger):
    """A trigger on a card arriving or leaving. The card itself counts only where the text says "this"."""

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        if subject is None or (subject.index == frame.source and not isinstance(self.watched, WatchedSelf)):
            return False
        return self.watched.fits(position, frame, subject)


class TakesDamage(CardTrigger):
    stored_as: ClassVar = "takes_damage"
    en: ClassVar = ("when {watched} <takes damage|is damaged>",)
    ko: ClassVar = ("{watched}이/가 <피해를 받는다|피해받는다|피해를 입는다>",)
    event: ClassVar = DAMAGED
    gives: ClassVar = ("hurt",)


class OwnTurn(Trigger[AnyPosition, Card]):
    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        return position.active == frame.seat


class YourTurnStarts(OwnTurn):
    stored_as: ClassVar = "your_turn_starts"
    en: ClassVar = ("at the <start|beginning> of <your|each of your> turn",)
    ko: ClassVar = ("<내|당신의> 턴이 <시작될|시작할> 때<|마다>", "<내|당신의> 턴 시작 시")
    event: ClassVar = TURN_START


class YourTurnEnds(OwnTurn):
    stored_as: ClassVar = "your_turn_ends"
    en: ClassVar = ("at the end of <your|each of your> turn",)
    ko: ClassVar = ("<내|당신의> 턴이 끝날 때<|마다>", "<내|당신의> 턴 종료 시")
    event: ClassVar = TURN_END
