"""Rows, spies, and the hazards and boons on them."""

import pytest

from tests.games.gwent.table import ENEMY, FULL, ME, Table, cast, deploy, special, unit
from tests.support import rule

SPY = unit(4, "Spying.", "spy")


@rule("GW-8")
def test_a_special_acts_and_goes_to_the_graveyard():
    table = cast("Gain 1 coin.")
    assert (table.me["coins"], table.me["score"], table.me["rows"]) == (1, 0, [[], []])
    assert table.ids("graveyard") == ["special"]


@rule("GW-8")
@pytest.mark.parametrize(("place", "row"), [("melee-1", [5, 1, 2]), ("melee-2", [1, 5, 2]), ("melee-3", [1, 2, 5])])
def test_a_unit_goes_where_its_player_puts_it_and_scores(place, row):
    table = deploy(unit(5), place, melee=[1, 2])
    assert (table.melee, table.me["score"]) == (row, 8)


@rule("GW-8")
def test_other_arrivals_go_to_the_right_end():
    text = "Spawn a Pup on this row. Summon a unit from your deck to this row. Move the highest unit to the other row."
    table = deploy(unit(3, f"Deploy: {text}"), "melee-1", "target unit", melee=[4], ranged=[9], deck=[2])
    assert table.melee == [3, 4, 1, 2, 9]


@rule("HC-8", "GW-9")
def test_a_unit_goes_on_either_row_of_its_own_side():
    table = Table(hand=[3]).play("play unit")
    assert table.moves == ["place melee-1", "place ranged-1"]
    assert table.refusal("place enemy-melee-1") == "GW-9"


@rule("HC-8")
@pytest.mark.parametrize(("place", "coins"), [("melee-1", 1), ("ranged-1", 2)])
def test_a_deploy_may_depend_on_the_row(place, coins):
    card = unit(3, "Deploy (Melee): Gain 1 coin.\nDeploy (Ranged): Gain 2 coins.")
    assert deploy(card, place).me["coins"] == coins


@rule("HC-8")
@pytest.mark.parametrize(("timing", "kind"), [("Order", "order"), ("Fee 1", "fee")])
def test_an_order_or_a_fee_may_depend_on_the_row(timing, kind):
    archer = unit(3, f"{timing} (Ranged): Boost self by 1.")
    table = Table(melee=[archer], ranged=[archer], coins=1)
    assert table.refusal(f"{kind} melee-1") == "HC-8"
    assert table.play(f"{kind} ranged-1").ranged == [4]


@rule("GW-9")
def test_a_spy_goes_only_on_the_other_side_and_scores_there():
    table = Table(hand=[SPY]).play("play spy")
    assert table.moves == ["place enemy-melee-1", "place enemy-ranged-1"]
    assert table.refusal("place melee-1") == "GW-9"
    table.play("place enemy-melee-1")
    assert (table.me["score"], table.enemy["score"], table["enemy-melee-1"]["statuses"]) == (0, 4, {"spying": 1})


@rule("GW-9")
def test_a_spy_is_buried_on_the_side_where_it_stood():
    table = deploy(SPY, "enemy-melee-1").play("pass", "pass")
    assert (table.ids("graveyard"), table.ids("graveyard", ENEMY)) == ([], ["spy"])


@rule("GW-9")
def test_a_spys_deploy_is_its_players_and_the_rest_is_its_hosts():
    spy = unit(4, "Spying. Deploy: Gain 1 coin.\nAt the start of your turn, gain 3 coins.")
    table = deploy(spy, "enemy-melee-1")
    assert (table.me["coins"], table.enemy["coins"]) == (1, 3)


@rule("GW-9")
@pytest.mark.parametrize("text", ["Spawn a Mole on this row.", "Summon each unit from your deck to this row."])
def test_a_spy_that_is_not_played_also_lands_opposite(text):
    table = deploy(unit(3, f"Deploy: {text}"), "ranged-1", deck=[unit(2, "Spying.")])
    assert (table.ranged, table.enemy_ranged) == ([3], [2])


