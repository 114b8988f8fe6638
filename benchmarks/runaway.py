"""What a card that runs away costs a table and a bot, in CPU time and peak memory. It needs Linux.

Run it from the repository's root, as `python -m benchmarks.runaway`. With `all` it takes all the tests' cards.
"""

import json
import random
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

import sampan
from sampan.bots.search.advice import weigh
from sampan.engine.snapshots import apply_with_snapshots
from sampan.engine.state import unwrap_state
from sampan.engine.ui.narration import Narrator
from sampan.games.loaded_game import origin_of
from sampan.server.replays.frames import render_replay

# By name, or mypy would follow the import into the tests, which have no annotations.
_CARDS = import_module("tests.runaway_cards")
RUNAWAYS = _CARDS.RUNAWAYS
SECONDS = 2.0


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def seconds_for(job: Callable[[], object]) -> float:
    began = time.process_time()
    job()
    return time.process_time() - began


def at_a_table(number: int) -> str:
    """Each move gets its snapshots and views, as at a table. Then a spectator comes, and the replay is stored."""
    runaway, rng = RUNAWAYS[number], random.Random(1)
    state = unwrap_state(runaway.new())
    before, moves = peak_megabytes(), []
    while (seat := state.to_move) is not None:
        step, began = state.notation(_CARDS.eager_action(state, rng)), time.process_time()
        result = apply_with_snapshots(state, seat, [step])
        json.dumps([snapshot.view(seat) for snapshot in result.snapshots] if result.is_whole else [])
        state = result.after
        moves.append(time.process_time() - began)
    began = time.process_time()
    narrator = Narrator(state.presenter, origin_of(state).game.pool.faces, None)
    push = json.dumps([state.view(None), [narrator.line(event) for event in state.events(None)]], ensure_ascii=False)
    spectator, record = time.process_time() - began, state.record()
    replay, stored = seconds_for(lambda: sampan.replay(record)), seconds_for(lambda: render_replay(record))
    return (
        f"{runaway.name}: {state.events(None)[-1]['detail']} after {len(moves)} actions; "
        f"dearest move {max(moves):.3f} s, "
        f"spectator {spectator:.3f} s for {len(push.encode()) / 1e6:.2f} MB, "
        f"replay {replay:.3f} s, stored replay {stored:.3f} s; memory +{peak_megabytes() - before:.0f} MB"
    )


def for_a_bot(number: int) -> str:
    """The longest of a match's first thoughts, with five copies in each deck. The first includes rating the decks."""
    thinkers: dict[str, Callable[[sampan.State], int]] = {
        f"normal for {SECONDS:.0f} s": sampan.bot("normal", seed=1, seconds=SECONDS).choose,
        "easy": sampan.bot("easy", seed=1).choose,
        "normal": sampan.bot("normal", seed=1).choose,
        "hard": sampan.bot("hard", seed=1).choose,
        "hint": lambda state: (
            weigh(unwrap_state(state), state.waiting[0], seed=0, iterations=5000, seconds=SECONDS)[0].action
        ),
    }
    RUNAWAYS[number].new()
    before, told = peak_megabytes(), []
    for name, choose in thinkers.items():
        state, thoughts = RUNAWAYS[number].new(copies=5), list[float]()
        while not state.over and len(thoughts) < 10:
            began = time.process_time()
            action = choose(state)
            thoughts.append(time.process_time() - began)
            state.apply(action)
        told.append(f"{name} {max(thoughts):.2f} s")
    return f"  longest thought: {', '.join(told)}; memory +{peak_megabytes() - before:.0f} MB"


if __name__ == "__main__":
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for number in range(len(RUNAWAYS) if "all" in sys.argv else 3):
            for measure in (at_a_table, for_a_bot):
                print(pool.submit(measure, number).result(), flush=True)
