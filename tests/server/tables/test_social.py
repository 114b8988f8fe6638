import random

import pytest

import sampan
from sampan.games.catalog import spec_of
from sampan.server.errors import Refused
from sampan.server.tables import bot_worker, commands
from tests.server.conftest import Seat, at_first_turn, eventually, match_of, open_table
from tests.server.tables.test_takebacks import take_back, words
from tests.support import rule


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
    with client.websocket_connect(f"{seats[0].url}/socket") as watching:
        watching.send_json({})
        assert watching.receive_json()["company"]["rematch_table"] == again
    for old in seats:
        new = Seat(client, again, {"seat": old.number, "token": old.token})
        assert client.get(f"{new.url}/cards", headers=new.headers).json()["decks"][old.number] == decks[old.number]
        assert new.table()["view"]["seats"][old.number]["hand"] != old.table()["view"]["seats"][old.number]["hand"]
        assert new.act("keep").status_code == 200


def test_a_rematch_is_offered_and_cancelled_at_the_finished_table(client):
    seat, other = open_table(client)
    seat.ask("concede")

    def offer():
        answer = client.get(f"/api/client/tables/{seat.id}/rematch").json()
        return answer["accepted"], answer["table"]

    again = seat.ask("rematch").json()["id"]
    assert (offer(), seat.first_push()["company"]["rematch_table"]) == (([0], None), None)
    assert client.get(f"/api/tables/{again}", headers=seat.headers).status_code == 401
    assert [seat.ask("cancel-rematch").status_code for _ in range(2)] == [200, 200]
    other.ask("rematch")
    assert (offer(), client.get(f"/api/tables/{again}").json()["started"]) == (([1], None), False)
    seat.ask("rematch")
    other.ask("cancel-rematch")
    assert (offer(), client.get(f"/api/tables/{again}").json()["started"]) == (([1, 0], again), True)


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


def at_kings_first_turn(client, players):
    seats = open_table(client, "pixel-tactics-kings", players, clock=False)
    for seat in seats:
        seat.act(seat.table()["actions"][0])
    seats[0].next_turn()
    return seats


def signals(seat):
    return [(each["seat"], each["signal"]) for each in seat.first_push()["company"]["signals"]]


@rule("PT-38")
def test_a_person_signals_at_any_time_and_it_stands_for_six_turns(client):
    seats = at_kings_first_turn(client, ["human"] * 6)
    before = seats[0].table()
    for seat, signal in ((2, "attack"), (3, "attack"), (4, "defend")):
        assert seats[seat].ask("signal", signal=signal).status_code == 200
    assert (signals(seats[1]), seats[0].table()) == ([(4, "defend"), (3, "attack")], before)
    assert seats[2].ask("signal", signal="let us trade").status_code == 422
    for seat in seats:
        assert len(signals(seat)) == 2
        seat.act("pass")
    assert signals(seats[0]) == []
    assert open_table(client)[0].ask("signal", signal="attack").status_code == 422


@rule("PT-38")
def test_a_persons_signal_reaches_the_bots_of_that_team_alone(client, monkeypatch):
    heard = {}

    class Listener:
        def choose(self, state, seat):
            heard[seat] = state.view(seat)["kings"]["signals"]
            return state.legal_actions(seat)[-1]

    monkeypatch.setattr(bot_worker, "_bot_for", lambda *_: Listener())
    (seat,) = at_kings_first_turn(client, ["human"] + ["easy"] * 5)
    seat.ask("signal", signal="defend")
    seat.act("pass")
    assert seat.next_turn()["view"]["kings"]["signals"] == [""] * 6
    assert [heard[bot][0] for bot in range(1, 6)] == ["", "defend", "", "defend", ""]


@rule("PT-39")
def test_a_knight_who_is_out_neither_signals_nor_keeps_the_king_from_conceding(client):
    seats = at_kings_first_turn(client, ["human", "human", "human", "random", "random", "random"])
    knight, _, king = seats
    assert king.ask("concede").status_code == 409
    match_of(king).position.fell([match_of(king).position.sides[0].leader()])
    knight.act("pass")
    assert king.table()["view"]["kings"]["out"][0]
    assert [knight.ask("signal", signal="attack").status_code, knight.ask("concede").status_code] == [409, 409]
    assert king.ask("concede").status_code == 200


def test_the_log_says_whose_card_it_is_once_two_seats_have_shown_the_same(client):
    seats = open_table(client, "one-punch", decks=["Nexus: Hero Association HQ\n20 Sneck"] * 2, options={"copies": 20})
    rng = random.Random(1)
    for _ in range(60):
        mover = next(seat for seat in seats if seat.table()["actions"])
        actions = mover.table()["actions"]
        mover.act(rng.choice([each for each in actions if each.startswith(("deploy", "move"))] or actions))
    log = seats[0].first_push()["log"]
    moves = [line for line in log if line["event"]["type"] == "move"]
    assert {words(line).partition(" Sneck")[0] for line in moves[-8:]} == {"Your", "The opponent's"}
    assert {line["ko"][0]["text"] for line in moves[-8:]} == {"내 ", "상대의 "}
    assert {words(line) for line in log if line["event"]["type"] == "deploy" and line["event"]["card"]} == {
        "You deploy Sneck.",
        "The opponent deploys Sneck.",
    }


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
        other.client = seat.client
        (again,) = {each.ask("rematch").json()["id"] for each in (seat, other)}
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
