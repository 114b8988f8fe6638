from sampan.engine.api.errors import Error
from sampan.i18n.text import bilingual
from sampan.server import admin
from sampan.server.results.recorder import ResultRecorder
from sampan.server.tables.manager import TableManager
from tests.server.conftest import eventually
from tests.server.people import TOURNAMENTS, Person, Tournament, catch_up, concede
from tests.server.saved import SavedPack, unit


def crowd(client, size):
    return [Person(client, f"P{number}") for number in range(1, size + 1)]


def play_round(tournament):
    """The one who entered later concedes."""
    for board in tournament.boards():
        if board["points"] is None:
            seats = tournament.open_table(board)
            lose(tournament, seats[max(seats)])


def lose(tournament, seat):
    seat.ask("concede").raise_for_status()
    eventually(lambda: any(each["table"] == seat.id and each["points"] for each in tournament.view()["pairings"]))
    catch_up(seat.client.client)


def test_a_swiss_tournament_of_eight_ends_rightly_across_a_restart(start, clock, monkeypatch):
    async def crash(*_):
        pass

    with start() as client:
        people = crowd(client, 8)
        tournament = Tournament(people[0], *people, rated=True).start()
        assert [sorted(each["entrants"]) for each in tournament.boards()] == [[1, 5], [2, 6], [3, 7], [4, 8]]
        play_round(tournament)
        # The server stops with one match counted, one over but not counted, one in play, and one not begun.
        counted, uncounted, in_play = map(tournament.open_table, tournament.boards()[:3])
        lose(tournament, counted[max(counted)])
        with monkeypatch.context() as patch:
            patch.setattr(ResultRecorder, "record", crash)
            concede(uncounted[max(uncounted)])
            in_play[max(in_play)].act("keep").raise_for_status()
            assert [bool(each["points"]) for each in tournament.boards()] == [True, False, False, False]

    clock.now += 3600
    with start() as client:
        for person in people:
            person.client = client
        catch_up(client)
        assert [bool(each["points"]) for each in tournament.boards()] == [True, True, False, False]
        assert tournament.view()["seconds_left"] == 300
        assert in_play[max(in_play)].table()["decision"] == 1
        lose(tournament, in_play[max(in_play)])
        play_round(tournament)
        play_round(tournament)

        view = tournament.view()
        assert (view["state"], view["round"]) == ("finished", 3)
        assert [sorted(each["entrants"]) for each in view["pairings"][4:]] == [
            *([1, 3], [2, 4], [5, 7], [6, 8]),
            *([1, 2], [3, 5], [4, 6], [7, 8]),
        ]
        assert tournament.standings("rank", "name", "points", "buchholz", "sonneborn_berger") == [
            (1, "P1", 3, 5, 5),
            (2, "P2", 2, 6, 3),
            (3, "P3", 2, 5, 2),
            (4, "P4", 2, 3, 1),
            (5, "P5", 1, 6, 1),
            (6, "P6", 1, 4, 0),
            (7, "P7", 1, 3, 0),
            (8, "P8", 0, 4, 0),
        ]
        assert [person.rating()["matches"] for person in people] == [3] * 8
        assert {client.get(f"/api/client/replays/{each['table']}").status_code for each in view["pairings"]} == {200}


def test_bots_fill_it_and_play_each_other_with_nobody_watching(client, no_replays):
    (ann,) = crowd(client, 1)
    tournament = Tournament(ann, ann, rounds=1).start(bots=3, level="random")
    seat = next(
        iter(tournament.open_table(next(each for each in tournament.boards() if 1 in each["entrants"])).values())
    )
    assert seat.ask("hint", decision=0).status_code == 403
    lose(tournament, seat)
    assert seat.ask("rematch").status_code == 409
    eventually(lambda: tournament.view()["state"] == "finished")
    assert [(each["is_played"], sum(each["points"])) for each in tournament.boards()] == [(True, 1), (True, 1)]
    assert ann.rating() is None


def test_the_absent_forfeit_and_are_not_waited_for_until_they_come_back(client, clock):
    people = crowd(client, 5)
    tournament = Tournament(people[0], *people, wait_minutes=1).start()
    tournament.ask(people[0], "ready")
    clock.run(client, 59)
    catch_up(client)
    assert [each["points"] for each in tournament.boards()] == [None, None, [1]]
    clock.run(client, 1)
    catch_up(client)
    assert [each["points"] for each in tournament.view()["pairings"][:2]] == [[1, 0], [0, 0]]
    assert [sorted(each["entrants"]) for each in tournament.boards()] == [[1, 5]]
    tournament.ask(people[2], "enter", name="Another name").raise_for_status()
    play_round(tournament)
    assert sorted(number for each in tournament.boards() for number in each["entrants"]) == [1, 3, 5]
    assert tournament.view(people[2])["own"]["name"] == "P3"


def test_it_pauses_when_everyone_is_away_and_goes_on_when_someone_returns(client, clock, no_replays):
    (ann,) = crowd(client, 1)
    tournament = Tournament(ann, ann, system="round_robin", wait_minutes=1).start(bots=2, level="random")
    eventually(lambda: any(1 in each["entrants"] and not each["points"] for each in tournament.boards()))
    clock.run(client, 60)
    catch_up(client)
    paused = tournament.view()
    assert paused["state"] == "paused"
    tournament.ask(ann, "enter", name="P1").raise_for_status()
    assert (tournament.view()["state"], tournament.view()["round"]) == ("running", paused["round"] + 1)


