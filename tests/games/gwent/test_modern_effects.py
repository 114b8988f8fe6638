"""The effects of modern card text: on power, statuses, Orders, piles, places, row effects and a player's rules."""

from dataclasses import replace

import pytest

from tests.games.gwent.cases import (
    END,
    IT,
    NEXT_ROUND,
    WAIT,
    artifact,
    cast,
    deploy,
    each_case,
    given,
    leader,
    printed,
    special,
    unit,
)

ORDER = "order melee-1"
FIRST, SECOND = "target enemy-melee-1", "target enemy-melee-2"
BOOST = special("Boost each unit by 4.", "boost")
HIT = special("Damage each unit by 2.", "hit")
ARMORED = unit(5, "Armor 3.")


def after(earlier, text, *moves, **layout):
    """I play a special card with this text, a turn after another card."""
    return given(special(text), earlier, IT, *moves, **layout)


@each_case(
    cast("Force an enemy unit to duel an adjacent unit.", FIRST, enemy_melee=[3, 5, 9]).gives(enemy_melee="1 9"),
    cast("Each allied unit damages a random enemy unit by 2.", melee=[1, 1], enemy_melee=[9]).gives(enemy_melee="5"),
    cast("Split damage equal to your coins randomly between all enemy units.", coins=4, enemy_melee=[9, 9]).gives(
        enemy_score=14
    ),
    cast("Split 2 damage randomly between all enemy units (ignoring Armor).", enemy_melee=[ARMORED]).gives(
        enemy_melee="3:armor3"
    ),
    cast("Lower the power of each enemy unit by 4.", enemy_melee=[ARMORED, 2]).gives(enemy_melee="1:armor3 1"),
    after(BOOST, "Remove 3 boost from each enemy unit.", enemy_melee=[2]).gives(enemy_melee="3"),
    after(
        BOOST, "Remove 9 boost from each enemy unit, then gain coins equal to the amount removed.", enemy_melee=[2]
    ).gives(enemy_melee="2", coins=4),
    after(BOOST, "Set the base power of each enemy unit to 1.", enemy_melee=[5]).gives(enemy_melee="5"),
    cast("Swap the power of each enemy unit with its Armor.", enemy_melee=[ARMORED, 2]).gives(enemy_melee="3:armor5"),
    cast("Remove 2 Armor from each enemy unit.", enemy_melee=[ARMORED]).gives(enemy_melee="5:armor1"),
    given("Adjacent units cannot be boosted.", BOOST, melee=[1, 1]).gives(melee="7 1 5"),
    given("This unit has a power that cannot be changed.", BOOST, HIT).gives(melee="3"),
    deploy("Deploy: This unit triggers Thrive an additional time.", power=9, melee=[unit(1, "Thrive.")]).gives(
        melee="3 9"
    ),
)
def test_power_and_armor(case):
    case.check()


MARKED = unit(5, "Veil. Shield. Doomed.")


@each_case(
    cast("Move Shield from an enemy unit to an allied unit.", melee=[1], enemy_melee=[MARKED]).gives(
        melee="1:shield", enemy_melee="5:doomed,veil"
    ),
    cast("Move all statuses from an enemy unit to an allied unit.", melee=[1], enemy_melee=[MARKED]).gives(
        melee="1:shield,doomed,veil", enemy_melee="5"
    ),
    cast("Copy all statuses from an enemy unit to an allied unit.", melee=[1], enemy_melee=[MARKED]).gives(
        melee="1:shield,doomed,veil", enemy_melee="5:shield,doomed,veil"
    ),
    cast("Mark each unit in your hand with Shield.", 1).gives(melee="1:shield"),
    cast("Take the mark of Doomed off each unit in your hand.", hand=[MARKED]).gives(hand="u5:shield,veil"),
)
def test_moving_statuses(case):
    case.check()


def test_a_status_at_random_is_each_of_those_named():
    case = deploy("Deploy: Randomly gain Shield, Veil or Doomed.")
    shown = {replace(case, layout={"seed": seed}).table().shown("melee") for seed in range(12)}
    assert shown == {"3:shield", "3:veil", "3:doomed"}


