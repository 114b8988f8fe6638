"""What makes a deck, and what makes a card."""

from functools import cache

import pytest

import sampan
from sampan.games.public import unwrap_game
from tests.games.gwent.table import sheet_row
from tests.support import load_with, rule

FACTIONS = ("Monsters", "Northern Realms", "Scoia'tael", "Skellige", "Nilfgaard", "Syndicate")
# 24 cards and 96 provisions.
FILLERS = [f"2 Filler {letter}" for letter in "ABCDEFGHIJKL"]


def leader_row(name, text="", **cells):
    return sheet_row(name, text, **{"color": "leader", "type": "leader", "power": "", "provisions": 12, **cells})


@cache
def game():
    cards = [sheet_row(line[2:]) for line in FILLERS]
    cards += [leader_row(f"{faction} Chief", faction=faction) for faction in FACTIONS]
    cards += [sheet_row(f"{faction} Recruit", faction=faction) for faction in FACTIONS]
    cards += [sheet_row("Crown", color="gold"), sheet_row("Dear", provisions=66), sheet_row("Dearer", provisions=67)]
    return load_with("gwent", cards)


def broken_rules(*lines):
    try:
        game().parse_deck("\n".join([*FILLERS, *lines]))
    except sampan.Error as error:
        return [problem.rule for problem in error.problems]
    return []


@rule("GW-2")
@pytest.mark.parametrize("faction", FACTIONS)
def test_a_deck_holds_its_leaders_faction_and_neutral_cards(faction):
    for other in FACTIONS:
        assert broken_rules(f"{faction} Chief", f"{other} Recruit") == ([] if other == faction else ["GW-2"])


@rule("GW-2")
@pytest.mark.parametrize("leaders", [[], ["2 Monsters Chief"], ["Monsters Chief", "The Hollow Mother"]])
def test_a_deck_has_exactly_one_leader(leaders):
    assert broken_rules("Crown", *leaders) == ["GW-2"]


@rule("GW-2", "HC-1")
def test_twenty_four_cards_and_a_leader_are_too_few():
    assert broken_rules("Monsters Chief") == ["HC-1"]


@rule("HC-1")
@pytest.mark.parametrize(
    ("line", "broken"),
    [("Crown", []), ("2 Crown", ["HC-1"]), ("2 Monsters Recruit", []), ("Filler A", ["HC-1"]), ("Gnawer", ["HC-1"])],
)
def test_one_gold_two_bronze_and_no_token(line, broken):
    assert broken_rules("Monsters Chief", line) == broken


@rule("HC-2")
def test_provisions_stop_at_150_and_the_leaders_bonus():
    assert broken_rules("Monsters Chief", "Dear") == []
    assert broken_rules("Monsters Chief", "Dearer") == ["HC-2"]


@pytest.mark.parametrize(
    ("card", "column"),
    [
        (sheet_row("Odd", power=0), "power"),
        (sheet_row("Odd", type="special"), "power"),
        (sheet_row("Odd", provisions=""), "provisions"),
        (sheet_row("Odd", color="leader"), "color"),
        (sheet_row("Odd", type="hazard", power=""), "color"),
        (sheet_row("Odd", "Order: Gain 1 coin.\nOrder (Melee): Gain 2 coins."), "text"),
        (sheet_row("Odd", "Fee 0: Boost self by 1."), "text"),
        (sheet_row("Odd", "Charges: 2."), "text"),
        (sheet_row("Odd", "Cooldown: 2. Deploy: Gain 1 coin."), "text"),
        (leader_row("Odd", "Deploy: Gain 1 coin."), "text"),
    ],
)
def test_a_card_that_cannot_work_is_refused_with_its_place(card, column):
    with pytest.raises(sampan.Error) as refusal:
        load_with("gwent", [card])
    assert [(problem.row, problem.column) for problem in refusal.value.problems] == [(2, column)]


def test_a_random_deck_can_be_made_for_every_built_in_leader():
    built_in = sampan.load("gwent")
    leaders = {str(built_in.random_deck(seed)).splitlines()[0] for seed in range(90)}
    assert len(leaders) == sum(card["type"] == "leader" for card in unwrap_game(built_in).pool.cards.values())
