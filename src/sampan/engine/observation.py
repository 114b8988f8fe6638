"""What a seat may see as one vector: what the bots' encoder gives, by place, and what an agent needs besides.

The order of everything here, and in each game's subclass, is layout 2 of docs/layouts.md. Trained agents depend on it.
"""

from collections.abc import Callable
from typing import Any, Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from sampan.engine.action_indexes import HAND_ROWS, NO_INDEX, OFFER_ROWS, ActionIndexer
from sampan.engine.actions import PICK_CARD
from sampan.engine.card import ASIDE, GRAVE, HAND, Card
from sampan.engine.card_ids import HIDDEN_CARD, CardIds
from sampan.engine.encoder import Encoded, Encoder, Field, Fields, Legend, limited
from sampan.engine.frame import NO_ANSWERS, NOBODY, Question
from sampan.engine.log import Chain, LoggedEvent, Mention
from sampan.engine.match_state import MatchState
from sampan.engine.phrase import P
from sampan.engine.position import AnyPosition
from sampan.engine.sparse_vector import KeyColumns, SparseVector

HISTORY_ROWS: Final = 6
PILE_IDS: Final = 32
PILES: Final = ("unseen", "known", "graveyard")

_QUESTION: Final = ["waiting", "picks_card", "picks_place", "confirms", "may_decline"]
_MAY_DECLINE: Final = 4
# By zone.
_OFFERED: Final = ["offers_deck", "offers_hand", "offers_graveyard"]
_LOG_FULL: Final = -1


@final
class Cards:
    """What an observer is told of its game's cards. `describe` gives the `effect_features` of a parsed effect."""

    def __init__(self, ids: CardIds, effect_features: list[str], describe: Callable[[Any], list[float]]) -> None:
        self.ids = ids
        self.effect_features = effect_features
        self.describe = describe


@final
class Names:
    """What a game's observations list: each seat's slots, the topics of questions, the events that count as moves,
    and the fields of a card in hand, on the board and on offer.
    """

    def __init__(self, slots: str, topics: str, moves: str, hand: str, board: str, offers: str) -> None:
        self.slots = slots.split()
        self.topics = topics.split()
        self.moves = moves.split()
        self.hand = hand.split()
        self.board = board.split()
        self.offers = offers.split()


@final
class Part:
    """A matrix within the observation. A card's row has columns for some fields of its key and of its extra key."""

    def __init__(self, name: str, start: int, rows: list[str], features: list[str]) -> None:
        self.name = name
        self.start: i64 = start
        self.rows = rows
        self.features = features
        self.width: i64 = len(features)
        self.of_key = KeyColumns({})
        self.of_extra_key = KeyColumns({})

    def row(self, number: i64) -> i64:
        return self.start + number * self.width


