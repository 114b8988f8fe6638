"""The duel, and what both team modes share."""

from functools import partial

import pytest

import sampan
from sampan.engine.state import unwrap_state
from tests.games.conformance import known_to, with_other_secrets
from tests.games.pixel_tactics.table import CORPSE, LEADER, Table, each, held, hero, leader, teams
from tests.support import rule

duel = partial(teams, "duel")
FALLING = {LEADER: leader(damage=30)}
BOLT = held("bolt", "Order: Deal 2 damage to each enemy hero.")


def damaged(table):
    return [seat for seat in range(len(table.view.seats)) if each(table.unit(seat), "damage")]


def with_losses(table, losses):
    unwrap_state(table.state).position.losses = losses
    return table


def finish_wave(table):
    return table.play(*["pass"] * (4 - (table.view.active - table.view.first) % 4))


@rule("PT-31")
def test_turns_go_round_the_seats_and_each_round_starts_one_later():
    table = Table(sampan.load("pixel-tactics-duel").new(1))
    assert table.state.waiting == (0, 1, 2, 3)
    for _ in range(4):
        table.play(table.choices()[0])
    turns = [table.state.to_move] + [table.play("pass").state.to_move for _ in range(27)]
    assert turns == [0, 1, 2, 3] * 3 + [1, 2, 3, 0] * 3 + [2, 3, 0, 1]


@rule("PT-31")
def test_casualties_wait_for_all_four_turns_and_allies_hands_are_hidden():
    table = duel({1: {"rear-left": hero(damage=9)}}, hands={2: [BOLT]}).play("pass", "pass", "pass")
    assert (table.unit(1)["rear-left"].corpse, table.view.seats[2]["hand"]) == (False, [None])
    assert table.play("pass").unit(1)["rear-left"].corpse


@rule("PT-32")
def test_either_opponent_can_be_attacked():
    table = duel({0: {"vanguard-left": hero(), "vanguard-right": hero()}})
    assert table.choices("attack vanguard-left") == [f"attack vanguard-left {foe}:{LEADER}" for foe in (1, 3)]
    assert damaged(table.play(f"attack vanguard-left 3:{LEADER}", f"attack vanguard-right 1:{LEADER}")) == [1, 3]


@rule("PT-32")
def test_a_hero_moves_either_way_and_obeys_the_unit_that_it_stands_in():
    banner = hero("Your leader has +2 attack.", name="banner")
    table = duel({0: {"rear-left": banner}, 2: {"vanguard-left": hero(name="monk"), "rear-right": hero()}})
    assert table.refuses("move 2:rear-right 2:rear-left") == "PT-32"
    table.play("move rear-left 2:flank-left", "move 2:vanguard-left flank-right")
    assert (table.unit(0)[LEADER].attack, table.unit(2)[LEADER].attack) == (1, 3)
    assert table.pass_to(2).refuses("move flank-left rear-left") == "PT-3"
    assert f"attack flank-right 1:{LEADER}" in table.pass_to(0).choices()


@rule("PT-32")
def test_an_allys_corpse_can_be_cleared_and_goes_to_its_owner():
    table = duel({0: {"rear-left": hero(name="monk", damage=9)}, 2: {"rear-right": {"name": "fox", **CORPSE}}})
    table.play("move rear-left 2:rear-left").pass_to(0).play("clear 2:rear-left", "clear 2:rear-right")
    assert (table.pile("discard", 0), table.pile("discard", 2), set(table.unit(2))) == (["monk"], ["fox"], {LEADER})


@rule("PT-33")
@pytest.mark.parametrize(("losses", "cards"), [([0, 0, 0, 0], 6), ([1, 1, 0, 0], 7)])
def test_a_fallen_player_gathers_all_their_cards_and_draws_more_for_each_loss(losses, cards):
    units = {1: {**FALLING, "rear-left": hero(name="monk"), "rear-right": CORPSE}, 3: {"flank-left": hero(name="fox")}}
    table = duel(units, hands={1: [BOLT]}, reserves={1: [held("drum", "Operation: Your heroes have +1 life.")]})
    with_losses(table, losses).play("pass", "move rear-left 3:rear-left", "move 3:flank-left flank-left")
    finish_wave(table)
    fallen = table.view.seats[1]
    assert (table.asked, len(fallen["hand"]), fallen["deck"]) == ((1, "leader"), cards, 25 - cards)
    assert (table.unit(1), fallen["reserve"], fallen["discard"], fallen["hand"][0]) == ({}, [None] * 3, [], None)
    assert (set(table.unit(3)), table.pile("discard", 3)) == ({LEADER}, ["fox"])
    assert known_to(with_other_secrets(table.state, 1, 1).resample(1, 1), 1) == known_to(table.state, 1)


