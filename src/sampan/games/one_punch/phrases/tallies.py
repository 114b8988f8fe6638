"""Things other than cards that text can count: tokens, status counters, damage and steps."""

from typing import ClassVar, cast

from sampan.effects.amounts import LARGEST_AMOUNT, Measure
from sampan.effects.piles import holders_of
from sampan.effects.pronouns import Known
from sampan.engine.card import BOARD, Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Noun
from sampan.engine.position import AnyPosition
from sampan.games.one_punch.phrases.tokens import held
from sampan.games.one_punch.rules.cards import PunchCard


class Tally(Noun[AnyPosition, Card]):
    """As a noun, it serves "for each", "the number of" and "there are" alike."""

    category: ClassVar = "counted"

    def among(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return []


class TokensHeld(Tally):
    stored_as: ClassVar = "tokens_held"
    en: ClassVar = ("{token} <that |>{doer} has/have",)
    ko: ClassVar = ("{doer} <가진|보유한|가지고 있는> {token}",)
    reads: ClassVar = ("tokens",)
    token: int
    doer: int

    def count_in_play(self, position: AnyPosition, frame: Frame) -> int:
        return sum(held(position, seat, self.token) for seat in holders_of(self.doer, frame))


class OnCard(Tally):
    reads: ClassVar[tuple[str, ...]] = ("stats",)
    # Right after an effect's target, "on it" is that target's own.
    parse_penalty: ClassVar = 1
    pronoun: Known

    def on(self, card: PunchCard) -> int:
        raise NotImplementedError

    def count_in_play(self, position: AnyPosition, frame: Frame) -> int:
        cards = [card for card in self.pronoun.in_passing(position, frame) if card.zone == BOARD]
        return min(sum(self.on(cast(PunchCard, card)) for card in cards), LARGEST_AMOUNT)


class StatusCounters(OnCard):
    stored_as: ClassVar = "status_counters"
    en: ClassVar = ("{status@some_status:singular} counter/counters on {pronoun:named}",)
    ko: ClassVar = ("{pronoun:named}<에 놓인|의|에 있는|에게 있는> {status@some_status} 카운터",)
    of_self: ClassVar = "{status@some_status} counter on this unit"
    status: int

    def on(self, card: PunchCard) -> int:
        return card.counters_of(self.status)


class StatusCountersOnEach(Measure):
    """For each of an effect's targets, its own counters."""

    stored_as: ClassVar = "status_counters_on_each"
    en: ClassVar = ("the number of its/their own {status@some_status:singular} counters",)
    ko: ClassVar = ("<각자|각각>에게 놓인 {status@some_status} 카운터 수",)
    reads: ClassVar = ("stats",)
    status: int

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        card = cast(PunchCard, position.cards[frame.source] if target is None else target)
        return min(card.counters_of(self.status) * frame.scale, LARGEST_AMOUNT)


class HealthLost(OnCard):
    stored_as: ClassVar = "health_lost"
    en: ClassVar = (
        "point/points of damage on {pronoun:named}",
        "<|point of >health <|that >{pronoun:named} <has lost|is missing>",
    )
    ko: ClassVar = ("{pronoun:named}이/가 잃은 체력",)
    of_self: ClassVar = "point of damage on this unit"

    def on(self, card: PunchCard) -> int:
        return card.damage


class StepsTaken(OnCard):
    stored_as: ClassVar = "steps_taken"
    en: ClassVar = ("<square/squares|step> <that |>{pronoun:named} <moved|has moved|took|has taken> this turn",)
    ko: ClassVar = ("이번 턴에 {pronoun:named}이/가 이동한 칸",)
    of_self: ClassVar = "square that this unit moved this turn"
    # It changes with the turn, as the history does.
    reads: ClassVar = ("stats", "history")

    def count_in_play(self, position: AnyPosition, frame: Frame) -> int:
        # A unit keeps its count until the standby phase, and takes no step on the opponent's turn.
        cards = [card for card in self.pronoun.in_passing(position, frame) if card.side == position.active]
        return sum(cast(PunchCard, card).steps_taken for card in cards)
