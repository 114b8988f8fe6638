"""Effects on a unit's power."""

from typing import ClassVar

from sampan.engine.card import BOARD, DECK, GRAVE, HAND
from sampan.engine.frame import Frame
from sampan.games.gwent.phrases.amounts import GwentAmount
from sampan.games.gwent.phrases.effects import ByAmount, OnCards
from sampan.games.gwent.phrases.selectors import Target, is_own, select_anywhere
from sampan.games.gwent.rules.cards import ANY_ROW, UNIT, GwentCard
from sampan.games.gwent.rules.events import HEALED
from sampan.games.gwent.rules.position import GwentPosition


class Damage(ByAmount):
    stored_as: ClassVar = "damage"
    en: ClassVar[tuple[str, ...]] = ("damage {target} by {amount}", "deal {amount} damage to {target}")
    ko: ClassVar[tuple[str, ...]] = (
        "{target}에게 {amount}<만큼|만큼의|의|> 피해를 <준다|입힌다>",
        "{target}에게 피해를 {amount}<만큼|> <준다|입힌다>",
    )

    def change(self, position: GwentPosition, card: GwentCard, amount: int, source: GwentCard) -> None:
        position.damage(card, amount, source)

    def each_worth(self) -> float:
        return -self.amount.usual() if is_own(self.target) else self.amount.usual()


class Pierce(Damage):
    stored_as: ClassVar = "pierce"
    en: ClassVar = ("damage {target} by {amount} (ignoring Armor)",)
    ko: ClassVar = ("{target}에게 방어구를 무시하고 {amount}만큼 피해를 준다",)

    def change(self, position: GwentPosition, card: GwentCard, amount: int, source: GwentCard) -> None:
        position.damage(card, amount, source, True)


class Drain(ByAmount):
    stored_as: ClassVar = "drain"
    en: ClassVar = ("drain {target} by {amount}",)
    ko: ClassVar = ("{target}을/를 {amount}<만큼|> 흡수한다",)
    keywords: ClassVar = ("drain",)

    def change(self, position: GwentPosition, card: GwentCard, amount: int, source: GwentCard) -> None:
        position.boost(source, position.damage(card, amount, source, True), None)

    def each_worth(self) -> float:
        return 2 * self.amount.usual()


class SplitDamage(OnCards):
    """Damage shared among units. Each point is a hit of its own, on a unit that is still standing."""

    stored_as: ClassVar = "split_damage"
    en: ClassVar = ("split {n} damage randomly <between|among> {target:all}",)
    ko: ClassVar = ("{target}에게 무작위로 {n}의 피해를 나누어 준다",)
    n: int

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        cards = self.targets(position, frame)
        for _ in range(self.n if position.question is None else 0):
            cards = [card for card in cards if position.is_unit_in_play(card)]
            if not cards or position.is_over_budget():
                return
            position.damage(position.rng.pick(cards), 1, position.cards[frame.source])

    def worth(self) -> float:
        return 0.9 * self.n


class Duel(OnCards):
    stored_as: ClassVar = "duel"
    en: ClassVar = ("duel {target}",)
    ko: ClassVar = ("{target}와/과 결투한다",)
    needs: ClassVar = ("board",)
    keywords: ClassVar = ("duel",)

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        striker, struck = source, card
        while card is not source and position.is_unit_in_play(striker) and position.is_unit_in_play(struck):
            position.work += 1
            if position.is_over_budget():
                return
            position.damage(struck, striker.power, striker)
            striker, struck = struck, striker

    def each_worth(self) -> float:
        return 4.5


def is_within_reach(card: GwentCard, in_graveyard: bool) -> bool:
    """Whether a change of power can touch a card that need not be on the board."""
    if card.printed.kind != UNIT:
        return False
    return card.is_open() or card.zone == HAND or card.zone == DECK or (card.zone == GRAVE and in_graveyard)


class Boost(ByAmount):
    stored_as: ClassVar = "boost"
    en: ClassVar = ("boost {target@anywhere:within} by {amount}",)
    ko: ClassVar = ("{target@anywhere:within}을/를 {amount}<만큼|> <증폭한다|증폭시킨다>",)

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return is_within_reach(card, self.names_a_pile() or frame.required_zone == GRAVE)

    def change(self, position: GwentPosition, card: GwentCard, amount: int, source: GwentCard) -> None:
        if card.zone == BOARD:
            position.boost(card, amount, source)
        else:
            card.power += amount
            position.emit_change("boost", card, source, amount)


class BoostFurther(ByAmount):
    """An addition to a boost. It sets off no trigger, since it is itself a reaction to one."""

    stored_as: ClassVar = "boost_further"
    en: ClassVar = ("boost {target} by an additional {amount}",)
    ko: ClassVar = ("{target}을/를 추가로 {amount}만큼 증폭한다",)

    def change(self, position: GwentPosition, card: GwentCard, amount: int, source: GwentCard) -> None:
        card.power += amount
        position.emit("boost", card.side, card, source, amount)


