"""The wider kinds of ability: preventing, redirecting and dividing damage, copying, piles, markers, rule changes."""

import pytest

from tests.games.pixel_tactics.table import CORPSE, LEADER, ME, THEM, Table, battle, each, held, hero, leader
from tests.support import rule

DUEL = "attack vanguard-left vanguard-left"
ZAP = "deal 1 damage to the enemy leader"
LINE_UP = {slot: hero() for slot in ("vanguard-left", "vanguard-right", "rear-left")}
NET = held("net", "Trap: When an enemy hero attacks, cancel that attack.")
BOLT = held("bolt", "Order: Deal 3 damage to the enemy leader.")


def ordered(text, mine=(), theirs=(), hand=(), **more):
    return battle(mine, theirs, hand=[held("word", f"Order: {text}"), *hand], **more).play("order word")


def led(text, mine=(), theirs=(), **more):
    return battle({LEADER: leader(text), **dict(mine)}, theirs, **more)


# Damage


@pytest.mark.parametrize(
    ("modifier", "taken"),
    [
        ("has +0 life", [4, 4, 4, 4]),
        ("takes no damage", [0, 0, 0, 0]),
        ("takes no damage from attacks", [0, 0, 4, 4]),
        ("takes no damage from melee attacks", [0, 4, 4, 4]),
        ("takes no damage from ranged attacks", [4, 0, 4, 4]),
        ("takes no damage from spells", [4, 4, 0, 4]),
        ("takes no damage from orders", [4, 4, 4, 0]),
        ("takes at most 3 damage at a time", [3, 3, 3, 3]),
        ("takes 2 more damage", [6, 6, 6, 6]),
    ],
)
def test_what_gets_through_from_melee_range_a_spell_and_an_order(modifier, taken):
    blast = "Deal 4 damage to each enemy hero."
    mine = {
        "flank-left": hero(attack=4),
        "vanguard-right": hero(),
        "flank-right": hero(f"Ranged attack. Spell: {blast}", attack=4),
    }
    table = battle(
        mine, {"vanguard-left": hero(f"This hero {modifier}.")}, hand=[held("word", f"Order: {blast}")], wave="flank"
    )
    moves = ("attack flank-left vanguard-left", "attack flank-right vanguard-left", "spell flank-right", "order word")
    assert [Table(table.state.clone()).play(move).theirs["vanguard-left"].damage for move in moves] == taken


def test_prevention_is_used_up():
    table = ordered("Prevent the next 3 damage to the enemy leader. Deal 2 damage to it.", hand=[BOLT])
    assert (table.theirs[LEADER].damage, table.theirs[LEADER].statuses[0]["amount"]) == (0, 1)
    assert (table.play("order bolt").theirs[LEADER].damage, table.theirs[LEADER].statuses) == (2, [])


@rule("PT-18")
def test_damage_goes_to_a_guard_once_even_if_two_guard_each_other():
    guard = "Each other allied hero is guarded by this hero."
    theirs = {"vanguard-left": hero(guard), "rear-left": hero(f"{guard} This hero takes 1 less damage.")}
    assert each(battle({"vanguard-left": hero(attack=3)}, theirs).play(DUEL).theirs, "damage") == {"rear-left": 2}


def test_a_redirected_attack_hits_and_sets_off_its_new_target():
    trap = held("decoy", "Trap: When an allied hero is attacked, redirect that attack to an allied hero.")
    theirs = {"vanguard-left": hero(), "rear-left": hero(f"When this hero is attacked, {ZAP}.")}
    table = battle({"vanguard-left": hero(attack=3)}, theirs, their_reserve=[trap]).play(DUEL, "spring decoy")
    assert table.choices() == ["target rear-left"]
    assert (each(table.play("target rear-left").theirs, "damage"), table.mine[LEADER].damage) == ({"rear-left": 3}, 1)


@pytest.mark.parametrize(("line", "hit"), [("row", "vanguard-right"), ("column", "rear-left")])
def test_damage_to_a_chosen_line(line, hit):
    table = ordered(f"Deal 2 damage to each enemy hero in one {line}.", LINE_UP, LINE_UP).play(
        "target enemy-vanguard-left"
    )
    assert (each(table.theirs, "damage"), each(table.mine, "damage")) == ({"vanguard-left": 2, hit: 2}, {})


