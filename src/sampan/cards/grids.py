"""A sheet as a grid of cells, whatever kind of file it came from."""

from dataclasses import dataclass, field
from pathlib import Path

from sampan.cards.files import unreadable
from sampan.engine.errors import Unreadable

MOST_ROWS = 100_000
# From A1 to the last cell in use, since that is what a workbook's reader holds in memory.
MOST_CELLS = 10_000_000

# A blank row is an empty list.
Grid = list[list[str]]
# A row and a column, from 0.
Place = tuple[int, int]


@dataclass
class Sheet:
    # For messages: the file, and the worksheet if it has several.
    name: str
    grid: Grid
    # The first and the last cell of each merged range.
    merged: list[tuple[Place, Place]] = field(default_factory=list)
    dates: set[Place] = field(default_factory=set)
    # Formulas that were saved without their results, as scripts save them.
    formulas: set[Place] = field(default_factory=set)


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def too_far(file: Path | str, place: Place) -> Unreadable:
    en = "Its cells reach as far as {cell}, which is too much to read. Delete the rows and columns beyond the cards."
    ko = "{cell} 칸까지 내용이 있어 읽기에 너무 큽니다. 카드가 없는 행과 열을 지워 주세요."
    return unreadable(file, en, ko, cell=f"{column_letters(place[1])}{place[0] + 1}")


def too_much(file: Path | str) -> Unreadable:
    en = "Opened, it is far too large for a pack. Copy the cards into a new file."
    return unreadable(file, en, "열어 보니 팩으로 읽기에 너무 큽니다. 카드만 새 파일에 복사해 주세요.")
