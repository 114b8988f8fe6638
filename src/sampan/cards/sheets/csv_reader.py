"""CSV and TSV, with any usual separator, and with quotes as spreadsheets write them or as people type them."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from sampan.cards.sheets.files import unreadable
from sampan.cards.sheets.grids import MOST_CELLS, MOST_ROWS, Grid, column_letters, too_far
from sampan.engine.api.errors import Unreadable

SEPARATORS = ",;\t|"
# Excel takes this first line for an instruction, and numbers the rows after it.
SEPARATOR_LINE = re.compile(r'"?sep=(?P<separator>[^\r\n"]?)[^\r\n]*(\r\n?|\n)?', re.IGNORECASE)
_SAMPLE = 20_000
_END = "\ue000"
_BLANK: list[str] = []


def delimited_grid(text: str, path: Path, fitness: Callable[[Grid], int]) -> Grid:
    """The cells of a CSV or TSV text, split at the separator whose grid `fitness` scores highest."""
    separators = SEPARATORS
    if declared := SEPARATOR_LINE.match(text):
        text, separators = text[declared.end() :], declared["separator"].strip() + SEPARATORS
    separator = max(separators, key=lambda each: fitness(list(rows_of(text[:_SAMPLE], each))))
    grid: Grid = []
    filled = cells = 0
    try:
        for row in rows_of(f"{_with_typed_quotes(text, separator, path)}\n{_END}", separator):
            is_filled = any(row)
            grid.append(row if is_filled else _BLANK)
            filled, cells = filled + is_filled, cells + is_filled * len(row)
            if filled > MOST_ROWS or max(cells, len(grid)) > MOST_CELLS:
                raise too_far(path, (len(grid) - 1, max(len(row) - 1, 0)))
            # Where every cell is quoted, a lost quote has been found by now.
            if is_filled and text[:1] != '"' and (unclosed := _unclosed_cell(row, separator)) is not None:
                raise _never_closed(path, len(grid), unclosed)
    except csv.Error:
        en = "Row {row} has a cell that is far too long. Does it open a quote that never closes?"
        ko = "{row}행에 너무 긴 칸이 있습니다. 닫지 않은 따옴표가 있는지 확인해 주세요."
        raise unreadable(path, en, ko, row=len(grid) + 1) from None
    if grid[-1] != [_END]:
        raise _never_closed(path, len(grid), len(grid[-1]) - 1)
    return grid[:-1]


def rows_of(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _with_typed_quotes(text: str, separator: str, path: Path) -> str:
    """The text with each cell such as `"Iron" Mike` quoted whole, since the csv module would drop its quotes."""
    ends = re.escape(separator) + r"\r\n"

    def requoted(cell: re.Match[str]) -> str:
        if not cell["rest"].strip():
            return cell[0]
        if re.search(r"[\r\n]", cell[0]):
            *above, row = rows_of(text[: cell.start()] + _END, separator)
            raise _never_closed(path, len(above) + 1, len(row) - 1)
        return '"' + cell[0].lstrip().replace('"', '""') + '"'

    return re.sub(rf'(?<![^{ends}]) *+"(?:[^"]++|"")*+"(?P<rest>[^{ends}]*)', requoted, text)


def _unclosed_cell(row: list[str], separator: str) -> int | None:
    """The index of a cell that holds another row, since its quote was closed only by a later one; or None."""
    for column, cell in enumerate(row):
        for line in cell.splitlines()[1:]:
            parts = line.split(separator)
            if len(parts) > max(len(row) - 2, 4) and any(map(str.isdecimal, parts[1:])):
                return column
    return None


def _never_closed(path: Path, row: int, column: int) -> Unreadable:
    en = "Row {row} opens a quote in column {column} that never closes."
    ko = "{row}행 {column}열의 따옴표가 닫히지 않았습니다."
    return unreadable(path, en, ko, row=row, column=column_letters(column))
