"""Keys that are equal for positions which the player cannot tell apart, and which play alike."""

import hashlib
import marshal
from collections.abc import Callable
from operator import attrgetter
from typing import Any

from sampan.effects.position import AnyEffectPosition
from sampan.engine.api.rebuilding import attributes_of
from sampan.engine.card import ASIDE, Card, Grant
from sampan.engine.frame import Frame, Question, Result
from sampan.puzzles.goal import Goal

# A match's budget, handles, and what only lasts while an event is being fired.
_BOOKKEEPING = {"work", "events", "actions", "answers_given", "bulk", "move_work", "most_work", "most_events"}
_BOOKKEEPING |= {"handle", "own_handle", "last_handle", "event_amount"}
# Later versions write equal values differently, according to which objects they share.
_MARSHAL_VERSION = 2


def numbers_getter(sample: object, left_out: frozenset[str] = frozenset(), *more: str) -> Callable[[Any], object]:
    """Gets every number, flag and word that objects of this class hold, so that a new field is never forgotten."""
    names = [name for name, value in attributes_of(sample).items() if isinstance(value, int | str)]
    return attrgetter(*(name for name in names if name not in _BOOKKEEPING and name not in left_out), *more)


def _plain(value: Any) -> object:
    if value is None or type(value) in (int, bool, str):
        return value
    if type(value) in (list, tuple):
        return [each if type(each) is int else _plain(each) for each in value]
    if isinstance(value, Card):
        return value.index
    if isinstance(value, Grant):
        return value.stat, value.size, value.duration, value.giver, id(value.words)
    if isinstance(value, Frame | Question | Result):
        return _plain(_fields_getter(value)(value))
    # A phrase, which all matches share.
    return id(value)


_FIELDS: dict[type, Callable[[Any], object]] = {}


def _fields_getter(value: object) -> Callable[[Any], object]:
    if type(value) not in _FIELDS:
        _FIELDS[type(value)] = attrgetter(*attributes_of(value))
    return _FIELDS[type(value)]


class PositionKeys:
    """For the positions that follow from one, in which no card asks about the match's history."""

    def __init__(self, goal: Goal[Any], start: AnyEffectPosition, seat: int) -> None:
        assert start.history is None
        self._goal, self._viewer = goal, 1 << seat
        # A One-Punch unit's `steps_taken` counts, but a position's is part of the budget.
        self._of_position = numbers_getter(start, goal.unkeyed | {"steps_taken"})
        self._of_side = numbers_getter(start.sides[0], goal.unkeyed)
        self._of_card = numbers_getter(start.cards[0], goal.unkeyed, "face.number")

    def of(self, position: AnyEffectPosition) -> bytes:
        position.refresh()
        viewer, of_card, cards = self._viewer, self._of_card, position.cards
        parts = [
            self._of_position(position),
            [of_card(card) if card.seen & viewer else (card.index, card.zone) for card in cards if card.zone > ASIDE],
            [(card.index, _plain(card.grants)) for card in cards if card.grants],
            _plain((self._goal.layout(position), position.later, position.stack, position.queue, position.question)),
        ]
        for side in position.sides:
            parts.append(self._of_side(side))
            parts.append([(card.index, card.search_key(), card.persistent_flags) for card in side.grave])
            for pile in (side.hand, side.deck, side.aside):
                parts.append([of_card(card) if card.seen & viewer else None for card in pile])
        return hashlib.blake2b(marshal.dumps(parts, _MARSHAL_VERSION), digest_size=16).digest()
