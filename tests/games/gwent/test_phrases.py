"""The nouns, rows, amounts and triggers of card text. Keywords have tests of their own."""

import pytest

from tests.games.gwent.table import ENEMY, ME, Table, artifact, cast, deploy, special, unit

CROWD = [
    unit(2, name="beast", tags=["Beast"]),
    unit(3, "Shield.", "vampire", ["Vampire"]),
    unit(9, name="gold", color="gold"),
    unit(5, "Armor: 2.", "armored"),
    artifact(),
]


@pytest.mark.parametrize(
    ("preparation", "noun", "fitting"),
    [
        ("", "unit", ["beast", "vampire", "gold", "armored"]),
        ("", "card", ["beast", "vampire", "gold", "armored", "artifact"]),
        ("", "artifact", ["artifact"]),
        ("", "Beast", ["beast"]),
        ("", "Beast or Vampire", ["beast", "vampire"]),
        ("", "Vampire or a Beast", ["beast", "vampire"]),
        ("", "gold unit", ["gold"]),
        ("", "bronze unit", ["beast", "vampire", "armored"]),
        ("", "unit with Shield", ["vampire"]),
        ("", "unit with 2 or more Armor", ["armored"]),
        ("Boost each Beast by 9.", "unit with 9 or more power", ["beast", "gold"]),
        ("Boost each Beast by 9.", "unit with 2 or less base power", ["beast"]),
        ("Boost each Beast by 1. Damage each gold unit by 1.", "boosted unit", ["beast"]),
        ("Boost each Beast by 1. Damage each gold unit by 1.", "damaged unit", ["gold"]),
        ("Give each Beast Vitality 1. Give each gold unit Bleeding 1.", "unit with Bleeding", ["gold"]),
        ("Give each Beast Vitality 1. Give each gold unit Bleeding 1.", "unit with Vitality", ["beast"]),
    ],
)
def test_what_a_noun_fits(preparation, noun, fitting):
    assert cast(f"{preparation} Banish each {noun}.", melee=CROWD).told("banish") == fitting


def test_a_special_card_is_found_in_a_pile():
    table = cast("Play a special card from your deck.", deck=[3, special("Gain 2 coins.", "purse")])
    assert table.moves == ["target purse"]
    assert table.play("target purse").me["coins"] == 2


def test_a_special_card_is_never_summoned():
    table = cast("Summon each card from your deck to each allied row.", deck=[3, special(name="spell")])
    assert (table.melee, table.me["deck"]) == ([3], 1)


@pytest.mark.parametrize(
    ("target", "touched"),
    [
        ("self", ["new"]),
        ("adjacent units", ["left", "right"]),
        ("each unit on this row", ["far", "left", "new", "right"]),
        ("each unit on the opposite row", ["facing"]),
        ("each unit on each enemy row", ["facing", "distant"]),
        ("the highest allied unit", ["behind"]),
        ("the lowest enemy unit", ["distant"]),
    ],
)
def test_whom_a_target_means(target, touched):
    table = deploy(
        unit(3, f"Deploy: Boost {target} by 1.", "new"),
        "melee-3",
        melee=[unit(1, name=name) for name in ("far", "left", "right")],
        ranged=[unit(7, name="behind")],
        enemy_melee=[unit(8, name="facing")],
        enemy_ranged=[unit(2, name="distant")],
    )
    assert table.told("boost") == touched


def test_a_dead_units_neighbours_are_those_beside_its_gap():
    bomb = unit(1, "Deathwish: Boost adjacent units by 1.")
    assert cast("Destroy the lowest unit.", melee=[5, 5, bomb, 5, 5]).melee == [5, 6, 6, 5]


def test_the_gap_stays_put_when_another_deathwish_spawns_first():
    egg, bomb = unit(1, "Deathwish: Spawn a Pup on this row."), unit(1, "Deathwish: Boost adjacent units by 1.")
    assert cast("Damage each unit by 1.", melee=[egg, 5, bomb, 5]).melee == [5, 5, 1]


@pytest.mark.parametrize(
    ("rows", "offered"),
    [
        ("a row", ["melee", "ranged", "enemy-melee", "enemy-ranged"]),
        ("an allied row", ["melee", "ranged"]),
        ("an enemy row", ["enemy-melee", "enemy-ranged"]),
        ("the opposite row", ["enemy-melee", "enemy-ranged"]),
    ],
)
def test_which_rows_a_special_offers(rows, offered):
    assert cast(f"Apply Frost to {rows}.").moves == [f"row {row}" for row in offered]


