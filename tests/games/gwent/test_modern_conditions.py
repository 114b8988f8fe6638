"""The conditions and triggers of modern card text that are no keywords."""

from tests.games.gwent.cases import (
    END,
    IT,
    NEXT_ROUND,
    WAIT,
    Theirs,
    cast,
    deploy,
    each_case,
    given,
    leader,
    special,
    unit,
)

ORDER, FEE, LEADER = "order melee-1", "fee melee-1", "order leader"
HIT = special("Damage each allied unit by 2.", "hit")
BOOST = special("Boost each allied unit by 2.", "boost")
SHOOT = special("Damage each enemy unit by 2.", "shoot")
TWICE = leader("Order: Boost each Elf by 1. Charges: 2.")


def asked(condition, *moves, **layout):
    return cast(f"If {condition}, gain 1 coin.", *moves, **layout)


def each_turn(condition, *moves, **layout):
    return given(f"Resilience. At the end of your turn, if {condition}, gain 1 coin.", *moves, **layout)


UNUSED = "Order: Boost self by 1. At the end of your turn, if the Order is unused, gain 1 coin."
WOULD_THRIVE = "Deploy: If this unit would trigger your Thrive units, gain 1 coin."
GRACED = "Boost each allied unit by 2. If that triggered a Grace, gain 1 coin."
GRACEFUL = "Grace 5: Gain 1 Armor."
TRIBUTE = "Deploy: If you pay Tribute 2, boost self by 4."


@each_case(
    asked("there is no space on the allied Melee row", melee=[1] * 9).gives(coins=1),
    asked("there is no space on the allied Melee row", melee=[1] * 8).gives(coins=0),
    asked("your opponent's hand is full", enemy_spares=10).gives(coins=1),
    asked("your opponent's hand is full", enemy_spares=9).gives(coins=0),
    asked("your hand is not full", enemy_spares=10).gives(coins=1),
    asked("your opponent's hand is not full", enemy_spares=10).gives(coins=0),
    each_turn("you have won a round", END).gives(coins=0),
    each_turn("you have won a round", NEXT_ROUND, END).gives(coins=1),
    each_turn("your opponent has won a round", NEXT_ROUND, END).gives(coins=0),
    each_turn("you have passed", END).gives(coins=0),
    each_turn("you have passed", "pass").gives(coins=1),
    each_turn("you have not passed", WAIT, "pass").gives(coins=1),
    each_turn("this unit is the highest unit", END, enemy_melee=[3]).gives(coins=1),
    each_turn("this unit is the highest unit", END, enemy_melee=[4]).gives(coins=0),
    asked("the base version of your leader ability has more than 1 Charge", leader=TWICE).gives(coins=1),
    asked("the base version of your leader ability has more than 2 Charges", leader=TWICE).gives(coins=0),
    given(UNUSED, WAIT, ORDER, END).gives(coins=1),
    deploy(WOULD_THRIVE, melee=[unit(2, "Thrive.")]).gives(coins=1),
    deploy(WOULD_THRIVE, melee=[unit(3, "Thrive."), 1]).gives(coins=0),
    cast(GRACED, melee=[unit(3, GRACEFUL)]).gives(coins=1, melee="5:armor1"),
    cast(GRACED, melee=[unit(2, GRACEFUL)]).gives(coins=0),
    deploy(TRIBUTE, "accept", coins=3).gives(coins=1, melee="7"),
    deploy(TRIBUTE, coins=1).gives(coins=1, melee="3"),
    cast("Damage each enemy unit by 2. If that damage destroyed a unit, gain 1 coin.", enemy_melee=[2]).gives(coins=1),
    cast("Damage each enemy unit by 2. If that damage destroyed a unit, gain 1 coin.", enemy_melee=[3]).gives(coins=0),
    given("As soon as you control an Elf, gain 1 coin.", 1, *[unit(2, tags=("Elf",))] * 2).gives(coins=1),
    given("Barricade: Adjacent units have +1 power.", special("Give each unit 1 Armor."), melee=[1]).gives(
        melee="3:armor1 2:armor1"
    ),
    given("Barricade: Adjacent units have +1 power.", END, melee=[1]).gives(melee="3 1"),
)
def test_conditions(case):
    case.check()


def when(trigger, *moves, **layout):
    """A unit that gains a coin whenever this happens."""
    return given(f"{trigger}, gain 1 coin.", *moves, **{"power": 9, **layout})


def counting(trigger, *moves, **layout):
    """The same with a boost, for triggers on coins."""
    return given(f"{trigger}, boost self by 1.", *moves, **layout)


POISON, LOCK = special("Poison each enemy unit.", "poison"), special("Lock each enemy unit.", "lock")
PUPS = special("Spawn 2 Pups on the allied Ranged row.", "pups")
FROST = special("Apply Frost to each enemy row for 2 turns.", "frost")
DRAW = special("Draw 2 cards.", "draw")
SPELL = special("Damage each enemy unit by 1.", "spell", tags=("Spell",))
SPENDER = unit(1, "Fee 1: Gain 1 Armor.")
ORDERLY = unit(1, "Order: Gain 1 Armor. Cooldown: 2.")
ELF = unit(1, name="elf", tags=("Elf",))


