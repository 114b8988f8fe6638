"""Printed text reads as a card would, and is read back as the same program."""

import pytest

from sampan.cards.language.tokens import keys_of, plural_of
from sampan.i18n.korean import conjugate
from tests.cards.language.test_references import pool_of
from tests.programs import PLACES


def read(game_id, text):
    pool, (column, row) = pool_of(game_id), PLACES[game_id][0]
    return pool.language.read(text, *pool.spec.reading(row, column))


def check(game_id, typed, language, words):
    program = read(game_id, typed)
    text = pool_of(game_id).language.print(program)[language]
    assert words in text
    assert read(game_id, text) == program


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Deploy: Draw a card. Zeal. Order: Gain 1 coin. Charges: 2.", "card.\nZeal. Order: Gain 1 coin. Charges: 2."),
        ("Deploy: If your coins are greater than or equal to 3, draw a card.", "your coin count is at least 3"),
        ("Deploy: Lock an enemy unit, then if you do, draw a card.", "unit, and if you do, draw"),
        ("Deploy: Spawn a base copy of self on your hand.", "in your hand"),
        ("Deploy: Spawn a base copy of self on the top of your deck.", "on the top of your deck"),
        ("Deploy: Spawn a base copy of an enemy unit on your hand.", "unit and put it into your hand"),
        ("Each adjacent unit cannot be boosted.", "No adjacent unit can be boosted."),
        ("Deploy: Spawn 2 Levies on this row. Draw a card. Boost the spawned card by 1.", "the spawned cards"),
        ("Deploy: Damage all units on a row by half their power.", "half their own power"),
        ("Deploy: Give an enemy unit without Bleeding Bleeding 2.", "Give Bleeding 2 to an enemy unit without"),
        ("Deploy: Gain 1 coin for each 3 Beasts in your deck.", "for every 3 Beasts"),
        ("Deploy: If there are no non-Elf units, draw a card.", "no non-Elf units,"),
        ("Whenever you play a Warfare, gain 1 coin.", "a Warfare card,"),
        ("Whenever you play a Soldier card, gain 1 coin.", "a Soldier,"),
        ("Deploy: Lock a unit with power equal to this unit's Armor.", "power equal to this unit's Armor"),
        ("Deploy: Choose a unit, then lock a unit with power equal to the Armor that it has.", "Armor that it has"),
    ],
)
def test_english(typed, words):
    check("gwent", typed, "en", words)


@pytest.mark.parametrize(
    ("game_id", "typed", "words"),
    [
        ("gwent", "Deploy: Lock an enemy unit and damage it by 1.", "적 유닛 하나를 구속하고 1만큼 피해를 준다"),
        ("gwent", "Deploy: Boost an ally by 2. If it is a Knight, give it Shield.", "기사면 보호막을 준다"),
        # Help that names no card could be for this one.
        ("gwent", "Deploy: Move an enemy to the other row and strengthen it by 1.", "옮기고 그 대상을 1만큼"),
        ("gwent", "Deploy: Damage a unit by 1. If it is an Elf, strengthen it by 2.", "엘프면 그 대상을 2만큼"),
        ("gwent", "Deploy: Choose a unit. If it is an Elf, lock it. Otherwise, poison it.", "않으면 그 대상을 중독"),
        (
            "gwent",
            "Deploy: Discard 2 cards, then banish a card from your deck.",
            "2장을 버린 후, 내 덱에서 카드 한 장을",
        ),
        ("gwent", "Deploy: Spawn 2 Levies on this row.", "징집병 2개를"),
        ("gwent", "Deploy: Spawn a Levy on each allied row.", "징집병을 하나씩"),
        ("gwent", "Deploy: Spawn a Levy (at 1 power) on this row.", "하나(전력 1)를"),
        ("gwent", "Deploy: Boost each other boosted ally by 1.", "증폭된 다른 모든 아군 유닛"),
        ("gwent", "Deploy: Lock another damaged unit.", "피해를 입은 다른 유닛 하나"),
        ("gwent", "Deploy: Lock a unit with less power than this unit.", "이 유닛의 전력보다 낮은"),
        ("gwent", "When an enemy moves, if you are losing, gain 1 coin.", "이동할 때 내가 지고 있다면"),
        ("gwent", "Once per turn, whenever you play a unit, gain 1 coin.", "턴마다 한 번, 내가 유닛을 낼 때 동전"),
        ("gwent", "Deploy: Gain 1 coin for each time you used an Order this turn.", "명령을 쓴 횟수 1회당"),
        ("pixel-tactics", "When this hero takes damage, give this hero +1 attack.", "피해를 받으면 자신에게"),
        ("one-punch", "Once a turn: Pay 2 energy: Draw a card.", "1턴에 1번, 에너지 2 지불: "),
        ("one-punch", "Once a turn: Draw a card.", "1턴에 1번: 카드를"),
    ],
)
def test_korean(game_id, typed, words):
    check(game_id, typed, "ko", words)


@pytest.mark.parametrize(
    ("noun", "plural"),
    [
        ("Footman", "Footmen"),
        ("Swordsman", "Swordsmen"),
        ("Human", "Humans"),
        ("Talisman", "Talismans"),
        ("Specimen", "Specimens"),
    ],
)
def test_a_name_in_man_has_its_own_plural(noun, plural):
    assert plural_of(noun) == plural
    assert keys_of(plural) == keys_of(noun + "s") == keys_of(noun)


@pytest.mark.parametrize(
    ("condition", "negated"),
    [("낸다면", "내지 않는다면"), ("패스했다면", "패스했던 것이 아니라면"), ("많다면", "많지 않다면")],
)
def test_a_condition_is_negated_as_its_verb_requires(condition, negated):
    assert conjugate(condition, "unless")[0] == negated
