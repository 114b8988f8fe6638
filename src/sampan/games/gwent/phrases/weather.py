"""Laying hazards and boons on rows, and clearing them."""

from typing import ClassVar

from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.games.gwent.phrases.rows import Rows
from sampan.games.gwent.rules.cards import GwentFace
from sampan.games.gwent.rules.position import GwentPosition, is_hazard


class LayRowEffect(Effect[GwentPosition]):
    """Lay a row effect on some rows: the card whose text this is, unless a subclass names another."""

    keywords: ClassVar = ("row_effect",)
    aspect: ClassVar = "duration"
    rows: Rows
    n: int

    def run(self, position: GwentPosition, frame: Frame) -> None:
        turns = self.n + self.added(position, frame)
        # With no number it lasts the round, but a number that is raised from 0 must come to something.
        for place in self.rows.select(position, frame) if turns > 0 or self.addends is None else []:
            position.lay_row_effect(self.face(position, frame), place, turns, position.cards[frame.source])

    def face(self, position: GwentPosition, frame: Frame) -> GwentFace:
        return position.cards[frame.source].printed

    def worth(self) -> float:
        return 1.6 * (self.n or 4)


class ApplyRowEffect(LayRowEffect):
    stored_as: ClassVar = "apply_row_effect"
    en: ClassVar = ("apply {row_effect} to {rows}", "apply {row_effect} to {rows} for {n} turn/turns")
    ko: ClassVar = ("{rows}에 {row_effect}을/를 적용한다", "{rows}에 {row_effect}을/를 {n}턴 동안 적용한다")
    implied: ClassVar = {"n": "0"}
    row_effect: str

    def face(self, position: GwentPosition, frame: Frame) -> GwentFace:
        return position.config.faces[self.row_effect]


class ClearRowEffects(Effect[GwentPosition]):
    """Remove row effects. `weather` has a bit for hazards and one for boons."""

    stored_as: ClassVar = "clear_row_effects"
    en: ClassVar = (
        "<clear|remove> <all |>{weather} from your side",
        "<clear|remove> <all |>{weather} from {rows}",
    )
    ko: ClassVar = (
        "<내 진영의|아군 진영에 적용된> <모든 |>{weather}을/를 <제거한다|없앤다>",
        "{rows}<의|에 적용된> <모든 |>{weather}을/를 <제거한다|없앤다>",
    )
    implied: ClassVar = {"rows": "each allied row"}
    keywords: ClassVar = ("row_effect",)
    weather: int
    rows: Rows

    def run(self, position: GwentPosition, frame: Frame) -> None:
        for place in self.rows.select(position, frame):
            effect = position.row_effect(place)
            if effect is not None and self.weather & (1 if is_hazard(effect) else 2):
                position.remove_row_effect(effect)

    def worth(self) -> float:
        return 1.0