@rule("GW-10")
def test_the_back_row_reaches_the_far_back_row():
    archer = unit(3, "Deploy: Damage an enemy unit by 2.")
    table = deploy(archer, "ranged-1", "target enemy-ranged-1", melee=[1], enemy_melee=[5], enemy_ranged=[5])
    assert table.enemy_ranged == [3]


@rule("GW-16")
def test_a_row_holds_nine():
    table = Table(hand=[3], melee=FULL, ranged=[1] * 8).play("play unit")
    assert table.refusal("place melee-1") == "GW-16"
    assert len(table.play("place ranged-9").ranged) == 9


@rule("GW-16")
def test_a_full_side_takes_no_unit_but_specials_and_spies_still_go():
    table = Table(hand=[3, SPY], melee=FULL, ranged=FULL)
    assert table.refusal("play unit") == "GW-16"
    assert {"play spy", "play spare", "discard unit"} <= set(table.moves)
    assert Table(hand=[SPY], enemy_melee=FULL, enemy_ranged=FULL).refusal("play spy") == "GW-16"


@rule("GW-16")
@pytest.mark.parametrize("text", ["Spawn a Pup on an allied row.", "Summon a unit from your deck to an allied row."])
def test_a_full_row_cannot_be_chosen(text):
    table = cast(text, melee=FULL, deck=[1])
    assert table.moves == ["row ranged"]
    assert (table.refusal("row melee"), table.refusal("row enemy-melee")) == ("GW-16", "GW-19")


@rule("GW-16")
def test_a_spawned_spy_needs_room_where_it_lands():
    table = cast("Spawn a Mole on an allied row.", melee=FULL, enemy_ranged=FULL)
    assert table.moves == ["row melee"]
    assert table.play("row melee").enemy_melee == [2]


@rule("GW-16")
def test_spawning_stops_when_the_row_is_full():
    table = deploy(unit(3, "Deploy: Spawn 3 Pups on this row, then boost them by 4."), melee=[1] * 7)
    assert (table.melee, table.told("spawn")) == ([3, *[1] * 7, 5], ["pup"])


@rule("GW-16")
def test_a_card_summoned_to_a_full_row_stays_in_its_pile():
    card = unit(3, "Deploy: Summon each unit from your graveyard to this row, then boost it by 4.")
    table = deploy(card, melee=[1] * 7, grave=[unit(2, name="first"), unit(2, name="second")])
    assert (table.melee, table.ids("graveyard")) == ([3, *[1] * 7, 6], ["second"])


@rule("GW-16")
def test_a_summons_to_both_rows_runs_over_into_the_second():
    table = cast("Summon each unit from your graveyard to each allied row.", melee=[1] * 8, grave=[2, 3])
    assert (table.melee[-1], table.ranged) == (2, [3])


@rule("GW-16")
def test_a_unit_moved_to_a_full_row_stays_and_is_spared_what_follows():
    text = "Move an enemy unit to the other row and damage it by 2."
    table = cast(text, "target enemy-melee-1", enemy_melee=[5], enemy_ranged=FULL)
    assert (table.enemy_melee, table.told("move")) == ([5], [])


@rule("GW-16")
def test_a_played_card_that_finds_no_room_is_seen_to_go_to_the_graveyard():
    hand = [unit(2, name="first"), unit(3, "Deploy: Gain 1 coin.", "second")]
    table = cast("Play each unit from your hand.", "place ranged-9", hand=hand, melee=FULL, ranged=[1] * 8)
    assert (table.ids("graveyard"), table.told("discard"), table.me["coins"]) == (["second", "special"], ["second"], 0)


@rule("GW-16")
def test_a_full_row_can_still_get_a_hazard():
    assert cast("Apply Storm to an enemy row.", "row enemy-melee", enemy_melee=FULL).enemy_melee == []


@rule("GW-11", "GW-12")
def test_a_hazard_acts_on_its_row_as_each_of_its_owners_turns_starts():
    table = cast("Apply Frost to an enemy row.", "row enemy-melee", enemy_melee=[20], enemy_ranged=[3], melee=[3])
    assert [table.enemy_melee, *(table.idle().enemy_melee for _ in range(4))] == [[18], [18], [16], [16], [14]]
    assert (table.enemy_ranged, table.melee) == ([3], [3])


