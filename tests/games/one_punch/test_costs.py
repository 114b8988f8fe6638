"""Changed costs, and tokens that are paid, lost or stolen: OP-30."""

import pytest

import sampan
from sampan.cards.language.unreadable import UnreadableText
from tests.games.one_punch.table import ME, THEM, battle, nexus, side, unit
from tests.games.one_punch.test_phrases import texts, used
from tests.games.one_punch.test_secrets import known_to
from tests.support import rule

HERO, MONSTER = unit(name="Champ", cost=3), unit(name="Ogre", cost=3, tags="Monster")


def costs(held):
    return [card.get("cost") for card in held.hand]


@rule("OP-30")
@texts("Your Heroes cost 1 less to deploy.", "아군 히어로의 출격 비용이 1 감소한다.")
def test_a_lasting_discount_is_shown_and_paid(text):
    table = battle(side(base=nexus(text), hand=[HERO, MONSTER], deploy=2), side(hand=[HERO]))
    assert (costs(table.me), costs(table.them), table.choices("deploy")) == ([2, None], [None], ["deploy champ"])
    assert table.play("deploy champ", "place a1").me.deploy == 0


@rule("OP-30")
@texts("Enemy units cost 2 more to deploy.", "적 유닛의 출격 비용이 2 증가한다.")
def test_a_surcharge_is_explained_and_ends_under_silence(text):
    gag = nexus("Once a turn: Give an enemy unit 1 Silence.")
    table = battle(side(base=gag, hand=[HERO], deploy=3), {"a4": unit(text)})
    with pytest.raises(sampan.IllegalAction, match=r"Champ costs 5 deploy tokens.*OP-30"):
        table.step("deploy champ")
    assert table.play("ability nexus", "target a4").choices("deploy") == ["deploy champ"]


@texts(
    "This unit costs 2 less to deploy for each Monster in your retire zone.",
    "이 유닛의 출격 비용이 내 리타이어 존에 있는 괴인 하나당 2 감소한다.",
)
def test_a_cards_own_cost_never_falls_below_nothing_and_shows_nothing(text):
    tables = [
        battle(side(hand=[unit(text, cost=3), HERO], retired=retired))
        for retired in ([HERO, HERO], [MONSTER, HERO], [MONSTER, MONSTER])
    ]
    assert [costs(table.me) for table in tables] == [[None, None], [1, None], [0, None]]
    assert len({known_to(table, THEM) for table in tables}) == 1


@texts("If you control no units, this unit costs 1 less.", "내 전장에 유닛이 없다면 이 유닛의 비용이 1 감소한다.")
def test_a_cost_under_a_condition(text):
    table = battle(side(hand=[unit(text, cost=3), HERO], deploy=3))
    assert (costs(table.me), costs(table.play("deploy champ", "place a1").me)) == ([2, None], [None])


@texts(
    "The next Hero you deploy this turn costs 2 less.", "이번 턴에 다음에 출격시키는 히어로의 출격 비용이 2 감소한다."
)
def test_the_next_such_unit_alone_is_cheaper(text):
    table = used(text, hand=[HERO, HERO, MONSTER], deploy=5)
    assert "next Hero" in table["c1"].modifiers[0]["text"]["en"]
    assert costs(table.play("deploy ogre", "place a1").me) == [1, 1]
    assert (costs(table.play("deploy champ", "place b1").me), table.me.deploy) == ([None], 1)


@texts("Enemy units cost 1 more until your next turn.", "내 다음 턴 전까지 적 유닛의 출격 비용이 1 증가한다.")
def test_a_cost_changed_for_a_while(text):
    table = used(text, side(hand=[HERO]))
    assert [costs(table.play("end").them)[0], costs(table.play("end").them)[0]] == [4, None]


@texts("Draw a card. It costs 2 less.", "카드를 한 장 뽑는다. 그 대상의 출격 비용을 2 감소시킨다.")
def test_one_card_keeps_its_changed_cost_while_it_is_in_the_hand(text):
    leaver = unit("Once a turn: Return this unit to hand.", name="Leaver", cost=3)
    table = used(text, deck=[leaver], hand=[HERO], deploy=1)
    assert costs(table.me) == [None, 1]
    assert costs(table.play("deploy leaver", "place a1", "ability B").me) == [None, None]


def test_a_unit_that_has_just_been_returned_can_be_made_dearer():
    table = used("Return an enemy unit to its owner's hand and increase its cost by 2.", {"a4": HERO}, "target a4")
    assert (costs(table.them), table.view(ME).seats[THEM]["hand"]) == ([5], [None])


def test_changing_costs_in_a_hand_tells_nothing_of_it():
    tables = [used("Reduce the cost of each Hero in your hand by 1.", hand=[card] * 2) for card in (HERO, MONSTER)]
    assert [costs(table.me) for table in tables] == [[2, 2], [None, None]]
    assert known_to(tables[0], THEM) == known_to(tables[1], THEM)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Adjacent allied units cost 1 less.", "paid from the hand"),
        ("Enemy units cost 1 more for each Hero in your hand.", "hidden pile"),
        ("This unit costs 1 less for each Hero in your opponent's retire zone.", "hidden pile"),
        ("While the highest cost among cards in your hand is at least 5, this unit has +1 attack.", "hidden pile"),
        ("Once a turn: Reduce the cost of each Hero in your deck by 1.", "in a hand"),
    ],
)
def test_a_cost_that_could_not_work_or_would_leak_is_refused(text, message):
    with pytest.raises(UnreadableText, match=message):
        battle({"a2": unit(text)})


