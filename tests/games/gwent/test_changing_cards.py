"""Cards that change: auras, given abilities, timers, counters, changed numbers and replacements."""

import pytest

import sampan
from tests.games.gwent.table import ENEMY, ME, Table, artifact, cast, deploy, leader, special, unit
from tests.support import rule

BANNER = unit(2, "Each other allied unit has +2 power.", "banner")
BLIGHT = unit(5, "Each enemy unit has -2 power.", "blight")
TRAP = unit(4, "Ambush: When your opponent passes, gain 1 coin.", "trap", ["Trap"])


def in_turn(*texts, **layout):
    """The table after I play a special card with each text, and the opponent does nothing in between."""
    table = Table(hand=[special(text, f"s{at}") for at, text in enumerate(texts)], **layout)
    for at in range(len(texts)):
        table.idle(int(at > 0)).play(f"play s{at}")
        if "end" in table.moves:
            table.play("end")
    return table


def next_round(table):
    table.play("pass", "pass")
    assert table.view["round"] == 2
    return table


# Auras


@rule("GK-9")
def test_an_aura_adds_power_that_is_no_boost_and_reaches_later_arrivals():
    watcher = unit(1, "When this unit is boosted, gain 1 coin.")
    table = deploy(unit(3), "ranged-1", melee=[BANNER, watcher, artifact()], enemy_melee=[3])
    assert (table.melee, table.ranged, table.enemy_melee, table.me["score"]) == ([2, 3, 0], [5], [3], 10)
    assert (table.me["coins"], table["ranged-1"]["base_power"]) == (0, 5)


@rule("GK-9")
@pytest.mark.parametrize(
    "removal",
    [
        "Destroy each Elf.",
        "Banish each Elf.",
        "Lock each Elf.",
        "Return each Elf to hand.",
        "Transform each Elf into a Pup.",
    ],
)
def test_an_aura_ends_with_its_source(removal):
    source = unit(2, "Each other allied unit has +2 power. Each other allied unit has Immune.", tags=["Elf"])
    assert Table(melee=[3, source])["melee-1"]["statuses"] == {"immune": 1}
    left = cast(removal, melee=[3, source])["melee-1"]
    assert (left["power"], left["base_power"], left["statuses"]) == (3, 3, {})


@rule("GK-9")
def test_an_aura_comes_back_when_its_source_is_unlocked():
    assert in_turn("Lock each unit.", "Unlock each unit.", melee=[3, BANNER]).melee == [5, 2]


@rule("GK-9")
def test_an_aura_follows_its_source_across_the_board():
    table = cast("Seize an enemy unit.", "target enemy-melee-1", melee=[3], enemy_melee=[BANNER, 3])
    assert (table.melee, table.enemy_melee) == ([5, 2], [3])


@rule("GK-9")
def test_an_aura_follows_rows_and_neighbours():
    drummer = unit(1, "Melee: Adjacent units have +1 power.", tags=["Elf"])
    assert Table(melee=[3, drummer, 3, 3]).melee == [4, 1, 4, 3]
    table = cast("Move each Elf to the other row.", melee=[3, drummer], ranged=[3])
    assert (table.melee, table.ranged) == ([3], [3, 1])


@rule("GK-9")
def test_an_aura_follows_its_condition_and_its_count():
    miser = unit(1, "While you have 2 or more coins, this unit has +4 power.")
    assert (Table(melee=[miser]).melee, cast("Gain 2 coins.", melee=[miser]).melee) == ([1], [5])
    alpha = unit(1, "This unit has +1 power for each allied Beast.")
    assert cast("Spawn 2 Pups on the Ranged row.", melee=[alpha]).melee == [3]


@rule("GK-9")
def test_auras_add_up_and_do_not_see_each_other():
    elite = unit(1, "Each allied unit with 5 or more power has +10 power.")
    assert Table(melee=[3, 5, BANNER, BANNER, elite]).melee == [7, 19, 4, 4, 5]


@rule("GK-9")
def test_a_leader_may_have_an_aura():
    assert Table(leader=leader("Each allied unit has +1 power."), melee=[3], enemy_melee=[3]).me["score"] == 4


@rule("GK-9")
def test_damage_and_boosts_outlast_an_aura():
    changes = "Damage the leftmost ally by 1. Boost the rightmost ally by 4. Destroy the lowest ally."
    table = cast(changes, melee=[3, BANNER, 3])
    assert (table.melee, table["melee-1"]["base_power"]) == ([2, 7], 3)


