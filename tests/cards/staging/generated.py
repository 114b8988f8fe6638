"""How often staging is wrong about generated cards: it calls words idle that a much longer search sees act.

python -m tests.cards.staging.generated [--cards N] [--seed S] [--longer TIMES] [--list] [GAME ...]
"""

import argparse
import random

from sampan.cards.packs.pack_reader import DraftPack
from sampan.cards.sheets.export import as_csv
from sampan.cards.staging.search import MOST_WORK
from sampan.games.catalog import load_game
from sampan.games.staging import staging_for
from tests.programs import ProgramGenerator


def measure(game: str, count: int, seed: int, longer: int, lists: bool) -> None:
    generator, rng = ProgramGenerator(game), random.Random(seed)
    rows = [{key: str(cell) for key, cell in generator.card(rng, f"Made {n}").items()} for n in range(count)]
    sheet = as_csv(list({column: None for row in rows for column in row}), rows)
    pool = load_game(game, [DraftPack({"cards.csv": sheet})]).pool
    staging = staging_for(pool)
    cards = [card for card in pool.cards.values() if card.id.startswith("made-")]
    reported = wrong = 0
    for card in cards:
        if idle := staging.stage(card).idle:
            still = staging.stage(card, 1, longer * MOST_WORK).idle if longer else idle
            reported += 1
            wrong += any(each not in still for each in idle)
            for each in idle if lists else ():
                where = card.values.get("type", each.column)
                print(f"  {'idle ' if each in still else 'ACTED'} {where}: {each.sentence()['en']}", flush=True)
    print(f"{game}: {len(cards)} cards, {reported} reported, {wrong} of them with words that acted later", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["gwent", "gwent-beta", "pixel-tactics", "one-punch"])
    parser.add_argument("--cards", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--longer", type=int, default=4, help="the work of the second search, in times the usual")
    parser.add_argument("--list", action="store_true", help="print the words that were reported")
    arguments = parser.parse_args()
    for game in arguments.games:
        measure(game, arguments.cards, arguments.seed, arguments.longer, arguments.list)


if __name__ == "__main__":
    main()
