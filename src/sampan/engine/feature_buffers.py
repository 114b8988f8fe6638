"""The parts that an observation is joined from. Most moves leave most of them as they were, so each is kept."""

import sys
from typing import Any, Final, final

from mypy_extensions import i64

from sampan.engine.card import Card, Face

LARGEST: Final = 999
# Sums of printed numbers, which are at most 99, must fit 15 bits.
MOST_SUMMED: Final = 330

_NUMBERS: Final = [value.to_bytes(2, sys.byteorder, signed=True) for value in range(-LARGEST, LARGEST + 1)]
ZERO: Final = _NUMBERS[LARGEST]
ONE: Final = _NUMBERS[LARGEST + 1]
_NUMBER_BITS: Final = 11
_MOST_FEATURES: Final = 62
# Up to eight flags, by their bits under a leading 1.
_FLAGS: Final = [
    b"".join([ONE if value >> bit & 1 else ZERO for bit in range(value.bit_length() - 1)]) for value in range(512)
]


@final
class FeatureRow:
    """A run of features, such as a card's row. It is made into bytes again only if it differs from last time.

    The features are packed into three integers, which are quicker to compare than a list.
    """

    def __init__(self) -> None:
        self._place: i64 = 0
        # A bit for each feature that is 1, and for each that is neither 0 nor 1; then those numbers, the last lowest.
        self._ones: i64 = 0
        self._others: i64 = 0
        self._numbers = 0
        self._kept_ones: i64 = -1
        self._kept_others: i64 = 0
        self._kept_numbers = 0
        self._face: Face | None = None
        self._piece = b""

    def opened(self) -> "FeatureRow":
        """Start the row afresh, and give it. It must get the same number of features each time."""
        self._place = 0
        self._ones = 0
        self._others = 0
        self._numbers = 0
        return self

    def number(self, value: int) -> None:
        if value == 1:
            self._ones |= 1 << self._place
        elif value:
            self._others |= 1 << self._place
            number = -LARGEST if value < -LARGEST else LARGEST if value > LARGEST else value
            self._numbers = self._numbers << _NUMBER_BITS | number + LARGEST
        self._place += 1

    def flag(self, value: bool) -> None:
        self.bits(1 if value else 0, 1)

    def bits(self, value: i64, count: i64) -> None:
        """Write the lowest `count` bits of a value, each as a flag."""
        self._ones |= (value & ((1 << count) - 1)) << self._place
        self._place += count

    def close(self, face: Face | None, printed: dict[str, bytes]) -> bytes:
        """The row as bytes: what has been written, and then the printed features of the face."""
        is_kept = self._ones == self._kept_ones and self._others == self._kept_others
        if not is_kept or self._numbers != self._kept_numbers or face is not self._face:
            self._piece = self._unpacked(b"" if face is None else printed[face.id])
            self._kept_ones = self._ones
            self._kept_others = self._others
            self._kept_numbers = self._numbers
            self._face = face
        return self._piece

    def _unpacked(self, last: bytes) -> bytes:
        assert self._place <= _MOST_FEATURES
        pieces = [last]
        numbers, end = self._numbers, self._place
        while end > 0:
            after_number: i64 = int(self._others & ((1 << end) - 1)).bit_length()
            if after_number == end:
                pieces.append(_NUMBERS[numbers & ((1 << _NUMBER_BITS) - 1)])
                numbers >>= _NUMBER_BITS
                end -= 1
            else:
                start = after_number if after_number > end - 8 else end - 8
                count = end - start
                pieces.append(_FLAGS[int(1 << count | self._ones >> start & ((1 << count) - 1))])
                end = start
        pieces.reverse()
        return b"".join(pieces)


@final
class PileSum:
    """The sum of some cards' printed features. Adding two summands adds all their features at once."""

    def __init__(self) -> None:
        self.size = 0
        self.total = 0
        self.piece: bytes | None = None

    def add(self, summand: int, count: int) -> None:
        self.size += count
        self.total = self.total + summand if count > 0 else self.total - summand
        self.piece = None


@final
class PileSums:
    """All the piles that one seat sees, and which of them each card was last counted in."""

    def __init__(self, count: int, summands: dict[str, int], length: int) -> None:
        self._piles = [PileSum() for _ in range(count)]
        self._summands = summands
        self._length = length
        # For each card. As `Any`, a face is compared without being fetched.
        self._counted_in: list[int] = []
        self._counted_as: list[Any] = []

    def open(self, cards: int) -> None:
        """Begin an observation of so many cards. Call `count` for each of them next."""
        while len(self._counted_in) > cards:
            self._move(len(self._counted_in) - 1, self._counted_as[-1], -1)
            self._counted_in.pop()
            self._counted_as.pop()
        while len(self._counted_in) < cards:
            self._counted_in.append(-1)
            self._counted_as.append(None)

    def count(self, index: int, card: Card, pile: int) -> None:
        """Note which pile a card is in now. A `pile` under 0 means none."""
        if self._counted_in[index] != pile or self._counted_as[index] is not card.face:
            self._move(index, card.face, pile)

    def _move(self, index: int, face: Face, pile: int) -> None:
        if pile >= 0:
            self._piles[pile].add(self._summands[face.id], 1)
        if self._counted_in[index] >= 0:
            old: Face = self._counted_as[index]
            self._piles[self._counted_in[index]].add(self._summands[old.id], -1)
        self._counted_as[index] = face
        self._counted_in[index] = pile

    def close(self, pieces: list[bytes]) -> None:
        for number, pile in enumerate(self._piles):
            piece = pile.piece
            if piece is None:
                total = pile.total if pile.size <= MOST_SUMMED else self._sum_of_first(number)
                piece = pile.piece = total.to_bytes(self._length, sys.byteorder)
            pieces.append(piece)

    def _sum_of_first(self, pile: int) -> int:
        faces = [face for face, where in zip(self._counted_as, self._counted_in, strict=True) if where == pile]
        return sum([self._summands[face.id] for face in faces[:MOST_SUMMED]])
