"""A text's lattice: its tokens, with every synonym, verb form and left-out particle as an alternative."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from sampan.cards.language.lattice import Alternative, Lattice
from sampan.cards.language.loose import korean_words
from sampan.cards.language.loose.particles import particle_readings
from sampan.cards.language.loose.pattern_index import PatternIndex
from sampan.cards.language.loose.verb_forms import Reading, verb_readings, verb_table
from sampan.cards.language.synonyms import Rewrite, Rule, Synonym, Verbs
from sampan.cards.language.tokens import Token, keys_in
from sampan.cards.language.wording import variants
from sampan.i18n.text import Language

_OUTSIDE_WORD = "(?:(?<![a-z])|(?![a-z]))"
_SPACE_OR_CLASS = re.compile(r"(\[[^\]]*\]|\(\?<[=!][^()]*\))| ")
_LATIN = re.compile(r"(?<![\\?<a-z])[a-z]", re.IGNORECASE)
_LABEL_END = re.compile(r"[)\],]|\w(?= )")
# How far before a match its `not_after` looks.
_LOOK_BACK = 80


@cache
def compiled(pattern: str, language: Language) -> re.Pattern[str]:
    if language == "ko":
        pattern = _SPACE_OR_CLASS.sub(lambda found: found[1] or "(?: ?)", pattern)
        if not _LATIN.search(pattern):
            # Far quicker to search for, since its first letters are known.
            return re.compile(pattern, re.MULTILINE)
    return re.compile(f"{_OUTSIDE_WORD}(?:{pattern}){_OUTSIDE_WORD}", re.IGNORECASE | re.MULTILINE)


@lru_cache(maxsize=16_384)
def _keys(words: str) -> tuple[str, ...]:
    return tuple(keys_in(words))


class Alternatives:
    """One game's rules in one language."""

    def __init__(self, language: Language, rules: Sequence[Rule]) -> None:
        self._language = language
        # A pattern is compiled only once a text has its letters.
        self._synonyms = [rule for rule in rules if isinstance(rule, Synonym)]
        self._index = PatternIndex([rule.pattern for rule in self._synonyms])
        self._verbs = verb_table(rule for rule in rules if isinstance(rule, Verbs))
        self._rewrites = [rule for rule in rules if isinstance(rule, Rewrite)]

    def rewritten(self, text: str) -> str:
        for rule in self._rewrites:
            if (pattern := compiled(rule.pattern, self._language)).search(text):
                text = pattern.sub(rule.replacement, text)
        return text

    def lattice(self, text: str, tokens: Sequence[Token]) -> Lattice:
        readings, particles = self._readings(text)
        usual, places = self._in_usual_words(text)
        for known, more in zip((readings, particles), self._readings(usual), strict=True) if usual != text else ():
            known += [
                Reading(places[start], places[end], words, cost + 1, is_verb)
                for start, end, words, cost, is_verb in more
                if start in places and end in places
            ]
        lattice = Lattice(text, tokens, _by_token(readings, tokens), _by_token(particles, tokens))
        lattice.drop_numbers(at for at, token in enumerate(tokens) if korean_words.NO_NUMBER.match(text, token.start))
        return lattice

    def _readings(self, text: str) -> tuple[list[Reading], list[Reading]]:
        """The alternatives, and those that only go on with a wording."""
        readings = list(self._synonym_readings(text))
        if self._language == "en":
            return readings, [Reading(found.end(), found.end(), ":", 2) for found in _LABEL_END.finditer(text)]
        return [*readings, *verb_readings(text, self._verbs)], list(particle_readings(text))

    def _in_usual_words(self, text: str) -> tuple[str, dict[int, int]]:
        """The text with the usual words, and the place in `text` of each of its places that is not within one."""
        changes = [
            (*found.span(), found.expand(rule.readings[0]))
            for rule in self._synonyms_for(text)
            if rule.is_usual
            for found in compiled(rule.pattern, self._language).finditer(text)
        ]
        places: dict[int, int] = {}
        usual, done = "", 0
        for start, end, word in (*sorted(changes), (len(text), len(text), "")):
            if start >= done:
                places |= {len(usual) + at - done: at for at in range(done, start + 1)}
                usual, done = usual + text[done:start] + word, end
        return usual, places

    def _synonyms_for(self, text: str) -> list[Synonym]:
        return [self._synonyms[number] for number in self._index.candidates(text)]

    def _synonym_readings(self, text: str) -> Iterator[Reading]:
        for rule in self._synonyms_for(text):
            pattern = compiled(rule.pattern, self._language)
            for found in pattern.finditer(text):
                start, end = found.span("it" if "it" in pattern.groupindex else 0)
                if not (rule.not_after and self._ends_with(rule.not_after, text, start)):
                    for reading in _variants(rule.readings):
                        yield Reading(start, end, _expanded(found, reading), rule.cost)

    def _ends_with(self, pattern: str, text: str, end: int) -> bool:
        return bool(compiled(rf"(?:{pattern})\s*\Z", self._language).search(text, max(0, end - _LOOK_BACK), end))


@cache
def _variants(readings: tuple[str, ...]) -> list[str]:
    return [each for reading in readings for each in variants(reading)]


def _expanded(found: re.Match[str], reading: str) -> str:
    if "{n" in reading:
        reading = reading.replace("{n-1}", str(int(found[1]) - 1)).replace("{n+1}", str(int(found[1]) + 1))
    return found.expand(reading) if "\\" in reading else reading


def _by_token(readings: Iterable[Reading], tokens: Sequence[Token]) -> list[Alternative]:
    """The readings that replace whole tokens with other ones, each at its lowest cost."""
    starts, typed = [token.start for token in tokens], tuple(token.key for token in tokens)
    inside = {at for token in tokens for at in range(token.start + 1, token.end)}
    costs: dict[tuple[int, int, tuple[str, ...], bool], int] = {}
    for start, end, words, cost, is_verb in readings:
        first, last, keys = bisect_left(starts, start), bisect_left(starts, end), _keys(words)
        if keys != typed[first:last] and start not in inside and end not in inside:
            costs[first, last, keys, is_verb] = min(cost, costs.get((first, last, keys, is_verb), cost))
    return [Alternative(first, last, keys, cost, is_verb) for (first, last, keys, is_verb), cost in costs.items()]
