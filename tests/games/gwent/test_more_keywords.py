"""Timers, kills, new cards and the factions' keywords."""

import pytest

import sampan
from tests.games.gwent.table import ENEMY, FULL, Table, artifact, cast, deploy, leader, sheet_row, special, unit
from tests.support import load_with, rule

SOLDIER = unit(1, tags=["Soldier"])


@rule("GK-1")
@pytest.mark.parametrize(("place", "power", "is_ready"), [("melee-1", 3, True), ("ranged-1", 4, False)])
def test_formation(place, power, is_ready):
    card = deploy(unit(3, "Formation. Order: Gain 1 coin."), place, leader=leader("Order: Gain 1 coin."))[place]
    assert (card["power"], card["ready"]) == (power, is_ready)


@rule("GK-1")
@pytest.mark.parametrize(
    ("text", "coins"),
    [
        ("Timer 2: Gain 1 coin.", [0, 0, 1, 1, 1, 1, 1, 1, 1]),
        ("After 2 turns, at the start of your turn, gain 1 coin.", [0, 0, 0, 1, 1, 1, 1, 1, 1]),
        ("Every 2 turns, on turn end, gain 1 coin.", [0, 0, 1, 1, 1, 1, 2, 2, 2]),
        ("Only once, at the end of your turn, gain 1 coin.", [1] * 9),
        ("Deploy: On turn end, gain 1 coin.", [1] * 9),
    ],
)
def test_timers_count_their_own_sides_turns(text, coins):
    table = deploy(unit(3, text))
    assert [table.me["coins"], *(table.idle().me["coins"] for _ in range(8))] == coins


@rule("GK-1", "GK-4")
def test_a_locked_timer_stands_still():
    table = deploy(unit(3, "Timer 2: Gain 1 coin."), enemy_hand=[special("Lock each enemy unit.")]).play("play special")
    assert (table.idle(4).me["coins"], table["melee-1"]["timer"]) == (0, 1)


@rule("GK-1")
def test_zeal_may_be_given_or_hang_on_a_condition():
    def is_ready(text="", **layout):
        return "order melee-1" in deploy(unit(3, f"{text} Order: Gain 1 coin."), **layout).moves

    captain = unit(2, "Ranged: All allied units with Orders have Zeal.")
    assert is_ready("Deploy: Gain Zeal.")
    assert (is_ready(ranged=[captain]), is_ready(melee=[captain]), is_ready(enemy_ranged=[captain])) == (
        True,
        False,
        False,
    )
    assert (is_ready("Hoard 2: Zeal.", coins=2), is_ready("Hoard 2: Zeal.", coins=1)) == (True, False)


@rule("GK-1")
def test_an_order_counts_the_charge_that_it_spends():
    card = unit(3, "Order: Damage each enemy unit by this unit's Charges, then remove all Charges. Charges: 3.")
    table = Table(melee=[card], enemy_melee=[9]).play("order melee-1")
    assert (table.enemy_melee, table["melee-1"]["charges"]) == ([6], 0)


@rule("GK-1")
def test_an_order_may_be_refreshed_or_hastened():
    chief = leader("Order: Gain 1 coin. On round start, refresh this ability.")
    table = Table(leader=chief, melee=[1]).play("order leader").idle().play("pass", "pass")
    assert "order leader" in table.moves
    slow = unit(1, "Order: Gain 1 coin. Cooldown: 3. Whenever you play a special card, reduce the Cooldown by 2.")
    assert Table(melee=[slow]).play("order melee-1", "play spare")["melee-1"]["cooldown"] == 1


@rule("GK-2")
@pytest.mark.parametrize(("row", "coins"), [([3], 0), ([2], 1), ([1, 2, 3], 2), ([unit(1, "Shield.")], 0)])
def test_deathblow_counts_each_kill(row, coins):
    text = "Damage each enemy unit by 2. Deathblow: Gain 1 coin."
    assert deploy(unit(3, f"Deploy: {text}"), enemy_melee=row).me["coins"] == coins
    assert cast(text, enemy_melee=row).me["coins"] == coins


