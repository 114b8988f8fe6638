"""Golden playthroughs: stored records, and all that replaying them shows.

The records stand for what users have saved, and are never regenerated. After a meant change in what is shown, rewrite
the playthroughs with: python -m tests.golden
"""

import hashlib
import json
from pathlib import Path

import sampan
from sampan.engine.state import unwrap_state
from sampan.engine.ui.narration import Narrator, plain_text
from sampan.games.loaded_game import origin_of
from sampan.games.records import apply_recorded

RECORDS = sorted(Path(__file__).parent.glob("*.json"))


def playthrough(path):
    record = json.loads(path.read_text("utf-8"))
    state = sampan.replay(record | {"actions": []})
    narrator, told, lines = (
        Narrator(unwrap_state(state).presenter, origin_of(unwrap_state(state)).game.pool.faces, 0),
        0,
        [],
    )
    for entry in record["actions"]:
        seat = entry[0]
        legal = [state.notation(action) for action in state.legal_actions(seat)]
        shown = [legal, state.view(seat), state.resample(seat, 1).view(seat ^ 1)]
        digest = hashlib.sha256(json.dumps(shown, sort_keys=True).encode()).hexdigest()[:8]
        lines.append(f"{seat} {entry[1] or '(time out)'}  [1 of {len(legal)}, {digest}]")
        apply_recorded(unwrap_state(state), entry)
        events = state.events(0)
        lines += [f"    {plain_text(narrator.line(event), 'en')}" for event in events[told:]]
        told = len(events)
    return "\n".join([*lines, str(state), repr(state), ""])
