"""The tables of cards in a file: where each header stands, and which column each of its cells names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from sampan.cards.sheets.columns import Column, header_key
from sampan.cards.sheets.csv_reader import delimited_grid
from sampan.cards.sheets.files import decoded, read_bytes, unreadable
from sampan.cards.sheets.grids import Grid, Place, Sheet, too_much
from sampan.cards.sheets.workbooks import is_workbook, worksheets
from sampan.engine.api.errors import Unreadable
from sampan.i18n.text import bilingual

_HEADER_ROWS = 50
_LONGEST_HEADER = 100
_MOST_MERGED_CELLS = 200_000
_LANGUAGE_MARKS = {"en": ("en", "english", "영어", "영문"), "ko": ("ko", "korean", "한국어", "한글")}
# A row with a mark here is left out until its text is changed.
SET_ASIDE = "set_aside"


@dataclass(frozen=True)
class CardTable:
    """A header and the rows of a sheet up to `end`, where another header may stand. Both are indexes of the grid."""

    sheet: Sheet
    header: int
    end: int
    # Our name for each cell of the header; None for a column that is not read.
    names: list[str | None]

    @property
    def headings(self) -> list[str]:
        return self.sheet.grid[self.header]

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """The rows that are not blank, untidied, each with the spreadsheet's number for it."""
        grid = self.sheet.grid
        return ((index + 1, grid[index]) for index in range(self.header + 1, self.end) if grid[index])


class Headers:
    """Tells which of a game's columns a heading names, in any of its spellings."""

    def __init__(self, columns: Sequence[Column]) -> None:
        self.required = [column.name for column in columns if column.required]
        self.columns = {column.name: column for column in columns}
        self._known = {header: column.name for column in columns for header in column.headers()}
        self._known[header_key(SET_ASIDE)] = SET_ASIDE
        for column in columns:
            for language, marks in _LANGUAGE_MARKS.items() if column.kind == "name" else ():
                self.columns[f"{column.name}_{language}"] = column
                for header in column.headers():
                    spellings = (each for mark in marks for each in (header + mark, mark + header))
                    self._known |= dict.fromkeys(spellings, f"{column.name}_{language}")

    def names(self, row: Sequence[str]) -> list[str | None]:
        return [self._known.get(header_key(cell)) if 0 < len(cell) <= _LONGEST_HEADER else None for cell in row]

    def missing(self, names: Sequence[str | None]) -> list[str]:
        present = {self.columns[name].name for name in names if name in self.columns}
        return [name for name in self.required if name not in present]

    def count(self, row: Sequence[str]) -> int:
        """How many of the required columns a row names."""
        return len(self.required) - len(self.missing(self.names(row)))

    def fitness(self, grid: Grid) -> int:
        return max(map(self.count, islice(filter(None, grid), _HEADER_ROWS)), default=0)


def read_sheets(path: Path, headers: Headers) -> list[Sheet]:
    """The sheets of a file, whose kind is told by its content and not by its extension."""
    data = read_bytes(path)
    if is_workbook(data):
        return worksheets(data, path)
    return [Sheet(str(path), delimited_grid(decoded(data, path), path, headers.fitness))]


def sheet_fitness(path: Path, columns: Sequence[Column]) -> float:
    """The share of a game's columns that a file has."""
    headers = Headers(columns)
    return max((headers.fitness(sheet.grid) for sheet in read_sheets(path, headers)), default=0) / len(headers.required)


def find_tables(path: Path, columns: Sequence[Column]) -> list[CardTable]:
    headers = Headers(columns)
    return tables_in(read_sheets(path, headers), headers, path)


def tables_in(sheets: Sequence[Sheet], headers: Headers, path: Path) -> list[CardTable]:
    tables = [table for sheet in sheets for table in _tables(sheet, headers)]
    if not tables:
        raise _no_header(path, headers)
    # Beside a sheet of cards may be one with the choices for its drop-down lists.
    return [table for table in tables if not _is_legend(table, headers)] or tables


def _no_header(path: Path, headers: Headers) -> Unreadable:
    wanted = bilingual(
        ", ".join(headers.required), ", ".join(headers.columns[name].title("ko") for name in headers.required)
    )
    en, ko = "Found no header row. It should name: {wanted}.", "머리글 행이 없습니다. 필요한 열: {wanted}."
    return unreadable(path, en, ko, wanted=wanted)


def _is_legend(table: CardTable, headers: Headers) -> bool:
    missing = headers.missing(table.names)
    return "name" in missing and len(missing) * 2 > len(headers.required)


def _tables(sheet: Sheet, headers: Headers) -> list[CardTable]:
    grid, origins = sheet.grid, _merged_origins(sheet)
    # Under a row of group names, the other names may be merged down from that row.
    merged_down = {place for place, origin in origins.items() if place[1] == origin[1]}
    shown = {
        index: [grid[origins[index, at][0]][at] if (index, at) in merged_down else cell for at, cell in enumerate(row)]
        for index, row in enumerate(grid)
        if row
    }
    counts = {index: headers.count(row) for index, row in shown.items()}
    first = max(islice(counts, _HEADER_ROWS), key=counts.__getitem__, default=None)
    if first is None or counts[first] < 2:
        return []
    starts = [index for index, count in counts.items() if index == first or count * 2 > len(headers.required)]
    starts = starts[starts.index(first) :]
    for start in starts:
        grid[start] = shown[start]
    ends = [*starts[1:], len(grid)]
    tables = [CardTable(sheet, start, end, headers.names(grid[start])) for start, end in zip(starts, ends, strict=True)]
    for table in tables if origins else ():
        _fill_merged(table, origins, headers)
    return tables


def _merged_origins(sheet: Sheet) -> dict[Place, Place]:
    """For each empty cell of a merged range, the cell that holds its value."""
    grid, seen = sheet.grid, 0
    origins: dict[Place, Place] = {}
    for (top, left), (bottom, right) in sheet.merged:
        if top < len(grid) and left < len(grid[top]):
            for row in range(top, min(bottom + 1, len(grid))):
                columns = range(left, min(right + 1, len(grid[row])))
                if (seen := seen + 1 + len(columns)) > _MOST_MERGED_CELLS:
                    raise too_much(sheet.name)
                origins |= {(row, column): (top, left) for column in columns if not grid[row][column]}
    return origins


def _fill_merged(table: CardTable, origins: dict[Place, Place], headers: Headers) -> None:
    """Copy a merged cell's value to each card, and each ability, that it spans. A card may span rows too."""
    read = {at: headers.columns[name].kind for at, name in enumerate(table.names) if name in headers.columns}
    for number, row in table.rows():
        for at in read if any(row[at] for at in read if at < len(row)) else ():
            top, left = origins.get((number - 1, at), (-1, -1))
            if top > table.header and (left == at or read.get(left) == read[at] == "text"):
                row[at] = table.sheet.grid[top][left]
