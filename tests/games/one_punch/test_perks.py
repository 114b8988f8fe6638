"""Abilities that change who may attack, move or play: OP-31."""

import pytest

import sampan
from tests.games.one_punch.table import battle, nexus, side, unit
from tests.games.one_punch.test_phrases import texts, used
from tests.support import rule

MONSTER = unit(tags="Monster", health=9)


def targets(table):
    return [move.split()[-1] for move in table.choices("attack")]


@rule("OP-31")
@texts("Taunt.", "도발")
def test_taunt_binds_only_those_who_can_reach_it(text):
    table = battle({"b4": unit()}, {"a4": unit(text, name="Wall"), "c4": unit()})
    assert targets(table) == ["a4"]
    with pytest.raises(sampan.IllegalAction, match=r"Wall has Taunt.*OP-31"):
        table.step("attack A c5")
    assert targets(table.play("move A c3")) == ["c4"]


@pytest.mark.parametrize(
    ("mine", "theirs", "expected"),
    [
        ("This unit ignores Taunt.", "Taunt.", ["a4", "c4", "c5"]),
        ("", "Taunt. This unit cannot be attacked.", ["c4", "c5"]),
        ("This unit cannot attack.", "", []),
        ("이 유닛은 넥서스를 공격할 수 없다.", "", ["a4", "c4"]),
        ("This unit can only attack the nexus.", "Taunt.", ["c5"]),
        ("This unit cannot attack Monsters.", "", ["a4", "c5"]),
        ("", "This unit cannot be attacked by units that cost 1 or less.", ["c4", "c5"]),
        ("", "This unit cannot be attacked by units that cost 2 or more.", ["a4", "c4", "c5"]),
        ("", "Each enemy unit cannot attack your nexus.", ["a4", "c4"]),
    ],
)
def test_who_may_be_attacked(mine, theirs, expected):
    table = battle({"b4": unit(mine)}, {"a4": unit(theirs), "c4": MONSTER})
    assert targets(table) == expected
    assert {table.refused(f"attack A {square}") for square in {"a4", "c4", "c5"} - set(expected)} <= {"OP-31"}


def test_taunt_can_be_given_and_is_silenced():
    gag = unit("Once a turn: Give an enemy unit 1 Silence.")
    table = battle({"b4": gag}, side({"a4": unit()}, base=nexus("Each allied unit has Taunt.")))
    assert targets(table) == ["a4"]
    assert targets(table.play("ability A", "target a4")) == ["a4", "c5"]


@texts("This unit cannot be attacked from a distance.", "이 유닛은 인접한 유닛에게만 공격받는다.")
def test_only_an_adjacent_unit_can_attack_it(text):
    table = battle({"a2": unit("Range 2.")}, {"a4": unit(text)})
    assert (table.refused("attack A a4"), "a4" in targets(table.play("move A a3"))) == ("OP-31", True)


def test_a_unit_that_cannot_attack_finishes_with_its_steps():
    assert battle({"a2": unit("This unit cannot attack.")}).play("move A a4")["a4"].stance == "finished"


@rule("OP-31")
@texts("This unit can attack twice each turn.", "이 유닛은 1턴에 2번 공격할 수 있다.")
def test_two_attacks(text):
    table = battle({"a2": unit(text, speed=0)}, {"a3": MONSTER}).play("attack A a3")
    assert (table["a2"].attacked, table["a2"].stance) == (False, "acting")
    assert (table.play("attack A a3")["a3"].health, table["a2"].stance) == (5, "finished")


@texts("An allied unit can attack again.", "아군 유닛 하나는 한 번 더 공격할 수 있다.")
def test_a_finished_unit_gets_just_one_more_attack(text):
    table = battle(
        side({"a2": unit()}, base=nexus(f"{'Once a turn' if text.isascii() else '1턴에 1번'}: {text}")), {"a3": MONSTER}
    )
    table.play("finish A", "ability nexus", "target a2")
    assert (table.choices("move"), table["a2"].modifiers[0]["text"]["en"]) == ([], "1 more attack this turn")
    assert (targets(table.play("attack A a3")), table.me.energy) == ([], 2)


def test_acting_again_brings_steps_too():
    table = battle({"a2": unit("Once a turn: This unit can act again.")}, {"b4": MONSTER})
    table.play("move A a4", "attack A b4", "ability A", "attack A b4", "move A a2")
    assert (table["b4"].health, table["a2"].stance) == (5, "finished")


@rule("OP-31")
@texts("This unit can move through other units.", "이 유닛은 다른 유닛을 통과해 이동할 수 있다.")
def test_moving_through_units(text):
    table = battle({"a1": unit(text, speed=2), "b1": unit(speed=0)}, {"a2": unit()})
    assert sorted(table.choices("move")) == ["move A a3", "move A b2"]
    assert table.play("move A a3")["a3"].steps_left == 0


