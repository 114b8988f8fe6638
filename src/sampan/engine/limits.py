"""The budget of a match: how much its cards may set off before it is drawn. The rulebooks state it.

It is part of the record format. Whatever is counted must be the same in every replay, so count nothing that depends
on whether events are kept or stats are fresh.
"""

from typing import Final, final

_NO_LIMIT: Final = 1 << 40

# Why a match was drawn: the detail of its last event.
ENDLESS: Final = "endless"
TOO_MANY_CARDS: Final = "too_many_cards"
TOO_LONG: Final = "too_long"


@final
class Limits:
    """A move is an action with the answers to its questions, and all that follows until the next action.

    Work is a unit for each step, frame, event and reaction tested, and more where a step has many cards to go through.
    """

    def __init__(self, version: int) -> None:
        self.version = version
        self.move_work = 100_000
        self.move_events = 5_000
        self.move_answers = 2_000
        # Frames that wait at one time, on the stack and in the queue.
        self.frames = 5_000
        self.work = 1_000_000
        self.events = 20_000
        self.actions = 10_000
        self.new_cards = 500
        # An amount is cut down to this, so that doubling stops.
        self.amount = 999_999
        # The rest bind only in version 1.
        self.move_steps = _NO_LIMIT
        self.logged_events = _NO_LIMIT


def _first_limits() -> Limits:
    """Version 1 counted only a move's steps, and its matches must end as they did. The rest bounds their cost."""
    limits = Limits(1)
    limits.move_steps = 20_000
    # Each frame takes a step, so this many could never be resolved.
    limits.frames = limits.move_steps
    limits.move_events = limits.move_answers = limits.events = limits.actions = _NO_LIMIT
    limits.move_work = limits.work = 3_000_000
    limits.new_cards = 5_000
    limits.amount = int("9" * 100)
    # Later events go untold, and the match goes on.
    limits.logged_events = 40_000
    return limits


# In version 1, an answer counts as this many steps.
ANSWER_STEPS: Final = 50
FIRST_LIMITS: Final = _first_limits()
LIMITS: Final = Limits(2)
