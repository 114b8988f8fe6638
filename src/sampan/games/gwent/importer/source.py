"""Reading a file in the gwent-data format, whatever its cards' text says."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sampan.cards.language.tokens import tidy
from sampan.cards.packs.pack_reader import MOST_CARDS
from sampan.cards.sheets.files import decoded, unreadable
from sampan.i18n.text import Text, bilingual, clipped, localized

_LANGUAGE_KEYS = {"en": ("en-US", "en"), "ko": ("ko-KR", "ko")}
_HOMECOMING_FIELDS = ("provision", "cardType")
_EDITION_NAMES = {"gwent": bilingual("Homecoming", "홈커밍"), "gwent-beta": bilingual("the Open Beta", "오픈 베타")}
_FIELD_TYPES: Mapping[str, type] = {
    "name": dict,
    "info": dict,
    "variations": dict,
    "faction": str,
    "type": str,
    "cardType": str,
    "released": bool,
    **dict.fromkeys(("strength", "provision", "provisionBoost", "armor"), int),
    **dict.fromkeys(("categories", "loyalties", "positions"), list),
}


@dataclass
class Published:
    """A card as the file has it. `fields` holds only values of the type that the format gives them."""

    id: str
    name: Text
    text: Text
    fields: dict[str, Any] = field(default_factory=dict)
    fault: Text | None = None

    def words(self, key: str) -> list[str]:
        return [word for word in self.fields.get(key, ()) if isinstance(word, str)]

    @property
    def variation(self) -> Mapping[str, Any]:
        variations = [each for each in self.fields.get("variations", {}).values() if isinstance(each, dict)]
        return next((each for each in variations if each.get("collectible")), variations[0] if variations else {})


def read_published(data: bytes, file_name: str, game_id: str) -> list[Published]:
    entries = _entries(data, file_name)
    cards = [entry for _, entry in entries if _is_card(entry)]
    if not cards or 2 * len(cards) < len(entries):
        en = "This is not in the gwent-data format: it should map ids to cards, each with name, faction and type."
        ko = "gwent-data 형식이 아닙니다. id마다 name, faction, type이 있는 카드가 들어 있어야 합니다."
        raise unreadable(file_name, en, ko)
    is_homecoming = 2 * sum(any(key in card for key in _HOMECOMING_FIELDS) for card in cards) >= len(cards)
    if (found := "gwent" if is_homecoming else "gwent-beta") != game_id:
        en = "These cards are for {edition}. Import them into {found}, not {game}."
        ko = "{edition}의 카드입니다. {game}이/가 아니라 {found}(으)로 가져오세요."
        raise unreadable(file_name, en, ko, edition=_EDITION_NAMES[found], found=found, game=game_id)
    return [_published(card_id, entry) for card_id, entry in entries]


def _entries(data: bytes, file_name: str) -> list[tuple[str, Any]]:
    try:
        document = json.loads(decoded(data, Path(file_name)))
    except json.JSONDecodeError as error:
        en, ko = "It is not JSON: line {line}, column {column}.", "JSON이 아닙니다: {line}번째 줄 {column}번째 글자."
        raise unreadable(file_name, en, ko, line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):
        raise unreadable(
            file_name, "It nests too deep, or has too long a number.", "너무 깊거나 너무 긴 수가 있습니다."
        ) from None
    if isinstance(document, dict) and isinstance(document.get("cards"), dict | list):
        document = document["cards"]
    if isinstance(document, list):
        entries = [(_id_in(entry, place), entry) for place, entry in enumerate(document, 1)]
    else:
        entries = list(document.items()) if isinstance(document, dict) else []
    if len(entries) > MOST_CARDS:
        en, ko = (
            "It has {count} cards; the limit is {most}.",
            "카드가 {count}장입니다. {most}장까지 가져올 수 있습니다.",
        )
        raise unreadable(file_name, en, ko, count=f"{len(entries):,}", most=f"{MOST_CARDS:,}")
    return entries


def _id_in(entry: Any, place: int) -> str:
    return str(entry.get("ingameId", place) if isinstance(entry, dict) else place)


def _is_card(entry: Any) -> bool:
    return isinstance(entry, dict) and isinstance(entry.get("name"), dict) and "faction" in entry and "type" in entry


def _printable(text: str) -> str:
    """Text without the characters that a sheet cannot hold.

    JSON can hold half a surrogate pair or a NUL, and a sheet cannot.
    """
    return tidy(text.encode(errors="replace").decode().replace("\0", " "))


def _in_both_languages(value: Any) -> Text:
    texts = value if isinstance(value, dict) else {}
    return bilingual(
        *(
            next((_printable(texts[key]) for key in keys if isinstance(texts.get(key), str)), "")
            for keys in _LANGUAGE_KEYS.values()
        )
    )


def _whole_number(value: Any) -> int | None:
    """A field as a whole number, though a spreadsheet or a script may have saved 8 as 8.0 or "8"."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and (found := re.fullmatch(r"\s*([+-]?\d{1,9})(\.0{1,2})?\s*", value)):
        return int(found[1])
    return value if type(value) is int else None


def _published(card_id: str, entry: Any) -> Published:
    fields = {key: value for key, value in entry.items() if value is not None} if isinstance(entry, dict) else {}
    name = _in_both_languages(fields.get("name"))
    card = Published(
        _printable(card_id),
        bilingual(name["en"] or name["ko"], name["ko"] or name["en"]),
        _in_both_languages(fields.get("info")),
    )
    for key, kind in _FIELD_TYPES.items():
        value = _whole_number(fields.get(key)) if kind is int else fields.get(key)
        if isinstance(value, kind):
            card.fields[key] = value
        elif key in fields:
            en, ko = "Its “{key}” cannot be {value}.", "“{key}” 값으로 {value}은/는 쓸 수 없습니다."
            card.fault = localized(en, ko, key=key, value=clipped(json.dumps(fields[key])[:100]))
    if not _is_card(entry):
        card.fault = bilingual("It lacks a name, a faction or a type.", "이름이나 세력, 종류가 없습니다.")
    return card
