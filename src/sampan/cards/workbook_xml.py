"""A look through the XML of an XLSX or ODS workbook before calamine reads it.

calamine gives an error or a formula without its result as an empty cell, and takes whatever memory a file asks for.
"""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from pathlib import Path
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from sampan.cards.grids import MOST_CELLS, Place, too_far, too_much

_MOST_UNZIPPED_BYTES = 200_000_000
_MOST_TAGS = 4_000_000
_MOST_CHARACTERS = 50_000_000


@dataclass
class Unseen:
    """What calamine does not tell of one worksheet."""

    errors: dict[Place, str] = field(default_factory=dict)
    formulas: set[Place] = field(default_factory=set)
    merged: list[tuple[Place, Place]] = field(default_factory=list)


class _Size:
    """It refuses a workbook as soon as the cells seen so far are too much."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._cells = self._characters = self._height = self._width = 0

    def next_sheet(self) -> None:
        self._cells += self._height * self._width
        self._height = self._width = 0

    def add(self, place: Place, characters: int) -> None:
        self._height, self._width = max(self._height, place[0] + 1), max(self._width, place[1] + 1)
        self._characters += characters
        if self._cells + self._height * self._width > MOST_CELLS:
            raise too_far(self._path, (self._height - 1, self._width - 1))
        if self._characters > _MOST_CHARACTERS:
            raise too_much(self._path)


def survey(archive: ZipFile, path: Path) -> dict[str, Unseen]:
    """By worksheet's name."""
    if sum(entry.file_size for entry in archive.infolist()) > _MOST_UNZIPPED_BYTES:
        raise too_much(path)
    parts = {entry.filename.replace("\\", "/").lower(): archive.read(entry) for entry in archive.infolist()}
    parts = {name: part for name, part in parts.items() if b"<" in part[:100]}
    if sum(part.count(b"<") for part in parts.values()) > _MOST_TAGS:
        raise too_much(path)
    size = _Size(path)
    return dict(_ods_sheets(parts.get("content.xml"), size)) | dict(_xlsx_sheets(parts, size))


@lru_cache(maxsize=1000)
def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _elements(part: bytes | None, *tags: str) -> Iterator[tuple[str, dict[str, str], Element]]:
    """Each of these elements as it ends: its tag and attributes, without namespaces, and itself."""
    for _, element in iterparse(io.BytesIO(part)) if part else ():
        if (tag := _local(element.tag)) in tags:
            yield tag, {_local(name): value for name, value in element.items()}, element
            element.clear()


def _xlsx_sheets(parts: dict[str, bytes], size: _Size) -> Iterator[tuple[str, Unseen]]:
    strings = next((part for name, part in parts.items() if name.endswith("sharedstrings.xml")), None)
    lengths = [len("".join(string.itertext())) for *_, string in _elements(strings, "si")]
    links = _elements(parts.get("xl/_rels/workbook.xml.rels"), "Relationship")
    targets = {link["Id"]: "xl/" + link["Target"].lower().lstrip("/").removeprefix("xl/") for _, link, _ in links}
    for _, sheet, _ in _elements(parts.get("xl/workbook.xml"), "sheet"):
        size.next_sheet()
        yield sheet["name"], _xlsx_sheet(parts[targets[sheet["id"]]], lengths, size)


def _xlsx_sheet(part: bytes, lengths: list[int], size: _Size) -> Unseen:
    unseen = Unseen()
    # A cell or a row need not give its place, and then follows the one before.
    row, column = 0, -1
    for tag, said, element in _elements(part, "c", "row"):
        if tag == "row":
            row, column = int(said.get("r", row + 1)), -1
            continue
        place = row, column = _place(said["r"]) if "r" in said else (row, column + 1)
        inner = {_local(child.tag): "".join(child.itertext()) for child in element}
        value, kind = inner.get("v") or inner.get("is", ""), said.get("t")
        if inner:
            size.add(place, lengths[int(value)] if kind == "s" and value else len(value))
        if kind == "e":
            unseen.errors[place] = value or "#N/A"
        elif "f" in inner and not value and kind not in ("str", "inlineStr"):
            unseen.formulas.add(place)
    return unseen


def _place(reference: str) -> Place:
    letters, digits = re.split(r"(?<=\D)(?=\d)", reference.upper())
    column = 0
    for letter in letters[:7]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(digits) - 1, column - 1


def _ods_sheets(part: bytes | None, size: _Size) -> Iterator[tuple[str, Unseen]]:
    unseen, row = Unseen(), 0
    for tag, said, element in _elements(part, "table-row", "table"):
        if tag == "table":
            yield said.get("name", ""), unseen
            unseen, row = Unseen(), 0
            size.next_sheet()
        else:
            rows = range(row, row + max(1, int(said.get("number-rows-repeated", 1))))
            _ods_rows(element, rows, unseen, size)
            row = rows.stop


def _ods_rows(element: Element, rows: range, unseen: Unseen, size: _Size) -> None:
    column = 0
    for cell in element:
        said = {_local(name): value for name, value in cell.items()}
        columns = range(column, column + max(1, int(said.get("number-columns-repeated", 1))))
        text = "".join(cell.itertext())
        if len(cell) or "formula" in said or any("value" in name for name in said):
            spaces = sum(
                int(count) for each in cell.iter() if _local(each.tag) == "s" for count in each.attrib.values()
            )
            characters = len(text) + abs(spaces) + sum(map(len, said.values()))
            size.add((rows.stop - 1, columns.stop - 1), characters * (rows.stop - rows.start) * (columns.stop - column))
        if said.get("value-type") == "error":
            unseen.errors |= dict.fromkeys(product(rows, columns), text)
        height, width = (int(said.get(f"number-{side}-spanned", 1)) for side in ("rows", "columns"))
        if height * width > 1:
            unseen.merged.append(((rows.start, column), (rows.start + height - 1, column + width - 1)))
        column = columns.stop
