import pytest

import sampan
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
        "```text\n2 Miller's Niece\n```",
        "Miller's Niece\n\n# a note\n// another\n  Miller's Niece  ",
    ],
)
@pytest.mark.parametrize("head", ["Old Mill", "Nexus: Old Mill", "넥서스 : 낡은 방앗간", "\ufeffnexus:1 old mill"])
def test_every_form_of_line_gives_the_same_deck(game, head, line):
    deck = game.parse_deck(f"{head}\r\n{line}\r\n18 cafe cat")
    assert str(deck) == "Nexus: Old Mill\n18 Café Cat\n2 Miller’s Niece"


def test_names_may_hold_digits(game):
    deck = game.parse_deck("Old Mill\nMark 2\n2 Fists\n8 Mark 2\n2 Fists x8\n2 Xenon")
    assert str(deck) == "Nexus: Old Mill\n9 2 Fists\n9 Mark 2\n2 Xenon"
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


def test_a_huge_list_is_refused(game):
    with pytest.raises(sampan.Error, match="at most 1,000 lines"):
        game.parse_deck("x\n" * 5000)


@pytest.mark.parametrize("game_id", sampan.game_ids())
def test_starter_and_random_decks_read_back(game_id):
    game = sampan.load(game_id)
    files = list(game._edition.built_in.glob("decks/*.txt")) if game._edition.takes_decks else []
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
