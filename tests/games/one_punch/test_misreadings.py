"""Texts that are easy to misread: each plays as its reader would expect, or is refused."""

import pytest

import sampan
from sampan.games.public import unwrap_game
from tests.games.one_punch.table import ME, THEM, battle, names, nexus, side, unit
from tests.support import rule

A, B, C = (unit(name=name) for name in ("Ant", "Bee", "Cat"))


def printed(text):
    language = unwrap_game(sampan.load("one-punch")).pool.language
    return language.print(language.read(text, "text", ("self", "printed", "board", "unit")))


@pytest.mark.parametrize(
    "text",
    [
        "이 유닛이 공격하면 그 대상에게 2 피해를 준다.",
        "When this unit attacks, deal 2 damage to the defender.",
        "When this unit attacks, deal 2 damage to that unit.",
    ],
)
def test_the_target_of_an_attack_is_the_defender(text):
    table = battle({"b2": unit(text)}, {"b3": unit()}).play("attack A b3")
    assert (table["b2"].health, table["b3"].health) == (5, 1)


@pytest.mark.parametrize(
    "text", ["이 유닛이 공격받으면 그 대상에게 화상 2를 준다.", "When this unit is attacked, give the attacker 2 Burn."]
)
def test_the_other_party_of_being_attacked_is_the_attacker(text):
    table = battle({"b2": unit()}, {"b3": unit(text)}).play("attack A b3")
    assert (table["b2"].statuses, table["b3"].statuses) == ({"burn": 2}, {})


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("When this unit attacks, give it 1 Stun.", "“this unit” or “the defender”"),
        ("When this unit is attacked, give it 2 Burn.", "“this unit” or “the attacker”"),
        ("적 유닛이 공격하면 그 대상에게 1 피해를 준다.", "“the attacker” or “the defender”"),
    ],
)
def test_an_it_with_two_candidates_is_asked_about(text, options):
    with pytest.raises(sampan.Error, match=options):
        battle({"b2": unit(text)})


@pytest.mark.parametrize(
    "text",
    [
        "When this unit attacks, heal it by 1.",
        "When this unit takes damage, give it +1 attack.",
        "When this unit retires, summon this unit from your retire zone and give it +2 attack.",
    ],
)
def test_the_card_itself_is_never_printed_as_the_target(text):
    korean = printed(text)["ko"]
    assert "그 대상" not in korean
    assert korean.startswith("이 유닛") and "자신의" in korean


@pytest.mark.parametrize(
    "text",
    [
        "Once a turn: Retire an allied unit, then summon a unit from your hand and heal your nexus by 1. "
        "Deal damage equal to the retired unit's attack to the enemy nexus.",
        "1턴에 1번: 아군 유닛 하나를 리타이어시킨 후, 패에서 유닛 하나를 소환한다. "
        "적 넥서스에게 리타이어한 유닛의 공격력만큼 피해를 준다.",
    ],
)
def test_the_retired_unit_is_not_the_one_summoned_after_it(text):
    table = battle(side({"a2": unit(text), "b2": unit(attack=7)}, hand=[A]))
    assert table.play("ability A", "target b2", "target ant", "place a1")["c5"].health == 13


@rule("OP-29")
@pytest.mark.parametrize(
    ("effect", "hands"),
    [
        ("Once a turn: Return an enemy unit to hand.", [[], ["Ant"]]),
        ("1턴에 1번: 적 유닛 하나를 패로 되돌린다.", [[], ["Ant"]]),
        ("Once a turn: Return an enemy unit to your hand.", [["Ant"], []]),
        ("1턴에 1번: 적 유닛 하나를 내 패로 되돌린다.", [["Ant"], []]),
    ],
)
def test_a_unit_returns_to_its_owners_hand_unless_the_text_says_whose(effect, hands):
    table = battle({"a2": unit(effect)}, {"a4": A}).play("ability A", "target a4")
    assert [names(table.me.hand), names(table.them.hand)] == hands


