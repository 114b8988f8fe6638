"""Text as the first release split it: Latin stems, single Hangul syllables, numbers and marks."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(r"[가-힣]|\d+|'s\b|an(?=other\b)|[^\W\d_가-힣]+|\n|[^\s,]", re.IGNORECASE)
_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\u00ad]")
_MARKS = str.maketrans("‘’ʼ´`“”„‐‑‒–—−。、", "'''''\"\"\"------.,", "\u200c\u200d\ufe0e\ufe0f\u3164")
_IRREGULAR = {"an": "a", "whenever": "when", "has": "have", "is": "are", "does": "do", "its": "its"}
_IRREGULAR |= {"nexuses": "nexus", "armour": "armor"}
_ENDINGS = {r"(?<=..)ies?$": "y", r"(?<=l|r)ves$": "f", r"(?<=o|x)es$": "", r"(?<=ss|ch|sh)es$": ""}
_ENDINGS |= {r"(?<=[a-z][a-z])(?<![su])s$": ""}


class Token(NamedTuple):
    key: str
    start: int
    end: int


def plain(text: str) -> str:
    text = _UNSEEN.sub("", unicodedata.normalize("NFC", text).replace("_x000D_", ""))
    text = "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))
    return unicodedata.normalize("NFKC", text.translate(_MARKS))


def folded(name: str) -> str:
    return "".join(_bare(plain(name)).replace('"', "'").split())


def tokens_of(text: str) -> list[Token]:
    return [Token(_stem(found[0]), *found.span()) for found in _TOKEN.finditer(text)]


def keys_of(text: str) -> tuple[str, ...]:
    return tuple(token.key for token in tokens_of(plain(text)))


def sentence_splits(tokens: list[Token]) -> list[list[Token]]:
    """A line break ends a sentence; failing that, it is only a wrapped line."""
    stopped: list[Token] = []
    for token in tokens:
        if token.key != "\n" or (stopped and stopped[-1].key not in (".", ":")):
            stopped.append(token._replace(key=".") if token.key == "\n" else token)
    wrapped = [token for token in tokens if token.key != "\n"]
    splits = [stopped] if stopped == wrapped else [stopped, wrapped]
    return [split[:-1] if len(split) > 1 and split[-1].key == "." else split for split in splits]


def _bare(text: str) -> str:
    letters = (char for char in unicodedata.normalize("NFD", text) if not unicodedata.combining(char))
    return unicodedata.normalize("NFC", "".join(letters)).casefold()


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    word = _bare(word)
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    ending = next((ending for ending in _ENDINGS if re.search(ending, word)), None)
    return re.sub(ending, _ENDINGS[ending], word) if ending else word
