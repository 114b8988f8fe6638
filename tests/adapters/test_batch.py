import pickle

import numpy as np
import pytest

import sampan
from sampan.adapters import batch
from sampan.adapters.batch import env
from sampan.adapters.encoding import Encoding


def at_random(matches, rng):
    return (rng.random(matches.masks.shape) * matches.masks).argmax(1)


@pytest.mark.parametrize("skips", [False, True])
def test_each_row_shows_its_match_and_a_finished_one_is_dealt_again(skips):
    matches, rng = env("gwent", 3, skip_forced=skips), np.random.default_rng(1)
    encoding, widths, ended = Encoding(matches.game), set(), 0
    matches.reset(seed=1)
    for _ in range(120):
        before = matches.matches
        matches.step(at_random(matches, rng))
        for row, (old, state) in enumerate(zip(before, matches.matches, strict=True)):
            assert matches.seats[row] == state.to_move
            assert (matches.observations[row] == encoding.observe(state, state.to_move)).all()
            assert list(np.flatnonzero(matches.masks[row])) == sorted(encoding.choices(state, state.to_move))
            assert (matches.terminated[row], matches.truncated[row]) == (old.over, False)
            assert list(matches.rewards[row]) == {(): [0, 0], (0,): [1, -1], (1,): [-1, 1]}[old.winners]
        widths |= set(matches.masks.sum(1))
        ended += matches.terminated.sum()
    assert ended >= 3
    assert (1 in widths) != skips


def test_a_batch_too_large_to_write_at_once_shows_each_match_and_its_secrets(monkeypatch):
    monkeypatch.setattr(batch, "_ENTRIES", 200)
    matches = env("pixel-tactics", 5)
    with pytest.raises(sampan.Error, match="reset"):
        matches.state()
    matches.reset(seed=1)
    matches.step([state.legal_actions()[0] for state in matches.matches])
    for row, state in enumerate(matches.matches):
        seen = [matches.encoding.observe(state, seat) for seat in range(2)]
        assert (matches.observations[row] == seen[1]).all()
        assert (matches.masks[row] == matches.encoding.mask(state, 1)).all()
        assert (matches.state()[row] == np.concatenate(seen)).all()


def test_a_rows_deals_depend_only_on_the_seed(monkeypatch):
    def deals(limit):
        monkeypatch.setattr(batch, "MOST_STEPS", limit)
        matches, rng = env("one-punch", 2), np.random.default_rng(limit)
        matches.reset(seed=4)
        first = [state.record()["seed"] for state in matches.matches]
        for _ in range(limit):
            matches.step(at_random(matches, rng))
        assert matches.truncated.all()
        assert not matches.terminated.any()
        return first + [state.record()["seed"] for state in matches.matches]

    assert deals(2) == deals(5)
    assert len(set(deals(2))) == 4


def test_bad_actions_are_refused_and_change_no_match():
    matches = env("gwent", 2)
    with pytest.raises(sampan.Error, match="reset"):
        matches.step([170, 170])
    matches.reset(seed=1)
    with pytest.raises(sampan.IllegalAction, match="Match 1: The action 0 "):
        matches.step([170, 0])
    for actions in ([170], 170, np.array([[170], [170]]), np.array([170.0, 170.0])):
        with pytest.raises(sampan.Error):
            matches.step(actions)
    assert [state.record()["actions"] for state in matches.matches] == [[], []]
    with pytest.raises(sampan.Error, match="size"):
        env("gwent", 0)


def test_a_copy_plays_on_alike():
    matches, rng = env("one-punch", 2), np.random.default_rng(1)
    matches.reset(seed=1)
    twin = pickle.loads(pickle.dumps(matches))
    for _ in range(10):
        actions = at_random(matches, rng)
        matches.step(actions)
        twin.step(actions)
        assert (twin.observations == matches.observations).all()