@texts("Your specials cost 1 less energy.", "모든 아군 유닛은 필살기에 드는 에너지가 1 감소한다.")
def test_cheaper_specials(text):
    caster = unit("Special (3): Draw a card.\nPay 3 energy: Draw a card.")
    table = battle(side({"a2": caster}, base=nexus(text), energy=2))
    assert (table.choices("special"), table.choices("ability")) == (["special A"], [])
    assert table.play("special A").me.energy == 0


@rule("OP-30")
@texts("Steal 3 energy from your opponent.", "상대의 에너지를 3개 빼앗는다.")
def test_stealing_takes_what_there_is(text):
    table = used(text, side(energy=2), energy=1)
    assert (table.me.energy, table.them.energy) == (3, 0)


@texts("Your opponent loses 2 deploy tokens.", "상대가 출격 토큰을 2개 잃는다.")
def test_losing_tokens(text):
    table = used(text, side(deploy=5), deploy=1)
    assert (table.me.deploy, table.them.deploy) == (1, 3)


@rule("OP-30")
@texts("You may pay 2 deploy tokens to draw a card.", "출격 토큰을 2개 지불하는 대가로 카드를 한 장 뽑을 수 있다.")
def test_a_payment_is_whole_or_not_offered(text):
    rich, poor = used(text, None, "accept", deploy=3), used(text, deploy=1)
    assert [(table.me.deploy, len(table.me.hand), table.asked[1]) for table in (rich, poor)] == [
        (1, 1, "turn"),
        (1, 0, "turn"),
    ]


def test_a_payment_in_part_is_not_made():
    table = used("Pay 2 energy. If you do, draw a card.", energy=1)
    assert (table.me.energy, table.me.hand) == (1, [])


def test_paying_at_the_start_of_an_ability_is_its_cost():
    base = nexus("Once per turn: Pay 2 energy to draw a card.")
    assert [battle(side(base=base, energy=energy)).choices("ability") for energy in (1, 2)] == [[], ["ability nexus"]]


@texts(
    "Spend all your energy. Deal damage equal to that amount to the enemy nexus.",
    "에너지를 모두 소모한다. 적 넥서스에게 그 수치만큼 피해를 준다.",
)
def test_spending_everything(text):
    table = used(text, energy=5)
    assert (table.me.energy, table["c5"].health) == (0, 15)


@texts(
    "While you have 2 or more energy, this unit has +3 attack.",
    "내가 에너지를 2개 이상 가지고 있다면 이 유닛은 공격력 +3을 얻는다.",
)
def test_a_bonus_follows_the_energy_that_a_unit_earns_by_itself(text):
    table = battle(side({"a2": unit(text), "b2": unit(speed=0)}, energy=1), {"b3": unit()})
    assert [table["a2"].attack, table.play("attack B b3")["a2"].attack] == [2, 5]


@rule("OP-30")
@texts("Pay 2 deploy tokens: Gain 1 energy.", "출격 토큰 2개 지불: 에너지를 1개 얻는다.")
def test_an_ability_with_another_cost_is_used_as_often_as_that_is_paid(text):
    table = battle(side(base=nexus(text), deploy=5)).play("ability nexus", "ability nexus")
    assert (table.me.deploy, table.me.energy, table.refused("ability nexus")) == (1, 2, "OP-30")


@texts("Pay 2 health: Draw a card.", "체력 2 지불: 카드를 한 장 뽑는다.")
def test_paying_health_is_not_damage_and_leaves_some(text):
    guard = nexus("Each allied unit takes no damage.")
    table = battle(side({"a2": unit(text, health=4)}, base=guard)).play("ability A")
    assert (table["a2"].health, len(table.me.hand), table.refused("ability A")) == (2, 1, "OP-30")


def test_a_negated_ability_has_cost_its_card_and_its_unit():
    mine = unit("Once a turn: Discard a card: Gain 3 energy.\nRetire this unit: Gain 3 energy.")
    table = battle(side({"a2": mine}, hand=[HERO]), {"a4": unit("When an enemy uses an ability, negate it.")})
    table.play("ability A", "target champ", "ability A 2")
    assert (table.me.energy, table.me.units, len(table.me.retired)) == (0, [], 2)


@rule("OP-30")
@texts(
    "As an additional cost to deploy this unit, retire another unit you control.",
    "이 유닛을 출격시키려면 추가 비용으로 다른 아군 유닛 하나를 리타이어시킨다.",
)
def test_an_additional_cost_frees_the_piece_that_the_unit_needs(text):
    tyrant, full = unit(text, name="Tyrant", cost=2), dict.fromkeys(("a1", "b1", "d1", "e1"), HERO)
    assert battle(side(hand=[tyrant], deploy=2)).refused("deploy tyrant") == "OP-30"
    assert battle(side(full, hand=[tyrant], deploy=1)).refused("deploy tyrant") == "OP-15"
    table = battle(side(full, hand=[tyrant], deploy=2)).play("deploy tyrant", "target b1", "place b1")
    assert (table["b1"].name, table.me.deploy, len(table.me.retired)) == ("Tyrant", 0, 1)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("This unit can only be deployed if an enemy retired this turn.", "deploy vulture"),
        ("Special (0): Draw a card. Activate only if an enemy retired this turn.", "special A"),
    ],
)
def test_a_condition_of_use(text, move):
    vulture = unit(text, name="Vulture")
    table = battle(side({"a2": vulture}, hand=[vulture], deploy=1), {"a3": unit(health=1)})
    assert (table.refused(move), move in table.play("attack A a3").choices()) == ("OP-30", True)


@pytest.mark.parametrize(("answer", "energy", "units"), [("accept", 0, 1), ("decline", 1, 0)])
def test_unless_you_pay(answer, energy, units):
    table = used("Retire this unit unless you pay 1 energy.", None, answer, energy=1)
    assert (table.me.energy, len(table.me.units)) == (energy, units)
