"""The card language with guesses: more synonyms, whose readings are only ever offered."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

from sampan.cards.editor.advice import english_guesses, korean_guesses
from sampan.cards.language.card_language import Binding, CardLanguage
from sampan.cards.language.phrase_table import PhraseTable
from sampan.cards.language.tree import Tree
from sampan.cards.language.unreadable import UnreadableText
from sampan.i18n.text import Language

_LANGUAGES_KEPT = 8


class _GuessingLanguage(CardLanguage):
    def _binding(self, parsed: Tree, context: Sequence[str], language: Language) -> Binding:
        """A refusal tells which reading it is about."""
        try:
            return super()._binding(parsed, context, language)
        except UnreadableText as error:
            error.readings = [parsed]
            raise


@cache
def with_guesses(table: PhraseTable) -> PhraseTable:
    return replace(table, synonyms=(*table.synonyms, *english_guesses.RULES, *korean_guesses.RULES))


@lru_cache(maxsize=_LANGUAGES_KEPT)
def guessing(language: CardLanguage) -> CardLanguage:
    """It has the same cards, tags and keywords."""
    defined = [row for row in language.keywords.rows.values() if row not in language.table.keywords]
    return _GuessingLanguage(with_guesses(language.table), language.lexicon, keywords=defined)
