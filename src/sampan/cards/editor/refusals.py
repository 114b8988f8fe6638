"""Whether a completion leads only to text that is refused although it parses, as "destroy an enemy and boost it" does.

Parsing each completed text would be too slow. Its tree is built from the wordings that are under way instead.
"""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from sampan.cards.editor.cell import ANY_EFFECT, Cell
from sampan.cards.editor.chart import Progress
from sampan.cards.editor.offers import Offer, Offers
from sampan.cards.language.grammar import tries_for
from sampan.cards.language.parser import Search, parse
from sampan.cards.language.phrase_table import PhraseTable
from sampan.cards.language.printer import abilities_in
from sampan.cards.language.tokens import tokens_of
from sampan.cards.language.tree import Tree, Value
from sampan.cards.language.unreadable import UnreadableText
from sampan.i18n.text import Language

# How many more offers or slots may be added to finish a text, and how many ways of going on are tried.
_MOST_ADDED = 3
_MOST_WAYS = 12
_ANY_CONDITION = "it is your turn"


@cache
def _filler(table: PhraseTable, category: str) -> Value | None:
    """An effect or a condition that is never at fault, for a slot that takes one."""
    tries = tries_for(table, "en", {})
    texts = (ANY_EFFECT["en"], _ANY_CONDITION)
    return next((value for text in texts for value in parse(tries, category, text, tokens_of(text)).values), None)


def _with_reading(search: Search, value: Value) -> list[Progress]:
    """The wordings that wait for a search, once it has found this."""
    return [Progress(outer, after, (*before, value)) for outer, after, before, _ in search.waiters]


class Refusals:
    def __init__(self, cell: Cell, offers: Offers, language: Language) -> None:
        self._cell, self._offers, self._language = cell, offers, language

    def checked(self, progress: Progress, offer: Offer) -> Offer | None:
        """The offer, which is open if only more words make it right; None if none do."""
        wholes, ways = self._ended(progress, offer)
        if wholes and self._is_sound(wholes[0]):
            return offer
        further = list(islice(self._gone_on(ways), _MOST_WAYS + 1))
        if not wholes and len(further) > _MOST_WAYS:
            # As for a Korean noun before its verb, some way is likely to suit.
            return offer
        finished = [tree for way in further if (tree := self._finished(*way, _MOST_ADDED))]
        if any(map(self._is_sound, finished)):
            return offer._replace(is_open=True) if wholes else offer
        return None if wholes or finished else offer

    def _ended(self, progress: Progress, offer: Offer | None) -> tuple[list[Tree], list[Progress]]:
        """If the text ends with the offer: its trees, and the wordings that could go on, innermost first."""
        search, node, values = progress
        if offer is None:
            ways = [progress]
        elif offer.steps:
            after = self._offers.places.after(search.symbol, node, offer.steps)
            ways = [Progress(search, after, (*values, *offer.values))]
        else:
            ways = _with_reading(search, offer.values[0])
        wholes, seen = [], set()
        for search, node, values in ways:
            readings = (ending.build(values) for ending in (node.endings if search not in seen else ()))
            if (value := next((each for each in readings if each is not None), None)) is not None:
                seen.add(search)
                ways += _with_reading(search, value)
                is_whole = (search.symbol, search.start) == ((self._cell.category, ""), 0)
                wholes += [value] if is_whole and isinstance(value, Tree) else []
        return wholes, ways

    def _gone_on(self, ways: list[Progress]) -> Iterator[tuple[Progress, Offer | None]]:
        """Each wording that goes on, with a filler in its next slot or else with the offer of its rest."""
        said = set()
        for progress in ways:
            search, node, values = progress
            offers = self._offers.at(search.symbol, node, False)
            for (category, _), after in node.slots.items():
                if category not in said and (filler := _filler(self._cell.spec.table, category)):
                    said.add(category)
                    yield Progress(search, after, (*values, filler)), None
            for offer in offers:
                if offer.text not in said:
                    said.add(offer.text)
                    yield progress, offer

    def _finished(self, progress: Progress, offer: Offer | None, more: int) -> Tree | None:
        """The text's tree, after going on in the first way until it is whole."""
        wholes, ways = self._ended(progress, offer)
        if wholes or not more:
            return next(iter(wholes), None)
        way = next(self._gone_on(ways), None)
        return way and self._finished(*way, more - 1)

    def _is_sound(self, whole: Tree) -> bool:
        """A fault in an earlier ability is not the completion's, but the last may need one to be there."""
        for tree in (abilities_in(whole)[-1], whole):
            try:
                self._cell.language.bound(tree, self._cell.context, self._language)
                return True
            except UnreadableText:
                continue
        return False
