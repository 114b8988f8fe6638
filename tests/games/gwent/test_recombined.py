"""A designer's sentences, mixed freely in either language, load from a sheet and play."""

import random
from functools import cache

import pytest

from sampan.games.public import unwrap_game
from tests.games.gwent.table import Table, sheet_row
from tests.support import load_with

EFFECTS = [
    ("Damage an enemy unit by 2.", "적 유닛 하나에게 2만큼 피해를 준다."),
    ("Damage a random enemy unit by 3.", "무작위 적 유닛 하나에게 3만큼 피해를 준다."),
    ("Boost an allied unit with 7 or more power by 3.", "전력이 7 이상인 아군 유닛 하나를 3만큼 증폭한다."),
    ("Destroy the highest enemy unit with 7 or more power.", "전력이 7 이상인 가장 강한 적 유닛을 파괴한다."),
    ("If you control a Beast, draw a card.", "내 전장에 야수가 있다면 카드를 한 장 뽑는다."),
    ("Spawn a Gnawer on this row.", "이 전열에 갉작쥐 하나를 생성한다."),
    ("Apply Frost to an enemy row.", "적 전열 하나에 서리를 적용한다."),
    ("Give the lowest enemy unit Bleeding 2.", "가장 약한 적 유닛에게 출혈 2를 준다."),
]
EFFECTS_OF_UNITS = [
    ("Boost adjacent units by 1.", "인접한 유닛을 1만큼 증폭한다."),
    ("If you control a Beast, damage self by 1.", "내 전장에 야수가 있다면 자신에게 1만큼 피해를 준다."),
]
PLAY = ("play {id}", "place melee-2")
# The card's type, its text in each language, and the moves that set it off.
TIMINGS = [
    ("special", "{}", "{}", ("play {id}",)),
    ("leader", "Order: {} Charges: 2.", "명령: {} 충전: 2.", ("order leader",)),
    ("leader", "Order: {} Cooldown: 2.", "명령: {} 재사용 대기: 2.", ("order leader",)),
    ("leader", "At the end of your turn, {}", "내 턴이 끝날 때 {}", ("discard spare",)),
    ("unit", "Deploy: {}", "배치: {}", PLAY),
    ("unit", "Thrive. Deploy (Melee): {} Doomed.", "번창. 배치 (근접): {} 소멸.", PLAY),
    ("unit", "Spying. Deploy: {}", "첩보. 배치: {}", ("play {id}", "place enemy-melee-2")),
    ("unit", "Zeal. Order: {} Cooldown: 2.", "열의. 명령: {} 재사용 대기: 2.", (*PLAY, "order melee-2")),
    ("unit", "At the end of your turn, {}", "내 턴이 끝날 때 {}", PLAY),
    ("unit", "Deploy: Destroy self.\nDeathwish: {}", "배치: 자신을 파괴한다.\n유언: {}", PLAY),
    ("artifact", "Deploy: {}", "배치: {}", PLAY),
    ("artifact", "Zeal. Order (Melee): {}", "열의. 명령 (근접): {}", (*PLAY, "order melee-2")),
]
SIGNS = {"Damage": "damage", "damage": "damage", "Boost": "boost", "Destroy": "destroy", "draw": "draw"}
SIGNS |= {"Spawn": "spawn", "Apply": "row_effect", "Give": "status"}
CASES = [
    (kind, en.format(effect[0]), ko.format(effect[1]), moves, effect[0])
    for kind, en, ko, moves in TIMINGS
    for effect in EFFECTS + (EFFECTS_OF_UNITS if kind == "unit" else [])
    if not ("Destroy self" in en and "damage self" in effect[0])
]


@cache
def pool():
    rows = [sheet_row("Hound", tags="Beast", power=8)]
    for number, (kind, en, ko, _, _) in enumerate(CASES):
        cells = {"type": kind, "power": 3 if kind == "unit" else "", "color": kind if kind == "leader" else "bronze"}
        rows += [sheet_row(f"en{number}", en, **cells), sheet_row(f"ko{number}", ko, **cells)]
    return unwrap_game(load_with("gwent", rows)).pool


@pytest.mark.parametrize("number", range(len(CASES)), ids=[f"{case[0]} {case[1]}" for case in CASES])
def test_a_mixed_sentence_means_one_thing_in_both_languages_and_does_it(number):
    kind, _, _, moves, effect = CASES[number]
    assert pool().cards[f"en{number}"].programs == pool().cards[f"ko{number}"].programs

    face, hound = pool().faces[f"ko{number}"], pool().faces["hound"]
    held = {"leader": face} if kind == "leader" else {"hand": [face]}
    table = Table(melee=[hound, 4], enemy_melee=[hound, 5], deck=[1], **held)
    table.play(*(move.format(id=face.id) for move in moves))
    rng = random.Random(number)
    while table.moves[0].startswith(("target", "row")):
        table.play(rng.choice(table.moves))
    sign = next(SIGNS[word] for word in effect.split() if word in SIGNS)
    assert len(table.told(sign)) > (sign == "destroy" and "Deathwish" in CASES[number][1])
