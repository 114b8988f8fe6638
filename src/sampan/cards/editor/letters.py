"""Comparing text that is still being typed, and finding a place in it as it was typed."""

import re

from rapidfuzz.distance import Levenshtein

from sampan.cards.language.tokens import plain
from sampan.i18n.text import Language

_HANGUL = re.compile("[\u1100-\u11ff\u3131-\u318e가-힣]")
_WORD = re.compile(r"[^\s,:.]+|\S")


def language_of(text: str, otherwise: Language) -> Language:
    if _HANGUL.search(text):
        return "ko"
    return "en" if re.search("[A-Za-z]", text) else otherwise


def main_language(text: str) -> Language:
    """The language of most of a text, which may name a card or a stat in the other. A syllable has about 3 letters."""
    return "ko" if 3 * len(_HANGUL.findall(text)) > len(re.findall("[A-Za-z]", text)) else "en"


def place_in(typed: str, text: str, at: int) -> int:
    """Where a place in `text`, the plain form of `typed`, lies in `typed`."""
    for edit in Levenshtein.opcodes(text, typed):
        if edit.src_start <= at < edit.src_end:
            return min(edit.dest_start + at - edit.src_start, edit.dest_end)
    return len(typed)


def word_at(typed: str, at: int) -> tuple[int, int]:
    """The span in `typed` of the word at a place in its plain form, or else of its last word."""
    text = plain(typed)
    words = list(_WORD.finditer(text))
    word = next((each for each in words if each.end() > at), words[-1])
    return place_in(typed, text, word.start()), min(place_in(typed, text, word.end() - 1) + 1, len(typed))
