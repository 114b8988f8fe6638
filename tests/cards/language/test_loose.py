"""Text that is in no wording's own words: it gives the program of the plain text, or is refused."""

import random
import re
import sys
import types
from dataclasses import replace
from functools import cache
from typing import ClassVar

import pytest

import sampan
from sampan.cards.language.card_language import CardLanguage
from sampan.cards.language.loose.wider_grammar import SHARED_FAN_IDIOMS, fan_meaning
from sampan.cards.language.unreadable import UnreadableText
from sampan.cards.language.wording import slots_of
from sampan.effects.targets import OnCards
from sampan.games.public import unwrap_game
from sampan.i18n.korean import infinitives, with_ending
from tests.programs import PLACES
from tests.support import load_with

GWENT, PIXEL, PUNCH = GAMES = ("gwent", "pixel-tactics", "one-punch")


@cache
def pool_of(game):
    return unwrap_game(sampan.load(game)).pool


def read(game, text, language=None):
    column, row = PLACES[game][0]
    pool = pool_of(game)
    return (language or pool.language).read(text, *pool.spec.reading(row, column))


def refusal(game, text):
    with pytest.raises(UnreadableText) as error:
        read(game, text)
    return error.value


SAME = {
    (GWENT, "After 2 turns, at the end of your turn, draw a card."): [
        "After 2 of your turns have ended, draw a card.",
        "내 턴이 2번 끝난 후, 카드를 1장 뽑는다.",
    ],
    (GWENT, "Deploy: Lock each boosted enemy unit with 5 or more power."): [
        "배치: 증폭된 적 유닛 중에서 전력이 5 이상인 유닛을 모두 구속한다."
    ],
    (GWENT, "Order: Damage an enemy unit by 2. If it was destroyed, boost self by 1. Charges: 2."): [
        "Order (2 charges): Deal 2 damage to an enemy. If that kills it, gain +1."
    ],
    (GWENT, "Deploy: Play an Elf from your deck with Doomed."): ["배치: 덱에서 엘프 하나를 내고 소멸을 부여합니다."],
    (GWENT, "Deploy: Swap the power of self with an allied unit."): [
        "Deploy: Swap this unit's power with that of an ally.",
        "배치: 이 유닛과 아군 유닛 하나의 전력을 서로 바꿉니다.",
    ],
    (GWENT, "Deploy: Return an allied Elf to its owner's hand and play it."): [
        "Deploy: Bounce a friendly Elf and replay it.",
        "배치: 아군 엘프 하나를 손으로 되돌리고 다시 냅니다.",
    ],
    (PUNCH, "This unit is immune to Silence. This unit is immune to Weak."): ["이 유닛은 침묵되거나 약화되지 않는다."],
    (PUNCH, "This unit costs 2 less to deploy for each allied Hero."): [
        "아군 히어로 1장당 이 유닛의 출격 비용이 2 감소합니다."
    ],
    (PUNCH, "When this unit is deployed, summon a Hero from your deck."): [
        "Battlecry: Summon a Hero from your deck to your starting zone."
    ],
    (PUNCH, "When this unit attacks, you may move this unit up to 2 squares."): [
        "After this unit attacks, it can move 2 squares."
    ],
    (PIXEL, "Once per round, when an enemy hero falls, draw a card."): [
        "The first time that an enemy hero dies each round, draw a card."
    ],
    (PIXEL, "Clearing a corpse is a free action."): ["행동을 소모하지 않고 시체를 매장할 수 있습니다."],
    (PIXEL, "Spell: Move an enemy hero to an empty slot."): ["마법: 적 영웅 하나를 적 부대의 빈칸으로 이동시킨다."],
    (PIXEL, "When an allied hero is recruited, draw a card."): ["아군 영웅 배치 시 1장 드로우"],
    (PUNCH, "Once a turn: Retire an allied unit and an enemy unit."): ["Once per turn, destroy an ally and an enemy."],
    (PUNCH, "Once a turn: Heal an allied unit by 1 and retire an enemy unit and draw a card."): [
        "1턴에 1번, 아군 하나를 1 회복하고 적 하나를 리타이어시키고 카드를 1장 뽑는다."
    ],
    (GWENT, "Order: Boost an allied unit by 2. Charges: 3."): [
        "Order: Give one of your guys +2. This ability can be used three times.",
        "명령: 아군 하나 2 올려줘요. 충전 3회.",
    ],
    (GWENT, "Deploy: Damage an enemy unit by 2. If you are losing, damage it by 4 instead."): [
        "When played it hits an enemy for 2, or 4 if you're behind.",
        "Deploy: If you are losing, deal 4 damage to an enemy unit; otherwise deal 2.",
    ],
    (GWENT, "Order: Give an allied unit Shield and give it 2 Armor."): [
        "명령: 아군 하나에게 보호막이랑 방어구 2를 줍니다."
    ],
    (GWENT, "Order: Damage all units on an enemy row by 2."): [
        "Order: Pick an enemy row and deal 2 damage to everything in it.",
        "명령: 적 열 하나를 골라서 그 열 유닛 전부에게 2 피해를 줍니다.",
    ],
    (PIXEL, "When a hero attacks this hero, deal 2 damage to the attacker."): [
        "whoever attacks this guy takes 2",
        "이 영웅을 공격한 영웅은 피해를 2 받습니다.",
    ],
    (PIXEL, "When an allied hero falls, deal 2 damage to the enemy leader."): ["Ally hero dies: 2 dmg to enemy leader"],
    (PUNCH, "When an enemy unit is deployed, give it 1 Stun."): ["적 유닛이 출격하면 기절시킵니다."],
    (PUNCH, "At the end of your turn, heal this unit by 1."): ["Heals 1 at the end of your turn."],
    (GWENT, "Deploy: Damage an enemy unit by 3."): [
        "배치: 적 유닛 하나에게 피해를 3 줍니다.",
        "배치: 3의 데미지를 상대 유닛 1장에 입힌다",
        "배치 시 피해 3을 적 유닛 1기에게 줌",
        "[배치] 적 하나 3딜",
        "이 카드를 냈을 때, 적 유닛 하나를 골라 피해 3점을 줘요.",
        "배치: 적 유닛 하나가 3의 피해를 받습니다.",
        "배치: 적 유닛에게 3 피해를 주세요.",
        "Battlecry: Deal 3 to an enemy minion.",
        "When played, target enemy creature takes 3 dmg.",
    ],
    (GWENT, "Order: Choose an enemy unit and duel it."): ["명령: 적 유닛 하나를 지정해서 이 카드와 결투시킴"],
    (GWENT, "When an enemy unit is destroyed, boost self by 2."): [
        "적 유닛이 파괴되었을 때, 이 유닛을 2 증폭시킵니다.",
        "적이 죽을 때마다 이 유닛의 전력이 2 오른다.",
        "상대 유닛이 파괴될 경우 2 증폭됩니다.",
        "Each time an enemy minion gets killed, gain +2 power.",
    ],
    (GWENT, "Deploy: Destroy each other allied unit."): [
        "배치: 다른 아군 유닛들을 파괴합니다.",
        "배치: 내가 조종하는 다른 모든 유닛을 파괴한다.",
        "배치: 자신을 제외한 아군 유닛을 전부 파괴.",
    ],
    (GWENT, "Deploy: Draw 2 cards, then discard a card from your hand."): [
        "배치: 2장 뽑은 뒤 1장 버림",
        "On play: draw 2, then discard 1.",
    ],
    (GWENT, "Deploy: Banish a unit with 3 or less power."): [
        "배치: 전력이 4 미만인 유닛 하나를 추방합니다.",
        "Deploy: Exile a unit with less than 4 power.",
    ],
    (PIXEL, "Adjacent heroes have +1 attack."): [
        "이 영웅과 인접한 영웅들은 공격력이 1 증가합니다.",
        "인접 영웅 공+1",
        "The ATK of adjacent heroes is increased by 1.",
    ],
    (PIXEL, "Spell: Heal 2 damage from an allied hero."): [
        "마법: 아군 영웅 한 명의 체력을 2 회복시킵니다.",
        "마법: 아군 영웅 2 회복",
        "Spell: Restore 2 HP to a friendly minion.",
    ],
    (PIXEL, "Ranged attack. This hero has +1 attack."): ["원거리 공격, 공격력 +1"],
    (PUNCH, "Once a turn, on your turn: Retire an enemy unit."): [
        "자신의 턴일 때, 1턴의 1번, 상대방의 유닛 1개를 리타이어 시킵니다.",
        "Kill an enemy unit. Activate only during your turn and only once each turn.",
    ],
    (PUNCH, "Once a game: Gain 2 energy."): [
        "1판의 1번, 에너지 토큰을 2개 획득합니다.",
        "에너지 2 획득 (게임당 1회)",
    ],
    (PUNCH, "At the start of your turn, heal this unit by 1."): ["자신의 스텐바이 페이즈에 체력을 1 회복합니다."],
    (PUNCH, "Special (3): Deal 2 damage to an adjacent enemy unit and give it 1 Stun."): [
        "필살기(에너지 3): 인접한 적 유닛 하나에게 2의 피해를 입히고 기절시킵니다.",
        "Ultimate (3 energy): Hit an adjacent enemy for 2 and stun the target.",
    ],
    (PUNCH, "Special (2): An allied unit has -1 speed this turn."): [
        "필살기(2): 아군 유닛 하나의 이동속도를 턴 종료시까지 1 내립니다.",
    ],
    (PUNCH, "When this unit is deployed, your opponent loses 2 energy."): ["출격시 상대 에너지 -2"],
    (PUNCH, "When this unit is deployed, each player discards a card."): ["출격시 서로 패 1장씩 버림"],
    (PUNCH, "When this unit retires, give each allied unit +1 attack."): [
        "이 유닛이 리타이어하면 모든 아군 유닛은 공격력 +1을 얻는다.",
        "If this unit dies, each allied unit gets +1 attack.",
    ],
    (PUNCH, "When this unit takes damage, give this unit +1 attack."): [
        "이 유닛이 피해를 입었을 때 공격력이 1 증가합니다."
    ],
    (PUNCH, "While this unit is damaged, this unit has +1 attack."): [
        "이 유닛이 피해를 입었을 경우 공격력이 1 증가합니다."
    ],
    (PUNCH, "When this unit attacks a Monster, this unit has +1 speed this turn."): [
        "When this unit attacks a Monster, gain +1 speed this turn.",
        "If this card attacks a Monster: gains 1 SPD for the turn.",
    ],
    (PUNCH, "When this unit is deployed, draw a card.\nAdjacent allied units have +1 attack."): [
        "출격시 1장 드로우\n인접한 아군의 공격력이 1 오릅니다",
    ],
}


