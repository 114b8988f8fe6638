"""The abilities of a leader that copies the one opposite (PT-57)."""

from sampan.effects.modifiers import Fixed
from sampan.effects.pronouns import Self
from sampan.games.pixel_tactics.rules.cards import COPIES_ABILITY, COPIES_STATS, FLANK, PixelAbilitySet, PixelFace
from sampan.games.pixel_tactics.rules.stats import BASE_ATTACK, BASE_LIFE


def as_copy_of(leader: PixelFace, other: PixelFace) -> PixelAbilitySet:
    own, theirs = leader.rows[FLANK], other.rows[FLANK]
    if theirs.copies:
        return own
    both, itself = PixelAbilitySet(), Self()
    both.add_all(own)
    if own.copies & COPIES_ABILITY:
        both.add_all(theirs)
    if own.copies & COPIES_STATS:
        both.add_aura(itself, Fixed(BASE_ATTACK, other.attack, itself))
        both.add_aura(itself, Fixed(BASE_LIFE, other.life, itself))
    return both
