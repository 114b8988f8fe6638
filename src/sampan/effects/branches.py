"""Effects that exclude or alter each other: "otherwise", "instead", "choose one" and a raised amount."""

from typing import ClassVar

from sampan.effects.conditions import AnyCondition
from sampan.effects.flow import Steering, Step, Steps, guarded, worth_of
from sampan.effects.nouns import AnyNoun
from sampan.effects.pronouns import It, Known
from sampan.effects.selectors import Both
from sampan.effects.targets import Choose, OnCards
from sampan.engine.actions import PICK_PLACE
from sampan.engine.frame import Frame
from sampan.engine.phrase import Condition, Phrase
from sampan.engine.position import AnyPosition


class Skip(Steering):
    def __init__(self, skipped: Steps) -> None:
        super().__init__()
        self.length = len(skipped)
        # Worked out once, or each "otherwise" within another would double the time that it takes.
        self.skipped_worth = worth_of(skipped)

    def run(self, position: AnyPosition, frame: Frame) -> None:
        frame.next_step += self.length

    def worth(self) -> float:
        return -0.8 * self.skipped_worth


def branched(condition: AnyCondition, then: Steps, otherwise: Steps, tree: object) -> Steps:
    return [*guarded(condition, [*then, Skip(otherwise)], tree), *otherwise]


class Otherwise(Steering):
    stored_as: ClassVar = "otherwise"
    category: ClassVar = "sentence"
    en: ClassVar = ("if {condition@test}, {clause}. otherwise, {sentence}",)
    ko: ClassVar = ("{condition@test} {clause}. <그렇지 않으면|그렇지 않다면|아니라면> {sentence}",)
    # Two "ifs" about one card's state exclude each other, or the first would bring about the second.
    parse_penalty: ClassVar = -1
    alternatives: ClassVar = ("clause", "sentence")
    condition: AnyCondition
    clause: Step
    sentence: Step

    def steps(self) -> Steps:
        return branched(self.condition, self.clause.steps(), self.sentence.steps(), None)


def _speaks_of_it(phrase: Phrase) -> bool:
    return any("it" in type(part).needs for part in phrase.walk())


def _picks_for_itself(phrase: Phrase) -> bool:
    """Whether an effect begins with a pick of its own, so that any "it" in it means that."""
    target: object = phrase.target if isinstance(phrase, OnCards) else None
    return isinstance(target, Both) and not isinstance(target.target, Known) and not _speaks_of_it(target.target)


class KeepsIt(Condition[AnyPosition]):
    """If the condition has this outcome, "it" stays the card that was aimed at, whatever card it asked about."""

    def __init__(self, condition: AnyCondition, outcomes: tuple[bool, ...]) -> None:
        super().__init__()
        self.condition = condition
        self.outcomes = outcomes
        self.parts = [condition]
        self.tree = condition.tree

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        holds = self.condition.holds(position, frame)
        if holds in self.outcomes:
            frame.next_it = None
        return holds


class Aimed(Steering):
    """An effect that a condition after it may change, replace or stop.

    Where the later words speak of the effect's target, that is picked before the condition is asked.
    """

    category: ClassVar = "sentence"
    effect: Step
    condition: AnyCondition

    def __init__(self) -> None:
        super().__init__()
        self.aim: Choose | None = None

    def prepare(self) -> None:
        effect = self.effect
        is_needed = any(
            _speaks_of_it(part) and not _picks_for_itself(part) for part in self.parts if part is not effect
        )
        if is_needed and isinstance(effect, OnCards) and not isinstance(effect.target, Known):
            self.aim = Choose()
            self.aim.target = effect.target
            self.aim.tree = self.tree
            effect.target = It()
            effect.is_aimed = True

    def asked(self, *outcomes: bool) -> AnyCondition:
        """The condition, for an effect that happens on these outcomes."""
        return self.condition if self.aim is None else KeepsIt(self.condition, outcomes)

    def aiming(self) -> Steps:
        if self.aim is None:
            return []
        self.aim.tracked_as = self.effect.tracked_as
        return [self.aim]


class OnlyIf(Aimed):
    stored_as: ClassVar = "only_if"
    en: ClassVar = ("{effect} <|only >if {condition@test}",)
    ko: ClassVar = ("{effect}. 단, {condition@test} 그렇게 한다",)
    optional_slots: ClassVar = ("effect",)

    def steps(self) -> Steps:
        return self.aiming() + guarded(self.asked(True), self.effect.steps())


