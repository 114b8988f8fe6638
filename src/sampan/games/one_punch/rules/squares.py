"""The 5 × 5 battlefield. A square is rank * 5 + file, and a set of squares is an integer with a bit for each."""

from typing import Final

from mypy_extensions import i64

NO_SQUARE: Final = -1
SQUARES: Final = 25
_ALL: Final = (1 << 25) - 1
_FILE_A: Final = 0b00001_00001_00001_00001_00001
_FILE_E: Final = _FILE_A << 4
_BLUE_START: Final = 0b11011
_BLUE_HALF: Final = (1 << 10) - 1
_NEXUSES: Final = 1 << 2 | 1 << 22

# Areas that text can name. To each but the centre, add whose it is.
START_ZONE: Final = 0
HALF: Final = 4
CENTRE: Final = 8
YOURS: Final = 0
THE_ENEMYS: Final = 1
ITS_OWN: Final = 2


def nexus_square(seat: int) -> int:
    return 22 if seat else 2


def start_zone(seat: int) -> int:
    return _BLUE_START << 20 if seat else _BLUE_START


def squares_of(area: int, seat: int, side: int) -> int:
    """An area, as a seat's text names it for a card of this side. The middle rank is in neither half."""
    whose = side if area & 3 == ITS_OWN else seat ^ area & 3
    if area == CENTRE:
        return 1 << 12
    return start_zone(whose) if area < HALF else _BLUE_HALF << 15 if whose else _BLUE_HALF


def walkable(seat: int) -> int:
    """Where a seat's pieces may ever stand (OP-4)."""
    return _ALL & ~_NEXUSES & ~start_zone(1 - seat)


def squares_in(squares: int) -> list[int]:
    found: list[int] = []
    while squares:
        found.append((squares & -squares).bit_length() - 1)
        squares &= squares - 1
    return found


def _one_step_on(squares: i64, free: i64, diagonals: bool) -> i64:
    aside: i64 = (squares & ~_FILE_E) << 1 | (squares & ~_FILE_A) >> 1
    starts: i64 = squares | aside if diagonals else squares
    return squares | (starts << 5 | starts >> 5 | aside) & free


def reachable(square: i64, steps: i64, free: i64, diagonals: bool) -> int:
    squares: i64 = 1 << square
    for _ in range(steps if steps < SQUARES else i64(SQUARES)):
        squares = _one_step_on(squares, free, diagonals)
    return squares & free


def steps_between(start: i64, end: i64, free: i64, diagonals: bool) -> int:
    """The length of the shortest way over free squares; SQUARES if there is none."""
    squares: i64 = 1 << start
    for steps in range(SQUARES):
        if squares >> end & 1:
            return steps
        squares = _one_step_on(squares, free, diagonals)
    return SQUARES


def distance(one: int, other: int, diagonals: bool) -> int:
    files, ranks = abs(one % 5 - other % 5), abs(one // 5 - other // 5)
    return max(files, ranks) if diagonals else files + ranks


def _around(square: int, reach: int, diagonals: bool) -> int:
    return sum(1 << other for other in range(SQUARES) if distance(square, other, diagonals) <= reach)


_FARTHEST: Final = 8
_AROUND: Final = [
    _around(square, reach, diagonals)
    for diagonals in (False, True)
    for reach in range(_FARTHEST + 1)
    for square in range(SQUARES)
]


def around(square: int, reach: int, diagonals: bool) -> int:
    """The squares at most `reach` from this one."""
    return _AROUND[(diagonals * (_FARTHEST + 1) + max(0, min(reach, _FARTHEST))) * SQUARES + square]


def step_away(square: int, origin: int, sign: int) -> int:
    """The next square away from `origin`, or towards it if `sign` is -1: along the file, unless it lies more aside."""
    files, ranks = square % 5 - origin % 5, square // 5 - origin // 5
    if abs(files) > abs(ranks):
        file = square % 5 + (sign if files > 0 else -sign)
        return square // 5 * 5 + file if 0 <= file < 5 else NO_SQUARE
    rank = square // 5 + (sign if ranks > 0 else -sign)
    return rank * 5 + square % 5 if ranks and 0 <= rank < 5 else NO_SQUARE


def square_name(square: int) -> str:
    return "abcde"[square % 5] + str(square // 5 + 1)
