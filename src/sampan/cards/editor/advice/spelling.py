"""The words that card text is made of, and those that a mistyped word may be."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from sampan.cards.editor.advice.guessing import with_guesses
from sampan.cards.editor.letters import keystrokes
from sampan.cards.language.loose import english_words, korean_words
from sampan.cards.language.loose.slips import own_words, words_in
from sampan.cards.language.loose.wider_grammar import SHARED_FAN_IDIOMS
from sampan.cards.language.numbers import starts_number
from sampan.cards.language.phrase_table import PhraseTable
from sampan.cards.language.synonyms import Synonym, Verbs
from sampan.cards.language.tokens import stem
from sampan.i18n.korean import is_syllable

_SHORTEST = 3
# From this length on, a word may have two slips.
_LONG = 8
_MOST_RESPELLINGS = 4
# A changed particle or ending is another sentence, and no slip.
_GRAMMAR_SYLLABLES = "을를이가은는의에와과도만면며고"
_ENDINGS = ("니다", "합니다", "습니다", "줍니다")


@cache
def known_words(table: PhraseTable) -> set[str]:
    """A game's own words, and those of its synonyms and guesses."""
    table, texts = with_guesses(table), list(_ENDINGS)
    for rule in (*table.synonyms, *english_words.RULES, *korean_words.RULES):
        if isinstance(rule, Synonym | Verbs):
            typed = rule.pattern if isinstance(rule, Synonym) else rule.typed
            texts += [typed.replace("?", ""), re.sub(r"\w\?", "", typed)]
    texts += [wording for idiom in (*table.fan_idioms, *SHARED_FAN_IDIOMS) for wording in (*idiom.en, *idiom.ko)]
    return own_words(table) | words_in(texts)


class Speller:
    """`words` may be meant. Those and `others` are spelt rightly, so none of them is changed."""

    def __init__(self, words: set[str], others: set[str]) -> None:
        self._right = words | others
        self._stems = set(map(stem, self._right))
        self._words = sorted(word for word in words if len(word) > 1 and not starts_number(word))
        self._keys = list(map(keystrokes, self._words))

    def respellings(self, word: str) -> Sequence[str]:
        """What a word may have been meant to be, nearest first."""
        word = word.casefold()
        found = self._korean(word) if is_syllable(word[0]) else self._latin(word)
        return list(dict.fromkeys(found))[:_MOST_RESPELLINGS]

    def _near(self, word: str, slips: int) -> Iterator[str]:
        found = process.extract(keystrokes(word), self._keys, scorer=OSA.distance, score_cutoff=slips, limit=None)
        return (self._words[index] for _, _, index in found)

    def _latin(self, word: str) -> Iterator[str]:
        if len(word) < _SHORTEST or stem(word) in self._stems:
            return
        for near in self._near(word, 1 + (len(word) >= _LONG)):
            # With another first letter it is usually another word, as "seal" and "heal" are.
            starts_alike = near[0] == word[0] or near[:2] == word[1::-1]
            if starts_alike and (len(word) > _SHORTEST or set(word) <= set(near)):
                yield near
        halves = ((word[:at], word[at:]) for at in range(2, len(word) - 1))
        yield from (" ".join(pair) for pair in halves if self._right.issuperset(pair))

    def _korean(self, word: str) -> Iterator[str]:
        """A slip of one key in any stretch of the word, since particles and endings stand around the stem."""
        spans = [(start, end) for start in range(len(word)) for end in range(min(len(word), start + 6), start + 1, -1)]
        right = {at for start, end in spans if word[start:end] in self._right for at in range(start, end)}
        right |= {len(word) - 1} if word[-1] in _GRAMMAR_SYLLABLES else set()
        for start, end in spans:
            for near in self._near(word[start:end], 1) if not right.issuperset(range(start, end)) else ():
                meant = word[:start] + near + word[end:]
                changed = [at for at in range(start, end) if word[at] != meant[at]] if len(meant) == len(word) else []
                # With another first consonant, a word of two syllables is usually another word.
                is_alike = len(near) > 2 or all(keystrokes(word[at])[0] == keystrokes(meant[at])[0] for at in changed)
                if changed and is_alike and right.isdisjoint(changed):
                    yield meant
