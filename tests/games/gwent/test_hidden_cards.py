"""Ambushes, and cards that act or change while they are hidden."""

import json

import pytest

from sampan.engine.state import unwrap_state
from tests.games.gwent.table import ENEMY, ME, Table, artifact, cast, deploy, leader, special, unit
from tests.support import rule

AMBUSHER = unit(6, "Ambush: When your opponent passes, boost self by 2.", name="lurker")
SNARE = artifact("Ambush: Damage the next unit your opponent plays by 5. Zeal. Order: Damage a unit by 3.", "snare")
PIT = artifact("Ambush: When your opponent plays a unit, before its Deploy, destroy it.", "pit")


def known_to_the_enemy(table):
    return json.dumps(
        [table.state.view(ENEMY), table.state.events(ENEMY)[table._earlier_events :], table.state.view(None)]
    )


@rule("GK-1")
def test_an_ambush_is_hidden_and_scores_nothing_until_it_springs():
    table = deploy(AMBUSHER).play("end")
    assert (table.me["score"], table["melee-1"]["face_down"]) == (0, True)
    assert table.state.view(ENEMY)["seats"][ME]["rows"] == [[None], []]
    assert "lurker" not in known_to_the_enemy(table)
    table.play("pass")
    assert (table.me["score"], table.told("spring")) == (8, ["lurker"])


@rule("GK-1", "GK-3")
def test_its_owner_sees_the_power_that_an_ambush_gained_in_hand():
    boosting = "Boost a unit in your hand by 3. Play a unit from your hand."
    table = cast(boosting, "target lurker", "target lurker", "place melee-1", hand=[AMBUSHER])
    assert (table["melee-1"]["power"], table["melee-1"]["sprung_power"]) == (0, 9)
    assert "sprung_power" not in known_to_the_enemy(table)


@rule("GK-1")
@pytest.mark.parametrize(
    ("text", "answers", "pile"),
    [
        ("Play a unit from your deck.", ("target lurker", "place melee-1"), "deck"),
        ("Play the top card from your deck.", ("place melee-1",), "deck"),
        ("Play a unit from your hand and boost it by 3.", ("target lurker", "place melee-1"), "hand"),
        ("Summon a unit from your deck to an allied row.", ("row melee", "target lurker"), "deck"),
        ("Play a unit from your deck on an allied row.", ("target lurker", "row melee"), "deck"),
        ("Play a unit from your graveyard.", ("target lurker", "place melee-1"), "grave"),
    ],
)
def test_an_ambush_played_by_another_card_stays_hidden(text, answers, pile):
    table = cast(text, *answers[:-1], **{pile: [AMBUSHER]})
    if pile != "grave":
        assert "lurker" not in known_to_the_enemy(table)
    table.play(answers[-1])
    assert table["melee-1"]["face_down"]
    assert "lurker" not in known_to_the_enemy(table)


@rule("GK-1")
def test_nothing_touches_or_notices_a_face_down_card():
    watcher = unit(1, "Thrive. When a unit appears, boost self by 1. Whenever you play a unit, boost self by 1.")
    assert deploy(AMBUSHER, ranged=[watcher]).ranged == [1]
    table = cast("Destroy an enemy unit. Damage each unit by 9. Banish each card.", enemy_melee=[AMBUSHER])
    assert (table.turn, table.enemy_melee) == (ENEMY, [None])


@rule("GK-1")
def test_a_trap_strikes_once_and_its_order_is_the_other_way_to_spring_it():
    table = deploy(unit(7), hand=[unit(7)], enemy_melee=[SNARE])
    assert (table.melee, table.told("spring")) == ([2], ["snare"])
    assert "order melee-1" not in table.moves
    table = Table(melee=[SNARE], enemy_melee=[4], enemy_hand=[7]).play("order melee-1", "target enemy-melee-1").idle()
    assert table.play("play unit", "place melee-2").enemy_melee == [1, 7]


@rule("GK-1")
def test_a_trap_may_strike_before_the_deploy():
    striker = unit(3, "Deploy: Gain 4 coins.")
    assert (deploy(striker, enemy_melee=[PIT]).me["coins"], deploy(striker, enemy_melee=[SNARE]).me["coins"]) == (0, 4)


@rule("GK-1")
def test_whether_a_turn_ends_by_itself_does_not_tell_which_ambush_it_is():
    assert [deploy(card).turn for card in (AMBUSHER, SNARE, unit(3))] == [ME, ME, ENEMY]


@rule("GK-1")
def test_an_unsprung_ambush_is_shown_only_when_the_board_is_cleared():
    table = Table(melee=[PIT], enemy_melee=[1]).play("pass", "pass")
    assert table.ids("graveyard") == ["pit"]


def test_a_resample_does_not_know_which_ambush_lies_there_even_as_it_is_about_to_spring():
    asker = unit(9, "Deploy: Boost a unit by 1.")
    table = deploy(asker, enemy_melee=[SNARE], enemy_deck=[AMBUSHER, unit(1)])
    powers = set()
    for seed in range(12):
        sample = table.state.resample(ME, seed)
        sample.apply("target melee-1")
        powers.add(sample.view(ME)["seats"][ME]["score"])
    assert powers == {5, 10}


