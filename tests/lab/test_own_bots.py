import threading

import pytest

import sampan
from sampan import lab
from sampan.bots.ratings import level_rating
from sampan.lab.intervals import elo
from sampan.lab.sent_bots import packed_bots, unpacked_bot


def test_a_class_that_no_module_holds_plays_and_is_rated():
    class Passer:
        def choose(self, state, seat):
            return state.legal_actions(seat)[-1]

    result = lab.simulate(sampan.load("gwent"), 4, bots=[Passer, "random"], jobs=1)
    assert (result["bots"], result["failed"], result["wins"]) == (["Passer", "random"], 0, [0, 4])
    rating = {"value": None, "low": None, "high": round(level_rating("gwent", "random") + elo(0, 4)["high"])}
    assert result["ratings"] == [{"bot": "Passer", "against": "random", "elo": elo(0, 4), "rating": rating}]


class Nth:
    def __init__(self, place):
        self.place = place

    def choose(self, state, seat):
        self.place += 1
        return state.legal_actions(seat)[self.place - 1]


def test_instances_have_their_own_names_and_each_match_gets_a_fresh_copy():
    first, state = Nth(0), sampan.load("gwent").new(1)
    names, pickles = packed_bots([first, Nth(2), first, "easy"])
    assert names == ["Nth", "Nth#2", "Nth", "easy"]
    chosen = [unpacked_bot(name, pickles, 1).choose(state, 0) for name in names[:3]]
    assert chosen == [state.legal_actions(0)[place] for place in (0, 2, 0)]


def test_decks_that_keep_their_seats_give_no_rating():
    result = lab.simulate(
        sampan.load("one-punch", turn_limit=1),
        1,
        bots=[sampan.bot("random", 1), "random"],
        decks=["heroes", "espers"],
        jobs=1,
    )
    assert (result["games"], result["ratings"]) == (1, [])


@pytest.mark.parametrize(("bots", "message"), [([Nth(threading.Lock())], "Nth cannot be pickled"), (Nth, "lists")])
def test_what_cannot_be_sent_is_refused(bots, message):
    with pytest.raises(sampan.Error, match=message):
        lab.simulate(sampan.load("gwent"), 1, bots=bots)


def test_elo_is_400_for_odds_of_ten_to_one_and_unbounded_for_a_clean_sweep():
    assert elo(100, 110)["value"] == pytest.approx(400, abs=0.1)
    assert elo(100, 110)["low"] < 400 < elo(100, 110)["high"]
    assert elo(5, 5) == {"value": None, "low": pytest.approx(45.8, abs=0.1), "high": None}
