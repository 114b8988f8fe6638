"""What the built-in cards say most. It orders completions, and fills their slots with something likely."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Set
from functools import cache

from sampan.cards.language.context import gives_of
from sampan.cards.language.grammar import implied_value
from sampan.cards.language.idioms import matched
from sampan.cards.language.numbers import NUMBER_SLOTS
from sampan.cards.language.phrase_table import KEYWORD_SLOTS, all_slots, wordings_of
from sampan.cards.language.printer import Printer
from sampan.cards.language.tree import Tree, Value, tree_of
from sampan.cards.language.wording import Slot
from sampan.effects.pronouns import Self
from sampan.engine.phrase import Ability, Condition, Effect, Filter, Phrase, Trigger
from sampan.i18n.text import Language

_LARGEST_SAMPLE = 5
# What no built-in card says counts as said this often.
_UNUSED = 0.2
# A Korean noun's clauses come before its other filters.
CLAUSE = "clause filter"

Marks = frozenset[object]


def marks_of(phrase: type[Phrase]) -> Marks:
    """What a phrase has that another may need or forbid. A filter is its own mark, since a noun takes it once."""
    if issubclass(phrase, Filter):
        return frozenset((*phrase.gives, phrase, *([CLAUSE] if phrase.is_clause else [])))
    return frozenset(gives_of(phrase))


def marks_in(values: Iterable[Value]) -> Marks:
    """The marks of all the phrases in these values, except in abilities, whose marks stay within them."""
    trees = (value for value in values if isinstance(value, Tree) and not issubclass(value.phrase, Ability))
    return frozenset(mark for tree in trees for inner in tree.walk() for mark in marks_of(inner.phrase))


def _is_sample(value: Value) -> bool:
    """Whether a value can fill a blank: it is short, good anywhere, and not one that a designer would choose."""
    phrases = [tree.phrase for tree in value.walk()] if isinstance(value, Tree) else []
    return len(phrases) <= _LARGEST_SAMPLE and not any(
        set(phrase.needs) - {"self"} or not phrase.is_read or issubclass(phrase, Effect | Ability | Condition | Trigger)
        for phrase in phrases
    )


def _said(tree: Tree) -> Iterator[Tree]:
    """The phrases that a text prints, without its keywords' meanings."""
    pending = [tree]
    while pending:
        yield (inner := pending.pop())
        parts = (part for slot, part in inner.parts if slot not in inner.phrase.hidden_slots)
        pending += [part for part in parts if isinstance(part, Tree)]


class Usage:
    def __init__(self, printer: Printer, trees: Iterable[Tree], language: Language) -> None:
        self._table = table = printer.table
        self._words = printer.words
        # By phrase, and by a word's category and value.
        self._counts: Counter[object] = Counter()
        # How often each phrase is printed as one of the game's idioms.
        self._as_idioms: Counter[object] = Counter()
        self._total, self._samples = cache(self._total_in), cache(self._samples_in)
        self._in_slot: defaultdict[tuple[object, str], Counter[Value]] = defaultdict(Counter)
        self._in_category: defaultdict[str, Counter[Value]] = defaultdict(Counter)
        for tree in (inner for whole in trees for inner in _said(whole)):
            self._counts[tree.phrase] += 1
            for idiom, meaning in printer.idioms.get(tree.phrase, ()):
                if wordings_of(idiom, language) and (values := matched(meaning, tree)) is not None:
                    self._counts[idiom] += 1
                    self._as_idioms[tree.phrase] += 1
                    for name, each in values.items():
                        self._in_slot[idiom, name][each] += 1
                    break
            for slot in all_slots(tree.phrase)[len(tree.phrase.hidden_slots) :]:
                value = tree.part(slot.name)
                is_said = slot.name not in tree.phrase.implied or value != implied_value(table, tree.phrase, slot.name)
                if value is not None and is_said and _is_sample(value):
                    self._in_slot[tree.phrase, slot.name][value] += 1
                    self._in_category[value.phrase.category if isinstance(value, Tree) else slot.category][value] += 1
                    self._counts[slot.category, value] += 1

    def share(self, category: str, source: object) -> float:
        """How much of a category's use is of this phrase, idiom or word's value."""
        uses = self._counts[source] - self._as_idioms[source] + self._counts[category, source]
        return (uses + _UNUSED) / (self._total(category) + 1)

    def _total_in(self, category: str) -> int:
        phrases = self._table.phrases_in(category)
        return sum(self._counts[phrase] for phrase in phrases) or self._in_category[category].total()

    def _samples_in(self, category: str) -> Counter[Value]:
        return sum((self._in_category[each] for each in self._table.categories_in(category)), Counter[Value]())

    def sample(self, source: object, slot: Slot, forbidden: Set[object]) -> Value | None:
        """The likeliest value for a slot of a phrase or an idiom; None to leave it open."""
        if slot.category in KEYWORD_SLOTS:
            return None
        anywhere = self._samples(slot.category)
        # The commonest target of all is the card itself, which is not several cards, nor one in a pile.
        unsuited = [tree_of(Self, {})] if slot.form == "all" or slot.category == "off_board" else []
        for counts in (self._in_slot[source, slot.name], anywhere):
            for value, _ in counts.most_common():
                is_allowed = value in anywhere and not marks_in([value]) & forbidden
                if (
                    is_allowed
                    and (counts is not anywhere or value not in unsuited)
                    and not self._has_needs(slot, value)
                ):
                    return value
        words = [word for word in self._table.vocabulary.get(slot.category, ()) if not word.needs]
        return 1 if slot.category in NUMBER_SLOTS else words[0].value if words else None

    def _has_needs(self, slot: Slot, value: Value) -> bool:
        """Whether a value has a word that only some places allow."""
        trees = value.walk() if isinstance(value, Tree) else ()
        inner = [(each.category, tree.part(each.name)) for tree in trees for each in all_slots(tree.phrase)]
        leaves = [
            (category, leaf) for category, leaf in (*inner, (slot.category, value)) if isinstance(leaf, int | str)
        ]
        return any(self._words[leaf].needs for leaf in leaves if leaf in self._words)
