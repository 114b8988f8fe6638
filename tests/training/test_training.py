"""Training, but for the learner, which needs PyTorch. A run checks that one against the bots' evaluator itself."""

import json
from dataclasses import fields
from importlib.resources import files
from random import Random

import numpy as np
import pytest

from sampan.training import run
from sampan.training.card_variants import varied
from sampan.training.recipes import RECIPES
from sampan.training.samples import Samples, joined
from sampan.training.self_play import Played, Task, built_in, play


def shipped(game_id):
    strategy = built_in(game_id).strategy
    return json.loads(files(strategy.package).joinpath(strategy.file).read_bytes())


def chain(turns, result, cut=(), rows=(0,)):
    """One chain, in which each position has the same cards."""
    count = len(turns)
    return Samples(
        phases=np.zeros(count, np.int64),
        terms=np.zeros((count, 1), np.float32),
        inputs=np.zeros((count, 1), np.float32),
        card_counts=np.full(count, len(rows)),
        turns=np.array(turns),
        is_cut=np.isin(range(count), cut),
        card_fields=np.zeros((count * len(rows), 1), np.uint8),
        card_rows=np.tile(rows, count),
        card_teams=np.zeros(count * len(rows), np.uint8),
        printed=np.full((max(rows) + 1, 1), result, np.float32),
        lengths=np.array([count]),
        results=np.array([result], np.float32),
    )


def test_a_return_mixes_what_followed_with_the_networks_view_and_stops_at_an_exploring_move():
    samples = joined([chain([1, 2, 3], 1.0), chain([1, 2, 3], 0.0, cut=[1])])
    returns = samples.returns(np.array([0.5, 0.6, 0.8, 0.5, 0.4, 0.2], np.float32), 0.5)
    assert returns == pytest.approx([0.75, 0.9, 1.0, 0.4, 0.4, 0.0])


def test_joined_samples_keep_each_positions_cards():
    samples = joined([chain([1, 2], 1.0, rows=(0, 1)), chain([1], 0.0, rows=(2, 1, 0))])
    cards, places = samples.cards_of(np.array([2, 0]), samples.card_starts())
    assert places.tolist() == [0, 0, 0, 1, 1]
    assert samples.card_rows[cards].tolist() == [4, 3, 2, 0, 1]
    assert samples.printed[samples.card_rows[cards], 0].tolist() == [0, 0, 0, 1, 1]


@pytest.mark.parametrize("game_id", RECIPES)
def test_made_up_cards_differ_and_leave_the_built_in_ones_and_the_decks_alone(game_id):
    game = built_in(game_id)
    before = [game.pool.cells(card) for card in game.pool.cards.values()]
    other = varied(game, Random(1))
    after = [other.pool.cells(card) for card in other.pool.cards.values()]
    assert sum(one != another for one, another in zip(before, after, strict=True)) > len(before) / 2
    assert [game.pool.cells(card) for card in game.pool.cards.values()] == before
    assert all(other.checked_deck(deck) for deck in game.decks.values())


@pytest.mark.parametrize("game_id", RECIPES)
def test_a_task_gives_both_seats_chains_and_repeats_with_its_seed(game_id):
    network = shipped(game_id)
    first, second = (play(Task(game_id, network, network, 5, 1)) for _ in range(2))
    assert all(
        np.array_equal(*(getattr(each.samples, field.name) for each in (first, second))) for field in fields(Samples)
    )
    samples = first.samples
    assert samples.results.tolist() == [first.scores[0], 1 - first.scores[0]]
    assert samples.lengths.sum() == len(samples.inputs) == len(first.chances) > 20
    assert set(first.setbacks.lengths) == {2} and all(first.setbacks.results > 0)
    assert samples.card_counts.sum() == len(samples.card_fields) == len(samples.card_rows)


class Counter:
    """A learner whose network is the sum of what it has been shown."""

    def __init__(self):
        self.total = 0.0

    def learn(self, samples, setbacks, trace_decay, rate, rng):
        self.total += float(samples.turns.sum()) * rate * rng.random()
        return 0.0

    def chances(self, samples):
        return np.full(len(samples.turns), 0.5)

    def stored(self):
        return {"total": self.total}

    state = stored

    def restore(self, state):
        self.total = state["total"]


def made_up(chance):
    return lambda _, tasks: [
        Played(chain([task.seed % 97], 1.0), chain([1, 1], 0.1), [1.0], [chance]) for task in tasks
    ]


def test_a_run_that_was_stopped_ends_as_one_that_was_not(tmp_path):
    whole = run.Run("gwent", Counter(), tmp_path / "whole", 3)
    list(whole.generations(40, made_up(0.5)))
    stopped = run.Run("gwent", Counter(), tmp_path / "stopped", 3).generations(40, made_up(0.5))
    assert [next(stopped).number for _ in range(2)] == [1, 2]
    resumed = run.Run("gwent", Counter(), tmp_path / "stopped", 3)
    assert next(resumed.generations(40, made_up(0.5))).number == 3
    list(resumed.generations(40, made_up(0.5)))
    assert resumed.progress == whole.progress
    assert whole.progress.curve[-1].matches == 40 * run.TASKS
    assert not (tmp_path / "whole" / "samples-1").exists()


def test_a_run_stops_if_the_learner_and_the_bots_disagree(tmp_path):
    with pytest.raises(RuntimeError, match="no longer compute the same"):
        next(run.Run("gwent", Counter(), tmp_path, 3).generations(1, made_up(0.6)))
