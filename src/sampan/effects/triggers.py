"""What abilities can wait for in every game: turns, damage, healing and moves."""

from typing import TYPE_CHECKING, Any, ClassVar, Final, cast

from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Noun, Trigger, Watched
from sampan.engine.position import AnyPosition

if TYPE_CHECKING:
    from sampan.effects.position import AnyEffectPosition

# Events that every game has. A game numbers its own from FIRST_GAME_EVENT.
TURN_START: Final = 1
TURN_END: Final = 2
DAMAGED: Final = 4
HEALED: Final = 8
MOVED: Final = 16
# Of a round, or of the shorter period that rounds are made of.
PERIOD_START: Final = 32
PERIOD_END: Final = 64
FIRST_GAME_EVENT: Final = 128

# The kinds of card that have life to lose.
LIVING: Final = ("unit", "leader", "nexus")


class WatchedSelf(Watched[AnyPosition, Card]):
    stored_as: ClassVar = "watched_self"
    en: ClassVar[tuple[str, ...]] = ("this <unit|card>",)
    ko: ClassVar[tuple[str, ...]] = ("이 <유닛|카드>",)
    needs: ClassVar[tuple[str, ...]] = ("self",)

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

    def heard_in(self, piles: int) -> int:
        return 0 if isinstance(self.watched, WatchedSelf) else piles


class Passage(CardTrigger):
    """A trigger on a card arriving or leaving. The card itself counts only where the text says "this"."""

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        if subject is None or (subject.index == frame.source and not isinstance(self.watched, WatchedSelf)):
            return False
        return self.watched.fits(position, frame, subject)


class TakesDamage(CardTrigger):
    stored_as: ClassVar = "takes_damage"
    en: ClassVar[tuple[str, ...]] = ("when {watched} <takes damage|is damaged|is dealt damage>",)
    ko: ClassVar[tuple[str, ...]] = ("{watched}이/가 <피해를 받는다|피해받는다|피해를 입는다>",)
    event: ClassVar = DAMAGED
    gives: ClassVar = ("hurt",)
    touches: ClassVar = LIVING
    result_name: ClassVar = "damaged"
    other_party: ClassVar = "?"


class SurvivesDamage(TakesDamage):
    stored_as: ClassVar = "survives_damage"
    en: ClassVar = ("when {watched} <takes damage|is damaged> and survives",)
    ko: ClassVar = ("{watched}이/가 피해를 <받고|입고> 살아남는다",)

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        if subject is None or not self.watched.fits(position, frame, subject):
            return False
        table = cast("AnyEffectPosition", position)
        table.refresh()
        return table.life_left(subject) > 0


class IsHealed(CardTrigger):
    stored_as: ClassVar = "is_healed"
    en: ClassVar = ("when {watched} is healed",)
    ko: ClassVar = ("{watched}이/가 <치유된다|회복한다>",)
    event: ClassVar = HEALED
    gives: ClassVar = ("hurt",)
    touches: ClassVar = LIVING
    result_name: ClassVar = "healed"


class Moves(CardTrigger):
    stored_as: ClassVar = "moves"
    en: ClassVar = ("when {watched} <moves|is moved>",)
    ko: ClassVar = ("{watched}이/가 <이동한다|옮겨진다|움직인다>",)
    event: ClassVar = MOVED
    touches: ClassVar = ("unit", "artifact", "corpse")
    result_name: ClassVar = "moved"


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


class OnTurn(OwnTurn):
    """The start or the end of its player's turn, for a timer to count."""

    stored_as: ClassVar = "on_turn"
    category: ClassVar = "turn"
    en: ClassVar = ("at the {edge} of your turn", "on turn {edge}")
    ko: ClassVar = ("턴 {edge} 시,",)
    edge: int

    def events(self) -> list[int]:
        return [self.edge]


class OpponentsTurn(Trigger[AnyPosition, Card]):
    names_opponent: ClassVar = True

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        return position.active == frame.foe


class OpponentsTurnStarts(OpponentsTurn):
    stored_as: ClassVar = "opponents_turn_starts"
    en: ClassVar = ("at the <start|beginning> of <your|the> <opponent|rival>'s turn",)
    ko: ClassVar = ("상대<|의> 턴이 <시작될|시작할> 때<|마다>", "상대<|의> 턴 시작 시")
    event: ClassVar = TURN_START


class OpponentsTurnEnds(OpponentsTurn):
    stored_as: ClassVar = "opponents_turn_ends"
    en: ClassVar = ("at the end of <your|the> <opponent|rival>'s turn",)
    ko: ClassVar = ("상대<|의> 턴이 끝날 때<|마다>", "상대<|의> 턴 종료 시")
    event: ClassVar = TURN_END


class DuringYourTurn(Trigger[AnyPosition, Card]):
    stored_as: ClassVar = "during_your_turn"
    category: ClassVar = "timed_trigger"
    en: ClassVar = ("{trigger} during your turn",)
    ko: ClassVar = ("<내|당신의> 턴 동안 {trigger}",)
    trigger: Trigger[Any, Any]

    def events(self) -> list[int]:
        return self.trigger.events()

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        return position.active == frame.seat and self.trigger.fits(position, frame, subject)

    def heard_in(self, piles: int) -> int:
        return self.trigger.heard_in(piles)
