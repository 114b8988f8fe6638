"""Setup, the order of turns, and acting once a wave."""

import pytest

import sampan
from tests.games.pixel_tactics.table import CORPSE, LEADER, ME, THEM, Table, battle, each, held, hero, leader
from tests.support import notations, refused, rule


@pytest.fixture(scope="module")
def game():
    return sampan.load("pixel-tactics")


@rule("PT-1")
def test_both_pick_a_leader_from_five_cards_and_keep_the_other_four(game):
    table = Table(game.new(1))
    hands = [table.pile("hand", seat) for seat in (ME, THEM)]
    assert [len(hand) for hand in hands] == [5, 5]
    assert [seat["deck"] for seat in table.view.seats] == [20, 20]
    assert table.state.waiting == (ME, THEM)
    assert table.refuses("pass") == "PT-1"

    table.state.apply(f"leader {hands[THEM][2]}", THEM)
    assert table.theirs == {}
    assert refused(table.state, f"leader {hands[THEM][0]}", THEM) == "PT-1"

    table.play(f"leader {hands[ME][0]}")
    assert each(table.mine, "id") == {LEADER: hands[ME][0]}
    assert each(table.theirs, "id") == {LEADER: hands[THEM][2]}
    assert table.pile("hand") == hands[ME][1:]


@rule("PT-1")
def test_a_leader_has_its_own_name_stats_and_ability():
    card = {**hero("Intercept.", name="monk", attack=1, life=2), **leader("Ranged attack.", attack=4, life=17)}
    chief = battle({LEADER: card}).mine[LEADER]
    assert (chief.name, chief.attack, chief.life, chief.leader) == ("monk the leader", 4, 17, True)
    assert (chief.ranged, chief.intercept) == (True, False)


@rule("PT-1")
def test_either_seat_may_go_first(game):
    assert {game.new(seed).view(ME)["first"] for seed in range(12)} == {ME, THEM}


@rule("PT-1")
def test_the_leader_fights_in_the_flank_wave_and_never_moves():
    table = battle({"rear-left": hero()}, hand=[held("shove", "Order: Move each ally in the flank to an empty slot.")])
    assert table.refuses(f"attack {LEADER} {LEADER}") == "PT-10"
    assert table.refuses(f"switch {LEADER} rear-left") == "PT-1"
    table.play("order shove").end_wave().play(f"attack {LEADER} {LEADER}")
    assert table.refuses(f"move {LEADER} flank-left") == "PT-1"
    assert table.mine[LEADER].leader


@rule("PT-1", "PT-16")
def test_a_player_who_runs_out_of_time_gets_a_leader_from_their_hand(game):
    table = Table(game.new(1))
    hand = table.pile("hand")
    table.state.time_out(ME)
    table.play(notations(table.state)[0])
    assert sorted([table.mine[LEADER].id, *table.pile("hand")]) == sorted(hand)


@rule("PT-2")
def test_three_waves_make_a_round_and_then_the_other_player_goes_first():
    table, turns = battle(), []
    for _ in range(13):
        turns.append((table.view.round, table.view.wave, table.state.to_move))
        table.play("pass")
    assert turns == [
        *((2, wave, seat) for wave in range(3) for seat in (ME, THEM)),
        *((3, wave, seat) for wave in range(3) for seat in (THEM, ME)),
        (4, 0, ME),
    ]


@rule("PT-2")
def test_a_turn_is_two_actions():
    table = battle().play("draw")
    assert (table.state.to_move, table.view.actions_left) == (ME, 1)
    assert refused(table.state, "draw", THEM) == "PT-2"
    table.play("draw")
    assert (table.state.to_move, table.view.actions_left) == (THEM, 2)


@rule("PT-2", "PT-18")
def test_casualties_come_between_one_players_two_turns_at_the_end_of_a_round():
    table = battle({"vanguard-left": hero(life=2)}, {"rear-left": hero(attack=3)}, wave="rear")
    table.play("pass", "attack rear-left vanguard-left", "pass")
    assert (table.view.round, table.state.to_move) == (3, THEM)
    assert table.mine["vanguard-left"].corpse


@rule("PT-2")
def test_an_action_gained_with_the_last_action_prolongs_the_turn():
    table = battle(hand=[held("haste", "Order: Gain 2 actions.")]).play("draw", "order haste")
    assert (table.state.to_move, table.view.actions_left) == (ME, 2)


