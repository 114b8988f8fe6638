"""The siege."""

from functools import partial

import pytest

import sampan
from sampan.engine.state import unwrap_state
from tests.games.pixel_tactics.table import CORPSE, ME, THEM, Table, battle, each, held, hero
from tests.support import rule

siege = partial(battle, mode="siege")
RAMS = {f"vanguard-{column}": hero(attack=0) for column in ("left", "center", "right")}
RAM = "attack vanguard-left wall-right"


def walls(table, seat=THEM):
    return table.view.seats[seat]["walls"]


@rule("PT-29", "PT-30")
def test_it_opens_with_five_cards_six_wall_cards_and_no_leader():
    table = Table(sampan.load("pixel-tactics-siege").new(1))
    assert [(len(seat["hand"]), seat["deck"], seat["walls"]) for seat in table.view.seats] == [(5, 14, [2, 2, 2])] * 2
    assert (table.mine, table.theirs, table.view.phase) == ({}, {}, "play")
    assert table.refuses(f"leader {table.pile('hand', table.view.active)[0]}") == "PT-29"


@rule("PT-29")
def test_the_center_is_an_ordinary_slot():
    mine = {"rear-center": hero("This hero's forerunner has +2 attack.")}
    table = siege(mine, hand=[held("monk")], wave="flank").play("recruit monk flank-center")
    assert (table.mine["flank-center"].attack, table.mine["flank-center"].leader) == (3, False)
    assert "rear-left" in table.end_wave().play("move flank-center rear-left").mine


@rule("PT-29")
@pytest.mark.parametrize(
    "text",
    [
        "Order: Deal 3 damage to the enemy leader. Defeat it.",
        "Order: Defeat both leaders.",
        "Order: Deal damage equal to your leader's attack to each enemy hero.",
        "Operation: Your leader has +5 attack. The enemy leader has -5 life.",
    ],
)
def test_what_speaks_of_a_leader_does_nothing(text):
    table = siege({"flank-center": hero()}, {"flank-center": hero()}, hand=[held("word", text)])
    before = table.mine, table.theirs
    table.play(f"{text.partition(':')[0]} word")
    assert ((table.mine, table.theirs), table.state.over) == (before, False)


@rule("PT-29")
def test_the_center_heros_fall_ends_nothing():
    table = siege(theirs={"flank-center": hero(damage=9)}).end_wave()
    assert table.theirs["flank-center"].corpse and not table.state.over


@rule("PT-30")
def test_each_blow_takes_a_wall_card_to_the_defenders_hand_and_the_third_wins_at_once():
    table = siege(RAMS, hand=[held("rush", "Order: Gain 2 actions.")]).play("order rush", RAM)
    assert (walls(table), table.view.seats[THEM]["hand"], len(table.pile("hand", THEM))) == ([2, 2, 1], [None], 1)
    assert not table.play("attack vanguard-center wall-right").state.over
    assert table.play("attack vanguard-right wall-right").state.winners == (ME,)
    assert table.refuses("pass") == "PT-30"


@rule("PT-30")
@pytest.mark.parametrize(("guard", "is_open"), [(hero(), False), (hero(damage=9), False), (CORPSE, True)])
def test_a_living_hero_anywhere_in_the_column_holds_it(guard, is_open):
    table = siege(RAMS, {"rear-right": guard})
    assert (RAM in table.choices()) if is_open else table.refuses(RAM) == "PT-30"


@rule("PT-30", "PT-17")
def test_only_melee_reaches_a_wall_and_not_in_the_ceasefire():
    archers = {**RAMS, "flank-left": hero("Ranged attack.")}
    assert siege(archers, wave="flank").refuses("attack flank-left wall-left") == "PT-30"
    assert "attack flank-left wall-left" in siege({"flank-left": hero("Ranged attack.")}, wave="flank").choices()
    assert siege(RAMS, round=1).refuses(RAM) == "PT-17"


@rule("PT-30")
@pytest.mark.parametrize(
    ("answer", "moves", "hurt"),
    [
        ("cancel that attack", [], {}),
        ("move an allied hero to an empty slot", ["target rear-left", "slot rear-right"], {}),
        ("redirect that attack to an allied hero", ["target rear-left"], {"rear-left": 2}),
    ],
)
def test_a_trap_can_save_a_wall(answer, moves, hurt):
    trap = held("net", f"Trap: When an enemy hero attacks, {answer}.")
    table = siege({"vanguard-left": hero(attack=2)}, {"rear-left": hero()}, their_reserve=[trap])
    table.play(RAM, "spring net", *moves)
    assert (walls(table), each(table.theirs, "damage")) == ([2, 2, 2], hurt)


@rule("PT-30")
def test_an_attack_that_a_card_causes_may_go_for_a_wall():
    table = siege(RAMS, {"rear-left": hero()}, hand=[held("horn", "Order: An allied hero makes an attack.")])
    table.play("order horn", "target vanguard-left")
    assert table.choices() == ["target enemy-rear-left", "slot enemy-wall-center", "slot enemy-wall-right"]
    assert walls(table.play("slot enemy-wall-center")) == [2, 1, 2]


@rule("PT-30")
def test_nobody_knows_a_wall_not_even_its_owner():
    state = sampan.load("pixel-tactics-siege").new(1)
    seat = state.to_move
    guesses = {unwrap_state(state.resample(seat, seed)).position.walls[3 * seat][0].face.id for seed in range(20)}
    assert len(guesses) > 5


@rule("PT-30")
@pytest.mark.parametrize(("blows", "winners"), [([], ()), (["attack rear-left wall-left"], (ME,))])
def test_after_round_30_more_wall_cards_win_whatever_the_heroes(blows, winners):
    theirs = {"rear-center": hero(), "rear-right": hero()}
    state = siege({"rear-left": hero()}, theirs, round=30, wave="rear").play(*blows).end_wave().state
    assert (state.over, state.winners) == (True, winners)


def test_a_bot_blocks_a_column_that_has_no_wall_left():
    table = siege(theirs=RAMS, hand=[held("monk")]).play("pass", RAM, "attack vanguard-center wall-right")
    kind, _, slot = table.state.notation(sampan.bot("easy", seed=1).choose(table.state)).split()
    assert (kind, slot) == ("recruit", "flank-right")
