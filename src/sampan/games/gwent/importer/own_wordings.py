"""Our own wordings, for the few published cards that print too little to be played, and for today's row effects."""

import hashlib
import re

# Those that change from patch to patch while a card stays as it is.
_SMALL_WORDS = frozenset(
    ["a", "also", "an", "back", "in", "into", "is", "on", "the", "to", "was", "when", "whenever", "while", "your"]
)
# For a file that does not define them itself.
MODERN_ROW_EFFECTS = {
    "Frost": "Damage the highest unit on this row by 2.",
    "Fog": "Damage the lowest unit on this row by 2.",
    "Rain": "Damage 2 random units on this row by 1.",
    "Storm": "Damage each unit on this row by 1.",
    "Cataclysm": "Split 3 damage randomly between all units on this row.",
    "Blood Moon": "Give a random unit on this row Bleeding 2. If it has Bleeding, damage it by 2 instead.",
    "Dragon's Dream": "If this is its last turn, damage each unit on this row by 3.",
}

# By a card's id and the hash of the text that it prints. {0} is the first number in that text.
OWN_WORDINGS = {
    ("132204", "1a4da748"): "One time in {0}, when an ally is destroyed, evolve.",
    (
        "201627",
        "a0c0a355",
    ): "If your starting deck has no duplicates, do what a related special card of your choice says.",
    ("201725", "9c285f7c"): "Create and play a related unit.",
    ("201731", "1686a835"): "Create and play a related unit.",
    ("201737", "1e021151"): "Create and play a related unit.",
    ("202117", "8e20962f"): "Order: Spawn a Gernichora's Fruit on an allied row.\n"
    "At the start of your turn, if you control no Gernichora's Fruit, refresh this ability.",
    ("202192", "5481436d"): "Echo.\n"
    "Damage an enemy unit by {0}. Spawn and play a base copy of the remembered unit (with Doomed). "
    "If that damage destroyed a unit, banish the damaged card and remember it.",
    (
        "202397",
        "3a3aad21",
    ): "At the end of your turn, if a 1 in 5 chance comes up, summon this unit from your deck to a random allied row.",
    (
        "202471",
        "112d6e5f",
    ): "Spawn {0} Rowdy Dwarves on an allied row. Increase the number spawned by {1} for each related card "
    "in your starting deck.",
    ("202927", "fd8d15db"): "Intimidate.\n"
    "Deploy: Gain coins equal to the base power of each enemy unit with Bounty, then place a Bounty on an"
    " enemy unit.",
    (
        "203058",
        "40a09149",
    ): "Deploy: Take up to {0} related cards from your deck as a draw, then shuffle the same number of cards"
    " from your hand into your deck.\n"
    "Fee {1}: Boost an allied Witch Hunter by {2}.",
    (
        "203058",
        "de1a234a",
    ): "Deploy: Take up to {0} related cards from your deck as a draw, then shuffle the same number of cards"
    " from your hand into your deck.\n"
    "Fee {1}: Boost an allied Witch Hunter by {2}. If there is an enemy unit that died this turn, boost "
    "it by {3} instead.",
    (
        "203062",
        "50252340",
    ): "Deploy: Shuffle a special card from your graveyard into your deck. If it is bronze, shuffle a copy "
    "of it from your graveyard into your deck.",
    ("203081", "005510e0"): "At the start of the game, gain Immunity.\n"
    "Deploy: Boost self by {0}.\n"
    "Order: Increase the boost by {1}, then replay self.\n"
    "When your opponent plays an enemy unit, trigger your Thrive abilities with it.",
    ("203088", "494cc21f"): "Doomed.\n"
    "Deploy: If your starting deck has at least {0} units, replace your leader with your pick of three of"
    " a related leader card, then do what your pick of three of a related special card says.",
    (
        "203109",
        "623e4a0f",
    ): "Deploy: For the rest of the game, your Create effects offer {0} options. Create and play a related card.",
    (
        "203179",
        "72fb7729",
    ): 'Infuse your leader with "At the end of your turn, if its Order is unused, boost the lowest ally by {0}".',
    (
        "203180",
        "8088e87d",
    ): 'Infuse your leader with "After you use your leader ability, set the power of the lowest ally to {0}".',
    (
        "203181",
        "90a5fbc7",
    ): 'Infuse your leader with "After you use your leader ability, play the unit with the lowest provisions'
    ' from your deck".',
    (
        "203182",
        "eb09c62c",
    ): 'Infuse your leader with "After you use your leader ability, split {0} damage randomly between all enemies".',
    (
        "203183",
        "3ee03408",
    ): 'Infuse your leader with "Once per turn, whenever you play an ally, if it is a unit with odd power, '
    "boost it by {0} for each unit with even power next to it. Otherwise, boost it by {1} for each unit "
    'with odd power next to it".',
    (
        "203184",
        "09182dd8",
    ): 'Infuse your leader with "After you use your leader ability, refresh this ability and set the Cooldown to {0}".',
    ("203185", "705885c2"): 'Infuse your leader with "When you pass, boost the lowest ally by {0}".',
    ("203199", "dad8ef2b"): "Doomed.\n"
    'Deploy: Infuse {0} units in your deck with "Deathwish: Boost the lowest allied unit by {1} and decrease the '
    'Counter of each Call of the Depths in your graveyard by 1" and '
    "spawn Call of the Depths in your graveyard.\n"
    "Order: Consume an allied unit.\n"
    "Whenever you play a unit with Deathwish, boost it by {2}.\n"
    "While this card is in your hand or deck: When you win a round, evolve.",
    ("203207", "f48ef23a"): "Doomed. Immunity. Resilience.\n"
    "Deploy: Choose an ally and remember it, then shuffle an enemy of the same power or less into your "
    "opponent's deck and shuffle the chosen unit into your deck.\n"
    "Order: Play the remembered card from your deck.",
    (
        "203234",
        "68959060",
    ): "Counter: {0}. When the Counter reaches 0, spawn Dagon: Promised on your Melee row and banish self.",
}


def text_hash(text: str) -> str:
    """The same for texts that differ only in their numbers, spacing, case, marks and small words."""
    words = (word for word in re.findall("[a-z]+", text.casefold()) if word not in _SMALL_WORDS)
    return hashlib.sha256("".join(words).encode()).hexdigest()[:8]
