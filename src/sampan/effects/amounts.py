"""Amounts: numbers, counts, stats, and the named values of what came earlier."""

from typing import Any, ClassVar, Final

from sampan.effects.nouns import AnyNoun
from sampan.effects.position import AnyEffectPosition
from sampan.effects.pronouns import Earlier, Known, SpokenOf, Triggering
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Amount, Effect, Noun, Selector
from sampan.engine.position import AnyPosition

AnyAmount = Amount[Any]
# Cards that feed each other could double a stat without end.
LARGEST_AMOUNT: Final = 9999

# The values that are the amount of the event. Any other is noted under its name by an effect that gives that name.
THAT_AMOUNT: Final = "that"
EVENTS_AMOUNT: Final = "hurt"


class Number(Amount[AnyPosition]):
    stored_as: ClassVar = "number"
    en: ClassVar = ("{n}",)
    ko: ClassVar = ("{n}",)
    n: int

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        return self.n * frame.scale

    def usual(self) -> float:
        return float(self.n)


class Measure(Amount[AnyPosition]):
    category: ClassVar = "measure"


class NumberOf(Measure):
    stored_as: ClassVar = "number_of"
    en: ClassVar = ("the <number|amount|total number> of {noun@counted:plural}",)
    ko: ClassVar = ("{noun@counted}<의|> 수",)
    noun: AnyNoun

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        return self.noun.count_in_play(position, frame) * frame.scale


class Headcount(Measure):
    """A count that takes no further words, so that those after a comparison cannot be read two ways."""

    stored_as: ClassVar = "headcount"
    category: ClassVar = "threshold"
    en: ClassVar[tuple[str, ...]] = ("the number of allied {kinds:plural}", "the number of {kinds} allies")
    ko: ClassVar[tuple[str, ...]] = ("<|전장의 >아군 {kinds} 수",)
    kinds: AnyNoun

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        own = [card for card in position.in_scope(frame) if card.side == frame.seat]
        return len(self.kinds.among(position, frame, own)) * frame.scale


class StatMeasure(Measure):
    reads: ClassVar = ("stats",)
    stat: int


class ItsStat(StatMeasure):
    """A stat of the card last spoken of or, if none was, of the effect's own target."""

    stored_as: ClassVar = "its_stat"
    en: ClassVar = ("<its|their> {stat}",)
    ko: ClassVar = ("<그 대상의|해당 대상의|그> {stat}",)
    needs: ClassVar = ("it",)
    of_self: ClassVar = "this unit's {stat}"
    of_pronoun: ClassVar = "{pronoun}'s {stat}"
    of_target: ClassVar = "its own {stat}"

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        if frame.it is not None:
            total = sum(position.last_stat(position.cards[index], self.stat) for index in frame.it)
        else:
            total = position.last_stat(target or position.cards[frame.source], self.stat)
        return min(total * frame.scale, LARGEST_AMOUNT)

    def lacks_card(self, position: AnyPosition, frame: Frame) -> bool:
        return frame.it is not None and len(frame.it) == 0


class OwnStat(Amount[AnyEffectPosition]):
    stored_as: ClassVar = "own_stat"
    category: ClassVar = "simple_measure"
    en: ClassVar[tuple[str, ...]] = ("<this unit's|this card's|own> {stat}",)
    ko: ClassVar[tuple[str, ...]] = ("<이 유닛|이 카드|자신>의 {stat}",)
    needs: ClassVar[tuple[str, ...]] = ("self",)
    reads: ClassVar = ("stats",)
    stat: int

    def of(self, position: AnyEffectPosition, frame: Frame, target: Card | None) -> int:
        return min(position.own_stat(frame, self.stat) * frame.scale, LARGEST_AMOUNT)


class StatOfEach(StatMeasure):
    """For each of an effect's targets, its own stat."""

    stored_as: ClassVar = "own_stat_of_each"
    en: ClassVar = ("<its/their own|each one's> {stat}",)
    ko: ClassVar = ("<각자|각각>의 {stat}",)
    # "Half their power" is each one's own, not their sum.
    parse_penalty: ClassVar = -1

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        return 0 if target is None else min(position.stat(target, self.stat) * frame.scale, position.limits.amount)


