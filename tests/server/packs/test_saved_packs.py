import io
import json
import shutil
import threading

import pytest
from PIL import Image

import sampan
from sampan.server.packs import checks as pack_checks
from sampan.server.packs import store as pack_store
from sampan.server.packs.content import LONGEST_CELL
from tests.server.conftest import Seat
from tests.server.db.test_storage import SAMPLES
from tests.server.http.test_security import STRANGER
from tests.server.saved import PACKS, SavedPack, png, unit


def table_with(pack, players=("human", "human"), **more):
    setup = {"game": "gwent", "players": players, "pack": pack.id} | more
    return pack.client.post("/api/client/tables", json=setup).json()["id"]


def cards_at(seat):
    return seat.client.get(f"{seat.url}/cards", headers=seat.headers).json()["cards"]


def test_a_draft_is_kept_whole_and_only_its_owner_changes_it(start):
    rows = [unit("Tin Lookout", text="Deploy: Serve tea.", **{"내 메모": " =later "}), {"power": "lots"}, {}]
    with start() as client:
        pack = SavedPack.new(client, rows, name="Tin <b>")
    with start() as pack.client:
        assert pack.shown() == pack.shown() | {"name": "Tin <b>", "rows": rows, "revision": 1, "game": "gwent"}
        for headers in ({}, {"Authorization": "Bearer guess"}):
            assert pack.client.put(pack.url, json={"name": "Mine"}, headers=headers).status_code == 401
            assert pack.client.delete(pack.url, headers=headers).status_code == 401
        assert [pack.change(name="Tin", revision=1).json() for _ in range(2)] == [{"revision": 2}] * 2
        assert pack.change(name="Stale", revision=1).status_code == 409
        assert (pack.shown()["name"], pack.shown()["rows"]) == ("Tin", rows)
        pack.delete()
        assert pack.client.get(pack.url).status_code == 404


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"rows": [{}, {"text": "x" * (LONGEST_CELL + 1)}]}, "row 3, column text"),
        ({"rows": [{"flavor": "a\0b"}]}, "row 2, column flavor"),
        ({"rows": [{"flavor": "\ud800"}]}, "row 2, column flavor"),
        ({"rows": [{str(number): "x" for number in range(101)}]}, "at most 100 columns"),
        ({"decks": {"../../elsewhere": "Tin"}}, "file name"),
        ({"decks": {"덱" * 90: "Tin"}}, "file name"),
        ({"decks": {"a\\b": "Tin"}}, "file name"),
    ],
)
def test_what_no_folder_could_hold_is_refused_with_its_place(client, change, said):
    pack = SavedPack.new(client, [unit("Tin Lookout")])
    headers = pack.headers | {"Content-Type": "application/json"}
    assert said in client.put(pack.url, content=json.dumps(change), headers=headers).json()["message"]
    assert pack.shown()["revision"] == 1


def test_a_table_plays_the_cards_that_compile_and_the_check_names_the_rest(client):
    rows = [
        unit("Tin Lookout", picture="gone.png"),
        unit("Tin Imp", color="token", text="Deploy: Serve tea."),
        {},
        unit("Tin Caller", text="Deploy: Spawn Tin Imp on this row."),
        unit("Tin Lookout", power="9"),
        unit("Tin Giant", power="lots"),
    ]
    pack = SavedPack.new(client, rows)
    pack.change(decks={"tins": "2 Tin Caller"})
    check = pack.check()
    places = list(dict.fromkeys((problem["row"], problem["column"]) for problem in check["problems"]))
    assert places == [(0, "picture"), (1, "text"), (3, "text"), (4, "name"), (5, "power"), (None, None)]
    assert check["problems"][-1]["text"]["en"].startswith("decks/tins.txt")
    assert (check["playable"], check["left_out"]) == (1, ["Tin Imp", "Tin Caller", "Tin Lookout", "Tin Giant"])

    cards = cards_at(Seat(client, table_with(pack)))
    assert {name: card["power"] for name, card in cards.items() if name.startswith("tin-")} == {"tin-lookout": 4}


def test_a_pack_played_alone_goes_without_the_cards_that_name_built_in_ones(client):
    built_in = next(row for row in client.get("/api/client/games/gwent/rows").json() if row["type"] == "unit")
    pack = SavedPack.new(client, [unit("Tin Caller", text=f"Deploy: Spawn {built_in['name']} on this row.")])
    assert [pack.check(alone=alone)["left_out"] for alone in (False, True)] == [[], ["Tin Caller"]]


