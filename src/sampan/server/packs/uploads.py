"""Reading a sheet or a zipped folder into a saved pack, cell for cell. A worker process does it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from sampan.cards.game_spec import GameSpec
from sampan.cards.language.tokens import tidy
from sampan.cards.packs.archives import is_archive, known_as, renamed_in, unpacked, unzipped
from sampan.cards.packs.card_definition import sheet_columns
from sampan.cards.packs.pack_reader import PICTURE_TYPES, deck_files, for_another_game, settings_for, sheets_in
from sampan.cards.problems import Invalid, Problem
from sampan.cards.sheets.export import unguarded
from sampan.cards.sheets.files import read_bytes, read_text, unreadable
from sampan.cards.sheets.grids import column_letters
from sampan.cards.sheets.headers import CardTable, find_tables
from sampan.cards.sheets.rows import read_rows
from sampan.cards.sheets.workbooks import OLD_EXCEL
from sampan.engine.api.errors import Error
from sampan.games.catalog import spec_of
from sampan.i18n.text import Text, bilingual, clipped, localized
from sampan.server.catalog.served_games import ids_for
from sampan.server.decks.schema import LONGEST_NAME
from sampan.server.packs import pictures
from sampan.server.packs.content import DRAFTS, LONGEST_CELL, PackContent, Row, is_text, not_text
from sampan.server.packs.queries import StoredPicture
from sampan.server.schema import one_line

_MOST_NOTES = 50


@dataclass(frozen=True)
class Upload:
    content: PackContent
    pictures: dict[str, StoredPicture]
    sheet_rows: list[int]
    notes: list[Text]


def read_upload(data: bytes, file_name: str, game_id: str | None) -> Upload:
    # A name is only for showing, so it need not be one that this system allows.
    file = Path(one_line(tidy(re.split(r"[/\\]", file_name)[-1]))[-200:] or "cards")
    is_folder = is_archive(file)
    files = unzipped(data, file) if is_folder else {"sheet": data}
    with unpacked(files) as folder, known_as(path := folder if is_folder else folder / "sheet", str(file)):
        _refuse_old_excel(path)
        spec = spec_of(spec_of(game_id or ids_for(path)[0]).cards_id)
        if game_id:
            _refuse_another_game(path, spec)
        content, numbers, notes = _content(path, spec)
        held = {name: data for name, data in files.items() if Path(name).suffix.lower() in PICTURE_TYPES}
        content = replace(content, name=file.stem[:LONGEST_NAME], brought=list(held)).checked()
        if is_folder:
            notes += _not_kept(files, folder, held)
    told = [renamed_in(note.located(), path, str(file)) for note in notes[:_MOST_NOTES]]
    if len(notes) > _MOST_NOTES:
        told.append(localized("…and {more} more.", "…외 {more}건.", more=len(notes) - _MOST_NOTES))
    return Upload(content, pictures.all_checked(held), numbers, told)


def _refuse_another_game(path: Path, spec: GameSpec) -> None:
    """Refuse a sheet for another game, whose cards would replace good ones. One that only lacks columns passes."""
    try:
        likely = [spec_of(game_id) for game_id in ids_for(path)]
    except Error:
        return
    if all(other.family != spec.family for other in likely):
        raise for_another_game(path, likely[0].id, spec.id)


def _refuse_old_excel(path: Path) -> None:
    """Refuse an XLS file, since its reader is not made for files from strangers."""
    for sheet in sheets_in(path):
        if read_bytes(sheet).startswith(OLD_EXCEL):
            en = "It is in Excel's old format, or has a password. Save it as XLSX, with no password."
            raise unreadable(sheet, en, "옛 엑셀 형식이거나 암호가 걸려 있습니다. 암호 없이 XLSX로 저장해 주세요.")


@cache
def built_in_rows(game_id: str) -> list[Row]:
    spec = spec_of(game_id)
    return _content(spec.built_in, spec)[0].rows


def _content(path: Path, spec: GameSpec) -> tuple[PackContent, list[int], list[Problem]]:
    """Read a pack's content. Also returns each row's number in its sheet, and notes for the uploader."""
    has_settings = bool(settings_for(path, spec))
    rows: list[Row] = []
    numbers: list[int] = []
    columns: dict[str, None] = {}
    notes: list[Problem] = []
    tables: list[CardTable] = []
    for sheet in sheets_in(path):
        read_rows(sheet, sheet_columns(spec), notes, notes)
        tables += find_tables(sheet, sheet_columns(spec))
    for table in tables:
        names = _column_names(table)
        columns |= dict.fromkeys(filter(None, names))
        for number, raw in table.rows():
            row = {name: cell for name, cell in zip(names, map(unguarded, raw), strict=False) if name and cell}
            _check_cells(row, table, number)
            if row:
                rows.append(row)
                numbers.append(number)
    notes += _layout_notes(tables)
    decks = {tidy(file.stem): read_text(file) for file in deck_files(path)}
    settings = read_text(path / "pack.toml") if has_settings else ""
    drafts = {tidy(file.stem): read_text(file) for file in _draft_files(path)}
    return PackContent(spec.id, "", rows, list(columns), decks, settings, drafts=drafts), numbers, notes


def _draft_files(path: Path) -> list[Path]:
    return sorted(file for file in path.glob(f"{DRAFTS}/*.txt") if file.is_file()) if path.is_dir() else []


def _column_names(table: CardTable) -> list[str]:
    """A unique name for each column that has a heading or a cell, else "". An unknown column keeps its heading."""
    filled = {at for _, raw in table.rows() for at, cell in enumerate(raw) if cell}
    headings = [name or unguarded(heading) for name, heading in zip(table.names, table.headings, strict=True)]
    headings += [""] * (max(filled, default=0) + 1 - len(headings))
    names: dict[int, str] = {}
    taken = set()
    for at, heading in enumerate(headings):
        if heading.strip() or at in filled:
            name = heading
            while not name.strip() or name in taken:
                name = f"{name} (column {column_letters(at)})".strip()
            names[at] = name
            taken.add(name)
    return [names.get(at, "") for at in range(len(headings))]


def _check_cells(row: Row, table: CardTable, number: int) -> None:
    for column, cell in row.items():
        if not is_text(cell, LONGEST_CELL):
            raise Invalid([not_text(LONGEST_CELL, file=table.sheet.name, row=number, column=clipped(column))])


def _layout_notes(tables: list[CardTable]) -> Iterator[Problem]:
    for table in {table.sheet.name: table for table in reversed(tables)}.values():
        if any(table.sheet.grid[: table.header]):
            text = bilingual("What stands above the header is not kept.", "머리글 위의 내용은 저장하지 않았습니다.")
            yield Problem(text, table.sheet.name, table.header + 1)
    if len({table.sheet.name for table in tables}) > 1:
        yield Problem(
            bilingual("The cards of all the sheets are now in one.", "여러 시트의 카드를 한 시트로 합쳤습니다.")
        )


def _not_kept(files: Mapping[str, bytes], folder: Path, held: Mapping[str, bytes]) -> Iterator[Problem]:
    kept = {*sheets_in(folder), *deck_files(folder), *_draft_files(folder), folder / "pack.toml"}
    en = "This file is not kept. A pack holds sheets, pictures, decks/NAME.txt and pack.toml."
    ko = "저장하지 않은 파일입니다. 팩에는 시트, 그림, decks/이름.txt, pack.toml만 담깁니다."
    return (Problem(bilingual(en, ko), name) for name in files if name not in held and folder / name not in kept)
