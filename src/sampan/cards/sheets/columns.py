"""The columns of a card sheet, and reading one cell."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rapidfuzz import process

from sampan.cards.language.numbers import LARGEST
from sampan.cards.language.phrase_table import Word
from sampan.cards.language.tokens import folded, plain
from sampan.engine.api.errors import Error
from sampan.i18n.text import LANGUAGES, Language, clipped, localized

LONGEST_TEXT = 1000
LONGEST_NAME = 100


@dataclass(frozen=True)
class Column:
    """A column of a card sheet.

    Of the kinds, `name` also has twins that end in _en and _ko, `text` is card text, and `note` is any other text.
    """

    name: str
    aliases: str
    kind: Literal["name", "number", "word", "tags", "text", "note"]
    words: Sequence[Word] = ()
    required: bool = True

    def headers(self) -> list[str]:
        return [header_key(header) for header in (self.name, *self.aliases.split("|"))]

    def title(self, language: Language) -> str:
        korean = next(alias for alias in self.aliases.split("|") if not alias.isascii())
        return self.name.replace("_", " ") if language == "en" else korean

    def shown(self, value: int | str, language: Language) -> str:
        """A cell's value as people read it: a word, or a number with its column's title."""
        if self.kind == "word":
            return next(word.spelled(language) for word in self.words if word.value == value)
        return f"{self.title(language)} {value}"

    def number(self, cell: str) -> int | None:
        if plain(cell) in ("", "-"):
            return None
        # Not 1,000 or 1.000, which may be a thousand.
        found = re.fullmatch(r"\+?\d{1,9}([.,]\d{0,2}|\.\d{4,9}|(\.\d{1,9})?[eE][+-]?\d\d?)?", plain(cell))
        value = float(found[0].replace(",", ".")) if found else None
        if value is None or not value.is_integer() or value > LARGEST:
            en = "“{cell}” is not a whole number from 0 to {most}."
            raise Error(localized(en, "“{cell}”은/는 0~{most}의 정수가 아닙니다.", cell=clipped(cell), most=LARGEST))
        return int(value)

    def word(self, cell: str) -> str:
        known = {
            header_key(spelling): word
            for word in self.words
            for spelling in (str(word.value), *word.spellings("en"), *word.spellings("ko"))
        }
        if word := known.get(header_key(cell)):
            return str(word.value)
        choices = localized(*(", ".join(word.spelled(language) for word in self.words) for language in LANGUAGES))
        if not cell:
            raise Error(localized("This is empty. It takes: {all}.", "비어 있습니다. 가능한 값: {all}.", all=choices))
        en, ko = "“{cell}” is none of: {all}.", "“{cell}”은/는 쓸 수 없습니다. 가능한 값: {all}."
        raise Error(localized(en, ko, cell=clipped(cell), all=choices))


NAME = Column("name", "card name|card|이름|카드 이름|카드명", "name")
TAGS = Column("tags", "tag|categories|태그|분류", "tags", required=False)
TEXT = Column("text", "ability|abilities|card text|effect|능력|효과|텍스트", "text")
NOTES = (
    Column("id", "아이디", "note", required=False),
    Column("icon", "emblem|아이콘|문장", "note", required=False),
    Column("picture", "그림", "note", required=False),
    Column("rarity", "희귀도", "note", required=False),
    Column("flavor", "flavour|플레이버|배경 설명", "note", required=False),
)


@lru_cache(maxsize=4096)
def header_key(header: str) -> str:
    return re.sub(r"[\W_]", "", folded(header))


def nearest(typed: str, known: Sequence[str], most: int = 3, least_score: int = 50) -> list[str]:
    found = process.extract(typed, known, processor=folded, limit=most, score_cutoff=least_score)
    return [name for name, _, _ in found]
