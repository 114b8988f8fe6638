"""Abilities and effects that change what units cost to deploy (OP-30)."""

from typing import Any, ClassVar, cast

from sampan.effects.conditions import AnyCondition
from sampan.effects.nouns import AnyNoun
from sampan.effects.piles import MINE, THEIRS
from sampan.effects.pronouns import Known, OneOfThem
from sampan.effects.stats import FOR_GOOD
from sampan.effects.targets import OnCards
from sampan.engine.card import HAND, Card, Grant
from sampan.engine.frame import Frame
from sampan.engine.phrase import Ability, Effect, Noun, Phrase
from sampan.engine.position import AnyPosition
from sampan.games.one_punch.rules.cards import CostRule, PunchAbilitySet, PunchCard
from sampan.games.one_punch.rules.perks import CHANGED_COST, COSTS, NEXT_COST
from sampan.games.one_punch.rules.position import PunchPosition
from sampan.games.one_punch.rules.secrets import retire_zones_read


class CostChange(Phrase):
    stored_as: ClassVar = "cost_change"
    category: ClassVar[str] = "cost_change"
    en: ClassVar[tuple[str, ...]] = ("{n} <|deploy token >{direction}< to deploy|>",)
    ko: ClassVar[tuple[str, ...]] = ("<출격 비용|비용|코스트>이/가 {n}<|만큼> {direction}한다",)
    keywords: ClassVar = ("changed_cost",)
    n: int
    direction: int

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.n * self.direction

    def usual(self) -> float:
        return float(min(self.n, 5))


class CostChangeForEach(CostChange):
    stored_as: ClassVar = "cost_change_for_each"
    en: ClassVar = ("{n} {direction}< to deploy|> for <each|every> {counted:singular}",)
    ko: ClassVar = (
        "<출격 비용|비용|코스트>이/가 {counted} <하나당|하나마다|1개당|1장당> {n}<|만큼|씩> {direction}한다",
    )
    counted: AnyNoun

    def size(self, position: AnyPosition, frame: Frame) -> int:
        return self.n * self.direction * self.counted.count_in_play(position, frame)

    def usual(self) -> float:
        return float(min(2 * self.n, 5))


class LastingCost(CostRule):
    category: ClassVar = "cost_rule"
    forbids: ClassVar = ("choice",)

    def install(self, holder: PunchAbilitySet) -> None:
        holder.cost_rules.append(self)
        if not self.works_in_hand():
            holder.turns_up |= retire_zones_read(self)
            holder.is_conditional = holder.is_conditional or holder.turns_up != 0
            holder.worth += sum(part.usual() for part in self.walk() if isinstance(part, CostChange))


class CardsCost(LastingCost):
    stored_as: ClassVar = "cards_cost"
    en: ClassVar = ("{noun:plural}<| in hand> costs/cost {cost_change}", "each {noun:singular} costs {cost_change}")
    ko: ClassVar = ("<|모든 >{noun}<의|은/는> {cost_change}",)
    noun: AnyNoun
    cost_change: CostChange

    def change(self, position: AnyPosition, frame: Frame, card: Card) -> int:
        return self.cost_change.size(position, frame) if self.noun.fits(position, frame, card) else 0


class OwnCost(LastingCost):
    stored_as: ClassVar = "own_cost"
    en: ClassVar = ("this <unit|card> costs {cost_change}",)
    ko: ClassVar = ("이 <유닛|카드><의|은/는> {cost_change}",)
    needs: ClassVar = ("unit", "printed")
    cost_change: CostChange

    def works_in_hand(self) -> bool:
        return True

    def change(self, position: AnyPosition, frame: Frame, card: Card) -> int:
        return self.cost_change.size(position, frame)


class CostWhile(LastingCost):
    stored_as: ClassVar = "cost_while"
    category: ClassVar = "passive"
    en: ClassVar = (
        "<while|as long as|if> {condition@test}, {cost_rule}",
        "{cost_rule} <while|as long as|if> {condition@test}",
    )
    ko: ClassVar = ("{condition@test} {cost_rule}",)
    condition: AnyCondition
    # Staging tries the card with no ability in this place.
    cost_rule: Ability[Any]

    def works_in_hand(self) -> bool:
        return isinstance(self.cost_rule, CostRule) and self.cost_rule.works_in_hand()

    def change(self, position: AnyPosition, frame: Frame, card: Card) -> int:
        rule = self.cost_rule
        is_at_work = isinstance(rule, CostRule) and self.condition.holds(position, frame)
        return cast(CostRule, rule).change(position, frame, card) if is_at_work else 0