@rule("GK-2")
def test_deathblow_needs_the_cards_own_damage():
    killer = unit(3, "Deploy: Destroy each enemy unit. Deathblow: Gain 1 coin.")
    assert deploy(killer, enemy_melee=[1]).me["coins"] == 0
    assert cast("Damage each enemy unit by 1.", melee=[killer], enemy_melee=[1]).me["coins"] == 0


@rule("GK-3")
@pytest.mark.parametrize(
    ("rival", "mine", "theirs"),
    [(unit(5), [5], []), (unit(7), [3], []), (unit(12), [], [7]), (unit(4, "Shield."), [], [3])],
)
def test_a_duel_goes_on_until_one_dies(rival, mine, theirs):
    table = deploy(unit(5, "Deploy: Duel an enemy unit."), "melee-1", "target enemy-melee-1", enemy_melee=[rival])
    assert (table.melee, table.enemy_melee) == (mine, theirs)


@rule("GK-3")
def test_a_card_consumed_in_a_pile_is_banished():
    eater = unit(1, "Deploy: Consume a unit in your opponent's graveyard.")
    onlooker = unit(1, "Whenever an ally consumes a card, boost self by 1.")
    meal = unit(6, "Deathwish: Gain 1 coin.")
    table = deploy(eater, "melee-1", "target unit", ranged=[onlooker], enemy_grave=[meal])
    assert (table.melee, table.ranged, table.enemy["graveyard"], table.enemy["coins"]) == ([7], [2], [], 0)


@rule("GK-5")
def test_create_offers_three_different_cards_to_its_player_alone():
    offers = set()
    for seed in range(5):
        table = cast("Create an Imp.", seed=seed)
        offered = [card["id"] for card in table.view["prompt"]["cards"]]
        assert [f"target {card_id}" for card_id in offered] == table.moves
        assert len(set(offered)) == 3
        assert "imp" not in str(table.state.view(ENEMY))
        assert table.play(table.moves[1], "place melee-1")["melee-1"]["id"] == offered[1]
        offers.add(frozenset(offered))
    assert len(offers) > 1


@rule("GK-5")
def test_a_record_holds_every_card_that_could_be_created():
    imps = [sheet_row(f"Imp {number}", tags="Imp", faction="Skellige") for number in range(6)]
    caller = sheet_row("The Hollow Mother", "Order: Create an Imp.", faction="Monsters", color="leader", type="leader")
    game = load_with("gwent", [*imps, caller | {"power": "", "provisions": 50}])
    state = game.new(1, ["monsters-value"] * 2)
    for move in ("keep", "keep", "order leader"):
        state.apply(move)
    assert sampan.replay(state.record()).view(state.to_move) == state.view(state.to_move)
    assert sum(card["id"].startswith("imp") for card in state.record()["cards"]) == 6


@rule("GK-5")
def test_spawning_offers_a_choice_and_plays_a_special():
    table = cast("Spawn a Pup or Spark.", enemy_melee=[5])
    assert table.moves == ["target pup", "target spark"]
    assert table.play("target spark", "target enemy-melee-1").enemy_melee == [3]
    assert cast("Spawn and play a Herald.", "place melee-1").melee == [7]


@rule("GK-5")
def test_a_base_copy_is_as_printed_and_may_go_beside_its_maker():
    twin = unit(2, "Deploy: Boost self by 3. Spawn a base copy of this unit to the left of this unit.")
    assert deploy(twin, "melee-2", melee=[8, 9]).melee == [8, 2, 5, 9]


@rule("GK-5", "GW-9")
def test_seize():
    spy = unit(4, "Spying. Order: Gain 1 coin.")
    table = cast("Seize an enemy unit and boost it by 1.", "target enemy-ranged-1", enemy_ranged=[spy])
    assert (table.ranged, table["ranged-1"]["statuses"], table["ranged-1"]["ready"]) == ([5], {}, False)
    table = cast("Seize an enemy unit and boost it by 1.", "target enemy-ranged-1", enemy_ranged=[4], ranged=FULL)
    assert table.enemy_ranged == [4]


