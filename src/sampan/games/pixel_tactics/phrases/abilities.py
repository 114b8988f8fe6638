"""Pixel Tactics' kinds of ability: printed statuses, spells, actions and hand abilities."""

from typing import Any, ClassVar

from sampan.effects.flow import Step, worth_of
from sampan.engine.phrase import Ability, Trigger
from sampan.games.pixel_tactics.rules import cards
from sampan.games.pixel_tactics.rules.cards import Casting, PixelAbilitySet, Program


class PrintedStatus(Ability[PixelAbilitySet]):
    stored_as: ClassVar = "printed_status"
    en: ClassVar = ("{status}",)
    ko: ClassVar = ("{status}",)
    needs: ClassVar = ("self",)
    status: int

    def install(self, holder: PixelAbilitySet) -> None:
        holder.traits |= 1 << self.status
        holder.worth += 1.0


class CopiesLeader(Ability[PixelAbilitySet]):
    stored_as: ClassVar = "copies_leader"
    en: ClassVar = (
        "this <leader|hero> has the same {likeness} as <the enemy|your opponent's|the opposing|the rival> leader",
    )
    ko: ClassVar = ("이 리더는 <적|상대> 리더와 {likeness}이/가 같다",)
    needs: ClassVar = ("leader", "printed")
    keywords: ClassVar = ("copied_leader",)
    likeness: int

    def install(self, holder: PixelAbilitySet) -> None:
        holder.copies |= self.likeness
        holder.worth += 2.0


class Spell(Casting):
    stored_as: ClassVar = "spell"
    en: ClassVar = ("<spell|attack>: {body}",)
    ko: ClassVar = ("<마법|공격>: {body}",)
    needs: ClassVar = ("self",)
    keywords: ClassVar = ("spell",)
    body: Step
    program: Program

    def prepare(self) -> None:
        self.program = Program(self.body.steps(), self.tree)

    def install(self, holder: PixelAbilitySet) -> None:
        holder.spells.append(self.program)
        holder.worth += 0.5 * worth_of(self.program.steps)


class LeaderAction(Ability[PixelAbilitySet]):
    stored_as: ClassVar = "leader_action"
    en: ClassVar = ("<action|leader action>: {body}",)
    ko: ClassVar = ("<행동|리더 행동|액션|고유 액션|리더 고유 액션>: {body}",)
    needs: ClassVar = ("leader", "printed")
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
    en: ClassVar = ("trap: {trigger@any_trigger}, {body}",)
    ko: ClassVar = ("함정: {trigger@any_trigger:when} {body}",)
    keywords: ClassVar = ("trap",)
    trigger: Trigger[Any, Any]
    body: Step

    def install(self, holder: PixelAbilitySet) -> None:
        holder.hand_kind = cards.TRAP
        holder.order = Program(self.body.steps(), self.tree)
        holder.reactions.add(self.trigger, holder.order.steps)