MINT = unit(1, "Order: Gain 1 coin.")
SLOW = unit(1, "Order: Gain 1 coin. Cooldown: 3.")


@each_case(
    after(ORDER, "Refresh the Order of each allied unit.", melee=[MINT]).gives(offered=ORDER),
    after(ORDER, "Set the Cooldown of each allied unit to 1.", WAIT, melee=[SLOW]).gives(offered=ORDER),
    cast("Set the Cooldown of each allied unit to 2.", WAIT, melee=[SLOW]).gives(offered=""),
    cast(
        "Trigger the end of turn ability of each allied unit.", melee=[unit(1, "At the end of your turn, gain 1 coin.")]
    ).gives(coins=2),
    cast("Trigger the Profit of each allied unit.", melee=[unit(1, "Profit 3.")]).gives(coins=3),
    cast("Trigger the Veteran of each allied unit.", melee=[unit(1, "Veteran."), 1]).gives(melee="2 1"),
    cast("Give each enemy unit Vitality 3. Trigger the Vitality of each enemy unit.", enemy_melee=[1]).gives(
        enemy_melee="2:vitality2"
    ),
    after("order leader", "Give your leader 1 Charge.", leader=leader("Order: Gain 1 coin. Charges: 1.")).gives(
        offered="order leader"
    ),
    cast("Replace your leader with a related card of your choice.", "order leader", related=("usurper",)).gives(
        coins=7
    ),
    cast("Do what a Spark says.", enemy_melee=[5]).gives(enemy_melee="3", grave="it"),
)
def test_other_cards_abilities(case):
    case.check()


RISING = "While this card is in your deck: At the end of your turn, move self up by 1 position in your deck."
ON_TOP = "While this card is in your deck: At the end of your turn, if this card is on top of your deck, gain 1 coin."
SHIFTING = "While this card is in your hand: At the end of your turn, move this card 1 position to the left."
LAST = (
    "While this card is in your hand: At the end of your turn, if this card is the rightmost in your hand, gain 1 coin."
)
FOR_COINS = "Look at the top 3 cards from your deck, then play one of them, paying a coin for each card above it."


@each_case(
    cast("Draw up to 3 cards.", spares=8, deck=[1, 2, 3]).gives(hand="u1 u2", deck="u3"),
    cast("Draw a unit of your choice.", "target u2", deck=[1, 2]).gives(hand="u2", deck="u1"),
    cast("Sort your deck from the highest to the lowest power.", deck=[2, 5, 1, 4]).gives(deck="u5 u4 u2 u1"),
    given(RISING, END, deck=[1, 2, IT]).gives(deck="u1 it u2"),
    given(ON_TOP, END, deck=[IT, 1]).gives(coins=1),
    given(ON_TOP, END, deck=[1, IT]).gives(coins=0),
    given(SHIFTING, END, hand=[1, 2, IT]).gives(hand="u1 it u2"),
    given(LAST, 1, hand=[1, IT], spares=0).gives(coins=1),
    given(LAST, 1, hand=[1, IT]).gives(coins=0),
    cast(FOR_COINS, coins=1, deck=[1, 2, 3]).gives(offered="target u1, target u2"),
    cast(FOR_COINS, "target u3", "place melee-1", coins=5, deck=[1, 2, 3]).gives(coins=3, melee="3"),
    cast("Swap a unit from your hand with a unit from your graveyard.", hand=[1], grave=[2]).gives(
        hand="u2", grave="u1 it"
    ),
    cast("Swap your graveyard with your deck.", deck=[1], grave=[2]).gives(deck="u2", grave="u1 it"),
    cast("Banish as many of the top cards as your coins from your deck.", coins=2, deck=[1, 2, 3]).gives(deck="u3"),
    cast("Look at your opponent's starting deck.", enemy_starting=["pup", "mole", "pup"]).gives(
        offered="decline, target mole, target pup"
    ),
    given("This card starts in your graveyard.", deck=[1, IT], starts_game=True).gives(deck="u1", grave="it"),
    given(
        special("Gain 1 coin. While this card is in your graveyard: Whenever you play a unit, boost it by 1."), 1, IT, 5
    ).gives(coins=1, melee="1 6"),
)
def test_piles(case):
    case.check()


