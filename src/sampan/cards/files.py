"""Files as people save them: text in any usual encoding, and grids of cells."""

import codecs
import csv
import io
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from sampan.engine.causes import cause_of
from sampan.engine.errors import Unreadable
from sampan.engine.korean import is_syllable
from sampan.engine.words import Filling, clipped, say

MOST_BYTES = 20_000_000
_MOST_UNZIPPED_BYTES = 200_000_000
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)

Grid = list[list[str]]


def unreadable(path: Path | str, en: str, ko: str, **fillings: Filling) -> Unreadable:
    return Unreadable(say("{file}: " + en, "{file}: " + ko, file=str(path), **fillings))


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except FileNotFoundError:
        raise unreadable(path, "There is no such file.", "파일이 없습니다.") from None
    except (OSError, ValueError) as error:
        raise unreadable(path, "Cannot open it ({why}).", "열 수 없습니다({why}).", why=cause_of(error)) from None
    if len(data) > most:
        raise too_large(path, most)
    return data


def too_large(path: Path, most: int) -> Unreadable:
    size = f"{most // 1_000_000} MB"
    return unreadable(path, "It is larger than the limit of {size}.", "크기 제한({size})을 넘습니다.", size=size)


def read_text(path: Path, most: int = MOST_BYTES) -> str:
    return decoded(read_bytes(path, most), path)


def decoded(data: bytes, path: Path) -> str:
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        en, ko = "Byte {at} is not text in any known encoding.", "{at}번째 바이트를 글자로 읽을 수 없습니다."
        raise unreadable(path, en, ko, at=error.start + 1) from None
    if "\0" in text:
        raise unreadable(
            path, "It has a NUL character, so it is not plain text.", "NUL 문자가 있어 일반 텍스트가 아닙니다."
        )
    return text.rstrip("\x1a")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data.count(0) * 20 > len(data):
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    as_utf8 = data.decode("utf-8", "replace")
    if as_utf8.count("\ufffd") * 2 <= sum(not char.isascii() for char in as_utf8):
        return "utf-8"
    # Western text often is valid CP949 too, but then comes out as rare syllables, which EUC-KR lacks.
    foreign = [char for char in data.decode("cp949", "replace") if not char.isascii()]
    common = sum(len(char.encode("euc_kr", "ignore")) == 2 and (is_syllable(char) or char < "㐀") for char in foreign)
    if common >= 0.8 * len(foreign):
        return "cp949"
    from charset_normalizer import from_bytes

    guess = from_bytes(data, cp_isolation=["cp1252", "mac_roman"]).best()
    return guess.encoding if guess else "cp1252"


def read_grids(path: Path, fitness: Callable[[Grid], int]) -> list[tuple[str, Grid]]:
    """Each sheet of a file, with a name for messages. `fitness` picks the separator of a text file."""
    data = read_bytes(path)
    if data.startswith((b"PK\x03\x04", _OLD_EXCEL)):
        return _workbook(data, path)
    text = decoded(data, path)
    if text[:4].lower() == "sep=":
        text = text.partition("\n")[2]
    separator = max(",;\t|", key=lambda each: fitness(list(_rows(text[:20_000], each))))
    return [(str(path), _checked_rows(text, separator, path))]


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _checked_rows(text: str, separator: str, path: Path) -> Grid:
    rows: Grid = []
    sentinel = "\ue000"
    try:
        for row in _rows(f"{text}\n{sentinel}", separator):
            rows.append(row)
    except csv.Error:
        en, ko = "Row {row} has a cell that is far too long.", "{row}행에 너무 긴 칸이 있습니다."
        raise unreadable(path, en, ko, row=len(rows) + 1) from None
    if rows[-1] != [sentinel]:
        en, ko = "Row {row} opens a quote that never closes.", "{row}행의 따옴표가 닫히지 않았습니다."
        raise unreadable(path, en, ko, row=len(rows))
    return rows[:-1]


def _workbook(data: bytes, path: Path) -> list[tuple[str, Grid]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if not data.startswith(_OLD_EXCEL):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                if sum(entry.file_size for entry in archive.infolist()) > _MOST_UNZIPPED_BYTES:
                    raise too_large(path, _MOST_UNZIPPED_BYTES)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [(name, book.get_sheet_by_name(name).to_python(skip_empty_area=False)) for name in book.sheet_names]
    except (CalamineError, zipfile.BadZipFile) as error:
        en, ko = "It is not a workbook that can be read ({why}).", "읽을 수 있는 통합 문서가 아닙니다({why})."
        raise unreadable(path, en, ko, why=clipped(error)) from None
    return [
        (f"{path} [{name}]" if len(sheets) > 1 else str(path), [[_cell_text(cell) for cell in row] for row in rows])
        for name, rows in sheets
    ]


def _cell_text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)
