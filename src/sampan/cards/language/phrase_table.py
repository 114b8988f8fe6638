"""A game's phrase table: its phrases, and the words that fill their slots."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from types import ModuleType
from typing import NamedTuple, TypeVar, cast

from sampan.cards.language.categories import SHARED_CATEGORIES
from sampan.cards.language.idioms import Idiom
from sampan.cards.language.synonyms import Rule
from sampan.cards.language.tree import Tree
from sampan.cards.language.wording import NUMBER_PAIR, Slot, slots_of
from sampan.engine.card import DECK, HAND
from sampan.engine.phrase import Phrase
from sampan.i18n.text import Language, Text

_Function = TypeVar("_Function", bound=Callable[..., object])


@dataclass(frozen=True)
class Word:
    """A value for a slot. In each language the first spelling is printed, and `|` parts it from others."""

    value: int | str
    en: str
    ko: str
    keyword: str = ""
    # Spellings that are no alternatives and no business of one language: a card's names and its id.
    names: tuple[str, ...] = ()
    # For a word of a phrase table: its name in records, unique in its category.
    stored_as: str = ""
    # As a phrase's traits of these names.
    needs: tuple[str, ...] = ()
    gives: tuple[str, ...] = ()
    intent: int = 0
    plural: bool = False
    # Of a tag: whether only special cards have it, which are never in play.
    is_of_specials: bool = False

    def spellings(self, language: Language) -> Sequence[str]:
        return self.names or (NUMBER_PAIR.sub(r"\1", self.en) if language == "en" else self.ko).split("|")

    def spelled(self, language: Language) -> str:
        return (self.en if language == "en" else self.ko) if self.names else self.spellings(language)[0]


Lexicon = Mapping[str, Sequence[Word]]


class KeywordRow(NamedTuple):
    """A keyword that stands for card text, in which {n} is the keyword's number."""

    en: str
    ko: str
    # An ability, a condition or a trigger.
    kind: str
    means: str

    @property
    def word(self) -> Word:
        """A program holds both names, so that it prints without this row."""
        return Word(f"{self.en}|{self.ko}", self.en, f"{self.ko}|{self.en}")


def keyword_words(rows: Sequence[KeywordRow]) -> Lexicon:
    return {f"{kind}_keyword": [row.word for row in rows if row.kind == kind] for kind in KEYWORD_KINDS}


# For each kind of keyword, the category of its meaning.
KEYWORD_KINDS = {"ability": "text", "condition": "test", "trigger": "any_trigger"}
KEYWORD_SLOTS = tuple(f"{kind}_keyword" for kind in KEYWORD_KINDS)


def _unchanged(tree: Tree, context: Sequence[str]) -> Tree:
    return tree


@dataclass(frozen=True, eq=False)
class PhraseTable:
    modules: tuple[ModuleType, ...]
    vocabulary: Lexicon
    # What a bare "ally" or "enemy" is, in English.
    usual_noun: str
    # For each thing that a phrase needs or forbids, the error when that goes wrong.
    reference_errors: Mapping[str, Text]
    includes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    idioms: Sequence[Idiom] = ()
    # What the loose reading knows of this game alone.
    fan_idioms: Sequence[Idiom] = ()
    synonyms: Sequence[Rule] = ()
    # Words of a phrase with a parse penalty that still keep their sense when a card has a tag of that name.
    reserved: Sequence[str] = ()
    # Those of `modules` that installed packages added.
    plugins: tuple[ModuleType, ...] = ()
    # The general phrases that mean nothing in this game.
    left_out: tuple[type[Phrase], ...] = ()
    keywords: Sequence[KeywordRow] = ()
    # A bit for each zone whose cards the opponent cannot see.
    hidden_zones: int = 1 << HAND | 1 << DECK
    # It adds to a parsed text what the game's words leave unsaid.
    # It also gets what the text's place on the card gives.
    completed: Callable[[Tree, Sequence[str]], Tree] = _unchanged

    @cached_property
    def phrases(self) -> list[type[Phrase]]:
        """The phrase classes that have wordings of their own, in a fixed order."""
        return [
            value
            for module in self.modules
            for value in vars(module).values()
            if isinstance(value, type) and issubclass(value, Phrase)
            if value.__module__ == module.__name__ and "en" in vars(value) and value not in self.left_out
        ]

    @cached_property
    def plugin_phrases(self) -> list[type[Phrase]]:
        modules = {module.__name__ for module in self.plugins}
        return [phrase for phrase in self.phrases if phrase.__module__ in modules]

    @cached_property
    def categories_in(self) -> Callable[[str], list[str]]:
        return cache(self._categories_in)

    def _categories_in(self, category: str) -> list[str]:
        inner = (*SHARED_CATEGORIES.get(category, ()), *self.includes.get(category, ()))
        return list(dict.fromkeys([category, *(deeper for each in inner for deeper in self.categories_in(each))]))

    @cached_property
    def without_idioms(self) -> "PhraseTable":
        return replace(self, idioms=()) if self.idioms else self

    @cached_property
    def quantifiers(self) -> set[str]:
        """The categories of the phrases that a Korean clause stands before."""
        selectors = ("target", "pile_selector")
        return {"watched", *(category for each in selectors for category in self.categories_in(each))}

    @cached_property
    def slot_categories(self) -> Callable[..., frozenset[str]]:
        """The categories of the phrases that can fill a slot of a phrase, in any of its wordings."""
        return cache(self._slot_categories)

    def _slot_categories(self, phrase: type[Phrase], name: str) -> frozenset[str]:
        slots = (*all_slots(phrase), *(slot for wording in phrase.en for slot in slots_of(wording)))
        return frozenset(each for slot in slots if slot.name == name for each in self.categories_in(slot.category))

    def idioms_in(self, category: str) -> list[Idiom]:
        categories = self.categories_in(category)
        return [idiom for idiom in self.idioms if idiom.category in categories]

    def phrases_in(self, category: str) -> list[type[Phrase]]:
        categories = self.categories_in(category)
        return [phrase for phrase in self.phrases if phrase.category in categories and phrase.is_read]

    @cached_property
    def own_phrases(self) -> Mapping[str, list[type[Phrase]]]:
        """By category, the phrases of just that one that text may use."""
        found: dict[str, list[type[Phrase]]] = {}
        for phrase in self.phrases:
            if phrase.is_read:
                found.setdefault(phrase.category, []).append(phrase)
        return found


def wordings_of(phrase: type[Phrase] | Idiom, language: Language) -> tuple[str, ...]:
    return phrase.en if language == "en" else phrase.ko


def stored_name(phrase: type[Phrase]) -> str:
    """A phrase's name in records. A plugin's phrase that declares none goes by its module and class."""
    return str(vars(phrase).get("stored_as") or f"{phrase.__module__}:{phrase.__name__}")


def memoized(function: _Function) -> _Function:
    """`cache`, for a function of a phrase class, which mypy does not take to be hashable."""
    return cast(_Function, cache(function))


@memoized
def all_slots(phrase: type[Phrase]) -> tuple[Slot, ...]:
    """A phrase's slots, in the order in which they may refer back to each other."""
    hidden = tuple(Slot(name, "", category) for name, category in phrase.hidden_slots.items())
    worded = max(map(slots_of, phrase.en), key=len)
    # An amount may speak of its effect's target, whichever the wording puts first.
    return hidden + tuple(sorted(worded, key=lambda slot: slot.name == "amount"))
