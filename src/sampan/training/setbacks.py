"""Pairs of positions that differ by one plain setback, such as damage to a unit.

Matches show what goes with winning, which is not always what causes it, and they show nothing of positions that good
play avoids. These pairs teach a network that a setback hurts wherever it happens.
"""

from random import Random
from typing import NamedTuple

from sampan.effects.position import AnyEffectPosition
from sampan.engine.frame import NOBODY

# So many setbacks may come before the pair, so that it can lie far from any real match.
_EARLIER = (0, 0, 0, 1, 2, 4, 8, 16)
_DISCARDING = 0.35
_LETHAL = 0.4
_MOST_DAMAGE = 12


class Setback(NamedTuple):
    before: AnyEffectPosition
    after: AnyEffectPosition
    seat: int


def setback_near(position: AnyEffectPosition, rng: Random) -> Setback | None:
    before = _copy_of(position)
    for _ in range(rng.choice(_EARLIER)):
        _harm(before, rng)
    after = _copy_of(before)
    seat = _harm(after, rng)
    return None if seat == NOBODY or after.over else Setback(before, after, seat)


def _copy_of(position: AnyEffectPosition) -> AnyEffectPosition:
    twin = position.copy()
    assert isinstance(twin, type(position))
    return twin


def _harm(position: AnyEffectPosition, rng: Random) -> int:
    """Damage a card or discard one, and give the seat that suffered. What that sets off is left undone."""
    position.refresh()
    if rng.random() < _DISCARDING:
        seat = rng.randrange(2)
        if not (hand := position.sides[seat].hand):
            return NOBODY
        position.discard_card(rng.choice(hand))
        return seat
    cards = [card for card in position.in_play() if position.has_life(card) and position.life_left(card) > 0]
    if not cards:
        return NOBODY
    card = rng.choice(cards)
    seat, left = card.side, position.life_left(card)
    # Damage asks the running program what kind it is.
    position.start([], card.index, seat)
    position.deal_damage(card, left if left <= _MOST_DAMAGE and rng.random() < _LETHAL else rng.randint(1, 4), card)
    position.aftermath()
    return int(seat)
