"""Which words of a text are at fault, and what one click could put in their place."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rapidfuzz import fuzz

from sampan.cards.editor.completion import Cell, Completer, placed
from sampan.cards.editor.letters import keystrokes, language_of, place_in
from sampan.cards.language.tokens import plain, tokens_of, with_stops
from sampan.cards.language.unreadable import UnreadableText

_MOST_FIXES = 3
_MOST_TRIED = 8
# Each try reads the whole text again.
_MOST_CHARACTERS_TRIED = 2000
_LEAST_SIMILARITY = 60
_NUMBER = re.compile(r"\d+")
_WORD = re.compile(r"[^\s,:.]+|\S")


class Fix(NamedTuple):
    # The words that it brings, and the whole text with them.
    words: str
    text: str


class Correction(NamedTuple):
    # In the text as it was typed.
    start: int
    end: int
    is_unfinished: bool = False
    fixes: tuple[Fix, ...] = ()


def correction(typed: str, error: UnreadableText, cell: Cell, completer: Completer) -> Correction:
    text, stop = plain(typed), error.stopped_at
    if stop is None:
        return Correction(0, len(typed), fixes=tuple(islice(_timed(text, cell, completer), _MOST_FIXES)))
    words = list(_WORD.finditer(text))
    word = next((each for each in words if each.end() > stop), words[-1])
    if (whole := _in_one_language(text, cell) or error.mended) and _stop_of(whole, cell) is None:
        fixes = [Fix(whole, whole)]
    else:
        likely = sorted(_replacements(text, stop, word.start(), word.end(), cell, completer), reverse=True)
        tried = islice(dict.fromkeys((fix, end) for _, fix, end in likely), _tries_for(text))
        better = (fix for fix, end in tried if (further := _stop_of(fix.text, cell)) is None or further >= end)
        fixes = list({fix.text: fix for fix in better}.values())[:_MOST_FIXES]
    start, last = (place_in(typed, text, at) for at in (word.start(), word.end() - 1))
    return Correction(start, min(last + 1, len(typed)), stop == len(text), tuple(fixes))


def _in_one_language(text: str, cell: Cell) -> str:
    """A text that mixes the languages, all in that of its last line; empty if it is unmixed or unreadable."""
    lines = text.split("\n")
    languages = [language_of(line, "en") for line in lines]
    if len(set(languages)) == 1:
        return ""
    try:
        return "\n".join(cell.language.print(cell.read(line, mends=False))[languages[-1]] for line in lines)
    except UnreadableText:
        return ""


def _tries_for(text: str) -> int:
    return min(_MOST_TRIED, _MOST_CHARACTERS_TRIED // len(text))


def _timed(text: str, cell: Cell, completer: Completer) -> Iterator[Fix]:
    """Fixes for an effect that does not say when it happens: the text after each of the likeliest openings."""
    for opening in completer.complete("", cell, language_of(text, "en"))[: _tries_for(text)]:
        if opening.is_open and _stop_of(opening.text + text, cell) is None:
            yield Fix(opening.text + text, opening.text + text)


def _with_numbers(words: str, typed: str) -> str:
    """The words with the designer's typed numbers in place of the samples."""
    numbers = iter(_NUMBER.findall(typed))
    return _NUMBER.sub(lambda sample: next(numbers, sample[0]), words)


def _stop_of(text: str, cell: Cell) -> int | None:
    """The index at which reading the text fails, or None if it can be read."""
    try:
        cell.read(text, mends=False)
    except UnreadableText as error:
        return error.stopped_at or 0
    return None


def _replacements(
    text: str, stop: int, start: int, end: int, cell: Cell, completer: Completer
) -> Iterator[tuple[float, Fix, int]]:
    """Fixes that look like the faulty word or the rest of its sentence, each with its score and where it ends."""
    before, sentence_end = text[:stop], stop + len(re.split(r"[.\n]", text[stop:])[0])
    tokens = with_stops(tokens_of(before))
    for candidate in completer.candidates(before, tokens, cell, language_of(text, "en")) if stop < len(text) else ():
        if candidate.at < len(tokens) and tokens[candidate.at].start < start:
            continue
        begin, words = placed(before, tokens, candidate)
        words = _with_numbers(words, text[begin:sentence_end])
        first = _WORD.search(words)
        for new, until in ((words[: first.end() if first else 0], end), (words, sentence_end)):
            similarity = fuzz.ratio(keystrokes(new), keystrokes(text[begin:until]))
            if similarity >= _LEAST_SIMILARITY:
                shown = (text[:begin] + new)[min(start, begin) :].lstrip(", ")
                yield similarity + candidate.chance, Fix(shown, text[:begin] + new + text[until:]), begin + len(new)
