import random
import time
from itertools import count

import pytest

import sampan
from sampan.bots.search.advice import weigh
from sampan.bots.search.planning_bots import SearchBot
from sampan.engine.rng import seeded
from sampan.engine.state import unwrap_state
from sampan.games.catalog import spec_of
from tests.games.conformance import play_on, seeds
from tests.games.gwent.table import ME, Table, unit
from tests.games.one_punch import table as one_punch
from tests.support import load_with


def winners(game, seed, bots):
    state = game.new(seed)
    while not state.over:
        state.apply(bots[state.to_move].choose(state))
    return state.winners


# A whole match of search is long for four or six seats. Those modes' own tests show that it plays for its team.
@pytest.mark.parametrize(
    ("game_id", "level", "budget"),
    [
        *((id, "easy", None) for id in sampan.game_ids()),
        *((id, "normal", 60) for id in sampan.game_ids() if spec_of(id).seats == 2),
    ],
)
def test_it_beats_random_from_either_seat(game_id, level, budget):
    game = sampan.load(game_id)
    for seat in seeds(game_id, 2):
        bots = [sampan.bot("random", seed=seat)] * 2
        bots[seat] = sampan.bot(level, seed=seat, iterations=budget)
        assert winners(game, seat, bots * (game.seats // 2)) == tuple(range(seat, game.seats, 2))


def test_search_finds_a_win_that_takes_three_actions():
    nexus = {"name": "Hut", "type": "nexus", "health": 3, "attack": 0, "text": ""}
    runner = {"name": "Runner", "type": "unit", "cost": 3, "health": 9, "attack": 3, "speed": 4, "text": ""}
    game = load_with("one-punch", [nexus, runner], copies=20)
    state = game.new(1, [game.parse_deck("Hut\n20 Runner")] * 2)
    while state.view(None)["turn"] < 2:
        state.apply(state.legal_actions()[-1])
    seat, bot = state.view(None)["active"], sampan.bot("hard", seed=1, iterations=400)
    while not state.over and state.view(None)["turn"] == 2:
        state.apply(bot.choose(state) if state.to_move == seat else "decline")
    assert state.winners == (seat,)


def test_a_seeded_bot_repeats_itself():
    state = play_on(sampan.load("pixel-tactics").new(1), 1)
    choices = [
        [bot.choose(state) for _ in range(4)] for bot in (sampan.bot("hard", seed=9, iterations=30) for _ in "ab")
    ]
    assert choices[0] == choices[1]


def test_a_plan_is_dropped_when_the_position_is_another():
    def two_attacks_retire(weak, its_attack):
        attacker = one_punch.unit(attack=2, speed=0)
        enemies = dict.fromkeys(("b3", "c3"), one_punch.unit(health=20))
        enemies[weak] = one_punch.unit(health=4, attack=its_attack)
        return one_punch.battle({"b2": attacker, "c2": attacker}, enemies)

    bot, planned = sampan.bot("normal", seed=1), two_attacks_retire("b3", 5).state
    verb, piece, target = planned.notation(bot.choose(planned)).split()
    assert (verb, target) == ("attack", "b3")
    # The plan's second attack on b3 is legal here too, but wasted.
    other = two_attacks_retire("c3", 6).play(f"attack {piece} c3").state
    assert other.notation(bot.choose(other)) == f"attack {'B' if piece == 'A' else 'A'} c3"


def test_a_plan_is_dropped_in_a_mirrored_position():
    def with_weak(square):
        attackers = dict.fromkeys(("c2", "c4"), one_punch.unit(attack=2, speed=0))
        enemies = dict.fromkeys(("b3", "d3"), one_punch.unit(health=20)) | {square: one_punch.unit(health=4, attack=5)}
        return one_punch.battle(attackers, enemies)

    bot, planned = sampan.bot("normal", seed=1), with_weak("b3").state
    _, piece, target = planned.notation(bot.choose(planned)).split()
    mirrored = with_weak("d3").play(f"attack {piece} d3").state
    assert (target, mirrored.notation(bot.choose(mirrored)).split()[-1]) == ("b3", "d3")


def test_a_bot_leaves_a_turn_that_could_go_on_gaining_for_ever():
    fountain = unit(1, "Fee 1: Gain 1 coin and boost self by 1.")
    table = Table(melee=[fountain, 900], coins=1, hand=[3], enemy_melee=[900])
    moves, bot = [], sampan.bot("normal", seed=1, iterations=40)
    while table.turn == ME and len(moves) < 1000:
        moves.append(bot.choose(table.state))
        table.play(moves[-1])
    assert 100 < len(moves) < 1000


def test_a_forced_move_uses_no_thought():
    def thinks(state):
        # Thinking starts with a guess at the hidden cards, which draws random numbers.
        rng = seeded(1, "bot")
        assert SearchBot(rng, 30, 0.0).choose(state) in state.legal_actions()
        return not rng.same_as(seeded(1, "bot"))

    assert not thinks(one_punch.battle().state)
    assert thinks(one_punch.battle({"b2": one_punch.unit()}).state)


@pytest.mark.parametrize("game_id", sampan.game_ids())
def test_advice_weighs_the_move_played_from_what_its_seat_can_see(game_id):
    state, rng = sampan.load(game_id).new(2), random.Random(2)
    for number in range(120):
        if state.over:
            break
        seat, played = state.to_move, rng.choice(state.legal_actions())
        if number % 20 == 0:
            given = [
                weigh(unwrap_state(each), seat, seed=1, iterations=60, played=played)
                for each in (state, state.resample(seat, 5))
            ]
            advice, of_twin = ([(each.action, each.chance, each.line) for each in one] for one in given)
            assert advice == of_twin
            actions, chances, lines = zip(*advice, strict=True)
            assert played in actions
            assert list(chances) == sorted(chances, reverse=True) and 0 <= chances[-1] <= chances[0] <= 1
            assert [line[0] for line in lines] == [state.notation(action) for action in actions]
        state.apply(played)


def test_a_search_stops_when_its_seconds_are_spent(monkeypatch):
    units = {square: one_punch.unit() for square in ("a2", "b2", "c2", "d2")}
    state, clock = one_punch.battle(units, {"b4": one_punch.unit(), "d4": one_punch.unit()}).state, count()
    with monkeypatch.context() as patch:
        # A second passes at each look at the clock. The iterations alone would allow hundreds of looks.
        patch.setattr(time, "monotonic", lambda: float(next(clock)))
        sampan.bot("hard", seed=1, iterations=3000, seconds=20).choose(state)
    assert 20 <= next(clock) < 40


def test_a_bot_refuses_a_seat_that_is_not_waiting():
    state = sampan.load("one-punch").new(1)
    with pytest.raises(sampan.IllegalAction):
        sampan.bot("easy").choose(state, 1 - state.to_move)
