import unicodedata

import openpyxl
import pytest

import sampan
from sampan.cards.decks.deck import read_lines
from sampan.cards.decks.list_parser import read_list_file
from sampan.games.public import unwrap_game
from tests.support import load_with


def card(name, kind="unit", **more):
    stats = {"cost": 1, "speed": 1} if kind == "unit" else {}
    return {"name": name, "type": kind, "health": 3, "attack": 1, "text": "", **stats, **more}


@pytest.fixture(scope="module")
def game():
    cards = [card("Old Mill", "nexus", name_ko="낡은 방앗간"), card("Miller’s Niece", name_ko="방앗간 조카")]
    return load_with("one-punch", [*cards, card("Café Cat"), card("Mark 2"), card("2 Fists"), card("Xenon")], copies=20)


@pytest.mark.parametrize(
    "line",
    [
        "2 Miller’s Niece",
        "2x miller's niece",
        "2 × MILLER'S  NIECE",
        "Miller's Niece x2",
        "Miller's Niece (2)",
        "방앗간 조카 2장",
        "2\t방앗간조카",
        '"2","Miller’s Niece"',
        '"방앗간 조카";2',
        "2.0,Miller's Niece",
        "2,0;Miller's Niece",
        "２\u00a0Miller's\u200b Niece",
        unicodedata.normalize("NFD", "2장 방앗간 조카"),
        "```text\n2 Miller's Niece\n```",
        "Miller's Niece\n\n# a note\n// another\n  Miller's Niece  ",
    ],
)
@pytest.mark.parametrize(
    "head", ["Old Mill", "Nexus: Old Mill", "넥서스 : 낡은 방앗간", "\ufeffnexus:1 old mill", "Nexus:\nOld Mill"]
)
def test_every_form_of_line_gives_the_same_deck(game, head, line):
    deck = game.parse_deck(f"{head}\r\n{line}\r\n18 cafe cat")
    assert str(deck) == "Nexus: Old Mill\n18 Café Cat\n2 Miller’s Niece"


def test_names_may_hold_digits(game):
    deck = game.parse_deck("Old Mill\nMark 2\n2 Fists\n8 Mark 2\n2 Fists x8\n2 Xenon")
    assert str(deck) == "Nexus: Old Mill\n9 2 Fists\n9 Mark 2\n2 Xenon"
    assert game.parse_deck(str(deck)) == deck


@pytest.mark.parametrize(
    "text",
    [
        "count,name\n1,Old Mill\n2.0,Mark 2\n18,Café Cat\n0,Xenon",
        'sep=;\n"비용";"이름";"장수"\n;Nexus: Old Mill;1\n5;Mark 2;2장\n1;"Café Cat";18,0\n;;',
        "Name\nOld Mill\nMark 2 x2\nCafé Cat (18)",
    ],
)
def test_a_table_is_read_by_its_header(game, text):
    assert str(game.parse_deck(text)) == "Nexus: Old Mill\n18 Café Cat\n2 Mark 2"


def test_a_workbook_is_a_deck_list_too_and_its_rows_are_its_lines(game, tmp_path):
    book = openpyxl.Workbook()
    for row in ([], ["Qty", "Card", "Cost"], [1, "Old Mill"], [20, "Xenon", 3], [None, "Mark 2", 1], [1.5, "Mark 2"]):
        book.active.append(row)
    book.save(tmp_path / "deck.xlsx")
    with pytest.raises(sampan.Error) as error:
        game.parse_deck(read_list_file(tmp_path / "deck.xlsx"))
    assert [(problem.line, problem.text["en"]) for problem in error.value.problems] == [
        (5, "“Mark 2” has no count."),
        (6, "“1.5” is not a whole number from 0 to 999."),
    ]


def test_a_line_with_two_meanings_is_refused_and_never_written():
    names = ("Fists", "2 Fists", "Fists (2)", "Ray", "X Ray", "Xenon", "Enon")
    game = load_with("one-punch", [card("Ray x2", "nexus"), *map(card, names)], copies=20)
    for line, meanings in {
        "2 Fists": "“1x 2 Fists” or “2x Fists”",
        "Fists (2)": "“1x Fists (2)” or “2x Fists”",
        "2 x Ray": "“2x Ray” or “2x X Ray”",
    }.items():
        with pytest.raises(sampan.Error) as error:
            game.parse_deck(line)
        assert error.value.problems[0].text["en"].endswith(f"Write {meanings}.")
    deck = game.parse_deck("Nexus: Ray x2\nFists x2\n3x X Ray\n15 Xenon")
    assert str(deck) == "Nexus: Ray x2\n2x Fists\n3x X Ray\n15 Xenon"
    assert game.parse_deck(str(deck)) == deck