class Observer(ActionIndexer[P]):
    """Writes a game's observations. Call `lay_out` once before any."""

    def __init__(self, seats: int, cards: Cards, names: Names, encoder: Encoder[P], extra_fields: Fields) -> None:
        super().__init__(seats, names.slots)
        self.cards = cards
        self.ids = cards.ids
        self.names = names
        self.encoder = encoder
        self.extra_fields = extra_fields.all
        # A game's own zone for face-down piles, if it has one.
        self.further_pile = NOBODY
        self.parts: list[Part] = []
        self.size = 0
        self._table = self._seats = self._hand = self._board = Part("", 0, [], [])
        self._offers = self._source = self._piles = self._history = self._table
        # How many of the encoder's inputs are about the table, and about each side.
        self._table_inputs: i64 = 0
        self._side_inputs: i64 = 0
        self._encoded = Encoded()
        self._extra = Encoded()
        self._topics = {topic: number for number, topic in enumerate(names.topics)}
        self._moves = {kind: number for number, kind in enumerate(names.moves)}
        self._moves["log_full"] = _LOG_FULL
        self._effects: dict[object, vec[float]] = {}
        self._pile_ids = vec[float]([0.0] * (seats * len(PILES) * (PILE_IDS + 1)))
        self._pile_sizes = vec[i64]([0] * (seats * len(PILES)))
        # Of the observation that is being written: where it goes, and the cards that ask and that "it" means.
        self._vector = SparseVector(0)
        self._offset: i64 = 0
        self._asking = NOBODY
        self._named = NO_ANSWERS

    # What each game supplies

    def add_table(self, position: P, viewer: int, extra: Encoded) -> None:
        """Add the inputs about the table that the encoder lacks."""
        raise NotImplementedError

    def add_seat(self, position: P, seat: int, viewer: int, extra: Encoded) -> None:
        raise NotImplementedError

    def extra_key(self, position: P, card: Card, viewer: int) -> i64:
        """The fields that the encoder lacks, of a card that the viewer can see."""
        raise NotImplementedError

    def encode(self, position: P, owner: int, viewer: int, encoded: Encoded) -> None:
        """Encode a seat of the viewer's team and the one opposite, from nothing that the viewer cannot see."""
        self.encoder.encode(position, viewer, encoded)

    def row_of(self, position: P, card: Card) -> int:
        """A card's row among its side's rows of `board`, or NO_INDEX."""
        return self.slot_of(position, card)

    def known_lists(self, position: P, viewer: int) -> i64:
        """A bit for each seat whose deck list the viewer knows."""
        return -1

    def write_other_offers(self, position: P, viewer: int, question: Question | None) -> None:
        """Call `write_offer` for the options of a decision that is not a question about cards."""

    # The layout

    def lay_out(self, position: P) -> None:
        """Name and place every number, given any position of the game."""
        inputs, names = self.encoder.legend(position).inputs, self.names
        of_side = [name.removeprefix("own_") for name in inputs if name.startswith("own_")]
        self._side_inputs = len(of_side)
        self._table_inputs = len(inputs) - 2 * len(of_side)
        of_table, of_seat, extra = Legend(), Legend(), Encoded()
        extra.legend = of_table
        self.add_table(position, 0, extra)
        extra.legend = of_seat
        self._add_seat(position, 0, 0, extra)

        seats = ["own", *[f"{'enemy' if on % 2 else 'ally'}{(on + 1) // 2}" for on in range(1, self.seats)]]
        question = _QUESTION + _OFFERED + [f"topic_{topic}" for topic in names.topics]
        question += [f"effect_{name}" for name in self.cards.effect_features]
        self._table = self._part("table", ["table"], inputs[: self._table_inputs] + of_table.inputs + question)
        self._seats = self._part("seats", seats, of_side + of_seat.inputs)
        self._hand = self._card_part("hand", _numbered(HAND_ROWS), ["id", "named", *names.hand])
        slots = [f"{seat}:{slot}" for seat in seats for slot in names.slots]
        self._board = self._card_part("board", slots, ["id", "named", "asks", *names.board])
        self._offers = self._card_part("offers", _numbered(OFFER_ROWS), ["id", "enemy", *names.offers])
        self._source = self._card_part("source", ["source"], self._offers.features)
        piles = [f"{seat}:{pile}" for seat in seats for pile in PILES]
        self._piles = self._part("piles", piles, ["cards", *[f"id_{place}" for place in range(PILE_IDS)]])
        moves = ["id", "id_of_source", *seats, *names.moves]
        self._history = self._part("history", _numbered(HISTORY_ROWS), moves)

    def _part(self, name: str, rows: list[str], features: list[str]) -> Part:
        part = Part(name, self.size, rows, features)
        self.parts.append(part)
        self.size += len(rows) * len(features)
        return part

    def _card_part(self, name: str, rows: list[str], features: list[str]) -> Part:
        part = self._part(name, rows, features)
        extra = _columns(self.extra_fields, features)
        taken = [field.name for field in extra]
        part.of_key = KeyColumns(_columns([each for each in self.encoder.fields if each.name not in taken], features))
        part.of_extra_key = KeyColumns(extra)
        return part

    # Observations

    def observe(self, state: MatchState, seat: int, vector: SparseVector, offset: i64) -> None:
        """Add the observation's entries to the vector, each `offset` places on."""
        log, common = state.log(), state.position
        position: Any = common
        question = common.question
        self._vector, self._offset = vector, offset
        self._asking, self._named = NOBODY, NO_ANSWERS
        if question is not None and question.seat == seat:
            frame = common.stack[-1]
            self._asking = frame.source
            if frame.it is not None:
                self._named = frame.it
        else:
            question = None
        for on in range(0, self.seats, 2):
            self._write_pair(position, (seat + on) % self.seats, seat)
        self._write_table(position, seat, question)
        self._write_piles(common, seat, self.known_lists(position, seat))
        self._write_history(log, seat)

    def _write_pair(self, position: P, owner: int, viewer: int) -> None:
        common: AnyPosition = position
        encoded, vector = self._encoded, self._vector
        self.encode(position, owner, viewer, encoded)
        self._write_seat(position, owner, viewer, self._table_inputs)
        self._write_seat(position, owner ^ 1, viewer, self._table_inputs + self._side_inputs)
        if owner == viewer:
            vector.put_all(self._offset + self._table.start, encoded.inputs, 0, self._table_inputs)
            self._write_hand(position, viewer)
        for place in range(encoded.card_count):
            card = common.cards[encoded.indexes[place]]
            slot = NO_INDEX if card.zone == HAND else self.row_of(position, card)
            if slot != NO_INDEX:
                row = self._offset + self._board.row(self.after(viewer, card.side) * len(self.slots) + slot)
                self._write_card(position, card, viewer, self._board, row, encoded.keys[place])
                if self._asking != NOBODY:
                    self._mark_named(card, row)
                    if card.index == self._asking:
                        vector.put(row + 2, 1.0)

    def _write_seat(self, position: P, seat: int, viewer: int, first_input: i64) -> None:
        row, extra = self._offset + self._seats.row(self.after(viewer, seat)), self._extra
        self._vector.put_all(row, self._encoded.inputs, first_input, self._side_inputs)
        self._add_seat(position, seat, viewer, extra)
        self._vector.put_all(row + self._side_inputs, extra.inputs, 0, extra.input_count)

    def _add_seat(self, position: P, seat: int, viewer: int, extra: Encoded) -> None:
        common: AnyPosition = position
        side = common.sides[seat]
        extra.clear()
        extra.flag("active", common.active == seat)
        extra.number("hand", len(side.hand), 10.0)
        extra.number("deck", len(side.deck), 20.0)
        extra.number("graveyard", len(side.grave), 20.0)
        self.add_seat(position, seat, viewer, extra)

    def _write_hand(self, position: P, viewer: int) -> None:
        common: AnyPosition = position
        hand = common.sides[viewer].hand
        # An encoder's first cards are those that the viewer can see of this hand.
        listed: i64 = 0
        for place in range(min(len(hand), HAND_ROWS)):
            card, row = hand[place], self._offset + self._hand.row(place)
            key: i64 = 0
            if card.is_seen_by(viewer):
                key = self._encoded.keys[listed]
                listed += 1
            self._write_card(position, card, viewer, self._hand, row, key)
            self._mark_named(card, row)

    def _mark_named(self, card: Card, row: i64) -> None:
        if self._named and card.index in self._named:
            self._vector.put(row + 1, 1.0)

    def _write_card(self, position: P, card: Card, viewer: int, part: Part, row: i64, key: i64) -> None:
        vector = self._vector
        part.of_key.unpack(key, row, vector)
        if card.is_seen_by(viewer):
            vector.put(row, self.ids.of(card.face))
            part.of_extra_key.unpack(self.extra_key(position, card, viewer), row, vector)
        else:
            vector.put(row, float(HIDDEN_CARD))

    def write_offer(self, position: P, number: int, card: Card, viewer: int) -> None:
        if number < OFFER_ROWS:
            self._write_off_board(position, card, viewer, self._offers, number)

    def _write_off_board(self, position: P, card: Card, viewer: int, part: Part, number: int) -> None:
        row = self._offset + part.row(number)
        self._write_card(position, card, viewer, part, row, 0)
        if (card.side ^ viewer) & 1:
            self._vector.put(row + 1, 1.0)

    def _write_table(self, position: P, viewer: int, question: Question | None) -> None:
        common: AnyPosition = position
        vector, extra = self._vector, self._extra
        place = self._offset + self._table.start + self._table_inputs
        extra.clear()
        self.add_table(position, viewer, extra)
        vector.put_all(place, extra.inputs, 0, extra.input_count)
        place += extra.input_count
        if common.waiting >> viewer & 1:
            vector.put(place, 1.0)
        if question is not None:
            self._write_question(position, question, place)
        if question is None or question.kind != PICK_CARD:
            self.write_other_offers(position, viewer, question)

    def _write_question(self, position: P, question: Question, place: i64) -> None:
        common: AnyPosition = position
        vector, frame = self._vector, common.stack[-1]
        vector.put(place + 1 + question.kind, 1.0)
        if question.optional:
            vector.put(place + _MAY_DECLINE, 1.0)
        place += len(_QUESTION)
        if question.kind == PICK_CARD:
            self._write_offered_cards(position, question, place)
        place += len(_OFFERED)
        if question.topic in self._topics:
            vector.put(place + self._topics[question.topic], 1.0)
        step = frame.steps[frame.next_step]
        if step.tree is not None:
            if step not in self._effects:
                self._effects[step] = vec[float](self.cards.describe(step.tree))
            features = self._effects[step]
            vector.put_all(place + len(self._topics), features, 0, len(features))
        if frame.source >= 0:
            self._write_off_board(position, common.cards[frame.source], question.seat, self._source, 0)

    def _write_offered_cards(self, position: P, question: Question, first_zone: i64) -> None:
        common: AnyPosition = position
        zones = 0
        for number, index in enumerate(question.options):
            card = common.cards[index]
            if self.slot_of(position, card) == NO_INDEX:
                self.write_offer(position, number, card, question.seat)
                zones |= 1 << card.zone
        for zone in range(len(_OFFERED)):
            if zones >> zone & 1:
                self._vector.put(first_zone + zone, 1.0)

    def _write_piles(self, position: AnyPosition, viewer: i64, known_lists: i64) -> None:
        """List each pile's ids from the lowest, so that nothing shows where a card lies."""
        ids, sizes, vector = self._pile_ids, self._pile_sizes, self._vector
        for pile in range(len(sizes)):
            sizes[pile] = 0
        seats, further_pile = i64(self.seats), i64(self.further_pile)
        for card in position.cards:
            side, zone = i64(card.side), i64(card.zone)
            pile = 3 * (side - viewer if side >= viewer else side - viewer + seats)
            if not i64(card.seen) >> viewer & 1:
                if not known_lists >> side & 1:
                    continue
            elif zone == GRAVE:
                pile += 2
            elif (zone <= ASIDE or zone == further_pile) and (zone != HAND or side != viewer):
                pile += 1
            else:
                continue
            # An insertion sort. The one place past PILE_IDS takes whatever does not fit.
            first, own = pile * (PILE_IDS + 1), self.ids.of(card.face)
            place = first + min(sizes[pile], i64(PILE_IDS))
            while place > first and ids[place - 1] > own:
                ids[place] = ids[place - 1]
                place -= 1
            ids[place] = own
            sizes[pile] += 1
        for pile in range(len(sizes)):
            row, size = self._offset + self._piles.row(pile), sizes[pile]
            if size:
                vector.put(row, limited(float(size) / PILE_IDS))
            for place in range(min(size, i64(PILE_IDS))):
                vector.put(row + 1 + place, ids[pile * (PILE_IDS + 1) + place])

    def _write_history(self, log: Chain, viewer: int) -> None:
        vector = self._vector
        rows: i64 = 0
        while log and rows < HISTORY_ROWS:
            event, log = cast(LoggedEvent, log[1]), cast(Chain, log[0])
            move = self._moves.get(event.kind)
            if move is None:
                continue
            if move == _LOG_FULL:
                # The moves before it are no longer the last ones.
                return
            row = self._offset + self._history.row(rows)
            self._write_mention(event.card, viewer, row)
            self._write_mention(event.source, viewer, row + 1)
            if event.seat >= 0:
                vector.put(row + 2 + self.after(viewer, event.seat), 1.0)
            vector.put(row + 2 + self.seats + move, 1.0)
            rows += 1

    def _write_mention(self, mention: Mention | None, viewer: int, place: i64) -> None:
        if mention is not None:
            face = mention.face
            if face is not None and mention.seen >> viewer & 1:
                self._vector.put(place, self.ids.of(face))
            else:
                self._vector.put(place, float(HIDDEN_CARD))


def _numbered(count: int) -> list[str]:
    return [str(number) for number in range(count)]


def _columns(fields: list[Field], features: list[str]) -> dict[Field, int]:
    return {field: features.index(field.name) for field in fields if field.name in features}
