"""Units that deal damage to each other, and damage that is worked out in a way of its own."""

from typing import ClassVar, cast

from sampan.effects.amounts import AnyAmount
from sampan.effects.damage import SplitDamage
from sampan.effects.position import AnyEffectPosition
from sampan.effects.pronouns import Self
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.games.gwent.phrases.effects import OnGwentCards, OnUnits
from sampan.games.gwent.phrases.nouns import GwentNoun
from sampan.games.gwent.phrases.power import Duel, is_within_reach, set_power
from sampan.games.gwent.phrases.selectors import Target
from sampan.games.gwent.rules.cards import GwentCard
from sampan.games.gwent.rules.position import GwentPosition


class Clash(OnGwentCards):
    """Both blows go by the power that the two have before either lands."""

    stored_as: ClassVar = "clash"
    en: ClassVar[tuple[str, ...]] = (
        "clash with {target2@single}",
        "{target@single:named} clashes/clash with {target2@single:named}",
    )
    ko: ClassVar[tuple[str, ...]] = (
        "{target2@single}와/과 격돌한다",
        "{target@single:named}이/가 {target2@single:named}와/과 격돌한다",
    )
    implied: ClassVar = {"target": "self"}
    keywords: ClassVar = ("clash",)
    touches: ClassVar = ("unit",)
    result_name: ClassVar = "damaged"
    gives: ClassVar = ("dealt",)
    target2: Target

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        first = [card for card in self.targets(position, frame) if position.is_unit_in_play(card)][:1]
        others = position.referents(frame, self.target2) if first else []
        for other in others if position.question is None else []:
            one = first[0]
            if other is not one and position.is_unit_in_play(other) and position.is_unit_in_play(one):
                power = other.power
                position.damage(other, one.power, one)
                position.damage(one, power, other)

    def worth(self) -> float:
        return 2.0


class ForceDuel(Duel):
    stored_as: ClassVar = "force_duel"
    en: ClassVar = ("force {target} to duel <an adjacent unit|a unit adjacent to it>",)
    ko: ClassVar = ("{target}이/가 자기와 인접한 유닛 하나와 결투하게 한다",)
    needs: ClassVar = ()
    gives: ClassVar = ("choice",)

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        for card in self.reached(position, frame)[:1]:
            other = _chosen_neighbour(position, frame, card)
            if other is not None:
                position.announce_targets(frame, [other])
                self.touch(position, frame, other, card)


def _chosen_neighbour(position: GwentPosition, frame: Frame, card: GwentCard) -> GwentCard | None:
    units = position.choosable(
        frame.seat, [each for each in position.neighbours(card) if position.is_unit_in_play(each)]
    )
    return position.choose_card(frame, "target", units) if units else None


class EachDamages(OnGwentCards):
    stored_as: ClassVar = "each_damages"
    en: ClassVar = ("{target@group} damages/damage a random {noun} by {n}",)
    ko: ClassVar = ("{target@group}이/가 각각 무작위 {noun} 하나에게 {n}만큼 피해를 준다",)
    touches: ClassVar = ("unit",)
    noun: GwentNoun
    n: int

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        victims = self.noun.among(position, frame, position.in_play())
        if victims:
            position.damage(position.rng.pick(victims), self.n, card)

    def each_worth(self) -> float:
        return float(self.n)


class SplitAmount(SplitDamage):
    stored_as: ClassVar = "split_amount"
    en: ClassVar = ("split damage equal to {amount@worked_out} randomly <between|among> {target:all}",)
    ko: ClassVar = (
        "{target}에게 {amount@worked_out}만큼의 피해를 무작위로 나누어 준다",
        "{target}에게 무작위로 {amount@worked_out}만큼의 피해를 나누어 준다",
    )
    amount: AnyAmount

    def prepare(self) -> None:
        # For the bots' estimates.
        self.n = int(self.amount.usual())

    def total(self, position: AnyEffectPosition, frame: Frame) -> int:
        return self.amount.of(position, frame, None)