@rule("GK-9", "GW-17")
@pytest.mark.parametrize("damage", [3, 4])
def test_a_unit_that_only_an_aura_kept_alive_is_destroyed_when_that_ends(damage):
    frail = unit(3, "Deathwish: Gain 1 coin.", "frail", ["Elf"])
    table = cast(f"Damage each Elf by {damage}. Banish the rightmost ally.", melee=[frail, BANNER])
    assert (table.melee, table.me["coins"], table.told("destroy")) == ([], 1, ["frail"])
    assert table.me["graveyard"][0]["power"] == 3


@rule("GK-9", "GW-17")
def test_an_aura_that_takes_all_of_a_units_power_destroys_it_and_what_hangs_on_it():
    herald = unit(2, "Each other allied Elf has +1 power.", "herald")
    table = deploy(BLIGHT, enemy_melee=[herald, unit(2, name="elf", tags=["Elf"]), 3])
    assert (table.told("destroy"), table.enemy_melee) == (["herald", "elf"], [1])


@rule("GK-9")
def test_a_penalty_gives_back_what_it_took():
    arrival = "Boost each enemy by 7. Summon each unit from your deck to the Melee row."
    for text, power in ((arrival, 6), (f"{arrival} Destroy each ally.", 8)):
        table = cast(text, enemy_melee=[1], deck=[BLIGHT])
        assert (table.enemy_melee, table["enemy-melee-1"]["base_power"]) == ([power], 1)


@rule("GK-9")
def test_a_card_takes_no_aura_off_the_board_but_keeps_its_strengthening():
    table = cast("Strengthen the leftmost ally by 1 and return it to your hand.", melee=[3, BANNER])
    assert table.hand_powers() == [4]


@rule("GK-9")
def test_a_bonus_lasts_as_long_as_it_says():
    drill = leader("Order: Each ally has +3 power until the end of this turn.")
    table = Table(leader=drill, melee=[1]).play("order leader")
    assert (table.melee, table.idle().melee) == ([4], [1])
    table = cast("Each ally has +3 power until the end of this round.", melee=[unit(1, "Resilience.")])
    assert (table.melee, next_round(table).melee, table.view["round_scores"]) == ([4], [1], [[4, 0]])


@rule("GK-9", "GK-4")
def test_a_held_status_works_and_cannot_be_purified():
    warden = unit(1, "Adjacent units have Immune.")
    table = cast("Purify each unit. Lock an enemy unit.", enemy_melee=[warden, 3, 3])
    assert table.moves == ["target enemy-melee-1", "target enemy-melee-3"]
    assert cast("Destroy each unit.", melee=[unit(1, "Adjacent units have Doomed.", "doom"), 3]).ids("graveyard") == [
        "doom",
        "special",
    ]


@rule("GK-9")
def test_a_status_that_is_also_the_cards_own_outlasts_the_aura():
    warden = unit(1, "Adjacent units have Defender.", tags=["Elf"])
    table = cast("Give the rightmost ally Defender. Banish each Elf.", melee=[unit(3, "Defender."), warden, 3])
    assert [table[place]["statuses"] for place in ("melee-1", "melee-2")] == [{"defender": 1}] * 2


@rule("GK-8", "GK-9")
def test_the_open_betas_lock_removes_a_status_that_was_given_for_a_while():
    table = cast("Give each ally Defender until the end of this round. Lock each ally.", beta=True, melee=[3])
    assert table["melee-1"]["statuses"] == {"lock": 1}


@rule("GK-9", "GK-2")
def test_a_unit_that_outlasts_the_round_leaves_the_aura_behind():
    keeper = unit(2, "Adjacent units have Resilience. Adjacent units have +2 power.")
    table = next_round(cast("Boost each ally by 5.", melee=[3, keeper]))
    assert (table.view["round_scores"], table.melee, table["melee-1"]["statuses"]) == ([[17, 0]], [3], {})


# Given abilities


@rule("GK-9")
def test_a_given_ability_belongs_to_one_copy_and_works_for_its_side():
    table = cast('Give the leftmost enemy "At the start of your turn, gain 1 coin."', enemy_melee=[3, 3])
    assert (table.me["coins"], table.enemy["coins"]) == (0, 1)
    assert table.idle(2).enemy["coins"] == 2


@rule("GK-9")
@pytest.mark.parametrize("ability", ["Deathwish: Gain 2 coins", "When this unit goes to the graveyard, gain 2 coins"])
def test_a_given_ability_sees_its_card_off_the_board_once(ability):
    again = "Summon each unit from your graveyard to the Melee row. Destroy each ally."
    assert in_turn(f'Give each ally "{ability}". Destroy each ally.', again, melee=[3]).me["coins"] == 2


