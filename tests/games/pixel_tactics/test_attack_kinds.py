"""Melee and ranged attacks, and what changes the damage that a card deals or takes."""

import pytest

from tests.games.pixel_tactics.table import CORPSE, LEADER, ME, THEM, battle, each, held, hero, leader, ordered, teams
from tests.support import rule

FRONT, BACK, SIDE = "vanguard-left", "rear-left", "vanguard-right"
DUEL = f"attack {FRONT} {FRONT}"


def duel(attacker, defender):
    """The damage on each of the two after an attack of 4."""
    table = battle({FRONT: hero(attacker, attack=4)}, {FRONT: hero(defender, life=20)}).play(DUEL)
    return table.mine[FRONT].damage, table.theirs[FRONT].damage


@rule("PT-50")
@pytest.mark.parametrize(
    ("attacker", "defender", "damage"),
    [
        ("", "Any hero who attacks this hero in melee takes 3 damage.", (3, 4)),
        ("Ranged attack.", "Any hero who attacks this hero in melee takes 3 damage.", (0, 4)),
        ("Ranged attack.", "이 영웅이 원거리 공격을 받으면 공격자에게 1 피해를 준다.", (1, 4)),
        ("Ranged attack.", "Immune to ranged attacks. When attacked in melee, the attacker takes 1 damage.", (1, 4)),
        ("Ranged attack.", "Enemies lose ranged attack. When attacked in melee, the attacker takes 1 damage.", (1, 4)),
        ("", "A hero that attacks this hero takes damage equal to its own attack.", (4, 4)),
        ("When this hero attacks an undamaged hero, this hero takes 2 damage.", "", (2, 4)),
        ("When this hero attacks a leader, this hero takes 2 damage.", "", (0, 4)),
        ("", "When this hero is damaged by an attack, deal that much damage to the attacker.", (4, 4)),
    ],
)
def test_abilities_tell_the_kinds_and_targets_of_attacks_apart(attacker, defender, damage):
    assert duel(attacker, defender) == damage


@rule("PT-52")
@pytest.mark.parametrize(
    ("attacker", "defender", "damage"),
    [
        ("+3 strength with melee attacks.", "", 7),
        ("Ranged attack. +3 strength with melee attacks.", "", 4),
        ("+1 strength against intercepting heroes.", "Intercept.", 5),
        ("+1 strength against intercepting heroes.", "", 4),
        ("Deals 2 extra damage to undamaged heroes.", "", 6),
        ("Deals 2 extra damage when it attacks a hero.", "", 6),
        ("Double damage against leaders.", "", 4),
        ("이 영웅은 영웅에게 두 배의 피해를 준다.", "", 8),
        ("", "Takes 1 less damage for each hero.", 2),
        ("When this hero attacks a hero, it gets +2 attack for that attack.", "", 6),
        ("", "Takes 3 less damage from melee attacks.", 1),
        ("", "Takes 3 less damage from ranged attacks.", 4),
        ("", "Takes 1 more damage from attacks.", 5),
        ("", "Takes double damage from orders.", 4),
        ("", "Cannot take more than 3 damage from a single attack.", 3),
        ("", "Takes no damage from a hero in the vanguard.", 0),
        ("", "Takes no damage from attacks targeting it.", 0),
        ("Deals double damage. Deals 1 more damage.", "Takes half damage. Takes 3 less damage.", 3),
    ],
)
def test_bonuses_and_reductions_by_kind_and_by_card(attacker, defender, damage):
    assert duel(attacker, defender) == (0, damage)


def test_a_bonus_against_leaders_lifts_an_attack_of_0_and_shows_at_the_table():
    mine = {FRONT: hero(attack=0), LEADER: leader("Your heroes have +2 strength against leaders.")}
    table = battle(mine).play(f"attack {FRONT} {LEADER}")
    assert (table.mine[FRONT].attack, table.theirs[LEADER].damage) == (0, 2)
    assert "+2 attack against a leader" in table.mine[FRONT].modifiers[0]["text"]["en"]


