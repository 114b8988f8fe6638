"""Card backs, as they fall on a sheet that a printer has turned over."""

import io
from itertools import pairwise, product

import pypdf
import pytest

from tests.cli.conftest import run as run
from tests.printing.reading import MM, chars_in, cut_marks, cuts, letters, needs_fonts, pages_of
from tests.printing.test_pages import copies_of_one

pytestmark = needs_fonts


def centres_of_faces(page):
    across, down = cuts(page)
    return sorted(
        ((left + right) / 2, (top + bottom) / 2)
        for (left, right), (top, bottom) in product(pairwise(across), pairwise(down))
        if chars_in(page, left + 2.5, top + 2.5, right - 2.5, bottom - 2.5)
    )


def centres_of_backs(page, edge):
    """Where the discs lie, seen through the sheet from its front."""
    discs = [each for each in page.curves if (round(each["width"] / MM), round(each["height"] / MM)) == (32, 32)]
    centres = {((each["x0"] + each["x1"]) / 2, (each["top"] + each["bottom"]) / 2) for each in discs}
    turned = ((page.width - x, y) if edge == "long-edge" else (x, page.height - y) for x, y in centres)
    return sorted({(round(x / MM, 2), round(y / MM, 2)) for x, y in turned})


@pytest.mark.parametrize(("paper", "edge", "count"), [("a4", "long-edge", 31), ("letter", "short-edge", 13)])
def test_each_card_has_a_back_behind_it_also_on_a_page_that_is_not_full(paper, edge, count):
    pdf = copies_of_one(count, paper, backs=edge).pdf
    pages, found = pages_of(pdf), 0
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        backs = centres_of_backs(back, edge)
        assert backs == [pytest.approx(centre, abs=0.02) for centre in centres_of_faces(front)]
        assert (cut_marks(back), "Tin" in letters(back.chars)) == ([], False)
        # The name that is drawn first is the one at the card's top.
        assert (back.chars[0]["matrix"][0] > 0) == (edge == "long-edge")
        found += len(backs)
    assert found == count
    assert pypdf.PdfReader(io.BytesIO(pdf)).viewer_preferences.duplex == "/DuplexFlip" + edge.title().replace("-", "")


def test_a_play_sheet_shares_its_paper_with_no_other_page():
    pages = pypdf.PdfReader(io.BytesIO(copies_of_one(1, cards_only=False, backs="long-edge").pdf)).pages
    assert [page.get_contents() is None for page in pages] == [False, False] + [False, True] * 4


def test_an_unknown_edge_is_refused(run, tmp_path):
    code, out = run("cards", "print", "gwent", "--backs", "top", "--out", tmp_path / "a.pdf")
    assert (code, "long-edge" in out) == (2, True)
