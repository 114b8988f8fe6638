"""Where a modern card plays otherwise than an original one with the same text."""

from dataclasses import replace

import pytest

from tests.games.gwent.cases import END, IT, WAIT, ModernTable, cast, deploy, each_case, given, special, unit
from tests.support import rule

pytestmark = rule("GK-10")

ELF = unit(2, tags=("Elf", "Soldier"), faction="scoiatael")
FROST = "Apply Frost to each enemy row for 2 turns."


@pytest.mark.parametrize(
    ("case", "part", "original", "modern"),
    [
        (cast(FROST, IT), "enemy_effects", "melee:frost,1 ranged:frost,1", "melee:frost,2 ranged:frost,2"),
        (cast("Seize each enemy unit.", enemy_melee=[1, unit(2, "Spying.")]), "melee", "1 2", "1:spying 2"),
        (given("Harmony.", unit(2, tags=("Elf",), faction="monsters")), "melee", "3 2", "4 2"),
        (given("Harmony.", ELF, tags=("Elf",)), "melee", "4 2", "3 2"),
        (given("Harmony.", ELF, tags=("Human", "Elf", "Soldier")), "melee", "3 2", "4 2"),
        (given("Harmony.", unit(2, tags=("Elf",))), "melee", "3 2", "3 2"),
        (
            cast("Reveal each unit in your hand. Gain 1 coin for each revealed unit in your hand.", hand=[1, 2]),
            "coins",
            2,
            0,
        ),
        (
            given("Order: Gain 1 coin.", "order melee-1", special("Give each allied unit 1 Charge."), WAIT),
            "offered",
            "order melee-1",
            "",
        ),
        (given("Order, Barricade: Gain 1 coin."), "offered", "order melee-1", ""),
        (given("Armor 1. Order, Barricade: Gain 1 coin."), "offered", "order melee-1", "order melee-1"),
        (given("Fee 1: Barricade: Boost self by 1.", coins=1), "offered", "fee melee-1", ""),
        (deploy("Deploy: Gain 1 coin. Barricade: Gain 2 coins. Devotion: Gain 4 coins."), "coins", 1, 5),
        (
            given("Order: Boost all copies of self by 1.", "order melee-1", melee=[IT, IT], enemy_melee=[IT]),
            "enemy_melee",
            "4",
            "3",
        ),
        (cast("Draw a card, then give it 2 Armor.", deck=[1]), "hand", "u1", "u1:armor2"),
        (
            given("Spying.", special("Summon each unit from your deck to the allied Melee row."), deck=[IT]),
            "melee",
            "",
            "3:spying",
        ),
    ],
    ids=lambda value: value.card.text[:50] if hasattr(value, "card") else "",
)
def test_a_card_follows_its_own_keyword_rules(case, part, original, modern):
    tables = [replace(case, card=replace(case.card, keyword_rules=rules)).table() for rules in ("original", "modern")]
    assert [table.shown(part) for table in tables] == [original, modern]


def test_an_order_whose_condition_fails_is_refused_by_this_rule():
    assert given("Order, Barricade: Gain 1 coin.").table().refusal("order melee-1") == "GK-10"


def test_create_never_offers_the_card_itself():
    table = ModernTable(hand=["imp-a"]).do("play imp-a", "place melee-1", "place melee-2")
    assert table.shown("melee") == "1 2"


def under(hazard, turns, *moves, **layout):
    return cast(f"Apply New {hazard} to each enemy row for {turns} turns.", *moves, **layout)


@each_case(
    under("Frost", 2, enemy_melee=[3, 9]).gives(enemy_melee="3 7"),
    under("Fog", 2, enemy_melee=[3, 9]).gives(enemy_melee="1 9"),
    under("Rain", 2, enemy_melee=[5, 5, 5]).gives(enemy_score=13),
    under("Storm", 2, enemy_melee=[5, 5, 5]).gives(enemy_melee="4 4 4"),
    under("Cataclysm", 2, enemy_melee=[5, 5], enemy_ranged=[5]).gives(enemy_score=9, enemy_ranged="2"),
    under("Blood Moon", 2, enemy_melee=[9]).gives(enemy_melee="9:bleeding2"),
    under("Blood Moon", 2, WAIT, END, enemy_melee=[9]).gives(enemy_melee="6:bleeding1"),
    under("Dragon's Dream", 2, enemy_melee=[5, 9]).gives(enemy_melee="5 9"),
    under("Dragon's Dream", 2, WAIT, END, enemy_melee=[5, 9]).gives(enemy_melee="2 6", enemy_effects=""),
)
def test_a_modern_packs_row_effects(case):
    case.check()
