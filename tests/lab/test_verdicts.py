"""The test of one change. Its scores are made up, except where a test says `random`."""

import json
import random
from collections import Counter
from concurrent.futures import Future

import pytest

import sampan
from sampan import lab
from sampan.lab import comparing, running, simulation
from sampan.lab.matches import empty_tally
from sampan.lab.sequential import sequential_mean, verdict_of
from tests.cli.conftest import run as run
from tests.support import load_with, write_sheet

GOLEM = {
    "name": "<Golem>",
    "name_ko": "골렘",
    "type": "unit",
    "cost": 1,
    "health": 3,
    "attack": 2,
    "speed": 1,
    "text": "",
}


class Unordered:
    """Workers that finish one batch at a time, in no order."""

    death = OSError

    def __init__(self, size):
        self.size, self.executor, self.waiting, self.rng = size, self, [], random.Random(size)

    def start(self, plan):
        return []

    def submit(self, *call):
        self.waiting.append((Future(), *call))
        return self.waiting[-1][0]

    def finish_one(self, *_):
        future, play, *arguments = self.waiting.pop(self.rng.randrange(len(self.waiting)))
        future.set_result(play(*arguments))

    def stop(self):
        pass


@pytest.fixture
def scores(monkeypatch):
    """Sets the chances that the measured deck wins in A and in B, and that a deal fails."""
    chances = {"a": 0.5, "b": 0.5, "failure": 0}

    def play_batch(plan, numbers):
        tally = empty_tally(plan)
        (deck,) = {*plan.pairings[0]} - {*plan.field}
        for rng in (random.Random(plan.deal(number)) for number in numbers):
            tally.finished += 1
            if rng.random() >= chances["failure"]:
                tally.pairs["deck", deck, *(float(rng.random() < chances[side]) for side in "ab")] += 1
        return tally

    def workers(size):
        made = Unordered(size)
        monkeypatch.setattr(running, "wait", made.finish_one)
        return made

    monkeypatch.setattr(running, "play_batch", play_batch)
    monkeypatch.setattr(simulation, "Processes", workers)
    return chances


@pytest.fixture(scope="module")
def game():
    return load_with("one-punch", [GOLEM])


def looks(rng, difference, count):
    seen = Counter()
    for _ in range(count):
        seen.update(rng.choices([-1.0, 0.0, 1.0], [0.2 - difference / 2, 0.6, 0.2 + difference / 2], k=20))
        yield seen


def test_looking_again_and_again_seldom_condemns_a_card_at_the_edge_of_the_band():
    rng, wrong, fooled = random.Random(0), 0, 0
    for _ in range(200):
        seen = [Counter(each) for each in looks(rng, 0.05, 50)]
        wrong += any(verdict_of(each) == "too_strong" for each in seen)
        fooled += any((n[1] - n[-1]) / n.total() - 1.96 * (0.4 / n.total()) ** 0.5 > 0.05 for n in seen)
    assert wrong <= 5 < fooled


@pytest.mark.parametrize("difference", [-0.3, 0, 0.08])
def test_the_verdict_is_where_the_interval_lies(difference):
    for seen in looks(random.Random(1), difference, 120):
        low, high = (sequential_mean(seen)[end] for end in ("low", "high"))
        lies = {"too_strong": low >= 0.05, "too_weak": high <= -0.05, "in_line": low >= -0.05 and high <= 0.05}
        assert verdict_of(seen) == next((name for name, holds in lies.items() if holds), "not_sure")
        assert low < difference < high


def test_too_few_deals_give_no_figure_and_no_verdict():
    assert (sequential_mean({1.0: 29})["value"], verdict_of({1.0: 29})) == (None, "not_sure")
    assert (sequential_mean({1.0: 30})["high"], verdict_of({1.0: 30})) == (1, "too_strong")


@pytest.mark.parametrize(
    ("b", "verdict", "en", "ko"),
    [
        (0.8, "too_strong", "<Golem> is too strong.", "골렘은 너무 강합니다."),
        (0.2, "too_weak", "<Golem> is too weak.", "골렘은 너무 약합니다."),
        (0.5, "in_line", "<Golem> is in line.", "골렘은 적정 수준입니다."),
    ],
)
def test_a_card_is_named_with_its_verdict_after_the_same_deals_on_any_number_of_workers(
    game, scores, b, verdict, en, ko
):
    scores["b"] = b
    result = lab.measure_card(game, "golem", jobs=1)
    assert result == lab.measure_card(game, "골렘", jobs=7)
    assert (result["verdict"], result["answer"]["text"]) == (verdict, {"en": en, "ko": ko})
    assert (result["answer"]["ended"], result["interrupted"]) == ("sure", False)
    assert result["difference"]["low"] < b - 0.5 < result["difference"]["high"]
    assert result["difference"].items() <= result["comparison"][0]["difference"].items()
    page = lab.report(json.loads(json.dumps(result)))
    assert "<h1>&lt;Golem&gt; is" in page and "stands out" not in page


def test_a_run_whose_time_is_up_is_not_sure_and_is_repeated_by_its_number_of_deals(game, scores, monkeypatch):
    finished = [0]
    monkeypatch.setattr(comparing, "monotonic", lambda: finished[-1])
    result = lab.measure_card(game, "golem", seconds=100, jobs=3, progress=finished.append)
    assert (result["verdict"], result["answer"]["ended"], result["interrupted"]) == ("not_sure", "time", False)
    again = lab.measure_card(game, "golem", games=result["difference"]["of"], seconds=10_000, jobs=1)
    assert (again["difference"], again["answer"]["ended"]) == (result["difference"], "games")


def test_a_card_that_often_breaks_its_match_is_not_called_in_line(game, scores):
    scores["failure"] = 0.1
    assert lab.measure_card(game, "golem", games=6000)["verdict"] == "not_sure"


def test_two_decks_are_compared_against_a_field(game, scores):
    scores["b"] = 0.9
    result = lab.compare(game, "heroes", b_deck=game.random_deck(1), field=["espers"], band=0.1)
    assert (result["verdict"], result["field"], result["difference"]["low"] >= 0.1) == ("too_strong", ["espers"], True)
    assert result["answer"]["text"]["en"].endswith("stronger.")
    assert [row["key"] for row in result["changes"]] == ["heroes"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({}, "Give b or b_deck"),
        ({"b_deck": "espers", "band": 5}, "band must be between 0 and 1"),
        ({"b_deck": "espers", "field": ["heroes"]}, "heroes needs a field of other decks"),
        ({"b_deck": "nobody"}, "no starter deck “nobody”"),
        ({"b_deck": "espers", "seconds": 0}, "seconds must be from 1"),
    ],
)
def test_a_comparison_that_cannot_be_made_says_why(game, arguments, said):
    with pytest.raises(sampan.Error, match=said):
        lab.compare(game, "heroes", **arguments)


def test_the_command_plays_random_bots_and_answers_in_korean(run, tmp_path):
    write_sheet(sheet := tmp_path / "mine.csv", [GOLEM])
    command = ("cards", "measure", "one-punch", "--pack", sheet, "--option", "turn_limit=2", "--bots", "random")
    code, out = run(*command, "--card", "골렘", "--games", 8, "--jobs", 1, "--lang", "ko")
    assert (code, "%" in out) == (0, False)
    assert "골렘이 적정 수준인지 아직 알 수 없습니다.\n끝난 경기가 적어" in out
    assert "골렘 ×" in out
    code, out = run(*command, "--card", "Gollum", "--lang", "en")
    assert (code, "No card has the id or name “Gollum”" in out) == (2, True)
