"""Which encoding a file without a byte order mark has: UTF-8 or UTF-16, else what Excel saves in Korea or the West.

A sheet may have one accented letter in all. Statistical detectors then do no better than chance, so each reading is
judged by whether its few foreign characters stand where such characters do.
"""

import codecs
import re

from sampan.engine.korean import is_syllable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_FOREIGN = re.compile(r"[^\x00-\x7f]")
_SAMPLE = 100_000
_SMALL, _CAPITAL = "ß-öø-ÿœšž", "À-ÖØ-ÞŒŠŽŸ"
_LETTER = f"[A-Za-z{_SMALL}{_CAPITAL}]"
_SYMBOL = f"[^\\x00-\\x7f{_SMALL}{_CAPITAL}‘’“”„–—…•·«»¡¿°ºª²³×®™´\xa0\xad]"
_ODD_IN_THE_WEST = re.compile(
    "|".join(
        (
            f"\ufffd|{_SYMBOL}(?={_LETTER}|{_SYMBOL})|(?<={_LETTER}){_SYMBOL}",
            f"(?<=[a-z{_SMALL}])[{_CAPITAL}‘“„«¡¿]|(?<!{_LETTER})[”»®™](?={_LETTER})",
            f"(?<=[A-Z])[{_CAPITAL}](?=[a-z])|(?<=[{_SMALL}{_CAPITAL}]{{2}})[{_SMALL}{_CAPITAL}]",
            # Two letters of an East Asian script come out as a run of four.
            r"([^\x00-\x7f])(?!\1)(?=[^\x00-\x7f]{3})|(?<=[^\x00-\x7f]{3})(?!…)[^\x00-\x7f]",
        )
    )
)


def encoding_of(data: bytes) -> str | None:
    """None if no reading makes sense, or two do."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data.count(0) * 20 > len(data):
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    if data.isascii():
        return "utf-8"
    words = b" ".join(word for word in data.split() if not word.isascii())[:_SAMPLE]
    as_utf8, korean = words.decode("utf-8", "replace"), _korean_share(words)
    if "\ufffd" not in as_utf8:
        # The bytes of 치타 in CP949 are those of ġŸ in UTF-8.
        lone = re.findall("(?<![A-Za-z])[\u0100-\u023f](?![A-Za-z])", as_utf8)
        return None if korean == 1 and len(lone) == len(_FOREIGN.findall(as_utf8)) else "utf-8"
    if korean == 1 and not re.search("[가-힣]{2}", as_utf8):
        return "cp949"
    if as_utf8.count("\ufffd") * 2 <= len(_FOREIGN.findall(as_utf8)):
        return "utf-8"
    if korean >= 0.8:
        return "cp949"
    # Windows wins a tie: its ’ is the Mac's í.
    western = min(("cp1252", "mac_roman"), key=lambda encoding: _odd_share(words, encoding))
    if _odd_share(words, western) <= 0.25:
        return western
    return "cp949" if korean >= 0.5 and all(map(is_syllable, _foreign(words, "cp949"))) else None


def _foreign(data: bytes, encoding: str) -> list[str]:
    return _FOREIGN.findall(data.decode(encoding, "replace"))


def _korean_share(data: bytes) -> float:
    """Western text often is valid CP949 too, but then comes out as rare syllables, which EUC-KR lacks."""
    foreign = _foreign(data, "cp949")
    common = sum(len(char.encode("euc_kr", "ignore")) == 2 and (is_syllable(char) or char < "㐀") for char in foreign)
    return common / len(foreign)


def _odd_share(data: bytes, encoding: str) -> float:
    return len(_ODD_IN_THE_WEST.findall(data.decode(encoding, "replace"))) / len(_foreign(data, encoding))
