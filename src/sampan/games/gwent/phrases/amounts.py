"""Amounts that only Gwent has."""

from typing import ClassVar

from sampan.effects.amounts import Derived
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Amount
from sampan.engine.position import AnyPosition
from sampan.games.gwent.rules.position import GwentPosition


class Coins(Amount[GwentPosition]):
    stored_as: ClassVar = "coins"
    category: ClassVar = "simple_measure"
    en: ClassVar = ("your <coins|coin count>", "the number of coins you have")
    ko: ClassVar = ("<내|가진> 동전 수",)
    keywords: ClassVar = ("coins",)
    reads: ClassVar = ("tokens",)

    def of(self, position: GwentPosition, frame: Frame, target: Card | None) -> int:
        return position.sides[frame.seat].coins * frame.scale


class Respectively(Derived):
    stored_as: ClassVar = "respectively"
    en: ClassVar = ("{n}, {n2} and {n3} respectively",)
    ko: ClassVar = ("차례로 {n}, {n2}, {n3}",)
    n: int
    n2: int
    n3: int

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        targets = frame.next_it or frame.it or []
        turn = targets.index(target.index) if target is not None and target.index in targets else 0
        return [self.n, self.n2, self.n3][turn] * frame.scale if turn < 3 else 0

    def usual(self) -> float:
        return (self.n + self.n2 + self.n3) / 3
