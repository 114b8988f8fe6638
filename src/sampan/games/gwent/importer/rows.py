"""From a published card's fields to a sheet's row. Its text is not read here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sampan.cards.language.tokens import folded
from sampan.cards.packs.card_definition import OTHER_NAMES, slug
from sampan.games.gwent.importer.modern_text import regular
from sampan.games.gwent.importer.own_wordings import OWN_WORDINGS, text_hash
from sampan.games.gwent.importer.published import Published, PublishedFile
from sampan.i18n.text import Text, bilingual

# Categories that say what a card is or does, and are no tag.
_MARKS = ("Leader", "Special", "Doomed", "Ambush", "Stubborn")
_NO_ABILITY = re.compile(r"^no ability\.?$", re.IGNORECASE)
_BONUS = re.compile(r"This ability adds (\d{1,4}) provisions? to your deck['’]s provisions? limit\.?", re.IGNORECASE)
_ROW_EFFECT = re.compile(r"(?P<name>[^:.]+): Every turn, at the start of your turn, (?P<text>.+)", re.IGNORECASE)
# GW-10 abolishes it.
_REACH = re.compile(r"Reach:? \d+\.?", re.IGNORECASE)
_ICONS = {
    "special": "magic-swirl",
    "artifact": "gem-pendant",
    "leader": "crown",
    "stratagem": "scroll-unfurled",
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
    "Aristocrat": "queen-crown",
    "Bandit": "bandit",
    "Bomb": "unlit-bomb",
    "Cleric": "holy-symbol",
    "Crime": "robber-mask",
    "Cultist": "cultist",
    "Demon": "daemon-skull",
    "Location": "castle",
    "Mutant": "dna1",
    "Nature": "sprout",
    "Raid": "battle-axe",
    "Scenario": "open-book",
    "Siege Engine": "trebuchet",
    "Treant": "evil-tree",
    "Warfare": "siege-tower",
    "Witch Hunter": "torch",
}


@dataclass(eq=False)
class Candidate:
    """A row of the pack's sheet. `card` is None for a row effect or a stratagem that is no card of the file."""

    card: Published | None
    name: Text
    cells: dict[str, str]
    reason: Text | None = None
    # Whether its text is ours, since the printed one says too little.
    has_own_wording: bool = False


def candidates_of(card: Published, file: PublishedFile) -> Iterator[Candidate]:
    """The card's row, and then one for each row effect that it defines."""
    is_beta = file.game_id == "gwent-beta"
    lines = [line for line in _BONUS.sub("", card.text["en"]).splitlines() if line and not _REACH.fullmatch(line)]
    if is_beta:
        lines = list(_beta_lines(lines, card))
    found = [_ROW_EFFECT.fullmatch(line) for line in lines] if is_beta and card.kind == "special" else []
    definitions = list(filter(None, found))
    text = "\n".join(line for line in lines if line not in [definition[0] for definition in definitions]).strip()
    own = _own_wording(card, text)
    text = own or _NO_ABILITY.sub("", regular(text) if file.is_modern else text)
    cells = _common_cells(card) | (_beta_cells(card) if is_beta else _homecoming_cells(card, _keyword_rules(file)))
    cells["text"] = f"{_keywords(card, own or card.text['en'])} {text}".strip()
    yield Candidate(card, card.name, cells, _refusal(card), own is not None)
    for definition in definitions:
        kind = "hazard" if "Weather" in card.categories or "opponent" in text else "boon"
        name = bilingual(definition["name"], definition["name"])
        yield row_effect(name, kind, "raining", definition["text"])


def row_effect(name: Text, kind: str, icon: str, text: str) -> Candidate:
    cells = {"id": slug(name["en"]), "faction": "neutral", "color": "token", "type": kind, "icon": icon, "text": text}
    return Candidate(None, name, cells)


def _common_cells(card: Published) -> dict[str, str]:
    tags = [category for category in card.categories if category not in _MARKS]
    color = "gold" if card.kind in ("leader", "stratagem") else card.color
    is_token = not card.is_collectible or card.kind == "stratagem"
    own_names = {"", *map(folded, (card.name["en"], card.name["ko"]))}
    return {
        "id": card.id,
        "faction": card.faction,
        "color": "token" if is_token else "leader" if card.kind == "leader" else color,
        "type": card.kind,
        "power": str(card.power or ""),
        "tags": ", ".join(tags),
        "counts_as": color if is_token else "",
        "rarity": card.rarity,
        "icon": next((_ICONS[key] for key in (*reversed(tags), card.kind) if key in _ICONS), ""),
        OTHER_NAMES.name: "\n".join(name for name in dict.fromkeys(card.other_names) if folded(name) not in own_names),
    }


def _keyword_rules(file: PublishedFile) -> str:
    """A file that defines Harmony tells its own age. A gwent.one file that does not is taken for the last patch."""
    if not file.is_modern:
        return ""
    return "modern-2022" if "Scoia'tael" in file.definitions.get("Harmony", "") else "modern"


def _homecoming_cells(card: Published, keyword_rules: str) -> dict[str, str]:
    bonus = _BONUS.search(card.text["en"]) if card.kind == "leader" else None
    return {
        "provisions": bonus[1] if bonus else "" if card.provisions is None else str(card.provisions),
        "second_faction": card.second_faction,
        "related": ", ".join(card.related),
        "set": card.set,
        "keyword_rules": keyword_rules,
    }


def _beta_cells(card: Published) -> dict[str, str]:
    return {"rows": ", ".join(row.casefold() for row in card.positions if row != "Event" and card.kind != "special")}


def _beta_lines(lines: list[str], card: Published) -> Iterator[str]:
    for line in lines:
        # That a leader makes its own unit is OB-3, and needs no text.
        if card.kind != "leader" or folded(line.rstrip(".")) != folded(f"Spawn {card.name['en']}"):
            # A plural makes no difference in card text, and this keyword is not an Order.
            yield re.sub(r"^Orders:", "Whenever you use your leader,", line)


def _own_wording(card: Published, text: str) -> str | None:
    """Our wording with this card's numbers, if it prints what we wrote that for. `text` has no provisions sentence."""
    wording = OWN_WORDINGS.get((card.id, text_hash(text)))
    if wording is None:
        return None
    try:
        return wording.format(*re.findall(r"\d+", text))
    except IndexError:
        # The hash ignores digits, and this patch prints fewer numbers.
        return None


def _keywords(card: Published, text: str) -> str:
    """What its fields stand for, and its text does not print."""
    is_placed = card.kind in ("unit", "artifact")
    printed = [sentence.strip().casefold() for sentence in re.split(r"[.\n]", text)]
    keywords = [
        *(["Spying"] if is_placed and card.loyalties == ["Disloyal"] and "disloyal" not in printed else []),
        *(["Doomed"] if card.kind != "leader" and "Doomed" in card.categories else []),
        *([f"Armor {card.armor}"] if is_placed and card.armor else []),
    ]
    return " ".join(f"{keyword}." for keyword in keywords if keyword.casefold() not in printed)


def _refusal(card: Published) -> Text | None:
    if not card.text["en"]:
        return bilingual("The file has no English text for it.", "파일에 영어 능력 문구가 없습니다.")
    if card.kind == "unit" and {"Loyal", "Disloyal"} <= set(card.loyalties):
        return bilingual(
            "It may go on either side, which GW-9 does not allow.",
            "양쪽 진영 어디에나 놓을 수 있는 카드는 쓸 수 없습니다(GW-9).",
        )
    return None
