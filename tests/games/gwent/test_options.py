"""HC-11."""

import pytest

import sampan
from sampan.engine.state import unwrap_state
from sampan.games.catalog import load_game
from tests.games.gwent.table import ENEMY, ME, Table, game, leader, sheet_row, special
from tests.support import load_with, notations, rule, write_sheet

pytestmark = rule("HC-11")


def test_the_options_are_off_until_the_preset_turns_them_on():
    assert sampan.load("gwent").new(1).record()["options"] == {
        "min_units": 0,
        "stratagem": False,
        "stack_hazards": False,
        "choose_after_pass": False,
    }
    official = sampan.load("gwent", preset="official")
    assert official.new(1).record()["options"] == {
        "min_units": 13,
        "stratagem": True,
        "stack_hazards": True,
        "choose_after_pass": False,
    }
    assert list(official.decks) == list(sampan.load("gwent").decks)


@pytest.mark.parametrize(("units", "is_legal"), [(12, False), (13, True)])
def test_min_units(units, is_legal):
    cards = [sheet_row(f"Unit {n}") for n in range(13)] + [
        sheet_row(f"Spell {n}", type="special", power="") for n in range(13)
    ]
    names = [f"Unit {n}" for n in range(units)] + [f"Spell {n}" for n in range(25 - units)]
    deck = "\n".join(["The Hollow Mother", *names])
    assert load_with("gwent", cards).parse_deck(deck)
    if is_legal:
        assert load_with("gwent", cards, min_units=13).parse_deck(deck)
    else:
        with pytest.raises(sampan.Error, match=r"at least 13 units, and this has 12\. \(HC-11\)"):
            load_with("gwent", cards, min_units=13).parse_deck(deck)


def test_a_random_deck_keeps_to_min_units():
    strict = sampan.load("gwent", min_units=21)
    assert len({str(strict.random_deck(seed)) for seed in range(20)}) == 20


def with_stratagem(**layout):
    seed = next(seed for seed in range(20) if game(stratagem=True).new(seed).view(ME)["starter"] == ME)
    table = Table(seed, options={"stratagem": True}, **layout)
    side = unwrap_state(table.state).position.sides[ME]
    side.stratagem.zone = side.leader.zone
    return table


def test_only_the_starter_gets_the_stratagem():
    for seed in range(4):
        view = game(stratagem=True).new(seed).view(None)
        assert [bool(seat["stratagem"]) for seat in view["seats"]] == [seat == view["starter"] for seat in (0, 1)]


def test_the_stratagem_boosts_by_5_once_and_counts_as_an_order():
    table = with_stratagem(melee=[2]).play("order stratagem", "target melee-1")
    assert (table.melee, table.me["stratagem"], table.refusal("pass")) == ([7], None, "HC-6")


def test_a_used_stratagem_cannot_be_brought_back():
    texts = ("Play a card from your graveyard.", "Summon a card from your graveyard to an allied row.")
    for text in (*texts, "Move each card in your graveyard to your hand."):
        table = with_stratagem(melee=[2], hand=[special(text)]).play(
            "order stratagem", "target melee-1", "play special"
        )
        while table.turn == ME:
            table.play(table.moves[0])
        assert (table.me["score"], table.ids("hand"), table.ids("graveyard")) == (7, [], ["special"])


def test_nothing_touches_the_stratagem_and_it_goes_with_the_round():
    table = with_stratagem(enemy_hand=[special("Banish each card. Lock each card.")]).play("discard spare", "end")
    table.play("play special")
    assert "order stratagem" in notations(table.state, ME)
    table.play("pass", "pass")
    assert (table.view["round"], table.me["stratagem"], table.told("banish")) == (2, None, ["head-start"])


def test_a_record_keeps_the_stratagem():
    state = sampan.load("gwent", preset="official").new(3)
    assert sampan.replay(state.record()).view(None) == state.view(None)


def test_the_stratagem_option_needs_such_a_card(tmp_path):
    with pytest.raises(sampan.Error, match="needs a card of that type"):
        load_game("gwent", [write_sheet(tmp_path / "cards.csv", [sheet_row("Lone")])], "official", {}, alone=True)


@pytest.mark.parametrize(
    ("stacks", "second", "effect"),
    [
        (False, "Frost to an enemy row for 2 turns", ("frost", 2)),
        (True, "Frost to an enemy row for 2 turns", ("frost", 5)),
        (True, "Fog to an enemy row for 2 turns", ("fog", 2)),
        (True, "Frost to an enemy row", ("frost", None)),
    ],
)
def test_stack_hazards(stacks, second, effect):
    text = f"Apply Frost to an enemy row for 3 turns. Apply {second}."
    table = Table(options={"stack_hazards": stacks}, hand=[special(text)], leader=_waiting_leader())
    laid = table.play("play special", "row enemy-melee", "row enemy-melee").view["seats"][ENEMY]["row_effects"][0]
    assert (laid["card"]["id"], laid["turns"]) == effect


def _waiting_leader():
    """It keeps the turn from ending, and so the hazard from acting."""
    return leader("Order: Gain 1 coin.")
