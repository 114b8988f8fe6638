"""What modern text leaves unsaid, and the moment at which each of its words is asked."""

import pytest

import sampan
from tests.games.gwent.cases import END, IT, NEXT_ROUND, Theirs, artifact, cast, deploy, each_case, given, special, unit

FIRST, SECOND = "target enemy-melee-1", "target enemy-melee-2"
ORDER = "order melee-1"
SOLDIER = unit(2, tags=("Soldier",))
TRAP = artifact("Spring: Gain 1 coin.", "trap", tags=("Trap",))
FIXED = "This card's power cannot be changed by other abilities."
KILL = special("Destroy each allied unit on the Melee row.")


@each_case(
    cast("Destroy an allied unit, then gain 3 coins.").gives(coins=0),
    cast("Destroy an allied unit, then gain 3 coins.", melee=[1]).gives(coins=3),
    cast("Destroy an enemy unit, then gain 3 coins.").gives(coins=3),
    cast("Play a unit from your hand, then draw a card.", deck=[5]).gives(deck="u5"),
    cast("Draw a card, then discard a card.", hand=[5]).gives(offered="", hand="u5"),
    cast("Destroy a Pup, then gain 3 coins.").gives(coins=0),
    cast("Draw a unit of your choice, then discard a card.", hand=[5]).gives(offered="", hand="u5"),
    cast("Banish an allied unit, then gain 1 coin. If it is an Elf, gain 2 coins and draw a card instead.").gives(
        coins=0
    ),
    cast("Remove Shield from a unit, then gain 2 coins.", melee=[1]).gives(coins=0),
    cast("Remove Shield from an enemy unit and damage it by 2.", enemy_melee=[5]).gives(enemy_melee="3"),
)
def test_a_reward_needs_its_price(case):
    case.check()


ALREADY = "Spawn a Pup on the allied Melee row. If you already control a Beast, also gain 2 coins."
BOUNTY = "Place a Bounty on an enemy unit and damage it by 1. If it has Bounty, damage it by 4 instead."
EAGLE = "Damage an enemy unit by 1. Deathblow: Gain 3 coins. Bloodthirst 1: Always trigger the Deathblow."
CREW = "Order: Move self to the other row. Crew: Gain 2 coins."
BOTH = (
    "Deploy (Melee): Damage an enemy unit by 1. Deploy (Ranged): Lock an enemy unit. Hoard 1: Combine both abilities."
)


@each_case(
    cast(ALREADY).gives(melee="1", coins=0),
    cast(ALREADY, melee=["pup"]).gives(melee="1 1", coins=2),
    cast(BOUNTY, enemy_melee=[9]).gives(enemy_melee="8:bounty"),
    cast(BOUNTY, enemy_melee=[unit(9, "Deploy: Gain 1 coin.")], coins=1).gives(enemy_melee="8:bounty"),
    cast(EAGLE, enemy_melee=[9]).gives(coins=0),
    given(CREW, "order melee-2", melee=[SOLDIER, IT, SOLDIER]).gives(coins=2),
    deploy("Deploy: Damage an enemy unit by 1. Bloodthirst 1: Gain 2 coins.", enemy_melee=[5]).gives(coins=0),
    deploy("Deploy: Gain 5 coins. Tribute 4: Boost self by 9.").gives(melee="3", coins=5, offered=""),
    given("Fee 2: Boost self by 1. Hoard 5: Boost self by 3 instead.", "fee melee-1", coins=5).gives(melee="6"),
    cast("Seize an enemy unit. Conspiracy: Gain 1 coin.", enemy_melee=[2]).gives(coins=0),
    cast("Destroy an enemy unit. Conspiracy: Gain 1 coin.", enemy_melee=[unit(2, "Spying.")]).gives(coins=1),
    deploy(BOTH, SECOND, coins=1, enemy_melee=[5, 5]).gives(enemy_melee="5 4:lock"),
    given(
        "Melee: At the end of your turn, move self to the other row. Ranged: At the end of your turn, gain 1 coin.", END
    ).gives(ranged="3", coins=0),
    given("Order: Gain 1 coin for each time you used an Order this turn.", ORDER).gives(coins=0),
)
def test_a_condition_is_asked_before_the_ability_changes_it(case):
    case.check()


