"""What a card can be given, and what becomes of it: PT-41 to PT-43."""

import pytest

from sampan.cards.language.phrase_table import KeywordRow
from sampan.games.pixel_tactics.language.glossary import GLOSSARY
from sampan.games.pixel_tactics.language.vocabulary import TABLE
from tests.games.pixel_tactics.table import LEADER, ME, THEM, Table, battle, each, held, hero, leader, teams
from tests.games.pixel_tactics.test_secrets import NET, PIT, assert_alike
from tests.support import rule

FRONT, BACK = "vanguard-left", "rear-left"
STRIKE = f"attack {FRONT} {FRONT}"
STING = "deal 1 damage to the enemy leader"
KEYWORDS = (
    KeywordRow("Flying", "비행", "ability", ""),
    KeywordRow("Thorns", "가시", "ability", "When this hero is attacked, deal {n} damage to the attacker."),
)


def order(name, effect):
    return held(name, f"Order: {effect}")


def gift(ability, to="each allied hero", duration="", name="gift"):
    return order(name, f'Give {to} "{ability}."{duration}')


def stung(table):
    return table.theirs[LEADER].damage


def stings_by_wave(table, waves):
    return [stung(table.end_wave()) for _ in range(waves)]


# Given abilities


@rule("PT-41")
def test_a_given_trigger_works_for_the_unit_that_its_holder_stands_in():
    curse = gift("At the end of your turn, deal 2 damage to your leader", "each enemy hero")
    table = battle(theirs={FRONT: hero()}, hand=[curse]).play("order gift", "pass")
    assert stung(table) == 0
    assert (stung(table.play("pass")), table.mine[LEADER].damage) == (2, 0)


@rule("PT-41")
def test_a_given_ability_is_read_in_korean_and_works_in_every_row():
    text = '주문: 모든 아군 영웅에게 "이 영웅이 이동하면 적 리더에게 1만큼 피해를 준다" 능력을 준다.'
    assert stung(battle({FRONT: hero()}, hand=[held("gift", text)]).play("order gift", f"move {FRONT} {BACK}")) == 1


@rule("PT-41")
def test_a_given_lasting_ability_reaches_from_its_holder_for_as_long_as_it_was_given():
    aura = gift("Adjacent heroes have +3 attack. Intercept", "an allied hero", " this wave")
    table = battle({FRONT: hero(), "flank-left": hero()}, hand=[aura]).play("order gift", f"target {FRONT}")
    assert (table.mine["flank-left"].attack, table.mine[FRONT].attack) == (4, 1)
    assert each(table.mine, "intercept") == {FRONT: True}
    assert (table.end_wave().mine["flank-left"].attack, each(table.mine, "intercept")) == (1, {})


@rule("PT-41")
def test_a_given_spell_is_cast_as_the_heros_own():
    spell = gift("Spell: Deal damage equal to this hero's attack to the enemy leader")
    assert stung(battle({FRONT: hero(attack=4)}, hand=[spell]).play("order gift", f"spell {FRONT}")) == 4


@rule("PT-41", "PT-24")
def test_a_lent_spell_may_take_abilities_away():
    lender = leader('Each allied hero has "Spell: Each enemy hero has no abilities this round."')
    table = battle({LEADER: lender, FRONT: hero()}, {FRONT: hero("Intercept.")}).play(f"spell {FRONT}")
    assert each(table.theirs, "intercept") == {}


@rule("PT-41")
def test_a_lent_ability_sees_its_holder_arrive_and_ends_with_its_lender():
    lender = hero(vanguard=f'Each allied hero has "When this hero is recruited, {STING}."')
    table = battle({FRONT: lender}, hand=[held("ant"), held("bee")]).play("recruit ant vanguard-right")
    assert stung(table) == 1
    assert stung(table.play(f"move {FRONT} {BACK}").end_wave().play("recruit bee flank-left")) == 1


@rule("PT-41")
def test_a_given_limit_holds():
    table = battle({FRONT: hero()}, hand=[gift(f"Once per round, at the end of your turn, {STING}")])
    assert stings_by_wave(table.play("order gift"), 4) == [1, 1, 1, 2]


@rule("PT-41", "PT-24")
def test_no_abilities_leaves_what_was_given():
    hush = order("hush", "Each allied hero has no abilities from now on.")
    table = battle({FRONT: hero("This hero has +1 attack.")}, hand=[gift("This hero has +3 attack"), hush])
    assert (table.play("order gift").mine[FRONT].attack, table.play("order hush").mine[FRONT].attack) == (5, 4)


