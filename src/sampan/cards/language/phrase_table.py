"""A game's phrase table: its phrases, and the words that fill their slots."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import ModuleType

from sampan.cards.language.idioms import Idiom
from sampan.cards.language.wording import Slot, slots_of
from sampan.engine.phrase import Phrase
from sampan.i18n.text import Language, Text

# A slot of the first category also takes a phrase of the others.
_SHARED_INCLUDES: Mapping[str, tuple[str, ...]] = {
    "text": ("ability",),
    "body": ("sentence",),
    "sentence": ("clause",),
    "clause": ("effect",),
    "effect": ("scalable",),
    "target": ("group", "pronoun"),
    "counted": ("noun",),
    "amount": ("measure",),
}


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

    def spellings(self, language: Language) -> Sequence[str]:
        return self.names or (self.en if language == "en" else self.ko).split("|")

    def spelled(self, language: Language) -> str:
        spelling = self.en if language == "en" else self.ko
        return spelling if self.names else spelling.split("|")[0]


Lexicon = Mapping[str, Sequence[Word]]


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
    # Words of a phrase with a parse penalty that still keep their sense when a card has a tag of that name.
    reserved: Sequence[str] = ()
    # Those of `modules` that installed packages added.
    plugins: tuple[ModuleType, ...] = ()
    # The game's own categories that select cards as `target` does, and so take a Korean clause before them.
    selector_categories: Sequence[str] = ()

    @cached_property
    def phrases(self) -> list[type[Phrase]]:
        """Those with wordings of their own, in a fixed order."""
        return [
            value
            for module in self.modules
            for value in vars(module).values()
            if isinstance(value, type) and issubclass(value, Phrase)
            if value.__module__ == module.__name__ and "en" in vars(value)
        ]

    @cached_property
    def plugin_phrases(self) -> list[type[Phrase]]:
        modules = {module.__name__ for module in self.plugins}
        return [phrase for phrase in self.phrases if phrase.__module__ in modules]

    def categories_in(self, category: str) -> list[str]:
        inner = (*_SHARED_INCLUDES.get(category, ()), *self.includes.get(category, ()))
        return [category, *(deeper for each in inner for deeper in self.categories_in(each))]

    @cached_property
    def without_idioms(self) -> "PhraseTable":
        return replace(self, idioms=()) if self.idioms else self

    @cached_property
    def quantifiers(self) -> set[str]:
        """The categories of the phrases that a Korean clause stands before."""
        selectors = ("target", *self.selector_categories)
        return {"watched", *(category for each in selectors for category in self.categories_in(each))}

    def idioms_in(self, category: str) -> list[Idiom]:
        categories = self.categories_in(category)
        return [idiom for idiom in self.idioms if idiom.category in categories]

    def phrases_in(self, category: str) -> list[type[Phrase]]:
        categories = self.categories_in(category)
        return [phrase for phrase in self.phrases if phrase.category in categories]


def wordings_of(phrase: type[Phrase] | Idiom, language: Language) -> tuple[str, ...]:
    return phrase.en if language == "en" else phrase.ko


def stored_name(phrase: type[Phrase]) -> str:
    """Its name in records. A plugin's phrase that declares none goes by its module and class."""
    return str(vars(phrase).get("stored_as") or f"{phrase.__module__}:{phrase.__name__}")


def all_slots(phrase: type[Phrase]) -> tuple[Slot, ...]:
    return max(map(slots_of, phrase.en), key=len)