@pytest.mark.parametrize(
    ("game", "plain", "typed"), [(game, plain, typed) for (game, plain), texts in SAME.items() for typed in texts]
)
def test_other_words_give_the_same_program(game, plain, typed):
    assert read(game, typed) == read(game, plain)


@pytest.mark.parametrize(
    ("game", "typed", "said"),
    [
        (PUNCH, "출격시 피해를 3 줍니다.", "which card"),
        (PUNCH, "필살기(2): 3 회복시킵니다.", "which card"),
        (PUNCH, "출격시 아군 하나를 2 회복시키고 피해를 1 줍니다.", "which card"),
        (GWENT, "배치: 근접 열의 적에게 피해를 2 줍니다.", "how many"),
        (GWENT, "배치: 카드를 버립니다.", "how many"),
        (PUNCH, "필살기(1): 이번 턴 동안 아군 유닛의 공격력을 2 올립니다.", "how many"),
        (PUNCH, "공격시 공격력 +2", "how long"),
        (PUNCH, "다른 아군이 출격할 때마다 공격력 +1", "which card"),
        (PUNCH, "출격시 모든 적에게 1 피해. 적이 죽으면 1장 드로우", "own line"),
    ],
)
def test_what_a_reader_could_take_in_two_ways_is_refused(game, typed, said):
    assert said in refusal(game, typed).text["en"]


