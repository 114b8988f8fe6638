"""Staging the card that is being edited."""

from tests.server.saved import SavedPack, unit


def test_a_saved_row_is_staged_among_the_cards_of_its_pack(client):
    rows = [
        unit("Caller", text="Deploy: Spawn a Goatling. Heal a boosted unit."),
        unit("Goatling", text="Deploy: Draw a card."),
        unit("Half", text="Deploy: Boost"),
    ]
    pack = SavedPack.new(client, rows)
    caller, goatling, half, missing = (client.post(f"{pack.url}/stage", json={"row": row}).json() for row in range(4))
    (idle,) = caller["idle"]
    assert idle["column"] == "text" and "the part “Heal a boosted unit.”" in idle["text"]["en"]
    assert goatling["idle"] == [] and goatling["positions"] > 0
    assert half == missing == {"revision": 1, "positions": 0, "idle": []}