@rule("PT-50")
def test_a_hero_can_be_out_of_reach_of_one_kind():
    mine = {FRONT: hero(), SIDE: hero("Ranged attack.")}
    theirs = {FRONT: hero("Cannot be attacked in melee."), SIDE: hero("Cannot be targeted by ranged attacks.")}
    table = battle(mine, theirs)
    assert [move for move in table.choices("attack") if LEADER not in move] == [
        f"attack {FRONT} {SIDE}",
        f"attack {SIDE} {FRONT}",
    ]
    assert table.refuses(DUEL) == table.refuses(f"attack {SIDE} {SIDE}") == "PT-10"


def test_losing_intercept_opens_the_column():
    table = battle(
        {FRONT: hero("Ranged attack. Opposing heroes lose Intercept.")}, {FRONT: hero("Intercept."), BACK: hero()}
    )
    assert table.play(f"attack {FRONT} {BACK}").theirs[BACK].damage == 1


@rule("PT-51")
@pytest.mark.parametrize(("kind", "reached"), [("melee", [FRONT, LEADER]), ("ranged", [FRONT, LEADER, BACK])])
def test_a_card_has_a_hero_make_either_kind_of_attack_from_any_slot(kind, reached):
    mine, theirs = {FRONT: hero(), BACK: hero(attack=3)}, {FRONT: hero(), BACK: hero()}
    table = ordered(f"Each allied rear hero performs a {kind} attack.", mine, theirs)
    assert table.choices() == [f"target enemy-{slot}" for slot in reached]
    assert each(table.play(f"target enemy-{reached[-1]}").theirs, "damage") == {reached[-1]: 3}


@rule("PT-51")
def test_a_fallen_hero_makes_a_last_attack():
    mine = {
        BACK: hero("+5 strength.", attack=2, damage=9),
        LEADER: leader("When an allied hero dies, it makes a melee attack."),
    }
    table = battle(mine).play("pass", "pass", f"target enemy-{LEADER}")
    assert (table.mine[BACK].corpse, table.theirs[LEADER].damage) == (True, 2)


@rule("PT-51")
def test_an_attack_also_hits_others_who_do_not_count_as_attacked():
    guard = hero("Takes 1 less damage from attacks. When this hero is attacked, it strikes back.")
    mine = {FRONT: hero("This hero's attacks also hit the hero behind the target.", attack=3)}
    table = battle(mine, {FRONT: hero(), "flank-left": guard, BACK: hero()}).play(DUEL)
    assert (each(table.theirs, "damage"), each(table.mine, "damage")) == ({FRONT: 3, "flank-left": 2}, {})


@rule("PT-51")
def test_the_defender_chooses_the_target_of_melee_attacks_only():
    theirs = {FRONT: hero(), BACK: hero(), LEADER: leader("You choose the targets of enemy melee attacks.")}
    table = battle({FRONT: hero(attack=2), SIDE: hero("Ranged attack.")}, theirs).play(f"attack {FRONT} {LEADER}")
    assert (table.asked, table.choices()) == ((THEM, "aim"), [f"target {FRONT}", f"target {LEADER}"])
    table.play(f"target {FRONT}", f"attack {SIDE} {LEADER}")
    assert each(table.theirs, "damage") == {FRONT: 2, LEADER: 1}


def test_heroes_regain_what_they_deal_to_heroes():
    boss = leader("Your heroes regain life equal to the damage they deal to enemy heroes.")
    table = battle({FRONT: hero(attack=2, damage=3), SIDE: hero(damage=3), LEADER: boss}, {FRONT: hero()})
    assert each(table.play(DUEL, f"attack {SIDE} {LEADER}").mine, "damage") == {FRONT: 1, SIDE: 3}


@pytest.mark.parametrize("words", ["this hero", "this hero's attack"])
def test_whoever_it_damages_is_defeated(words):
    table = battle({FRONT: hero(f"Any hero damaged by {words} is defeated.")}, {FRONT: hero()})
    assert (each(table.play(DUEL).theirs, "corpse"), each(table.mine, "corpse")) == ({FRONT: True}, {})


