import itertools
import re

import pytest

import sampan
from sampan.cards.packs.progress import watched_by
from sampan.cli import compile_progress
from sampan.cli.common import CliLanguage
from sampan.games.public import unwrap_game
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
    monkeypatch.setattr(CliLanguage, "chosen", "en")
    monkeypatch.setattr(compile_progress, "monotonic", itertools.count(0, seconds_a_card).__next__)
    with compile_progress.progress_shown():
        load_with("one-punch", cards(f"Slow {terminal} {seconds_a_card}"))
    printed = capsys.readouterr()
    assert re.fullmatch(shown, printed.err, re.DOTALL)
    assert not printed.out


def test_only_changed_and_faulty_cards_are_compiled_again():
    pack, told = cards("Draft", 5), []
    pack[1]["text"] = "Fly."
    with pytest.raises(sampan.Error, match="row 3"):
        load_with("one-punch", pack)
    pack[2]["text"] = "Range 3."
    with watched_by(lambda *counts: told.append(counts)):
        with pytest.raises(sampan.Error, match="row 3"):
            load_with("one-punch", pack)
        game = load_with("one-punch", [pack[0], *pack[2:]])
    assert told == [(0, 2), (1, 2), (2, 2)]
    assert [unwrap_game(game).pool.faces[f"draft-{number}"].ability_set.range for number in (0, 2, 3, 4)] == [
        2,
        3,
        2,
        2,
    ]
