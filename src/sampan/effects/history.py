"""What happened earlier in the turn, the round or the game.

A game lists in its words what text can ask about: see `deed_word` in cards/language/history_words.py.
"""

from typing import ClassVar, final

from sampan.effects.amounts import LARGEST_AMOUNT, Measure
from sampan.effects.nouns import AnyNoun
from sampan.effects.position import PERIOD_OVER
from sampan.engine.card import Card
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.log import Happening
from sampan.engine.phrase import Filter, Noun, Selector
from sampan.engine.position import AnyPosition


def happenings(position: AnyPosition, since: int) -> list[Happening]:
    """All that has happened in the running period of that duration, the latest first."""
    found: list[Happening] = []
    chain = position.history
    while chain:
        happening, earlier = chain[1], chain[0]
        assert isinstance(happening, Happening) and isinstance(earlier, tuple)
        if happening.kind == PERIOD_OVER and happening.amount >= since:
            break
        found.append(happening)
        chain = earlier
    return found


@final
class Deed:
    """A kind of happening, from a word's value: the events' kinds, whose they are, which card, and their detail."""

    def __init__(self, value: str) -> None:
        kinds, whose, role, detail = value.split(",")
        self.kinds = kinds.split()
        self.whose = whose
        self.is_of_source = role == "source"
        self.detail = detail

    def since(self, position: AnyPosition, frame: Frame, since: int) -> list[Happening]:
        return [each for each in happenings(position, since) if each.kind in self.kinds and self._fits(frame, each)]

    def _fits(self, frame: Frame, happening: Happening) -> bool:
        if self.detail and happening.detail != self.detail:
            return False
        seat = happening.active if self.whose == "your turn" else happening.seat
        return not self.whose or seat == (frame.foe if self.whose == "opponent" else frame.seat)

    def card_in(self, happening: Happening, seat: int) -> int:
        """NOBODY if the card was hidden, so that no text can tell what it was, unless the seat itself played it."""
        is_known = happening.face is not None or (happening.kind == "play" and happening.seat == seat)
        return happening.source if self.is_of_source else happening.card if is_known else NOBODY

    def cards(self, position: AnyPosition, frame: Frame, since: int) -> list[Card]:
        """The latest first, and each as often as it happened."""
        cards: list[Card] = []
        for happening in self.since(position, frame, since):
            index = self.card_in(happening, frame.seat)
            if index != NOBODY:
                cards.append(position.cards[index] if self.is_of_source else position.as_it_was(happening))
        return cards


class Happened(Noun[AnyPosition, Card]):
    """The cards that something happened to, wherever they are now."""

    stored_as: ClassVar = "happened"
    category: ClassVar = "counted"
    en: ClassVar = ("{noun} {deed} {since}",)
    ko: ClassVar = ("{since} {deed} {noun}",)
    reads: ClassVar = ("history", "stats")
    noun: AnyNoun
    deed: str
    since: int
    asked: Deed

    def prepare(self) -> None:
        self.asked = Deed(self.deed)

    def among(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return self.noun.among(position, frame, self.asked.cards(position, frame, self.since))


class WithPast(Filter[AnyPosition, Card]):
    stored_as: ClassVar = "with_past"
    en: ClassVar[tuple[str, ...]] = ("{noun} that {deed@past} {since}",)
    ko: ClassVar[tuple[str, ...]] = ("{since} {deed@past} 적이 있는 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 3
    reads: ClassVar = ("history", "stats")
    deed: str
    since: int
    asked: Deed

    def prepare(self) -> None:
        self.asked = Deed(self.deed)

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return card in self.asked.cards(position, frame, self.since)


class WithoutPast(WithPast):
    stored_as: ClassVar = "without_past"
    en: ClassVar = ("{noun} that {deed@not_past} {since}",)
    ko: ClassVar = ("{since} {deed@not_past} 적이 없는 {noun}",)

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return not super().keeps(position, frame, card)


class Latest(Selector[AnyPosition, Card]):
    """The last card that something happened to, wherever it is now."""

    stored_as: ClassVar = "latest"
    category: ClassVar = "ranked"
    en: ClassVar = ("the last {noun} {deed}", "the last {noun} {deed} {since}")
    ko: ClassVar = ("마지막으로 {deed} {noun}", "{since} 마지막으로 {deed} {noun}")
    implied: ClassVar = {"since": "this game"}
    reads: ClassVar = ("history", "stats")
    noun: AnyNoun
    deed: str
    since: int
    asked: Deed

    def prepare(self) -> None:
        self.asked = Deed(self.deed)

    def latest(self, position: AnyPosition, frame: Frame) -> list[Card]:
        cards = [card for card in self.asked.cards(position, frame, self.since) if card.index != frame.source]
        return self.noun.among(position, frame, cards)[:1]

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return [card for card in self.latest(position, frame) if card in pool]

    def select(self, position: AnyPosition, frame: Frame) -> list[Card]:
        return self.select_from(position, frame, position.cards)


class TotalSoFar(Measure):
    """The sum of the amounts of some happenings, such as the Coins that were spent."""

    stored_as: ClassVar = "total_so_far"
    en: ClassVar = ("{deed@total} {since}",)
    ko: ClassVar = ("{since} {deed@total}",)
    reads: ClassVar = ("history", "stats")
    deed: str
    since: int
    asked: Deed

    def prepare(self) -> None:
        self.asked = Deed(self.deed)

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        total = sum(abs(happening.amount) for happening in self.asked.since(position, frame, self.since))
        return min(total * frame.scale, LARGEST_AMOUNT)


class TimesSoFar(Noun[AnyPosition, Card]):
    stored_as: ClassVar = "times_so_far"
    category: ClassVar = "counted"
    en: ClassVar = ("time/times {deed@occasion} {since}",)
    ko: ClassVar = ("{since} {deed@occasion} <횟수|일>",)
    reads: ClassVar = ("history", "stats")
    deed: str
    since: int
    asked: Deed

    def prepare(self) -> None:
        self.asked = Deed(self.deed)

    def among(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return [position.cards[frame.source]] * len(self.asked.since(position, frame, self.since))
