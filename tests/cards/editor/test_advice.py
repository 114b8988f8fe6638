"""Suggestions for text that cannot be read, and the causes that are named."""

import random
import re

import pytest

from sampan.games.catalog import family_ids, spec_of

from .test_editor import RACCOON, draft, editor

# A card's game, its type, and the column.
GWENT, SPECIAL = ("gwent", "unit", "text"), ("gwent", "special", "text")
PUNCH = ("one-punch", "unit", "text")
REAR, HAND = ("pixel-tactics", "", "rear"), ("pixel-tactics", "", "hand")


def card_with(place, text):
    game, kind, column = place
    row = editor(game).form.kinds[kind].blank | {"name": "Probe", "leader_name": "Chief", column: text}
    return draft(row, game=game)


def advice(place, text):
    card = card_with(place, text)
    assert card.check().faults, "The text is read as it is."
    return card.advice(place[2], list(map(spec_of, family_ids())))


def understood(place, text):
    checked = card_with(place, text).check()
    assert checked.faults == [], text
    return checked.info[place[2]]


@pytest.mark.parametrize(
    ("place", "typed", "meant"),
    [
        (GWENT, "Deploy: Damge an enemy by 2", "Deploy: Damage an enemy by 2"),
        (GWENT, "Deploy: Bost self by 7. Order: Lokc a unit", "Deploy: Boost self by 7. Order: Lock a unit"),
        (GWENT, "Battlecyr: nuke enemy unit for 12 lol", "Deploy: Damage an enemy by 12"),
        (GWENT, "Deploy: Damage enemies by 2", "Deploy: Damage each enemy by 2"),
        (GWENT, "배치: 적 유닜 하나를 파귀한다. 보호먁", "배치: 적 유닛 하나를 파괴한다. 보호막"),
        (GWENT, "Zeal.\n명령: 자신을 7만큼 증폭한다", "열의. 명령: 자신을 7만큼 증폭한다"),
        (PUNCH, "Once per gaem: draw a card", "Once per game: draw a card"),
        (PUNCH, "When this unit is destroyd, just draw a card", "When this unit retires, draw a card"),
        (PUNCH, "죽으면 걍 명치에 3뎀ㅋㅋ", "이 유닛이 리타이어하면 적 넥서스에게 3 피해를 준다"),
        (GWENT, "ㅂ채ㅣ: 유닛ㅇ를 하나 벙화한다", "배치: 유닛 하나를 정화한다"),
        (GWENT, "배치: 적 유닛에게 4의 치해를 준다", "배치: 적 유닛 하나에게 4 피해를 준다"),
        (PUNCH, "중그면 카ㅡ 2장을 뽑는다", "죽으면 카드 2장을 뽑는다"),
        (
            PUNCH,
            "출격 시 내 라타이어 존의 유닛 1장을 패로 가져옵니다",
            "출격 시 내 리타이어 존의 유닛 1장을 패로 가져옵니다",
        ),
        (GWENT, "Deploy: Give uour Elvbes hield", "Deploy: Give your Elves Shield"),
        (GWENT, "Deploy: Cut an enemy's power in half", "Deploy: Halve an enemy's power"),
        (GWENT, "배치: 아군 하나 파괴하고 그 전력만큼 증폭", "배치: 아군 하나 파괴하고 그 전력만큼 자신을 증폭"),
        (GWENT, "Deploy: If this is your only unit, it gets +5", "Deploy: If this is your only unit, boost self by 5"),
        (GWENT, "배치: 걍 적 싹 파괴", "배치: 모든 적을 파괴한다"),
        (
            PUNCH,
            "필살기 4: 주사위 눈만큼 적 하나에게 피해",
            "필살기 4: 주사위를 굴린다. 주사위 눈만큼 적 하나에게 피해",
        ),
        (REAR, "주문: 영웅 하나에게 피해를 2 줍니다", "마법: 영웅 하나에게 2 피해를 준다"),
    ],
)
def test_the_one_suggestion_is_what_was_meant_in_the_language_that_was_typed(place, typed, meant):
    (suggestion,) = advice(place, typed).suggestions
    assert understood(place, suggestion) == understood(place, meant)
    assert suggestion.isascii() == meant.isascii()


def test_a_name_from_the_pack_is_respelled():
    card = draft(RACCOON | {"name": "Probe", "name_ko": "", "text": "Deploy: Spawn a Zesty Racoon"}, RACCOON)
    assert card.advice("text", []).suggestions == ["Deploy: Spawn a Zesty Raccoon."]


def test_the_lines_that_were_right_stay_as_they_were_typed():
    found = advice(GWENT, "deploy: lock an enemy\nOrder: Bost self by 2")
    assert found.suggestions == ["deploy: lock an enemy.\nOrder: Boost self by 2."]


@pytest.mark.parametrize("place", [GWENT, PUNCH, REAR])
def test_a_slip_in_a_built_in_text_never_suggests_another_card(place):
    rng, pool = random.Random(1), editor(place[0]).pool
    cards = [card for card in pool.cards.values() if card.values.get("type", "") == place[1] and card[place[2]]]
    mended = 0
    for card in rng.sample([card for card in cards if len(card[place[2]]) < 80], 6):
        printed = pool.language.print(card.programs[place[2]])
        text = printed["en"]
        at = rng.choice([found.start() for found in re.finditer(r"(?<=[a-z])([a-z])(?!\1)[a-z]{2}", text)])
        typed = text[:at] + text[at + 1] + text[at] + text[at + 2 :]
        # A slip in a long word is read without asking.
        suggestions = advice(place, typed).suggestions if card_with(place, typed).check().faults else [typed]
        assert all(understood(place, each) == printed for each in suggestions), text
        mended += bool(suggestions)
    assert mended >= 5


