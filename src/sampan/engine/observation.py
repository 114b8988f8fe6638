"""What a seat may see as a fixed run of 16-bit numbers, and its actions as fixed indexes.

The order of everything here, and in each game's subclass, is layout 1 of docs/layouts.md. It must never change.
"""

import sys
from collections.abc import Callable
from typing import Any, Final, Generic, final

from sampan.engine.actions import ACCEPT, DECLINE, PICK_CARD, PICK_PLACE, first_of, kind_of, seat_of
from sampan.engine.card import ASIDE, GRAVE, HAND, Card, Face
from sampan.engine.frame import NO_ANSWERS, NOBODY, Question
from sampan.engine.phrase import P
from sampan.engine.position import AnyPosition
from sampan.engine.state import State

# An action costs one number and a card a whole row, so more cards can be chosen than are described.
HAND_ROWS: Final = 16
HAND_ACTIONS: Final = 40
OFFER_ROWS: Final = 32
OFFER_ACTIONS: Final = 64
LARGEST: Final = 999
# Sums of printed numbers, which are at most 99, must fit 15 bits.
MOST_SUMMED: Final = 330
NO_INDEX: Final = -1

TABLE_FEATURES: Final = ("waiting", "active", "picks_card", "picks_place", "confirms", "may_decline")
SEAT_FEATURES: Final = ("hand", "deck", "graveyard", "active")
CARD_FEATURES: Final = ("present", "hidden", "asks", "named")
PILES: Final = ("unseen", "known", "graveyard")

_NUMBERS: Final = [value.to_bytes(2, sys.byteorder, signed=True) for value in range(-LARGEST, LARGEST + 1)]
_ZERO: Final = _NUMBERS[LARGEST]
_ONE: Final = _NUMBERS[LARGEST + 1]
_BITS: Final = [
    [b"".join([_ONE if value >> bit & 1 else _ZERO for bit in range(count)]) for value in range(1 << count)]
    for count in range(9)
]


@final
class Block:
    """A range of action indexes: one kind of action, with up to two arguments."""

    def __init__(self, name: str, start: int, rows: int, columns: int) -> None:
        self.name = name
        self.start = start
        self.rows = rows
        self.columns = columns

    def at(self, row: int, column: int = 0) -> int:
        return self.start + row * self.columns + column if row < self.rows and column < self.columns else NO_INDEX


@final
class Look:
    """One observation as it is written: joining ready-made pieces is the fastest way that mypyc has."""

    def __init__(self, position: AnyPosition, seat: int) -> None:
        self.seat = seat
        self.pieces: list[bytes] = []
        self.question: Question | None = None
        self.asking = NOBODY
        self.named = NO_ANSWERS
        question = position.question
        if question is not None and question.seat == seat:
            frame = position.stack[-1]
            self.question = question
            self.asking = frame.source
            self.named = frame.it or NO_ANSWERS

    def number(self, value: int) -> None:
        self.pieces.append(_NUMBERS[max(-LARGEST, min(value, LARGEST)) + LARGEST])

    def flag(self, value: bool) -> None:
        self.pieces.append(_ONE if value else _ZERO)

    def bits(self, value: int, count: int) -> None:
        """The lowest bits, each as a flag."""
        while count > 8:
            self.pieces.append(_BITS[8][value & 255])
            value >>= 8
            count -= 8
        self.pieces.append(_BITS[count][value & ((1 << count) - 1)])


@final
class Pile:
    """The sum of some cards' printed features. It is kept, since most moves leave a pile as it was."""

    def __init__(self) -> None:
        self.faces: list[Face] = []
        self.size = 0
        self.is_stale = True
        self.total = b""

    def add(self, face: Face) -> None:
        if self.size == len(self.faces) or self.faces[self.size] is not face:
            self.faces = self.faces[: self.size]
            self.faces.append(face)
            self.is_stale = True
        self.size += 1

    def close(self, summands: dict[str, int], length: int) -> bytes:
        if self.is_stale or self.size != len(self.faces):
            self.faces = self.faces[: self.size]
            total = 0
            for face in self.faces[:MOST_SUMMED]:
                total += summands[face.id]
            self.total = total.to_bytes(length, sys.byteorder)
            self.is_stale = False
        return self.total


