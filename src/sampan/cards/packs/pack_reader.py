"""Reading a pack: one sheet, or a folder of sheets, deck lists, pictures and a pack.toml, zipped or in memory."""

import tomllib
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from sampan.cards.game_spec import CardDefinition, GameSpec
from sampan.cards.language.keywords import BadKeyword, keyword_rows
from sampan.cards.language.phrase_table import KeywordRow
from sampan.cards.language.tokens import folded, tidy
from sampan.cards.packs.archives import folder_of, is_archive, known_as
from sampan.cards.packs.card_definition import definition_of, sheet_columns
from sampan.cards.problems import Problem
from sampan.cards.sheets.columns import LONGEST_TEXT
from sampan.cards.sheets.files import MOST_BYTES, read_text, too_large, unreadable
from sampan.cards.sheets.headers import sheet_fitness
from sampan.cards.sheets.rows import Row, read_rows, rows_of_text
from sampan.engine.api.errors import Unreadable
from sampan.engine.api.options import unknown
from sampan.i18n.system_errors import cause_of
from sampan.i18n.text import Text, bilingual, clipped, localized

FORMAT = 1
MOST_CARDS = 10_000
PICTURE_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".webp": "image/webp"}
_SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_OTHER_SHEET_SUFFIXES = (".txt", ".xlsm", ".xlsb", ".numbers", ".cell", ".gsheet")
# What cards and messages have as the folder of a `TextPack`. Nothing is read from it.
TEXT_FOLDER = Path("<pack>")


@dataclass(frozen=True)
class TextPack:
    """A pack folder in memory, without pictures: the text of each file, by its path within the folder."""

    files: Mapping[str, str]


@dataclass(frozen=True)
class DraftPack(TextPack):
    """A pack that loads without its faulty cards and decks. It must be the last one loaded."""

    # Rows that are known to be left out. Faulty text is slow to read, and no cache keeps it.
    faulty_rows: frozenset[int] = frozenset()


@dataclass(frozen=True)
class DeckFile:
    name: str
    title: Text
    path: Path
    # For messages.
    file: str
    # Given if the list is in memory, and not at `path`.
    text: str | None = None

    def read(self) -> str:
        return read_text(self.path) if self.text is None else self.text


_Placed = TypeVar("_Placed", CardDefinition, DeckFile, Problem)


@dataclass
class Pack:
    cards: list[CardDefinition] = field(default_factory=list)
    decks: list[DeckFile] = field(default_factory=list)
    # The cards of the rows that are set aside. Their text is not read.
    set_aside: list[CardDefinition] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    # What is no fault but may not be meant, such as a column that is not read.
    notes: list[Problem] = field(default_factory=list)
    # What its pack.toml says, by that file's path.
    settings: dict[Path, dict[str, Any]] = field(default_factory=dict)


def read_pack(path: Path, spec: GameSpec) -> Pack:
    if not is_archive(path):
        return _read_plain(path, spec)
    folder = folder_of(path)
    with known_as(folder, str(path)):
        pack = _read_plain(folder, spec)

    def moved(placed: list[_Placed]) -> list[_Placed]:
        return [replace(each, file=each.file.replace(str(folder), str(path))) for each in placed]

    settings = {path / "pack.toml": pack.settings[folder / "pack.toml"]}
    return Pack(moved(pack.cards), moved(pack.decks), pack.set_aside, moved(pack.problems), moved(pack.notes), settings)


def _read_plain(path: Path, spec: GameSpec) -> Pack:
    pack = Pack(settings={path / "pack.toml": (settings := settings_for(path, spec))})
    columns = sheet_columns(spec)
    rows = [row for sheet in sheets_in(path) for row in read_rows(sheet, columns, pack.problems, pack.notes)]
    pack.notes += _unread_sheets(path) if path.is_dir() else ()
    keywords = _keywords(settings, path / "pack.toml")
    for card in _cards_in(rows, path, spec, pack):
        card.keywords = keywords
        _find_picture(card, path, pack)
        pack.cards.append(card)
    pack.decks += [_deck_file(deck, settings) for deck in deck_files(path)]
    return pack


def read_text_pack(source: TextPack, spec: GameSpec) -> Pack:
    """Read a pack from memory, with no use of the disk and no guess at an encoding."""
    texts = {TEXT_FOLDER / name: _clean(text) for name, text in source.files.items()}
    settings_file, files = TEXT_FOLDER / "pack.toml", sorted(texts)
    settings = _parsed_settings(texts.get(settings_file, ""), settings_file)
    _check_game(settings, TEXT_FOLDER, spec)
    pack, columns = Pack(settings={settings_file: settings}), sheet_columns(spec)
    sheets = [file for file in files if file.parent == TEXT_FOLDER and file.suffix in _SHEET_SUFFIXES]
    rows = [row for file in sheets for row in rows_of_text(texts[file], file, columns, pack.problems, pack.notes)]
    keywords = _keywords(settings, settings_file)
    for card in _cards_in(rows, TEXT_FOLDER, spec, pack):
        card.keywords = keywords
        if card["picture"]:
            pack.problems.append(_no_such_picture(card))
        pack.cards.append(card)
    decks = [file for file in files if file.parent == TEXT_FOLDER / "decks" and file.suffix == ".txt"]
    pack.decks += [_deck_file(file, settings, texts[file]) for file in decks]
    return pack


