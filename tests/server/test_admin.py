"""`sampan admin`, on the database of a server that is running."""

import json

import pytest

from tests.browser.packs import published_cards
from tests.cli.conftest import run  # noqa: F401
from tests.server.people import PASSWORD, Person, Tournament, catch_up
from tests.server.profiles.test_profiles import saved_pack


@pytest.fixture
def admin(run, client, tmp_path, cheap_passwords):  # noqa: F811
    return lambda *arguments, **how: run("admin", *arguments, "--database", tmp_path / "tables.db", **how)


def test_it_lists_and_removes_each_kind(admin, client, monkeypatch):
    # An id may begin with a hyphen.
    monkeypatch.setattr("sampan.server.packs.store.new_id", lambda: "-yes-a_pack")
    ann = Person(client, "Ann")
    pack, seat, tournament = saved_pack(ann), ann.play(), Tournament(ann, name="[bold]Cup")
    (listed,) = json.loads(admin("list", "--json")[1])
    assert listed.items() >= {"name": "Ann", "password": False, "matches": 1, "decks": 0, "packs": 1}.items()
    assert "[bold]Cup" in admin("list", "tournaments")[1]
    for kind, item_id, typed, url in [
        ("pack", pack.id, pack.id, pack.url),
        ("table", seat.id, f"http://cards.example.org/replay/{seat.id}?review", seat.url),
        ("tournament", tournament.id, tournament.id, tournament.url),
    ]:
        assert item_id in admin("list", f"{kind}s")[1]
        assert admin("remove", kind, typed, typed="n\n")[0] == 1
        assert client.get(url).status_code == 200
        assert admin("remove", kind, typed, typed="y\n")[0] == 0
        catch_up(client)
        assert client.get(url).status_code == 404
        assert admin("remove", kind, typed, "--yes")[0] == 2
    assert admin("remove", "profile", "ANN", "--yes") == (0, "It is removed.\n")
    assert (ann.sync()["profile"], admin("list")) == (None, (0, "There are none.\n"))


def test_a_removed_import_deals_no_more_tables(admin, client):
    data = published_cards()
    params = {"game": "gwent", "key": "a-key-of-this-test", "file_name": "cards.json", "size": len(data)}
    pack_id = client.post("/api/client/packs", params=params, content=data).json()["id"]
    setup = {"game": "gwent", "players": ["human", "human"], "pack": pack_id}
    assert client.post("/api/client/tables", json=setup).status_code == 200
    assert pack_id in admin("list", "packs")[1]
    assert admin("remove", "pack", pack_id, "--yes")[0] == 0
    assert client.post("/api/client/tables", json=setup).status_code == 404


def test_a_reset_gives_a_new_password_lifts_the_limit_and_ends_the_sessions(admin, client):
    ann = Person(client, "Ann", PASSWORD)
    assert [Person(client).sign_in("Ann", "a guess").status_code for _ in range(11)][-1] == 429
    password = admin("reset-password", "ann")[1].split()[-1]
    assert ann.sync()["profile"] is None
    assert [ann.sign_in("Ann", each).status_code for each in (PASSWORD, password)] == [403, 200]


def test_someone_with_no_name_who_has_lost_their_cookie_can_be_let_back_in(admin, client):
    lost = Person(client)
    seat = lost.play()
    name, password = (
        line.split()[-1] for line in admin("reset-password", lost.sync()["profile"]["id"])[1].splitlines()
    )
    lost.sign_in(name, password).raise_for_status()
    assert list(lost.holdings()) == [seat.id]


def test_a_mistyped_database_is_not_made(run, tmp_path):  # noqa: F811
    code, said = run("admin", "list", "--database", tmp_path / "typo.db")
    assert (code, "no database" in said, list(tmp_path.iterdir())) == (2, True, [])
