"""gwent.one's format, which has one language in a file."""

import html
import re
from collections.abc import Iterator
from typing import Any

from sampan.games.gwent.importer.published import Fields, Published, PublishedFile, card_id, printable, set_name
from sampan.i18n.text import bilingual

_KINDS = {"ability": "leader"}
_DEFINITION = re.compile(r"<span[^<>]*>([^<>]*)</span>")
_TAG = re.compile(r"<[^<>]*>")


def is_card(entry: Any) -> bool:
    return (
        isinstance(entry, dict)
        and isinstance(entry.get("name"), str)
        and isinstance(entry.get("attributes"), dict)
        and isinstance(entry.get("id"), dict)
        and "card" in entry["id"]
    )


def read(entries: dict[str, Any] | list[Any]) -> PublishedFile:
    """Its language stands for both English and Korean."""
    listed = list(entries.values()) if isinstance(entries, dict) else entries
    cards = [_published(place, entry) for place, entry in enumerate(listed, 1)]
    definitions = dict(each for entry in listed for each in _definitions(Fields(entry).text("keyword_html")))
    return PublishedFile(cards, "gwent", is_modern=True, definitions=definitions)


def _published(place: int, entry: Any) -> Published:
    fields = Fields(entry)
    attributes = Fields(fields.of("attributes", dict))
    name, kind, given_set = fields.text("name"), attributes.text("type").casefold(), attributes.text("set")
    card = Published(
        id=card_id((fields.of("id", dict) or {}).get("card", place)),
        name=bilingual(name, name),
        text=bilingual(fields.text("ability"), ""),
        kind=_KINDS.get(kind, kind),
        color=attributes.text("color").casefold(),
        faction=attributes.text("faction"),
        second_faction=attributes.text("factionSecondary"),
        power=attributes.of("power", int),
        provisions=attributes.of("provision", int),
        armor=attributes.of("armor", int),
        categories=[category.strip() for category in fields.text("category").split(",") if category.strip()],
        related=attributes.ids("related"),
        rarity=attributes.text("rarity").casefold(),
        set=set_name(given_set),
        is_collectible=given_set != "NonOwnable",
    )
    lacking = bilingual("It lacks an id, a name or attributes.", "id나 이름, 속성이 없습니다.")
    card.fault = (fields.fault or attributes.fault) if is_card(entry) else lacking
    return card


def _definitions(keyword_html: str) -> Iterator[tuple[str, str]]:
    """Each keyword with its meaning, from lines such as `<span>Frost:</span> At the start of …`."""
    for line in keyword_html.splitlines():
        if found := _DEFINITION.match(line):
            name, meaning = (printable(html.unescape(_TAG.sub("", part))) for part in (found[1], line[found.end() :]))
            yield name.rstrip(":"), meaning.lstrip(": ")
