"""Rolling a die, and acting on what it shows."""

from typing import ClassVar, Final

from sampan.effects.flow import Steering, Step, Steps, guarded
from sampan.effects.position import AnyEffectPosition
from sampan.engine.frame import Frame
from sampan.engine.phrase import Condition, Effect
from sampan.engine.position import AnyPosition

SIDES: Final = 6


class RollDie(Effect[AnyEffectPosition]):
    stored_as: ClassVar = "roll_die"
    en: ClassVar = ("roll <a|the> <die|dice>",)
    ko: ClassVar = ("주사위를 <굴린다|던진다>",)
    gives: ClassVar = ("die",)

    def run(self, position: AnyEffectPosition, frame: Frame) -> None:
        frame.note("die", position.roll_die(frame.seat))


class Rolled(Condition[AnyPosition]):
    def __init__(self, least: int, most: int) -> None:
        super().__init__()
        self.least = least
        self.most = most

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return self.least <= frame.noted("die") <= self.most


class OnRoll(Steering):
    """`bound` is 1 for a roll of `n` or more, and -1 for one of `n` or less."""

    stored_as: ClassVar = "on_roll"
    category: ClassVar = "sentence"
    en: ClassVar = ("on <|a >{n} {bound}, {clause}",)
    ko: ClassVar = ("<눈이 |결과가 |>{n} {bound}<이면/면|이/가 나오면> {clause}",)
    needs: ClassVar = ("die",)
    optional_slots: ClassVar = ("clause",)
    n: int
    bound: int
    clause: Step

    def steps(self) -> Steps:
        return guarded(Rolled(self.n, SIDES) if self.bound > 0 else Rolled(1, self.n), self.clause.steps())