@rule("GK-9")
def test_a_given_ability_can_bring_its_card_back():
    gift = 'Give each ally "When this unit is destroyed, summon it from your graveyard to the Ranged row".'
    assert cast(f"{gift} Destroy each ally.", melee=[3]).ranged == [3]


@rule("GK-9")
def test_a_lent_deathwish_happens_though_its_source_dies_too():
    priest = unit(1, 'Each other allied unit has "Deathwish: Gain 1 coin."')
    assert cast("Destroy each unit.", melee=[priest, 3, 3]).me["coins"] == 2
    assert cast("Banish the lowest ally. Destroy each unit.", melee=[priest, 3, 3]).me["coins"] == 0


@rule("GK-9")
def test_a_given_keyword_works_is_found_and_does_not_stack():
    table = Table(hand=[special("Give each ally Thrive. Give each ally Thrive."), 9], melee=[1]).play("play special")
    assert table.idle().play("play unit", "place ranged-1").melee == [2]
    text = "Give the leftmost ally Thrive. Boost each unit with Thrive by 5."
    assert cast(text, melee=[1, 1, unit(1, "Thrive.")]).melee == [6, 1, 6]


@rule("GK-9")
def test_a_keyword_that_two_cards_lend_counts_once():
    tutor = unit(1, "Adjacent units have Thrive.")
    assert deploy(unit(9), "ranged-1", melee=[tutor, 1, tutor]).melee == [1, 2, 1]


@rule("GK-9")
def test_a_lent_ability_may_be_an_aura():
    teacher = unit(1, 'Each allied Elf has "Adjacent units have +1 power."', tags=["Mage"])
    layout = {"melee": [3, unit(3, tags=["Elf"]), 3], "ranged": [teacher]}
    assert (Table(**layout).melee, cast("Lock each Mage.", **layout).melee) == ([4, 3, 4], [3, 3, 3])


@rule("GK-9", "GK-4")
@pytest.mark.parametrize("ending", ["Purify each ally.", "Lock each ally.", "Transform each ally into a Pup."])
def test_a_given_ability_can_be_ended(ending):
    gift = 'Give each ally "Deathwish: Gain 2 coins."'
    assert in_turn(gift, ending, "Destroy each ally.", melee=[3]).me["coins"] == 0


@rule("GK-9", "GK-4")
def test_purify_leaves_printed_abilities_counters_and_bonuses():
    gifts = "Each ally has +2 power from now on. Put 3 charge counters on each ally. Purify each ally."
    keeper = unit(1, "Order: Boost self by the number of charge counters on this unit.")
    assert cast(gifts, melee=[keeper]).play("order melee-1").melee == [6]


@rule("GK-9")
def test_a_given_order_takes_the_place_of_the_cards_own_while_it_lasts():
    gift = 'Each ally has "Order: Boost self by 5" until the end of this turn.'
    table = cast(gift, melee=[unit(1, "Order: Gain 1 coin. Charges: 3.")]).play("order melee-1")
    assert (table.melee, table.me["coins"], table.turn, table["melee-1"]["charges"]) == ([6], 0, ENEMY, 3)
    assert table.idle().play("order melee-1").me["coins"] == 1


@rule("GK-9")
def test_a_lent_order_is_used_once():
    table = Table(melee=[1, unit(1, 'Adjacent units have "Order: Boost self by 2."')]).play("order melee-1")
    assert table.idle(2).melee == [3, 1]
    assert "order melee-1" not in table.moves


@pytest.mark.parametrize("ability", ["Deploy: Gain 1 coin", "Ambush: When you pass, gain 1 coin", "Armor: 2"])
def test_an_ability_that_works_only_where_it_is_printed_cannot_be_given(ability):
    with pytest.raises(sampan.Error, match="only where it is printed"):
        special(f'Give an ally "{ability}."')


@rule("GK-5", "GK-9")
def test_a_transformed_unit_counts_an_aura_once():
    text = "Transform the leftmost ally into a Pup"
    assert cast(f"{text}.", melee=[5, BANNER]).melee == [3, 2]
    assert cast(f"{text} without changing power.", melee=[5, BANNER]).melee == [7, 2]


@rule("GK-5", "GK-9")
def test_a_base_copy_has_nothing_that_its_original_was_given():
    text = 'Give each ally "Deathwish: Gain 1 coin". Spawn a base copy of the highest ally on the Ranged row.'
    table = in_turn(text, "Destroy each ally.", melee=[3])
    assert (table.told("destroy"), table.me["coins"]) == (["unit", "unit"], 1)


