"""A memoising matcher over tries. It finds every reading, and copes with left recursion, which Korean needs."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from sampan.cards.language.lattice import Lattice
from sampan.cards.language.numbers import NUMBER_SLOTS
from sampan.cards.language.tokens import Token, folded
from sampan.cards.language.tree import Value, parse_penalty
from sampan.cards.language.tries import Ending, Lookahead, Node, Opening, Symbol, Tries

# Two readings of a span prove it ambiguous; keeping more would only cost time.
_MOST_READINGS = 3
# "When this unit attacks an enemy, take 1 damage" is not "when this unit attacks, an enemy takes 1 damage".
_UP_TO_COMMA = ("any_trigger", "test")
# A Korean condition in one of these forms has one of these syllables.
_FORM_KEYS = {"also": "고며", "either": "거", "unless": "않니"}
# An ordinary card takes about a thousand.
_MOST_LOOSE_STEPS = 50_000


class Search:
    """The search for one symbol from one point on."""

    __slots__ = ("cost_before", "costs", "is_name", "readings", "start", "symbol", "waiters")

    def __init__(self, symbol: Symbol, start: int, is_name: bool, cost_before: int) -> None:
        self.symbol = symbol
        self.start = start
        self.is_name = is_name
        self.cost_before = cost_before
        # By the point where they end: the cheapest readings, and their cost.
        self.readings: dict[int, list[Value]] = {}
        self.costs: dict[int, int] = {}
        # Each outer search, with the node after this slot, its slots' values and its cost so far.
        self.waiters: list[tuple[Search, Node, tuple[Value, ...], int]] = []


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


def readings_of(tries: Tries, category: str, text: str, tokens: Sequence[Token]) -> list[Value]:
    """The values that `parse` gives. It is quicker, since it does not begin a wording that the text cannot finish."""
    lattice = Lattice(text, tokens)
    found = _Chart(tries, lattice, {}, None, False, lattice.keys).parse(category).values
    # Several readings may have come in another order.
    return found if len(found) < 2 else parse(tries, category, text, tokens).values


def parse_lattice(tries: Tries, category: str, lattice: Lattice) -> Parse:
    """The cheapest readings of a text that has alternatives."""
    return _Chart(tries, lattice, {}, None, True).parse(category)


class _Chart:
    """Steps are taken cheapest first, so the first reading of a span is among its cheapest.

    A step's cost includes that of the text before its search, so nothing that costs more than the whole is tried.
    """

    def __init__(
        self,
        tries: Tries,
        lattice: Lattice,
        given: Mapping[tuple[str, int], Value],
        watch: _Watch | None,
        loose: bool,
        all_keys: set[str] | None = None,
    ) -> None:
        """With `all_keys`, those of the whole text, it does not tell how far a reading could get."""
        self._all_keys = all_keys
        self._tries, self._lattice, self._given, self._watch, self._is_loose = tries, lattice, given, watch, loose
        self._agenda: defaultdict[int, list[_Step]] = defaultdict(list)
        # For each point that has needed them: what can begin there, and the searches that have. None is a barred one.
        self._points: dict[int, tuple[Lookahead, dict[Opening, Search | None]]] = {}
        self._tries_all = bool(watch or given)
        self._names = [(f"{{{category}}}", root.words) for category, root in tries.lexicon.items()]

    def parse(self, category: str) -> Parse:
        whole = Search((category, ""), 0, category in self._tries.lexicon and _is_name(category), 0)
        lookahead, searches = self._new_point(0)
        if opening := lookahead.opening(whole.symbol):
            searches[opening] = whole
        for root, cost in self._tries.roots(whole.symbol):
            self._agenda[cost].append((whole, root, (), 0))
        furthest = self._run(whole)
        ends = [end for end in self._lattice.ends if end in whole.costs]
        least = min((whole.costs[end] for end in ends), default=0)
        found = [value for end in ends if whole.costs[end] == least for value in whole.readings[end]]
        # Searches wait for each other in cycles, which only the garbage collector could free.
        for _, searches in () if self._watch else self._points.values():
            for search in filter(None, searches.values()):
                search.waiters.clear()
        return Parse(found, furthest)

    def _run(self, whole: Search) -> int:
        """Take steps until the whole text is read. It gives the furthest token reached."""
        agenda, lattice, watch, is_loose = self._agenda, self._lattice, self._watch, self._is_loose
        edges, typed, places, points, given = lattice.edges, lattice.typed, lattice.places, self._points, self._given
        passable = {at for each in (lattice.skips, lattice.particles) for at in each if each[at]} if is_loose else ()
        taken: dict[tuple[Search, Node, int], tuple[int, list[tuple[Value, ...]]]] = {}
        all_keys, furthest, steps = self._all_keys, 0, 0
        while agenda and whole.costs.keys().isdisjoint(lattice.ends):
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
                    lookahead, searches = points[at] if at in points else self._new_point(at)
                    for opening, following, needed in lookahead[node]:
                        if needed and all_keys and needed.isdisjoint(all_keys):
                            continue
                        if given and (opening.symbol[0], at) in given:
                            cheapest.append((search, following, (*values, given[opening.symbol[0], at]), at + 1))
                        if opening in searches:
                            inner = searches[opening]
                        elif opening.is_number:
                            for number, end, more in lattice.numbers.get((opening.symbol[0], at), ()):
                                agenda[cost + more].append((search, following, (*values, number), end))
                            continue
                        else:
                            inner = searches[opening] = self._start(opening, at, cost)
                        if inner:
                            inner.waiters.append((search, following, values, cost))
                            if inner.readings:
                                self._catch_up(inner)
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

    def _new_point(self, at: int) -> tuple[Lookahead, dict[Opening, Search | None]]:
        self._points[at] = self._tries.grammar.lookahead(None if self._tries_all else self._keys_at(at)), {}
        return self._points[at]

    def _keys_at(self, at: int) -> frozenset[str]:
        """All that may come next: keys, and the categories of names and numbers in the form of `Grammar.openers`."""
        keys, numbers = [""], self._lattice.numbers
        for key, _, _ in self._lattice.edges[at]:
            keys.append(key)
            for category, first_keys in self._names:
                if key in first_keys:
                    keys.append(category)
        for slot in NUMBER_SLOTS:
            if numbers.get((slot, at)):
                keys.append(f"{{{slot}}}")
        return frozenset(keys)

    def _start(self, opening: Opening, at: int, cost: int) -> Search | None:
        """A new search, unless the text shows that it would find nothing."""
        category, form = symbol = opening.symbol
        if not self._tries_all and (
            at in self._lattice.within_verbs
            or (form in _FORM_KEYS and self._lattice.keys.isdisjoint(_FORM_KEYS[form]))
            # "When an ally attacks, this unit …" is not about an attack on this unit.
            or (category.startswith("watched") and self._lattice.is_after_english_comma(at))
        ):
            return None
        if category in self._tries.lexicon:
            search = Search(symbol, at, _is_name(category), cost)
            self._agenda[cost].append((search, self._tries.lexicon[category], (), at))
            return search
        search = Search(symbol, at, False, cost)
        for root, more in opening.roots:
            self._agenda[cost + more].append((search, root, (), at))
        return search

    def _catch_up(self, search: Search) -> None:
        """Give a search's newest waiter the readings that were found before it came."""
        outer, following, before, paid = search.waiters[-1]
        for end, readings in search.readings.items():
            steps = self._agenda[paid + search.costs[end]]
            for value in readings:
                steps.append((outer, following, (*before, value), end))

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
            agenda, last = self._agenda, (value,)
            for outer, following, before, paid in search.waiters:
                agenda[paid + cost].append((outer, following, before + last, at))

    def _closest(self, endings: list[Ending], start: int, end: int) -> list[Ending]:
        """Of names that differ only as Wolf and Wolves do, the one that was typed."""
        lattice = self._lattice
        span = lattice.tokens[lattice.places[start] : lattice.places[end]] if endings[0].spelling else ()
        if not span:
            return endings
        typed = folded(lattice.text[span[0].start : span[-1].end])
        return [ending for ending in endings if ending.spelling == typed] or endings


def _is_name(category: str) -> bool:
    """Of a category whose words come from the loaded cards."""
    return not category.endswith("_keyword")


def _make_room(readings: list[Value], value: Value) -> bool:
    """Whether a further reading of a span is kept. Only those with the lowest parse penalty are."""
    if value in readings:
        return False
    excess = parse_penalty(value) - parse_penalty(readings[0])
    if excess < 0:
        readings.clear()
    return excess <= 0 and len(readings) < _MOST_READINGS
