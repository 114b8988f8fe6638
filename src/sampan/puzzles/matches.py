"""The bot matches that puzzles are mined from."""

from collections.abc import Iterator, Sequence
from typing import Any

from sampan.bots.levels import bot
from sampan.engine.match_state import MatchState
from sampan.engine.position import AnyPosition, lowest_seat
from sampan.engine.rng import Rng, seeded
from sampan.engine.state import State
from sampan.puzzles.collection import Collection
from sampan.puzzles.goal import Goal
from sampan.puzzles.tree import Tree

_LAST_TURNS = 7
_TURNS_REPLAYED = 5
_ITERATIONS = 1500

# The start of a turn, after the actions at these places among the legal ones.
Turn = tuple[list[int], MatchState]
Candidate = tuple[list[int], AnyPosition]


def last_turns(collection: Collection, seed: int, decks: Sequence[str]) -> Iterator[Candidate]:
    """The turns worth searching at the end of one match, latest first, and then those of other endings to it."""
    goal, state = collection.goal, collection.game.new(seed, decks)
    # A position's key leaves out the history, which a few cards ask about.
    if state.position.history is not None:
        return
    rng = seeded(seed, "puzzle endings")
    turns = _played_out(state, [], seed)
    if not goal.was_close(state.position):
        return
    yield from _candidates(goal, turns, rng)
    for _ in range(goal.endings):
        # One move at random leads the bots to another ending.
        places, start = rng.pick(turns[-_TURNS_REPLAYED:-1])
        state, places = start.clone(), places.copy()
        _apply(state, places, _any_but_last(state, rng))
        yield from _candidates(goal, _played_out(state, places, rng.below(1 << 30)), rng)


def bot_wins(collection: Collection, tree: Tree, position: AnyPosition) -> bool:
    """Whether a searching bot wins from here, against an opponent who does nothing."""
    game, player = collection.game, bot("normal", 0, _ITERATIONS)
    while (result := tree.result(position)) is None:
        state = State(MatchState(game.rules, game.strategy, game.presenter, position.copy(), None, ()))
        position = tree.quiet_outcome(position, player.choose(state, tree.seat)).position
    return result


def _candidates(goal: Goal[Any], turns: list[Turn], rng: Rng) -> Iterator[Candidate]:
    for places, state in reversed(turns[-_LAST_TURNS:]):
        if goal.is_candidate(state.position):
            yield places.copy(), state.position.copy()
        seat = state.position.active
        # Those with the same lead and the same hand are much alike.
        tried: dict[object, Candidate] = {}
        for _ in range(goal.early_passes):
            longer, position = _passed_early(state.clone(), places.copy(), rng)
            if (
                position.active == seat
                and _is_turn_start(position, state.position.turn)
                and goal.is_candidate(position)
            ):
                tried[goal.lead(position, seat), *(card.index for card in position.sides[seat].hand)] = longer, position
        yield from tried.values()


def _passed_early(state: MatchState, places: list[int], rng: Rng) -> Candidate:
    """Make one move at random. Then take the action that does nothing, until it is the same player's turn again."""
    position, turn = state.position, state.position.turn
    _apply(state, places, _any_but_last(state, rng))
    while not position.over and position.turn < turn + 2:
        actions = len(state.legal_actions())
        _apply(state, places, actions - 1 if position.question is None else rng.below(actions))
    return places, position


def _any_but_last(state: MatchState, rng: Rng) -> int:
    return rng.below(max(len(state.legal_actions()) - 1, 1))


def _apply(state: MatchState, places: list[int], place: int) -> None:
    places.append(place)
    state.apply(state.legal_actions()[place])


def _is_turn_start(position: AnyPosition, last_turn: int) -> bool:
    return position.turn != last_turn and position.waiting == 1 << position.active and position.question is None


def _played_out(state: MatchState, places: list[int], seed: int) -> list[Turn]:
    """Let bots finish the match, and give each turn that begins."""
    position, public = state.position, State(state)
    bots = [bot("easy", 2 * seed + seat) for seat in range(2)]
    turns: list[Turn] = []
    turn = position.turn
    while not position.over:
        if _is_turn_start(position, turn):
            turn = position.turn
            turns.append((places.copy(), state.clone()))
        seat = lowest_seat(position.waiting)
        _apply(state, places, state.legal_for(seat).index(bots[seat].choose(public, seat)))
    return turns
