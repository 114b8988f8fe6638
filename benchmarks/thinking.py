"""How much memory `hard` takes when it may think for far longer than usual. It needs Linux."""

import resource
from concurrent.futures import ProcessPoolExecutor

import sampan

SECONDS = 3.0
THINKS = 6


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure(game_id: str) -> str:
    """On the positions of a match that offer the most actions."""
    state, player = sampan.load(game_id).new(1), sampan.bot("easy", seed=1)
    positions: list[sampan.State] = []
    while not state.over:
        positions = sorted([*positions, state.clone()], key=lambda each: -len(each.legal_actions()))[:THINKS]
        state.apply(player.choose(state))
    before = peak_megabytes()
    for position in positions:
        sampan.bot("hard", seed=1, seconds=SECONDS).choose(position)
    return f"{game_id}: thinking added {peak_megabytes() - before:.0f} MB to the process's {before:.0f} MB"


if __name__ == "__main__":
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for line in pool.map(measure, sampan.game_ids()):
            print(line, flush=True)