def test_a_large_pack_tells_its_progress_and_holds_up_nobody(client, monkeypatch):
    paused, go_on = threading.Event(), threading.Event()
    watched_by = pack_checks.watched_by

    def pausing(watcher):
        def watch(done, total):
            watcher(done, total)
            if (done, total) == (20, 40):
                paused.set()
                go_on.wait()

        return watched_by(watch)

    async def in_a_thread(_, work, *arguments):
        return await pack_checks.asyncio.to_thread(work, *arguments)

    monkeypatch.setattr(pack_checks, "watched_by", pausing)
    monkeypatch.setattr(pack_checks, "SMALL_PACK_CHARACTERS", 100)
    monkeypatch.setattr(pack_checks, "_ANSWER_WITHIN_S", 0.01)
    monkeypatch.setattr(pack_checks.WorkerPool, "run", in_a_thread)
    pack = SavedPack.new(client, [unit(f"Tin {n}", text=f"Deploy: Boost self by {n + 701}.") for n in range(40)])
    try:
        client.get(f"{pack.url}/check")
        assert paused.wait(60)
        assert client.get(f"{pack.url}/check").json().items() >= {"done": 15, "total": 40, "problems": None}.items()
        other = {"game": "gwent", "players": ["human"] * 2, "preset": "official"}
        assert client.post("/api/tables", json=other).status_code == 200
        pack.change(rows=pack.shown()["rows"][:30])
    finally:
        go_on.set()
    assert pack.check().items() >= {"revision": 2, "playable": 30, "problems": []}.items()


def test_a_match_and_its_replay_outlast_changes_to_the_pack(start):
    with start() as client:
        pack = SavedPack.new(client, [unit("Tin Lookout")])
        picture = pack.add_picture(png()).json()
        pack.change(rows=[unit("Tin Lookout", picture=picture["name"])])
        seat = pack.tried(0)
        guest_sees = client.get(f"{seat.url}/cards")
        assert guest_sees.json()["cards"]["tin-lookout"]["picture"] == picture["address"]
        assert pack.id not in guest_sees.text + client.get(seat.url).text

        pack.change(rows=[unit("Tin Lookout", power="9", picture=picture["name"])])
        assert cards_at(seat)["tin-lookout"].items() >= {"power": 4, "picture": picture["address"]}.items()
        later = pack.tried(0)
        assert cards_at(later)["tin-lookout"]["power"] == 9
        later.ask("concede")
        assert client.get(f"/api/client/replays/{later.id}/pictures").json() == {"tin-lookout": picture["address"]}
        branch = client.post(f"/api/client/replays/{later.id}/continue", json={"actions": 0, "seat": 0}).json()
        assert cards_at(Seat(client, branch["id"]))["tin-lookout"]["picture"] == picture["address"]

        pack.delete()
        assert cards_at(seat)["tin-lookout"].items() >= {"power": 4, "picture": ""}.items()
        assert client.get(picture["address"]).status_code == 404
    with start() as seat.client:
        assert seat.act("keep").status_code == 200
        seat.ask("concede")
        replay = f"/api/client/replays/{seat.id}"
        assert seat.client.get(replay).json()["pool"]["cards"]["tin-lookout"]["power"] == 4
        assert seat.client.get(f"{replay}/pictures").json() == {}
        assert sampan.replay(seat.client.get(f"{replay}/record").json())


def test_a_waiting_room_and_a_saved_deck_have_the_pack_as_it_is_now(client):
    pack = SavedPack.new(client, [unit("Tin Lookout")])
    draft = {"game": "gwent", "pack": pack.id, "cards": {"tin-lookout": 2}}
    draft["cards"] = client.post("/api/client/decks/finish", json={"draft": draft}).json()["cards"]
    deck_url = "/api/decks/" + client.post("/api/decks", json=draft).json()["id"]
    room = table_with(pack, room=True)
    sitting = {"deck": client.get(deck_url).json()["lists"]["en"]}
    host = Seat(client, room, client.post(f"/api/client/tables/{room}/sit", json=sitting).json())

    pack.change(rows=[unit("Tin Lookout", power="9")])
    assert host.ask("start", level="random").status_code == 200
    assert cards_at(host)["tin-lookout"]["power"] == 9

    pack.change(rows=[unit("Tin Lookout", power="lots")])
    assert client.get(deck_url).json()["missing"]["tin-lookout"]["en"] == "Tin Lookout"


