import copy
import json

import pytest

import sampan
from tests.server.conftest import Seat, at_first_turn, open_table, play
from tests.server.db.test_storage import execute

REPLAYS = "/api/client/replays"


def views_of(rendered, seat):
    """As the client works them out."""
    holder = [None]
    for frame in rendered["frames"]:
        for change in frame["changes"][seat]:
            *way, last = [0, *change["path"]]
            inner = holder
            for key in way:
                inner = inner[key]
            inner[last] = copy.deepcopy(change["value"])
        yield frame["actions"], copy.deepcopy(holder[0])


@pytest.fixture
def conceded(client):
    """The id of a short match, and its record."""
    mover, other = at_first_turn(client)
    mover.act("pass")
    other.ask("concede")
    return mover.id, client.get(f"{REPLAYS}/{mover.id}/record").json()


def test_a_replay_holds_what_each_seat_saw_at_every_step(client):
    seats = open_table(client)
    play(seats)
    rendered = client.get(f"{REPLAYS}/{seats[0].id}").json()
    record = client.get(f"{REPLAYS}/{seats[0].id}/record").json()
    for seat in seats:
        views = list(views_of(rendered, seat.number))
        for taken, view in views[::9]:
            assert view == sampan.replay(record | {"actions": record["actions"][:taken]}).view(seat.number)
        assert views[-1][1] == seat.table()["view"]
        assert [line for frame in rendered["frames"] for line in frame["lines"][seat.number]] == seat.first_push()[
            "log"
        ]


def test_a_replay_outlives_the_rules_that_played_it(start, tmp_path):
    with start() as client:
        mover, other = at_first_turn(client)
        other.ask("concede")
        rendered = client.get(f"{REPLAYS}/{mover.id}").json()
    execute(tmp_path, """UPDATE journal SET data = '{"steps": ["no longer legal"]}' WHERE kind = 'move'""")
    with start() as client:
        assert client.get(mover.url).status_code == 422
        assert client.get(f"{REPLAYS}/{mover.id}").json() == rendered


def test_a_downloaded_record_can_be_brought_back_as_an_editor_saves_it(client, conceded):
    table_id, record = conceded
    rendered = client.get(f"{REPLAYS}/{table_id}").json()
    for encoding in ("utf-8-sig", "utf-16"):
        brought = client.post(REPLAYS, content=json.dumps(record, indent=2).encode(encoding)).json()["id"]
        assert client.get(f"{REPLAYS}/{brought}").json() == rendered
    assert rendered["frames"][-1]["lines"][0][-1]["event"]["type"] == "concede"


def test_a_record_that_now_plays_differently_says_so_and_cannot_be_continued(client, conceded):
    _, record = conceded
    brought = client.post(REPLAYS, json=record | {"actions": record["actions"][:-1]}).json()["id"]
    assert client.get(f"{REPLAYS}/{brought}").json()["differs"] is True
    assert client.post(f"{REPLAYS}/{brought}/continue", json={"actions": 1, "seat": 0}).status_code == 409


def test_a_match_is_continued_from_any_move_against_the_computer(start, client, conceded):
    table_id, record = conceded
    mover = record["actions"][-1][0]
    branch = {"actions": len(record["actions"]) - 1, "seat": mover, "level": "random"}
    seat = Seat(client, client.post(f"{REPLAYS}/{table_id}/continue", json=branch).json()["id"])
    with start() as seat.client:
        assert seat.table()["view"] == sampan.replay(record | {"actions": record["actions"][:-1]}).view(mover)
        assert seat.act("pass").status_code == 200
        assert seat.next_turn()["decision"] == 1
    assert client.post(f"{REPLAYS}/{table_id}/continue", json=branch | {"seat": 2}).status_code == 422


def test_a_bad_record_is_refused_with_its_cause(client, conceded):
    _, record = conceded
    for content, said in [
        ("[]", "no JSON object"),
        ("[" * 100_000, "no JSON object"),
        (record | {"note": "\ud800"}, "no JSON object"),
        (record | {"format": 99}, "format 99"),
        (record | {"actions": [[0, "fly"]]}, "Action 1"),
        (record | {"actions": [[0, "keep"]] * 10_001}, "10,000 actions"),
        (record | {"table": {"players": [], "names": []}}, "“table”"),
        (" " * 4_000_001, "4,000,000 bytes"),
    ]:
        refusal = client.post(REPLAYS, content=content if isinstance(content, str) else json.dumps(content))
        assert said in refusal.json()["message"]
