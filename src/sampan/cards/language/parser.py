"""A memoising matcher over tries. It finds every reading, and copes with left recursion, which Korean needs."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from sampan.cards.language.lattice import Lattice
from sampan.cards.language.numbers import NUMBER_SLOTS
from sampan.cards.language.tokens import Token, folded
from sampan.cards.language.tree import Value, parse_penalty

# A category, and the form of its last verb.
Symbol = tuple[str, str]
# Two readings of a span prove it ambiguous; keeping more would only cost time.
_MOST_READINGS = 3
# "When this unit attacks an enemy, take 1 damage" is not "when this unit attacks, an enemy takes 1 damage".
_UP_TO_COMMA = ("any_trigger", "test")
# A Korean condition in one of these forms has one of these syllables.
_FORM_KEYS = {"also": "고며", "either": "거", "unless": "않니"}
# An ordinary card takes about a thousand.
_MOST_LOOSE_STEPS = 50_000
# The server reads text in several threads, which share the tries.
_GROWING = threading.RLock()


class Ending(NamedTuple):
    build: Callable[[tuple[Value, ...]], Value | None]
    spelling: str = ""


class Path(NamedTuple):
    """The keys and slots of a wording from `at` on, and then its ending or the ways in which it goes on."""

    steps: Sequence[str | Symbol]
    at: int
    then: "Ending | Callable[[], Iterable[Path]]"


class Node:
    """A trie that grows as it is walked, since the whole of one would have every spelling of every wording."""

    __slots__ = ("_paths", "endings", "slots", "words")
    words: "dict[str, Node]"
    slots: "dict[Symbol, Node]"
    endings: list[Ending]

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self._paths: list[Path] | None = list(paths)

    def __getattr__(self, name: str) -> object:
        """Python calls this only while the attributes are not yet set."""
        with _GROWING:
            if self._paths is not None:
                self._grow(self._paths)
        return object.__getattribute__(self, name)

    def _grow(self, paths: list[Path]) -> None:
        words: defaultdict[str, list[Path]] = defaultdict(list)
        slots: defaultdict[Symbol, list[Path]] = defaultdict(list)
        endings = []
        pending = paths[::-1]
        while pending:
            steps, at, then = pending.pop()
            if at < len(steps):
                step = steps[at]
                (words[step] if isinstance(step, str) else slots[step]).append(Path(steps, at + 1, then))
            elif isinstance(then, Ending):
                endings.append(then)
            else:
                pending += reversed(list(then()))
        self.words = {key: Node(rest) for key, rest in words.items()}
        self.slots = {symbol: Node(rest) for symbol, rest in slots.items()}
        self.endings, self._paths = endings, None

    def after(self, keys: Iterable[str]) -> "Node":
        node = self
        for key in keys:
            node = node.words.get(key) or node.words.setdefault(key, Node())
        return node


# The tries of a symbol, each with what it costs to use one of its wordings. The strict wordings come first.
Roots = Sequence[tuple[Node, int]]


class Grammar:
    """A phrase table's tries in one language."""

    def __init__(self, roots: Callable[[Symbol], Roots]) -> None:
        self.roots = cache(roots)
        self.openers = cache(self._openers)
        self.root_openers = cache(self._root_openers)

    def _first_symbols(self, outer: Symbol) -> list[Symbol]:
        """A symbol, and all that it can begin with."""
        found = {outer: None}
        pending = list(found)
        while pending:
            for root, _ in self.roots(pending.pop()):
                new = [symbol for symbol in root.slots if symbol not in found]
                found |= dict.fromkeys(new)
                pending += new
        return list(found)

    def _openers(self, symbol: Symbol) -> frozenset[str]:
        """The keys that a symbol can begin with, the categories as "{category}", and "" if it can be empty."""
        keys: set[str] = set()
        for first in self._first_symbols(symbol):
            keys.add(f"{{{first[0]}}}")
            for root, _ in self.roots(first):
                keys.update(root.words, [""] if root.endings else [])
        return frozenset(keys)

    def _root_openers(self, root: Node) -> frozenset[str]:
        return frozenset(root.words).union([""] if root.endings else [], *map(self.openers, root.slots))


@dataclass(frozen=True)
class Tries:
    """A grammar, with a trie for each category whose words come from the loaded cards."""

    grammar: Grammar
    lexicon: Mapping[str, Node]

    def __call__(self, symbol: Symbol) -> Node:
        return self.roots(symbol)[0][0]

    def roots(self, symbol: Symbol) -> Roots:
        return [(self.lexicon[symbol[0]], 0)] if symbol[0] in self.lexicon else self.grammar.roots(symbol)