@rule("PT-33")
def test_the_lone_round_has_three_turns_and_play_resumes_at_the_next_wave():
    table = finish_wave(duel({2: FALLING}))
    table.play(table.choices()[0])
    lone = []
    for _ in range(3):
        lone.append((table.state.to_move, table.view.wave, table.view.round, table.view.ceasefire))
        table.play("pass")
    assert lone == [(2, wave, 2, True) for wave in range(3)]
    assert (table.state.to_move, table.view.wave, table.view.round, table.view.ceasefire) == (0, 1, 2, False)


@rule("PT-33")
def test_the_lone_turns_touch_nobody_else_and_nobody_touches_them():
    watcher = hero("Each enemy has -1 attack. At the end of each wave, deal 1 damage to this hero.", life=1)
    units = {0: {"rear-left": watcher}, 1: FALLING, 3: {"rear-left": hero(), "rear-right": CORPSE}}
    hands = {0: [held("rage", "Order: Your leader has +3 attack this round.")]}
    reserves = {0: [held("pit", "Trap: When an enemy hero is recruited, defeat it.")]}
    reserves[2] = [held("drum", "Operation: Your heroes have +1 life.")]
    table = finish_wave(duel(units, hands=hands, reserves=reserves).play("order rage"))
    table.play(table.choices()[0])
    others = [table.view.seats[seat] for seat in (0, 2, 3)]
    table.play(table.choices("recruit")[0])
    assert (table.refuses("clear 3:rear-right"), table.refuses("move 3:rear-left rear-left")) == ("PT-33", "PT-33")
    assert table.play("pass").refuses(f"attack {LEADER} 0:{LEADER}") == "PT-33"
    assert table.play("pass").unit(1)[LEADER].attack == 1
    assert [table.view.seats[seat] for seat in (0, 2, 3)] == others
    assert (table.play("pass").unit(1)[LEADER].attack, table.unit(0)[LEADER].attack) == (0, 4)


@rule("PT-33")
def test_several_rebuild_in_the_turn_order_of_the_wave_in_which_they_fell():
    table, order = finish_wave(duel({0: FALLING, 3: FALLING}, first=3, wave="rear")), []
    for _ in range(2):
        order.append(table.asked)
        table.play(table.choices()[0], "pass", "pass", "pass")
    assert order == [(3, "leader"), (0, "leader")]
    assert (table.asked, table.view.round, table.view.wave) == ((0, "turn"), 3, 0)


@rule("PT-33")
def test_a_leader_defeated_in_mid_wave_counts_at_once_and_its_player_waits_for_the_waves_end():
    table = duel(hands={0: [held("doom", "Order: Defeat the enemy leader.")]}).play("order doom", "enemy 1")
    assert (table.view.duel["losses"], table.play("pass").state.to_move) == ([0, 1, 0, 0], 2)
    assert table.play("pass", "pass").asked == (1, "leader")


@rule("PT-34")
@pytest.mark.parametrize(
    ("long", "one", "other", "wins"),
    [
        (False, 1, 0, False),
        (False, 2, 0, True),
        (False, 0, 1, True),
        (True, 3, 1, False),
        (True, 4, 0, True),
        (True, 0, 2, False),
        (True, 1, 2, True),
    ],
)
def test_how_many_leaders_win(long, one, other, wins):
    state = finish_wave(with_losses(duel({1: FALLING}, long=long), [0, one, 0, other])).state
    assert (state.over, state.winners) == (wins, (0, 2) if wins else ())


@rule("PT-34")
@pytest.mark.parametrize(
    ("losses", "heroes", "winners"),
    [([2, 0, 0, 1], {0: 2}, (1, 3)), ([0, 0, 1, 1], {2: 1}, (0, 2)), ([0, 0, 1, 1], {2: 1, 3: 1}, ())],
)
def test_when_both_teams_win_leaders_and_then_heroes_decide(losses, heroes, winners):
    units = {seat: dict.fromkeys(["rear-left", "rear-right"][: heroes.get(seat, 0)], hero()) for seat in range(4)}
    units[0] |= FALLING
    units[1] |= FALLING
    state = finish_wave(with_losses(duel(units), losses)).state
    assert (state.over, state.winners) == (True, winners)