@pytest.mark.parametrize(
    ("game", "typed"),
    [
        (GWENT, "배치: 적 하나에게 피해를 많이 줍니다."),
        (GWENT, "배치: 적 하나에게 피해를 3 주지 않습니다."),
        (GWENT, "배치: 상대에게 피해를 3 줍니다."),
        (GWENT, "배치: 아군 유닛이 1개만 있다면 카드를 1장 뽑습니다."),
        (GWENT, "Battlecry: Deal 3 to an enemy minion, sometimes."),
        (GWENT, "Deploy: Destroy an enemy unit with 5 or 6 power."),
        (GWENT, "배치: 전력이 5나 6인 적 유닛 하나를 파괴한다."),
        (PIXEL, "적 공격 시 카드 1장 드로우"),
        (PUNCH, "출격시 토큰 2개 획득"),
    ],
)
def test_no_word_is_dropped_or_guessed(game, typed):
    assert refusal(game, typed).stopped_at is not None


def test_an_error_points_past_the_words_that_were_understood():
    typed = "전투의 함성: 랜덤 적 하나에게 3 데미지를 주고 춤을 춥니다."
    assert refusal(GWENT, typed).stopped_at == typed.index("춤을")


def test_names_and_tags_keep_their_words():
    row = PLACES[GWENT][0][1] | {"text": ""}
    cards = [row | {"name": "데미지 딜러", "tags": "Minion"}, row | {"name": "피해 딜러"}]
    language = unwrap_game(load_with(GWENT, cards)).pool.language
    spawning = read(GWENT, "배치 시 이 열에 데미지 딜러를 1마리 생성합니다.", language)
    assert [word.en for _, word in language.words_in(spawning) if word.names] == ["데미지 딜러"]
    assert (
        "allied Minion by 2" in language.print(read(GWENT, "Battlecry: Buff a friendly Minion by 2.", language))["en"]
    )
    with pytest.raises(UnreadableText):
        read(GWENT, "배치 시 이 열에 대미지 딜러를 1마리 생성합니다.", language)


