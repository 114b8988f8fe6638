"""Gwent's observation and action indexes. Both editions have the same layout."""

from typing import Final, cast, final

from mypy_extensions import i64

from sampan.engine.action_indexes import HAND_ROWS, NO_INDEX
from sampan.engine.actions import first_of, kind_of, second_of
from sampan.engine.card import BOARD, Card
from sampan.engine.encoder import Encoded, Fields
from sampan.engine.frame import Question
from sampan.engine.observation import Cards, Names, Observer
from sampan.games.gwent.ai.encoder import GwentEncoder
from sampan.games.gwent.rules import action_kinds
from sampan.games.gwent.rules.cards import ROW_EFFECT_ZONE, STATUS_NAMES, GwentCard
from sampan.games.gwent.rules.config import GwentConfig
from sampan.games.gwent.rules.places import ROW_SIZE, gap_at, place_of, row_at, seat_at
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.ratings import NO_RATINGS, Ratings

_ROWS: Final = ("melee", "ranged", "siege")
_LEADER: Final = 3 * ROW_SIZE
_STRATAGEM: Final = _LEADER + 1
# The cards that can have an Order. The rows' effects come after them.
_USERS: Final = _STRATAGEM + 1

_EXTRA: Final = Fields()
_OFFERED_POWER: Final = _EXTRA.add("current_power", 6, 8)
_BOOST: Final = _EXTRA.add("boost", 6, 8)
_COOLDOWN: Final = _EXTRA.add("cooldown", 3, 2)
_REVEALED: Final = _EXTRA.add("revealed")

_NAMES: Final = Names(
    slots=" ".join([f"{row}-{place + 1}" for row in _ROWS for place in range(ROW_SIZE)])
    + " leader stratagem melee-effect ranged-effect siege-effect",
    topics="target may place row middle card option tribute",
    moves="mulligan play discard order pass round_end",
    hand="power armor worth revealed",
    board="power damage boost armor charges cooldown ready timer turns bleeding face_down order_worth turn_worth "
    + " ".join(STATUS_NAMES.values()),
    offers="current_power",
)


@final
class GwentObserver(Observer[GwentPosition]):
    def __init__(self, seats: int, cards: Cards) -> None:
        super().__init__(seats, cards, _NAMES, GwentEncoder(), _EXTRA)
        self._rated: GwentConfig | None = None
        self._ratings = NO_RATINGS
        self.mulligan = self.block("mulligan", HAND_ROWS)
        self.keep = self.block("keep")
        self.play = self.block("play", HAND_ROWS)
        self.discard = self.block("discard", HAND_ROWS)
        self.order = self.block("order", _USERS)
        self.fee = self.block("fee", _USERS)
        self.passing = self.block("pass")
        self.end = self.block("end")
        self.leader = self.block("leader")
        self.place = self.block("place", 6, ROW_SIZE)
        self.row = self.block("row", 6)
        self.option = self.block("option", 2)

    def encode(self, position: GwentPosition, owner: int, viewer: int, encoded: Encoded) -> None:
        ratings, position.ratings = position.ratings, self._estimates(position.config)
        try:
            self.encoder.encode(position, viewer, encoded)
        finally:
            position.ratings = ratings

    def _estimates(self, config: GwentConfig) -> list[Ratings]:
        """Each card's rating from its text alone. The bots' own ratings take playouts, and depend on the deck."""
        if config is not self._rated:
            ratings = Ratings()
            for face in config.faces.values():
                ratings.rate(face, NO_RATINGS[0].of(face))
            self._rated, self._ratings = config, [ratings, ratings]
        return self._ratings

    def add_table(self, position: GwentPosition, viewer: int, extra: Encoded) -> None:
        extra.number("round", position.round, 3.0)
        extra.flag("used_ability", position.used_ability)
        extra.flag("used_leader", position.used_leader)

    def add_seat(self, position: GwentPosition, seat: int, viewer: int, extra: Encoded) -> None:
        side = position.sides[seat]
        extra.number("mulligans", side.mulligans, 3.0)
        extra.flag("leader_unspent", side.leader.charges != 0)

    def extra_key(self, position: GwentPosition, card: Card, viewer: int) -> i64:
        own = cast(GwentCard, card)
        key = _OFFERED_POWER.of(own.power) | _BOOST.of(own.power - own.base)
        return key | _COOLDOWN.of(own.cooldown) | _REVEALED.when(own.revealed)

    def write_other_offers(self, position: GwentPosition, viewer: int, question: Question | None) -> None:
        if question is not None and question.topic == "card":
            for place, number in enumerate(question.options):
                card = GwentCard(position.config.by_number[number], len(position.cards), viewer)
                card.seen = 1 << viewer
                self.write_offer(position, place, card, viewer)

    def row_of(self, position: GwentPosition, card: Card) -> int:
        own = cast(GwentCard, card)
        if own.zone == BOARD:
            return self.slot_of(position, own)
        if own.zone == ROW_EFFECT_ZONE:
            return _USERS + own.row if position.row_effect(place_of(own.side, own.row)) is own else NO_INDEX
        return _LEADER if own is position.sides[own.side].leader else _STRATAGEM

    def slot_of(self, position: GwentPosition, card: Card) -> int:
        own = cast(GwentCard, card)
        if own.zone != BOARD:
            return NO_INDEX
        row, place = position.sides[own.side].rows[own.row], 0
        while row[place] is not own:
            place += 1
        return own.row * ROW_SIZE + place

    def move_index(self, position: GwentPosition, action: int) -> int:
        kind, first = kind_of(action), first_of(action)
        if kind == action_kinds.PLAY:
            return self.play.at(first)
        if kind == action_kinds.DISCARD:
            return self.discard.at(first)
        if kind == action_kinds.MULLIGAN:
            return self.mulligan.at(first)
        if kind == action_kinds.ORDER or kind == action_kinds.FEE:
            return (self.order if kind == action_kinds.ORDER else self.fee).at(first * ROW_SIZE + second_of(action))
        if kind == action_kinds.PASS:
            return self.passing.start
        return (
            self.end.start
            if kind == action_kinds.END
            else self.keep.start
            if kind == action_kinds.KEEP
            else self.leader.start
        )

    def place_index(self, position: GwentPosition, question: Question, number: int) -> int:
        place = question.options[number]
        row = 3 * (seat_at(place) ^ question.seat) + row_at(place)
        if question.topic == "place":
            return self.place.at(row, gap_at(place))
        if question.topic == "row":
            return self.row.at(row)
        return self.option.at(number) if question.topic == "option" else self.offer.at(number)
