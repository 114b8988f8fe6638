"""What a seat may see as a fixed run of 16-bit numbers, and its actions as fixed indexes.

The order of everything here, and in each game's subclass, is layout 1 of docs/layouts.md. It must never change.
"""

import sys
from collections.abc import Callable
from typing import Any, Final, Generic, final

from mypy_extensions import i64

from sampan.engine.actions import ACCEPT, DECLINE, PICK_CARD, PICK_PLACE, first_of, kind_of, seat_of
from sampan.engine.card import ASIDE, GRAVE, HAND, Card
from sampan.engine.feature_buffers import ONE, ZERO, FeatureRow, PileSums
from sampan.engine.frame import NO_ANSWERS, NOBODY, Question
from sampan.engine.match_state import MatchState
from sampan.engine.phrase import P
from sampan.engine.position import AnyPosition

# An action costs one number and a card a whole row, so more cards can be chosen than are described.
HAND_ROWS: Final = 16
HAND_ACTIONS: Final = 40
OFFER_ROWS: Final = 32
OFFER_ACTIONS: Final = 64
NO_INDEX: Final = -1

TABLE_FEATURES: Final = ("waiting", "active", "picks_card", "picks_place", "confirms", "may_decline")
SEAT_FEATURES: Final = ("hand", "deck", "graveyard", "active")
CARD_FEATURES: Final = ("present", "hidden", "asks", "named")
PILES: Final = ("unseen", "known", "graveyard")


@final
class Block:
    """A range of action indexes: one kind of action, with up to two arguments."""

    def __init__(self, name: str, start: int, rows: int, columns: int) -> None:
        self.name = name
        self.start: i64 = start
        self.rows: i64 = rows
        self.columns: i64 = columns

    def at(self, row: i64, column: i64 = 0) -> int:
        # Compiled, a conditional expression that mixes i64 and int makes an object of its result.
        if row < self.rows and column < self.columns:
            return self.start + row * self.columns + column
        return NO_INDEX


@final
class ObservationWriter:
    """One observation as it is written: joining ready-made pieces is the fastest way that mypyc has."""

    def __init__(self, position: AnyPosition, seat: int, blanks: list[bytes]) -> None:
        self.seat = seat
        self.pieces: list[bytes] = []
        self._blanks = blanks
        self._skipped = 0
        self.question: Question | None = None
        self.asking = NOBODY
        self.it = NO_ANSWERS
        question = position.question
        if question is not None and question.seat == seat:
            frame = position.stack[-1]
            self.question = question
            self.asking = frame.source
            self.it = frame.it or NO_ANSWERS

    def add(self, piece: bytes) -> None:
        self.flush()
        self.pieces.append(piece)

    def skip(self, rows: int) -> None:
        """Leave rows for cards blank."""
        if self._skipped + rows > OFFER_ROWS:
            self.flush()
        self._skipped += rows

    def flush(self) -> None:
        if self._skipped:
            self.pieces.append(self._blanks[self._skipped])
            self._skipped = 0


