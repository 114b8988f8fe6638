"""How the bots judge a duel: by the units, and the leaders that each team has lost."""

from typing import Final, final

from sampan.engine.encoder import Encoded
from sampan.games.pixel_tactics.ai.modes import ModeStrategy
from sampan.games.pixel_tactics.ai.terms import leader_life, unit_strength
from sampan.games.pixel_tactics.modes.duel import DuelPosition, as_duel
from sampan.games.pixel_tactics.rules.cards import CENTER
from sampan.games.pixel_tactics.rules.position import PixelPosition

# In points of damage: a leader lost, the match lost, and the life and the rest of the leader that will take its place.
_LEADER_LOST: Final = 70.0
_MATCH_LOST: Final = 110.0
_NEW_LIFE: Final = 20
_NEW_LEADER: Final = 5.0


@final
class DuelStrategy(ModeStrategy):
    def lead(self, position: PixelPosition, seat: int, encoded: Encoded) -> float:
        return _strength(as_duel(position), seat & 1, encoded) - _strength(as_duel(position), ~seat & 1, encoded)

    def is_decisive(self, position: PixelPosition, seat: int) -> bool:
        duel = as_duel(position)
        return duel.is_defeat(duel.losses[seat] + 1, _losses_by_wave_end(duel, seat ^ 2))


def _losses_by_wave_end(duel: DuelPosition, seat: int) -> int:
    leader = duel.sides[seat].leader()
    return duel.losses[seat] + int(leader is not None and duel.is_doomed(leader))


def _strength(duel: DuelPosition, team: int, encoded: Encoded) -> float:
    strength = 0.0
    for seat in (team, team + 2):
        leader = duel.sides[seat].leader()
        own, allys = _losses_by_wave_end(duel, seat), _losses_by_wave_end(duel, seat ^ 2)
        strength -= _LEADER_LOST * own + (_MATCH_LOST / 2 if duel.is_defeat(own, allys) else 0.0)
        left = _NEW_LIFE if leader is None or duel.is_doomed(leader) else duel.life_left(leader)
        # A leader whose fall would end the match counts double.
        weight = 2.0 if duel.is_defeat(own + 1, allys) else 1.0
        strength += weight * (leader_life(left) - leader_life(_NEW_LIFE))
        if duel.sides[seat].grid[CENTER] is None:
            strength += unit_strength(duel, seat, encoded) + _NEW_LEADER
        elif leader is not None and not duel.is_doomed(leader):
            strength += unit_strength(duel, seat, encoded)
    return strength
