import io
import zipfile

import pytest

import sampan
from sampan.games.importing import MOST_IMPORT_BYTES
from sampan.server.catalog.served_games import ServedGames
from sampan.server.packs import imports
from sampan.server.packs import queries as pack_queries
from tests.browser.packs import published_cards
from tests.server.conftest import SERVED_GAMES, Seat
from tests.server.saved import SavedPack
from tests.support import write_sheet

PACKS = "/api/client/packs"
LIST = "\n".join(["Reed King", *(f"2 Bog Piper {n}" for n in range(13))])


def post_import(client, content=None, game="gwent"):
    return client.post(PACKS, params={"game": game, "file_name": "cards.json"}, content=content or published_cards())


def test_an_imported_pack_is_reported_zipped_and_played_after_a_restart(start, tmp_path):
    with start() as client:
        pack = post_import(client).json()["id"]
    with start() as client:
        report = client.get(f"{PACKS}/{pack}").json()
        (stopped,) = report["unsupported"]
        assert (report["playable"], stopped["name"]["en"]) == (14, "<b>Tea Wraith</b>")
        assert "serve" in stopped["reason"]["en"].lower()

        zipfile.ZipFile(io.BytesIO(client.get(f"{PACKS}/{pack}/zip").content)).extractall(tmp_path)
        assert sampan.load("gwent", [tmp_path / "gwent-imported"]).parse_deck(LIST)

        check = SavedPack.uploaded(client, client.get(f"{PACKS}/{pack}/zip").content, "imported.zip").check()
        assert check["left_out"] == ["<b>Tea Wraith</b>"]
        assert ["set aside" in problem["text"]["en"] for problem in check["problems"]] == [True]

        def decks(alone):
            offered = client.get("/api/client/games/gwent", params={"pack": pack, "alone": alone}).json()
            return [deck["name"] for deck in offered["decks"]]

        (generated,) = decks(True)
        assert decks(False) == [*SERVED_GAMES.game("gwent").decks, generated]
        setup = {"game": "gwent", "players": ["human"] * 2, "decks": [LIST, None], "pack": pack, "alone": True}
        seat = Seat(client, client.post("/api/client/tables", json=setup).json()["id"])
        assert all(card["name"].startswith("Bog Piper") for card in seat.table()["view"]["seats"][0]["hand"])
        told = client.get(f"{seat.url}/cards").text + client.get(f"/api/client/tables/{seat.id}/room").text
        assert pack not in told

        for other in ({"pack": "nothing"}, {"game": "gwent-beta"}):
            assert "no such pack" in client.post("/api/client/tables", json=setup | other).json()["message"]


@pytest.mark.parametrize(
    ("content", "game", "said"),
    [
        (None, "gwent-beta", "Homecoming"),
        (None, "one-punch", "sheet"),
        (None, "chess", "no game"),
        (b"name,power", "gwent", "cards.json"),
        (b" " * (MOST_IMPORT_BYTES + 1), "gwent", "too large"),
    ],
    ids=["other edition", "other game", "no game", "not JSON", "huge"],
)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_kept(client, content, game, said):
    assert said in post_import(client, content, game).json()["message"]
    assert pack_queries.count_imported_packs(client.app.state.services.storage) == 0


def test_a_server_keeps_only_so_many_packs(client, monkeypatch):
    monkeypatch.setattr(imports, "MOST_PACKS", 1)
    assert [post_import(client).status_code for _ in range(2)] == [200, 429]


def test_a_served_sheet_with_rows_in_place_of_provisions_is_for_the_open_beta(tmp_path):
    card = {"name": "Lamplighter", "faction": "Neutral", "color": "bronze", "type": "unit", "power": 3, "text": ""}
    for game, column in [("gwent", {"provisions": 4}), ("gwent-beta", {"rows": "melee"})]:
        served_games = ServedGames([write_sheet(tmp_path / f"{game}.csv", [card | column])])
        assert [each for each in ("gwent", "gwent-beta") if "lamplighter" in served_games.game(each).pool.cards] == [
            game
        ]
