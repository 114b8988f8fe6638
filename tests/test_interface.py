import pytest

import sampan
from sampan.engine.rng import Rng, seeded

PUBLIC = {
    sampan.Game: "decks id new parse_deck random_deck seats",
    sampan.State: (
        "apply clone events legal_actions notation over record resample time_out to_move view waiting winners"
    ),
    sampan.Bot: "choose",
    sampan.Deck: "",
}


class IntegerLike:
    """Stands in for NumPy's integers."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


@pytest.mark.parametrize("kind", PUBLIC)
def test_the_public_surface_is_what_the_manual_lists(kind):
    assert [name for name in dir(kind) if not name.startswith("_")] == PUBLIC[kind].split()


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: sampan.load("chess"), "pixel-tactics, pixel-tactics-draft"),
        (lambda: sampan.load("pixel-tactics", preset="house"), "official"),
        (lambda: sampan.load("pixel-tactics", lethal="never"), "exceeds, reaches"),
        (lambda: sampan.load("one-punch", turn_limit=True), "1-200"),
        (lambda: sampan.load("one-punch", turns=3), "turn_limit"),
        (lambda: sampan.load("gwent", ["no-such-file.csv"]), "no-such-file.csv"),
        (lambda: sampan.load("gwent").new("seven"), "seed"),
        (lambda: sampan.load("gwent").new(1).view(2), "no seat 2"),
        (lambda: sampan.load("gwent").new(1).legal_actions("me"), "seat"),
        (lambda: sampan.bot("expert"), "easy"),
        (lambda: sampan.bot("hard", iterations=0), "iterations"),
        (lambda: sampan.bot("hard", seconds=float("nan")), "seconds"),
    ],
)
def test_a_bad_argument_is_an_error_that_helps(call, said):
    with pytest.raises(sampan.Error, match=said):
        call()


def test_an_option_wins_over_the_preset():
    options = sampan.load("pixel-tactics", preset="official", operation_turns=6).new(1).record()["options"]
    assert options == {"lethal": "reaches", "operation_turns": 6, "bans": True}


def test_numbers_of_other_types_serve_as_seats_seeds_and_actions():
    state = sampan.load("gwent").new(IntegerLike(3))
    action = state.legal_actions(IntegerLike(1))[0]
    assert state.notation(IntegerLike(action)) == state.notation(action)
    state.apply(IntegerLike(action), IntegerLike(1))
    assert state.record()["actions"][0][0] == 1


def test_a_seat_cannot_take_anothers_action():
    state = sampan.load("gwent").new(1)
    with pytest.raises(sampan.IllegalAction):
        state.apply(state.legal_actions(1)[0], 0)


def test_changing_the_list_of_actions_changes_nothing():
    state = sampan.load("gwent").new(1)
    state.legal_actions().clear()
    assert state.legal_actions()


def test_without_a_seed_each_match_has_a_long_one_of_its_own():
    seeds = {int(sampan.load("gwent").new().record()["seed"]) for _ in range(3)}
    assert len(seeds) == 3
    assert max(seeds).bit_length() > 100


def test_the_generator_is_xoshiro128_starstar():
    rng = Rng(1, 2, 3, 4)
    assert [rng.word() for _ in range(5)] == [11520, 0, 5927040, 70819200, 2031721883]


def test_shuffles_are_even():
    rng, counts = seeded(1, "test"), {}
    for _ in range(6000):
        items = [0, 1, 2]
        rng.shuffle(items)
        counts[tuple(items)] = counts.get(tuple(items), 0) + 1
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())
