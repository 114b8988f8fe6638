"""Numbers in card text: `n` is 0 or more, `count` is 1 or more and may be "a", and `signed` has + or -."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from sampan.i18n.text import Language

NUMBER_SLOTS = ("n", "count", "signed")
LARGEST = 999
# In keys: a sign, and a word of two syllables.
LONGEST_NUMBER = 3

_ENGLISH = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_KOREAN_COUNTS = ("한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열")
_WORDS: dict[tuple[str, ...], int] = {
    **{(word,): value for value, word in enumerate(_ENGLISH.split())},
    **{tuple(word): value for value, word in enumerate(_KOREAN_COUNTS, 1)},
    **{tuple(word): value for value, word in enumerate(("하나", "둘", "셋", "넷"), 1)},
}
_FIRST_KEYS = {"+", "-", "a", *(keys[0] for keys in _WORDS)}


def starts_number(key: str) -> bool:
    return key in _FIRST_KEYS or key.isdecimal()


def read_number(slot: str, keys: Sequence[str], start: int) -> Iterator[tuple[int, int]]:
    """Each number that begins at `start`, as its value and where it ends."""
    if start >= len(keys):
        return
    key = keys[start]
    if slot == "signed":
        if key in ("+", "-"):
            yield from ((value if key == "+" else -value, end) for value, end in read_number("n", keys, start + 1))
        return
    least = 1 if slot == "count" else 0
    if key.isdecimal():
        if len(key) <= len(str(LARGEST)) and int(key) >= least:
            yield int(key), start + 1
    elif key == "a" and slot == "count":
        yield 1, start + 1
    else:
        for end in range(start + 1, min(start + 2, len(keys)) + 1):
            if (value := _WORDS.get(tuple(keys[start:end]), -1)) >= least:
                yield value, end


@lru_cache(maxsize=4096)
def numbers_at(keys: tuple[str, ...]) -> list[tuple[str, int, int]]:
    """Each number that these keys begin with: its slot, its value and its length."""
    return [(slot, value, end) for slot in NUMBER_SLOTS for value, end in read_number(slot, keys, 0)]


def write_number(slot: str, value: int, language: Language) -> str:
    if slot == "signed":
        return f"{value:+}"
    if slot == "count" and language == "ko" and value <= len(_KOREAN_COUNTS):
        return _KOREAN_COUNTS[value - 1]
    return "a" if slot == "count" and value == 1 else str(value)
