"""Sentences in both languages."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal

from typing_extensions import TypedDict

from sampan.i18n.korean import choose_particles

Language = Literal["en", "ko"]


class Text(TypedDict):
    en: str
    ko: str


LANGUAGES: tuple[Language, ...] = ("en", "ko")
Filling = Text | str | int

_BLANK = re.compile(r"\{(\w+)\}")
# A server says the same labels and log lines again and again.
_SENTENCES_KEPT = 16_384


def bilingual(en: str, ko: str) -> Text:
    return {"en": en, "ko": ko}


@lru_cache(maxsize=2048)
def _blanks(template: str) -> tuple[str, ...]:
    return tuple(_BLANK.findall(template))


def _words(template: str, language: Language, fillings: Mapping[str, Filling]) -> list[str]:
    words = []
    for blank in _blanks(template):
        filling = fillings[blank]
        words.append(filling[language] if isinstance(filling, dict) else str(filling))
    return words


@lru_cache(maxsize=_SENTENCES_KEPT)
def _pieces(template: str, language: Language, *words: str) -> tuple[tuple[str, str], ...]:
    found, before = [], ""
    for number, piece in enumerate(_BLANK.split(template)):
        if number % 2:
            before = words[number // 2]
            found.append((piece, before))
        elif piece:
            found.append(("", choose_particles(piece, before) if language == "ko" else piece))
    return tuple(found)


@lru_cache(maxsize=_SENTENCES_KEPT)
def _sentence(template: str, language: Language, *words: str) -> str:
    return "".join(text for _, text in _pieces(template, language, *words))


def pieces(template: str, language: Language, fillings: Mapping[str, Filling]) -> Sequence[tuple[str, str]]:
    """Fill a template, as pairs of a blank's name (empty between blanks) and its text."""
    return _pieces(template, language, *_words(template, language, fillings))


def localized(en: str, ko: str, /, **fillings: Filling) -> Text:
    """Fill the `{blanks}` of a sentence. Korean may follow a blank with a pair of particles, such as 을/를."""
    return {
        "en": _sentence(en, "en", *_words(en, "en", fillings)),
        "ko": _sentence(ko, "ko", *_words(ko, "ko", fillings)),
    }


def joined(texts: list[Text], separator: str) -> Text:
    return bilingual(separator.join(text["en"] for text in texts), separator.join(text["ko"] for text in texts))


def clipped(value: object, longest: int = 60) -> str:
    """A user's value, short and printable enough to quote in a message."""
    text = "".join(char if char.isprintable() else " " for char in str(value)[: longest + 1])
    return text if len(text) <= longest else text[:longest] + "…"