@dataclass(slots=True, eq=False)
class Search:
    """The search for one symbol from one point on."""

    symbol: Symbol
    start: int
    is_name: bool = False
    cost_before: int = 0
    # By the point where they end: the cheapest readings, and their cost.
    readings: dict[int, list[Value]] = field(default_factory=dict)
    costs: dict[int, int] = field(default_factory=dict)
    # Each outer search, with the node after this slot, its slots' values and its cost so far.
    waiters: "list[tuple[Search, Node, tuple[Value, ...], int]]" = field(default_factory=list)


class Parse(NamedTuple):
    values: list[Value]
    # The first token that no wording got past.
    furthest: int


# A search, the node that it has reached, its slots' values, and the point in the text.
_Step = tuple[Search, Node, tuple[Value, ...], int]
_Watch = Callable[[Search, Node, tuple[Value, ...], int], None]


def parse(
    tries: Tries,
    category: str,
    text: str,
    tokens: Sequence[Token],
    given: Mapping[tuple[str, int], Value] = {},
    watch: _Watch | None = None,
) -> Parse:
    """`given` has tokens that are already read, by the category that each can be and its place.

    `watch` is told of every step: the search, the node that it has reached, its slots' values, and the next token.
    """
    if len(tokens) == 1 and (category, 0) in given:
        return Parse([given[category, 0]], 0)
    lattice = Lattice(text, tokens)
    if category in NUMBER_SLOTS:
        return Parse([value for value, end, _ in lattice.numbers[category, 0] if end == len(tokens)], 0)
    return _Chart(tries, lattice, given, watch, False).parse(category)


def parse_lattice(tries: Tries, category: str, lattice: Lattice) -> Parse:
    """The cheapest readings of a text that has alternatives."""
    return _Chart(tries, lattice, {}, None, True).parse(category)


