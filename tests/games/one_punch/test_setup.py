"""Decks, the battlefield and the opening: OP-1 to OP-8."""

import pytest

import sampan
from tests.games.one_punch.table import ME, THEM, Table, battle, nexus, side, unit
from tests.support import load_with, rule

GAME = sampan.load("one-punch")
HEROES = str(GAME.decks["heroes"])


def deck_refusal(text, game=GAME):
    with pytest.raises(sampan.Error) as refusal:
        game.parse_deck(text)
    return {problem.rule for problem in refusal.value.problems}


@rule("OP-1")
@pytest.mark.parametrize(
    "text",
    [
        HEROES.replace("Nexus: Hero Association HQ", ""),
        HEROES + "\nMonster Association Lair",
        HEROES + "\nBoros",
        HEROES.replace("1 Amai Mask", ""),
        HEROES.replace("1 Amai Mask", "1 Stinger"),
    ],
    ids=["no nexus", "two nexuses", "21 units", "19 units", "three copies"],
)
def test_a_deck_is_one_nexus_and_twenty_units_with_two_copies_at_most(text):
    assert deck_refusal(text) == {"OP-1"}


@rule("OP-1")
def test_the_copies_option_moves_the_limit():
    three = HEROES.replace("1 Amai Mask", "1 Stinger")
    assert "3 Stinger" in str(sampan.load("one-punch", copies=3).parse_deck(three))
    assert deck_refusal(HEROES, sampan.load("one-punch", copies=1)) == {"OP-1"}


@rule("OP-2")
def test_a_fifth_unit_has_no_piece():
    four = {square: unit() for square in ("a2", "b2", "c2", "d2")}
    assert battle(side(four, hand=[unit(name="Fifth")], deploy=5)).refused("deploy fifth") == "OP-2"


@rule("OP-2")
def test_a_new_unit_takes_the_earliest_free_piece():
    units = {"a2": unit(), "b2": unit("Once a turn: Retire this unit."), "c2": unit()}
    table = battle(side(units, hand=[unit(name="Recruit")] * 2, deploy=2))
    table.play("ability B", "deploy recruit", "place a1", "deploy recruit", "place b1")
    assert (table["a1"].piece, table["b1"].piece) == ("B", "D")


@rule("OP-3")
def test_each_side_has_its_nexus_between_its_start_squares():
    blue, red = GAME.new(seed=1).view(None)["seats"]
    assert (blue["nexus"]["square"], blue["start_zone"]) == ("c1", ["a1", "b1", "d1", "e1"])
    assert (red["nexus"]["square"], red["start_zone"]) == ("c5", ["a5", "b5", "d5", "e5"])


@rule("OP-3")
@pytest.mark.parametrize(("square", "ways"), [("a3", {"a2", "b3", "a4"}), ("e3", {"e2", "d3", "e4"})])
def test_the_battlefield_ends_at_its_edges(square, ways):
    assert set(battle({square: unit(speed=1)}).choices("move")) == {f"move A {way}" for way in ways}


@rule("OP-4")
@pytest.mark.parametrize("square", ["b3", "d3", "c1", "c5", "a5", "b5", "d5", "e5"])
def test_no_piece_stops_on_another_on_a_nexus_or_in_the_enemy_start_zone(square):
    table = battle({"c3": unit(speed=9), "b3": unit()}, {"d3": unit()})
    assert table.refused(f"move A {square}") == "OP-4"


@rule("OP-4")
def test_red_is_kept_out_of_blues_start_zone_but_not_its_own():
    table = battle(theirs={"a3": unit()}).play("end")
    assert table.refused("move A a1") == "OP-4"
    assert table.play("move A a5")["a5"]


@rule("OP-4")
def test_no_piece_passes_through_a_friend_an_enemy_or_a_nexus():
    table = battle({"b1": unit(), "a3": unit(), "a2": unit()}, {"b3": unit()})
    assert [table.refused(move) for move in ("move A d1", "move B a1", "move B c3")] == ["OP-4"] * 3


@rule("OP-4")
def test_no_piece_slips_through_the_enemy_start_zone():
    table = battle({"a4": unit(speed=5)}, {"a3": unit(), "b4": unit()})
    assert table.choices("move") == []


@rule("OP-4")
@pytest.mark.parametrize(
    ("pusher", "start", "end"),
    [
        ("a2", "b2", "e2"),
        ("d3", "c3", "a3"),
        ("a2", "b3", "b5"),
        ("a2", "c3", "e3"),
        ("c2", "c3", "c4"),
        ("b4", "b3", "b2"),
    ],
    ids=["to the edge", "leftwards", "a tie goes along the file", "more aside", "a nexus", "my start zone"],
)
def test_a_push_goes_straight_away_until_something_stops_it(pusher, start, end):
    table = battle({pusher: unit("Once a turn: Push each enemy unit 4 squares.")}, {start: unit()})
    assert table.play("ability A")[end].health == 5


@rule("OP-4")
def test_a_pushed_unit_stops_before_a_piece_even_if_bound():
    pusher = unit("Once a turn: Give an adjacent enemy unit 1 Bind and push it 3 squares.")
    table = battle({"a3": pusher}, {"b3": unit(name="Pushed"), "d3": unit()})
    assert table.play("ability A", "target b3")["c3"].name == "Pushed"


@rule("OP-4")
def test_a_pull_closes_the_longer_gap_first_and_costs_no_steps():
    table = battle({"a2": unit("Once a turn: Pull each other unit 4 squares."), "d4": unit(name="Pulled")})
    assert (table.play("ability A")["b2"].name, table["b2"].steps_left) == ("Pulled", 2)


