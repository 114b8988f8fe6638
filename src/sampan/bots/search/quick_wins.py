"""Looking for a win in this turn, before the many moves that only look good can use up the budget."""

from typing import Any, Final

from sampan.bots.search.budget import Budget
from sampan.bots.search.judges import WON, WinJudge
from sampan.bots.search.planner import Planner
from sampan.bots.search.rollouts import Candidate
from sampan.engine.position import AnyPosition
from sampan.engine.strategy import Strategy

_ITERATIONS: Final = 400
# The share of a bot's time that this may add.
_TIME: Final = 0.25


def quick_win(
    strategy: Strategy[Any], known: AnyPosition, seat: int, options: list[int], seconds: float
) -> Candidate | None:
    """A plan that wins in this resample, unless another player responds."""
    if not 0.0 < strategy.distance_to_win(known, seat) <= 1.0:
        return None
    planner = Planner(WinJudge(strategy, None), known, seat, options, Budget(_ITERATIONS, _TIME * seconds))
    planner.widen_until(1.0)
    line = planner.lines()[0]
    return Candidate(planner, line) if line.is_whole and line.chance >= WON else None
