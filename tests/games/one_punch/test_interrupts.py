"""Abilities that wait for what one card does to another, and those that stop or change it: OP-32."""

import pytest

from sampan.cards.language.unreadable import UnreadableText
from tests.games.one_punch.table import THEM, battle, nexus, side, unit
from tests.games.one_punch.test_phrases import texts
from tests.support import rule

FRAIL = unit(health=1, cost=4)


@rule("OP-32")
@texts("When this unit retires an enemy, gain 1 energy.", "이 유닛이 적을 리타이어시키면 에너지를 1개 얻는다.")
def test_only_the_killer_is_rewarded(text):
    table = battle({"a2": unit(text), "b2": unit(text)}, {"a3": unit(health=3), "b3": unit()})
    assert [table.play(move).me.energy for move in ("attack A a3", "attack B a3")] == [0, 1]


@pytest.mark.parametrize(
    ("how", "effect", "energy"),
    [
        ("", "Deal 1 damage to each enemy unit", 2),
        ("", "Retire each enemy unit", 2),
        ("", "Return each enemy unit to hand", 0),
        (" with an attack", "Deal 1 damage to each enemy unit", 0),
    ],
)
def test_what_counts_as_retiring_a_unit(how, effect, energy):
    mine = unit(f"When this unit retires an enemy{how}, gain 1 energy.\nOnce a turn: {effect}.")
    assert battle({"a2": mine}, {"a4": FRAIL, "b4": FRAIL}).play("ability A").me.energy == energy


def test_a_unit_that_burns_has_no_killer():
    mine = unit("When this unit attacks, give the defender 1 Burn.\nWhen this unit retires an enemy, draw 5 cards.")
    table = battle({"a2": mine}, {"a3": unit(health=3)}).play("attack A a3", "end", "end")
    assert (table["a3"], len(table.me.hand)) == (None, 1)


@texts("When killed by an attack, deal 3 damage to the attacker.", "공격으로 죽으면 공격자에게 3 피해")
def test_being_retired_by_an_attack(text):
    theirs = {"a3": unit(text, health=1)}
    assert battle({"a2": unit()}, theirs).play("attack A a3")["a2"].health == 2
    by_ability = battle({"a2": unit("Once a turn: Retire each enemy unit.")}, theirs).play("ability A")
    assert (by_ability["a3"], by_ability["a2"].health) == (None, 5)


@texts(
    "The first time this unit would be retired each game, its health becomes 1 instead.",
    "1판에 1번, 이 유닛이 리타이어될 경우 대신 체력이 1이 된다.",
)
def test_health_that_becomes_1_instead_of_retiring(text):
    table = battle({"a2": unit(attack=9), "b2": unit()}, {"a3": unit(text)}).play("attack A a3")
    assert table["a3"].health == 1
    assert table.play("attack B a3")["a3"] is None


@texts("This unit cannot attack the turn it is deployed.", "출격한 턴 공격 불가")
def test_no_attack_in_the_turn_of_deployment(text):
    table = battle(side(hand=[unit(text, name="slow")], deploy=1), {"a2": unit()}).play("deploy slow", "place a1")
    assert table.choices("attack") == []
    assert "attack A a2" in table.play("end", "end").choices("attack")


def test_the_victim_and_the_killer():
    mine = unit("When this unit retires an enemy with an attack, gain energy equal to that unit's cost.")
    theirs = unit("When this unit retires, deal 3 damage to the unit that retired it.", health=1, cost=4)
    table = battle({"a2": mine}, {"a3": theirs}).play("attack A a3")
    assert (table.me.energy, table["a2"].health) == (4, 2)


def test_a_kill_can_bring_another_attack():
    mine = unit("When this unit retires an enemy, it can attack again.", speed=0)
    table = battle({"a2": mine}, {"a3": FRAIL, "b3": unit()}).play("attack A a3", "attack A b3")
    assert (table["b3"].health, table["a2"].stance, table.me.energy) == (3, "finished", 1)


@texts(
    "When this unit deals damage, heal your nexus by that amount.",
    "이 유닛이 피해를 주면 내 넥서스를 그 수치만큼 회복한다.",
)
def test_dealing_damage(text):
    base = nexus("Once a turn: Deal 5 damage to your nexus.")
    table = battle(side({"a2": unit(text, attack=3)}, base=base), {"a3": unit("This unit takes 1 less damage.")})
    assert table.play("ability nexus", "attack A a3")["c1"].health == 17


@pytest.mark.parametrize("trigger", ["attacks the nexus", "deals damage to the enemy nexus"])
def test_a_trigger_that_names_both_cards(trigger):
    mine = {"b4": unit(f"When this unit {trigger}, gain 1 energy.")}
    assert [battle(mine, {"a4": unit()}).play(f"attack A {square}").me.energy for square in ("a4", "c5")] == [0, 1]


def test_a_card_that_is_attacked_by_such_a_unit_answers_even_as_it_retires():
    theirs = unit("When this unit is attacked by a Hero, deal 1 damage to the attacker.", health=1)
    tables = [battle({"a2": unit(tags=tags)}, {"a3": theirs}).play("attack A a3") for tags in ("Hero", "Monster")]
    assert [table["a2"].health for table in tables] == [4, 5]


