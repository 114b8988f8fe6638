"""The One-Punch Man TCG's observation and action indexes. Each seat sees the board from its own end."""

from collections.abc import Callable
from typing import Any, Final, cast, final

from sampan.engine.actions import first_of, kind_of, seat_of, second_of
from sampan.engine.card import BOARD, Card
from sampan.engine.feature_buffers import FeatureRow
from sampan.engine.frame import Question
from sampan.engine.observation import HAND_ACTIONS, NO_INDEX, ObservationWriter, Observer
from sampan.games.one_punch.rules import action_kinds
from sampan.games.one_punch.rules.cards import MOST_LIMITED, NEXUS, PIECES, STATUS_NAMES, USED_THIS_GAME, PunchCard
from sampan.games.one_punch.rules.position import PunchPosition
from sampan.games.one_punch.rules.squares import SQUARES, square_name

_WINDOWS: Final = ["start", "deploy", "move", "attack", "ability", "end"]


def _seen_from(seat: int, square: int) -> int:
    return SQUARES - 1 - square if seat else square


@final
class PunchObserver(Observer[PunchPosition]):
    def __init__(self, seats: int, printed: dict[str, bytes], describe: Callable[[Any], bytes]) -> None:
        super().__init__(seats, printed, describe)
        self.deploy = self.block("deploy", HAND_ACTIONS)
        self.move = self.block("move", PIECES, SQUARES)
        self.attack = self.block("attack", PIECES, PIECES + 1)
        self.activate = self.block("activate", PIECES + 1, MOST_LIMITED)
        self.finish = self.block("finish", PIECES)
        self.end = self.block("end")
        self.place = self.block("place", SQUARES)

    def topic_names(self) -> list[str]:
        return ["target", "may", "place", "retire", "exhausted"]

    def table_names(self) -> list[str]:
        return ["turn", "turns_left", "die", *[f"window_{window}" for window in _WINDOWS]]

    def write_table(self, feature_row: FeatureRow, position: PunchPosition, viewer: int) -> None:
        position.refresh()
        feature_row.number(position.turn)
        feature_row.number(position.options.turn_limit - position.turn)
        feature_row.number(position.die)
        feature_row.bits(1 << _WINDOWS.index(position.window) if position.window else 0, len(_WINDOWS))

    def seat_names(self) -> list[str]:
        return ["deploy", "energy", *[f"on_{square_name(square)}" for square in range(SQUARES)]]

    def write_seat(self, feature_row: FeatureRow, position: PunchPosition, seat: int, viewer: int) -> None:
        side = position.sides[seat]
        feature_row.number(side.deploy)
        feature_row.number(side.energy)
        squares = 1 << _seen_from(viewer, side.nexus.square)
        for unit in side.units:
            squares |= 1 << _seen_from(viewer, unit.square)
        feature_row.bits(squares, SQUARES)

    def live_names(self) -> list[str]:
        dials = ["health", "full_health", "attack", "speed", "range", "steps_left", "guard", "file", "rank"]
        return ["spent", *dials, *STATUS_NAMES, "attacked", "acted", "finished", "used_ability"]

    def write_live(self, feature_row: FeatureRow, position: PunchPosition, card: Card, viewer: int) -> None:
        unit = cast(PunchCard, card)
        feature_row.flag(unit.has_spent())
        if unit.zone != BOARD:
            feature_row.bits(0, self.live_count - 1)
            return
        square = _seen_from(viewer, unit.square)
        feature_row.number(max(unit.life - unit.damage, 0))
        feature_row.number(max(unit.life, 0))
        feature_row.number(unit.strength())
        feature_row.number(max(unit.speed, 0))
        feature_row.number(max(unit.range, 0))
        feature_row.number(unit.steps_left())
        feature_row.number(unit.less_damage + unit.less_from_attacks)
        feature_row.number(square % 5)
        feature_row.number(square // 5)
        for status in range(5):
            feature_row.number(unit.count(status))
        used_ability = unit.persistent_flags & ~USED_THIS_GAME != 0
        feature_row.bits(
            int(unit.is_out_of_attacks()) | int(unit.acted) << 1 | int(unit.finished) << 2 | int(used_ability) << 3, 4
        )

    def slot_names(self) -> list[str]:
        return ["A", "B", "C", "D", "nexus"]

    def write_board(self, writer: ObservationWriter, position: PunchPosition, seat: int) -> None:
        side = position.sides[seat]
        written = 0
        for unit in side.units:
            writer.skip(unit.piece - written)
            self.write_card(writer, position, unit)
            written = unit.piece + 1
        writer.skip(NEXUS - written)
        self.write_card(writer, position, side.nexus)

    def slot_of(self, position: PunchPosition, card: Card) -> int:
        return cast(PunchCard, card).piece if card.zone == BOARD else NO_INDEX

    def move_index(self, position: PunchPosition, action: int) -> int:
        kind, first, second = kind_of(action), first_of(action), second_of(action)
        if kind == action_kinds.MOVE:
            return self.move.at(first, _seen_from(seat_of(action), second))
        if kind == action_kinds.DEPLOY:
            return self.deploy.at(first)
        if kind == action_kinds.ATTACK:
            return self.attack.at(first, second)
        if kind == action_kinds.ACTIVATE:
            return self.activate.at(first, second)
        return self.finish.at(first) if kind == action_kinds.FINISH else self.end.start

    def place_index(self, position: PunchPosition, question: Question, number: int) -> int:
        if question.topic != "place":
            return self.offer.at(number)
        return self.place.at(_seen_from(question.seat, question.options[number]))
