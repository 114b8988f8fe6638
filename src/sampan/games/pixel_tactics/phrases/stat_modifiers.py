"""What Pixel Tactics' auras and grants can give a card, beyond what all games share."""

from typing import Any, ClassVar

from sampan.effects.lasting import Modifier, size_for_holder, speaks_of_holder
from sampan.effects.modifiers import Fixed, Flag, Toughness
from sampan.effects.nouns import AnyNoun
from sampan.effects.stats import ATTACK
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import HARMS, HELPS, Amount
from sampan.engine.position import AnyPosition
from sampan.games.pixel_tactics.rules import stats


class BonusAndStatus(Modifier):
    stored_as: ClassVar = "bonus_and_status"
    en: ClassVar = (
        "<has/have|gets|gains> {signed} {trait} and {status}",
        "<has/have|gets|gains> {status} and {signed} {trait}",
    )
    ko: ClassVar = (
        "{trait} {signed}와/과 {status}을/를 <얻는다|가진다>",
        "{status}와/과 {trait} {signed}을/를 <얻는다|가진다>",
    )
    signed: int
    trait: int
    status: int

    def singles(self) -> list[Modifier]:
        return [Fixed(self.trait, self.signed, self), Fixed(self.status, 1, self)]

    def worth(self) -> float:
        return 1.0 + abs(self.signed)


def _amount_for(amount: Amount[Any], position: AnyPosition, frame: Frame, card: Card) -> int:
    """Within a modifier, "it" is the card that has the modifier."""
    spoken_of, frame.it = frame.it, [card.index]
    size = amount.of(position, frame, card)
    frame.it = spoken_of
    return size


class StatEquals(Modifier):
    stored_as: ClassVar = "stat_equals"
    en: ClassVar = ("has/have {trait} equal to {amount}",)
    ko: ClassVar = ("{trait}이/가 {amount}와/과 같아진다",)
    trait: int
    amount: Amount[Any]

    def which(self) -> int:
        return stats.BASE_ATTACK if self.trait == ATTACK else stats.BASE_LIFE

    def is_personal(self) -> bool:
        return True

    def size_on(self, position: AnyPosition, frame: Frame, card: Card) -> int:
        return _amount_for(self.amount, position, frame, card)

    def worth(self) -> float:
        return 2.0


class BonusForPoints(Modifier):
    stored_as: ClassVar = "bonus_for_points"
    en: ClassVar = ("<has/have|gets|gains> {signed} {trait} for <each|every> point of {measure}",)
    ko: ClassVar = ("{measure} 1당 {trait} {signed}을/를 <얻는다|가진다>",)
    signed: int
    trait: int
    measure: Amount[Any]

    def which(self) -> int:
        return self.trait

    def is_personal(self) -> bool:
        return True

    def size_on(self, position: AnyPosition, frame: Frame, card: Card) -> int:
        return self.signed * _amount_for(self.measure, position, frame, card)

    def worth(self) -> float:
        return 2.0 * abs(self.signed)


class ToughnessForEach(Toughness):
    stored_as: ClassVar = "toughness_for_each"
    en: ClassVar = ("takes/take {n} less damage for <each|every> {noun@counted:singular}",)
    ko: ClassVar = ("{noun@counted} <하나당|하나마다> 피해를 {n}<|만큼> <덜|적게> 받는다",)
    noun: AnyNoun

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.n * self.noun.count_in_play(position, frame)

    def is_personal(self) -> bool:
        return speaks_of_holder(self)

    def size_on(self, position: AnyPosition, frame: Frame, card: Card) -> int:
        return size_for_holder(self, position, frame, card)

    def worth(self) -> float:
        return 2.0 * self.n


class HasNoAbilities(Flag):
    stored_as: ClassVar = "has_no_abilities"
    en: ClassVar = (
        "has/have no <|special >abilities",
        "loses/lose <all|its|their|all its|all their> <|special >abilities",
    )
    ko: ClassVar = ("<|특수 >능력을 잃는다",)
    keywords: ClassVar = ("no_abilities",)
    flag: ClassVar = stats.NO_ABILITIES
    intent: ClassVar = HARMS


class Piercing(Flag):
    stored_as: ClassVar = "piercing"
    en: ClassVar = ("ignores/ignore intercept",)
    ko: ClassVar = ("도발을 무시한다",)
    flag: ClassVar = stats.PIERCING
    intent: ClassVar = HELPS


class AttacksInAnyWave(Flag):
    stored_as: ClassVar = "attacks_in_any_wave"
    en: ClassVar = ("<can|may> attack <in|during> <any|every> wave",)
    ko: ClassVar = ("어느 웨이브에나 공격할 수 <있게 된다|있다>",)
    flag: ClassVar = stats.ANY_WAVE
    points: ClassVar = 3.0
    intent: ClassVar = HELPS


