"""What a card can be given, and what becomes of it: OP-27 to OP-29."""

import pytest

from sampan.cards.language.phrase_table import KeywordRow
from sampan.games.one_punch.language.glossary import GLOSSARY
from sampan.games.one_punch.language.vocabulary import TABLE
from tests.games.one_punch.table import ME, THEM, Table, battle, names, nexus, side, unit
from tests.support import rule

ANT, BEE = unit(name="Ant"), unit(name="Bee")
OGRE = unit(name="Ogre", tags="Monster")
STING = "Deal 1 damage to the enemy nexus"
KEYWORDS = (
    KeywordRow("Flying", "비행", "ability", ""),
    KeywordRow("Thorns", "가시", "ability", "When this unit is attacked, deal {n} damage to the attacker."),
)


def does(effect, **stats):
    return unit(f"Once a turn: {effect}", **stats)


def gives(ability, to="each other allied unit", duration=""):
    return does(f'Give {to} "{ability}."{duration}')


def stung(table):
    return 20 - table["c5"].health


def next_turn(table):
    return table.play("end", "end")


# Given abilities


@rule("OP-27")
def test_a_given_trigger_works_for_the_owner_of_the_unit_that_has_it():
    curse = gives("At the end of your turn, deal 2 damage to your nexus", "each enemy unit")
    table = battle({"a2": curse}, {"a4": ANT}).play("ability A", "end")
    assert stung(table) == 0
    assert (stung(table.play("end")), table["c1"].health) == (2, 20)


@rule("OP-27")
def test_a_given_ability_is_read_in_korean():
    giver = unit('1턴에 1번: 모든 다른 아군 유닛에게 "이 유닛이 공격하면 적 넥서스에게 1만큼 피해를 준다" 능력을 준다.')
    table = battle({"a2": giver, "b2": ANT}, {"b3": BEE}).play("ability A", "attack A b3")
    assert (stung(table), stung(table.play("attack B b3"))) == (0, 1)


@rule("OP-27")
def test_a_given_lasting_ability_reaches_from_its_holder_for_as_long_as_it_was_given():
    giver = gives("Adjacent units have +3 attack", "an allied unit", " this turn")
    table = battle({"a2": giver, "d2": ANT, "e2": BEE}).play("ability A", "target d2")
    assert [table[square].attack for square in ("a2", "d2", "e2")] == [2, 2, 5]
    assert table.play("end")["e2"].attack == 2


@rule("OP-27")
def test_a_given_special_is_paid_for_and_used_once_a_turn():
    table = battle(side({"a2": gives(f"Special (1): {STING}"), "b2": ANT}, energy=3)).play("ability A", "special B")
    assert (stung(table), table.me.energy, table.choices("special")) == (1, 2, [])
    assert stung(next_turn(table).play("special B")) == 2


@rule("OP-27")
def test_each_given_ability_has_its_own_limit():
    first = gives(f"Once a game: {STING}", "an allied unit", " this turn")
    second = gives("Once a game: Deal 5 damage to the enemy nexus", "an allied unit")
    table = battle({"a2": first, "b2": second, "c2": ANT}).play("ability A", "target c2", "ability C")
    assert stung(next_turn(table).play("ability B", "target c2", "ability C")) == 6
    assert next_turn(table).choices("ability C") == []


@rule("OP-27")
def test_a_lent_ability_sees_its_holder_arrive_and_ends_with_its_lender():
    lender = unit(f'Each other allied unit has "When this unit is deployed, {STING}."\nOnce a turn: Retire this unit.')
    table = battle(side({"a2": lender}, hand=[ANT, BEE], deploy=2)).play("deploy ant", "place a1")
    assert stung(table) == 1
    assert stung(table.play("ability A", "deploy bee", "place b1")) == 1


@rule("OP-27")
def test_a_given_ability_works_as_its_holder_retires():
    table = battle({"a2": gives(f"When this unit retires, {STING}"), "b2": does("Retire this unit.")})
    assert stung(table.play("ability A", "ability B")) == 1


@rule("OP-27", "OP-24")
def test_silence_stops_given_abilities_until_it_wears_off():
    giver = gives(f"This unit has +3 attack. Once a turn: {STING}", "an allied unit")
    hush = does("Give an allied unit 1 Silence.")
    table = battle({"a2": giver, "b2": hush, "c2": ANT}).play("ability A", "target c2", "ability B", "target c2")
    assert (table["c2"].attack, table.choices("ability C")) == (2, [])
    assert (next_turn(table)["c2"].attack, table.choices("ability C")) == (5, ["ability C"])


