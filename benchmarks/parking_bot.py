"""A bot for measuring whether a unit left in front of the nexus makes it safe, in the One-Punch Man TCG.

Try it: sampan simulate one-punch --games 240 --bots benchmarks.parking_bot:ParkingBot,easy
"""

from typing import Any

import sampan

# By seat.
FRONT_SQUARES = ("c2", "c4")


class ParkingBot:
    """A bot that plays as `easy`, but fills the square in front of its nexus when it can, and never walks off it."""

    def __init__(self, seed: int = 0) -> None:
        self.easy = sampan.bot("easy", seed=seed)

    def choose(self, state: sampan.State, seat: int) -> int | str:
        view: Any = state.view(seat)
        units, front = view["seats"][seat]["units"], FRONT_SQUARES[seat]
        legal = [state.notation(action) for action in state.legal_actions(seat)]
        for unit in sorted(units, key=lambda unit: -unit["health"]):
            if (park := f"move {unit['piece']} {front}") in legal:
                return park
        parked = next((unit["piece"] for unit in units if unit["square"] == front), None)
        choice = self.easy.choose(state, seat)
        if state.notation(choice).startswith(f"move {parked} "):
            return next((move for move in legal if move.startswith(f"attack {parked} ")), f"finish {parked}")
        return choice
