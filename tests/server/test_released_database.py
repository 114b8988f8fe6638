import pytest

from tests.corpus import stored, unpacked
from tests.corpus.digest import digests
from tests.server.conftest import Seat, match_of
from tests.server.people import Person
from tests.server.saved import SavedPack

HELD = stored("database-4")
KEYS = stored("records-1")["keys"]


@pytest.fixture
def released(start, tmp_path):
    (tmp_path / "tables.db").write_bytes(unpacked("database-4.db"))
    with start() as client:
        yield client


@pytest.mark.parametrize("table", HELD["tables"], ids=lambda table: table["name"])
def test_a_table_opens_as_it_was_left_and_plays_on(released, table):
    seats = [Seat(released, table["id"], joined) for joined in table["seats"]]
    assert digests(match_of(seats[0]), len(seats), KEYS[table["game"]]) == table["gives"]
    for seat in seats:
        cards = released.get(f"{seat.url}/cards", headers=seat.headers).json()["cards"]
        assert {card["id"] for card in seat.table()["view"]["seats"][seat.number]["hand"]} <= set(cards)
    if not table["over"]:
        mover = next(seat for seat in seats if seat.table()["actions"])
        assert mover.act(mover.table()["actions"][0]).status_code == 200


def test_a_table_tells_only_of_cards_that_are_no_longer_as_they_were_dealt(released):
    table = next(table for table in HELD["tables"] if table["name"] == "saved pack")
    seat, pack = Seat(released, table["id"], table["seats"][0]), SavedPack(released, HELD["packs"][0])
    rows = pack.shown()["rows"]
    rows[7]["text"] = "Deploy: Unlock a unit."
    rows[10]["text"] = "Deploy: Boost an allied unit by 2."
    pack.change(rows=rows)
    released.get(f"{seat.url}/cards", headers=seat.headers)
    edited = released.portal.call(released.app.state.services.manager.table, seat.id).edited
    assert {"tin-7", "tin-8", "tin-10", "tin-11"} & set(edited) == {"tin-10"}


@pytest.mark.parametrize("number", range(len(HELD["replays"])))
def test_a_replay_is_watched_and_continued(released, number):
    url = f"/api/client/replays/{HELD['replays'][number]}"
    assert released.get(url).json()["differs"] is False
    assert released.get(f"{url}/pictures").status_code == 200
    branch = released.post(f"{url}/continue", json={"actions": 9, "seat": 0, "level": "random"})
    assert Seat(released, branch.json()["id"]).next_turn()["actions"]


@pytest.mark.parametrize("held", HELD["packs"], ids=lambda held: held["game"])
def test_a_saved_pack_keeps_its_rows_and_names_each_card_that_is_left_out(released, held):
    pack = SavedPack(released, held)
    assert pack.shown()["rows"] == held["rows"]
    check = pack.check()
    assert check["playable"] + len(check["left_out"]) == len(held["rows"])
    assert set(held["left_out"]) <= set(check["left_out"])


def test_an_imported_pack_deals_a_new_table(released):
    (held,) = HELD["imported"]
    assert released.get(f"/api/client/packs/{held['id']}").json()["playable"] == held["playable"]
    setup = {"game": "gwent", "players": ["human"] * 2, "pack": held["id"]}
    assert released.post("/api/client/tables", json=setup).status_code == 200


def test_a_profile_adopts_what_the_tokens_of_that_release_own(released):
    person = Person(released)
    table = next(table for table in HELD["tables"] if not table["over"])
    joined, pack = table["seats"][0], HELD["packs"][0]
    seat = Seat(person, table["id"], joined | {"token": person.adopt("table", table["id"], joined["token"])})
    assert seat.table() == Seat(released, table["id"], joined).table()
    owned = SavedPack(person, pack | {"token": person.adopt("pack", pack["id"], pack["token"])})
    assert owned.change(name="Adopted").status_code == 200
    assert SavedPack(released, pack).change(name="By its token").status_code == 200
