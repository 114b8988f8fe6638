"""The balance lab's socket. Its matches are played in threads here, and in processes by the browser's test."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

import sampan
from sampan.lab import running
from sampan.server.lab import queue as lab_queue
from tests.lab.test_results import played
from tests.server.conftest import at_first_turn, eventually
from tests.server.saved import SavedPack, unit

SHORT = {"game": "one-punch", "options": {"turn_limit": 2}}
VISITOR = "203.0.113.7"


class Threads:
    death = OSError

    def __init__(self, size, niceness, megabytes):
        self.size, self.executor, self.is_stopped = 1, ThreadPoolExecutor(1), False
        self.asked = size, niceness, megabytes

    def start(self, plan):
        return []

    def stop(self):
        self.is_stopped = True


@pytest.fixture(autouse=True)
def workers(monkeypatch):
    made = []
    monkeypatch.setattr(lab_queue, "Processes", lambda *how: made.append(Threads(*how)) or made[-1])
    monkeypatch.setattr(lab_queue, "cores", lambda: 6)
    return made


@pytest.fixture
def held(monkeypatch):
    """Only a run's first match gets played."""
    over, play = threading.Event(), running.play_batch
    monkeypatch.setattr(running, "play_batch", lambda plan, numbers: over.wait() if numbers[0] else play(plan, numbers))
    yield
    over.set()


def ask(stack, client, terms=SHORT, matches=8, level="random", seed=3, kind="decks", **subject):
    socket = stack.enter_context(client.websocket_connect("/api/client/lab", headers={"Origin": "http://testserver"}))
    request = {"terms": terms, "subject": {"kind": kind, **subject}, "matches": matches, "level": level, "seed": seed}
    socket.send_json(request)
    return socket


def until(socket, fits=lambda message: False):
    """The first progress that fits, or else the last message."""
    while (message := socket.receive_json())["type"] == "progress" and not fits(message):
        pass
    return message


@pytest.fixture
def stack(client):
    with ExitStack() as opened:
        yield opened


@pytest.mark.parametrize(
    ("decks", "field"), [([], []), (["mine"], []), (["mine"], ["espers"]), (["heroes", "espers"], [])]
)
def test_a_run_gives_what_the_command_gives_for_its_seed(stack, client, workers, decks, field):
    a, b = sampan.load("one-punch", turn_limit=2), sampan.load("one-punch", turn_limit=1)
    mine = a.random_deck(1)
    sent = [{"name": name, "list": str(mine) if name == "mine" else None} for name in decks]
    socket = ask(stack, client, decks=sent, field=[{"name": name} for name in field], b_options={"turn_limit": 1})
    outcome = until(socket)
    own = [(name, mine) if name == "mine" else name for name in decks]
    assert json.loads(outcome["result"]) == played([a, b], 8, decks=own, field=field, seed=3)
    assert 'href="http://testserver/replay#' in outcome["report"]["en"]
    assert "A와 B 비교" in outcome["report"]["ko"]
    assert workers[0].asked == (6, 19, 1000)


def test_a_cards_numbers_are_offered_and_others_are_played_as_b(stack, client):
    row = {"name": "<Golem>", "type": "unit", "cost": "1", "health": "3", "attack": "2", "speed": "1"}
    cells = client.post("/api/client/lab/numbers", json={"terms": SHORT, "row": row}).json()
    assert [(cell["label"]["ko"], cell["text"]["ko"]) for cell in cells][:2] == [("비용", "1"), ("체력", "3")]
    outcome = until(ask(stack, client, matches=1, kind="card", row=row, b_cells={"health": "7"}))
    records = [each["record"] for each in json.loads(outcome["result"])["outliers"]]
    assert [card["health"] for record in records for card in record["cards"] if card["id"] == "golem"] == ["3", "7"]
    assert "&lt;Golem&gt;: Health" in outcome["report"]["en"]