@rule("PT-41")
def test_purifying_takes_what_was_given_but_no_bonus_and_nothing_that_is_lent():
    giving = 'Give each allied hero "This hero has +4 attack". Give them +2 attack. Give them intercept.'
    mine = {LEADER: leader('Each allied hero has "This hero has +1 attack."'), FRONT: hero()}
    table = battle(mine, hand=[order("gift", giving), order("wash", "Purify each allied hero.")]).play("order gift")
    assert (table.mine[FRONT].attack, table.mine[FRONT].intercept) == (8, True)
    assert (table.play("order wash").mine[FRONT].attack, table.mine[FRONT].intercept) == (4, False)


@rule("PT-41")
@pytest.mark.parametrize(
    ("away", "moves", "stings"),
    [
        ("Defeat each allied hero. Revive each allied corpse.", (), 1),
        ("Return each allied hero to hand. Recruit a hero from your hand.", ("target ant", f"slot {FRONT}"), 0),
    ],
)
def test_a_hero_that_falls_or_leaves_loses_all_that_it_was_given(away, moves, stings):
    giving = f'Give each allied hero "When this hero falls, {STING}. Intercept". Put a power marker on them.'
    table = battle({FRONT: held("ant")}, hand=[order("gift", giving), order("away", away)]).play("order gift")
    assert table.mine[FRONT].statuses
    ant = table.play("order away", *moves).mine[FRONT]
    assert (ant.corpse, ant.intercept, ant.statuses, stung(table)) == (False, False, [], stings)


# Keywords, markers, numbers and timers


@rule("PT-41")
@pytest.mark.parametrize(
    ("second", "taken"), [("Give each enemy hero Thorns 1.", 1), ("Remove Thorns from each enemy hero.", 0)]
)
def test_a_given_keyword_can_be_replaced_or_removed(second, taken):
    hand = [order("first", "Give each enemy hero Thorns 3. Gain an action."), order("second", second)]
    table = battle({FRONT: hero()}, {FRONT: hero()}, hand=hand, keywords=KEYWORDS)
    assert table.play("order first", "order second", STRIKE).mine[FRONT].damage == taken


@rule("PT-41")
def test_a_lasting_ability_sees_a_keyword_as_soon_as_it_is_given():
    mine = {LEADER: leader("Each hero with Flying has +3 attack."), FRONT: hero(), BACK: hero("Flying.")}
    table = battle(mine, hand=[order("wings", "Each allied hero has Flying this wave.")], keywords=KEYWORDS)
    assert (table.mine[FRONT].attack, table.mine[BACK].attack) == (1, 4)
    assert (table.play("order wings").mine[FRONT].attack, table.mine[BACK].attack) == (4, 4)
    assert (table.end_wave().mine[FRONT].attack, table.mine[BACK].attack) == (1, 4)


@rule("PT-41")
def test_markers_add_up_and_can_be_spent():
    text = (
        "At the end of your turn, put 2 charge markers on this leader.\n"
        "Action: Remove all charge markers from this leader. "
        "Deal damage equal to the amount removed to the enemy leader."
    )
    table = battle({LEADER: leader(text)}).end_wave(2).play(f"action {LEADER}")
    assert (stung(table), table.mine[LEADER].statuses) == (4, [])


@rule("PT-41")
def test_a_changed_number_changes_abilities_in_every_row_and_not_attacks():
    mine = {FRONT: hero(vanguard="", rear=f"At the end of your turn, {STING}.")}
    table = battle(mine, hand=[order("hone", "Increase the ability damage of each allied hero by 2.")])
    assert stung(table.play("order hone", f"attack {FRONT} {LEADER}")) == 1
    assert stung(table.end_wave().play(f"move {FRONT} {BACK}", "pass")) == 4


@rule("PT-41")
def test_several_timers_on_a_card_count_apart():
    text = f"Every 2 turns, at the end of your turn, {STING}.\nTimer 3: Deal 10 damage to the enemy leader."
    assert stings_by_wave(battle({FRONT: hero(text)}), 6) == [0, 1, 11, 12, 12, 13]


@rule("PT-41")
def test_a_timer_stands_still_while_its_ability_is_off():
    hush = order("hush", "Each allied hero has no abilities this wave.")
    table = battle({FRONT: hero(f"Timer 2: {STING}.")}, hand=[hush]).play("order hush")
    assert stings_by_wave(table, 3) == [0, 0, 1]


@rule("PT-41")
def test_a_timer_that_is_given_again_starts_anew():
    giver = leader(f'Action: Give each allied hero "Timer 2: {STING}."')
    table = battle({LEADER: giver, FRONT: hero()}).play(f"action {LEADER}").end_wave().play(f"action {LEADER}")
    assert stings_by_wave(table, 2) == [0, 1]
    assert stings_by_wave(table.play("pass", f"action {LEADER}"), 3) == [1, 2, 2]


