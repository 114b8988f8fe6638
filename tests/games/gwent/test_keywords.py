"""The keywords."""

import pytest

import sampan
from sampan.engine.state import unwrap_state
from tests.games.gwent.table import ENEMY, ME, Table, artifact, cast, deploy, leader, special, unit
from tests.support import rule

HERALD = unit(2, "Deploy: Boost self by 5.", "herald")


@rule("GK-1", "GK-5")
@pytest.mark.parametrize(
    ("text", "answers", "melee"),
    [
        ("Play a unit from your deck.", ["target herald", "place melee-2"], [2, 7]),
        ("Play a unit from your graveyard.", ["target herald", "place melee-2"], [2, 7]),
        ("Play a unit from your hand.", ["target herald", "place melee-2"], [2, 7]),
        ("Summon a unit from your deck to an allied row.", ["row melee", "target herald"], [1, 2]),
        ("Summon a unit from your graveyard to an allied row.", ["row melee", "target herald"], [1, 2]),
        ("Spawn a Herald on an allied row.", ["row melee"], [1, 2]),
    ],
)
def test_only_a_played_unit_deploys_and_feeds_thrive(text, answers, melee):
    table = cast(text, *answers, hand=[HERALD], deck=[HERALD], grave=[HERALD], melee=[unit(1, "Thrive.")])
    assert table.melee == melee


def uses_by_turn(text, turns=4):
    """How often a new unit's Order can be used on each of my turns."""
    table = deploy(unit(1, text), spares=9, enemy_spares=9)
    uses = []
    for turn in range(turns):
        before = table.melee[0]
        while table.turn == ME and "order melee-1" in table.moves:
            table.play("order melee-1")
        uses.append(table.melee[0] - before)
        table.idle(2 if turn else 1)
    return uses


@rule("GK-1")
@pytest.mark.parametrize(
    ("keywords", "uses"),
    [
        ("", [0, 1, 0, 0]),
        ("Zeal.", [1, 0, 0, 0]),
        ("Charges: 3.", [0, 3, 0, 0]),
        ("Cooldown: 1.", [0, 1, 1, 1]),
        ("Zeal. Cooldown: 2.", [1, 0, 1, 0]),
        ("Charges: 2. Cooldown: 1.", [0, 1, 1, 0]),
    ],
)
def test_when_an_order_is_ready(keywords, uses):
    assert uses_by_turn(f"Order: Boost self by 1. {keywords}") == uses


@rule("GK-1")
def test_an_order_that_is_not_ready_is_refused():
    spent, cooling = unit(1, "Order: Gain 1 coin."), unit(1, "Order: Gain 1 coin. Cooldown: 1.")
    table = Table(hand=[spent], melee=[spent, cooling, 1], leader=leader("Order: Gain 1 coin."))
    table.play("order melee-1", "order melee-2", "play unit", "place melee-4")
    assert [table.refusal(f"order melee-{place}") for place in (1, 2, 3, 4)] == ["GK-1"] * 4


@rule("GK-1")
def test_charges_can_be_given_to_a_unit_or_an_artifact_with_an_order():
    row = [
        unit(1, "Order: Gain 1 coin."),
        artifact("Order: Gain 1 coin."),
        unit(1, "Order: Gain 1 coin. Cooldown: 1."),
        1,
    ]
    table = cast("Give each allied card 2 Charges.", melee=row)
    assert [card["charges"] for card in table.me["rows"][0]] == [3, 3, None, None]


@rule("GK-1")
def test_a_leader_can_charge_itself():
    chief = leader("Order: Gain 1 coin.\nWhenever you play a unit, give self 1 Charge.")
    assert deploy(unit(1), leader=chief).me["leader"]["charges"] == 2


@rule("GK-2", "GK-5")
def test_banishing_is_no_death_and_leaves_no_card():
    table = cast("Banish each unit.", melee=[unit(1, "Deathwish: Gain 1 coin.")])
    assert (table.melee, table.ids("graveyard"), table.me["coins"]) == ([], ["special"], 0)