class Observer(Generic[P]):
    """Writes a game's observations, and numbers its actions.

    `printed` has each card's features by its id, and `describe` gives those of one parsed effect.
    """

    def __init__(self, seats: int, printed: dict[str, bytes], describe: Callable[[Any], bytes]) -> None:
        self.seats = seats
        self.printed = printed
        self.describe = describe
        length = len(next(iter(printed.values())))
        summands = {card_id: int.from_bytes(features, sys.byteorder) for card_id, features in printed.items()}
        self.piles = [PileSums(seats * len(PILES), summands, length) for _ in range(seats)]
        self.question_row = FeatureRow()
        self.table_row = FeatureRow()
        self.seat_rows = [FeatureRow() for _ in range(seats)]
        self.card_rows: list[FeatureRow] = []
        self.no_effect = describe(None)
        self.topics = self.topic_names()
        self.live_count = len(self.live_names())
        row = ZERO * (len(CARD_FEATURES) + self.live_count) + bytes(length)
        self.blanks = [row * count for count in range(OFFER_ROWS + 1)]
        self.hidden_row = ONE + ONE + row[4:]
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

    def write_table(self, feature_row: FeatureRow, position: P, viewer: int) -> None:
        raise NotImplementedError

    def write_seat(self, feature_row: FeatureRow, position: P, seat: int, viewer: int) -> None:
        raise NotImplementedError

    def write_live(self, feature_row: FeatureRow, position: P, card: Card, viewer: int) -> None:
        """Write what play has changed on a card that the viewer can see."""
        raise NotImplementedError

    def write_board(self, writer: ObservationWriter, position: P, seat: int) -> None:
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

    def write_other_offers(self, writer: ObservationWriter, position: P) -> int:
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
        """An action's fixed index, or NO_INDEX if it lies past the end of its block."""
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

    def choices(self, state: MatchState, seat: int) -> dict[int, int]:
        """The seat's legal actions, by index."""
        position: Any = state.position
        actions = {self.index_of(position, action): action for action in state.legal_for(seat)}
        actions.pop(NO_INDEX, None)
        return actions

    # These two work the indexes out again, which is quicker than making objects of them to keep.

    def mask(self, state: MatchState, seat: int) -> bytearray:
        position: Any = state.position
        mask = bytearray(self.actions)
        for action in state.legal_for(seat):
            index = self.index_of(position, action)
            if index != NO_INDEX:
                mask[index] = 1
        return mask

    def action_at(self, state: MatchState, seat: int, index: int) -> int | None:
        position: Any = state.position
        for action in state.legal_for(seat):
            if self.index_of(position, action) == index and index != NO_INDEX:
                return action
        return None

    # Observations

    def observe(self, state: MatchState, seat: int) -> bytearray:
        common = state.position
        position: Any = common
        writer = ObservationWriter(common, seat, self.blanks)
        self._write_question(writer, common)
        self.write_table(self.table_row.opened(), position, seat)
        writer.add(self.table_row.close(None, self.printed))
        for offset in range(self.seats):
            other = (seat + offset) % self.seats
            side, feature_row = common.sides[other], self.seat_rows[other].opened()
            feature_row.number(len(side.hand))
            feature_row.number(len(side.deck))
            feature_row.number(len(side.grave))
            feature_row.flag(common.active == other)
            self.write_seat(feature_row, position, other, seat)
            writer.add(feature_row.close(None, self.printed))
        self.write_cards(writer, position, common.sides[seat].hand, HAND_ROWS)
        for offset in range(self.seats):
            self.write_board(writer, position, (seat + offset) % self.seats)
        writer.skip(OFFER_ROWS - self._write_offers(writer, position))
        self.write_card(writer, position, common.cards[writer.asking] if writer.asking >= 0 else None)
        writer.flush()
        self._write_piles(writer, common, self.knows_lists(position))
        return bytearray().join(writer.pieces)

    def write_card(self, writer: ObservationWriter, position: P, card: Card | None) -> None:
        if card is None:
            writer.skip(1)
        elif not card.is_seen_by(writer.seat):
            writer.add(self.hidden_row)
        else:
            while card.index >= len(self.card_rows):
                self.card_rows.append(FeatureRow())
            feature_row = self.card_rows[card.index].opened()
            is_named = len(writer.it) > 0 and card.index in writer.it
            feature_row.bits(1 | (4 if card.index == writer.asking else 0) | (8 if is_named else 0), 4)
            self.write_live(feature_row, position, card, writer.seat)
            writer.add(feature_row.close(card.face, self.printed))

    def write_cards(self, writer: ObservationWriter, position: P, cards: list[Any], rows: int) -> None:
        count = min(len(cards), rows)
        for place in range(count):
            self.write_card(writer, position, cards[place])
        writer.skip(rows - count)

    def _write_question(self, writer: ObservationWriter, position: AnyPosition) -> None:
        feature_row, question, effect = self.question_row.opened(), writer.question, self.no_effect
        feature_row.flag(position.waiting >> writer.seat & 1 == 1)
        feature_row.flag(position.active == writer.seat)
        if question is None:
            feature_row.bits(0, 4 + len(self.topics))
        else:
            topic = 1 << self.topics.index(question.topic) if question.topic in self.topics else 0
            feature_row.bits(1 << question.kind | int(question.optional) << 3 | topic << 4, 4 + len(self.topics))
            frame = position.stack[-1]
            effect = self.describe(frame.steps[frame.next_step].tree)
        writer.add(feature_row.close(None, self.printed))
        writer.add(effect)

    def _write_offers(self, writer: ObservationWriter, position: P) -> int:
        question = writer.question
        if question is None or question.kind != PICK_CARD:
            return self.write_other_offers(writer, position)
        count = min(len(question.options), OFFER_ROWS)
        for number in range(count):
            card: Card = position.cards[question.options[number]]
            self.write_card(writer, position, card if self.slot_of(position, card) == NO_INDEX else None)
        return count

    def _write_piles(self, writer: ObservationWriter, position: AnyPosition, knows_lists: bool) -> None:
        piles = self.piles[writer.seat]
        seat: i64 = writer.seat
        seats: i64 = self.seats
        piles.open(len(position.cards))
        for index, card in enumerate(position.cards):
            side: i64 = card.side
            seen: i64 = card.seen
            first: i64 = 3 * (side - seat if side >= seat else side - seat + seats)
            pile: i64 = NO_INDEX
            zone = card.zone
            if seen >> seat & 1 == 0:
                if knows_lists:
                    pile = first
            elif zone == GRAVE:
                pile = first + 2
            elif (zone <= ASIDE or zone == self.further_pile) and (zone != HAND or side != seat):
                pile = first + 1
            piles.count(index, card, pile)
        piles.close(writer.pieces)