@rule("GW-11")
def test_a_timed_hazard_acts_that_many_times():
    table = cast("Apply Frost to an enemy row for 2 turns.", "row enemy-melee", enemy_melee=[20])
    assert table.enemy["row_effects"][0]["turns"] == 1
    assert (table.idle(6).enemy_melee, table.hazards(ENEMY)) == ([16], [None, None])


@rule("GW-11")
def test_row_effects_end_with_the_round():
    table = cast("Apply Frost to each enemy row. Apply Golden Froth to each allied row.").play("pass")
    assert (table.hazards(ME), table.hazards(ENEMY)) == (["golden-froth"] * 2, ["frost"] * 2)
    table.play("pass")
    assert table.hazards(ME) == table.hazards(ENEMY) == [None, None]


@rule("GW-11")
@pytest.mark.parametrize(
    ("old", "new", "power"), [("Frost", "Storm", 8), ("Frost", "Golden Froth", 10), ("Golden Froth", "Frost", 7)]
)
def test_a_new_row_effect_replaces_the_old(old, new, power):
    table = cast(f"Apply {old} to each enemy row. Apply {new} to each enemy row.", enemy_melee=[9])
    assert table.enemy_melee == [power]


@rule("GW-11")
def test_clearing_removes_my_hazards_and_nothing_else():
    text = "Apply Frost to a row. Apply Golden Froth to a row. Apply Fog to a row. Clear all hazards from your side."
    table = cast(text, "row melee", "row ranged", "row enemy-melee", melee=[5]).idle()
    assert (table.hazards(ME), table.hazards(ENEMY), table.melee) == ([None, "golden-froth"], ["fog", None], [5])


@rule("GW-12")
def test_units_start_their_turn_before_hazards_act():
    grower = unit(2, "At the start of your turn, boost self by 1.")
    assert cast("Apply Frost to each enemy row.", enemy_melee=[grower]).enemy_melee == [1]


@rule("GW-12")
@pytest.mark.parametrize(
    ("first", "second", "order"), [("ranged", "melee", ["back", "front"]), ("melee", "ranged", ["front", "back"])]
)
def test_the_older_hazard_acts_first(first, second, order):
    table = cast(
        "Apply Frost to a row. Apply Fog to a row.",
        f"row enemy-{first}",
        f"row enemy-{second}",
        enemy_melee=[unit(5, name="front")],
        enemy_ranged=[unit(5, name="back")],
    )
    assert table.told("damage") == order


@rule("GW-12")
@pytest.mark.parametrize("names", [("Golden Froth", "Frost"), ("Frost", "Golden Froth")])
def test_boons_wait_in_the_same_line(names):
    text = " ".join(f"Apply {name} to a row." for name in names)
    table = cast(text, "row enemy-ranged", "row enemy-melee", enemy_melee=[5], enemy_ranged=[5])
    assert [event["source"]["name"] for event in table.state.events(ME)[-2:]] == list(names)


def after_one_turn_of(name, row, seed=0):
    return Table(seed, hand=[special(f"Apply {name} to each enemy row.")], enemy_melee=row).play("play special")


@rule("GK-7")
@pytest.mark.parametrize(
    ("name", "results"),
    [
        ("Frost", {(6, 2, 8)}),
        ("Fog", {(6, 4, 6)}),
        ("Storm", {(5, 3, 7)}),
        ("Rain", {(5, 3, 8), (5, 4, 7), (6, 3, 7)}),
        ("Golden Froth", {(7, 5, 8), (7, 4, 9), (6, 5, 9)}),
        ("Full Moon", {(8, 4, 8), (6, 6, 8)}),
    ],
)
def test_the_built_in_row_effects(name, results):
    row = [unit(6, tags=["Beast"]), unit(4, tags=["Vampire"]), 8]
    assert {tuple(after_one_turn_of(name, row, seed).enemy_melee) for seed in range(12)} == results
