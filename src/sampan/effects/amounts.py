"""Amounts, and conditions that count cards."""

from typing import Any, ClassVar, Final

from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Amount, Condition, Noun
from sampan.engine.position import AnyPosition

AnyNoun = Noun[Any, Card]
# Cards that feed each other could double a stat without end.
LARGEST_AMOUNT: Final = 9999


class Number(Amount[AnyPosition]):
    stored_as: ClassVar = "number"
    en: ClassVar = ("{n}",)
    ko: ClassVar = ("{n}",)
    n: int

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        return self.n * frame.scale

    def usual(self) -> float:
        return float(self.n)


class NumberOf(Amount[AnyPosition]):
    stored_as: ClassVar = "number_of"
    category: ClassVar = "measure"
    en: ClassVar = ("the number of {noun@counted:plural}",)
    ko: ClassVar = ("{noun@counted}<의|> 수",)
    noun: AnyNoun

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        return len(self.noun.among(position, frame, position.in_scope(frame))) * frame.scale


class ItsStat(Amount[AnyPosition]):
    """A stat of the card last spoken of or, if none was, of the effect's own target."""

    stored_as: ClassVar = "its_stat"
    category: ClassVar = "measure"
    en: ClassVar = ("<its|their> {stat}",)
    ko: ClassVar = ("<그|해당> <대상|카드|유닛|영웅>의 {stat}",)
    needs: ClassVar = ("it",)
    stat: int

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        if frame.it is not None:
            total = sum(position.last_stat(position.cards[index], self.stat) for index in frame.it)
        else:
            total = position.last_stat(target or position.cards[frame.source], self.stat)
        return min(total * frame.scale, LARGEST_AMOUNT)


class OwnStat(Amount[AnyPosition]):
    """A stat of the card whose text this is. Each game's subclass has the wordings."""

    category: ClassVar = "measure"
    stat: int

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        return min(position.last_stat(position.cards[frame.source], self.stat) * frame.scale, LARGEST_AMOUNT)


def _held(position: AnyPosition, frame: Frame, noun: AnyNoun, mine: bool) -> int:
    held = 0
    for card in position.in_scope(frame):
        if (card.side == frame.seat) == mine and noun.fits(position, frame, card):
            held += 1
    return held


class YouControl(Condition[AnyPosition]):
    stored_as: ClassVar = "you_control"
    en: ClassVar = (
        "you <control|have> a {noun}",
        "you <control|have> {n} or more {noun:plural}",
        "you <control|have> <|at least> {n} {noun}",
    )
    ko: ClassVar = (
        "<내|당신의> 전장에 {noun}<| 하나>이/가 <있다면|있으면>",
        "<내|당신의> 전장에 {noun}이/가 {n}<개|명|> 이상 <있다면|있으면>",
        "<|내가>{noun}을/를 <조종하고|가지고> <있다면|있으면>",
    )
    implied: ClassVar = {"n": "1"}
    n: int
    noun: AnyNoun

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return _held(position, frame, self.noun, True) >= self.n


class YouControlNo(Condition[AnyPosition]):
    stored_as: ClassVar = "you_control_no"
    en: ClassVar = ("you <control|have> no {noun:plural}",)
    ko: ClassVar = ("<내|당신의> 전장에 {noun}이/가 <없다면|없으면>",)
    noun: AnyNoun

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return _held(position, frame, self.noun, True) == 0


class OpponentControls(Condition[AnyPosition]):
    stored_as: ClassVar = "opponent_controls"
    names_opponent: ClassVar = True
    en: ClassVar = (
        "<your|the> opponent <controls|has> a {noun}",
        "<your|the> opponent <controls|has> {n} or more {noun:plural}",
    )
    ko: ClassVar = (
        "상대<|의> 전장에 {noun}<| 하나>이/가 <있다면|있으면>",
        "상대<|의> 전장에 {noun}이/가 {n}<개|명|> 이상 <있다면|있으면>",
    )
    implied: ClassVar = {"n": "1"}
    n: int
    noun: AnyNoun

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return _held(position, frame, self.noun, False) >= self.n