# Timers, counters and changed numbers


def coins_by_turn(table, turns):
    return [table.idle(2).me["coins"] for _ in range(turns)]


@rule("GK-1")
def test_each_of_a_cards_timers_runs_by_itself():
    clock = unit(1, "Timer 1: Gain 1 coin.\nTimer 3: Gain 4 coins.\nEvery 2 turns, on turn end, gain 2 coins.")
    assert coins_by_turn(Table(melee=[clock]), 4) == [1, 3, 7, 9]


@rule("GK-1", "GK-9")
def test_a_timer_that_is_given_twice_runs_twice():
    giver = leader('Order: Give each ally "Timer 2: Gain 1 coin". Charges: 3.')
    table = Table(leader=giver, melee=[1]).play("order leader").idle(2).play("order leader")
    assert coins_by_turn(table, 2) == [1, 2]
    assert coins_by_turn(table.play("order leader"), 2) == [2, 3]


@rule("GK-1", "GK-9")
def test_a_timer_goes_on_when_its_card_is_given_something():
    table = Table(melee=[unit(1, "Timer 2: Gain 1 coin.")], hand=[special("Give each ally Thrive.")]).idle(2)
    assert table.play("play special").me["coins"] == 1


@rule("GK-9")
def test_counters_are_put_counted_and_removed():
    hoarder = unit(
        1,
        "At the end of your turn, put 2 charge counters on self.\n"
        "Order: Remove all charge counters from self, then boost self by the amount removed.",
    )
    table = Table(melee=[hoarder]).idle(4).play("order melee-1")
    assert (table.melee, table["melee-1"].get("modifiers", [])) == ([5], [])


@rule("GK-9")
def test_an_aura_may_go_by_counters():
    hexer = unit(1, "Each enemy unit has -1 power for each curse counter on it.")
    assert cast("Put 2 curse counters on the leftmost enemy.", melee=[hexer], enemy_melee=[5, 5]).enemy_melee == [3, 5]


@rule("GK-9")
@pytest.mark.parametrize(
    ("change", "deathwish"),
    [
        ("Put 3 charge counters on each ally.", "Damage each enemy by the number of charge counters on this unit."),
        ("Increase the ability damage of each ally by 3.", "Damage each enemy by 0."),
    ],
)
@pytest.mark.parametrize(
    "way_back",
    [
        "Summon each unit from your graveyard to the Melee row.",
        "Shuffle each unit from your graveyard into your deck. Summon each unit from your deck to the Melee row.",
    ],
)
def test_a_deathwish_reads_what_its_card_died_with_and_the_card_returns_without(change, deathwish, way_back):
    bomb = unit(1, f"Deathwish: {deathwish}")
    table = in_turn(f"{change} Destroy each ally.", f"{way_back} Destroy each ally.", melee=[bomb], enemy_melee=[9])
    assert (table.enemy_melee, len(table.told("destroy"))) == ([6], 2)


@rule("GK-9")
def test_a_changed_number_changes_only_amounts_of_its_kind_on_its_card():
    text = "Order: Damage each enemy by 1 and boost self by 1. Increase this unit's ability damage by 2. Charges: 2."
    table = Table(melee=[unit(1, text)] * 2, enemy_melee=[20]).play("order melee-1", "order melee-1", "order melee-2")
    assert (table.melee, table.enemy_melee) == ([3, 2], [15])


@rule("GK-9")
def test_a_leaders_number_stays_changed_into_the_next_round():
    chief = leader(
        "Order: Spawn a Pup on the Melee row and boost it by 1.\n"
        "When you pass, increase this card's ability boost by 2."
    )
    table = next_round(Table(leader=chief, melee=[1]))
    assert table.play("order leader").melee == [4]


# Replacements and protections


@rule("GK-9")
@pytest.mark.parametrize(
    "death", ["Destroy each ally.", "Damage each ally by 9.", "Poison each ally. Poison each ally."]
)
def test_a_replacement_takes_the_place_of_any_death_as_often_as_it_says(death):
    cat = unit(3, "Once a game, if this unit would be destroyed, heal it instead.\nDeathwish: Gain 1 coin.")
    table = cast(death, melee=[cat])
    assert (table.melee, table.me["coins"]) == ([3], 0)
    table = in_turn(death, death, melee=[cat])
    assert (table.melee, table.me["coins"]) == ([], 1)


@rule("GK-9")
def test_a_unit_that_is_saved_is_not_consumed():
    cat = unit(3, "If this unit would be destroyed, gain 1 coin instead.")
    table = deploy(unit(1, "Deploy: Consume each enemy."), enemy_melee=[cat])
    assert (table.melee, table.enemy_melee, table.enemy["coins"]) == ([1], [3], 1)


