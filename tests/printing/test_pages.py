"""The PDF, read back as a printer and a pair of scissors would."""

import io
import unicodedata
from itertools import pairwise

import pypdf
import pytest
from PIL import Image, ImageChops

from sampan.cards.game_spec import DeckLine
from sampan.games.catalog import load_game
from sampan.games.public import unwrap_game
from sampan.printing import typesetter
from sampan.printing.jobs import Order, deck_job, pack_job
from sampan.printing.typesetter import typeset
from tests.printing.reading import MM, cut_marks, cut_out, cuts, letters, needs_fonts, pages_of, without_spaces
from tests.support import load_with, write_sheet

pytestmark = needs_fonts

QUARTER_INCH = 6.35
UNITS = {
    "gwent": {"faction": "Skellige", "color": "gold", "type": "unit", "power": 7, "provisions": 13, "text": ""},
    "gwent-beta": {"faction": "Skellige", "color": "silver", "type": "unit", "power": 7, "rows": "siege", "text": ""},
    "one-punch": {"type": "unit", "cost": 5, "health": 17, "attack": 8, "speed": 3, "text": ""},
    "pixel-tactics": {"attack": 4, "life": 7, "leader_name": "Old Boss", "leader_attack": 5, "leader_life": 23}
    | dict.fromkeys(("vanguard", "flank", "rear", "hand", "leader_text"), ""),
}


def printed(game_id, *cards, language="en", paper="a4"):
    game = unwrap_game(load_with(game_id, [UNITS[game_id] | card for card in cards]))
    return game, typeset(pack_job(game, load_game(game_id), Order(paper, language, cards_only=True)))


def copies_of_one(count, paper="a4", cards_only=True, backs=None):
    game = unwrap_game(load_with("one-punch", [UNITS["one-punch"] | {"name": "Tin 漢"}]))
    return typeset(
        deck_job(game, [DeckLine(game.pool.find("Tin 漢"), count)], Order(paper, "en", "", cards_only, backs=backs))
    )


def printed_box(page):
    """The box around all that a rendered page prints."""
    image = page.to_image(resolution=127).original
    return [edge / 5 for edge in ImageChops.invert(image.convert("L")).getbbox()]


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_cards_are_63_by_88_and_nothing_lies_where_a_printer_cannot_reach(paper, size):
    pages = pages_of(copies_of_one(9, paper, cards_only=False).pdf)
    cards = pages[0]
    assert (cards.width / MM, cards.height / MM) == pytest.approx(size, abs=0.01)
    across, down = cuts(cards)
    assert [right - left for left, right in pairwise(across)] == pytest.approx([63] * 3, abs=0.011)
    assert [bottom - top for top, bottom in pairwise(down)] == pytest.approx([88] * 3, abs=0.011)
    assert min(max(mark["width"], mark["height"]) for mark in cut_marks(cards)) / MM > 2.5
    assert len(cut_out(cards)) == 9
    assert len(pages) == 5
    for page in pages:
        left, top, right, bottom = printed_box(page)
        assert min(left, top, page.width / MM - right, page.height / MM - bottom) >= QUARTER_INCH


@pytest.mark.parametrize(
    ("game_id", "language", "card", "shown", "bold"),
    [
        (
            "gwent",
            "en",
            {"tags": "Beast", "text": "Deploy: Give an enemy unit Bleeding 3.", "flavor": "It bites."},
            ["Skellige · Beast", "Gold · Unit", "Provisions 13", "7", "Give an enemy unit Bleeding 3.", "It bites."],
            "Deploy:Bleeding",
        ),
        (
            "gwent-beta",
            "ko",
            {"tags": "Beast", "text": "Deploy: Spawn a Hatchling on this row."},
            ["스켈리게 · 야수", "실버 · 유닛 · 영웅", "공성", "7", "생성한다"],
            "배치:생성",
        ),
        (
            "one-punch",
            "ko",
            {"tags": "Hero", "text": "Range 2. Special (3): Draw a card."},
            ["유닛 · 히어로", "17 체력", "8 공격력", "3 이동속도", "2 사거리", "5 비용"],
            "사거리필살기(3):",
        ),
    ],
)
def test_a_card_has_all_that_play_needs(game_id, language, card, shown, bold):
    _, printout = printed(game_id, {"name": "Tin Wolf", **card}, language=language)
    chars = cut_out(pages_of(printout.pdf)[0])[0]
    assert [text for text in ["Tin Wolf", *shown] if without_spaces(text) not in letters(chars)] == []
    assert bold in letters(char for char in chars if "Pretendard-Bold" in char["fontname"])
    assert printout.warnings == []


