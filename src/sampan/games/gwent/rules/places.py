"""A row, or the gap before one of its cards, as one number: the form that a question's option takes."""

from typing import Final

ROW_SIZE: Final = 9
NOWHERE: Final = -1


def place_of(seat: int, row: int, gap: int = 0) -> int:
    return seat | row << 1 | gap << 3


def seat_at(place: int) -> int:
    return place & 1


def row_at(place: int) -> int:
    return place >> 1 & 3


def gap_at(place: int) -> int:
    return place >> 3
