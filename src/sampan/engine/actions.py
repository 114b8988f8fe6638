"""An action is one small integer: its kind, its seat and two arguments.

Arguments are positions (in a hand, on the board, among the options of a question), never a card's index,
which would tell where in the deck it began.

The second argument is kept with 1 added. So no action is small enough to be mistaken for an index of an encoding.
"""

from typing import Final

from mypy_extensions import i64

# The answers to a question that an effect asks. A game numbers its own kinds from FIRST_GAME_KIND.
PICK_CARD: Final = 0
PICK_PLACE: Final = 1
ACCEPT: Final = 2
DECLINE: Final = 3
FIRST_GAME_KIND: Final = 4


def action_of(kind: i64, seat: i64, first: i64 = 0, second: i64 = 0) -> int:
    return kind | seat << 5 | first << 8 | (second + 1) << 20


def add_for_each(actions: list[int], action: i64, bits: i64) -> None:
    """Add the action once for each bit, lowest first, with that bit's number added to its second argument."""
    add_mingled(actions, action, bits, 0, 0)


def add_mingled(actions: list[int], one: i64, its_bits: i64, other: i64, other_bits: i64) -> None:
    """Like `add_for_each`, for two actions whose bits do not overlap. They are added in the order of the bits."""
    bits = its_bits | other_bits
    while bits:
        lowest = bits & -bits
        length: i64 = int(lowest).bit_length()
        action: int = (one if lowest & its_bits else other) + ((length - 1) << 20)
        actions.append(action)
        bits ^= lowest


def is_listed(action: int, actions: list[int]) -> bool:
    """Compiled, this is several times as fast as `in`."""
    return any(listed == action for listed in actions)


def kind_of(action: int) -> int:
    return action & 31


def seat_of(action: int) -> int:
    return action >> 5 & 7


def first_of(action: int) -> int:
    return action >> 8 & 4095


def second_of(action: int) -> int:
    return (action >> 20) - 1
