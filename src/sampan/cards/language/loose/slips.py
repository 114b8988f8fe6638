"""The words that a game's wordings are made of, and the slips of the finger that can mean only one of them."""

import re
from collections.abc import Iterable
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from sampan.cards.language.phrase_table import Lexicon, PhraseTable
from sampan.cards.language.tokens import stem
from sampan.i18n.korean import PARTICLE

WORD = re.compile(r"[가-힣]+|[^\W\d_가-힣]+")
_NO_WORDS = re.compile(rf"\{{\w+[@:\w]*\}}|{PARTICLE.pattern}|\\\w|\(\?P<\w+>|\[[^\]]*\]")
# A shorter word with one slip is too often another real word.
_LONG_WORD = re.compile(r"[A-Za-z]{7,}")


def words_in(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for word in WORD.findall(_NO_WORDS.sub(" ", text).casefold())}


def words_of_names(lexicon: Lexicon) -> set[str]:
    return words_in(text for words in lexicon.values() for word in words for text in (word.en, word.ko, *word.names))


@cache
def own_words(table: PhraseTable) -> set[str]:
    """The words of a game's wordings."""
    wordings = [wording for phrase in table.phrases for wording in (*phrase.en, *phrase.ko)]
    wordings += [wording for idiom in table.idioms for wording in (*idiom.en, *idiom.ko)]
    keywords = (name for row in table.keywords for name in (row.en, row.ko))
    return words_in((*wordings, *keywords)) | words_of_names(table.vocabulary)


def without_slips(table: PhraseTable, lexicon: Lexicon, text: str) -> str:
    """With each long English word corrected that is one slip away from exactly one of the game's own."""
    own = own_words(table)
    unknown = [word for word in _LONG_WORD.findall(text.casefold()) if word not in own and stem(word) not in own]
    names = words_of_names(lexicon) if unknown else set()
    for word in unknown:
        near = process.extract(word, list(own), scorer=OSA.distance, score_cutoff=1)
        # With another first letter it is usually another word, as "vanished" and "banished" are.
        if len(near) == 1 and near[0][0][0] == word[0] and word not in names and stem(word) not in names:
            text = re.sub(rf"\b{word}\b", near[0][0], text, flags=re.IGNORECASE)
    return text