def test_a_pixel_tactics_card_is_turned_round_for_its_leader():
    abilities = {"vanguard": "Intercept.", "hand": "Order: Draw a card.", "leader_text": "Ranged attack."}
    _, printout = printed("pixel-tactics", {"name": "Tin Wolf", "banned_side": "leader", **abilities})
    (chars,) = cut_out(pages_of(printout.pdf)[0])
    hero, leader = ([char for char in chars if (char["matrix"][0] > 0) == upright] for upright in (True, False))
    assert letters(hero) == without_spaces("Tin Wolf 4 7 Vanguard Intercept. Flank — Rear — Order: Draw a card.")
    assert letters(leader) == without_spaces("Old Boss 5 23 Leader · Banned Ranged attack.")
    assert max(char["bottom"] for char in hero) < min(char["top"] for char in leader)


@pytest.mark.parametrize(
    ("game_id", "language", "column", "text"),
    [
        ("gwent", "ko", "text", "Deploy: " + "Damage a random enemy unit by 2. " * 30),
        ("one-punch", "en", "text", "When this unit is deployed, deal 1 damage to each enemy unit.\n" * 16),
        ("pixel-tactics", "ko", "flank", "At the end of each round, draw a card.\n" * 25),
    ],
    ids=["gwent", "one-punch", "pixel-tactics"],
)
def test_the_longest_text_and_names_stay_whole_inside_the_frame(game_id, column, text, language):
    name = "W" * 100 if language == "en" else "똠뷁쀍햏" * 25
    game, printout = printed(game_id, {"name": name, column: text}, language=language)
    (chars,) = cut_out(pages_of(printout.pdf)[0])
    wording = game.pool.info(game.pool.find(name))[column][language]
    inks = [char for char in chars if char["text"] not in " •"]
    titled, worded = (inks[letters(inks).index(each) :][: len(each)] for each in (name, without_spaces(wording)))
    assert max(char["bottom"] for char in titled) < min(char["top"] for char in worded)


def test_a_card_is_warned_of_when_its_type_is_too_small():
    crowded = dict.fromkeys(("vanguard", "flank", "rear"), "At the end of each round, draw a card. " * 20)
    _, printout = printed("pixel-tactics", {"name": "Roomy"}, {"name": "Crowded", **crowded})
    ((card_id, warning),) = printout.warnings
    smallest = min(char["size"] for char in cut_out(pages_of(printout.pdf)[0])[1])
    assert (card_id, smallest < 5) == ("crowded", True)
    assert warning["en"].startswith(f"Crowded: To fit, some of its type is {int(smallest * 10) / 10} pt")


def test_text_stays_text_in_embedded_fonts():
    names = ["Nguyễn Łódź", unicodedata.normalize("NFD", "똠방 햏 é"), '#read("/x") *b* $x$ \\ ] <a>', "Tin 漢\u200b🙂"]
    _, printout = printed("gwent", *({"name": name, "flavor": "#panic() // `x`"} for name in names))
    cards = [letters(card) for card in cut_out(pages_of(printout.pdf)[0])]
    for card, name in zip(cards, ["NguyễnŁódź", "똠방햏é", without_spaces(names[2]), "Tin□□"], strict=True):
        assert name in card
        assert "#panic()//`x`" in card
    ((_, warning),) = printout.warnings
    assert warning["en"].endswith("🙂: The fonts lack 漢 (U+6F22), 🙂 (U+1F642), so □ is printed.")
    (page,) = pypdf.PdfReader(io.BytesIO(printout.pdf)).pages
    described = [font["/DescendantFonts"][0]["/FontDescriptor"] for font in page["/Resources"]["/Font"].values()]
    embedded = {
        font["/FontName"].split("+")[1]: {"/FontFile2", "/FontFile3"} & set(font) != set() for font in described
    }
    assert embedded == {"Cinzel-Bold": True, "Pretendard-Bold": True, "Pretendard-Regular": True}


