"""OB-1 to OB-9, and the keywords that differ in the Open Beta."""

import pytest

import sampan
from sampan.engine.state import unwrap_state
from sampan.games.public import unwrap_game
from tests.games.gwent.table import ENEMY, FULL, ME, Table, cast, deploy, game, leader, sheet_row, special, unit
from tests.support import load_with, notations, rule

BRONZES = [sheet_row(f"Bronze {number}") for number in range(14)]
CARDS = [
    sheet_row("Chief", color="leader", type="leader", faction="Skellige"),
    *BRONZES,
    *(sheet_row(f"{color} {number}", color=color) for color in ("Silver", "Gold") for number in range(7)),
]


def broken_rules(*lines):
    try:
        load_with("gwent-beta", CARDS).parse_deck("\n".join(("Chief", *lines)))
    except sampan.Error as error:
        return [problem.rule for problem in error.problems]
    return []


def bronzes(count):
    return [f"Bronze {number // 3}" for number in range(count)]


@rule("OB-1")
@pytest.mark.parametrize(("count", "rules"), [(24, ["OB-1"]), (25, []), (40, []), (41, ["OB-1"])])
def test_a_deck_has_25_to_40_cards(count, rules):
    assert broken_rules(*bronzes(count)) == rules


@rule("OB-2")
@pytest.mark.parametrize(
    ("lines", "rules"),
    [
        ([*(f"Gold {n}" for n in range(4)), *(f"Silver {n}" for n in range(6))], []),
        ([f"Gold {n}" for n in range(5)], ["OB-2"]),
        ([f"Silver {n}" for n in range(7)], ["OB-2"]),
        (["2 Gold 0"], ["OB-2"]),
        (["2 Silver 0"], ["OB-2"]),
        (["Bronze 0"], ["OB-2"]),
    ],
)
def test_colors_and_copies_are_limited(lines, rules):
    assert broken_rules(*bronzes(25), *lines) == rules


@rule("GW-2")
def test_the_syndicate_is_not_in_the_open_beta():
    with pytest.raises(sampan.Error, match="column faction"):
        load_with("gwent-beta", [sheet_row("Fence", faction="Syndicate")])


@rule("OB-3")
def test_the_leader_is_the_turns_card_once_and_its_unit_is_gold():
    table = Table(beta=True, leader=leader("Deploy: Boost each allied gold unit by 1.", beta=True), melee=[2])
    assert table.me["leader"]["ready"]
    table.play("leader", "place siege-1")
    assert (table.melee, table.siege, table.turn, table.me["leader"]["ready"]) == ([2], [5], ENEMY, False)
    assert table.idle().refusal("leader") == "OB-3"
    table.play("pass", "pass")
    assert table.ids("graveyard") == ["unit"]
    assert "leader" not in table.moves


@rule("OB-3")
def test_an_unplayed_leader_has_no_abilities():
    chief = leader("At the end of your turn, damage each enemy unit by 1.", beta=True)
    table = Table(beta=True, leader=chief, enemy_melee=[5]).idle(2)
    assert table.enemy_melee == [5]
    assert table.play("leader", "place melee-1").enemy_melee == [4]


def mulligan_with(hand, deck):
    """Round 2, with this deck left after its draw."""
    table = Table(beta=True, hand=hand, spares=0, deck=[1, 1, *deck], melee=[1]).play("pass", "pass")
    unwrap_state(table.state).position.sides[ME].mulligans = 3
    return table


@rule("OB-4")
def test_round_1_allows_each_player_three_mulligans():
    assert [seat["mulligans"] for seat in game(True).new(1).view(ME)["seats"]] == [3, 3]


@rule("OB-4")
def test_no_copy_of_a_returned_card_is_drawn_during_that_mulligan():
    a, b, c = (unit(2, name=name) for name in "abc")
    table = mulligan_with([a], [a, b, a, b, c]).play("mulligan a")
    assert table.ids("hand")[0] == "b"
    assert table.play("mulligan b").ids("hand")[0] == "c"
    assert sorted(table.play("keep").deck()) == ["a", "a", "a", "b", "b"]


@rule("OB-4")
def test_a_blacklisted_card_is_drawn_if_nothing_else_is_left():
    a = unit(2, name="a")
    assert mulligan_with([a], [a]).play("mulligan a").ids("hand")[0] == "a"


@rule("OB-5")
def test_later_rounds_draw_two_and_one_with_one_mulligan():
    table = Table(beta=True, melee=[1], deck=[1] * 9, enemy_hand=[3], enemy_deck=[1] * 9).play("pass", "pass")
    assert (len(table.me["hand"]), table.me["mulligans"], table.enemy["mulligans"]) == (8, 1, 1)
    table.play("keep", "keep", "pass", "play unit", "place melee-1", "pass")
    assert (table.view["round"], len(table.me["hand"]), table.me["mulligans"]) == (3, 9, 1)


