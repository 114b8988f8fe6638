"""Effects that set a stat, or raise it by an amount that play decides."""

from typing import ClassVar

from sampan.effects.stats import ATTACK, FOR_GOOD, LIFE
from sampan.effects.targets import ByAmount
from sampan.effects.triggers import LIVING
from sampan.engine.card import Grant
from sampan.engine.frame import Frame
from sampan.engine.phrase import HELPS
from sampan.games.one_punch.rules.cards import SPEED, PunchCard
from sampan.games.one_punch.rules.position import PunchPosition


class OnStat(ByAmount[PunchPosition, PunchCard]):
    implied: ClassVar = {"duration": "from now on"}
    touches: ClassVar = LIVING
    trait: int
    duration: int


class RaiseStat(OnStat):
    stored_as: ClassVar = "raise_stat"
    en: ClassVar = (
        "give {target} <extra |>{trait} equal to {amount@worked_out}",
        "give {target} <extra |>{trait} equal to {amount@worked_out} {duration}",
    )
    ko: ClassVar = (
        "{target}의 {trait}을/를 {amount@worked_out}만큼 <올린다|증가시킨다>",
        "{duration} {target}의 {trait}을/를 {amount@worked_out}만큼 <올린다|증가시킨다>",
    )
    intent: ClassVar = HELPS

    def change(self, position: PunchPosition, frame: Frame, card: PunchCard, amount: int, source: PunchCard) -> None:
        position.grant(card, Grant(self.trait, amount, self.duration, source.index))

    def each_worth(self) -> float:
        return self.amount.usual() * (1.5 if self.duration == FOR_GOOD else 0.7)


class SetStat(OnStat):
    """It gives the difference, so later changes still count."""

    stored_as: ClassVar = "set_stat"
    en: ClassVar = (
        "set the {trait} of {target:named} to {amount}",
        "set the {trait} of {target:named} to {amount} {duration}",
        "set {target:named}'s {trait} to {amount}",
        "set {target:named}'s {trait} to {amount} {duration}",
    )
    ko: ClassVar = (
        "{target:named}의 {trait}을/를 {amount}(으)로 <만든다|한다|바꾼다>",
        "{duration} {target:named}의 {trait}을/를 {amount}(으)로 <만든다|한다|바꾼다>",
    )
    keywords: ClassVar = ("set_stat",)

    def acts_by(self, amount: int) -> bool:
        return amount >= 0

    def change(self, position: PunchPosition, frame: Frame, card: PunchCard, amount: int, source: PunchCard) -> None:
        position.refresh()
        trait = self.trait
        if trait == LIFE and self.duration == FOR_GOOD:
            position.set_life(card, amount, source)
            return
        now = card.attack if trait == ATTACK else card.speed if trait == SPEED else card.range
        change = amount - (position.life_left(card) if trait == LIFE else now)
        if change:
            position.grant(card, Grant(trait, change, self.duration, source.index))

    def each_worth(self) -> float:
        return 3.0