def test_all_problems_come_at_once_and_no_name_is_guessed(game):
    with pytest.raises(sampan.Error) as error:
        game.parse_deck("# mine\n2 Millers Neice\n21 Café Cat")
    assert [(problem.line, problem.rule) for problem in error.value.problems] == [
        (2, "OP-1"),
        (None, "OP-1"),
        (3, "OP-1"),
        (None, "OP-1"),
    ]
    assert "line 2: No card is named “Millers Neice”. The nearest: Miller’s Niece" in str(error.value)


@pytest.mark.parametrize(
    "heading",
    [
        "Deck",
        "Units:",
        "덱",
        "덱 목록",
        "MAIN DECK",
        "Units (20)",
        "Units: 20",
        "[유닛]",
        "유닛 카드 20장",
        "== Nexus ==",
        "**Units**",
        "-----",
        "Deck,,",
        "Deck # mine",
    ],
)
def test_a_heading_is_skipped(game, heading):
    assert str(game.parse_deck(f"{heading}\nOld Mill\n{heading}\n20 Xenon")) == "Nexus: Old Mill\n20 Xenon"


@pytest.fixture(scope="module")
def pool():
    names = ("Agent", "Agent #7", "Agent #Blue", "C#", "Up // Down", "Up", "#1 Fan", "Fan", "Deck", "Unite", "유닝")
    return unwrap_game(load_with("one-punch", list(map(card, names)))).pool


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("2 Agent # the best", {"Agent": 2}),
        ("Fan x2\t#maybe 3", {"Fan": 2}),
        ("2 Fan // or 3 # who knows", {"Fan": 2}),
        ("name,count\nFan,2 # cheap", {"Fan": 2}),
        ("2,Fan,# cheap", {"Fan": 2}),
        ("2 Agent #7", {"Agent #7": 2}),
        ("2 Agent #Blue # the best", {"Agent #Blue": 2}),
        ("C# x2 # sharp", {"C#": 2}),
        ("2 Up // Down // both", {"Up // Down": 2}),
        ("#1 Fan x2", {"#1 Fan": 2}),
        ("# 1 Fan\n#2 Agent\n#Agent # off\n//Fan", {}),
        ("Deck:\nDeck\nUnits:\n[유닛]", {"Deck": 1}),
    ],
)
def test_comments_and_headings_are_told_from_names(pool, text, cards):
    lines, problems = read_lines(pool, text)
    assert ({line.card.name["en"]: line.count for line in lines}, problems) == (cards, [])


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("2 Agent #8", "Agent #8"),
        ("2 Agent #Bleu", "Agent #Bleu"),
        ("2 Up // Dwon", "Up // Dwon"),
        ("2 Agnet # the best", "Agnet"),
        ("Units", "Units"),
        ("Unit (2)", "Unit"),
        ("유닛", "유닛"),
        ("2 Heroes", "Heroes"),
        ("Agnet:", "Agnet:"),
        ("Sideboard:", "Sideboard:"),
        ("#REF!\t2", "#REF!"),
    ],
)
def test_a_misspelt_card_passes_for_no_heading_or_comment(pool, line, name):
    lines, (problem,) = read_lines(pool, line)
    assert lines == []
    assert problem.text["en"].startswith(f"No card is named “{name}”.")


def test_an_error_in_a_workbook_passes_for_no_comment(pool, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["#PYTHON!", 2])
    book.active["A1"].data_type = "e"
    book.active.append(["Fan", "#REF!"])
    book.save(tmp_path / "deck.xlsx")
    lines, problems = read_lines(pool, read_list_file(tmp_path / "deck.xlsx"))
    assert (lines, [problem.line for problem in problems]) == ([], [1, 2])


def test_a_huge_list_is_refused(game):
    with pytest.raises(sampan.Error, match="at most 1,000 lines"):
        game.parse_deck("x\n" * 5000)


@pytest.mark.parametrize("game_id", sampan.game_ids())
def test_starter_and_random_decks_read_back(game_id):
    game = sampan.load(game_id)
    files = list(unwrap_game(game).spec.built_in.glob("decks/*.txt")) if unwrap_game(game).spec.takes_decks else []
    assert sorted(game.decks) == sorted(file.stem for file in files)
    for deck in (*game.decks.values(), *map(game.random_deck, range(20))):
        assert game.parse_deck(str(deck)) == deck


def test_a_deck_of_another_game_or_an_unknown_name_is_refused(game):
    with pytest.raises(sampan.Error, match="has no card"):
        game.new(1, [sampan.load("gwent").random_deck(1), None])
    with pytest.raises(sampan.Error, match=next(iter(game.decks))):
        game.new(1, ["nameless", None])
    with pytest.raises(sampan.Error, match="takes 2 decks"):
        game.new(1, [None])
