"""Reading the files of one import: telling their format, and taking names from those in other languages."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sampan.cards.packs.imported import SourceFile
from sampan.cards.packs.pack_reader import MOST_CARDS
from sampan.cards.sheets.files import decoded, unreadable
from sampan.games.gwent.importer import gwent_data, gwent_one
from sampan.games.gwent.importer.published import Published, PublishedFile
from sampan.i18n.korean import is_syllable
from sampan.i18n.text import bilingual

_EDITION_NAMES = {"gwent": bilingual("Homecoming", "홈커밍"), "gwent-beta": bilingual("the Open Beta", "오픈 베타")}
# A plain list does not say which language it is in. Nearly every English text has one of these.
_ENGLISH = re.compile(r"\b(?:deploy|order|boost|damage|spawn|the|by|your?|ability)\b", re.IGNORECASE)
_LEAST_ENGLISH = 0.5
# A few texts may all be bare keywords.
_LEAST_TO_JUDGE = 10


def read_published(files: Sequence[SourceFile], game_id: str) -> PublishedFile:
    """The cards of the file with the English text, with the names that the other files give them."""
    read = [(file, _read(file, game_id)) for file in files]
    source, published = max(read, key=lambda each: _english_share(each[1]))
    if (
        len({card.text["en"] for card in published.cards}) >= _LEAST_TO_JUDGE
        and _english_share(published) < _LEAST_ENGLISH
    ):
        en = "Its cards are not in English, which is the text that Sampan plays. Import it with the English file."
        ko = "영어 파일이 아닙니다. 삼판은 영어 문구대로 플레이하므로 영어 파일과 함께 가져오세요."
        raise unreadable(source.name, en, ko)
    for file, translated in read:
        if file is not source:
            _take_names(published.cards, translated, file.name, source.name)
    return published


def _english_share(file: PublishedFile) -> float:
    texts = {card.text["en"] for card in file.cards} - {""}
    return sum(bool(_ENGLISH.search(text)) for text in texts) / max(len(texts), 1)


def _take_names(cards: Sequence[Published], translated: PublishedFile, file_name: str, english_name: str) -> None:
    if _english_share(translated) >= _LEAST_ENGLISH:
        en = "This and {other} both have English text. Import one English file, and others only for their names."
        ko = "이 파일과 {other} 모두 영어입니다. 영어 파일은 하나만 고르세요. 다른 언어에서는 이름만 가져옵니다."
        raise unreadable(file_name, en, ko, other=english_name)
    names = {card.id: card.name["ko"] for card in translated.cards if card.name["ko"]}
    if names.keys().isdisjoint(card.id for card in cards):
        en, ko = "It has none of the cards of {other}.", "{other}에 있는 카드가 하나도 없습니다."
        raise unreadable(file_name, en, ko, other=english_name)
    is_korean = 2 * sum(any(map(is_syllable, name)) for name in names.values()) > len(names)
    for card in (card for card in cards if card.id in names):
        if is_korean:
            card.name = bilingual(card.name["en"], names[card.id])
        else:
            card.other_names.append(names[card.id])


def _read(file: SourceFile, game_id: str) -> PublishedFile:
    entries = _entries(file)
    values = list(entries.values()) if isinstance(entries, dict) else entries
    readers = (each for each in (gwent_one, gwent_data) if 2 * sum(map(each.is_card, values)) >= len(values) > 0)
    if (reader := next(readers, None)) is None:
        en = "This is not a file of published cards. It should be JSON from gwent.one, or in the gwent-data format."
        ko = "정식 카드 파일이 아닙니다. gwent.one의 JSON이나 gwent-data 형식의 파일이어야 합니다."
        raise unreadable(file.name, en, ko)
    published: PublishedFile = reader.read(entries)
    if published.game_id != game_id:
        en = "These cards are for {edition}, not {chosen}. Choose that edition, and import them there."
        ko = "{chosen}이/가 아니라 {edition}의 카드입니다. 그 판을 고른 뒤에 가져오세요."
        raise unreadable(file.name, en, ko, edition=_EDITION_NAMES[published.game_id], chosen=_EDITION_NAMES[game_id])
    return published


def _entries(file: SourceFile) -> dict[str, Any] | list[Any]:
    """The cards of a JSON document, out of any envelope."""
    try:
        document = json.loads(decoded(file.data, Path(file.name)))
    except json.JSONDecodeError as error:
        en, ko = "It is not JSON: line {line}, column {column}.", "JSON이 아닙니다: {line}번째 줄 {column}번째 글자."
        raise unreadable(file.name, en, ko, line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):
        en, ko = "It nests too deep, or has too long a number.", "너무 깊거나 너무 긴 수가 있습니다."
        raise unreadable(file.name, en, ko) from None
    for key in ("response", "cards"):
        if isinstance(document, dict) and isinstance(document.get(key), dict | list):
            document = document[key]
    if not isinstance(document, dict | list):
        return []
    if len(document) > MOST_CARDS:
        en, ko = (
            "It has {count} cards; the limit is {most}.",
            "카드가 {count}장입니다. {most}장까지 가져올 수 있습니다.",
        )
        raise unreadable(file.name, en, ko, count=f"{len(document):,}", most=f"{MOST_CARDS:,}")
    return document
