"""The program that reads a workbook, in a process of its own with limited memory and time.

It takes an XLSX, ODS or XLS file on stdin, and writes each `Item` as a line of JSON. It imports nothing of Sampan's, so
that it starts quickly.

The two XML formats are read here, and XLS by xlrd, because the libraries lose what a pack's check needs:

- python-calamine gives every error as an empty cell, and no merged ranges for ODS.
- fastexcel gives no merged ranges, and refuses a whole worksheet for one #SPILL!.
- openpyxl needs a second parse to find a formula with no saved result, and cannot open Strict XLSX.
"""

import io
import json
import os
import re
import sys
import threading
import time
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import lru_cache
from string import ascii_uppercase
from typing import Literal
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

import psutil

MOST_MEMORY = 100_000_000
MOST_SECONDS = 20
MOST_XML_BYTES = 200_000_000
MOST_TEXT_BYTES = 30_000_000
# Worksheets, merged ranges, dates and errors: each costs the caller far more than a cell of text.
MOST_MARKS = 200_000
# The exit status for a workbook past one of those limits.
TOO_LARGE = 3

Kind = Literal["text", "date", "error", "formula"]
# Its column, from 0, and its text. A "formula" is one that was saved without its result.
Cell = tuple[int, str, Kind]
# A worksheet's name comes after its rows and its merged ranges: top, left, bottom and right, from 0.
Item = (
    tuple[Literal["sheet"], str] | tuple[Literal["row"], int, list[Cell]] | tuple[Literal["merged"], int, int, int, int]
)

# Excel's built-in formats for dates and times, with the East Asian ones.
_DATE_FORMATS = {str(number) for number in (*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59))}
_FORMAT_LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^]]*\]|;.*')
_ESCAPED_CHARACTER = re.compile(r"_x(?![dD][89a-fA-F])([0-9A-Fa-f]{4})_")


def _number(value: float) -> str:
    # Excel shows 15 digits, so a formula's 3.0000000000000004 is 3.
    return str(int(value)) if value.is_integer() else f"{value:.15g}"


def _date(days: float, from_1904: bool) -> str:
    try:
        start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if days < 60 else 30)
        moment = start + timedelta(seconds=round(days * 86_400))
    except (OverflowError, ValueError):
        return _number(days)
    return str(moment.time()) if 0 <= days < 1 else str(moment).removesuffix(" 00:00:00")


@lru_cache(maxsize=1000)
def _local(name: str) -> str:
    """A tag or attribute without its namespace, which differs between the versions of a format."""
    return name.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {_local(name): value for name, value in element.items()}


@lru_cache(maxsize=1)
def _names(archive: ZipFile) -> dict[str, str]:
    return {name.replace("\\", "/").lower(): name for name in archive.namelist()}


def _elements(archive: ZipFile, part: str, *tags: str) -> Iterator[tuple[str, Element]]:
    """Each element with one of these tags, whole. It is dropped afterwards, so that memory does not grow."""
    parents: list[Element] = []
    for event, element in iterparse(archive.open(_names(archive)[part]), ("start", "end")):
        if event == "start":
            parents.append(element)
            continue
        parents.pop()
        if (tag := _local(element.tag)) in tags:
            yield tag, element
            parents[-1].remove(element)


def _xlsx(archive: ZipFile) -> Iterator[Item]:
    links = [link.attrib for _, link in _elements(archive, "xl/_rels/workbook.xml.rels", "Relationship")]
    parts = {link["Id"]: "xl/" + link["Target"].lower().lstrip("/").removeprefix("xl/") for link in links}
    # A workbook may lack either.
    shared = next((name for name in _names(archive) if name.endswith("sharedstrings.xml")), None)
    strings = [_xlsx_text(string) for _, string in _elements(archive, shared, "si")] if shared else []
    date_styles = _date_styles(archive) if "xl/styles.xml" in _names(archive) else set()
    from_1904 = False
    for tag, entry in _elements(archive, "xl/workbook.xml", "workbookPr", "sheet"):
        from_1904 |= entry.get("date1904") in ("1", "true")
        if tag == "sheet":
            elements = _elements(archive, parts[_attributes(entry)["id"]], "row", "mergeCell")
            yield from _xlsx_sheet(elements, strings, date_styles, from_1904)
            yield "sheet", entry.attrib["name"]


