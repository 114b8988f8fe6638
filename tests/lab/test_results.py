"""What the lab makes of matches, played in this process."""

import base64
import json
import random
import re
import zlib
from collections import Counter
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

import pytest

import sampan
from sampan import lab
from sampan.games.public import unwrap_deck, unwrap_game
from sampan.lab import formatting, intervals, matches
from sampan.lab.abilities import AbilityIndex
from sampan.lab.findings import findings
from sampan.lab.matches import empty_tally, play_batch
from sampan.lab.plan import plan_for
from sampan.lab.results import results
from sampan.phrases import Effect
from tests.support import load_with

NEUTRAL = {"faction": "neutral", "color": "bronze", "type": "unit", "power": 1, "provisions": 4}
GIANT = "<i>Giant"


class Eager:
    """It plays its strongest card, and passes when it is ahead of a player who has."""

    def choose(self, state, seat):
        view, legal = state.view(seat), [state.notation(action) for action in state.legal_actions(seat)]
        own, other = view["seats"][seat], view["seats"][1 - seat]
        if "pass" in legal and own["score"] > other["score"] and (other["passed"] or own["score"] > 50):
            return "pass"
        plays = [f"play {card['id']}" for card in sorted(own["hand"], key=lambda card: -card["power"])]
        return next(each for each in (*plays, "keep", "end", *legal) if each in legal)


def planned(games, bots, decks, field, seed):
    decks = [deck if isinstance(deck, str) else (deck[0], unwrap_deck(deck[1])) for deck in decks]
    return plan_for(list(map(unwrap_game, games)), bots, decks, field, seed)


def played(games, count, bots=("random",), decks=(), field=(), seed=0, batch=None):
    plan = planned(games, bots, decks, field, seed)
    tally = empty_tally(plan)
    for start in reversed(range(0, count, batch or count)):
        tally.add(play_batch(plan, range(count)[start : start + (batch or count)]))
    return json.loads(json.dumps(results(list(map(unwrap_game, games)), plan, count, tally)))


@contextmanager
def few_matches_allowed():
    """A card's difference takes some 150 matches, which are too slow to play here."""
    with patch.object(intervals, "FEWEST", 4), patch.object(formatting, "_WIDEST_DIFFERENCE", 2):
        yield


@cache
@few_matches_allowed()
def rigged():
    """Two decks of pawns. One has a giant, which wins a round alone, and an ability that nothing sets off."""
    cards = [NEUTRAL | {"name": f"Pawn {n}"} for n in range(13)]
    cards[0]["text"] = "Deploy: Boost self by 1. Deathwish: Draw a card."
    cards[1]["text"] = "When you mulligan this unit, boost self by 4."
    cards.append(NEUTRAL | {"name": GIANT, "id": "giant", "color": "gold", "power": 90})
    cards.append({"name": "Idler", "faction": "monsters", "color": "leader", "type": "leader", "provisions": 15})
    game = load_with("gwent", cards)
    pawns = "\n".join(["Leader: Idler", *(f"2x Pawn {n}" for n in range(13))])
    decks = [("<b>mine", game.parse_deck(f"{pawns}\n{GIANT}")), ("pawns", game.parse_deck(pawns))]
    return played([game], 40, [f"{__name__}:Eager"], decks)


def test_the_result_is_the_same_however_the_matches_are_batched():
    games = [sampan.load("gwent"), sampan.load("gwent", stratagem=True)]
    whole = played(games, 6)
    assert whole == played(games, 6, batch=1)
    assert whole["outliers"] != played(games, 6, seed=1)["outliers"]


def test_a_stratagem_that_no_match_deals_is_not_reported_as_idle():
    result = played([sampan.load("gwent")], 2, decks=["syndicate-modern", "monsters-value"])
    assert result["never_fired"]
    assert "seed-money" not in [row["card"] for row in result["never_fired"]]


