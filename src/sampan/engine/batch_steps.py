"""The loops over a batch's matches. They stand here, apart from adapters/batch.py, to be compiled."""

from typing import Any

from mypy_extensions import i64

from sampan.engine.action_indexes import NO_INDEX
from sampan.engine.match_state import MatchState
from sampan.engine.observation import Observer
from sampan.engine.position import lowest_seat
from sampan.engine.sparse_vector import SparseVector


def legal_prefix(observer: Observer[Any], matches: list[MatchState], numbers: list[int | None]) -> list[int]:
    """The action that each number names in its match, up to the first number that names none."""
    actions: list[int] = []
    for match, number in zip(matches, numbers):  # noqa: B905
        action = None if number is None else observer.action_named(match, lowest_seat(match.position.waiting), number)
        if action is None:
            break
        actions.append(action)
    return actions


def play_on(
    matches: list[MatchState], actions: list[int], steps: list[int], skips_forced: bool, most_steps: int
) -> list[int]:
    """Take each match to its next decision, and count its `steps`. Gives the rows that have ended."""
    ended: list[int] = []
    for row, match in enumerate(matches):
        match.apply(actions[row])
        count, position = steps[row] + 1, match.position
        while skips_forced and not position.over and count < most_steps:
            legal = match.legal_for(lowest_seat(position.waiting))
            if len(legal) > 1:
                break
            match.apply(legal[0])
            count += 1
        steps[row] = count
        if position.over or count >= most_steps:
            ended.append(row)
    return ended


def observe_movers(
    observer: Observer[Any],
    matches: list[MatchState],
    row: i64,
    seats: list[int],
    observations: SparseVector,
    masks: SparseVector,
) -> i64:
    """From this row on, write the seat to act, what it sees and its mask, while there is room. Gives the next row."""
    observations.clear()
    masks.clear()
    size: i64 = observer.size
    actions: i64 = observer.actions
    while row < len(matches) and observations.room() >= size and masks.room() >= actions:
        match = matches[row]
        seat = seats[row] = lowest_seat(match.position.waiting)
        observer.observe(match, seat, observations, row * size)
        for action in match.legal_for(seat):
            index = observer.index_of(match.position, action)
            if index != NO_INDEX:
                masks.put(row * actions + index, 1.0)
        row += 1
    return row
