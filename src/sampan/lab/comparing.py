"""The test of one change: a deck plays a field as A and as B, until the verdict is sure or the budget is spent."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from time import monotonic
from typing import Literal

from sampan.lab.intervals import Estimate
from sampan.lab.plan import Plan
from sampan.lab.running import StoppingRule, run
from sampan.lab.sequential import BAND, Verdict, sequential_mean, verdict_of
from sampan.lab.tally import Tally
from sampan.lab.workers import MatchWorkers

USUAL_SECONDS = 120
USUAL_MOST_DEALS = 100_000
_FEWEST_BETWEEN_LOOKS = 10

Ending = Literal["sure", "time", "games", "stopped"]


@dataclass(frozen=True)
class Budget:
    seconds: float = USUAL_SECONDS
    deals: int = USUAL_MOST_DEALS


@dataclass(frozen=True)
class Comparison:
    deck: str
    # The deck's score in B minus its score in A.
    difference: Estimate
    verdict: Verdict
    band: float
    ended: Ending
    tally: Tally


def compare_plan(
    plan: Plan,
    workers: MatchWorkers,
    budget: Budget,
    band: float = BAND,
    progress: Callable[[int], object] = lambda finished: None,
    should_stop: Callable[[], bool] = lambda: False,
) -> Comparison:
    """Test a plan that has an A, a B, and one deck beside its field.

    The result depends on the plan alone, unless the time runs out or the run is stopped first.
    """
    deadline, one_round = monotonic() + budget.seconds, len(plan.pairings)
    # Whole rounds, so that every opponent and both seats count alike.
    deals = budget.deals - budget.deals % one_round or budget.deals
    rule = StoppingRule(
        every=one_round * ceil(_FEWEST_BETWEEN_LOOKS / one_round),
        is_met=lambda tally: comparison_of(plan, tally, band).ended == "sure",
    )
    tally = run(plan, deals, workers, progress, lambda: should_stop() or monotonic() >= deadline, rule)
    otherwise: Ending = "games" if tally.finished == deals else "time" if monotonic() >= deadline else "stopped"
    return comparison_of(plan, tally, band, otherwise)


def comparison_of(plan: Plan, tally: Tally, band: float = BAND, otherwise: Ending = "stopped") -> Comparison:
    """What a tally shows. `otherwise` is why it ends where it does, if it is not sure."""
    (deck,) = {*plan.pairings[0]} - {*plan.field}
    differences = Counter[float]()
    for (measure, name, in_a, in_b), deals in tally.pairs.items():
        if (measure, name) == ("deck", deck):
            differences[in_b - in_a] += deals
    failed = tally.finished - differences.total()
    difference = sequential_mean(differences, failed)
    verdict = verdict_of(differences, band, failed)
    return Comparison(deck, difference, verdict, band, otherwise if verdict == "not_sure" else "sure", tally)
