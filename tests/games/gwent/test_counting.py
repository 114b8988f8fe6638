"""Amounts that are worked out, loops, and nouns that go by categories, factions and starting decks."""

import pytest

from tests.games.gwent.cases import IT, artifact, cast, deploy, each_case, given, leader, special, unit

ORDER = "order melee-1"
FIRST, SECOND = "target enemy-melee-1", "target enemy-melee-2"


@each_case(
    deploy("Deploy: Boost self by the difference between your coins and this unit's power.", coins=1).gives(melee="5"),
    deploy("Deploy: Boost self by the difference between your coins and this unit's power.", coins=7).gives(melee="7"),
    deploy("Deploy: Boost self by 2 more than your coins.", coins=1).gives(melee="6"),
    deploy("Deploy: Boost self by 2 less than your coins.", coins=1).gives(melee="3"),
    cast("Gain 1 coin for each 2 enemy units.", enemy_melee=[1] * 5).gives(coins=2),
    deploy("Deploy: Boost self by 1 for each 3 full points of your coins.", coins=8).gives(melee="5"),
    cast("Gain 1 coin for each unique enemy unit.", enemy_melee=[1, 1, 2]).gives(coins=2),
    cast("Destroy as many enemy units as your coins.", FIRST, SECOND, coins=2, enemy_melee=[1, 2, 3]).gives(
        enemy_melee="3"
    ),
    cast("Destroy the 2 enemy units with the highest power.", enemy_melee=[5, 1, 4, 2]).gives(enemy_melee="1 2"),
    cast(
        "Destroy as many of the enemy units with the lowest power as your coins.", coins=3, enemy_melee=[5, 1, 4, 2]
    ).gives(enemy_melee="5"),
    cast("Damage each enemy unit by 1, then gain coins equal to their number.", enemy_melee=[5, 5]).gives(coins=2),
    cast("Lock each enemy unit, then gain coins equal to the power that they have.", enemy_melee=[5, 2]).gives(coins=7),
    cast(
        "Lock an enemy unit, then gain coins equal to the amount by which the power of the locked card is below 7.",
        enemy_melee=[5],
    ).gives(coins=2),
)
def test_amounts(case):
    case.check()


@each_case(
    cast("Do this 3 times: damage each enemy unit by 1.", enemy_melee=[unit(5, "Shield.")]).gives(enemy_melee="3"),
    cast("Do this once for each enemy unit: gain 2 coins.", enemy_melee=[1, 1]).gives(coins=4),
    cast("Do this once for each enemy unit: gain 2 coins.").gives(coins=0),
    cast("Do this once, and once more for each allied unit: spawn a Pup on the allied Melee row.", melee=[5, 5]).gives(
        melee="5 5 1 1 1"
    ),
    cast("Do this until your coins is at least 5: gain 2 coins.").gives(coins=6),
    cast("Do this until you are losing: gain 1 coin.").gives(coins=9),
    cast("Provided you control a unit: Gain 1 coin. Gain 2 coins.", melee=[1]).gives(coins=3),
    cast("Provided you control a unit: Gain 1 coin. Gain 2 coins.").gives(coins=0),
)
def test_loops_and_conditions_over_several_sentences(case):
    case.check()


def test_a_chance_comes_up_about_as_often_as_it_says():
    case = given("Order: If a 1 in 3 chance comes up, boost self by 1. Charges: 90.", *[ORDER] * 90)
    assert 20 <= case.table().shown("score") - 3 <= 40


CROWD = [
    unit(1, "Shield.", "elf", tags=("Elf", "Soldier"), faction="scoiatael"),
    unit(2, "Thrive.", "beast", tags=("Beast",), faction="monsters", color="gold"),
    unit(3, "Order, Barricade: Gain 1 coin.", "guard", tags=("Human", "Soldier")),
    "imp-b",
]


@pytest.mark.parametrize(
    ("noun", "destroyed"),
    [
        ("Soldier Elf", "elf"),
        ("Gang unit", "imp-b"),
        ("legendary unit", "imp-b"),
        ("related unit", "guard"),
        ("unit of another faction than yours", "elf"),
        ("unit from your opponent's starting deck", "elf beast guard imp-b"),
        ("unit with a primary category that you do not control", "elf beast imp-b"),
        ("unit with a Gang category that you do not control", "imp-b"),
        ("unit with the same primary category as this unit", "guard"),
        ("unit with the same color as this unit", "elf guard imp-b"),
        ("unit with Barricade", "guard"),
        ("unit without Thrive", "elf guard imp-b"),
        ("unit without Shield", "beast guard imp-b"),
    ],
)
def test_what_a_noun_fits(noun, destroyed):
    own = {"tags": ("Human", "Cutups"), "related": ("guard",), "leader": leader(faction="monsters")}
    grave = destroyed.replace("elf", "elf:shield")
    given(f"Order: Destroy each enemy {noun}.", ORDER, enemy_melee=CROWD, **own).gives(enemy_grave=grave).check()