def test_divided_damage_lands_together_on_each_card():
    theirs = {**LINE_UP, "rear-left": hero("This hero takes 1 less damage.")}
    table = ordered("Deal 4 damage divided among enemy heroes.", theirs=theirs)
    table.play("target enemy-rear-left", "target enemy-vanguard-left", "target enemy-rear-left")
    assert (each(table.theirs, "damage"), table.view.prompt["text"]["en"][-16:]) == ({}, "1 of the 1 left.")
    assert each(table.play("target enemy-rear-left").theirs, "damage") == {"vanguard-left": 1, "rear-left": 2}


def test_a_great_amount_is_divided_in_twelve_shares():
    table = ordered("Deal 999 damage divided among enemy heroes.", theirs=LINE_UP).play(
        *["target enemy-rear-left"] * 12
    )
    assert (table.theirs["rear-left"].damage, table.asked) == (999, (ME, "turn"))


@rule("PT-10")
@pytest.mark.parametrize(
    ("answer", "mine", "theirs"), [("it strikes back", 2, 3), ("deal 4 damage to the attacker", 4, 3)]
)
def test_two_heroes_that_each_strike_back_trade_one_blow(answer, mine, theirs):
    text = f"When this hero is attacked, {answer}."
    table = battle({"vanguard-left": hero(text, attack=3)}, {"vanguard-left": hero(text, attack=2)}).play(DUEL)
    assert (table.mine["vanguard-left"].damage, table.theirs["vanguard-left"].damage) == (mine, theirs)
    assert table.asked == (ME, "turn")


@pytest.mark.parametrize(
    ("trigger", "life", "damage"),
    [
        ("When this hero deals damage, deal that much damage to your leader", 5, 3),
        ("When this hero deals lethal damage, deal 1 damage to your leader", 5, 0),
        ("When this hero deals lethal damage, deal 1 damage to your leader", 2, 1),
        ("After this hero attacks, deal damage equal to the defender's damage to your leader", 5, 3),
        ("When this hero attacks, deal damage equal to the defender's damage to your leader", 5, 0),
    ],
)
def test_triggers_around_a_blow(trigger, life, damage):
    mine = {"vanguard-left": hero(f"Once per wave, {trigger}.", attack=3)}
    assert battle(mine, {"vanguard-left": hero(life=life)}).play(DUEL).mine[LEADER].damage == damage


# Copies


@rule("PT-11")
def test_a_copy_of_a_copy_ends_and_is_the_copiers_own():
    mimic = "Spell: Deal damage equal to this hero's attack to the enemy leader. Copy the spell of a hero."
    table = battle({"vanguard-left": hero(mimic, attack=2)}, {"rear-left": hero(mimic, attack=9)}).play(
        "spell vanguard-left"
    )
    assert table.choices() == ["target enemy-rear-left"]
    assert (table.play("target enemy-rear-left").theirs[LEADER].damage, table.asked) == (4, (ME, "turn"))


@rule("PT-11", "PT-7")
def test_two_who_copy_each_others_orders_copy_once():
    echo = {LEADER: leader("When your opponent uses an order, copy that order.")}
    table = battle(echo, echo, hand=[BOLT]).play("order bolt")
    assert (table.mine[LEADER].damage, table.theirs[LEADER].damage) == (3, 3)


@rule("PT-7")
def test_an_order_is_in_neither_hand_nor_discard_pile_while_it_resolves():
    again = held("again", "Order: Copy an order in your discard pile. Return 2 cards from your discard pile to hand.")
    table = battle(hand=[BOLT, again]).play("order bolt", "order again")
    assert (table.choices(), table.pile("hand")) == (["target bolt"], [])
    assert (table.play("target bolt").theirs[LEADER].damage, table.pile("hand")) == (6, ["bolt"])


@rule("PT-17")
def test_nothing_is_copied_in_the_ceasefire():
    table = led("Action: Copy the spell of a hero.", {"rear-left": hero("Spell: Draw a card.")}, round=1)
    assert (table.play(f"action {LEADER}").asked, table.pile("hand")) == ((ME, "turn"), [])


def test_a_lent_spell_stands_beside_a_heros_own():
    mine = {"vanguard-left": hero("Spell: Draw a card."), "vanguard-right": hero()}
    table = led(f'Your heroes have "Spell: {ZAP}."', mine)
    assert table.choices("spell") == ["spell vanguard-left", "spell vanguard-left 2", "spell vanguard-right"]
    assert table.play("spell vanguard-left 2", "spell vanguard-right").theirs[LEADER].damage == 2


