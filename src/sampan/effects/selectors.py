"""Which cards an effect touches: all, chosen, random, or one already spoken of."""

from typing import Any, ClassVar

from sampan.engine.card import BOARD, C, Card
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Noun, Selector
from sampan.engine.position import AnyPosition, Position


class Group(Selector[AnyPosition, Card]):
    category: ClassVar = "group"
    noun: Noun[AnyPosition, Card]


class Chosen(Group):
    stored_as: ClassVar = "chosen"
    en: ClassVar = ("a {noun}", "{n} {noun}")
    ko: ClassVar = ("{noun} 하나", "{noun} {n}<개|명|장|>")
    implied: ClassVar = {"n": "1"}
    gives: ClassVar = ("it", "choice")
    n: int

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        left = position.choosable(frame.seat, self.noun.among(position, frame, pool))
        chosen: list[Card] = []
        while left and len(chosen) < self.n:
            card = position.choose_card(frame, "target", left)
            if card is None:
                return []
            left.remove(card)
            chosen.append(card)
        return chosen

    def usual_count(self) -> float:
        return min(float(self.n), 4.0)


def choose_up_to(position: Position[C, Any], frame: Frame, most: int, cards: list[C]) -> list[C]:
    """Let the frame's seat choose at most so many of the cards. Gives none while a question is open."""
    left = position.choosable(frame.seat, cards)
    chosen: list[C] = []
    while left and len(chosen) < most:
        card = position.choose_card(frame, "target", left, True)
        if card is None:
            break
        left.remove(card)
        chosen.append(card)
    return chosen if position.question is None else []


class AtRandom(Group):
    stored_as: ClassVar = "at_random"
    en: ClassVar = ("a random {noun}", "{n} random {noun}")
    ko: ClassVar = ("무작위 {noun} 하나", "무작위 {noun} {n}<개|명|장|>")
    implied: ClassVar = {"n": "1"}
    gives: ClassVar = ("it", "choice")
    n: int

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        left = self.noun.among(position, frame, pool)
        return [left.pop(position.roll(frame, len(left))) for _ in range(min(self.n, len(left)))]

    def usual_count(self) -> float:
        return 0.9 * min(float(self.n), 4.0)


class Each(Group):
    stored_as: ClassVar = "each"
    en: ClassVar = ("<each|every> {noun}", "<all|all the> {noun:plural}")
    wording_for: ClassVar = {"all": 1}
    ko: ClassVar = ("<모든|각> {noun}", "{noun} <모두|전부|전체|각각>")

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return self.noun.among(position, frame, pool)

    def usual_count(self) -> float:
        return 2.5


class Yours(Group):
    stored_as: ClassVar = "yours"
    en: ClassVar = ("<your|all your|each of your> {noun:plural}",)
    ko: ClassVar = ("<내|나의|당신의> <|모든 >{noun}",)
    plural: ClassVar = True

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return [card for card in pool if card.side == frame.seat and self.noun.fits(position, frame, card)]

    def usual_count(self) -> float:
        return 3.0


class Neighbours(Group):
    stored_as: ClassVar = "neighbours"
    en: ClassVar = ("<|the >adjacent {noun:plural}",)
    ko: ClassVar = ("인접한 {noun}",)
    plural: ClassVar = True

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        source = position.cards[frame.source]
        return [card for card in pool if position.are_adjacent(source, card) and self.noun.fits(position, frame, card)]

    def usual_count(self) -> float:
        return 1.5


class Known(Selector[AnyPosition, Card]):
    """Cards that the words pick out by themselves, if they are still where the effect looks."""

    category: ClassVar = "pronoun"

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        raise NotImplementedError

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        wanted = self.indexes(position, frame)
        if len(wanted) == 1 and wanted[0] != NOBODY:
            only = position.cards[wanted[0]]
            return [only] if only in pool else []
        among = set(wanted)
        return [card for card in pool if card.index in among]

    def select(self, position: AnyPosition, frame: Frame) -> list[Card]:
        cards = [position.cards[index] for index in self.indexes(position, frame)]
        return [card for card in cards if card.zone == BOARD]

    def select_from(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return self.find(position, frame, pool)


class Source(Known):
    """The card whose text this is. Each game's subclass has the wordings."""

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        frame.next_it = [frame.source]
        return frame.next_it


class SpokenOf(Known):
    """The cards last spoken of, or else the card of the event."""

    needs: ClassVar = ("it",)

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        return [frame.source] if frame.it is None else frame.it


class It(SpokenOf):
    stored_as: ClassVar = "it"
    en: ClassVar = ("<it|that unit|that hero|that card>",)
    ko: ClassVar = ("<그|해당> <대상|카드|유닛|영웅|적|아군>", "그것")


class Them(SpokenOf):
    stored_as: ClassVar = "them"
    en: ClassVar = ("<them|they>",)
    ko: ClassVar = ("<그|해당> <대상|카드|유닛|영웅|적|아군>들",)
    plural: ClassVar = True


def extreme(position: AnyPosition, frame: Frame, cards: list[Card], stat: int, sign: int) -> list[Card]:
    """The card with the most of a stat, or with the least if `sign` is -1. Ties are broken at random."""
    tied: list[Card] = []
    best = 0
    for card in cards:
        value = sign * position.stat(card, stat)
        if not tied or value > best:
            tied = [card]
            best = value
        elif value == best:
            tied.append(card)
    return tied if len(tied) < 2 else [tied[position.roll(frame, len(tied))]]
