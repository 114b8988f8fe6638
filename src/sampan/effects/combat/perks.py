"""Modifiers of who may attack whom, and how often. A game that lists one must look for it in its rules."""

from typing import ClassVar, Final

from sampan.effects import stats
from sampan.effects.modifiers import Flag, Sized
from sampan.engine.phrase import HARMS, HELPS

# A game's own flags must leave these numbers free.
NO_ATTACKS: Final = stats.FIRST_GAME_FLAG + 7
UNATTACKABLE: Final = stats.FIRST_GAME_FLAG + 9
ATTACKS_A_TURN: Final = stats.SHIELD - 2
TAUNT: Final = stats.SHIELD - 1


class CannotAttack(Flag):
    stored_as: ClassVar = "cannot_attack"
    en: ClassVar = ("<cannot|can't|may not> attack",)
    ko: ClassVar = ("<공격할 수 없다|공격하지 못한다>",)
    flag: ClassVar = NO_ATTACKS
    points: ClassVar = 3.0
    intent: ClassVar = HARMS


class Unattackable(Flag):
    stored_as: ClassVar = "unattackable"
    en: ClassVar = ("<cannot|can't|may not> be attacked",)
    ko: ClassVar = ("<공격받지 않는다|공격받을 수 없다|공격 대상이 되지 않는다>",)
    flag: ClassVar = UNATTACKABLE
    points: ClassVar = 4.0
    intent: ClassVar = HELPS


class UnhurtBy(Flag):
    """The game's words for `harm` have the flags as their values."""

    stored_as: ClassVar = "unhurt_by"
    en: ClassVar = ("takes/take no damage from {harm}", "is/are immune to damage from {harm}")
    ko: ClassVar = ("{harm}<의|(으)로 인한|(으)로 받는|(으)로는|(으)로|> 피해를 <받지|입지> 않는다",)
    points: ClassVar = 3.0
    intent: ClassVar = HELPS
    harm: int

    def which(self) -> int:
        return self.harm


class AttackedFirst(Flag):
    stored_as: ClassVar = "attacked_first"
    en: ClassVar = ("must be attacked first",)
    ko: ClassVar = ("<가장 먼저|먼저|우선> <공격받는다|공격 대상이 된다>",)
    keywords: ClassVar = ("taunt",)
    flag: ClassVar = TAUNT
    points: ClassVar = 3.0
    intent: ClassVar = HELPS


class AttacksSeveralTimes(Sized):
    """Of several, the greatest counts."""

    stored_as: ClassVar = "attacks_several_times"
    en: ClassVar = ("<can|may> attack <|up to >{n} time/times <each|a|per> turn",)
    ko: ClassVar = ("<1턴에|한 턴에|턴마다|매 턴> {n}번<|까지> 공격할 수 있다",)
    keywords: ClassVar = ("more_attacks",)
    stat: ClassVar = ATTACKS_A_TURN
    intent: ClassVar = HELPS

    def worth(self) -> float:
        return 6.0 * min(max(self.n - 1, 0), 3)
