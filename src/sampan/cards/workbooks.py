"""The worksheets of an XLSX, ODS or XLS file, with each cell as the text that it shows. Hidden ones count too."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from datetime import date, time, timedelta
from pathlib import Path
from typing import Any

from sampan.cards.files import unreadable
from sampan.cards.grids import MOST_CELLS, MOST_ROWS, Sheet, too_far, too_much
from sampan.cards.workbook_xml import Unseen, survey
from sampan.engine.errors import Unreadable

_ZIP = b"PK\x03\x04"
OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, OLD_EXCEL))


def worksheets(data: bytes, path: Path) -> list[Sheet]:
    if data.startswith(OLD_EXCEL) and "EncryptedPackage".encode("utf-16-le") in data:
        en, ko = "It has a password. Save a copy without one.", "암호가 걸려 있습니다. 암호 없이 다시 저장해 주세요."
        raise unreadable(path, en, ko)
    try:
        sheets = list(_zipped(data, path) if data.startswith(_ZIP) else _old_excel(data, path))
    except Unreadable:
        raise
    # On a damaged file, the readers raise errors of nearly every class.
    except Exception as error:
        en = "It is not a workbook that can be read. Save or export it again as XLSX or CSV."
        ko = "읽을 수 있는 통합 문서가 아닙니다. XLSX나 CSV로 다시 저장하거나 내보내 주세요."
        raise unreadable(path, en, ko) from error
    for sheet in sheets:
        sheet.name = f"{path} [{sheet.name}]" if len(sheets) > 1 else str(path)
    return sheets


def _zipped(data: bytes, path: Path) -> Iterator[Sheet]:
    from python_calamine import CalamineWorkbook

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        surveyed = survey(archive, path)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for name in book.sheet_names:
        # Only a file that is named for Excel's binary format is read without a survey.
        unseen = Unseen() if path.suffix.lower() == ".xlsb" else surveyed[name]
        worksheet = book.get_sheet_by_name(name)
        rows = worksheet.to_python(skip_empty_area=False)
        for (row, column), shown in (dict.fromkeys(unseen.formulas, "=") | unseen.errors).items():
            rows += ([] for _ in range(row + 1 - len(rows)))
            rows[row] += [""] * (column + 1 - len(rows[row]))
            rows[row][column] = shown
        sheet = _sheet(name, rows, path)
        sheet.merged, sheet.formulas = worksheet.merged_cell_ranges or unseen.merged, unseen.formulas
        yield sheet


def _old_excel(data: bytes, path: Path) -> Iterator[Sheet]:
    """By xlrd, which unlike calamine tells an error from an empty cell."""
    import xlrd

    _check_chains(data)
    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())

    def value(cell: Any) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, book.datemode).date()
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[cell.value]
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value

    if sum(worksheet.nrows * worksheet.ncols for worksheet in book.sheets()) > 2 * MOST_CELLS:
        raise too_much(path)
    for worksheet in book.sheets():
        sheet = _sheet(worksheet.name, [list(map(value, row)) for row in worksheet.get_rows()], path)
        sheet.merged = [((top, left), (bottom - 1, right - 1)) for top, bottom, left, right in worksheet.merged_cells]
        yield sheet


def _check_chains(data: bytes) -> None:
    """In a small damaged file, xlrd would follow a circle of sectors until memory ran out."""
    from xlrd.compdoc import CompDoc

    document: Any = CompDoc(data, logfile=io.StringIO())
    for entry in document.dirlist:
        if entry.name.lower() in ("workbook", "book") and entry.tot_size < document.min_size_std_stream:
            sector, seen = entry.first_SID, set()
            while sector >= 0:
                if sector in seen:
                    raise ValueError("The sectors form a circle.")
                seen.add(sector)
                sector = document.SSAT[sector]


def _sheet(name: str, rows: Sequence[Sequence[object]], path: Path) -> Sheet:
    filled = [number for number, row in enumerate(rows) if row.count("") < len(row)]
    if len(filled) > MOST_ROWS:
        raise too_far(path, (filled[-1], len(rows[filled[-1]]) - 1))
    sheet = Sheet(name, [[]] * len(rows))
    for number in filled:
        sheet.grid[number] = list(map(_text, rows[number]))
        sheet.dates |= {
            (number, at) for at, cell in enumerate(rows[number]) if isinstance(cell, date | time | timedelta)
        }
    return sheet


def _text(cell: object) -> str:
    if isinstance(cell, float):
        # Excel shows 15 digits, so a formula's 3.0000000000000004 is 3.
        return str(int(cell)) if cell.is_integer() else f"{cell:.15g}"
    return str(cell)
