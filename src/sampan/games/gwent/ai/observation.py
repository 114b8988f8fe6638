"""Gwent's observation and action indexes. Both editions have the same layout."""

from collections.abc import Callable
from typing import Any, Final, cast, final

from sampan.engine.actions import first_of, kind_of, second_of
from sampan.engine.card import BOARD, Card
from sampan.engine.feature_buffers import FeatureRow
from sampan.engine.frame import Question
from sampan.engine.observation import HAND_ACTIONS, NO_INDEX, OFFER_ROWS, ObservationWriter, Observer
from sampan.games.gwent.rules import action_kinds, turn_flow
from sampan.games.gwent.rules.cards import LEADER_ZONE, STATUS_NAMES, GwentCard
from sampan.games.gwent.rules.places import ROW_SIZE, gap_at, place_of, row_at, seat_at
from sampan.games.gwent.rules.position import GwentPosition

_ROWS: Final = ("melee", "ranged", "siege")
_USERS: Final = 3 * ROW_SIZE + 2


@final
class GwentObserver(Observer[GwentPosition]):
    def __init__(self, seats: int, printed: dict[str, bytes], describe: Callable[[Any], bytes]) -> None:
        super().__init__(seats, printed, describe)
        self.mulligan = self.block("mulligan", HAND_ACTIONS)
        self.keep = self.block("keep")
        self.play = self.block("play", HAND_ACTIONS)
        self.discard = self.block("discard", HAND_ACTIONS)
        self.order = self.block("order", _USERS)
        self.fee = self.block("fee", _USERS)
        self.passing = self.block("pass")
        self.end = self.block("end")
        self.leader = self.block("leader")
        self.place = self.block("place", 6, ROW_SIZE)
        self.row = self.block("row", 6)
        self.option = self.block("option", 2)

    def topic_names(self) -> list[str]:
        return ["target", "may", "place", "row", "middle", "card", "option", "tribute"]

    def table_names(self) -> list[str]:
        return ["round", "mulligan", "started_round", "used_card", "used_ability", "used_leader", "lead"]

    def write_table(self, feature_row: FeatureRow, position: GwentPosition, viewer: int) -> None:
        feature_row.number(position.round)
        feature_row.flag(position.stage == turn_flow.MULLIGANS)
        feature_row.flag(position.starter == viewer)
        feature_row.flag(position.used_card)
        feature_row.flag(position.used_ability)
        feature_row.flag(position.used_leader)
        feature_row.number(position.sides[viewer].score() - position.sides[1 - viewer].score())

    def seat_names(self) -> list[str]:
        return ["score", "wins", "passed", "coins", "mulligans"]

    def write_seat(self, feature_row: FeatureRow, position: GwentPosition, seat: int, viewer: int) -> None:
        side = position.sides[seat]
        feature_row.number(side.score())
        feature_row.number(side.wins)
        feature_row.flag(side.passed)
        feature_row.number(side.coins)
        feature_row.number(side.mulligans)

    def live_names(self) -> list[str]:
        counts = ["power", "base_power", "armor", "charges", "cooldown", "timer", "turns"]
        return [*counts, *list(STATUS_NAMES.values())[:8], "ready", "face_down", "revealed"]

    def write_live(self, feature_row: FeatureRow, position: GwentPosition, card: Card, viewer: int) -> None:
        own = cast(GwentCard, card)
        is_out = own.zone == BOARD or own.zone == LEADER_ZONE
        feature_row.number(own.power)
        feature_row.number(own.base)
        feature_row.number(own.armor)
        feature_row.number(own.charges if own.printed.orders or own.printed.is_leader else 0)
        feature_row.number(own.cooldown)
        feature_row.number(own.timer())
        feature_row.number(own.turns)
        feature_row.bits(own.statuses & 255, 8)
        is_ready = is_out and len(own.printed.orders) > 0 and position.order_looks_ready(own, viewer)
        feature_row.bits(int(is_ready) | int(own.face_down) << 1 | int(own.revealed) << 2, 3)

    def slot_names(self) -> list[str]:
        units = [f"{row}-{place + 1}" for row in _ROWS for place in range(ROW_SIZE)]
        return [*units, "leader", "stratagem", *[f"{row}-effect" for row in _ROWS]]

    def write_board(self, writer: ObservationWriter, position: GwentPosition, seat: int) -> None:
        side = position.sides[seat]
        for cards in side.rows:
            self.write_cards(writer, position, cards, ROW_SIZE)
        writer.skip((3 - len(side.rows)) * ROW_SIZE)
        self.write_card(writer, position, side.leader)
        self.write_card(writer, position, side.stratagem)
        for row in range(3):
            self.write_card(writer, position, position.row_effect(place_of(seat, row)))

    def write_other_offers(self, writer: ObservationWriter, position: GwentPosition) -> int:
        question = writer.question
        if question is None or question.topic != "card":
            return 0
        numbers = question.options[:OFFER_ROWS]
        for number in numbers:
            card = GwentCard(position.config.by_number[number], len(position.cards), writer.seat)
            card.seen = 1 << writer.seat
            self.write_card(writer, position, card)
        return len(numbers)

    def slot_of(self, position: GwentPosition, card: Card) -> int:
        own = cast(GwentCard, card)
        if own.zone != BOARD:
            return NO_INDEX
        return own.row * ROW_SIZE + position.sides[own.side].rows[own.row].index(own)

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
