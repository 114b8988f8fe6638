"""Amounts that are worked out from other amounts, and numbers of cards that follow an amount."""

from typing import ClassVar

from sampan.effects.amounts import AnyAmount, Derived, Measure
from sampan.effects.nouns import AnyNoun
from sampan.effects.pronouns import Known
from sampan.effects.selectors import Chosen, Numbered, tied_for
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Noun
from sampan.engine.position import AnyPosition


class Difference(Derived):
    stored_as: ClassVar = "difference"
    en: ClassVar = ("the difference between {measure} and {measure2}",)
    ko: ClassVar = ("{measure}와/과 {measure2}의 차이",)
    measure: AnyAmount
    measure2: AnyAmount

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        return abs(self.measure.of(position, frame, target) - self.measure2.of(position, frame, target))


class Offset(Measure):
    """`offset` is 1 for so much more, and -1 for so much less."""

    stored_as: ClassVar = "offset"
    category: ClassVar = "simple_measure"
    en: ClassVar = ("{n} {offset} than {measure@simple_measure}",)
    ko: ClassVar = ("{measure@simple_measure}보다 {n} {offset} 수치",)
    n: int
    offset: int
    measure: AnyAmount

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        return max(self.measure.of(position, frame, target) + self.offset * self.n * frame.scale, 0)


class EveryFew(Noun[AnyPosition, Card]):
    stored_as: ClassVar = "every_few"
    category: ClassVar = "points"
    en: ClassVar = ("{n} {noun@counted}",)
    ko: ClassVar = ("{noun@counted} {n}<개|장>",)
    parse_penalty: ClassVar = 1
    n: int
    noun: AnyNoun

    def count_in_play(self, position: AnyPosition, frame: Frame) -> int:
        return self.noun.count_in_play(position, frame) // max(self.n, 1)


class EveryFewPoints(Noun[AnyPosition, Card]):
    stored_as: ClassVar = "every_few_points"
    category: ClassVar = "points"
    en: ClassVar = ("{n} full points of {measure}",)
    ko: ClassVar = ("{measure} <{n}점|매 {n}>",)
    n: int
    measure: AnyAmount

    def count_in_play(self, position: AnyPosition, frame: Frame) -> int:
        return self.measure.of(position, frame, None) // max(self.n, 1)


class Unique(Noun[AnyPosition, Card]):
    """One card of each name."""

    stored_as: ClassVar = "unique"
    category: ClassVar = "counted"
    en: ClassVar = ("unique {noun@counted}",)
    ko: ClassVar = ("서로 이름이 다른 {noun@counted}",)
    noun: AnyNoun

    def among(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return list({card.face.id: card for card in self.noun.among(position, frame, pool)}.values())


class AsMany(Chosen):
    stored_as: ClassVar = "as_many"
    en: ClassVar = ("as many {noun:plural} as {measure@simple_measure}",)
    ko: ClassVar = ("{measure@simple_measure}만큼의 {noun}",)
    implied: ClassVar = {}
    plural: ClassVar = True
    measure: AnyAmount

    def prepare(self) -> None:
        # For the bots' estimates.
        self.n = 2

    def wanted(self, position: AnyPosition, frame: Frame) -> int:
        return self.measure.of(position, frame, None)


class SeveralRanked(Numbered):
    """The cards with the most of a stat, or the least if `end` is -1. Luck breaks ties."""

    stored_as: ClassVar = "several_ranked"
    category: ClassVar = "ranked"
    en: ClassVar[tuple[str, ...]] = ("the {n} {noun} with the {end@extent} {stat}",)
    ko: ClassVar[tuple[str, ...]] = ("{stat}이/가 {end@extent} 순서로 고른 {noun} {n}<개|장>",)
    implied: ClassVar = {}
    gives: ClassVar = ("it", "choice")
    reads: ClassVar = ("stats",)
    end: int
    stat: int

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        left = self.fitting(position, frame, pool)
        found: list[Card] = []
        for _ in range(min(self.wanted(position, frame), len(left))):
            tied = tied_for(position, left, self.stat, self.end)
            found.append(tied[position.roll(frame, len(tied))])
            left.remove(found[-1])
        return found


class AsManyRanked(SeveralRanked):
    stored_as: ClassVar = "as_many_ranked"
    en: ClassVar = ("as many of the {noun:plural} with the {end@extent} {stat} as {measure@simple_measure}",)
    ko: ClassVar = ("{stat}이/가 {end@extent} 순서로 {measure@simple_measure}만큼 고른 {noun}",)
    plural: ClassVar = True
    measure: AnyAmount

    def prepare(self) -> None:
        self.n = 2

    def wanted(self, position: AnyPosition, frame: Frame) -> int:
        return self.measure.of(position, frame, None)


class CountOfThem(Measure):
    stored_as: ClassVar = "count_of_them"
    category: ClassVar = "simple_measure"
    en: ClassVar = ("their number",)
    ko: ClassVar = ("그 카드들의 장수",)
    needs: ClassVar = ("it",)

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        return len(frame.it or []) * frame.scale


class StatInPassing(Measure):
    """A stat of known cards, where only a measure with no noun in it may stand."""

    stored_as: ClassVar = "stat_in_passing"
    category: ClassVar = "simple_measure"
    en: ClassVar = ("the {stat} that {pronoun:named} has/have",)
    ko: ClassVar = ("{pronoun:named}이/가 지닌 {stat}",)
    reads: ClassVar = ("stats",)
    stat: int
    pronoun: Known

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        return (
            sum(position.last_stat(card, self.stat) for card in self.pronoun.in_passing(position, frame)) * frame.scale
        )


class Shortfall(Measure):
    stored_as: ClassVar = "shortfall"
    en: ClassVar = ("the amount by which the {stat} of {pronoun:named} is below {n}",)
    ko: ClassVar = ("{n}에서 {pronoun:named}의 {stat}을/를 뺀 값", "{pronoun:named}의 {stat}이/가 {n}보다 낮은 정도")
    reads: ClassVar = ("stats",)
    stat: int
    pronoun: Known
    n: int

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        cards = self.pronoun.in_passing(position, frame)
        return sum(max(self.n - position.last_stat(card, self.stat), 0) for card in cards) * frame.scale
