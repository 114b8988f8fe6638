"""Words that change an earlier part of a card's text. Reading folds them into that part, so none is ever played."""

from typing import Any, ClassVar, Final

from sampan.effects.flow import Steering
from sampan.effects.piles import MINE, Piles
from sampan.engine.card import GRAVE, Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Ability, Amount, Condition, Selector
from sampan.engine.position import AnyPosition
from sampan.games.gwent.phrases.card_sources import Made
from sampan.games.gwent.rules.cards import GwentFace
from sampan.games.gwent.rules.position import GwentPosition

# What "always trigger" can name.
DEATHBLOW: Final = 0
CONSPIRACY: Final = 1


class Amendment(Steering):
    category: ClassVar = "sentence"
    parse_penalty: ClassVar = 1

    def run(self, position: AnyPosition, frame: Frame) -> None:
        pass


class AbilityAmendment(Ability[Any]):
    def install(self, holder: Any) -> None:
        pass


class AmendInstead(Amendment):
    stored_as: ClassVar = "amend_instead"
    en: ClassVar = ("if {condition@test}, {clause} instead", "{condition@amending_gate}: {clause} instead")
    ko: ClassVar = ("{condition@test} 그 대신에 {clause}", "{condition@amending_gate}: 그 대신에 {clause}")


class IfAlready(Amendment):
    """It is asked before the sentence in front of it happens."""

    stored_as: ClassVar = "if_already"
    en: ClassVar = ("if you already control a {noun}, <|also >{clause}",)
    ko: ClassVar = ("그 전부터 {noun}을/를 조종하고 있었다면 {clause}",)


class Always(Amendment):
    stored_as: ClassVar = "always"
    en: ClassVar = ("{condition@gate}: always trigger <the |>{always}<| ability>",)
    ko: ClassVar = ("{condition@gate}: 언제나 {always}을/를 발동한다",)


class UseBoth(Amendment):
    stored_as: ClassVar = "use_both"
    en: ClassVar = (
        "if {condition@test}, <use|combine> both <|Deploy |Order >abilities<| instead>",
        "{condition@gate}: <use|combine> both <|Deploy |Order >abilities<| instead>",
    )
    ko: ClassVar = ("{condition@test} 두 능력을 모두 쓴다", "{condition@gate}: 두 능력을 모두 쓴다")


class Cancel(Amendment):
    stored_as: ClassVar = "cancel"
    en: ClassVar = (
        "if {condition@test}, cancel <the|this> <|Deploy >ability<| above>",
        "{condition@gate}: cancel <the|this> <|Deploy >ability<| above>",
    )
    ko: ClassVar = ("{condition@test} 위의 능력을 취소한다", "{condition@gate}: 위의 능력을 취소한다")


class PassiveInstead(AbilityAmendment):
    stored_as: ClassVar = "passive_instead"
    en: ClassVar = ("{gate@state_gate}: {trigger@any_trigger}, {clause} instead",)
    ko: ClassVar = ("{gate@state_gate}: {trigger@any_trigger:when} 그 대신에 {clause}",)


class DeathblowGate(Condition[AnyPosition]):
    stored_as: ClassVar = "deathblow_gate"
    category: ClassVar = "deathblow_gate"
    en: ClassVar = ("Deathblow",)
    ko: ClassVar = ("결정타",)

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return False


class SameAmount(Amount[AnyPosition]):
    """That of the effect which this one replaces."""

    stored_as: ClassVar = "same_amount"
    category: ClassVar = "derived"
    en: ClassVar[tuple[str, ...]] = ("the usual amount",)
    ko: ClassVar = ("원래 수치",)

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        return 0


class UnusedProvisions(Amount[AnyPosition]):
    """How far a card's provision cost is below the limit that picked it."""

    stored_as: ClassVar = "unused_provisions"
    category: ClassVar = "measure"
    en: ClassVar = ("<the |>unused provisions",)
    ko: ClassVar = ("남은 유지비",)

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        return 0


class LessAmount(SameAmount):
    """So much less than the amount of the ability's first effect."""

    stored_as: ClassVar = "less_amount"
    en: ClassVar = ("{n} less",)
    ko: ClassVar = ("{n} 적은 수치",)


class SameCard(Made):
    """What an earlier effect of the ability makes."""

    stored_as: ClassVar = "same_card"
    en: ClassVar = ("the copy",)
    ko: ClassVar = ("그 복사본",)
    parse_penalty: ClassVar = 1

    def faces(self, position: GwentPosition, frame: Frame) -> list[GwentFace]:
        return []


class Dont(Amendment):
    stored_as: ClassVar = "dont"
    en: ClassVar = ("{condition@gate}: <do not|don't> {effect}",)
    ko: ClassVar = ("{condition@gate}: 다음은 하지 않는다: {effect}",)


class AmendDoubled(Amendment):
    stored_as: ClassVar = "amend_doubled"
    en: ClassVar = ("if {condition@test} beforehand, double the damage",)
    ko: ClassVar = ("그 전에 {condition@test} 피해를 두 배로 한다",)


class RepeatWeaker(Amendment):
    stored_as: ClassVar = "repeat_weaker"
    en: ClassVar = (
        "if {condition@test}, repeat <this|the Deploy> ability with a different target and decrease the damage by {n}",
    )
    ko: ClassVar = ("{condition@test} 피해를 {n} 줄여 다른 대상에게 이 능력을 반복한다",)


class AffectAll(AbilityAmendment):
    stored_as: ClassVar = "affect_all"
    en: ClassVar = (
        "{gate@state_gate}: instead of a random unit, affect all other units on <the|a|that> row<| instead>",
    )
    ko: ClassVar = ("{gate@state_gate}: 무작위 유닛 대신 그 전열의 다른 모든 유닛에게 적용한다",)


class AlsoCrew(AbilityAmendment):
    stored_as: ClassVar = "also_crew"
    en: ClassVar = ("{kind:plural} contribute to this card's Crew<| ability>",)
    ko: ClassVar = ("{kind}도 이 카드의 운용에 센다",)


class SameTarget(Selector[AnyPosition, Card]):
    stored_as: ClassVar = "same_target"
    category: ClassVar = "in_pile"
    en: ClassVar = ("the copy",)
    ko: ClassVar = ("그 복사본 카드",)
    parse_penalty: ClassVar = 2


class SamePile(Piles):
    stored_as: ClassVar = "same_pile"
    category: ClassVar = "piles"
    en: ClassVar = ("the usual pile",)
    ko: ClassVar = ("원래의 더미",)

    def prepare(self) -> None:
        self.holder, self.zones = MINE, 1 << GRAVE
