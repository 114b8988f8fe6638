"""What a card can be given that changes some of the damage that it deals or takes (PT-52, PT-53)."""

from typing import Any, ClassVar

from sampan.engine.card import BOARD
from sampan.engine.frame import Frame
from sampan.engine.phrase import HARMS, HELPS, Watched
from sampan.games.pixel_tactics.rules import damage_modifiers, stats
from sampan.games.pixel_tactics.rules.cards import PixelCard
from sampan.games.pixel_tactics.rules.damage_modifiers import DamageModifier, PassesDamage
from sampan.games.pixel_tactics.rules.field import Field


class AttackBonus(DamageModifier):
    signed: int

    def stage(self) -> int:
        return damage_modifiers.ATTACK_BONUS

    def changed(self, amount: int) -> int:
        return amount + self.signed

    def worth(self) -> float:
        return 0.6 * abs(self.signed)


class BonusInAttacks(AttackBonus):
    stored_as: ClassVar = "bonus_in_attacks"
    en: ClassVar = ("<has/have|gets|gains> {signed} attack when making {attack_kind} attacks",)
    ko: ClassVar = ("{attack_kind} 공격에서 공격력 {signed}을/를 <얻는다|적용받는다>",)
    keywords: ClassVar = ("attack_kind",)
    attack_kind: int

    def applies(self, position: Field, frame: Frame, harm: int, other: PixelCard) -> bool:
        return harm == self.attack_kind


class BonusAgainst(AttackBonus):
    stored_as: ClassVar = "bonus_against"
    en: ClassVar = ("<has/have|gets|gains> {signed} attack against {watched}",)
    ko: ClassVar = ("{watched}을/를 상대로 공격력 {signed}을/를 <얻는다|적용받는다>",)
    watched: Watched[Any, Any]

    def applies(self, position: Field, frame: Frame, harm: int, other: PixelCard) -> bool:
        return self.watched.fits(position, frame, other)


class DealsMoreTo(DamageModifier):
    stored_as: ClassVar = "deals_more_to"
    en: ClassVar[tuple[str, ...]] = ("deals/deal {n} <more|extra|additional> damage to {watched}",)
    ko: ClassVar = ("{watched}에게 주는 피해가 {n}<|만큼> <늘어난다|증가한다>",)
    intent: ClassVar = HELPS
    n: int
    watched: Watched[Any, Any]

    def stage(self) -> int:
        return damage_modifiers.ADDS_TO_DEALT

    def applies(self, position: Field, frame: Frame, harm: int, other: PixelCard) -> bool:
        return self.watched.fits(position, frame, other)

    def changed(self, amount: int) -> int:
        return amount + self.n

    def worth(self) -> float:
        return 0.6 * self.n


class DealsMoreAttacking(DealsMoreTo):
    stored_as: ClassVar = "deals_more_attacking"
    en: ClassVar = ("deals/deal {n} more damage when attacking {watched}",)
    ko: ClassVar = ("{watched}을/를 공격할 때 피해를 {n}<|만큼> 더 준다",)

    def applies(self, position: Field, frame: Frame, harm: int, other: PixelCard) -> bool:
        return _is_kind(harm, stats.UNHURT_BY_ATTACKS) and super().applies(position, frame, harm, other)


class DealsDouble(DamageModifier):
    stored_as: ClassVar = "deals_double"
    en: ClassVar[tuple[str, ...]] = ("<deals/deal|does> <double|twice as much> damage",)
    ko: ClassVar[tuple[str, ...]] = ("<두|2> 배의 피해를 준다",)
    intent: ClassVar = HELPS

    def stage(self) -> int:
        return damage_modifiers.SCALES_DEALT

    def changed(self, amount: int) -> int:
        return 2 * amount

    def worth(self) -> float:
        return 3.0


class DealsDoubleTo(DealsDouble):
    stored_as: ClassVar = "deals_double_to"
    en: ClassVar = ("<deals/deal|does> <double|twice as much> damage to {watched}",)
    ko: ClassVar = ("{watched}에게 <두|2> 배의 피해를 준다",)
    watched: Watched[Any, Any]

    def applies(self, position: Field, frame: Frame, harm: int, other: PixelCard) -> bool:
        return self.watched.fits(position, frame, other)

    def worth(self) -> float:
        return 2.0


def _is_kind(harm: int, wanted: int) -> bool:
    return harm == wanted or (wanted == stats.UNHURT_BY_ATTACKS and (harm == stats.BY_MELEE or harm == stats.BY_RANGE))


class AddsToTaken(DamageModifier):
    n: int
    harm: int

    def stage(self) -> int:
        return damage_modifiers.ADDS_TO_TAKEN

    def applies(self, position: Field, frame: Frame, harm: int, other: PixelCard) -> bool:
        return _is_kind(harm, self.harm)

    def worth(self) -> float:
        return 0.5 * self.n


