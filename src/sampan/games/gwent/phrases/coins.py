"""Effects on a player's Coins."""

from typing import ClassVar

from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.games.gwent.rules.position import GwentPosition


class GainCoins(Effect[GwentPosition]):
    stored_as: ClassVar = "gain_coins"
    category: ClassVar = "scalable"
    en: ClassVar = ("gain {n} coin/coins",)
    ko: ClassVar = ("동전 {n}<개|>을/를 <얻는다|획득한다>",)
    keywords: ClassVar = ("coins",)
    n: int

    def run(self, position: GwentPosition, frame: Frame) -> None:
        position.gain_coins(frame.seat, self.n * frame.scale)

    def worth(self) -> float:
        return 0.8 * self.n