def test_the_figures_are_those_of_the_matches():
    game, decks = sampan.load("gwent"), ["monsters-value", "skellige-value"]
    result, plan = played([game], 12, decks=decks), planned([game], ["random"], decks, (), 0)
    states = [sampan.replay(play_batch(plan, range(n, n + 1)).outliers[0].record) for n in range(12)]
    turns = [[event["seat"] for event in state.events(None) if event["type"] == "turn"] for state in states]
    assert result["wins"] == [sum(state.winners == (seat,) for state in states) for seat in range(2)]
    assert sum(result["wins"]) + result["draws"] == result["games"] == 12
    assert result["decks"][1] == {"deck": "skellige-value", "wins": result["win_rates"][1]}
    assert result["first_player"]["count"] == sum(s.winners == (t[0],) for s, t in zip(states, turns, strict=True))
    assert {row["turns"]: row["games"] for row in result["lengths"]} == Counter(map(len, turns))
    assert [each["turns"] for each in result["outliers"]] == [min(map(len, turns)), max(map(len, turns))]
    for row in result["cards"][:4]:
        own = [
            [e for e in state.events(0) if e["seat"] == 0 and (e.get("card") or {}).get("id") == row["card"]]
            for state in states
        ]
        drew = [
            state.winners for state, events in zip(states, own, strict=True) if any(e["type"] == "draw" for e in events)
        ]
        assert (row["drawn"]["count"], row["drawn"]["of"]) == (drew.count((0,)), len(drew) - drew.count(()))
        assert row["played"]["count"] == sum(any(e["type"] == "play" for e in events) for events in own)


@pytest.mark.parametrize(
    ("decks", "field", "pairings"),
    [
        (["heroes", "espers"], [], "he"),
        (["heroes", "heroes"], [], "hh"),
        (["heroes"], [], "he eh hm mh hs sh"),
        (["heroes", "espers"], ["monsters"], "hm mh em me"),
        (["heroes", "espers", "monsters"], [], "he eh hm mh em me"),
        ([], [], "he eh hm mh hs sh em me es se ms sm"),
    ],
)
def test_decks_meet_as_asked(decks, field, pairings):
    plan = planned([sampan.load("one-punch")], ["easy"], decks, field, 0)
    assert sorted(one[0] + other[0] for one, other in plan.pairings) == sorted(pairings.split())


def test_workers_are_sent_only_the_cards_that_can_come_up():
    game = sampan.load("one-punch")
    sent = planned([game], ["easy"], ["heroes", "heroes"], (), 0).variants[0].game()
    assert set(sent.pool.cards) == {card["id"] for card in game.new(0, ["heroes"] * 2).record()["cards"]}


def test_a_game_with_two_starter_decks_still_swaps_them():
    game = sampan.load("pixel-tactics")
    assert len(planned([game], ["hard", "easy"], (), (), 0).pairings) == len(game.decks) * (len(game.decks) - 1)


@pytest.mark.parametrize(
    ("mode", "options"), [("draft", {}), ("siege", {}), ("duel", {}), ("duel", {"draft": True})], ids=str
)
def test_the_modes_are_measured_and_reported(mode, options):
    game = sampan.load(f"pixel-tactics-{mode}", **options)
    result = played([game], 1)
    assert (result["games"], result["failed"]) == (1, 0)
    assert result["wins"] == [
        int(seat in sampan.replay(result["outliers"][0]["record"]).winners) for seat in range(game.seats)
    ]
    assert any(row["played"]["count"] for row in result["cards"])
    assert result["never_fired"][0]["text"]["ko"].replace('"', "&#34;") in lab.report(result, "ko")


def test_a_card_that_wins_matches_is_found_and_the_pawns_are_not():
    assert [each["about"] for each in rigged()["findings"] if each["kind"] == "card"] == [["<b>mine", "giant"]]
    assert [each for each in findings(rigged()) if each["kind"] == "card"] == [], "40 matches are too few"


@few_matches_allowed()
def test_an_opponents_cards_are_not_tested():
    assert [each for each in findings(rigged() | {"field": ["<b>mine"]}) if each["kind"] == "card"] == []


