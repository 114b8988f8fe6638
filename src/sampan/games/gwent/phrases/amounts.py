"""Amounts that only Gwent has, and counts of the cards that an ability has touched."""

from typing import ClassVar

from sampan.effects.amounts import LARGEST_AMOUNT, OwnStat
from sampan.engine.card import BOARD, Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Amount, Noun
from sampan.engine.position import AnyPosition
from sampan.games.gwent.phrases.nouns import GwentNoun
from sampan.games.gwent.phrases.selectors import Target
from sampan.games.gwent.rules.cards import CHARGES, GwentCard
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import Cards

GwentAmount = Amount[GwentPosition]


class ThisUnitsStat(OwnStat):
    stored_as: ClassVar = "this_units_stat"
    category: ClassVar = "simple_measure"
    en: ClassVar = ("this unit's {stat}",)
    ko: ClassVar = ("<이 유닛|자신>의 {stat}",)

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        being_spent = frame.scale if self.stat == CHARGES and frame.actor == frame.source else 0
        return super().of(position, frame, target) + being_spent


class Measure(Amount[GwentPosition]):
    category: ClassVar = "measure"


class Headcount(Measure):
    """A count that takes no further words, so that those after a comparison cannot be read two ways."""

    stored_as: ClassVar = "headcount"
    category: ClassVar = "threshold"
    en: ClassVar = ("the number of allied {kinds:plural}", "the number of {kinds} allies")
    ko: ClassVar = ("<|전장의 >아군 {kinds} 수",)
    kinds: GwentNoun

    def of(self, position: GwentPosition, frame: Frame, target: Card | None) -> int:
        own = [card for card in position.in_play() if card.side == frame.seat]
        return len(self.kinds.among(position, frame, own)) * frame.scale


class Coins(Measure):
    stored_as: ClassVar = "coins"
    category: ClassVar = "simple_measure"
    en: ClassVar = ("your <coins|coin count>", "the number of coins you have")
    ko: ClassVar = ("<내|가진> 동전 수",)
    keywords: ClassVar = ("coins",)

    def of(self, position: GwentPosition, frame: Frame, target: Card | None) -> int:
        return position.sides[frame.seat].coins * frame.scale


class OwnStatOfEach(Measure):
    stored_as: ClassVar = "own_stat_of_each"
    en: ClassVar = ("each one's {stat}",)
    ko: ClassVar = ("각자의 {stat}",)
    # "Half their power" is each one's own, not their sum.
    parse_penalty: ClassVar = -1
    stat: int

    def of(self, position: GwentPosition, frame: Frame, target: Card | None) -> int:
        if not isinstance(target, GwentCard):
            return 0
        return min(position.stat(target, self.stat) * frame.scale, position.limits.amount)


class StatOf(Measure):
    stored_as: ClassVar = "stat_of"
    en: ClassVar = ("the {stat} of {group}",)
    ko: ClassVar = ("{group}이/가 가진 {stat}",)
    stat: int
    group: Target

    def of(self, position: GwentPosition, frame: Frame, target: Card | None) -> int:
        next_it = frame.next_it
        total = sum(position.stat(card, self.stat) for card in self.group.find(position, frame, position.in_play()))
        frame.next_it = next_it
        return min(total * frame.scale, LARGEST_AMOUNT)


class Removed(Measure):
    stored_as: ClassVar = "removed"
    en: ClassVar = ("the amount <|of Armor |of Charges >removed",)
    ko: ClassVar = ("제거한 양",)
    needs: ClassVar = ("removal",)

    def of(self, position: GwentPosition, frame: Frame, target: Card | None) -> int:
        return min(frame.value * frame.scale, position.limits.amount)


class Derived(Amount[GwentPosition]):
    category: ClassVar = "derived"


class Twice(Derived):
    stored_as: ClassVar = "twice"
    en: ClassVar = ("<twice|double> {measure}",)
    ko: ClassVar = ("{measure}의 <두|2> 배",)
    measure: GwentAmount

    def of(self, position: GwentPosition, frame: Frame, target: Card | None) -> int:
        return min(2 * self.measure.of(position, frame, target), LARGEST_AMOUNT)

    def usual(self) -> float:
        return 5.0


class Half(Derived):
    stored_as: ClassVar = "half"
    en: ClassVar = ("half <|of >{measure}", "half <|of >{measure} (rounding {rounding})")
    ko: ClassVar = ("{measure}의 절반", "{measure}의 절반({rounding})")
    implied: ClassVar = {"rounding": "down"}
    measure: GwentAmount
    rounding: int

    def of(self, position: GwentPosition, frame: Frame, target: Card | None) -> int:
        return (self.measure.of(position, frame, target) + self.rounding) // 2


class Between(Derived):
    stored_as: ClassVar = "between"
    en: ClassVar = ("a random amount between {n} and {n2}",)
    ko: ClassVar = ("{n}에서 {n2} 사이의 무작위 값",)
    n: int
    n2: int

    def of(self, position: GwentPosition, frame: Frame, target: Card | None) -> int:
        return (min(self.n, self.n2) + position.roll(frame, abs(self.n2 - self.n) + 1)) * frame.scale

    def usual(self) -> float:
        return (self.n + self.n2) / 2


class Respectively(Derived):
    stored_as: ClassVar = "respectively"
    en: ClassVar = ("{n}, {n2} and {n3} respectively",)
    ko: ClassVar = ("차례로 {n}, {n2}, {n3}",)
    needs: ClassVar = ("it",)
    n: int
    n2: int
    n3: int

    def of(self, position: GwentPosition, frame: Frame, target: Card | None) -> int:
        targets = frame.next_it or frame.it or []
        turn = targets.index(target.index) if target is not None and target.index in targets else 0
        return [self.n, self.n2, self.n3][turn] * frame.scale if turn < 3 else 0

    def usual(self) -> float:
        return (self.n + self.n2 + self.n3) / 3


class OfThem(Noun[GwentPosition, GwentCard]):
    stored_as: ClassVar = "of_them"
    category: ClassVar = "counted"
    en: ClassVar[tuple[str, ...]] = ("such card/cards",)
    ko: ClassVar[tuple[str, ...]] = ("그런 카드",)
    needs: ClassVar = ("it",)

    def among(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        return [position.cards[index] for index in frame.it or []]


class Removals(OfThem):
    stored_as: ClassVar = "removals"
    en: ClassVar = ("<card/cards|unit/units> <destroyed|banished> <this way|>",)
    ko: ClassVar = ("<이렇게 |><파괴한|추방한|파괴된> <카드|유닛>",)

    def among(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        return [card for card in super().among(position, frame, pool) if card.zone != BOARD]