@pytest.mark.parametrize(
    ("place", "typed"),
    [
        (GWENT, "Deploy: Damage an enemy by 2 slowly"),
        (GWENT, "Deploy: Seal an ally by 2"),
        (GWENT, "Deploy: Damage an enemy by 2 unless it rains"),
        (GWENT, "Deploy: Boost self by 1000"),
        (GWENT, "배치: 적 하나를 약간 약하게 만든다"),
        (GWENT, "Charges: 2. Zael."),
        (GWENT, "Deploy: Destroy the right enemy"),
        (GWENT, "Deploy: Block an enemy"),
        (GWENT, "배치: 적 하나를 진화시킨다"),
        (GWENT, "배치: 장군 하나를 파괴한다"),
        (GWENT, "배치: 카드를 셰 장 뽑는다"),
        (GWENT, "배치: 구속한다"),
        (PUNCH, "Gets +2 attack if it was summoned"),
        (PUNCH, "Once per year: draw a card"),
        (PUNCH, "Special (1): Mill an enemy"),
    ],
)
def test_no_typed_word_is_dropped_or_taken_for_another(place, typed):
    assert not advice(place, typed).suggestions


@pytest.mark.parametrize(
    ("place", "typed", "meanings"),
    [
        (PUNCH, "When this unit attacks, give it 1 Stun", ["give the defender 1", "give this unit 1"]),
        (GWENT, "Deploy: Damage an enemy by 2 and boost self by 1, then lock it", ["lock the damaged", "lock self"]),
        (GWENT, "Deploy: Boost an ally by 2, then boost another ally by 1", ["other than it", "other than this"]),
        (GWENT, "Deploy: Boost an ally by 2, then damage an enemy by its power", ["its own", "the boosted"]),
        (GWENT, "Deploy: Lock an enemy, then damage adjacent units by 1", ["to this", "to it"]),
        (PUNCH, "이 유닛이 공격하면 공격력 +2", ["this turn", "from now on"]),
        (PUNCH, "Special (1): An enemy cannot move", ["this turn", "from now on"]),
        (PUNCH, "괴인 출격할 때마다 카드 1장 드로우", ["When an allied Monster", "When a Monster"]),
        (PUNCH, "필살기 (1): 상대가 카드를 한 장 버리고 카드를 한 장 뽑는다", ["opponent draws", "and you draw a"]),
        (REAR, "마법: 후방의 적에게 2 피해", ["an enemy", "each enemy"]),
        (GWENT, "배치: 유닛 하나 방어구 다 없애고 그만큼 증폭돼요", ["boost self", "boost it"]),
        (GWENT, "Boost self by 7", ["Deploy: Boost self by 7", "Order: Boost self by 7", "your turn, boost self by 7"]),
    ],
)
def test_a_text_with_several_meanings_shows_each(place, typed, meanings):
    found = [understood(place, each)["en"] for each in advice(place, typed).suggestions]
    assert len(found) == len(meanings)
    assert all(any(words in text for text in found) for words in meanings), found


@pytest.mark.parametrize(
    ("place", "typed", "first"),
    [
        (PUNCH, "When this unit attacks, give it 1 Stun", "give the defender 1"),
        (PUNCH, "When this unit attacks, you may move it 1 square", "move this unit"),
        (REAR, "After this hero attacks, it takes 1 damage", "1 damage to this hero"),
        (REAR, "When this hero attacks a leader, it gets +2 attack", "+2 attack against a leader"),
        (PUNCH, "괴인을 공격할 때 이 유닛의 공격력이 2 증가한다", "2 more damage to Monsters"),
        (GWENT, "Deploy: Lock an enemy. This unit gains +3 power", "Boost self by 3"),
        (GWENT, "배치: 적 하나를 구속한다. 이 유닛은 전력 +3을 얻는다", "Boost self by 3"),
    ],
)
def test_the_usual_meaning_comes_first(place, typed, first):
    assert first in understood(place, advice(place, typed).suggestions[0])["en"]


@pytest.mark.parametrize(
    ("place", "typed", "cause"),
    [
        (GWENT, "Deploy: Deal damage to an enemy", "The amount is missing: “Deploy: Damage an enemy unit by ___.”"),
        (GWENT, "Deploy: Deal some damge to an enemy", "The amount is missing"),
        (GWENT, "배치: 아군 하나를 조금 증폭한다", "The amount is missing"),
        (PUNCH, "Special: Draw a card", "The amount is missing: “Special (___): Draw a card.”"),
        (GWENT, "Deploy: Deal 2 damage", "The target is missing"),
        (GWENT, "Deploy: Stun an enemy", "Gwent has no “stun”. That is a word of One-Punch Man TCG."),
        (GWENT, "배치: 적 하나를 기절시킨다", "Gwent has no “기절”"),
        (GWENT, "Deploy: Freeze an enemy", "Gwent has no “freeze”."),
        (GWENT, "Deploy: Destory it", "“It” has nothing to refer to"),
        (SPECIAL, "Order: Boost a unit by 2", "“Order:” is for another type of card: unit"),
        (REAR, "Trap: When an enemy attacks, draw a card", "“Trap:” belongs in another column: hand."),
        (HAND, "Action: Draw 2 cards", "“Action:” belongs in another column: vanguard"),
    ],
)
def test_the_cause_is_named_and_nothing_is_made_up(place, typed, cause):
    found = advice(place, typed)
    assert cause in found.cause["en"] and found.cause["ko"] != found.cause["en"]
    assert not found.suggestions


def test_a_name_that_other_games_use_otherwise_is_explained():
    assert "Spell is “마법”, and “주문” is Order" in advice(REAR, "적 영웅은 주문을 사용할 수 없다").cause["en"]
    assert advice(HAND, "주문: 카드를 두 장 뽑는댜").cause is None