@rule("GK-2")
def test_a_doomed_unit_dies_and_is_then_gone():
    table = cast("Destroy each unit.", melee=[unit(1, "Doomed. Deathwish: Gain 1 coin.")])
    assert (table.ids("graveyard"), table.me["coins"]) == (["special"], 1)


@rule("GK-2")
def test_doomed_cards_are_gone_after_a_round_or_a_use():
    assert cast("Doomed. Gain 2 coins.", melee=[unit(1, "Doomed.")]).play("pass", "pass").ids("graveyard") == []


@rule("GK-2")
def test_resilience_lasts_one_round_and_keeps_wounds_but_no_boosts_or_armor():
    row = [unit(5, "Resilience. Armor: 2."), unit(3, "Resilience.")]
    table = cast("Boost the highest unit by 4. Damage the lowest unit by 1.", melee=row, enemy_hand=[20])
    table.play("pass", "pass")
    assert (table.melee, table["melee-1"]["armor"]) == ([5, 2], 0)
    table.play("pass", "play unit", "place melee-1", "pass")
    assert (table.view["round"], table.melee) == (3, [])


@rule("GK-3")
@pytest.mark.parametrize(
    ("text", "power"),
    [
        ("Boost each unit by 3.", 9),
        ("Damage each unit by 4.", 2),
        ("Damage each unit by 4 and heal it by 1.", 3),
        ("Damage each unit by 4 and heal it by 9.", 6),
        ("Boost each unit by 3 and heal it by 1.", 9),
        ("Boost each unit by 3 and reset it.", 6),
        ("Damage each unit by 4 and reset it.", 6),
    ],
)
def test_power_goes_up_and_down(text, power):
    assert cast(text, melee=[6]).melee == [power]


@rule("GK-3")
def test_healing_and_resetting_are_no_boost():
    proud = unit(6, "When this unit is boosted, gain 1 coin.")
    assert cast("Damage each unit by 4. Heal it by 1. Reset it.", melee=[proud]).me["coins"] == 0


@rule("GK-3")
def test_shield_then_armor_then_power():
    table = Table(
        leader=leader("Order: Damage each unit by 2. Charges: 3."), enemy_melee=[unit(5, "Shield. Armor: 3.")]
    )
    hits = [table.play("order leader")["enemy-melee-1"] for _ in range(3)]
    assert [(card["statuses"], card["armor"], card["power"]) for card in hits] == [({}, 3, 5), ({}, 1, 5), ({}, 0, 4)]


@rule("GK-3")
def test_armor_can_be_given_and_scores_nothing():
    table = cast("Give each unit 2 Armor.", melee=[unit(5, "Armor: 1.")])
    assert (table["melee-1"]["armor"], table.me["score"]) == (3, 5)


@rule("GK-3")
@pytest.mark.parametrize(
    ("victim", "mine", "theirs"), [(unit(5, "Armor: 4."), [4], [2]), (2, [3], []), (unit(5, "Shield."), [1], [5])]
)
def test_drain_takes_what_the_victim_loses(victim, mine, theirs):
    table = deploy(unit(1, "Deploy: Drain each enemy unit by 3."), enemy_melee=[victim])
    assert (table.melee, table.enemy_melee) == (mine, theirs)


@rule("GK-3")
def test_consume_takes_the_power_of_every_unit_but_itself():
    assert deploy(unit(1, "Deploy: Consume each allied unit."), melee=[unit(4, "Shield."), 2]).melee == [7]


@rule("GK-4")
@pytest.mark.parametrize(
    ("given", "powers"),
    [
        (["Bleeding 2"], [9, 8, 8, 7, 7, 7]),
        (["Vitality 2"], [9, 10, 10, 11, 11, 11]),
        (["Bleeding 2", "Bleeding 1"], [9, 8, 8, 7, 7, 6]),
        (["Bleeding 2", "Vitality 3"], [9, 10, 10, 10, 10, 10]),
    ],
)
def test_bleeding_and_vitality_tick_as_their_sides_turn_ends(given, powers):
    table = cast(" ".join(f"Give each unit {status}." for status in given), enemy_melee=[unit(9, "Armor: 5.")])
    assert [table.enemy_melee[0], *(table.idle().enemy_melee[0] for _ in range(5))] == powers


