"""The decks that are built for a pack, and what a waiting room tells of them."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import sampan
from sampan.server.catalog.schema import TableSetup
from sampan.server.packs import store as pack_store
from sampan.server.packs.content import PackContent
from sampan.server.packs.stored_packs import StoredPacks
from tests.server.conftest import SERVED_GAMES
from tests.server.packs.test_pack_replacing import files_of
from tests.server.saved import PACKS, SavedPack, unit
from tests.server.tables.test_rooms import TABLES, open_room, sit

STARTER_NAME, STARTER = next(iter(SERVED_GAMES.game("gwent").decks.items()))


@pytest.fixture
def pack(client):
    return SavedPack.new(client, [unit("Tin Lookout", notes="a private note")], name="Tin")


def build(client, pack_id, name, is_finished=True):
    draft = {"game": "gwent", "pack": pack_id, "name": name, "cards": {"tin-lookout": 2}}
    if is_finished:
        draft["cards"] = client.post("/api/client/decks/finish", json={"draft": draft}).json()["cards"]
    key = client.post("/api/decks", json=draft).json()
    return {"id": key["id"], "token": key["token"]}


def add(pack, *decks, **more):
    return pack.client.put(f"{pack.url}/decks", json={"add": decks, **more}, headers=pack.headers)


def room_of(client, table):
    return client.get(f"{TABLES}/{table}/room").json()


def offered(client, table):
    return [deck["title"]["en"] for deck in room_of(client, table)["pack_decks"]]


def test_built_decks_are_in_the_zip_which_loads_and_comes_back_whole(client, pack, tmp_path):
    names = ["A/B", "a_b", STARTER_NAME]
    add(pack, *(build(client, pack.id, name) for name in names), build(client, pack.id, "Half", is_finished=False))
    files = files_of(pack)
    legal = ["A_B", "a_b 2", f"{STARTER_NAME} 2"]
    assert [name for name in files if name.startswith("decks/")] == [
        *(f"decks/{name}.txt" for name in legal),
        "decks/drafts/Half.txt",
    ]
    (tmp_path / "tin.zip").write_bytes(data := pack.download("zip").content)
    decks = sampan.load("gwent", [tmp_path / "tin.zip"]).decks
    assert all("2 Tin Lookout" in str(decks[name]) for name in legal)
    assert str(decks[STARTER_NAME]) == str(STARTER)

    assert files_of(SavedPack.uploaded(client, data, "Tin.zip")) == files
    assert files_of(SavedPack(client, client.post(f"{pack.url}/copy", json={}).json())) == files
    pack.send("upload", data, "Tin.zip")
    assert files_of(pack) == files


def test_a_guest_picks_a_built_deck_without_learning_its_id_or_the_packs(client, pack):
    deck = build(client, pack.id, "Towers")
    add(pack, deck, build(client, pack.id, "Half", is_finished=False))
    table = open_room(client, pack=pack.id)
    host, room = sit(client, table), room_of(client, table)
    assert offered(client, table) == ["Towers"]
    assert pack.id not in str(room)
    assert deck["id"] not in str(room)
    guest = sit(client, table, deck=room["pack_decks"][0]["list"])
    assert room_of(client, table) == room
    host.ask("start")
    assert client.get(f"{guest.url}/cards", headers=guest.headers).json()["decks"][1]["cards"]["tin-lookout"] == 2


def test_a_deck_joins_only_with_its_own_token_and_the_packs(client, pack):
    table = open_room(client, pack=pack.id)
    strangers = build(client, pack.id, "Secret")
    assert client.put(f"{pack.url}/decks", json={"add": [strangers]}).status_code == 401
    assert client.get(f"{pack.url}/decks").status_code == 401
    other = SavedPack.new(client, [unit("Tin Lookout")])
    add(pack, strangers | {"token": "guess"}, build(client, other.id, "Elsewhere"))
    assert offered(client, table) == []
    assert list(files_of(pack)) == ["pack.toml", "cards.csv"]


def test_the_pack_follows_its_decks_as_they_change_and_leave(client, pack):
    decks = [build(client, pack.id, name) for name in ("Renamed", "Moved", "Deleted", "Held back")]
    add(pack, *decks)
    urls = [f"/api/decks/{deck['id']}" for deck in decks]
    owner = [{"Authorization": f"Bearer {deck['token']}"} for deck in decks]
    for at, change in enumerate([{"name": "Towers", "pack": pack.id}, {"name": "Moved"}]):
        client.put(
            urls[at], json={"game": "gwent", "cards": client.get(urls[at]).json()["cards"]} | change, headers=owner[at]
        )
    client.delete(urls[2], headers=owner[2])
    add(pack, remove=[decks[3]["id"]])
    assert offered(client, open_room(client, pack=pack.id)) == ["Towers"]
    assert [deck["id"] for deck in client.get(f"{pack.url}/decks", headers=pack.headers).json()] == [decks[0]["id"]]


def test_building_a_deck_is_no_conflict_for_an_open_editor_and_neither_change_is_lost(client, pack):
    storage = client.app.state.services.storage
    read_before = pack_store.stored_pack(storage, pack.id)
    add(pack, deck := build(client, pack.id, "Towers"))
    assert pack_store.change_pack(storage, read_before, PackContent("gwent", "Iron"), 1, {}) == 2
    now = pack_store.stored_pack(storage, pack.id)
    assert (now.content.name, now.content.built) == ("Iron", [deck["id"]])
    assert [pack.change(name="Lead", revision=revision).status_code for revision in (1, 2)] == [409, 200]


def test_a_guest_builds_from_the_rooms_pack_and_gets_neither_its_cells_nor_a_place_in_it(client, pack):
    table = open_room(client, pack=pack.id)
    lent = room_of(client, table)["pack"]
    deck = build(client, lent, "Mine")
    shown = client.get(f"/api/decks/{deck['id']}").json()
    assert (shown["problems"], shown["pack"], shown["cards"]["tin-lookout"]) == ([], lent, 2)
    assert sit(client, table, deck=shown["lists"]["en"]).number == 0
    catalogue = client.post("/api/client/decks/catalogue", json={"game": "gwent", "pack": lent}).text
    assert ("Tin Lookout" in catalogue, pack.id in catalogue, "private note" in catalogue) == (True, False, False)
    assert {client.get(f"{PACKS}/{lent}{route}").status_code for route in ("", "/downloads/zip")} == {404}
    add(pack, deck, build(client, pack.id, "Towers"))
    assert (offered(client, table), offered(client, open_room(client, pack=lent))) == (["Towers"], [])


def test_only_a_waiting_room_lends_its_pack(client, pack):
    table = open_room(client, pack=pack.id, room=False)
    assert room_of(client, table)["pack"] is None
    assert client.post("/api/decks", json={"game": "gwent", "pack": f"table:{table}"}).status_code == 404


@pytest.mark.parametrize("is_lent", [False, True])
def test_a_deck_whose_pack_is_gone_says_so_and_can_still_be_changed(client, pack, is_lent):
    pack_id = room_of(client, open_room(client, pack=pack.id))["pack"] if is_lent else pack.id
    deck = build(client, pack_id, "Towers")
    url = f"/api/decks/{deck['id']}"
    assert client.get(url).json()["pack_is_gone"] is False
    pack.delete()
    draft = {"game": "gwent", "pack": pack_id, "name": "Ruins", "cards": {"tin-lookout": 2}}
    assert client.put(url, json=draft, headers={"Authorization": f"Bearer {deck['token']}"}).status_code == 200
    for shown in (client.get(url), client.post("/api/client/decks/check", json={"draft": draft, "id": deck["id"]})):
        assert shown.json()["pack_is_gone"] is True
        assert "has been deleted" in shown.json()["problems"][0]["text"]["en"]
        assert shown.json()["lists"]["en"] == "2 Tin Lookout\n"


def test_the_host_is_not_told_the_cards_of_a_guests_deck_that_the_pack_has_broken(client, pack):
    listed = client.get(f"/api/decks/{build(client, pack.id, 'Towers')['id']}").json()["lists"]["en"]
    table = open_room(client, pack=pack.id)
    host, _ = sit(client, table), sit(client, table, name="Guest", deck=listed)
    pack.change(rows=[])
    assert host.ask("start").json()["message"] == "The cards have changed, and Guest must choose a deck again."


def test_requests_that_come_together_load_a_packs_game_once(client, pack, monkeypatch):
    loader, loads, together = client.app.state.services.loader, [], threading.Barrier(4)
    load_saved, revision = StoredPacks.load_saved, StoredPacks.revision

    def counted(*arguments):
        loads.append(arguments)
        return load_saved(*arguments)

    def at_once(*arguments):
        found = revision(*arguments)
        together.wait(60)
        return found

    monkeypatch.setattr(StoredPacks, "load_saved", counted)
    monkeypatch.setattr(StoredPacks, "revision", at_once)
    with ThreadPoolExecutor(4) as threads:
        games = list(threads.map(loader.game_for, [TableSetup(game="gwent", players=[], pack=pack.id)] * 4))
    assert (len(loads), len(set(games))) == (1, 1)
    assert "tin-lookout" in games[0].pool.cards
