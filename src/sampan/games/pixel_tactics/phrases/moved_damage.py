"""Moving damage from card to card, which neither deals nor heals it (PT-54)."""

from typing import Any, ClassVar, Final

from sampan.engine.frame import Frame
from sampan.engine.phrase import Amount, Selector
from sampan.games.pixel_tactics.phrases.effects import Targeted
from sampan.games.pixel_tactics.rules.cards import PixelCard
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import Cards

# A larger amount moves in larger steps, so that it never takes more questions than this.
_MOST_STEPS: Final = 12


class MovingDamage(Targeted):
    keywords: ClassVar = ("move_damage",)
    target2: Selector[Any, Any]

    def run(self, position: PixelPosition, frame: Frame) -> None:
        givers = position.targets(frame, self.target)
        spoken_of = frame.next_it
        frame.done = 0
        others = [card for card in position.in_scope(frame) if card.is_alive() and (card not in givers or givers[1:])]
        others = position.affected(frame, others)
        takers: Cards = self.target2.select_from(position, frame, others) if any(c.damage for c in givers) else []
        frame.next_it = spoken_of
        if not takers or not position.can_touch(frame.seat, takers[0].side):
            return
        taker = takers[0]
        givers = [card for card in givers if card.damage and card is not taker]
        amounts = self.amounts(position, frame, givers)
        for at in range(len(givers) if position.question is None else 0):
            if amounts[at]:
                _move(position, givers[at], taker, amounts[at])
                frame.done += 1

    def amounts(self, position: PixelPosition, frame: Frame, givers: Cards) -> list[int]:
        """How much leaves each of them."""
        raise NotImplementedError


def _move(position: PixelPosition, giver: PixelCard, taker: PixelCard, amount: int) -> None:
    giver.damage -= amount
    taker.damage += amount
    position.note_damage()
    position.emit("move_damage", taker.side, taker, giver, amount)


class MoveAllDamage(MovingDamage):
    stored_as: ClassVar = "move_all_damage"
    en: ClassVar = ("<move|transfer> all<| the| of the> damage <from|on> {target} <to|onto> {target2}",)
    ko: ClassVar = ("{target}의 피해를 <모두|전부> {target2}에게 옮긴다",)

    def amounts(self, position: PixelPosition, frame: Frame, givers: Cards) -> list[int]:
        return [card.damage for card in givers]

    def worth(self) -> float:
        return 4.0


class MoveDamage(MovingDamage):
    stored_as: ClassVar = "move_damage"
    en: ClassVar[tuple[str, ...]] = (
        "<move|transfer> {amount:number} damage from {target} <to|onto> {target2}",
        "<move|transfer> damage equal to {amount} from {target} <to|onto> {target2}",
    )
    ko: ClassVar[tuple[str, ...]] = ("{target}의 피해를 {amount}<만큼|> {target2}에게 옮긴다",)
    amount: Amount[Any]

    def amounts(self, position: PixelPosition, frame: Frame, givers: Cards) -> list[int]:
        return [min(self.amount.of(position, frame, card), card.damage) for card in givers]

    def worth(self) -> float:
        return 0.8 * self.amount.usual() * self.target.usual_count()


def _as_chosen(position: PixelPosition, frame: Frame, givers: Cards, limits: list[int], most: int) -> list[int]:
    """Its player takes damage from the cards a point at a time, and may stop."""
    amounts, left = [0] * len(givers), min(most, sum(limits))
    step = max((left + _MOST_STEPS - 1) // _MOST_STEPS, 1)
    while left > 0:
        damaged = [givers[at] for at in range(len(givers)) if amounts[at] < limits[at]]
        card = position.choose_card(frame, "move_damage", damaged, True)
        if card is None:
            break
        at = givers.index(card)
        moved = min(min(step, left), limits[at] - amounts[at])
        amounts[at] += moved
        left -= moved
    return amounts


class MoveSomeDamage(MoveDamage):
    stored_as: ClassVar = "move_some_damage"
    en: ClassVar = (
        "<move|transfer> up to {amount:number} damage from {target} <to|onto> {target2}",
        "<move|transfer> damage up to {amount} from {target} <to|onto> {target2}",
    )
    ko: ClassVar = ("{target}의 피해를 최대 {amount}<만큼|> {target2}에게 옮긴다",)

    def amounts(self, position: PixelPosition, frame: Frame, givers: Cards) -> list[int]:
        limits = super().amounts(position, frame, givers)
        return _as_chosen(position, frame, givers, limits, sum(limits))


class GatherDamage(MovingDamage):
    stored_as: ClassVar = "gather_damage"
    en: ClassVar = ("<move|transfer> up to {n} damage in all from {target:all} <to|onto> {target2}",)
    ko: ClassVar = ("{target}의 피해를 합쳐서 최대 {n}<만큼|> {target2}에게 옮긴다",)
    n: int

    def amounts(self, position: PixelPosition, frame: Frame, givers: Cards) -> list[int]:
        return _as_chosen(position, frame, givers, [card.damage for card in givers], self.n)

    def worth(self) -> float:
        return 0.8 * self.n