@rule("OB-6")
def test_a_turn_is_a_card_the_leader_or_a_pass():
    table = Table(beta=True, hand=[3], spares=0)
    assert table.moves == ["play unit", "leader", "pass"]
    assert table.refusal("discard unit") == "OB-6"


@rule("OB-6")
def test_a_player_with_no_room_can_still_pass_after_an_order():
    rows = {"melee": [unit(1, "Order: Boost self by 1."), *FULL[1:]], "ranged": FULL, "siege": FULL}
    assert Table(beta=True, hand=[3], spares=0, **rows).play("order melee-1").moves == ["pass"]


@rule("OB-7")
def test_a_card_may_be_limited_to_some_of_three_rows():
    assert Table(beta=True, hand=[3]).play("play unit").moves == ["place melee-1", "place ranged-1", "place siege-1"]
    table = Table(beta=True, hand=[unit(3, beta=True, rows="ranged, siege")]).play("play unit")
    assert table.moves == ["place ranged-1", "place siege-1"]
    assert table.refusal("place melee-1") == "OB-7"
    assert Table(beta=True, hand=[unit(3, beta=True, rows="siege")], siege=FULL).refusal("play unit") == "GW-16"


@rule("OB-7")
@pytest.mark.parametrize("typed", ["Melee, Siege", "melee/siege", "근접, 공성", "siege or melee"])
def test_rows_are_read_as_people_type_them(typed):
    pool = unwrap_game(load_with("gwent-beta", [sheet_row("Ram", rows=typed)])).pool
    assert pool.info(pool.cards["ram"])["rows"] == ["melee", "siege"]


@rule("OB-7", "HC-8")
def test_a_row_that_an_edition_lacks_is_an_error():
    with pytest.raises(sampan.Error, match=r"column rows.*“sky”"):
        load_with("gwent-beta", [sheet_row("Kite", rows="sky")])
    with pytest.raises(sampan.Error, match="no siege row"):
        load_with("gwent", [sheet_row("Ram", "Deploy (Siege): Boost self by 1.")])


@rule("OB-7")
def test_the_other_row_is_a_choice_of_two():
    table = cast("Move an enemy unit to the other row.", "target enemy-melee-1", beta=True, enemy_melee=[3])
    assert table.moves == ["row enemy-ranged", "row enemy-siege"]
    assert table.play("row enemy-siege").enemy_siege == [3]


@rule("OB-8")
@pytest.mark.parametrize(
    ("color", "typed", "rarity"),
    [("bronze", "", "common"), ("bronze", "희귀", "rare"), ("silver", "", "epic"), ("gold", "Legendary", "legendary")],
)
def test_rarity_goes_with_color(color, typed, rarity):
    pool = unwrap_game(load_with("gwent-beta", [sheet_row("Gem", color=color, rarity=typed)])).pool
    assert pool.info(pool.cards["gem"])["rarity"] == rarity


@rule("OB-8")
def test_a_rarity_that_the_color_rules_out_is_an_error():
    with pytest.raises(sampan.Error, match="column rarity"):
        load_with("gwent-beta", [sheet_row("Gem", color="silver", rarity="common")])


@rule("OB-9")
def test_a_hand_has_no_limit():
    table = cast("Draw 4 cards.", beta=True, spares=9, deck=[1] * 5)
    assert (len(table.me["hand"]), table.ids("graveyard")) == (13, ["special"])


@rule("OB-9")
def test_a_player_is_passed_only_with_no_cards_and_no_leader():
    table = Table(beta=True, spares=1).idle(2)
    assert (table.me["passed"], table.moves) == (False, ["leader", "pass"])
    assert table.play("leader", "place melee-1").me["passed"]


@rule("GW-14", "OB-6")
def test_running_out_of_time_still_discards():
    table = Table(beta=True, hand=[3], spares=0)
    table.state.time_out(ME)
    assert (table.ids("graveyard"), table.turn) == (["unit"], ENEMY)


@rule("GK-8")
@pytest.mark.parametrize(("beta", "power"), [(False, 2), (True, 7)])
@pytest.mark.parametrize(
    "how", [("Spawn a Herald on an allied row.", "row melee"), ("Spawn a Herald.", "place melee-1")]
)
def test_spawn_also_plays(beta, power, how):
    assert cast(*how, beta=beta).melee == [power]