class LessFrom(AddsToTaken):
    stored_as: ClassVar = "less_from"
    en: ClassVar = ("takes/take {n} less damage from {harm@narrow_harm}",)
    ko: ClassVar = ("{harm@narrow_harm}<(으)로 받는|(으)로 인한|의> 피해를 {n}<|만큼> <덜|적게> 받는다",)
    intent: ClassVar = HELPS

    def changed(self, amount: int) -> int:
        return amount - self.n


class MoreFrom(AddsToTaken):
    stored_as: ClassVar = "more_from"
    en: ClassVar = ("takes/take {n} <more|extra|additional> damage from {harm}",)
    ko: ClassVar = ("{harm}<(으)로 받는|(으)로 인한|의> 피해를 {n}<|만큼> 더 받는다",)
    intent: ClassVar = HARMS

    def changed(self, amount: int) -> int:
        return amount + self.n


class TakesScaled(DamageModifier):
    """`factor` is in halves. Half of an odd amount is rounded down."""

    stored_as: ClassVar = "takes_scaled"
    en: ClassVar[tuple[str, ...]] = ("takes/take {factor} damage",)
    ko: ClassVar[tuple[str, ...]] = ("피해를 {factor} 받는다",)
    factor: int

    def stage(self) -> int:
        return damage_modifiers.SCALES_TAKEN

    def changed(self, amount: int) -> int:
        return amount * self.factor // 2

    def worth(self) -> float:
        return 2.5


class TakesScaledFrom(TakesScaled):
    stored_as: ClassVar = "takes_scaled_from"
    en: ClassVar = ("takes/take {factor} damage from {harm}",)
    ko: ClassVar = ("{harm}<(으)로 받는|(으)로 인한|의> 피해를 {factor} 받는다",)
    harm: int

    def applies(self, position: Field, frame: Frame, harm: int, other: PixelCard) -> bool:
        return _is_kind(harm, self.harm)


class LimitFrom(DamageModifier):
    stored_as: ClassVar = "limit_from"
    en: ClassVar = (
        "takes/take <at most|no more than> {n} damage at a time from {harm}",
        "<cannot take more than|can't take more than|takes at most> {n} damage from <a single |any one |a |>{harm}",
    )
    ko: ClassVar = ("{harm}<(으)로 받는|(으)로 인한|의> 피해를 한 번에 {n}까지만 받는다",)
    intent: ClassVar = HELPS
    n: int
    harm: int

    def stage(self) -> int:
        return damage_modifiers.LIMITS_TAKEN

    def applies(self, position: Field, frame: Frame, harm: int, other: PixelCard) -> bool:
        return _is_kind(harm, self.harm)

    def changed(self, amount: int) -> int:
        return min(amount, self.n)

    def worth(self) -> float:
        return 2.5


class UnhurtByCard(DamageModifier):
    stored_as: ClassVar = "unhurt_by_card"
    en: ClassVar = ("takes/take no damage from {watched}",)
    ko: ClassVar = ("{watched}에게서 피해를 <받지|입지> 않는다",)
    intent: ClassVar = HELPS
    watched: Watched[Any, Any]

    def stage(self) -> int:
        return damage_modifiers.SCALES_TAKEN

    def applies(self, position: Field, frame: Frame, harm: int, other: PixelCard) -> bool:
        return other.zone == BOARD and self.watched.fits(position, frame, other)

    def changed(self, amount: int) -> int:
        return 0

    def worth(self) -> float:
        return 2.0


class UnhurtWhenAttacked(DamageModifier):
    stored_as: ClassVar = "unhurt_when_attacked"
    en: ClassVar = ("takes/take no damage from attacks <that target|targeting> <it/them|him|her>",)
    ko: ClassVar = ("자신을 노린 공격의 피해를 <받지|입지> 않는다",)
    intent: ClassVar = HELPS

    def stage(self) -> int:
        return damage_modifiers.SCALES_TAKEN

    def applies(self, position: Field, frame: Frame, harm: int, other: PixelCard) -> bool:
        return _is_kind(harm, stats.UNHURT_BY_ATTACKS) and frame.it == [position.attacked_card()]

    def changed(self, amount: int) -> int:
        return 0

    def worth(self) -> float:
        return 3.0


class PassesLethal(PassesDamage):
    stored_as: ClassVar = "passes_lethal"
    en: ClassVar = ("passes/pass <|any >lethal damage on to this <hero|leader>",)
    ko: ClassVar = ("치명상이 될 피해를 이 <영웅|리더>에게 넘긴다",)
    needs: ClassVar = ("self",)
    keywords: ClassVar = ("pass_on", "lethal")

    def passed(self, amount: int, life_left: int) -> int:
        return amount - max(life_left - 1, 0)

    def worth(self) -> float:
        return 3.0


class PassesSome(PassesDamage):
    stored_as: ClassVar = "passes_some"
    en: ClassVar = ("passes/pass {n} damage of each hit on to this <hero|leader>",)
    ko: ClassVar = ("받는 피해 중 {n}을/를 이 <영웅|리더>에게 넘긴다",)
    needs: ClassVar = ("self",)
    keywords: ClassVar = ("pass_on",)
    n: int

    def passed(self, amount: int, life_left: int) -> int:
        return min(amount, self.n)
