"""Orders on other cards, rearranging a unit, ordering a deck, and copying a leader."""

import pytest

from tests.games.pixel_tactics.table import CORPSE, LEADER, ME, THEM, battle, each, held, hero, leader, ordered
from tests.support import rule

FRONT, BACK, SIDE = "vanguard-left", "rear-left", "vanguard-right"
ZAP = held("zap", "Do 3 damage to the opposing leader.")
JAB = held("jab", "적 리더에게 1 피해를 준다.")
NET = held("net", "Trap: When your opponent uses an order, cancel that order.")


def ids(grid):
    return {slot: card.id for slot, card in grid.items() if slot != LEADER}


@rule("PT-55")
def test_an_activated_order_is_shown_and_stays_in_the_hand():
    table = ordered("Activate an order from your hand.", hand=[ZAP, held("monk")])
    assert table.choices() == ["target zap"]
    table.play("target zap")
    assert (table.theirs[LEADER].damage, table.pile("hand")) == (3, ["zap", "monk"])
    assert [card and card["id"] for card in table.state.view(THEM)["seats"][ME]["hand"]].count("zap") == 1


@rule("PT-55")
def test_a_leaders_order_is_on_its_other_side():
    table = ordered("Use your leader's order effect.", {LEADER: leader() | {"hand": ZAP["hand"]}})
    assert table.theirs[LEADER].damage == 3


@rule("PT-55")
def test_the_opponent_picks_the_card_whose_order_is_activated():
    table = ordered("An opponent must reveal a card from their hand. Execute its order.", their_hand=[ZAP, JAB])
    assert (table.asked, table.view.seats[THEM]["hand"]) == ((THEM, "card"), [None, None])
    table.play("target jab")
    assert (table.theirs[LEADER].damage, table.pile("hand", THEM)) == (1, ["zap", "jab"])


def test_a_borrowed_order_goes_to_its_owners_pile():
    text = "Take a random card from the enemy hand, activate its order and discard it."
    table = ordered(text, their_hand=[ZAP])
    assert (table.theirs[LEADER].damage, table.pile("discard", THEM)) == (3, ["zap"])


@rule("PT-55")
def test_orders_that_a_card_has_you_use_are_free_and_answered():
    mine = {BACK: hero("When you use an order, give this hero +1 attack.")}
    table = ordered("Use as many orders as you like.", mine, hand=[ZAP, JAB, held("monk")], their_reserve=[NET])
    table.play("decline", "target zap", "spring net", "target jab")
    assert table.choices() == ["decline"]
    table.play("decline")
    assert (table.theirs[LEADER].damage, table.mine[BACK].attack, table.view.actions_left) == (1, 3, 1)
    assert table.pile("discard") == ["zap", "jab", "word"]


