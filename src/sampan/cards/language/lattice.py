"""The parser's input: a text's tokens, and beside them the other ways in which parts of it may be read."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from sampan.cards.language.numbers import LONGEST_NUMBER, NUMBER_SLOTS, numbers_at, starts_number
from sampan.cards.language.tokens import Token

_BEFORE_COMMA = re.compile(r" (?:an?|the|another|your|each|all|this)\b[a-z0-9' -]*[,:;] (?!then|and|or)", re.IGNORECASE)


# A key, the point after it, and its cost.
Edge = tuple[str, int, int]


class Alternative(NamedTuple):
    """Keys that may be read in place of the tokens from `start` to `end`. Either side may be empty.

    A negative cost is not a gain, but is charged to the first of those tokens instead.
    """

    start: int
    end: int
    keys: tuple[str, ...]
    cost: int
    # No phrase begins within a verb's form: the 적 of "받은 적이 있다면" is no enemy.
    is_verb: bool = False


class Lattice:
    """A graph without cycles. Point i lies before token i, and the points within alternatives come after those."""

    def __init__(
        self,
        text: str,
        tokens: Sequence[Token],
        alternatives: Sequence[Alternative] = (),
        particles: Sequence[Alternative] = (),
    ) -> None:
        """`particles` are alternatives that only go on with a wording, and never begin one."""
        self.text, self.tokens = text, tokens
        count, keys = len(tokens), [token.key for token in tokens]
        # Names are matched by these alone.
        self.typed: list[list[Edge]] = [[(key, end, 0)] for end, key in enumerate(keys, 1)] + [[]]
        self.edges = [list(edges) for edges in self.typed] if alternatives else self.typed
        # For each point, the token that it lies before or within.
        self.places = list(range(count + 1))
        self.ends = [count]
        # By slot and point: each number that begins there, where it ends, and its cost.
        self.numbers: defaultdict[tuple[str, int], list[tuple[int, int, int]]] = defaultdict(list)
        # Words that may be passed over: where they end, and at what cost.
        self.skips: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        # By point and first key.
        self.particles: defaultdict[int, dict[str, list[Alternative]]] = defaultdict(dict)
        for particle in particles:
            self.particles[particle.start].setdefault(particle.keys[0], []).append(particle)
        self._add_numbers(keys, self.places, 0)
        self._inner: dict[tuple[int, str, int, bool], int] = {}
        self.within_verbs: set[int] = set()
        if alternatives:
            self._add_all(alternatives)

    @cached_property
    def keys(self) -> set[str]:
        return {key for edges in self.edges for key, _, _ in edges}

    def has_comma_ahead(self, point: int) -> bool:
        """Whether a point is before English words for a card, which a comma then sets off from the rest."""
        at = self.places[point]
        return 0 < at < len(self.tokens) and bool(_BEFORE_COMMA.match(self.text, self.tokens[at - 1].end))

    def is_after_english_comma(self, point: int) -> bool:
        at = self.places[point]
        return at > 0 and self.text.startswith(",", self.tokens[at - 1].end) and self.text.isascii()

    def drop_numbers(self, tokens: Iterable[int]) -> None:
        """These tokens spell a number only by chance."""
        dropped = set(tokens)
        for (_, at), numbers in self.numbers.items():
            if self.places[at] in dropped and self.typed[at]:
                numbers[:] = [number for number in numbers if number[2]]

    def _add_all(self, alternatives: Sequence[Alternative]) -> None:
        for alternative in alternatives:
            start, end, keys, cost, _ = alternative
            if cost < 0:
                self.edges[start][0] = (self.tokens[start].key, start + 1, -cost)
                for slot in NUMBER_SLOTS:
                    self.numbers[slot, start] = [(n, to, paid or -cost) for n, to, paid in self.numbers[slot, start]]
            if start < end and keys:
                self._add_path(alternative if cost >= 0 else alternative._replace(cost=0))
            elif start < end:
                self.skips[start].append((end, cost))
        insertions = [each for each in alternatives if each.start == each.end and each.keys]
        # An insertion leads to a copy of its point, so that it cannot be made twice.
        copies = {at: self._copy(at) for at in {each.start for each in insertions}}
        for insertion in insertions:
            self._add_path(insertion._replace(end=copies[insertion.start]))

    def _new_point(self, place: int) -> int:
        self.edges.append([])
        self.typed.append([])
        self.places.append(place)
        return len(self.places) - 1

    def _copy(self, at: int) -> int:
        copy = self._new_point(at)
        self.edges[copy], self.typed[copy] = list(self.edges[at]), self.typed[at]
        self.numbers.update({(slot, copy): list(self.numbers[slot, at]) for slot in NUMBER_SLOTS})
        self.skips[copy] = self.skips[at]
        self.ends += [copy] if at == len(self.tokens) else []
        return copy

    def _add_path(self, alternative: Alternative) -> None:
        """The first key bears the cost. Paths that begin alike share their points."""
        start, end, keys, cost, is_verb = alternative
        points = [start]
        for key in keys[:-1]:
            step = (points[-1], key, cost if len(points) == 1 else 0, is_verb)
            if step not in self._inner:
                self._inner[step] = self._new_point(start)
                self.edges[points[-1]].append((key, self._inner[step], step[2]))
            points.append(self._inner[step])
        self.within_verbs.update(points[1:] if is_verb else ())
        if (last := (keys[-1], end, cost if len(keys) == 1 else 0)) not in self.edges[points[-1]]:
            self.edges[points[-1]].append(last)
        self._add_numbers(keys, [*points, end], cost)

    def _add_numbers(self, keys: Sequence[str], points: Sequence[int], cost: int) -> None:
        for at, key in enumerate(keys):
            if starts_number(key):
                for slot, value, length in numbers_at(tuple(keys[at : at + LONGEST_NUMBER])):
                    known = self.numbers[slot, points[at]]
                    if (found := (value, points[at + length], 0 if at else cost)) not in known:
                        known.append(found)
