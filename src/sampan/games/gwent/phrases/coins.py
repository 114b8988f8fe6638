"""Effects on a player's Coins."""

from typing import ClassVar, cast

from sampan.effects.players import ByPlayer
from sampan.effects.position import AnyEffectPosition
from sampan.engine.frame import Frame
from sampan.games.gwent.rules.position import GwentPosition


class GainCoins(ByPlayer):
    stored_as: ClassVar = "gain_coins"
    category: ClassVar = "scalable"
    en: ClassVar = ("gain {n} coin/coins", "{player} gains/gain {n} coin/coins")
    ko: ClassVar = (
        "동전 {n}<개|>을/를 <얻는다|획득한다>",
        "{player}<이/가|은/는> 동전 {n}<개|>을/를 <얻는다|획득한다>",
    )
    keywords: ClassVar = ("coins",)
    n: int

    def act(self, position: AnyEffectPosition, frame: Frame, seat: int) -> None:
        cast(GwentPosition, position).gain_coins(seat, self.n * frame.scale)

    def own_worth(self) -> float:
        return 0.8 * self.n