def _keywords(settings: Mapping[str, Any], file: Path) -> tuple[KeywordRow, ...]:
    try:
        return tuple(keyword_rows(settings.get("keywords", [])))
    except BadKeyword as error:
        raise unreadable(file, "{why}", "{why}", why=error.text) from None


def _cards_in(rows: Sequence[Row], path: Path, spec: GameSpec, pack: Pack) -> Iterator[CardDefinition]:
    """Those that are set aside go to the pack instead, and so do the problems."""
    aside = (definition_of(row, spec, LONGEST_TEXT, []) for row in rows if row.is_set_aside)
    pack.set_aside += filter(None, islice(aside, MOST_CARDS))
    rows = [row for row in rows if not row.is_set_aside]
    if len(rows) > MOST_CARDS:
        en, ko = "It has {count} cards; the limit is {most}.", "카드가 {count}장입니다. {most}장까지 넣을 수 있습니다."
        raise unreadable(path, en, ko, count=f"{len(rows):,}", most=f"{MOST_CARDS:,}")
    taken: dict[str, CardDefinition] = {}
    for row in rows:
        card = definition_of(row, spec, LONGEST_TEXT, pack.problems)
        if card is not None and _is_new(card, taken, pack.problems):
            yield card


def _deck_file(path: Path, settings: Mapping[str, Any], text: str | None = None) -> DeckFile:
    name = unicodedata.normalize("NFC", path.stem)
    titles = settings.get("decks", {}).get(path.stem) or settings.get("decks", {}).get(name, {})
    return DeckFile(name, bilingual(titles.get("en", name), titles.get("ko", name)), path, str(path), text)


def pack_fitness(path: Path, spec: GameSpec) -> float:
    """How likely it is, from 0 to 1, that a pack is for this game."""
    if is_archive(path):
        with known_as(folder := folder_of(path), str(path)):
            return pack_fitness(folder, spec)
    game = _settings(path).get("game")
    return float(game in (spec.id, spec.cards_id)) if game else sheet_fitness(sheets_in(path)[0], spec.columns)


def settings_for(path: Path, spec: GameSpec) -> dict[str, Any]:
    """What its pack.toml says, which must not be that it is for another game."""
    settings = _settings(path)
    _check_game(settings, path, spec)
    return settings


def preset_of(source: Path | TextPack, spec: GameSpec) -> str | None:
    """The preset that a pack is played by unless another is asked for."""
    if isinstance(source, TextPack):
        file = TEXT_FOLDER / "pack.toml"
        settings = _parsed_settings(_clean(source.files.get(file.name, "")), file)
        _check_game(settings, TEXT_FOLDER, spec)
    elif is_archive(source):
        with known_as(folder := folder_of(source), str(source)):
            return preset_of(folder, spec)
    else:
        file, settings = source / "pack.toml", settings_for(source, spec)
    preset: str | None = settings.get("preset")
    if preset is not None and preset not in list(spec.presets):
        raise unreadable(file, "{why}", "{why}", why=unknown(("preset", "프리셋"), preset, list(spec.presets)).text)
    return preset


def _clean(text: str) -> str:
    return text.removeprefix("\ufeff").rstrip("\x1a")


def _check_game(settings: Mapping[str, Any], path: Path, spec: GameSpec) -> None:
    if settings.get("game", spec.id) not in (spec.id, spec.cards_id):
        raise for_another_game(path, clipped(settings["game"]), spec.id)


def for_another_game(pack: Path | str, other: str, game: str) -> Unreadable:
    en, ko = "This pack is for {other}, not {game}.", "이 팩은 {game}이/가 아니라 {other}용입니다."
    return unreadable(pack, en, ko, other=other, game=game)


def deck_files(path: Path) -> list[Path]:
    return _files(_as_saved(path, "decks"), (".txt",)) if path.is_dir() else []