@rule("OP-32")
@texts(
    "Once per game, when your opponent activates a special, negate it.",
    "1게임에 1번, 상대가 필살기를 발동하면 그 발동을 무효로 한다.",
)
def test_a_negated_special_stays_used_and_paid_for(text):
    caster = unit("Special (2): Draw a card.\nOnce a turn: Draw a card.")
    table = battle(side({"a2": caster, "b2": caster}, energy=4), {"a4": unit(text)}).play("ability A", "special A")
    assert (len(table.me.hand), table.me.energy, table.choices("special")) == (1, 2, ["special B"])
    assert len(table.play("special B").me.hand) == 2


def test_a_use_is_answered_after_it_has_happened():
    watcher = unit("When an enemy uses a special, deal 1 damage to it.")
    table = battle({"a2": unit("Special (0): Fully heal this unit.")}, {"a4": watcher}).play("special A")
    assert table["a2"].health == 4


@pytest.mark.parametrize(
    ("mine", "theirs", "health"),
    [
        ("", "When this unit is attacked, negate that attack.", 9),
        ("", "When this unit is attacked, negate it.", 9),
        ("", "이 유닛이 공격받으면 그 공격의 피해가 1 감소한다.", 8),
        ("", "When this unit is attacked, it takes no damage from that attack.", 9),
        ("If this unit has not moved this turn, its attacks deal double damage.", "", 5),
        ("When this unit attacks, deal double damage.", "", 5),
        ("When this unit attacks a Hero, that attack deals 1 more damage and that attack deals double damage.", "", 4),
        ("When this unit attacks a Monster, that attack deals 1 more damage.", "", 7),
    ],
)
def test_an_attack_is_changed_before_it_hits(mine, theirs, health):
    table = battle({"a2": unit(mine)}, {"a3": unit(theirs, health=9)}).play("attack A a3")
    assert (table["a3"].health, table["a2"].attacked) == (health, True)


@texts(
    "When an adjacent ally is attacked, redirect that attack to this unit.",
    "인접한 아군이 공격받으면 그 공격의 대상을 이 유닛으로 바꾼다.",
)
def test_a_redirected_attack_needs_no_range(text):
    table = battle({"a2": unit()}, {"a3": unit(), "a4": unit(text)}).play("attack A a3")
    assert (table["a3"].health, table["a4"].health) == (5, 3)


@texts(
    "The first time this unit would be retired, it survives with 2 health instead.",
    "1게임에 1번, 이 유닛이 리타이어하려 하면 대신 체력 2로 살아남는다.",
)
def test_surviving_once(text):
    table = battle({"a2": unit("Once a turn: Retire an enemy unit."), "b2": unit()}, {"a3": unit(text)})
    assert table.play("ability A", "target a3")["a3"].health == 2
    assert table.play("attack B a3")["a3"] is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Once a turn: Negate it.", "nothing to negate"),
        ("When this unit attacks, at the end of this turn, negate that attack.", "is over"),
        ("When this unit takes damage, it survives with 1 health.", "in place of retiring"),
        ("When this unit attacks, deal 1 damage to the victim.", "needs a trigger"),
        ("When this unit takes damage, prevent that damage.", "has been dealt"),
        ("At the start of the game, draw a card.", "Only a nexus"),
        ("Each ally cannot attack a unit next to it.", "in quotes"),
    ],
)
def test_what_could_never_work_is_refused(text, message):
    with pytest.raises(UnreadableText, match=message):
        battle({"a2": unit(text)})


def test_finishing_by_itself_sets_an_ability_off():
    table = battle({"a2": unit("When this unit finishes, draw a card.", speed=0)}, {"a3": unit()})
    assert len(table.play("attack A a3").me.hand) == 1


def test_getting_a_status_and_drawing():
    mine = unit("Once a turn: Give each enemy 1 Bind and give them 1 Burn.\nWhen an enemy gets Burn, draw a card.")
    table = battle({"a2": mine}, {"a4": unit("When your opponent draws a card, gain 1 energy.")}).play("ability A")
    assert (len(table.me.hand), table.them.energy, table.play("end").them.energy) == (1, 1, 1)


def test_retiring_to_pay():
    fodder = unit("When this unit is retired to pay for a deployment, draw a card.", health=1)
    table = battle(side({"a1": fodder}, hand=[unit(name="Recruit")])).play("deploy recruit", "retire a1", "place a1")
    assert len(table.me.hand) == 1
    assert battle({"a2": unit()}, {"a3": fodder}).play("attack A a3").them.hand == []


def test_winning_at_the_start_of_the_game():
    table = battle(theirs=side(base=nexus("At the start of the game, you win the game.")), turn=0).play("end")
    assert table.state.winners == (THEM,)


@texts(
    "The first time this unit would take damage, prevent that damage.",
    "이 유닛이 처음으로 피해를 받게 되면 그 피해를 막는다.",
)
def test_preventing_the_first_damage(text):
    table = battle({"a2": unit(), "b2": unit()}, {"a3": unit(text)})
    assert [table.play(move)["a3"].health for move in ("attack A a3", "attack B a3")] == [5, 3]


def test_a_unit_that_this_one_damaged_retires_to_another():
    mine = unit("When a unit dealt damage by this unit this turn retires, gain 2 energy.")
    theirs = {"a3": unit(health=3), "b3": FRAIL}
    table = battle({"a2": mine, "b2": unit(), "c2": unit()}, theirs).play("attack A a3", "attack C b3")
    assert [table.me.energy, table.play("attack B a3").me.energy] == [0, 2]