def _date_styles(archive: ZipFile) -> set[str]:
    is_date, styles = dict.fromkeys(_DATE_FORMATS, True), []
    for tag, group in _elements(archive, "xl/styles.xml", "numFmts", "cellXfs"):
        for each in group:
            if tag == "cellXfs":
                styles.append(each.get("numFmtId", "0"))
            else:
                code = _FORMAT_LITERAL.sub("", each.get("formatCode", "").lower())
                is_date[each.attrib["numFmtId"]] = bool(re.search("[dmyhs]", code))
    return {str(number) for number, style in enumerate(styles) if is_date.get(style)}


def _xlsx_text(string: Element) -> str:
    """The text of an XLSX string, without the phonetic guide that may follow it."""
    runs = (run for run in string if _local(run.tag) != "rPh")
    return _unescaped("".join(each.text or "" for run in runs for each in run.iter() if _local(each.tag) == "t"))


def _unescaped(text: str) -> str:
    return _ESCAPED_CHARACTER.sub(lambda found: chr(int(found[1], 16)), text)


def _xlsx_sheet(
    elements: Iterator[tuple[str, Element]], strings: list[str], date_styles: set[str], from_1904: bool
) -> Iterator[Item]:
    def content(cell: Element) -> tuple[str, Kind]:
        inner, kind = {_local(child.tag): child for child in cell}, cell.get("t", "n")
        value = inner["v"].text or "" if "v" in inner else ""
        if "is" in inner:
            return _xlsx_text(inner["is"]), "text"
        if kind == "e":
            return value or "#N/A", "error"
        if not value:
            return ("=", "formula") if "f" in inner and kind not in ("str", "inlineStr") else ("", "text")
        if kind == "s":
            return strings[int(value)], "text"
        if kind == "b":
            return str(value in ("1", "true")), "text"
        if kind == "d":
            return value.removesuffix("T00:00:00"), "date"
        if kind != "n" or not re.fullmatch(r"[-+]?\d*\.?\d+([eE][-+]?\d+)?", value):
            return _unescaped(value), "text"
        if cell.get("s", "0") in date_styles:
            return _date(float(value), from_1904), "date"
        return _number(float(value)), "text"

    row = -1
    for tag, element in elements:
        if tag == "mergeCell":
            corners = element.attrib["ref"].split(":")
            yield "merged", *_place(corners[0]), *_place(corners[-1])
            continue
        # A row or a cell need not give its place, and then follows the one before.
        row, column, cells = max(int(element.get("r", row + 2)) - 1, 0), -1, []
        for cell in element:
            row, column = _place(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
            if (found := content(cell))[0]:
                cells.append((column, *found))
        yield "row", row, cells


def _place(reference: str) -> tuple[int, int]:
    letters = reference.rstrip("0123456789")
    row, column = int(reference[len(letters) :]), 0
    for letter in letters:
        column = column * 26 + ascii_uppercase.index(letter.upper()) + 1
    if not (row and 0 < len(letters) <= 3):
        raise ValueError(reference)
    return row - 1, column - 1


def _ods(archive: ZipFile) -> Iterator[Item]:
    row = 0
    for tag, element in _elements(archive, "content.xml", "table-row", "table"):
        attributes = _attributes(element)
        if tag == "table":
            row = 0
            yield "sheet", attributes.get("name", "")
            continue
        column, cells = 0, list[Cell]()
        for cell in element:
            said = _attributes(cell)
            text, kind = _ods_content(cell, said)
            columns = range(column, column + max(1, int(said.get("number-columns-repeated", 1))))
            cells += [(each, text, kind) for each in columns] if text else []
            height, width = (int(said.get(f"number-{side}-spanned", 1)) for side in ("rows", "columns"))
            if height * width > 1:
                yield "merged", row, column, row + height - 1, column + width - 1
            column = columns.stop
        rows = range(row, row + max(1, int(attributes.get("number-rows-repeated", 1))))
        yield from (("row", each, cells) for each in (rows if cells else ()))
        row = rows.stop


def _ods_content(cell: Element, said: dict[str, str]) -> tuple[str, Kind]:
    # LibreOffice gives an error two types, in two namespaces: "string" and "error".
    types = {value for name, value in cell.items() if _local(name) == "value-type"}
    shown = "\n".join(_ods_text(child) for child in cell if _local(child.tag) in ("p", "h"))
    if "error" in types:
        return shown or "#N/A", "error"
    if "date-value" in said:
        return said["date-value"].replace("T", " ").removesuffix(" 00:00:00"), "date"
    if "time-value" in said:
        return shown or said["time-value"], "date"
    if "boolean-value" in said:
        return str(said["boolean-value"].lower() == "true"), "text"
    if "value" in said and "string" not in types:
        return _number(float(said["value"])), "text"
    if "formula" in said and not types and not len(cell):
        return "=", "formula"
    return said.get("string-value") or shown, "text"


def _ods_text(element: Element) -> str:
    tag = _local(element.tag)
    if tag == "s":
        return " " * min(int(_attributes(element).get("c", 1)), MOST_TEXT_BYTES)
    inner = "".join(_ods_text(child) + (child.tail or "") for child in element)
    return {"tab": "\t", "line-break": "\n"}.get(tag, (element.text or "") + inner)


def _xls(data: bytes) -> Iterator[Item]:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())

    def content(cell: xlrd.sheet.Cell) -> tuple[str, Kind]:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return _date(float(cell.value), bool(book.datemode)), "date"
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code.get(int(cell.value), "#N/A"), "error"
        if cell.ctype == xlrd.XL_CELL_NUMBER:
            return _number(float(cell.value)), "text"
        return str(bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value), "text"

    for sheet in book.sheets():
        for row, cells in enumerate(sheet.get_rows()):
            yield "row", row, [(column, *content(cell)) for column, cell in enumerate(cells) if cell.value != ""]
        for top, bottom, left, right in sheet.merged_cells:
            yield "merged", top, left, bottom - 1, right - 1
        yield "sheet", sheet.name


