"""Hints and reviews, as a worker process works them out. They rest on resamples, so on what the seat could see."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from sampan.bots.search.advice import Advice, weigh
from sampan.engine.api.errors import IllegalAction
from sampan.engine.match_state import MatchState
from sampan.engine.snapshots import is_foreseeable
from sampan.engine.ui.presenter import Move
from sampan.engine.ui.view_types import Choice
from sampan.games.records import apply_recorded
from sampan.server.advice.schema import Hint, ReviewPart, Verdict, WeighedMove
from sampan.server.tables.bot_worker import state_of
from sampan.server.tables.preview import is_same_move

# Iterations, and the seconds after which a slow machine makes do with fewer.
HINT_BUDGET = (5000, 2.0)
GLANCE_BUDGET = (600, 0.25)
SECOND_LOOK_BUDGET = (3000, 1.0)
PART_S = 1.0
_MOVES_HINTED = 3
_MOST_STEPS = 4
# A smaller difference between two chances says more about the search than about the moves.
_CLEAR_LOSS = 0.04
# The labels of these name one side of their card, as their place.
_NAMED_BY_PLACE = ("leader", "pick")


def hint(match: str, record: Mapping[str, Any], seat: int) -> Hint:
    return hint_for(state_of(match, record), seat)


def hint_for(state: MatchState, seat: int) -> Hint:
    advice = _weigh(state, seat, HINT_BUDGET, None)[:_MOVES_HINTED]
    return {"moves": [_weighed(state, seat, each.line, each.chance) for each in advice]}


def review_part(match: str, record: dict[str, Any], seat: int, start: int) -> ReviewPart:
    """Review the record from an action on, for about `PART_S`, so that no review keeps a worker for long."""
    actions = record["actions"]
    at = min(start, len(actions))
    state = state_of(match, {**record, "actions": actions[:at]}).clone()
    state.checked_seat(seat)
    verdicts: list[Verdict] = []
    deadline = time.monotonic() + PART_S
    while at < len(actions) and (not verdicts or time.monotonic() < deadline):
        steps = _move_among(actions[at : at + _MOST_STEPS], state, seat)
        if steps and (verdict := verdict_on(state, seat, steps, at)):
            verdicts.append(verdict)
        for _ in range(len(steps) or 1):
            apply_recorded(state, actions[at])
            at += 1
    return {"verdicts": verdicts, "reached": at, "total": len(actions)}


def verdict_on(state: MatchState, seat: int, steps: Sequence[str], at: int) -> Verdict | None:
    """Judge a move by weighing each step against its alternatives. None if no step had any."""
    now, glances = state.clone(), []
    for number, step in enumerate(steps):
        if len(now.legal_actions(seat)) > 1:
            glances.append((number, now.clone(), *_best_and_played(now, seat, step, GLANCE_BUDGET)))
        now.apply(step, seat)
    if not glances:
        return None
    number, then, best, played = max(glances, key=lambda glance: glance[2].chance - glance[3].chance)
    if best.chance - played.chance >= _CLEAR_LOSS:
        # Of many quick looks, some find a mistake by chance.
        best, played = _best_and_played(then, seat, steps[number], SECOND_LOOK_BUDGET)
    is_mistake = best.chance - played.chance >= _CLEAR_LOSS
    return {
        "at": at,
        "played": _weighed(state, seat, steps, played.chance),
        "better": _weighed(state, seat, [*steps[:number], *best.line], best.chance) if is_mistake else None,
    }


def _weigh(state: MatchState, seat: int, budget: tuple[int, float], played: int | None) -> list[Advice]:
    # Not the match's seed, which is a secret.
    return weigh(state, seat, seed=0, iterations=budget[0], seconds=budget[1], played=played)


def _best_and_played(state: MatchState, seat: int, step: str, budget: tuple[int, float]) -> tuple[Advice, Advice]:
    action = state.resolve(step, seat)
    advice = _weigh(state, seat, budget, action)
    return advice[0], next(each for each in advice if each.action == action)


def _goes_on(start: MatchState, now: MatchState, seat: int) -> bool:
    """Whether the seat's next answer is part of the move, and could have been planned when that began."""
    return seat in now.waiting and is_same_move(start, now) and is_foreseeable(start.position, now.position, seat)


def _move_among(actions: Sequence[Any], state: MatchState, seat: int) -> list[str]:
    """The steps of the seat's move with which these actions begin. Empty for another seat or a time-out."""
    now, steps = state.clone(), []
    for mover, step in actions:
        if mover != seat or step is None:
            break
        steps.append(step)
        now.apply(step, seat)
        if not _goes_on(state, now, seat):
            break
    return steps


def naming_its_card(move: Move) -> Move:
    """At the table a label such as "Set the trap" stands beside its card. In advice it stands alone."""
    if move.card and "{card}" not in move.label[0] and move.kind not in _NAMED_BY_PLACE:
        move.label = ("{card}: " + move.label[0], "{card}: " + move.label[1])
    return move


def _weighed(state: MatchState, seat: int, line: Sequence[str], chance: float) -> WeighedMove:
    """The line ends where luck or a hidden card has a say."""
    start = state.resample(seat, 0)
    now = start.clone()
    steps: list[Choice] = []
    for step in line:
        try:
            action = now.resolve(step, seat)
        except IllegalAction:
            break
        steps.append(naming_its_card(now.presenter.describe(now.position, action)).as_choice(seat))
        now.apply(action, seat)
        if not _goes_on(start, now, seat):
            break
    return {"steps": steps, "chance": round(chance, 3)}
