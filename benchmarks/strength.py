"""Play one computer player against another, on mirrored starter decks and each deal from both seats.

A player is a level, or a level with its milliseconds a move, as in hard:30, or with its iterations, as in hard@2000.
flat@300 is flat Monte Carlo with 300 playouts a move. flat:30 has milliseconds, which count its uncompiled loop too.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from flat_bot import FlatBot

import sampan
from sampan.lab.intervals import rate

GAMES = ["gwent", "gwent-beta", "pixel-tactics", "one-punch"]

load = cache(sampan.load)


def player(name: str, seed: int) -> sampan.Bot:
    timed, _, count = name.partition("@")
    level, _, milliseconds = timed.partition(":")
    iterations = int(count) if count else None
    seconds = float(milliseconds) / 1000 if milliseconds else None
    if level == "flat":
        return FlatBot(seed, iterations, seconds)
    return sampan.bot(level, seed=seed, iterations=iterations, seconds=seconds)


def play(game_id: str, first: str, second: str, number: int) -> tuple[float, float]:
    """The first player's score, and its longest think in seconds."""
    seed, team = divmod(number, 2)
    game = load(game_id)
    decks = list(game.decks)
    state = game.new(seed, [decks[seed % len(decks)]] * game.seats if decks else None)
    # Teams sit in alternate seats.
    bots = [player(first if seat % 2 == team else second, number * 6 + seat) for seat in range(game.seats)]
    longest = 0.0
    while (mover := state.to_move) is not None:
        began = time.process_time()
        action = bots[mover].choose(state)
        if mover % 2 == team:
            longest = max(longest, time.process_time() - began)
        state.apply(action)
    return float(team in state.winners) if state.winners else 0.5, longest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first")
    parser.add_argument("second")
    parser.add_argument("matches", type=int)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    for name in (given.first, given.second):
        try:
            player(name, 0)
        except (ValueError, sampan.Error) as error:
            parser.error(f"{name}: {error}")
    with ProcessPoolExecutor(given.jobs) as pool:
        for game_id in given.games:
            results = list(pool.map(partial(play, game_id, given.first, given.second), range(given.matches)))
            scored = rate(sum(score for score, _ in results), given.matches)
            share, low, high = scored["value"], scored["low"], scored["high"]
            print(
                f"{game_id}: {given.first} scores {share:.1%} ({low:.0%} to {high:.0%}) in {given.matches} matches "
                f"against {given.second}; its longest think took {max(think for _, think in results):.2f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
