"""A saved pack as a file."""

import re
from collections.abc import Mapping, Sequence
from urllib.parse import quote

from sampan.cards.language.tokens import tidy
from sampan.cards.packs.archives import zipped
from sampan.cards.sheets.export import as_csv, as_xlsx
from sampan.i18n.text import Text, bilingual, joined, localized
from sampan.server.packs.content import PackContent
from sampan.server.packs.keywords import keywords_of
from sampan.server.packs.schema import FileKind

MEDIA_TYPES: Mapping[FileKind, str] = {
    "zip": "application/zip",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv; charset=utf-8",
}


def as_file_name(name: str) -> str:
    """As much of a name as every system allows for a file."""
    return re.sub(r'[/\\:*?"<>|]', "_", tidy(name)).strip(" .~")


def file_stem(content: PackContent) -> str:
    return as_file_name(content.name) or f"{content.game}-pack"


def disposition(content: PackContent, kind: FileKind) -> str:
    return f"attachment; filename*=UTF-8''{quote(file_stem(content), safe='')}.{kind}"


def as_file(content: PackContent, kind: FileKind, pictures: Mapping[str, bytes]) -> bytes:
    """Write a pack as a CSV, an XLSX or a zip. A large one takes seconds, so run this in a worker process."""
    match kind:
        case "csv":
            return as_csv(content.header(), content.rows).encode()
        case "xlsx":
            return as_xlsx(content.header(), content.rows)
        case "zip":
            return zipped({**content.files(), **pictures}, file_stem(content))


def lacks(content: PackContent, kind: FileKind, pictures: Sequence[str]) -> Text | None:
    parts = (
        (content.wanted(pictures), bilingual("pictures", "그림")),
        (content.decks or content.drafts or content.built, bilingual("deck lists", "덱 목록")),
        (keywords_of(content), bilingual("keywords", "키워드")),
        (content.settings, bilingual("pack.toml", "pack.toml")),
    )
    left_out = [name for held, name in parts if held]
    if kind == "zip" or not left_out:
        return None
    en = "A sheet holds only the cards. Take the zip to keep these too: {parts}."
    ko = "시트에는 카드만 담깁니다. 다음도 보관하려면 zip으로 받으세요: {parts}."
    return localized(en, ko, parts=joined(left_out, ", "))