BOOSTED = "Deploy: Damage an enemy unit by 1. If this unit is boosted, damage it by 3 instead."
AROUND = "Damage an enemy unit by 1. Hoard 1: Damage an enemy unit and the units adjacent to it by 2 instead."
BLEED = "Give an enemy unit Bleeding 1. Hoard 1: Give an enemy unit Bleeding equal to its base power instead."
BY_CARD = "Damage each enemy unit by 1. If they have 5 or more power, damage them by 3 instead."
CHAIN = "Damage an enemy unit by 3. Deathblow: Damage the unit to the right by 1 less."
REPEAT = "Deploy: Damage an enemy unit by 3. Deathblow: Repeat the Deploy ability and decrease the damage by 1."
MOVES = "Move each enemy unit on the Melee row to the other row. Gain 1 coin for each card moved."
ACROSS = "Deploy: Spawn a Pup on the opposite row and damage all units on that row by 1."
ONE_OF_TWO = "Look at the top 2 cards from your deck, then play one of them and banish the other."
FLANKS = "Choose 2 allied units, then spawn a Pup on each side of them."


@each_case(
    deploy(BOOSTED, FIRST, enemy_melee=[5, 5]).gives(melee="3", enemy_melee="4 5"),
    cast(AROUND, FIRST, coins=1, enemy_melee=[5, 5, 5]).gives(enemy_melee="3 3 5"),
    cast(BLEED, SECOND, coins=1, enemy_melee=[9, 2]).gives(enemy_melee="9 2:bleeding2"),
    cast(BY_CARD, enemy_melee=[5]).gives(enemy_melee="2"),
    given("Whenever you play a unit, boost self by 1. Hoard 1: Boost by 2 instead.", 1, coins=1).gives(melee="5 1"),
    cast("Lock an enemy unit. Hoard 1: Lock all copies of it instead.", FIRST, coins=1, enemy_melee=[4, 4, 5]).gives(
        enemy_melee="4:lock 4:lock 5"
    ),
    cast("Boost an allied unit by 1. Increase this value by its base power.", melee=[4]).gives(melee="9"),
    cast(
        "Damage an enemy unit by 1. Increase the damage by 2 for each status it has.", enemy_melee=[unit(9, "Spying.")]
    ).gives(enemy_melee="6:spying"),
    cast(
        "Damage an allied unit by half its power, then damage an enemy unit by the same amount.",
        melee=[unit(8, "Armor 3.")],
        enemy_melee=[9],
    ).gives(melee="7", enemy_melee="5"),
    given(
        "Order: Damage adjacent units by 1, then gain 1 coin for each unit damaged.",
        "order melee-2",
        melee=[unit(4, "Shield."), IT, 4],
    ).gives(coins=1),
    deploy("Deploy: Boost self by 1 for each unit on an enemy row.", "row enemy-melee", enemy_melee=[1, 1]).gives(
        melee="5"
    ),
    cast(CHAIN, FIRST, enemy_melee=[3, 2, 1, 6]).gives(enemy_melee="6"),
    cast(CHAIN, FIRST, enemy_melee=[3, 5, 1]).gives(enemy_melee="3 1"),
    deploy(REPEAT, FIRST, enemy_melee=[3, 9]).gives(enemy_melee="7"),
    cast("Damage an enemy unit by 2. If it is left at 1 power, gain 1 coin.", enemy_melee=[1]).gives(coins=0),
    cast("Damage an enemy unit by 2. If it is left at 1 power, gain 1 coin.", enemy_melee=[3]).gives(coins=1),
    cast(MOVES, enemy_melee=[1, 2, 3], enemy_ranged=[1] * 8).gives(coins=1),
    deploy(ACROSS, enemy_melee=[2] * 9).gives(enemy_score=9),
    cast(ONE_OF_TWO, "target drawer", deck=[special("Draw a card.", "drawer"), 7, 1]).gives(hand="u1"),
    cast(FLANKS, "target melee-1", melee=[5, 6]).gives(melee="1 5 1 1 6 1"),
    cast("Swap the power of 2 allied units.", "target melee-1", melee=[2, 7]).gives(melee="7 2"),
    cast(
        "Gain 1 coin for each remaining Charge of your leader ability.",
        leader=unit(0, "Charges 3. Order: Gain 1 coin."),
    ).gives(coins=3),
)
def test_words_mean_the_right_card_and_amount(case):
    case.check()


