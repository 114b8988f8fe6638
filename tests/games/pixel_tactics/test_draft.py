"""The draft."""

from collections import Counter

import pytest

import sampan
from sampan.engine.state import unwrap_state
from sampan.engine.ui.narration import Narrator, plain_text
from sampan.games.public import unwrap_game
from tests.games.conformance import known_to
from tests.games.pixel_tactics.table import ME, THEM, Table, sheet_row
from tests.support import load_with, notations, refused, rule

GAME = "pixel-tactics-draft"


@pytest.fixture(scope="module")
def game():
    return sampan.load(GAME)


def ids(cards):
    return [card["id"] for card in cards]


def pack(state, seat):
    return ids(state.view(seat)["seats"][seat]["hand"])


def picks(state, seat, pile):
    return ids(state.view(seat)["draft"]["seats"][seat][pile])


def pick_first(state, times):
    for _ in range(times):
        for seat in (ME, THEM):
            state.apply(state.legal_actions(seat)[0], seat)
    return state


@rule("PT-27")
def test_each_keeps_one_card_and_passes_the_rest(game):
    state = game.new(1)
    mine, theirs = pack(state, ME), pack(state, THEM)
    assert (len(mine), len(theirs), state.waiting) == (8, 8, (ME, THEM))
    state.apply(state.legal_actions(THEM)[2], THEM)
    assert (state.waiting, refused(state, "keep", ME), refused(state, "pass", THEM)) == ((ME,), "PT-28", "PT-27")
    state.apply(state.legal_actions(ME)[0], ME)
    assert (pack(state, ME), pack(state, THEM)) == (theirs[:2] + theirs[3:], mine[1:])


@rule("PT-27")
def test_the_first_pick_of_each_of_four_drafts_is_a_leader_candidate(game):
    state, firsts = game.new(2), []
    for number in range(1, 5):
        assert (state.view(ME)["draft"]["number"], state.view(ME)["draft"]["leader_pick"]) == (number, True)
        firsts.append(pack(state, ME)[0])
        assert not pick_first(state, 1).view(ME)["draft"]["leader_pick"]
        pick_first(state, 7)
    assert (picks(state, ME, "leaders"), len(picks(state, ME, "heroes"))) == (firsts, 28)


@rule("PT-27")
@pytest.mark.parametrize(
    ("sets", "extra", "cards", "copies"),
    [("all", 0, 50, 2), ("lantern road", 0, 25, 3), ("all", 14, 64, 1), ("Sunken Court, Home", 7, 32, 2)],
)
def test_the_pool_is_the_fewest_whole_copies_that_make_64(sets, extra, cards, copies):
    game = load_with(GAME, [sheet_row(f"card{number}", {"set": "Home"}) for number in range(extra)], sets=sets)
    state = pick_first(game.new(1, ["ignored"]), 32)
    (stock,) = state.record()["decks"]
    assert (len(stock), set(stock.values())) == (cards, {copies})
    drafted = Counter(
        card for seat in (ME, THEM) for pile in ("leaders", "heroes") for card in picks(state, seat, pile)
    )
    assert drafted.total() == 64
    assert drafted <= Counter(stock)


def test_the_log_names_a_leader_candidate_by_its_leader_side():
    cards = [sheet_row("monk", {"set": "Home", "leader_name": "Abbot", "leader_name_ko": "주지"})]
    game = load_with(GAME, cards, sets="Home")
    state = pick_first(game.new(1), 2)
    narrator = Narrator(unwrap_state(state).presenter, unwrap_game(game).pool.faces, ME)
    leader, hero = (narrator.line(each) for each in state.events(ME) if each["type"] == "pick" and each["seat"] == ME)
    assert plain_text(leader, "en") == "You pick Abbot as a leader candidate."
    assert (plain_text(leader, "ko"), plain_text(hero, "en")) == ("내가 주지를 리더 후보로 고릅니다.", "You pick monk.")