@rule("GK-8")
def test_strengthening_outlasts_the_graveyard_and_a_boost_does_not():
    text = "Strengthen an allied unit by 2, then boost it by 3, then destroy it. Resurrect a unit."
    table = cast(text, "target melee-1", "target unit", "place siege-1", beta=True, melee=[4])
    assert (table["siege-1"]["power"], table["siege-1"]["base_power"]) == (6, 6)


@rule("GK-8", "GW-17")
@pytest.mark.parametrize(("amount", "left"), [(2, [1]), (3, []), (9, [])])
def test_a_unit_weakened_to_0_is_banished_and_does_not_die(amount, left):
    victim = unit(3, "Deathwish: Spawn a Pup on this row.")
    table = cast(f"Weaken an enemy unit by {amount}.", "target enemy-melee-1", beta=True, enemy_melee=[victim])
    assert (table.enemy_melee, table.ids("graveyard", ENEMY)) == (left, [])


@rule("GK-8")
def test_a_unit_that_an_ability_has_just_killed_is_not_strengthened():
    table = cast(
        "Damage an enemy unit by 5 and strengthen it by 2.", "target enemy-melee-1", beta=True, enemy_melee=[3]
    )
    assert table.enemy["graveyard"][0]["base_power"] == 3


@rule("GK-8")
@pytest.mark.parametrize(("beta", "statuses"), [(False, {"lock", "shield", "resilience"}), (True, {"lock"})])
def test_lock_also_removes_other_statuses(beta, statuses):
    table = cast("Lock an enemy unit.", "target enemy-melee-1", beta=beta, enemy_melee=[unit(3, "Shield. Resilience.")])
    assert set(table["enemy-melee-1"]["statuses"]) == statuses


@rule("GK-8")
def test_resurrect_is_a_play():
    table = cast(
        "Resurrect a unit.", "target unit", "place melee-1", beta=True, grave=[unit(2, "Deploy: Boost self by 3.")]
    )
    assert table.melee == [5]


@rule("GK-8")
def test_storm_hits_the_three_leftmost_units():
    table = cast("Apply Storm to an enemy row.", "row enemy-siege", beta=True, enemy_siege=[5, 5, 5, 5])
    assert table.enemy_siege == [3, 4, 4, 5]


@rule("GK-8")
@pytest.mark.parametrize(("enemy", "power"), [(3, 3), (4, 5)])
def test_brave_counts_the_card_itself(enemy, power):
    assert deploy(unit(3, "Deploy, Brave: Strengthen self by 2."), beta=True, enemy_melee=[enemy]).melee == [power]


@rule("GK-8")
def test_a_veteran_grows_each_round_wherever_it_is_and_unseen():
    veteran = unit(4, "Veteran 1.", name="veteran")
    table = Table(beta=True, hand=[veteran], grave=[veteran], melee=[1]).play("pass", "pass")
    assert (table.hand_powers(), table.me["graveyard"][0]["power"]) == ([5], 5)
    assert [event["card"]["id"] for event in table.state.events(ENEMY) if event["type"] == "strengthen"] == ["veteran"]


@rule("GK-8")
@pytest.mark.parametrize(("damage", "row"), [(2, [1, 1]), (3, [])])
def test_retaliation_needs_the_unit_to_survive(damage, row):
    victim = unit(3, "Retaliation: Spawn a Pup on this row.")
    assert cast(f"Damage each enemy unit by {damage}.", beta=True, enemy_melee=[victim]).enemy_melee == row


@rule("GK-8")
@pytest.mark.parametrize(("place", "power"), [("melee-1", 5), ("melee-2", 9), ("ranged-1", 3)])
def test_fresh_crew_happens_for_each_point_of_crewmen_beside_it(place, power):
    crew = [unit(1, "Crewmen 1."), unit(1, "Crewmen 2.")]
    assert deploy(unit(3, "Fresh Crew: Boost self by 2."), place, beta=True, melee=crew)[place]["power"] == power


@rule("GK-8")
@pytest.mark.parametrize(("middle", "row"), [(1, [4, 4, 5, 5, 5]), (3, [5, 4, 4, 4, 5])])
def test_a_stretch_is_chosen_by_its_middle(middle, row):
    table = cast("Damage 3 adjacent units by 1.", f"target enemy-melee-{middle}", beta=True, enemy_melee=[5] * 5)
    assert table.enemy_melee == row


@rule("GK-8")
def test_a_card_may_answer_the_leader_from_the_deck():
    follower = unit(2, "Whenever you use your leader, play this unit from your deck on a random row.")
    table = Table(beta=True, deck=[follower, special()]).play("leader", "place melee-1")
    assert (table.me["score"], table.deck(), notations(table.state, ME)) == (6, ["special"], [])
