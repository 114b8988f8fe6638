"""What a printed card is worth, in points of damage, with no table to look at."""

import math
from typing import Final

from sampan.effects.flow import worth_of
from sampan.games.pixel_tactics.rules.cards import FLANK, OPERATION, VANGUARD, PixelFace
from sampan.games.pixel_tactics.rules.stats import RANGED

# How much a card gains from suiting a row that its deck is short of.
_NEED: Final = 4.0
_COPY: Final = -0.4
# No one ability is trusted to be worth more than this.
_BEST: Final = 9.0


def leader_life(left: int) -> float:
    """The points that a leader's remaining life is worth. Its last life counts most."""
    return -60.0 if left <= 0 else 9.0 * math.sqrt(float(left))


def as_leader(leader: PixelFace) -> float:
    return leader_life(leader.life) + 0.9 * leader.attack + leader.rows[FLANK].worth


def _in_row(hero: PixelFace, row: int) -> float:
    ability_set = hero.rows[row]
    can_strike = row == VANGUARD or ability_set.traits >> RANGED & 1 == 1
    body = hero.attack * (0.9 if can_strike else 0.35) + hero.life * (0.55 if row == VANGUARD else 0.4)
    return body + min(1.5 * ability_set.worth, _BEST)


def _best_row(hero: PixelFace) -> int:
    worths = [_in_row(hero, row) for row in range(3)]
    return worths.index(max(worths))


def in_deck(hero: PixelFace, others: list[PixelFace]) -> float:
    """A hero's worth beside the rest of a deck: its best use, a little for its others, and for filling a gap."""
    hand = 2.0 * hero.hand.worth if hero.hand.hand_kind == OPERATION else worth_of(hero.hand.order.steps)
    uses = sorted([_in_row(hero, 0), _in_row(hero, 1), _in_row(hero, 2), min(hand, _BEST)])
    row = _best_row(hero)
    rivals = sum(_best_row(other) == row for other in others)
    need = 1.0 - (rivals + 1) / (len(others) + 3)
    return 0.6 * uses[3] + 0.25 * uses[2] + 0.15 * uses[1] + _NEED * need + _COPY * others.count(hero)
