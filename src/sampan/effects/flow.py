"""Sentences, sequence, conditions and "you may". They compile to flat programs with forward skips."""

from typing import Any, ClassVar

from sampan.effects.conditions import AnyCondition, Did
from sampan.effects.nouns import AnyCard, AnyNoun
from sampan.effects.piles import InPiles
from sampan.effects.selectors import Chosen
from sampan.effects.targets import OnCards
from sampan.engine.frame import Frame
from sampan.engine.phrase import Condition, Effect, Noun
from sampan.engine.position import AnyPosition

Step = Effect[Any]
Steps = list[Effect[Any]]


def worth_of(steps: Steps) -> float:
    total = 0.0
    for step in steps:
        total += step.worth()
    return total


class Steering(Effect[AnyPosition]):
    steers: ClassVar = True


class Sentences(Steering):
    stored_as: ClassVar = "sentences"
    category: ClassVar = "body"
    en: ClassVar = ("{sentence}. {body}",)
    ko: ClassVar = ("{sentence}. {body}",)
    sentence: Step
    body: Step

    def steps(self) -> Steps:
        return self.sentence.steps() + self.body.steps()


class And(Steering):
    stored_as: ClassVar = "and"
    category: ClassVar = "clause"
    en: ClassVar = ("{effect} and {clause}",)
    ko: ClassVar = ("{effect:and} {clause}",)
    effect: Step
    clause: Step

    def steps(self) -> Steps:
        return self.effect.steps() + self.clause.steps()


class Then(Steering):
    stored_as: ClassVar = "then"
    category: ClassVar = "clause"
    en: ClassVar = ("{effect}, <then|and then> {sentence}",)
    ko: ClassVar = ("{effect:then} <후|뒤|다음><|에>, {sentence}",)
    effect: Step
    sentence: Step

    def steps(self) -> Steps:
        return self.effect.steps() + self.sentence.steps()


class SkipUnless(Steering):
    def __init__(self, condition: AnyCondition, length: int) -> None:
        super().__init__()
        self.condition = condition
        self.length = length

    def run(self, position: AnyPosition, frame: Frame) -> None:
        if not self.condition.holds(position, frame):
            frame.next_step += self.length

    def worth(self) -> float:
        return -0.5 * self.length


def guarded(condition: AnyCondition, steps: Steps, tree: object = None) -> Steps:
    """`tree` is the text to show, if the condition asks a question."""
    guard = SkipUnless(condition, len(steps))
    guard.tree = tree
    return [guard, *steps]


class If(Steering):
    """ "If …": the rest of the sentence happens only when the condition holds."""

    stored_as: ClassVar = "if"
    category: ClassVar = "sentence"
    en: ClassVar = ("if {condition@test}, {clause}",)
    ko: ClassVar = ("{condition@test} {clause}",)
    optional_slots: ClassVar = ("clause",)
    condition: AnyCondition
    clause: Step

    def steps(self) -> Steps:
        return guarded(self.condition, self.clause.steps())


class Gated(Steering):
    """Sentences under a keyword's condition, which covers the rest of the ability."""

    stored_as: ClassVar = "gated"
    category: ClassVar = "gated"
    en: ClassVar = ("{gate}: {body}",)
    ko: ClassVar = ("{gate}: {body}",)
    optional_slots: ClassVar = ("body",)
    gate: AnyCondition
    body: Step

    def steps(self) -> Steps:
        return guarded(self.gate, self.body.steps(), self.tree)


class Agrees(Condition[AnyPosition]):
    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return position.confirm(frame, "may")


class May(Steering):
    stored_as: ClassVar = "may"
    category: ClassVar = "clause"
    en: ClassVar = ("you may {effect:command}", "if you wish, {effect}")
    ko: ClassVar = ("{effect:can} 수 있다",)
    optional_slots: ClassVar = ("effect",)
    effect: Step

    def steps(self) -> Steps:
        return guarded(Agrees(), self.effect.steps(), self.tree)


class AgreesToPay(Condition[AnyPosition]):
    """A payment that cannot be made in full is not offered, unless that would show what a pile holds."""

    def __init__(self, payment: Step) -> None:
        super().__init__()
        self.payment = payment
        words = [inner for part in payment.walk() if isinstance(part, InPiles) for inner in part.walk()]
        self.is_secret = any(isinstance(part, Noun) and not isinstance(part, AnyCard) for part in words)

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        can_pay = self.payment.can_succeed(position, frame)
        return (can_pay or self.is_secret) and position.confirm(frame, "may") and can_pay


class MayPay(Steering):
    """An effect that its player may pay for with another. Where that takes one card, choosing none declines."""

    stored_as: ClassVar = "may_pay"
    category: ClassVar = "clause"
    en: ClassVar = (
        "<you may |>{effect:command} to {effect2:command}",
        "you may {effect:command} so that {effect2}",
        "if you wish, {effect} to {effect2:command}",
        "if you wish, {effect} so that {effect2}",
    )
    ko: ClassVar = ("{effect:that} 대가로 {effect2:can} 수 있다",)
    optional_slots: ClassVar = ("effect2",)
    effect: Step
    effect2: Step

    def steps(self) -> Steps:
        for part in self.effect.walk():
            if isinstance(part, OnCards) and (numbered := part.numbered()) is not None:
                numbered.can_pay = part.can_do
        paid = Did()
        paid.track(self.effect)
        payment = self.effect.steps()
        choices = [part for part in self.effect.walk() if isinstance(part, Chosen)]
        steps = payment + guarded(paid, self.effect2.steps())
        if len(payment) > 1 or len(choices) != 1 or choices[0].n != 1:
            return guarded(AgreesToPay(self.effect), steps, self.tree)
        choices[0].is_optional = True
        payment[0].tree = self.tree
        return steps


class Scale(Steering):
    def __init__(self, noun: AnyNoun | None) -> None:
        super().__init__()
        self.noun = noun

    def run(self, position: AnyPosition, frame: Frame) -> None:
        # A count that asks a question runs twice, and must not be multiplied by its own first try.
        frame.scale = 1
        if self.noun is not None:
            frame.scale = self.noun.count_in_play(position, frame)

    def worth(self) -> float:
        return 1.0


class Counted(Condition[AnyPosition]):
    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return frame.scale > 0


class ForEach(Steering):
    """Multiplies the effect's amount. With nothing to count, the effect does not happen."""

    stored_as: ClassVar = "for_each"
    en: ClassVar = ("{scalable} for <each|every> {noun@tally:singular}",)
    ko: ClassVar = (
        "{noun@counted} <하나당|한 장당|1회당|하나마다|1개당|마다> {scalable}",
        "{noun@points}당 {scalable}",
    )
    optional_slots: ClassVar = ("scalable",)
    scalable: Step
    noun: AnyNoun

    def steps(self) -> Steps:
        return [Scale(self.noun), *guarded(Counted(), self.scalable.steps()), Scale(None)]

    def can_succeed(self, position: AnyPosition, frame: Frame) -> bool:
        frame.scale = self.noun.count_in_play(position, frame)
        can_succeed = frame.scale > 0 and self.scalable.can_succeed(position, frame)
        frame.scale = 1
        return can_succeed
