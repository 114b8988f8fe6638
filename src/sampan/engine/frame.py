"""Half-resolved effects and open questions, as plain data."""

from typing import TYPE_CHECKING, Any, Final, final

if TYPE_CHECKING:
    from sampan.engine.phrase import Effect

NOBODY: Final = -1
# What `Position.choose` gives in place of an option.
PENDING: Final = -1
DECLINED: Final = -2
# A frame's `cause` while it does what happens instead of an event.
REPLACING: Final = -1

NO_ANSWERS: Final[list[int]] = []


@final
class Result:
    """What an earlier step of a program did, for later words to refer to. A frame's results form a chain."""

    def __init__(self, key: object, cards: list[int] | None, number: int, earlier: "Result | None") -> None:
        # A step, whose `cards` these are, or the name of a `number`.
        self.key = key
        self.cards = cards
        # For a step, its frame's `done`.
        self.number = number
        self.earlier = earlier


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
        # Of the event that set it off: the card that underwent it, the card that caused it, and how much it was.
        self.subject = NOBODY
        self.actor = NOBODY
        self.amount = 0
        self.results: Result | None = None
        # To how many cards the running step has done all that it says, if it counts them.
        self.done = NOBODY
        # For the rules' own steps. Card text never reads it.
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
        twin = self.continued(self.steps)
        twin.cause = self.cause
        twin.next_step = self.next_step
        twin.value = self.value
        twin.scale = self.scale
        twin.bonus = self.bonus
        twin.answers = self.answers
        twin.order = self.order
        twin.required_zone = self.required_zone
        return twin

    def continued(self, steps: "list[Effect[Any]]") -> "Frame":
        """A frame for other steps of the same ability, whose words refer to what they would here."""
        frame = Frame(steps, self.source, self.seat)
        frame.foe = self.foe
        frame.it = self.it
        frame.others = self.others
        frame.subject = self.subject
        frame.actor = self.actor
        frame.amount = self.amount
        frame.results = self.results
        return frame

    def set_subject(self, card: int) -> None:
        self.subject = card
        self.it = [card]

    def note(self, name: str, number: int) -> None:
        self.results = Result(name, None, number, self.results)

    def noted(self, name: str) -> int:
        """The latest number of that name, or 0."""
        result = self.results
        while result is not None and result.key != name:
            result = result.earlier
        return 0 if result is None else result.number

    def result_of(self, steps: "list[Effect[Any]]") -> Result | None:
        """The result of whichever of these steps ran last, if any did."""
        result = self.results
        while result is not None and result.key not in steps:
            result = result.earlier
        return result


@final
class Question:
    """What the running step asks of a seat. `options` are card indexes or a game's places."""

    def __init__(self, seat: int, kind: int, topic: str, options: list[int], optional: bool) -> None:
        self.seat = seat
        self.kind = kind
        self.topic = topic
        self.options = options
        self.optional = optional
