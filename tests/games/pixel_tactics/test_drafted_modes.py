"""Siege, duel and king and knights with the option `draft`."""

import json
import random
from collections import Counter
from functools import cache

import pytest

import sampan
from sampan.engine.state import unwrap_state
from sampan.games.records import story_of
from tests.games.conformance import everything, known_to, step, with_other_secrets
from tests.games.pixel_tactics.table import sheet_row
from tests.games.pixel_tactics.test_draft import pack, picks
from tests.support import load_with, rule

EVERY_MODE = pytest.mark.parametrize("mode", ["siege", "duel", "kings"])


@cache
def drafted(mode):
    return sampan.load(f"pixel-tactics-{mode}", draft=True)


def pick_first(state, times):
    for _ in range(times):
        for seat in state.waiting:
            state.apply(state.legal_actions(seat)[0], seat)
    return state


def cards_of(state, seat):
    return [card for card in unwrap_state(state).position.cards if card.owner == seat]


@rule("PT-27")
@EVERY_MODE
def test_packs_pass_to_the_next_seat(mode):
    state, seats = drafted(mode).new(1), range(drafted(mode).seats)
    opened = [pack(state, seat) for seat in seats]
    assert state.waiting == tuple(seats)
    pick_first(state, 1)
    assert [pack(state, seat) for seat in seats] == [opened[seat - 1][1:] for seat in seats]


@rule("PT-27")
@pytest.mark.parametrize(("mode", "copies"), [("siege", 3), ("duel", 6), ("kings", 8)])
def test_the_stock_gives_each_player_32_cards(mode, copies):
    game = sampan.load(f"pixel-tactics-{mode}", draft=True, sets="Lantern Road")
    state = pick_first(game.new(1, ["ignored"]), 32)
    (stock,) = state.record()["decks"]
    assert (len(stock), set(stock.values()), game.decks) == (25, {copies}, {})
    taken = [picks(state, seat, "leaders") + picks(state, seat, "heroes") for seat in range(game.seats)]
    assert {len(each) for each in taken} == {32}
    assert Counter(card for each in taken for card in each) <= Counter(stock)


@rule("PT-29")
def test_a_siege_drafts_32_heroes_and_builds_its_walls_from_them():
    state = drafted("siege").new(2)
    assert not state.view(0)["draft"]["leader_pick"]
    pick_first(state, 32)
    assert (picks(state, 0, "leaders"), len(picks(state, 0, "heroes"))) == ([], 32)
    state.apply(state.legal_actions(0)[0], 0)
    for seat in (0, 1):
        state.apply("keep", seat)
    view = state.view(0)
    assert (view["phase"], "draft" in view) == ("play", False)
    assert [(len(each["hand"]), each["walls"], each["deck"]) for each in view["seats"]] == [
        (5, [2, 2, 2], 20),
        (5, [2, 2, 2], 21),
    ]


@rule("PT-28")
def test_unused_leaders_leave_a_match_of_king_and_knights():
    # The picks, three cuts and a leader.
    state = pick_first(drafted("kings").new(3), 32 + 3 + 1)
    assert {(len(each["hand"]), each["deck"]) for each in state.view(0)["seats"]} == {(4, 21)}
    assert len(cards_of(state, 0)) == 29


@rule("PT-33")
def test_a_fallen_duellist_rebuilds_from_all_32_cards():
    state = pick_first(drafted("duel").new(3), 32 + 3 + 1)
    assert {(len(each["hand"]), each["deck"]) for each in state.view(0)["seats"]} == {(4, 21)}
    unwrap_state(state).position.sides[1].leader().damage = 99
    while state.view(1)["phase"] == "play":
        state.apply("pass" if state.view(state.to_move)["prompt"]["kind"] == "turn" else state.legal_actions()[-1])
    rebuilding = state.view(1)["seats"][1]
    assert (state.waiting, len(rebuilding["hand"]), rebuilding["deck"]) == ((1,), 6, 26)
    pick_first(state, 1)
    rebuilt = state.view(1)["seats"][1]
    assert (len(rebuilt["hand"]), rebuilt["deck"], state.view(1)["duel"]["lone"]) == (5, 26, 1)


@rule("PT-26")
def test_the_ban_list_is_not_used_in_a_draft():
    cards = [sheet_row(f"card{number}", {"set": "Home", "banned_side": "leader"}) for number in range(8)]
    state = pick_first(load_with("pixel-tactics-duel", cards, draft=True, sets="Home").new(1), 32 + 3)
    assert len(state.legal_actions(0)) == 4


@EVERY_MODE
@pytest.mark.parametrize("made", [0, 1, 9, 32, 35])
def test_no_pick_reaches_another_seat_or_its_resample(mode, made):
    state = pick_first(drafted(mode).new(4), made)
    seat = state.to_move
    twin = with_other_secrets(state, seat, 1)
    assert [card.face for card in cards_of(twin, seat ^ 1)] != [card.face for card in cards_of(state, seat ^ 1)]
    assert known_to(twin, seat) == known_to(state, seat) == known_to(state.resample(seat, 2), seat)
    assert everything(twin.resample(seat, 2)) == everything(state.resample(seat, 2))


@EVERY_MODE
def test_a_drafted_match_ends_and_replays(mode):
    state, rng = drafted(mode).new(5), random.Random(5)
    for _ in range(60):
        presenter, position = unwrap_state(state).presenter, unwrap_state(state).position
        moves = presenter.candidate_moves(position, state.to_move)
        assert [move for move in moves if not presenter.why_illegal(position, move)] == state.legal_actions()
        step(state, rng)
    while not state.over:
        state = state.clone()
        step(state, rng)
    replayed = sampan.replay(json.loads(json.dumps(state.record())))
    assert (replayed.view(0), story_of(unwrap_state(replayed))) == (state.view(0), story_of(unwrap_state(state)))


@EVERY_MODE
def test_a_bot_drafts_the_strongest_hero(mode):
    cards = [sheet_row(f"card{n}", {"set": "Home", "attack": n, "life": n + 1}) for n in range(16)]
    state = pick_first(load_with(f"pixel-tactics-{mode}", cards, draft=True, sets="Home").new(1), 1)
    best = max(pack(state, 0), key=lambda card: int(card.removeprefix("card")))
    assert state.notation(sampan.bot("normal", seed=1).choose(state, 0)) == f"pick {best}"