@each_case(
    cast("Damage all enemy units on a row by 1.").gives(offered="row enemy-melee, row enemy-ranged"),
    given("Order: Draw a card, then discard a card.", ORDER, "target u1", hand=[1], spares=9, deck=[5]).gives(
        hand="u5"
    ),
    given("Order: Draw a card.", ORDER, hand=[1], spares=9, deck=[5]).gives(hand="u1", grave="u5"),
    given(FIXED, special("Boost each unit in your deck by 2."), deck=[IT, 1]).gives(deck="it u1=3"),
    cast("Move Shield from an allied unit to an enemy unit.", melee=[1, unit(2, "Shield.")], enemy_melee=[5]).gives(
        enemy_melee="5:shield"
    ),
    cast("Seize a unit.", melee=[1], enemy_melee=[5]).gives(melee="1 5:spying"),
    cast("Set the power of an allied unit to the power of the highest enemy unit.", melee=[5]).gives(melee="5"),
    cast("Replay a unit.", enemy_melee=[5]).gives(enemy_melee="5", melee=""),
    cast("Heal a random allied unit by 1.", melee=[5]).gives(melee="5"),
    cast("Move the highest unit to the top of your deck.", deck=[1, 7], enemy_melee=[9]).gives(
        deck="u7 u1", enemy_melee="9"
    ),
    given("Order: Draw a card, then move a card to the top of your deck.", ORDER, "target u5", deck=[5]).gives(
        deck="u5", melee="3"
    ),
    deploy("Deploy: Spawn 2 Pups and boost each Beast on this row by 1.").gives(melee="3 2 2"),
    cast(
        "Play all copies of a special card from your deck.", "target gift", deck=[special("Gain 2 coins.", "gift")] * 2
    ).gives(coins=4),
    given("At the start of the game, spawn a base copy of self in your deck.", deck=[IT], starts_game=True).gives(
        deck="it it"
    ),
    deploy("Deploy: Gain 1 coin. Predator: Poison an enemy unit.", enemy_melee=[9, 2]).gives(enemy_melee="9 2:poison"),
    deploy(
        "Deploy: Seize a unit with power up to the number of allied units on this row.", ranged=[5], enemy_ranged=[1, 2]
    ).gives(enemy_ranged="2"),
    deploy("Deploy: Set the power of self to the provisions of the top card in your opponent's deck.").gives(melee="3"),
    cast("Move an enemy unit to the other row and damage it by 2.", FIRST, enemy_melee=[5], enemy_ranged=[1] * 9).gives(
        enemy_melee="3"
    ),
)
def test_what_text_leaves_unsaid(case):
    case.check()