@rule("OP-29")
@pytest.mark.parametrize(
    "text",
    [
        "Once a turn: Look at the top 3 cards of your opponent's deck, then move one to the top.",
        "1턴에 1번: 상대의 덱 맨 위의 카드 3장을 본 후, 그중 하나를 덱 맨 위로 옮긴다.",
    ],
)
def test_a_card_moved_to_the_top_stays_in_its_deck(text):
    table = battle({"a2": unit(text)}, side(deck=[A, B, C]))
    my_deck = table.me.deck
    table.play("ability A", "target cat", "end")
    assert (table.me.deck, names(table.them.hand), table.view().active) == (my_deck, ["Cat"], THEM)


@rule("OP-24")
@pytest.mark.parametrize(
    "text",
    [
        "Once a turn: Put 2 Burn counters on each enemy unit.",
        "Once a turn: Give each enemy unit 2 Burn counters.",
        "1턴에 1번: 모든 적 유닛에게 화상 카운터를 두 개 놓는다.",
    ],
)
def test_a_counter_that_is_named_as_a_status_is_that_status(text):
    assert battle({"a2": unit(text)}, {"a4": A}).play("ability A")["a4"].statuses == {"burn": 2}


@rule("OP-27")
@pytest.mark.parametrize(
    "text",
    [
        "When this unit attacks, at the end of this turn, deal 1 damage to the defender.",
        "이 유닛이 공격하면 이번 턴이 끝날 때 공격 대상에게 1만큼 피해를 준다.",
    ],
)
def test_a_delayed_effect_keeps_the_defender_of_its_own_attack(text):
    table = battle({"a2": unit(text), "e2": unit()}, {"a3": A, "e3": B}).play("attack A a3", "attack B e3", "end")
    assert (table["a3"].health, table["e3"].health) == (2, 3)


def test_an_old_wording_for_a_retire_zone_is_understood():
    text = "1턴에 1번: 아군 리타이어 존에 유닛이 두 장 이상 있다면 에너지를 1개 얻는다."
    tables = [battle(side({"a2": unit(text)}, retired=retired)).play("ability A") for retired in ([A], [A, B])]
    assert [table.view().seats[ME]["energy"] for table in tables] == [0, 1]


@pytest.mark.parametrize(("theirs", "health"), [({"b3": A}, {"b4": 5}), ({"b3": A, "b4": B}, {"b3": 3, "b4": 5})])
def test_a_blocked_push_did_not_happen(theirs, health):
    text = "Special (0): Push each adjacent enemy unit 1 square. If you don't, deal 2 damage to them."
    table = battle({"b2": unit(text)}, theirs).play("special A")
    assert {square: table[square].health for square in health} == health


def test_the_starting_zone_narrows_the_units():
    text = "Special (0): Deal 1 damage to each friendly unit in your starting zone."
    table = battle({"b2": unit(text), "a1": A}).play("special A")
    assert (table["b2"].health, table["a1"].health) == (5, 4)


@pytest.mark.parametrize(
    "text",
    [
        "1턴의 1번, 자신의 유닛 1장을 리타이어 시키고 에너지 토큰 3개를 얻습니다.",
        "Once per turn, sacrifice an ally and gain 3 energy.",
    ],
)
def test_giving_up_a_unit_is_the_price_of_an_activated_ability(text):
    assert battle(side(base=nexus(text))).play("ability nexus").me.energy == 0
    table = battle(side({"b2": A}, base=nexus(text))).play("ability nexus")
    table.play(*table.choices("target"))
    assert (table["b2"], table.me.energy) == (None, 3)


@pytest.mark.parametrize(
    "text", ["Adjacent enemy units can attack only this unit.", "인접한 적은 이 유닛만 공격할 수 있습니다."]
)
def test_only_this_unit_is_the_one_with_the_ability(text):
    table = battle({"b2": A}, {"b3": unit(text), "c3": B})
    assert table.choices("attack") == ["attack A b3"]
