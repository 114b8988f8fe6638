"""Replacing a pack's cards from a file, and renaming them: neither loses a deck, a picture or a related card."""

import io
import zipfile

import pytest
from PIL import Image

import sampan
from sampan.cards.sheets.export import as_csv
from sampan.games.public import unwrap_game
from sampan.server.packs import store as pack_store
from sampan.server.packs.renames import with_identities
from tests.server.conftest import SERVED_GAMES, Seat
from tests.server.packs.test_pack_files import FOLDER, zip_of
from tests.server.saved import SavedPack, png, unit

STARTER = str(next(iter(SERVED_GAMES.game("gwent").decks.values())))


def sheet_of(*rows):
    return as_csv(list({column: None for row in rows for column in (*row, "text")}), rows).encode()


def files_of(pack):
    archive = zipfile.ZipFile(io.BytesIO(pack.download("zip").content))
    return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}


def test_a_zip_leaves_the_deck_lists_pictures_and_settings_that_it_does_not_have(client):
    pack = SavedPack.uploaded(client, zip_of(FOLDER), "tin.zip")
    before = files_of(pack)
    new = {"cards.csv": sheet_of(unit("Iron Gate")), "decks/iron.txt": b"2 Iron Gate"}
    pack.send("upload", zip_of(new), "iron.zip")
    after = files_of(pack)
    assert b"Iron Gate" in after["cards.csv"]
    assert after == before | {"cards.csv": after["cards.csv"], "decks/iron.txt": b"2 Iron Gate"}


def test_undoing_a_zip_gives_back_every_file_as_it_was(client):
    pack = SavedPack.uploaded(client, zip_of(FOLDER), "tin.zip")
    before, rows = files_of(pack), pack.shown()["rows"]
    new = {
        "cards.csv": sheet_of(unit("Iron Gate", notes="new column")),
        "그림/망루.PNG": png(7),
        "gate.png": png(8),
        "decks/양철.txt": b"1 Iron Gate",
        "decks/iron.txt": b"2 Iron Gate",
        "pack.toml": b"# Theirs\n",
    }
    replaced = pack.send("upload", zip_of(new), "iron.zip").json()["replaced"]
    assert (files_of(pack)["그림/망루.png"], files_of(pack)["decks/양철.txt"]) == (png(7), b"1 Iron Gate")
    # The second is what a browser sends when the first answer is lost.
    assert [pack.change(rows=rows, revision=2, **replaced).json() for _ in range(2)] == [{"revision": 3}] * 2
    assert files_of(pack) == before


