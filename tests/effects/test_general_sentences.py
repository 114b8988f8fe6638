"""One table of general sentences, played in every game and in both languages. scene.py describes the position."""

import pytest

from tests.effects.scene import GAMES, Scene


def draws(n, whose="my"):
    return {f"{whose} hand": n, f"{whose} deck": -n}


HIT, HIT_KO = "@ Deal 2 damage to an enemy unit", "@ 적 유닛 하나에게 2 피해를 준다"
# Each row has the English, the Korean, and for some answers what they change.
SENTENCES = {
    # Players as subjects
    "you draw": ("@ Draw 2 cards.", "@ 카드를 2장 뽑는다.", {(): draws(2)}),
    "the opponent draws": ("@ Your opponent draws 2 cards.", "@ 상대가 카드를 2장 뽑는다.", {(): draws(2, "their")}),
    "each player draws": (
        "@ Each player draws a card.",
        "@ 각 플레이어가 카드를 한 장 뽑는다.",
        {(): draws(1) | draws(1, "their")},
    ),
    "its owner draws": (
        "@ Destroy a unit. Its owner draws a card.",
        "@ 유닛 하나를 파괴한다. 그 대상의 주인이 카드를 한 장 뽑는다.",
        {("weak",): {"weak": "dead"} | draws(1, "their"), ("ally",): {"ally": "dead"} | draws(1)},
    ),
    "a subject carries on": (
        "@ Your opponent discards a card and draws 2 cards.",
        "@ 상대가 카드를 한 장 버리고 상대가 카드를 2장 뽑는다.",
        {("first",): {"their hand": 1, "their deck": -2}},
    ),
    "draw up to": ("@ Draw until you have 5 cards.", "@ 손패가 5장이 될 때까지 카드를 뽑는다.", {(): draws(3)}),
    # Zone verbs
    "discard": ("@ Discard a card.", "@ 카드를 한 장 버린다.", {("first",): {"my hand": -1}}),
    "discard a hand": ("@ Discard your hand.", "@ 손패를 모두 버린다.", {(): {"my hand": -2}}),
    "discard at random": (
        "@ Your opponent discards a card at random.",
        "@ 상대가 카드를 무작위로 한 장 버린다.",
        {(): {"their hand": -1}},
    ),
    "mill": (
        "@ Discard the top 2 cards of your opponent's deck.",
        "@ 상대의 덱 맨 위의 카드를 2장 버린다.",
        {(): {"their deck": -2}},
    ),
    "search, in more words": (
        "@ Search your deck for a card and put it into your hand.",
        "@ 덱에서 카드 하나를 찾아 손으로 가져온다.",
        {("first",): draws(1)},
    ),
    "search": ("@ Search your deck for a card.", "@ 덱에서 카드 한 장을 찾아 손에 넣는다.", {("first",): draws(1)}),
    "return": (
        "@ Return an enemy unit to hand.",
        "@ 적 유닛 하나를 손으로 되돌린다.",
        {("weak",): {"weak": "hand", "their hand": 1}},
    ),
    "return to your hand": (
        "@ Return an enemy unit to your hand.",
        "@ 적 유닛 하나를 내 손으로 되돌린다.",
        {("weak",): {"weak": "hand", "my hand": 1}},
    ),
    "take back": (
        "@ Return a random card from your graveyard to your hand.",
        "@ 내 무덤에서 무작위 카드 하나를 내 손으로 가져온다.",
        {(): {"my hand": 1}},
    ),
    "shuffle in": (
        "@ Shuffle an enemy unit into its owner's deck.",
        "@ 적 유닛 하나를 주인의 덱에 넣어 섞는다.",
        {("strong",): {"strong": "deck", "their deck": 1}},
    ),
    "put on top": (
        "@ Put an enemy unit on top of its owner's deck, then your opponent draws a card.",
        "@ 적 유닛 하나를 주인의 덱 맨 위에 놓은 후, 상대가 카드를 한 장 뽑는다.",
        {("strong",): {"strong": "hand", "their hand": 1}},
    ),
    "look, and keep to that deck": (
        "@ Look at the top 2 cards of your opponent's deck, then move one to the bottom.",
        "@ 상대의 덱 맨 위 카드 2장을 확인한 후, 그중 하나를 덱 맨 아래로 옮긴다.",
        {("first",): {}},
    ),
    "reveal": (
        "@ Reveal the top card of your deck, then move it to your hand.",
        "@ 내 덱 맨 위 카드를 공개한 후, 그것을 내 손으로 가져온다.",
        {(): draws(1)},
    ),
    # Conditions
    "and": (
        "@ If there is a damaged allied unit and there is a damaged enemy unit, draw a card.",
        "@ 피해를 입은 아군 유닛이 있고 피해를 입은 적 유닛이 있다면 카드를 한 장 뽑는다.",
        {(): {}},
    ),
    "and, both": (
        "@ If there is a damaged allied unit and it is your turn, draw a card.",
        "@ 피해를 입은 아군 유닛이 있고 내 턴이라면 카드를 한 장 뽑는다.",
        {(): draws(1)},
    ),
    "or": (
        "@ If there is a damaged enemy unit or there is a damaged allied unit, draw a card.",
        "@ 피해를 입은 적 유닛이 있거나 피해를 입은 아군 유닛이 있다면 카드를 한 장 뽑는다.",
        {(): draws(1)},
    ),
    "not": (
        "@ Choose a unit. If it is not true that it is damaged, draw a card.",
        '@ 유닛 하나를 고른다. "그 대상이 피해를 입은 상태이다"가 아니라면 카드를 한 장 뽑는다.',
        {("weak",): draws(1), ("ally",): {}},
    ),
    "unless": (
        "@ Draw a card unless there is a damaged allied unit. Draw 2 cards unless there is a damaged enemy unit.",
        "@ 피해를 입은 아군 유닛이 있지 않다면 카드를 한 장 뽑는다. "
        "피해를 입은 적 유닛이 있지 않다면 카드를 2장 뽑는다.",
        {(): draws(2)},
    ),
    "compare": (
        "@ Choose an enemy unit. If its POWER is greater than the number of units, destroy it.",
        "@ 적 유닛 하나를 고른다. 그 대상의 POWER이 유닛 수보다 크다면 그 대상을 파괴한다.",
        {("strong",): {"strong": "dead"}, ("weak",): {}},
    ),
    "count a pile": (
        "@ If you have 2 or fewer cards in your hand, draw a card. "
        "If you have 2 or fewer cards in your hand, draw a card.",
        "@ 내 손에 카드가 2장 이하라면 카드를 한 장 뽑는다. 내 손에 카드가 2장 이하라면 카드를 한 장 뽑는다.",
        {(): draws(1)},
    ),
    # Branches
    "choose one of three": (
        "@ Choose one: Draw a card; your opponent draws a card; or deal 1 damage to each enemy unit.",
        "@ 다음 중 하나를 고른다: 카드를 한 장 뽑는다. 또는 상대가 카드를 한 장 뽑는다. "
        "또는 모든 적 유닛에게 1 피해를 준다.",
        {(0,): draws(1), (1,): draws(1, "their"), (2,): {"weak": 2, "strong": 8}},
    ),
    "otherwise": (
        "@ Choose a unit. If it is damaged, heal it by 1. Otherwise, deal 1 damage to it.",
        "@ 유닛 하나를 고른다. 그 대상이 피해를 입었다면 그 대상을 1 회복한다. "
        "그렇지 않으면 그 대상에게 1 피해를 준다.",
        {("ally",): {"ally": 5}, ("strong",): {"strong": 8}},
    ),
    "instead": (
        "@ Deal 1 damage to a unit. If it is damaged, destroy it instead.",
        "@ 유닛 하나에게 1 피해를 준다. 그 대상이 피해를 입었다면 대신 그 대상을 파괴한다.",
        {("ally",): {"ally": "dead"}, ("strong",): {"strong": 8}},
    ),
    "a payment is offered only by cards that can pay in full": (
        "@ Put 1 charge counter on each allied unit. "
        "You may remove 2 charge counters from an allied unit to draw a card. "
        "Deal damage equal to the number of charge counters on this unit to each enemy unit.",
        "@ 모든 아군 유닛에게 충전 카운터를 1개 놓는다. "
        "아군 유닛 하나의 충전 카운터를 2개 없애는 대가로 카드를 한 장 뽑을 수 있다. "
        "모든 적 유닛에게 이 유닛의 충전 카운터 수만큼 피해를 준다.",
        {(): {"weak": 2, "strong": 8}},
    ),
    "a card that cannot be destroyed pays for nothing": (
        "This unit cannot be destroyed by abilities.\n@ You may destroy 2 allied units to draw a card.",
        "이 유닛은 능력으로는 파괴되지 않는다.\n@ 아군 유닛 2개를 파괴하는 대가로 카드를 한 장 뽑을 수 있다.",
        {(): {}},
    ),
    "a card that cannot be chosen pays for nothing": (
        "Each enemy unit cannot be chosen by enemy abilities.\n@ You may destroy 2 enemy units to draw a card.",
        "모든 적 유닛은 적 능력의 대상으로 선택되지 않는다.\n"
        "@ 적 유닛 2개를 파괴하는 대가로 카드를 한 장 뽑을 수 있다.",
        {(): {}},
    ),
    "a payment for each is whole": (
        "@ You may discard a card for each unit to draw a card.",
        "@ 유닛 하나당 카드를 한 장 버리는 대가로 카드를 한 장 뽑을 수 있다.",
        {(): {}},
    ),
    "healing the unhurt is not done": (
        "@ Heal an allied unit by 1. If you do, draw a card.",
        "@ 아군 유닛 하나를 1 회복한다. 그렇게 했다면 카드를 한 장 뽑는다.",
        {("self",): {}, ("ally",): {"ally": 5} | draws(1)},
    ),
    "each giving of a limited ability has its own use": (
        '@ Give this unit "Once per turn, when an enemy takes damage, draw a card". Repeat 1 more time. '
        "Deal 1 damage to each enemy unit.",
        '@ 이 유닛에게 "턴마다 한 번, 적이 피해를 받으면 카드를 한 장 뽑는다"를 준다. 이를 1번 더 반복한다. '
        "모든 적 유닛에게 1 피해를 준다.",
        {(): {"weak": 2, "strong": 8} | draws(2)},
    ),
    "you may": ("@ You may draw a card.", "@ 카드를 한 장 뽑을 수 있다.", {("yes",): draws(1), ("no",): {}}),
    "if you do": (
        "@ You may deal 1 damage to this unit. If you do, draw a card. If you don't, your opponent draws a card.",
        "@ 이 유닛에게 1 피해를 줄 수 있다. 그렇게 했다면 카드를 한 장 뽑는다. "
        "그렇게 하지 않았다면 상대가 카드를 한 장 뽑는다.",
        {("yes",): {"self": 11} | draws(1), ("no",): draws(1, "their")},
    ),
    "if you do, with nothing to do it to": (
        "@ Destroy a damaged enemy unit. If you do, draw a card.",
        "@ 피해를 입은 적 유닛 하나를 파괴한다. 그렇게 했다면 카드를 한 장 뽑는다.",
        {(): {}},
    ),
    "pay to": (
        "@ You may discard a card to draw 2 cards.",
        "@ 카드를 한 장 버리는 대가로 카드를 2장 뽑을 수 있다.",
        {("first",): {"my hand": 1, "my deck": -2}, ("no",): {}},
    ),
    "a payment of several cards": (
        "@ You may discard 2 random cards from your hand to draw a card.",
        "@ 내 손에서 무작위 카드 2장을 버리는 대가로 카드를 한 장 뽑을 수 있다.",
        {("yes",): {"my hand": -1, "my deck": -1}, ("no",): {}},
    ),
    "a payment that cannot be made is not offered": (
        "@ You may discard 3 cards to draw a card.",
        "@ 카드를 3장 버리는 대가로 카드를 한 장 뽑을 수 있다.",
        {(): {}},
    ),
    "a payment that hidden cards decide is offered, and takes nothing if it falls short": (
        "@ You may discard 3 units from your hand to draw a card.",
        "@ 내 손에서 유닛 3장을 버리는 대가로 카드를 한 장 뽑을 수 있다.",
        {("yes",): {}, ("no",): {}},
    ),
    "too few units to pay with": (
        "@ You may destroy 3 allied units to draw a card.",
        "@ 아군 유닛 3개를 파괴하는 대가로 카드를 한 장 뽑을 수 있다.",
        {(): {}},
    ),
    "too few counters to pay with": (
        "@ Put 1 charge counter on this unit. You may remove 2 charge counters from this unit to draw a card.",
        "@ 이 유닛에게 충전 카운터를 1개 놓는다. 이 유닛의 충전 카운터를 2개 없애는 대가로 카드를 한 장 뽑을 수 있다.",
        {(): {}},
    ),
    "the opponent discards at random": (
        "@ Your opponent discards 2 random cards.",
        "@ 상대가 무작위 카드 2장을 버린다.",
        {(): {"their hand": -2}},
    ),
    "the opponent discards one at random": (
        "@ Your opponent discards a random card.",
        "@ 상대는 무작위 카드 하나를 버린다.",
        {(): {"their hand": -1}},
    ),
    "a cost that is paid in part": (
        "@ Discard 3 random cards from your hand. If you do, draw a card.",
        "@ 내 손에서 무작위 카드 3장을 버린다. 그렇게 했다면 카드를 한 장 뽑는다.",
        {(): {"my hand": -2}},
    ),
    "a heal that heals nothing": (
        "@ Heal an allied unit by 1. If you do, draw a card.",
        "@ 아군 유닛 하나를 1 회복한다. 그렇게 했다면 카드를 한 장 뽑는다.",
        {("self",): {}, ("ally",): {"ally": 5} | draws(1)},
    ),
    "a comparison with no card": (
        "@ Choose a damaged enemy unit. If its POWER is less than 3, draw a card.",
        "@ 피해를 입은 적 유닛 하나를 고른다. 그 대상의 POWER이 3보다 작다면 카드를 한 장 뽑는다.",
        {(): {}},
    ),
    # Other cards than the one just picked
    "each other enemy": (
        f"{HIT}, then deal 1 damage to each other enemy unit.",
        f"{HIT_KO}. 다른 모든 적 유닛에게 1 피해를 준다.",
        {("strong",): {"strong": 7, "weak": 2}},
    ),
    "a different enemy": (
        f"{HIT}, then deal 1 damage to a different enemy unit.",
        f"{HIT_KO}. 다른 적 유닛 하나에게 1 피해를 준다.",
        {("weak", "first"): {"weak": 1, "strong": 8}},
    ),
    "and adjacent units": (
        "@ Deal 1 damage to an enemy unit and adjacent units.",
        "@ 적 유닛 하나와 인접한 모든 유닛에게 1 피해를 준다.",
        {("strong",): {"strong": 8, "weak": 2}},
    ),
    # Repeats, delays and limits
    "again, with its event": (
        "Once per turn, when an enemy unit takes damage, deal 1 damage to it and repeat this ability once.\n" + HIT,
        "턴마다 한 번, 적 유닛이 피해를 받을 때 그 대상에게 1 피해를 주고 이 능력을 한 번 반복한다.\n" + HIT_KO,
        {("strong",): {"strong": 5}},
    ),
    "repeat": (
        f"{HIT}. Repeat 2 more times.",
        f"{HIT_KO}. 이를 2번 더 반복한다.",
        {("strong", "weak", "strong"): {"strong": 5, "weak": 1}},
    ),
    "delay": (
        "@ Choose an enemy unit. At the end of this turn, deal 2 damage to it.",
        "@ 적 유닛 하나를 고른다. 이번 턴이 끝날 때 그 대상에게 2 피해를 준다.",
        {("strong",): {}, ("strong", "end"): {"strong": 7}},
    ),
    "delay to your next turn": (
        "@ At the start of your next turn, deal 2 damage to each enemy unit.",
        "@ 내 다음 턴이 시작될 때 모든 적 유닛에게 2 피해를 준다.",
        {("end",): {}, ("end", "end"): {"strong": 7, "weak": 1}},
    ),
    "limit": (
        "Once per turn, when an enemy unit takes damage, draw a card.\n@ Deal 1 damage to each enemy unit.",
        "턴마다 한 번, 적 유닛이 피해를 받을 때 카드를 한 장 뽑는다.\n@ 모든 적 유닛에게 1 피해를 준다.",
        {(): {"strong": 8, "weak": 2} | draws(1)},
    ),
    "two timers": (
        "Timer 1: Deal 1 damage to each enemy unit.\nTimer 2: Deal 3 damage to this unit.\n@ Shuffle your deck.",
        "타이머 1: 모든 적 유닛에게 1 피해를 준다.\n타이머 2: 이 유닛에게 3 피해를 준다.\n@ 내 덱을 섞는다.",
        {("end",): {"strong": 8, "weak": 2}, ("end", "end", "end"): {"strong": 8, "weak": 2, "self": 9}},
    ),
    # Named values
    "the excess": (
        "@ Deal 5 damage to an enemy unit, then deal damage equal to the excess to this unit.",
        "@ 적 유닛 하나에게 5 피해를 준 후, 이 유닛에게 초과 피해량만큼 피해를 준다.",
        {("weak",): {"weak": "dead", "self": 10}, ("strong",): {"strong": 4}},
    ),
    "that many": (
        "@ Discard your hand, then draw that many cards.",
        "@ 손패를 모두 버린 후, 그 수만큼 카드를 뽑는다.",
        {(): {"my deck": -2}},
    ),
    "that much, of an event": (
        "When an enemy unit takes damage, heal each allied unit by that much.\n@ Deal 1 damage to an enemy unit.",
        "적 유닛이 피해를 받을 때 모든 아군 유닛을 그만큼 회복한다.\n@ 적 유닛 하나에게 1 피해를 준다.",
        {("strong",): {"strong": 8, "ally": 5}},
    ),
    "the destroyed unit's power": (
        "@ Destroy an enemy unit, then deal damage equal to the destroyed unit's POWER to this unit.",
        "@ 적 유닛 하나를 파괴한 후, 이 유닛에게 파괴한 유닛의 POWER만큼 피해를 준다.",
        {("weak",): {"weak": "dead", "self": 9}, ("strong",): {"strong": "dead", "self": 3}},
    ),
    "for each": (
        "@ Draw a card for each enemy unit.",
        "@ 적 유닛 하나당 카드를 한 장 뽑는다.",
        {(): draws(2)},
    ),
    "divide": (
        "@ Deal 3 damage divided among enemy units.",
        "@ 적 유닛들에게 3의 피해를 나누어 준다.",
        {("weak", "strong", "strong"): {"weak": 2, "strong": 7}},
    ),
    # Cards that change
    "a granted ability": (
        '@ Give an enemy unit "When this unit takes damage, draw a card.", then deal 1 damage to each enemy unit.',
        '@ 적 유닛 하나에게 "이 유닛이 피해를 받을 때 카드를 한 장 뽑는다."를 준 후, 모든 적 유닛에게 1 피해를 준다.',
        {("weak",): {"weak": 2, "strong": 8} | draws(1, "their")},
    ),
    "counters": (
        "@ Put 3 charge counters on this unit. Remove a charge counter from this unit. "
        "Deal damage equal to the number of charge counters on this unit to each enemy unit.",
        "@ 이 유닛에게 충전 카운터를 3개 놓는다. 이 유닛의 충전 카운터를 한 개 제거한다. "
        "모든 적 유닛에게 이 유닛의 충전 카운터 수만큼 피해를 준다.",
        {(): {"weak": 1, "strong": 7}},
    ),
    "a changed number": (
        "@ Increase this unit's ability damage by 3. Deal 1 damage to an enemy unit.",
        "@ 이 유닛의 능력 피해량을 3만큼 증가시킨다. 적 유닛 하나에게 1 피해를 준다.",
        {("strong",): {"strong": 5}},
    ),
    "a lasting ability": (
        f"Each enemy unit takes 1 more damage.\n{HIT}.",
        f"모든 적 유닛은 피해를 1 더 받는다.\n{HIT_KO}.",
        {("strong",): {"strong": 6}},
    ),
    "a lasting ability with a condition": (
        "While this unit is damaged, each enemy unit takes no damage.\n"
        "@ Deal 1 damage to each enemy unit. Deal 1 damage to this unit. Deal 1 damage to each enemy unit.",
        "이 유닛이 피해를 입었다면 모든 적 유닛은 피해를 받지 않는다.\n"
        "@ 모든 적 유닛에게 1 피해를 준다. 이 유닛에게 1 피해를 준다. 모든 적 유닛에게 1 피해를 준다.",
        {(): {"weak": 2, "strong": 8, "self": 11}},
    ),
    "an effect that ends": (
        "At the end of your opponent's turn, deal 1 damage to each enemy unit.\n"
        "@ An enemy unit takes no damage this turn. Deal 1 damage to each enemy unit.",
        "상대 턴이 끝날 때 모든 적 유닛에게 1 피해를 준다.\n"
        "@ 이번 턴에 적 유닛 하나는 피해를 받지 않는다. 모든 적 유닛에게 1 피해를 준다.",
        {("strong",): {"weak": 2}, ("strong", "end", "end"): {"weak": 1, "strong": 8}},
    ),
    "cannot": (
        "Each allied unit cannot be healed.\n@ Heal each allied unit by 2.",
        "모든 아군 유닛은 회복할 수 없다.\n@ 모든 아군 유닛을 2 회복한다.",
        {(): {}},
    ),
    "prevent": (
        "@ Prevent the next 3 damage to an enemy unit. Deal 2 damage to it. Deal 2 damage to it.",
        "@ 적 유닛 하나가 다음에 받을 피해를 3 막는다. 그 대상에게 2 피해를 준다. 그 대상에게 2 피해를 준다.",
        {("strong",): {"strong": 8}},
    ),
    "replace damage": (
        f"If an enemy unit would take damage, draw that many cards instead.\n{HIT}.",
        f"적 유닛이 피해를 받게 되면 대신 그 수만큼 카드를 뽑는다.\n{HIT_KO}.",
        {("strong",): draws(2)},
    ),
    "replace destruction": (
        "If another allied unit would be destroyed, return it to hand instead.\n@ Destroy a unit.",
        "다른 아군 유닛이 파괴되려 하면 대신 그것을 손으로 되돌린다.\n@ 유닛 하나를 파괴한다.",
        {("ally",): {"ally": "hand", "my hand": 1}, ("weak",): {"weak": "dead"}},
    ),
}


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("name", SENTENCES)
def test_a_general_sentence_plays_alike_in_every_game_and_language(name, game_id):
    *texts, outcomes = SENTENCES[name]
    for text in texts:
        assert {answers: Scene(game_id, text).play(*answers).changes() for answers in outcomes} == outcomes, text


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize(
    "text",
    [
        "@ Roll a die. Deal damage equal to the roll to this unit. On a 5 or more, draw a card.",
        "@ 주사위를 굴린다. 이 유닛에게 주사위 눈만큼 피해를 준다. 5 이상이면 카드를 한 장 뽑는다.",
    ],
)
def test_a_die_is_rolled_once_and_acted_on(game_id, text):
    rolls = set()
    for seed in range(12):
        scene = Scene(game_id, text, seed).play()
        (roll,) = [event["amount"] for event in scene.state.events(0) if event["type"] == "roll"]
        assert scene.changes() == {"self": 12 - roll} | (draws(1) if roll >= 5 else {})
        rolls.add(roll)
    assert min(rolls) < 5 <= max(rolls)


def test_a_guard_that_has_left_play_and_come_back_guards_no_more():
    guard = "@ Each other allied unit is guarded by this unit this turn."
    leave = " Destroy this unit, then summon this unit from your graveyard to your Melee row."
    hit = " Deal 1 damage to each damaged unit."
    assert Scene("gwent", guard + hit).play().changes() == {"self": 11}
    assert Scene("gwent", guard + leave + hit).play().changes() == {"ally": 3}
