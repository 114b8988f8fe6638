"""Reading a PDF back, in millimetres."""

import io
import re
from itertools import pairwise

import pdfplumber
import pytest

from sampan.printing import fonts

MM = 72 / 25.4

needs_fonts = pytest.mark.skipif(not fonts.FOLDER.is_dir(), reason="This needs `npm run build` run in web/.")


def pages_of(pdf):
    return pdfplumber.open(io.BytesIO(pdf)).pages


def without_spaces(text):
    return re.sub(r"\s", "", text)


def letters(chars):
    return without_spaces("".join(char["text"] for char in chars))


def cut_marks(page):
    return [line for line in page.lines if round(line["linewidth"] / MM, 2) == 0.15]


def cuts(page):
    """Where the marks say to cut, from the left and from the top."""
    marks = cut_marks(page)
    return (
        sorted({round(line["x0"] / MM, 2) for line in marks if line["width"] < line["height"]}),
        sorted({round(line["top"] / MM, 2) for line in marks if line["width"] > line["height"]}),
    )


def chars_in(page, left, top, right, bottom):
    """Only those that lie wholly inside."""
    return [
        char
        for char in page.chars
        if left <= char["x0"] / MM <= char["x1"] / MM <= right
        and top <= char["top"] / MM <= char["bottom"] / MM <= bottom
    ]


def cut_out(page):
    """The characters of each card, inside its frame."""
    across, down = cuts(page)
    cards = [
        chars_in(page, left + 2.5, top + 2.5, right - 2.5, bottom - 2.5)
        for top, bottom in pairwise(down)
        for left, right in pairwise(across)
    ]
    return [card for card in cards if card]
