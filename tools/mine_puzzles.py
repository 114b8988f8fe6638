"""Mine a game's puzzles from bot matches, and write them to src/sampan/puzzles/data/.

python tools/mine_puzzles.py gwent            replace the puzzles, with today's cards
python tools/mine_puzzles.py gwent --keep     prove the puzzles again, and mine only as many as are then missing
python tools/mine_puzzles.py gwent --check    prove the puzzles again, and fail if any no longer holds

Use a compiled build, which is far quicker. Ctrl-C stops it, and writes nothing.
"""

import argparse
import sys
import time
from itertools import count
from pathlib import Path

from sampan.games.catalog import family_ids, load_game
from sampan.puzzles.collection import Collection, frozen_cards, read_collection
from sampan.puzzles.mining import Miner, proof_fault, replay_fault

DATA = Path(__file__).resolve().parent.parent / "src" / "sampan" / "puzzles" / "data"


def drop_faulty(collection: Collection) -> int:
    """Gives how many puzzles were dropped."""
    before = len(collection.puzzles)
    for puzzle in list(collection.puzzles.values()):
        if fault := replay_fault(collection, puzzle) or proof_fault(collection, puzzle):
            print(f"{puzzle.id}: {fault}")
            del collection.puzzles[puzzle.id]
    print(f"{len(collection.puzzles)} of {before} puzzles hold.")
    return before - len(collection.puzzles)


def mine(collection: Collection, wanted: int, seconds: float) -> None:
    miner, began = Miner(collection), time.process_time()
    first = 1 + max((puzzle.seed for puzzle in collection.puzzles.values()), default=0)
    for seed in count(first):
        if len(collection.puzzles) >= wanted or time.process_time() - began > seconds:
            break
        if puzzle := miner.mine(seed):
            collection.puzzles[puzzle.id] = puzzle
            if len(collection.puzzles) % 10 == 0:
                print(f"{len(collection.puzzles)} puzzles", flush=True)
    print(f"{len(collection.puzzles)} puzzles, after {seed - first} matches and {time.process_time() - began:.0f} s.")
    for reason, turns in miner.rejections.most_common():
        print(f"{turns:6} turns: {reason}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=family_ids())
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--keep", action="store_true")
    mode.add_argument("--check", action="store_true")
    parser.add_argument("--count", type=int, default=100, help="how many puzzles to end with")
    parser.add_argument("--seconds", type=float, default=3600, help="stop after so much processor time")
    parser.add_argument("--folder", type=Path, default=DATA, help="where the puzzles' files are")
    arguments = parser.parse_args()
    path = arguments.folder / f"{arguments.game}.json.gz"
    if arguments.check:
        sys.exit(1 if drop_faulty(read_collection(path)) else 0)
    if arguments.keep:
        collection = read_collection(path)
        drop_faulty(collection)
    else:
        collection = Collection(frozen_cards(load_game(arguments.game)), [])
    mine(collection, arguments.count, arguments.seconds)
    collection.write(path)


if __name__ == "__main__":
    main()