def test_attacking_can_be_free_for_one_hero():
    table = battle({FRONT: hero("Attacking with this hero is a free action."), SIDE: hero()})
    assert table.play(f"attack {FRONT} {LEADER}").view.actions_left == 2
    assert table.play(f"attack {SIDE} {LEADER}").view.actions_left == 1


@rule("PT-53")
@pytest.mark.parametrize(
    ("text", "options", "damage"),
    [
        ("Lethal damage to your heroes is dealt to this leader instead.", {}, {FRONT: 5, LEADER: 3}),
        ("Lethal damage to your heroes is dealt to this leader instead.", {"lethal": "reaches"}, {FRONT: 4, LEADER: 4}),
        ("Takes 1 less damage. This leader takes 2 of the damage dealt to your heroes.", {}, {FRONT: 6, LEADER: 2}),
    ],
)
def test_passing_damage_on(text, options, damage):
    table = battle({FRONT: hero(attack=8)}, {FRONT: hero(), LEADER: leader(text)}, **options).play(DUEL)
    assert each(table.theirs, "damage") == damage
    assert table.events("share") == [f"share their-{FRONT}"]


@rule("PT-54")
def test_moved_damage_is_a_total_that_nothing_reduces_or_answers():
    sponge = hero(
        "Takes no damage. When an ally is healed, draw a card. Attack: Move up to 3 damage from allies onto this hero."
    )
    table = battle({FRONT: sponge, BACK: hero(damage=1), LEADER: leader(damage=5)}).play(
        f"spell {FRONT}", f"target {BACK}"
    )
    assert table.choices() == [f"target {LEADER}", "decline"]
    table.play(f"target {LEADER}", f"target {LEADER}")
    assert (each(table.mine, "damage"), table.pile("hand")) == ({FRONT: 3, LEADER: 3}, [])


@rule("PT-54")
def test_an_amount_moves_from_each_card():
    mine = {FRONT: hero(damage=4), BACK: hero(damage=1)}
    table = ordered("Move 2 damage from each allied hero to the enemy leader.", mine)
    assert (each(table.mine, "damage"), table.theirs[LEADER].damage) == ({FRONT: 2}, 3)


@rule("PT-54")
def test_all_damage_moves_to_another_hero_which_may_be_the_caster():
    mine = {FRONT: hero("Spell: Move all damage from a hero to another hero."), BACK: hero(damage=4)}
    table = battle(mine, {FRONT: hero()}).play(f"spell {FRONT}", f"target {BACK}")
    assert table.choices() == [f"target {FRONT}", f"target enemy-{FRONT}"]
    table.play(f"target enemy-{FRONT}")
    assert (each(table.mine, "damage"), each(table.theirs, "damage")) == ({}, {FRONT: 4})


@rule("PT-54")
def test_a_hero_may_take_over_part_of_a_blow():
    theirs = {FRONT: hero(damage=1), "flank-left": hero("Forerunner may redirect damage to this hero.")}
    table = battle({FRONT: hero(attack=2)}, theirs).play(DUEL)
    assert table.asked == (THEM, "move_damage")
    table.play(f"target {FRONT}", f"target {FRONT}")
    assert (each(table.theirs, "damage"), table.asked) == ({FRONT: 1, "flank-left": 2}, (ME, "turn"))


@rule("PT-61")
def test_a_hero_that_cannot_fall_does_once_it_can():
    table = ordered(
        "Your heroes cannot be defeated this wave. Defeat each hero.", {BACK: hero(damage=9)}, {BACK: hero()}
    )
    assert (table.end_wave().mine[BACK].corpse, table.theirs[BACK].corpse) == (False, True)
    assert table.end_wave().mine[BACK].corpse


@rule("PT-61")
@pytest.mark.parametrize(
    "text",
    [
        "Deal 2 damage to each enemy hero.",
        "Defeat an enemy hero.",
        "Return each enemy hero to its owner's hand.",
        "Each enemy hero has -1 attack this wave.",
        "Take control of each enemy hero.",
    ],
)
def test_orders_leave_an_unaffected_hero_alone(text):
    table = ordered(text, theirs={FRONT: hero("Immune to orders.")})
    assert (table.asked, each(table.theirs, "damage")) == ((ME, "turn"), {})
    assert (table.theirs[FRONT].attack, table.theirs[FRONT].corpse) == (1, False)