@rule("PT-27")
def test_an_unknown_set_is_refused_with_the_known_ones():
    with pytest.raises(sampan.Error, match=r"no set “Moon”.*Lantern Road, Sunken Court.*PT-27"):
        sampan.load(GAME, sets="Lantern Road, Moon")


@rule("PT-28")
@pytest.mark.parametrize("cuts", [0, 2, 3])
def test_up_to_three_are_left_out_then_a_leader_is_chosen_and_four_cards_are_drawn(game, cuts):
    state = pick_first(game.new(3), 32)
    leaders, heroes = picks(state, ME, "leaders"), picks(state, ME, "heroes")
    for _ in range(cuts):
        state.apply(notations(state, ME)[0], ME)
    assert (ME in state.waiting) == (cuts < 3)
    for seat in state.waiting:
        state.apply("keep", seat)
    assert pack(state, ME) == leaders
    state.apply(state.legal_actions(ME)[1], ME)
    assert state.view(THEM)["seats"][ME]["grid"][1][1] is None
    state.time_out(THEM)
    table = Table(state)
    assert (table.mine["flank-center"].id, table.view.phase, table.view.ceasefire) == (leaders[1], "play", True)
    assert (len(pack(state, ME)), table.view.seats[ME]["deck"]) == (4, 24 - cuts)
    side = unwrap_state(state).position.sides[ME]
    assert sorted(card.face.id for card in side.hand + side.deck) == sorted(heroes[cuts:])


@rule("PT-27")
@pytest.mark.parametrize("made", [0, 3, 8, 32])
def test_a_pick_or_a_cut_is_secret(game, made):
    one, other = (pick_first(game.new(4), made) for _ in range(2))
    one.apply(one.legal_actions(THEM)[0], THEM)
    other.apply(other.legal_actions(THEM)[3], THEM)
    assert one.view(THEM) != other.view(THEM)
    assert known_to(one, ME) == known_to(other, ME)
    assert one.resample(ME, 1).view(THEM) == other.resample(ME, 1).view(THEM)


@rule("PT-27")
def test_a_seat_knows_the_cards_that_it_saw_and_no_others():
    game = load_with(GAME, [sheet_row(f"card{number}", {}) for number in range(50)])
    state, seen = game.new(5), set()
    for _ in range(11):
        seen |= set(pack(state, ME))
        pick_first(state, 1)
    guesses = [state.resample(ME, seed) for seed in range(20)]
    for guess in guesses:
        assert sorted(pack(guess, THEM)) == sorted(pack(state, THEM))
        assert sorted(picks(guess, THEM, "heroes")) == sorted(picks(state, THEM, "heroes"))
    leaders = {card for guess in guesses for card in picks(guess, THEM, "leaders")}
    assert len(leaders) > 20
    assert not leaders & seen
    assert len({tuple(pack(pick_first(guess, 5), ME)) for guess in guesses}) == len(guesses)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_drafts_leaders_and_heroes_by_their_own_sides_and_cuts_its_worst(level):
    strength = {f"card{number}": number for number in range(16)}
    cards = [
        sheet_row(name, {"set": "Home", "attack": n, "life": n + 1, "leader_life": 30 - n})
        for name, n in strength.items()
    ]
    state, bot = load_with(GAME, cards, sets="Home").new(1), sampan.bot(level, seed=1)
    while state.view(ME)["phase"] == "draft":
        offered, is_leader = [strength[card] for card in pack(state, ME)], state.view(ME)["draft"]["leader_pick"]
        state.apply(bot.choose(state, ME), ME)
        picked = strength[state.view(ME)["draft"]["seats"][ME]["pick"]["id"]]
        # A second copy may give way to the next best.
        assert picked == min(offered) if is_leader else picked >= max(offered) - 1
        state.apply(state.legal_actions(THEM)[0], THEM)
    weakest = sorted(strength[card] for card in picks(state, ME, "heroes"))[:3]
    while ME in state.waiting:
        state.apply(bot.choose(state, ME), ME)
    assert max(strength[card] for card in picks(state, ME, "cut")) <= weakest[-1] + 1
