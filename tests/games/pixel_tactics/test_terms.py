"""Neighbours, "hero", "no abilities", and decks."""

import pytest

import sampan
from tests.games.pixel_tactics.table import CORPSE, LEADER, SLOTS, battle, each, held, hero, leader, sheet_row
from tests.support import load_with, rule

FULL = {slot: hero(attack=0) for slot in SLOTS if slot != LEADER} | {LEADER: leader(attack=0)}
HUSH = held("hush", "Order: Each ally has no abilities this wave.")


@rule("PT-23")
@pytest.mark.parametrize(
    ("slot", "who", "reached"),
    [
        ("flank-left", "This hero's forerunner has", {"vanguard-left"}),
        ("flank-left", "This hero's supporter has", {"rear-left"}),
        ("vanguard-left", "This hero's forerunner has", set()),
        ("rear-right", "This hero's supporter has", set()),
        ("rear-center", "This hero's forerunner has", set()),
        ("vanguard-center", "This hero's supporter has", set()),
        ("flank-left", "Adjacent heroes have", {"vanguard-left", "rear-left"}),
        ("vanguard-right", "Adjacent heroes have", {"vanguard-center", "flank-right"}),
        ("flank-left", "Each adjacent ally has", {"vanguard-left", "rear-left", LEADER}),
        ("flank-left", "Your heroes have", set(SLOTS) - {LEADER}),
        ("flank-left", "Each hero or leader in your unit has", set(SLOTS)),
        ("flank-left", "Each hero in your flank has", {"flank-left", "flank-right"}),
    ],
)
def test_whom_a_word_reaches(slot, who, reached):
    table = battle({**FULL, slot: hero(f"{who} +1 attack.", attack=0)}, FULL)
    assert (set(each(table.mine, "attack")), each(table.theirs, "attack")) == (reached, {})


@rule("PT-23")
@pytest.mark.parametrize("between", [{}, {"flank-left": CORPSE}])
def test_no_word_reaches_across_a_gap_or_a_corpse(between):
    text = "This hero's forerunner has +1 life. This hero's supporter has +1 life. Adjacent heroes have +1 life."
    table = battle({"vanguard-left": hero(text), "rear-left": hero(text), **between})
    assert (table.mine["vanguard-left"].life, table.mine["rear-left"].life) == (5, 5)


@rule("PT-23")
def test_a_leader_is_an_enemy_but_not_a_hero():
    hand = [held("bolt", "Order: Deal 1 damage to an enemy hero."), held("dart", "Order: Deal 1 damage to an enemy.")]
    table = battle(theirs={"rear-left": hero(), "rear-right": CORPSE}, hand=hand).play("order bolt")
    assert table.refuses(f"target enemy-{LEADER}") == "PT-23"
    table.play("target enemy-rear-left", "order dart")
    assert table.choices() == [f"target enemy-{LEADER}", "target enemy-rear-left"]


@rule("PT-23")
def test_on_a_leader_this_hero_is_the_leader():
    table = battle({**FULL, LEADER: leader("This hero has +1 attack. This hero's forerunner has +2 attack.", 0)})
    assert each(table.mine, "attack") == {LEADER: 1, "vanguard-center": 2}


@rule("PT-24")
def test_no_abilities_switches_off_all_that_is_printed():
    text = "Intercept. Ranged attack. This hero has +2 life. Spell: Draw a card. When this hero attacks, draw a card."
    table = battle({"vanguard-left": hero(text, attack=3), LEADER: leader("Action: Draw a card.")}, hand=[HUSH])
    monk = table.play("order hush").mine["vanguard-left"]
    assert (monk.no_abilities, monk.intercept, monk.ranged, monk.attack, monk.life) == (True, False, False, 3, 5)
    assert (table.refuses("spell vanguard-left"), table.refuses(f"action {LEADER}")) == ("PT-24", "PT-24")
    assert table.play(f"attack vanguard-left {LEADER}").pile("hand") == []
    assert table.end_wave().mine["vanguard-left"].life == 7


@rule("PT-24")
def test_no_abilities_leaves_what_other_cards_give():
    pending = held("gift", "Order: Give your heroes +2 attack. Your heroes have ranged attack from now on.")
    banner = held("banner", "Operation: Your heroes have intercept.")
    monk = battle({"rear-left": hero()}, hand=[pending, HUSH], reserve=[banner]).play("order gift", "order hush")
    monk = monk.mine["rear-left"]
    assert (monk.no_abilities, monk.attack, monk.ranged, monk.intercept) == (True, 3, True, True)


@rule("PT-25")
def test_a_deck_is_any_25_different_cards():
    game = load_with("pixel-tactics", [sheet_row("Stranger", {"set": "Another"})])
    lines = [line for line in str(game.decks["lantern-road"]).splitlines() if line[:1].isdigit()]
    mixed = game.parse_deck("\n".join([*lines[1:], "Stranger"]))
    assert "Stranger" in str(mixed)
    assert game.new(1, [mixed, mixed]).waiting == (0, 1)
    for wrong in (lines[1:], [*lines, "Stranger"], [*lines[2:], "2 Stranger"]):
        with pytest.raises(sampan.Error) as refusal:
            game.parse_deck("\n".join(wrong))
        assert [problem.rule for problem in refusal.value.problems] == ["PT-25"]
