"""What Pixel Tactics' text can count and test."""

from typing import Any, ClassVar

from sampan.effects.amounts import LARGEST_AMOUNT
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Amount, Condition, Noun, Selector
from sampan.games.pixel_tactics.rules.cards import RESERVE, PixelCard
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import Cards


def _pile(position: PixelPosition, frame: Frame, whose: int, pile: int) -> Cards:
    side = position.sides[frame.foe if whose else frame.seat]
    return [card for card in side.reserve if card is not None] if pile == RESERVE else side.pile(pile)


class InPile(Noun[PixelPosition, PixelCard]):
    stored_as: ClassVar = "in_pile"
    category: ClassVar = "counted"
    en: ClassVar = ("card/cards in {whose} {pile}",)
    ko: ClassVar = ("{whose} {pile}<에 있는|의> 카드",)
    whose: int
    pile: int

    def among(self, position: PixelPosition, frame: Frame, pool: Cards) -> Cards:
        return _pile(position, frame, self.whose, self.pile)


class ThatMuch(Amount[PixelPosition]):
    stored_as: ClassVar = "that_much"
    category: ClassVar = "measure"
    en: ClassVar = ("that <amount|damage>",)
    ko: ClassVar = ("그 <수치|피해량>",)
    needs: ClassVar = ("hurt",)

    def of(self, position: PixelPosition, frame: Frame, target: Card | None) -> int:
        return min(frame.value * frame.scale, LARGEST_AMOUNT)


class StatOf(Amount[PixelPosition]):
    stored_as: ClassVar = "stat_of"
    category: ClassVar = "measure"
    en: ClassVar = ("{target@relative}'s {stat}", "the {stat} of {target@relative}")
    ko: ClassVar = ("{target@relative}의 {stat}",)
    target: Selector[Any, Any]
    stat: int

    def of(self, position: PixelPosition, frame: Frame, target: Card | None) -> int:
        # "It" goes on meaning the effect's own target.
        next_it = frame.next_it
        cards: Cards = self.target.select(position, frame)
        frame.next_it = next_it
        return min(sum(position.stat(card, self.stat) for card in cards) * frame.scale, LARGEST_AMOUNT)


class OwnMarkers(Amount[PixelPosition]):
    stored_as: ClassVar = "own_markers"
    category: ClassVar = "measure"
    en: ClassVar = ("the number of {marker} <markers|counters|tokens> on this <hero|leader>",)
    ko: ClassVar = ("<이 영웅|이 리더|자신>의 {marker} 마커 수",)
    needs: ClassVar = ("hero",)
    marker: int

    def of(self, position: PixelPosition, frame: Frame, target: Card | None) -> int:
        return min(position.cards[frame.source].granted(self.marker) * frame.scale, LARGEST_AMOUNT)


class TargetsMarkers(Amount[PixelPosition]):
    """The number of markers of one kind on each of the effect's targets."""

    stored_as: ClassVar = "targets_markers"
    category: ClassVar = "measure"
    en: ClassVar = ("the number of its {marker} <markers|counters|tokens>", "the number of {marker} markers on it")
    ko: ClassVar = ("<그|해당> <대상|영웅>의 {marker} 마커 수",)
    marker: int

    def of(self, position: PixelPosition, frame: Frame, target: Card | None) -> int:
        card = position.cards[frame.source if target is None else target.index]
        return min(card.granted(self.marker) * frame.scale, LARGEST_AMOUNT)


class PileHasAtLeast(Condition[PixelPosition]):
    stored_as: ClassVar = "pile_has_at_least"
    en: ClassVar = ("{whose} {pile} has {n} or more cards",)
    ko: ClassVar = ("{whose} {pile}에 카드가 {n}장 이상 <있다면|있으면>",)
    whose: int
    pile: int
    n: int

    def holds(self, position: PixelPosition, frame: Frame) -> bool:
        return len(_pile(position, frame, self.whose, self.pile)) >= self.n


class PileHasAtMost(Condition[PixelPosition]):
    stored_as: ClassVar = "pile_has_at_most"
    en: ClassVar = ("{whose} {pile} has {n} or <fewer|less> cards",)
    ko: ClassVar = ("{whose} {pile}에 카드가 {n}장 이하<라면|이면>",)
    whose: int
    pile: int
    n: int

    def holds(self, position: PixelPosition, frame: Frame) -> bool:
        return len(_pile(position, frame, self.whose, self.pile)) <= self.n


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


class Outnumbered(Condition[PixelPosition]):
    stored_as: ClassVar = "outnumbered"
    names_opponent: ClassVar = True
    en: ClassVar = (
        "you <have|control> fewer heroes than <your|the> <opponent|rival>",
        "<your|the> <opponent|rival> <has|controls> more heroes than you",
    )
    ko: ClassVar = ("내 영웅이 상대보다 <적다면|적으면>",)

    def holds(self, position: PixelPosition, frame: Frame) -> bool:
        return position.sides[frame.seat].heroes() < position.sides[frame.foe].heroes()


class OfCards(Condition[PixelPosition]):
    """A condition on some cards, which holds if they are in play and each of them passes."""

    target: Selector[Any, Any]

    def passes(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        raise NotImplementedError

    def holds(self, position: PixelPosition, frame: Frame) -> bool:
        cards: Cards = self.target.select(position, frame)
        return len(cards) > 0 and all(self.passes(position, frame, card) for card in cards)


class IsA(OfCards):
    stored_as: ClassVar = "is_a"
    en: ClassVar = ("{target@pronoun} is/are a {noun:singular}",)
    ko: ClassVar = ("{target@pronoun}이/가 {noun}<에 해당하면|이라면|라면|이면>",)
    noun: Noun[Any, Card]

    def passes(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return self.noun.fits(position, frame, card)


class IsDamaged(OfCards):
    stored_as: ClassVar = "is_damaged"
    en: ClassVar = ("{target@pronoun} <is/are damaged|has damage|has any damage>",)
    ko: ClassVar = ("{target@pronoun}이/가 피해를 <입었다면|입었으면>",)

    def passes(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return card.damage > 0


class IsUndamaged(OfCards):
    stored_as: ClassVar = "is_undamaged"
    en: ClassVar = ("{target@pronoun} <is/are undamaged|has no damage>",)
    ko: ClassVar = ("{target@pronoun}이/가 피해를 입지 <않았다면|않았으면>",)

    def passes(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return card.damage == 0
