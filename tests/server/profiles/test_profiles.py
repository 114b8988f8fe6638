import io
import json
import unicodedata
import zipfile
from dataclasses import replace

import sqlalchemy as sa
from limits import parse

from sampan.games.records import replay_record
from sampan.server.db.sql_tables import METADATA
from sampan.server.http import rate_limits
from sampan.server.profiles import passwords, sync
from tests.server.conftest import Seat
from tests.server.people import PASSWORD, PROFILE, Person, Tournament, catch_up, concede, rated_room
from tests.server.saved import SavedPack, unit, upload


def saved_deck(person, **draft):
    key = person.post("/api/decks", json={"game": "gwent", "name": "Mine", **draft}).json()
    return key | {"handle": person.adopt("deck", key["id"], key["token"])}


def saved_pack(person):
    key = person.post("/api/client/saved-packs", json={"game": "gwent", "name": "Tin", "rows": [unit("Tin")]}).json()
    return SavedPack(person, key | {"token": person.adopt("pack", key["id"], key["token"])})


def rename_deck(person, deck, token):
    body = {"game": "gwent", "name": token[-8:]}
    return person.put(f"/api/decks/{deck['id']}", json=body, headers={"Authorization": f"Bearer {token}"}).status_code


def dump(client):
    with client.app.state.services.storage.reading() as connection:
        return {name: list(map(str, connection.execute(sa.select(table)))) for name, table in METADATA.tables.items()}


def test_the_first_saved_thing_makes_a_profile_and_its_token_keeps_working(client):
    person = Person(client)
    assert (person.sync()["profile"], person.adopt("deck", "nowhere", "made up"), person.cookie) == (None, None, "")
    deck = saved_deck(person)
    assert rename_deck(person, deck, deck["handle"]) == rename_deck(client, deck, deck["token"]) == 200
    assert rename_deck(client, deck, deck["handle"]) == 401
    stored = str(dump(client))
    assert deck["token"] not in stored
    assert person.cookie.partition("=")[2] not in stored


def test_no_script_can_read_the_cookie_and_it_stays_on_tls(client):
    for scheme in ("http", "https"):
        flags = Person(client).post(PROFILE, headers={"Origin": f"{scheme}://testserver"}).headers["set-cookie"]
        assert {"HttpOnly", "SameSite=lax", "Max-Age=34560000"} <= set(flags.split("; "))
        assert ("Secure" in flags.split("; ")) == (scheme == "https")


def test_the_cookie_outlasts_a_restart_is_renewed_by_use_and_counts_on_one_database(start, tmp_path, clock):
    with start() as client:
        person = Person(client, "Ann")
    with start() as person.client, start(database=str(tmp_path / "other.db")) as other:
        assert Person(other, "Ann").cookie.partition("=")[0] != person.cookie.partition("=")[0]
        for _ in range(2):
            clock.now += 399 * 86400
            assert "set-cookie" in person.post(f"{PROFILE}/sync", json={}).headers
        clock.now += 401 * 86400
        assert person.sync()["profile"] is None


def test_only_a_things_own_token_brings_it_to_a_profile(client):
    ann, bob = Person(client, "Ann"), Person(client, "Bob")
    deck, seat, own = saved_deck(ann), ann.play(), saved_deck(bob)
    for kind, item_id, token in [
        ("deck", deck["id"], deck["handle"]),
        ("deck", deck["id"], own["token"]),
        ("deck", deck["id"], deck["handle"].removeprefix("profile:")),
        ("pack", deck["id"], deck["token"]),
        ("table", seat.id, seat.token),
        ("table", "no\0such", own["token"]),
    ]:
        assert bob.adopt(kind, item_id, token) is None


def test_a_device_gets_each_change_once_in_pages_and_a_removal_can_be_undone(client, clock, monkeypatch):
    monkeypatch.setattr(sync, "PAGE", 2)
    laptop = Person(client, "Ann")
    phone, decks = laptop.another_device(), [saved_deck(laptop) for _ in range(2)]
    third = laptop.post("/api/decks", json={"game": "gwent"}).json()
    laptop.adopt("deck", third["id"], third["token"])
    first = phone.sync()
    cursor = {"profile": first["profile"]["id"]}
    second = phone.sync(**cursor, since=first["since"])
    assert [(len(page["holdings"]), page["has_more"]) for page in (first, second)] == [(2, True), (1, False)]

    removal = {"kind": "deck", "id": decks[0]["id"], "tokens": [], "note": None}
    assert phone.sync(removal, profile="an earlier one")["holdings"][0]["note"] == "{}"
    (gone,) = phone.sync(removal, **cursor, since=second["since"])["holdings"]
    assert (gone["id"], gone["note"]) == (decks[0]["id"], None)
    undo = removal | {"tokens": gone["tokens"], "note": "back"}
    assert phone.sync(undo, **cursor, since=second["since"])["holdings"][0]["note"] == "back"
    assert not second["is_settled"]
    clock.now += sync.SETTLING_S
    assert phone.sync()["is_settled"]