@rule("GK-4")
def test_only_the_second_dose_of_poison_kills():
    table = Table(leader=leader("Order: Poison each unit. Charges: 2."), enemy_melee=[9]).play("order leader")
    assert (table.enemy_melee, table["enemy-melee-1"]["statuses"]) == ([9], {"poison": 1})
    assert table.play("order leader").enemy_melee == []


@rule("GK-4")
def test_a_lock_turns_off_abilities_and_leaves_statuses():
    busy = unit(3, "Shield. Order: Gain 1 coin.\nFee 1: Boost self by 1.\nAt the end of your turn, boost self by 1.")
    table = cast("Lock each unit. Destroy the lowest unit.", melee=[busy, unit(1, "Deathwish: Gain 1 coin.")], coins=1)
    table.idle()
    assert (table.melee, table.me["coins"], table["melee-1"]["statuses"]) == ([3], 1, {"lock": 1, "shield": 1})
    assert (table.refusal("order melee-1"), table.refusal("fee melee-1")) == ("GK-4", "GK-4")


@rule("GK-4")
def test_nobody_can_choose_an_immune_unit_but_other_abilities_reach_it():
    immune = unit(5, "Immune.")
    table = cast("Boost a unit by 1. Damage the lowest enemy unit by 2.", melee=[immune, 1], enemy_melee=[immune])
    assert (table.refusal("target melee-1"), table.refusal("target enemy-melee-1")) == ("GK-4", "GK-4")
    assert table.play("target melee-2").enemy_melee == [3]


@rule("GK-4")
def test_a_defender_guards_its_row_from_the_opponent_only():
    guarded = [unit(5, "Defender."), 5]
    table = cast("Damage a unit by 1.", melee=guarded, enemy_melee=guarded, enemy_ranged=[5])
    assert table.moves == ["target melee-1", "target melee-2", "target enemy-melee-1", "target enemy-ranged-1"]
    assert table.refusal("target enemy-melee-2") == "GK-4"


@rule("GK-4")
def test_purify_removes_every_status():
    text = "Lock each unit. Poison it. Give it Bleeding 3. Purify it."
    table = cast(text, melee=[unit(5, "Shield. Doomed. Resilience. Defender. Immune. Armor: 1.")])
    assert (table["melee-1"]["statuses"], table["melee-1"]["armor"], table.melee) == ({}, 1, [5])


@rule("GK-5")
def test_a_card_played_by_an_order_is_not_the_turns_card():
    table = Table(leader=leader("Order: Play a unit from your deck."), deck=[4])
    table.play("order leader", "target unit", "place melee-1")
    assert (table.melee, table.me["deck"], "play spare" in table.moves) == ([4], 0, True)


@rule("GK-5")
@pytest.mark.parametrize("text", ["Play a Beast from your deck.", "Summon a Beast from your deck to each allied row."])
def test_a_searched_deck_is_shuffled_and_hidden_again(text):
    deck = [unit(power, name=f"unit-{power}") for power in range(1, 9)]
    tops = set()
    for seed in range(5):
        table = cast(text, seed=seed, deck=deck)
        left = unwrap_state(table.state).position.sides[ME].deck
        assert not any(card.is_seen_by(ME) for card in left)
        tops.add(left[-1].face.id)
    assert len(tops) > 1


@rule("GK-5")
def test_a_card_comes_back_from_the_graveyard_as_printed():
    text = "Boost each unit by 3. Lock it. Destroy it. Summon each unit from your graveyard to each allied row."
    table = cast(text, melee=[2])
    assert (table.melee, table["melee-1"]["statuses"]) == ([2], {})