@rule("PT-41")
def test_a_delayed_effect_does_not_follow_a_hero_that_has_been_back_to_a_hand():
    doom = order("doom", "Choose each allied hero. At the end of this turn, defeat them.")
    blink = order("blink", "Return an allied hero to hand. Recruit a hero from your hand.")
    table = battle({FRONT: held("ant"), BACK: hero()}, hand=[doom, blink])
    table.play("order doom", "order blink", f"target {FRONT}", "target ant", f"slot {FRONT}")
    assert each(table.mine, "corpse") == {BACK: True}


# Lasting abilities and replacements


@rule("PT-41")
@pytest.mark.parametrize("is_given", [False, True])
def test_a_lasting_ability_follows_its_condition(is_given):
    text = "While your hand is empty, this hero has +3 attack"
    giving = gift(text) if is_given else order("gift", "Shuffle your deck.")
    table = battle({FRONT: hero("" if is_given else text)}, hand=[giving]).play("order gift")
    assert (table.mine[FRONT].attack, table.play("draw").mine[FRONT].attack) == (4, 1)


@rule("PT-42")
@pytest.mark.parametrize(
    "text",
    [
        "Once per turn, if this hero would take damage, deal that much damage to your leader instead.",
        "턴마다 한 번, 이 영웅이 피해를 받게 되면 대신 내 리더에게 그 수치만큼 피해를 준다.",
    ],
)
def test_damage_is_replaced_within_its_limit(text):
    table = battle({FRONT: hero(attack=3), "vanguard-right": hero()}, {FRONT: hero(text)})
    assert each(table.play(STRIKE, f"attack vanguard-right {FRONT}").theirs, "damage") == {FRONT: 1, LEADER: 3}


@rule("PT-42")
def test_healing_is_replaced_by_an_operation():
    blight = held("blight", "Operation: If an enemy hero would be healed, deal that much damage to it instead.")
    balm = order("balm", "Heal 2 damage from each allied hero.")
    table = battle({FRONT: hero(damage=2)}, hand=[balm], their_reserve=[blight])
    assert table.play("order balm").mine[FRONT].damage == 4


@rule("PT-42")
@pytest.mark.parametrize(("lethal", "damage"), [("exceeds", 5), ("reaches", 4)])
def test_a_hero_that_is_saved_from_falling_just_stands(lethal, damage):
    lucky = hero(f"Once per game, if this hero would fall, {STING} instead.", damage=9)
    table = battle({FRONT: lucky}, hand=[order("axe", "Defeat each allied hero.")], lethal=lethal).end_wave()
    assert (table.mine[FRONT].damage, stung(table)) == (damage, 1)
    assert table.play("order axe").mine[FRONT].corpse


@rule("PT-42", "PT-19")
def test_a_leader_that_is_saved_from_falling_has_not_lost():
    lucky = leader("Once per game, if this leader would fall, heal 5 damage from this leader instead.", damage=30)
    table = battle({LEADER: lucky}).end_wave()
    assert (table.state.over, table.mine[LEADER].damage) == (False, 15)


def test_a_copy_of_a_position_changes_apart_from_it():
    giving = gift(f"Timer 2: {STING}. Once per game, when this hero moves, deal 5 damage to the enemy leader")
    table = battle({FRONT: hero()}, hand=[giving]).play("order gift").end_wave()
    for state in (table.state.clone(), table.state.resample(ME, 1), table.state):
        assert stung(Table(state).play(f"move {FRONT} {BACK}", "pass")) == 6


# Team modes


def leader_damage(table):
    return [table.unit(seat)[LEADER].damage for seat in range(len(table.view.seats))]


@rule("PT-41", "PT-32")
def test_a_given_ability_goes_with_a_hero_to_an_allys_unit_and_works_for_that():
    table = teams("duel", {0: {FRONT: hero()}}, hands={0: [gift(f"At the end of your turn, {STING}")]})
    table.play("order gift")
    table.play(*table.choices("enemy")[:1], f"move {FRONT} 2:{FRONT}").end_wave()
    assert leader_damage(table) == [0, 0, 0, 1]


@rule("PT-41", "PT-40")
@pytest.mark.parametrize("mode", ["duel", "kings"])
def test_a_given_lasting_ability_speaks_of_its_own_unit_and_the_one_opposite(mode):
    units = {seat: {FRONT: hero()} for seat in range(4)}
    giving = gift("Each hero has +2 attack")
    table = teams(mode, units, hands={0: [giving]}).play("order gift")
    table.play(*table.choices("enemy")[:1])
    assert [table.unit(seat)[FRONT].attack for seat in range(4)] == [3, 3, 1, 1]


