"""Deaths, the order of reactions, and choices."""

import pytest

from tests.games.gwent.table import ENEMY, Table, cast, deploy, leader, special, unit
from tests.support import rule

MARTYR = unit(1, "Deathwish: Gain 1 coin.", "martyr")
MOURNER = unit(9, "When an allied unit is destroyed, boost self by 1.", "mourner")


@rule("GW-17", "GK-2")
@pytest.mark.parametrize(
    "text",
    [
        "Damage the lowest unit by 1.",
        "Damage the lowest unit by 7.",
        "Drain the lowest unit by 1.",
        "Destroy the lowest unit.",
        "Consume the lowest unit.",
        "Poison the lowest unit and poison it.",
        "Give the lowest unit Bleeding 1.",
        "Apply Frost to each enemy row for 1 turn.",
    ],
)
def test_every_death_sets_off_the_same_abilities(text):
    table = cast(text, enemy_melee=[MARTYR, MOURNER]).idle()
    assert (table.enemy_melee, table.enemy["coins"], table.ids("graveyard", ENEMY)) == ([10], 1, ["martyr"])


@rule("GW-17")
def test_clearing_the_board_is_no_death():
    table = Table(melee=[unit(1, "Deathwish: Gain 4 coins.")]).play("pass", "pass")
    assert (table.melee, table.ids("graveyard"), table.me["coins"], table.told("destroy")) == ([], ["unit"], 0, [])


@rule("GW-18")
def test_an_ability_finishes_before_anything_reacts():
    mother = unit(1, "Deathwish: Spawn a Pup on this row.")
    assert cast("Damage each enemy unit by 1. Damage each enemy unit by 1.", enemy_melee=[mother]).enemy_melee == [1]


def watcher(name):
    return unit(3, "When a Beast is destroyed, boost self by 1.", name)


@rule("GW-18")
@pytest.mark.parametrize(("hand", "order"), [("hand", "abcdefg"), ("enemy_hand", "cdabgef")])
def test_reactions_go_row_by_row_from_the_active_player(hand, order):
    table = Table(
        melee=[watcher("a"), watcher("b"), unit(1, tags=["Beast"])],
        enemy_melee=[watcher("c"), watcher("d")],
        ranged=[watcher("e"), watcher("f")],
        enemy_ranged=[watcher("g")],
        leader=leader("When a Beast is destroyed, boost the highest unit by 1."),
        **{hand: [special("Destroy each Beast.")]},
    )
    table.idle(hand == "enemy_hand").play("play special")
    assert table.told("boost", "source") == [*order, "leader"]


@rule("GW-18")
def test_left_to_right_is_by_place_and_not_by_arrival():
    table = deploy(
        watcher("new"),
        "melee-2",
        hand=[special("Destroy each Beast.")],
        melee=[watcher("a"), watcher("b")],
        ranged=[unit(1, tags=["Beast"])],
    )
    assert table.idle().play("play special").told("boost") == ["a", "new", "b"]


@rule("GW-18")
def test_deathwishes_go_left_to_right_whoever_died_first():
    row = [unit(1, "Deathwish: Gain 1 coin."), unit(5, "Deathwish: Gain 2 coins.")]
    assert cast("Destroy the highest unit. Destroy the lowest unit.", melee=row).told("coins", "amount") == [1, 2]


@rule("GW-18")
def test_a_reaction_to_a_reaction_waits_its_turn():
    echo = unit(3, "When another unit is boosted, gain 1 coin.")
    table = cast("Destroy each Beast.", melee=[echo, watcher("a"), watcher("b"), unit(1, tags=["Beast"])])
    kinds = [event["type"] for event in table.state.events(None) if event["type"] in ("boost", "coins")]
    assert kinds == ["boost", "boost", "coins", "coins"]


@rule("GW-18")
def test_a_card_that_has_left_reacts_only_to_its_own_fate():
    witness = unit(1, "When another unit is destroyed, gain 5 coins.")
    assert cast("Destroy each unit.", melee=[MARTYR, witness]).me["coins"] == 1


@rule("GW-18")
@pytest.mark.parametrize(
    ("which", "results"), [("highest", {(4, 2, 5, 2), (5, 2, 4, 2)}), ("lowest", {(5, 1, 5, 2), (5, 2, 5, 1)})]
)
def test_luck_breaks_a_tie(which, results):
    tables = [cast(f"Damage the {which} unit by 1.", seed=seed, melee=[5, 2, 5, 2]) for seed in range(10)]
    assert {tuple(table.melee) for table in tables} == results


@rule("GW-19")
def test_an_empty_deck_gives_nothing():
    table = cast("Draw 3 cards. Gain 1 coin.", deck=[1])
    assert (table.ids("hand"), table.me["coins"], table.state.over) == (["unit"], 1, False)


@rule("GW-19")
@pytest.mark.parametrize("row", [[], [unit(5, "Immune.")], [unit(5, "Immune. Defender."), 5]])
def test_a_choice_with_no_candidate_is_skipped(row):
    table = cast("Damage an enemy unit by 2 and lock it. Gain 1 coin.", melee=[5], enemy_melee=row)
    assert (table.turn, table.me["coins"], table.told("damage"), table.told("status")) == (ENEMY, 1, [], [])


@rule("GW-19")
@pytest.mark.parametrize(
    "text",
    [
        "Play a unit from your deck.",
        "Summon a unit from your graveyard to each allied row.",
        "Banish a card from your graveyard.",
        "Discard a unit.",
    ],
)
def test_a_pile_with_no_candidate_is_skipped(text):
    table = cast(f"{text} Gain 1 coin.")
    assert (table.turn, table.me["coins"]) == (ENEMY, 1)


@rule("GW-19")
def test_a_choice_must_be_made_among_its_candidates():
    table = cast("Damage an enemy unit by 2.", melee=[5], enemy_melee=[5])
    assert (table.moves, table.refusal("target melee-1")) == (["target enemy-melee-1"], "GW-19")


@rule("GW-19")
@pytest.mark.parametrize(("answer", "coins"), [("accept", 1), ("decline", 0)])
def test_you_may_can_be_declined(answer, coins):
    assert cast("You may gain 1 coin.", answer).me["coins"] == coins


@rule("GW-19")
@pytest.mark.parametrize(("which", "places"), [("an", [1, 2]), ("another", [2])])
def test_a_card_can_choose_itself_unless_it_says_other(which, places):
    table = deploy(unit(3, f"Deploy: Boost {which} allied unit by 1."), melee=[5])
    assert table.moves == [f"target melee-{place}" for place in places]


@rule("GW-19")
def test_an_endless_chain_draws_the_match():
    table = cast("Boost each unit by 1.", melee=[unit(1, "When this unit is boosted, boost self by 1.")])
    assert (table.state.over, table.state.winners) == (True, ())
