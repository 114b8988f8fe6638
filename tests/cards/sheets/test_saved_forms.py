"""Each game's own cards and decks, saved with many of people's habits at once."""

import csv
import io
import random
import unicodedata

import openpyxl
import pytest

import sampan
from sampan.cards.decks.list_parser import read_list_file
from sampan.games.catalog import spec_of
from sampan.games.public import unwrap_deck, unwrap_game
from tests.cards.sheets.two_cards import checked, saved

GAMES = ("gwent", "gwent-beta", "pixel-tactics", "one-punch")
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp949")
SPACES = ("", "", " ", "  ", "\xa0", "\u3000", "\u200b")
LINES = ("{n} {name}", "{n}x {name}", "{name} x{n}", "{name} ({n})", "{name} {n}장", "{n}.0\t{name}")


def cased(text, rng):
    return rng.choice((str, str.upper, str.lower))(text)


def with_stray_spaces(text, rng, encoding):
    """With spaces around it, and perhaps as macOS has it, as far as the encoding allows."""
    spaces = SPACES[:4] if encoding == "cp949" else SPACES
    text = unicodedata.normalize("NFD" if encoding != "cp949" and rng.random() < 0.3 else "NFC", text)
    return rng.choice(spaces) + text + rng.choice(spaces)


def encoded(text, encoding):
    """A card may have a letter that CP949 lacks."""
    try:
        return text.encode(encoding)
    except UnicodeEncodeError:
        return text.encode()


def typed(pool, card, column, rng):
    value, language = card.name if column.name == "name" else card[column.name], rng.choice(("en", "ko"))
    match column.kind:
        case "name":
            return value["ko"]
        case "number" if value is not None:
            return rng.choice(("{}", "{}.0", "{},0", "{}.00")).format(value)
        case "word":
            return cased(column.shown(value, language), rng)
        case "tags":
            return rng.choice((", ", ";", "\n")).join(tag[language] for tag in pool.tag_names(card))
        case "text":
            return pool.language.print(card.programs[column.name])[language].removesuffix(rng.choice((".", "")))
    return value or ""


def as_file(tmp_path, rows, rng, encoding):
    if rng.random() < 0.25:
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(tmp_path / "messy.xlsx")
        return tmp_path / "messy.xlsx"
    text, quoting = io.StringIO(), rng.choice((csv.QUOTE_MINIMAL, csv.QUOTE_ALL))
    csv.writer(text, delimiter=rng.choice(",;\t"), quoting=quoting).writerows(rows)
    return saved(tmp_path, encoded(text.getvalue(), encoding), "messy.csv")


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("game_id", GAMES)
def test_a_messy_sheet_gives_the_cards_that_it_was_made_from(tmp_path, game_id, seed):
    rng, pool = random.Random(f"{game_id} {seed}"), unwrap_game(sampan.load(game_id)).pool
    cards, encoding = rng.sample(list(pool.cards.values()), 4), rng.choice(ENCODINGS)
    columns = list(spec_of(game_id).columns)
    rng.shuffle(columns)
    header = [cased(column.title(rng.choice(("en", "ko"))), rng) for column in columns]
    names = [column.name for column in columns if column.kind == "name"]
    rows = [["My cards, 2nd draft"], [], ["메모", *header, *(f"{name} (English)" for name in names)]]
    for card in cards:
        cells = [card.id if each.name == "id" else typed(pool, card, each, rng) for each in columns]
        english = [pool.cells(card)[f"{name}_en"] for name in names]
        rows += [['a "b", c;\nd', *cells, *english], *[[]] * rng.randrange(2)]
    rows = [[with_stray_spaces(cell, rng, encoding) for cell in row] for row in rows]
    assert checked(as_file(tmp_path, rows, rng, encoding), game_id)[:2] == (list(map(pool.info, cards)), [])


@pytest.mark.parametrize("game_id", GAMES)
def test_a_messy_deck_list_gives_the_deck_that_it_was_made_from(tmp_path, game_id):
    game = sampan.load(game_id)
    for seed in range(15):
        rng, deck = random.Random(seed), game.random_deck(seed)
        encoding, lines = rng.choice(ENCODINGS), ["# 내 덱", "", "// second draft"]
        for line in unwrap_game(game).lines_of(unwrap_deck(deck)):
            name = cased(line.card.name["ko" if encoding == "cp949" else rng.choice(("en", "ko"))], rng)
            if unwrap_game(game).spec.heading(line.card):
                lines.append(rng.choice(("", "Leader: ", "리더:", "Nexus: ", "넥서스 : ")) + name)
            else:
                lines += rng.choice(([name] * line.count, [rng.choice(LINES).format(n=line.count, name=name)]))
        rng.shuffle(lines)
        text = rng.choice(("\n", "\r\n", "\r")).join(with_stray_spaces(line, rng, encoding) for line in lines)
        assert game.parse_deck(read_list_file(saved(tmp_path, encoded(text, encoding), "deck.txt"))) == deck
