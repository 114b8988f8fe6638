"""Compare the chances that reviews show with the results of matches between two `normal` bots.

Each line has the positions whose chance fell in one range: the mean chance shown, and how often that seat then won.
"""

import argparse
import random
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

import sampan
from sampan.bots.search.advice import weigh
from sampan.engine.state import unwrap_state
from sampan.server.advice.analysis import GLANCE_BUDGET

GAMES = ["gwent", "gwent-beta", "pixel-tactics", "one-punch"]
# The share of decisions that are looked at.
SAMPLED = 0.06
RANGES = 5

load = cache(sampan.load)


def play(game_id: str, seed: int) -> list[tuple[float, float]]:
    """Some decisions of one match: the chance after the move that was played, and that seat's score."""
    state, rng = load(game_id).new(seed), random.Random(seed)
    bots, shown = [sampan.bot("normal", seed=2 * seed + seat) for seat in range(2)], []
    while (seat := state.to_move) is not None:
        action = bots[seat].choose(state)
        if len(state.legal_actions()) > 1 and rng.random() < SAMPLED:
            advice = weigh(unwrap_state(state), seat, seed=0, iterations=GLANCE_BUDGET[0], played=action)
            shown.append((seat, next(each.chance for each in advice if each.action == action)))
        state.apply(action)
    return [(chance, float(seat in state.winners) if state.winners else 0.5) for seat, chance in shown]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", type=int)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    with ProcessPoolExecutor(given.jobs) as pool:
        for game_id in given.games:
            pairs = [pair for match in pool.map(partial(play, game_id), range(given.matches)) for pair in match]
            brier = statistics.fmean((chance - score) ** 2 for chance, score in pairs)
            print(f"{game_id}: {len(pairs)} positions, Brier score {brier:.3f}", flush=True)
            for number in range(RANGES):
                if within := [pair for pair in pairs if min(int(pair[0] * RANGES), RANGES - 1) == number]:
                    chance, score = map(statistics.fmean, zip(*within, strict=True))
                    print(f"  shown {chance:.0%}, won {score:.0%}, of {len(within)}", flush=True)


if __name__ == "__main__":
    main()
