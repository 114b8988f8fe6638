"""Published cards, whichever format they came in, and reading the fields of one entry."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sampan.cards.language.tokens import tidy
from sampan.i18n.text import Text, clipped, localized

_Value = TypeVar("_Value")
# What players call the sets that the files have an internal name for.
_SETS = {"Unmillable": "Starter Set", "NonOwnable": ""}


@dataclass
class Published:
    """A card as its file has it. `kind` is in the words of a sheet's type column, if it is any of them."""

    id: str
    name: Text
    text: Text
    kind: str
    color: str
    faction: str
    second_faction: str
    power: int | None
    # A leader's are its bonus.
    provisions: int | None
    armor: int | None
    categories: list[str]
    related: list[str]
    rarity: str
    set: str
    is_collectible: bool
    is_released: bool = True
    loyalties: list[str] = field(default_factory=list)
    positions: list[str] = field(default_factory=list)
    # In languages other than English and Korean.
    other_names: list[str] = field(default_factory=list)
    fault: Text | None = None


@dataclass
class PublishedFile:
    cards: list[Published]
    game_id: str
    # Whether its keywords and row effects are those of the finished game.
    is_modern: bool = False
    # Whether its units' Deploy abilities are printed with no label.
    omits_deploy: bool = False
    # What it says that its keywords mean, by their names.
    definitions: dict[str, str] = field(default_factory=dict)


class Fields:
    """An entry's values, by the type that each should have. The last one that has another is kept in `fault`."""

    def __init__(self, entry: Any) -> None:
        self._entry: Mapping[str, Any] = entry if isinstance(entry, dict) else {}
        self.fault: Text | None = None

    def of(self, key: str, kind: type[_Value]) -> _Value | None:
        given = self._entry.get(key)
        value = _whole_number(given) if kind is int else given
        if isinstance(value, kind):
            return value
        if given is not None:
            en, ko = "Its “{key}” cannot be {value}.", "“{key}” 값으로 {value}은/는 쓸 수 없습니다."
            self.fault = localized(en, ko, key=key, value=clipped(json.dumps(given)[:100]))
        return None

    def text(self, key: str) -> str:
        return printable(self.of(key, str) or "")

    def words(self, key: str) -> list[str]:
        return [printable(word) for word in self.of(key, list) or () if isinstance(word, str)]

    def ids(self, key: str) -> list[str]:
        """The ids in a list, or in text that lists them. Id 0 stands for no card."""
        given = self._entry.get(key) or ""
        listed = given if isinstance(given, list) else str(given).split(",")
        return [found for each in listed if (found := card_id(each)) not in ("", "0")]


def card_id(value: Any) -> str:
    number = _whole_number(value)
    return printable(str(value if number is None else number))


def printable(text: str) -> str:
    """Text without what JSON can hold and a sheet cannot: half a surrogate pair, or a NUL."""
    return tidy(text.encode(errors="replace").decode().replace("\0", " "))


def set_name(given: str) -> str:
    return _SETS.get(given, re.sub("(?<=[a-z])(?=[A-Z])", " ", given))


def _whole_number(value: Any) -> int | None:
    """A field as a whole number, though a spreadsheet or a script may have saved 8 as 8.0 or "8"."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and (found := re.fullmatch(r"\s*([+-]?\d{1,9})(\.0{1,2})?\s*", value)):
        return int(found[1])
    return value if type(value) is int else None
