"""Profiles, ratings, seeks and tournaments, with two servers that race on one real PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from sampan.server import admin
from sampan.server.results.recorder import ResultRecorder
from tests.server.people import PASSWORD, PROFILE, Person, Tournament, catch_up, rated_room
from tests.server.profiles.test_profiles import dump, saved_deck, saved_pack


@pytest.fixture
def servers(postgres, start, no_replays):
    with start(database=postgres) as first, start(database=postgres) as second:
        yield first, second


def at_once(calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return [each.result() for each in [threads.submit(call) for call in calls]]


def test_matches_that_all_servers_count_at_once_count_once_and_build_on_each_other(servers, monkeypatch):
    async def crash(*_):
        pass

    ann, bob = Person(servers[0], "Ann"), Person(servers[1], "Bob")
    with monkeypatch.context() as patch:
        patch.setattr(ResultRecorder, "record", crash)
        seats = [rated_room(ann, bob)[0] for _ in range(3)]
        for seat in seats:
            seat.ask("concede").raise_for_status()
        assert ann.rating() is None
    at_once([partial(each.get, f"/api/client/tables/{seat.id}/ratings") for seat in seats for each in servers * 2])
    matches = bob.progress()["matches"]
    assert [each["rating"] - each["change"] for each in matches[1:]] == [each["rating"] for each in matches[:-1]]
    assert (len(matches), ann.rating()["matches"]) == (3, 3)
    assert [each["name"] for each in servers[0].get("/api/ratings/gwent").json()] == ["Bob", "Ann"]


def test_people_who_seek_at_once_get_one_match_each(servers):
    people = [Person(servers[number % 2], f"Seeker {number}") for number in range(6)]
    for _ in range(4):
        tables = [each["table"] for each in at_once([person.seek for person in people])]
    assert [list(person.holdings()) for person in people] == [[table] for table in tables]
    assert [tables.count(table) for table in tables] == [2] * 6


def test_a_tournament_opens_each_table_and_each_round_once(servers):
    people = [Person(servers[number % 2], f"Entrant {number}") for number in range(4)]
    tournament = Tournament(people[0], *people).start()
    for _ in range(2):
        at_once(
            [partial(tournament.ask, person, "ready") for person in people]
            + [partial(catch_up, each) for each in servers]
        )
        losers = [tournament.people[each["entrants"][1]].seat_at(each["table"]) for each in tournament.boards()]
        at_once([partial(seat.ask, "concede") for seat in losers])
        while any(each["table"] and not each["points"] for each in tournament.view()["pairings"]):
            at_once([partial(catch_up, each) for each in servers])
        at_once([partial(catch_up, each) for each in servers])
    assert tournament.view()["state"] == "finished"
    assert tournament.standings("points") == [(2,), (1,), (1,), (0,)]
    assert [len(person.holdings()) for person in people] == [2] * 4


def test_a_link_and_a_name_go_to_one_of_those_who_race_and_a_profile_is_merged_listed_and_deleted(
    servers, cheap_passwords
):
    owner, rivals = Person(servers[0], "Owner", PASSWORD), [Person(each) for each in servers * 2]
    for rival in rivals:
        saved_deck(rival)
    named = at_once([partial(each.put, f"{PROFILE}/name", json={"name": "Wanted"}) for each in rivals])
    assert sorted(each.status_code for each in named) == [200, 409, 409, 409]
    code = owner.link()
    used = at_once([partial(each.post, f"{PROFILE}/links/use", json={"code": code}) for each in rivals])
    assert sorted(each.status_code for each in used) == [200, 404, 404, 404]
    assert len(owner.holdings()) == 1

    profile_id, _, _, _ = owner.sync()["profile"]["id"], saved_pack(owner), owner.play(), Tournament(owner, owner)
    with servers[1].app.state.services.storage.reading() as connection:
        assert [each(connection, 1)[0]["profile"] for each in (admin.packs, admin.tournaments)] == [profile_id] * 2
        assert profile_id in [each["id"] for each in admin.profiles(connection, 100)]
        assert admin.tables(connection, 1)[0]["game"] == "gwent"
    assert owner.get(f"{PROFILE}/export").status_code == 200
    assert owner.sign_in("no\0such").status_code == 403
    assert owner.post(f"{PROFILE}/delete", json={"password": PASSWORD}).status_code == 200
    assert profile_id not in str(dump(servers[1]))
