"""Effects on an attack, a special, an ability or some damage that has not yet happened (OP-32)."""

from typing import ClassVar

from sampan.effects.amounts import LARGEST_AMOUNT
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.games.one_punch.rules.position import ABILITY, SPECIAL, PunchPosition


class NegateUse(Effect[PunchPosition]):
    stored_as: ClassVar = "negate_use"
    en: ClassVar = ("<negate|cancel|counter> <that|the> <activation|special|ability>", "<negate|cancel> it")
    ko: ClassVar = ("<그|해당> <발동|필살기|능력|효과>을/를 <무효로 한다|무효화한다|취소한다>",)
    needs: ClassVar = ("use",)
    keywords: ClassVar = ("negate",)

    def run(self, position: PunchPosition, frame: Frame) -> None:
        use = position.pending((SPECIAL, ABILITY))
        frame.done = int(use is not None)
        if use is not None:
            position.negate(use, position.cards[frame.source])

    def worth(self) -> float:
        return 5.0


class AttackChange(Effect[PunchPosition]):
    needs: ClassVar = ("attack",)

    def run(self, position: PunchPosition, frame: Frame) -> None:
        attack = position.pending_attack()
        frame.done = int(attack is not None)
        if attack is not None:
            self.change(position, frame, attack)

    def change(self, position: PunchPosition, frame: Frame, attack: Frame) -> None:
        raise NotImplementedError


class ChangeAttackDamage(AttackChange):
    stored_as: ClassVar = "change_attack_damage"
    category: ClassVar = "scalable"
    en: ClassVar = ("<that|the|this> attack deals {n} {direction} damage",)
    ko: ClassVar = ("<그|해당|이> 공격<의|으로 주는|으로 받는> 피해가 {n}<|만큼> {direction}한다",)
    n: int
    direction: int

    def change(self, position: PunchPosition, frame: Frame, attack: Frame) -> None:
        amount = self.n * self.direction * frame.scale
        attack.bonus += amount
        position.emit("attack_damage", attack.seat, position.cards[attack.source], amount=amount)

    def worth(self) -> float:
        return float(self.n)


class DoubleAttackDamage(AttackChange):
    stored_as: ClassVar = "double_attack_damage"
    en: ClassVar = ("<that|the|this> attack deals double damage", "deal double damage")
    ko: ClassVar = ("<그|해당|이> 공격의 피해가 <두|2> 배가 된다", "<두|2> 배의 피해를 <준다|입힌다>")

    def change(self, position: PunchPosition, frame: Frame, attack: Frame) -> None:
        attack.scale = min(2 * attack.scale, LARGEST_AMOUNT)
        position.emit("double_damage", attack.seat, position.cards[attack.source])

    def worth(self) -> float:
        return 3.0


class NoAttackDamage(AttackChange):
    stored_as: ClassVar = "no_attack_damage"
    en: ClassVar = ("<that|the|this> attack deals no damage",)
    ko: ClassVar = ("<그|해당|이> 공격은 피해를 주지 <못한다|않는다>",)

    def change(self, position: PunchPosition, frame: Frame, attack: Frame) -> None:
        attack.scale, attack.bonus = 0, -LARGEST_AMOUNT
        position.emit("no_damage", attack.seat, position.cards[attack.source])

    def worth(self) -> float:
        return 3.0


class PreventThat(Effect[PunchPosition]):
    """What happens instead of damage. The replacement has stopped the damage, and this only tells of it."""

    stored_as: ClassVar = "prevent_that"
    en: ClassVar = ("<prevent|negate|ignore> <that|the> damage",)
    ko: ClassVar = ("<그|해당> 피해를 <막는다|방지한다|무효로 한다>",)

    def run(self, position: PunchPosition, frame: Frame) -> None:
        card = position.cards[frame.subject]
        position.emit("cancel", card.side, card, position.cards[frame.source], detail="damage")
