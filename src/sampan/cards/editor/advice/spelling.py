"""The words that card text is made of, and those that a mistyped word may be."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import islice

from rapidfuzz import process
from rapidfuzz.distance import OSA

from sampan.cards.editor.advice.guessing import with_guesses
from sampan.cards.editor.advice.korean_spelling import KoreanSpeller
from sampan.cards.editor.keyboard import keys_near, keystrokes
from sampan.cards.editor.letters import language_of
from sampan.cards.language.loose import english_words, korean_words
from sampan.cards.language.loose.slips import own_words, words_in
from sampan.cards.language.loose.wider_grammar import SHARED_FAN_IDIOMS
from sampan.cards.language.numbers import starts_number
from sampan.cards.language.phrase_table import PhraseTable
from sampan.cards.language.synonyms import Synonym, Verbs
from sampan.cards.language.tokens import stem

_SHORTEST = 3
# From this length on, a word may have two slips.
_LONG = 8
_MOST_RESPELLINGS = 5
# With another first letter, a short word is usually another word, as "seal" and "heal" are. These are the exceptions.
_FREQUENT = "the your this that each from with when turn unit card hero ally deck hand self atk dmg"
_SURE_OF_FIRST_LETTER = 5
# A word as it is typed, in which Korean may have loose letters.
TYPED_WORD = re.compile(r"[가-힣\u1100-\u11ff]+|[^\W\d_가-힣\u1100-\u11ff]+")


@cache
def known_words(table: PhraseTable) -> set[str]:
    """A game's own words, and those of its synonyms and guesses."""
    table, texts = with_guesses(table), []
    for rule in (*table.synonyms, *english_words.RULES, *korean_words.RULES):
        if isinstance(rule, Synonym | Verbs):
            typed = rule.pattern if isinstance(rule, Synonym) else rule.typed
            texts += [typed.replace("?", ""), re.sub(r"\w\?", "", typed)]
    texts += [wording for idiom in (*table.fan_idioms, *SHARED_FAN_IDIOMS) for wording in (*idiom.en, *idiom.ko)]
    return own_words(table) | words_in(texts)


class Speller:
    """`words` may be meant. Those and `others` are spelt rightly, so none of them is changed."""

    def __init__(self, table: PhraseTable, words: set[str], others: set[str]) -> None:
        self._table, self._right = table, words | others
        self._stems = set(map(stem, self._right))
        self._words = sorted(word for word in words if len(word) > 1 and word.isascii() and not starts_number(word))

    @cached_property
    def _korean(self) -> KoreanSpeller:
        rules = (*with_guesses(self._table).synonyms, *korean_words.RULES)
        stems = {each for rule in rules if isinstance(rule, Verbs) for each in "|".join(rule).split("|")}
        return KoreanSpeller(self._right, stems - {""})

    def respellings(self, word: str) -> Sequence[str]:
        """What a word may have been meant to be, nearest first."""
        is_korean = language_of(word, "en") == "ko"
        found = self._korean.respellings(word) if is_korean else self._latin(keystrokes(word))
        return list(islice(dict.fromkeys(found), _MOST_RESPELLINGS))

    def _latin(self, word: str) -> Iterator[str]:
        if word in self._right or len(word) < _SHORTEST:
            return
        if stem(word) in self._stems:
            yield from [word[:-1]] if word[:-1] in self._right else []
            return
        slips = 1 + (len(word) >= _LONG)
        for near, _, _ in process.extract(word, self._words, scorer=OSA.distance, score_cutoff=slips, limit=None):
            if _may_be_slip(word, near):
                yield near
        halves = ((word[:at], word[at:]) for at in range(1 if word[0] == "a" else 2, len(word) - 1))
        yield from (" ".join(pair) for pair in halves if self._right.issuperset(pair))


def _may_be_slip(typed: str, meant: str) -> bool:
    """Of words that are a slip or two apart."""
    if meant[0] == typed[0] or meant[:2] == typed[1::-1]:
        if len(typed) > _SHORTEST or set(typed) <= set(meant):
            return True
        return len(meant) == len(typed) and all(key in keys_near(own) for key, own in zip(typed, meant, strict=True))
    is_near = typed == meant[1:] or (typed[0] in keys_near(meant[0]) and typed[1:] in (meant, meant[1:]))
    return is_near and (len(meant) >= _SURE_OF_FIRST_LETTER or meant in _FREQUENT.split())
