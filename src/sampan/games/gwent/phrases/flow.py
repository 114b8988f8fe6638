"""Gwent's own ways to join effects: "instead", "otherwise", a choice of two, a repeat, a delay."""

from typing import ClassVar, Final

from sampan.effects.flow import Agrees, Step, guarded, worth_of
from sampan.effects.selectors import It, Known
from sampan.engine.actions import PICK_PLACE
from sampan.engine.frame import Frame
from sampan.engine.limits import ENDLESS
from sampan.engine.phrase import Condition, Effect, Phrase
from sampan.games.gwent.phrases.conditions import GwentCondition
from sampan.games.gwent.phrases.effects import OnCards
from sampan.games.gwent.phrases.nouns import GwentNoun
from sampan.games.gwent.rules.cards import LOCK, GwentCard, Steps
from sampan.games.gwent.rules.playing import start_those_that_work
from sampan.games.gwent.rules.position import GwentPosition

# In `Frame.cause`.
REPEATED: Final = 1
MOST_REPEATS: Final = 20
DEPLOY: Final = 0
DEATHWISH: Final = 1


class Choose(OnCards):
    stored_as: ClassVar = "choose"
    en: ClassVar = ("<choose|pick> {target@anywhere:within}", "keep {target@pronoun}")
    ko: ClassVar = ("{target@anywhere:within}을/를 <선택한다|고른다>",)

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        pass

    def each_worth(self) -> float:
        return 0.0


class Skip(Effect[GwentPosition]):
    def __init__(self, skipped: Steps) -> None:
        super().__init__()
        self.skipped = skipped
        # Worked out once, or each "otherwise" within another would double the time that it takes.
        self.skipped_worth = worth_of(skipped)

    def run(self, position: GwentPosition, frame: Frame) -> None:
        frame.next_step += len(self.skipped)

    def worth(self) -> float:
        return -0.8 * self.skipped_worth


def branched(condition: GwentCondition, then: Steps, otherwise: Steps, tree: object) -> Steps:
    steps = [*guarded(condition, [*then, Skip(otherwise)]), *otherwise]
    steps[0].tree = tree
    return steps


class Gated(Effect[GwentPosition]):
    """Sentences under a keyword's condition, which covers the rest of the ability."""

    stored_as: ClassVar = "gated"
    category: ClassVar = "gated"
    en: ClassVar = ("{gate}: {body}",)
    ko: ClassVar = ("{gate}: {body}",)
    gate: GwentCondition
    body: Step

    def steps(self) -> Steps:
        steps = guarded(self.gate, self.body.steps())
        steps[0].tree = self.tree
        return steps


def _speaks_of_it(phrase: Phrase) -> bool:
    return any("it" in type(part).needs for part in phrase.walk())


class Replacing(Effect[GwentPosition]):
    """An effect that a condition may change or replace.

    Where "it" is the first effect's target, that is picked before the condition is asked.
    """

    category: ClassVar = "sentence"
    effect: Step
    condition: GwentCondition

    def __init__(self) -> None:
        super().__init__()
        self.aiming: Steps = []

    def prepare(self) -> None:
        effect = self.effect
        is_needed = any(_speaks_of_it(part) for part in self.parts if part is not effect)
        if is_needed and isinstance(effect, OnCards) and not isinstance(effect.target, Known):
            aim = Choose()
            aim.target = effect.target
            aim.tree = self.tree
            effect.target = It()  # type: ignore[assignment]
            self.aiming = [aim]


class Instead(Replacing):
    stored_as: ClassVar = "instead"
    en: ClassVar = (
        "{effect}. if {condition@condition}, {effect2} instead",
        "{effect}. {condition@gate}: {effect2} instead",
    )
    ko: ClassVar = ("{effect}. {condition@condition} 대신 {effect2}", "{effect}. {condition@gate}: 대신 {effect2}")
    effect2: Step

    def steps(self) -> Steps:
        return self.aiming + branched(self.condition, self.effect2.steps(), self.effect.steps(), self.tree)


class Adjust(Effect[GwentPosition]):
    def __init__(self, condition: GwentCondition | None, n: int = 0, noun: GwentNoun | None = None) -> None:
        super().__init__()
        self.doubles_if = condition
        self.n = n
        self.noun = noun

    def run(self, position: GwentPosition, frame: Frame) -> None:
        frame.scale = 2 if self.doubles_if is not None and self.doubles_if.holds(position, frame) else 1
        frame.bonus = 0 if self.noun is None else self.n * len(self.noun.among(position, frame, position.in_play()))

    def worth(self) -> float:
        return 1.0 if self.doubles_if is not None else 1.5 * self.n


class Doubled(Replacing):
    stored_as: ClassVar = "doubled"
    en: ClassVar = ("{effect@numeric}. if {condition}, double that amount",)
    ko: ClassVar = ("{effect@numeric}. {condition} <그 값|증폭량|피해량>이 두 배가 된다",)

    def steps(self) -> Steps:
        return [*self.aiming, Adjust(self.condition), *self.effect.steps(), Adjust(None)]


class Increased(Effect[GwentPosition]):
    stored_as: ClassVar = "increased"
    category: ClassVar = "sentence"
    en: ClassVar = (
        "{effect@numeric}. increase <that|the|this|> <amount|damage|boost> by {n} for <each|every> {counted:singular}",
    )
    ko: ClassVar = (
        "{effect@numeric}. {counted} 하나당 <그 값|증폭량|피해량>이 {n}만큼 증가한다",
        "{effect@numeric}. {counted} 하나당 {n}만큼 <증폭량|피해량>이 증가한다",
        "{effect@numeric}. <증폭량|피해량>은 {counted} 하나당 {n}만큼 증가한다",
    )
    effect: Step
    n: int
    counted: GwentNoun

    def steps(self) -> Steps:
        return [Adjust(None, self.n, self.counted), *self.effect.steps(), Adjust(None)]