def test_only_the_ability_that_never_fired_is_listed():
    assert [(row["card"], row["text"]["en"]) for row in rigged()["never_fired"]] == [
        ("pawn-0", "Deathwish: Draw a card.")
    ]


def test_an_ability_that_runs_with_no_event_is_not_taken_for_one_that_never_fired():
    text = "Whenever you play a special card, boost self by 1 while in your hand, deck or on the board."
    game = load_with("gwent", [NEUTRAL | {"name": "Grower", "text": text}])
    assert "grower" in {ability.card for ability in AbilityIndex(unwrap_game(game)).silent}


def test_the_report_stands_alone_keeps_names_as_text_and_holds_its_replays():
    page = lab.report(rigged())
    assert "&lt;b&gt;mine wins more often when it draws &lt;i&gt;Giant, by about" in page
    assert not re.search(r"<i>Giant|<b>mine|<script|<link|src=|url\(", page)
    watched = re.findall(r'href="http://127.0.0.1:8338/replay#([^"]+)"', page)
    assert len(re.findall("https?:", page)) == len(watched)
    links = re.findall(r'href="data:application/json;base64,([^"]+)"', page)
    assert [sampan.replay(json.loads(base64.b64decode(link))).over for link in links] == [True, True]
    records = [json.loads(zlib.decompress(base64.b64decode(link))) for link in watched]
    assert records == [each["record"] for each in rigged()["outliers"]]
    assert page.count("plays Pawn") >= 2


def test_paired_deals_show_no_difference_where_nothing_changed():
    game = sampan.load("gwent")
    result = played([game, game], 6, decks=["monsters-value", "skellige-value"])
    assert {row["difference"]["value"] for row in result["comparison"]} == {0}
    assert all(row["difference"]["low"] < 0 < row["difference"]["high"] for row in result["comparison"])
    assert result["findings"] == []
    assert "A against B" in lab.report(result)


def test_a_match_that_breaks_the_engine_is_kept_up_to_the_action_that_did():
    class Breaks(Effect):
        def run(self, position, frame):
            raise ZeroDivisionError

    game = load_with("gwent", [NEUTRAL | {"name": f"Bomb {n}", "text": "Deploy: Draw a card."} for n in range(13)])
    leader = str(game.decks["monsters-value"]).splitlines()[0]
    deck = "bombs", game.parse_deck("\n".join([leader, *(f"2x Bomb {n}" for n in range(13))]))
    plan = planned([game], [f"{__name__}:Eager"], [deck, deck], (), 0)
    for n in range(13):
        plan.variants[0].game().pool.faces[f"bomb-{n}"].when_played[0].steps = [Breaks()]
    (failure,) = play_batch(plan, range(1)).failures
    assert failure.error.startswith("ZeroDivisionError")
    assert [notation.split()[0] for _, notation in failure.record["actions"]] == ["keep", "keep", "play", "place"]


def test_a_match_that_never_ends_fails_and_only_so_many_records_are_kept(monkeypatch):
    monkeypatch.setattr(matches, "MOST_ACTIONS", 3)
    result = played([sampan.load("gwent")], 25, batch=4)
    assert (result["games"], result["failed"], result["interrupted"]) == (0, 25, False)
    assert [(each["match"], len(each["record"]["actions"])) for each in result["failures"]] == [
        (n, 3) for n in range(20)
    ]
    assert "not over after 3 actions" in lab.report(result)


def test_intervals_are_those_that_scipy_gives():
    wilson, student = intervals.rate(7, 30), intervals.mean(Counter([3, 3, 4, 8, 9, 9, 9, 12, 20, 21]))
    assert (wilson["low"], wilson["high"]) == (0.1179, 0.4093)
    assert (student["low"], student["high"]) == pytest.approx((5.2406, 14.3594), abs=0.01)
    assert intervals.p_if_even(intervals.rate(62, 100)) == pytest.approx(0.02098, rel=0.05)


