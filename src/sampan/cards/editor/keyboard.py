"""Slips of the finger on a QWERTY keyboard and on the usual Korean one."""

import unicodedata
from collections.abc import Iterator
from functools import cache

_LATIN = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KOREAN = ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ")
# Keys that differ only by Shift, or that sound alike.
_ALIKE = ("ㅂㅃ", "ㅈㅉ", "ㄷㄸ", "ㄱㄲ", "ㅅㅆ", "ㅐㅒ", "ㅔㅖ", "ㅐㅣ", "ae", "ai", "ei", "sz", "ck", "cs")
_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
_VOWELS = "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ"
_FINALS = "ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ"
_KEYS = {
    **dict.fromkeys(range(0x300, 0x370), ""),
    **dict(enumerate(_INITIALS, 0x1100)),
    **dict(enumerate(_VOWELS.split(), 0x1161)),
    **dict(enumerate(_FINALS.split(), 0x11A8)),
    # What ㅀ and ㅄ become when they stand alone.
    0x111A: "ㄹㅎ",
    0x1121: "ㅂㅅ",
}
_KOREAN_KEYS = _INITIALS + "".join(vowel for vowel in _VOWELS.split() if len(vowel) == 1)


def keystrokes(text: str) -> str:
    """The text without case and accents, and with Hangul key by key: on the way to 에게 an input method shows 엑."""
    return unicodedata.normalize("NFKD", text).casefold().translate(_KEYS)


@cache
def keys_near(key: str) -> str:
    """The keys that may be hit in place of one, or together with it. The key itself is among them."""
    near = key + "".join(pair for pair in _ALIKE if key in pair)
    for rows in (_LATIN, _KOREAN):
        for number, row in enumerate(rows):
            if (at := row.find(key)) >= 0:
                # Each row lies a little to the right of the one above it.
                near += row[max(at - 1, 0) : at + 2]
                near += rows[number - 1][at : at + 2] if number else ""
                near += rows[number + 1][max(at - 1, 0) : at + 1] if rows[number + 1 :] else ""
    return "".join(dict.fromkeys(near))


def korean_slips(keys: str) -> Iterator[tuple[str, bool]]:
    """The keys that may have been meant, each with whether the slip is a usual one: of a near key, or of order."""
    for at, key in enumerate(keys):
        before, after = keys[:at], keys[at + 1 :]
        yield before + after[:1] + key + after[1:], True
        yield before + after, key in "".join(map(keys_near, before[-1:] + after[:1]))
        yield from ((before + other + after, other in keys_near(key)) for other in _KOREAN_KEYS)
    for at in range(len(keys) + 1):
        yield from ((keys[:at] + missed + keys[at:], True) for missed in _KOREAN_KEYS)
