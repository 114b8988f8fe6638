"""Invented cards in gwent.one's format."""

import json

from sampan.cards.packs.imported import SourceFile


def entry(card_id, name, ability, category="", keyword_html="", **attributes):
    usual = {"set": "BaseSet", "type": "Unit", "armor": 0, "color": "Bronze", "power": 3, "rarity": "Common"}
    usual |= {"faction": "Neutral", "related": "", "provision": 4, "factionSecondary": "", "reach": 0}
    return {
        "id": {"art": 1, "card": card_id},
        "attributes": usual | attributes,
        "name": name,
        "category": category,
        "ability": f"{ability}\n",
        "keyword_html": keyword_html,
    }


def leader(card_id, name, faction, **attributes):
    text = "Order: Boost an allied unit by 2.\n\nThis ability adds 16 provisions to your deck's provisions limit."
    usual = {"type": "Ability", "color": "Leader", "power": 0, "provision": 15, "rarity": "Legendary"}
    return entry(card_id, name, text, "Leader", faction=faction, **usual | attributes)


def stratagem(card_id, name, ability, **attributes):
    return entry(card_id, name, ability, type="Stratagem", color="Gold", power=0, provision=0, **attributes)


PIPERS = [entry(700100 + n, f"Fen Piper {n}", f"Deploy: Boost self by {n + 1}.", "Human") for n in range(13)]
CARDS = [
    *PIPERS,
    leader(700001, "Marsh Call", "Monster"),
    leader(700002, "Fair Toll", "Syndicate"),
    leader(700003, "Sunken Crown", "Neutral", set="NonOwnable"),
    stratagem(700010, "Loaded Dice", "Order: Damage an enemy unit by 3.", set="SaltRoads"),
    stratagem(700011, "Toll Purse", "Order: Gain 5 Coins.", faction="Syndicate"),
    stratagem(700012, "Early Tide", "Order: Boost an allied unit by 5.", set="NonOwnable"),
    entry(
        700020,
        "Eel Broker",
        "Deploy: Spawn an Elver on this row.",
        "Relict, Beast",
        faction="Syndicate",
        factionSecondary="Monster",
        color="Gold",
        rarity="Legendary",
        set="SaltRoads",
        armor=2,
        related="700021, 0, 799999, 700030",
    ),
    entry(700021, "Elver", "No ability.", "Beast, Token", set="NonOwnable", power=1, provision=0),
    entry(700030, "Tea Wraith", "Deploy: Serve scones.", "Teapot", set="SaltRoads"),
    entry(700031, "Kettle Boy", "Deploy: Boost each allied Teapot by 1."),
]
LIST = "\n".join(["Leader: Marsh Call", *(f"2x {piper['name']}" for piper in PIPERS)])


def file_of(cards, name="en.json"):
    """In the API's envelope."""
    return SourceFile(name, json.dumps({"request": {"status": 200}, "response": dict(enumerate(cards))}).encode())


def translated(names, ability, file_name):
    return file_of([entry(card_id, name, ability) for card_id, name in names.items()], file_name)


KOREAN = translated({700001: "늪의 부름", 700012: "이른 물때", 700020: "장어 중개인"}, "배치: 증폭.", "ko.json")
GERMAN = translated(
    {700020: "Aalmakler", 700030: "Teegeist", 700100: "Pfeifer", 700101: "Pfeifer"}, "Einsatz.", "de.json"
)
