"""From a file's tables to rows keyed by column. What is left out or in doubt is told, with its place."""

import re
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from sampan.cards.language.tokens import tidy
from sampan.cards.problems import Problem
from sampan.cards.sheets.columns import Column, header_key, nearest
from sampan.cards.sheets.csv_reader import delimited_grid
from sampan.cards.sheets.grids import Sheet, column_letters
from sampan.cards.sheets.headers import SET_ASIDE, CardTable, Headers, read_sheets, tables_in
from sampan.engine.api.errors import Error
from sampan.i18n.text import Text, bilingual, clipped, joined, localized

# What a wrong encoding leaves: replaced letters, UTF-8 taken for Western text, or control codes.
_DAMAGE = re.compile(r"\ufffd|(?<![^\s,])\?\?|[ÂÃ][\xa0-\xbf]|â€|[ê-í][^\x00-\x7fÀ-ÿ]{2}|[\x00-\x08\x0e-\x1f]")
# The rule under a Markdown table's header, or a code fence.
_DECORATION = re.compile(r"[-=:]{3,}|```\w*")
_WIDE_SEPARATORS = str.maketrans("，；／｜", ",;/|")


@dataclass(frozen=True)
class Row:
    file: str
    number: int
    cells: dict[str, str]
    # What the sheet calls a column, where that is not its English name.
    headings: Mapping[str, str] = field(default_factory=dict)

    @property
    def is_set_aside(self) -> bool:
        return _is_set_aside(self.cells)


def set_aside_mark(cells: Mapping[str, str]) -> str:
    """A checksum of a row's text."""
    return f"#{zlib.crc32(tidy(cells.get('text', '')).encode(errors='replace')):08x}"


def _is_set_aside(cells: Mapping[str, str]) -> bool:
    return SET_ASIDE in cells and cells[SET_ASIDE].endswith(set_aside_mark(cells))


def read_rows(
    path: Path, columns: Sequence[Column], problems: list[Problem], notes: list[Problem] | None = None
) -> list[Row]:
    """A file's rows of cards, with those that are set aside. Its faults are added to `problems`.

    `notes` gets what is no fault but may not be meant, such as a column that is not read.
    """
    headers = Headers(columns)
    return _rows_in(read_sheets(path, headers), headers, path, problems, [] if notes is None else notes)


def rows_of_text(
    text: str, path: Path, columns: Sequence[Column], problems: list[Problem], notes: list[Problem]
) -> list[Row]:
    """The rows of a CSV or TSV that is text already. `path` is only for messages."""
    headers = Headers(columns)
    return _rows_in([Sheet(str(path), delimited_grid(text, path, headers.fitness))], headers, path, problems, notes)


def _rows_in(
    sheets: Sequence[Sheet], headers: Headers, path: Path, problems: list[Problem], notes: list[Problem]
) -> list[Row]:
    tables = tables_in(sheets, headers, path)
    readers = [_Reader(table, headers, problems, notes) for table in tables]
    sound = [reader for reader in readers if reader.check_header()]
    for sheet in sheets if sound else ():
        first = next((reader for reader in readers if reader.table.sheet is sheet), None)
        if first is None or first in sound:
            (first or sound[0]).check_outside(sheet, first.table.header if first else len(sheet.grid))
    return [row for reader in sound for row in reader.rows()]


