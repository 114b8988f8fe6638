"""A pack for each game whose cards all play alike, so that no test hangs on the shuffle or on a built-in card."""

import csv
import json

DECK_TITLE = {"en": "Drill Deck", "ko": "훈련 덱"}
# One cheap unit, whose special takes aim at an adjacent enemy. It needs the option `copies`.
PUNCH_DECK = "Nexus: Drill Hall\n20 Cadet"


def named(en, ko, **columns):
    return {"name": en, "name_ko": ko, **columns}


def gwent():
    common = {"faction": "Monsters", "color": "bronze", "type": "unit", "power": 4, "provisions": 4}
    units = [named(f"Cadet {n}", f"생도 {n}", **common, text="Deploy: Boost an allied unit by 1.") for n in range(13)]
    leader = named("Drillmaster", "교관", faction="Monsters", color="leader", type="leader", provisions=15)
    leader["text"] = "Order: Boost an allied unit by 2."
    return [*units, leader], ["Leader: Drillmaster", *(f"2 {unit['name']}" for unit in units)]


def pixel_tactics():
    rows = dict.fromkeys(("vanguard", "flank", "rear", "leader_text"), "Ranged attack.")
    common = {"set": "Drill", "attack": 4, "life": 6, "leader_attack": 4, "leader_life": 12, **rows}
    common["hand"] = "Order: Deal 1 damage to an enemy."
    heroes = [
        named(f"Cadet {n}", f"생도 {n}", leader_name=f"Captain {n}", leader_name_ko=f"대장 {n}", **common)
        for n in range(25)
    ]
    return heroes, [f"1 {hero['name']}" for hero in heroes]


def one_punch():
    special = "Special (1): Give an adjacent enemy unit 1 Bind and deal 1 damage to it."
    cards = [
        named("Drill Hall", "훈련장", type="nexus", health=24, attack=1),
        named("Cadet", "생도", type="unit", cost=2, health=4, attack=2, speed=2, text=special),
    ]
    return cards, None


def write_packs(parent):
    """Gives the folders that it wrote. One-Punch's has no deck, since its tests need more copies than is usual."""
    folders = []
    for game, definition in {"gwent": gwent, "pixel-tactics": pixel_tactics, "one-punch": one_punch}.items():
        cards, deck = definition()
        folder = parent / game
        (folder / "decks").mkdir(parents=True)
        with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as sheet:
            writer = csv.DictWriter(sheet, list({column: None for card in cards for column in card}))
            writer.writeheader()
            writer.writerows(cards)
        settings = f'game = "{game}"\n'
        if deck:
            (folder / "decks" / "drill.txt").write_text("\n".join(deck), encoding="utf-8")
            settings += '[decks]\ndrill = {{ en = "{en}", ko = "{ko}" }}\n'.format(**DECK_TITLE)
        (folder / "pack.toml").write_text(settings, encoding="utf-8")
        folders.append(folder)
    return folders


def published_cards():
    """Cards of our own in the gwent-data format: a leader, 13 units that can be played, and one that cannot."""

    def card(name, text, **fields):
        return {
            "name": {"en-US": name},
            "info": {"en-US": text},
            "faction": "Monster",
            "released": True,
            "variations": {"1": {"collectible": True, "rarity": "Common"}},
        } | fields

    unit = {"type": "Bronze", "cardType": "Unit", "strength": 3, "provision": 4}
    cards = [card(f"Bog Piper {n}", "Deploy: Boost an allied unit by 1.", **unit) for n in range(13)]
    cards.append(
        card("Reed King", "Order: Boost an allied unit by 2.", type="Leader", cardType="Leader", provisionBoost=15)
    )
    cards.append(card("<b>Tea Wraith</b>", "Deploy: Serve scones to an enemy.", **unit))
    return json.dumps({str(900 + number): each for number, each in enumerate(cards)}).encode()
