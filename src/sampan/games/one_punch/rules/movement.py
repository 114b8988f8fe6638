"""Where a unit can walk (OP-21), and how many steps that takes. Stats must be fresh."""

from sampan.games.one_punch.rules.cards import PunchCard
from sampan.games.one_punch.rules.perks import MOVES_DIAGONALLY, PASSES_THROUGH
from sampan.games.one_punch.rules.squares import reachable, steps_between, walkable


def destinations(unit: PunchCard, steps: int, free: int) -> int:
    if not unit.special_grants:
        return reachable(unit.square, steps, free, False)
    return reachable(unit.square, steps, _passable(unit, free), unit.modified(MOVES_DIAGONALLY) > 0) & free


def steps_to(unit: PunchCard, square: int, free: int) -> int:
    """The length of its shortest way; SQUARES if there is none."""
    return steps_between(unit.square, square, _passable(unit, free), unit.modified(MOVES_DIAGONALLY) > 0)


def _passable(unit: PunchCard, free: int) -> int:
    return free | walkable(unit.side) if unit.modified(PASSES_THROUGH) else free
