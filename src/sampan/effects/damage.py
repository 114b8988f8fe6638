"""Damage, healing and destruction."""

from typing import ClassVar, Final

from sampan.effects import stats
from sampan.effects.nouns import AnyNoun
from sampan.effects.position import AnyEffectPosition
from sampan.effects.selectors import is_own
from sampan.effects.targets import ByAmount, OnCards
from sampan.effects.triggers import LIVING
from sampan.engine.card import Card, Grant
from sampan.engine.frame import Frame
from sampan.engine.phrase import HARMS, HELPS, Effect

# A larger amount is divided in larger shares, so that it never takes more questions than this.
_MOST_SHARES: Final = 12
# Noted in a frame: the damage before anything lessened it, and how many cards some of it got through to.
MEANT: Final = "meant"
WOUNDED: Final = "wounded"


class Damage(ByAmount[AnyEffectPosition, Card]):
    stored_as: ClassVar = "damage"
    en: ClassVar[tuple[str, ...]] = (
        "deal {amount:number} damage to {target}",
        "deal damage equal to {amount} to {target}",
        "deal damage to {target} equal to {amount}",
        "damage {target} by {amount}",
    )
    ko: ClassVar[tuple[str, ...]] = (
        "{target}에게 {amount}<만큼|만큼의|의|> 피해를 <준다|입힌다>",
        "{target}에게 피해를 {amount}<만큼|> <준다|입힌다>",
    )
    gives: ClassVar = ("dealt", "excess")
    touches: ClassVar = LIVING
    result_name: ClassVar = "damaged"
    intent: ClassVar = HARMS
    changed_by: ClassVar = stats.CHANGED_DAMAGE
    aspect: ClassVar = "damage"

    def begin(self, frame: Frame) -> None:
        if self.tracked_as is not None:
            frame.note("dealt", 0)
            frame.note("excess", 0)
            frame.note(MEANT, 0)
            frame.note(WOUNDED, 0)

    def change(self, position: AnyEffectPosition, frame: Frame, card: Card, amount: int, source: Card) -> None:
        if self.tracked_as is None:
            self.deal(position, card, amount, source)
            return
        position.refresh()
        left = max(position.life_left(card), 0)
        dealt = self.deal(position, card, amount, source)
        frame.note("dealt", frame.noted("dealt") + dealt)
        frame.note("excess", frame.noted("excess") + max(dealt - left, 0))
        frame.note(MEANT, frame.noted(MEANT) + amount)
        frame.note(WOUNDED, frame.noted(WOUNDED) + int(dealt > 0))

    def deal(self, position: AnyEffectPosition, card: Card, amount: int, source: Card) -> int:
        return position.deal_damage(card, amount, source)

    def each_worth(self) -> float:
        return -self.amount.usual() if is_own(self.target) else self.amount.usual()


def _can_be_healed(position: AnyEffectPosition, card: Card) -> bool:
    position.refresh()
    return position.is_in_play(card) and position.damage_on(card) > 0 and not card.modified(stats.NO_HEALING)


