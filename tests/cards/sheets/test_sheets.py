import unicodedata

import pytest

import sampan
from sampan.cards.problems import Invalid
from sampan.cards.sheets.rows import set_aside_mark
from sampan.engine.api.errors import Unreadable
from sampan.games.public import unwrap_game
from tests.cards.sheets.two_cards import KOREAN_HEADER, ROWS, checked, places, saved, text_of
from tests.support import load_with, write_sheet

UNIT = dict(zip(*ROWS[:2], strict=True))
HEADER = ",".join(ROWS[0])


def cards_in(path):
    pool = unwrap_game(sampan.load("one-punch", [path])).pool
    return [pool.info(card) for card in pool.cards.values() if card.file.startswith(str(path))]


def problems_of(tmp_path, rows):
    with pytest.raises(Invalid) as error:
        cards_in(saved(tmp_path, rows if isinstance(rows, str) else text_of(rows)))
    return places(error.value.problems), str(error.value)


FORMS = {
    "a byte order mark": text_of(ROWS).encode("utf-8-sig"),
    "UTF-16": text_of(ROWS, "\t", "\r\n").encode("utf-16"),
    "CP949": text_of([KOREAN_HEADER, *ROWS[1:]], newline="\r\n").encode("cp949"),
    "semicolons": "sep=;\n" + text_of(ROWS, ";"),
    "old Mac line ends": text_of(ROWS, newline="\r"),
    "a title and blank rows": text_of([["My cards"], [], *ROWS[:2], [""] * 8, ROWS[2], []]),
    "other columns": text_of([["notes", *reversed(ROWS[0])], *(["a, b", *reversed(row)] for row in ROWS[1:])]),
    "case and spaces": text_of(
        [[f" {cell.upper()} " for cell in ROWS[0]], *([f"{c} " for c in row] for row in ROWS[1:])]
    ),
    "decomposed Hangul": unicodedata.normalize("NFD", text_of([KOREAN_HEADER, *ROWS[1:]])),
    "numbers as floats": text_of([[f"{cell}.0" if cell.isdigit() else cell for cell in row] for row in ROWS]),
    "numbers with exponents": text_of(
        [[f"{cell}.000E+00" if cell.isdigit() else cell for cell in row] for row in ROWS]
    ),
    "a repeated header": text_of([*ROWS[:2], ROWS[0], ROWS[2]]),
    "a second header in another order": text_of([*ROWS[:2], KOREAN_HEADER[::-1], ROWS[2][::-1]]),
    "a header in each language": text_of([ROWS[0], KOREAN_HEADER, *ROWS[1:]]),
    "a declared separator": '"sep=:"\r' + text_of(ROWS, ":", "\r"),
    "a code fence": f"```csv\n{text_of(ROWS)}```",
    "a separator after each card": text_of([ROWS[0], *([*row, ""] for row in ROWS[1:])]),
    "full-width commas": text_of(ROWS).replace("Hero, ", "Hero，"),
    "joiners and direction marks": text_of(ROWS).replace("Draw", "Dr\u200daw").replace("Tin", "\u202aTin\u202c"),
    "many blank rows": "\n" * 60 + text_of(ROWS) + ",,,,,,,\n" * 101_000,
}


@pytest.fixture
def clean(tmp_path):
    return cards_in(saved(tmp_path, text_of(ROWS), "clean.csv"))


def test_a_sheet_gives_its_cards(clean):
    lookout, monster = clean
    assert (lookout["id"], lookout["cost"], lookout["range"], lookout["tags"]) == (
        "tin-lookout",
        2,
        2,
        ["Hero", "Robot"],
    )
    assert monster["name"] == {"en": "굴뚝 괴인", "ko": "굴뚝 괴인"}
    assert (monster["tags"], monster["text"]["en"]) == (["Monster"], "When this unit retires, draw 2 cards.")


@pytest.mark.parametrize("form", FORMS)
def test_every_usual_way_of_saving_gives_the_same_cards(tmp_path, clean, form):
    assert cards_in(saved(tmp_path, FORMS[form])) == clean


def test_all_problems_come_at_once_with_file_row_and_column(tmp_path):
    changes = [{"cost": "2.5"}, {"type": "hero"}, {"health": ""}, {"text": "Fly."}, {"name": ""}, {"text": "x" * 1001}]
    rows = [list((UNIT | {"name": f"Card {number}"} | fault).values()) for number, fault in enumerate(changes)]
    faults, message = problems_of(tmp_path, [*ROWS[:2], *rows, ["tin  lookout", *ROWS[1][1:]]])
    assert faults == [(3, "cost"), (4, "type"), (5, "health"), (6, "text"), (7, "name"), (8, "text"), (9, "name")]
    assert f"{tmp_path / 'cards.csv'}, row 3, column cost: “2.5” is not a whole number" in message
    assert "the limit is 1,000" in message


