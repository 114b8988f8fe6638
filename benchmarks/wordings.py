"""How much card text is read, of a sample that was written without sight of the grammar.

Usage: python benchmarks/wordings.py SAMPLE.tsv [--strict] [--show refused|differing|all] [--pack CARDS]

The sample has the columns `game` and `place`, and then one column for each way of writing. The texts of a row say
the same ability. `place` is the card's type, or in Pixel Tactics its column.
"""

import argparse
import csv
import random
import re
import statistics
import time
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple, cast

import packs

import sampan
from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.unreadable import UnreadableText
from sampan.cards.packs.card_pool import CardPool
from sampan.games.public import unwrap_game


class Reading(NamedTuple):
    is_read: bool
    # The printed English, or the reason for refusing.
    says: str
    milliseconds: float


@cache
def pool_of(game: str) -> CardPool:
    return unwrap_game(sampan.load(game)).pool


def read(game: str, place: str, text: str) -> Reading:
    pool = pool_of(game)
    column = place if any(each.name == place and each.kind == "text" for each in pool.spec.columns) else "text"
    category, context = pool.spec.reading(cast(CardDefinition, {"type": place}), column)
    start = time.process_time()
    try:
        tree = pool.language.read(text.replace("\\n", "\n"), category, context)
        is_read, says = True, pool.language.print(tree)["en"]
    except UnreadableText as error:
        is_read, says = False, error.text["en"]
    return Reading(is_read, says.replace("\n", " "), 1000 * (time.process_time() - start))


def pack_of(game: str, texts: dict[str, list[str]], size: int) -> list[dict[str, str]]:
    """Units with a text in every column, each of them one of the sample's with other numbers."""
    pool, rng = pool_of(game), random.Random(size)
    model = next(card for card in pool.cards.values() if card.values.get("type", "unit") == "unit")
    cells = {column.name: "" for column in pool.spec.columns} | pool.cells(model)
    rows = []
    for number in range(size):
        names = {column: packs.name_of(number, "en") for column in cells if column.startswith("name")}
        names |= {column: packs.name_of(number, "ko") for column in cells if column.startswith("leader_name")}
        typed = {column: rng.choice(choices).replace("\\n", "\n") for column, choices in texts.items()}
        typed = {column: re.sub(r"\d+", lambda _: str(rng.randint(2, 900)), text) for column, text in typed.items()}
        rows.append(cells | names | typed | {"id": ""})
    return rows


def time_packs(rows: list[dict[str, str]], ways: list[str], size: int) -> None:
    for game, is_english in product(dict.fromkeys(row["game"] for row in rows), (True, False)):
        texts: dict[str, list[str]] = {}
        columns = {column.name: column.name for column in pool_of(game).spec.columns} | {"unit": "text"}
        for row, way in product(rows, ways):
            place, text = row["place"], row[way]
            # A die has only six faces.
            suits = text.isascii() == is_english and re.search(r"\d", text) and not re.search("(?i)roll|주사위", text)
            if suits and row["game"] == game and place in columns and read(game, place, text).is_read:
                texts.setdefault(columns[place], []).append(text)
        if texts:
            print(
                f"{game:14}{'en' if is_english else 'ko'} {packs.check(game, pack_of(game, texts, size))}", flush=True
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sample", type=Path)
    parser.add_argument("--show", choices=("refused", "differing", "all"), help="list the rows with such texts")
    parser.add_argument("--strict", action="store_true", help="leave out the loose reading")
    parser.add_argument("--pack", type=int, metavar="CARDS", help="time `sampan cards check` on packs of such texts")
    args = parser.parse_args()
    with args.sample.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    ways = [column for column in rows[0] if column not in ("game", "place")]
    if args.pack:
        time_packs(rows, ways, args.pack)
        return
    totals = Counter(row["game"] for row in rows)
    for game in totals:
        pool_of(game).language.is_strict = args.strict
    counts: Counter[tuple[str, str]] = Counter()
    times, differing = [], 0
    for number, row in enumerate(rows, 2):
        readings = {way: read(row["game"], row["place"], row[way]) for way in ways}
        counts.update((row["game"], way) for way, each in readings.items() if each.is_read)
        times += [each.milliseconds for each in readings.values()]
        differs = len({each.says for each in readings.values() if each.is_read}) > 1
        differing += differs
        is_refused = not all(each.is_read for each in readings.values())
        if {"all": True, "refused": is_refused, "differing": differs}.get(args.show):
            print(f"line {number}: {row['game']}, {row['place']}")
            for way, each in readings.items():
                print(f"  {'+' if each.is_read else '-'} {row[way]}  =>  {each.says}")
    print("| Game | " + " | ".join(ways) + " |\n|" + "---|" * (len(ways) + 1))
    for name, games in (*((game, [game]) for game in totals), ("all", list(totals))):
        shares = (sum(counts[game, way] for game in games) / sum(totals[game] for game in games) for way in ways)
        print(f"| {name} | " + " | ".join(f"{share:.0%}" for share in shares) + " |")
    print(f"\n{differing} of {len(rows)} rows have texts that are printed differently. Read those for misreadings.")
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"CPU time for a text: median {statistics.median(times):.0f} ms, 95th percentile {slow:.0f} ms")


if __name__ == "__main__":
    main()