class Heal(ByAmount[AnyEffectPosition, Card]):
    stored_as: ClassVar = "heal"
    en: ClassVar = ("heal {target} <by|for> {amount}", "<heal|remove> {amount} damage from {target}")
    ko: ClassVar = (
        "{target}을/를 {amount}<만큼|> <치유한다|회복한다|회복시킨다>",
        "{target}의 피해를 {amount}<만큼|> <회복한다|치유한다|제거한다>",
    )
    gives: ClassVar = ("healed",)
    keywords: ClassVar = ("heal",)
    touches: ClassVar = LIVING
    result_name: ClassVar = "healed"
    intent: ClassVar = HELPS
    changed_by: ClassVar = stats.CHANGED_HEALING

    def begin(self, frame: Frame) -> None:
        if self.tracked_as is not None:
            frame.note("healed", 0)

    def can_do(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return _can_be_healed(position, card)

    def change(self, position: AnyEffectPosition, frame: Frame, card: Card, amount: int, source: Card) -> None:
        healed = position.heal(card, amount, source)
        if self.tracked_as is not None:
            frame.note("healed", frame.noted("healed") + healed)

    def each_worth(self) -> float:
        return 0.45 * self.amount.usual()


class HealFully(OnCards[AnyEffectPosition, Card]):
    stored_as: ClassVar = "heal_fully"
    en: ClassVar = ("<fully |>heal {target}", "heal {target} fully", "<heal|remove> all damage from {target}")
    ko: ClassVar = ("{target}을/를 <완전히 |>치유한다", "{target}의 피해를 <모두|전부> <회복한다|치유한다|제거한다>")
    keywords: ClassVar = ("heal",)
    touches: ClassVar = LIVING
    result_name: ClassVar = "healed"
    intent: ClassVar = HELPS
    gives: ClassVar = ("healed",)

    def resolve(self, position: AnyEffectPosition, frame: Frame) -> None:
        source, healed = position.cards[frame.source], 0
        for card in self.reached(position, frame):
            healed += position.heal(card, position.damage_on(card), source)
        if self.tracked_as is not None:
            frame.note("healed", healed)

    def can_do(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return _can_be_healed(position, card)


class Destroy(OnCards[AnyEffectPosition, Card]):
    stored_as: ClassVar = "destroy"
    en: ClassVar = ("<destroy|kill> {target}",)
    ko: ClassVar = ("{target}을/를 <파괴한다|처치한다>",)
    keywords: ClassVar = ("defeat",)
    touches: ClassVar = ("unit", "leader", "artifact", "special")
    leaves_in: ClassVar = "gone"
    result_name: ClassVar = "destroyed"
    intent: ClassVar = HARMS

    def reaches(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return position.can_destroy(card)

    def resolve(self, position: AnyEffectPosition, frame: Frame) -> None:
        cards = self.reached(position, frame)
        if position.question is None:
            position.destroy_cards(frame, cards)

    def each_worth(self) -> float:
        return -1.0 if is_own(self.target) else 6.0


class Prevent(OnCards[AnyEffectPosition, Card]):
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
    touches: ClassVar = LIVING
    intent: ClassVar = HELPS
    n: int
    duration: int

    def touch(self, position: AnyEffectPosition, frame: Frame, card: Card, source: Card) -> None:
        position.grant(card, Grant(stats.SHIELD, self.n, self.duration, frame.source))

    def each_worth(self) -> float:
        return 0.5 * self.n


class SplitDamage(OnCards[AnyEffectPosition, Card]):
    """Damage shared by luck. Each point is a hit of its own, on a card that is still standing."""

    stored_as: ClassVar = "split_damage"
    en: ClassVar[tuple[str, ...]] = ("split {n} damage randomly <between|among> {target:all}",)
    ko: ClassVar[tuple[str, ...]] = (
        "{target}에게 {n}의 피해를 무작위로 나누어 준다",
        "{target}에게 무작위로 {n}의 피해를 나누어 준다",
    )
    touches: ClassVar = LIVING
    result_name: ClassVar = "damaged"
    intent: ClassVar = HARMS
    aspect: ClassVar = "damage"
    n: int

    def total(self, position: AnyEffectPosition, frame: Frame) -> int:
        return self.n

    def hit(self, position: AnyEffectPosition, card: Card, source: Card) -> None:
        position.deal_damage(card, 1, source)

    def resolve(self, position: AnyEffectPosition, frame: Frame) -> None:
        cards, source = self.reached(position, frame), position.cards[frame.source]
        for _ in range(
            self.total(position, frame) + self.added(position, frame) + source.granted(stats.CHANGED_DAMAGE)
        ):
            position.refresh()
            cards = [card for card in cards if position.is_in_play(card) and position.life_left(card) > 0]
            if not cards or position.is_over_budget():
                return
            self.hit(position, position.rng.pick(cards), source)

    def worth(self) -> float:
        return 0.9 * self.n


class Divided(Effect[AnyEffectPosition]):
    """Damage or healing that its player divides, one share with each answer. A card takes all its shares at once."""

    gives: ClassVar = ("it", "choice")
    touches: ClassVar = LIVING
    plural: ClassVar = True
    changed_by: ClassVar[int] = stats.CHANGED_DAMAGE
    n: int
    noun: AnyNoun

    def total(self, source: Card) -> int:
        return max(self.n + source.granted(type(self).changed_by), 0)

    def share(self, source: Card) -> int:
        return max((self.total(source) + _MOST_SHARES - 1) // _MOST_SHARES, 1)

    def run(self, position: AnyEffectPosition, frame: Frame) -> None:
        source = position.cards[frame.source]
        fitting: list[Card] = self.noun.among(position, frame, position.in_scope(frame))
        cards = [card for card in position.choosable(frame.seat, fitting) if position.is_in_play(card)]
        shares: dict[int, int] = {}
        left, share = self.total(source), self.share(source)
        while left and cards:
            card = cards[0] if len(cards) == 1 else position.choose_card(frame, "share", cards)
            if card is None:
                return
            shares[card.index] = shares.get(card.index, 0) + min(share, left)
            left -= min(share, left)
        frame.next_it = list(shares)
        for index, amount in shares.items():
            self.give(position, position.cards[index], amount, source)
        position.aftermath()

    def give(self, position: AnyEffectPosition, card: Card, amount: int, source: Card) -> None:
        raise NotImplementedError


class DivideDamage(Divided):
    stored_as: ClassVar = "divide_damage"
    en: ClassVar = (
        "deal {n} damage <divided|split|distributed><| as you choose| as you wish> <among|between> {noun:plural}",
        "<divide|split|distribute> {n} damage <among|between> {noun:plural}<| as you choose| as you wish>",
    )
    ko: ClassVar = ("{noun}들에게 {n}<만큼의|의|> 피해를 <원하는 대로 |><나누어|나눠> <준다|입힌다>",)
    result_name: ClassVar = "damaged"
    intent: ClassVar = HARMS

    def give(self, position: AnyEffectPosition, card: Card, amount: int, source: Card) -> None:
        position.deal_damage(card, amount, source)

    def worth(self) -> float:
        return 1.1 * self.n


class DivideHealing(Divided):
    stored_as: ClassVar = "divide_healing"
    en: ClassVar = (
        "<heal|remove> {n} damage <divided|split|distributed><| as you choose> <among|between> {noun:plural}",
    )
    ko: ClassVar = ("{noun}들의 피해를 {n}<만큼|> <원하는 대로 |><나누어|나눠> <회복한다|치유한다>",)
    result_name: ClassVar = "healed"
    changed_by: ClassVar = stats.CHANGED_HEALING

    def give(self, position: AnyEffectPosition, card: Card, amount: int, source: Card) -> None:
        position.heal(card, amount, source)

    def worth(self) -> float:
        return 0.5 * self.n