class Instead(Aimed):
    stored_as: ClassVar = "instead"
    en: ClassVar = (
        "{effect}. if {condition@test}, {effect2} instead",
        "{effect}. {condition@gate}: {effect2} instead",
    )
    ko: ClassVar = ("{effect}. {condition@test} 대신 {effect2}", "{effect}. {condition@gate}: 대신 {effect2}")
    alternatives: ClassVar = ("effect", "effect2")
    effect2: Step

    def steps(self) -> Steps:
        return self.aiming() + branched(self.asked(False), self.effect2.steps(), self.effect.steps(), self.tree)


class Adjust(Steering):
    def __init__(self, condition: AnyCondition | None, n: int = 0, noun: AnyNoun | None = None) -> None:
        super().__init__()
        self.doubles_if = condition
        self.n = n
        self.noun = noun

    def run(self, position: AnyPosition, frame: Frame) -> None:
        frame.scale = 2 if self.doubles_if is not None and self.doubles_if.holds(position, frame) else 1
        frame.bonus = 0 if self.noun is None else self.n * self.noun.count_in_play(position, frame)

    def worth(self) -> float:
        return 1.0 if self.doubles_if is not None else 1.5 * self.n


class Doubled(Aimed):
    stored_as: ClassVar = "doubled"
    en: ClassVar = ("{effect@numeric}. if {condition@test}, double that amount",)
    ko: ClassVar = ("{effect@numeric}. {condition@test} <그 값|증폭량|피해량>이 두 배가 된다",)

    def steps(self) -> Steps:
        return [*self.aiming(), Adjust(self.asked(True, False)), *self.effect.steps(), Adjust(None)]


class Increased(Steering):
    stored_as: ClassVar = "increased"
    category: ClassVar = "sentence"
    en: ClassVar = (
        "{effect@numeric}. increase <that|the|this|> <amount|damage|boost> by {n} for <each|every> {counted:singular}",
    )
    ko: ClassVar = (
        "{effect@numeric}. {counted} <하나당|한 장당|1회당> <그 값|증폭량|피해량>이 {n}만큼 증가한다",
        "{effect@numeric}. {counted} 하나당 {n}만큼 <증폭량|피해량>이 증가한다",
        "{effect@numeric}. <증폭량|피해량>은 {counted} 하나당 {n}만큼 증가한다",
    )
    effect: Step
    n: int
    counted: AnyNoun

    def steps(self) -> Steps:
        return [Adjust(None, self.n, self.counted), *self.effect.steps(), Adjust(None)]


class Options(Steering):
    """One option, and those after it."""

    stored_as: ClassVar = "options"
    category: ClassVar = "options"
    en: ClassVar = ("{clause}; or {others@clause}", "{clause}; {others@options}")
    ko: ClassVar = ("{clause}. 또는 {others@clause}", "{clause}. 또는 {others@options}")
    # A semicolon may also end a sentence, which would cut the list short.
    parse_penalty: ClassVar = -1
    alternatives: ClassVar = ("clause", "others")
    clause: Step
    others: Step

    def each(self) -> Steps:
        others = self.others
        return [self.clause, *others.each()] if isinstance(others, Options) else [self.clause, others]


class Pick(Steering):
    """Ask for one of some options, and go to its steps."""

    def __init__(self, options: Steps, starts: list[int]) -> None:
        super().__init__()
        self.options = options
        self.starts = starts

    def run(self, position: AnyPosition, frame: Frame) -> None:
        option = position.choose(frame, PICK_PLACE, "option", list(range(len(self.starts))))
        if option >= 0:
            frame.next_step += self.starts[option]

    def worth(self) -> float:
        return -0.5 * self.starts[1]


class ChooseOne(Steering):
    stored_as: ClassVar = "choose_one"
    category: ClassVar = "sentence"
    en: ClassVar = ("<choose one: |choose one - |>{options}",)
    ko: ClassVar = (
        "<다음 중 하나를 고른다: |다음 중 하나를 선택한다: |하나를 선택: |하나를 선택한다: |"
        "하나를 고른다: |택일: |>{options}",
    )
    options: Options

    def steps(self) -> Steps:
        options = self.options.each()
        steps = options[-1].steps()
        lengths = [len(steps)]
        for option in reversed(options[:-1]):
            steps = [*option.steps(), Skip(steps), *steps]
            lengths.append(len(steps))
        pick = Pick(options, [len(steps) - length for length in reversed(lengths)])
        pick.tree = self.tree
        return [pick, *steps]