def test_a_strict_language_reads_only_the_wordings():
    usual = pool_of(GWENT).language
    with pytest.raises(UnreadableText):
        read(GWENT, "Battlecry: Draw 1.", CardLanguage(usual.table, usual.lexicon, is_strict=True))


@pytest.mark.uncompiled
def test_a_new_phrase_needs_one_korean_wording(monkeypatch):
    class Tickle(OnCards):
        en: ClassVar = ("tickle {target} for {n}",)
        ko: ClassVar = ("{target}에게 깃털을 {n}개 던진다",)

    module = types.ModuleType(Tickle.__module__)
    module.Tickle = Tickle
    monkeypatch.setitem(sys.modules, module.__name__, module)
    usual = pool_of(PUNCH).language
    language = CardLanguage(replace(usual.table, modules=(*usual.table.modules, module)), usual.lexicon)
    plain = read(PUNCH, "When this unit is deployed, tickle an enemy unit for 2 and draw a card.", language)
    for typed in (
        "출격시 깃털 2개를 적 하나한테 던지고 1장 뽑습니다",
        "출격하면 적 1기에 2개의 깃털 던지며 1장 드로우",
    ):
        assert read(PUNCH, typed, language) == plain


@pytest.mark.parametrize("game", GAMES)
def test_a_built_in_card_keeps_its_program_with_polite_endings(game):
    pool = pool_of(game)
    texts = [(card, column, tree) for card in pool.cards.values() for column, tree in card.programs.items() if tree]
    changed = 0
    for card, column, tree in random.Random(1).sample(texts, 15):
        printed = pool.language.print(tree)["ko"]
        polite = re.sub(r"한다(?=\.)", "합니다", re.sub(r"준다(?=\.)", "줍니다", printed.replace("는다.", "습니다.")))
        changed += polite != printed
        assert pool.language.read(polite, *pool.spec.reading(card, column)) == tree, polite
    assert changed >= 8


def test_every_fan_idiom_means_something_and_keeps_its_slots():
    tables = [pool_of(game).language.table for game in GAMES]
    own = [(idiom, [table]) for table in tables for idiom in table.fan_idioms]
    for idiom, its_tables in (*own, *((idiom, tables) for idiom in SHARED_FAN_IDIOMS)):
        assert any(fan_meaning(table, idiom) is not None for table in its_tables), idiom
        needed = {slot.name for slot in slots_of(idiom.means)}
        for wording in idiom.en + idiom.ko:
            assert {slot.name for slot in slots_of(wording)} - {"own_name"} == needed, wording


@pytest.mark.parametrize(
    ("stem", "forms"),
    [
        ("주", "준다 줍니다 줌 주면 주는 줘"),
        ("뽑", "뽑는다 뽑습니다 뽑음 뽑으면 뽑는 뽑아"),
        ("만들", "만든다 만듭니다 만듦 만들면 만드는 만들어"),
        ("고르", "고른다 고릅니다 고름 고르면 고르는 골라"),
        ("파괴하", "파괴한다 파괴합니다 파괴함 파괴하면 파괴하는 파괴해"),
    ],
)
def test_endings_take_their_shape_from_the_stem(stem, forms):
    made = [with_ending(stem, ending) for ending in ("ㄴ다", "ㅂ니다", "ㅁ", "으면", "는")]
    assert [*made, infinitives(stem)[0]] == forms.split()


def test_a_slip_is_corrected_only_in_a_long_word_that_can_mean_one_thing():
    assert read(GWENT, "Deploy: Destory an enemy unit.") == read(GWENT, "Deploy: Destroy an enemy unit.")
    assert "Bost" in refusal(GWENT, "Deploy: Bost self by 2.").text["en"]
    assert "Westroy" in refusal(GWENT, "Deploy: Westroy an enemy unit.").text["en"]
