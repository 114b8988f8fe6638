"""For each place in the grammar's tries, the rest of the wordings that pass through it."""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from sampan.cards.editor.keyboard import keystrokes
from sampan.cards.editor.places import Cursor, Places, Source
from sampan.cards.editor.usage import CLAUSE, Marks, Usage, marks_in, marks_of
from sampan.cards.language.context import QUOTE_CONTEXT
from sampan.cards.language.grammar import implied_value, meaning_of, tries_for
from sampan.cards.language.idioms import Idiom
from sampan.cards.language.numbers import NUMBER_SLOTS
from sampan.cards.language.phrase_table import KEYWORD_SLOTS, Word, memoized, wordings_of
from sampan.cards.language.tokens import keys_of
from sampan.cards.language.tree import Tree, Value
from sampan.cards.language.tries import Node, Symbol
from sampan.cards.language.wording import Piece, Slot, slots_of
from sampan.cards.packs.card_pool import CardPool
from sampan.effects.keywords import KeywordCondition
from sampan.engine.phrase import Ability, Filter, Phrase
from sampan.i18n.korean import PARTICLE
from sampan.i18n.text import Language

# A phrase's other wordings are this much less likely than its usual one.
_LATER_WORDING = 0.05


class Terms(NamedTuple):
    """What a wording asks of the text around it and of its own slots, and what it brings."""

    needs: Marks = frozenset()
    forbids: Marks = frozenset()
    marks: Marks = frozenset()
    keywords: tuple[str, ...] = ()
    # How often it is what its category says.
    share: float = 0.01
    # What its own slots may refer to, beyond what the text around it may.
    opens: Marks = frozenset()


class Offer(NamedTuple):
    # Offers that share this say the same thing.
    sense: object
    # A leading pair of particles is still to be settled.
    text: str
    # As keystrokes: all of it, and its own words without the samples.
    key: str
    own_key: str
    terms: Terms
    # The samples in it, in order.
    blanks: tuple[str, ...] = ()
    # Whether it stops before a slot that is left to the designer.
    is_open: bool = False
    # Of a wording that uses a keyword: whether it gives that a number.
    is_numbered: bool | None = None
    # Its words and slots, and the values in those. A word has no steps, and its own value.
    steps: tuple[Piece, ...] = ()
    values: tuple[Value, ...] = ()