WATCHER = "When an enemy unit gains Spying, gain 1 coin."
RETURNS = "When this unit goes to the graveyard during the round, summon self to the allied Ranged row."
LIMITED = "Deathwish: If this ability has had fewer than 1 use this game, summon self from your graveyard to this row."
COUNTING = "Counter: 1. At the end of your turn, increase the Counter by 1. Deathwish: Gain coins equal to the Counter."
ELF = unit(2, tags=("Elf",))
BOOSTER = unit(1, "At the end of your turn, boost the unit to the right by 2.")
HURT = special("Damage each allied unit by 1.")
HURT_TWICE = "After you've dealt damage to allied units 2 times, summon self from your deck to the allied Ranged row."
NEIGHBOURLY = "When an adjacent unit takes damage, gain 1 coin."
TARGETING = "When you target a unit with a special card, gain 1 coin."
BRAWL = "Force a unit to duel an adjacent unit."
CHANGELING = unit(
    2,
    "Deploy: Infuse self with a random primary category of Skellige units that you do not control.",
    tags=("Imp",),
    faction="skellige",
)
EGG = unit(2, "Deathwish: Gain 5 coins.")


@each_case(
    given(WATCHER, unit(2, "Disloyal.")).gives(enemy_melee="2:spying", coins=1),
    cast("Summon each unit from your deck to the allied Melee row.", deck=[unit(2, "Disloyal.")]).gives(melee="2"),
    given("When an allied Beast appears, gain 1 coin.", special("Transform an Elf into a Pup."), ranged=[ELF]).gives(
        coins=1
    ),
    given("Timer 1: Set the power of self to 1.", END, melee=[BOOSTER, IT]).gives(melee="1 3"),
    given("Just before your turn ends, set the power of self to 1.", END, melee=[BOOSTER, IT]).gives(melee="1 3"),
    given(HURT_TWICE, HURT, HURT, deck=[IT], melee=[9]).gives(ranged="3"),
    given(HURT_TWICE, HURT, deck=[IT], melee=[9]).gives(ranged=""),
    given("Thrive.", unit(9, "Deploy: Transform each other unit into a Pup.")).gives(melee="1 9"),
    cast("Purify an allied unit and gain 2 coins for each status removed.", melee=[unit(2, "Shield. Veil.")]).gives(
        coins=4
    ),
    given("When this unit is boosted by another ability, boost self by 1. Thrive.", 9).gives(melee="5 9"),
    given("While this card is in your graveyard: Whenever you play a special card, gain 1 coin.", KILL).gives(coins=0),
    given(
        "Order: Spawn a base copy of the last Elf you played on this row.",
        ELF,
        special("Transform an Elf into a Pup."),
        ORDER,
    ).gives(melee="3 1 2"),
    given(NEIGHBOURLY, HURT, melee=[IT, 1, 1, 4]).gives(coins=1),
    given(NEIGHBOURLY, HURT, melee=[4, 1, 1, IT]).gives(coins=1),
    given(TARGETING, special("Boost 3 adjacent units by 1."), "target melee-2", melee=[2]).gives(coins=1),
    given(TARGETING, special(BRAWL), "target melee-3", "target melee-4", melee=[9, 9, 1]).gives(coins=2),
    given("Harmony.", CHANGELING, tags=("Imp",)).gives(melee="4 2:infused"),
    given(RETURNS, KILL).gives(ranged="3"),
    given(RETURNS, NEXT_ROUND).gives(ranged=""),
    given(LIMITED, KILL, melee=[IT, IT]).gives(melee="3 3"),
    given(LIMITED, KILL, KILL).gives(melee=""),
    given(COUNTING, END, KILL).gives(coins=2),
    cast("Damage an enemy unit by 3. Deathblow: Banish it.", enemy_melee=[EGG]).gives(enemy_coins=0, enemy_grave=""),
    cast("Damage an enemy unit by 3.", enemy_melee=[EGG]).gives(enemy_coins=5),
    given(
        "Order: Damage an enemy unit by 1. When an enemy unit takes damage from an allied unit, damage it by 1.",
        ORDER,
        enemy_melee=[9],
    ).gives(enemy_melee="7"),
    given(
        "When you boost an enemy unit, gain 1 coin.",
        special("Damage an enemy unit by 1."),
        enemy_melee=[unit(5, "When this unit takes damage, boost self by 1.")],
    ).gives(coins=0),
    given("When you boost an enemy unit, gain 1 coin.", special("Boost an enemy unit by 1."), enemy_melee=[5]).gives(
        coins=1
    ),
    given(
        "When a card enters this row, gain 1 coin.",
        special("Move each unit on the Ranged row to the other row."),
        ranged=[1],
    ).gives(coins=1),
    given(
        "When your opponent plays a unit, trigger your Thrive abilities with it.",
        Theirs(9),
        ranged=[unit(1, "Thrive.")],
    ).gives(ranged="2"),
)
def test_a_reaction_hears_each_of_its_events_once(case):
    case.check()


