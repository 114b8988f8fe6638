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


def further(action: i64, steps: i64) -> int:
    """The same action, with this much added to its second argument."""
    return action + (steps << 20)


def add_for_each(actions: list[int], action: i64, steps: i64) -> None:
    """Add the action that lies so much `further` for each bit of `steps`, lowest first."""
    step: i64 = 0
    while steps >> step:
        if steps >> step & 1:
            actions.append(further(action, step))
        step += 1


def kind_of(action: int) -> int:
    return action & 31


def seat_of(action: int) -> int:
    return action >> 5 & 7


def first_of(action: int) -> int:
    return action >> 8 & 4095


def second_of(action: int) -> int:
    return action >> 20
