"""Measure the balance of the One-Punch Man TCG's starter decks. docs/balance.md explains the figures."""

import argparse
import json
import math
import statistics
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass
from functools import cache, partial
from itertools import permutations
from typing import Any

import sampan
from sampan.lab.intervals import rate

FRONT_SQUARES = ("c2", "c4")
Z_95 = statistics.NormalDist().inv_cdf(0.975)


@dataclass
class Match:
    seed: int
    decks: tuple[str, str]
    first: int
    winners: tuple[int, ...]
    turns: int
    nexus_health: list[int]
    # The seat that parks a unit, and what its nexus lost in all and while the unit stood there.
    parker: int | None
    damage: int
    damage_while_parked: int


@cache
def load(packs: tuple[str, ...]) -> sampan.Game:
    return sampan.load("one-punch", packs)


def parked_piece(view: Any, seat: int) -> str | None:
    return next((unit["piece"] for unit in view["seats"][seat]["units"] if unit["square"] == FRONT_SQUARES[seat]), None)


def parking(state: sampan.State, seat: int, bot: sampan.Bot) -> int | str:
    """Plays as the bot does, but fills the square in front of its nexus whenever it can, and never walks off it."""
    view: Any = state.view(seat)
    legal = [state.notation(action) for action in state.legal_actions(seat)]
    for unit in sorted(view["seats"][seat]["units"], key=lambda unit: -unit["health"]):
        if (park := f"move {unit['piece']} {FRONT_SQUARES[seat]}") in legal:
            return park
    piece, choice = parked_piece(view, seat), bot.choose(state, seat)
    if state.notation(choice).startswith(f"move {piece} "):
        return next((move for move in legal if move.startswith(f"attack {piece} ")), f"finish {piece}")
    return choice


def play(packs: tuple[str, ...], level: str, parks: bool, seed: int) -> Match:
    game = load(packs)
    pairings = list(permutations(sorted(game.decks), 2))
    lap, pairing = divmod(seed, len(pairings))
    state, parker = game.new(seed, pairings[pairing]), lap % 2 if parks else None
    bots = [sampan.bot(level, seed=2 * seed + seat) for seat in range(2)]
    view: Any = state.view(None)
    first, damage, damage_while_parked = view["active"], 0, 0
    while (seat := state.to_move) is not None:
        state.apply(parking(state, seat, bots[seat]) if seat == parker else bots[seat].choose(state))
        before, view = view, state.view(None)
        if parker is not None:
            lost = max(before["seats"][parker]["nexus"]["health"] - view["seats"][parker]["nexus"]["health"], 0)
            damage += lost
            damage_while_parked += lost if parked_piece(before, parker) else 0
    health = [held["nexus"]["health"] for held in view["seats"]]
    return Match(
        seed, pairings[pairing], first, state.winners, view["turn"], health, parker, damage, damage_while_parked
    )


def share(matches: Sequence[Match], holds: Callable[[Match], bool]) -> str:
    """With its Wilson interval."""
    return "{count} of {of}, {value:.0%} ({low:.0%} to {high:.0%})".format(
        **rate(sum(map(holds, matches)), len(matches))
    )


def median(values: Sequence[int]) -> str:
    """With the interval between two order statistics."""
    ordered = sorted(values)
    outside = max(math.floor((len(ordered) - Z_95 * math.sqrt(len(ordered))) / 2) - 1, 0)
    return f"{statistics.median(ordered):g} ({ordered[outside]} to {ordered[-1 - outside]})"


def has_won(deck: str, match: Match) -> bool:
    return match.decks.index(deck) in match.winners


def report_balance(matches: Sequence[Match]) -> None:
    print("Won by somebody:", share(matches, lambda match: bool(match.winners)))
    print("Won by retiring the nexus:", share(matches, lambda match: bool(match.winners) and 0 in match.nexus_health))
    print("Median turns:", median([match.turns for match in matches]))
    print("Won by the first player:", share(matches, lambda match: match.first in match.winners))
    decks = sorted({deck for match in matches for deck in match.decks})
    for deck in decks:
        own = [match for match in matches if deck in match.decks]
        print(f"Won by {deck}:", share(own, partial(has_won, deck)))
        for rival in decks:
            if rival != deck and (met := [match for match in own if rival in match.decks]):
                print(f"  against {rival}:", share(met, partial(has_won, deck)))


def report_parking(matches: Sequence[Match]) -> None:
    print("The parker won:", share(matches, lambda match: match.parker in match.winners))
    print("Its nexus retired:", share(matches, lambda match: match.nexus_health[match.parker or 0] == 0))
    print("Its nexus was hurt past the parked unit:", share(matches, lambda match: match.damage_while_parked > 0))
    parked, total = sum(match.damage_while_parked for match in matches), sum(match.damage for match in matches)
    print(f"Its nexus took {parked} of its {total} damage past the parked unit.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=408, help="between bots; each 12 cover the pairings of 4 decks")
    parser.add_argument("--parked", type=int, default=48, help="more matches, in which one side parks a unit")
    parser.add_argument("--seed", type=int, default=120_000, help="of the first match; the others count up from it")
    parser.add_argument("--level", choices=("easy", "normal", "hard"), default="normal")
    parser.add_argument("--pack", action="append", default=[], help="more cards and decks, or changed ones")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    arguments = parser.parse_args()
    try:
        load(packs := tuple(arguments.pack))
    except sampan.Error as error:
        parser.error(str(error))
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for parks, count, report in (
            (False, arguments.matches, report_balance),
            (True, arguments.parked, report_parking),
        ):
            matches = []
            for match in pool.map(
                partial(play, packs, arguments.level, parks), range(arguments.seed, arguments.seed + count)
            ):
                print(json.dumps(asdict(match)), file=sys.stderr, flush=True)
                matches.append(match)
            if matches:
                report(matches)


if __name__ == "__main__":
    main()