@each_case(
    when("When an enemy unit gains Poison", POISON, LOCK, enemy_melee=[1, 1]).gives(coins=2),
    when("When an enemy unit gains a status", POISON, LOCK, LOCK, enemy_melee=[1]).gives(coins=2),
    when("When you give a unit Poison", POISON, Theirs(POISON), enemy_melee=[1]).gives(coins=1),
    when("Shield. When this unit loses its Shield", HIT, HIT).gives(coins=1),
    when("Armor 3. When this unit loses Armor", HIT, HIT, HIT).gives(coins=2),
    when("When an enemy unit becomes damaged", SHOOT, SHOOT, enemy_melee=[9]).gives(coins=1),
    when("When an enemy unit takes excess damage", SHOOT, enemy_melee=[1, 2, 3]).gives(coins=1),
    when("When an enemy unit takes damage from a Spell", SHOOT, SPELL, enemy_melee=[9]).gives(coins=1),
    when("When an enemy unit takes damage from Frost", SHOOT, FROST, enemy_melee=[9]).gives(coins=1),
    when("When this unit is boosted by a special card", BOOST, unit(1, "Deploy: Boost each unit by 1.")).gives(coins=1),
    counting("When this unit is boosted by other abilities", BOOST).gives(melee="6"),
    when("When you spawn a unit", PUPS, Theirs(PUPS)).gives(coins=2),
    when("When you spawn one or more units", PUPS, Theirs(PUPS)).gives(coins=1),
    when(
        "When this unit is played or summoned from your deck",
        special("Summon each unit from your deck to the allied Melee row."),
        deck=[IT],
    ).gives(coins=1),
    when("When this unit is played or summoned from your deck", IT).gives(coins=0),
    when("When you draw an Elf", DRAW, Theirs(DRAW), deck=[ELF, 1], enemy_deck=[ELF]).gives(coins=1),
    counting("When you gain coins", *[special("Gain 5 coins.")] * 3).gives(melee="5"),
    counting("When you reach 0 coins", "fee melee-2", "fee melee-2", melee=[SPENDER], coins=2).gives(score=5),
    counting(
        "When you pay a Tribute", special("Tribute 1: Draw a card."), "accept", "fee melee-2", melee=[SPENDER], coins=2
    ).gives(score=5),
    when("One time in 2, when an enemy unit takes damage", SHOOT, enemy_melee=[9] * 5).gives(coins=2),
    when("Once for each effect, when an enemy unit takes damage", SHOOT, SHOOT, enemy_melee=[9] * 3).gives(coins=2),
    when("When you apply a row effect", FROST, Theirs(FROST)).gives(coins=2),
    when("When a unit enters your opponent's graveyard", SHOOT, HIT, melee=[1], enemy_melee=[1, 1]).gives(coins=2),
    when("When a unit leaves your graveyard", special("Banish each unit from your graveyard."), grave=[1, 2]).gives(
        coins=2
    ),
    when("When this unit is put into your deck", special("Shuffle each allied unit into your deck.")).gives(coins=1),
    when(
        "When this unit is moved to the top of your deck", special("Move each allied unit to the top of your deck.")
    ).gives(coins=1),
    when(
        "When this unit is moved to the top of your deck", special("Move each allied unit to the bottom of your deck.")
    ).gives(coins=0),
    when("When a card enters or leaves your deck", DRAW, Theirs(DRAW), deck=[1, 1], enemy_deck=[1]).gives(coins=2),
    when(
        "When you target an enemy unit with a special card", SHOOT, special("Lock an enemy unit."), enemy_melee=[9]
    ).gives(coins=1),
    when("When the Cooldown of an allied unit decreases", "order melee-2", WAIT, WAIT, WAIT, melee=[ORDERLY]).gives(
        coins=2
    ),
    when("When an allied unit triggers its Grace", BOOST, BOOST, melee=[unit(3, GRACEFUL)]).gives(coins=1),
    when("When an allied unit uses its Order", "order melee-2", LEADER, melee=[ORDERLY], leader=TWICE).gives(coins=1),
    when("When you use your leader's last Charge", LEADER, LEADER, leader=TWICE).gives(coins=1),
    when("After you use your leader ability", LEADER, LEADER, "order melee-2", melee=[ORDERLY], leader=TWICE).gives(
        coins=2
    ),
    when("Order: Boost self by 1. Charges: 2. Once all Charges are used up", ORDER, ORDER).gives(coins=1),
    given("Once both players have passed, gain 2 coins.", NEXT_ROUND).gives(coins=1),
    when("At the end of either player's turn", WAIT).gives(coins=2),
    when("When the damage that your cards deal in a turn reaches 4", SHOOT, SHOOT, enemy_melee=[9]).gives(coins=0),
    when("When the damage that your cards deal in a turn reaches 4", SHOOT, enemy_melee=[9] * 4).gives(coins=1),
    given(
        "Whenever you play a unit, before its Deploy, boost it by 2.",
        unit(1, "Deploy: Gain coins equal to this unit's power."),
    ).gives(coins=3),
    given("At the start of the game, gain 2 coins.", deck=[IT], starts_game=True).gives(coins=2),
)
def test_triggers(case):
    case.check()


@each_case(
    cast("One time this round, whenever you play a unit, boost it by 2.", 1, 5).gives(melee="3 5"),
    cast("This round, whenever you play a unit, boost it by 2.", 1, 5).gives(melee="3 7"),
    cast("This round, whenever you play a unit, boost it by 2.", NEXT_ROUND, 5).gives(melee="5"),
    cast("One time this turn, whenever you play a unit, boost it by 2.", 5).gives(melee="5"),
)
def test_reactions_that_an_effect_sets_up(case):
    case.check()
