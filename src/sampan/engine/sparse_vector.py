"""The entries of a vector that are not 0. Most of an observation is 0, so only these are written."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from sampan.engine.encoder import LARGEST_INPUT, Field

# Adding this to a double, and taking it away, rounds the double to a multiple of 2**-16.
_ROUNDER: Final = 1.5 * 2.0**36
_KEY_BITS: Final = 63


@final
class SparseVector:
    """Places and their values, in two arrays that never move, so that NumPy can keep views of them."""

    def __init__(self, capacity: int) -> None:
        self.places = vec[i64]([0] * capacity)
        self.values = vec[float]([0.0] * capacity)
        self.count: i64 = 0

    def clear(self) -> None:
        self.count = 0

    def room(self) -> i64:
        return len(self.places) - self.count

    def put(self, place: i64, value: float) -> None:
        """Add an entry, rounded so that float32 holds it exactly.

        The rounding also drops a sum's last bits, which would tell in what order hidden cards were added up.
        """
        count = self.count
        self.places[count] = place
        self.values[count] = value + _ROUNDER - _ROUNDER
        self.count = count + 1

    def put_all(self, place: i64, values: vec[float], first: i64, count: i64) -> None:
        """Add those of `count` values, from the `first`, that are not 0."""
        for number in range(count):
            value = values[first + number]
            if value != 0.0:
                self.put(place + number, value)

    def as_list(self, size: int) -> list[float]:
        dense, places, values = [0.0] * size, self.places, self.values
        for number in range(self.count):
            dense[places[number]] = values[number]
        return dense


@final
class KeyColumns:
    """Unpacks some fields of a card's key into a row. It goes through the key's set bits, since those are few."""

    def __init__(self, columns: dict[Field, int]) -> None:
        self._bits: i64 = 0
        # These have an entry for each bit, about the field that has the bit.
        self._columns = vec[i64]([0] * _KEY_BITS)
        self._masks = vec[i64]([0] * _KEY_BITS)
        self._scales = vec[float]([0.0] * _KEY_BITS)
        for field, column in columns.items():
            mask = field.most << field.shift
            self._bits |= mask
            for bit in range(_KEY_BITS):
                if mask >> bit & 1:
                    self._columns[bit] = column
                    self._masks[bit] = mask
                    self._scales[bit] = 1.0 / float(mask & -mask) / field.size

    def unpack(self, key: i64, row: i64, vector: SparseVector) -> None:
        key &= self._bits
        while key:
            bit: i64 = int(key).bit_length() - 1
            mask = self._masks[bit]
            vector.put(row + self._columns[bit], min(float(key & mask) * self._scales[bit], LARGEST_INPUT))
            key &= ~mask
