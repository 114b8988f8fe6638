import pytest

import sampan
from tests.server.conftest import match_of
from tests.server.saved import SavedPack, unit

HERO = {"name": "Tin", "attack": "1", "life": "3", "leader_name": "Tin King", "leader_attack": "1", "leader_life": "9"}
PIECE = {"name": "Tin", "type": "unit", "cost": "1", "health": "2", "attack": "1", "speed": "1"}
LEADER = unit("Tin", faction="Skellige", color="leader", type="leader")
CARDS = [
    ("gwent", unit("Tin", faction="Skellige", color="gold", provisions="15"), "hand"),
    ("gwent", unit("Tin", type="special", power="", text="Damage an enemy unit by 2."), "hand"),
    ("gwent", unit("Tin", type="artifact", power=""), "hand"),
    ("gwent", LEADER | {"power": "", "provisions": "15", "text": "Order: Damage an enemy unit by 2."}, "leader"),
    ("gwent", unit("Tin", color="token", type="stratagem", power="", text="Order: Boost a unit by 1."), "stratagem"),
    ("gwent-beta", unit("Tin", color="silver", rows="melee"), "hand"),
    ("gwent-beta", LEADER | {"rows": "melee"}, "leader"),
    ("one-punch", PIECE, "hand"),
    ("one-punch", {"name": "Tin", "type": "nexus", "health": "20", "attack": "1"}, "nexus"),
    *((game, HERO, "hand") for game in sampan.game_ids() if game.startswith("pixel-tactics")),
]


def held(seat, place):
    cards = seat.table()["view"]["seats"][seat.number][place]
    return [card["id"] for card in (cards if place == "hand" else [cards])]


@pytest.mark.parametrize(("game", "row", "place"), CARDS, ids=lambda value: value if isinstance(value, str) else "")
def test_the_player_starts_with_the_card_and_the_record_replays(client, game, row, place):
    seat = SavedPack.new(client, [{}, row], game).tried(1, game=game)
    assert "tin" in held(seat, place)
    assert seat.act(seat.next_turn()["actions"][0]).status_code == 200
    state = match_of(seat).clone()
    assert sampan.replay(state.record()).view(0) == state.view(0)


def test_a_token_is_tried_through_a_card_that_brings_it(client):
    imp = unit("Tin Imp", color="token")
    pack = SavedPack.new(client, [imp])
    assert "Add a card whose text names it" in pack.try_card(0).json()["message"]
    pack.change(rows=[imp, unit("Tin Caller", text="Deploy: Spawn Tin Imp on this row.")])
    assert "you have Tin Caller" in pack.try_card(0).json()["note"]["en"]
    assert "tin-caller" in held(pack.tried(0), "hand")


@pytest.mark.parametrize(
    ("row", "said"),
    [(unit("Tin", power="lots"), "column power"), (unit("Tin", provisions="400"), "costs too much"), ({}, "empty")],
)
def test_a_card_that_cannot_be_tried_says_why(client, row, said):
    assert said in SavedPack.new(client, [row]).try_card(0).json()["message"]
