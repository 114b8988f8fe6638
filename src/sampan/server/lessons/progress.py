"""How far a learner has come. The server stores nothing: each request brings every answer so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import lru_cache, reduce

from sampan.engine.api.errors import Error
from sampan.engine.match_state import MatchState
from sampan.engine.snapshots import Snapshot, apply_with_snapshots
from sampan.engine.ui.narration import Narrator
from sampan.engine.ui.view_types import Choice
from sampan.i18n.text import bilingual
from sampan.server.lessons.script import LEARNER, OPPONENT, Lesson, Step
from sampan.server.tables.table import choices_of, seat_names

NEXT = "next"
"""The answer to a step that is only read."""


@dataclass(frozen=True, eq=False)
class Progress:
    lesson: Lesson
    state: MatchState
    earlier: tuple[MatchState, ...] = ()
    """The table at the start of each step so far, this one included."""
    done: int = 0
    """How many of this step's moves the learner has made."""
    snapshots: Sequence[Snapshot] | None = None
    """What the last answer set off. None if the table jumped."""

    @property
    def step(self) -> Step:
        return self.lesson.steps[len(self.earlier) - 1]

    @property
    def is_last(self) -> bool:
        return len(self.earlier) == len(self.lesson.steps)

    def narrator(self, seat: int | None) -> Narrator:
        return Narrator(self.state.presenter, self.lesson.game.pool.faces, seat, seat_names(["", ""], seat))

    def secret_lists(self, seat: int | None) -> list[int]:
        return []

    def allowed(self, choices: Sequence[Choice], ahead: int = 0) -> list[Choice]:
        """The choices that the step asks for, after `ahead` more of its moves."""
        asked = self.step.do[self.done + ahead :][:1]
        return [choice for choice in choices for pattern in asked if fnmatchcase(choice["action"], pattern)]

    def choices(self) -> list[Choice]:
        return self.allowed(choices_of(self.state, LEARNER))

    def aside(self) -> Error:
        """The refusal for a move that the rules may allow but the lesson does not."""
        if self.step.do:
            en, ko = "The lesson asks for another move: follow the arrow.", "지금은 화살표가 가리키는 수를 두어 보세요."
        else:
            en, ko = "Read the lesson's note, then press Next.", "설명을 읽고 ‘다음’을 누르세요."
        return Error(bilingual(en, ko))


def progress_after(lesson: Lesson, answers: Sequence[str]) -> Progress:
    return reduce(_answered, answers, _beginning(lesson))


@lru_cache
def _beginning(lesson: Lesson) -> Progress:
    return Progress(lesson, lesson.opening, (lesson.opening,))


@lru_cache(maxsize=512)
def _answered(before: Progress, answer: str) -> Progress:
    step, state, snapshots = before.step, before.state, list[Snapshot]()
    offered = [choice["action"] for choice in before.choices()] if step.do else [NEXT]
    if before.is_last or answer not in offered:
        raise before.aside()
    if step.do:
        result = apply_with_snapshots(state, LEARNER, [answer])
        state, snapshots = result.after, result.snapshots
    if before.done + 1 < len(step.do):
        return replace(before, state=state, done=before.done + 1, snapshots=snapshots)
    for mover, pattern in step.then:
        seat = LEARNER if mover == "you" else OPPONENT
        result = apply_with_snapshots(state, seat, [_last_fitting(state.clone(), seat, pattern)])
        state, snapshots = result.after, snapshots + result.snapshots
    if step.back:
        state = before.earlier[-1 - step.back]
    return Progress(before.lesson, state, (*before.earlier, state), 0, None if step.skip or step.back else snapshots)


def _last_fitting(state: MatchState, seat: int, pattern: str) -> str:
    """Give it a clone: a state remembers whose actions it listed last, and threads share a lesson's states."""
    legal = [state.notation(action) for action in state.legal_actions(seat)]
    fitting = [notation for notation in legal if fnmatchcase(notation, pattern)]
    if not fitting:
        raise ValueError(f"The lesson has seat {seat} play “{pattern}”, but it has only {legal}.")
    return fitting[-1]