class Otherwise(Effect[GwentPosition]):
    stored_as: ClassVar = "otherwise"
    category: ClassVar = "sentence"
    en: ClassVar = ("if {condition}, {clause}. otherwise, {sentence}",)
    ko: ClassVar = ("{condition} {clause}. 그렇지 않으면 {sentence}",)
    # Two "ifs" about one card's state exclude each other, or the first would bring about the second.
    parse_penalty: ClassVar = -1
    condition: GwentCondition
    clause: Step
    sentence: Step

    def steps(self) -> Steps:
        return branched(self.condition, self.clause.steps(), self.sentence.steps(), None)


class IfYouDo(Effect[GwentPosition]):
    stored_as: ClassVar = "if_you_do"
    category: ClassVar = "sentence"
    en: ClassVar = ("you may {effect}. if you do, {clause}",)
    ko: ClassVar = ("{effect:can} 수 있다. 그렇게 했다면 {clause}",)
    effect: Step
    clause: Step

    def steps(self) -> Steps:
        steps = guarded(Agrees(), self.effect.steps() + guarded(FoundSome(), self.clause.steps()))
        steps[0].tree = self.tree
        return steps


class FoundSome(Condition[GwentPosition]):
    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return frame.it is None or len(frame.it) > 0


class PicksFirst(Condition[GwentPosition]):
    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return position.choose(frame, PICK_PLACE, "option", [0, 1]) == 0


class EitherEffect(Effect[GwentPosition]):
    stored_as: ClassVar = "either_effect"
    category: ClassVar = "sentence"
    en: ClassVar = ("{effect@effect}, or {effect2@effect}", "{effect@clause}; or {effect2@clause}")
    ko: ClassVar = ("{effect@clause}. 또는 {effect2@clause}",)
    effect: Step
    effect2: Step

    def steps(self) -> Steps:
        return branched(PicksFirst(), self.effect.steps(), self.effect2.steps(), self.tree)


class Repeated(Effect[GwentPosition]):
    stored_as: ClassVar = "repeated"
    category: ClassVar = "sentence"
    en: ClassVar = ("{effect}. repeat <this |>{n} <more |>time/times",)
    ko: ClassVar = ("{effect}. 이를 {n}번 더 반복한다",)
    effect: Step
    n: int

    def steps(self) -> Steps:
        return [Repeat(self.effect.steps(), self.n + 1)]


class Repeat(Effect[GwentPosition]):
    def __init__(self, program: Steps, times: int) -> None:
        super().__init__()
        self.program = program
        self.times = times

    def run(self, position: GwentPosition, frame: Frame) -> None:
        for _ in range(self.times):
            position.start(self.program, frame.source, frame.seat).it = frame.it

    def worth(self) -> float:
        return min(self.times, MOST_REPEATS) * worth_of(self.program)


class Again(Effect[GwentPosition]):
    stored_as: ClassVar = "again"
    en: ClassVar = ("repeat this ability once", "repeat <this|the Deploy> ability (one time only)")
    ko: ClassVar = ("이 능력을 한 번 반복한다",)

    def run(self, position: GwentPosition, frame: Frame) -> None:
        if frame.cause != REPEATED:
            position.start(frame.steps, frame.source, frame.seat).cause = REPEATED

    def worth(self) -> float:
        return 1.5


class TriggerAbility(OnCards):
    stored_as: ClassVar = "trigger_ability"
    en: ClassVar = (
        "repeat <this card's|the> {timing} ability",
        "<trigger|repeat> the {timing} <ability |>of {target}",
    )
    ko: ClassVar = ("<이 카드의 |해당 |>{timing} 능력을 반복한다", "{target}의 {timing} 능력을 <발동한다|반복한다>")
    implied: ClassVar = {"target": "self"}
    timing: int

    def targets(self, position: GwentPosition, frame: Frame) -> list[GwentCard]:
        # The last to start is the first to resolve.
        return super().targets(position, frame)[::-1]

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        if card.index != frame.source:
            return card.is_open() and not card.has(LOCK)
        # A Deploy that repeats itself stops once it finds no target, or it could go on for ever.
        return not card.has(LOCK) and (frame.it is None or len(frame.it) > 0)

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        abilities = card.printed.deploys if self.timing == DEPLOY else card.printed.deathwishes
        if abilities:
            position.emit("set_off", card.side, card, source, detail="deploy" if self.timing == DEPLOY else "deathwish")
        # A spy's Deploy works for the player who sent it.
        seat = position.side_for(card.printed, card.side) if self.timing == DEPLOY else card.side
        start_those_that_work(position, abilities, card, seat)

    def each_worth(self) -> float:
        return 3.0


class Later(Effect[GwentPosition]):
    stored_as: ClassVar = "later"
    category: ClassVar = "sentence"
    en: ClassVar = ("at the end of this turn, {clause}",)
    ko: ClassVar = ("이번 턴이 끝날 때 {clause}",)
    clause: Step

    def __init__(self) -> None:
        super().__init__()
        self.program: Steps = []

    def prepare(self) -> None:
        self.program = self.clause.steps()

    def run(self, position: GwentPosition, frame: Frame) -> None:
        delayed = Frame(self.program, frame.source, frame.seat)
        delayed.it = frame.it
        position.later = [*position.later, delayed]
        position.work += len(position.later) >> 6
        if len(position.later) > position.limits.frames:
            position.exceed(ENDLESS)

    def worth(self) -> float:
        return 0.9 * worth_of(self.program)
