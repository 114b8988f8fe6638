"""Making the layout and spelling of today's published text regular. The texts here are made up."""

import pytest

from sampan.games.gwent.importer.modern_text import regular

SETTINGS = [
    (
        "Order: Draw a card.\nCooldown: 7\nHoard 8: Draw a card.",
        "Cooldown: 7.\nOrder: Draw a card.\nHoard 8: Draw a card.",
    ),
    ("  Order: Draw a card. Charge: 7.  \n\nCounter 8", "Charge: 7. Counter 8.\nOrder: Draw a card."),
]
LAYOUT = [
    ("Gain [17] coins.", "Gain 17 coins."),
    ("Gain 17 coins (0, 0).", "Gain 17 coins."),
    ("Deploy: (Ranged) Gain 17 coins.", "Deploy (Ranged): Gain 17 coins."),
    ("Defender, Veil.", "Defender. Veil."),
    ("Choose one:\nGain 17 coins.\nDraw a card.", "Choose one: Gain 17 coins; or Draw a card."),
    ("If you control a Pup,\nOrder: Gain 17 coins.", "Order: If you control a Pup, Gain 17 coins."),
    (
        "Lock a Pup:\n- If it is gold, draw.\n- If it is not, pass.",
        "Lock a Pup, If it is gold, draw. If it is not, pass.",
    ),
    ("Trigger abilities up to the Counter's value:\n7 - Draw.", "If the Counter is at least 7, Draw."),
    (
        "Lock a Pup and gain an additional effect based on its tag:\nImp - draw.",
        "Lock a Pup.\nIf the first target is a Imp, draw.",
    ),
    (
        "If your hand does not have cards with Veil, draw.\nImp and Elk are excluded from this condition.",
        "If your hand does not have non-Imp non-Elk cards with Veil, draw.",
    ),
]
SPELLING = [
    ("Lock the left-most Pup on your side of the battlefield.", "Lock the leftmost Pup on your side."),
    ("Banish a Pup from opponent's hand.", "Banish a Pup from your opponent's hand."),
    (
        "Whenever opponent draws, lock a Northern Realm Pup.",
        "Whenever your opponent draws, lock a Northern Realms Pup.",
    ),
    ("Lock each ally unit in this row.", "Lock each allied unit on this row."),
    ("Spawn a Pup on random row and a Mole on Melee row.", "Spawn a Pup on a random row and a Mole on the Melee row."),
    ("Damage enemy by 17.", "Damage a enemy by 17."),
    ("Lock an allied unit to the left.", "Lock the unit to the left."),
    ("Lock the lowest-power enemy units.", "Lock all the lowest enemy units."),
    ("Lock a Monster unit for every face-up Trap.", "Lock a Monsters faction unit for each Trap."),
    ("Split 17 damage among enemy units.", "Split 17 damage among all enemy units."),
    ("Heal a Pup by her power.", "Heal a Pup by own power."),
    ("Spawn a Pup into your deck, and give it Doomed.", "Spawn a Pup in your deck and give it Doomed."),
]
TIMING = [
    ("Before the end of every allied turn, draw.", "Just before your turn ends, draw."),
    ("At the start of round, draw.", "At the start of the round, draw."),
    ("After your opponent plays a Pup, draw.", "When your opponent plays a Pup, draw."),
    ("Whenever moved, draw.", "When this card is moved, draw."),
    ("The first time a Pup moves each allied turn, draw.", "Once per turn, when a Pup moves during your turn, draw."),
    ("The first time a Pup moves each turn, draw.", "Once per turn, when a Pup moves, draw."),
    ("If this unit has no Armor, draw.", "As soon as this unit has no Armor, draw."),
    ("If a Pup takes damage, draw instead.", "When a Pup takes damage, draw."),
    ("when timer expires, draw.", "If this is its last turn, draw."),
    ("Deathwish: At the end of your turn, draw.", "Deathwish: One time this round, at the end of your turn, draw."),
    ("Deploy: On turn end, draw.", "Deploy: At the end of this turn, draw."),
    ("Hoard 8: Lock it instead and draw.", "Hoard 8: Lock it and draw instead."),
    ("When entering the battlefield, draw.", "When this card appears, draw."),
]
GRAMMAR = [
    ("Hoard 8: Also lock a Pup.", "Hoard 8: lock a Pup."),
    ("If you already had a Pup, draw instead.", "If you have a Pup, draw instead."),
    ("If it already has Veil, double the damage.", "if it has Veil beforehand, double the damage."),
    ("If it wasn't a Pup, draw.", "If it is not a Pup, draw."),
    ("Boost a Pup by 17, give it Veil.", "Boost a Pup by 17 and give it Veil."),
    (
        "At the start of the game, lock units in your starting deck.",
        "At the start of the game, lock units in your deck.",
    ),
    ("Move a Pup from your deck to the top of it.", "Move a Pup from your deck to the top of your deck."),
    (
        "Draw 7 cards, then put a card on top of your deck.",
        "Draw 7 cards, then put a card from your hand on top of your deck.",
    ),
    ("Summon a Pup from your deck.", "Summon a Pup from your deck to this row."),
    ("Add Pup to your hand and remove a Counter from self.", "Spawn Pup in your hand and remove a Counter."),
    ("Reset your leader ability and transform.", "Refresh the Order of your leader and evolve."),
    (
        "If it is an enemy unit, draw. If it is an allied unit, pass.",
        "If it is an enemy unit, draw. Otherwise, pass.",
    ),
    ("If you have a Pup in your hand, play it.", "If you have a Pup in your hand, play a Pup from your hand."),
    (
        "Lock a Pup in your hand with a provision cost of 17 or less.",
        "Lock a Pup with a provision cost of 17 or less in your hand.",
    ),
]


@pytest.mark.parametrize(("text", "expected"), [*SETTINGS, *LAYOUT, *SPELLING, *TIMING, *GRAMMAR])
def test_text_is_made_regular(text, expected):
    assert regular(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Lock the highest enemy unit on this row.",
        "Give 7 Charges to a Pup.",
        "Lock a Pup in your hand.",
        "Bleeding on enemy units also triggers.",
        "If it was destroyed, you may draw.",
        "Summon a Pup from your deck to the Ranged row.",
    ],
)
def test_regular_text_is_left_alone(text):
    assert regular(text) == text
