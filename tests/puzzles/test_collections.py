"""The puzzles that Sampan ships. `python tools/mine_puzzles.py GAME --check` proves them all again."""

import gzip
import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from sampan.engine.api.errors import Unreadable
from sampan.engine.resampling import resampled
from sampan.engine.rng import seeded
from sampan.games.catalog import family_ids
from sampan.puzzles import mining
from sampan.puzzles.collection import GRADES, Collection, path_of, read_collection, shipped
from sampan.puzzles.mining import PROOF_BUDGET, Miner, proof_fault, replay_fault
from sampan.puzzles.solver import Prover

each_game = pytest.mark.parametrize("game", family_ids())


def easiest(game):
    collection = shipped(game)
    return collection.puzzles[next(iter(collection.grades()))]


@each_game
def test_there_are_a_hundred_small_graded_puzzles(game):
    grades = Counter(shipped(game).grades().values())
    assert grades.total() >= 100
    assert min(grades[grade] for grade in GRADES) >= 33
    assert path_of(game).stat().st_size < 60_000


@each_game
def test_every_solution_still_wins(game):
    collection = shipped(game)
    faulty = [puzzle.id for puzzle in collection.puzzles.values() if replay_fault(collection, puzzle)]
    assert faulty == [], f"Replace them: python tools/mine_puzzles.py {game} --keep"


@each_game
def test_a_puzzle_is_proved_again_and_won_in_the_engines_own_resamples_against_random_replies(game):
    collection, puzzle, rng = shipped(game), easiest(game), random.Random(1)
    assert proof_fault(collection, puzzle) is None
    tree = collection.tree(collection.start(puzzle).position, 10 * PROOF_BUDGET)
    prover = Prover(tree)
    for seed in range(5):
        position = resampled(tree.start, tree.seat, seeded(seed, "test"))
        while tree.result(position) is None:
            if tree.is_settled(position):
                _, action, _ = next(prover.solution(position, tree.quiet_outcome))
            else:
                action = rng.choice(tree.legal(position))
            tree.rules.act(position, action)
        assert position.winners == 1 << tree.seat


def test_a_puzzle_that_no_longer_plays_the_same_is_found():
    collection, puzzle = shipped("one-punch"), easiest("one-punch")
    for changed in ({"seed": puzzle.seed + 1}, {"solution": puzzle.solution[:-1]}):
        assert replay_fault(collection, replace(puzzle, **changed)) == "its solution no longer wins"


def test_the_miner_keeps_a_puzzles_position_but_not_one_that_the_obvious_move_wins(monkeypatch, tmp_path):
    """The match is given, since the bots' choices may change."""
    collection, puzzle = shipped("pixel-tactics"), easiest("pixel-tactics")
    state = collection.start(puzzle)
    monkeypatch.setattr(mining, "last_turns", lambda *_: [(list(puzzle.actions), state.position.copy())])
    miner = Miner(collection)
    mined = miner.mine(puzzle.seed)
    assert (mined, miner.rejections) == (puzzle, {})

    Collection(collection.cards, [mined]).write(tmp_path / "one.gz")
    again = read_collection(tmp_path / "one.gz")
    assert again.start(again.puzzles[puzzle.id]).view(0) == state.view(0)

    for step in puzzle.solution[:-1]:
        state.apply(step)
    assert miner.mine(puzzle.seed) is None


def test_each_turn_that_the_miner_searches_is_reached_by_its_actions():
    collection, decks = shipped("gwent"), list(shipped("gwent").game.starters)[:2]
    seed, (places, position) = next((s, turn) for s in range(50) for turn in mining.last_turns(collection, s, decks))
    state = collection.start(replace(easiest("gwent"), seed=seed, decks=decks, actions=places))
    assert state.view(0) == state.presenter.view(position, 0)


def test_a_later_format_is_refused(tmp_path):
    (tmp_path / "later.gz").write_bytes(gzip.compress(json.dumps({"format": 2}).encode()))
    with pytest.raises(Unreadable, match=r"later\.gz has format 2"):
        read_collection(tmp_path / "later.gz")