def _items(data: bytes) -> Iterator[Item]:
    if not data.startswith(b"PK"):
        return _xls(data)
    archive = ZipFile(io.BytesIO(data))
    if sum(entry.file_size for entry in archive.infolist()) > MOST_XML_BYTES:
        raise MemoryError
    return _ods(archive) if "content.xml" in archive.namelist() else _xlsx(archive)


def _exit_past_limits() -> None:
    process = psutil.Process()
    while process.memory_info().rss < MOST_MEMORY and time.process_time() < MOST_SECONDS:
        time.sleep(0.01)
    os._exit(TOO_LARGE)


def main() -> None:
    threading.Thread(target=_exit_past_limits, daemon=True).start()
    if sys.platform == "linux":
        import resource

        # That thread cannot stop one huge allocation. Only Linux enforces this limit.
        limits = (2 * MOST_MEMORY, *resource.getrlimit(resource.RLIMIT_DATA))
        resource.setrlimit(resource.RLIMIT_DATA, (min(each for each in limits if each > 0), limits[-1]))
    text_bytes = marks = 0
    try:
        for item in _items(sys.stdin.buffer.read()):
            if item[0] == "row":
                text_bytes += sum(len(text.encode(errors="replace")) for _, text, _ in item[2])
                marks += sum(kind != "text" for _, _, kind in item[2])
            else:
                marks += 1
            if text_bytes > MOST_TEXT_BYTES or marks > MOST_MARKS:
                raise MemoryError
            if item[-1] != []:
                sys.stdout.buffer.write(json.dumps(item, ensure_ascii=False).encode(errors="replace") + b"\n")
    except MemoryError:
        os._exit(TOO_LARGE)


if __name__ == "__main__":
    main()
