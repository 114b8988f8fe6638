"""Squares, moves by abilities, set stats, control, and what a card can count: OP-33."""

import pytest

from tests.games.one_punch.table import ME, THEM, Table, battle, names, side, unit
from tests.games.one_punch.test_phrases import texts, used
from tests.games.one_punch.test_secrets import known_to, their_retired
from tests.support import rule

MONSTER = unit(name="Ogre", tags="Monster")


def hurt(table):
    return [piece["square"] for piece in table.them.units if piece["health"] < 5]


@rule("OP-33")
@pytest.mark.parametrize(
    ("target", "squares"),
    [
        ("each enemy in front of this unit", ["b3", "b5"]),
        ("each enemy directly in front of this unit", ["b3"]),
        ("each enemy behind this unit", []),
        ("each enemy in this unit's file or rank", ["b3", "b5", "e2"]),
        ("each enemy in range", ["b3"]),
        ("each enemy in the enemy start zone", ["b5"]),
        ("each enemy in your half", ["e2"]),
        ("each enemy on the enemy half", ["b5", "d4"]),
        ("each enemy within 1 square of the enemy nexus", ["b5", "d4"]),
        ("the nearest enemy", ["b3"]),
    ],
)
def test_picking_by_place(target, squares):
    assert hurt(used(f"Deal 1 damage to {target}.", dict.fromkeys(("b3", "b5", "d4", "e2"), MONSTER))) == squares


def test_behind_goes_by_the_way_that_a_card_faces():
    mine = unit("When this unit attacks, deal 1 damage to each enemy directly behind the defender.")
    table = battle({"a3": mine}, dict.fromkeys(("b2", "b3", "b4"), MONSTER))
    assert hurt(table.play("attack A b3")) == ["b3", "b4"]


@texts("Deal 1 damage to all enemies in a straight line.", "일직선상의 모든 적에게 1만큼 피해를 준다.")
def test_a_straight_line_is_picked_by_a_card_in_it(text):
    table = used(text, dict.fromkeys(("b3", "b5", "d4", "e2"), MONSTER))
    assert table.choices() == ["target b3", "target b5", "target e2"]
    assert hurt(table.play("target b5")) == ["b3", "b5"]


@rule("OP-33")
@pytest.mark.parametrize(
    ("destination", "choices"),
    [
        ("up to 1 square", ["place a3", "place b4", "place a5", "decline"]),
        ("to its start zone", ["place a5", "place b5", "place d5", "place e5"]),
        ("next to your nexus", ["place c2", "place d2"]),
        ("to the centre square", ["place c3"]),
    ],
)
def test_where_a_unit_can_be_moved(destination, choices):
    table = used(f"Move an enemy {destination}.", {"a4": MONSTER}, "target a4")
    assert table.choices() == choices
    assert "Choose a square for Ogre." in table.view().prompt["text"]["en"]
    assert table.refused("place a1") == "OP-4"
    assert table.play(choices[0])[choices[0][-2:]].name == "Ogre"


@texts("Move this unit to any empty square.", "이 유닛을 원하는 빈 칸으로 옮긴다.")
def test_a_move_by_an_ability_costs_no_steps(text):
    assert used(text, None, "place e4")["e4"].steps_left == 2


def test_units_that_move_together_take_different_squares():
    table = used("Move each enemy next to your nexus.", {"a4": MONSTER, "b4": MONSTER}, "place c2")
    assert (table.choices(), hurt(table.play("place d2"))) == (["place d2"], [])
    assert [piece["square"] for piece in table.them.units] == ["c2", "d2"]


@pytest.mark.parametrize(("square", "cards"), [("a4", 1), ("a5", 0)])
def test_if_you_do_holds_only_after_a_swap(square, cards):
    table = used("Swap this unit with each enemy unit. If you do, draw a card.", {square: MONSTER})
    assert (len(table.me.hand), table["b2"].name) == (cards, "Ogre" if cards else "User")


def test_a_swap_that_cannot_be_made_is_no_payment():
    table = used("You may swap this unit with an enemy unit to draw a card.", {"a5": MONSTER})
    assert (table.asked[1], table.me.hand) == ("turn", [])