def test_a_missing_or_doubled_column_is_named(tmp_path):
    assert problems_of(tmp_path, [row[:-1] for row in ROWS])[0] == [(1, "text")]
    assert problems_of(tmp_path, [[*row, row[2]] for row in ROWS])[0] == [(1, "cost")]


def test_an_unquoted_comma_does_not_cut_text_short(tmp_path):
    faults, message = problems_of(
        tmp_path, ",".join(ROWS[0]) + "\nA,unit,1,1,1,1,,Special (1): Draw a card, then roll a die."
    )
    assert faults == [(2, "text")]
    assert "then roll a die." in message


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "no header"),
        (text_of(ROWS).replace("Tin", "T\0n"), "NUL"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\0\0", "text"),
        (b"PK\x03\x04 not a workbook", "not a workbook"),
        (",".join(ROWS[0]).encode() + b'\nA,unit,1,1,1,1,,"Range 2.\nB,unit,1,1,1,1,,\n', "Row 2 .* column H"),
        (f'{HEADER},notes\nA,unit,1,1,1,1,,,"Hm\nB,unit,1,1,1,1,"Hero, Robot",,\n', "Row 2 .* column I"),
        (f'{HEADER},notes\nA,unit,1,1,1,1,,,"Hm\nB,unit,1,1,1,1,,,is 5"\n', "Row 2 .* column I"),
        (rb"{\rtf1 name,type}", "RTF"),
        (HEADER + "\nA" * 100_000, "as far as A100001"),
        (b" " * 20_000_001, "20 MB"),
        (text_of([ROWS[0], *[ROWS[1]] * 10_001]), "10,000"),
    ],
    ids=range(11),
)
def test_an_unreadable_file_says_why(tmp_path, data, said):
    with pytest.raises(Unreadable, match=said):
        cards_in(saved(tmp_path, data))


def test_a_folder_has_sheets_decks_and_pictures(tmp_path):
    write_sheet(tmp_path / "units.csv", [UNIT | {"picture": "tin.png"}])
    saved(tmp_path, b"\x89PNG", "tin.png")
    saved(tmp_path, b"lock", "~$units.xlsx")
    saved(tmp_path, 'format = 1\n[decks]\nmine = { en = "Mine", ko = "내 덱" }', "pack.toml")
    (tmp_path / "decks").mkdir()
    nexus = str(next(iter(sampan.load("one-punch").decks.values()))).splitlines()[0]
    saved(tmp_path, f"{nexus}\n20 Tin Lookout", "decks/mine.txt")
    game = sampan.load("one-punch", [tmp_path], copies=20)
    assert str(game.decks["mine"]) == f"{nexus}\n20 Tin Lookout"
    assert unwrap_game(game).pool.cards["tin-lookout"].picture == (tmp_path / "tin.png").resolve()
    with pytest.raises(Invalid, match=r"mine\.txt, line 2: 20 copies"):
        sampan.load("one-punch", [tmp_path])


def test_a_picture_must_lie_inside_its_pack(tmp_path):
    saved(tmp_path, b"\x89PNG", "outside.png")
    (tmp_path / "pack").mkdir()
    with pytest.raises(Invalid, match="column picture"):
        cards_in(write_sheet(tmp_path / "pack" / "cards.csv", [UNIT | {"picture": "../outside.png"}]))


@pytest.mark.parametrize(
    ("settings", "said"), [("format = 2", "format 2"), ('game = "gwent"', "for gwent"), ("=", "TOML")]
)
def test_a_pack_for_another_game_or_version_is_refused(tmp_path, settings, said):
    write_sheet(tmp_path / "units.csv", [UNIT])
    saved(tmp_path, settings, "pack.toml")
    with pytest.raises(Unreadable, match=said):
        sampan.load("one-punch", [tmp_path])


def test_a_pack_replaces_a_card_of_the_same_id_in_its_own_game_only():
    built_in = next(
        card for card in unwrap_game(sampan.load("one-punch")).pool.cards.values() if card["type"] == "unit"
    )
    changed = load_with("one-punch", [UNIT | {"name": built_in.name["en"], "health": 77}])
    assert unwrap_game(changed).pool.faces[built_in.id].health == 77
    assert unwrap_game(sampan.load("one-punch")).pool.faces[built_in.id].health == built_in["health"]


