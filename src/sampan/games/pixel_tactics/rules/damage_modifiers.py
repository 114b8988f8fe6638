"""Modifiers that change damage by its kind, or by the other card in it (PT-52, PT-53)."""

from typing import Final

from sampan.effects.lasting import NO_STEPS, Modifier
from sampan.engine.frame import Frame
from sampan.games.pixel_tactics.rules.cards import PixelCard
from sampan.games.pixel_tactics.rules.field import Field, are_opponents
from sampan.games.pixel_tactics.rules.stats import CHANGES_DAMAGE

# The stages at which they work, in their order.
ATTACK_BONUS: Final = 0
ADDS_TO_DEALT: Final = 1
SCALES_DEALT: Final = 2
ADDS_TO_TAKEN: Final = 3
SCALES_TAKEN: Final = 4
LIMITS_TAKEN: Final = 5


class DamageModifier(Modifier):
    def which(self) -> int:
        return CHANGES_DAMAGE

    def stage(self) -> int:
        raise NotImplementedError

    def applies(self, position: Field, frame: Frame, harm: int, other: PixelCard) -> bool:
        """`harm` is the kind of damage, and `other` the card that takes it from the holder or deals it."""
        return True

    def changed(self, amount: int) -> int:
        raise NotImplementedError


class PassesDamage(Modifier):
    """The card that lends it takes a part of the holder's damage."""

    def which(self) -> int:
        return CHANGES_DAMAGE

    def passed(self, amount: int, life_left: int) -> int:
        raise NotImplementedError


def modified_damage(position: Field, holder: PixelCard, stage: int, amount: int, harm: int, other: PixelCard) -> int:
    """The amount after the holder's modifiers of one stage. Stats must be fresh."""
    for grant in holder.special_grants:
        words = grant.words
        if isinstance(words, DamageModifier) and words.stage() == stage:
            frame = Frame(NO_STEPS, grant.giver, position.cards[grant.giver].side)
            frame.it = [holder.index]
            if are_opponents(frame.seat, other.side):
                frame.foe = other.side
            if words.applies(position, frame, harm, other):
                amount = min(words.changed(amount), position.limits.amount)
    return amount


def damage_dealt(position: Field, source: PixelCard, amount: int, harm: int, card: PixelCard) -> int:
    amount = modified_damage(position, source, ADDS_TO_DEALT, amount, harm, card)
    return modified_damage(position, source, SCALES_DEALT, amount, harm, card)


def damage_taken(position: Field, card: PixelCard, amount: int, harm: int, source: PixelCard, is_attack: bool) -> int:
    amount = card.damage_from(modified_damage(position, card, ADDS_TO_TAKEN, amount, harm, source), is_attack)
    amount = modified_damage(position, card, SCALES_TAKEN, amount, harm, source)
    return modified_damage(position, card, LIMITS_TAKEN, amount, harm, source)
