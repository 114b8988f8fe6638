"""A designer's own sentences, put together from the common phrases, play alike in English and in Korean."""

import random
from itertools import cycle, product

import pytest

from sampan.engine.state import unwrap_state
from sampan.games.public import unwrap_game
from tests.games.pixel_tactics.table import WAVES, sheet_row
from tests.support import load_with

# Each piece is (English, Korean).
EFFECTS = [
    ("heal 2 damage from an allied hero", "아군 영웅 하나의 피해를 2 회복한다"),
    ("heal 2 damage from your leader", "내 리더의 피해를 2만큼 회복한다"),
    ("deal 2 damage to each hero in the enemy flank", "적 측방에 있는 모든 영웅에게 2 피해를 준다"),
    ("deal 1 damage to the enemy leader and draw a card", "적 리더에게 1 피해를 주고 카드를 1장 뽑는다"),
    ("draw 2 cards for each corpse in your unit", "내 부대에 있는 시체 하나당 카드를 2장 뽑는다"),
    ("clear a corpse", "시체 하나를 매장한다"),
]
ANSWERS = [
    ("cancel that attack", "그 공격을 취소한다"),
    ("deal 2 damage to the attacker", "공격자에게 2 피해를 준다"),
]
ATTACKS = [
    ("When an enemy hero attacks,", "적 영웅이 공격할 때"),
    ("When your leader is attacked,", "내 리더가 공격받을 때"),
]
TRIGGERS = [
    *ATTACKS,
    ("When an allied hero falls,", "아군 영웅이 쓰러질 때"),
    ("At the end of each wave,", "웨이브가 끝날 때마다"),
]
OWN_TRIGGERS = [
    ("When this hero is attacked,", "이 영웅이 공격받을 때"),
    ("When this hero falls,", "이 영웅이 쓰러질 때"),
]
HOLDERS = [("Your leader", "내 리더는"), ("Each hero in the enemy vanguard", "적 전방에 있는 모든 영웅은")]
OWN_HOLDERS = [("This hero", "이 영웅은"), ("This hero's forerunner", "이 영웅의 선 영웅은")]
MODIFIERS = [
    ("has +3 life", "생명력 +3을 얻는다"),
    ("has +1 life for each corpse in your unit", "내 부대에 있는 시체 하나당 생명력 +1을 얻는다"),
    ("takes 2 less damage from attacks", "공격으로 인한 피해를 2 덜 받는다"),
    ("has ranged attack", "원거리 공격을 얻는다"),
    ("has intercept", "도발을 얻는다"),
]


def sentences(*pieces):
    return [tuple(" ".join(words) for words in zip(*parts, strict=True)) for parts in product(*pieces)]


TRIGGERED = sentences(TRIGGERS, EFFECTS) + sentences(ATTACKS, ANSWERS)
LASTING = sentences(HOLDERS, MODIFIERS)
ROW_TEXTS = [
    *TRIGGERED,
    *LASTING,
    *sentences(OWN_TRIGGERS, EFFECTS),
    *sentences(OWN_HOLDERS, MODIFIERS),
    *sentences([("Spell:", "마법:"), ("Intercept. Spell:", "도발. 마법:")], EFFECTS),
]
LEADER_TEXTS = [*sentences([("Ranged attack. Action:", "원거리 공격. 행동:")], EFFECTS), *ROW_TEXTS]
HAND_TEXTS = [
    *sentences([("Order:", "주문:")], EFFECTS),
    *sentences([("Trap:", "함정:")], TRIGGERED),
    *sentences([("Operation:", "작전:")], TRIGGERED + LASTING),
]


def game_in(language):
    rows, leaders, hands = (cycle(text[language] for text in texts) for texts in (ROW_TEXTS, LEADER_TEXTS, HAND_TEXTS))
    cards = [
        {wave: next(rows) for wave in WAVES} | {"hand": next(hands), "leader_text": next(leaders), "attack": 4}
        for _ in range(max(len(LEADER_TEXTS), len(HAND_TEXTS)))
    ]
    return load_with("pixel-tactics", [sheet_row(f"card{number}", card) for number, card in enumerate(cards)])


@pytest.fixture(scope="module")
def games():
    return game_in(0), game_in(1)


def test_both_languages_give_the_same_cards(games):
    english, korean = ({card.id: card.programs for card in unwrap_game(game).pool.cards.values()} for game in games)
    assert english == korean


@pytest.mark.parametrize("seed", range(8))
def test_they_play_to_an_end_by_the_rules(games, seed):
    game, rng = games[seed % 2], random.Random(seed)
    state = game.new(seed, [game.random_deck(seed), game.random_deck(seed + 100)])
    while not state.over:
        state.apply(rng.choice(state.legal_actions()))
    assert unwrap_state(state).position.round > 1
    assert unwrap_state(state).position.question is None
    assert state.winners or unwrap_state(state).position.round == 30