@each_case(
    given("When a card enters this row, gain 2 coins.", TRAP).gives(coins=2),
    given("Order: Boost self by the provisions of the card to the right.", TRAP, ORDER).gives(melee="7 0:face-down"),
    given("Whenever you play an artifact, gain 2 coins.", TRAP).gives(coins=2),
    given("Spring: Gain 3 coins.", IT, type="artifact", power=None, melee=[artifact()]).gives(coins=3),
    given("Spring: Gain 3 coins.", IT, type="artifact", power=None, melee=[1]).gives(coins=0),
    given("Spring: Gain 3 coins.", IT, type="artifact", power=None, melee=[TRAP], keyword_rules="modern-2022").gives(
        coins=0
    ),
    cast("Transform an artifact into a Pup.", enemy_melee=[TRAP]).gives(enemy_melee="1"),
    given("Whenever you use an Order, gain 4 coins.", TRAP, "order melee-2").gives(coins=1),
    given("Order: Gain 2 coins for each Trap you played this round.", TRAP, ORDER).gives(coins=2),
    given("Order: If you control an artifact, gain 2 coins.", TRAP, ORDER).gives(coins=2),
    cast("Banish a unit or artifact.", enemy_melee=[TRAP]).gives(enemy_melee=""),
    cast("Banish a unit.", enemy_melee=[TRAP]).gives(enemy_melee="0:face-down"),
    cast("Destroy a bronze artifact.", enemy_melee=[TRAP]).gives(enemy_melee="0:face-down"),
)
def test_a_trap_is_played_and_is_an_artifact_while_face_down(case):
    case.check()


@pytest.mark.parametrize(("rounds", "form"), [(0, "it"), (1, "moth")])
def test_a_card_evolves_between_rounds_and_not_before_the_first(rounds, form):
    text = "At the start of the round, while in hand or deck, evolve."
    case = given(text, *[NEXT_ROUND] * rounds, hand=[IT], related=("moth",))
    assert case.table().shown("hand").partition(":")[0] == form


@pytest.mark.parametrize(("rules", "powers"), [("modern", "4 2"), ("modern-2022", "3 2")])
def test_harmony_follows_its_patch(rules, powers):
    given("Harmony.", unit(2, tags=("Ogre",), faction="monsters"), keyword_rules=rules).gives(melee=powers).check()


@pytest.mark.parametrize(("last", "is_sorted"), [("Play a Beast from your deck.", True), ("Shuffle your deck.", False)])
def test_a_sorted_deck_keeps_its_order_until_a_card_shuffles_it(last, is_sorted):
    sort = "Sort your deck from the highest to the lowest power."
    table = cast(sort, special(last), deck=[3, 1, 7, 5, 2, 8, 4, 6]).table()
    assert (table.shown("deck") == "u8 u7 u6 u5 u4 u3 u2 u1") == is_sorted


def test_a_conspiracy_with_no_target_is_refused():
    with pytest.raises(sampan.Error, match="nothing to refer to"):
        deploy("Deploy, Conspiracy: Draw a card.").table()


def test_names_and_categories_are_not_told_apart_at_once():
    with pytest.raises(sampan.Error, match="not both at once"):
        cast("Gain 1 coin for each different Gang among unique allied units.").table()
