"""How the loose reading is told that some words may stand for others."""

import re
from typing import NamedTuple

# The cost of a reading that is to win over the words as typed, where those would be misread.
PREFERRED = -2


class Synonym(NamedTuple):
    """What matches `pattern` may also be read as any of `readings`, which may have <a|b> and the match's groups.

    {n-1} and {n+1} are the numbers next to the first group's. If the pattern has a group named `it`, only that is
    replaced. An empty reading passes over the words. In a Korean pattern, a space is optional.
    """

    pattern: str
    readings: tuple[str, ...]
    # Of two readings of the same words, the one that costs less wins. The words as typed cost nothing.
    cost: int = 1
    # A pattern for the end of the text before the match, where the synonym does not hold.
    not_after: str = ""
    # Whether the other rules also see the text with its first reading in place.
    is_usual: bool = False


class Verbs(NamedTuple):
    """Korean verb stems, parted by |. One of `typed` may be read, in the same form, as any of `readings`."""

    typed: str
    readings: str


class Rewrite(NamedTuple):
    """A substitution in the whole text, for words that must move. It is tried only if the text fails without it."""

    pattern: str
    replacement: str


class Clarification(NamedTuple):
    """A substitution that is made before any reading, for words that a wording matches and would misread."""

    pattern: re.Pattern[str]
    replacement: str


Rule = Synonym | Verbs | Rewrite | Clarification


def clarification(pattern: str, replacement: str) -> Clarification:
    return Clarification(re.compile(pattern, re.IGNORECASE | re.MULTILINE), replacement)


def synonym(pattern: str, *readings: str, cost: int = 1, not_after: str = "") -> Synonym:
    return Synonym(pattern, readings, cost, not_after)


def usual_word(pattern: str, word: str, cost: int = 1) -> Synonym:
    """A synonym that other rules build on, so that their patterns need only the usual word."""
    return Synonym(pattern, (word,), cost, is_usual=True)


def same_words(words: str) -> Synonym:
    """Each of these words, parted by |, may be read as any other."""
    choices = words.split("|")
    return Synonym(f"(?:{'|'.join(sorted(choices, key=len, reverse=True))})s?", tuple(choices))


def same_verbs(stems: str, rarer: str = "") -> Verbs:
    """Each of `stems` may be read as any other. Those of `rarer` are in no wording, and are only typed."""
    return Verbs(f"{stems}|{rarer}" if rarer else stems, stems)
