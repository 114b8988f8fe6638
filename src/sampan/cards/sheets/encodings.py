"""Bytes to text: UTF-8 or UTF-16, else what Excel saves in Korea or the West."""

from charset_normalizer import from_bytes


def text_of(data: bytes) -> str | None:
    """The bytes as text, or None if they are in none of the encodings that are read."""
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp949", "cp1252"]).best()
    return None if best is None else str(best)