def test_a_hero_that_orders_cannot_choose_is_still_hit_by_them_and_by_spells():
    mine, theirs = (
        {FRONT: hero("Spell: Deal 1 damage to an enemy hero.")},
        {FRONT: hero("Cannot be targeted by orders.")},
    )
    table = ordered("Defeat an enemy hero. Deal 2 damage to each enemy hero.", mine, theirs)
    assert each(table.play(f"spell {FRONT}", f"target enemy-{FRONT}").theirs, "damage") == {FRONT: 3}


def test_a_corpse_that_cannot_be_cleared():
    theirs = {LEADER: leader("Enemy corpses cannot be cleared.")}
    table = battle({BACK: CORPSE}, theirs, hand=[held("word", "Clear each corpse.")])
    assert (table.choices("clear"), table.refuses(f"clear {BACK}")) == ([], "PT-15")
    assert table.play("order word").mine[BACK].statuses[0]["text"]["en"] == "Cannot be cleared"


@rule("PT-63")
def test_a_hero_that_must_be_attacked_first_draws_the_attacks_that_reach_it():
    table = battle(
        {FRONT: hero(), SIDE: hero("Ranged attack.")}, {FRONT: hero(), BACK: hero("Must be attacked first.")}
    )
    assert table.choices("attack") == [DUEL, f"attack {FRONT} {LEADER}", f"attack {SIDE} {BACK}"]
    assert table.refuses(f"attack {SIDE} {FRONT}") == "PT-63"


@rule("PT-63")
def test_a_second_attack_costs_an_action_and_allows_nothing_else():
    mine = {
        FRONT: hero("Can attack twice per wave. Spell: Draw a card."),
        LEADER: leader("You have 4 actions each turn."),
    }
    raid = f"attack {FRONT} {LEADER}"
    table = battle(mine).play(raid)
    assert [move for move in table.choices() if FRONT in move] == [raid]
    assert (table.play(raid).view.actions_left, table.refuses(raid)) == (2, "PT-3")
    assert battle(mine).play(f"spell {FRONT}").refuses(raid) == "PT-3"


@rule("PT-64")
def test_the_killer_is_who_dealt_the_lethal_damage():
    mine = dict.fromkeys((FRONT, SIDE), hero("When this hero defeats a hero, give this hero +1 attack.", attack=3))
    theirs = {FRONT: hero("When this hero falls, do 2 damage to the hero that defeated it.")}
    table = battle(mine, theirs).play(DUEL, f"attack {SIDE} {FRONT}").end_wave()
    assert (each(table.mine, "damage"), table.mine[FRONT].attack, table.mine[SIDE].attack) == ({SIDE: 2}, 3, 4)


def test_a_trap_waits_for_an_attack_on_a_certain_card():
    trap = held("net", "Trap: When an enemy makes a melee attack on your leader, deal 2 damage to the attacker.")
    table = battle({FRONT: hero(), SIDE: hero()}, {FRONT: hero()}, their_reserve=[trap])
    assert each(table.play(DUEL, f"attack {SIDE} {LEADER}", "spring net").mine, "damage") == {SIDE: 2}


def test_surviving_with_1_life():
    last = hero("Once per game, if this hero would fall, it survives with 1 life instead.", damage=9)
    card = battle({FRONT: last}).end_wave().mine[FRONT]
    assert (card.corpse, card.damage) == (False, 4)


def test_a_hero_that_spells_cannot_choose():
    theirs = {FRONT: hero("Cannot be targeted by spells or orders."), BACK: hero()}
    table = battle({FRONT: hero("Spell: Defeat an enemy hero.")}, theirs).play(f"spell {FRONT}")
    assert table.choices() == [f"target enemy-{BACK}"]


def test_a_free_attack_on_a_diagonal_opponent_costs_one_action():
    table = teams("kings", {0: {SIDE: hero("Can attack as a free action.")}})
    assert table.play(f"attack {SIDE} 3:{LEADER}").view.actions_left == 1
