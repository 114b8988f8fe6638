"""Pickling games and states. A pickle carries its cards, as a record does, so it opens without their packs."""

import json
import pickle
import zlib
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

from sampan.cards.programs.stored_cards import stored_cards
from sampan.engine.actions import seat_of
from sampan.engine.api.errors import Error
from sampan.engine.limits import FIRST_LIMITS, LIMITS
from sampan.engine.match_state import MatchState
from sampan.engine.state import State, unwrap_state, wrap_state
from sampan.games.loaded_game import GameOrigin, LoadedGame
from sampan.games.position_pickles import dump_position, load_position
from sampan.games.records import described_game
from sampan.i18n.text import localized

_PACKED: WeakKeyDictionary[LoadedGame, bytes] = WeakKeyDictionary()


def reduced_game(game: LoadedGame) -> tuple[Any, ...]:
    if game not in _PACKED:
        description = json.dumps({"game": game.id, "options": game.options, **stored_cards(game.pool, game.pool.cards)})
        parts = description, game.starters, game.limits is FIRST_LIMITS, game.usual_preset
        _PACKED[game] = zlib.compress(pickle.dumps(parts))
    return _unpacked_game, (_PACKED[game],)


@lru_cache(maxsize=32)
def _unpacked_game(packed: bytes) -> LoadedGame:
    description, starters, has_first_limits, usual_preset = pickle.loads(zlib.decompress(packed))
    cards, limits = described_game(description), FIRST_LIMITS if has_first_limits else LIMITS
    game = LoadedGame(cards.pool, cards.options, starters, limits, usual_preset=usual_preset)
    _PACKED[game] = packed
    return game


def reduced_state(state: State) -> tuple[Any, ...]:
    """A match is played again from its deal. A resample must not lead to that deal, so its position is pickled."""
    match = unwrap_state(state)
    if not isinstance(match.game, LoadedGame):
        en, ko = "Only a state that a game dealt can be pickled.", "게임에서 시작한 상태만 피클로 저장할 수 있습니다."
        raise Error(localized(en, ko))
    if match.origin is None:
        return _loaded_resample, (match.game, dump_position(match.game, match.position))
    return _replayed, (match.origin, match.actions_taken())


def _loaded_resample(game: LoadedGame, position: bytes) -> State:
    loaded = load_position(game, position)
    return wrap_state(MatchState(game.rules, game.strategy, game.presenter, loaded, None, (), game))


def _replayed(origin: GameOrigin, actions: list[int]) -> State:
    game = origin.game
    match = MatchState(game.rules, game.strategy, game.presenter, origin.position(False), origin, (), game)
    for action in actions:
        if action < 0:
            match.time_out(-1 - action)
        else:
            match.apply(action, seat_of(action))
    return wrap_state(match)
