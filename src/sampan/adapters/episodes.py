"""What the adapters agree on about a whole match."""

from sampan.engine.match_state import MatchState

# Cards can make a free action that never ends the turn. No match of the built-in cards comes near this.
MOST_STEPS = 20_000


def returns(state: MatchState, seats: int) -> list[float]:
    winners = state.winners
    return [(1.0 if seat in winners else -1.0) if winners else 0.0 for seat in range(seats)]


def library_name(game_id: str) -> str:
    return "sampan_" + game_id.replace("-", "_")
