"""Healing, preventing and dividing damage."""

from typing import Any, ClassVar, Final

from sampan.effects.combat.phrases import Heal
from sampan.effects.combat.position import Grant
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect, Noun
from sampan.games.pixel_tactics.phrases.effects import Targeted
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import Cards
from sampan.games.pixel_tactics.rules.stats import SHIELD

# A larger amount is divided in larger shares, so that it never takes more questions than this.
_MOST_SHARES: Final = 12


class HealDamage(Heal):
    stored_as: ClassVar = "heal_damage"
    en: ClassVar = ("<heal|remove> {amount:number} damage from {target}", "heal {target} <by|for> {amount}")
    ko: ClassVar = (
        "{target}의 피해를 {amount}<만큼|> <회복한다|치유한다|제거한다>",
        "{target}을/를 {amount}<만큼|> <회복한다|치유한다>",
    )


class HealFully(Targeted):
    stored_as: ClassVar = "heal_fully"
    en: ClassVar = ("<heal|remove> all damage from {target}", "fully heal {target}")
    ko: ClassVar = ("{target}의 피해를 <모두|전부> <회복한다|치유한다|제거한다>",)

    def run(self, position: PixelPosition, frame: Frame) -> None:
        for card in position.targets(frame, self.target):
            position.mend(card, card.damage, position.cards[frame.source])


class Prevent(Targeted):
    stored_as: ClassVar = "prevent"
    en: ClassVar = (
        "prevent the next {n} damage <to|dealt to> {target}",
        "prevent the next {n} damage <to|dealt to> {target} {duration}",
    )
    ko: ClassVar = (
        "{target}이/가 다음에 받을 피해를 {n}<만큼|> <막는다|방지한다>",
        "{duration} {target}이/가 다음에 받을 피해를 {n}<만큼|> <막는다|방지한다>",
    )
    implied: ClassVar = {"duration": "from now on"}
    n: int
    duration: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        for card in position.targets(frame, self.target):
            position.grant(card, Grant(SHIELD, self.n, self.duration, frame.source))

    def worth(self) -> float:
        return 0.5 * self.n * self.target.usual_count()


class Divided(Effect[PixelPosition]):
    """Damage or healing that its player divides, one share with each answer. A card takes all its shares at once."""

    gives: ClassVar = ("it", "choice")
    n: int
    noun: Noun[Any, Card]

    def share(self) -> int:
        return max((self.n + _MOST_SHARES - 1) // _MOST_SHARES, 1)

    def shares(self, position: PixelPosition, frame: Frame) -> dict[int, int]:
        """How much goes to each card, by index; nothing while a question is open."""
        fitting = [card for card in position.in_scope(frame) if self.noun.fits(position, frame, card)]
        cards: Cards = [card for card in position.choosable(frame.seat, fitting) if not card.is_corpse]
        shares: dict[int, int] = {}
        left = self.n
        while left and cards:
            card = cards[0] if len(cards) == 1 else position.choose_card(frame, "share", cards)
            if card is None:
                return {}
            shares[card.index] = shares.get(card.index, 0) + min(self.share(), left)
            left -= min(self.share(), left)
        frame.next_it = list(shares)
        return shares


class DivideDamage(Divided):
    stored_as: ClassVar = "divide_damage"
    en: ClassVar = (
        "deal {n} damage <divided|split|distributed><| as you choose| as you wish> <among|between> {noun:plural}",
        "<divide|split|distribute> {n} damage <among|between> {noun:plural}<| as you choose| as you wish>",
    )
    ko: ClassVar = ("{noun}들에게 {n}<만큼의|의|> 피해를 <원하는 대로 |><나누어|나눠> <준다|입힌다>",)

    def run(self, position: PixelPosition, frame: Frame) -> None:
        for index, amount in self.shares(position, frame).items():
            position.hurt(position.cards[index], amount, position.cards[frame.source], False)

    def worth(self) -> float:
        return 1.1 * self.n


class DivideHealing(Divided):
    stored_as: ClassVar = "divide_healing"
    en: ClassVar = (
        "<heal|remove> {n} damage <divided|split|distributed><| as you choose> <among|between> {noun:plural}",
    )
    ko: ClassVar = ("{noun}들의 피해를 {n}<만큼|> <원하는 대로 |><나누어|나눠> <회복한다|치유한다>",)

    def run(self, position: PixelPosition, frame: Frame) -> None:
        for index, amount in self.shares(position, frame).items():
            position.mend(position.cards[index], amount, position.cards[frame.source])

    def worth(self) -> float:
        return 0.5 * self.n