def _files(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    # Excel and macOS leave files of their own beside the real ones.
    found = (path for path in folder.glob("*") if not path.name.startswith(("~$", ".")))
    return sorted(path for path in found if path.suffix.lower() in suffixes and path.is_file())


def sheets_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    sheets = _files(path, _SHEET_SUFFIXES)
    if not sheets:
        raise unreadable(path, "The folder has no CSV, TSV or XLSX sheet.", "폴더에 CSV, TSV, XLSX 시트가 없습니다.")
    if sum(file.stat().st_size for file in path.rglob("*") if file.is_file()) > MOST_BYTES:
        raise too_large(path, MOST_BYTES)
    return sheets


def _unread_sheets(folder: Path) -> list[Problem]:
    en = "This file is not read. Sheets are CSV, TSV, XLSX, XLS or ODS in the pack's folder; decks are decks/NAME.txt."
    ko = "읽지 않은 파일입니다. 시트는 팩 폴더 바로 아래의 CSV, TSV, XLSX, XLS, ODS이고, 덱은 decks/이름.txt입니다."
    deeper = [file for inner in sorted(folder.glob("[!.]*/")) for file in _files(inner, _SHEET_SUFFIXES)]
    return [Problem(bilingual(en, ko), str(file)) for file in (*_files(folder, _OTHER_SHEET_SUFFIXES), *deeper)]


def _settings(path: Path) -> dict[str, Any]:
    file = path / "pack.toml"
    return _parsed_settings(read_text(file), file) if file.is_file() else {}


def _parsed_settings(text: str, file: Path) -> dict[str, Any]:
    try:
        settings = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise unreadable(
            file, "It is not valid TOML: {why}", "올바른 TOML이 아닙니다: {why}", why=cause_of(error)
        ) from None
    if settings.get("format", FORMAT) != FORMAT:
        en = "It has format {found}, and this Sampan reads format {known}."
        ko = "형식이 {found}입니다. 이 삼판은 형식 {known}을/를 읽습니다."
        raise unreadable(file, en, ko, found=clipped(settings["format"]), known=FORMAT)
    decks = settings.get("decks", {})
    if not isinstance(decks, dict) or not all(
        isinstance(titles, dict) and all(isinstance(title, str) for title in titles.values())
        for titles in decks.values()
    ):
        en, ko = "Each of [decks] must look like: {like}", "[decks]의 각 항목은 이런 모양이어야 합니다: {like}"
        raise unreadable(file, en, ko, like='name = { en = "Title", ko = "제목" }')
    return settings


def keys_taken(card: CardDefinition) -> dict[str, str]:
    """What no other card of its pack may be called, each with the column that it comes from.

    A name may be another card's id, since a renamed card keeps the id that its old name gave it.
    """
    return {folded(card.name["en"]): "name", folded(card.name["ko"]): "name", f"#{folded(card.id)}": "id"}


def _is_new(card: CardDefinition, taken: dict[str, CardDefinition], problems: list[Problem]) -> bool:
    keys = keys_taken(card)
    for key, column in keys.items():
        if earlier := taken.get(key):
            en = "“{card}” has the same name or id as row {row} of {file}."
            ko = "“{card}”의 이름이나 id가 {file}의 {row}행과 같습니다."
            text = localized(en, ko, card=card.name, row=earlier.row or 0, file=Path(earlier.file).name)
            problems.append(card.problem(column, text))
            return False
    taken |= dict.fromkeys(keys, card)
    return True


def _as_saved(folder: Path, typed: str) -> Path:
    """macOS decomposes Hangul in file names, and neither it nor Windows minds their case. Linux minds both."""
    path = folder
    for part in Path(typed).parts:
        if (path / part).exists() or not path.is_dir():
            path /= part
        else:
            alike = _names_in(path, path.stat().st_mtime_ns).get(part.casefold(), [])
            path /= alike[0] if len(alike) == 1 else part
    return path


@lru_cache(maxsize=16)
def _names_in(folder: Path, changed_at: int) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for file in folder.iterdir():
        names.setdefault(tidy(file.name).casefold(), []).append(file.name)
    return names


def _find_picture(card: CardDefinition, path: Path, pack: Pack) -> None:
    if not card["picture"]:
        return
    folder = path if path.is_dir() else path.parent
    try:
        picture = _as_saved(folder, card["picture"].replace("\\", "/")).resolve()
        if picture.is_relative_to(folder.resolve()) and picture.suffix.lower() in PICTURE_TYPES:
            if picture.is_file():
                card.picture = picture
                return
            # A sheet that was downloaded without its folder of pictures.
            if folder is not path and not picture.parent.exists():
                en = "“{picture}” did not come with the sheet, so the card shows its emblem."
                ko = "“{picture}” 그림이 시트와 함께 있지 않아 카드에 문장이 대신 나옵니다."
                pack.notes.append(card.problem("picture", localized(en, ko, picture=clipped(card["picture"]))))
                card.values["picture"] = ""
                return
    except (OSError, ValueError):
        pass
    pack.problems.append(_no_such_picture(card))


def _no_such_picture(card: CardDefinition) -> Problem:
    en = "“{picture}” is not a PNG, JPEG or WebP file inside the pack's folder."
    ko = "“{picture}”은/는 팩 폴더 안의 PNG, JPEG, WebP 파일이 아닙니다."
    return card.problem("picture", localized(en, ko, picture=clipped(card["picture"])))
