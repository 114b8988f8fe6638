"""The tries that the parser walks, and what in them can begin with a token."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import NamedTuple

from sampan.cards.language.numbers import NUMBER_SLOTS
from sampan.cards.language.tree import Value

# A category, and the form of its last verb.
Symbol = tuple[str, str]
# The server reads text in several threads, which share the tries.
_GROWING = threading.RLock()
_LOOKAHEADS_KEPT = 1024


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


def _needed_keys(node: Node) -> frozenset[str]:
    return frozenset(() if node.slots or node.endings else node.words)


class Grammar:
    """A phrase table's tries in one language."""

    def __init__(self, roots: Callable[[Symbol], Roots]) -> None:
        self.roots = cache(roots)
        self.openers = cache(self._openers)
        self.root_openers = cache(self._root_openers)
        self.needed_keys = cache(_needed_keys)
        self.lookahead = lru_cache(_LOOKAHEADS_KEPT)(partial(Lookahead, self))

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


class Opening:
    """A symbol that may begin at a point, with those of its tries that may. A number has none."""

    __slots__ = ("is_number", "roots", "symbol")

    def __init__(self, symbol: Symbol, roots: Roots) -> None:
        self.symbol, self.roots, self.is_number = symbol, roots, symbol[0] in NUMBER_SLOTS


# A slot, the node after it, and the keys of which one must follow it. Those are empty if anything else can.
Step = tuple[Opening, Node, frozenset[str]]


class Lookahead(dict[Node, Sequence[Step]]):
    """For each node, the slots that can begin with one of some keys.

    The keys are in the form of `Grammar.openers`. With None for them, every slot can.
    """

    def __init__(self, grammar: Grammar, keys: frozenset[str] | None) -> None:
        self._grammar, self._keys = grammar, keys
        self._openings: dict[Symbol, Opening | None] = {}

    def __missing__(self, node: Node) -> Sequence[Step]:
        found = self[node] = [
            (opening, after, frozenset() if self._keys is None else self._grammar.needed_keys(after))
            for symbol, after in node.slots.items()
            if (opening := self.opening(symbol))
        ]
        return found

    def opening(self, symbol: Symbol) -> Opening | None:
        """Always the same object for a symbol, in every thread."""
        if symbol in self._openings:
            return self._openings[symbol]
        return self._openings.setdefault(symbol, self._new_opening(symbol))

    def _new_opening(self, symbol: Symbol) -> Opening | None:
        grammar, keys = self._grammar, self._keys
        if symbol[0] in NUMBER_SLOTS:
            return Opening(symbol, ()) if keys is None or f"{{{symbol[0]}}}" in keys else None
        if keys is not None and keys.isdisjoint(grammar.openers(symbol)):
            return None
        roots = grammar.roots(symbol)
        if keys is not None and len(roots) > 1:
            roots = [root for root in roots if not keys.isdisjoint(grammar.root_openers(root[0]))]
        return Opening(symbol, roots)


@dataclass(frozen=True)
class Tries:
    """A grammar, with a trie for each category whose words come from the loaded cards."""

    grammar: Grammar
    lexicon: Mapping[str, Node]

    def __call__(self, symbol: Symbol) -> Node:
        return self.roots(symbol)[0][0]

    def roots(self, symbol: Symbol) -> Roots:
        return [(self.lexicon[symbol[0]], 0)] if symbol[0] in self.lexicon else self.grammar.roots(symbol)
