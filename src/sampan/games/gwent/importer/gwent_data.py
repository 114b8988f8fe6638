"""The gwent-data format, which has every language in one file."""

import re
from collections.abc import Sequence
from typing import Any

from sampan.games.gwent.importer.published import Fields, Published, PublishedFile, card_id, printable, set_name
from sampan.i18n.text import Text, bilingual

_LANGUAGE_KEYS = {"en": ("en-US", "en"), "ko": ("ko-KR", "ko")}
_HOMECOMING_FIELDS = ("provision", "cardType")
_KINDS = {"spell": "special", "strategem": "stratagem"}
# Before leaders had a bonus of their own, every deck had 165 provisions.
_USUAL_BONUS = 15
# The file does not name its patch. These keywords are later than the patches that `original` rules describe.
_MODERN_KEYWORD = re.compile(r"^(?:Devotion|Echo|Symbiosis|Veil)\b", re.MULTILINE)
# Only a card that stays on a row can have such an ability.
_OF_AN_ARTIFACT = re.compile(r"\b(?:Order|Ambush|Deathwish)\b[^.:]*:|\A(?:Whenever|Every|After \d+) ")


def is_card(entry: Any) -> bool:
    return isinstance(entry, dict) and isinstance(entry.get("name"), dict) and "faction" in entry and "type" in entry


def read(entries: dict[str, Any] | list[Any]) -> PublishedFile:
    keyed = entries.items() if isinstance(entries, dict) else _keyed(entries)
    whole = [entry for _, entry in keyed if is_card(entry)]
    is_beta = 2 * sum(any(key in card for key in _HOMECOMING_FIELDS) for card in whole) < len(whole)
    cards = [_published(key, entry, is_beta) for key, entry in keyed]
    if not is_beta:
        return PublishedFile(cards, "gwent", is_modern=any(_MODERN_KEYWORD.search(card.text["en"]) for card in cards))
    labelled = sum("Deploy:" in card.text["en"] for card in cards if card.is_released)
    # A late file still has the label on a few cards that were not reworded.
    return PublishedFile(cards, "gwent-beta", omits_deploy=20 * labelled < sum(card.is_released for card in cards))


def _keyed(entries: Sequence[Any]) -> list[tuple[str, Any]]:
    return [
        (card_id(entry.get("ingameId", place) if isinstance(entry, dict) else place), entry)
        for place, entry in enumerate(entries, 1)
    ]


def _published(key: str, entry: Any, is_beta: bool) -> Published:
    fields = Fields(entry)
    names = fields.of("name", dict) or {}
    name = _in_both_languages(names)
    variations = [each for each in (fields.of("variations", dict) or {}).values() if isinstance(each, dict)]
    variation = next((each for each in variations if each.get("collectible")), variations[0] if variations else {})
    card = Published(
        id=printable(key),
        name=bilingual(name["en"] or name["ko"], name["ko"] or name["en"]),
        text=_in_both_languages(fields.of("info", dict) or {}),
        kind=fields.text("cardType"),
        color=fields.text("type").casefold(),
        faction=fields.text("faction"),
        second_faction=fields.text("secondaryFaction"),
        power=fields.of("strength", int),
        provisions=fields.of("provision", int),
        armor=fields.of("armor", int),
        categories=fields.words("categories"),
        related=fields.ids("related"),
        rarity=Fields(variation).text("rarity").casefold(),
        set=set_name(Fields(variation).text("availability")),
        is_collectible=bool(variation.get("collectible", True)),
        is_released=fields.of("released", bool) is not False,
        loyalties=fields.words("loyalties"),
        positions=fields.words("positions"),
        other_names=[printable(each) for each in names.values() if isinstance(each, str)],
    )
    card.kind = _beta_kind(card) if is_beta else _kind(card)
    bonus = fields.of("provisionBoost", int)
    if card.kind == "leader":
        card.provisions = (card.provisions or _USUAL_BONUS) if bonus is None else bonus
    lacking = bilingual("It lacks a name, a faction or a type.", "이름이나 세력, 종류가 없습니다.")
    card.fault = fields.fault if is_card(entry) else lacking
    return card


def _kind(card: Published) -> str:
    """Homecoming's first files have no `cardType`, so there the other fields must tell."""
    if said := card.kind.casefold():
        return _KINDS.get(said, said)
    if card.color == "leader":
        return "leader"
    if card.power:
        return "unit"
    return "artifact" if "Special" not in card.categories and _OF_AN_ARTIFACT.search(card.text["en"]) else "special"


def _beta_kind(card: Published) -> str:
    if card.color == "leader":
        return "leader"
    is_event = "Event" in card.positions and not card.power
    return "special" if is_event or "Special" in card.categories else "unit"


def _in_both_languages(texts: dict[str, Any]) -> Text:
    return bilingual(
        *(
            next((printable(texts[key]) for key in keys if isinstance(texts.get(key), str)), "")
            for keys in _LANGUAGE_KEYS.values()
        )
    )
