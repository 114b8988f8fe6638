"""A seat's actions as fixed indexes. Their order, here and in each game's subclass, is that of docs/layouts.md."""

from typing import Any, Final, Generic, final

from mypy_extensions import i64

from sampan.engine.actions import ACCEPT, DECLINE, PICK_PLACE, first_of, is_listed, kind_of, seat_of
from sampan.engine.card import Card
from sampan.engine.frame import Question
from sampan.engine.match_state import MatchState
from sampan.engine.phrase import P
from sampan.engine.position import AnyPosition

HAND_ROWS: Final = 40
OFFER_ROWS: Final = 64
NO_INDEX: Final = -1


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


class ActionIndexer(Generic[P]):
    """Numbers a game's actions. `slots` names the places that each seat has on the board."""

    def __init__(self, seats: int, slots: list[str]) -> None:
        self.seats = seats
        self.slots = slots
        self.blocks: list[Block] = []
        self.actions = 0
        self.accept = self.block("accept")
        self.decline = self.block("decline")
        self.target = self.block("target", seats * len(slots))
        self.offer = self.block("offer", OFFER_ROWS)

    # What each game supplies

    def slot_of(self, position: P, card: Card) -> int:
        """A card's place among its side's slots, or NO_INDEX if a question would offer it from off the board."""
        raise NotImplementedError

    def move_index(self, position: P, action: int) -> int:
        raise NotImplementedError

    def place_index(self, position: P, question: Question, number: int) -> int:
        raise NotImplementedError

    # Indexes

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
        common: AnyPosition = position
        kind, question = kind_of(action), common.question
        if kind == DECLINE:
            return self.decline.start
        if question is None:
            return self.move_index(position, action)
        if kind == ACCEPT:
            return self.accept.start
        if kind == PICK_PLACE:
            return self.place_index(position, question, first_of(action))
        card = common.cards[question.options[first_of(action)]]
        slot = self.slot_of(position, card)
        if slot == NO_INDEX:
            return self.offer.at(first_of(action))
        return self.target.at(self.after(seat_of(action), card.side) * len(self.slots) + slot)

    def choices(self, state: MatchState, seat: int) -> dict[int, int]:
        """The seat's legal actions, by index."""
        position: Any = state.position
        actions = {self.index_of(position, action): action for action in state.legal_for(seat)}
        actions.pop(NO_INDEX, None)
        return actions

    # These work the indexes out again, which is quicker than making objects of them to keep.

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

    def action_named(self, state: MatchState, seat: int, number: int) -> int | None:
        """The legal action with this index, or with this number of its own. No number can be both."""
        if number < self.actions:
            return self.action_at(state, seat, number)
        return number if is_listed(number, state.legal_for(seat)) else None