def test_a_cards_run_answers_its_question_and_keeps_to_a_visitors_time(start, held, monkeypatch):
    monkeypatch.setattr(lab_queue, "MOST_SECONDS", 0)
    row = {"name": "<Golem>", "type": "unit", "cost": "1", "health": "3", "attack": "2", "speed": "1"}
    with start(caller=VISITOR) as client, ExitStack() as stack:
        outcome = until(ask(stack, client, matches=1000, kind="card", row=row, seconds=600))
    result = json.loads(outcome["result"])
    assert (result["verdict"], result["answer"]["ended"], result["interrupted"]) == ("not_sure", "time", False)
    assert "<h1>Not sure yet whether &lt;Golem&gt; is in line.</h1>" in outcome["report"]["en"]
    assert "after 0 seconds" in outcome["notes"][0]["en"]


def test_a_saved_pack_is_measured_as_it_is_now(stack, client):
    pack = SavedPack.new(client, [unit("Tin Man")])
    pack.change(rows=[unit("Lion"), unit("Too Dear", provisions="200")])
    outcome = until(ask(stack, client, {"game": "gwent", "pack": pack.id}, matches=1, kind="pack"))
    assert [each["cards"] for each in json.loads(outcome["result"])["measured"]] == [["lion"]]
    assert outcome["notes"][0]["en"].startswith("Cards that were not measured: 1.")


def test_moves_go_on_during_a_run_and_stopping_it_reports_what_had_finished(stack, client, workers, held):
    socket = ask(stack, client, matches=1000)
    assert until(socket, lambda message: message["finished"])["seconds_left"] > 0
    assert at_first_turn(client)[0].act("pass").status_code == 200
    socket.send_text("stop")
    result = json.loads(until(socket)["result"])
    assert (result["games"], result["asked"], result["interrupted"], workers[0].is_stopped) == (1, 1000, True, True)


def test_runs_wait_their_turn_and_one_that_nobody_hears_gives_it_up(stack, client, workers, held, monkeypatch):
    monkeypatch.setattr(lab_queue, "MOST_WAITING", 2)
    sockets = []
    for runs in (True, True, False, False):
        sockets.append(ask(stack, client))
        assert until(sockets[-1], lambda message, runs=runs: message["finished"] == runs)["is_waiting"] != runs
    assert "busy" in until(ask(stack, client))["problem"]["message"]
    sockets[3].send_text("stop")
    assert json.loads(until(sockets[3])["result"])["games"] == 0
    sockets[0].close()
    eventually(lambda: workers[0].is_stopped)
    assert until(sockets[2], lambda message: message["finished"])["is_waiting"] is False
    assert [each.is_stopped for each in workers] == [True, False, False]


def test_a_visitor_has_one_run_at_a_time_on_some_of_the_cores_for_a_while(start, workers, held, monkeypatch):
    with start(caller=VISITOR) as client, ExitStack() as stack:
        first = ask(stack, client)
        until(first, lambda message: message["finished"])
        assert "from your address" in until(ask(stack, client))["problem"]["message"]
        first.send_text("stop")
        assert until(first)["notes"] == []
        monkeypatch.setattr(lab_queue, "MOST_SECONDS", 0)
        assert "after 0 seconds" in until(ask(stack, client))["notes"][0]["en"]
    assert workers[0].asked == (3, 19, 1000)


@pytest.mark.parametrize(
    ("request_", "said"),
    [
        ({"level": "tests.lab.bots:Careless"}, "level: Input should be"),
        ({"matches": 100_001}, "matches: Input should be less"),
        ({"decks": [{"name": "heroes"}] * 21}, "at most 20 items"),
        ({"decks": [{"name": "mine", "list": "1 Nobody"}]}, "mine: line 1: No card is named “Nobody”"),
        ({"decks": [{"name": "heroes"}], "b_options": {"colour": 1}}, "no option “colour”"),
        ({"terms": {"game": "gwent", "pack": "gone"}, "kind": "pack"}, "no such pack"),
    ],
)
def test_a_bad_request_is_refused_before_any_match(stack, client, workers, request_, said):
    assert said in until(ask(stack, client, **request_))["problem"]["message"]
    assert workers == []


def test_a_deck_that_bs_rules_forbid_is_named(stack, client):
    deck = {"name": "mine", "list": str(sampan.load("one-punch").decks["heroes"])}
    problem = until(ask(stack, client, decks=[deck], b_options={"copies": 1}))["problem"]
    assert problem["message"].startswith("The deck mine is not legal with B's cards and options.")
    assert problem["rule"] == "OP-1"
