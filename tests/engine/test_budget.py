"""Whatever its cards say, a match stays within its budget, and so do the bots that think about it."""

import hashlib
import json
import math
import random
from pathlib import Path

import pytest

import sampan
from sampan.bots.search import advice
from sampan.bots.search.budget import Budget
from sampan.engine.limits import LIMITS
from sampan.engine.rules import Rules
from sampan.engine.snapshots import apply_with_snapshots
from sampan.engine.state import unwrap_state
from sampan.games.public import unwrap_game
from sampan.games.records import story_of
from tests.games.gwent.table import cast, deploy, sheet_row, unit
from tests.runaway_cards import ECHO, RUNAWAYS, SWARM, WILD, eager_action, generated, play_out
from tests.support import load_with, rule

CAUSES = dict.fromkeys(("Wild", "Beta Wild", "Hoarder"), "too_many_cards")
CAUSES |= dict.fromkeys(("Chatterbox", "Idler"), "too_long")
REASONS = {
    "endless": ("more effects than", "효과가 규칙의 한도"),
    "too_many_cards": ("More new cards", "새로 만들어진 카드"),
    "too_long": ("longer than", "한도보다 길어져"),
}


def each_of(runaways):
    return pytest.mark.parametrize("runaway", runaways, ids=lambda runaway: runaway.name)


@rule("GW-19", "PT-19", "OP-26")
@each_of(RUNAWAYS)
def test_a_runaway_is_a_draw_that_says_why(runaway):
    state = play_out(runaway.new())
    cause, events = CAUSES.get(runaway.name, "endless"), state.events(None)
    assert (state.winners, state.waiting, state.view(0)["prompt"]) == ((), (), None)
    assert events[-1] == {"type": "over", "seat": None, "detail": cause}
    assert len(events) <= 20_001
    assert len(unwrap_state(state).position.cards) < 600
    told = story_of(unwrap_state(state))[-1]
    assert REASONS[cause][0] in told["en"]
    assert REASONS[cause][1] in told["ko"]
    assert sampan.replay(state.record()).events(None) == events


@each_of([ECHO, WILD, SWARM])
def test_a_table_keeps_little_of_a_runaway(runaway):
    state, rng = runaway.new(), random.Random(1)
    while not state.over:
        result = apply_with_snapshots(unwrap_state(state), state.to_move, [state.notation(eager_action(state, rng))])
        assert sum(snapshot.position.frames() + snapshot.position.new_cards for snapshot in result.snapshots) < 15_000
        assert result.is_whole == (len(result.snapshots) == len(result.after.events(0)) - len(state.events(0)))
        state = sampan.State(result.after)
    assert len(state.events(None)) < 1_000


@pytest.mark.parametrize("game_id", ["gwent", "gwent-beta", "pixel-tactics", "one-punch"])
def test_watching_a_match_uses_none_of_its_budget(game_id):
    """Or a replay, which nobody watches, could end at another point."""
    watched, rng = generated(game_id, 1), random.Random(1)
    unwatched = watched.clone()
    watched.events(0)
    for _ in range(150):
        if not watched.over:
            watched.view(0)
            action = eager_action(watched, rng)
            watched.apply(action)
            unwatched.apply(action)
    one, other = unwrap_state(watched).position, unwrap_state(unwatched).position
    assert (one.work, one.events, one.bulk) == (other.work, other.events, other.bulk)
    # Past the budget, events are counted and no longer logged.
    assert one.is_over_budget() or one.events == sum(event["type"] != "over" for event in watched.events(0))


@rule("GW-19")
@pytest.mark.parametrize("power", [400, 999])
def test_a_finite_chain_of_choices_finishes(power):
    table = cast("Damage each unit by 1.", melee=[unit(power, "When this unit is damaged, you may damage self by 1.")])
    accepted = 0
    while table.melee:
        table.state.apply(table.state.legal_actions()[0])
        accepted += 1
    assert (accepted, table.state.over) == (power - 1, False)


def test_the_longest_repeat_finishes():
    table = deploy(unit(1, "Deploy: Boost each allied unit by 1. Repeat 999 times."), melee=[1, 1, 1])
    assert (table.melee, table.state.over) == ([1001] * 4, False)


@rule("GW-19")
def test_doubling_stops_at_the_largest_amount():
    table = deploy(unit(1, "Deploy: Boost self by each one's power. Repeat 999 times."))
    assert table.melee == [2**20 + 980 * 999_999]


def test_an_action_that_tells_nothing_counts_too():
    state = sampan.load("one-punch").new(1)
    unwrap_state(state).position.actions = LIMITS.actions - 2
    state.apply(state.legal_actions()[-1])
    assert not state.over
    state.apply(state.legal_actions()[-1])
    assert (state.over, state.winners, state.waiting) == (True, (), ())


