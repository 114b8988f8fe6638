"""Doing an effect again, or later."""

from typing import ClassVar, Final

from sampan.effects.flow import Step, Steps, worth_of
from sampan.effects.position import AnyEffectPosition
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Effect
from sampan.engine.position import AnyPosition

# In `Frame.value`. A repeat that does not remember is held back by its ability's limit or timer.
REPEATED: Final = -2
_RESTARTED: Final = -3
_MOST_VALUED_REPEATS: Final = 20


class Apart(Effect[AnyEffectPosition]):
    """An effect whose part runs in a frame of its own."""

    category: ClassVar = "sentence"
    steers: ClassVar = True
    runs_apart: ClassVar = True

    def __init__(self) -> None:
        super().__init__()
        self.program: Steps = []
        # Whether the part knows all that came before it, or only what "it" is.
        self.remembers = True

    def frame_for(self, frame: Frame) -> Frame:
        if self.remembers:
            return frame.continued(self.program)
        inner = Frame(self.program, frame.source, frame.seat)
        inner.it = frame.it
        return inner


class Repeated(Apart):
    stored_as: ClassVar = "repeated"
    en: ClassVar = ("{effect}. repeat <this |>{n} <more |>time/times",)
    ko: ClassVar = ("{effect}. 이를 {n}번 더 반복한다",)
    effect: Step
    n: int

    def prepare(self) -> None:
        self.program = self.effect.steps()

    def run(self, position: AnyEffectPosition, frame: Frame) -> None:
        for _ in range(self.n + 1):
            inner = self.frame_for(frame)
            inner.cause = frame.cause
            position.stack.append(inner)
        position.work += self.n + 1

    def worth(self) -> float:
        return min(self.n + 1, _MOST_VALUED_REPEATS) * worth_of(self.program)


class Again(Effect[AnyPosition]):
    stored_as: ClassVar = "again"
    en: ClassVar = ("repeat this ability once", "repeat this ability (one time only)")
    ko: ClassVar = ("이 능력을 한 번 반복한다",)

    def __init__(self) -> None:
        super().__init__()
        # Whether the repeat knows the event that set the ability off.
        self.remembers = True

    def run(self, position: AnyPosition, frame: Frame) -> None:
        if frame.value == REPEATED or frame.value == _RESTARTED:
            return
        again = position.start(frame.steps, frame.source, frame.seat)
        again.value, again.cause, again.foe = REPEATED if self.remembers else _RESTARTED, frame.cause, frame.foe
        if self.remembers and frame.subject != NOBODY:
            again.set_subject(frame.subject)
            again.actor, again.amount = frame.actor, frame.amount

    def worth(self) -> float:
        return 1.5


class Later(Apart):
    stored_as: ClassVar = "later"
    en: ClassVar = ("{moment}, {clause}",)
    ko: ClassVar = ("{moment} {clause}",)
    moment: int
    clause: Step

    def prepare(self) -> None:
        self.program = self.clause.steps()

    def run(self, position: AnyEffectPosition, frame: Frame) -> None:
        position.delay(self.frame_for(frame), self.moment)

    def worth(self) -> float:
        return 0.9 * worth_of(self.program)
