"""From a published card's fields to a sheet's row. Its text is not read here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sampan.cards.language.tokens import folded
from sampan.cards.packs.card_definition import slug
from sampan.games.gwent.importer.source import Published
from sampan.i18n.text import Text, bilingual

# Before leaders had a bonus of their own, every deck had 165 provisions.
_USUAL_BONUS = 15
_TYPES = {"unit": "unit", "spell": "special", "special": "special", "artifact": "artifact", "leader": "leader"}
# Categories that say what a card is or does, and are no tag.
_MARKS = ("Leader", "Special", "Doomed", "Ambush", "Stubborn")
_ROW_EFFECT = re.compile(r"(?P<name>[^:.]+): Every turn, at the start of your turn, (?P<text>.+)", re.IGNORECASE)
# GW-10 abolishes it.
_REACH = re.compile(r"Reach:? \d+\.?", re.IGNORECASE)
_ICONS = {
    "special": "magic-swirl",
    "artifact": "gem-pendant",
    "leader": "crown",
    "unit": "crossed-swords",
    "Witcher": "wolf-head",
    "Mage": "wizard-face",
    "Druid": "oak-leaf",
    "Dragon": "dragon-head",
    "Draconid": "dragon-head",
    "Beast": "paw-print",
    "Machine": "catapult",
    "Ship": "drakkar",
    "Elf": "elf-ear",
    "Dwarf": "dwarf-face",
    "Dryad": "tree-face",
    "Knight": "visored-helm",
    "Soldier": "pikeman",
    "Agent": "spy",
    "Warrior": "viking-helmet",
    "Pirate": "pirate-skull",
    "Necrophage": "shambling-zombie",
    "Ogroid": "ogre",
    "Construct": "rock-golem",
    "Relict": "stag-head",
    "Specter": "spectre",
    "Insectoid": "scarab-beetle",
    "Vampire": "vampire-dracula",
    "Wild Hunt": "frozen-orb",
    "Alchemy": "round-potion",
    "Tactic": "tied-scroll",
    "Organic": "mushroom",
    "Weather": "raining",
    "Trap": "wolf-trap",
    "Cursed": "cursed-star",
}


@dataclass(eq=False)
class Candidate:
    """A row of the pack's sheet. `card` is None for a row effect that a card's text defines."""

    card: Published | None
    name: Text
    cells: dict[str, str]
    # The keywords that its fields stand for, and its own text.
    keywords: str = ""
    text: str = ""
    reason: Text | None = None


def candidates_of(card: Published, is_beta: bool) -> Iterator[Candidate]:
    """The card's row, and then one for each row effect that it defines."""
    fields, categories = card.fields, card.words("categories")
    kind = (
        _beta_type(card) if is_beta else _TYPES.get(fields.get("cardType", "").casefold(), fields.get("cardType", ""))
    )
    color, is_token = fields.get("type", "").casefold(), not card.variation.get("collectible", True)
    tags = [category for category in categories if category not in _MARKS]
    cells = {
        "id": card.id,
        "faction": fields.get("faction", ""),
        "color": "leader" if kind == "leader" else "token" if is_token else color,
        "type": kind,
        "power": str(fields.get("strength") or ""),
        "tags": ", ".join(tags),
        "counts_as": color if is_token and kind != "leader" else "",
        "rarity": str(card.variation.get("rarity") or "").casefold(),
        "icon": next((_ICONS[key] for key in (*reversed(tags), kind) if key in _ICONS), ""),
    }
    if is_beta:
        cells["rows"] = ", ".join(
            row.casefold() for row in card.words("positions") if row != "Event" and kind != "special"
        )
    else:
        bonus = fields.get("provisionBoost", fields.get("provision") or _USUAL_BONUS)
        cells["provisions"] = str(bonus if kind == "leader" else fields.get("provision", ""))
    lines = [line for line in card.text["en"].splitlines() if not _REACH.fullmatch(line)]
    if is_beta:
        lines = list(_beta_lines(lines, card, kind))
    definitions = [found for line in lines if is_beta and kind == "special" and (found := _ROW_EFFECT.fullmatch(line))]
    lines = [line for line in lines if line not in [found[0] for found in definitions]]
    yield Candidate(card, card.name, cells, _keywords(card, kind), "\n".join(lines), _refusal(card, kind))
    for found in definitions:
        is_hazard = "Weather" in categories or "opponent" in " ".join(lines)
        row = {"faction": "neutral", "color": "token", "type": "hazard" if is_hazard else "boon", "icon": "raining"}
        yield Candidate(
            None, bilingual(found["name"], found["name"]), {"id": slug(found["name"]), **row}, "", found["text"]
        )


def _beta_type(card: Published) -> str:
    if card.fields.get("type", "").casefold() == "leader":
        return "leader"
    is_event = "Event" in card.words("positions") and not card.fields.get("strength")
    return "special" if is_event or "Special" in card.words("categories") else "unit"


def _beta_lines(lines: list[str], card: Published, kind: str) -> Iterator[str]:
    for line in lines:
        # That a leader makes its own unit is OB-3, and needs no text.
        if kind != "leader" or folded(line.rstrip(".")) != folded(f"Spawn {card.name['en']}"):
            # A plural makes no difference in card text, and this keyword is not an Order.
            yield re.sub(r"^Orders:", "Whenever you use your leader,", line)


def _keywords(card: Published, kind: str) -> str:
    is_placed = kind in ("unit", "artifact")
    printed = [sentence.strip().casefold() for sentence in re.split(r"[.\n]", card.text["en"])]
    keywords = [
        *(["Spying"] if is_placed and card.words("loyalties") == ["Disloyal"] else []),
        *(["Doomed"] if kind != "leader" and "Doomed" in card.words("categories") else []),
        *([f"Armor {card.fields['armor']}"] if is_placed and card.fields.get("armor") else []),
    ]
    return " ".join(f"{keyword}." for keyword in keywords if keyword.casefold() not in printed)


def _refusal(card: Published, kind: str) -> Text | None:
    if not card.text["en"]:
        return bilingual("The file has no English text for it.", "파일에 영어 능력 문구가 없습니다.")
    if kind == "unit" and {"Loyal", "Disloyal"} <= set(card.words("loyalties")):
        return bilingual(
            "It may go on either side, which GW-9 does not allow.",
            "양쪽 진영 어디에나 놓을 수 있는 카드는 쓸 수 없습니다(GW-9).",
        )
    return None
