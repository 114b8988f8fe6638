import pytest

from sampan.bots.ratings import level_rating
from sampan.server.ratings import model
from sampan.server.results.recorder import ResultRecorder
from sampan.server.tables.commands import RATED_OFFER_S
from sampan.server.tables.competitive import renew_seats
from tests.browser.packs import write_packs
from tests.server.conftest import eventually, play
from tests.server.people import PROFILE, Person, catch_up, concede, rated_room
from tests.server.profiles.test_profiles import saved_deck

pytestmark = pytest.mark.usefixtures("no_replays")


@pytest.fixture
def ann(client):
    return Person(client, "Ann")


@pytest.fixture
def bob(client):
    return Person(client, "Bob")


def test_a_match_that_is_played_out_moves_both_ratings_by_its_result(client, ann, bob):
    seats = rated_room(ann, bob)
    before = client.get(f"/api/client/tables/{seats[0].id}/ratings").json()
    play(seats)
    (winner,) = seats[0].table()["view"]["winners"]
    after = client.get(f"/api/client/tables/{seats[0].id}/ratings").json()
    assert after[winner]["change"] == pytest.approx(-after[1 - winner]["change"], abs=1)
    assert after[winner]["change"] == after[winner]["rating"] - before[winner]["rating"] > 0
    first, second = client.get("/api/ratings/gwent").json()
    assert (first["name"], first["rating"], first["matches"]) == (("Ann", "Bob")[winner], after[winner]["rating"], 1)
    assert first["deviation"] == second["deviation"] < model.FIRST_DEVIATION
    assert (ann, bob)[winner].holdings()[seats[0].id]["outcome"] == "won"
    assert (ann.rating("one-punch"), client.get("/api/ratings/gwent-beta").json()) == (None, [])


def test_only_rated_matches_count_and_only_the_named_are_listed(client, ann):
    nameless = Person(client)
    nameless.post(PROFILE)
    concede(nameless.play(rated=True))
    assert concede(ann.play()) == [None, None]
    assert (nameless.rating()["matches"], ann.rating(), client.get("/api/ratings/gwent").json()) == (1, None, [])
    assert client.get("/api/ratings/chess").status_code == 422


def test_the_computers_rating_is_fixed_and_its_nearest_level_is_offered(ann, monkeypatch):
    assert concede(ann.play(rated=True))[1] == {
        "rating": round(level_rating("gwent", "random")),
        "provisional": False,
        "change": None,
    }
    own = ann.rating()["rating"]
    for nearest in ("easy", "hard"):
        monkeypatch.setattr(model, "level_rating", lambda _, level, nearest=nearest: own + 300 * (level != nearest))
        assert ann.rating()["level"] == nearest


def test_progress_has_each_match_in_order_and_results_by_deck(client, ann):
    starter = client.get("/api/client/games/gwent").json()["decks"][0]
    cards = client.post("/api/client/decks/finish", json={"draft": {"game": "gwent"}}).json()["cards"]
    listed = client.get(f"/api/decks/{saved_deck(ann, cards=cards)['id']}").json()["lists"]["en"]
    for deck in (listed, starter["name"], listed):
        concede(ann.play(rated=True, decks=[deck, None]))
    progress = ann.progress()
    assert [(each["deck"]["en"], each["lost"]) for each in progress["decks"]] == [
        ("Mine", 2),
        (starter["title"]["en"], 1),
    ]
    ratings = [each["rating"] for each in progress["matches"]]
    assert ratings[-1] == ann.rating()["rating"] == ratings[0] + sum(each["change"] for each in progress["matches"][1:])


def test_a_rated_match_takes_no_terms_that_would_tilt_it(ann):
    for setup in [
        {"pack": "any"},
        {"options": {"choose_after_pass": False}},
        {"preset": "official"},
        {"decks": [None, "monsters-value"]},
        {"players": ["human", "human"]},
        {"rated": False, "tournament": "any"},
    ]:
        request = {"game": "gwent", "players": ["human", "easy"], "rated": True} | setup
        message = ann.post("/api/client/tables", json=request).json()["message"]
        assert "rated match" in message or "tournament" in message, setup


def test_the_hosts_packs_are_left_out_of_a_rated_match(start, tmp_path):
    with start(write_packs(tmp_path)[:1]) as client:
        request = {"game": "gwent", "players": ["human", "random"], "decks": ["drill", None]}
        assert client.post("/api/client/tables", json=request).status_code == 200
        assert "drill" in client.post("/api/client/tables", json=request | {"rated": True}).json()["message"]


