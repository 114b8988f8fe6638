"""What to say about text that could not be read: where it stopped, and how an ability may begin."""

import re
from collections.abc import Sequence

from sampan.cards.language.numbers import LARGEST
from sampan.cards.language.parser import Parse
from sampan.cards.language.phrase_table import PhraseTable, wordings_of
from sampan.cards.language.tokens import Token
from sampan.cards.language.wording import NUMBER_PAIR, printed
from sampan.i18n.korean import is_syllable
from sampan.i18n.text import Language, Text, clipped, localized

_WORDS_QUOTED = 5
_LONGEST_QUOTE = 60


def _outline(wording: str) -> str:
    """A wording as a person would write it down, with … for its slots."""
    text = "".join(piece if isinstance(piece, str) else "…" for piece in printed(wording))
    return NUMBER_PAIR.sub(r"\1", text)


def labels(table: PhraseTable, category: str, language: Language) -> list[str]:
    """The words before the colon, such as "Deploy", of the abilities in a category that begin with some."""
    found = []
    # The game's own come first.
    for phrase in sorted(table.phrases_in(category), key=lambda each: each.__module__.startswith("sampan.effects.")):
        outlines = (_outline(wording).partition(": …") for wording in wordings_of(phrase, language))
        found += [label for label, colon, _ in outlines if colon and not label.startswith("…")][:1]
    return [label[0].upper() + label[1:] for label in dict.fromkeys(found)]


def _last_words(text: str) -> str:
    return " ".join(text.rstrip(". ").split()[-_WORDS_QUOTED:])[-_LONGEST_QUOTE:]


def stopping_point(text: str, tokens: Sequence[Token], failed: Parse) -> Text:
    if failed.furthest >= len(tokens):
        return localized(
            "The text stops short after “{words}”.", "“{words}” 뒤에 말이 더 있어야 합니다.", words=_last_words(text)
        )
    token = tokens[failed.furthest]
    if token.key.isdecimal() and len(token.key) > len(str(LARGEST)):
        en, ko = "{number} is too large: numbers go up to {most}.", "{number}은/는 너무 큽니다. 수는 {most}까지입니다."
        return localized(en, ko, number=clipped(token.key), most=LARGEST)
    start = token.start
    while start and is_syllable(text[start]) and is_syllable(text[start - 1]):
        start -= 1
    if token.key == ".":
        words = _last_words(text[:start])
        return localized(
            "The sentence stops short after “{words}”.", "“{words}” 뒤에 말이 더 있어야 합니다.", words=words
        )
    words = clipped(re.split(r"[.\n]", text[start:])[0])
    en, ko = "Cannot read “{words}” (character {at}).", "“{words}” 부분을 읽을 수 없습니다({at}번째 글자)."
    return localized(en, ko, words=words, at=start + 1)