@rule("GK-5")
@pytest.mark.parametrize(("how", "power"), [("", 2), (" without changing its power", 6)])
def test_transform_is_no_death_and_no_play(how, power):
    victim = unit(6, "Shield. Deathwish: Gain 1 coin.")
    table = cast(f"Transform an enemy unit into a Herald{how}.", "target enemy-melee-1", enemy_melee=[victim])
    card = table["enemy-melee-1"]
    assert (card["id"], card["power"], card["statuses"], table.enemy["coins"]) == ("herald", power, {}, 0)


@rule("GK-2", "GK-5")
def test_a_card_returns_to_hand_as_printed_unless_it_is_doomed():
    text = "Boost each allied unit by 2. Return them to your hand."
    table = cast(text, melee=[3, unit(4, "Doomed.")])
    assert (table.hand_powers(), table.melee, table.ids("graveyard")) == ([3], [], ["special"])


@rule("GK-6")
@pytest.mark.parametrize(
    ("gate", "holds", "fails"),
    [
        ("Crew", {"melee": [SOLDIER, SOLDIER]}, {"melee": [SOLDIER, 1]}),
        ("Hoard 3", {"melee": [1], "coins": 3}, {"melee": [1], "coins": 2}),
        ("Dominance", {"melee": [1], "enemy_melee": [3]}, {"melee": [1], "enemy_melee": [4]}),
    ],
)
def test_a_keyword_may_gate_a_deploy(gate, holds, fails):
    card = unit(3, f"Deploy, {gate}: Boost self by 2.")
    assert [deploy(card, "melee-2", **layout)["melee-2"]["power"] for layout in (holds, fails)] == [5, 3]


@rule("GK-6")
@pytest.mark.parametrize(("boost", "coins"), [(0, 0), (1, 2)])
def test_inspired(boost, coins):
    assert deploy(unit(3, f"Deploy: Boost self by {boost}. Inspired: Gain 2 coins.")).me["coins"] == coins


@rule("GK-6")
@pytest.mark.parametrize(("row", "coins"), [([5, 1], 0), ([5, 5], 2)])
def test_bloodthirst_counts_damaged_enemies(row, coins):
    assert cast("Damage each unit by 1. Bloodthirst 2: Gain 2 coins.", melee=[5], enemy_melee=row).me["coins"] == coins


@rule("GK-6")
@pytest.mark.parametrize(
    ("coins", "answers", "after"), [(3, ["accept"], (1, 7)), (3, ["decline"], (3, 3)), (1, [], (1, 3))]
)
def test_tribute_is_optional_and_needs_the_coins(coins, answers, after):
    table = deploy(unit(3, "Tribute 2: Boost self by 4."), "melee-1", *answers, coins=coins)
    assert (table.me["coins"], *table.melee, table.turn) == (*after, ENEMY)


@rule("GK-6")
def test_profit_can_pay_the_same_cards_tribute():
    assert deploy(unit(3, "Tribute 2: Boost self by 4. Profit 2."), "melee-1", "accept").melee == [7]


@rule("GK-6")
@pytest.mark.parametrize(
    ("played", "power"),
    [
        (unit(1, tags=["Dwarf"], faction="scoiatael"), 3),
        (unit(1, tags=["Elf"], faction="scoiatael"), 2),
        (unit(1, tags=["Dwarf"]), 2),
    ],
)
def test_harmony(played, power):
    layout = {"ranged": [unit(2, "Harmony.", tags=["Elf"])], "enemy_melee": [unit(1, tags=["Dwarf"])]}
    assert deploy(played, **layout).ranged == [power]


@rule("GK-6")
@pytest.mark.parametrize(
    ("text", "power"),
    [
        ("Play the top card from your deck.", 2),
        ("Play the top card from your opponent's deck.", 3),
        ("Spawn and play a Pup.", 3),
        ("Spawn a Pup.", 2),
    ],
)
def test_assimilate(text, power):
    assert cast(text, "place melee-1", ranged=[unit(2, "Assimilate.")], deck=[1], enemy_deck=[1]).ranged == [power]