@each_case(
    cast("Lock an enemy unit, then spawn a Pup on the row of the locked card.", enemy_ranged=[5]).gives(
        enemy_ranged="5:lock 1"
    ),
    cast("Lock an enemy unit, then spawn a Pup on the row opposite it.", enemy_ranged=[5]).gives(ranged="1"),
    cast(
        "Choose an allied row, then spawn a Pup on the chosen row and spawn 2 Pups on the row opposite the chosen one.",
        "row ranged",
    ).gives(ranged="1", enemy_ranged="1 1"),
    deploy("Deploy: Spawn a Pup on this row on each side.").gives(melee="3 1", enemy_melee="1"),
    cast("Spawn a Pup on a random row on each side.").gives(score=1, enemy_score=1),
    cast(
        "Spawn a Pup on each enemy row with at least 2 units.", enemy_melee=[5, artifact()], enemy_ranged=[5, 5]
    ).gives(enemy_melee="5 0", enemy_ranged="5 5 1"),
    cast("Boost each unit on the side with the most units by 1.", melee=[9], enemy_melee=[1, 1]).gives(
        melee="9", enemy_melee="2 2"
    ),
    given("Order: Spawn a Pup on both sides of this card.", "order melee-2", melee=[5, IT, 6]).gives(melee="5 1 3 1 6"),
    cast("Choose an enemy unit, then spawn a Pup on the left of it.", SECOND, enemy_melee=[5, 6]).gives(
        enemy_melee="5 1 6"
    ),
    cast("Move each allied unit to the opposite row.", ranged=[2]).gives(ranged="", enemy_ranged="2"),
    given(
        "Order: Move self to the rightmost spot on its row, then gain 1 coin for each card it passed.",
        ORDER,
        melee=[1, 2],
    ).gives(melee="1 2 3", coins=2),
    cast(
        "Swap the positions of 2 enemy units.", FIRST, "target enemy-ranged-1", enemy_melee=[1, 2], enemy_ranged=[5]
    ).gives(enemy_melee="5 2", enemy_ranged="1"),
    cast("Choose an enemy unit, then destroy the unit to the right of it.", SECOND, enemy_melee=[1, 2, 3, 4]).gives(
        enemy_melee="1 2 4"
    ),
    given("Order: Gain 1 coin for each unit to the left of this unit.", "order melee-3", melee=[1, 1, IT, 1]).gives(
        coins=2
    ),
    given(
        "Order: Damage each enemy unit by its distance in rows from this unit.",
        "order ranged-1",
        ranged=[IT],
        enemy_melee=[9],
        enemy_ranged=[9],
    ).gives(enemy_melee="7", enemy_ranged="6"),
    cast(
        "Gain coins equal to the number of units on a chosen enemy row.",
        "row enemy-ranged",
        enemy_melee=[1],
        enemy_ranged=[1, 1],
    ).gives(coins=2),
    cast("Spawn a base copy of each enemy unit on their opposite rows.", enemy_melee=[1], enemy_ranged=[2]).gives(
        melee="1", ranged="2"
    ),
)
def test_rows_and_places(case):
    case.check()


# By my next turn, each has 2 turns left.
FROST = special("Apply Frost to the enemy Melee row for 3 turns.", "frost")
BOTH = special("Apply Frost to the enemy Melee row for 3 turns. Apply Fog to the enemy Ranged row for 3 turns.", "both")