@rule("OP-33")
@pytest.mark.parametrize(
    ("effect", "dials"),
    [
        ("Set an enemy's attack to 0.", (0, 5, 5)),
        ("적 하나의 체력을 1로 만든다.", (2, 1, 5)),
        ("Set an enemy's health to 8.", (2, 8, 8)),
        ("Double the attack of an enemy this turn.", (4, 5, 5)),
        ("Give an enemy attack equal to this unit's health.", (7, 5, 5)),
    ],
)
def test_setting_and_raising_stats(effect, dials):
    piece = used(effect, {"a4": MONSTER}, "target a4")["a4"]
    assert (piece.attack, piece.health, piece.full_health) == dials


@rule("OP-33")
@texts("Take control of each enemy unit.", "모든 적 유닛의 조종권을 얻는다.")
def test_a_unit_that_changes_sides_acts_for_me_and_retires_to_its_owner(text):
    table = used(text, {"a4": unit(name="Turncoat", health=1), "a5": unit("This unit strikes back when attacked.")})
    assert (names(table.me.units), len(table.them.units)) == (["User", "Turncoat"], 1)
    table.play("attack B a5")
    assert (table.me.retired, names(table.them.retired)) == ([], ["Turncoat"])


def test_finishing_a_unit():
    assert used("Finish this unit.")["b2"].stance == "finished"


@texts(
    "If this unit has not moved this turn, it has +2 attack.",
    "이 유닛이 이번 턴에 이동한 적이 없다면 이 유닛은 공격력 +2를 얻는다.",
)
def test_a_bonus_for_standing_still(text):
    table = battle({"a2": unit(text)})
    assert [table["a2"].attack, table.play("move A a3")["a3"].attack, table.play("end")["a3"].attack] == [4, 2, 4]


def test_the_history_is_kept_when_nobody_reads_events():
    table = battle({"a2": unit("If this unit moved this turn, it has +2 attack.")})
    assert Table(table.state.resample(ME, 1)).play("move A a3")["a3"].attack == 4


def test_counting_what_retired_this_turn():
    mine = unit(
        "Once a turn: Your opponent discards a random card. Gain 1 energy for each enemy that retired this turn."
    )
    table = battle({"a2": mine}, side({"a3": unit(health=1)}, hand=[MONSTER])).play("attack A a3", "ability A")
    assert table.me.energy == 1


def test_counting_steps_and_lost_health():
    mine = unit("This unit has +1 attack for each square it moved this turn.")
    table = battle({"a2": mine}, {"b4": unit("This unit has +1 attack for each point of damage on it.")})
    table.play("move A a4", "attack A b4")
    assert (table["a4"].attack, table["b4"].attack, table.play("end")["a4"].attack) == (4, 6, 2)


def test_counting_status_counters():
    effect = "Give each damaged enemy 2 Burn. Deal 1 damage to each enemy for each status counter on it."
    table = battle({"a2": unit(f"Once a turn: {effect}")}, {"a3": unit(), "b3": unit()})
    assert [piece["health"] for piece in table.play("attack A a3", "ability A").them.units] == [1, 5]


def test_it_is_the_card_whose_stat_the_condition_asks_for():
    table = battle({"a2": unit(attack=3)}, {"a3": unit("If this unit's health is 2 or less, it has +3 attack.")})
    assert [table["a3"].attack, table.play("attack A a3")["a3"].attack] == [2, 5]


@rule("OP-7")
@texts(
    "This unit has +1 attack for each Monster in your retire zone.",
    "이 유닛은 내 리타이어 존에 있는 괴인 하나당 공격력 +1을 얻는다.",
)
def test_a_retire_zone_that_a_lasting_ability_tells_apart_lies_face_up(text):
    theirs = side({"a4": unit(text), "a3": unit(name="Imp", tags="Monster", health=1)}, retired=[MONSTER])
    table = battle(side({"a2": unit()}, retired=[MONSTER]), theirs).play("attack A a3")
    assert (table["a4"].attack, their_retired(table), table.view(THEM).seats[ME]["retired"]) == (
        4,
        ["Ogre", "Imp"],
        [None],
    )
    assert known_to(Table(table.state.resample(ME, 1)), ME) == known_to(table, ME)


@rule("OP-7")
def test_counting_units_of_any_kind_shows_nothing():
    table = battle(
        theirs=side({"a4": unit("This unit has +1 attack for each unit in your retire zone.")}, retired=[MONSTER])
    )
    assert (table["a4"].attack, their_retired(table)) == (3, [None])