@rule("PT-42", "PT-40")
def test_a_replacement_speaks_of_the_opponent_involved():
    mirror = hero("If this hero would take damage, deal that much damage to the enemy leader instead.")
    table = teams("duel", {0: {FRONT: hero(attack=3)}, 3: {FRONT: mirror}}).play(f"attack {FRONT} 3:{FRONT}")
    assert leader_damage(table) == [3, 0, 0, 0]


@rule("PT-41", "PT-33")
def test_a_player_who_rebuilds_loses_their_delayed_effects():
    later = order("later", "At the start of your next turn, deal 3 damage to your leader.")
    table = teams("duel", {0: {LEADER: leader(damage=30)}}, hands={0: [later]}).play("order later", *["pass"] * 4)
    assert table.play(table.choices()[0]).mine[LEADER].damage == 0


@rule("PT-43", "PT-31")
def test_an_ally_does_not_see_what_i_look_at():
    peek = order("peek", "Look at your opponent's hand.")
    table = teams("duel", hands={0: [peek], 3: [held("ant")]}).play("order peek", "enemy 3")
    assert [table.state.view(seat)["seats"][3]["hand"] != [None] for seat in range(4)] == [True, False, False, True]


# Hidden cards


@rule("PT-43")
@pytest.mark.parametrize(
    "effect",
    [
        "Move a card from your hand to the bottom of your deck.",
        "Shuffle a card from your hand into your deck.",
        "Search your deck for a card.",
        "Move a card from your deck to the top of your deck.",
        "Look at the top 2 cards of your deck, then move one to your hand.",
    ],
)
def test_i_do_not_learn_which_hidden_card_they_pick(effect):
    tables = [battle(their_hand=[order("sift", effect), NET, PIT]) for _ in range(2)]
    assert_alike(tables, "pass", "order sift")
    assert_alike(tables, tuple(tables[0].choices()[:2]), "pass")


@rule("PT-43")
@pytest.mark.parametrize("effect", ["Choose a trap in your hand.", "Choose up to 1 trap in your hand."])
def test_being_asked_tells_nothing_of_a_hand(effect):
    stack = order("stack", "Move a card from your hand to the bottom of your deck.")
    tables = [battle(their_hand=[stack, order("sift", effect), NET, held("ant")]) for _ in range(2)]
    assert_alike(tables, "pass", "order stack", ("target ant", "target net"), "order sift", ("target net", "decline"))


@rule("PT-43")
@pytest.mark.parametrize(("verb", "is_public"), [("Look at", False), ("Reveal", True)])
def test_a_look_is_mine_alone_and_a_reveal_is_for_all(verb, is_public):
    table = battle(hand=[order("peek", f"{verb} each card in your opponent's hand.")], their_hand=[NET])
    hands = [table.play("order peek").view.seats[THEM]["hand"], table.state.view(None)["seats"][THEM]["hand"]]
    assert [hand != [None] for hand in hands] == [True, is_public]


@rule("PT-43", "PT-9")
def test_a_hand_that_i_have_seen_does_not_tell_which_trap_is_set():
    peek = order("peek", "Look at your opponent's hand.")
    tables = [battle(hand=[peek], their_hand=[NET, PIT]) for _ in range(2)]
    assert_alike(tables, "order peek", "pass", ("trap net", "trap pit"), "pass")


@rule("PT-43")
def test_a_hand_that_i_have_seen_does_not_tell_which_card_goes_to_the_deck():
    theirs = [order("stack", "Move a card from your hand to the top of your deck."), NET, PIT]
    tables = [battle(hand=[order("peek", "Look at your opponent's hand.")], their_hand=theirs) for _ in range(2)]
    assert_alike(tables, "order peek", "pass", "order stack", ("target net", "target pit"), "pass")


@rule("PT-43", "PT-17")
def test_no_hand_is_seen_or_touched_in_the_ceasefire():
    spy = leader("Action: Look at your opponent's hand. Move a random card from your opponent's hand to your hand.")
    table = battle({LEADER: spy}, their_hand=[NET], round=1).play(f"action {LEADER}")
    assert (table.view.seats[THEM]["hand"], table.pile("hand")) == ([None], [])


@rule("PT-43")
def test_a_stolen_trap_springs_for_its_new_owner():
    steal = order("steal", "Move a random card from your opponent's hand to your hand.")
    table = battle(theirs={FRONT: hero()}, hand=[steal], their_hand=[NET]).play("order steal", "trap net")
    table.play(f"attack {FRONT} {LEADER}", "spring net")
    assert (table.mine[LEADER].damage, table.pile("discard")) == (0, ["steal", "net"])


def test_each_keyword_that_needs_explaining_is_in_the_glossary():
    assert {key for phrase in TABLE.phrases for key in phrase.keywords} - GLOSSARY.keys() == {"heal"}
