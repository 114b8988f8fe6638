"""Measuring cards that come with no deck."""

from collections import Counter
from copy import copy
from functools import cache

import pytest

import sampan
from sampan import lab
from sampan.games.catalog import load_game
from sampan.games.public import unwrap_game
from sampan.lab.changes import changes, with_row
from sampan.lab.eta import Eta
from sampan.lab.findings import findings
from sampan.lab.pack_plans import card_plan, loaded_card_plan, pack_plan
from sampan.lab.trial_decks import TrialDeckMaker
from tests.lab.test_results import few_matches_allowed, rigged
from tests.support import load_with

OGRE = {"name": "Ogre", "faction": "skellige", "color": "gold", "type": "unit", "power": "9", "provisions": "9"}
standard = cache(load_game)


def counts(game, deck):
    return Counter(dict(game.decks[deck].counts))


def held_card(game, deck):
    """The row of a unit that this starter deck holds."""
    return next(row for card in counts(game, deck) if "power" in (row := game.pool.cells(game.pool.cards[card])))


@pytest.mark.parametrize("game_id", ["gwent", "gwent-beta", "pixel-tactics", "one-punch"])
def test_each_card_gets_a_legal_deck_that_is_nearly_a_starter_deck(game_id):
    game = standard(game_id)
    deck_maker = TrialDeckMaker(game, game.starters)
    for card in game.pool.cards.values():
        if card.values.get("color") != "token":
            (fit,) = deck_maker.spread([card.id])
            held = Counter(dict(game.checked_deck(fit.deck).counts))
            assert held[card.id]
            assert (counts(game, fit.host) - held).total() <= held[card.id] + 2


def test_a_new_card_is_b_in_a_deck_of_its_faction_and_that_deck_as_it_was_is_a():
    game = standard("gwent")
    planned = card_plan(game, game, OGRE, {})
    (a, b), (deck,) = planned.games, planned.decks
    assert (deck.startswith("skellige"), a.decks[deck], counts(b, deck)["ogre"]) == (True, game.decks[deck], 1)
    assert planned.field == [name for name in game.decks if name != deck]
    assert ["Ogre ×1" in each["b"]["en"] for each in changes(a, b, [deck])] == [True]
    assert "ogre" not in game.pool.cards


def test_a_changed_card_is_b_in_the_same_deck_against_decks_without_it():
    game = standard("gwent")
    row = held_card(game, "monsters-value")
    planned = card_plan(game, game, row | {"power": "40"}, {})
    (a, b), (deck,) = planned.games, planned.decks
    assert [(each["key"], each["a"]["en"], each["b"]["en"]) for each in changes(a, b, [deck])] == [
        ("power", row["power"], "40")
    ]
    assert a.decks[deck] == b.decks[deck] == game.decks[deck]
    assert planned.field == [name for name in game.decks if not counts(game, name)[row["id"]]]
    assert planned.question.baseline == "original"
    assert card_plan(game, game, row | {"flavor": "It only reads better."}, {}).question.baseline == "without"


@pytest.mark.parametrize("game_id", ["gwent", "pixel-tactics", "one-punch"])
def test_a_card_that_its_deck_already_holds_is_compared_with_a_legal_deck_without_it(game_id):
    game = standard(game_id)
    held = sorted(game.lines_of(next(iter(game.decks.values()))), key=lambda line: not game.spec.heading(line.card))
    for card in (line.card.id for line in held[:4]):
        planned = loaded_card_plan(game, game, card)
        (a, b), (deck,) = planned.games, planned.decks
        a.checked_deck(a.decks[deck])
        assert counts(a, deck)[card] == 0 < counts(b, deck)[card]
        assert (counts(b, deck) - counts(a, deck)).total() <= counts(b, deck)[card] + 2
        assert not any(counts(each, name)[card] for each in (a, b) for name in planned.field)


