"""Words that narrow a noun in any game."""

from typing import ClassVar

from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Filter
from sampan.engine.position import AnyPosition


class Other(Filter[AnyPosition, Card]):
    stored_as: ClassVar = "other"
    en: ClassVar = ("other {noun}",)
    ko: ClassVar = ("다른 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 85

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return card.index != frame.source


class Adjacent(Filter[AnyPosition, Card]):
    stored_as: ClassVar = "adjacent"
    en: ClassVar = ("adjacent {noun}",)
    ko: ClassVar = ("인접한 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 90

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return position.are_adjacent(position.cards[frame.source], card)


class Allied(Filter[AnyPosition, Card]):
    stored_as: ClassVar = "allied"
    en: ClassVar = ("<allied|friendly> {noun}", "ally")
    ko: ClassVar = ("아군 {noun}", "아군")
    implied: ClassVar = {"noun": "@usual"}
    rank: ClassVar = 50

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return card.side == frame.seat


class Enemy(Filter[AnyPosition, Card]):
    stored_as: ClassVar = "enemy"
    en: ClassVar = ("enemy {noun}", "enemy")
    ko: ClassVar = ("적 {noun}", "적")
    implied: ClassVar = {"noun": "@usual"}
    rank: ClassVar = 50

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return card.side != frame.seat


class AtLeast(Filter[AnyPosition, Card]):
    stored_as: ClassVar = "at_least"
    en: ClassVar = ("{noun} with {n} or more {stat}", "{noun} with at least {n} {stat}")
    ko: ClassVar = ("{stat}이/가 {n} 이상인 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 20
    n: int
    stat: int

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return position.stat(card, self.stat) >= self.n


class AtMost(Filter[AnyPosition, Card]):
    stored_as: ClassVar = "at_most"
    en: ClassVar = ("{noun} with {n} or less {stat}", "{noun} with at most {n} {stat}")
    ko: ClassVar = ("{stat}이/가 {n} 이하인 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 20
    n: int
    stat: int

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return position.stat(card, self.stat) <= self.n