@rule("OP-27")
def test_removing_all_statuses_takes_what_was_given_but_not_what_is_lent():
    base = nexus('Each allied unit has "This unit has +1 attack."')
    units = {"a2": gives("This unit has +3 attack"), "b2": does("Remove all statuses from this unit.")}
    table = battle(side(units, base=base)).play("ability A")
    assert (table["b2"].attack, table.play("ability B")["b2"].attack) == (6, 3)


@rule("OP-27")
def test_a_unit_that_leaves_play_loses_all_that_it_was_given():
    giver = does(
        f'Give an allied unit "Special (0): {STING}". Put a charge counter on it. '
        "Increase the ability damage of it by 4."
    )
    text = f"This unit has +1 attack for each charge counter on it. Once a turn: {STING} and return this unit to hand."
    table = battle(side({"a2": giver, "b2": unit(text, name="Ant")}, deploy=1)).play("ability A", "target b2")
    assert (table["b2"].attack, table.choices("special")) == (3, ["special B"])
    assert stung(table.play("ability B", "deploy ant", "place a1")) == 5
    assert (table["a1"].attack, table.choices("special"), table["a1"].get("modifiers")) == (2, [], None)
    assert stung(next_turn(table).play("ability B")) == 6


# Keywords


@rule("OP-27")
def test_a_keyword_given_again_replaces_the_earlier_one_and_can_be_removed():
    units = {"a2": does("Give each enemy unit Thorns 3."), "b2": does("Give each enemy unit Thorns 1.")}
    table = battle({**units, "c2": does("Remove Thorns from each enemy unit.")}, {"b3": ANT}, keywords=KEYWORDS)
    table.play("ability A", "ability B", "attack A b3", "ability C", "attack B b3")
    assert (table["a2"].health, table["b2"].health) == (4, 5)


@rule("OP-27")
def test_a_lasting_ability_sees_printed_and_given_keywords_unless_they_are_silenced():
    units = {"a2": unit("Flying. Once a turn: Give this unit 1 Silence."), "b2": does("Gain Flying.")}
    table = battle(side(units, base=nexus("Each unit with Flying has +3 attack.")), keywords=KEYWORDS)
    assert (table["a2"].attack, table["b2"].attack) == (5, 2)
    assert (table.play("ability A", "ability B")["a2"].attack, table["b2"].attack) == (2, 5)


# Counters, numbers and timers


@rule("OP-27")
def test_counters_add_up_never_wear_off_and_can_be_spent():
    battery = unit(
        "At the end of your turn, put 2 charge counters on this unit.\n"
        "Once a turn: Remove all charge counters from this unit. "
        "Deal damage equal to the amount removed to the enemy nexus."
    )
    table = next_turn(next_turn(battle({"a2": battery})))
    assert stung(table.play("ability A")) == 4
    assert stung(next_turn(table).play("ability A")) == 6


@rule("OP-27")
def test_a_unit_counts_its_counters_and_changed_numbers_as_it_retires():
    bomb = unit(
        "When this unit retires, deal damage equal to the number of charge counters on this unit to the enemy nexus.\n"
        "Once a turn: Put 3 charge counters on this unit. Increase this unit's ability damage by 1. Retire this unit."
    )
    assert stung(battle({"a2": bomb}).play("ability A")) == 4


@rule("OP-27")
def test_a_changed_number_changes_abilities_and_not_attacks():
    text = f"Once a turn: Increase this unit's ability damage by 2. {STING}."
    table = battle({"c4": unit(text)}).play("ability A")
    assert (stung(table), stung(table.play("attack A c5"))) == (3, 5)


def stings_by_turn(table, turns):
    return [stung(next_turn(table)) for _ in range(turns)]


@rule("OP-27")
def test_several_timers_on_a_card_count_apart():
    text = f"Every 2 turns, at the end of your turn, {STING}.\nTimer 3: Deal 10 damage to the enemy nexus."
    assert stings_by_turn(battle({"a2": unit(text)}), 6) == [0, 1, 11, 12, 12, 13]


@rule("OP-27")
def test_a_timer_stands_still_under_silence():
    table = battle({"a2": unit(f"Timer 2: {STING}."), "b2": does("Give each other allied unit 1 Silence.")})
    assert stings_by_turn(table.play("ability B"), 3) == [0, 0, 1]


@rule("OP-27")
def test_a_timer_that_is_given_again_starts_anew():
    table = battle({"a2": gives(f"Timer 2: {STING}"), "b2": ANT})
    next_turn(table.play("ability A")).play("ability A")
    assert stings_by_turn(table, 3) == [0, 1, 1]
    assert stings_by_turn(table.play("ability A"), 3) == [1, 2, 2]


