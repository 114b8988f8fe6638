"""Half-resolved effects and open questions, as plain data."""

from typing import TYPE_CHECKING, Any, Final, final

if TYPE_CHECKING:
    from sampan.engine.phrase import Effect

NOBODY: Final = -1
# What `Position.choose` gives in place of an option.
PENDING: Final = -1
DECLINED: Final = -2

NO_ANSWERS: Final[list[int]] = []


@final
class Frame:
    """A place in a shared program. Cards are held by index, and lists are replaced, never changed."""

    def __init__(self, steps: "list[Effect[Any]]", source: int, seat: int) -> None:
        self.steps = steps
        self.source = source
        self.seat = seat
        # The opponent that "enemy" means.
        self.foe = seat ^ 1
        # What kind of program this is, in the game's own numbering, such as a spell.
        self.cause = 0
        self.next_step = 0
        # What "it" means, and what it will mean once the running step is done.
        self.it: list[int] | None = None
        self.next_it: list[int] | None = None
        # What "the others" means, after one of several has been picked.
        self.others = NO_ANSWERS
        # The card that caused the event, such as an attacker.
        self.actor = NOBODY
        self.value = 0
        # An amount is multiplied by `scale`, and then `bonus` is added.
        self.scale = 1
        self.bonus = 0
        # A step that asks is run again from its start, and reads its earlier answers from here.
        self.answers = NO_ANSWERS
        self.answers_read = 0
        # For a reaction: its turn among simultaneous ones, and the zone that its card must still be in.
        self.order = 0
        self.required_zone = NOBODY

    def copy(self) -> "Frame":
        twin = Frame(self.steps, self.source, self.seat)
        twin.foe = self.foe
        twin.cause = self.cause
        twin.next_step = self.next_step
        twin.it = self.it
        twin.actor = self.actor
        twin.value = self.value
        twin.others = self.others
        twin.scale = self.scale
        twin.bonus = self.bonus
        twin.answers = self.answers
        twin.order = self.order
        twin.required_zone = self.required_zone
        return twin


@final
class Question:
    """What the running step asks of a seat. `options` are card indexes or a game's places."""

    def __init__(self, seat: int, kind: int, topic: str, options: list[int], optional: bool) -> None:
        self.seat = seat
        self.kind = kind
        self.topic = topic
        self.options = options
        self.optional = optional
