"""The random generator: xoshiro128**, on masked words so that compiled and plain Python agree."""

import hashlib
from typing import Final, TypeVar, final

from mypy_extensions import i64

T = TypeVar("T")
WORD: Final = 0xFFFFFFFF


@final
class Rng:
    def __init__(self, a: i64, b: i64, c: i64, d: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.d = d

    def copy(self) -> "Rng":
        return Rng(self.a, self.b, self.c, self.d)

    def same_as(self, other: "Rng") -> bool:
        return self.a == other.a and self.b == other.b and self.c == other.c and self.d == other.d

    def word(self) -> i64:
        mixed = (self.b * 5) & WORD
        result = ((((mixed << 7) | (mixed >> 25)) & WORD) * 9) & WORD
        shifted = (self.b << 9) & WORD
        self.c ^= self.a
        self.d ^= self.b
        self.b ^= self.c
        self.a ^= self.d
        self.c ^= shifted
        self.d = ((self.d << 11) | (self.d >> 21)) & WORD
        return result

    def below(self, bound: i64) -> int:
        return (self.word() * bound) >> 32

    def fork(self) -> "Rng":
        return Rng(self.word(), self.word(), self.word(), self.word() | 1)

    def pick(self, items: list[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


def seeded(seed: int, purpose: str) -> Rng:
    """A generator for one purpose. Hashing keeps near seeds, and the purposes of one seed, apart."""
    digest = hashlib.sha256(f"{purpose}:{hex(seed)}".encode()).digest()
    a, b, c, d = [int.from_bytes(digest[start : start + 4], "little") for start in (0, 4, 8, 12)]
    return Rng(a, b, c, d | 1)