class _Reader:
    def __init__(self, table: CardTable, headers: Headers, problems: list[Problem], notes: list[Problem]) -> None:
        self.table = table
        self._headers = headers
        self._problems = problems
        self._notes = notes
        self._places = {name: at for at, name in enumerate(table.names) if name is not None}
        typed = {name: " ".join(tidy(table.headings[at]).split()) for name, at in self._places.items()}
        self._headings = {name: each for name, each in typed.items() if header_key(each) != header_key(name)}

    def _at(self, row: int, column: str, text: Text) -> Problem:
        return Problem(text, self.table.sheet.name, row, column, heading=self._headings.get(column))

    def _label(self, at: int) -> str:
        heading = self.table.headings[at].strip() if at < len(self.table.headings) else ""
        return f"{column_letters(at)} ({clipped(heading)})" if heading else column_letters(at)

    def check_header(self) -> bool:
        names, row, faults = self.table.names, self.table.header + 1, []
        unknown = [clipped(cell) for cell, name in zip(self.table.headings, names, strict=True) if cell and not name]
        for name in self._headers.missing(names):
            title = bilingual(name, self._headers.columns[name].title("ko"))
            text = localized("The header lacks the column “{title}”.", "머리글에 “{title}” 열이 없습니다.", title=title)
            if near := nearest(name, unknown, 1, 70) or nearest(title["ko"], unknown, 1, 70):
                text = joined([text, localized("Is it “{near}”?", "혹시 “{near}”인가요?", near=near[0])], " ")
            faults.append(self._at(row, name, text))
        for name, last in self._places.items():
            if names.index(name) != last:
                en = "The header has this column twice: {one} and {other}. Rename or delete one."
                ko = "머리글에 이 열이 두 번 있습니다: {one}, {other}. 하나는 이름을 바꾸거나 지워 주세요."
                text = localized(en, ko, one=self._label(names.index(name)), other=self._label(last))
                faults.append(self._at(row, name, text))
        self._problems += faults
        return not faults

    def check_outside(self, sheet: Sheet, end: int) -> None:
        """Report cards that have no header above them, as after sorting a whole sheet, or on a second worksheet."""
        rows = [(number, raw) for number, raw in enumerate(sheet.grid[:end], 1) if raw]
        strays = [number for number, raw in rows if self._looks_like_card(self._cells(raw))]
        text = localized(
            "This looks like a card, but no header is above it.", "카드로 보이는데 위에 머리글 행이 없습니다."
        )
        self._problems += [Problem(text, sheet.name, number, "name") for number in strays]
        if rows and not strays and sheet is not self.table.sheet:
            en, ko = (
                "This worksheet has no header for cards, and is not read.",
                "카드 머리글이 없는 시트라 읽지 않았습니다.",
            )
            self._notes.append(Problem(bilingual(en, ko), sheet.name))

    def _looks_like_card(self, cells: Mapping[str, str]) -> bool:
        columns = [self._headers.columns[name] for name in self._headers.required]
        filled = {self._headers.columns[name].name for name, cell in cells.items() if cell and name != SET_ASIDE}
        try:
            words = [column.word(cells.get(column.name, "")) for column in columns if column.kind == "word"]
            numbers = [column.number(cells.get(column.name, "")) for column in columns if column.kind == "number"]
        except Error:
            return False
        return bool(words or any(numbers)) and all(each.name in filled for each in columns if each.kind == "name")

    def _cells(self, raw: Sequence[str]) -> dict[str, str]:
        cells = {name: tidy(raw[at]) for name, at in self._places.items() if at < len(raw)}
        if "tags" in cells:
            cells["tags"] = cells["tags"].translate(_WIDE_SEPARATORS)
        return cells

    def rows(self) -> Iterator[Row]:
        table = self.table
        rows = [(number, raw, self._cells(raw)) for number, raw in table.rows()]
        rows = [row for row in rows if not all(_DECORATION.fullmatch(cell.strip()) for cell in row[1] if cell.strip())]
        usual_width = Counter([len(table.names), *(len(raw) for _, raw, _ in rows)]).most_common(1)[0][0]
        # A tool that writes 3 as 3.0 does so to ids too.
        has_float_ids = all(re.fullmatch(r"(\d+\.0)?", cells.get("id", "")) for *_, cells in rows)
        if aside := sum(_is_set_aside(cells) for *_, cells in rows):
            en, ko = "Rows set aside until their text is changed: {n}.", "능력을 고칠 때까지 빼 둔 행이 {n}개 있습니다."
            self._notes.append(self._at(table.header + 1, SET_ASIDE, localized(en, ko, n=aside)))
        for number, raw, cells in rows:
            is_too_wide = len(raw) > max(usual_width, len(table.names))
            found = chain(self._shifted_cells(number, raw, is_too_wide), self._lost_values(number, cells))
            if not _is_set_aside(cells) and (faults := list(found)):
                self._problems += faults
            elif any(cells.values()):
                if has_float_ids and "id" in cells:
                    cells["id"] = cells["id"].removesuffix(".0")
                yield Row(table.sheet.name, number, cells, self._headings)
        self._note_unread({at for _, raw, _ in rows for at, cell in enumerate(raw[: len(table.names)]) if cell.strip()})

    def _note_unread(self, filled: set[int]) -> None:
        if unread := [self._label(at) for at in sorted(filled) if not self.table.names[at]]:
            en, ko = "These columns are not read: {all}.", "읽지 않은 열: {all}."
            text = localized(en, ko, all=clipped(", ".join(unread), 300))
            self._notes.append(Problem(text, self.table.sheet.name, self.table.header + 1))

    def _shifted_cells(self, number: int, raw: Sequence[str], is_too_wide: bool) -> Iterator[Problem]:
        """The problems of a row whose cells a separator outside quotes has shifted, even by only an empty one."""
        names = self.table.names
        if stray := next((cell for cell in raw[len(names) :] if cell.strip()), None):
            en = "“{cell}” lies beyond the last column. Text with a comma needs quotes around it."
            ko = "“{cell}”이/가 마지막 열 밖에 있습니다. 쉼표가 든 글은 따옴표로 감싸 주세요."
            yield self._at(number, next(filter(None, reversed(names))), localized(en, ko, cell=clipped(stray.strip())))
            return
        for name, at in self._places.items():
            kind = self._headers.columns[name].kind if name != SET_ASIDE else ""
            cell, following = ("".join(raw[each : each + 1]).strip() for each in (at, at + 1))
            runs_on = kind == "text" and cell[-1:].isalnum() and following
            if is_too_wide and (runs_on or (kind == "tags" and cell.isdecimal())):
                en = "The row has too many cells, so “{cell}” may be cut off or moved. Quote a cell that has a comma."
                ko = "칸이 너무 많아 “{cell}”이/가 잘렸거나 밀린 듯합니다. 쉼표가 든 칸은 따옴표로 감싸 주세요."
                yield self._at(number, name, localized(en, ko, cell=clipped(cell)))
            elif runs_on and following.startswith(("then ", "and ", "or ")):
                en = "“{cell}” in the next column may be the rest of this text. Quote a cell that has a comma."
                ko = "다음 열의 “{cell}”이/가 이 능력의 뒷부분인 듯합니다. 쉼표가 든 칸은 따옴표로 감싸 주세요."
                yield self._at(number, name, localized(en, ko, cell=clipped(following)))

    def _lost_values(self, number: int, cells: Mapping[str, str]) -> Iterator[Problem]:
        """The problems of cells that no longer hold what was typed, such as a failed formula or a date."""
        for name, cell in cells.items():
            place = (number - 1, self._places[name])
            if fault := self.table.sheet.formula_fault(place, cell):
                yield self._at(number, name, fault)
            elif self.table.sheet.kinds.get(place) == "date" and name not in ("set", "flavor"):
                en = "The spreadsheet made a date or time of this ({cell}). Format the cell as text, and type it again."
                ko = "스프레드시트가 날짜나 시각({cell})으로 바꾼 칸입니다. 서식을 텍스트로 바꾸고 다시 입력해 주세요."
                yield self._at(number, name, localized(en, ko, cell=cell))
            elif _DAMAGE.search(cell):
                en = "“{cell}” may have lost letters when the file was saved. XLSX and CSV UTF-8 keep them all."
                ko = "“{cell}”의 글자가 저장할 때 깨진 것 같습니다. XLSX나 CSV UTF-8로 저장하면 깨지지 않습니다."
                self._notes.append(self._at(number, name, localized(en, ko, cell=clipped(cell))))