# Piles


def test_a_search_offers_its_kind_and_tells_the_opponent_nothing():
    table = ordered("Search your deck for a trap.", my_deck=[NET, BOLT])
    assert table.choices() == ["target net", "decline"]
    assert table.play("target net").pile("hand") == ["net"]
    assert [event["card"] for event in table.state.events(THEM) if event["type"] == "find"] == [None]
    assert ordered("Search your deck for a trap.").choices() == ["decline"]


def test_who_chooses_a_discard():
    theirs = {"their_hand": [NET, BOLT]}
    assert ordered("Your opponent discards a card.", **theirs).asked == (THEM, "discard")
    table = ordered("Look at your opponent's hand and discard a card from it.", **theirs)
    assert (table.asked, [card["id"] for card in table.view.prompt["cards"]]) == ((ME, "discard"), ["net", "bolt"])
    assert (table.play("target net").view.seats[THEM]["hand"], table.pile("discard", THEM)) == ([None], ["net"])


@pytest.mark.parametrize(("answer", "damage"), [("target net", 1), ("decline", 0)])
def test_a_discard_as_a_price(answer, damage):
    assert ordered(f"Discard a card to {ZAP}.", hand=[NET]).play(answer).theirs[LEADER].damage == damage


def test_a_face_down_trap_is_discarded_by_its_place():
    table = ordered("Discard a card in the enemy reserve.", their_reserve=[NET])
    assert table.choices() == ["slot enemy-reserve-left"]
    assert table.play("slot enemy-reserve-left").pile("discard", THEM) == ["net"]


def test_swaps():
    mine = {"vanguard-left": hero(name="monk", damage=2), "rear-left": hero(name="fox")}
    table = ordered("Switch two heroes.", mine, {"rear-left": hero()})
    assert table.choices() == ["target vanguard-left", "target rear-left"]
    assert each(table.play("target rear-left", "target vanguard-left").mine, "damage") == {"rear-left": 2}
    table = ordered("Swap an allied hero with a hero from your hand.", mine, hand=[NET]).play(
        "target rear-left", "target net"
    )
    assert (table.mine["rear-left"].id, table.pile("hand")) == ("net", ["fox"])


# Lasting effects


@rule("PT-24")
def test_markers_stay_and_do_only_what_abilities_say():
    mine = {"rear-left": hero("This hero has +2 attack for each power marker on it."), "rear-right": hero()}
    table = ordered("Put 2 power markers on your heroes. Put a poison marker on them.", mine).end_wave(3)
    assert (table.mine["rear-left"].attack, table.mine["rear-right"].attack) == (5, 1)
    assert [status["amount"] for status in table.mine["rear-right"].statuses] == [2, 1]


@rule("PT-24")
def test_two_who_silence_each_other_are_both_silenced():
    hush = {"vanguard-left": hero("Each enemy hero has no abilities. This hero has +2 attack. Intercept.")}
    table = battle(hush, hush)
    for card in (table.mine["vanguard-left"], table.theirs["vanguard-left"]):
        assert (card.no_abilities, card.attack, card.intercept) == (True, 1, False)


@pytest.mark.parametrize(
    ("text", "attacks"),
    [
        ("This hero has attack equal to the number of cards in your hand.", [0, 1, 1]),
        ("While you have 1 or more cards in hand, this hero has +2 attack.", [1, 3, 3]),
        ("During the flank wave, this hero has +2 attack.", [1, 1, 3]),
    ],
)
def test_a_stat_follows_what_it_is_computed_from(text, attacks):
    table = led(text)
    assert [
        table.mine[LEADER].attack,
        table.play("draw").mine[LEADER].attack,
        table.end_wave().mine[LEADER].attack,
    ] == attacks


@rule("PT-18", "PT-22")
def test_a_doomed_hero_still_intercepts():
    theirs = {"vanguard-center": hero("Intercept.", damage=9)}
    assert (
        battle({"vanguard-left": hero("Ranged attack.")}, theirs).refuses(f"attack vanguard-left {LEADER}") == "PT-22"
    )


@rule("PT-2", "PT-18")
def test_casualties_come_between_one_players_two_turns_in_a_row():
    table = battle(
        {"vanguard-left": hero(life=1)}, {"rear-left": hero(attack=2), "vanguard-right": hero()}, wave="rear"
    )
    table.play("pass", "attack rear-left vanguard-left", "pass")
    assert (table.state.to_move, table.view.round, table.mine["vanguard-left"].corpse) == (THEM, 3, True)