@rule("GK-5")
def test_draw_takes_the_top_card_and_discard_gives_one_up():
    deck = [unit(1, name="top"), unit(1, name="next")]
    table = cast("Draw a card, then discard a card.", "target old", hand=[unit(1, name="old")], deck=deck)
    assert (table.ids("hand"), table.ids("graveyard")) == (["top"], ["old", "special"])


@rule("GK-5")
def test_a_moved_unit_keeps_its_side_and_its_state():
    table = cast("Boost each unit by 1. Move each unit to the other row.", melee=[1], enemy_ranged=[2])
    assert (table.melee, table.ranged, table.enemy_melee, table.enemy_ranged) == ([], [2], [3], [])


@rule("GK-5")
def test_an_artifact_stays_without_power_and_ignores_damage():
    table = deploy(artifact("Deploy: Damage each card by 3. Boost each card by 1."), melee=[5])
    assert (table.melee, table.me["score"]) == ([0, 3], 3)


@rule("GK-5")
def test_a_card_on_no_row_chooses_this_row():
    table = Table(leader=leader("Order: Spawn a Pup on this row.")).play("order leader")
    assert table.moves == ["row melee", "row ranged"]
    assert table.play("row ranged").ranged == [1]


@rule("GK-6")
def test_thrive_needs_a_stronger_unit_before_its_deploy():
    table = deploy(HERALD, "ranged-1", melee=[unit(power, "Thrive.") for power in (1, 2, 3)])
    assert table.melee == [2, 2, 3]


@rule("GK-6")
def test_thrive_ignores_the_opponents_units():
    assert deploy(unit(9), enemy_melee=[unit(1, "Thrive.")]).enemy_melee == [1]


@rule("GK-6")
@pytest.mark.parametrize(("mine", "theirs", "coins"), [([5], [4, 4], 1), ([5], [5], 1), ([4, 4], [5], 0), ([], [], 0)])
def test_dominance_includes_ties(mine, theirs, coins):
    assert cast("If you have Dominance, gain 1 coin.", melee=mine, enemy_ranged=theirs).me["coins"] == coins


@rule("GK-6")
def test_profit_pays_for_a_fee_at_once_and_as_often_as_it_can():
    table = deploy(unit(1, "Profit 5. Fee 2: Boost self by 1."), leader=leader("Order: Gain 1 coin."))
    table.play("fee melee-1", "fee melee-1")
    assert (table.melee, table.me["coins"]) == ([3], 1)
    assert (table.refusal("fee melee-1"), table.refusal("fee leader")) == ("GK-6", "GK-6")


@rule("GK-6")
def test_a_special_card_may_have_profit():
    table = cast("Profit 2. Boost each unit by 1.", melee=[1])
    assert (table.me["coins"], table.melee) == (2, [2])


@rule("GK-5")
def test_a_card_on_no_row_has_no_neighbours():
    with pytest.raises(sampan.Error, match="stands on a row"):
        special("Boost adjacent units by 1.")


@rule("GK-1")
def test_a_fee_may_have_a_cooldown():
    table = Table(melee=[unit(1, "Fee 1: Boost self by 1. Cooldown: 1.")], coins=5).play("fee melee-1")
    assert table.refusal("fee melee-1") == "GK-1"
    assert table.idle(2).play("fee melee-1").melee == [3]


@rule("GK-1")
def test_a_unit_that_arrives_on_the_opponents_turn_is_ready_on_its_own():
    egg = unit(1, "Deathwish: Summon each unit from your deck to this row.")
    table = Table(hand=[special("Destroy each unit.")], enemy_melee=[egg], enemy_deck=[unit(2, "Order: Gain 1 coin.")])
    assert (table.play("play special").turn, "order melee-1" in table.moves) == (ENEMY, True)


@rule("GK-2", "HC-8")
def test_a_deathwish_may_work_on_one_row_only():
    text = "Deathwish (Melee): Gain 1 coin."
    assert cast("Destroy each unit.", melee=[unit(1, text)], ranged=[unit(1, text)]).me["coins"] == 1