class StatOf(StatMeasure):
    """The sum of a stat over some cards. "It" goes on meaning what it did."""

    stored_as: ClassVar = "stat_of"
    en: ClassVar[tuple[str, ...]] = ("{target@pronoun:named}'s {stat}", "the {stat} of {target@original}")
    ko: ClassVar[tuple[str, ...]] = ("{target@pronoun:named}의 {stat}", "{target@original}이/가 가진 {stat}")
    # "Its" and "this unit's" have phrases of their own.
    parse_penalty: ClassVar = 1
    of_self: ClassVar = "this unit's {stat}"
    of_target: ClassVar = "its own {stat}"
    target: Selector[Any, Any]

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        selector: object = self.target
        if isinstance(selector, (SpokenOf, Earlier, Triggering)):
            total = sum(position.last_stat(card, self.stat) for card in selector.in_passing(position, frame))
        elif isinstance(selector, Known) and "off_board" in type(selector).card_kinds:
            total = sum(position.stat(card, self.stat) for card in selector.in_passing(position, frame))
        else:
            next_it = frame.next_it
            cards: list[Card] = self.target.select(position, frame)
            frame.next_it = next_it
            total = sum(position.stat(card, self.stat) for card in cards)
        return min(total * frame.scale, LARGEST_AMOUNT)

    def lacks_card(self, position: AnyPosition, frame: Frame) -> bool:
        selector: object = self.target
        return isinstance(selector, Known) and not selector.in_passing(position, frame)


class HighestAmong(StatMeasure):
    """The most of a stat that any such card has, or the least if `end` is -1; 0 if there is no such card."""

    stored_as: ClassVar = "highest_among"
    en: ClassVar = ("the {end} {stat} among {counted:plural}",)
    ko: ClassVar = ("{counted} 중 가장 {end} {stat}",)
    end: int
    counted: AnyNoun

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        cards: list[Card] = self.counted.among(position, frame, position.in_scope(frame))
        best = max([self.end * position.stat(card, self.stat) for card in cards], default=0)
        return min(self.end * best * frame.scale, position.limits.amount)


class NamedValue(Measure):
    stored_as: ClassVar = "named_value"
    category: ClassVar = "simple_measure"
    en: ClassVar = ("{value}",)
    ko: ClassVar = ("{value}",)
    value: str

    def link(self, earlier: list[Effect[Any]]) -> None:
        for effect in earlier:
            if self.value in type(effect).gives:
                effect.tracked_as = effect

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        if self.value == THAT_AMOUNT or self.value == EVENTS_AMOUNT:
            return min(frame.amount * frame.scale, LARGEST_AMOUNT)
        return min(frame.noted(self.value) * frame.scale, position.limits.amount)


class Derived(Amount[AnyPosition]):
    category: ClassVar = "derived"


class Twice(Derived):
    stored_as: ClassVar = "twice"
    en: ClassVar = ("<twice|double> {measure}",)
    ko: ClassVar = ("{measure}의 <두|2> 배",)
    measure: AnyAmount

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        return min(2 * self.measure.of(position, frame, target), LARGEST_AMOUNT)

    def usual(self) -> float:
        return 5.0


class Half(Derived):
    stored_as: ClassVar = "half"
    en: ClassVar = ("half <|of >{measure}", "half <|of >{measure} (rounding {rounding})")
    ko: ClassVar = ("{measure}의 절반", "{measure}의 절반({rounding})")
    implied: ClassVar = {"rounding": "down"}
    measure: AnyAmount
    rounding: int

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        return (self.measure.of(position, frame, target) + self.rounding) // 2


class Between(Derived):
    stored_as: ClassVar = "between"
    en: ClassVar = ("a random amount between {n} and {n2}",)
    ko: ClassVar = ("{n}에서 {n2} 사이의 무작위 값",)
    gives: ClassVar = ("choice",)
    n: int
    n2: int

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        return (min(self.n, self.n2) + position.roll(frame, abs(self.n2 - self.n) + 1)) * frame.scale

    def usual(self) -> float:
        return (self.n + self.n2) / 2


class PointsOf(Noun[AnyPosition, Card]):
    """A measure, where "for each" wants something to count."""

    stored_as: ClassVar = "points_of"
    category: ClassVar = "points"
    en: ClassVar = ("point/points of {measure}",)
    ko: ClassVar = ("{measure} 1",)
    measure: AnyAmount

    def count_in_play(self, position: AnyPosition, frame: Frame) -> int:
        return self.measure.of(position, frame, None)


class OfThem(Noun[AnyEffectPosition, Card]):
    stored_as: ClassVar = "of_them"
    category: ClassVar = "counted"
    en: ClassVar[tuple[str, ...]] = ("such card/cards",)
    ko: ClassVar[tuple[str, ...]] = ("그런 카드",)
    needs: ClassVar = ("it",)

    def among(self, position: AnyEffectPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return [position.cards[index] for index in frame.it or []]


class Removals(OfThem):
    stored_as: ClassVar = "removals"
    en: ClassVar = ("<card/cards|unit/units|hero/heroes> <destroyed|banished|defeated|retired> <this way|>",)
    ko: ClassVar = ("<이렇게 |><파괴한|추방한|파괴된> <카드|유닛>",)

    def among(self, position: AnyEffectPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return [card for card in super().among(position, frame, pool) if position.has_left_play(card)]


def may_ask(amount: AnyAmount) -> bool:
    """Whether working an amount out may put a question, so that it is done once for all the targets."""
    return any(isinstance(part, StatOf) and not isinstance(part.target, Known) for part in amount.walk())
