"""Which wordings pass through each node of the grammar's tries. Like the tries, this grows only as it is walked."""

import re
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from sampan.cards.language.idioms import Idiom
from sampan.cards.language.tokens import keys_of
from sampan.cards.language.tries import Node, Symbol, Tries
from sampan.cards.language.wording import VERB_FORMS, Piece, Slot, alternatives, segments, spellings
from sampan.engine.phrase import Phrase

_WORD = re.compile(r"\s*\S+|\s+")

Source = type[Phrase] | Idiom


class Cursor(NamedTuple):
    """A point in a wording."""

    source: Source
    wording: str
    form: str
    # The rest of the wording: its later segments, the words and slots before those, and the keys of a word under way.
    later: Sequence[str]
    steps: Sequence[Piece] = ()
    keys: Sequence[str] = ()
    # The spaces and commas just before it, which are no tokens.
    gap: str = ""

    def rest(self) -> list[Piece]:
        """The usual words from here on, after the gap."""
        forms = [*[""] * len(self.later[1:]), self.form]
        later = (_steps(segment, form)[0] for segment, form in zip(self.later, forms, strict=False))
        return [self.gap, *self.steps, *(step for steps in later for step in steps)]


@dataclass
class Place:
    # The wordings as they come to its node.
    cursors: list[Cursor] = field(default_factory=list)
    # Of a place just after a slot: the wordings as they stood before that.
    before_slot: list[Cursor] = field(default_factory=list)
    # One for each word or slot with which a wording goes on. None until the place is walked.
    rests: list[Cursor] | None = None


class Places:
    """`wordings` gives those of a category, each with its phrase or idiom."""

    def __init__(self, tries: Tries, wordings: Callable[[str], Iterable[tuple[Source, str]]]) -> None:
        self._tries, self._wordings = tries, wordings
        self._places: dict[Node, Place] = {}
        self._lock = threading.Lock()

    def before_slot(self, node: Node) -> list[Cursor]:
        return self._places.get(node, Place()).before_slot

    def walk(self, symbol: Symbol, node: Node) -> list[Cursor]:
        """The ways in which wordings go on from a node. The node before it must have been walked."""
        place = self._places.get(node)
        if place and place.rests is not None:
            return place.rests
        with self._lock:
            if node is self._tries(symbol) and node not in self._places:
                self._places[node] = Place(self._beginnings(symbol))
            if not (place := self._places.get(node)):
                return []
            if place.rests is None:
                place.rests = self._advanced(node, place.cursors)
            return place.rests

    def after(self, symbol: Symbol, node: Node, steps: Sequence[Piece]) -> Node:
        """Where these steps lead from a node, by any one of their spellings."""
        for step in steps:
            for edge in [_symbol(step)] if isinstance(step, Slot) else _spelled_keys(step)[0]:
                self.walk(symbol, node)
                node = node.after([edge]) if isinstance(edge, str) else node.slots[edge]
        return node

    def _beginnings(self, symbol: Symbol) -> list[Cursor]:
        category, form = symbol
        cursors = (Cursor(source, wording, form, segments(wording)) for source, wording in self._wordings(category))
        return [cursor for cursor in cursors if cursor.later and _steps(cursor.later[-1], form)]

    def _advanced(self, node: Node, cursors: list[Cursor]) -> list[Cursor]:
        """Passes the cursors on to the nodes that follow, and returns the place's rests."""
        rests: dict[tuple[object, str, Piece], Cursor] = {}
        pending = cursors[::-1]
        while pending:
            cursor = pending.pop()
            source, wording, form, later, steps, keys, gap = cursor
            if keys:
                self._place(node.after(keys[:1])).cursors.append(cursor._replace(keys=keys[1:]))
            elif not steps:
                choices = _steps(later[0], "" if later[1:] else form) if later else ()
                pending += [cursor._replace(later=later[1:], steps=each) for each in reversed(choices)]
            elif isinstance(step := steps[0], str) and not step.strip(", "):
                pending.append(cursor._replace(steps=steps[1:], gap=gap + step))
            else:
                rests.setdefault((source, wording, step), cursor)
                after = Cursor(source, wording, form, later, steps[1:])
                if isinstance(step, Slot):
                    place = self._place(node.slots[_symbol(step)])
                    place.cursors.append(after)
                    place.before_slot.append(cursor)
                else:
                    pending += [after._replace(keys=each) for each in _spelled_keys(step)]
        return list(rests.values())

    def _place(self, node: Node) -> Place:
        return self._places.get(node) or self._places.setdefault(node, Place())


@cache
def _steps(segment: str, form: str) -> list[list[Piece]]:
    """For each choice of a segment's words, the usual one first: its words, gaps and slots."""
    return [
        [step for piece in pieces for step in ([piece] if isinstance(piece, Slot) else _WORD.findall(piece))]
        for pieces in alternatives(segment, form)
    ]


def _symbol(slot: Slot) -> Symbol:
    return slot.category, slot.form if slot.form in VERB_FORMS else ""


@cache
def _spelled_keys(word: str) -> list[tuple[str, ...]]:
    return sorted(set(map(keys_of, spellings(word))))