@rule("PT-17")
@pytest.mark.parametrize(
    "text",
    [
        "Each enemy has no abilities.",
        "Each enemy cannot move.",
        "Your opponent cannot recruit.",
        "Your opponent has 1 fewer action each turn.",
        "At the end of your turn, your opponent loses an action next turn.",
        "At the end of your turn, your opponent discards a card.",
        "At the end of your turn, discard the top card of the enemy deck.",
        "At the end of your turn, your opponent draws a card.",
        "At the end of your turn, your opponent cannot draw this round.",
    ],
)
def test_no_passive_ability_touches_the_opponent_in_the_ceasefire(text):
    def theirs(text, round):
        table = led(text, theirs={"rear-left": hero()}, their_hand=[NET], round=round).play("pass")
        return (
            table.choices(),
            table.view.actions_left,
            table.pile("hand", THEM),
            table.view.seats[THEM]["deck"],
            each(table.theirs, "no_abilities"),
        )

    assert theirs(text, 1) == theirs("", 1)
    assert theirs(text, 2) != theirs("", 2)


# Modified rules


@rule("PT-2")
@pytest.mark.parametrize(
    ("text", "theirs", "mine"),
    [
        ("You have 3 actions each turn.", 2, 3),
        ("Your opponent has 5 fewer actions each turn.", 1, 2),
        ("At the end of your turn, your opponent loses an action next turn.", 1, 2),
        ("At the end of your turn, gain 2 actions next turn.", 2, 4),
    ],
)
def test_how_many_actions_a_turn_has(text, theirs, mine):
    table = led(text)
    assert [table.play("pass").view.actions_left for _ in range(2)] == [theirs, mine]


@rule("PT-2")
def test_a_turn_with_no_action_left_is_skipped():
    assert ordered("Your opponent loses 3 actions next turn.").play("pass").view.wave == 1


@pytest.mark.parametrize(
    ("text", "left"), [("Drawing is a free action.", [2, 2]), ("Once per turn, drawing is a free action.", [2, 1])]
)
def test_free_actions(text, left):
    table = led(text)
    assert [table.play("draw").view.actions_left for _ in range(2)] == left


@pytest.mark.parametrize(
    ("text", "moves", "rule_against"),
    [
        ("You can recruit to any row.", ["recruit net rear-center"], "PT-6"),
        ("Your corpses can attack.", ["attack vanguard-right vanguard-left"], "PT-18"),
        ("Your heroes can attack in any wave.", ["attack flank-left vanguard-left"], "PT-10"),
        ("Switching costs one action.", ["draw", "switch vanguard-right flank-left"], "PT-14"),
        (
            "Your heroes can act as soon as they are recruited.",
            ["recruit net vanguard-center", "attack vanguard-center vanguard-left"],
            "PT-3",
        ),
    ],
)
def test_a_leader_allows_what_the_rules_forbid(text, moves, rule_against):
    modified, plain = (
        led(words, {"vanguard-right": CORPSE, "flank-left": hero()}, LINE_UP, hand=[NET]).play(*moves[:-1])
        for words in (text, "")
    )
    assert plain.refuses(moves[-1]) == rule_against
    assert modified.play(moves[-1]).theirs["vanguard-left"].damage == moves[-1].startswith("attack")


@rule("PT-18")
def test_casualties_at_once():
    table = led("Casualties are checked immediately.", {"vanguard-left": hero(attack=6)}, LINE_UP).play(DUEL)
    assert (table.theirs["vanguard-left"].corpse, table.asked) == (True, (ME, "turn"))


@pytest.mark.parametrize(
    ("text", "move", "rule_against"),
    [
        ("Your opponent cannot use orders.", "order bolt", "PT-7"),
        ("Each enemy hero cannot attack.", DUEL, "PT-10"),
        ("Your heroes cannot be attacked.", DUEL, "PT-10"),
        ("Each enemy hero cannot cast spells.", "spell vanguard-left", "PT-11"),
        ("Each enemy hero cannot move.", "move vanguard-left rear-left", "PT-13"),
    ],
)
def test_an_ability_forbids_what_the_rules_allow(text, move, rule_against):
    table = battle({"vanguard-left": hero("Spell: Draw a card.")}, {**LINE_UP, LEADER: leader(text)}, hand=[BOLT])
    assert table.refuses(move) == rule_against


