"""What each "it" is bound to, and the texts that are refused because it could be two things or do nothing."""

from functools import cache

import pytest

import sampan
from sampan.cards.language.unreadable import UnreadableText
from sampan.games.public import unwrap_game
from tests.programs import PLACES


@cache
def pool_of(game_id):
    return unwrap_game(sampan.load(game_id)).pool


def printed(game_id, text):
    pool, (column, row) = pool_of(game_id), PLACES[game_id][0]
    return pool.language.print(pool.language.read(text, *pool.spec.reading(row, column)))


@pytest.mark.parametrize(
    ("game_id", "typed", "words"),
    [
        ("one-punch", "이 유닛이 공격하면 그 대상에게 2 피해를 준다.", "damage to the defender"),
        ("one-punch", "이 유닛이 공격받으면 그 대상에게 2 피해를 준다.", "damage to the attacker"),
        ("one-punch", "When this unit retires, return it to hand.", "return this unit to"),
        ("one-punch", "When this unit retires, summon it from your retire zone and heal it by 1.", "heal this unit"),
        ("gwent", "Deploy: Damage an enemy by that unit's power.", "by its power"),
        ("gwent", "Deploy: Return an enemy unit to hand. Its owner draws a card.", "Its owner draws"),
        ("gwent", "Deploy: Your opponent draws a card. Put it into your hand.", "it to your hand"),
        ("gwent", "Deploy: Boost each ally by half their power.", "half its own power"),
        ("gwent", "Deploy: Destroy an ally, then boost an ally by its power.", "by the destroyed card's power"),
        ("gwent", "Deploy: Damage an enemy by 1. Draw a card. Lock it.", "Lock the damaged card"),
        ("gwent", "Deploy: Look at 2 cards from your deck, then play one and place the other on top.", "of your deck"),
        ("gwent", 'Deploy: Give each ally "Deathwish: Gain 1 coin." Destroy each ally.', '". Destroy each'),
        ("pixel-tactics", "Spell: Revive an allied corpse and give it +1 attack.", "give it +1"),
        ("pixel-tactics", "Spell: Deal damage equal to the number of its power markers to each enemy.", "its own"),
    ],
)
def test_a_reference_is_printed_so_that_it_has_one_meaning(game_id, typed, words):
    text = printed(game_id, typed)
    assert words in text["en"]
    assert printed(game_id, text["en"]) == printed(game_id, text["ko"]) == text


@pytest.mark.parametrize(
    ("game_id", "typed", "said"),
    [
        ("one-punch", "When this unit attacks, give it 1 Stun.", "“this unit” or “the defender”"),
        (
            "gwent",
            "Deploy: Damage an enemy by 2 and boost self by 1, then lock it.",
            "“the damaged card” or “this card”",
        ),
        ("gwent", "Deploy: Destroy an enemy, then lock it.", "not in play by then"),
        ("gwent", "Deploy: Boost self by the destroyed unit's power.", "Nothing earlier"),
        ("gwent", "Deploy: Discard the others.", "needs “one of them”"),
        ("gwent", "Deploy: Damage an allied enemy unit by 1.", "No card is"),
        ("gwent", "Deploy: Draw a card if you do.", "needs an effect"),
        ("gwent", "Deploy: Boost self by the excess.", "needs damage to be dealt"),
        (
            "gwent",
            "Deploy: Draw a card. If you control an Elf, boost self by the drawn card's power instead.",
            "Nothing earlier",
        ),
        ("gwent", "Deploy: Boost an ally by 2, then boost another ally by 1.", "other than it"),
        ("gwent", "Deploy: Damage an enemy by 2, then damage adjacent enemies by 1.", "adjacent to it"),
        ("gwent", "Deploy: Destroy an enemy artifact, then damage adjacent units by 2.", "adjacent to it"),
        ("gwent", "Deploy: Damage an enemy by 1. If you control a damaged ally, heal it by 2.", "either of two cards"),
        ("gwent", "Deploy: Damage each enemy by 2 if it is boosted.", "there are several cards"),
        ("gwent", "Deploy: Damage each enemy by 2 if its power is greater than 5.", "there are several cards"),
        ("gwent", "Deploy: Damage an enemy by 1, then draw a card. Repeat 2 more times.", "how much of the sentence"),
        ("gwent", "Deploy: For each enemy, draw a card and boost self by 1.", "Cannot read"),
        ("gwent", "Deploy: Damage an enemy by 1. Repeat 2 more times. Draw that many cards.", "needs damage"),
        ("gwent", "배치: 카드를 1장 버리고 카드를 2장 뽑을 수 있다.", "optional too"),
        ("gwent", "배치: 상대는 카드를 1장 버릴 수 있다.", "own player"),
        ("gwent", "Deploy: Draw a card, then return it to hand.", "in that hand already"),
        ("one-punch", "Special (1): Draw a card. Put it into your hand.", "in that hand already"),
        ("gwent", "Deploy: Return an enemy unit to your hand. Its owner draws a card.", "either player"),
        ("pixel-tactics", "Spell: Return a hero to your hand. Its owner draws a card.", "either player"),
        ("gwent", "Deploy: Roll a die. On 7 or more, draw a card.", "1 to 6"),
        ("gwent", "Deploy: Choose 2 enemies. Lock one of them. Destroy one of them.", "picked already"),
        ("gwent", "Deploy: Choose an enemy. Choose an ally. Destroy those units.", "which cards"),
        ("gwent", "Deploy: Damage self and an enemy by 1, then destroy it.", "which cards"),
        ("gwent", "Deploy: Draw a card. Lock an enemy. If you control an Elf, draw 2 cards instead.", "which effect"),
        ("gwent", "If an ally would take damage, you may discard a card instead.", "cannot be optional"),
        ("gwent", "Deploy: At the end of this turn, draw a card. If you do, lock an enemy.", "before the delayed"),
        ("gwent", "Deploy: Damage an enemy by 1 and damage self by 2. Boost self by the damage dealt.", "two effects"),
        ("gwent", "Deploy: Choose each unit. Lock units other than units among them among them.", "Among them"),
        ("pixel-tactics", "Spell: Deal 3 damage to an enemy. If it survives, draw a card.", "lethal damage"),
        ("one-punch", "When your nexus attacks, draw a card.", "never happens"),
        ("one-punch", "Special (1): Give the enemy nexus 1 Stun.", "can do nothing"),
        ("pixel-tactics", "This hero has +1 attack for each trap in your hand.", "would show what is hidden"),
        ("pixel-tactics", "마법: 상대가 카드를 한 장 버리고 카드를 한 장 뽑는다.", "who does the second effect"),
    ],
)
def test_text_is_refused_if_it_has_two_meanings_or_can_never_act(game_id, typed, said):
    with pytest.raises(UnreadableText) as refusal:
        printed(game_id, typed)
    assert said in refusal.value.text["en"]
    assert refusal.value.text["ko"] != refusal.value.text["en"]