def test_a_deck_joins_a_pack_by_handles(client):
    person = Person(client, "Ann")
    pack = saved_pack(person)
    deck = saved_deck(person, pack=pack.id)
    person.put(f"{pack.url}/decks", json={"add": [{"id": deck["id"], "token": deck["handle"]}]}, headers=pack.headers)
    assert [each["id"] for each in person.get(f"{pack.url}/decks", headers=pack.headers).json()] == [deck["id"]]


def test_a_device_link_works_once_for_ten_minutes_and_ends_with_its_session(client, clock):
    laptop = Person(client, "Ann")

    def use(code, route="use"):
        return Person(client).post(f"{PROFILE}/links/{route}", json={"code": code})

    replaced, code = laptop.link(), laptop.link()
    assert code not in str(dump(client))
    assert use(code, "look").json() == {"name": "Ann", "is_own": False, "merges": False}
    assert [use(each).status_code for each in (replaced, code, code)] == [404, 200, 404]
    late = laptop.link()
    clock.now += 601
    assert use(late).status_code == 404
    phone = laptop.another_device()
    orphaned = phone.link()
    laptop.end(phone)
    assert use(orphaned).status_code == 404


def test_what_a_device_had_comes_along_when_it_joins(client, no_replays):
    laptop, phone = Person(client, "Ann"), Person(client, "Phone")
    concede(laptop.play(rated=True))
    kept = laptop.rating()
    deck, unfinished = saved_deck(phone), phone.play(rated=True)
    concede(phone.play(rated=True))
    concede(phone.play(game="one-punch", rated=True))
    tournament, moved = Tournament(phone, phone), phone.rating("one-punch")
    phone.post(f"{PROFILE}/links/use", json={"code": laptop.link()}).raise_for_status()

    assert rename_deck(laptop, deck, deck["handle"]) == 200
    assert (laptop.rating(), laptop.rating("one-punch")) == (kept, moved)
    assert sum(each["lost"] for each in laptop.progress()["decks"]) == 2
    assert (tournament.view(laptop)["is_organiser"], tournament.view(laptop)["own"]["name"]) == (True, "Phone")
    concede(laptop.seat_at(unfinished.id))
    assert laptop.rating()["matches"] == 2
    assert len(dump(client)["profiles"]) == 1


def test_a_profile_that_can_be_reached_otherwise_is_left_whole(client, cheap_passwords):
    ann, bob = Person(client, "Ann", PASSWORD), Person(client, "Bob", PASSWORD)
    deck, old = saved_deck(bob), Person(client)
    old.cookie = bob.cookie
    bob.sign_in("Ann").raise_for_status()
    assert (ann.holdings(), old.sync()["profile"]) == ({}, None)
    bob.sign_in("Bob").raise_for_status()
    assert list(bob.holdings()) == [deck["id"]]


def test_a_password_is_kept_by_argon2_and_is_the_same_however_it_was_composed(client):
    Person(client, "삼판 Ann", "열려라 참깨 1234")
    stored = str(dump(client)["profiles"])
    assert "$argon2id$" in stored
    assert "참깨" not in stored
    phone = Person(client)
    phone.sign_in(
        *(unicodedata.normalize("NFD", each) for each in (" 삼판  ANN", "열려라 참깨 1234"))
    ).raise_for_status()
    assert phone.sync()["profile"]["name"] == "삼판 Ann"


def test_a_name_is_checked(client):
    _, bob = Person(client, "Ann"), Person(client, "Bob")
    statuses = {"ａｎｎ": 409, "A": 422, "x" * 25: 422, "<b>Bob</b>": 422, "=1+1": 422, "\u3164\u3164": 422, "": 200}
    for name, status in statuses.items():
        assert bob.put(f"{PROFILE}/name", json={"name": name}).status_code == status, name
        assert bob.sync()["profile"]["name"] == (None if status == 200 else "Bob")


