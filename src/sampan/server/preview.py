"""What the first steps of a move would do. It is worked out on a resample, which holds no secret to give away."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Protocol

from sampan.engine.errors import Error, IllegalAction
from sampan.engine.narration import Narrator
from sampan.engine.scenes import film, is_foreseeable
from sampan.engine.state import State
from sampan.engine.words import both
from sampan.server.refusals import problem_of
from sampan.server.schema import Attempt, Preview, Problem
from sampan.server.table import choices_of


class Narrated(Protocol):
    """A table, or a lesson."""

    @property
    def state(self) -> State: ...

    def narrator(self, seat: int | None) -> Narrator: ...


def preview(table: Narrated, seat: int, steps: Sequence[str], attempt: Attempt | None) -> Preview:
    try:
        sample = table.state.resample(seat, 0)
        start = sample._position
        take = film(sample, seat, steps, lambda after: is_foreseeable(start, after._position, seat))
    except IllegalAction as refusal:
        view = table.state.view(seat)
        return {"view": view, "lines": [], "certain": True, "choices": [], "refusal": problem_of(refusal)}
    after, narrator = take.after, table.narrator(seat)
    certain = take.is_whole and is_foreseeable(start, after._position, seat)
    sure = list(takewhile(lambda still: is_foreseeable(start, still.position, seat), take.stills))
    # What the turn's end brings is no result of this move.
    own = sure if is_same_move(sample, after) else takewhile(lambda still: still.position.stage == start.stage, sure)
    goes_on = certain and (not steps or is_same_move(sample, after))
    return {
        "view": after.view(seat) if certain else sure[-1].view(seat) if sure else sample.view(seat),
        "lines": [narrator.line(still.event(seat)) for still in own],
        "certain": certain,
        "choices": choices_of(after, seat) if goes_on else [],
        "refusal": _refusal(after, seat, attempt) if attempt and goes_on and seat in after.waiting else None,
    }


def is_same_move(before: State, after: State) -> bool:
    return after._position.question is not None and after._position.active == before._position.active


def _refusal(state: State, seat: int, attempt: Attempt) -> Problem | None:
    wanted = attempt.model_dump(exclude_none=True).items()
    if any(wanted <= choice.items() for choice in choices_of(state, seat)):
        return None
    for move, refusal in state._presenter.refusals(state._position, seat):
        if wanted <= move.as_choice(seat).items():
            return problem_of(refusal)
    if attempt.place is None and attempt.target is None:
        return None
    en, ko = (
        "That cannot be chosen now. Choose something that is lit.",
        "지금은 고를 수 없습니다. 빛나는 것 중에서 고르세요.",
    )
    return problem_of(Error(both(en, ko), state._presenter.turn_rule(state._position)))
