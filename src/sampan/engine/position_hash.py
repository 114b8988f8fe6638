"""The parts of a position's hash that all games share. A hash rests only on what one seat can see."""

from typing import Any, Final

from mypy_extensions import i64

from sampan.engine.card import Card, Side
from sampan.engine.position import Position

_MASK: Final = (1 << 61) - 1
_FACTOR: Final = 0x1B873593CC9E2D51


def mixed(so_far: i64, number: int) -> i64:
    # The mask makes compiled code, whose product wraps, agree with plain Python.
    product: i64 = ((so_far ^ i64(number & _MASK)) * _FACTOR + 1) & _MASK
    return product ^ product >> 29


def with_card(so_far: i64, card: Card, seat: int) -> i64:
    if not card.is_seen_by(seat):
        return mixed(so_far, 0)
    so_far = mixed(so_far, (card.face.number + 1) << 32 | card.persistent_flags)
    for grant in card.grants:
        so_far = mixed(mixed(so_far, grant.stat << 16 | grant.duration), grant.size)
    return so_far


def common_hash(position: Position[Any, Any], seat: int) -> i64:
    """The hash of whose decision it is, and of the piles."""
    so_far = mixed(0, ((position.turn << 6 | position.stage) << 3 | position.active) << 6 | position.waiting)
    so_far = mixed(so_far, position.winners << 1 | int(position.over))
    side: Side[Card]
    for side in position.sides:
        for card in side.hand:
            so_far = with_card(so_far, card, seat)
        if side.deck:
            so_far = with_card(so_far, side.deck[-1], seat)
        # The order of a graveyard follows the order of the moves, which is not to matter.
        buried = 0
        for card in side.grave:
            if card.is_seen_by(seat):
                buried += card.face.number * card.face.number
        so_far = mixed(so_far, ((buried << 10 | len(side.grave)) << 10 | len(side.deck)) << 10 | len(side.aside))
    return so_far
