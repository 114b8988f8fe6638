"""What one part of a modern card's text means for another: its pronouns, its limits, and its other abilities."""

from tests.games.gwent.cases import (
    END,
    IT,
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

ORDER = "order melee-1"
FIRST, SECOND = "target enemy-melee-1", "target enemy-melee-2"
ELF = unit(1, name="elf", tags=("Elf",))
HIT = special("Damage each allied unit by 2.", "hit")


@each_case(
    deploy("Deploy: Lock an enemy unit, then boost self by 1, then damage it by 2.", enemy_melee=[5]).gives(
        melee="4", enemy_melee="3:lock"
    ),
    given("Whenever you play a unit, gain 1 Armor, then boost it by 2.", 5).gives(melee="3:armor1 7"),
    given("When this unit takes damage, give it Shield.", HIT).gives(melee="1:shield"),
    deploy("Deploy: Lock an enemy unit. If this unit is an Elf, damage it by 2.", tags=("Elf",), enemy_melee=[5]).gives(
        melee="3", enemy_melee="3:lock"
    ),
    cast(
        "Lock an enemy unit. If it is an Elf, boost each allied unit by 1. If it is an Elf, gain 1 coin.",
        melee=[5],
        enemy_melee=[ELF],
    ).gives(melee="6", coins=1),
    cast("Lock an allied unit, then damage an enemy unit by its power.", melee=[2], enemy_melee=[9]).gives(
        enemy_melee="7"
    ),
    cast("Return an allied unit to your hand and give it Doomed.", melee=[2]).gives(hand="u2:doomed"),
    cast("Lock each enemy unit. Spawn 2 Pups on the allied Melee row, then boost them by 2.", enemy_melee=[5]).gives(
        melee="3 3", enemy_melee="5:lock"
    ),
    deploy("Deploy: Lock an enemy unit, then damage another enemy unit by 2.", FIRST, enemy_melee=[5, 6]).gives(
        enemy_melee="5:lock 4"
    ),
    deploy("Deploy: Lock an enemy unit, then boost each other unit by 1.", enemy_melee=[5]).gives(
        melee="3", enemy_melee="6:lock"
    ),
)
def test_which_card_a_pronoun_means(case):
    case.check()


@each_case(
    deploy(
        "Deploy: Lock an enemy unit, then damage adjacent units by 1.", SECOND, melee=[9], enemy_melee=[5, 6, 7]
    ).gives(melee="9 3", enemy_melee="4 6:lock 6"),
    deploy("Deploy: Lock an enemy unit, then boost adjacent units by 1.", FIRST, melee=[9], enemy_melee=[5, 6]).gives(
        melee="10 3", enemy_melee="5:lock 6"
    ),
    cast("Lock an enemy unit, then destroy the unit to the left.", SECOND, enemy_melee=[5, 6, 7]).gives(
        enemy_melee="6:lock 7"
    ),
    cast("Lock an enemy unit, then gain 1 coin for each adjacent unit.", SECOND, enemy_melee=[5, 6, 7]).gives(coins=2),
    cast("Lock an enemy unit, then spawn a Pup on the opposite row.", enemy_ranged=[5]).gives(ranged="1"),
    cast("Spawn a Pup on an allied row, then apply Fog to the opposite row.", "row ranged").gives(
        enemy_effects="ranged:fog,0"
    ),
    given("Whenever you play a unit, spawn a Pup on the row.", 5, "place ranged-1").gives(ranged="5 1"),
    given(
        "When your opponent plays a unit, summon self from your deck to the opposite row.",
        Theirs(5),
        "place ranged-1",
        deck=[IT],
    ).gives(ranged="3"),
)
def test_which_place_the_words_mean(case):
    case.check()


@each_case(
    deploy("Deploy: Spend 2 coins, then boost self by that amount.", coins=5).gives(melee="5", coins=3),
    given("When this unit takes damage, gain coins equal to the damage dealt.", HIT).gives(coins=2),
    cast(
        "Damage an enemy unit by 5. Deathblow: Gain coins equal to the destroyed unit's base power.", enemy_melee=[4]
    ).gives(coins=4),
    cast("Damage each enemy unit by 3, then boost each allied unit by 1 less.", melee=[1], enemy_melee=[9]).gives(
        melee="3"
    ),
    cast("Spawn a Pup on the allied Melee row, then spawn the copy on the enemy Melee row.").gives(enemy_melee="1"),
    cast(
        "Destroy an enemy unit with 7 or less provisions, then gain coins equal to the unused provisions.",
        enemy_melee=[unit(1, provisions=5)],
    ).gives(coins=2),
)
def test_which_amount_or_copy_the_words_mean(case):
    case.check()


@each_case(
    deploy("Deploy, Conspiracy: Lock an enemy unit.", enemy_melee=[1, unit(2, "Spying.")]).gives(
        enemy_melee="1 2:lock,spying"
    ),
    cast("Spawn a base copy of a unit from your starting deck on the allied Melee row.", starting=["imp-b"]).gives(
        melee="2"
    ),
    cast(
        "Spawn a base copy of an enemy unit on the opposite row.",
        "target enemy-ranged-1",
        enemy_melee=[1],
        enemy_ranged=[2],
    ).gives(melee="", ranged="2"),
    given("At the start of the game, gain Shield.", deck=[IT], starts_game=True).gives(deck="it:shield"),
    given(leader("Order: Transform into a Pup."), "order leader", leader=IT).gives(melee="1"),
)
def test_parts_of_one_ability(case):
    case.check()


TRIBUTE = "Order: Gain 1 Armor. Tribute 2: Boost self by 4."
EXCESS = "Deploy: Damage an enemy unit by 5. Deathblow: Boost self by the excess."
ANY_BLOW = "Deploy: Damage an enemy unit by 5. Deathblow: Gain 1 coin. Order: Damage an enemy unit by 5."
SAID = "Counter: 2. Whenever you play an Elf, gain 1 coin and decrease the Counter by 1."
CHARGING = "Zeal. Order: Gain 1 coin. Charges: 1. Whenever you play an Elf, increase the number of Charges by 1."


@each_case(
    deploy(TRIBUTE, "accept", coins=2).gives(melee="7", coins=0),
    given(TRIBUTE, ORDER, coins=2).gives(melee="3:armor1", coins=2, offered=""),
    deploy(EXCESS, enemy_melee=[2]).gives(melee="6"),
    deploy(EXCESS, enemy_melee=[9]).gives(melee="3"),
    deploy(ANY_BLOW, FIRST, WAIT, ORDER, enemy_melee=[1, 1]).gives(coins=2),
    given(SAID, ELF, ELF, ELF).gives(coins=2),
    given(CHARGING, ELF, IT, *["order melee-2"] * 2).gives(coins=2, offered=""),
    given(
        "Order: Gain 1 coin. At the end of your turn, increase the number of Charges by 1. Charges: 1.",
        END,
        WAIT,
        ORDER,
        ORDER,
    ).gives(coins=2),
)
def test_one_abilitys_meaning_for_another(case):
    case.check()
