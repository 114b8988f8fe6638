"""Doing an effect once for each of something, or until something holds."""

from typing import ClassVar, Final

from sampan.effects.conditions import AnyCondition
from sampan.effects.flow import Steering, Step, worth_of
from sampan.effects.nouns import AnyNoun
from sampan.effects.position import AnyEffectPosition
from sampan.effects.repeats import Apart
from sampan.engine.card import BOARD
from sampan.engine.frame import Frame
from sampan.engine.phrase import Condition
from sampan.engine.position import AnyPosition

_MOST_TIMES: Final = 100


class Loop(Apart):
    effect: Step

    def prepare(self) -> None:
        self.program = self.effect.steps()

    def times(self, position: AnyEffectPosition, frame: Frame) -> int:
        raise NotImplementedError

    def run(self, position: AnyEffectPosition, frame: Frame) -> None:
        times = min(self.times(position, frame), _MOST_TIMES)
        for _ in range(times):
            inner = self.frame_for(frame)
            inner.cause = frame.cause
            position.stack.append(inner)
        position.work += times

    def worth(self) -> float:
        return 2.0 * worth_of(self.program)


class Times(Loop):
    stored_as: ClassVar = "times"
    en: ClassVar = ("do this {n} time/times: {effect@clause}",)
    ko: ClassVar = ("다음을 {n}번 <실행한다|한다>: {effect@clause}",)
    n: int

    def times(self, position: AnyEffectPosition, frame: Frame) -> int:
        return self.n

    def worth(self) -> float:
        return min(self.n, 10) * worth_of(self.program)


class OnceForEach(Loop):
    stored_as: ClassVar = "once_for_each"
    en: ClassVar[tuple[str, ...]] = ("do this once for <each|every> {noun@tally:singular}: {effect@clause}",)
    ko: ClassVar[tuple[str, ...]] = (
        "{noun@counted} <하나당|한 장당|1회당> 한 번씩 다음을 한다: {effect@clause}",
        "{noun@points}당 한 번씩 다음을 한다: {effect@clause}",
    )
    noun: AnyNoun

    def times(self, position: AnyEffectPosition, frame: Frame) -> int:
        return self.noun.count_in_play(position, frame)


class AndOnceForEach(OnceForEach):
    """The count is made before the effect happens for the first time."""

    stored_as: ClassVar = "and_once_for_each"
    en: ClassVar = ("do this once, and once more for <each|every> {noun@tally:singular}: {effect@clause}",)
    ko: ClassVar = (
        "다음을 한 번 하고 {noun@counted} <하나당|한 장당|1회당> 한 번씩 더 한다: {effect@clause}",
        "다음을 한 번 하고 {noun@points}당 한 번씩 더 한다: {effect@clause}",
    )

    def times(self, position: AnyEffectPosition, frame: Frame) -> int:
        return 1 + self.noun.count_in_play(position, frame)


class Retry(Steering):
    def __init__(self, condition: AnyCondition) -> None:
        super().__init__()
        self.condition = condition

    def run(self, position: AnyPosition, frame: Frame) -> None:
        is_gone = any(position.cards[index].zone != BOARD for index in frame.it or [])
        if frame.value < _MOST_TIMES and not is_gone and not self.condition.holds(position, frame):
            frame.value += 1
            frame.next_step = 0


class Until(Loop):
    """It also stops once a card that it speaks of has left play."""

    stored_as: ClassVar = "until"
    en: ClassVar = ("do this until {condition@test}: {effect@clause}",)
    ko: ClassVar = (
        "다음을 반복하되 {condition@test} 멈춘다: {effect@clause}",
        "{condition@test} 멈추고 그때까지 다음을 반복한다: {effect@clause}",
    )
    forbids: ClassVar = ("choice",)
    condition: AnyCondition

    def prepare(self) -> None:
        self.program = [*self.effect.steps(), Retry(self.condition)]

    def times(self, position: AnyEffectPosition, frame: Frame) -> int:
        return 1


class ProvidedThat(Condition[AnyPosition]):
    """Any condition as a gate, so that it covers several sentences."""

    stored_as: ClassVar = "provided"
    category: ClassVar = "state_gate"
    en: ClassVar = ("<if|provided|provided that> {condition@test}",)
    ko: ClassVar = ("{condition@test}",)
    parse_penalty: ClassVar = 1
    condition: AnyCondition

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return self.condition.holds(position, frame)


class ByChance(Condition[AnyPosition]):
    stored_as: ClassVar = "by_chance"
    en: ClassVar = ("a 1 in {n} chance comes up",)
    ko: ClassVar = ("{n}분의 1 확률에 당첨되면",)
    gives: ClassVar = ("choice",)
    n: int

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return position.rng.below(max(self.n, 1)) == 0
