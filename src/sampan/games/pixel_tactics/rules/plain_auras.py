"""Applying plain auras, which most are, without asking their words each time whom they reach.

A *layout* has a bit for each card of a unit: its slot, plus 9 for a leader or 18 for a corpse. Positional words say the
same of a bit in every position, so they are asked once. An entry of `PlainAura.reach` holds the layout of the bits that
have been asked about, and above it, of those that were reached. Being one number, it can be shared between threads.
"""

from typing import Final

from mypy_extensions import i64

from sampan.effects.lasting import NO_STEPS
from sampan.engine.card import BOARD
from sampan.engine.frame import Frame
from sampan.engine.position import AnyPosition
from sampan.games.pixel_tactics.rules.cards import PixelCard, PlainAura
from sampan.games.pixel_tactics.rules.side import ALL_SLOTS, Cards, PixelSide

_LAYOUT_BITS: Final = 27


def layout_bit(card: PixelCard) -> i64:
    """A fallen leader has none."""
    bit: i64 = card.slot
    if card.is_corpse:
        return i64(0) if card.is_leader else 1 << bit + 18
    return 1 << bit + 9 if card.is_leader else 1 << bit


def slots_reached(position: AnyPosition, plain: PlainAura, source: PixelCard, side: PixelSide, is_enemy: bool) -> i64:
    """A bit for each slot of its own unit, or of the one opposite, whose card an aura reaches."""
    place: i64 = source.slot if source.zone == BOARD else 9
    place = 2 * place + 1 if is_enemy else 2 * place
    entry: i64 = plain.reach[place]
    if side.layout & ~entry:
        found: Cards = plain.aura.target.find(position, Frame(NO_STEPS, source.index, source.side), side.standing())
        entry |= side.layout
        for card in found:
            entry |= layout_bit(card) << _LAYOUT_BITS
        plain.reach[place] = entry
    reached = entry >> _LAYOUT_BITS & side.layout
    return (reached | reached >> 9 | reached >> 18) & ALL_SLOTS


def apply_to_slots(side: PixelSide, slots: i64, stat: int, size: int) -> None:
    for card in side.standing():
        slot: i64 = card.slot
        if slots >> slot & 1:
            card.apply_plain(stat, size)