@rule("OP-4")
def test_a_swap_is_offered_only_where_both_units_may_stand():
    swapper = unit("Once a turn: Swap this unit with a unit or nexus.")
    theirs = {"b3": unit(), "b5": unit()}
    assert battle({"a2": swapper, "d1": unit()}, theirs).step("ability A").choices() == ["target d1", "target b3"]
    assert battle({"a1": swapper, "d1": unit()}, theirs).step("ability A").choices() == ["target d1"]


@rule("OP-4")
def test_a_swap_costs_no_steps_and_bind_does_not_prevent_it():
    swapper = unit("Once a turn: Give an enemy unit 1 Bind and swap this unit with it.", name="Swapper")
    table = battle({"a2": swapper}, {"e4": unit(name="Other")}).play("ability A", "target e4")
    assert (table["e4"].name, table["e4"].steps_left, table["a2"].name) == ("Swapper", 2, "Other")


@rule("OP-4")
def test_a_run_of_swaps_never_leaves_an_enemy_in_my_start_zone():
    table = battle({"a2": unit("Once a turn: Swap this unit with each unit."), "a1": unit()}, {"c3": unit()})
    table.play("ability A")
    assert [unit["square"] for unit in (*table.me.units, *table.them.units)] == ["a1", "a2", "c3"]


@rule("OP-4")
def test_a_retired_unit_swaps_with_nobody():
    table = battle({"a2": unit()}, {"a3": unit("When this unit retires, swap this unit with each unit.", health=1)})
    assert table.play("attack A a3")["a2"]


@rule("OP-5")
def test_the_dials_show_what_the_card_prints_and_range_is_one():
    table = battle(side({"a2": unit(health=7, attack=3, speed=1)}, base=nexus(health=9, attack=4)))
    assert [table["a2"][dial] for dial in ("health", "attack", "speed", "range")] == [7, 3, 1, 1]
    assert [table["c1"][dial] for dial in ("health", "attack", "speed")] == [9, 4, 0]


@rule("OP-5")
@pytest.mark.parametrize("move", ["move nexus c2", "attack nexus b2", "finish nexus"])
def test_a_nexus_never_moves_or_acts(move):
    table = battle(side(base=nexus("This nexus has +2 speed.", attack=3)), {"b2": unit()})
    assert table.refused(move) == "OP-5"


@rule("OP-5")
@pytest.mark.parametrize(
    "effect",
    ["Retire {}", "Return {} to hand", "Pull {} 1 square", "Give {} 1 Burn"],
)
def test_effects_on_units_leave_a_nexus_alone(effect):
    table = battle({"c2": unit(f"Once a turn: {effect.format('each enemy unit or nexus')}.")})
    before = table.them
    assert table.play("ability A").them == before
    with pytest.raises(sampan.Error, match="can do nothing to “the enemy nexus”"):
        battle({"c2": unit(f"Once a turn: {effect.format('the enemy nexus')}.")})


@rule("OP-5")
@pytest.mark.parametrize(
    "row",
    [
        nexus("Range 2."),
        nexus("Special (1): Draw a card."),
        nexus("Once a turn: Swap places with a unit."),
        {**nexus(), "speed": 1},
        {**nexus(), "cost": 1},
    ],
)
def test_a_nexus_card_that_would_move_or_act_is_refused(row):
    with pytest.raises(sampan.Error, match="OP-5"):
        load_with("one-punch", [{**row, "name": "Fort"}])


@rule("OP-5")
@pytest.mark.parametrize(
    "text",
    [
        "When this nexus arrives, draw a card.",
        "When this unit is deployed, draw a card.",
        "When this nexus attacks, draw a card.",
        "이 넥서스가 리타이어하면 카드를 한 장 뽑는다.",
    ],
)
def test_a_nexus_card_that_waits_for_what_only_units_do_is_refused(text):
    with pytest.raises(sampan.Error, match="That never happens to “this"):
        load_with("one-punch", [{**nexus(text), "name": "Fort"}])


@rule("OP-6")
def test_players_start_with_no_tokens():
    view = GAME.new(seed=1).view(None)
    second = view["seats"][1 - view["active"]]
    assert (second["deploy"], second["energy"], view["seats"][view["active"]]["energy"]) == (0, 0, 0)


@rule("OP-6")
def test_tokens_stop_at_ten_and_eight():
    table = battle(side({"a2": unit(), "b2": unit()}, energy=7), side(deploy=9)).play("end")
    assert (table.me.energy, table.them.deploy) == (8, 10)


@rule("OP-8")
def test_the_die_picks_who_goes_first_with_three_cards_against_four():
    rolls = set()
    for seed in range(40):
        table = Table(GAME.new(seed=seed))
        roll, first = table.events("roll")[0]["amount"], table.view().active
        rolls.add(roll)
        assert first == (ME if roll <= 3 else THEM)
        events = table.state.events(None)
        dealt = events[: [event["type"] for event in events].index("turn")]
        draws = [event["seat"] for event in dealt if event["type"] == "draw"]
        assert (draws.count(first), draws.count(1 - first)) == (3, 4)
    assert rolls == {1, 2, 3, 4, 5, 6}


@rule("OP-8")
def test_there_is_no_mulligan_and_no_hand_limit():
    assert GAME.new(seed=1).view(None)["phase"] == "main"
    assert len(battle(side(hand=[unit()] * 15)).play("end", "end").me.hand) == 16