def test_a_leader_is_compared_with_another_that_allows_less_and_a_factions_only_one_is_refused():
    game = standard("gwent")
    lines = game.lines_of(game.decks["monsters-value"])
    (own,) = (line.card for line in lines if game.spec.heading(line.card))
    others = [
        card for card in game.pool.cards.values() if game.spec.heading(card) and card["faction"] == own["faction"]
    ]
    game = with_row(game, game.pool.cells(own) | {"id": "miser", "name_en": "Miser", "provisions": "12"})[0]
    deck = TrialDeckMaker(game, game.starters).without(game.decks["monsters-value"], [card.id for card in others], [])
    assert "miser" in dict(game.checked_deck(deck).counts)
    beta = standard("gwent-beta")
    with pytest.raises(sampan.Error, match="takes a legal deck without it"):
        loaded_card_plan(beta, beta, beta.pool.find("The Maw Beneath the Mill").id)


def test_where_every_opponent_holds_a_changed_card_they_play_without_it():
    game = copy(standard("gwent"))
    game.starters = dict.fromkeys(("one", "other"), game.starters["monsters-value"])
    row = held_card(game, "one")
    planned = card_plan(game, game, row | {"power": "40"}, {})
    assert (planned.decks, planned.field) == (["one"], ["other"])
    assert [bool(counts(each, name)[row["id"]]) for each in planned.games for name in game.decks] == [True, False] * 2


def test_other_numbers_that_spoil_the_deck_give_b_a_legal_one():
    planned = card_plan(standard("gwent"), standard("gwent"), OGRE, {"provisions": "30"})
    (a, b), (deck,) = planned.games, planned.decks
    assert [game.pool.cards["ogre"]["provisions"] for game in (a, b)] == [9, 30]
    assert b.checked_deck(b.decks[deck]) != a.decks[deck]
    assert b.parse_deck(planned.measured[0]["list"]["ko"]) == b.decks[deck]
    assert counts(b, deck)["ogre"] == 1


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ({"provisions": "200"}, "No legal deck can hold Ogre"),
        ({"color": "token"}, "No legal deck can hold Ogre"),
        ({"power": "many"}, "^column power: “many”"),
        ({"text": "Deploy: Dance."}, "^column text: "),
    ],
)
def test_a_card_that_cannot_be_measured_says_why(cells, said):
    with pytest.raises(sampan.Error, match=said):
        card_plan(standard("gwent"), standard("gwent"), OGRE | cells, {})


def test_a_packs_cards_are_spread_over_decks_and_a_token_goes_with_its_maker():
    cards = [OGRE | {"name": f"Ogre {n}", "provisions": 5} for n in range(7)]
    cards += [OGRE | {"name": "Cub", "color": "token"}, OGRE | {"name": "Too Dear", "provisions": 200}]
    cards[0]["text"] = "Deploy: Spawn a Cub."
    planned = pack_plan(standard("gwent"), unwrap_game(load_with("gwent", cards)))
    assert sorted(len(each["cards"]) for each in planned.measured) == [2, 5]
    assert all(counts(planned.games[0], each["deck"])[card] for each in planned.measured for card in each["cards"])
    assert (planned.left_out, planned.field) == (1, list(standard("gwent").decks))
    with pytest.raises(sampan.Error, match="no new or changed card"):
        pack_plan(standard("gwent"), standard("gwent"))


@pytest.mark.parametrize(("card", "found"), [("giant", [["<b>mine", "giant"]]), ("pawn-3", [])])
def test_only_the_measured_cards_are_tested_and_they_are_reported_first(card, found):
    result = rigged() | {"measured": [{"deck": "<b>mine", "cards": [card], "list": {"en": "<s>1", "ko": ""}}]}
    with few_matches_allowed():
        assert [each["about"] for each in findings(result) if each["kind"] == "card"] == found
    first = lab.report(result).partition("Decks against their field")[0].partition("The deck wins")[2]
    assert ("&lt;i&gt;Giant" in first, "&lt;s&gt;1" in first) == (card == "giant", True)


def test_time_left_goes_by_the_pace_so_far_and_counts_down_between_matches():
    now = [100.0]
    eta = Eta(10, lambda: now[0])
    eta(0)
    now[0] += 60
    assert eta.seconds_left() is None
    eta(2)
    now[0] += 40
    assert eta.seconds_left() == 200
