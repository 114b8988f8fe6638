"""A pack for each game in which one card, always at hand, asks the general questions and changes cards."""

from tests.support import write_sheet

from .packs import named

KEYWORDS = """
[[keywords]]
en = "Lucky"
ko = "행운"
ability = "At the end of your turn, roll a die."
"""
# `{one}` is a card that is on the table from the start, and `{two}` are two by the second use.
TEXT = (
    "Choose one: Look at the top 2 cards of your opponent's deck; discard a card from your opponent's hand;"
    " put 2 poison counters on {one} and prevent the next 3 damage to it and it gains Lucky from now on"
    ' and it gains "When this unit takes damage, draw a card." from now on and it takes 1 less damage this turn;'
    " or you may deal 3 damage divided among {two}."
)


def gwent():
    common = {"faction": "Monsters", "color": "bronze", "type": "unit", "power": 4, "provisions": 4}
    units = [named(f"Cadet {n}", f"생도 {n}", **common) for n in range(13)]
    leader = named("Meddler", "참견꾼", faction="Monsters", color="leader", type="leader", provisions=15)
    text = TEXT.format(one="each allied unit", two="allied units")
    leader["text"] = f"Order: Spawn a Cadet 0 on an allied row. {text} Charges: 3."
    return [*units, leader], ["Leader: Meddler", *(f"2 {unit['name']}" for unit in units)]


def one_punch():
    text = TEXT.format(one="your nexus", two="units and nexuses")
    text = f"Pay 1 energy: {text}\nAt the start of your turn, gain 3 energy."
    units = [named(f"Cadet {n}", f"생도 {n}", type="unit", cost=2, health=4, attack=2, speed=2) for n in range(20)]
    nexus = named("Meddler", "참견꾼", type="nexus", health=24, attack=1, text=text)
    return [*units, nexus], ["Nexus: Meddler", *(f"1 {unit['name']}" for unit in units)]


def pixel_tactics():
    common = {"set": "Drill", "attack": 4, "life": 6, "leader_attack": 4, "leader_life": 12}
    common |= dict.fromkeys(("vanguard", "flank", "rear", "hand"), "")
    common["leader_text"] = f"Action: {TEXT.format(one='your leader', two='heroes and leaders')}"
    heroes = [
        named(f"Cadet {n}", f"생도 {n}", leader_name=f"Meddler {n}", leader_name_ko=f"참견꾼 {n}", **common)
        for n in range(25)
    ]
    return heroes, [f"1 {hero['name']}" for hero in heroes]


GAMES = {"gwent": gwent, "one-punch": one_punch, "pixel-tactics": pixel_tactics}


def deck(game):
    return "\n".join(GAMES[game]()[1])


def write_packs(parent):
    for game, definition in GAMES.items():
        folder = parent / game
        folder.mkdir()
        write_sheet(folder / "cards.csv", definition()[0])
        (folder / "pack.toml").write_text(f'game = "{game}"\n{KEYWORDS}', encoding="utf-8")
        yield folder
