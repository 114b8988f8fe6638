"""The shapes that each game's picture for notebooks is made of, as SVG."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from rich.cells import cell_len, set_cell_size

CARD_WIDTH = 92
CARD_HEIGHT = 54
GAP = 6
STEP_X = CARD_WIDTH + GAP
STEP_Y = CARD_HEIGHT + GAP
LINE = 22

INK = "#22252b"
PAPER = "#f7f3ea"
EMPTY = "#e6dfd0"
LIT = "#f3dd9b"
DULL = "#b9b6ae"
GOOD = "#17703a"
BAD = "#b3261e"
TEAM_COLORS = ("#cfe0f7", "#f8d3cd")

_NAME_CELLS = 15


def _fitted(text: str, cells: int) -> str:
    text = "".join(char if char.isprintable() else " " for char in text)
    return text if cell_len(text) <= cells else set_cell_size(text, cells - 1).rstrip() + "…"


class Drawing:
    def __init__(self) -> None:
        self._svg = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "role": "img", "font-family": "sans-serif"})
        SubElement(self._svg, "rect", width="100%", height="100%", rx="8", fill=PAPER)

    def box(self, x: int, y: int, fill: str, width: int = CARD_WIDTH, height: int = CARD_HEIGHT) -> None:
        SubElement(self._svg, "rect", x=str(x), y=str(y), width=str(width), height=str(height), rx="5", fill=fill)

    def text(self, x: int, y: int, words: str, size: int = 13, color: str = INK, centred: bool = False) -> None:
        style = {"font-size": str(size), "fill": color, "text-anchor": "middle" if centred else "start"}
        SubElement(self._svg, "text", style, x=str(x), y=str(y)).text = _fitted(words, 200)

    def card(self, x: int, y: int, fill: str, name: str, stats: str, notes: Sequence[str], color: str = INK) -> None:
        middle = x + CARD_WIDTH // 2
        self.box(x, y, fill)
        self.text(middle, y + 14, _fitted(name, _NAME_CELLS), 10, centred=True)
        self.text(middle, y + 34, stats, 17, color, centred=True)
        self.text(middle, y + 48, _fitted(", ".join(notes), _NAME_CELLS + 3), 9, centred=True)

    def svg(self, width: int, height: int) -> str:
        self._svg.attrib |= {"width": str(width), "height": str(height), "viewBox": f"0 0 {width} {height}"}
        return tostring(self._svg, "unicode")
