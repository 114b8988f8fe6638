import itertools
import re

import pytest

import sampan
from sampan.cards.progress import watched_by
from sampan.cli import compiling
from sampan.cli.common import Voice
from tests.support import load_with


def cards(name, count=4):
    unit = {"type": "unit", "cost": 1, "health": 1, "attack": 1, "speed": 1, "text": "Range 2."}
    return [{"name": f"{name} {number}", **unit} for number in range(count)]


@pytest.fixture(autouse=True)
def built_in_cards_are_compiled():
    sampan.load("one-punch")


def test_a_watcher_is_told_of_each_card_but_not_of_cached_ones():
    told = []
    with watched_by(lambda *counts: told.append(counts)):
        load_with("one-punch", cards("Watched", 2))
        load_with("one-punch", cards("Watched", 2))
    load_with("one-punch", cards("Unwatched"))
    assert told == [(0, 2), (1, 2), (2, 2)]


@pytest.mark.parametrize(
    ("terminal", "seconds_a_card", "shown"),
    [(False, 3, r"Compiling cards: 2 of 4\n"), (True, 1, r".*Compiling cards.*1/4.*"), (False, 1, ""), (True, 0, "")],
)
def test_progress_shows_only_when_it_takes_a_while(capsys, monkeypatch, terminal, seconds_a_card, shown):
    monkeypatch.setenv("TTY_COMPATIBLE", str(int(terminal)))
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(Voice, "chosen", "en")
    monkeypatch.setattr(compiling, "monotonic", itertools.count(0, seconds_a_card).__next__)
    with compiling.compiling_shown():
        load_with("one-punch", cards(f"Slow {terminal} {seconds_a_card}"))
    printed = capsys.readouterr()
    assert re.fullmatch(shown, printed.err, re.DOTALL)
    assert not printed.out
