"""The ceasefire, casualties and victory."""

import pytest

import sampan
from tests.games.pixel_tactics.table import CORPSE, LEADER, ME, THEM, battle, each, held, hero, leader
from tests.support import rule

DOOMED = {"damage": 30}


@rule("PT-17")
@pytest.mark.parametrize("move", [f"attack rear-left {LEADER}", "spell rear-left", "order study", "operation banner"])
def test_round_one_forbids_what_round_two_allows(move):
    hand = [held("study", "Order: Draw a card."), held("banner", "Operation: Your heroes have +1 attack.")]
    table = battle({"rear-left": hero("Spell: Draw a card.")}, hand=hand, round=1, wave="rear")
    assert table.refuses(move) == "PT-17"
    assert move in table.end_wave(3).play("pass").choices()


@rule("PT-17")
def test_a_trap_can_be_set_in_the_ceasefire_but_not_sprung():
    watch = held("watch", "Trap: When a hero is recruited, draw a card.")
    table = battle(hand=[watch], their_hand=[held("monk"), held("fox")], round=1, wave="rear")
    table.play("trap watch", "pass", "recruit monk rear-left")
    assert table.asked == (THEM, "turn")
    assert table.play("pass", "recruit fox vanguard-left").asked == (ME, "trap")


@rule("PT-17")
@pytest.mark.parametrize(
    "effect",
    [
        "deal 2 damage to each enemy",
        "heal 1 damage from each enemy",
        "defeat the enemy leader",
        "give each enemy -1 attack",
        "each enemy has no abilities this round",
        "return each enemy hero to hand",
        "move each enemy hero to an empty slot",
        "clear each corpse",
        "revive each corpse",
        "your opponent discards a random card",
        "this hero makes an attack",
    ],
)
@pytest.mark.parametrize("round", [1, 2])
def test_no_effect_touches_the_opponent_in_the_ceasefire(effect, round):
    theirs = {"vanguard-left": hero(damage=1), "rear-left": CORPSE}
    table = battle({LEADER: leader(f"Action: {effect}.")}, theirs, their_hand=[held("monk")], round=round)
    before = table.view.seats[THEM]
    table.play(f"action {LEADER}")
    if not table.state.over and table.asked != (ME, "turn"):
        table.play(table.choices()[0])
    assert (table.view.seats[THEM] == before) == (round == 1)


@rule("PT-17")
def test_in_the_ceasefire_an_ability_chooses_among_ones_own_cards():
    table = battle(
        {LEADER: leader("Action: Give a hero +1 life."), "rear-left": hero()}, {"rear-left": hero()}, round=1
    )
    table.play(f"action {LEADER}")
    assert table.refuses("target enemy-rear-left") == "PT-17"
    assert table.play("target rear-left").mine["rear-left"].life == 6


@rule("PT-17")
def test_a_lasting_ability_reaches_the_enemy_from_round_two():
    mine = {LEADER: leader("Each hero has -1 life."), "rear-left": hero()}
    table = battle(mine, {"rear-left": hero()}, round=1, wave="rear")
    assert (table.mine["rear-left"].life, table.theirs["rear-left"].life) == (4, 5)
    assert table.end_wave().theirs["rear-left"].life == 4


@rule("PT-18", "PT-20")
@pytest.mark.parametrize(
    ("options", "fallen"),
    [
        ({}, {"rear-right"}),
        ({"lethal": "reaches"}, {"rear-center", "rear-right"}),
        ({"preset": "official"}, {"rear-center", "rear-right"}),
    ],
)
def test_how_much_damage_is_lethal(options, fallen):
    mine = {"rear-left": hero(damage=4), "rear-center": hero(damage=5), "rear-right": hero(damage=6)}
    table = battle(mine, **options).play("pass")
    assert (set(each(table.mine, "doomed")), each(table.mine, "corpse")) == (fallen, {})
    assert set(each(table.play("pass").mine, "corpse")) == fallen


@rule("PT-20")
@pytest.mark.parametrize("options", [{"lethal": "never"}, {"operation_turns": 0}])
def test_a_bad_option_names_its_rule(options):
    with pytest.raises(sampan.Error) as refusal:
        sampan.load("pixel-tactics", **options)
    assert refusal.value.rule == "PT-20"


@rule("PT-18")
def test_a_doomed_hero_blocks_strikes_and_gives_its_aura_until_the_wave_ends():
    captain = hero("Your leader has +2 attack.", attack=2, life=3)
    table = battle({"vanguard-left": hero(attack=5), "vanguard-right": hero()}, {"vanguard-center": captain})
    table.play("attack vanguard-left vanguard-center")
    assert table.refuses(f"attack vanguard-right {LEADER}") == "PT-10"
    assert table.theirs[LEADER].attack == 3
    table.play("pass", "attack vanguard-center vanguard-left", "pass")
    assert (table.theirs["vanguard-center"].corpse, table.theirs[LEADER].attack) == (True, 1)
    assert table.mine["vanguard-left"].damage == 2


@rule("PT-18")
def test_healing_saves_a_doomed_hero_even_at_the_waves_end():
    mine = {"rear-left": hero(damage=6), "rear-right": hero("At the end of each wave, heal this hero by 1.", damage=6)}
    table = battle(mine, hand=[held("tea", "Order: Heal 1 damage from an allied hero.")])
    table.play("order tea", "target rear-left").end_wave()
    assert each(table.mine, "damage") == {"rear-left": 5, "rear-right": 5}