class Observer(Generic[P]):
    """`printed` has each card's features by its id, and `describe` gives those of one parsed effect."""

    def __init__(self, seats: int, printed: dict[str, bytes], describe: Callable[[Any], bytes]) -> None:
        self.seats = seats
        self.printed = printed
        self.describe = describe
        self.printed_length = len(next(iter(printed.values())))
        # Adding two of these adds all their features at once.
        self.summands = {card_id: int.from_bytes(features, sys.byteorder) for card_id, features in printed.items()}
        self.piles = [[Pile() for _ in range(seats * len(PILES))] for _ in range(seats)]
        self.no_effect = describe(None)
        self.topics = self.topic_names()
        self.no_live = _ZERO * len(self.live_names())
        row = _ZERO * len(CARD_FEATURES) + self.no_live + bytes(self.printed_length)
        self.blanks = [row * count for count in range(OFFER_ROWS + 1)]
        self.hidden_row = _ONE + _ONE + row[4:]
        # A game's own zone for face-down piles, if it has one.
        self.further_pile = NOBODY
        self.blocks: list[Block] = []
        self.actions = 0
        self.accept = self.block("accept")
        self.decline = self.block("decline")
        self.target = self.block("target", seats * len(self.slot_names()))
        self.offer = self.block("offer", OFFER_ACTIONS)

    # What each game supplies

    def topic_names(self) -> list[str]:
        raise NotImplementedError

    def table_names(self) -> list[str]:
        raise NotImplementedError

    def seat_names(self) -> list[str]:
        raise NotImplementedError

    def live_names(self) -> list[str]:
        raise NotImplementedError

    def slot_names(self) -> list[str]:
        """The rows of `board` that each seat has."""
        raise NotImplementedError

    def write_table(self, look: Look, position: P) -> None:
        raise NotImplementedError

    def write_seat(self, look: Look, position: P, seat: int) -> None:
        raise NotImplementedError

    def write_live(self, look: Look, position: P, card: Card) -> None:
        """What play has made of a card that the seat can see."""
        raise NotImplementedError

    def write_board(self, look: Look, position: P, seat: int) -> None:
        raise NotImplementedError

    def slot_of(self, position: P, card: Card) -> int:
        """A card's row among its side's rows of `board`, or NO_INDEX."""
        raise NotImplementedError

    def move_index(self, position: P, action: int) -> int:
        raise NotImplementedError

    def place_index(self, position: P, question: Question, number: int) -> int:
        raise NotImplementedError

    def knows_lists(self, position: P) -> bool:
        return True

    def write_other_offers(self, look: Look, position: P) -> int:
        """Write the offers of a decision that is not a choice among cards, and count them."""
        return 0

    # Actions

    def block(self, name: str, rows: int = 1, columns: int = 1) -> Block:
        block = Block(name, self.actions, rows, columns)
        self.blocks.append(block)
        self.actions += rows * columns
        return block

    def after(self, seat: int, other: int) -> int:
        """How many seats on from `seat` the other sits."""
        return other - seat if other >= seat else other - seat + self.seats

    def index_of(self, position: P, action: int) -> int:
        """NO_INDEX for an action that lies past the end of its block."""
        kind, question = kind_of(action), position.question
        if kind == DECLINE:
            return self.decline.start
        if question is None:
            return self.move_index(position, action)
        if kind == ACCEPT:
            return self.accept.start
        if kind == PICK_PLACE:
            return self.place_index(position, question, first_of(action))
        card: Card = position.cards[question.options[first_of(action)]]
        slot = self.slot_of(position, card)
        if slot == NO_INDEX:
            return self.offer.at(first_of(action))
        return self.target.at(self.after(seat_of(action), card.side) * (self.target.rows // self.seats) + slot)

    def choices(self, state: State, seat: int) -> dict[int, int]:
        """The seat's legal actions by index."""
        position: Any = state._position
        choices: dict[int, int] = {}
        for action in state.legal_actions(seat):
            index = self.index_of(position, action)
            if index != NO_INDEX:
                choices[index] = action
        return choices

    def mask(self, choices: dict[int, int]) -> bytearray:
        mask = bytearray(self.actions)
        for index in choices:
            mask[index] = 1
        return mask

    # Observations

    def observe(self, state: State, seat: int) -> bytearray:
        common = state._position
        position: Any = common
        look = Look(common, seat)
        self._write_question(look, common)
        self.write_table(look, position)
        for offset in range(self.seats):
            other = (seat + offset) % self.seats
            side = common.sides[other]
            look.number(len(side.hand))
            look.number(len(side.deck))
            look.number(len(side.grave))
            look.flag(common.active == other)
            self.write_seat(look, position, other)
        self.write_cards(look, position, common.sides[seat].hand, HAND_ROWS)
        for offset in range(self.seats):
            self.write_board(look, position, (seat + offset) % self.seats)
        look.pieces.append(self.blanks[OFFER_ROWS - self._write_offers(look, position)])
        self.write_card(look, position, common.cards[look.asking] if look.asking >= 0 else None)
        self._write_piles(look, common, self.knows_lists(position))
        return bytearray().join(look.pieces)

    def write_card(self, look: Look, position: P, card: Card | None) -> None:
        if card is None:
            look.pieces.append(self.blanks[1])
        elif not card.is_seen_by(look.seat):
            look.pieces.append(self.hidden_row)
        else:
            is_named = len(look.named) > 0 and card.index in look.named
            look.bits(1 | int(card.index == look.asking) << 2 | int(is_named) << 3, 4)
            self.write_live(look, position, card)
            look.pieces.append(self.printed[card.face.id])

    def write_cards(self, look: Look, position: P, cards: list[Any], rows: int) -> None:
        count = min(len(cards), rows)
        for place in range(count):
            self.write_card(look, position, cards[place])
        look.pieces.append(self.blanks[rows - count])

    def _write_question(self, look: Look, position: AnyPosition) -> None:
        look.flag(position.waiting >> look.seat & 1 == 1)
        look.flag(position.active == look.seat)
        question = look.question
        if question is None:
            look.bits(0, 4 + len(self.topics))
            look.pieces.append(self.no_effect)
            return
        look.bits(1 << question.kind | int(question.optional) << 3, 4)
        look.bits(1 << self.topics.index(question.topic) if question.topic in self.topics else 0, len(self.topics))
        frame = position.stack[-1]
        look.pieces.append(self.describe(frame.steps[frame.next_step].tree))

    def _write_offers(self, look: Look, position: P) -> int:
        question = look.question
        if question is None or question.kind != PICK_CARD:
            return self.write_other_offers(look, position)
        count = min(len(question.options), OFFER_ROWS)
        for number in range(count):
            card: Card = position.cards[question.options[number]]
            self.write_card(look, position, card if self.slot_of(position, card) == NO_INDEX else None)
        return count

    def _write_piles(self, look: Look, position: AnyPosition, knows_lists: bool) -> None:
        seat = look.seat
        piles = self.piles[seat]
        for pile in piles:
            pile.size = 0
        for card in position.cards:
            first, zone = 3 * self.after(seat, card.side), card.zone
            if not card.is_seen_by(seat):
                if knows_lists:
                    piles[first].add(card.face)
            elif zone == GRAVE:
                piles[first + 2].add(card.face)
            elif (zone <= ASIDE or zone == self.further_pile) and (zone != HAND or card.side != seat):
                piles[first + 1].add(card.face)
        for pile in piles:
            look.pieces.append(pile.close(self.summands, self.printed_length))
