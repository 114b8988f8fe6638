"""Effects on a player's Coins."""

from typing import Any, ClassVar, Final, cast

from sampan.effects.amounts import AnyAmount, may_ask
from sampan.effects.players import ByPlayer
from sampan.effects.position import AnyEffectPosition
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Amount, Effect, Watched
from sampan.games.gwent.phrases.triggers import GwentTrigger
from sampan.games.gwent.rules.cards import GwentCard
from sampan.games.gwent.rules.events import COINS_OVERFLOWED
from sampan.games.gwent.rules.player_rules import HOARD_DISCOUNT, rule_change
from sampan.games.gwent.rules.position import FEE_SPENT, GwentPosition
from sampan.games.gwent.rules.side import MOST_COINS

EXCESS_COINS: Final = "excess_coins"


class GainCoins(ByPlayer):
    stored_as: ClassVar = "gain_coins"
    category: ClassVar = "scalable"
    en: ClassVar = ("gain {n} coin/coins", "{player} gains/gain {n} coin/coins")
    ko: ClassVar = (
        "동전 {n}<개|>을/를 <얻는다|획득한다>",
        "{player}<이/가|은/는> 동전 {n}<개|>을/를 <얻는다|획득한다>",
    )
    gives: ClassVar = (EXCESS_COINS,)
    keywords: ClassVar = ("coins",)
    n: int

    def act(self, position: AnyEffectPosition, frame: Frame, seat: int) -> None:
        gain(cast(GwentPosition, position), frame, seat, self.n * frame.scale + self.added(position, frame))

    def own_worth(self) -> float:
        return 0.8 * self.n


class GainCoinsEqual(Effect[GwentPosition]):
    stored_as: ClassVar = "gain_coins_equal"
    en: ClassVar = ("gain coins equal to {amount@worked_out}",)
    ko: ClassVar = ("{amount@worked_out}만큼 동전을 얻는다", "동전을 {amount@worked_out}만큼 얻는다")
    gives: ClassVar = (EXCESS_COINS,)
    keywords: ClassVar = ("coins",)
    amount: AnyAmount

    def run(self, position: GwentPosition, frame: Frame) -> None:
        amount = self.amount.of(position, frame, None)
        if position.question is None:
            gain(position, frame, frame.seat, amount)

    def worth(self) -> float:
        return 0.8 * self.amount.usual()


def gain(position: GwentPosition, frame: Frame, seat: int, amount: int) -> None:
    frame.note(EXCESS_COINS, max(position.sides[seat].coins + amount - MOST_COINS, 0))
    position.gain_coins(seat, max(amount, 0), position.cards[frame.source])


class SpendCoins(Effect[GwentPosition]):
    """With too few Coins, it spends none."""

    stored_as: ClassVar = "spend_coins"
    en: ClassVar = ("<spend|pay> {amount:number} coin/coins", "<spend|pay> coins equal to {amount}")
    ko: ClassVar = ("동전 {amount:number}개를 쓴다", "{amount}만큼 동전을 쓴다", "동전을 {amount}만큼 쓴다")
    keywords: ClassVar = ("coins",)
    amount: AnyAmount

    def can_succeed(self, position: GwentPosition, frame: Frame) -> bool:
        return may_ask(self.amount) or self.amount.of(position, frame, None) <= position.sides[frame.seat].coins

    def run(self, position: GwentPosition, frame: Frame) -> None:
        amount = self.amount.of(position, frame, None)
        if position.question is None:
            frame.done = int(amount <= position.sides[frame.seat].coins)
            frame.note("spent", amount * frame.done)
            position.gain_coins(frame.seat, -amount * frame.done)

    def worth(self) -> float:
        return -0.8 * self.amount.usual()


class HoardedCoins(Amount[GwentPosition]):
    """In a Fee's own text, those that its player had before paying."""

    stored_as: ClassVar = "hoarded_coins"
    category: ClassVar = "simple_measure"
    en: ClassVar = ("your hoarded coins",)
    ko: ClassVar = ("내 비축 동전 수",)
    reads: ClassVar = ("tokens",)

    def of(self, position: GwentPosition, frame: Frame, target: Card | None) -> int:
        easing = rule_change(position, frame.seat, HOARD_DISCOUNT) if position.has_rule_changes else 0
        return (position.sides[frame.seat].coins + frame.noted(FEE_SPENT) + easing) * frame.scale


class ExcessCoins(Amount[GwentPosition]):
    """Of the last Coins that this ability gained."""

    stored_as: ClassVar = "excess_coins"
    category: ClassVar = "simple_measure"
    en: ClassVar = ("the coins that did not fit",)
    ko: ClassVar = ("한도를 넘은 동전 수",)
    needs: ClassVar = (EXCESS_COINS,)
    keywords: ClassVar = ("coins",)

    def of(self, position: GwentPosition, frame: Frame, target: Card | None) -> int:
        return frame.noted(EXCESS_COINS) * frame.scale


class GivesExcess(GwentTrigger):
    stored_as: ClassVar = "gives_excess"
    en: ClassVar = ("when {watched} gives you more coins than fit",)
    ko: ClassVar = ("{watched}이/가 한도를 넘는 동전을 준다",)
    event: ClassVar = COINS_OVERFLOWED
    gives: ClassVar = ("hurt",)
    keywords: ClassVar = ("coins",)
    watched: Watched[Any, Any]

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return position.player == frame.seat and subject is not None and self.watched.fits(position, frame, subject)
