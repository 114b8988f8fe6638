"""Two tables that differ in a secret alone must look the same from the other seat, and to a spectator."""

import pytest

import sampan
from tests.games.pixel_tactics.table import LEADER, ME, THEM, Table, battle, held, hero
from tests.support import notations, rule

NET = held("net", "Trap: When an enemy hero attacks, cancel that attack.")
PIT = held("pit", "Trap: When an enemy hero is recruited, deal 4 damage to it.")
SNAG = held("snag", "Trap: When an enemy hero attacks, deal 1 damage to it.")
RAIDERS = {"vanguard-left": hero(), "vanguard-right": hero()}
RAID = f"attack vanguard-left {LEADER}"


def all_i_can_learn(state):
    learnt = [state.view(ME), state.events(ME), state.view(None), state.events(None), notations(state, ME)]
    for move in ("spring net", "spring pit", "trap net", "leader net", "target enemy-rear-left"):
        with pytest.raises(sampan.IllegalAction) as refusal:
            state.apply(move, ME)
        learnt.append((refusal.value.rule, str(refusal.value)))
    if ME in state.waiting:
        guesses = [state.resample(ME, seed) for seed in range(3)]
        learnt += [(guess.view(THEM), guess.events(THEM)) for guess in guesses]
    return learnt


def assert_alike(tables, *moves):
    """Play the moves at both tables. Where they differ, a move is a pair."""
    for move in moves:
        for table, own in zip(tables, [move] * 2 if isinstance(move, str) else move, strict=True):
            table.play(own)
        assert all_i_can_learn(tables[0].state) == all_i_can_learn(tables[1].state), move


@rule("PT-1")
def test_a_leader_pick_is_secret_until_both_have_picked():
    dealt = sampan.load("pixel-tactics").new(3)
    one, other = dealt.clone(), dealt.clone()
    one.apply(notations(dealt, THEM)[0], THEM)
    other.apply(notations(dealt, THEM)[3], THEM)
    assert one.view(THEM) != other.view(THEM)
    assert all_i_can_learn(one) == all_i_can_learn(other)

    def guessed_leader(seed):
        guess = Table(one.resample(ME, seed))
        return guess.play(guess.choices()[0]).theirs[LEADER].id

    assert len({guessed_leader(seed) for seed in range(30)}) > 5


@rule("PT-9")
def test_being_asked_tells_nothing_of_which_trap_is_set():
    tables = [battle(RAIDERS, hand=[held("monk")], their_hand=[NET, PIT]) for _ in range(2)]
    assert_alike(tables, "pass", ("trap net", "trap pit"), "pass", "recruit monk flank-left")
    assert [table.choices() for table in tables] == [["decline"], ["spring pit", "decline"]]
    assert_alike(tables, "decline", f"attack {LEADER} {LEADER}")


@rule("PT-9")
def test_being_asked_again_tells_nothing_of_the_other_trap():
    tables = [battle(RAIDERS, their_hand=[NET, PIT], their_reserve=[SNAG]) for _ in range(2)]
    assert_alike(tables, "pass", ("trap net", "trap pit"), *["pass"] * 6, RAID, "spring snag")
    assert [table.choices() for table in tables] == [["spring net", "decline"], ["decline"]]
    assert_alike(tables, "decline")


@rule("PT-9")
def test_a_resample_guesses_a_set_trap_among_the_traps_out_of_sight():
    state = battle(theirs={"rear-left": SNAG}, their_reserve=[NET], their_deck=[PIT]).state
    assert {Table(state.resample(ME, seed)).pile("reserve", THEM)[0] for seed in range(20)} == {"net", "pit"}


def test_a_card_that_returns_to_a_hand_cannot_be_followed():
    gust = held("gust", "Order: Return each enemy hero to hand.")
    tables = [battle(theirs={"rear-left": NET}, hand=[gust], their_hand=[PIT]) for _ in range(2)]
    handle = tables[0].theirs["rear-left"].handle
    assert_alike(tables, "order gust", "pass", ("trap net", "trap pit"), "pass")
    assert tables[1].view.seats[THEM]["hand"] == [None]
    assert tables[1].play("pass", "recruit net flank-left").theirs["flank-left"].handle != handle
