"""What the built-in cards say most. It orders completions, and fills their slots with something likely."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Set
from functools import cache

from sampan.cards.language.context import gives_of
from sampan.cards.language.grammar import implied_value
from sampan.cards.language.numbers import NUMBER_SLOTS
from sampan.cards.language.phrase_table import PhraseTable, all_slots
from sampan.cards.language.tree import Tree, Value
from sampan.cards.language.wording import Slot
from sampan.engine.phrase import Ability, Condition, Effect, Filter, Phrase, Trigger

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
        set(phrase.needs) - {"self"} or issubclass(phrase, Effect | Ability | Condition | Trigger) for phrase in phrases
    )


class Usage:
    def __init__(self, table: PhraseTable, trees: Iterable[Tree]) -> None:
        self._table = table
        # By phrase, and by a word's category and value.
        self._counts: Counter[object] = Counter()
        self._total, self._samples = cache(self._total_in), cache(self._samples_in)
        self._in_slot: defaultdict[tuple[object, str], Counter[Value]] = defaultdict(Counter)
        self._in_category: defaultdict[str, Counter[Value]] = defaultdict(Counter)
        for tree in (inner for whole in trees for inner in whole.walk()):
            self._counts[tree.phrase] += 1
            for slot in all_slots(tree.phrase):
                value = tree.part(slot.name)
                is_said = slot.name not in tree.phrase.implied or value != implied_value(table, tree.phrase, slot.name)
                if value is not None and is_said and _is_sample(value):
                    self._in_slot[tree.phrase, slot.name][value] += 1
                    self._in_category[value.phrase.category if isinstance(value, Tree) else slot.category][value] += 1
                    self._counts[slot.category, value] += 1

    def share(self, category: str, source: object) -> float:
        """How much of a category's use is of this phrase, idiom or word's value."""
        uses = self._counts[source] + self._counts[category, source]
        return (uses + _UNUSED) / (self._total(category) + 1)

    def _total_in(self, category: str) -> int:
        phrases = self._table.phrases_in(category)
        return sum(self._counts[phrase] for phrase in phrases) or self._in_category[category].total()

    def _samples_in(self, category: str) -> Counter[Value]:
        return sum((self._in_category[each] for each in self._table.categories_in(category)), Counter[Value]())

    def sample(self, source: object, slot: Slot, forbidden: Set[object]) -> Value | None:
        """The likeliest value for a slot of a phrase or an idiom; None to leave it open."""
        anywhere = self._samples(slot.category)
        for counts in (self._in_slot[source, slot.name], anywhere):
            for value, _ in counts.most_common():
                if value in anywhere and not marks_in([value]) & forbidden:
                    return value
        words = self._table.vocabulary.get(slot.category)
        return 1 if slot.category in NUMBER_SLOTS else words[0].value if words else None