def test_pictures_are_upright_and_a_broken_one_is_named(tmp_path):
    photo, sideways = Image.new("RGB", (90, 60), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 45, 60))
    sideways[0x0112] = 6
    photo.save(tmp_path / "photo.jpg", exif=sideways)
    Image.new("I;16", (9, 9), 0x8000).save(tmp_path / "deep.png")
    Image.new("RGBA", (9, 9)).save(tmp_path / "clear.webp")
    (tmp_path / "cut.jpg").write_bytes((tmp_path / "photo.jpg").read_bytes()[:-40])
    files = ("photo.jpg", "deep.png", "clear.webp", "cut.jpg")
    rows = [UNITS["gwent"] | {"name": file, "picture": file} for file in files]
    write_sheet(tmp_path / "cards.csv", [*rows, UNITS["gwent"] | {"name": "Lost", "icon": "no-such"}])
    printout = typeset(pack_job(load_game("gwent", [tmp_path]), load_game("gwent"), Order("a4", "en")))
    upright, deep, clear = (each.image for each in pypdf.PdfReader(io.BytesIO(printout.pdf)).pages[0].images)
    assert upright.getpixel((upright.width - 9, 9)) == pytest.approx((255, 0, 0), abs=9)
    assert (deep.getpixel((0, 0)), clear.getpixel((0, 0))) == ((128,) * 3, (255,) * 3)
    assert [warning["en"] for _, warning in printout.warnings] == [
        "cut.jpg: cut.jpg: It is not a whole PNG, JPEG or WebP picture. The emblem is printed.",
        "Lost: There is no emblem named “no-such”.",
    ]


def test_a_job_in_parts_is_one_file_and_the_same_every_time(monkeypatch):
    monkeypatch.setattr(typesetter, "_CARDS_AT_ONCE", 9)
    printout = copies_of_one(11)
    pages = pages_of(printout.pdf)
    assert [len(cut_out(page)) for page in pages] == [9, 2]
    assert "TCG·2·Print" in letters(pages[1].chars)
    assert (printout.pages, printout.cards, len(printout.warnings)) == (2, 11, 1)
    assert copies_of_one(11).pdf == printout.pdf


def test_the_play_sheet_has_the_board_the_mats_and_enough_to_cut_out():
    cards = [UNITS["one-punch"] | {"name": "Tin", "text": "Range 2."}]
    game = unwrap_game(load_with("one-punch", cards, deploy_cap=20, energy_cap=19))
    job = pack_job(game, load_game("one-punch"), Order("letter", "en"))
    _, keywords, board, blue, red, cut_outs = pages_of(typeset(job).pdf)
    assert without_spaces(game.spec.glossary["range"]["text"]["en"]) in letters(keywords.chars)
    squares = [shape for shape in (*board.rects, *board.curves) if shape["stroke"]]
    corners = {(round(shape["x0"] / MM), round(shape["top"] / MM)) for shape in squares}
    assert (len(corners), len({x for x, _ in corners}), len({y for _, y in corners})) == (25, 5, 5)
    assert letters(board.chars).count("StartStartNexusStartStart") == 2
    for mat, name in ((blue, "Blue"), (red, "Red")):
        assert "".join(f"{letter}{name}·Unit" for letter in "ABCD") in letters(mat.chars)
    assert "ABCD" * 2 in letters(cut_outs.chars)
    assert "Deploy" * 40 + "Energy" * 38 + "Stun" * 6 + "Bind" in letters(cut_outs.chars)
    assert letters(cut_outs.chars).count("Deploy") == 40
