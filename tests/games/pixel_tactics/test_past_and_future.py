"""What happened earlier in a wave, and effects that reach into a later one."""

import pytest

from tests.games.pixel_tactics.table import LEADER, ME, battle, each, held, hero, leader, ordered
from tests.support import rule

FRONT, BACK, SIDE = "vanguard-left", "rear-left", "vanguard-right"
DUEL = f"attack {FRONT} {FRONT}"


@rule("PT-59")
def test_a_hero_has_attacked_once_its_blow_has_landed():
    table = battle({FRONT: hero("+3 strength if this hero has not attacked this round.")}, {FRONT: hero()}).play(DUEL)
    assert (table.theirs[FRONT].damage, table.mine[FRONT].attack) == (4, 1)
    assert [table.end_wave().mine[FRONT].attack for _ in range(3)] == [1, 1, 4]


@rule("PT-59")
@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("Do 2 damage to each hero that was attacked this wave.", {FRONT: 3}),
        ("Do 2 damage to each enemy hero that has not taken damage this wave.", {FRONT: 1, SIDE: 2}),
        ("Do 2 damage to the enemy leader for each order you played this wave.", {FRONT: 1, LEADER: 2}),
        ("이번 턴에 내가 공격한 적이 있다면 적 리더에게 2 피해를 준다.", {FRONT: 1, LEADER: 2}),
        ("If you recruited a hero this wave, do 2 damage to the enemy leader.", {FRONT: 1}),
        (
            "Do damage equal to the damage that the enemy unit has taken this wave to the enemy leader.",
            {FRONT: 1, LEADER: 1},
        ),
        (
            "Defeat each allied hero. Do 2 damage to the enemy leader for each hero defeated this round.",
            {FRONT: 1, LEADER: 2},
        ),
    ],
)
def test_asking_what_has_happened(text, damage):
    table = battle({FRONT: hero()}, {FRONT: hero(), SIDE: hero()}, hand=[held("word", text)])
    assert each(table.play(DUEL, "order word").theirs, "damage") == damage


def test_a_lasting_bonus_for_those_who_took_damage_ends_with_the_wave():
    boss = leader("Your heroes have +2 strength if they took damage this wave.")
    table = battle({FRONT: hero()}, {FRONT: hero(), SIDE: hero(damage=1), LEADER: boss}).play(DUEL)
    assert (table.theirs[FRONT].attack, table.theirs[SIDE].attack) == (3, 1)
    assert table.end_wave().theirs[FRONT].attack == 1


def test_both_cards_of_a_switch_have_moved():
    mine = {FRONT: hero(), BACK: hero(), SIDE: hero(), LEADER: leader("Each hero that moved this wave has +1 attack.")}
    table = battle(mine).play(f"switch {FRONT} {BACK}")
    assert [table.mine[slot].attack for slot in (FRONT, BACK, SIDE)] == [2, 2, 1]


@rule("PT-60")
def test_an_order_goes_on_answering_for_the_wave():
    theirs = {FRONT: hero(), SIDE: hero("Ranged attack."), "flank-left": hero("Ranged attack.")}
    table = ordered("Any hero who attacks your unit in melee this wave takes 3 damage.", theirs=theirs)
    assert "deal 3 damage to the attacker" in table.view.seats[ME]["bends"][0]["en"]
    table.play("pass", f"attack {FRONT} {LEADER}", f"attack {SIDE} {LEADER}")
    assert (each(table.theirs, "damage"), table.view.seats[ME]["bends"]) == ({FRONT: 3}, [])


def test_an_ability_for_a_round_sees_the_casualties_of_later_waves():
    table = ordered(
        "This round, when a hero falls, draw a card.",
        {FRONT: hero(damage=5), "flank-left": hero()},
        {LEADER: leader(attack=2)},
    )
    table.end_wave().play("pass", f"attack {LEADER} {FRONT}").end_wave()
    assert len(table.pile("hand")) == 1


@rule("PT-60")
@pytest.mark.parametrize(
    ("when", "attacks"),
    [
        ("until the end of the next wave", [3, 3, 1, 1, 1, 1, 1]),
        ("until the end of the next round", [3, 3, 3, 3, 3, 3, 1]),
        ("next wave", [1, 3, 1, 1, 1, 1, 1]),
    ],
)
def test_durations_that_reach_into_the_next_wave_or_round(when, attacks):
    table = ordered(f"Your leader has +2 attack {when}.")
    assert [table.mine[LEADER].attack, *(table.end_wave().mine[LEADER].attack for _ in range(6))] == attacks


@rule("PT-60")
@pytest.mark.parametrize(("period", "fallen"), [("wave", [True, True, True]), ("round", [False, False, True])])
def test_a_delayed_effect_comes_before_casualties(period, fallen):
    table = ordered(f"Deal 9 damage to each hero at the end of this {period}.", theirs={BACK: hero()})
    assert table.theirs[BACK].damage == 0
    assert [table.end_wave().theirs[BACK].corpse for _ in range(3)] == fallen


@rule("PT-62")
def test_a_draw_that_answers_a_draw_sets_off_nothing():
    greed = hero("Whenever you draw a card, draw an additional card.")
    theirs = {BACK: hero("When your opponent draws a card, this hero takes 1 damage.")}
    table = ordered("Draw 2 cards.", {FRONT: greed, BACK: greed}, theirs)
    assert (len(table.pile("hand")), table.theirs[BACK].damage) == (6, 2)


def test_one_free_action_a_round():
    table = battle({LEADER: leader("Once per round, you may draw a card as a free action.")})
    assert [table.play("draw").view.actions_left for _ in range(2)] == [2, 1]
    assert table.end_wave().play("draw").view.actions_left == 1
    assert table.end_wave(2).pass_to(ME).play("draw").view.actions_left == 2


def test_the_first_order_of_each_wave_of_one_row():
    mine = {BACK: hero("The first time you use an order each flank wave, draw a card.")}
    hand = [held(name, "Shuffle your deck.") for name in ("a1", "a2", "a3")]
    table = battle(mine, hand=hand).play("order a1").end_wave().play("order a2", "order a3")
    assert len(table.pile("hand")) == 1


@pytest.mark.parametrize(("round", "cards"), [(1, 0), (2, 1)])
def test_after_the_first_round(round, cards):
    boss = leader("After the first round, when you recruit a hero, draw a card.")
    table = battle({LEADER: boss}, hand=[held("monk")], round=round).play(f"recruit monk {FRONT}")
    assert len(table.pile("hand")) == cards


def test_the_heroes_that_this_one_has_attacked():
    mine = {FRONT: hero("Each hero that this hero attacked this round has +2 life."), SIDE: hero()}
    table = battle(mine, {FRONT: hero(), SIDE: hero()}).play(DUEL, f"attack {SIDE} {SIDE}")
    assert (table.theirs[FRONT].life, table.theirs[SIDE].life) == (7, 5)