def test_a_medians_interval_is_that_of_the_binomial_tables():
    def of(values):
        found = intervals.median(Counter(values))
        return found["value"], found["low"], found["high"]

    assert of(range(1, 101)) == (50.5, 40, 61)
    assert of(range(1, 21)) == (10.5, 6, 15)
    assert of([9, 1, 1, 1, 1, 1, 2, 2, 2]) == (1, 1, 2)
    assert of([7, 3, 4]) == (4, None, None)


def test_each_ending_is_split_by_the_side_that_won():
    result = rigged()
    assert result["wins"][0] > result["wins"][1]
    assert [sum(row["won_by"][side]["count"] for row in result["endings"]) for side in range(2)] == result["wins"]
    assert "Won in the third round: Seat 0" in lab.report(result)


def test_a_result_stored_without_that_split_is_still_reported():
    endings = [{"ending": row["ending"], "share": row["share"]} for row in rigged()["endings"]]
    page = lab.report(rigged() | {"endings": endings})
    assert "Won in the third round" in page and "Won in the third round: Seat" not in page


def test_a_paired_difference_of_rates_stays_possible_and_one_of_turns_is_not_drawn_towards_zero():
    assert intervals.paired({1.0: 12}, of_rates=True)[0]["high"] == 1
    turns = intervals.paired({-40: 6, -30: 6}, of_rates=False)[0]
    assert (turns["value"], turns["of"], turns["low"] + turns["high"]) == (-35, 12, pytest.approx(-70))
    assert -40 < turns["low"] < -37


def test_a_card_is_not_credited_with_what_the_length_of_the_match_explains():
    short, long = (9, 10, 81, 90), (9, 90, 1, 10)
    assert intervals.within_groups([short, long])[0]["value"] == 0


def test_a_card_has_no_difference_where_few_of_its_matches_can_be_compared():
    only_drawn, never_drawn, one_of_each = (26, 39, 0, 0), (0, 0, 15, 39), (0, 1, 1, 1)
    assert intervals.within_groups([only_drawn, never_drawn, one_of_each])[0]["value"] is None


def test_a_stored_figure_that_rests_on_too_few_matches_is_not_shown():
    rates = {"played": intervals.rate(1, 8), "drawn": intervals.rate(33, 50), "not_drawn": intervals.rate(12, 30)}
    row = rigged()["cards"][0] | rates | {"difference": {"value": -1.0, "low": -1.0, "high": 0.39, "p": 1.0}}
    page = lab.report(rigged() | {"cards": [row]})
    cells = re.findall(r"<td>(\S+) <span", page.partition('<table class="cards">')[2].partition("</table>")[0])
    assert cells == ["–", "66.0%", "40.0%", "–"]


def test_a_change_to_the_one_deck_that_was_asked_about_is_tested_on_its_own_and_names_the_card():
    def row(deck):
        a, b, difference = intervals.rate(90, 200), intervals.rate(112, 200), {"value": 0.11, "of": 200, "p": 0.04}
        return {"measure": "deck", "deck": deck, "a": a, "b": b, "difference": difference}

    changes = [{"card": "ogre", "name": {"en": "Ogre", "ko": "오우거"}}]
    result = rigged() | {
        "b": {},
        "field": ["pawns"],
        "changes": changes,
        "comparison": [row("<b>mine"), row("pawns"), row("others")],
    }
    assert [each["text"] for each in findings(result)] == [
        {
            "en": "With Ogre changed, <b>mine wins more often: 56.0% instead of 45.0%.",
            "ko": "오우거를 바꾸면 <b>mine이 더 자주 이깁니다(45.0%에서 56.0%로).",
        }
    ]


def test_among_many_fair_coins_noise_is_seldom_a_finding():
    rng = random.Random(1)
    runs = [
        [intervals.p_if_even(intervals.rate(rng.getrandbits(200).bit_count(), 200)) for _ in range(50)]
        for _ in range(200)
    ]
    assert sum(min(ps) < 0.05 for ps in runs) > 150
    assert sum(bool(intervals.beyond_noise([(p, "coin") for p in ps])) for ps in runs) <= 10
