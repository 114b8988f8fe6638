"""The parts that an observation is joined from. Most moves leave most of them as they were, so each is kept."""

import sys
from typing import Final, final

from mypy_extensions import i64

from sampan.engine.card import Face

LARGEST: Final = 999
# Sums of printed numbers, which are at most 99, must fit 15 bits.
MOST_SUMMED: Final = 330

_NUMBERS: Final = [value.to_bytes(2, sys.byteorder, signed=True) for value in range(-LARGEST, LARGEST + 1)]
ZERO: Final = _NUMBERS[LARGEST]
ONE: Final = _NUMBERS[LARGEST + 1]
_ZEROS: Final = [ZERO * count for count in range(257)]
_FLAGS: Final = [b"".join([ONE if value >> bit & 1 else ZERO for bit in range(8)]) for value in range(256)]
_LAST_FLAGS: Final = [_FLAGS[value][: 2 * value.bit_length()] for value in range(256)]
_BITS: Final = 256


@final
class Strip:
    """A run of features, such as a card's row. It is made into bytes again only if it differs from last time."""

    def __init__(self) -> None:
        # Most features are 0. For each other write: its value, whether that is bits, and in the low byte its place.
        self._writes: list[int] = []
        self._count = 0
        self._place: i64 = 0
        self._is_stale = True
        self._face: Face | None = None
        self._piece = b""

    def opened(self) -> "Strip":
        """It must get as many features each time, and at most 256."""
        self._count = 0
        self._place = 0
        return self

    def number(self, value: int) -> None:
        if value:
            number: i64 = -LARGEST if value < -LARGEST else LARGEST if value > LARGEST else value
            self._write(number << 9 | self._place)
        self._place += 1

    def flag(self, value: bool) -> None:
        self.number(1 if value else 0)

    def bits(self, value: i64, count: i64) -> None:
        """The lowest bits, at most 50, each as a flag."""
        if value:
            self._write((value & ((1 << count) - 1)) << 9 | _BITS | self._place)
        self._place += count

    def _write(self, write: int) -> None:
        if self._count == len(self._writes):
            self._writes.append(write)
            self._is_stale = True
        elif self._writes[self._count] != write:
            self._writes[self._count] = write
            self._is_stale = True
        self._count += 1

    def close(self, face: Face | None, printed: dict[str, bytes]) -> bytes:
        """What has been written, and then the printed features of the face."""
        if self._is_stale or self._count != len(self._writes) or face is not self._face:
            writes = self._writes[: self._count]
            self._piece = _joined(writes, self._place, b"" if face is None else printed[face.id])
            self._writes = writes
            self._face = face
            self._is_stale = False
        return self._piece


def _joined(writes: list[int], length: int, last: bytes) -> bytes:
    pieces: list[bytes] = []
    written = 0
    for write in writes:
        value, place = write >> 9, write & 255
        if place > written:
            pieces.append(_ZEROS[place - written])
        if write & _BITS:
            written = place + value.bit_length()
            while value:
                pieces.append(_FLAGS[value & 255] if value > 255 else _LAST_FLAGS[value])
                value >>= 8
        else:
            written = place + 1
            pieces.append(_NUMBERS[value + LARGEST])
    pieces.append(_ZEROS[length - written])
    pieces.append(last)
    return b"".join(pieces)


@final
class Pile:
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
class Piles:
    """All the piles that one seat sees, and which of them each card was last counted in."""

    def __init__(self, count: int, summands: dict[str, int], length: int) -> None:
        self._piles = [Pile() for _ in range(count)]
        self._summands = summands
        self._length = length
        self._counted: list[_Counted] = []

    def count(self, index: int, face: Face, pile: i64) -> None:
        """Call it for each card in order. A `pile` under 0 is none."""
        if index == len(self._counted):
            self._counted.append(_Counted(face))
        counted = self._counted[index]
        if counted.pile != pile or counted.face is not face:
            self._move(counted, face, pile)

    def _move(self, counted: "_Counted", face: Face, pile: i64) -> None:
        if pile >= 0:
            self._piles[pile].add(self._summands[face.id], 1)
        if counted.pile >= 0:
            self._piles[counted.pile].add(self._summands[counted.face.id], -1)
        counted.face = face
        counted.pile = pile

    def close(self, cards: int, pieces: list[bytes]) -> None:
        while len(self._counted) > cards:
            gone = self._counted.pop()
            self._move(gone, gone.face, -1)
        for number, pile in enumerate(self._piles):
            piece = pile.piece
            if piece is None:
                total = pile.total if pile.size <= MOST_SUMMED else self._sum_of_first(number)
                piece = pile.piece = total.to_bytes(self._length, sys.byteorder)
            pieces.append(piece)

    def _sum_of_first(self, pile: int) -> int:
        faces = [counted.face for counted in self._counted if counted.pile == pile]
        return sum([self._summands[face.id] for face in faces[:MOST_SUMMED]])


@final
class _Counted:
    def __init__(self, face: Face) -> None:
        self.face = face
        self.pile: i64 = -1
