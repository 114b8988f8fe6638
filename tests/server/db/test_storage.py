import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import sampan
from sampan.server.db.sql_tables import METADATA
from sampan.server.db.storage import Storage
from sampan.server.tables.manager import IDLE_S
from sampan.server.tokens import token_hash
from tests.server.conftest import Seat, match_of, open_table

SAMPLES = Path(__file__).parents[1] / "samples"


def execute(tmp_path, statement):
    with closing(sqlite3.connect(tmp_path / "tables.db")) as database, database:
        return database.execute(statement).fetchall()


def test_a_restart_resumes_the_match_and_its_bot(start):
    with start() as client:
        (seat,) = open_table(client, "pixel-tactics", ("human", "random"))
        for _ in range(6):
            seat.act(seat.next_turn()["actions"][0])
        before = seat.next_turn()
    with start() as seat.client:
        assert seat.table() == before
        seat.act(before["actions"][-1])
        assert seat.next_turn()["decision"] == before["decision"] + 1


def test_a_move_that_cannot_be_stored_changes_nothing(client, tmp_path):
    seat, _ = open_table(client)
    before = seat.table()
    execute(tmp_path, "ALTER TABLE journal RENAME TO away")
    assert seat.act("keep").status_code == 503
    assert seat.table() == before
    execute(tmp_path, "ALTER TABLE away RENAME TO journal")
    assert seat.act("keep").status_code == 200
    assert execute(tmp_path, "SELECT seat, data ->> 'steps' FROM journal WHERE kind = 'move'") == [(0, '["keep"]')]


def test_two_servers_on_one_database_never_fork_a_match(client, start):
    seat, other = open_table(client)
    with start() as other.client:
        other.table()
        assert seat.act("keep").status_code == 200
        assert other.act("keep").json()["view"]["phase"] == "play"


def test_tokens_are_stored_hashed(client, tmp_path):
    seat, _ = open_table(client)
    stored = str(execute(tmp_path, "SELECT * FROM journal"))
    assert token_hash(seat.token) in stored
    assert seat.token not in stored


def test_the_migrations_give_the_schema_that_the_code_uses():
    storage = Storage("sqlite://")
    with storage.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []
    storage.close()


def test_a_newer_or_foreign_database_is_refused_and_left_alone(tmp_path):
    Storage(str(tmp_path / "tables.db")).close()
    execute(tmp_path, "UPDATE alembic_version SET version_num = 'later'")
    with pytest.raises(sampan.Error, match="newer Sampan"):
        Storage(str(tmp_path / "tables.db"))
    (tmp_path / "notes.txt").write_text("my notes " * 99)
    with pytest.raises(sampan.Error, match="not a database"):
        Storage(str(tmp_path / "notes.txt"))
    assert (tmp_path / "notes.txt").read_text() == "my notes " * 99


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("revision-*.db")), ids=lambda sample: sample.stem)
def test_a_released_database_opens_whole_and_plays_on(start, tmp_path, sample):
    shutil.copy(sample, tmp_path / "tables.db")
    seats = json.loads(sample.with_suffix(".json").read_text("utf-8"))
    with start() as client:
        sitting = [Seat(client, was["id"], {"seat": was["table"]["seat"], "token": was["token"]}) for was in seats]
        for seat, was in zip(sitting, seats, strict=True):
            table = seat.table()
            assert {key: table[key] for key in was["table"]} == was["table"]
            assert table["view"]["winners"] == was["winners"]
            assert [card["name"] for card in table["view"]["seats"][seat.number]["hand"] if card] == was["hand"]
            assert was.get("company", {}).items() <= seat.first_push()["company"].items()
            cards = client.get(f"{seat.url}/cards", headers=seat.headers).json()["cards"]
            assert set(was["hand"]) <= {card["name"]["en"] for card in cards.values()}
        for seat, was in zip(sitting, seats, strict=True):
            if was["table"]["over"]:
                assert client.get(f"/api/client/replays/{seat.id}").json()["differs"] is False
            elif was.get("company", {}).get("in_room"):
                # It deals from an imported pack.
                assert seat.ask("start", level="random").status_code == 200
            elif was["table"]["actions"]:
                assert seat.act(was["table"]["actions"][0]).status_code == 200


def test_a_room_opened_before_an_option_existed_deals_by_the_rule_that_it_shows(start, tmp_path):
    with start() as client:
        request = {"game": "gwent", "players": ["human", "human"], "room": True}
        host = Seat(client, client.post("/api/client/tables", json=request).json()["id"])
    execute(tmp_path, "UPDATE tables SET opening = json_remove(opening, '$.options.choose_after_pass')")
    with start() as host.client:
        room = host.client.get(f"/api/client/tables/{host.id}/room", headers=host.headers).json()
        assert host.ask("start", level="random").status_code == 200
        assert room["options"]["choose_after_pass"] is True
        assert match_of(host).record()["options"] == room["options"]


def test_a_match_that_cannot_be_played_again_harms_no_other(start, tmp_path):
    with start() as client:
        (broken, _), (sound, _) = open_table(client), open_table(client)
        broken.act("keep")
    execute(tmp_path, """UPDATE journal SET data = '{"steps": ["pass"]}' WHERE kind = 'move'""")
    with start() as sound.client:
        assert "Action 1" in sound.client.get(broken.url).json()["message"]
        assert sound.act("keep").status_code == 200


def test_an_idle_table_leaves_memory_and_comes_back_the_same(client, clock):
    seat, _ = open_table(client, clock=False)
    before = seat.table()
    manager = client.app.state.services.manager
    clock.now += IDLE_S + 1
    client.portal.call(manager.sweep)
    assert manager._loaded == {}
    assert seat.table() == before


def test_a_full_disk_refuses_new_tables_and_spoils_no_old_one(client):
    seat, _ = open_table(client)
    before = seat.table()
    engine = client.app.state.services.storage.engine
    # SQLite takes the database's present size for a limit below it.
    sa.event.listen(engine, "checkout", lambda connection, *_: connection.execute("PRAGMA max_page_count = 1"))
    assert client.post("/api/tables", json={"game": "gwent", "players": ["human", "human"]}).status_code == 503
    assert seat.table() == before
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
