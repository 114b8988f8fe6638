"""Bytes to text: UTF-8 or UTF-16, else what Excel saves in Korea or the West."""

from charset_normalizer import from_bytes

# EUC-KR is CP949's common syllables. Western text often passes for its rare ones.
_BY_PREFERENCE = ["utf_8", "utf_16", "euc_kr", "cp1252", "cp949"]


def text_of(data: bytes) -> str | None:
    """The bytes as text, or None if they are in none of the encodings that are read."""
    # The library's own ranking goes by language, and so garbles the odd Korean name in an English sheet. It ignores
    # the order of `cp_isolation`, and without languages it takes “Œuvre” for CP949, and some short UTF-8 for CP1252.
    plausible = from_bytes(data, cp_isolation=_BY_PREFERENCE)
    best = min(plausible, key=lambda each: min(map(_BY_PREFERENCE.index, each.could_be_from_charset)), default=None)
    return None if best is None else str(best)