@rule("PT-18")
def test_a_corpse_has_no_damage_abilities_or_grants_and_cannot_act():
    monk = hero("Intercept. Spell: Draw a card. At the end of your turn, draw a card.", **DOOMED)
    table = battle({"flank-left": monk}, hand=[held("edge", "Order: Give your heroes +2 attack.")])
    table.play("order edge").end_wave()
    corpse = table.mine["flank-left"]
    assert (corpse.corpse, corpse.damage, corpse.intercept, corpse.attack) == (True, 0, False, 1)
    for move in (f"attack flank-left {LEADER}", "spell flank-left", "move flank-left rear-left"):
        assert table.refuses(move) == "PT-18"
    assert len(table.end_wave().pile("hand")) == 1


@rule("PT-18")
def test_those_who_fall_together_see_only_their_own_fall():
    mourner = "When an allied hero falls, deal 1 damage to the enemy leader."
    martyr = hero(f"{mourner} When this hero falls, draw a card.", **DOOMED)
    table = battle({"vanguard-left": martyr, "vanguard-right": martyr, "rear-left": hero(mourner)}).end_wave()
    assert (table.theirs[LEADER].damage, len(table.pile("hand"))) == (2, 2)


@rule("PT-18")
def test_a_hero_doomed_by_the_casualties_lasts_another_wave():
    bomb = hero("Your heroes have +2 life. When this hero falls, deal 9 damage to each enemy hero.", **DOOMED)
    table = battle({"vanguard-left": bomb, "rear-left": hero(damage=7)}, {"rear-left": hero()}).end_wave()
    assert (table.mine["rear-left"].doomed, table.theirs["rear-left"].doomed) == (True, True)
    table.end_wave()
    assert (table.mine["rear-left"].corpse, table.theirs["rear-left"].corpse) == (True, True)


@rule("PT-18")
def test_a_defeat_is_at_once_and_so_is_its_victory():
    hand = [held("axe", "Order: Defeat an enemy hero."), held("doom", "Order: Defeat the enemy leader. Draw a card.")]
    table = battle({LEADER: leader(**DOOMED)}, {"rear-left": hero("When this hero falls, draw a card.")}, hand=hand)
    table.play("order axe", "target enemy-rear-left")
    assert (table.theirs["rear-left"].corpse, len(table.pile("hand", THEM))) == (True, 1)
    table.play("order doom")
    assert (table.state.winners, table.pile("hand")) == ((ME,), [])


@rule("PT-18", "PT-19")
def test_the_casualties_abilities_come_before_victory():
    phoenix = hero("When this hero falls, revive it.", **DOOMED)
    table = battle({LEADER: leader(**DOOMED), "rear-left": phoenix}, {LEADER: leader(**DOOMED)})
    assert table.end_wave().state.winners == (ME,)


@rule("PT-19")
@pytest.mark.parametrize("effect", ["revive a corpse", "clear a corpse", "clear each card"])
def test_a_fallen_leader_stays_fallen(effect):
    table = battle({LEADER: leader(f"When this leader falls, {effect}.", **DOOMED)}).play("pass", "pass")
    assert table.state.winners == (THEM,)


@rule("PT-19")
@pytest.mark.parametrize("winner", [ME, THEM])
def test_felling_the_leader_wins_however_many_heroes_stand(winner):
    grids = [{"vanguard-left": hero(attack=21)}, {"rear-left": hero(), "rear-right": hero()}]
    table = battle(*(grids if winner == ME else reversed(grids)))
    table.play(*["pass"] * winner, f"attack vanguard-left {LEADER}")
    assert not table.state.over
    assert table.end_wave().state.winners == (winner,)
    assert table.refuses("pass") == "PT-19"


@rule("PT-19")
@pytest.mark.parametrize(("theirs", "winners"), [(0, (ME,)), (1, ()), (2, (THEM,))])
@pytest.mark.parametrize(("round", "damage"), [(2, 21), (30, 0)], ids=["both leaders fall", "round 30 ends"])
def test_more_living_heroes_break_a_tie(theirs, winners, round, damage):
    chief = {LEADER: leader(damage=damage)}
    mine = {**chief, "vanguard-left": hero(), "rear-left": CORPSE, "rear-right": hero(**DOOMED)}
    heroes = dict.fromkeys(["rear-left", "rear-right"][:theirs], hero())
    state = battle(mine, {**chief, **heroes}, round=round, wave="rear").end_wave().state
    assert (state.over, state.winners) == (True, winners)


@rule("PT-19")
def test_round_30_is_played_in_full():
    table = battle(round=29, wave="rear").end_wave(3).play("pass")
    assert not table.state.over
    assert table.play("pass").state.over


def test_abilities_that_set_each_other_off_for_ever_draw_the_match():
    echo = hero("When this hero takes damage, deal 1 damage to each enemy hero.")
    state = battle({"vanguard-left": echo}, {"vanguard-left": echo}).play("attack vanguard-left vanguard-left").state
    assert (state.over, state.winners, state.events(ME)[-1]["detail"]) == (True, (), "endless")