@rule("GK-3")
def test_a_boost_in_hand_is_secret_and_is_played_with_the_card():
    text = "Boost each unit in your hand by 2."
    table, without_units = cast(text, hand=[3, 4]), cast(text, hand=[special(name="a"), special(name="b")])
    assert table.hand_powers() == [5, 6]
    assert known_to_the_enemy(table) == known_to_the_enemy(without_units)
    assert table.idle().play("play unit", "place melee-1").melee == [5]


def test_a_resample_does_not_carry_a_hidden_boost():
    table = cast("Boost a random unit in your hand by 9.", hand=[3], deck=[4, 5])
    for seed in range(6):
        hand = table.state.resample(ENEMY, seed).view(ME)["seats"][ME]["hand"]
        assert all(card["power"] == card["base_power"] for card in hand)


def test_a_card_grows_in_hand_and_deck_without_being_shown():
    grower = unit(
        2, "Whenever you play a special card, boost self by 1 while in your hand, deck or on the board.", "grower"
    )
    table = cast("Draw a card.", hand=[grower], deck=[grower])
    assert table.hand_powers() == [3, 3]
    assert "grower" not in known_to_the_enemy(table)


@pytest.mark.parametrize(("enemy", "score"), [(5, 0), (6, 4)])
def test_a_card_in_the_deck_is_shown_only_when_it_acts(enemy, score):
    text = (
        "At the start of your turn, if you are losing by more than 5, summon this unit from your deck to a random row."
    )
    table = Table(deck=[unit(4, text, "relief")], enemy_melee=[enemy]).idle(2)
    assert (table.me["score"], "relief" in known_to_the_enemy(table)) == (score, bool(score))


@pytest.mark.parametrize(("pile", "score"), [("grave", 5), ("hand", 3), ("deck", 3)])
def test_a_card_waits_in_the_pile_that_its_text_names(pile, score):
    ghost = unit(
        2, "Whenever you play a Soldier, summon this unit from your graveyard to a random allied row.", "ghost"
    )
    assert deploy(unit(3, tags=["Soldier"]), **{pile: [ghost]}).me["score"] == score


@rule("GK-5")
def test_a_revealed_card_stays_known_in_a_hand_but_not_in_a_deck():
    table = cast("Reveal a random unit from your opponent's hand.", enemy_hand=[unit(3, name="secret")])
    assert [(card["id"], card["revealed"]) for card in table.enemy["hand"] if card] == [("secret", True)]
    table = cast(
        "Reveal a random unit from your opponent's deck and boost an ally by its power.", melee=[1], enemy_deck=[7]
    )
    assert table.play("target melee-1").melee == [8]
    assert [card.seen for card in unwrap_state(table.state).position.sides[ENEMY].deck] == [0]


@rule("GK-5")
def test_revealing_sets_off_the_card_and_the_revealers_onlookers():
    eager = unit(4, "When you reveal this unit, summon it from your deck to the melee row.", "eager")
    onlooker = unit(1, "Whenever you reveal a card, boost self by 1.")
    table = cast("Reveal a random unit from your deck.", deck=[eager], ranged=[onlooker], enemy_ranged=[onlooker])
    assert (table.melee, table.ranged, table.enemy_ranged) == ([4], [2], [1])


@rule("GK-5")
def test_a_concealed_card_is_hidden_again():
    table = cast("Reveal each unit from your hand. Conceal a revealed unit from your hand.", "target unit", hand=[3])
    assert not any(table.state.view(ENEMY)["seats"][ME]["hand"])
    assert any(cast("Reveal each unit from your hand.", hand=[3]).state.view(ENEMY)["seats"][ME]["hand"])


def test_looking_at_cards_shows_them_to_one_player():
    deck = [unit(1, name=name) for name in ("first", "second", "third")]
    table = cast("Look at the top 2 cards in your opponent's deck and move one to their graveyard.", enemy_deck=deck)
    assert table.moves == ["target first", "target second"]
    assert "first" not in known_to_the_enemy(table)
    assert (table.play("target second").deck(ENEMY), table.ids("graveyard", ENEMY)) == (["first", "third"], ["second"])


@rule("GW-3")
@pytest.mark.parametrize("beta", [False, True])
def test_a_mulligan_is_not_a_discard(beta):
    text = "When you discard a card, gain 1 coin. Whenever you mulligan a card, gain 3 coins. Resilience."
    returned = unit(2, "When you discard this card, gain 1 coin.", "returned")
    layout = {"beta": beta, "melee": [unit(1, text)], "hand": [returned], "deck": [1] * 5}
    between_rounds = Table(**layout).play("pass", "pass", "mulligan returned")
    while "keep" in between_rounds.moves:
        between_rounds.play("keep")
    for table in (between_rounds, cast("Mulligan a unit.", "target returned", **layout)):
        assert (table.me["coins"], table.told("discard"), "returned" in table.deck()) == (3, [], True)


def test_a_mulliganed_card_may_play_itself():
    dancer = unit(2, "When you mulligan this unit, play it from your deck.", "dancer")
    table = cast("Mulligan a unit.", "target dancer", "place melee-1", hand=[dancer], deck=[5], leader=leader())
    assert (table.melee, table.hand_powers()) == ([2], [5])
