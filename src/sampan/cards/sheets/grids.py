"""A sheet as a grid of cells, whatever kind of file it came from."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from sampan.cards.sheets.files import unreadable
from sampan.engine.api.errors import Unreadable
from sampan.i18n.text import Text, bilingual, clipped, localized

MOST_ROWS = 100_000
# In the rows that are not blank.
MOST_CELLS = 2_000_000
# What is left of an error in a CSV, or in cells that were copied.
SPREADSHEET_ERROR = re.compile(
    r"#(N/A|NAME\?|(DIV/0|NULL|NUM|REF|VALUE|ERROR|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN)!)|Err:\d{3}"
)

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
    # The cells that are no plain text: "date", "error", or "formula" for one that was saved without its result.
    kinds: dict[Place, str] = field(default_factory=dict)

    def formula_fault(self, place: Place, cell: str) -> Text | None:
        """Why this cell has no value, if a formula should have given it one."""
        if self.kinds.get(place) == "formula":
            en = "This formula was saved without its result. Open the file in a spreadsheet and save it."
            return bilingual(en, "수식의 결과가 저장되어 있지 않습니다. 스프레드시트에서 열어 다시 저장해 주세요.")
        if self.kinds.get(place) == "error" or SPREADSHEET_ERROR.fullmatch(cell):
            en, ko = "The formula here gives the error {cell}.", "이 칸의 수식에 {cell} 오류가 있습니다."
            return localized(en, ko, cell=clipped(cell))
        return None


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def too_far(file: Path | str, place: Place) -> Unreadable:
    en = "Its cells reach as far as {cell}, which is too much to read. Delete the rows and columns beyond the cards."
    ko = "{cell} 칸까지 내용이 있어 읽기에 너무 큽니다. 카드가 없는 행과 열을 지워 주세요."
    return unreadable(file, en, ko, cell=f"{column_letters(place[1])}{place[0] + 1}")


def too_much(file: Path | str) -> Unreadable:
    en = "Opened, it is far too large for a pack. Copy the cards into a new file."
    return unreadable(file, en, "열어 보니 팩으로 읽기에 너무 큽니다. 카드만 새 파일에 복사해 주세요.")
