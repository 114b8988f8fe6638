"""Conditions on the room in a hand or on a row."""

from typing import ClassVar

from sampan.effects.piles import holders_of
from sampan.engine.frame import Frame
from sampan.engine.phrase import Condition
from sampan.games.gwent.phrases.rows import Rows
from sampan.games.gwent.rules.position import GwentPosition


class RowIsFull(Condition[GwentPosition]):
    stored_as: ClassVar = "row_is_full"
    en: ClassVar = ("there is no <space|room> on {rows}",)
    ko: ClassVar = ("{rows}에 빈자리가 없다면",)
    rows: Rows

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return not any(position.has_room(row) for row in self.rows.candidates(position, frame))


class HandIsFull(Condition[GwentPosition]):
    stored_as: ClassVar = "hand_is_full"
    en: ClassVar[tuple[str, ...]] = ("{holder@one_holder} hand is full",)
    ko: ClassVar[tuple[str, ...]] = ("{holder@one_holder} 손이 가득 찼다면",)
    holder: int

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return len(position.sides[holders_of(self.holder, frame)[0]].hand) >= position.config.hand_limit


class HandHasRoom(HandIsFull):
    stored_as: ClassVar = "hand_has_room"
    en: ClassVar = ("{holder@one_holder} hand is not full",)
    ko: ClassVar = ("{holder@one_holder} 손이 가득 차지 않았다면",)

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        return not super().holds(position, frame)