class SplitPastArmor(SplitDamage):
    stored_as: ClassVar = "split_past_armor"
    en: ClassVar = ("split {n} damage randomly <between|among> {target:all} (ignoring Armor)",)
    ko: ClassVar = (
        "{target}에게 방어구를 무시하고 {n}의 피해를 무작위로 나누어 준다",
        "{target}에게 방어구를 무시하고 무작위로 {n}의 피해를 나누어 준다",
    )

    def hit(self, position: AnyEffectPosition, card: Card, source: Card) -> None:
        cast(GwentPosition, position).damage(cast(GwentCard, card), 1, cast(GwentCard, source), True)


class Lower(OnUnits):
    """It takes power away with no damage. A unit keeps at least 1."""

    stored_as: ClassVar = "lower_power"
    en: ClassVar[tuple[str, ...]] = ("lower the power of {target@anywhere:within} by {amount}",)
    ko: ClassVar[tuple[str, ...]] = ("{target@anywhere:within}의 전력을 {amount}만큼 낮춘다",)
    gives: ClassVar = ("removal",)
    touches: ClassVar = ("unit", "pile")

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return is_within_reach(card, self.names_a_pile())

    def begin(self, frame: Frame) -> None:
        frame.note("removal", 0)

    def least(self, card: GwentCard) -> int:
        return 1

    def change(self, position: GwentPosition, frame: Frame, card: GwentCard, amount: int, source: GwentCard) -> None:
        removed = max(min(amount, card.power - self.least(card)), 0)
        frame.note("removal", frame.noted("removal") + removed)
        set_power(position, card, card.power - removed, source)

    def each_worth(self) -> float:
        return 0.0


class RemoveBoost(Lower):
    stored_as: ClassVar = "remove_boost"
    en: ClassVar = (
        "remove {amount:number} boost from {target@anywhere:within}",
        "remove boost equal to {amount} from {target@anywhere:within}",
    )
    ko: ClassVar = ("{target@anywhere:within}의 증폭을 {amount}만큼 없앤다",)

    def least(self, card: GwentCard) -> int:
        return card.base

    def can_do(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return self.reaches(position, frame, card) and card.power > card.base


class SetBase(OnGwentCards):
    """Its boost or its damage stays."""

    stored_as: ClassVar = "set_base"
    en: ClassVar = ("set the base power of {target@anywhere:within} to {amount}",)
    ko: ClassVar = ("{target@anywhere:within}의 기본 전력을 {amount}(으)로 만든다",)
    touches: ClassVar = ("unit", "pile")
    amount: AnyAmount

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        cards = [card for card in self.targets(position, frame) if is_within_reach(card, self.names_a_pile())]
        bases = [max(self.amount.of(position, frame, card), 0) for card in cards]
        for at in range(len(cards)) if position.question is None else range(0):
            card, change = cards[at], bases[at] - cards[at].base
            card.base = max(bases[at], 1)
            set_power(position, card, max(card.power + change, 1) if bases[at] else 0, position.cards[frame.source])

    def is_silent_when_hidden(self) -> bool:
        return isinstance(self.target, Self)


class SwapWithArmor(OnGwentCards):
    stored_as: ClassVar = "swap_with_armor"
    en: ClassVar = ("swap the power of {target} with its Armor",)
    ko: ClassVar = ("{target}의 전력과 방어구를 맞바꾼다",)
    keywords: ClassVar = ("armor",)
    touches: ClassVar = ("unit",)

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        armor, card.armor = card.armor, card.power
        set_power(position, card, armor, source)


class RemoveSomeArmor(OnUnits):
    stored_as: ClassVar = "remove_some_armor"
    en: ClassVar = (
        "remove <|up to >{amount:number} Armor from {target}",
        "remove Armor equal to {amount} from {target}",
    )
    ko: ClassVar = ("{target}의 방어구를 {amount}만큼 없앤다",)
    keywords: ClassVar = ("armor",)
    gives: ClassVar = ("removal",)

    def begin(self, frame: Frame) -> None:
        frame.note("removal", 0)

    def can_do(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.is_open() and card.armor > 0

    def change(self, position: GwentPosition, frame: Frame, card: GwentCard, amount: int, source: GwentCard) -> None:
        frame.note("removal", frame.noted("removal") + position.lose_armor(card, amount, source))

    def each_worth(self) -> float:
        return 0.3