def test_a_damaged_cache_only_costs_time(tmp_path, monkeypatch):
    monkeypatch.setenv("SAMPAN_CACHE", str(tmp_path / "cache"))
    sheet = saved(tmp_path, text_of(ROWS))
    fresh = cards_in(sheet)
    assert cards_in(sheet) == fresh
    files = list((tmp_path / "cache").rglob("*.json"))
    assert files
    for file in files:
        file.write_text("[[[99999")
    assert cards_in(sheet) == fresh


def test_quotes_that_were_typed_stay(tmp_path):
    (card,) = cards_in(saved(tmp_path, f'{HEADER},flavor\n"Iron" Mike,unit,1,1,1,1,,,"Run!" he said.'))
    assert (card["name"]["en"], card["flavor"]) == ('"Iron" Mike', '"Run!" he said.')


def test_ids_saved_as_floats_are_whole_again_but_numbering_stays(tmp_path):
    for typed, ids in ((["1.0", "2.0"], ["1", "2"]), (["1.0", "1.1"], ["1.0", "1.1"])):
        rows = [[*row, cell] for row, cell in zip(ROWS, ["id", *typed], strict=True)]
        assert [card["id"] for card in cards_in(saved(tmp_path, text_of(rows)))] == ids


@pytest.mark.parametrize(
    ("text", "place", "said"),
    [
        (text_of([ROWS[1], ROWS[0], ROWS[2]]), (1, "name"), "no header is above it"),
        (f"{HEADER},flavor\nA,unit,1,1,1,1,,Special (1): Draw a card, then roll a die.,", (2, "text"), "cut off"),
        (f"{HEADER},notes\nA,unit,1,1,1,1,,Special (1): Draw a card, then roll a die.", (2, "text"), "the rest of"),
        (f"{HEADER}\nA,unit,1,1,2,0,1,,", (2, "tags"), "too many cells"),
        (f"{HEADER}\nA,unit,1,1,1,1,#REF!,", (2, "tags"), "the error #REF!"),
        (f"{HEADER},HP\n", (1, "health"), "twice: D (health) and I (HP)"),
        (HEADER.replace("speed", "sped"), (1, "speed"), "Is it “sped”?"),
    ],
)
def test_what_could_be_lost_or_misread_is_a_problem(tmp_path, text, place, said):
    faults, message = problems_of(tmp_path, text)
    assert faults == [place]
    assert said in message


def test_a_message_calls_a_column_what_the_sheet_does(tmp_path):
    rows = [KOREAN_HEADER, [*ROWS[1][:2], "싸다", *ROWS[1][3:]], [*ROWS[2][:-1], "난다."]]
    problems = checked(saved(tmp_path, text_of(rows)))[1]
    assert places(problems) == [(2, "cost"), (3, "text")]
    assert [each.located()["ko"].split(": ")[0].split(", ")[-1] for each in problems] == ["비용 열", "능력 열"]


def test_what_is_not_read_or_looks_damaged_gets_a_note(tmp_path):
    write_sheet(tmp_path / "cards.csv", [UNIT | {"name": "CafÃ©", "name_ko": "?? ??", "tgas": "Hero", "empty": ""}])
    saved(tmp_path, (tmp_path / "cards.csv").read_text("utf-8").encode("utf-16"))
    saved(tmp_path, text_of(ROWS, "\t"), "more.txt")
    saved(tmp_path, b"\0\5\x16\7", "._cards.csv")
    cards, problems, notes = checked(tmp_path)
    assert (len(cards), problems) == (1, [])
    assert places(notes) == [(2, "name"), (2, "name_ko"), (1, None), (None, None)]
    assert notes[2].text["en"] == "These columns are not read: J (tgas)."
    assert notes[3].file == str(tmp_path / "more.txt")


def test_rows_that_are_set_aside_are_counted_in_a_note(tmp_path):
    cards, _, (note,) = checked(write_sheet(tmp_path / "cards.csv", [UNIT | {"set_aside": set_aside_mark(UNIT)}]))
    assert (cards, note.text["en"]) == ([], "Rows set aside until their text is changed: 1.")


def test_file_names_match_as_they_do_on_a_mac(tmp_path):
    picture, deck = (tmp_path / unicodedata.normalize("NFD", name) for name in ("그림/괴인.PNG", "decks/내 덱.txt"))
    for file in (picture, deck):
        file.parent.mkdir()
        file.write_text(str(sampan.load("one-punch").random_deck(1)), "utf-8")
    write_sheet(tmp_path / "cards.csv", [UNIT | {"picture": "그림\\괴인.png"}])
    game = sampan.load("one-punch", [tmp_path])
    assert unwrap_game(game).pool.cards["tin-lookout"].picture.samefile(picture)
    assert "내 덱" in game.decks
