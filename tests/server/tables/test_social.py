import pytest

import sampan
from sampan.games.catalog import spec_of
from sampan.server.errors import Refused
from sampan.server.tables import commands
from tests.server.conftest import Seat, at_first_turn, eventually, match_of, open_table
from tests.support import rule


def take_back(seat):
    return seat.ask("takeback", decision=seat.table()["decision"])


def test_undo_against_the_computer_restores_the_table_but_never_the_decision(start):
    with start() as client:
        (seat,) = open_table(client, players=("human", "random"))
        assert take_back(seat).status_code == 409
        seat.act("keep")
        before = seat.next_turn()
        seat.act("pass")
        # The bot plays out the round, and the next one's mulligan comes.
        decision = seat.next_turn()["decision"]
        assert [seat.ask("takeback", decision=decision).status_code for _ in range(2)] == [200, 409]
        assert seat.table() == before | {"decision": decision + 1}
        assert seat.act("pass", decision=before["decision"]).json()["view"] == before["view"]
    with start() as seat.client:
        assert seat.table() == before | {"decision": decision + 1}


def test_a_takeback_between_people_needs_the_other_to_agree(client):
    mover, other = at_first_turn(client)
    before = mover.table()["view"]
    passed = mover.act("pass").json()["view"]
    take_back(mover)
    mover.ask("reply", agrees=True)
    assert other.first_push()["company"]["takeback"] == {"asker": mover.number, "awaited": [other.number]}
    other.ask("reply", agrees=False)
    other.ask("reply", agrees=True)
    assert mover.table()["view"] == passed
    take_back(mover)
    decision = other.table()["decision"]
    other.ask("reply", agrees=True)
    assert mover.table()["view"] == before
    assert other.act("pass", decision=decision).status_code == 409


def test_nobody_takes_back_a_move_behind_the_back_of_one_who_stepped_away(client, monkeypatch):
    monkeypatch.setattr(commands, "STAND_IN_LEVEL", "random")
    seat, other = open_table(client)
    seat.act("keep")
    other.ask("hand-over", seat=1)
    before = seat.next_turn()
    assert take_back(seat).status_code == 200
    assert seat.table() == before


def test_playing_on_refuses_a_takeback(client):
    mover, other = at_first_turn(client)
    mover.act("pass")
    take_back(mover)
    played = other.act("pass").json()["view"]
    assert other.ask("reply", agrees=True).status_code == 200
    assert other.table()["view"] == played


def test_a_forced_move_refuses_a_takeback_like_any_other(client):
    """Else the asker would learn that the other had no choice."""
    asker, other = at_first_turn(client, decks=["monsters-value"] * 2)
    asker.act("pass")
    while len(actions := other.table()["actions"]) > 1:
        other.act(actions[0])
    take_back(asker)
    other.act(actions[0])
    assert asker.first_push()["company"]["takeback"] is None


def test_a_concession_ends_the_match_for_good(start):
    with start() as client:
        mover, other = at_first_turn(client)
        assert [other.ask("concede").status_code for _ in range(2)] == [200, 200]
    with start() as mover.client:
        push = mover.first_push()
        table = push["table"]
        assert (table["over"], table["view"]["winners"], table["actions"]) == (True, [mover.number], [])
        assert push["log"][-1]["en"] == [{"text": "The opponent concedes."}]
        assert {mover.act("pass").status_code, mover.ask("concede").status_code, take_back(mover).status_code} == {409}


def test_a_rematch_is_one_table_with_the_same_seats_and_decks(client):
    seats = open_table(client)
    assert seats[0].ask("rematch").status_code == 409
    seats[0].ask("concede")
    decks = client.get(f"{seats[0].url}/cards").json()["decks"]
    (again,) = {seats[1].ask("rematch").json()["id"] for _ in range(2)}
    assert seats[0].first_push()["company"]["rematch"] == [1]
    assert client.get(f"/api/tables/{again}").json()["started"] is False
    strangers = client.post(f"/api/tables/{again}/join"), client.post(f"/api/client/tables/{again}/sit", json={})
    assert [answer.status_code for answer in strangers] == [409, 409]
    assert seats[0].ask("rematch").json()["id"] == again
    for old in seats:
        new = Seat(client, again, {"seat": old.number, "token": old.token})
        assert client.get(f"{new.url}/cards", headers=new.headers).json()["decks"][old.number] == decks[old.number]
        assert new.table()["view"]["seats"][old.number]["hand"] != old.table()["view"]["seats"][old.number]["hand"]
        assert new.act("keep").status_code == 200


