from itertools import count

import pytest

from sampan.games.catalog import family_ids
from sampan.puzzles.collection import shipped
from sampan.puzzles.obvious import obvious_moves
from sampan.server.puzzles import retries
from sampan.server.workers import cpu_quota
from tests.server.conftest import at_first_turn, match_of


class Practice:
    def __init__(self, client, path, **fixed):
        self.client, self.path, self.fixed, self.trail = client, f"/api/client/{path}", fixed, []

    def post(self, route, *steps, **more):
        return self.client.post(f"{self.path}/{route}", json={"trail": self.trail, "steps": steps} | self.fixed | more)

    def play(self, *steps, **more):
        self.shown = self.post("table", *steps, **more).raise_for_status().json()
        self.trail, self.table = self.shown["trail"], self.shown["table"]
        return self

    def solution(self):
        return [[step["action"] for step in move] for move in self.post("solution").json()["moves"]]


def easiest(client, game):
    first = client.get(f"/api/client/puzzles/{game}").json()[0]
    assert first["grade"] == "easy"
    attempt = Practice(client, f"puzzles/{game}/{first['id']}").play()
    attempt.puzzle = shipped(game).puzzles[first["id"]]
    return attempt


@pytest.mark.parametrize("game", family_ids())
def test_a_puzzle_is_won_by_its_solution_and_lost_by_the_obvious_move(client, game):
    attempt = easiest(client, game)
    assert len(client.get(f"{attempt.path}/cards").json()["decks"]) == 2
    assert attempt.post("preview", attempt.solution()[0][0]).json()["refusal"] is None
    while not attempt.table["over"]:
        attempt.play(*attempt.solution()[0])
        assert attempt.shown["scenes"]
    assert attempt.table["view"]["winners"] == [attempt.table["seat"]]
    assert attempt.post("table", "pass").status_code == 409

    attempt, state = easiest(client, game), shipped(game).start(attempt.puzzle)
    for action in obvious_moves(shipped(game).tree(state.position.copy(), 5000), state.position)[0].actions:
        if state.to_move == attempt.table["seat"] and state.notation(action) in attempt.table["actions"]:
            attempt.play(state.notation(action))
        state.apply(action)
    assert attempt.trail
    assert attempt.solution() == []
    while not attempt.table["over"]:
        attempt.play(attempt.table["actions"][-1])
    assert attempt.table["view"]["winners"] != [attempt.table["seat"]]
    assert attempt.table["choices"] == []


def test_bad_requests_are_refused(client):
    attempt = easiest(client, "pixel-tactics")
    assert "There is no such puzzle" in Practice(client, "puzzles/gwent/none").post("table").text
    assert client.get("/api/client/puzzles/gwent-beta").status_code == 404
    assert attempt.post("table", "fly away").status_code == 422
    passing = [0, 0, len(attempt.table["actions"]) - 1]
    for trail in ([[501, 0, 0]], [[0, 99, 0]], [[0, 0, 999]], [[0, 0]], [[0, 0, -1]], [passing] * 9):
        for route in ("table", "preview", "solution"):
            assert attempt.post(route, trail=trail).status_code == 422, trail


def test_a_position_is_tried_again_only_once_its_match_is_over_and_makes_no_table(client, monkeypatch):
    mover, other = at_first_turn(client)
    before = mover.table()
    retry = Practice(client, f"replays/{mover.id}/retry", seat=mover.number, at=2)
    assert [retry.post(route).status_code for route in ("table", "preview")] == [409, 409]
    mover.act("pass")
    other.ask("concede").raise_for_status()
    record = match_of(mover).record()
    monkeypatch.setattr(type(client.app.state.services.manager), "open_table", None)

    retry.play(opens=True)
    assert (retry.table["view"], retry.table["actions"]) == (before["view"], before["actions"])
    assert retry.shown["log"]
    assert retry.post("preview", "pass").json()["lines"][0]["event"]["type"] == "pass"

    # With no time to think, the bot's move is left to the next request.
    monkeypatch.setattr(retries, "THINKING_S", 0)
    retry.play("pass")
    assert (retry.table["actions"], retry.trail) == ([], [[mover.number, len(before["actions"]) - 1]])
    monkeypatch.setattr(retries, "THINKING_S", 600)
    monkeypatch.setattr(retries, "LEVEL", "random")
    retry.play()
    assert retry.table["view"]["round"] == 2
    assert retry.table["actions"]
    assert match_of(mover).record() == record
    for wrong in ({"seat": 2}, {"trail": [[other.number, 0]]}, {"trail": [[7, 0]]}, {"at": -1}):
        assert retry.post("table", **wrong).status_code == 422, wrong


def test_previews_are_charged_to_the_visitors_share_of_the_processor(start):
    with start(caller="203.0.113.7") as client:
        quota = client.app.state.services.manager.quota
        # Each piece of work takes a second, and no time passes.
        quota._now, quota._used = lambda: 0.0, count().__next__
        path = f"/api/client/puzzles/gwent/{client.get('/api/client/puzzles/gwent').json()[0]['id']}/preview"
        assert client.post(path, json={"trail": [], "steps": []}).status_code == 200
        assert quota._paid_at == {"203.0.113.7/32": 1 / cpu_quota.SHARE}