def test_attempts_are_limited_across_processes_and_spare_the_sessions(client, start, clock, cheap_passwords):
    ann = Person(client, "Ann", PASSWORD)
    with start() as other:
        guessers = [Person(client), Person(other)] * (passwords.MOST_ATTEMPTS // 2)
        assert {each.sign_in("Ann", "a guess").status_code for each in guessers} == {403}
    assert Person(client).sign_in("Ann").status_code == 429
    assert ann.another_device().sync()["profile"]["name"] == "Ann"
    clock.now += passwords.ATTEMPTS_S
    assert Person(client).sign_in("Nobody").json() == Person(client).sign_in("Ann", "a guess").json()
    assert Person(client).sign_in("Ann").status_code == 200


def test_a_password_needs_a_name_and_a_new_one_needs_the_old_and_ends_other_sessions(client, cheap_passwords):
    def change(person, **body):
        return person.put(f"{PROFILE}/password", json=body).status_code

    nameless, laptop = Person(client), Person(client, "Ann")
    nameless.post(PROFILE)
    phone = laptop.another_device()
    assert (change(nameless, new=PASSWORD), change(laptop, new="short"), change(laptop, new=PASSWORD)) == (
        422,
        422,
        200,
    )
    assert laptop.put(f"{PROFILE}/name", json={"name": ""}).status_code == 422
    assert change(phone, new="another password") == 403
    assert change(laptop, password=PASSWORD, new="another password") == 200
    assert (phone.sync()["profile"], len(laptop.sessions())) == (None, 1)
    assert [Person(client).sign_in("Ann", each).status_code for each in (PASSWORD, "another password")] == [403, 200]


def test_the_download_has_everything_but_the_secrets_of_a_match_in_play(client):
    person = Person(client, "Ann")
    deck, pack, finished, unfinished = saved_deck(person), saved_pack(person), person.play(rated=True), person.play()
    finished.ask("chat", text="잘 부탁합니다")
    concede(finished)
    with zipfile.ZipFile(io.BytesIO(person.get(f"{PROFILE}/export").content)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    profile = json.loads(files.pop("profile.json"))
    assert replay_record(json.loads(files.pop(f"matches/{finished.id}.json"))).record()["game"] == "gwent"
    assert upload(client, files.pop(f"packs/{pack.id}.zip"), "tin.zip").json()["pack"]["rows"][0]["name"] == "Tin"
    assert json.loads(files.pop(f"decks/{deck['id']}.json"))["name"] == "Mine"
    assert list(files) == [f"decks/{deck['id']}.txt"]
    chats = {each["id"]: [line["text"] for line in each["chat"]] for each in profile["matches"]}
    assert chats == {finished.id: ["잘 부탁합니다"], unfinished.id: []}
    assert (profile["name"], profile["results"][0]["outcome"], profile["ratings"]["gwent"]["matches"]) == (
        "Ann",
        "lost",
        1,
    )


def test_deleting_takes_all_that_is_only_ones_own_and_the_other_player_keeps_their_match(client, cheap_passwords):
    ann, bob = Person(client, "Ann", PASSWORD), Person(client, "Bob")
    profile_id, phone = ann.sync()["profile"]["id"], ann.another_device()
    deck, pack, alone, (_, theirs) = saved_deck(ann), saved_pack(ann), ann.play(), rated_room(ann, bob)
    unstarted, running = Tournament(ann, bob), Tournament(bob, ann, bob).start()
    assert ann.post(f"{PROFILE}/delete", json={"password": "a guess"}).status_code == 403
    assert ann.post(f"{PROFILE}/delete", json={"password": PASSWORD}).status_code == 200

    gone = (f"/api/decks/{deck['id']}", pack.url, alone.url, f"/api/client/replays/{alone.id}", unstarted.url)
    assert [client.get(url).status_code for url in gone] == [404] * 5
    assert phone.sync()["profile"] is None
    assert profile_id not in str(dump(client))
    assert theirs.table()["view"]["winners"] == [theirs.number]
    assert client.get(f"/api/client/replays/{theirs.id}").status_code == 200
    assert [each["name"] for each in client.get("/api/ratings/gwent").json()] == ["Bob"]
    catch_up(client)
    assert running.standings("name", "status") == [("Bob", "playing"), ("", "withdrawn")]
    assert Person(client, "Ann").holdings() == {}


def test_a_table_that_another_process_has_deleted_takes_no_more_moves(client, start):
    person = Person(client, "Ann")
    table_id = client.post("/api/tables", json={"game": "gwent", "players": ["human", "random"]}).json()["id"]
    seat = Seat(client, table_id)
    person.adopt("table", table_id, seat.token)
    decision = seat.next_turn()["decision"]
    with start() as person.client:
        person.post(f"{PROFILE}/delete", json={}).raise_for_status()
    move = {"decision": decision, "action": "keep"}
    assert client.post(f"{seat.url}/actions", json=move, headers=seat.headers).status_code == 404


def test_a_visitor_cannot_fill_the_disk_by_having_many_profiles_adopt_one_thing(start, monkeypatch):
    monkeypatch.setattr(rate_limits, "HOLDINGS", replace(rate_limits.HOLDINGS, limit=parse("2/hour")))
    with start(caller="203.0.113.7") as client:
        first = Person(client)
        deck = saved_deck(first)
        change = {"kind": "deck", "id": deck["id"], "tokens": [deck["token"]], "note": "{}"}
        people = (Person(client), Person(client), first)
        assert [each.post(f"{PROFILE}/sync", json={"changes": [change]}).status_code for each in people] == [
            200,
            429,
            200,
        ]