@rule("OP-27")
def test_a_delayed_effect_does_not_follow_a_unit_that_has_left_and_come_back():
    doom = does("Choose each other allied unit. At the end of this turn, retire them.")
    units = {"a2": doom, "b2": does("Return this unit to hand.", name="Ant"), "c2": BEE}
    table = battle(side(units, deploy=1)).play("ability A", "ability B", "deploy ant", "place a1", "end")
    assert (table["a1"].name, names(table.me.retired)) == ("Ant", ["Bee"])


# Lasting abilities and replacements


@rule("OP-27")
@pytest.mark.parametrize(
    "text",
    ["While your hand is empty, this unit has +3 attack.", "내 패가 비어 있다면 이 유닛은 공격력 +3을 얻는다."],
)
def test_a_lasting_ability_follows_its_condition(text):
    table = battle({"a2": unit(text), "b2": does("Draw a card.")})
    assert (table["a2"].attack, table.play("ability B")["a2"].attack) == (5, 2)


@rule("OP-27")
def test_a_unit_retires_when_the_condition_of_its_health_ends():
    frail = unit("While it is your turn, this unit has +3 health. Once a turn: Deal 6 damage to this unit.", name="Ant")
    table = battle({"a2": frail}).play("ability A")
    assert table["a2"].health == 2
    assert names(table.play("end").me.retired) == ["Ant"]


@rule("OP-28")
@pytest.mark.parametrize(
    "text",
    [
        "Once a turn, if this unit would take damage, deal that much damage to your nexus instead.",
        "1턴에 1번, 이 유닛이 피해를 받게 되면 대신 내 넥서스에게 그 수치만큼 피해를 준다.",
    ],
)
def test_damage_is_replaced_within_its_limit(text):
    table = battle({"a2": unit(attack=3), "b2": unit()}, {"b3": unit(text)}).play("attack A b3", "attack B b3")
    assert (stung(table), table["b3"].health) == (3, 3)


@rule("OP-28")
def test_what_a_replacement_does_is_not_replaced_again():
    table = battle({"a2": unit()}, {"b3": unit("If this unit would take damage, deal 1 damage to this unit instead.")})
    assert table.play("attack A b3")["b3"].health == 4


@rule("OP-28")
def test_damage_grows_goes_to_a_guard_and_is_then_reduced():
    guard = unit("Each other allied unit is guarded by this unit. This unit takes 1 less damage.")
    table = battle({"a2": unit("This unit deals 2 more damage.")}, {"b3": ANT, "e4": guard}).play("attack A b3")
    assert (table["b3"].health, table["e4"].health) == (5, 2)


WAYS_TO_RETIRE = [
    "Retire each enemy unit.",
    "Move each enemy unit to its owner's retire zone.",
    "Choose each enemy unit. Discard them.",
]


@rule("OP-28")
@pytest.mark.parametrize(
    ("effect", "health"), [("Deal 9 damage to each enemy unit.", 1), *((way, 5) for way in WAYS_TO_RETIRE)]
)
def test_a_unit_is_saved_from_retiring_once(effect, health):
    lucky = unit("Once a game, if this unit would retire, gain 1 energy instead.", name="Ant")
    table = battle({"a2": does(effect), "b2": does(effect)}, {"a4": lucky}).play("ability A")
    assert (table["a4"].health, table.them.energy) == (health, 1)
    assert names(table.play("ability B").them.retired) == ["Ant"]


@rule("OP-28")
@pytest.mark.parametrize("effect", WAYS_TO_RETIRE)
def test_no_ability_retires_a_unit_that_cannot_be_retired(effect):
    table = battle({"a2": does(effect)}, {"a4": unit("This unit cannot be retired by abilities."), "b4": BEE})
    assert names(table.play("ability A").them.retired) == ["Bee"]


def test_a_copy_of_a_position_changes_apart_from_it():
    giver = gives(f"Timer 2: {STING}. Once a game: Deal 5 damage to the enemy nexus")
    table = next_turn(battle({"a2": giver, "b2": ANT}).play("ability A"))
    for state in (table.state.clone(), table.state.resample(ME, 1), table.state):
        assert stung(Table(state).play("ability B", "end")) == 6


# Hidden cards


def all_i_can_learn(table):
    guesses = [table.state.resample(ME, seed) for seed in range(3)] if ME in table.state.waiting else []
    learnt = [(table.state.view(seat), table.state.events(seat)) for seat in (ME, None)]
    return learnt, table.state.waiting, [guess.view(THEM) for guess in guesses]


