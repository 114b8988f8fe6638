"""Connections to a real PostgreSQL that are cut, go silent, or have an awkward URL."""

import pytest
import sqlalchemy as sa

import sampan
from sampan.server.db import transactions
from sampan.server.db.storage import Storage
from sampan.server.packs import queries as pack_queries
from sampan.server.tables import queries as table_queries
from tests.server.conftest import eventually, open_table
from tests.server.db.relay import Relay
from tests.server.decks.test_decks import SavedDeck
from tests.server.saved import SavedPack, png


@pytest.fixture
def relay(postgres):
    with Relay(postgres) as running:
        yield running


@pytest.fixture
def client(start, relay):
    with start(database=relay.url) as running:
        yield running


def waiting_in_memory(seat, client):
    """Asking for the table would itself make the server catch up."""
    return client.app.state.services.manager._loaded[seat.id].table.waiting


def as_superuser(postgres, statement):
    url = sa.make_url(postgres).set(drivername="postgresql+psycopg")
    with sa.create_engine(url, poolclass=sa.NullPool, isolation_level="AUTOCOMMIT").connect() as connection:
        connection.execute(sa.text(statement))


@pytest.mark.parametrize(("fault", "status"), [("answered", 200), ("lost", 503), ("late", 503)])
def test_a_move_whose_commit_is_cut_gets_a_true_answer_and_one_push(client, relay, fault, status):
    seat, other = open_table(client)
    with client.websocket_connect(f"{seat.url}/socket") as socket:
        socket.send_json({"token": other.token})
        socket.receive_json()
        relay.spoil_next_commit(fault)
        assert seat.act("keep").status_code == status
        assert waiting_in_memory(seat, client) == ((1,) if status == 200 else (0, 1))
        assert seat.table()["decision"] == (status == 200)
        assert seat.act("keep", decision=0).status_code == 200
        other.act("keep")
        assert socket.receive_json()["table"]["view"]["waiting"] == [1]
        assert socket.receive_json()["table"]["view"]["phase"] == "play"


@pytest.mark.parametrize("fault", ["answered", "late"])
def test_a_server_that_cannot_find_out_says_so_and_catches_up_by_itself(client, relay, fault, monkeypatch):
    monkeypatch.setattr(transactions, "ASKING_S", 0.1)
    seat, _ = open_table(client)
    relay.spoil_next_commit(fault, then_down=True)
    answer = seat.act("keep")
    assert (answer.status_code, "cannot tell" in answer.json()["message"]) == (504, True)
    relay.is_down = False
    if fault == "late":
        assert seat.table()["decision"] == 0
        eventually(lambda: not client.app.state.services.manager._behind)
        relay.deliver()
    eventually(lambda: waiting_in_memory(seat, client) == (1,))


@pytest.mark.parametrize(("fault", "status"), [("answered", 200), ("lost", 503)])
def test_tables_decks_and_packs_get_true_answers_too(client, relay, fault, status):
    deck, pack, is_stored = SavedDeck(client), SavedPack.new(client, []), status == 200
    for write in [
        lambda: client.post("/api/tables", json={"game": "gwent", "players": ["human", "human"]}),
        lambda: deck.change(name="New"),
        lambda: pack.change(name="New"),
        lambda: pack.add_picture(png(3)),
    ]:
        relay.spoil_next_commit(fault)
        assert write().status_code == status
    assert [deck.read()["name"] == "New", pack.shown()["name"] == "New"] == [is_stored] * 2
    assert len(pack_queries.picture_list(client.app.state.services.storage, pack.id)) == is_stored


def test_a_transaction_that_the_database_forgot_in_a_crash_counts_as_not_stored(postgres):
    storage = Storage(postgres)
    with storage.engine.begin() as connection:
        other = connection.scalar(sa.text("SELECT txid_current()"))
    # Its id is either not given out yet, or another's.
    assert not transactions._was_committed(storage.engine, other + 1000, 0, sa.true)
    assert not transactions._was_committed(storage.engine, other, 0, sa.false)
    assert transactions._was_committed(storage.engine, other, 0, sa.true)
    storage.close()


def test_a_request_that_fails_after_a_write_does_not_say_that_nothing_changed(client, monkeypatch):
    def fail(*_):
        raise sa.exc.OperationalError("", None, OSError("gone"))

    add_table = table_queries.add_table
    monkeypatch.setattr(table_queries, "add_table", lambda *given: fail(add_table(*given)))
    assert client.post("/api/tables", json={"game": "gwent", "players": ["human", "human"]}).status_code == 504


def test_silent_connections_are_given_up_and_what_was_missed_is_pushed(
    client, relay, postgres, start, monkeypatch, caplog
):
    monkeypatch.setattr("sampan.server.db.postgres.SILENCE_S", 2)
    seat, _ = open_table(client)
    with start(database=postgres) as seat.client, client.websocket_connect(f"{seat.url}/socket") as socket:
        socket.send_json({})
        socket.receive_json()
        relay.mute()
        seat.act("keep")
        eventually(lambda: waiting_in_memory(seat, client) == (1,))
        assert socket.receive_json()["table"]["view"]["waiting"] == [1]
    assert "Lost the database's notices" in caplog.text


def test_a_url_may_have_escaped_spaces_and_a_database_may_be_sql_ascii(postgres, start):
    as_superuser(postgres, "CREATE DATABASE plain ENCODING 'SQL_ASCII' TEMPLATE template0")
    url = postgres.replace("sampan@/postgres", "sampan:two%20words@/plain") + "&options=-c%20work_mem%3D5MB"
    with start(database=url) as client:
        with client.app.state.services.storage.engine.connect() as connection:
            assert connection.scalar(sa.text("SHOW work_mem")) == "5MB"
            assert connection.connection.driver_connection.info.password == "two words"
        assert SavedDeck(client, name="늪").read()["name"] == "늪"
        assert open_table(client)[0].act("keep").status_code == 200


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://sampan:se%20cret@/missing?host={folder}",
        "postgresql://sampan@/missing?host={folder}&password=se%20cret&sslpassword=cret",
        "postgresql://sampan:se@cret@/missing?host={folder}",
        "postgresql://sampan:se@/cret@/missing?host={folder}",
        "postgresql://sampan:cret/missing?host={folder}",
        "postgresql:/sampan:cret@/missing?host={folder}",
    ],
)
def test_no_error_shows_the_password(postgres, url):
    with pytest.raises(sampan.Error, match="Cannot open the database") as caught:
        Storage(url.format(folder=sa.make_url(postgres).query["host"]))
    assert "cret" not in str(caught.value.text)
