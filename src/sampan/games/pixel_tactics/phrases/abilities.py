"""Pixel Tactics' kinds of ability: keywords, spells, actions, hand abilities and conditional or limited ones."""

from typing import Any, ClassVar

from sampan.effects.combat.position import Grant, Modifier
from sampan.effects.flow import Step, guarded, worth_of
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Ability, Condition, Selector, Trigger
from sampan.engine.position import AnyPosition
from sampan.games.pixel_tactics.rules import cards
from sampan.games.pixel_tactics.rules.cards import PixelAbilitySet, Program
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.stats import USED_UP


class Keyword(Ability[PixelAbilitySet]):
    stored_as: ClassVar = "keyword"
    en: ClassVar = ("{keyword}",)
    ko: ClassVar = ("{keyword}",)
    needs: ClassVar = ("hero",)
    keyword: int

    def install(self, holder: PixelAbilitySet) -> None:
        holder.traits |= 1 << self.keyword
        holder.worth += 1.0


class Spell(Ability[PixelAbilitySet]):
    stored_as: ClassVar = "spell"
    en: ClassVar = ("spell: {body}",)
    ko: ClassVar = ("마법: {body}",)
    needs: ClassVar = ("hero",)
    keywords: ClassVar = ("spell",)
    body: Step

    def install(self, holder: PixelAbilitySet) -> None:
        holder.spells.append(Program(self.body.steps(), self.tree))
        holder.worth += 0.5 * worth_of(holder.spells[-1].steps)


class LeaderAction(Ability[PixelAbilitySet]):
    stored_as: ClassVar = "leader_action"
    en: ClassVar = ("<action|leader action>: {body}",)
    ko: ClassVar = ("<행동|리더 행동|액션|고유 액션>: {body}",)
    needs: ClassVar = ("leader",)
    keywords: ClassVar = ("action",)
    body: Step

    def install(self, holder: PixelAbilitySet) -> None:
        holder.actions.append(Program(self.body.steps(), self.tree))
        holder.worth += 0.8 * worth_of(holder.actions[-1].steps)


class Order(Ability[PixelAbilitySet]):
    stored_as: ClassVar = "order"
    category: ClassVar = "hand"
    en: ClassVar = ("order: {body}",)
    ko: ClassVar = ("주문: {body}",)
    keywords: ClassVar = ("order",)
    body: Step

    def install(self, holder: PixelAbilitySet) -> None:
        holder.hand_kind = cards.ORDER
        holder.order = Program(self.body.steps(), self.tree)


class Operation(Ability[PixelAbilitySet]):
    stored_as: ClassVar = "operation"
    category: ClassVar = "hand"
    en: ClassVar = ("<operation|ongoing|ongoing order>: {text}",)
    ko: ClassVar = ("작전: {text}",)
    keywords: ClassVar = ("operation",)
    text: Ability[Any]

    def install(self, holder: PixelAbilitySet) -> None:
        holder.hand_kind = cards.OPERATION
        self.text.install(holder)


class Trap(Ability[PixelAbilitySet]):
    stored_as: ClassVar = "trap"
    category: ClassVar = "hand"
    en: ClassVar = ("trap: {trigger}, {body}",)
    ko: ClassVar = ("함정: {trigger:when} {body}",)
    keywords: ClassVar = ("trap",)
    trigger: Trigger[Any, Any]
    body: Step

    def install(self, holder: PixelAbilitySet) -> None:
        holder.hand_kind = cards.TRAP
        holder.order = Program(self.body.steps(), self.tree)
        holder.reactions.add(self.trigger, holder.order.steps)


class Provided(Selector[AnyPosition, Card]):
    def __init__(self, condition: Condition[Any], target: Selector[Any, Any]) -> None:
        super().__init__()
        self.condition = condition
        self.target = target

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return self.target.find(position, frame, pool) if self.condition.holds(position, frame) else []

    def usual_count(self) -> float:
        return 0.6 * self.target.usual_count()


class While(Ability[PixelAbilitySet]):
    stored_as: ClassVar = "while"
    en: ClassVar = (
        "<while|as long as|if> {condition}, {target} {modifier@perk}",
        "{target} {modifier@perk} <while|as long as|if> {condition}",
    )
    ko: ClassVar = ("{condition} {target}은/는 {modifier@perk}", "{condition} {target}이/가 {modifier@perk}")
    forbids: ClassVar = ("choice",)
    condition: Condition[Any]
    target: Selector[Any, Any]
    modifier: Modifier

    def install(self, holder: PixelAbilitySet) -> None:
        holder.add_aura(Provided(self.condition, self.target), self.modifier)


class IsUnused(Condition[PixelPosition]):
    """Holds if a limited ability is unused, and then marks it used. `mark` tells a card's abilities apart."""

    def __init__(self, mark: int, period: int) -> None:
        super().__init__()
        self.mark = mark
        self.period = period

    def holds(self, position: PixelPosition, frame: Frame) -> bool:
        card = position.cards[frame.source]
        if any(grant.stat == USED_UP and grant.size == self.mark for grant in card.grants):
            return False
        if card.slot != cards.NO_SLOT:
            card.grants = [*card.grants, Grant(USED_UP, self.mark, self.period)]
        return True


class Once(Ability[PixelAbilitySet]):
    stored_as: ClassVar = "once"
    en: ClassVar = ("once <per|each|a> {period}, {trigger}, {body}",)
    ko: ClassVar = ("{period}<마다|당|에> 한 번<|만>, {trigger:when} {body}",)
    period: int
    trigger: Trigger[Any, Any]
    body: Step

    def install(self, holder: PixelAbilitySet) -> None:
        mark = sum(len(reactions) for reactions in holder.reactions.by_event.values())
        holder.reactions.add(self.trigger, guarded(IsUnused(mark, self.period), self.body.steps()))
        holder.worth += 0.4 * worth_of(self.body.steps())
