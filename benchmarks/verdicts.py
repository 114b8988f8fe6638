"""How often the lab's stopping rule errs, and how soon it stops, on simulated scores. It plays no match."""

import random
from collections import Counter
from statistics import median

from sampan.lab.sequential import BAND, Verdict, verdict_of

RUNS = 400
MOST_DEALS = 4000
EVERY = 20
# The share of deals whose winner differs between A and B.
CHANGED = 0.4


def one_run(rng: random.Random, difference: float) -> tuple[Verdict, int]:
    weights = [(CHANGED - difference) / 2, 1 - CHANGED, (CHANGED + difference) / 2]
    seen = Counter[float]()
    while (verdict := verdict_of(seen)) == "not_sure" and seen.total() < MOST_DEALS:
        seen.update(rng.choices([-1.0, 0.0, 1.0], weights, k=EVERY))
    return verdict, seen.total()


def main() -> None:
    rng = random.Random(0)
    for difference in (-0.25, -BAND, 0, BAND, 0.11, 0.25):
        verdicts, deals = zip(*(one_run(rng, difference) for _ in range(RUNS)), strict=True)
        print(
            f"{100 * difference:+3.0f} points, median {median(deals):4.0f} deals:",
            dict(Counter(verdicts).most_common()),
        )


if __name__ == "__main__":
    main()
