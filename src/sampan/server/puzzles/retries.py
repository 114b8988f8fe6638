"""A position of a finished match, played on against bots with the match's own cards and luck."""

import json
import time
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from sampan.bots.levels import table_bot
from sampan.engine.api.errors import IllegalAction
from sampan.engine.match_state import MatchState
from sampan.engine.position import lowest_seat
from sampan.engine.snapshots import Snapshot, apply_with_snapshots
from sampan.engine.state import State
from sampan.games.records import replay_record
from sampan.server import errors
from sampan.server.puzzles.practice_table import Practice, action_at
from sampan.server.puzzles.schema import PracticeTable, RetryMove, RetryStep
from sampan.server.replays.frames import check_plays_the_same

LEVEL = "normal"
# After so long, the table is sent as it stands, and the client asks for the bots' further moves.
THINKING_S = 1.0


@lru_cache(maxsize=16)
def _start(record: str) -> MatchState:
    state = replay_record(json.loads(record))
    state.log()
    return state


class Retry(Practice):
    def __init__(self, record: Mapping[str, Any], move: RetryMove) -> None:
        state = _start(json.dumps({**record, "actions": record["actions"][: move.at]})).clone()
        if state.over:
            raise errors.over()
        super().__init__(state, state.checked_seat(move.seat), list(move.trail), LEVEL)
        for seat, place in move.trail:
            state.apply(action_at(state.legal_actions(seat), place), seat)

    def play(self, seat: int, step: str | int) -> list[Snapshot]:
        action = self.state.resolve(step, seat)
        self.trail.append([seat, self.state.legal_actions(seat).index(action)])
        result = apply_with_snapshots(self.state, seat, [action])
        self.state = result.after
        return result.snapshots


def answer(record: Mapping[str, Any], move: RetryStep) -> PracticeTable:
    """The table after the person's steps, as far as they are legal, and then the bots' moves. It runs in a worker."""
    if move.opens:
        check_plays_the_same(record)
    retry, snapshots = Retry(record, move), []
    for number, step in enumerate(move.steps):
        try:
            snapshots += retry.play(retry.seat, step)
        except IllegalAction:
            if number == 0:
                raise
            break
    bots = [table_bot(LEVEL) for _ in retry.state.position.sides]
    deadline = time.monotonic() + THINKING_S
    while not retry.state.over and retry.seat not in retry.state.waiting and time.monotonic() < deadline:
        seat = lowest_seat(retry.state.position.waiting)
        snapshots += retry.play(seat, bots[seat].choose(State(retry.state), seat))
    decision = sum(seat == retry.seat for seat, _ in retry.trail)
    return retry.shown(None if move.opens else snapshots, decision, retry.state.over)