FLANKER = unit(4, "Flanking.")
TRAP = artifact("Ambush: When your opponent passes, gain 1 coin.")
ELF, BEAST = (unit(power, tags=(tag,)) for power, tag in ((1, "Elf"), (2, "Beast")))


@each_case(
    cast(
        "Spawn a Pup on the enemy Melee row. Destroy each enemy unit from outside your opponent's starting deck.",
        enemy_melee=[5],
    ).gives(enemy_melee="5"),
    cast("Boost each unit of your faction by 1.", melee=CROWD[1:], leader=leader(faction="monsters")).gives(
        melee="3 3 2"
    ),
    cast(
        "Spawn a Pup on the allied Melee row. Boost each unit from your starting deck by 1.", melee=[5], enemy_melee=[5]
    ).gives(melee="6 1", enemy_melee="5"),
    cast("Destroy each unit that is alone on its row.", melee=[1, artifact()], ranged=[2, 3]).gives(
        melee="0", ranged="2 3"
    ),
    cast("Boost each unit whose Flanking is active by 1.", melee=[FLANKER, FLANKER, 1]).gives(melee="5 4 1"),
    cast("Gain 1 coin for each face-down artifact.", melee=[TRAP, artifact()], enemy_melee=[TRAP]).gives(coins=1),
    cast("Gain 1 coin for each Elf in your starting deck.", starting=[ELF, ELF, 1], enemy_starting=[ELF]).gives(
        coins=2
    ),
    cast("Gain 1 coin for each Elf in your opponent's starting deck.", starting=[ELF], enemy_starting=[ELF] * 3).gives(
        coins=3
    ),
    cast("Gain 1 coin for each unique primary category among enemy units.", enemy_melee=[ELF, ELF, BEAST, 5]).gives(
        coins=2
    ),
    cast("Gain 1 coin for each unique Gang among enemy units.", enemy_melee=["imp-a", "imp-b", "imp-b"]).gives(coins=2),
    cast(
        "Gain 1 coin for each different status among enemy units.",
        enemy_melee=[unit(1, "Shield. Doomed."), unit(1, "Shield."), 1],
    ).gives(coins=2),
    cast(
        "Boost the highest allied unit of each primary category by 1.", melee=[ELF, unit(5, tags=("Elf",)), BEAST, 9]
    ).gives(melee="1 6 3 9"),
    cast(
        "Lock each enemy unit, then gain 1 coin for each Elf among them.", melee=[ELF], enemy_melee=[ELF, BEAST]
    ).gives(coins=1),
    cast(
        "Damage each enemy unit by 2, then gain 1 coin for each unit still in play among them.", enemy_melee=[1, 5, 5]
    ).gives(coins=2),
    cast(
        "Damage each enemy unit by 2, then gain 1 coin for each unit that is damaged or destroyed among them.",
        enemy_melee=[1, 5, unit(5, "Shield.")],
    ).gives(coins=2),
)
def test_counting_cards(case):
    case.check()


@each_case(
    given("Order: Gain 1 coin for each Elf you played this round.", ELF, 1, ELF, ORDER).gives(coins=2),
    given(
        "Order: Gain 1 coin for each unit that died this game.", special("Destroy each Elf."), ORDER, melee=[ELF] * 2
    ).gives(coins=2),
    given("Order: Boost each unit that was played this turn by 1.", ELF, 5, ORDER).gives(melee="3 1 6"),
    given("Order: Boost each unit that was not played this turn by 1.", ELF, 5, ORDER).gives(melee="4 2 5"),
    given("Order: Boost the last unit you played by 1.", 5, ELF, special(), ORDER).gives(melee="3 5 2"),
    given("Order: Boost self by the coins you spent this turn.", special("Spend 2 coins."), ORDER, coins=5).gives(
        melee="5"
    ),
    given(
        "Deploy: Boost self by 1 for each time you used your leader this round.",
        "order leader",
        "order leader",
        IT,
        leader=leader("Order: Gain 1 coin. Charges: 3."),
    ).gives(melee="5"),
)
def test_what_happened_earlier(case):
    case.check()