def test_it_has_a_clock_and_no_hint_or_takeback(ann):
    seat = ann.play(rated=True, clock=False)
    seat.act("keep")
    table = seat.next_turn()
    assert table["clocks"][0] > 0
    assert [seat.ask(route, decision=table["decision"]).status_code for route in ("hint", "takeback")] == [403, 409]
    assert seat.first_push()["company"]["may_take_back"] is False


def test_a_profile_has_one_seat_and_nobody_sits_without_one(client, ann):
    host = ann.play(["human", "human"], rated=True, room=True)
    assert ann.another_device().sit(host.id).number == host.number
    assert client.post(f"/api/client/tables/{host.id}/sit", json={}).status_code == 401
    assert client.post(f"{host.url}/join").status_code == 403
    assert host.first_push()["company"]["seated"] == [0]


def test_staying_away_loses_it_also_after_a_restart_with_nobody_looking(start, clock):
    with start() as client:
        person = Person(client, "Ann")
        seat = person.play(rated=True)
    clock.now += 3600
    with start() as person.client:
        catch_up(person.client)
        clock.run(person.client, 100)
        assert person.rating() is None
        clock.run(person.client, 100)
        eventually(person.rating)
        assert (seat.table()["view"]["winners"], person.progress()["matches"][0]["outcome"]) == ([1], "lost")


def test_someone_who_comes_back_after_a_time_out_plays_on(client, clock, ann):
    seat = ann.play(game="pixel-tactics", rated=True)
    for _ in range(2):
        before = seat.next_turn()["decision"]
        clock.run(client, 91)
        table = seat.next_turn()
        assert (table["decision"] > before, table["over"]) == (True, False)
        seat.act(table["actions"][0]).raise_for_status()


def test_in_a_team_the_one_who_leaves_loses_though_the_team_wins(client):
    people = [Person(client, name) for name in ("Ann", "Bob", "Cy")]
    leaver, opponent, _ = rated_room(*people, game="pixel-tactics-duel", seats=4)
    leaver.ask("hand-over", seat=0).raise_for_status()
    assert leaver.ask("return").status_code == 409
    concede(opponent)
    outcomes = [person.progress("pixel-tactics-duel")["matches"][0]["outcome"] for person in people]
    assert outcomes == ["lost", "lost", "won"]


def test_a_match_counts_once_after_a_crash_between_its_end_and_its_count(start, monkeypatch):
    async def crash(*_):
        pass

    with start() as client, monkeypatch.context() as patch:
        patch.setattr(ResultRecorder, "record", crash)
        person = Person(client, "Ann")
        seat = person.play(rated=True)
        concede(seat)
        assert person.rating() is None
    for _ in range(2):
        with start() as person.client:
            catch_up(person.client)
            assert person.rating()["matches"] == 1
            concede(seat)
            assert len(person.progress()["matches"]) == 1


def test_a_rematch_is_rated_too_but_an_old_offer_starts_none(client, clock, ann, bob):
    first, second = rated_room(ann, bob)
    concede(first)
    first.ask("rematch")
    clock.now += RATED_OFFER_S + 1
    again = second.ask("rematch").json()["id"]
    assert client.get(f"/api/tables/{again}").json()["started"] is False
    first.ask("rematch")
    ann.adopt("table", again, first.token)
    concede(ann.seat_at(again))
    assert [each["outcome"] for each in bob.progress()["matches"]] == ["won", "won"]


def test_a_room_does_not_start_while_a_guest_is_away(client, clock, ann, bob):
    host = ann.play(["human", "human"], rated=True, room=True)
    guest, manager = bob.sit(host.id, name="Bob", deck="monsters-value"), client.app.state.services.manager
    clock.now += RATED_OFFER_S + 1
    client.portal.call(renew_seats, manager)
    assert "Wait for Bob to come back" in host.ask("start").json()["message"]
    with bob.websocket_connect(f"/api/client/tables/{host.id}/socket") as socket:
        socket.send_json({"token": guest.token})
        socket.receive_json()
        client.portal.call(renew_seats, manager)
        room = bob.get(f"/api/client/tables/{host.id}/room", headers=guest.headers).json()
        assert (room["deck"], host.ask("start").status_code) == ("monsters-value", 200)
