"""Triggers on what one card does to another. A game that lists one fires its event with `other_party` set."""

from typing import ClassVar, Final, cast

from sampan.effects.combat.phrases import ATTACKS_CARD, HURTS, KILLS, KILLS_BY_ATTACK
from sampan.effects.combat.position import AnyCombatPosition
from sampan.effects.pronouns import Triggering
from sampan.effects.triggers import CardTrigger
from sampan.engine.card import Card
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Watched
from sampan.engine.position import AnyPosition

_VICTIM: Final = "the victim"


class Between(CardTrigger):
    """Its event's subject is the card that acts, and `watched2` is the card that it acts on."""

    # Nothing has been spoken of yet that a pronoun in either noun could mean.
    forbids: ClassVar = ("pronoun_in_noun",)
    watched2: Watched[AnyPosition, Card]

    def fits(self, position: AnyPosition, frame: Frame, subject: Card | None) -> bool:
        other = position.cards[cast(AnyCombatPosition, position).other_party]
        return super().fits(position, frame, subject) and self.watched2.fits(position, frame, other)


class Kills(Between):
    stored_as: ClassVar = "kills"
    en: ClassVar[tuple[str, ...]] = ("when {watched} <defeats|kills|destroys> {watched2}",)
    ko: ClassVar[tuple[str, ...]] = ("{watched}이/가 {watched2}을/를 <쓰러뜨린다|처치한다|파괴한다>",)
    event: ClassVar[int] = KILLS
    gives: ClassVar[tuple[str, ...]] = ("victim",)
    keywords: ClassVar = ("kill",)
    other_party: ClassVar = _VICTIM


class KillsByAttack(Kills):
    stored_as: ClassVar = "kills_by_attack"
    en: ClassVar = ("when {watched} <defeats|kills|destroys> {watched2} <with an attack|in combat|in battle>",)
    ko: ClassVar = ("{watched}이/가 <공격으로|전투로> {watched2}을/를 <쓰러뜨린다|처치한다|파괴한다>",)
    event: ClassVar = KILLS_BY_ATTACK


class DealsDamage(CardTrigger):
    stored_as: ClassVar = "deals_damage"
    en: ClassVar = ("when {watched} deals damage",)
    ko: ClassVar = ("{watched}이/가 피해를 <준다|입힌다>",)
    event: ClassVar = HURTS
    gives: ClassVar = ("hurt",)
    other_party: ClassVar = "?"


class DealsDamageTo(Between):
    stored_as: ClassVar = "deals_damage_to"
    en: ClassVar = ("when {watched} <deals damage to|damages> {watched2}",)
    ko: ClassVar = ("{watched}이/가 {watched2}<에게|에> 피해를 <준다|입힌다>",)
    event: ClassVar = HURTS
    gives: ClassVar = ("hurt", "victim")
    other_party: ClassVar = _VICTIM


class AttacksCard(Between):
    stored_as: ClassVar = "attacks_card"
    en: ClassVar[tuple[str, ...]] = ("when {watched} attacks {watched2}",)
    ko: ClassVar[tuple[str, ...]] = ("{watched}이/가 {watched2}을/를 공격한다",)
    event: ClassVar[int] = ATTACKS_CARD
    gives: ClassVar = ("attack",)
    touches: ClassVar = ("unit", "leader", "corpse")
    own_party: ClassVar = "the attacker"
    other_party: ClassVar = "the defender"


class OtherParty(Triggering):
    """The card in an event that is not its subject. If it has left play, its stats are those that it last had."""

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        frame.next_it = [] if frame.actor == NOBODY else [frame.actor]
        return frame.next_it


class Victim(OtherParty):
    stored_as: ClassVar = "victim"
    en: ClassVar = (_VICTIM,)
    ko: ClassVar = ("당한 <유닛|영웅|카드>",)
    needs: ClassVar = ("victim",)
