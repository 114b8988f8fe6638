"""A match at one instant: cards, luck, half-resolved effects and who has seen what."""

from typing import Any, Final, Generic, TypeVar

from sampan.engine.actions import ACCEPT, PICK_CARD
from sampan.engine.card import ASIDE, DECK, EVERYONE, HAND, C, Card, Face, Side, sort_by_identity
from sampan.engine.collector import untrack
from sampan.engine.frame import NOBODY, PENDING, Frame, Question
from sampan.engine.log import NO_AMOUNT, Chain, Entry, extended, mention_of
from sampan.engine.luck import Luck
from sampan.engine.phrase import Effect, Reactions

S = TypeVar("S", bound=Side[Any])
ONLY_OPTION: Final[list[int]] = [0]
LONGEST_FILM: Final = 300


class Position(Generic[C, S]):
    def __init__(self, cards: list[C], sides: list[S], luck: Luck) -> None:
        self.cards = cards
        self.sides = sides
        self.luck = luck
        self.turn = 0
        self.active = 0
        # What the game's rules do next, once no effect is left.
        self.stage = 0
        # `waiting` and `winners` have a bit for each seat.
        self.waiting = 0
        self.winners = 0
        self.over = False
        self.last_handle = 0
        self.stack: list[Frame] = []
        # Reactions wait in `queue`. The last `unsorted` of them were set off by the running ability.
        self.queue: list[Frame] = []
        self.unsorted = 0
        self.steps_taken = 0
        self.question: Question | None = None
        # None while nobody reads events.
        self.log: Chain | None = None
        # When set, it gets a copy of the position after each event.
        self.film: list[Position[C, S]] | None = None

    # What each game supplies

    def copy(self) -> "Position[C, S]":
        raise NotImplementedError

    def in_play(self) -> list[C]:
        """The cards that text can speak of without naming a zone, in the order in which it affects them."""
        raise NotImplementedError

    def are_adjacent(self, one: C, other: C) -> bool:
        raise NotImplementedError

    def stat(self, card: C, stat: int) -> int:
        raise NotImplementedError

    def last_stat(self, card: C, stat: int) -> int:
        """A stat as it was when the card was last in play."""
        return self.stat(card, stat)

    def in_scope(self, frame: Frame) -> list[C]:
        """Those of the cards in play that this frame's text can speak of."""
        return self.in_play()

    def draw(self, seat: int) -> None:
        """Draw because a card says so."""
        self.take_top(seat)

    def choosable(self, seat: int, cards: list[C]) -> list[C]:
        return cards

    def concealed(self, owner: int) -> list[C]:
        """Every card of `owner` that someone may not see, in an order that depends on public facts only."""
        side: Side[C] = self.sides[owner]
        return side.aside + side.hand + side.grave + side.deck

    def lots(self) -> "list[list[C]]":
        """The groups within which a seat cannot tell the hidden cards apart."""
        return [self.concealed(owner) for owner in range(len(self.sides))]

    def could_be(self, card: C, face: Face) -> bool:
        """Whether the place of a hidden card allows this face. List such places first in `concealed`."""
        return True

    def deal_changes_again(self, hidden: list[C], originals: list[C], luck: Luck) -> None:
        """Hidden cards have been dealt new faces. Share out what play had changed on them, such as a boost in hand."""

    def copy_into(self, twin: "Position[C, S]") -> None:
        twin.turn = self.turn
        twin.active = self.active
        twin.stage = self.stage
        twin.waiting = self.waiting
        twin.winners = self.winners
        twin.over = self.over
        twin.last_handle = self.last_handle
        for frame in self.stack:
            twin.stack.append(frame.copy())
        for frame in self.queue:
            twin.queue.append(frame.copy())
        twin.unsorted = self.unsorted
        twin.steps_taken = self.steps_taken
        twin.question = self.question
        twin.log = self.log
        untrack(twin)
        untrack(twin.cards)
        untrack(twin.stack)
        untrack(twin.queue)
        untrack(twin.sides)
        for side in twin.sides:
            untrack(side)

    # Events

    def tell(
        self,
        kind: str,
        seat: int,
        card: Card | None = None,
        source: Card | None = None,
        amount: int = NO_AMOUNT,
        detail: str = "",
    ) -> None:
        log = self.log
        if log is None:
            return
        self.log = extended(log, Entry(kind, seat, mention_of(card), mention_of(source), amount, detail))
        if self.film is not None and len(self.film) < LONGEST_FILM:
            self.film.append(self.copy())

    def finish(self, winners: int, cause: str) -> None:
        if self.over:
            return
        self.over = True
        self.winners = winners
        self.tell("over", lowest_seat(winners), detail=cause)

    # Who sees what

    def show(self, card: Card, viewers: int) -> None:
        newcomers = viewers & ~card.seen
        if not newcomers:
            return
        owner = 1 << card.owner
        self.last_handle += 1
        if newcomers & owner:
            card.own_handle = self.last_handle
        if newcomers & ~owner and not card.seen & ~owner:
            card.handle = self.last_handle
        card.seen |= viewers

    def reveal(self, card: Card) -> None:
        self.show(card, EVERYONE)

    # Piles

    def lift(self, card: C) -> None:
        """Take a card out of its pile, if it lies in one."""
        if card.zone <= ASIDE:
            side: Side[C] = self.sides[card.side]
            side.pile(card.zone).remove(card)

    def put(self, card: C, zone: int, seat: int) -> None:
        side: Side[C] = self.sides[seat]
        side.pile(zone).append(card)
        card.zone = zone
        card.side = seat

    def take_top(self, seat: int) -> C | None:
        side: Side[C] = self.sides[seat]
        if not side.deck:
            return None
        card = side.deck.pop()
        self.put(card, HAND, seat)
        self.show(card, 1 << seat)
        self.tell("draw", seat, card)
        return card

    def shuffle(self, seat: int) -> None:
        side: Side[C] = self.sides[seat]
        for card in side.deck:
            card.seen = 0
        self.luck.shuffle(side.deck)
        self.tell("shuffle", seat)

    def search(self, seat: int, zone: int) -> list[C]:
        """A pile to choose from. A deck is sorted and shown to its owner, and must be shuffled afterwards."""
        side: Side[C] = self.sides[seat]
        if zone == DECK:
            sort_by_identity(side.deck)
            for card in side.deck:
                self.show(card, 1 << seat)
        return side.pile(zone)

    # Effects

    def start(self, steps: list[Effect[Any]], source: int, seat: int) -> Frame:
        """Run a program before the rest of the running one."""
        frame = Frame(steps, source, seat)
        self.stack.append(frame)
        return frame

    def enqueue(self, frame: Frame) -> None:
        self.queue.append(frame)
        self.unsorted += 1

    def sort_reactions(self) -> None:
        queue = self.queue
        start = len(queue) - self.unsorted
        for end in range(start + 1, len(queue)):
            place = end
            while place > start and queue[place - 1].order > queue[place].order:
                queue[place - 1], queue[place] = queue[place], queue[place - 1]
                place -= 1
        self.unsorted = 0

    def interrupt(self) -> None:
        """Resolve the reactions that were just set off before the running program goes on."""
        count = self.unsorted
        self.sort_reactions()
        for _ in range(count):
            self.stack.append(self.queue.pop())

    def react(self, reactions: Reactions, event: int, listener: C, subject: C | None, actor: int, order: int) -> None:
        """Queue those of a card's abilities that this event sets off."""
        for reaction in reactions.by_event[event]:
            frame = Frame(reaction.steps, listener.index, listener.side)
            if reaction.trigger.fits(self, frame, subject):
                if subject is not None:
                    frame.it = [subject.index]
                frame.actor = actor
                frame.order = order
                frame.anchor = NOBODY if listener is subject else listener.zone
                self.enqueue(frame)

    def choose(self, frame: Frame, kind: int, topic: str, options: list[int], optional: bool = False) -> int:
        """The option that the frame's seat picked, DECLINED, or PENDING after putting the question."""
        if self.question is not None:
            return PENDING
        if frame.answers_read < len(frame.answers):
            frame.answers_read += 1
            return frame.answers[frame.answers_read - 1]
        self.question = Question(frame.seat, kind, topic, options, optional)
        return PENDING

    def choose_card(self, frame: Frame, topic: str, cards: list[C], optional: bool = False) -> C | None:
        index = self.choose(frame, PICK_CARD, topic, [card.index for card in cards], optional)
        return self.cards[index] if index >= 0 else None

    def confirm(self, frame: Frame, topic: str) -> bool:
        return self.choose(frame, ACCEPT, topic, ONLY_OPTION, True) == 0

    def roll(self, frame: Frame, bound: int) -> int:
        """A random number below `bound`, which stays the same when a question makes the step run again."""
        if self.question is not None:
            return 0
        if frame.answers_read == len(frame.answers):
            frame.answers = [*frame.answers, self.luck.below(bound)]
        frame.answers_read += 1
        return frame.answers[frame.answers_read - 1]


AnyPosition = Position[Card, Side[Card]]


def lowest_seat(seats: int) -> int:
    for seat in range(6):
        if seats >> seat & 1:
            return seat
    return NOBODY
