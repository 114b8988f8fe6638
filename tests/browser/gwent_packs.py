"""A pack for each edition of Gwent. A leader is always at hand, so each thing to be shown has a leader that does it."""

import csv

from .packs import named

LONG_NAME = "Quartermaster-General Wolfeschlegelstein the Unready"
LONG_TEXT = "\n".join(
    f"{timing}: Damage the highest enemy unit with 3 or more power by 2, then boost the lowest allied unit with 9 or"
    " less power by 2 and give a random allied unit Vitality 2."
    for timing in ("Deploy (Melee)", "Deploy (Ranged)", "Deathwish")
)
ORDERS = {
    "Trapper": "Spawn and play Snare.",
    "Clockmaker": "Spawn and play Clockwork.",
    "Informer": "Reveal 2 random units in your opponent's hand.",
    "Tutor": "Boost a unit in your hand by 3.",
    "Breeder": "Spawn and play Pup or Clockwork.",
    "Waverer": "Gain 3 coins, or spawn and play Pup.",
    "Banker": "Spawn and play Toll Keeper.",
    "Gunner": "Spawn 4 Pup on an enemy row, then damage 3 adjacent enemy units by 1.",
    "Archer": "Spawn 3 Pup on an enemy row, then damage up to 3 enemy units by 1.",
    "Seeker": "Play a unit from your deck.",
    "Robber": "Discard a card from your opponent's hand, then play a unit from your opponent's graveyard.",
    "Watcher": "Spawn and play Sentry.",
    "Mourner": "Spawn and play Ghost, then destroy an allied unit.",
    "Herder": "Apply Drain Flies to an enemy row for 2 turns. Charges: 2.",
    "Collector": "Spawn and play Curio.",
    "Haggler": "Gain 1 coin.\nWhenever you mulligan a card, boost a unit in your hand by 1.",
    "Chronicler": "Spawn and play Saga, then spawn and play Apprentice.",
    "Sapper": "Spawn and play Snare, then banish an enemy artifact (face-down cards too).",
    "Snoop": "Look at your opponent's starting deck.",
    "Herald": f"Spawn and play {LONG_NAME}.",
}
TOKENS = {
    "Pup": "",
    "Snare": "Ambush: When your opponent passes, boost self by 2.",
    "Clockwork": "Timer 2: Strengthen self by 3.",
    "Toll Keeper": "Profit 3. Tribute 2: Boost self by 4.",
    "Sentry": "Whenever your opponent plays a unit, boost a unit by 1.\n"
    "At the end of the round, give a unit Resilience.",
    "Ghost": "Deathwish: Spawn and play Pup or Clockwork.",
    "Curio": "Shield. Immune. Doomed. Resilience. Defender. Spying. Armor 2.\n"
    "Deploy: Poison self, give self Bleeding 2, and lock self.",
    "Saga": "Scenario: Progress whenever you play a unit.\nChapter 1: Gain 1 coin.\nChapter 2: Draw a card.",
    "Apprentice": "Counter: 2. Patience. Order: Damage an enemy unit by 1.\nFee 2: Set the Counter to 5.\n"
    'Deploy: Infuse self with "Deathwish: Gain 3 coins", give self Bounty, and give self Veil.\nVice 4: Draw a card.',
    LONG_NAME: LONG_TEXT,
}


def card(name, color, kind, text, **columns):
    return named(name, name, faction="Monsters", color=color, type=kind, text=text, **columns)


def homecoming():
    recruits = [card(f"Recruit {n}", "bronze", "unit", "", power=4, provisions=4) for n in range(13)]
    leaders = [card(name, "leader", "leader", f"Order: {text}", provisions=15) for name, text in ORDERS.items()]
    recruits[0] |= {"second_faction": "Syndicate"}
    tokens = [card(name, "token", "unit", text, power=3) for name, text in TOKENS.items()]
    flies = card("Drain Flies", "token", "hazard", "Damage the lowest unit on this row by 1.", icon="fly")
    return [*recruits, *leaders, *tokens, flies]


def open_beta():
    bronzes = [
        card(f"Recruit {n}", "bronze", "unit", "", power=4, rows="melee, siege", rarity=("common", "rare")[n % 2])
        for n in range(7)
    ]
    silvers = [card(f"Sergeant {n}", "silver", "unit", "", power=6, rows="melee, siege") for n in range(4)]
    leader = card("Marshal", "leader", "leader", "Deploy: Draw 14 cards.", power=7, rows="ranged")
    return [*bronzes, *silvers, leader]


def deck(game, leader):
    if game == "gwent":
        return "\n".join([f"Leader: {leader}", *(f"2 Recruit {n}" for n in range(13))])
    return "\n".join(
        [f"Leader: {leader}", *(f"3 Recruit {n}" for n in range(7)), *(f"1 Sergeant {n}" for n in range(4))]
    )


def write_packs(parent):
    for game, cards in {"gwent": homecoming(), "gwent-beta": open_beta()}.items():
        folder = parent / game
        folder.mkdir()
        with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as sheet:
            writer = csv.DictWriter(sheet, list({column: None for each in cards for column in each}))
            writer.writeheader()
            writer.writerows(cards)
        (folder / "pack.toml").write_text(f'game = "{game}"\n', encoding="utf-8")
        yield folder
