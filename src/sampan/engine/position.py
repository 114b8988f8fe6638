"""A match at one instant: cards, random generator, half-resolved effects and who has seen what."""

from typing import Any, Final, Generic, TypeVar, cast

from mypy_extensions import i64

from sampan.engine.actions import ACCEPT, PICK_CARD
from sampan.engine.card import ASIDE, EVERYONE, HAND, C, Card, Face, Side, take_out
from sampan.engine.frame import NOBODY, PENDING, Frame, Question
from sampan.engine.limits import ENDLESS, LIMITS, TOO_LONG, Limits
from sampan.engine.log import NO_AMOUNT, Chain, Happening, LoggedEvent, extended, mention_of
from sampan.engine.phrase import Effect, Reactions
from sampan.engine.rng import Rng

S = TypeVar("S", bound=Side[Any])
ONLY_OPTION: Final[list[int]] = [0]
MOST_SNAPSHOTS: Final = 300
# Snapshots stop sooner if their number times the frames and new cards in a copy would pass this.
_MOST_SNAPSHOT_WEIGHT: Final = 10_000
# Longer lists are not sorted by insertion.
_SHORT: Final = 32
_USUAL_LASTING: Final = 2


class Position(Generic[C, S]):
    def __init__(self, cards: list[C], sides: list[S], rng: Rng) -> None:
        self.cards = cards
        self.sides = sides
        self.rng = rng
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
        self.limits = LIMITS
        # What the match has used of them. Steps and answers count from the start of the move.
        self.work = 0
        self.events = 0
        self.actions = 0
        self.new_cards = 0
        self.steps_taken = 0
        self.answers_given = 0
        # The most things, beyond the usual, that a step has had to go through. It makes every later step dearer.
        self.bulk = 0
        # The work that each move may take, and the totals at which this one is over its budget.
        self.move_work = LIMITS.move_work
        self.most_work = LIMITS.move_work
        self.most_events = LIMITS.move_events
        # The cause of the draw, once a limit other than work is passed.
        self.excess = ""
        self.question: Question | None = None
        # Whether `recheck` must run between steps.
        self.rechecks = False
        # How much the event that is being fired was, such as its damage.
        self.event_amount = 0
        # None while nobody reads events.
        self.log: Chain | None = None
        # A chain of happenings; None unless some card's text asks about them.
        self.history: Chain | None = None
        # When set, it gets a copy of the position after each event.
        self.snapshots: list[Position[C, S]] | None = None

    # What each game supplies

    def copy(self) -> "Position[C, S]":
        raise NotImplementedError

    def setup(self) -> object:
        """An object that only the positions of one loaded game share."""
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
        """The cards in play that this frame's text can speak of."""
        return self.in_play()

    def draw(self, seat: int) -> None:
        """Draw because a card says so."""
        self.draw_top(seat)

    def recheck(self) -> None:
        """Bring lasting abilities up to date, where any step could have changed what they give."""

    def choosable(self, seat: int, cards: list[C]) -> list[C]:
        return cards

    def concealed(self, owner: int) -> list[C]:
        """Every card of `owner` that someone may not see, in an order that depends on public facts only."""
        side: Side[C] = self.sides[owner]
        return side.aside + side.hand + side.grave + side.deck

    def hidden_groups(self) -> "list[list[C]]":
        """The groups within which a seat cannot tell the hidden cards apart."""
        return [self.concealed(owner) for owner in range(len(self.sides))]

    def could_be(self, card: C, face: Face) -> bool:
        """Whether the place of a hidden card allows this face. List such places first in `concealed`."""
        return True

    def deal_changes_again(self, hidden: list[C], originals: list[C], rng: Rng) -> None:
        """Hidden cards have been dealt new faces. Share out what play had changed on them, such as a boost in hand."""

    def has_face_down_card(self, owner: int) -> bool:
        """Whether the owner has a trap or an ambush in play."""
        return False

    def hide_deck_list(self, owner: int, hidden: list[C], viewer: int, variant: int) -> None:
        """Make the owner's hidden cards blanks, and forget whatever else tells of their deck list.

        Variants 0 and 1 have unlike blanks, so that whatever depends on a blank comes out differently in the two.
        """
        raise NotImplementedError

    # Copying

    def copy_over(self, spare: "Position[C, S] | None") -> "Position[C, S]":
        """What `copy` gives, made of the objects of a position that nobody will read again, if it is of this game."""
        if spare is None or spare is self or spare.setup() is not self.setup():
            return self.copy()
        cards = spare.cards
        while len(cards) > len(self.cards):
            cards.pop()
        for card, twin in zip(self.cards, cards):  # noqa: B905
            card.copy_over(twin)
        for index in range(len(cards), len(self.cards)):
            cards.append(cast(C, self.cards[index].copy()))
        for side, twin_side in zip(self.sides, spare.sides):  # noqa: B905
            side.copy_over(twin_side, cards)
        spare.rng = self.rng.copy()
        if spare.frames():
            spare.stack, spare.queue = [], []
        self.copy_into(spare)
        return spare

    def copy_into(self, twin: "Position[C, S]") -> None:
        """Set all that follows the twin's cards, sides and generator. What matters only within a step starts afresh."""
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
        twin.limits = self.limits
        twin.work = self.work
        twin.events = self.events
        twin.actions = self.actions
        twin.new_cards = self.new_cards
        twin.steps_taken = self.steps_taken
        twin.answers_given = self.answers_given
        twin.bulk = self.bulk
        twin.move_work = self.move_work
        twin.most_work = self.most_work
        twin.most_events = self.most_events
        twin.excess = ""
        twin.question = self.question
        twin.rechecks = self.rechecks
        twin.event_amount = 0
        twin.log = self.log
        twin.history = self.history
        twin.snapshots = None

    # The budget

    def keep_to(self, limits: Limits) -> None:
        self.limits = limits
        self.move_work = limits.move_work
        self.begin_move()

    def narrow(self, work: int) -> None:
        """On a bot's own copy: allow this move only so much more work, and each later move as much."""
        self.move_work = min(self.move_work, work)
        self.most_work = min(self.most_work, self.work + work)

    def begin_move(self) -> None:
        limits = self.limits
        self.steps_taken = 0
        self.answers_given = 0
        self.most_work = min(self.work + self.move_work, limits.work)
        self.most_events = min(self.events + limits.move_events, limits.events)

    def is_over_budget(self) -> bool:
        """The match will be drawn once the running step is done. A loop that card text can make long stops on this."""
        return self.work > self.most_work

    def exceed(self, cause: str) -> None:
        if not self.is_over_budget():
            self.excess = cause
            self.most_work = -1

    def note_bulk(self, size: int) -> None:
        if size > self.bulk:
            self.bulk = size

    def note_lasting(self, abilities: int) -> None:
        """A card with so many lasting abilities is in play. Each goes through all the cards, again and again."""
        self.note_bulk(32 * (abilities - _USUAL_LASTING))

    def frames(self) -> int:
        return len(self.stack) + len(self.queue)

    def end_over_budget(self) -> None:
        self.stack.clear()
        self.queue.clear()
        self.unsorted = 0
        self.question = None
        self.waiting = 0
        self.finish(0, self.excess or (TOO_LONG if self.work > self.limits.work else ENDLESS))

    # Events

    def emit(
        self,
        kind: str,
        seat: int,
        card: Card | None = None,
        source: Card | None = None,
        amount: int = NO_AMOUNT,
        detail: str = "",
    ) -> None:
        self.count_event()
        if self.history is not None:
            self.remember(kind, seat, card, source, amount, detail)
        if self.log is None or self.is_over_budget():
            return
        room = self.limits.logged_events - self.events
        if room >= 0:
            self._write(LoggedEvent(kind, seat, mention_of(card), mention_of(source), amount, detail))
        elif room == -1:
            self._write(LoggedEvent("log_full", NOBODY, None, None, NO_AMOUNT, ""))

    def keep_history_if_needed(self) -> None:
        if any(card.face.needs_history for card in self.cards):
            self.history = ()

    def as_it_was(self, happening: Happening) -> C:
        """The card of a happening. Where cards can become others, a game may give a stand-in that lies nowhere."""
        return self.cards[happening.card]

    def remember(
        self,
        kind: str,
        seat: int,
        card: Card | None = None,
        source: Card | None = None,
        amount: int = 0,
        detail: str = "",
    ) -> None:
        """Add to the history alone, which `emit` does for every event."""
        history = self.history
        if history is not None:
            face = card.face if card is not None and card.seen == EVERYONE else None
            cards = NOBODY if card is None else card.index, NOBODY if source is None else source.index
            happening = Happening(kind, seat, cards[0], face, cards[1], amount, detail, self.active)
            self.history = extended(history, happening)

    def count_event(self) -> None:
        self.work += 1
        self.events += 1
        if self.events > self.most_events:
            self.exceed(TOO_LONG if self.events > self.limits.events else ENDLESS)

    def _write(self, entry: LoggedEvent) -> None:
        log, snapshots = self.log, self.snapshots
        if log is None:
            return
        self.log = extended(log, entry)
        # Snapshots have no gaps: once an event is left out, so are the rest.
        if snapshots is None or (snapshots and snapshots[-1].log is not log):
            return
        if (
            len(snapshots) < MOST_SNAPSHOTS
            and len(snapshots) * (self.frames() + self.new_cards) <= _MOST_SNAPSHOT_WEIGHT
        ):
            snapshots.append(self.copy())

    def finish(self, winners: int, cause: str) -> None:
        if self.over:
            return
        self.over = True
        self.winners = winners
        if self.log is not None:
            self._write(LoggedEvent("over", lowest_seat(winners), None, None, NO_AMOUNT, cause))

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

    def remove_from_zone(self, card: C) -> None:
        """Take a card out of its pile, if it lies in one."""
        if card.zone <= ASIDE:
            side: Side[C] = self.sides[card.side]
            pile = side.pile(card.zone)
            self.work += len(pile) >> 6
            take_out(card, pile)

    def put(self, card: C, zone: int, seat: int) -> None:
        side: Side[C] = self.sides[seat]
        side.pile(zone).append(card)
        card.zone = zone
        card.side = seat

    def draw_top(self, seat: int) -> C | None:
        side: Side[C] = self.sides[seat]
        if not side.deck:
            return None
        card = side.deck.pop()
        self.put(card, HAND, seat)
        self.show(card, 1 << seat)
        self.emit("draw", seat, card)
        return card

    def shuffle(self, seat: int) -> None:
        side: Side[C] = self.sides[seat]
        for card in side.deck:
            card.seen = 0
        self.rng.shuffle(side.deck)
        self.emit("shuffle", seat)

    # Effects

    def start(self, steps: list[Effect[Any]], source: int, seat: int) -> Frame:
        """Run a program before the rest of the running one."""
        frame = Frame(steps, source, seat)
        self.stack.append(frame)
        self.work += 1
        return frame

    def enqueue(self, frame: Frame) -> None:
        self.queue.append(frame)
        self.unsorted += 1
        self.work += 1
        if self.frames() > self.limits.frames:
            self.exceed(ENDLESS)

    def sort_reactions(self) -> None:
        queue = self.queue
        start = len(queue) - self.unsorted
        if self.unsorted > _SHORT:
            queue[start:] = sorted(queue[start:], key=_order_of)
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
        if self.is_over_budget():
            return
        for reaction in reactions.by_event[event]:
            self.work += 1
            frame = Frame(reaction.steps, listener.index, listener.side)
            if reaction.trigger.fits(self, frame, subject):
                if subject is not None:
                    frame.set_subject(subject.index)
                frame.actor = actor
                frame.amount = self.event_amount
                frame.order = order
                frame.required_zone = NOBODY if listener is subject else listener.zone
                self.enqueue(frame)

    def choose(self, frame: Frame, kind: int, topic: str, options: list[int], optional: bool = False) -> int:
        """The option that the frame's seat picked, DECLINED, or PENDING after putting the question."""
        if self.question is not None:
            return PENDING
        self.work += 1 + (len(options) >> 5)
        if frame.answers_read < len(frame.answers):
            frame.answers_read += 1
            return frame.answers[frame.answers_read - 1]
        self.question = Question(frame.seat, kind, topic, options, optional)
        return PENDING

    def choose_card(self, frame: Frame, topic: str, cards: list[C], optional: bool = False) -> C | None:
        index = self.choose(frame, PICK_CARD, topic, [card.index for card in cards], optional)
        return self.cards[index] if index >= 0 else None

    def choose_cards(self, frame: Frame, topic: str, cards: list[C], most: int, optional: bool = False) -> list[C]:
        """Let the frame's seat choose so many of the cards, one by one. Gives none while a question is open."""
        left = cards.copy()
        chosen: list[C] = []
        while left and len(chosen) < most:
            card = self.choose_card(frame, topic, left, optional)
            if card is None:
                break
            take_out(card, left)
            chosen.append(card)
        return chosen if self.question is None else []

    def confirm(self, frame: Frame, topic: str) -> bool:
        return self.choose(frame, ACCEPT, topic, ONLY_OPTION, True) == 0

    def roll(self, frame: Frame, bound: int) -> int:
        """A random number below `bound`, which stays the same when a question makes the step run again."""
        if self.question is not None:
            return 0
        self.work += 1 + (len(frame.answers) >> 6)
        if frame.answers_read == len(frame.answers):
            frame.answers = [*frame.answers, self.rng.below(bound)]
        frame.answers_read += 1
        return frame.answers[frame.answers_read - 1]


AnyPosition = Position[Card, Side[Card]]


def _order_of(frame: Frame) -> int:
    return frame.order


def lowest_seat(seats: i64) -> int:
    for seat in range(i64(6)):
        if seats >> seat & 1:
            return seat
    return NOBODY