@each_of([runaway for runaway in RUNAWAYS if runaway.name in ("Endless Asker", "Feud", "Brawl")])
def test_time_outs_end_a_match_of_runaways(runaway):
    state, rng = runaway.new(), random.Random(1)
    for turn in range(2_000):
        if not state.over:
            state.time_out(state.to_move) if turn % 7 == 6 else state.apply(eager_action(state, rng))
    assert state.events(0)[-1]["detail"] == "endless"


def test_no_text_makes_a_card_worth_more_than_a_number():
    names = [f"Link {first}{second}" for first in "ABCDEF" for second in "abcdefghijklmnopqrst"]
    texts = ["", *(f"Deploy: Spawn 999 {name}." for name in names)]
    faces = unwrap_game(
        load_with("gwent", [sheet_row(name, text) for name, text in zip(names, texts, strict=False)])
    ).pool.faces
    assert all(math.isfinite(face.worth) for face in faces.values())


# Bots


@each_of([ECHO, WILD, SWARM])
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_seeded_bot_plays_runaways_the_same_way_each_time(runaway, level):
    def played():
        state, bot = runaway.new(copies=5), sampan.bot(level, seed=1, iterations=200)
        for _ in range(9):
            if not state.over:
                state.apply(bot.choose(state))
        return state.record()["actions"]

    assert played() == played()


def test_a_bot_is_charged_for_the_work_of_a_move():
    before = unwrap_state(ECHO.new()).position
    after, budget = before.copy(), Budget(100, 0.0)
    after.work += 249
    budget.spend_work(before, after)
    assert budget.used == 0
    after.work += 5_000
    budget.spend_work(before, after)
    assert budget.used == 0.2


@pytest.mark.uncompiled
@each_of([ECHO, WILD, SWARM])
def test_a_thought_takes_work_in_proportion_to_its_iterations(runaway, monkeypatch):
    state, work, proceed = runaway.new(copies=12), [], Rules.proceed
    while "keep" in map(state.notation, state.legal_actions()):
        state.apply("keep")

    def counted(rules, position):
        before = position.work
        goes_on = proceed(rules, position)
        work.append(position.work - before)
        return goes_on

    monkeypatch.setattr(Rules, "proceed", counted)
    unwrap_state(state).strategy.rating_cache._done.clear()
    unwrap_state(state).strategy.rate_decks(unwrap_state(state).position.copy())
    assert 0 < sum(work) < 400_000
    for think in (
        lambda: sampan.bot("normal", seed=1).choose(state),
        lambda: advice.weigh(unwrap_state(state), state.to_move, seed=0, iterations=300),
    ):
        work.clear()
        think()
        assert 0 < sum(work) < 150_000


# Records from before the budget had a version. `expected` is what the release that made them showed.


def stored(name):
    record = json.loads((Path(__file__).parent / "first_budget" / f"{name}.json").read_text("utf-8"))
    return record, record.pop("expected")


@pytest.mark.parametrize("name", ["whittler", "nagger", "cheerer", "doubler"])
def test_an_old_record_plays_as_it_did_though_a_new_match_would_not(name):
    record, expected = stored(name)

    def shown(state):
        events = state.events(None)
        digest = hashlib.sha256(json.dumps(events).encode()).hexdigest()[:16]
        return {"over": state.over, "winners": list(state.winners), "events": len(events), "digest": digest}

    state = sampan.replay(record)
    assert shown(state) == expected
    again = state.record()
    assert ("budget" in again, again["actions"]) == (False, record["actions"])
    assert shown(sampan.replay(again)) == expected
    state = sampan.replay(record | {"budget": 2, "actions": []})
    for seat, action in record["actions"]:
        if not state.over:
            state.apply(action, seat)
    assert shown(state) != expected


@pytest.mark.parametrize("name", ["wild", "swarm", "heaper"])
def test_an_old_runaway_is_still_a_draw_and_costs_less(name):
    record, expected = stored(name)
    state = sampan.replay(record)
    assert (state.over, state.winners) == (True, ())
    assert len(state.events(None)) < min(expected["events"], 6_000)


def test_an_old_match_with_a_huge_log_keeps_its_winner():
    record, expected = stored("shouter")
    state = sampan.replay(record)
    assert list(state.winners) == expected["winners"] == [0]
    assert [event["type"] for event in state.events(None)[40_000:]] == ["log_full", "over"]


def test_leaving_the_budget_out_of_a_record_is_no_way_round_it():
    record = play_out(ECHO.new()).record()
    assert record.pop("budget") == 2
    state = sampan.replay(record)
    assert state.over
    assert unwrap_state(state).position.work < 25_000


@pytest.mark.parametrize("budget", [0, 3, "2", True, None, [2]])
def test_an_unknown_budget_is_refused(budget):
    with pytest.raises(sampan.Error, match="has budget"):
        sampan.replay(sampan.load("gwent").new(1).record() | {"budget": budget})
