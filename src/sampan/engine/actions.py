"""An action is one small integer: its kind, its seat and two arguments.

Arguments are positions (in a hand, on the board, among the options of a question), never a card's index,
which would tell where in the deck it began.
"""

from typing import Final

from mypy_extensions import i64

# The answers to a question that an effect asks. A game numbers its own kinds from FIRST_GAME_KIND.
PICK_CARD: Final = 0
PICK_PLACE: Final = 1
ACCEPT: Final = 2
DECLINE: Final = 3
FIRST_GAME_KIND: Final = 4


def action_of(kind: int, seat: int, first: int = 0, second: int = 0) -> int:
    return kind | seat << 5 | first << 8 | second << 20


def for_lowest(action: i64, bits: int) -> int:
    """The action with the number of the lowest of these bits added to its second argument."""
    return action + (i64((bits & -bits).bit_length() - 1) << 20)


def add_for_each(actions: list[int], action: int, bits: int) -> None:
    while bits:
        actions.append(for_lowest(action, bits))
        bits &= bits - 1


def kind_of(action: int) -> int:
    return action & 31


def seat_of(action: int) -> int:
    return action >> 5 & 7


def first_of(action: int) -> int:
    return action >> 8 & 4095


def second_of(action: int) -> int:
    return action >> 20