class Haste(Flag):
    stored_as: ClassVar = "haste"
    en: ClassVar = ("<can|may> <act|attack> <as soon as|when|in the wave> it/they is/are recruited",)
    ko: ClassVar = ("배치된 웨이브에도 <행동할|공격할> 수 <있게 된다|있다>",)
    flag: ClassVar = stats.HASTE
    points: ClassVar = 2.0


class Frail(Flag):
    stored_as: ClassVar = "frail"
    en: ClassVar = (
        "falls/fall <at once|immediately> <from|on> lethal damage",
        "is/are defeated <at once|immediately> by lethal damage",
    )
    ko: ClassVar = ("치명상을 입으면 <즉시|바로> 쓰러진다",)
    keywords: ClassVar = ("lethal",)
    flag: ClassVar = stats.FRAIL
    points: ClassVar = 2.0
    intent: ClassVar = HARMS


class CannotCast(Flag):
    stored_as: ClassVar = "cannot_cast"
    en: ClassVar = ("<cannot|can't|may not> <cast|use> spells",)
    ko: ClassVar = ("마법을 <쓰지 못한다|사용하지 못한다|사용할 수 없다>",)
    flag: ClassVar = stats.NO_SPELLS
    points: ClassVar = 1.5
    intent: ClassVar = HARMS


class UnattackableBy(Flag):
    stored_as: ClassVar = "unattackable_by"
    en: ClassVar = ("<cannot|can't|may not> be <the target of|targeted by|attacked by|hit by> {attack_kind} attacks",)
    ko: ClassVar = ("{attack_kind} 공격의 대상이 되지 않는다",)
    keywords: ClassVar = ("attack_kind",)
    points: ClassVar = 2.5
    intent: ClassVar = HELPS
    attack_kind: int

    def which(self) -> int:
        return stats.NOT_BY_MELEE if self.attack_kind == stats.BY_MELEE else stats.NOT_BY_RANGE


class LosesStatus(Flag):
    stored_as: ClassVar = "loses_status"
    en: ClassVar = ("loses/lose {status}",)
    ko: ClassVar = ("{status}을/를 잃는다",)
    intent: ClassVar = HARMS
    status: int

    def which(self) -> int:
        return stats.LOSES_RANGED if self.status == stats.RANGED else stats.LOSES_INTERCEPT


class CannotFall(Flag):
    stored_as: ClassVar = "cannot_fall"
    en: ClassVar = ("<cannot|can't> <fall|be defeated|be killed|die>",)
    ko: ClassVar = ("<쓰러지지|죽지|사망하지> 않는다",)
    keywords: ClassVar = ("cannot_fall",)
    flag: ClassVar = stats.CANNOT_FALL
    points: ClassVar = 5.0
    intent: ClassVar = HELPS


class UnaffectedByOrders(Flag):
    stored_as: ClassVar = "unaffected_by_orders"
    en: ClassVar = ("is/are <not affected by|unaffected by|immune to> orders", "<cannot|can't> be affected by orders")
    ko: ClassVar = ("주문의 <영향을|효과를> 받지 않는다",)
    keywords: ClassVar = ("unaffected",)
    flag: ClassVar = stats.UNAFFECTED_BY_ORDERS
    points: ClassVar = 2.0


class AttacksForFree(Flag):
    stored_as: ClassVar = "attacks_for_free"
    en: ClassVar = ("<can|may> attack <as a free action|for free|without using an action>",)
    ko: ClassVar = ("공격에 <행동|액션>이 들지 않는다",)
    keywords: ClassVar = ("free",)
    flag: ClassVar = stats.ATTACKS_FOR_FREE
    points: ClassVar = 3.0
    intent: ClassVar = HELPS


class Unclearable(Flag):
    stored_as: ClassVar = "unclearable"
    en: ClassVar = ("<cannot|can't|may not> be cleared",)
    ko: ClassVar = ("매장되지 않는다",)
    flag: ClassVar = stats.UNCLEARABLE
    intent: ClassVar = HARMS


class UnchoosableBy(Flag):
    stored_as: ClassVar = "unchoosable_by"
    en: ClassVar = ("<cannot|can't|may not> be <chosen by|targeted by|the target of> {choosers}",)
    ko: ClassVar = ("{choosers}의 대상<으로 선택되지 않는다|으로 지정되지 않는다|이 될 수 없다|이 되지 않는다>",)
    points: ClassVar = 1.5
    choosers: int

    def which(self) -> int:
        return stats.UNCHOOSABLE_BY

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.choosers