@rule("GK-9")
def test_a_unit_that_is_saved_from_an_aura_stays_at_1_power():
    cat = unit(1, "If this unit would be destroyed, gain 1 coin instead.")
    table = deploy(BLIGHT, enemy_melee=[cat]).idle(2)
    assert (table.enemy_melee, table.enemy["coins"]) == ([1], 1)


@rule("GK-9")
def test_a_replacement_knows_the_amount_and_is_not_replaced_again():
    martyr = unit(9, "If an allied unit would take damage, damage self by that amount instead.", tags=["Elf"])
    assert cast("Damage the lowest ally by 2.", melee=[3, martyr]).melee == [3, 7]
    assert cast("Lock each Elf. Damage the lowest ally by 2.", melee=[3, martyr]).melee == [1, 9]


@rule("GK-9", "GK-3")
@pytest.mark.parametrize(
    ("ability", "power"),
    [
        ("This unit takes 1 less damage.", 6),
        ("This unit takes 2 more damage.", 3),
        ("This unit takes no damage.", 9),
        ("This unit takes at most 3 damage at a time. Armor: 2.", 8),
    ],
)
def test_damage_is_changed_before_armor_soaks_it(ability, power):
    assert cast("Damage each ally by 4.", melee=[unit(9, ability)]).melee == [power]


@rule("GK-9", "GK-3")
def test_a_duel_ends_when_neither_can_hurt_the_other():
    hide = "This unit takes 3 less damage."
    table = deploy(unit(3, f"{hide}\nDeploy: Duel each enemy."), enemy_melee=[unit(2, hide)])
    assert (table.melee, table.enemy_melee, table.state.over) == ([3], [2], False)


# Copies and secrets


def test_a_copied_position_has_the_changes_and_goes_its_own_way():
    gifts = 'Put a charge counter on each ally. Give the leftmost ally "Timer 2: Boost self by 5."'
    table = cast(gifts, melee=[3, BANNER], enemy_hand=[special("Destroy the lowest enemy unit.", "axe")])
    before, twin = table.view, table.state.clone()
    assert twin.view(ME) == before
    for move in ("play axe", "discard spare"):
        twin.apply(move)
    assert [card["power"] for card in twin.view(ME)["seats"][ME]["rows"][0]] == [8]
    assert table.view == before
    assert table.idle(2).melee == [10, 2]


@rule("GK-9", "GK-1")
def test_an_aura_neither_reaches_a_face_down_card_nor_comes_from_one():
    hidden_banner = unit(1, "Ambush: When your opponent passes, gain 1 coin.\nEach other allied unit has +5 power.")
    table = Table(melee=[TRAP, hidden_banner, BANNER])
    assert (table.melee, table.me["score"]) == ([0, 0, 2], 2)
    assert table.idle().play("pass").melee == [11, 3, 7]


@pytest.mark.parametrize("seed", range(3))
def test_no_secret_shows_through_an_aura_or_a_gift(seed):
    scholar = unit(1, "This unit has +1 power for each card in your hand.")
    gift = special('Give each allied card "Deathwish: Gain 1 coin". Put a charge counter on each allied card.')
    secrets = [TRAP, artifact("Ambush: When you pass, gain 1 coin.\nEach allied unit has +3 power.", "snare")]
    seen = []
    for hidden, held in (secrets, secrets[::-1]):
        table = Table(melee=[scholar, BANNER, hidden], hand=[gift, held], deck=[BLIGHT]).play("play special", "end")
        seen.append((table.state.view(ENEMY), table.state.events(ENEMY)))
        guess = table.state.resample(ENEMY, seed)
        guess.apply("discard spare")
        assert guess.view(ENEMY) == table.idle().state.view(ENEMY)
    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("This unit has +1 power for each Elf in your hand.", "hidden"),
        ("While you have a Dragon in your deck, this unit has +2 power.", "hidden"),
        ("While the highest power among units in your hand is at least 5, this unit has +2 power.", "hidden"),
        ("While you control a Trap, this unit has +2 power.", "face-down"),
        ("This unit has +1 power for each allied Trap.", "face-down"),
        ("Each allied card (face up or down) has Immune.", "face-down"),
        ("Deploy: Draw a card and give it Thrive.", "not in play"),
    ],
)
def test_text_that_would_show_a_secret_is_refused(text, reason):
    with pytest.raises(sampan.Error, match=reason):
        unit(1, text)
