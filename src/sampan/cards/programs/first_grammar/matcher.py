"""Finding a text's readings in the frozen tries, in the order and with the preferences of the first release."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from sampan.cards.programs.first_grammar.grammar import Grammar, Node
from sampan.cards.programs.first_grammar.tokens import Token, folded
from sampan.cards.programs.program import Part

_NUMBERS = ("n:", "count:", "signed:")
_MOST_READINGS = 3


@dataclass(slots=True, eq=False)
class _Search:
    start: int
    # By the token that they end before.
    readings: dict[int, list[Part]] = field(default_factory=dict)
    waiters: "list[tuple[_Search, Node, tuple[Part, ...]]]" = field(default_factory=list)


def readings_of(
    grammar: Grammar, roots: Callable[[str], list[Node]], category: str, text: str, tokens: Sequence[Token]
) -> list[Part]:
    """`roots` gives the tries of a symbol."""
    keys = [token.key for token in tokens]
    if f"{category}:" in _NUMBERS:
        return [value for value, end in _numbers(grammar, f"{category}:", keys, 0) if end == len(keys)]
    whole = _Search(0)
    searches = {(f"{category}:", 0): whole}
    agenda: list[tuple[_Search, Node, tuple[Part, ...], int]] = [(whole, root, (), 0) for root in roots(f"{category}:")]
    while agenda:
        search, node, values, at = agenda.pop()
        if at < len(keys) and keys[at] in node.words:
            agenda.append((search, node.words[keys[at]], values, at + 1))
        for symbol, after in node.slots.items():
            if symbol in _NUMBERS:
                agenda += [(search, after, (*values, n), end) for n, end in _numbers(grammar, symbol, keys, at)]
                continue
            if (symbol, at) not in searches:
                searches[symbol, at] = _Search(at)
                agenda += [(searches[symbol, at], root, (), at) for root in roots(symbol)]
            inner = searches[symbol, at]
            inner.waiters.append((search, after, values))
            agenda += [(search, after, (*values, each), end) for end, found in inner.readings.items() for each in found]
        endings = node.endings
        if len(endings) > 1 and endings[0][1] and at > search.start:
            # Of names that differ only as Wolf and Wolves do, the one that was typed.
            typed = folded(text[tokens[search.start].start : tokens[at - 1].end])
            endings = [ending for ending in endings if ending[1] == typed] or endings
        for template, _ in endings:
            value, known = grammar.build(template, values), search.readings.setdefault(at, [])
            if value is not None and (not known or _is_kept(grammar, value, known)):
                known.append(value)
                agenda += [(outer, after, (*before, value), at) for outer, after, before in search.waiters]
    return whole.readings.get(len(keys), [])


def _is_kept(grammar: Grammar, value: Part, known: list[Part]) -> bool:
    """Whether to keep a new reading. Only those with the lowest penalty are kept, so this may drop known ones."""
    if value in known:
        return False
    if grammar.penalty(value) < grammar.penalty(known[0]):
        known.clear()
    return not known or (grammar.penalty(value) == grammar.penalty(known[0]) and len(known) < _MOST_READINGS)


def _numbers(grammar: Grammar, symbol: str, keys: Sequence[str], at: int) -> Iterator[tuple[int, int]]:
    key, least = keys[at] if at < len(keys) else "", int(symbol == "count:")
    if symbol == "signed:":
        if key in ("+", "-"):
            yield from ((n if key == "+" else -n, end) for n, end in _numbers(grammar, "n:", keys, at + 1))
    elif key.isdecimal():
        if len(key) <= len("999") and int(key) >= least:
            yield int(key), at + 1
    elif key == "a" and least:
        yield 1, at + 1
    else:
        for end in range(at + 1, min(at + 2, len(keys)) + 1):
            if (n := grammar.numbers.get(" ".join(keys[at:end]), -1)) >= least:
                yield n, end
