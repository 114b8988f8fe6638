"""A worker's part: playing a batch of matches."""

import random
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

from sampan.engine.actions import seat_of
from sampan.engine.match_state import MatchState
from sampan.engine.state import State
from sampan.games.loaded_game import origin_of
from sampan.i18n.text import clipped
from sampan.lab.match_stats import Facts, facts_of
from sampan.lab.plan import Plan
from sampan.lab.sent_bots import unpacked_bot
from sampan.lab.tally import Counts, Failure, Outlier, Tally

MOST_ACTIONS = 20_000
_LONGEST_ERROR = 400


def empty_tally(plan: Plan) -> Tally:
    return Tally([Counts() for _ in plan.variants])


def get_ready(plan: Plan) -> None:
    """Load the cards and the bots. What goes wrong here would go wrong in every match."""
    for variant in plan.variants:
        variant.game()
    for name in dict.fromkeys(plan.bots):
        unpacked_bot(name, plan.pickled_bots, 0)


def play_batch(plan: Plan, numbers: range) -> Tally:
    tally = empty_tally(plan)
    finished: list[list[tuple[int, int, MatchState]]] = [[] for _ in plan.variants]
    for number in numbers:
        found: list[Facts] = []
        for variant, counts in enumerate(tally.variants):
            state = None
            try:
                state = _dealt(plan, number, variant)
                facts = _play(plan, number, state)
            except (Exception, SystemExit) as error:
                _fail(tally, number, variant, _error_text(error), state)
            else:
                counts.count(plan.pairing(number), facts)
                found.append(facts)
                finished[variant].append((facts.turns, number, state))
        if len(found) == 2:
            tally.compare(plan.pairing(number), *found)
        tally.finished += 1
    for variant, matches in enumerate(finished):
        matches.sort(key=lambda match: match[:2])
        extremes = matches[:1] + matches[1:][-1:]
        tally.outliers += [Outlier(turns, number, variant, state.record()) for turns, number, state in extremes]
    return tally


def tally_of_crash(plan: Plan, number: int) -> Tally:
    """The tally of a deal that kills the process which plays it: a failure, with only its opening."""
    tally = empty_tally(plan)
    tally.finished = 1
    for variant in range(len(plan.variants)):
        _fail(tally, number, variant, "The process that played it died.", _dealt(plan, number, variant))
    return tally


def _dealt(plan: Plan, number: int, variant: int) -> MatchState:
    game, decks, pairing = plan.variants[variant].game(), plan.variants[variant].decks, plan.pairing(number)
    return game.new(plan.deal(number), [decks.get(pairing[seat % 2]) for seat in range(game.seats)])


def _play(plan: Plan, number: int, state: MatchState) -> Facts:
    deal = plan.deal(number)
    # For someone's bot that calls `random.choice`, and takes no seed.
    random.seed(deal)
    bots = [unpacked_bot(name, plan.pickled_bots, (deal + 1 + seat) % 2**32) for seat, name in enumerate(plan.bots)]
    for _ in range(MOST_ACTIONS):
        if (seat := state.to_move) is None:
            return facts_of(state)
        state.apply(bots[seat].choose(State(state), seat), seat)
    raise TimeoutError(f"The match was not over after {MOST_ACTIONS:,} actions.")


def _error_text(error: BaseException) -> str:
    """An error's message with its file and line, since a record does not repeat what went wrong in a bot."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {clipped(error, _LONGEST_ERROR)} ({Path(place.filename).name}:{place.lineno})"


def _fail(tally: Tally, number: int, variant: int, error: str, state: MatchState | None) -> None:
    tally.failed += 1
    record = None if state is None else _record_so_far(state)
    tally.failures.append(Failure(number, variant, error, record))


def _record_so_far(state: MatchState) -> dict[str, Any]:
    """A failed match's record, up to and with the action that failed. `State.record` would fail again."""
    origin, actions = origin_of(state), list[tuple[int, str | None]]()
    with suppress(Exception):
        position = origin.position(False)
        for action in state.actions_taken():
            actions.append((seat_of(action), state.presenter.describe(position, action).notation))
            state.repeat(position, action)
    return origin.record(actions)