def test_a_pack_serves_the_modes_of_its_game_and_no_other_game(client):
    pack = SavedPack.new(client, [], game="pixel-tactics-siege")
    assert pack.shown()["game"] == "pixel-tactics"
    assert client.get("/api/client/games/pixel-tactics-draft", params={"pack": pack.id}).status_code == 200
    assert "is for pixel-tactics" in client.get("/api/client/games/gwent", params={"pack": pack.id}).json()["message"]


@pytest.mark.parametrize("game", ["gwent", "gwent-beta", "pixel-tactics", "one-punch"])
def test_a_built_in_card_can_be_copied(client, game):
    row = client.get(f"/api/client/games/{game}/rows").json()[-1]
    pack = SavedPack.new(client, [row | {"name": "Tin Copy", "name_ko": "양철 사본"}], game=game)
    assert pack.check().items() >= {"playable": 1, "problems": []}.items()


def test_a_photo_is_turned_upright_shrunk_and_served_as_nothing_but_a_picture(client):
    photo, exif = io.BytesIO(), Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Secret camera"
    Image.new("RGB", (2400, 600), "red").save(photo, "JPEG", exif=exif)
    pack = SavedPack.new(client, [])
    added = pack.add_picture(photo.getvalue(), "../내 사진.html").json()
    assert added["name"].startswith("pictures/내-사진-")
    served = client.get(added["address"])
    assert Image.open(io.BytesIO(served.content)).size == (300, 1200)
    assert b"Secret" not in served.content
    assert (served.headers["content-type"], served.headers["x-content-type-options"]) == ("image/webp", "nosniff")
    assert "sandbox" in served.headers["content-security-policy"]


def huge_png():
    data = io.BytesIO()
    Image.new("1", (9000, 9000)).save(data, "PNG")
    return data.getvalue()


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg' onload='alert(1)'/>", "not a whole PNG"),
        (lambda: png()[:-40], "not a whole PNG"),
        (huge_png, "pixels"),
    ],
    ids=["svg", "cut short", "huge"],
)
def test_what_is_no_fit_picture_is_refused(client, make, said):
    pack = SavedPack.new(client, [])
    assert said in pack.add_picture(make()).json()["message"]
    assert pack.shown()["pictures"] == {}


def test_a_full_pack_drops_only_pictures_that_no_card_has(client, monkeypatch):
    pack = SavedPack.new(client, [])
    kept, spare = (pack.add_picture(png(seed, 40)).json()["name"] for seed in (1, 2))
    pack.change(rows=[unit("Tin Lookout", picture=kept)])
    assert set(pack.shown()["pictures"]) == {kept, spare}
    monkeypatch.setattr(pack_store, "MOST_BYTES", len(png(1, 40)) * 5 // 2)
    new = pack.add_picture(png(3, 40)).json()["name"]
    assert set(pack.shown()["pictures"]) == {kept, new}
    assert "the limit is" in pack.add_picture(png(4, 80)).json()["message"]
    copy = SavedPack(client, client.post(f"{pack.url}/copy", json={"name": "Copy"}).json())
    pack.delete()
    assert client.get(copy.shown()["pictures"][kept]).content == png(1, 40)


@pytest.mark.parametrize(("limit", "most"), [("MOST_SAVED_PACKS", 1), ("MOST_STORED_BYTES", 1000)])
def test_a_full_server_takes_no_new_pack_and_lets_one_shrink(client, monkeypatch, limit, most):
    pack = SavedPack.new(client, [unit("Tin Lookout")])
    monkeypatch.setattr(pack_store, limit, most)
    assert client.post(PACKS, json={"game": "gwent"}).status_code == 429
    assert pack.change(rows=[]).status_code == 200


def test_a_stranger_makes_only_so_many_packs(start):
    with start(caller=STRANGER) as client:
        assert [client.post(PACKS, json={"game": "gwent"}).status_code for _ in range(61)] == [200] * 60 + [429]


def test_a_released_pack_opens_whole_and_can_be_changed(start, tmp_path):
    shutil.copy(SAMPLES / "revision-4.db", tmp_path / "tables.db")
    was = json.loads((SAMPLES / "packs-1.json").read_text("utf-8"))
    with start() as client:
        pack = SavedPack(client, was["pack"] | {"token": was["token"]})
        assert pack.shown().items() >= was["pack"].items()
        assert client.get(was["pack"]["pictures"]["그림/망루.png"]).content == png(1)
        assert pack.change(name="Later", revision=2).json() == {"revision": 3}
