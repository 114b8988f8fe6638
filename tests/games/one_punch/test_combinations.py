"""Any timing goes with any effect, in either language, on a unit or a nexus."""

import random
from itertools import product

import pytest

from tests.games.one_punch.table import battle, nexus, side, unit
from tests.support import load_with

# English, Korean, and moves that set it off in the position below.
TIMINGS = {
    "unit": [
        ("When this unit is deployed, ", "이 유닛이 출격하면 ", ["deploy subject", "place e1"]),
        ("When this unit retires, ", "이 유닛이 리타이어하면 ", ["deploy giant", "retire d1", "place e1"]),
        ("Range 2. Special (3): ", "사거리 2. 필살기 (3): ", ["special A"]),
        ("Once a turn: ", "1턴에 1번: ", ["ability A"]),
        ("Once a game, on your turn: Pay 2 energy: ", "1게임에 1번, 내 턴에: 에너지 2 지불: ", ["ability A"]),
    ],
    "nexus": [
        ("Once a turn: Pay 2 energy: ", "1턴에 1번: 에너지 2 지불: ", ["ability nexus"]),
        ("Once a game, on your turn: ", "1게임에 1번, 내 턴에: ", ["ability nexus"]),
        ("When an allied unit is deployed, ", "아군 유닛이 출격하면 ", ["deploy subject", "place e1"]),
    ],
}
# English, Korean, and the event that shows it.
EFFECTS = [
    ("draw 2 cards.", "카드를 두 장 뽑는다.", "draw"),
    ("deal 1 damage to each adjacent enemy unit.", "인접한 모든 적 유닛에게 1만큼 피해를 준다.", "damage"),
    ("give an enemy unit within 2 squares 1 Stun.", "2칸 이내의 적 유닛 하나에게 기절 1을 준다.", "status"),
    ("summon a unit that costs 2 or less from your deck.", "덱에서 비용이 2 이하인 유닛 하나를 소환한다.", "summon"),
    ("heal an allied unit by 3.", "아군 유닛 하나를 3만큼 회복한다.", "heal"),
    (
        "roll a die. On 1 or more, each allied unit has +2 attack this turn.",
        "주사위를 굴린다. 1 이상이면 이번 턴에 모든 아군 유닛은 공격력 +2를 얻는다.",
        "grant",
    ),
]
CASES = [(kind, timing, effect) for kind in TIMINGS for timing, effect in product(TIMINGS[kind], EFFECTS)]


def events_of(kind, text, moves):
    subject = unit(text if kind == "unit" else "", name="Subject")
    victim = unit("Once a turn: Deal 1 damage to this unit.")
    mine = side(
        {"d1": subject, "a2": victim},
        hand=[subject, unit(name="Giant", cost=2)],
        deck=[unit(), unit()],
        base=nexus(text if kind == "nexus" else ""),
        deploy=1,
        energy=3,
    )
    table = battle(mine, {"d2": unit()}).play("ability B")
    before = len(table.state.events(0))
    table.play(*moves)
    while table.asked[1] != "turn":
        table.play("target a2" if "target a2" in table.choices() else table.choices()[0])
    return table.state.events(0)[before:]


@pytest.mark.parametrize(
    ("kind", "timing", "effect"), CASES, ids=lambda part: part if isinstance(part, str) else part[0]
)
def test_a_timing_and_an_effect_play_the_same_in_both_languages(kind, timing, effect):
    english, korean = (events_of(kind, timing[language] + effect[language], timing[2]) for language in (0, 1))
    assert english == korean
    assert effect[2] in [event["type"] for event in english]


CHANGES = [
    'Each other allied unit has "While your hand is empty, this unit has +2 health."',
    'Once a turn: Give an enemy unit "Timer 2: Return this unit to hand."',
    'When this unit arrives, give a unit "Once a game: Swap places with a unit." this turn.',
    "When this unit attacks, at the start of your next turn, shuffle the defender into your deck.",
    "If an allied unit would take damage, put a curse counter on this unit instead.",
    "When this unit retires, draw cards equal to the number of counters on this unit.",
    "Once a turn, if this unit would retire, look at your opponent's hand instead.",
    "Special (0): Move a card from your opponent's hand to your retire zone.",
    "Once a turn: Give an enemy unit 1 Silence. Move a unit from your retire zone to the top of your deck.",
    "Once a game: Look at the top 3 cards of your opponent's deck, then move one to your hand.",
]


def test_cards_that_change_play_whole_matches_and_a_resample_looks_the_same():
    game = load_with("one-punch", [unit(text, name=f"Mix {number}") for number, text in enumerate(CHANGES)])
    deck = game.parse_deck("Hero Association HQ\n" + "".join(f"2 Mix {number}\n" for number in range(len(CHANGES))))
    state, rng = game.new(1, [deck, deck]), random.Random(1)
    while not state.over:
        seat = state.to_move
        assert state.resample(seat, 1).view(seat) == state.view(seat)
        state.apply(rng.choice(state.legal_actions()))
    assert state.events(None)[-1]["detail"] in ("nexus", "retired", "turn_limit")


def test_a_sheet_of_them_all_loads_and_plays_whole_matches():
    makers = {"unit": unit, "nexus": nexus}
    cards = [
        {**makers[kind](timing[number % 2] + effect[number % 2]), "name": f"Mix {number}"}
        for number, (kind, timing, effect) in enumerate(CASES)
    ]
    game, rng = load_with("one-punch", cards), random.Random(1)
    for seed in range(3):
        state = game.new(seed=seed, decks=[game.random_deck(2 * seed + seat) for seat in range(2)])
        while not state.over:
            state.apply(rng.choice(state.legal_actions()))
        assert state.events(None)[-1]["detail"] in ("nexus", "retired", "turn_limit")
