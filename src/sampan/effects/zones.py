"""Effects that move cards between piles in any game."""

from typing import ClassVar

from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.engine.position import AnyPosition


class Draw(Effect[AnyPosition]):
    stored_as: ClassVar = "draw"
    category: ClassVar = "scalable"
    en: ClassVar = ("draw {count} card/cards",)
    ko: ClassVar = ("카드를 {count} <장|개|> 뽑는다", "카드 {count} <장|개|>을/를 뽑는다")
    count: int

    def run(self, position: AnyPosition, frame: Frame) -> None:
        for _ in range(min(self.count * frame.scale, len(position.sides[frame.seat].deck))):
            position.draw(frame.seat)

    def worth(self) -> float:
        return self.count * 3.0