@pytest.mark.parametrize(("barred", "damage"), [("", 3), ("Your opponent cannot use orders.", 0)])
def test_a_revealed_card_is_used_as_an_order_unless_orders_are_barred(barred, damage):
    mine = {FRONT: hero("Attack: Reveal a card from your hand. Play it as an order.")}
    table = battle(mine, {LEADER: leader(barred)}, hand=[ZAP]).play(f"spell {FRONT}")
    assert (table.theirs[LEADER].damage, len(table.pile("discard"))) == (damage, damage // 3)


@rule("PT-56")
def test_rearranging_moves_and_switches_each_card_once():
    table = ordered("Freely rearrange your heroes and corpses.", {FRONT: hero(), BACK: CORPSE, SIDE: hero()})
    table.play(f"target {FRONT}", f"slot {BACK}")
    assert table.choices() == [f"target {SIDE}", f"target {FRONT}", "decline"]
    assert f"slot {BACK}" not in table.play(f"target {FRONT}").choices()
    table.play("slot rear-right", "decline")
    assert ids(table.mine) == {SIDE: f"my-{SIDE}", BACK: f"my-{FRONT}", "rear-right": f"my-{BACK}"}


@rule("PT-56")
def test_rearranged_cards_of_a_line_stay_in_it():
    table = ordered("Rearrange each hero in your rear.", {FRONT: hero(), BACK: hero()}).play(f"target {BACK}")
    assert table.choices() == ["slot rear-center", "slot rear-right"]


def test_reviving_with_little_life():
    assert ordered("Revive each corpse with 2 life left.", {BACK: CORPSE}).mine[BACK].damage == 3


def test_a_corpse_can_be_moved():
    table = ordered("Move a corpse to any empty space.", {BACK: CORPSE}).play(f"target {BACK}", f"slot {SIDE}")
    assert each(table.mine, "corpse") == {SIDE: True}


def test_recruiting_several_keeps_to_the_row_of_the_first():
    table = ordered("Recruit any number of heroes to one wave.", hand=[ZAP, JAB, NET])
    assert table.play("target zap", "slot flank-left", "target jab").choices() == ["slot flank-right"]
    table.play("slot flank-right")
    assert (ids(table.mine), table.asked) == ({"flank-left": "zap", "flank-right": "jab"}, (ME, "turn"))


def test_recruiting_up_to_a_number():
    table = ordered("Recruit up to 1 hero to the rear.", hand=[ZAP, JAB]).play("target zap", f"slot {BACK}")
    assert (ids(table.mine), table.asked) == ({BACK: "zap"}, (ME, "turn"))


def test_recruiting_the_top_card_of_the_enemy_deck():
    table = ordered("Recruit the top card of your opponent's deck.")
    size = table.view.seats[THEM]["deck"]
    table.play(f"slot {BACK}")
    assert (list(ids(table.mine)), ids(table.theirs), table.view.seats[THEM]["deck"]) == ([BACK], {}, size - 1)


@rule("PT-56")
def test_a_fallen_enemy_is_raised_on_my_side_and_goes_back_to_its_owner():
    boss = leader(
        "When an enemy hero dies, you may put it into your unit and revive it. "
        "Heroes revived this way have a life of 1 and leave no corpse."
    )
    table = ordered("Defeat each enemy hero.", {LEADER: boss}, {FRONT: hero()}, [held("quake", "Defeat each hero.")])
    table.play("accept", f"slot {BACK}")
    assert (ids(table.theirs), table.mine[BACK].life, table.mine[BACK].corpse) == ({}, 1, False)
    table.play("order quake")
    assert (ids(table.mine), table.pile("discard", THEM)) == ({}, [f"their-{FRONT}"])


def offered(table):
    return [move.removeprefix("target ") for move in table.choices("target")]


@rule("PT-58")
def test_cards_go_back_in_the_chosen_order_which_only_their_player_knows():
    table = ordered("Reveal the top 3 cards of your deck and put them back in any order. Draw 2 cards.")
    first, second, third = offered(table)
    table.play(f"target {third}", f"target {first}")
    assert table.pile("hand") == [third, first]
    assert [known["id"] for known in table.view.seats[ME]["known_deck"]] == [second]
    theirs = table.state.view(THEM)["seats"][ME]
    assert (theirs["hand"], "known_deck" in theirs) == ([None, None], False)


def test_three_cards_go_to_three_places():
    table = ordered("Draw 3 cards. Put one on top, one in your hand, and discard the last.")
    first, second, third = offered(table)
    assert table.asked == (ME, "top")
    table.play(f"target {second}", f"target {third}")
    assert (table.pile("hand"), table.pile("discard")) == ([third], [first, "word"])
    assert table.play("draw").pile("hand") == [third, second]
    assert second not in str(table.state.events(THEM))


@rule("PT-57")
def test_a_leader_copies_the_ability_and_stats_of_the_other():
    mirror = leader("This leader has the same life, attack and ability as the enemy leader.", 1, 9)
    original = leader(
        "Your heroes have +2 attack. When an enemy hero falls, draw a card. Action: Defeat each enemy hero.", 4, 30
    )
    table = battle({LEADER: mirror, BACK: hero()}, {LEADER: original, BACK: hero()})
    assert (table.mine[LEADER].attack, table.mine[LEADER].life, table.mine[BACK].attack) == (4, 30, 3)
    assert len(table.play(f"action {LEADER}").pile("hand")) == 1
    twins = battle({LEADER: mirror}, {LEADER: mirror | {"leader_life": 12}})
    assert (twins.mine[LEADER].life, twins.theirs[LEADER].life) == (9, 12)


@pytest.mark.parametrize(
    ("text", "answers", "mine", "theirs"),
    [
        ("Do 1 damage to all heroes in one column of both units.", [BACK], [FRONT, BACK], [FRONT, "flank-left"]),
        ("Choose a column. All heroes in that column take 1 damage.", [f"enemy-{FRONT}"], [], [FRONT, "flank-left"]),
        ("Do 1 damage to each hero in a single wave.", [f"enemy-{SIDE}"], [], [FRONT, SIDE]),
        ("Do 1 damage to each hero in the current wave.", [], [FRONT], [FRONT, SIDE]),
        ("Apply 1 damage to the first hero in each column.", [], [FRONT], [FRONT, SIDE]),
        ("Apply 1 damage to each hero directly behind a corpse.", [], [BACK], []),
        ("Do 1 damage to a hero and its supporter.", [f"enemy-{FRONT}"], [], [FRONT, "flank-left"]),
        ("Do 1 damage to 2 different heroes.", [BACK, f"enemy-{SIDE}"], [BACK], [SIDE]),
        ("Do 1 damage to an enemy hero of your opponent's choice.", [SIDE], [], [SIDE]),
        ("Do 1 damage to either leader.", [LEADER], [LEADER], []),
    ],
)
def test_words_for_cards_by_their_place(text, answers, mine, theirs):
    own = {FRONT: hero(), "flank-left": CORPSE, BACK: hero()}
    table = ordered(text, own, {FRONT: hero(), SIDE: hero(), "flank-left": hero()})
    table.play(*(f"target {answer}" for answer in answers))
    assert (list(each(table.mine, "damage")), list(each(table.theirs, "damage"))) == (mine, theirs)


@pytest.mark.parametrize(
    ("text", "mine", "theirs"),
    [
        ("+2 strength while standing behind a corpse.", {BACK: 3}, {}),
        ("+2 strength while in front of a corpse.", {}, {}),
        ("+1 strength for each damage on this hero.", {BACK: 3}, {}),
        ("Other heroes in this wave have +1 strength.", {}, {}),
        ("Each hero in this wave has +1 strength.", {BACK: 2}, {}),
        ("Each hero in the facing column has +1 strength.", {}, {FRONT: 2}),
        ("Your heroes have +1 strength if they are damaged.", {BACK: 2}, {}),
        (
            "If you are second player, your heroes have +1 attack. Otherwise, they have +2 attack.",
            {FRONT: 3, BACK: 3},
            {},
        ),
        ("Your heroes have +1 strength while damaged.", {BACK: 2}, {}),
        ("Each enemy hero in this column has +1 strength.", {}, {FRONT: 2}),
        ("This hero has +1 attack for each point of the round number.", {BACK: 3}, {}),
    ],
)
def test_lasting_bonuses(text, mine, theirs):
    table = battle({FRONT: hero(), "flank-left": CORPSE, BACK: hero(text, damage=2)}, {FRONT: hero(), SIDE: hero()})
    raised = [
        {slot: card.attack for slot, card in grid.items() if card.attack > 1} for grid in (table.mine, table.theirs)
    ]
    assert raised == [mine, theirs]


DONE = "If you do, deal 1 damage to the enemy leader."


@pytest.mark.parametrize(
    ("text", "able", "unable", "answers"),
    [
        ("Clear each corpse.", {BACK: CORPSE}, {BACK: hero()}, []),
        ("Revive each corpse.", {BACK: CORPSE}, {BACK: hero()}, []),
        ("Switch each hero with a corpse.", {BACK: hero(), FRONT: CORPSE}, {BACK: hero()}, [f"target {FRONT}"]),
        ("Each allied hero makes an attack.", {BACK: hero(attack=0)}, {}, [f"target enemy-{LEADER}"]),
        (
            "Each allied hero makes an attack.",
            {BACK: hero(attack=0)},
            {BACK: hero("Cannot attack.")},
            [f"target enemy-{LEADER}"],
        ),
        (
            "Each allied hero makes a ranged attack.",
            {BACK: hero(attack=0)},
            {BACK: hero("Cannot attack.")},
            [f"target enemy-{LEADER}"],
        ),
        ("Swap each hero with a hero from your hand.", {BACK: hero()}, {}, ["target zap"]),
        (
            "Move 1 damage from your leader to a hero.",
            {BACK: hero(), LEADER: leader(damage=1)},
            {BACK: hero()},
            [f"target {BACK}"],
        ),
    ],
)
def test_if_you_do_asks_whether_it_was_done(text, able, unable, answers):
    assert ordered(f"{text} {DONE}", able, hand=[ZAP]).play(*answers).theirs[LEADER].damage == 1
    assert ordered(f"{text} {DONE}", unable, hand=[ZAP]).theirs[LEADER].damage == 0


@pytest.mark.parametrize(
    ("text", "unable"),
    [
        ("this hero strikes back", {FRONT: hero("Enemy heroes cannot attack.")}),
        ("redirect that attack to each other allied hero", None),
    ],
)
def test_if_you_do_after_answering_an_attack(text, unable):
    guard = hero(f"When this hero is attacked, {text}. {DONE}")
    duel = f"attack {FRONT} {FRONT}"
    assert battle({FRONT: hero()}, {FRONT: guard, BACK: hero()}).play(duel).mine[LEADER].damage == 1
    assert battle(unable or {FRONT: hero()}, {FRONT: guard}).play(duel).mine[LEADER].damage == 0


def test_discarding_every_card_of_a_kind_from_a_reserve():
    plans = [held(name, "Operation: Your heroes have +1 life.") for name in ("plan", "plot")]
    pit = held("pit", "Trap: When an enemy hero moves, draw a card.")
    table = ordered("Discard all enemy operations.", their_reserve=[plans[0], pit, plans[1]])
    assert (table.pile("reserve", THEM), table.pile("discard", THEM)) == (["pit"], ["plan", "plot"])


def test_recruiting_from_the_deck_leaves_it_unknown():
    table = ordered("Search your deck for a card and recruit it.", my_deck=[ZAP]).play("target zap", f"slot {BACK}")
    assert (ids(table.mine), "known_deck" in table.view.seats[ME]) == ({BACK: "zap"}, False)
