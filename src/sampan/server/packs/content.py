"""What a saved pack holds, apart from the bytes of its pictures, and the ordinary pack folder that it stands for."""

import hashlib
import posixpath
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sampan.cards.decks.deck import LONGEST_LIST
from sampan.cards.language.tokens import tidy
from sampan.cards.packs.archives import stays_inside
from sampan.cards.packs.card_definition import sheet_columns
from sampan.cards.packs.pack_reader import FORMAT, MOST_CARDS
from sampan.cards.problems import Invalid, Problem
from sampan.cards.programs.readings import Reading
from sampan.cards.programs.signature import text_columns
from sampan.cards.sheets.export import as_csv
from sampan.cards.sheets.files import MOST_BYTES
from sampan.engine.api.errors import Error
from sampan.games.catalog import spec_of
from sampan.i18n.text import bilingual, clipped, localized
from sampan.server.errors import conflict

PACK_FORMAT = 2
MOST_COLUMNS = 100
MOST_DECKS = 200
# Well within what a cell of Excel holds, however much guarding it needs.
LONGEST_CELL = 10_000
SHEET = "cards.csv"
# No game reads this folder, so a list in it may be illegal.
DRAFTS = "decks/drafts"
# The first card's row in a sheet.
FIRST_ROW = 2

Row = dict[str, str]


@dataclass(frozen=True)
class PackContent:
    """A saved pack's rows, deck lists and settings. It is stored, so a new field needs a default."""

    game: str
    name: str = ""
    rows: list[Row] = field(default_factory=list)
    # Those of the sheet that it came from, in their order. The rows may have more.
    columns: list[str] = field(default_factory=list)
    decks: dict[str, str] = field(default_factory=dict)
    # The text of its pack.toml, if it came with one.
    settings: str = ""
    # The pictures that came in its folder, which it keeps even if no card has them.
    brought: list[str] = field(default_factory=list)
    # Deck lists that are not legal yet, by name.
    drafts: dict[str, str] = field(default_factory=dict)
    # The ids of the saved decks that its owner has built for it.
    built: list[str] = field(default_factory=list)
    # By the keys of `texts`: how each was read when it was first checked. None is as the first release read it.
    readings: dict[str, Reading | None] = field(default_factory=dict, compare=False)

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> "PackContent":
        if stored["format"] > PACK_FORMAT:
            raise conflict("This pack was saved by a newer Sampan.", "더 새로운 삼판에서 저장한 팩입니다.")
        content = cls(**{key: value for key, value in stored.items() if key not in ("format", "deck_changes")})
        return content if "readings" in stored else content.of_first_release()

    def of_first_release(self) -> "PackContent":
        return replace(self, readings={key: None for _, _, key in self.texts()})

    def written(self) -> dict[str, Any]:
        readings = {key: self.readings[key] for _, _, key in self.texts() if key in self.readings}
        return {"format": PACK_FORMAT, **vars(self), "readings": readings}

    def texts(self) -> Iterator[tuple[int, str, str]]:
        """Each ability's row and column, and a key for the cells that decide how it is read."""
        columns = text_columns(spec_of(self.game))
        for index, row in enumerate(self.rows):
            # Only if it is filled, so that the keys of packs without that column stay as they were stored.
            rules = [row["keyword_rules"]] if row.get("keyword_rules") else []
            for column in filter(row.get, columns):
                cells = ascii((card_name(row), row.get("type", ""), column, row[column], *rules))
                yield index, column, hashlib.blake2b(cells.encode(), digest_size=9).hexdigest()

    def header(self) -> list[str]:
        """Every column that is used or required."""
        own = sheet_columns(spec_of(self.game))
        used = dict.fromkeys(column for row in self.rows for column in row)
        present = {*used, *self.columns}
        usual = []
        for column in own:
            twins = [column.name, f"{column.name}_en", f"{column.name}_ko"]
            usual += [name for name in twins if name in present] or twins[: column.required]
        return list(dict.fromkeys([*self.columns, *usual, *used]))

    def settings_text(self) -> str:
        return self.settings or f'format = {FORMAT}\ngame = "{self.game}"\n'

    def files(self) -> dict[str, str]:
        """The text of each file of the pack's folder, by path. Pictures are not included."""
        decks = {deck_path(name): text for name, text in self.decks.items()}
        drafts = {draft_path(name): text for name, text in self.drafts.items()}
        return {"pack.toml": self.settings_text(), SHEET: as_csv(self.header(), self.rows), **decks, **drafts}

    def checked(self) -> "PackContent":
        """The content without its empty cells. Raises only for what no sheet or folder could hold."""
        rows = [{column: cell for column, cell in row.items() if cell} for row in self.rows]
        content = replace(self, rows=rows)
        header = content.header()
        _check_count(len(rows), MOST_CARDS, "cards", "카드")
        _check_count(len(header), MOST_COLUMNS, "columns", "열")
        _check_count(len(self.decks) + len(self.drafts) + len(self.built), MOST_DECKS, "decks", "덱")
        problems = [*_cell_problems(header, rows), *_deck_problems(self.decks, deck_path)]
        problems += _deck_problems(self.drafts, draft_path)
        if not is_text(self.settings, MOST_BYTES):
            problems.append(not_text(MOST_BYTES, file="pack.toml"))
        if problems:
            raise Invalid(problems)
        return content

    def pictures_among(self, names: Iterable[str]) -> dict[int, str]:
        """The picture of each row whose `picture` cell has one of these names, by the row's index."""
        known = {_picture_key(name): name for name in names}
        keys = {index: _picture_key(row["picture"]) for index, row in enumerate(self.rows) if "picture" in row}
        return {index: known[key] for index, key in keys.items() if key in known}

    def wanted(self, names: Sequence[str]) -> list[str]:
        """The names of the pictures that belong in the pack's folder. The rest are on no card any longer."""
        kept = {*self.brought, *self.pictures_among(names).values()}
        return [name for name in names if name in kept]


