import io
import zipfile
from functools import partialmethod

import pytest

import sampan
from sampan.cards.staging import imported_cards
from sampan.cards.staging.search import Staging
from sampan.games.importing import MOST_IMPORT_BYTES
from sampan.server.catalog.served_games import ServedGames
from sampan.server.packs import imports
from sampan.server.packs import queries as pack_queries
from tests.browser.packs import published_cards
from tests.games.gwent import gwent_one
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


def test_a_modern_pack_has_its_preset_its_names_and_its_refused_cards_in_the_builder(client):
    files = [gwent_one.file_of(gwent_one.CARDS), gwent_one.KOREAN]
    query = {"game": "gwent", "file_name": [each.name for each in files], "size": [len(each.data) for each in files]}
    body = b"".join(each.data for each in files)
    assert "did not arrive whole" in client.post(PACKS, params=query, content=body[1:]).json()["message"]
    terms = {"game": "gwent", "pack": client.post(PACKS, params=query, content=body).json()["id"], "alone": True}

    offered = client.get("/api/client/games/gwent", params=terms).json()
    assert {each["name"]: each["default"] for each in offered["options"]}.items() >= offered["presets"][
        "official"
    ].items()
    for options, count in [({}, 1), ({"stratagem": False}, 0)]:
        setup = terms | {"players": ["human"] * 2, "options": options}
        seat = Seat(client, client.post("/api/client/tables", json=setup).json()["id"])
        assert sum(side["stratagem"] is not None for side in seat.table()["view"]["seats"]) == count
    linked = client.post("/api/client/tables", json=setup | {"decks": ["https://www.playgwent.com/en/decks/1", None]})
    assert "does not open links" in linked.json()["message"]

    cards = {
        each["face"]["id"]: each for each in client.post("/api/client/decks/catalogue", json=terms).json()["cards"]
    }
    broker, wraith = cards["700020"], cards["700030"]
    assert (broker["facets"]["faction"], broker["facets"]["set"]) == (["Syndicate", "Monsters"], ["Salt Roads"])
    assert broker["face"]["name"]["ko"] == "장어 중개인"
    assert (wraith["is_set_aside"], wraith["most"], wraith["face"]["text"]["en"]) == (True, 0, "Deploy: Serve scones.")
    assert [cards[each]["is_offered"] for each in ("700003", "700012", "700030")] == [False, True, True]
    draft = terms | {"cards": {"700001": 1, "700010": 1, "700030": 1}}
    check = client.post("/api/client/decks/check", json={"draft": draft}).json()
    assert (check["limits"][0]["used"], "set aside" in check["problems"][0]["text"]["en"]) == (0, True)

    part = client.post(f"{PACKS}/{terms['pack']}/stage", params={"unstaged": 2})
    assert part.json()["unstaged"] == 0


def test_an_import_writes_how_far_it_has_come_and_its_last_cards_are_staged_later(tmp_path, monkeypatch):
    monkeypatch.setattr(imported_cards, "MOST_PART_WORK", 1)
    # An idle card uses all the work that it may.
    monkeypatch.setattr(Staging, "stage", partialmethod(Staging.stage, most_work=20_000))
    texts = [
        "Deploy: Boost self by 1.",
        "Deploy: Boost self by 2.",
        "Deploy: Destroy each enemy unit. Lock an enemy unit.",
    ]
    file = gwent_one.file_of([gwent_one.entry(at, f"Card {at}", text) for at, text in enumerate(texts, 1)])
    assert imports.progress_in(tmp_path / "progress") == {"done": 0, "total": 0}
    pack = imports.compile_pack("gwent", [file], tmp_path / "progress")
    progress = imports.progress_in(tmp_path / "progress")
    assert progress["done"] == progress["total"] > len(texts)
    assert (pack.report["unstaged"], imports.stage_part(pack, 2)) == (2, {"idle": [], "unstaged": 1})
    assert [card["id"] for card in imports.stage_part(pack, 1)["idle"]] == ["3"]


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
