"""Sentences, sequence, choice and condition. They compile to flat programs with forward skips."""

from typing import Any, ClassVar

from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Ability, Condition, Effect, Noun
from sampan.engine.position import AnyPosition

Step = Effect[Any]


class Abilities(Ability[Any]):
    stored_as: ClassVar = "abilities"
    category: ClassVar = "text"
    en: ClassVar = ("{ability}. {text}",)
    ko: ClassVar = ("{ability}. {text}",)
    ability: Ability[Any]
    text: Ability[Any]

    def install(self, holder: Any) -> None:
        self.ability.install(holder)
        self.text.install(holder)


class Sentences(Effect[AnyPosition]):
    stored_as: ClassVar = "sentences"
    category: ClassVar = "body"
    en: ClassVar = ("{sentence}. {body}",)
    ko: ClassVar = ("{sentence}. {body}",)
    sentence: Step
    body: Step

    def steps(self) -> list[Step]:
        return self.sentence.steps() + self.body.steps()


class And(Effect[AnyPosition]):
    stored_as: ClassVar = "and"
    category: ClassVar = "clause"
    en: ClassVar = ("{effect} and {clause}",)
    ko: ClassVar = ("{effect:and} {clause}",)
    effect: Step
    clause: Step

    def steps(self) -> list[Step]:
        return self.effect.steps() + self.clause.steps()


class Then(Effect[AnyPosition]):
    stored_as: ClassVar = "then"
    category: ClassVar = "clause"
    en: ClassVar = ("{effect}, <then|and then> {sentence}",)
    ko: ClassVar = ("{effect:then} <후|뒤|다음><|에>, {sentence}",)
    effect: Step
    sentence: Step

    def steps(self) -> list[Step]:
        return self.effect.steps() + self.sentence.steps()


class SkipUnless(Effect[AnyPosition]):
    def __init__(self, condition: Condition[Any], length: int) -> None:
        super().__init__()
        self.condition = condition
        self.length = length

    def run(self, position: AnyPosition, frame: Frame) -> None:
        if not self.condition.holds(position, frame):
            frame.next_step += self.length

    def worth(self) -> float:
        return -0.5 * self.length


def guarded(condition: Condition[Any], steps: list[Step]) -> list[Step]:
    return [SkipUnless(condition, len(steps)), *steps]


class If(Effect[AnyPosition]):
    """ "If …": the rest of the sentence happens only when the condition holds."""

    stored_as: ClassVar = "if"
    category: ClassVar = "sentence"
    en: ClassVar = ("if {condition}, {clause}", "{clause@effect} if {condition}")
    ko: ClassVar = ("{condition} {clause}",)
    condition: Condition[Any]
    clause: Step

    def steps(self) -> list[Step]:
        return guarded(self.condition, self.clause.steps())


class Agrees(Condition[AnyPosition]):
    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return position.confirm(frame, "may")


class May(Effect[AnyPosition]):
    stored_as: ClassVar = "may"
    category: ClassVar = "clause"
    en: ClassVar = ("you may {effect}",)
    ko: ClassVar = ("{effect:can} 수 있다",)
    effect: Step

    def steps(self) -> list[Step]:
        steps = guarded(Agrees(), self.effect.steps())
        steps[0].tree = self.tree
        return steps


class Scale(Effect[AnyPosition]):
    def __init__(self, noun: Noun[Any, Card] | None) -> None:
        super().__init__()
        self.noun = noun

    def run(self, position: AnyPosition, frame: Frame) -> None:
        frame.scale = 1 if self.noun is None else len(self.noun.among(position, frame, position.in_scope(frame)))

    def worth(self) -> float:
        return 1.0


class Counted(Condition[AnyPosition]):
    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return frame.scale > 0


class ForEach(Effect[AnyPosition]):
    """Multiplies the effect's amount. With nothing to count, the effect does not happen."""

    stored_as: ClassVar = "for_each"
    en: ClassVar = ("{scalable} for <each|every> {noun@counted:singular}",)
    ko: ClassVar = ("{noun@counted} <하나당|하나마다|1개당|마다> {scalable}",)
    scalable: Step
    noun: Noun[Any, Card]

    def steps(self) -> list[Step]:
        return [Scale(self.noun), *guarded(Counted(), self.scalable.steps()), Scale(None)]


def worth_of(steps: list[Step]) -> float:
    total = 0.0
    for step in steps:
        total += step.worth()
    return total