def assert_alike(tables, *moves):
    """Play the moves at both tables. Where they differ, a move is a pair."""
    for move in moves:
        for table, own in zip(tables, [move] * 2 if isinstance(move, str) else move, strict=True):
            table.step(own)
        assert all_i_can_learn(tables[0]) == all_i_can_learn(tables[1]), move


@rule("OP-29")
@pytest.mark.parametrize(
    "effect",
    [
        "Discard a card.",
        "Move a card from your hand to the bottom of your deck.",
        "Shuffle a card from your hand into your deck.",
        "Move a card from your retire zone to your hand.",
        "Move a card from your retire zone to the top of your deck.",
        "Search your deck for a card.",
        "Discard a card from your deck.",
        "Look at the top 2 cards of your deck, then move one to your hand.",
    ],
)
def test_i_do_not_learn_which_hidden_card_they_pick(effect):
    theirs = side({"a4": does(effect)}, hand=[ANT, BEE], retired=[ANT, BEE], deck=[ANT, BEE])
    tables = [battle(theirs=theirs) for _ in range(2)]
    assert_alike(tables, "end", "ability A")
    picks = tables[0].choices()
    assert_alike(tables, tuple(next(pick for pick in picks if name in pick) for name in ("ant", "bee")), "decline")


@rule("OP-29")
@pytest.mark.parametrize("effect", ["Choose a Monster in your {}.", "Choose up to 1 Monster in your {}."])
@pytest.mark.parametrize(("pile", "words"), [("hand", "hand"), ("deck", "deck"), ("retired", "retire zone")])
def test_being_asked_tells_nothing_of_a_hidden_pile(effect, pile, words):
    elsewhere = "deck" if pile == "hand" else "hand"
    layouts = [{pile: [OGRE], elsewhere: [ANT]}, {pile: [ANT], elsewhere: [OGRE]}]
    # The table numbers faces as it meets them, so it must meet these in one order.
    mine = side(retired=[ANT, OGRE])
    tables = [battle(mine, side({"a4": does(effect.format(words))}, **layout)) for layout in layouts]
    assert_alike(tables, "end", "ability A", ("target ogre", "decline"), "decline")


def their_hand(table, seat=ME):
    return names(table.view(seat).seats[THEM]["hand"])


@rule("OP-29")
@pytest.mark.parametrize(("verb", "to_spectators"), [("Look at", [None]), ("Reveal", ["Ant"])])
def test_a_look_is_mine_alone_and_a_reveal_is_for_all(verb, to_spectators):
    table = battle({"a2": does(f"{verb} each card in your opponent's hand.")}, side(hand=[ANT])).play("ability A")
    assert (their_hand(table), their_hand(table, None)) == (["Ant"], to_spectators)


@rule("OP-29")
def test_a_hand_is_seen_only_while_i_choose_from_it():
    table = battle({"a2": does("Discard a card from your opponent's hand.")}, side(hand=[ANT, BEE])).step("ability A")
    assert (their_hand(table), their_hand(table, None)) == (["Ant", "Bee"], [None, None])
    table.play(next(pick for pick in table.choices() if "ant" in pick))
    assert (their_hand(table), names(table.them.retired)) == ([None], ["Ant"])


@rule("OP-29")
@pytest.mark.parametrize("effect", ["Discard a card.", "Move a card from your hand to the top of your deck."])
def test_a_hand_that_i_have_seen_does_not_tell_which_card_leaves_it(effect):
    theirs = side({"a4": does(effect)}, hand=[ANT, BEE])
    tables = [battle({"a2": does("Look at your opponent's hand.")}, theirs) for _ in range(2)]
    assert_alike(tables, "ability A", "ability A")
    assert_alike(tables, tuple(tables[0].choices()), "decline")


@rule("OP-29", "OP-26")
def test_a_player_loses_when_all_the_units_that_they_still_own_have_retired():
    thief = does("Return an enemy unit to your hand.")
    table = battle({"a2": thief}, side({"a4": ANT, "b3": unit(health=1)}, deck=[]))
    assert not table.play("ability A", "target a4").state.over
    assert table.play("attack A b3").state.winners == (ME,)


def test_each_keyword_that_needs_explaining_is_in_the_glossary():
    assert {key for phrase in TABLE.phrases for key in phrase.keywords} - GLOSSARY.keys() == {"heal", "defeat"}


def test_every_need_that_can_fail_has_an_error():
    words = [word for words in TABLE.vocabulary.values() for word in words]
    needs = {need for each in (*TABLE.phrases, *words) for need in each.needs}
    # Every One-Punch ability is on a card on the battlefield.
    assert needs - {"self", "board"} <= TABLE.reference_errors.keys()
