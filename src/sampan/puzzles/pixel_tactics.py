"""A Pixel Tactics puzzle: take the wave's last turn, so that the enemy leader falls when the wave ends."""

from typing import ClassVar

from sampan.games.pixel_tactics.rules.actions import PASS
from sampan.games.pixel_tactics.rules.field import ACTING
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.puzzles.goal import Goal

_MOST_LIFE = 12
_NEAR_LIFE = 3
# Any damage to the leader is more obvious than any to heroes.
_LEADER_WEIGHT = 100


class PixelGoal(Goal[PixelPosition]):
    closing_kinds: ClassVar = (PASS,)
    endings: ClassVar = 6
    unkeyed: ClassVar = frozenset({"other_party"})

    def lead(self, position: PixelPosition, seat: int) -> int:
        position.refresh()
        living = [card for card in position.sides[1 - seat].standing() if not card.is_corpse]
        return -sum(max(position.life_left(card), 0) * (_LEADER_WEIGHT if card.is_leader else 1) for card in living)

    def is_candidate(self, position: PixelPosition) -> bool:
        leader = position.sides[1 - position.active].leader()
        if position.stage != ACTING or position.active == position.first or leader is None:
            return False
        position.refresh()
        return 0 < position.life_left(leader) <= _MOST_LIFE

    def is_near_miss(self, final: PixelPosition, seat: int) -> bool:
        leader = final.sides[1 - seat].leader()
        final.refresh()
        return leader is None or final.life_left(leader) <= _NEAR_LIFE

    def layout(self, position: PixelPosition) -> object:
        return [side.temporary_rules for side in position.sides]
