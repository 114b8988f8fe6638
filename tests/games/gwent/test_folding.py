"""Words that change an earlier part of a card's text: "instead", "cancel the ability" and the like."""

import pytest

from sampan.cards.language.unreadable import UnreadableText
from tests.games.gwent.cases import END, IT, Card, cast, definition_of, deploy, each_case, given, special, unit

FIRST, SECOND, THIRD = (f"target enemy-melee-{place}" for place in (1, 2, 3))
SPY = unit(9, "Spying.")

LADDER = "Gain 1 coin. If you control a unit, gain 2 coins instead. If you control an Elf, gain 4 coins instead."
MIDDLE = "Damage each enemy unit by 1, then gain 1 coin. Hoard 1: Damage each enemy unit by 3 instead."
EARLIER = "Gain 1 coin. Damage each enemy unit by 1. If you control a unit, gain 3 coins instead."
ON_TARGET = "Damage an enemy unit by 1. If it has Shield, destroy it instead."
SAME_AMOUNT = "Damage a random enemy unit by 2. Hoard 1: Damage each enemy unit instead."
SAME_ROW = "Spawn a Pup on the allied Ranged row. Hoard 1: Spawn 2 Pups instead."
SAME_PILE = "Deploy: Summon a random unit from your graveyard to this row. Hoard 1: Choose a unit to summon instead."
THAT_ROW = "Spawn a Pup on an allied row. If there is Frost on that row, spawn 2 Pups instead."
BY_CARD = "Damage each enemy unit by 1. If they have 5 or more power, damage them by 3 instead."
PASSIVE = "At the end of your turn, gain 1 coin. Barricade: At the end of your turn, gain 3 coins instead."


@each_case(
    cast(LADDER).gives(coins=1),
    cast(LADDER, melee=[1]).gives(coins=2),
    cast(LADDER, melee=[unit(1, tags=("Elf",))]).gives(coins=4),
    cast(MIDDLE, enemy_melee=[9]).gives(enemy_melee="8", coins=1),
    cast(MIDDLE, enemy_melee=[9], coins=1).gives(enemy_melee="6", coins=2),
    cast(EARLIER, melee=[1], enemy_melee=[9]).gives(enemy_melee="8", coins=3),
    cast(ON_TARGET, FIRST, enemy_melee=[unit(9, "Shield."), 5]).gives(enemy_melee="5"),
    cast(ON_TARGET, SECOND, enemy_melee=[unit(9, "Shield."), 5]).gives(enemy_melee="9:shield 4"),
    cast(SAME_AMOUNT, enemy_melee=[5, 5]).gives(enemy_score=8),
    cast(SAME_AMOUNT, enemy_melee=[5, 5], coins=1).gives(enemy_melee="3 3"),
    cast(SAME_ROW, coins=1).gives(ranged="1 1"),
    deploy(SAME_PILE, coins=1, grave=[1, 2], deck=[5]).gives(offered="target u1, target u2"),
    cast(THAT_ROW, "row ranged").gives(ranged="1"),
    given(special(THAT_ROW), special("Apply Frost to the allied Ranged row."), IT, "row ranged").gives(ranged="1 1"),
    cast(BY_CARD, enemy_melee=[4, 9]).gives(enemy_melee="3 6"),
    given(PASSIVE, END).gives(coins=1),
    given(f"Armor 1. {PASSIVE}", END).gives(coins=3),
)
def test_instead(case):
    case.check()


CANCEL = "Deploy: Gain 1 coin. Boost self by 2. If you control an Elf, cancel the ability."
DONT = "Deploy: Gain 1 coin and damage self by 2. Hoard 3: Don't damage self by 2."
DOUBLE = "Damage an enemy unit by 2. If it has Spying beforehand, double the damage."
ALWAYS = "Damage an enemy unit by 2. Deathblow: Gain 4 coins. Hoard 1: Always trigger the Deathblow."
WEAKER = (
    "Damage an enemy unit by 3. If it was destroyed, repeat this ability with a different target and decrease the "
    "damage by 1."
)
BOTH = "Deploy (Melee): Gain 1 coin. Deploy (Ranged): Boost self by 2. If you control an Elf, use both abilities."
ALL = (
    "Order: Gain 1 coin and damage a random enemy unit by 1. Barricade: Instead of a random unit, affect all other "
    "units on that row."
)
CREW = "Deploy, Crew: Gain 1 coin. Elves contribute to this card's Crew."
ELF, SOLDIER = (unit(1, tags=(tag,)) for tag in ("Elf", "Soldier"))