# The rest, each by what it leaves on the table


def outcome(table):
    piles = {name: table.pile(name) for name in ("hand", "discard")}
    return {
        "mine": each(table.mine, "damage"),
        "theirs": each(table.theirs, "damage"),
        "slots": set(table.theirs),
        **piles,
    }


@pytest.mark.parametrize(
    ("text", "moves", "key", "expected"),
    [
        ("Discard your hand.", [], "discard", ["net", "word"]),
        ("Discard your hand. Draw until you have 0 cards.", [], "hand", []),
        ("Discard each enemy hero.", [], "slots", {LEADER}),
        ("Shuffle each enemy hero in melee into its owner's deck.", [], "slots", {LEADER, "rear-left"}),
        ("Deal 1 damage to the enemy hero with the most life.", [], "theirs", {"rear-left": 1}),
        ("Deal 1 damage to the enemy hero with the least life.", [], "theirs", {"vanguard-left": 1}),
        ("Deal 1 damage to each enemy with intercept.", [], "theirs", {"vanguard-left": 1}),
        ("Deal 1 damage to up to 2 enemy heroes.", ["target enemy-rear-left", "decline"], "theirs", {"rear-left": 1}),
        (
            "Deal 9 damage to each enemy hero. Heal all damage from each hero with lethal damage.",
            [],
            "theirs",
            {"rear-left": 9},
        ),
        ("Deal 1 damage to both leaders. If your leader is damaged, heal it by 1.", [], "mine", {}),
        ("If you are the second player, deal 1 damage to your leader.", [], "mine", {}),
        ("If you are the first player, deal 1 damage to your leader.", [], "mine", {LEADER: 1}),
        ("Deal damage equal to the number of cards in your hand to your leader.", [], "mine", {LEADER: 1}),
        ("Put 2 burn markers on your leader. Damage it by the number of burn markers on it.", [], "mine", {LEADER: 2}),
        (
            "Put a burn token on each ally. Remove all burn tokens from it. Damage each ally with a burn token by 1.",
            [],
            "mine",
            {},
        ),
    ],
)
def test_what_an_order_leaves(text, moves, key, expected):
    theirs = {"vanguard-left": hero("Intercept."), "rear-left": hero(life=9)}
    assert outcome(ordered(text, theirs=theirs, hand=[NET]).play(*moves))[key] == expected


def test_drawing_up_to_a_number():
    assert len(ordered("Draw until you have 4 cards.", hand=[NET]).pile("hand")) == 4


@pytest.mark.parametrize(
    ("modifier", "order"),
    [
        ("cannot be healed", "Heal 1 damage from each enemy hero."),
        ("cannot be defeated by abilities", "Defeat each enemy hero."),
        ("cannot be chosen by enemy abilities", "Deal 1 damage to an enemy hero."),
        ("cannot move", "Move each enemy hero to an empty slot."),
    ],
)
def test_a_hero_is_proof_against_an_order(modifier, order):
    def is_touched(text):
        table = ordered(order, theirs={"rear-left": hero(text, damage=1)})
        return table.asked != (ME, "turn") or table.theirs["rear-left"].damage != 1

    assert (is_touched(f"This hero {modifier}."), is_touched("")) == (False, True)


@pytest.mark.parametrize(
    ("trigger", "times"),
    [
        ("At the start of each wave", 3),
        ("At the start of each round", 1),
        ("At the end of the flank wave", 1),
        ("At the start of the rear wave", 1),
        ("At the end of your opponent's turn", 3),
        ("At the start of your opponent's turn", 4),
        ("When you take the draw action", 2),
        ("When your opponent takes the draw action", 1),
        ("When your opponent sets a trap", 1),
        ("When your opponent starts an operation", 0),
        ("When an enemy hero moves", 1),
        ("When you use an order", 0),
        ("Once per round, when you take the draw action", 1),
    ],
)
def test_how_often_a_trigger_fires_up_to_the_next_round(trigger, times):
    table = led(f"{trigger}, {ZAP}.", theirs={"rear-left": hero()}, their_hand=[NET])
    table.play("draw", "draw", "draw", "trap net", "pass", "move rear-left rear-right").end_wave(2)
    assert table.theirs[LEADER].damage == times