class Offers:
    """The words that can come next at each node of one game's grammar, in one language."""

    def __init__(self, pool: CardPool, usage: Usage, language: Language) -> None:
        self._table, self._printer = pool.language.table, pool.language.printer
        self._usage, self._language = usage, language
        self._tries = tries_for(self._table, language, {})
        self.places = Places(self._tries, self._wordings_in)
        self._terms = memoized(self._terms_of)
        self.before = cache(self._before)
        self._keywords_needed = cache(self._keywords_needed_in)
        self.at = cache(self._offers_at)

    def _before(self, symbol: Symbol, after_slot: Node) -> tuple[set[Terms], str]:
        """The terms of each wording in which a slot leads to this node, and the gap before that slot."""
        cursors = self.places.before_slot(after_slot)
        terms = {self._terms(symbol[0], cursor.source, cursor.wording) for cursor in cursors}
        return (terms, cursors[0].gap) if cursors else ({Terms()}, " ")

    def of_words(self, category: str, words: Sequence[Word]) -> list[Offer]:
        offers = []
        for word in words:
            share = self._usage.share(category, word.value)
            keyword = word.en.casefold() if category in KEYWORD_SLOTS else word.keyword
            usual = Terms(frozenset(word.needs), marks=frozenset(word.gives), keywords=(keyword,))
            for number, text in enumerate(
                dict.fromkeys((word.spelled(self._language), *word.spellings(self._language)))
            ):
                if not text.startswith("#") or not number:
                    terms = usual._replace(share=share * _LATER_WORDING**number)
                    offers.append(Offer(word, text, keystrokes(text), keystrokes(text), terms, values=(word.value,)))
        return offers

    def _wordings_in(self, category: str) -> list[tuple[Source, str]]:
        sources: list[Source] = [*self._table.phrases_in(category), *self._table.idioms_in(category)]
        return [(source, wording) for source in sources for wording in self._wordings(source)]

    def _wordings(self, source: Source) -> list[str]:
        """The wordings of a phrase or an idiom, the usual one first and those for another category's value last."""
        return sorted(wordings_of(source, self._language), key=lambda each: any(slot.takes for slot in slots_of(each)))

    def _terms_of(self, category: str, source: Source, wording: str) -> Terms:
        if isinstance(source, Idiom):
            meaning = meaning_of(self._table, source)
            phrases = [tree.phrase for tree in meaning.walk()] if isinstance(meaning, Tree) else []
        else:
            said = {slot.name for slot in slots_of(wording)}
            unsaid = (implied_value(self._table, source, slot) for slot in source.implied if slot not in said)
            phrases = [source, *(tree.phrase for each in unsaid if isinstance(each, Tree) for tree in each.walk())]
        marks = frozenset(mark for phrase in phrases for mark in marks_of(phrase))
        forbids: set[object] = {mark for phrase in phrases for mark in phrase.forbids}
        if isinstance(source, type) and issubclass(source, Filter):
            # Two words before a noun may be of one phrase, as two tags are.
            forbids |= {source} if len(slots_of(wording)) == 1 or wording.startswith("{noun}") else set()
            forbids |= {CLAUSE} if self._language == "ko" and not source.is_clause else set()
        needs = frozenset(need for phrase in phrases for need in phrase.needs) - (marks if phrases[1:] else set())
        needs |= {"board" for phrase in phrases if "neighbours" in phrase.reads}
        needs |= {kind for slot in slots_of(wording) if (kind := self._keywords_needed(slot.category))}
        opens = frozenset(mark for phrase in phrases for mark in _opened_by(phrase))
        words = (word for slot in slots_of(wording) for word in self._table.vocabulary.get(slot.category, ()))
        opens |= {mark for word in words for mark in word.gives}
        share = self._usage.share(category, source) * (1 if wording == self._wordings(source)[0] else _LATER_WORDING)
        return Terms(needs, frozenset(forbids), marks, phrases[0].keywords if phrases else (), share, opens)

    def _keywords_needed_in(self, category: str) -> str:
        """The kind of keyword without which nothing can fill a slot, if there is one."""
        if category in KEYWORD_SLOTS:
            return category
        is_all_keywords = self._table.phrases_in(category) == [KeywordCondition] and not self._table.idioms_in(category)
        return "condition_keyword" if is_all_keywords else ""

    def _offers_at(self, symbol: Symbol, node: Node, plural: bool) -> list[Offer]:
        offers: dict[str, Offer] = {}
        if node is self._tries(symbol):
            offers = {each.text: each for each in self.of_words(symbol[0], self._table.vocabulary.get(symbol[0], ()))}
        for cursor in self.places.walk(symbol, node):
            if offer := self._offer(symbol, node, cursor, plural):
                # A printed idiom may repeat one of its phrase's later wordings, and is then the likelier.
                offers[offer.text] = max(offers.get(offer.text, offer), offer, key=lambda each: each.terms.share)
        return list(offers.values())

    def _offer(self, symbol: Symbol, node: Node, cursor: Cursor, plural: bool) -> Offer | None:
        """The offer for the rest of a wording, or None if it adds nothing to the offers for its first slot."""
        source, wording, rest = cursor.source, cursor.wording, cursor.rest()
        if len(set(slots_of(wording))) < len(slots_of(wording)):
            # A slot that stands twice must repeat the typed words, which a sample does not.
            return None
        terms = self._terms(symbol[0], source, wording)
        # An idiom's sample does not repeat a filter that the idiom says itself.
        avoided = terms.forbids | {mark for mark in terms.marks if isinstance(mark, type) and isinstance(source, Idiom)}
        samples = {piece: self._usage.sample(source, piece, avoided) for piece in rest if isinstance(piece, Slot)}
        steps = list(takewhile(lambda piece: isinstance(piece, str) or samples[piece] is not None, rest))
        said = _joined(steps)
        if not any(keys_of(piece) if isinstance(piece, str) else piece.category in NUMBER_SLOTS for piece in said):
            return None
        particle = found[0] if isinstance(said[0], str) and (found := PARTICLE.match(said[0])) else ""
        said[0] = said[0].removeprefix(particle) if isinstance(said[0], str) else said[0]
        values = {slot.name: value for slot, value in samples.items() if value is not None and slot in said}
        text, blanks = self._printer.fragment(said, values, self._language, plural)
        terms = terms._replace(marks=terms.marks | marks_in(values.values()))
        key, own_key = (
            keystrokes(text.lstrip(", ")),
            keystrokes("…".join(each for each in said if isinstance(each, str))),
        )
        is_open = len(values) < len(samples)
        sense = (source, frozenset(slot.name for slot in slots_of(wording)))
        is_numbered = "n" in sense[1] if isinstance(source, type) and source.hidden_slots else None
        offer = Offer(sense, particle + text, key, own_key, terms, tuple(blanks), is_open, is_numbered)
        return offer._replace(values=tuple(values.values()), steps=tuple(steps))


def _opened_by(phrase: type[Phrase]) -> Sequence[str]:
    if phrase.is_quote:
        return QUOTE_CONTEXT
    return phrase.gives if issubclass(phrase, Ability) else ("pile",) if phrase.card_place == "pile" else ()


def _joined(steps: Sequence[Piece]) -> list[Piece]:
    pieces: list[Piece] = []
    for step in steps:
        if pieces and isinstance(step, str) and isinstance(pieces[-1], str):
            pieces[-1] += step
        else:
            pieces.append(step)
    return pieces