def test_withdrawing_loses_the_match_in_play_and_a_round_robins_later_ones(client, no_replays):
    people = crowd(client, 4)
    tournament = Tournament(people[0], *people, system="round_robin").start()
    seat = tournament.open_table(next(each for each in tournament.boards() if 2 in each["entrants"]))[2]
    tournament.ask(people[1], "withdraw").raise_for_status()
    assert seat.table()["view"]["winners"] == [1 - seat.number]
    catch_up(client)
    for _ in range(3):
        play_round(tournament)
    assert tournament.view()["state"] == "finished"
    assert tournament.standings("name", "points") == [("P1", 3), ("P3", 2), ("P4", 1), ("P2", 0)]


def test_entries_are_checked_and_the_organiser_removes_and_ends(client):
    ann, bob, cy, late = crowd(client, 4)
    tournament = Tournament(ann, ann)

    def status(person, route, **body):
        return tournament.ask(person, route, **body).status_code

    assert status(ann, "start") == status(ann, "start", bots=64) == status(bob, "enter", name="p1") == 409
    assert status(bob, "enter", name=" ") == status(bob, "enter", name="Bob", deck="2 Nobody\n") == 422
    assert status(bob, "enter", name="Bob") == status(cy, "enter", name="Cy", deck="monsters-value") == 200
    assert "monsters-value" not in str(tournament.view(bob))
    assert status(bob, "remove", entrant=3) == status(bob, "start") == status(bob, "end") == 403
    assert (status(ann, "remove", entrant=2), status(bob, "enter", name="Bobby")) == (200, 403)
    known = tournament.start().view()["revision"]
    assert status(late, "enter", name="Late") == status(ann, "start") == 409
    assert client.get(tournament.url, params={"known": known}).json() is None
    assert status(ann, "end") == 200
    assert client.get(tournament.url, params={"known": known}).json()["state"] == "finished"
    assert tournament.standings("name", "points") == [("P1", 0), ("Cy", 0)]
    assert [len(person.get(TOURNAMENTS).json()) for person in (cy, late)] == [1, 0]


def test_settings_are_checked(client):
    person = Person(client, "Ann")
    for settings in [{"game": "pixel-tactics-duel"}, {"name": " "}, {"pack": "any", "rated": True}, {"rounds": 0}]:
        assert person.post(TOURNAMENTS, json={"name": "Cup", "game": "gwent"} | settings).status_code == 422, settings


def test_it_plays_with_a_pack_whose_id_it_never_tells_and_outlasts_a_change_to_it(client):
    ann, bob = crowd(client, 2)
    pack = SavedPack.new(client, [unit("Tin Lookout")])
    tournament = Tournament(ann, ann, bob, pack=pack.id)
    terms = {"game": "gwent", "pack": tournament.view(bob)["pack"]}
    draft = terms | {"cards": {"tin-lookout": 2}}
    cards = client.post("/api/client/decks/finish", json={"draft": draft}).json()["cards"]
    listed = client.post("/api/client/decks/check", json={"draft": terms | {"cards": cards}}).json()["lists"]["en"]
    tournament.ask(bob, "enter", name="P2", deck=listed).raise_for_status()
    assert pack.id not in str(tournament.start().view(bob))

    tournament.ask(bob, "ready").raise_for_status()
    pack.change(rows=[])
    tournament.ask(ann, "ready").raise_for_status()
    assert tournament.boards()[0]["ready"] == [1]
    assert "Tin Lookout" in tournament.ask(bob, "ready").json()["message"]
    pack.change(rows=[unit("Tin Lookout")])
    seat = tournament.open_table(tournament.boards()[0])[2]
    assert bob.get(f"{seat.url}/cards", headers=seat.headers).json()["decks"][seat.number]["cards"]["tin-lookout"] == 2


def test_a_match_that_the_host_removes_is_played_again(client):
    people = crowd(client, 2)
    tournament = Tournament(people[0], *people).start()
    removed = tournament.open_table(tournament.boards()[0])[1]
    admin.remove(client.app.state.services.storage, "table", removed.id)
    catch_up(client)
    assert client.get(removed.url).status_code == 404
    assert people[0].seat_at(tournament.boards()[0]["table"]).table()["started"]


def test_it_ends_when_its_pack_is_deleted_and_the_match_in_play_counts(client, no_replays):
    people, pack = crowd(client, 4), SavedPack.new(client, [unit("Tin Lookout")])
    tournament = Tournament(people[0], *people, pack=pack.id).start()
    unstarted = Tournament(people[0], *people[:2], pack=pack.id)
    seats = tournament.open_table(tournament.boards()[0])
    admin.remove(client.app.state.services.storage, "pack", pack.id)
    catch_up(client)
    assert tournament.view()["state"] == "finished"
    lose(tournament, seats[3])
    assert tournament.standings("points", "status") == [(1, "playing"), *[(0, "playing")] * 3]
    assert (unstarted.ask(people[0], "start").is_error, unstarted.view()["state"]) == (True, "open")


def test_a_match_that_a_new_release_cannot_play_is_played_again(start, monkeypatch):
    with start() as client:
        people = crowd(client, 2)
        tournament = Tournament(people[0], *people).start()
        old, build = tournament.open_table(tournament.boards()[0])[1].id, TableManager._build_table

    def build_all_but_the_old(manager, history, state):
        if history.id == old:
            raise Error(bilingual("The rules have changed.", "규칙이 바뀌었습니다."))
        return build(manager, history, state)

    monkeypatch.setattr(TableManager, "_build_table", build_all_but_the_old)
    with start() as people[0].client:
        catch_up(people[0].client)
        assert people[0].seat_at(tournament.boards()[0]["table"]).table()["started"]
