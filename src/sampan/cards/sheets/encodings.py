"""Bytes to text: UTF-8 or UTF-16, else what Excel saves in Korea or the West."""

from charset_normalizer import from_bytes


def text_of(data: bytes) -> str | None:
    """None if the bytes make sense in none of these."""
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp949", "cp1252"]).best()
    return None if best is None else str(best)
