import pickle
import random

import pytest

import sampan
from sampan.games.catalog import spec_of
from sampan.server.advice import analysis
from sampan.server.advice import pool as advice_pool
from sampan.server.errors import over
from sampan.server.tables.table import choices_of
from tests.server.conftest import SERVED_GAMES, at_first_turn, open_table

REPLAYS = "/api/client/replays"


@pytest.fixture(autouse=True)
def quick_and_repeatable(monkeypatch):
    for budget in ("HINT_BUDGET", "GLANCE_BUDGET", "SECOND_LOOK_BUDGET"):
        monkeypatch.setattr(analysis, budget, (40, 0.0))


def played_out(game, actions):
    """A match after at least this many random actions, at a real choice."""
    state, rng = SERVED_GAMES.game(game).new(seed=5), random.Random(5)
    while (actions := actions - 1) >= 0 or len(state.legal_actions()) < 4:
        notations = [state.notation(action) for action in state.legal_actions()]
        state.apply(rng.choice([each for each in notations if each != "pass"] or notations))
    return state


def review(client, replay_id, seat):
    parts = [{"verdicts": [], "reached": 0, "total": 1}]
    while parts[-1]["reached"] < parts[-1]["total"]:
        request = {"seat": seat, "start": parts[-1]["reached"]}
        parts.append(client.post(f"{REPLAYS}/{replay_id}/review", json=request).raise_for_status().json())
    return [verdict for part in parts for verdict in part["verdicts"]], len(parts) - 1


def test_a_verdict_names_the_card_of_a_move_whose_button_does_not():
    state = played_out("pixel-tactics", 24)
    while not (uses := [each for each in choices_of(state, state.to_move) if each["kind"] in ("order", "trap")]):
        state.apply(state.legal_actions()[0])
    hand = state.view(state.to_move)["seats"][state.to_move]["hand"]
    name = next(card["name"] for card in hand if card["handle"] == uses[0]["card"])
    verdict = analysis.verdict_on(state, state.to_move, [uses[0]["action"]], 0)
    assert verdict["played"]["steps"][0]["label"]["en"] == f"{name}: {uses[0]['label']['en']}"


@pytest.mark.parametrize("game", sampan.game_ids())
def test_advice_is_legal_and_the_same_whatever_the_hidden_cards_are(game):
    for actions in (0, 24):
        state = played_out(game, actions)
        seat, step = state.to_move, state.notation(state.legal_actions()[-1])
        twin = state.resample(seat, 1)
        other = (seat + 1) % spec_of(game).seats
        assert twin.view(other) != state.view(other)
        hint = analysis.hint_for(state, seat)
        assert analysis.hint_for(twin, seat) == hint
        assert analysis.verdict_on(twin, seat, [step], 0) == analysis.verdict_on(state, seat, [step], 0)
        chances = [move["chance"] for move in hint["moves"]]
        assert 1 <= len(chances) <= 3
        assert chances == sorted(chances, reverse=True)
        for move in hint["moves"]:
            after = state.clone()
            for each in move["steps"]:
                after.apply(each["action"], seat)


def test_a_hint_can_be_played_as_it_is_given(client):
    (seat,) = open_table(client, players=("human", "random"))
    seat.act("keep")
    table = seat.next_turn()
    best = seat.ask("hint", decision=table["decision"]).json()["moves"][0]
    first, *then = (step["action"] for step in best["steps"])
    assert best["steps"][0] in table["choices"]
    assert seat.table() == table
    assert seat.act(first, then=then).status_code == 200
    assert seat.ask("hint", decision=table["decision"]).status_code == 409


def test_hints_are_only_for_those_who_face_the_computer(client):
    def status(game, *players):
        return open_table(client, game, players)[0].ask("hint", decision=0).status_code

    ally = spec_of("pixel-tactics-duel").teams[0][1]
    together = ["human" if seat in (0, ally) else "random" for seat in range(4)]
    assert (status("gwent", "human", "human"), status("pixel-tactics-duel", *together)) == (403, 200)
    seat, other = open_table(client)
    other.ask("hand-over", seat=other.number)
    assert seat.ask("hint", decision=0).status_code == 403
    assert client.post(f"/api/client/tables/{seat.id}/hint", json={"decision": 0}).status_code == 401


def test_a_review_finds_the_pass_that_threw_the_match_away(client):
    state = SERVED_GAMES.game("gwent").new(seed=5)
    loser, scored = 0, False
    while not state.over:
        seat, notations = state.to_move, [state.notation(action) for action in state.legal_actions()]
        # The winner plays one card a round, and the loser none.
        wanted = ("keep", "place", "target", "end", "pass" if seat == loser or scored else "play")
        step = next(each for kind in (*wanted, "") for each in notations if each.startswith(kind))
        before = state.view(None)["round"]
        state.apply(step)
        scored = state.view(None)["round"] == before and state.view(None)["seats"][1 - loser]["score"] > 0
    record = state.record()
    verdicts, _ = review(client, client.post(REPLAYS, json=record).json()["id"], loser)
    last = verdicts[-1]
    assert state.winners == (1 - loser,)
    assert record["actions"][last["at"]] == [loser, "pass"]
    assert last["played"]["chance"] < 0.1 < last["better"]["chance"]
    assert last["better"]["steps"][0]["kind"] != "pass"


def test_a_review_is_the_same_in_any_parts_and_knows_nothing_of_what_came_later(client, monkeypatch):
    record = played_out("pixel-tactics", 16).record()
    whole, cut = (
        client.post(REPLAYS, json=record | {"actions": record["actions"][:end]}).json()["id"] for end in (None, 10)
    )
    monkeypatch.setattr(analysis, "PART_S", 3600)
    verdicts, parts = review(client, whole, 0)
    assert (parts, {record["actions"][each["at"]][0] for each in verdicts}) == (1, {0})
    earlier, _ = review(client, cut, 0)
    assert len(earlier) > 2
    assert earlier[:-1] == verdicts[: len(earlier) - 1]
    monkeypatch.setattr(analysis, "PART_S", 0)
    in_parts, parts = review(client, whole, 0)
    assert in_parts == verdicts
    assert parts >= len(verdicts)


def test_what_cannot_be_reviewed_is_refused_with_its_cause(client, monkeypatch):
    def refusal(replay_id, seat=0):
        answer = client.post(f"{REPLAYS}/{replay_id}/review", json={"seat": seat})
        return f"{answer.status_code} {answer.json()['message']}"

    mover, other = at_first_turn(client)
    assert refusal(mover.id) == "409 The match is not over yet."
    mover.act("pass")
    other.ask("concede")
    assert refusal(mover.id, 2).startswith("422")
    record = client.get(f"{REPLAYS}/{mover.id}/record").json()
    changed = client.post(REPLAYS, json=record | {"actions": record["actions"][:-1]}).json()["id"]
    assert refusal(changed).startswith("409 The rules have changed")
    monkeypatch.setattr(advice_pool, "MOST_ASKING", 0)
    assert refusal(mover.id).startswith("429 The server is busy")


def test_a_refusal_survives_the_way_back_from_a_worker():
    refusal = pickle.loads(pickle.dumps(over()))
    assert (refusal.status, refusal.text) == (409, over().text)