def test_a_full_pack_takes_new_pictures_and_says_that_undo_cannot_restore_the_old(client, monkeypatch):
    old, new = png(1, side=100), png(2, side=100)
    monkeypatch.setattr(pack_store, "MOST_BYTES", len(old) * 3 // 2)
    cards = {"cards.csv": sheet_of(unit("Tin", picture="tin.png"))}
    pack = SavedPack.uploaded(client, zip_of(cards | {"tin.png": old}), "tin.zip")
    answer = pack.send("upload", zip_of(cards | {"tin.png": new}), "tin.zip").json()
    assert "Undo will not bring them back" in answer["notes"][0]["en"]
    assert files_of(pack)["tin.png"] == new


def test_a_pack_that_would_not_fit_drops_the_old_pictures_that_no_card_uses_and_says_so(client, monkeypatch):
    large = png(1, side=100)
    monkeypatch.setattr(pack_store, "MOST_BYTES", len(large) * 3 // 2)
    old = {"cards.csv": sheet_of(unit("Tin", picture="a.png")), "a.png": large, "b.png": png(2)}
    pack = SavedPack.uploaded(client, zip_of(old), "tin.zip")
    rows = pack.shown()["rows"]
    cards = sheet_of(unit("Tin", picture="art/a.png"), unit("Lead", picture="b.png"))
    answer = pack.send("upload", zip_of({"cards.csv": cards, "art/a.png": large}), "tin.zip").json()
    assert "dropped (1): a.png. Undo will not" in answer["notes"][-1]["en"]
    assert {name: data for name, data in files_of(pack).items() if name.endswith(".png")} == {
        "art/a.png": large,
        "b.png": png(2),
    }
    assert pack.change(rows=rows, **answer["replaced"]).status_code == 200


def test_a_zip_with_a_large_webp_uploads_and_so_does_its_download(client):
    picture = io.BytesIO()
    Image.new("RGB", (2048, 3072), "teal").save(picture, "WEBP", lossless=True, method=0)
    files = {"cards.csv": sheet_of(unit("Tin", picture="a.webp")), "a.webp": picture.getvalue()}
    pack = SavedPack.uploaded(client, zip_of(files), "tin.zip")
    again = SavedPack.uploaded(client, pack.download("zip").content, "tin.zip")
    assert files_of(again)["a.webp"] == picture.getvalue()


def test_an_upload_does_not_overwrite_what_another_tab_has_saved(client):
    pack = SavedPack.new(client, [unit("Tin")])
    pack.change(rows=[unit("Tin"), unit("Lead", power="9")])
    params = {"file_name": "iron.csv", "revision": 1}
    answer = client.post(f"{pack.url}/upload", params=params, content=sheet_of(unit("Iron")), headers=pack.headers)
    assert (answer.status_code, len(pack.shown()["rows"])) == (409, 2)


@pytest.mark.parametrize(
    ("old", "new", "added"),
    [
        ([unit("양철 망루")], [unit("Tin Tower", name_ko="양철 망루", power="5")], [{"id": "양철-망루"}]),
        ([unit("Tin")], [unit("Iron")], [{"id": "tin", "former_names": "Tin"}]),
        ([unit("Tin", id="t")], [unit("Iron", id="t", power="5")], [{"former_names": "Tin"}]),
        ([unit("Iron", id="tin", former_names="Tin")], [unit("Iron")], [{"id": "tin", "former_names": "Tin"}]),
        ([unit("Iron", id="tin", former_names="Tin")], [unit("Tin", power="5")], [{"former_names": "Iron"}]),
        ([unit("Iron", id="tin")], [unit("Iron"), unit("Tin", power="5")], [{"id": "tin"}, {"id": "tin-2"}]),
        ([unit("Tin"), unit("Lead", power="5")], [unit("Lead"), unit("Tin", power="5"), {}], [{}, {}, {}]),
        # Either could be either.
        ([unit("Tin"), unit("Lead")], [unit("Iron"), unit("Zinc")], [{}, {}]),
        ([unit("Tin")], [unit("Iron", power="5")], [{}]),
    ],
)
def test_an_uploaded_card_is_known_by_its_id_a_name_or_all_its_other_cells(old, new, added):
    assert with_identities(new, old) == [row | cells for row, cells in zip(new, added, strict=True)]


def test_a_renamed_card_is_still_found_by_saved_decks_deck_lists_and_card_text(client, tmp_path):
    def cards(imp):
        caller = unit("Tin Caller", text="Deploy: Spawn Tin Imp on this row.")
        return sheet_of(unit(imp, power="2", text="Deploy: Boost Tin Imp by 1.", picture="imp.png"), caller)

    leader, _, *rest = STARTER.splitlines()
    listed = "\n".join([leader, "2 Tin Imp", *rest])
    folder = {"cards.csv": cards("Tin Imp"), "imp.png": png(), "decks/imps.txt": listed}
    pack = SavedPack.uploaded(client, zip_of(folder), "tin.zip")
    deck = client.post("/api/decks", json={"game": "gwent", "pack": pack.id, "cards": {"tin-imp": 2}}).json()
    assert pack.check()["problems"] == []

    pack.send("upload", cards("Iron Imp"), "tin.csv")
    assert pack.check()["problems"] == []
    shown = client.get(f"/api/decks/{deck['id']}").json()
    assert (shown["cards"], shown["lists"]["en"]) == ({"tin-imp": 2}, "2 Iron Imp\n")
    for index, row in enumerate(pack.shown()["rows"]):
        proof = client.post("/api/client/workshop/proof", json={"pack": pack.id, "row": row, "index": index}).json()
        assert proof["faults"] == []
    assert proof["face"]["text"]["en"] == "Deploy: Spawn an Iron Imp on this row."

    (tmp_path / "tin.zip").write_bytes(pack.download("zip").content)
    game = sampan.load("gwent", [tmp_path / "tin.zip"])
    assert "2 Iron Imp" in str(game.decks["imps"])
    assert unwrap_game(game).pool.cards["tin-imp"].picture.read_bytes() == png()
    record = game.new(1, ["imps", "imps"]).record()
    assert "Tin Imp" not in str(record)
    assert sampan.replay(record).record() == record


def test_an_earlier_replay_still_has_the_picture_of_a_renamed_card(client):
    leader, _, *rest = STARTER.splitlines()
    folder = {"cards.csv": sheet_of(unit("Tin Imp", picture="imp.png")), "imp.png": png()}
    pack = SavedPack.uploaded(client, zip_of(folder), "tin.zip")
    decks = ["\n".join([leader, "2 Tin Imp", *rest])] * 2
    setup = {"game": "gwent", "players": ["human"] * 2, "pack": pack.id, "decks": decks}
    table_id = client.post("/api/client/tables", json=setup).json()["id"]
    seat, _ = Seat(client, table_id), Seat(client, table_id)
    seat.ask("concede")
    pack.send("upload", sheet_of(unit("Iron Imp", id="tin-imp", former_names="Tin Imp", picture="imp.png")), "tin.csv")
    assert list(client.get(f"/api/client/replays/{table_id}/pictures").json()) == ["tin-imp"]


def test_a_new_card_takes_over_the_name_that_another_has_given_up(client):
    pack = SavedPack.new(client, [unit("Iron", id="tin", former_names="Tin"), unit("Tin", id="tin-2")])
    assert pack.check()["problems"] == []
    pasted = {"terms": {"game": "gwent", "pack": pack.id}, "text": "1 Tin\n2 Iron"}
    assert client.post("/api/client/decks/read", json=pasted).json()["cards"] == {"tin-2": 1, "tin": 2}


def test_a_saved_deck_finds_a_card_whose_id_has_changed_by_its_name(client):
    pack = SavedPack.new(client, [unit("양철 망루")])
    deck = client.post("/api/decks", json={"game": "gwent", "pack": pack.id, "cards": {"양철-망루": 2}}).json()
    pack.change(rows=[unit("Tin Tower", name_ko="양철 망루")])
    shown = client.get(f"/api/decks/{deck['id']}").json()
    assert (shown["cards"], shown["missing"]) == ({"tin-tower": 2}, {})
