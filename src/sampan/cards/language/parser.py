"""A memoising matcher over tries. It finds every reading, and copes with left recursion, which Korean needs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sampan.cards.language.numbers import NUMBER_SLOTS, read_number
from sampan.cards.language.tokens import Token, folded
from sampan.cards.language.tree import Value, parse_penalty

# A category, and the form of its last verb.
Symbol = tuple[str, str]
# Two readings of a span prove it ambiguous; keeping more would only cost time.
_MOST_READINGS = 3


class Ending(NamedTuple):
    build: Callable[[tuple[Value, ...]], Value | None]
    spelling: str = ""


class Node:
    __slots__ = ("endings", "slots", "words")

    def __init__(self) -> None:
        self.words: dict[str, Node] = {}
        self.slots: dict[Symbol, Node] = {}
        self.endings: list[Ending] = []

    def after(self, keys: Iterable[str]) -> "Node":
        node = self
        for key in keys:
            node = node.words.get(key) or node.words.setdefault(key, Node())
        return node


Tries = Callable[[Symbol], Node]


@dataclass(slots=True, eq=False)
class Search:
    """The search for one symbol from one token on."""

    symbol: Symbol
    start: int
    readings: dict[int, list[Value]] = field(default_factory=dict)
    waiters: "list[tuple[Search, Node, tuple[Value, ...]]]" = field(default_factory=list)


class Parse(NamedTuple):
    values: list[Value]
    # The first token that no wording got past, and the trie nodes that stopped there.
    furthest: int
    stopped: list[Node]


def parse(
    tries: Tries,
    category: str,
    text: str,
    tokens: Sequence[Token],
    given: Mapping[tuple[str, int], Value] = {},
    watch: Callable[[Search, Node, tuple[Value, ...], int], None] | None = None,
) -> Parse:
    """`given` has tokens that are already read, by the category that each can be and its place.

    `watch` is told of every step: the search, the node that it has reached, its slots' values, and the next token.
    """
    keys = [token.key for token in tokens]
    if len(keys) == 1 and (category, 0) in given:
        return Parse([given[category, 0]], 0, [])
    if category in NUMBER_SLOTS:
        return Parse([value for value, end in read_number(category, keys, 0) if end == len(keys)], 0, [])
    whole = Search((category, ""), 0)
    searches = {((category, ""), 0): whole}
    agenda: list[tuple[Search, Node, tuple[Value, ...], int]] = [(whole, tries((category, "")), (), 0)]
    furthest = 0
    stopped: list[Node] = []
    while agenda:
        search, node, values, at = agenda.pop()
        if watch:
            watch(search, node, values, at)
        if at > furthest:
            furthest, stopped = at, []
        if at == furthest:
            stopped.append(node)
        if at < len(keys) and (following := node.words.get(keys[at])):
            agenda.append((search, following, values, at + 1))
        for symbol, following in node.slots.items():
            if given and (symbol[0], at) in given:
                agenda.append((search, following, (*values, given[symbol[0], at]), at + 1))
            if symbol[0] in NUMBER_SLOTS:
                agenda += [(search, following, (*values, n), end) for n, end in read_number(symbol[0], keys, at)]
                continue
            inner = searches.get((symbol, at))
            if inner is None:
                inner = searches[symbol, at] = Search(symbol, at)
                agenda.append((inner, tries(symbol), (), at))
            inner.waiters.append((search, following, values))
            for end, readings in inner.readings.items():
                agenda += [(search, following, (*values, reading), end) for reading in readings]
        for ending in _closest(node.endings, text, tokens[search.start : at]) if node.endings else ():
            value = ending.build(values)
            readings = search.readings.setdefault(at, [])
            if value is not None and (not readings or _make_room(readings, value)):
                readings.append(value)
                agenda += [(outer, following, (*before, value), at) for outer, following, before in search.waiters]
    return Parse(whole.readings.get(len(keys), []), furthest, stopped)


def _make_room(readings: list[Value], value: Value) -> bool:
    """Whether a further reading of a span is kept. Only those with the lowest parse penalty are."""
    if value in readings:
        return False
    excess = parse_penalty(value) - parse_penalty(readings[0])
    if excess < 0:
        readings.clear()
    return excess <= 0 and len(readings) < _MOST_READINGS


def _closest(endings: list[Ending], text: str, span: Sequence[Token]) -> list[Ending]:
    """Of names that differ only as Wolf and Wolves do, the one that was typed."""
    if len(endings) == 1 or not endings[0].spelling or not span:
        return endings
    typed = folded(text[span[0].start : span[-1].end])
    return [ending for ending in endings if ending.spelling == typed] or endings