def test_a_random_row():
    tables = [cast("Apply Frost to a random enemy row.", seed=seed) for seed in range(10)]
    assert {tuple(table.hazards(ENEMY)) for table in tables} == {("frost", None), (None, "frost")}


def test_a_row_is_chosen_and_then_a_unit_on_it():
    table = cast("Damage a unit on an enemy row by 1.", "row enemy-ranged", enemy_melee=[5], enemy_ranged=[5])
    assert table.moves == ["target enemy-ranged-1"]


def test_hazards_are_cleared_from_one_row():
    table = cast("Apply Fog to each allied row. Clear all hazards from an allied row.", "row ranged")
    assert table.hazards(ME) == ["fog", None]


@pytest.mark.parametrize(
    ("text", "melee"),
    [
        ("Boost self by 2. Boost adjacent units by this unit's power.", [5, 9]),
        ("Boost self by 2. Boost adjacent units by this unit's base power.", [5, 7]),
        ("Boost adjacent units by 2 and destroy it. Boost self by its power.", [9]),
        ("Boost self by 2 for each allied unit.", [7, 4]),
        ("Spawn a Pup on this row for each allied unit.", [3, 4, 1, 1]),
    ],
)
def test_amounts(text, melee):
    assert deploy(unit(3, f"Deploy: {text}"), melee=[4]).melee == melee


def test_a_card_is_banished_from_the_graveyard():
    ghoul = unit(1, "Deploy: Banish a unit from your graveyard, then boost self by its power.")
    table = deploy(ghoul, "melee-1", "target giant", grave=[unit(7, name="giant"), unit(2, name="imp")])
    assert (table.melee, table.ids("graveyard")) == ([8], ["imp"])


def test_a_status_is_gained_or_given():
    table = deploy(unit(3, "Deploy: Gain Shield. Give adjacent units Resilience."), melee=[4])
    assert [card["statuses"] for card in table.me["rows"][0]] == [{"shield": 1}, {"resilience": 1}]


@pytest.mark.parametrize(("row", "coins"), [([2], 1), ([3], 0), ([artifact()], 0), ([], 0)])
def test_if_it_was_destroyed(row, coins):
    text = "Damage each enemy card by 2. If any were destroyed, gain 1 coin."
    assert cast(text, enemy_melee=row).me["coins"] == coins


@pytest.mark.parametrize(
    ("trigger", "cause", "near_miss"),
    [
        ("When this unit is boosted", "Boost each allied unit by 1.", "Boost each enemy unit by 1."),
        ("When this unit takes damage", "Damage each allied unit by 2.", "Damage each allied unit by 1."),
        ("When this unit is destroyed", "Destroy each allied unit.", "Destroy each enemy unit."),
        (
            "When an enemy unit moves",
            "Move each enemy unit to the other row.",
            "Move each allied unit to the other row.",
        ),
        ("When you discard a unit", "Discard each unit.", "Discard a random special card."),
    ],
)
def test_a_trigger_waits_for_its_event(trigger, cause, near_miss):
    layout = {"melee": [unit(5, f"Armor: 1. {trigger}, gain 1 coin.")], "enemy_melee": [5], "hand": [1]}
    assert (cast(cause, **layout).me["coins"], cast(near_miss, **layout).me["coins"]) == (1, 0)


def test_a_discarded_card_and_only_its_own_side_react():
    table = cast(
        "Discard each unit.",
        hand=[unit(1, "When you discard this card, gain 2 coins.")],
        enemy_melee=[unit(1, "When you discard a card, gain 1 coin.")],
    )
    assert (table.me["coins"], table.enemy["coins"]) == (2, 0)


@pytest.mark.parametrize(("who", "coins"), [("you play", [1, 1]), ("your opponent plays", [0, 1])])
def test_a_play_is_its_players_even_if_it_is_a_spy(who, coins):
    spy = unit(1, "Spying.")
    table = Table(melee=[unit(1, f"Whenever {who} a unit, gain 1 coin.")], hand=[spy], enemy_hand=[spy])
    assert [table.play("play unit", "place enemy-melee-1").me["coins"] for _ in range(2)] == coins


def test_a_unit_does_not_see_its_own_play():
    eager = unit(1, "Whenever you play a unit, boost it by 2.")
    assert deploy(eager, melee=[eager]).melee == [3, 1]
