"""Rounds, scores, draws and mulligans."""

import pytest

from sampan.cards.language.unreadable import UnreadableText
from sampan.engine.state import unwrap_state
from tests.games.gwent.table import ENEMY, ME, Table, cast, deploy, game, leader, unit
from tests.support import notations, refused, rule


def seat_view(state, seat):
    return state.view(seat)["seats"][seat]


def swap_first(state, seat):
    state.apply(notations(state, seat)[0], seat)


@rule("GW-1")
def test_two_round_wins_take_the_match():
    table = Table(melee=[1], hand=[1]).play("pass", "pass")
    assert (table.wins, table.state.over) == ((1, 0), False)
    table.play("play unit", "place melee-1", "pass", "pass")
    assert (table.state.winners, table.view["round"]) == ((ME,), 2)
    assert table.refusal("pass") == "GW-1"


@rule("GW-1")
def test_a_third_round_decides_at_one_all():
    table = Table(melee=[1], enemy_hand=[1, 1]).play("pass", "pass")
    table.play("pass", "play unit", "place melee-1", "pass")
    assert (table.wins, table.view["round"], table.state.over) == ((1, 1), 3, False)
    table.play("play unit", "place melee-1", "pass", "pass")
    assert table.state.winners == (ENEMY,)


@rule("GW-5")
@pytest.mark.parametrize(("theirs", "wins"), [(8, (1, 0)), (10, (0, 1))])
def test_one_point_over_both_rows_wins_the_round(theirs, wins):
    table = Table(melee=[2, 3], ranged=[4], enemy_melee=[theirs]).play("pass")
    assert table.wins == (0, 0)
    table.play("pass")
    assert (table.wins, table.view["round_scores"]) == (wins, [[9, theirs]])


@rule("GW-6")
@pytest.mark.parametrize("row", [[4], []], ids=["4-4", "0-0"])
def test_a_tie_is_a_win_for_both(row):
    assert Table(melee=row, enemy_ranged=row).play("pass", "pass").wins == (1, 1)


@rule("GW-6")
def test_a_tie_after_one_nil_ends_the_match():
    table = Table(melee=[1]).play("pass", "pass", "pass", "pass")
    assert (table.wins, table.state.winners) == ((2, 1), (ME,))


@rule("GW-6")
def test_two_ties_draw_the_match():
    table = Table().play("pass", "pass", "pass", "pass")
    assert (table.wins, table.state.over, table.state.winners) == ((2, 2), True, ())


@rule("GW-7")
@pytest.mark.parametrize(("mine", "theirs", "starter"), [(2, 1, ME), (1, 2, ENEMY), (1, 1, ENEMY)])
def test_the_winner_starts_the_next_round_and_after_a_tie_whoever_went_second(mine, theirs, starter):
    table = Table(melee=[mine], enemy_melee=[theirs]).play("pass", "pass")
    assert table.turn == table.view["starter"] == starter


@rule("GW-3")
def test_a_coin_toss_picks_who_starts():
    starters = set()
    for seed in range(12):
        state = game().new(seed)
        state.apply("keep")
        state.apply("keep")
        assert state.to_move == state.view(None)["starter"]
        starters.add(state.to_move)
    assert starters == {0, 1}


@rule("GW-3")
def test_a_mulligan_swaps_one_of_ten_cards():
    state = game().new(1)
    before = seat_view(state, 0)["hand"]
    swap_first(state, 0)
    after = seat_view(state, 0)["hand"]
    assert len(before) == len(after) == len(seat_view(state, 1)["hand"]) == 10
    assert after[0]["handle"] != before[0]["handle"]
    assert after[1:] == before[1:]


@rule("GW-3")
def test_both_mulligan_at_once_and_in_secret():
    state = game().new(1)
    assert state.waiting == (0, 1)
    swap_first(state, 1)
    assert [event for event in state.events(0) if event["type"] == "mulligan"] == [
        {"type": "mulligan", "seat": 1, "card": None}
    ]
    assert state.view(0)["seats"][1]["hand"] == [None] * 10


@rule("GW-3")
def test_who_mulligans_first_changes_nothing():
    decks = []
    for seats in ((0, 1), (1, 0)):
        state = game().new(3)
        for seat in seats:
            swap_first(state, seat)
            state.apply("keep", seat)
        decks.append([[card.face.id for card in side.hand + side.deck] for side in unwrap_state(state).position.sides])
    assert decks[0] == decks[1]


