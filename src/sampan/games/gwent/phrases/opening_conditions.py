"""Conditions that a modern card settles as its ability begins, before its own effects can change them (GK-10)."""

from typing import Final

from sampan.effects.branches import Skip
from sampan.effects.conditions import AnyCondition, EitherHolds
from sampan.effects.flow import SkipUnless, Steering, Steps
from sampan.effects.keywords import KeywordCondition
from sampan.engine.frame import Frame
from sampan.engine.phrase import Condition
from sampan.engine.position import AnyPosition
from sampan.games.gwent.phrases.conditions import Tribute

_KEYWORDS: Final = ("Bloodthirst", "Bonded", "Crew", "Dominance")


class Settle(Steering):
    def __init__(self, condition: AnyCondition, key: str) -> None:
        super().__init__()
        self.condition = condition
        self.key = key

    def run(self, position: AnyPosition, frame: Frame) -> None:
        frame.note(self.key, int(self.condition.holds(position, frame)))

    def worth(self) -> float:
        return 0.0


class Settled(Condition[AnyPosition]):
    def __init__(self, key: str) -> None:
        super().__init__()
        self.key = key

    def holds(self, position: AnyPosition, frame: Frame) -> bool:
        return frame.noted(self.key) > 0


def with_conditions_first(steps: Steps) -> Steps:
    opening: Steps = []
    # Up to here, a step may be skipped. A Tribute is not offered for words that may not happen.
    doubtful = 0
    for at, step in enumerate(steps):
        if isinstance(step, SkipUnless) and at:
            step.condition = _settled(step.condition, step.tree, at >= doubtful, opening)
        if isinstance(step, (SkipUnless, Skip)):
            doubtful = max(doubtful, at + 1 + step.length)
    return opening + steps


def _settled(condition: AnyCondition, tree: object, is_sure: bool, opening: Steps) -> AnyCondition:
    """What to ask in a condition's place. The steps that settle it are added to `opening`."""
    if _comes_first(condition, is_sure):
        settle = Settle(condition, f"condition {len(opening)}")
        settle.tree = tree
        opening.append(settle)
        return Settled(settle.key)
    if not isinstance(condition, EitherHolds):
        return condition
    either = EitherHolds()
    either.condition = _settled(condition.condition, tree, False, opening)
    either.condition2 = _settled(condition.condition2, tree, False, opening)
    either.parts = [either.condition, either.condition2]
    return either


def _comes_first(condition: AnyCondition, is_sure: bool) -> bool:
    parts = condition.walk()
    if any("it" in type(part).needs or "effect" in type(part).needs or "dealt" in type(part).needs for part in parts):
        return False
    if any(isinstance(part, Tribute) for part in parts):
        return is_sure
    return any(isinstance(part, KeywordCondition) and part.keyword.partition("|")[0] in _KEYWORDS for part in parts)