class _Chart:
    """Steps are taken cheapest first, so the first reading of a span is among its cheapest.

    A step's cost includes that of the text before its search, so nothing that costs more than the whole is tried.
    """

    def __init__(
        self, tries: Tries, lattice: Lattice, given: Mapping[tuple[str, int], Value], watch: _Watch | None, loose: bool
    ) -> None:
        self._tries, self._lattice, self._given, self._watch, self._is_loose = tries, lattice, given, watch, loose
        self._agenda: defaultdict[int, list[_Step]] = defaultdict(list)
        # By the point where they start. None where the symbol cannot begin.
        self._searches: defaultdict[int, dict[Symbol, Search | None]] = defaultdict(dict)
        self._next_keys: dict[int, set[str]] = {}
        self._tries_all = bool(watch or given)
        keys = {edge.key for edges in lattice.edges for edge in edges}
        self._absent_forms = {form for form, marks in _FORM_KEYS.items() if keys.isdisjoint(marks)}

    def parse(self, category: str) -> Parse:
        whole = self._searches[0][category, ""] = Search((category, ""), 0, self._is_name(category))
        for root, cost in self._tries.roots(whole.symbol):
            self._agenda[cost].append((whole, root, (), 0))
        furthest = self._run(whole)
        ends = [end for end in self._lattice.ends if end in whole.costs]
        least = min((whole.costs[end] for end in ends), default=0)
        found = [value for end in ends if whole.costs[end] == least for value in whole.readings[end]]
        # Searches wait for each other in cycles, which only the garbage collector could free.
        for searches in () if self._watch else self._searches.values():
            for search in filter(None, searches.values()):
                search.waiters.clear()
        return Parse(found, furthest)

    def _run(self, whole: Search) -> int:
        """Take steps until the whole text is read. It gives the furthest token reached."""
        agenda, lattice, watch, is_loose = self._agenda, self._lattice, self._watch, self._is_loose
        edges, typed, places = lattice.edges, lattice.typed, lattice.places
        passable = {at for each in (lattice.skips, lattice.particles) for at in each if each[at]}
        taken: dict[tuple[Search, Node, int], tuple[int, list[tuple[Value, ...]]]] = {}
        furthest = steps = 0
        while agenda and not any(end in whole.costs for end in lattice.ends):
            cost = min(agenda)
            cheapest = agenda[cost]
            while cheapest:
                search, node, values, at = cheapest.pop()
                if is_loose:
                    if (steps := steps + 1) > _MOST_LOOSE_STEPS:
                        whole.costs.clear()
                        return 0
                    # Another path through the lattice may have led here more cheaply, or with the same values.
                    least, known = taken.setdefault((search, node, at), (cost, []))
                    if cost > least or values in known:
                        continue
                    known.append(values)
                    if at in passable and not search.is_name and (at != search.start or search is whole):
                        self._pass_over(search, node, values, at, cost)
                if watch:
                    watch(search, node, values, at)
                if places[at] > furthest:
                    furthest = places[at]
                if words := node.words:
                    for key, end, more in (typed if search.is_name else edges)[at]:
                        if key in words:
                            agenda[cost + more].append((search, words[key], values, end))
                if node.slots:
                    self._fill_slots(search, node, values, at, cost)
                if node.endings:
                    self._finish(search, node, values, at, cost - search.cost_before)
            del agenda[cost]
        return furthest

    def _pass_over(self, search: Search, node: Node, values: tuple[Value, ...], at: int, cost: int) -> None:
        """Go on without some typed words, or without some of the wording's."""
        for end, more in self._lattice.skips.get(at, ()):
            self._agenda[cost + more].append((search, node, values, end))
        particles = self._lattice.particles[at]
        for first in filter(particles.__contains__, node.words) if at != search.start else ():
            for _, end, keys, more, _ in particles[first]:
                following: Node | None = node
                for key in keys:
                    following = following and following.words.get(key)
                if following:
                    self._agenda[cost + more].append((search, following, values, end))

    def _is_name(self, category: str) -> bool:
        return category in self._tries.lexicon and not category.endswith("_keyword")

    def _start(self, symbol: Symbol, at: int, cost: int) -> Search | None:
        """A new search, unless the text shows that it would find nothing."""
        tries, keys = self._tries, self._keys_at(at)
        is_barred = at in self._lattice.within_verbs or symbol[1] in self._absent_forms
        # "When an ally attacks, this unit …" is not about an attack on this unit.
        is_barred |= symbol[0].startswith("watched") and self._lattice.is_after_english_comma(at)
        if self._tries_all:
            roots = tries.roots(symbol)
        elif is_barred or keys.isdisjoint(tries.grammar.openers(symbol)):
            return None
        elif len(roots := tries.roots(symbol)) > 1:
            roots = [root for root in roots if not keys.isdisjoint(tries.grammar.root_openers(root[0]))]
        search = Search(symbol, at, self._is_name(symbol[0]), cost)
        for root, more in roots:
            self._agenda[cost + more].append((search, root, (), at))
        return search

    def _keys_at(self, at: int) -> set[str]:
        """All that may come next: keys, and the categories of names and numbers in the form of `Grammar.openers`."""
        if at not in self._next_keys:
            keys = {"", *(edge.key for edge in self._lattice.edges[at])}
            named = [category for category, root in self._tries.lexicon.items() if not keys.isdisjoint(root.words)]
            numbers = [slot for slot in NUMBER_SLOTS if self._lattice.numbers.get((slot, at))]
            self._next_keys[at] = keys.union(f"{{{category}}}" for category in (*named, *numbers))
        return self._next_keys[at]

    def _fill_slots(self, search: Search, node: Node, values: tuple[Value, ...], at: int, cost: int) -> None:
        agenda, searches, given = self._agenda, self._searches[at], self._given
        for symbol, following in node.slots.items():
            if given and (symbol[0], at) in given:
                agenda[cost].append((search, following, (*values, given[symbol[0], at]), at + 1))
            if symbol in searches:
                inner = searches[symbol]
            elif symbol[0] in NUMBER_SLOTS:
                for number, end, more in self._lattice.numbers.get((symbol[0], at), ()):
                    agenda[cost + more].append((search, following, (*values, number), end))
                continue
            else:
                inner = searches[symbol] = self._start(symbol, at, cost)
            if inner:
                inner.waiters.append((search, following, values, cost))
                for end, readings in inner.readings.items():
                    agenda[cost + inner.costs[end]] += [(search, following, (*values, each), end) for each in readings]

    def _finish(self, search: Search, node: Node, values: tuple[Value, ...], at: int, cost: int) -> None:
        """`cost` is that of the search's own span."""
        if cost > search.costs.get(at, cost) or (
            search.symbol[0] in _UP_TO_COMMA and self._lattice.has_comma_ahead(at)
        ):
            return
        for ending in node.endings if len(node.endings) == 1 else self._closest(node.endings, search.start, at):
            value = ending.build(values)
            if value is None or (at in search.readings and not _make_room(search.readings[at], value)):
                continue
            search.readings.setdefault(at, []).append(value)
            search.costs[at] = cost
            for outer, following, before, paid in search.waiters:
                self._agenda[paid + cost].append((outer, following, (*before, value), at))

    def _closest(self, endings: list[Ending], start: int, end: int) -> list[Ending]:
        """Of names that differ only as Wolf and Wolves do, the one that was typed."""
        lattice = self._lattice
        span = lattice.tokens[lattice.places[start] : lattice.places[end]] if endings[0].spelling else ()
        if not span:
            return endings
        typed = folded(lattice.text[span[0].start : span[-1].end])
        return [ending for ending in endings if ending.spelling == typed] or endings


def _make_room(readings: list[Value], value: Value) -> bool:
    """Whether a further reading of a span is kept. Only those with the lowest parse penalty are."""
    if value in readings:
        return False
    excess = parse_penalty(value) - parse_penalty(readings[0])
    if excess < 0:
        readings.clear()
    return excess <= 0 and len(readings) < _MOST_READINGS