@rule("GW-3")
def test_the_mulligan_and_the_turns_do_not_mix():
    state = game().new(1)
    assert refused(state, "pass") == "GW-3"
    state.apply("keep", 0)
    assert refused(state, "keep", 0) == "GW-3"
    assert Table().refusal("mulligan spare") == "GW-3"


@rule("HC-3")
def test_the_starter_swaps_three_cards_and_the_other_two():
    state = game().new(1)
    starter = state.view(None)["starter"]
    swaps = [0, 0]
    while state.view(None)["phase"] == "mulligan":
        swaps[state.to_move] += 1
        swap_first(state, state.to_move)
    assert (swaps[starter], swaps[1 - starter]) == (3, 2)


@rule("HC-3")
def test_returned_cards_wait_aside_and_are_then_shuffled_in():
    state = game().new(1)
    side = unwrap_state(state).position.sides[0]
    returned, rest = side.hand[0], side.deck[:-1]
    swap_first(state, 0)
    assert side.deck == rest
    state.apply("keep", 0)
    state.apply("keep", 1)
    assert set(side.deck) == {returned, *rest}
    assert [card for card in side.deck if card is not returned] != rest


@rule("HC-4")
@pytest.mark.parametrize(
    ("held", "deck", "hand", "swaps"),
    [(4, 9, 7, 2), (7, 9, 10, 2), (8, 9, 10, 3), (10, 9, 10, 5), (10, 1, 10, 3), (4, 2, 6, 0), (10, 0, 10, 0)],
)
def test_a_new_round_draws_three_and_cards_that_do_not_fit_become_swaps(held, deck, hand, swaps):
    table = Table(spares=held, deck=[1] * deck).play("pass", "pass")
    assert (len(table.me["hand"]), table.me["mulligans"], table.me["graveyard"]) == (hand, swaps, [])


@rule("HC-4")
def test_the_third_round_draws_three_as_well():
    table = Table(melee=[1], spares=1, deck=[1] * 9, enemy_hand=[1]).play("pass", "pass", "keep")
    table.play("pass", "play unit", "place melee-1", "pass")
    assert (table.view["round"], len(table.me["hand"]), table.me["mulligans"]) == (3, 7, 2)


@rule("HC-10")
def test_a_card_drawn_into_a_full_hand_is_lost_and_sets_off_nothing():
    lost = unit(1, "When you discard this card, gain 1 coin.", "lost")
    watcher = unit(3, "When you discard a card, boost self by 1.")
    table = cast("Draw 2 cards.", spares=9, deck=[unit(1, name="kept"), lost], melee=[watcher])
    assert (table.ids("hand"), table.ids("graveyard")) == (["kept"], ["lost", "special"])
    assert (table.melee, table.me["coins"]) == ([3], 0)


@rule("HC-10")
def test_the_second_passers_turn_ends_before_the_score_is_taken():
    table = Table(melee=[4], enemy_melee=[unit(3, "At the end of your turn, boost self by 2.")]).play("pass", "pass")
    assert table.view["round_scores"] == [[4, 5]]


@rule("HC-9")
def test_coins_stop_at_nine():
    assert cast("Gain 5 coins.", coins=6).me["coins"] == 9


@rule("HC-9")
def test_only_the_ability_that_gains_coins_knows_how_many_did_not_fit():
    boost = "boost self by the coins that did not fit."
    assert deploy(unit(3, f"Deploy: Gain 5 coins, then {boost}"), coins=6).melee == [5]
    for text in (f"Deploy: Draw a card and {boost}", f"Profit 5. Deploy: {boost}"):
        with pytest.raises(UnreadableText, match="needs coins to be gained"):
            unit(3, text)


@rule("HC-9")
def test_coins_are_halved_between_rounds():
    table = Table(coins=7, enemy_coins=1).play("pass", "pass")
    assert (table.me["coins"], table.enemy["coins"]) == (3, 0)


@rule("GW-2")
def test_a_leader_stays_spent_in_the_next_round():
    table = Table(leader=leader("Order: Gain 1 coin."), melee=[1]).play("order leader").idle().play("pass", "pass")
    assert (table.view["round"], table.refusal("order leader")) == (2, "GK-1")
