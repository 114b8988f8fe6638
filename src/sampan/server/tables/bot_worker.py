"""A bot's thinking, as a worker process does it."""

from collections import OrderedDict
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from sampan.bots.levels import table_bot
from sampan.bots.search.bot import Bot
from sampan.engine.match_state import MatchState
from sampan.engine.state import State
from sampan.games.loaded_game import origin_of
from sampan.games.records import apply_recorded, replay_record

_MATCHES_KEPT = 32
# The matches that this worker last thought about, with how many actions each has had.
_matches: OrderedDict[str, tuple[MatchState, int]] = OrderedDict()


def state_of(match: str, record: Mapping[str, Any]) -> MatchState:
    """Of the records that come under one `match`, each must be the start of any longer one. Do not change the state."""
    actions = record["actions"]
    known = _matches.pop(match, None)
    state, taken = known if known and known[1] <= len(actions) else (replay_record(record), len(actions))
    for entry in actions[taken:]:
        apply_recorded(state, entry)
    _matches[match] = (state, len(actions))
    if len(_matches) > _MATCHES_KEPT:
        _matches.popitem(last=False)
    return state


@lru_cache(maxsize=4 * _MATCHES_KEPT)
def _bot_for(match: str, seat: int, level: str) -> Bot:
    """A bot keeps its plan, so the later steps of its turn come at once."""
    return table_bot(level)


def think(match: str, record: Mapping[str, Any], seat: int, level: str, signal: tuple[int, str] | None = None) -> str:
    """`signal` is an ally's seat, and what that ally is asking for."""
    state = state_of(match, record)
    if signal:
        state = state.clone()
        origin_of(state).game.spec.add_signal(state.position, *signal)
    return state.notation(_bot_for(match, seat, level).choose(State(state), seat))
