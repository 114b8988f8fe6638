"""Several servers on one real PostgreSQL."""

import json
import shutil
from contextlib import ExitStack

import httpx
import sqlalchemy as sa
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from websockets.sync.client import connect

from sampan.server.db.sql_tables import METADATA
from sampan.server.db.storage import Storage
from sampan.server.tables import bot_and_clock_runner
from sampan.server.tables import queries as table_queries
from tests.browser.live_server import LiveServer
from tests.server.conftest import Seat, at_first_turn, eventually, open_table, play
from tests.server.db.test_storage import SAMPLES
from tests.server.decks.test_decks import SavedDeck
from tests.server.packs.test_pack_files import FOLDER, as_macos
from tests.server.saved import SavedPack, png


def journal_of(url, seat):
    storage = Storage(url)
    entries = table_queries.entries(storage, seat.id, 0)
    storage.close()
    return entries


def test_players_on_two_processes_hear_each_other_and_play_on_when_one_is_killed(postgres, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with ExitStack() as closing:
        servers, clients = [LiveServer(tmp_path, [], postgres) for _ in range(2)], []
        for server in servers:
            server.start()
            closing.callback(server.stop)
            clients.append(closing.enter_context(httpx.Client(base_url=server.url, timeout=60)))
        seats = open_table(clients[0], clock=False)
        seats[1].client = clients[1]
        with connect(f"ws://127.0.0.1:{servers[1].port}{seats[1].url}/socket") as socket:
            socket.send(json.dumps({"token": seats[1].token}))
            assert json.loads(socket.recv(60))["table"]["view"]["waiting"] == [0, 1]
            seats[0].act("keep")
            assert json.loads(socket.recv(60))["table"]["view"]["waiting"] == [1]
        play(seats, 10)
        acknowledged = seats[0].table()
        (alone,) = open_table(clients[0], players=("human", "random"))

        servers[0].process.kill()
        seats[0].client = alone.client = clients[1]
        assert seats[0].table() == acknowledged
        play(seats, 10)
        assert seats[0].table()["decision"] > acknowledged["decision"]
        alone.act("keep")
        assert alone.next_turn()["view"]["phase"] == "play"


def test_a_clock_and_a_bot_act_once_however_many_servers_watch(postgres, start, clock, monkeypatch):
    monkeypatch.setattr(bot_and_clock_runner, "_HEAD_START_S", 0)
    with start(database=postgres) as first, start(database=postgres) as second:
        mover, other = at_first_turn(first)
        other.client = second
        other.table()
        for _ in range(60):
            clock.now += 1
            for client in (first, second):
                client.portal.call(client.app.state.services.manager.sweep)
        other.next_turn()
        clock.run(first, 1)
        clock.run(second, 1)
        assert [entry.seat for entry in journal_of(postgres, mover) if entry.data.get("steps") == [None]] == [
            mover.number
        ]

        (seat,) = open_table(first, players=("human", "random"))
        for client in (second, first) * 5:
            seat.client = client
            if actions := seat.next_turn()["actions"]:
                assert seat.act(actions[0]).status_code == 200
        table = seat.next_turn()
    with start(database=postgres) as seat.client:
        assert seat.table() == table


def test_a_server_that_lost_its_notifications_catches_up(postgres, start):
    with start(database=postgres) as first, start(database=postgres) as second:
        seat, _ = open_table(first)
        with second.websocket_connect(f"{seat.url}/socket") as watching:
            watching.send_json({})
            watching.receive_json()
            with first.app.state.services.storage.engine.connect() as connection:
                cut = (
                    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'sampan listener'"
                )
                assert len(connection.execute(sa.text(cut)).all()) == 2
            seat.act("keep")
            table = second.app.state.services.manager._loaded[seat.id].table
            eventually(lambda: table.waiting == (1,))
            assert watching.receive_json()["table"]["view"]["waiting"] == [1]


def test_the_migrations_give_postgresql_the_schema_that_the_code_uses(postgres):
    storage = Storage(postgres)
    with storage.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []
    assert table_queries.history_of(storage, "no\0such") is None
    storage.close()


def test_a_postgresql_database_of_revision_2_keeps_its_tables_and_packs_and_takes_new_ones(postgres, start, tmp_path):
    url = sa.make_url(postgres).set(drivername="postgresql+psycopg")
    with sa.create_engine(url, poolclass=sa.NullPool, isolation_level="AUTOCOMMIT").connect() as connection:
        connection.execute(sa.text("CREATE DATABASE older"))
    url = url.set(database="older")
    sample = sa.create_engine(f"sqlite:///{shutil.copy(SAMPLES / 'revision-2.db', tmp_path)}", poolclass=sa.NullPool)
    with sample.connect() as source, sa.create_engine(url, poolclass=sa.NullPool).begin() as target:
        config = Config(attributes={"connection": target})
        config.set_main_option("script_location", "sampan.server.db:migrations")
        command.upgrade(config, "2")
        for table in (METADATA.tables[name] for name in ("tables", "journal", "packs", "replays")):
            target.execute(table.insert(), [row._asdict() for row in source.execute(table.select())])
    with start(database=url.render_as_string()) as client:
        for was in json.loads((SAMPLES / "revision-2.json").read_text("utf-8")):
            seat = Seat(client, was["id"], {"seat": was["table"]["seat"], "token": was["token"]})
            assert seat.table().items() >= was["table"].items()
            if was.get("company", {}).get("in_room"):
                room = seat
        # It deals from an imported pack.
        assert room.ask("start", level="random").status_code == 200
        pack = SavedPack.uploaded(client, as_macos(FOLDER), "양철.zip")
        assert [pack.change(name=name, revision=1).status_code for name in ("늪", "Late")] == [200, 409]
        picture = pack.add_picture(png(3)).json()["address"]
        assert client.get(picture).content == png(3)
        pack.delete()
        assert [client.get(url).status_code for url in (picture, pack.url, f"{picture}%00")] == [404] * 3
        deck = SavedDeck(client, cards={"odd\0id": 1})
        assert [deck.change(name=name, revision=1).status_code for name in ("늪", "Late")] == [200, 409]
        assert (deck.read()["name"], deck.read()["cards"]) == ("늪", {"odd\0id": 1})
