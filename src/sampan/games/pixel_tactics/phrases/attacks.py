"""Melee and ranged as kinds of attack (PT-50, PT-51), and the two cards in an attack or in damage."""

from typing import Any, ClassVar

from sampan.effects.combat.phrases import ATTACKED, ATTACKS, Attacking, BeingAttacked
from sampan.effects.combat.triggers import AttacksCard, OtherParty
from sampan.effects.pronouns import Known
from sampan.effects.triggers import LIVING, CardTrigger
from sampan.engine.card import BOARD, Card
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import HARMS, Watched
from sampan.engine.position import AnyPosition
from sampan.games.pixel_tactics.phrases.effects import Targeted
from sampan.games.pixel_tactics.phrases.nouns import as_pixel
from sampan.games.pixel_tactics.rules import cards, declarations
from sampan.games.pixel_tactics.rules.cards import PixelCard
from sampan.games.pixel_tactics.rules.field import are_opponents
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.stats import BY_MELEE, RANGED


class MakesAttackOfKind(Targeted):
    stored_as: ClassVar = "makes_attack_of_kind"
    en: ClassVar = ("{target} makes/make a {attack_kind} attack",)
    ko: ClassVar = ("{target}이/가 <|즉시 >{attack_kind} 공격을 <한 번 |>한다",)
    keywords: ClassVar = ("attack_kind",)
    names_opponent: ClassVar = True
    touches: ClassVar = ("unit", "leader", "corpse", "gone")
    attack_kind: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        chosen = position.affected(frame, self.target.select(position, frame))
        position.refresh()
        frame.done = 0
        for card in reversed(chosen):
            foe = frame.foe if card.side == frame.seat else frame.seat
            if not are_opponents(card.side, foe) or not position.can_touch(frame.seat, card.side):
                continue
            if self._is_usual(position, card):
                frame.done += int(declarations.has_attack(position, card, foe))
                position.begin(position.aiming() or declarations.AIM_STEPS, card, card.side, foe)
            else:
                frame.done += int(len(declarations.reach_of_kind(position, card, foe, self.attack_kind)) > 0)
                position.begin(declarations.AIM_OF_KIND_STEPS, card, card.side, foe).amount = self.attack_kind

    def _is_usual(self, position: PixelPosition, card: PixelCard) -> bool:
        """Whether it is the attack that the card has anyway, which may hit a wall too."""
        is_melee = self.attack_kind == BY_MELEE and not card.has(RANGED)
        return is_melee and card.is_alive() and position.sides[card.side].is_foremost(card.slot)

    def worth(self) -> float:
        return 3.5 * self.target.usual_count()


class AlsoHits(Targeted):
    stored_as: ClassVar = "also_hits"
    en: ClassVar = ("<that|the> attack also hits {target}",)
    ko: ClassVar = ("<그|해당> 공격으로 {target}도 맞힌다",)
    needs: ClassVar = ("attack",)
    keywords: ClassVar = ("also_hits",)
    intent: ClassVar = HARMS

    def run(self, position: PixelPosition, frame: Frame) -> None:
        attack, targets = position.declared_attack(), position.targets(frame, self.target)
        frame.done = 0
        if attack is None or position.question is not None or position.cards[attack.source].zone != BOARD:
            return
        for card in targets:
            if card.index != attack.actor and card.index != attack.source:
                position.strike(position.cards[attack.source], card)
                frame.done += 1

    def worth(self) -> float:
        return 2.5 * self.target.usual_count()


class AttacksOfKind(Attacking):
    stored_as: ClassVar = "attacks_of_kind"
    en: ClassVar = ("when {watched} <makes|performs|uses|declares> a {attack_kind} attack",)
    ko: ClassVar = ("{watched}이/가 {attack_kind} 공격<을 |>한다",)
    event: ClassVar = ATTACKS
    keywords: ClassVar = ("attack_kind",)
    attack_kind: int

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        return super().fits(position, frame, subject) and as_pixel(position).attack_kind() == self.attack_kind


class AttackedOfKind(BeingAttacked):
    stored_as: ClassVar = "attacked_of_kind"
    en: ClassVar = (
        "when {watched} is <attacked with|attacked by|hit by|targeted by|the target of> a {attack_kind} attack",
    )
    ko: ClassVar = ("{watched}이/가 {attack_kind} 공격<을 |>받는다",)
    event: ClassVar = ATTACKED
    keywords: ClassVar = ("attack_kind",)
    attack_kind: int

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        return super().fits(position, frame, subject) and as_pixel(position).attack_kind() == self.attack_kind


class AttacksCardOfKind(AttacksCard):
    stored_as: ClassVar = "attacks_card_of_kind"
    en: ClassVar = ("when {watched} makes a {attack_kind} attack <on|against> {watched2}",)
    ko: ClassVar = ("{watched}이/가 {watched2}에게 {attack_kind} 공격<을 |>한다",)
    keywords: ClassVar = ("attack_kind",)
    # In "attacks a hero in melee", it is the hero that is in melee.
    parse_penalty: ClassVar = 1
    attack_kind: int

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        return super().fits(position, frame, subject) and as_pixel(position).attack_kind() == self.attack_kind


class IsHit(CardTrigger):
    stored_as: ClassVar = "is_hit"
    en: ClassVar[tuple[str, ...]] = ("when {watched} <takes damage from|is damaged by|is dealt damage by> an attack",)
    ko: ClassVar = ("{watched}이/가 공격으로 피해를 <받는다|입는다>",)
    event: ClassVar = cards.HIT
    gives: ClassVar = ("hurt", "attack")
    touches: ClassVar = LIVING
    other_party: ClassVar = "the attacker"


class IsHitBy(IsHit):
    stored_as: ClassVar = "is_hit_by"
    en: ClassVar = ("when {watched} takes damage from an attack by {watched2}",)
    ko: ClassVar = ("{watched}이/가 {watched2}의 공격으로 피해를 <받는다|입는다>",)
    watched2: Watched[Any, Any]

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        attacker = position.cards[frame.actor]
        return super().fits(position, frame, subject) and self.watched2.fits(position, frame, attacker)


class DamageDealer(Known):
    stored_as: ClassVar = "damage_dealer"
    en: ClassVar = ("the damage dealer",)
    ko: ClassVar = ("피해를 준 쪽",)
    needs: ClassVar = ("victim",)

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        frame.next_it = [] if frame.subject == NOBODY else [frame.subject]
        return frame.next_it


class Killer(OtherParty):
    stored_as: ClassVar = "killer"
    en: ClassVar = (
        "<the killer|its killer|the hero that defeated it|the hero who defeated it|the hero that killed it>",
    )
    ko: ClassVar = ("쓰러뜨린 쪽",)
    needs: ClassVar = ("fall",)
    keywords: ClassVar = ("kill",)