@rule("PT-2")
def test_no_action_is_gained_outside_ones_own_turn_or_once_it_has_ended():
    table = battle(
        {"vanguard-left": hero("At the end of your turn, gain an action.")},
        {"vanguard-left": hero("When this hero is attacked, gain an action.")},
    )
    table.play("attack vanguard-left vanguard-left")
    assert table.view.actions_left == 1
    table.play("draw")
    assert (table.state.to_move, table.view.actions_left, table.events("actions")) == (THEM, 2, [])


@rule("PT-3")
@pytest.mark.parametrize(
    "moves",
    [
        ["attack vanguard-left flank-center"],
        ["spell vanguard-left"],
        ["clear vanguard-center", "move vanguard-left vanguard-center"],
        ["switch vanguard-left vanguard-center"],
    ],
)
def test_a_hero_acts_once_a_wave(moves):
    table = battle(
        {"vanguard-left": hero("Spell: Draw a card.", name="monk"), "vanguard-center": CORPSE, "rear-left": hero()},
        hand=[held("haste", "Order: Gain 4 actions.")],
    )
    table.play("order haste", *moves)
    (slot,) = [slot for slot, card in table.mine.items() if card.id == "monk"]
    for move in (f"attack {slot} {LEADER}", f"spell {slot}", f"move {slot} rear-right", f"switch {slot} rear-left"):
        assert table.refuses(move) == "PT-3"
    assert f"move {slot} rear-right" in table.end_wave().choices()


@rule("PT-3")
def test_a_switch_spends_both_heroes():
    table = battle({"vanguard-left": hero(), "rear-left": hero()}).play("switch vanguard-left rear-left")
    assert set(each(table.mine, "spent")) == {"vanguard-left", "rear-left"}


@rule("PT-3")
def test_a_hero_that_was_just_recruited_or_revived_cannot_attack():
    table = battle(hand=[held("monk")]).play("recruit monk vanguard-left")
    assert table.refuses(f"attack vanguard-left {LEADER}") == "PT-3"

    table = battle({"vanguard-left": CORPSE}, hand=[held("dirge", "Order: Revive each allied corpse.")])
    assert table.play("order dirge").refuses(f"attack vanguard-left {LEADER}") == "PT-3"


@rule("PT-3")
def test_a_leader_takes_its_action_or_attacks_but_not_both():
    table = battle({LEADER: leader("Action: Draw a card.")}, wave="flank").play(f"action {LEADER}")
    assert table.refuses(f"action {LEADER}") == "PT-3"
    assert table.refuses(f"attack {LEADER} {LEADER}") == "PT-3"


@rule("PT-3")
@pytest.mark.parametrize("acts_first", [True, False])
@pytest.mark.parametrize(
    ("text", "answer", "slot", "damage"),
    [
        ("Order: Move each allied hero to an empty slot.", "slot vanguard-right", "vanguard-right", 3),
        ("Order: Your heroes make an attack.", f"target enemy-{LEADER}", "vanguard-left", 6),
    ],
)
def test_what_a_card_causes_neither_needs_nor_spends_the_heros_act(acts_first, text, answer, slot, damage):
    table = battle({"vanguard-left": hero(attack=3)}, hand=[held("urge", text)])
    if acts_first:
        table.play(f"attack vanguard-left {LEADER}", "order urge", answer)
    else:
        table.play("order urge", answer, f"attack {slot} {LEADER}")
    assert table.theirs[LEADER].damage == damage
    assert table.mine[slot].spent


@rule("PT-4")
def test_a_hero_has_the_ability_of_its_row_and_keeps_its_damage():
    monk = hero(vanguard="Intercept.", flank="This hero has +2 attack.", rear="Ranged attack.", damage=2)
    table = battle({"vanguard-left": monk})

    def traits(slot):
        card = table.mine[slot]
        return card.intercept, card.attack, card.ranged, card.damage

    assert traits("vanguard-left") == (True, 1, False, 2)
    table.play("move vanguard-left flank-left")
    assert traits("flank-left") == (False, 3, False, 2)
    table.end_wave(3).play("pass", "move flank-left rear-left")
    assert traits("rear-left") == (False, 1, True, 2)
