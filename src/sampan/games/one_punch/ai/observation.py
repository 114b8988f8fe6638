"""The One-Punch Man TCG's observation and action indexes. Each seat sees the board from its own end."""

from typing import Final, cast, final

from mypy_extensions import i64

from sampan.engine.action_indexes import HAND_ROWS, NO_INDEX
from sampan.engine.actions import first_of, kind_of, seat_of, second_of
from sampan.engine.card import BOARD, Card
from sampan.engine.encoder import Encoded, Fields
from sampan.engine.frame import Question
from sampan.engine.observation import Cards, Names, Observer
from sampan.games.one_punch.ai.encoder import PunchEncoder
from sampan.games.one_punch.rules import action_kinds
from sampan.games.one_punch.rules.cards import MOST_LIMITED, PIECES, STATUS_NAMES, PunchCard
from sampan.games.one_punch.rules.position import PunchPosition
from sampan.games.one_punch.rules.squares import SQUARES, square_name

# The encoder has the other two, "start" and "end".
_WINDOWS: Final = [(window, f"window_{window}") for window in ("deploy", "move", "attack", "ability")]
_ON_SQUARE: Final = [f"on_{square_name(square)}" for square in range(SQUARES)]

_EXTRA: Final = Fields()
_FILE: Final = _EXTRA.add("file", 3, 4)
_RANK: Final = _EXTRA.add("rank", 3, 4)
_DAMAGE: Final = _EXTRA.add("damage", 5, 8)
_ACTED: Final = _EXTRA.add("acted")
_FINISHED: Final = _EXTRA.add("finished")
_SPENT: Final = _EXTRA.add("spent")

_NAMES: Final = Names(
    slots="A B C D nexus",
    topics="target may place retire exhausted",
    moves="deploy move attack special ability retire turn",
    hand="tokens_short spent",
    board="file rank health damage attack speed range guard in_start_zone nearest_enemy steps_left may_attack acted "
    "finished threat may_fall best_attack reaches_nexus spent used_ability " + " ".join(STATUS_NAMES),
    offers="spent",
)


def _seen_from(seat: int, square: int) -> int:
    return SQUARES - 1 - square if seat else square


@final
class PunchObserver(Observer[PunchPosition]):
    def __init__(self, seats: int, cards: Cards) -> None:
        super().__init__(seats, cards, _NAMES, PunchEncoder(), _EXTRA)
        self.deploy = self.block("deploy", HAND_ROWS)
        self.move = self.block("move", PIECES, SQUARES)
        self.attack = self.block("attack", PIECES, PIECES + 1)
        self.activate = self.block("activate", PIECES + 1, MOST_LIMITED)
        self.finish = self.block("finish", PIECES)
        self.end = self.block("end")
        self.place = self.block("place", SQUARES)

    def add_table(self, position: PunchPosition, viewer: int, extra: Encoded) -> None:
        extra.number("die", position.die, 6.0)
        for window, name in _WINDOWS:
            extra.flag(name, position.window == window)

    def add_seat(self, position: PunchPosition, seat: int, viewer: int, extra: Encoded) -> None:
        side = position.sides[seat]
        extra.number("tokens_now", side.deploy, 5.0)
        extra.number("energy_now", side.energy, 4.0)
        squares: i64 = 1 << _seen_from(viewer, side.nexus.square)
        for unit in side.units:
            squares |= 1 << _seen_from(viewer, unit.square)
        extra.flags(_ON_SQUARE, squares)

    def extra_key(self, position: PunchPosition, card: Card, viewer: int) -> i64:
        unit = cast(PunchCard, card)
        key = _SPENT.when(unit.has_spent())
        if unit.zone == BOARD:
            square = _seen_from(viewer, unit.square)
            key |= _FILE.of(square % 5) | _RANK.of(square // 5) | _DAMAGE.of(unit.damage)
            key |= _ACTED.when(unit.acted) | _FINISHED.when(unit.finished)
        return key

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
