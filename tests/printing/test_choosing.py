"""Which cards are printed, and `sampan cards print`."""

import json
import sys

import pytest

from sampan.cards.decks.deck import read_lines
from sampan.games.catalog import load_game
from sampan.games.public import unwrap_game
from sampan.printing.jobs import Order, deck_job, pack_job
from sampan.printing.text_runs import abilities
from tests.cli.conftest import run  # noqa: F401
from tests.printing.reading import cut_out, letters, needs_fonts, pages_of, without_spaces
from tests.support import load_with, write_sheet

ORDER = Order("a4", "en")


def card(name, text="", color="bronze", **cells):
    return {"name": name, "faction": "Monsters", "color": color, "type": "unit", "power": 1, "provisions": 4} | {
        "text": text,
        **cells,
    }


BROOD = [
    card("Zed", "Order: Spawn a Gnat on an allied row. Charges: 3.", "leader", type="leader", power=""),
    card("Hen", "Deploy: Spawn 2 Ova on this row."),
    card("Ova", "Deathwish: Spawn a Chick on this row.", "token"),
    card("Chick", "", "token"),
    card("Gnat", "", "token"),
    card("Twin", "Deploy: Spawn a Twin on this row."),
    card("Watcher", "Deploy: If you control a Hen, boost self by 1."),
]


def copies(job):
    return [(each.name["en"], each.copies) for each in job.cards]


def deck(game, listed):
    return copies(deck_job(game, read_lines(game.pool, listed)[0], ORDER))


@pytest.mark.parametrize(
    ("listed", "printed"),
    [
        ("2 Hen\nZed", [("Zed", 1), ("Hen", 2), ("Ova", 4), ("Gnat", 3), ("Chick", 4)]),
        ("2 Twin", [("Twin", 4)]),
        ("Watcher", [("Watcher", 1)]),
        ("20 Ova", [("Ova", 20), ("Chick", 9)]),
    ],
)
def test_a_deck_brings_the_tokens_that_it_makes(listed, printed):
    assert deck(unwrap_game(load_with("gwent", BROOD)), listed) == printed


def test_the_stratagem_comes_only_with_its_option():
    game = unwrap_game(load_with("gwent", BROOD, stratagem=True))
    assert (game.rules.config.stratagem.name, 1) in deck(game, "Zed")


def test_a_pack_is_its_own_cards_in_their_order_and_what_they_make():
    built_in = load_game("gwent")
    token = next(each for each in built_in.pool.cards.values() if (each["color"], each["type"]) == ("token", "unit"))
    game = unwrap_game(
        load_with("gwent", [card("Zed"), card("Hen", f"Deploy: Spawn 2 {token.name['en']} on this row.")])
    )
    assert copies(pack_job(game, built_in, ORDER)) == [("Zed", 1), ("Hen", 1), (token.name["en"], 1)]


def test_a_keyword_in_a_name_is_not_bold():
    cards = [card("Shield Maid", "", "token"), card("Hen", "Shield. Deploy: Spawn a Shield Maid on this row.")]
    pool = unwrap_game(load_with("gwent", cards)).pool
    lines = abilities(pool, pool.find("Hen"), "text", "en")
    bold = [text for line in lines for word in line for text, is_bold in word if is_bold]
    assert bold == ["Shield", "Deploy:", "Spawn"]


@needs_fonts
def test_the_command_prints_a_starter_deck(run, tmp_path):  # noqa: F811
    game, out = load_game("one-punch"), tmp_path / "deck.pdf"
    name = next(iter(game.decks))
    flags = ("--paper", "Letter", "--cards-only", "--lang", "ko", "--json")
    code, said = run("cards", "print", "one-punch", "--deck", name, "--out", out, *flags)
    assert (code, json.loads(said)) == (0, {"file": str(out), "cards": 21, "pages": 3, "warnings": []})
    first = pages_of(out.read_bytes())[0]
    nexus = next(line.card for line in game.lines_of(game.decks[name]) if line.card["type"] == "nexus")
    assert first.width == 612
    assert letters(cut_out(first)[0]).startswith(without_spaces(nexus.name["ko"]) + "넥서스")


@needs_fonts
def test_the_command_prints_a_list_that_is_no_legal_deck_and_tells_its_warnings(run, tmp_path):  # noqa: F811
    pack = write_sheet(tmp_path / "mine.csv", [card("Hen 漢")])
    (tmp_path / "few.txt").write_text("3 Hen 漢", "utf-8")
    code, said = run(
        "cards", "print", "gwent", "--pack", pack, "--deck", tmp_path / "few.txt", "--out", tmp_path / "a.pdf"
    )
    assert code == 0
    assert "Cards: 3. Pages: 1." in said
    assert "Hen 漢: The fonts lack 漢" in said


@pytest.mark.parametrize(
    ("listed", "flags", "said"),
    [
        ("Hen\nHem", "", "few.txt, line 2: No card is named “Hem”"),
        ("# nothing", "", "There are no cards to print."),
        ("10001 Hen", "", "That is 10,001 cards, and the limit is 10,000."),
        ("Hen", "--paper a3", "a4, letter"),
        ("Hen", "--deck nope", "starter deck"),
        ("Hen", "--out mine.csv", "mine.csv: --out must end in .pdf."),
        pytest.param("Hen", "--out nowhere/a.pdf", "Cannot write it", marks=needs_fonts),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(run, tmp_path, monkeypatch, listed, flags, said):  # noqa: F811
    monkeypatch.chdir(tmp_path)
    sheet = write_sheet(tmp_path / "mine.csv", [card("Hen")]).read_bytes()
    (tmp_path / "few.txt").write_text(listed)
    code, out = run(*f"cards print gwent --pack mine.csv --deck few.txt --out a.pdf {flags}".split())
    assert code == 2
    assert said in out
    assert ((tmp_path / "a.pdf").exists(), (tmp_path / "mine.csv").read_bytes()) == (False, sheet)


def test_without_its_extra_the_command_names_it(run, monkeypatch):  # noqa: F811
    monkeypatch.setitem(sys.modules, "typst", None)
    monkeypatch.delitem(sys.modules, "sampan.printing.typesetter", raising=False)
    code, said = run("cards", "print", "gwent", "--out", "a.pdf")
    assert code == 2
    assert "pip install '.[print]'" in said


def test_on_windows_arm_the_command_says_how_to_print(run, monkeypatch):  # noqa: F811
    monkeypatch.setitem(sys.modules, "typst", None)
    monkeypatch.setattr("sysconfig.get_platform", lambda: "win-arm64")
    monkeypatch.delitem(sys.modules, "sampan.printing.typesetter", raising=False)
    code, said = run("cards", "print", "gwent", "--out", "a.pdf")
    assert code == 2
    assert "x64 Python" in said