class DeployedBy(Noun[AnyPosition, Card]):
    """The cards whose cost an effect has changed. It has that effect's text, for the table to show."""

    def __init__(self, noun: AnyNoun, doer: int, effect: Phrase) -> None:
        super().__init__()
        self.noun = noun
        self.doer = doer
        self.tree = effect.tree

    def fits(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        is_theirs = self.doer & (MINE if card.side == frame.seat else THEIRS) != 0
        return is_theirs and self.noun.fits(position, frame, card)


class CostEffect(Effect[PunchPosition]):
    """It lies on its player's nexus, so that it outlasts its own card."""

    noun: AnyNoun
    cost_change: CostChange
    duration: int

    def begin(self, position: PunchPosition, frame: Frame, stat: int, doer: int) -> None:
        size = self.cost_change.size(cast(AnyPosition, position), frame)
        grant = Grant(stat, size, self.duration, frame.source, DeployedBy(self.noun, doer, self))
        position.grant(position.sides[frame.seat].nexus, grant)

    def worth(self) -> float:
        return 0.9 * self.cost_change.usual()


class CardsCostForAWhile(CostEffect):
    stored_as: ClassVar = "cards_cost_for_a_while"
    en: ClassVar = (
        "{noun:plural} costs/cost {cost_change} {duration}",
        "{duration}, {noun:plural} costs/cost {cost_change}",
    )
    ko: ClassVar = ("{duration} <|모든 >{noun}<의|은/는> {cost_change}",)
    forbids: ClassVar = ("choice",)

    def run(self, position: PunchPosition, frame: Frame) -> None:
        self.begin(position, frame, COSTS, MINE | THEIRS)


class NextCardCosts(CostEffect):
    stored_as: ClassVar = "next_card_costs"
    en: ClassVar = (
        "the next {noun:singular} <that |>{doer} <deploys/deploy|plays> costs {cost_change}",
        "the next {noun:singular} <that |>{doer} <deploys/deploy|plays> {duration} costs {cost_change}",
        "the next {noun:singular} <that |>{doer} <deploys/deploy|plays> costs {cost_change} {duration}",
    )
    ko: ClassVar = (
        "{doer} <다음에|다음으로> <출격시키는|출격하는|내는> {noun}<의|은/는> {cost_change}",
        "{duration} {doer} <다음에|다음으로> <출격시키는|출격하는|내는> {noun}<의|은/는> {cost_change}",
    )
    implied: ClassVar = {"duration": "from now on"}
    forbids: ClassVar = ("choice",)
    doer: int

    def run(self, position: PunchPosition, frame: Frame) -> None:
        self.begin(position, frame, NEXT_COST, self.doer)


class ChangeCost(OnCards[PunchPosition, PunchCard]):
    stored_as: ClassVar = "change_cost"
    category: ClassVar = "scalable"
    en: ClassVar = ("{change_sign} the <|deploy >cost of {target@off_board:within} by {n}",)
    ko: ClassVar = ("{target@off_board:within}의 <출격 비용|비용|코스트>을/를 {n}<|만큼> {change_sign}시킨다",)
    keywords: ClassVar = ("changed_cost",)
    touches: ClassVar = ("pile",)
    change_sign: int
    n: int

    def picks(self, position: PunchPosition, frame: Frame) -> list[PunchCard]:
        target: Any = self.target
        if isinstance(target, Known) and not isinstance(target, OneOfThem):
            # A card that has just been returned to a hand is in reach too.
            return [position.cards[index] for index in target.indexes(cast(AnyPosition, position), frame)]
        return position.referents(frame, self.target)

    def reaches(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return card.zone == HAND

    def resolve(self, position: PunchPosition, frame: Frame) -> None:
        change = self.change_sign * self.n * frame.scale
        for card in self.reached(position, frame):
            card.grants = [*card.grants, Grant(CHANGED_COST, change, FOR_GOOD)]
        if position.question is None:
            # One event, however many cards fit, so that it tells nothing of the hand.
            position.emit("cost", frame.seat, position.cards[frame.source], amount=change)

    def each_worth(self) -> float:
        return 0.8 * min(self.n, 5)