@rule("PT-34")
@pytest.mark.parametrize(("long", "round", "over"), [(False, 30, True), (True, 30, False), (True, 60, True)])
def test_the_last_round(long, round, over):
    state = finish_wave(with_losses(duel(round=round, wave="rear", long=long), [1, 0, 0, 0])).state
    assert (state.over, state.winners) == (over, (1, 3) if over else ())


# Card text

EVERYONE = {seat: {"rear-left": hero()} for seat in range(4)}


@rule("PT-40")
@pytest.mark.parametrize(
    ("text", "foe", "hurt"),
    [
        ("Deal 2 damage to each enemy hero.", 3, [3]),
        ("Deal 2 damage to the enemy leader.", 1, [1]),
        ("Deal 2 damage to each hero.", 3, [0, 3]),
        ("Deal 2 damage to each allied hero.", None, [0]),
        ("Deal 2 damage to your heroes for each hero in your rear.", None, [0]),
    ],
)
def test_text_speaks_of_ones_own_unit_and_one_chosen_opponent(text, foe, hurt):
    table = duel(EVERYONE, hands={0: [held("word", f"Order: {text}")]}).play("order word")
    if foe:
        assert table.choices() == ["enemy 1", "enemy 3"]
        table.play(f"enemy {foe}")
    assert (damaged(table), table.view.actions_left) == (hurt, 1)


@rule("PT-40")
def test_a_spell_and_a_leader_action_choose_their_opponent_too():
    mine = {
        "vanguard-left": hero("Spell: Deal 1 damage to an enemy hero."),
        LEADER: leader("Action: Your opponent discards a card."),
    }
    table = duel({**EVERYONE, 0: mine}, hands={1: [BOLT], 3: [BOLT]}).play("spell vanguard-left", "enemy 3")
    assert (table.choices(), table.refuses("target 1:rear-left")) == (["target 3:rear-left"], "PT-40")
    table.play("target 3:rear-left", f"action {LEADER}", "enemy 3")
    assert (table.pile("hand", 1), table.pile("hand", 3)) == (["bolt"], [])


@rule("PT-40")
def test_a_lasting_ability_means_the_opponent_opposite():
    table = duel({**EVERYONE, 2: {LEADER: leader("Each enemy hero has -1 life."), "rear-left": hero()}})
    assert [table.unit(seat)["rear-left"].life for seat in range(4)] == [5, 5, 5, 4]


@rule("PT-40")
@pytest.mark.parametrize(
    ("trigger", "hurt"),
    [
        ("When this hero is attacked", [3]),
        ("When this hero takes damage", [3]),
        ("When an enemy hero attacks", [3]),
        ("When an allied hero attacks", []),
        ("When a hero is recruited", []),
        ("At the end of each wave", [1]),
    ],
)
def test_a_triggered_ability_means_the_opponent_involved_and_ignores_an_ally(trigger, hurt):
    units = {0: {"vanguard-left": hero(f"{trigger}, deal 1 damage to the enemy leader.")}}
    units |= {2: {"vanguard-left": hero(attack=0)}, 3: {"vanguard-left": hero()}}
    table = duel(units, hands={2: [BOLT]}).pass_to(2)
    table.play("attack vanguard-left 3:vanguard-left", "recruit bolt vanguard-right")
    table.play("attack vanguard-left 0:vanguard-left", "pass")
    assert [seat for seat in range(4) if table.unit(seat)[LEADER].damage] == hurt


@rule("PT-40")
def test_traps_answer_in_seat_order_from_the_active_player():
    reserves = {seat: [held(f"trap{seat}", "Trap: When a hero is attacked, draw a card.")] for seat in range(4)}
    table = duel({1: {"vanguard-left": hero()}, 2: {"vanguard-left": hero()}}, reserves=reserves, first=2)
    table.play("attack vanguard-left 1:vanguard-left")
    # The hero is in the unit of seat 3's ally, of which its text does not speak.
    assert [table.asked] + [table.play("decline").asked for _ in range(3)] == [
        *((seat, "trap") for seat in (2, 0, 1)),
        (2, "turn"),
    ]


@pytest.mark.parametrize(("level", "budget"), [("normal", None), ("hard", 600)])
def test_a_bot_finishes_the_leader_that_wins_for_its_team(level, budget):
    low = {LEADER: leader(damage=19)}
    table = with_losses(duel({2: {"vanguard-left": hero(attack=3)}, 1: low, 3: low}, first=2), [0, 1, 0, 0])
    bot = sampan.bot(level, seed=1, iterations=budget)
    while table.state.to_move == 2:
        table.state.apply(bot.choose(table.state))
    assert table.unit(3)[LEADER].doomed
