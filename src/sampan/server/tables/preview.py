"""What the first steps of a move would do, and what could follow them, as far as the seat can foresee."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Protocol

from sampan.engine.api.errors import Error, IllegalAction
from sampan.engine.match_state import MatchState
from sampan.engine.ui.narration import Narrator
from sampan.i18n.text import bilingual
from sampan.server.errors import problem_of
from sampan.server.schema import MOST_STEPS, Problem
from sampan.server.tables.forecast import Forecaster
from sampan.server.tables.public_schema import Attempt, Preview
from sampan.server.tables.table import choices_of


class Narrated(Protocol):
    """A table, or a lesson."""

    @property
    def state(self) -> MatchState: ...

    def narrator(self, seat: int | None) -> Narrator: ...

    def secret_lists(self, seat: int | None) -> list[int]: ...


def preview(table: Narrated, seat: int, steps: Sequence[str], attempt: Attempt | None) -> Preview:
    try:
        forecast = Forecaster(table.state, seat, table.secret_lists(seat)).forecast(steps)
    except IllegalAction as refusal:
        view = table.state.view(seat)
        return {"view": view, "lines": [], "certain": True, "choices": [], "refusal": problem_of(refusal)}
    start, after, sure = forecast.start, forecast.after, forecast.snapshots
    going_on = after if after and (not steps or is_same_move(start, after)) else None
    # What the turn's end brings is no result of this move.
    own = sure if going_on else takewhile(lambda snapshot: snapshot.position.stage == start.position.stage, sure)
    return {
        "view": (after or (sure[-1] if sure else start)).view(seat),
        "lines": [table.narrator(seat).line(snapshot.event(seat)) for snapshot in own],
        "certain": after is not None and not (steps and _may_be_interrupted(table, seat)),
        # A longer move is sent in parts.
        "choices": choices_of(going_on, seat) if going_on and len(steps) < MOST_STEPS else [],
        "refusal": _refusal(going_on, seat, attempt) if attempt and going_on and seat in going_on.waiting else None,
    }


def _may_be_interrupted(table: Narrated, seat: int) -> bool:
    """A forecast takes a face-down card from an unknown list for a blank, though it may be a trap for this move."""
    return any(map(table.state.position.has_face_down_card, table.secret_lists(seat)))


def is_same_move(before: MatchState, after: MatchState) -> bool:
    return after.position.question is not None and after.position.active == before.position.active


def _refusal(state: MatchState, seat: int, attempt: Attempt) -> Problem | None:
    wanted = attempt.model_dump(exclude_none=True).items()
    if any(wanted <= choice.items() for choice in choices_of(state, seat)):
        return None
    for move, refusal in state.presenter.refusals(state.position, seat):
        if wanted <= move.as_choice(seat).items():
            return problem_of(refusal)
    if attempt.place is None and attempt.target is None:
        return None
    en, ko = (
        "That cannot be chosen now. Choose something that is lit.",
        "지금은 고를 수 없습니다. 빛나는 것 중에서 고르세요.",
    )
    return problem_of(Error(bilingual(en, ko), state.presenter.turn_rule(state.position)))