@each_case(
    after(FROST, "If there is Frost on an enemy row, gain 1 coin.").gives(coins=1),
    after(FROST, "If there is Fog on an enemy row, gain 1 coin.").gives(coins=0),
    after(FROST, "If there is Frost or Fog on each enemy row, gain 1 coin.").gives(coins=0),
    after(BOTH, "If there is Frost or Fog on each enemy row, gain 1 coin.").gives(coins=1),
    after(BOTH, "Gain coins equal to the duration of row effects on each enemy row.").gives(coins=4),
    given(
        "Order: Gain coins equal to the damage dealt by Frost in the last 2 enemy turns.",
        BOTH,
        WAIT,
        WAIT,
        WAIT,
        ORDER,
        enemy_melee=[9],
        enemy_ranged=[9],
    ).gives(coins=4),
    cast("Apply Fog to the allied Melee row for as many turns as your coins.", coins=4).gives(effects="melee:fog,4"),
    cast("Apply Fog to the allied Melee row for as many turns as your coins.").gives(effects=""),
    given(
        special("Apply Frost to each enemy row for the turns of it that were lost as the last round ended."),
        special("Apply Frost to the enemy Melee row for 9 turns."),
        NEXT_ROUND,
        IT,
    ).gives(enemy_effects="melee:frost,7"),
    cast(
        "Apply Frost to the enemy Ranged row. Spawn a Mole on each enemy row to which Frost was applied this turn."
    ).gives(enemy_melee="", enemy_grave="mole:spying"),
    after(BOTH, "Increase all row effect durations by 3.").gives(enemy_effects="melee:frost,4 ranged:fog,4"),
    after(BOTH, "Decrease all row effect durations by 2.", enemy_melee=[9]).gives(enemy_effects="", enemy_melee="7"),
    after(BOTH, "Replace Frost on each enemy row with Rain of the same duration.").gives(
        enemy_effects="melee:rain,1 ranged:fog,1"
    ),
    after(FROST, "Trigger all remaining Frost on each enemy row.", enemy_melee=[9]).gives(
        enemy_melee="3", enemy_effects=""
    ),
)
def test_row_effects(case):
    case.check()


def test_a_random_hazard_is_one_of_the_cards_own_keyword_rules():
    case = cast("Apply a random hazard to the allied Melee row for 2 turns.")
    laid = {replace(case, layout={"seed": seed}).table().shown("effects") for seed in range(6)}
    assert len(laid) > 1
    assert all(effect.startswith("melee:new-") and effect.endswith(",2") for effect in laid)


TRIBUTE = unit(1, "Deploy, Tribute 3: Boost self by 4.")
HOARD = unit(1, "Deploy, Hoard 3: Boost self by 4.")
SPELL = special("Damage each enemy unit by 1.", "spell", tags=("Spell",))


@each_case(
    given("Your Tributes cost 2 coins less.", TRIBUTE, "accept", coins=1).gives(melee="3 5", coins=0),
    given("Your Hoards require 2 fewer coins.", HOARD, coins=1).gives(melee="3 5", coins=1),
    given("Your Hoards require 2 fewer coins.", special("Lock each unit."), HOARD, coins=1).gives(melee="3:lock 1"),
    given("Your Create effects offer 5 options.", special("Create an Elk.")).gives(
        offered=", ".join(f"target elk-{letter}" for letter in "abcde")
    ),
    given("Damage dealt by your Spells is increased by 2.", SPELL, HIT, enemy_melee=[9]).gives(enemy_melee="4"),
    given(
        "Bleeding on enemy units also triggers at the end of your turn.",
        special("Give each enemy unit Bleeding 3."),
        enemy_melee=[9],
    ).gives(enemy_melee="8:bleeding2"),
    cast("For the rest of the game, your Hoards require 3 fewer coins.", NEXT_ROUND, HOARD).gives(melee="5"),
)
def test_changes_to_a_players_rules(case):
    case.check()


@pytest.mark.parametrize(
    ("text", "korean"),
    [
        ("Order: Gain 1 Armor and gain 2 Charges.", "방어구 1을 얻고"),
        ("Order: Gain Armor equal to your coin count.", "내 동전 수만큼 방어구를"),
        ("When the Cooldown of an allied unit decreases, gain 1 coin.", "줄어들면"),
    ],
)
def test_how_a_text_is_printed(text, korean):
    shown = printed(unit(1, text))
    assert shown["en"] == text
    assert korean in shown["ko"]