def deck_path(name: str) -> str:
    return f"decks/{name}.txt"


def draft_path(name: str) -> str:
    return f"{DRAFTS}/{name}.txt"


def file_key(name: str) -> str:
    """A key that is equal for names that some file systems take for the same file."""
    return unicodedata.normalize("NFC", name).casefold()


def card_name(row: Row) -> str:
    return tidy(row.get("name") or row.get("name_en") or row.get("name_ko") or "")


def _picture_key(cell: str) -> str:
    return posixpath.normpath(tidy(cell).replace("\\", "/")).casefold()


def _check_count(count: int, most: int, en: str, ko: str) -> None:
    if count > most:
        told = (
            "A pack has at most {most} {things}, and this has {count}.",
            "{things}은/는 {most}개까지인데 {count}개입니다.",
        )
        raise Error(localized(*told, things=bilingual(en, ko), most=f"{most:,}", count=f"{count:,}"))


def is_text(text: str, longest: int) -> bool:
    return (
        len(text) <= longest and "\0" not in text and (text.isascii() or text.encode(errors="ignore").decode() == text)
    )


def not_text(longest: int, **place: Any) -> Problem:
    en, ko = "This must be plain text of at most {most} characters.", "{most}자 이하의 일반 텍스트여야 합니다."
    return Problem(localized(en, ko, most=f"{longest:,}"), **place)


def _cell_problems(header: Sequence[str], rows: Sequence[Row]) -> Iterable[Problem]:
    if not all(column.strip() and is_text(column, LONGEST_CELL) for column in header):
        yield not_text(LONGEST_CELL, row=FIRST_ROW - 1)
        return
    for number, row in enumerate(rows, FIRST_ROW):
        for column, cell in row.items():
            if not is_text(cell, LONGEST_CELL):
                yield not_text(LONGEST_CELL, row=number, column=clipped(column))


def _deck_problems(decks: Mapping[str, str], path_of: Callable[[str], str]) -> Iterable[Problem]:
    taken = set()
    for name, text in decks.items():
        key = file_key(name)
        if "/" in name or name[:1] in ".~" or not stays_inside(path_of(name)) or key in taken:
            en, ko = (
                "“{name}” cannot be a deck list's file name.",
                "“{name}”은/는 덱 목록의 파일 이름으로 쓸 수 없습니다.",
            )
            yield Problem(localized(en, ko, name=clipped(name)))
        elif not is_text(text, LONGEST_LIST):
            yield not_text(LONGEST_LIST, file=path_of(name))
        taken.add(key)
