"""Phrases that no text gives. They let a program that an earlier language stored play as it did."""

from typing import ClassVar, Final

from sampan.effects.flow import Steering, Step, Steps
from sampan.effects.lasting import Granting
from sampan.effects.modifiers import BonusForEach, Guarded
from sampan.effects.repeats import Again, Apart
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Condition
from sampan.engine.position import AnyPosition

# Several sentences, in a slot that takes one.
GROUPED: Final = 0
# An effect that did not change what "it" means.
UNMENTIONED: Final = 1
# A repeat or a delay that knew nothing of what came before but "it".
FORGETFUL: Final = 2
# A guard that went on guarding after it had left play and come back.
LINGERING: Final = 3


class Former(Steering):
    stored_as: ClassVar = "former"
    category: ClassVar = "numeric"
    en: ClassVar = ("{body}",)
    ko: ClassVar = ("{body}",)
    is_read: ClassVar = False
    hidden_slots: ClassVar = {"manner": "manner"}
    body: Step
    manner: int

    def prepare(self) -> None:
        body = self.body
        if self.manner == UNMENTIONED:
            body.sets_it = False
        elif self.manner == FORGETFUL and isinstance(body, (Apart, Again)):
            body.remembers = False
        elif self.manner == LINGERING and isinstance(body, Granting) and isinstance(body.modifier, Guarded):
            body.modifier.ends_when_guard_leaves = False

    def steps(self) -> Steps:
        return self.body.steps()


class BonusCountedOnce(BonusForEach):
    """A bonus whose "it" was one card for all the holders: the one last spoken of, or else the giver."""

    stored_as: ClassVar = "bonus_counted_once"
    en: ClassVar = BonusForEach.en
    ko: ClassVar = BonusForEach.ko
    is_read: ClassVar = False

    def is_personal(self) -> bool:
        return False

    def size_on(self, position: AnyPosition, frame: Frame, card: Card) -> int:
        return self.size(position, frame)


class FoundSome(Condition[AnyPosition]):
    """An "if you do" that asked only whether "it" was left empty."""

    stored_as: ClassVar = "found_some"
    en: ClassVar = ("you do",)
    ko: ClassVar = ("그렇게 했다면",)
    is_read: ClassVar = False

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return frame.it is None or len(frame.it) > 0