@rule("GW-11")
@pytest.mark.parametrize(
    ("side", "verb", "row", "kind"),
    [("enemy", "damage", "enemy-melee", "hazard"), ("allied", "boost", "melee", "boon")],
)
def test_a_special_may_spell_out_its_own_row_effect(side, verb, row, kind):
    text = f"Apply this row effect to an {side} row:\nFor 2 turns, on turn start, {verb} each unit on this row by 2."
    table = Table(hand=[special(text)], melee=[9], enemy_melee=[9], leader=leader("Order: Gain 1 coin."))
    table.play("play special", f"row {row}")
    assert table.view["seats"][side == "enemy"]["row_effects"][0]["kind"] == kind
    assert table.play("end").idle(6)[f"{row}-1"]["power"] == (5 if side == "enemy" else 13)


@rule("GK-4", "GW-19")
@pytest.mark.parametrize(
    "text",
    [
        "Damage an enemy unit by 2. If it was destroyed, gain 1 coin.",
        "Damage an enemy unit by 2. If it is boosted, damage it by 4 instead.",
        "Damage 3 adjacent enemy units by 2.",
        "Seize an enemy unit.",
        "Swap the power of an enemy unit with an enemy unit.",
        "Transform an enemy unit into a Pup.",
        "Spawn a base copy of an enemy unit on an allied row.",
        "Choose up to 2 enemy units and destroy the units adjacent to it.",
        "Move an enemy unit to the other row and damage each unit on its row by 2.",
    ],
)
def test_a_row_with_only_an_immune_unit_gives_no_target(text):
    table = cast(text, enemy_melee=[unit(5, "Immune.")])
    assert (table.turn, table.enemy_melee, table.me["score"], table.me["coins"]) == (ENEMY, [5], 0, 0)


@rule("GW-19")
@pytest.mark.parametrize(
    "text",
    [
        "Discard a card.",
        "Play a card.",
        "Boost a unit in your hand by 2.",
        "Reveal a card from your hand.",
        "Mulligan up to 2 cards.",
        "Consume a card in your hand.",
        "Move a card from your hand to the top of your deck.",
        "Look at the top 2 cards from your opponent's deck and play one.",
    ],
)
def test_a_choice_from_an_empty_hand_or_pile_does_not_hang(text):
    table = deploy(unit(3, f"Deploy: {text}"), spares=0, deck=[1])
    assert (table.turn, table.melee, table.deck()) == (ENEMY, [3], ["unit"])


@rule("GK-2", "GW-17")
@pytest.mark.parametrize(
    "killer",
    [
        "Destroy an enemy unit",
        "Consume an enemy unit",
        "Duel an enemy unit",
        "Set the power of an enemy unit to 0",
        "Drain an enemy unit by 5",
    ],
)
def test_a_doomed_units_death_sets_off_deathwish_and_onlookers_whatever_killed_it(killer):
    victim = unit(2, "Doomed. Deathwish: Gain 1 coin.")
    onlooker = unit(9, "When an allied unit is destroyed, gain 2 coins.")
    table = deploy(unit(5, f"Deploy: {killer}."), "melee-1", "target enemy-melee-1", enemy_melee=[victim, onlooker])
    assert (table.enemy["coins"], table.enemy["graveyard"]) == (3, [])


@rule("GW-16")
@pytest.mark.parametrize("way", ["the other row", "the Ranged row", "a random row", "the row behind"])
def test_a_move_into_a_full_row_deals_no_damage(way):
    text = f"Move an enemy unit to {way} and damage it by 2."
    assert cast(text, "target enemy-melee-1", enemy_melee=[5], enemy_ranged=FULL).enemy_melee == [5]
    assert cast(text, "target enemy-melee-1", enemy_melee=[5]).enemy_ranged == [3]


@pytest.mark.parametrize(
    "text",
    [
        "Deploy: Gain 1 coin. Ambush: When you pass, gain 1 coin.",
        "Spying. Ambush: When you pass, gain 1 coin.",
    ],
)
def test_abilities_that_cannot_share_a_card_are_refused(text):
    with pytest.raises(sampan.Error, match="row 2, column text"):
        load_with("gwent", [sheet_row("Odd", text)])


def test_an_artifact_can_be_chosen_with_a_unit():
    assert cast("Banish a unit or an artifact.", enemy_melee=[artifact(), 3]).moves == [
        "target enemy-melee-1",
        "target enemy-melee-2",
    ]
