"""Effects that set up a reaction for later."""

from typing import Any, ClassVar, cast

from sampan.effects.flow import Step, worth_of
from sampan.effects.position import AnyEffectPosition
from sampan.effects.repeats import Apart
from sampan.engine.frame import Frame
from sampan.engine.phrase import Trigger
from sampan.games.gwent.rules.board import Watch
from sampan.games.gwent.rules.cards import origin_in
from sampan.games.gwent.rules.position import GwentPosition


class SetWatch(Apart):
    """An effect that sets up a reaction."""

    is_once: ClassVar[bool] = False
    trigger: Trigger[Any, Any]
    clause: Step
    duration: int

    def prepare(self) -> None:
        self.program = self.clause.steps()

    def run(self, position: AnyEffectPosition, frame: Frame) -> None:
        board = cast(GwentPosition, position)
        watch = Watch(self.trigger, self.frame_for(frame), self.duration, type(self).is_once)
        watch.origin = origin_in(position.cards[frame.source], self)
        board.watches = [*board.watches, watch]
        board.awaited |= watch.events
        board.note_bulk(len(board.watches))

    def worth(self) -> float:
        return (0.9 if type(self).is_once else 2.5) * worth_of(self.program)


class NextTime(SetWatch):
    stored_as: ClassVar = "next_time"
    en: ClassVar = ("one time {duration}, {trigger}, {clause@sentence}",)
    ko: ClassVar = ("{duration} 한 번, {trigger:when} {clause@sentence}",)
    is_once: ClassVar = True


class FromNowOn(SetWatch):
    stored_as: ClassVar = "from_now_on"
    en: ClassVar = ("{duration}, {trigger}, {clause@sentence}",)
    ko: ClassVar = ("{duration} 계속, {trigger:when} {clause@sentence}",)