@each_case(
    deploy(CANCEL).gives(coins=1, melee="5"),
    deploy(CANCEL, ranged=[ELF]).gives(coins=0, melee="3"),
    deploy(DONT).gives(coins=1, melee="1"),
    deploy(DONT, coins=3).gives(coins=4, melee="3"),
    cast(DOUBLE, FIRST, enemy_melee=[SPY, 9]).gives(enemy_melee="5:spying 9"),
    cast(DOUBLE, SECOND, enemy_melee=[SPY, 9]).gives(enemy_melee="9:spying 7"),
    cast(ALWAYS, enemy_melee=[9]).gives(coins=0),
    cast(ALWAYS, enemy_melee=[2]).gives(coins=4),
    cast(ALWAYS, enemy_melee=[9], coins=1).gives(coins=5),
    cast(WEAKER, FIRST, FIRST, FIRST, enemy_melee=[3, 2, 9, 9]).gives(enemy_melee="8 9"),
    cast(WEAKER, THIRD, enemy_melee=[3, 2, 9]).gives(enemy_melee="3 2 6", offered=""),
    deploy(BOTH).gives(coins=1, melee="3"),
    deploy(BOTH, "place ranged-1").gives(coins=0, ranged="5"),
    deploy(BOTH, ranged=[ELF]).gives(coins=1, melee="5"),
    deploy(BOTH, "place ranged-1", melee=[ELF]).gives(coins=1, ranged="5"),
    given(ALL, "order melee-1", enemy_melee=[5, 5]).gives(enemy_score=9),
    given(f"Armor 1. {ALL}", "order melee-1", enemy_melee=[5, 5]).gives(enemy_melee="4 4"),
    deploy(CREW, "place melee-2", melee=[ELF, SOLDIER]).gives(coins=1),
    deploy(CREW, "place melee-2", melee=[ELF, 1]).gives(coins=0),
)
def test_other_changes_to_earlier_text(case):
    case.check()


@each_case(
    cast("Damage an enemy unit by 1 3 times.", SECOND, enemy_melee=[9, 9]).gives(enemy_melee="9 6"),
    cast("Damage an enemy unit by 1. Repeat once for each status it has.", SECOND, enemy_melee=[9, SPY]).gives(
        enemy_melee="9 7:spying"
    ),
    cast(
        "Damage an enemy unit by the number of units on the row opposite it.", FIRST, melee=[1, 1], enemy_melee=[9, 9]
    ).gives(enemy_melee="7 9"),
)
def test_a_target_is_chosen_before_words_that_speak_of_it(case):
    case.check()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Deploy: If you control an Elf, cancel the ability.", "there is none that they fit"),
        ("Deploy: Gain 1 coin. Hoard 3: Don't draw a card.", "there is none that they fit"),
        ("Deploy: Gain 1 coin. Hoard 1: Always trigger the Deathblow.", "there is none that they fit"),
        ("Deploy: Boost self by the usual amount.", "there is none that they fit"),
        ("Deploy: Gain 1 coin, then draw a card. Hoard 1: Lock each enemy unit instead.", "which effect “instead”"),
        ("Deploy: Damage an enemy unit by 1. Deathblow: Damage it by 3 instead.", "cannot replace the damage"),
        (
            "Deploy: Damage each enemy unit by 1. If they have Shield, destroy them instead.",
            "for each card, or for all",
        ),
        ("Deploy: Draw a card. Increase the damage by your coins.", "which number"),
        ("Order: Damage a unit by 1 and boost self by 1, then permanently increase this value by 1.", "which number"),
    ],
)
def test_a_change_that_fits_no_one_part_is_refused(text, said):
    with pytest.raises(UnreadableText, match=said):
        definition_of(Card(text))
