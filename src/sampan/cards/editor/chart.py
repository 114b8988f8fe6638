"""Reading unfinished text: the wordings that are under way at its last tokens, and what each may refer to."""

import contextlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sampan.cards.editor.offers import Offers, Terms
from sampan.cards.editor.places import Places
from sampan.cards.editor.usage import Marks, marks_in
from sampan.cards.language.parser import Search, parse
from sampan.cards.language.tokens import Token
from sampan.cards.language.tree import Value
from sampan.cards.language.tries import Node, Tries

# Several times what the longest built-in text takes. Only text made to be slow needs more.
_MOST_STEPS = 60_000
# Of wordings that begin at one word, a designer would rather be offered the whole than its first part.
_INNER = 0.2
_UNLIKELY = 0.01


class SearchContext(NamedTuple):
    """What may be referred to, what is forbidden, and how likely it all is, where a search for a category began."""

    known: Marks
    forbidden: Marks = frozenset()
    # How likely the wordings around it are.
    chance: float = 1.0
    gap: str = " "
    # What the likeliest of those wordings forbid, though others allow it.
    unlikely: Marks = frozenset()

    def chance_of(self, terms: Terms) -> float:
        return self.chance * terms.share * (_UNLIKELY if terms.marks & self.unlikely else 1)

    def allows(self, terms: Terms, said: Marks) -> bool:
        """Whether a wording may stand here, when its slots so far have brought `said`."""
        return terms.needs <= self.known and not (terms.marks | said) & self.forbidden and not said & terms.forbids


class Progress(NamedTuple):
    search: Search
    node: Node
    values: tuple[Value, ...]


class _TooSlow(Exception):
    pass


def under_way(
    tries: Tries, category: str, text: str, tokens: Sequence[Token], first: int, places: Places
) -> dict[int, list[Progress]]:
    """The partly matched wordings, by the index of the token that they wait for, from `first` on."""
    found: defaultdict[int, list[Progress]] = defaultdict(list)
    steps = 0

    def watch(search: Search, node: Node, values: tuple[Value, ...], at: int) -> None:
        nonlocal steps
        if (steps := steps + 1) > _MOST_STEPS:
            raise _TooSlow
        places.walk(search.symbol, node)
        if at >= first:
            found[at].append(Progress(search, node, values))

    with contextlib.suppress(_TooSlow):
        parse(tries, category, text, tokens, watch=watch)
    return dict(found)


def contexts_of(searches: Iterable[Search], category: str, given: Marks, offers: Offers) -> dict[Search, SearchContext]:
    """The context of these searches and of those that wait for them, if an allowed wording leads there."""
    inner: defaultdict[Search, list[tuple[Search, Node, tuple[Value, ...]]]] = defaultdict(list)
    pending = list(dict.fromkeys(searches))
    seen, contexts = set(pending), {}
    while pending:
        search = pending.pop()
        if (search.symbol, search.start) == ((category, ""), 0):
            contexts[search] = SearchContext(given)
        for outer, following, values, _ in search.waiters:
            inner[outer].append((search, following, values))
            if outer not in seen:
                seen.add(outer)
                pending.append(outer)
    pending = list(contexts)
    while pending:
        outer = pending.pop(0)
        for search, following, values in inner[outer]:
            context = _within(contexts[outer], outer, search, following, marks_in(values), offers)
            if context and (merged := _either(contexts.get(search, context), context)) != contexts.get(search):
                contexts[search] = merged
                pending.append(search)
    return contexts


def _within(
    around: SearchContext, outer: Search, search: Search, following: Node, said: Marks, offers: Offers
) -> SearchContext | None:
    wordings, gap = offers.before(outer.symbol, following)
    allowed = [terms for terms in wordings if around.allows(terms, said)]
    if not allowed:
        return None
    forbidden = around.forbidden | frozenset.intersection(*(terms.forbids for terms in allowed))
    chance = min(sum(map(around.chance_of, allowed)), around.chance)
    unlikely = around.unlikely | max(allowed, key=lambda terms: terms.share).forbids
    known = around.known.union(*(terms.opens for terms in allowed))
    if outer.start < search.start:
        return SearchContext(known | said, forbidden, chance, gap, unlikely)
    return SearchContext(known, forbidden, chance * _INNER, around.gap, unlikely)


def _either(one: SearchContext, other: SearchContext) -> SearchContext:
    likelier = other if other.chance > one.chance else one
    if one.gap != other.gap:
        # Offers are spaced for the likelier, so what only the other allows would be put in the wrong place.
        return likelier._replace(known=one.known | other.known)
    return likelier._replace(known=one.known | other.known, forbidden=one.forbidden & other.forbidden)
