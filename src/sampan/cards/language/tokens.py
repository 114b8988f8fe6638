"""Text as the parser sees it: Latin words, single Hangul syllables, numbers and marks.

Case, plurals, spacing, commas and the kind of quote are gone by then, in wordings and card text alike.
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(r"[가-힣]|\d+|'s\b|an(?=other\b)|[^\W\d_가-힣]+|\n|[^\s,]", re.IGNORECASE)
_PLAIN_MARKS = str.maketrans(
    {**dict.fromkeys("‘’ʼ´`", "'"), **dict.fromkeys("“”„", '"'), **dict.fromkeys("‐‑‒–—−", "-"), "。": ".", "、": ","}
)
# Joiners, variation selectors and the Hangul filler: a name keeps them for its looks, but they spell nothing.
_PLAIN_MARKS |= dict.fromkeys(map(ord, "\u200c\u200d\ufe0e\ufe0f\u3164"), "")
# Most text: words of ASCII or Hangul, with one space or line break between them.
_ALREADY_PLAIN = re.compile(r"[!-^a-~가-힣]++(?:[ \n][!-^a-~가-힣]++)*+")
_IRREGULAR = {
    "an": "a",
    "whenever": "when",
    "has": "have",
    "is": "are",
    "does": "do",
    "its": "its",
    "nexuses": "nexus",
    "armour": "armor",
}
_ENDINGS = tuple(
    (re.compile(ending), stem)
    for ending, stem in (
        (r"(?<=..)ies?$", "y"),
        (r"(?<=..)mens?$", "man"),
        (r"(?<=l|r)ves$", "f"),
        (r"(?<=o|x)es$", ""),
        (r"(?<=ss|ch|sh)es$", ""),
        (r"(?<=[a-z][a-z])(?<![su])s$", ""),
    )
)


class Token(NamedTuple):
    key: str
    start: int
    end: int


def tidy(text: str) -> str:
    """Text with Hangul composed, invisible characters gone, and plain spaces and line ends."""
    text = unicodedata.normalize("NFC", text).replace("_x000D_", "")
    text = re.sub("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\u00ad]", "", text)
    lines = (" ".join(line.split()) for line in text.splitlines())
    return "\n".join(line for line in lines if line)


def plain(text: str) -> str:
    """Tidy text with full-width forms, curly quotes and dashes made plain."""
    return text if _ALREADY_PLAIN.fullmatch(text) else unicodedata.normalize("NFKC", tidy(text).translate(_PLAIN_MARKS))


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    bare = "".join(char for char in unicodedata.normalize("NFD", text) if not unicodedata.combining(char))
    return unicodedata.normalize("NFC", bare)


def folded(name: str) -> str:
    """A name without its case, accents, spacing and kind of quote."""
    return "".join(without_accents(plain(name)).casefold().replace('"', "'").split())


@lru_cache(maxsize=16_384)
def stem(word: str) -> str:
    word = without_accents(word).casefold()
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    for ending, replacement in _ENDINGS if word.endswith(("s", "ie", "men")) else ():
        if ending.search(word):
            return ending.sub(replacement, word)
    return word


def tokens_of(text: str) -> list[Token]:
    """The tokens of plain text."""
    return [Token(stem(found[0]), found.start(), found.end()) for found in _TOKEN.finditer(text)]


def with_stops(tokens: list[Token]) -> list[Token]:
    """A line break ends a sentence that has no full stop."""
    stopped: list[Token] = []
    for token in tokens:
        if token.key != "\n":
            stopped.append(token)
        elif stopped and stopped[-1].key not in (".", ":"):
            stopped.append(token._replace(key="."))
    return stopped


def sentence_splits(tokens: list[Token]) -> list[list[Token]]:
    """A line break ends a sentence; failing that, it is only a wrapped line."""
    wrapped = [token for token in tokens if token.key != "\n"]
    stopped = with_stops(tokens) if len(wrapped) < len(tokens) else wrapped
    splits = [stopped] if stopped == wrapped else [stopped, wrapped]
    return [split[:-1] if len(split) > 1 and split[-1].key == "." else split or [Token(",", 0, 1)] for split in splits]


def keys_in(text: str) -> list[str]:
    """The keys of plain text."""
    return list(map(stem, _TOKEN.findall(text)))


def keys_of(text: str) -> tuple[str, ...]:
    return tuple(keys_in(plain(text)))


def plural_of(noun: str) -> str:
    """An English plural that reads back as the same noun; else the noun as it is."""
    if re.search(r"[^aeiou]y$", noun):
        plural = noun[:-1] + "ies"
    elif re.search(r"[lr]f$", noun):
        plural = noun[:-1] + "ves"
    elif re.search(r"(?i)(?:s|wo|foot|bow|spear|pike|horse|axe|boat|sea|hench|noble|fisher|\b)(?<!talis)man$", noun):
        plural = noun[:-2] + "en"
    else:
        plural = noun + ("es" if re.search(r"(ss|x|ch|sh|[Hh]ero)$", noun) else "s")
    return plural if keys_of(plural) == keys_of(noun) else noun
