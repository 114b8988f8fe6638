"""Writing rows as a sheet, with no cell that a spreadsheet would run."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence

# Card text is read without this character, which stops a spreadsheet from taking what follows for a formula.
_WORD_JOINER = "\u2060"
# Where a cell begins: Excel splits a CSV at semicolons or tabs in some countries, and then misses the quotes.
_START = r"(?:^|(?<=[;\t\r\n]))"
_NEEDS_GUARD = re.compile(rf'{_START}(?=[ "]*[=+\-@＝＋－＠]|{_WORD_JOINER})|^(?=\s)')
_GUARD = re.compile(_START + _WORD_JOINER)
_NUMBER = re.compile(r"0|[1-9][0-9]{0,8}")
_WIDEST_COLUMN = 60


def guarded(cell: str) -> str:
    return _NEEDS_GUARD.sub(_WORD_JOINER, cell)


def unguarded(cell: str) -> str:
    """The cell as it was before `guarded`."""
    return _GUARD.sub("", cell)


def _grid(columns: Sequence[str], rows: Sequence[Mapping[str, str]]) -> Iterator[list[str]]:
    yield [guarded(column) for column in columns]
    for row in rows:
        yield [guarded(row.get(column, "")) for column in columns]


def as_csv(columns: Sequence[str], rows: Sequence[Mapping[str, str]]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(_grid(columns, rows))
    # Without the mark, Excel would not take it for UTF-8.
    return "\ufeff" + text.getvalue()


def as_xlsx(columns: Sequence[str], rows: Sequence[Mapping[str, str]]) -> bytes:
    from xlsxwriter import Workbook

    packed, grid = io.BytesIO(), list(_grid(columns, rows))
    with Workbook(packed, {"in_memory": True}) as book:
        sheet = book.add_worksheet("cards")
        heading, body = book.add_format({"bold": True}), book.add_format({"text_wrap": True, "valign": "top"})
        sheet.freeze_panes(1, 0)
        for across, cells in enumerate(zip(*grid, strict=True)):
            sheet.set_column(across, across, min(max(map(len, cells)) + 4, _WIDEST_COLUMN), body)
            for down, cell in enumerate(cells):
                if _NUMBER.fullmatch(cell):
                    sheet.write_number(down, across, int(cell), body)
                elif cell:
                    sheet.write_string(down, across, cell, body if down else heading)
    return packed.getvalue()