def test_a_rematch_of_an_old_record_has_the_current_budget(client):
    record = sampan.load("gwent").new(1).record()
    del record["budget"]
    replay = client.post("/api/client/replays", json=record).json()["id"]
    branch = {"actions": 0, "seat": 0, "level": "random"}
    seat = Seat(client, client.post(f"/api/client/replays/{replay}/continue", json=branch).json()["id"])
    seat.ask("concede")
    again = Seat(client, seat.ask("rematch").json()["id"], {"seat": 0, "token": seat.token})
    assert [match_of(each).record().get("budget") for each in (seat, again)] == [None, 2]


def test_chat_reaches_each_subscriber_once_and_spectators_only_read(client):
    seat, other = open_table(client)
    seat.ask("chat", text="good\nluck")
    with client.websocket_connect(f"{seat.url}/socket") as watching:
        watching.send_json({})
        assert [line["text"] for line in watching.receive_json()["company"]["chat"]] == ["good luck"]
        other.ask("chat", text="너도")
        assert watching.receive_json()["company"]["chat"] == [{"number": 1, "seat": 1, "name": "", "text": "너도"}]
    assert client.post(f"/api/client/tables/{seat.id}/chat", json={"text": "psst"}).status_code == 401
    assert [seat.ask("chat", text=text).status_code for text in (" ", "a" * 301)] == [422, 422]


@rule("PT-38")
def test_king_and_knights_has_no_chat(client):
    seat, *_ = open_table(client, "pixel-tactics-kings", ["human"] * 6)
    assert seat.ask("chat", text="hello").status_code == 403


def test_only_the_last_person_of_a_team_concedes_for_it(client, monkeypatch):
    monkeypatch.setattr(commands, "STAND_IN_LEVEL", "random")
    seats = open_table(client, "pixel-tactics-duel", ["human"] * 4)
    assert seats[0].ask("concede").status_code == 409
    seats[2].ask("hand-over", seat=2)
    assert seats[0].ask("concede").status_code == 200
    assert seats[0].table()["view"]["winners"] == [1, 3]


@pytest.mark.parametrize("game", sampan.game_ids())
def test_every_mode_has_time_outs_takebacks_a_replay_and_a_rematch(start, clock, game):
    with start() as client:
        seat, other = open_table(client, game, ["human"] * 2 + ["random"] * (spec_of(game).seats - 2))
        clock.run(client, 90)
        assert seat.table()["decision"] + other.table()["decision"] > 0
        asker, partner = (seat, other) if seat.table()["decision"] else (other, seat)
        take_back(asker)
        partner.ask("reply", agrees=True)
        clock.run(client, 1)
        before = seat.table()["view"]
    with start() as seat.client:
        assert seat.table()["view"] == before
        seat.ask("concede")
        assert seat.client.get(f"/api/client/replays/{seat.id}").json()["game"] == game
        again = seat.ask("rematch").json()["id"]
        assert seat.client.get(f"/api/tables/{again}", headers=seat.headers).json()["seat"] == 0


def test_the_computer_stands_in_until_the_person_returns(client, monkeypatch):
    monkeypatch.setattr(commands, "STAND_IN_LEVEL", "random")
    seat, other = open_table(client)
    assert other.ask("hand-over", seat=0).status_code == 409
    seat.ask("hand-over", seat=0)
    eventually(lambda: other.table()["view"]["waiting"] == [1])
    assert (seat.table()["players"], seat.act("keep").status_code) == (["random", "human"], 409)
    seat.ask("return")
    assert seat.table()["players"] == ["human", "human"]


def test_a_seat_is_abandoned_after_days_of_silence(client, clock):
    mover, other = at_first_turn(client, clock=False)
    clock.now += commands.SILENCE_TO_ABANDON_S - 1
    assert other.first_push()["company"]["abandoned"] == []
    clock.now += 2
    assert other.first_push()["company"]["abandoned"] == [mover.number]


def test_a_bots_answer_is_dropped_if_it_comes_after_an_undo_or_a_return(client):
    seat, other = open_table(client)
    table = client.portal.call(client.app.state.services.manager.table, seat.id)
    with pytest.raises(Refused):
        commands.answer(table, 0, 0, ["keep"], "normal")
    seat.act("keep")
    take_back(seat)
    other.ask("reply", agrees=True)
    with pytest.raises(Refused, match="moved on"):
        commands.answer(table, 1, 0, ["keep"])