@texts("This unit can move diagonally.", "이 유닛은 대각선으로 이동할 수 있다.")
def test_moving_diagonally(text):
    table = battle({"e2": unit(text, speed=1)})
    assert sorted(move[-2:] for move in table.choices("move")) == ["d1", "d2", "d3", "e1", "e3"]


@rule("OP-31")
@pytest.mark.parametrize(
    ("text", "statuses"),
    [
        ("This unit is immune to status effects.", {}),
        ("이 유닛은 상태 이상에 걸리지 않는다.", {}),
        ("This unit is immune to Stun.", {"burn": 2}),
    ],
)
def test_immunity(text, statuses):
    table = used("Give an enemy unit 1 Stun and give it 2 Burn.", {"a4": unit(text)}, "target a4")
    assert (table["a4"].statuses, len(table.events("immune"))) == (statuses, 2 - len(statuses))


@pytest.mark.parametrize(
    ("mine", "theirs", "damage"),
    [
        ("This unit deals 3 more damage to Monsters.", "", 5),
        ("This unit deals 3 more damage to Robots.", "", 2),
        ("이 유닛은 괴인에게 두 배의 피해를 준다.", "This unit takes 1 less damage.", 3),
        ("This unit ignores damage reduction.", "This unit takes 1 less damage from Heroes.", 2),
        ("", "This unit takes 1 less damage from Heroes.", 1),
        ("", "This unit takes no damage from attacks.", 0),
        ("", "This unit takes no damage from abilities.", 2),
    ],
)
def test_damage_by_who_deals_it_to_whom(mine, theirs, damage):
    table = battle({"a2": unit(mine)}, {"a3": unit(theirs, tags="Monster", health=9)}).play("attack A a3")
    assert table["a3"].health == 9 - damage


@pytest.mark.parametrize(("harm", "health"), [("specials", 4), ("abilities", 5), ("attacks", 2)])
def test_no_damage_from_specials_or_abilities(harm, health):
    caster = unit("Special (0): Deal 2 damage to each enemy unit.\nOnce a turn: Deal 1 damage to each enemy unit.")
    table = battle({"a2": caster}, {"a4": unit(f"This unit takes no damage from {harm}.")})
    assert table.play("special A", "ability A")["a4"].health == health


@pytest.mark.parametrize(("mine", "health"), [("", 3), ("This unit is never struck back.", 5)])
def test_striking_back(mine, health):
    table = battle({"a2": unit(mine)}, {"a3": unit("This unit strikes back when attacked.")})
    assert table.play("attack A a3")["a2"].health == health


@pytest.mark.parametrize("text", ["cannot be pushed or pulled", "cannot be moved by enemy abilities"])
def test_a_unit_that_holds_its_ground(text):
    table = used("Push each enemy unit away by 1 square.", {"b3": unit(f"This unit {text}."), "c2": unit()})
    assert [piece["square"] for piece in table.them.units] == ["b3", "d2"]


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("Your opponent cannot deploy.", "deploy recruit"),
        ("상대는 능력을 쓸 수 없다.", "ability A"),
        ("Enemy units cannot use specials.", "special A"),
    ],
)
def test_a_barred_play_is_refused_and_the_others_are_not(text, move):
    mine = side(
        {"a2": unit("Special (0): Draw a card.\nOnce a turn: Draw a card.")}, hand=[unit(name="Recruit")], deploy=1
    )
    table = battle(mine, {"a4": unit(text)})
    assert table.refused(move) == "OP-31"
    assert len({"deploy recruit", "ability A", "special A"} & set(table.choices())) == 2


def test_a_barred_summon_does_nothing():
    table = used("Summon a unit from your hand.", {"a4": unit("Your opponent cannot summon.")}, hand=[unit()])
    assert (table.asked[1], len(table.me.units)) == ("turn", 1)


@rule("OP-33")
@pytest.mark.parametrize(
    ("duration", "last_turn"),
    [
        ("until your next turn", 4),
        ("until the end of your next turn", 5),
        ("until the end of your opponent's next turn", 4),
        ("until the end of its next turn", 4),
    ],
)
def test_a_duration_that_ends_with_a_later_turn(duration, last_turn):
    table = used(f"An enemy unit has -1 attack {duration}.", {"a4": unit()}, "target a4")
    assert table["a4"].modifiers[0]["text"]["en"] == f"-1 attack (through turn {last_turn})"
    while table["a4"].attack == 1 and table.view().turn < 9:
        table.play("end")
    assert table.view().turn == last_turn + 1