class Strengthen(ByAmount):
    stored_as: ClassVar = "strengthen"
    en: ClassVar[tuple[str, ...]] = ("strengthen {target@anywhere:within} by {amount}",)
    ko: ClassVar[tuple[str, ...]] = ("{target@anywhere:within}을/를 {amount}<만큼|> 강화한다",)
    keywords: ClassVar = ("strengthen",)

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        # Not a unit that this ability has just killed.
        return is_within_reach(card, self.names_a_pile() or card.index == frame.source or card.row == ANY_ROW)

    def change(self, position: GwentPosition, card: GwentCard, amount: int, source: GwentCard) -> None:
        card.base += amount
        card.power += amount
        position.emit_change("strengthen", card, source, amount)


class Weaken(Strengthen):
    stored_as: ClassVar = "weaken"
    en: ClassVar = ("weaken {target@anywhere:within} by {amount}",)
    ko: ClassVar = ("{target@anywhere:within}을/를 {amount}<만큼|> 약화한다",)
    keywords: ClassVar = ("weaken",)

    def change(self, position: GwentPosition, card: GwentCard, amount: int, source: GwentCard) -> None:
        card.base = max(0, card.base - amount)
        card.power = max(0, card.power - amount)
        position.emit_change("weaken", card, source, amount)
        if card.base == 0 or card.power == 0:
            position.banish(card, source)

    def each_worth(self) -> float:
        return -self.amount.usual() if is_own(self.target) else self.amount.usual()


def heal(position: GwentPosition, card: GwentCard, amount: int, source: GwentCard) -> None:
    healed = min(amount, card.base - card.power)
    if healed > 0:
        card.power += healed
        position.emit("heal", card.side, card, source, healed)
        position.fire(HEALED, card)


class Heal(ByAmount):
    stored_as: ClassVar = "heal"
    en: ClassVar = ("heal {target} by {amount}", "heal {amount} damage from {target}")
    ko: ClassVar = ("{target}을/를 {amount}<만큼|> <치유한다|회복한다|회복시킨다>",)
    keywords: ClassVar = ("heal",)

    def change(self, position: GwentPosition, card: GwentCard, amount: int, source: GwentCard) -> None:
        heal(position, card, amount, source)

    def each_worth(self) -> float:
        return 0.4 * self.amount.usual()


class HealFully(OnCards):
    stored_as: ClassVar = "heal_fully"
    en: ClassVar = ("<|fully >heal {target}",)
    ko: ClassVar = ("{target}을/를 <완전히 |>치유한다",)
    keywords: ClassVar = ("heal",)

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        heal(position, card, card.base, source)


class Reset(OnCards):
    stored_as: ClassVar = "reset"
    en: ClassVar = ("reset {target}", "restore {target} to <its|their> base power")
    ko: ClassVar = ("{target}을/를 초기화한다", "{target}의 전력을 기본 전력으로 <복구한다|복구시킨다|초기화한다>")
    keywords: ClassVar = ("reset",)

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        change = card.base - card.power
        if change:
            card.power += change
            position.emit("reset", card.side, card, source, change)

    def each_worth(self) -> float:
        return 3.5


def set_power(position: GwentPosition, card: GwentCard, power: int, source: GwentCard) -> None:
    change = (power if card.zone == BOARD else max(power, 1)) - card.power
    if change:
        card.power += change
        position.emit_change("power", card, source, change)
        if card.power == 0:
            position.destroy(card, None)


class SetPower(OnCards):
    stored_as: ClassVar = "set_power"
    en: ClassVar = ("set the power of {target@anywhere:within} to {amount}",)
    ko: ClassVar = ("{target@anywhere:within}의 전력을 {amount}(으)로 <설정한다|만든다>",)
    amount: GwentAmount

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        cards = [card for card in self.targets(position, frame) if is_within_reach(card, self.names_a_pile())]
        # With nothing to copy from, nothing is set.
        if cards and not (frame.it is not None and len(frame.it) == 0 and "it" in type(self.amount).needs):
            power = self.amount.of(position, frame, cards[0])
            for card in cards if position.question is None else []:
                set_power(position, card, power, position.cards[frame.source])

    def each_worth(self) -> float:
        return 4.0


class SwapPower(OnCards):
    stored_as: ClassVar = "swap_power"
    en: ClassVar = ("swap the power of {target@single} <with|and> {target2@single}",)
    ko: ClassVar = ("{target@single}의 전력을 {target2@single}의 전력과 <맞바꾼다|교체한다>",)
    target2: Target

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        first = [card for card in self.targets(position, frame) if position.is_unit_in_play(card)]
        others = select_anywhere(self.target2, position, frame) if first else []
        second = [card for card in others if position.is_unit_in_play(card)]
        if second and position.question is None:
            source, power = position.cards[frame.source], first[0].power
            set_power(position, first[0], second[0].power, source)
            set_power(position, second[0], power, source)

    def worth(self) -> float:
        return 5.0
