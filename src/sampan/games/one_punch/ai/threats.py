"""What a player's attacks could gain in one turn."""

from typing import Final, final

from mypy_extensions import i64

from sampan.games.one_punch.ai.card_values import harm, nexus_worth
from sampan.games.one_punch.rules.attacks import is_barred
from sampan.games.one_punch.rules.cards import BIND, NEXUS, STUN
from sampan.games.one_punch.rules.movement import destinations
from sampan.games.one_punch.rules.position import PunchPosition
from sampan.games.one_punch.rules.squares import around

# An attack that needs a walk first counts for a little less, so that the walk is a gain.
_WALK: Final = 0.85
# Four attacks of this size fit in eight bits.
_MOST: Final = 63


@final
class Threat:
    """What a player's attacks could gain in one turn.

    Each unit in turn takes its best target, as the earlier ones would leave it. Stats must be fresh.
    """

    def __init__(self, position: PunchPosition, seat: int, this_turn: bool) -> None:
        enemy, diagonals = position.sides[1 - seat], position.options.diagonal_attacks
        self.to_units = 0.0
        self.kills = 0
        # These are as if all went for the nexus. `at_nexus` has a bit for each piece that can reach it.
        self.to_nexus = 0.0
        self.nexus_damage = 0
        self.nexus_progress = 0.0
        self.at_nexus = 0
        self.is_lethal = False
        # Eight bits for each piece: the damage that could reach the enemy's, and what one's own would gain.
        self._on_pieces: i64 = 0
        self._gains: i64 = 0
        if this_turn and (position.is_truce() or position.window == "end"):
            return
        targets = [*enemy.units, enemy.nexus]
        healths = [target.life - target.damage for target in targets]
        nexus_health, nexus_stands = healths[-1], 0
        free = position.free_squares(seat)
        for unit in position.sides[seat].units:
            attacks = unit.attacks_left() if this_turn or not unit.attacks else 1
            if not attacks or unit.count(STUN) or (this_turn and unit.finished):
                continue
            steps = unit.steps_left() if this_turn else 0 if unit.count(BIND) else unit.speed
            here = 1 << unit.square
            squares = here | destinations(unit, steps, free)
            attack = unit.strength()
            best, best_place, best_damage = 0.0, 0, 0
            for place in range(len(targets)):
                target = targets[place]
                stands = squares & around(target.square, unit.range, diagonals)
                if not stands or is_barred(position, unit, target):
                    continue
                damage = attacks * target.damage_from(attack, True)
                self._on_pieces += i64(min(damage, _MOST)) << 8 * target.piece
                if healths[place] <= 0:
                    continue
                if target.piece == NEXUS:
                    # Each attacker needs a square of its own.
                    stands &= ~nexus_stands
                    nexus_stands |= stands & -stands
                    if stands:
                        self.nexus_damage += damage
                        self.nexus_progress += damage * _WALK * (1.0 if stands & here else _WALK)
                        self.at_nexus |= 1 << unit.piece
                    continue
                gain = harm(target, healths[place], damage) * (1.0 if stands & here else _WALK)
                if gain > best:
                    best, best_place, best_damage = gain, place, damage
            healths[best_place] = healths[best_place] - best_damage
            self.kills += int(best_damage > 0 and healths[best_place] <= 0)
            self.to_units += best
            self._gains |= i64(int(min(best, float(_MOST)))) << 8 * unit.piece
        self.to_nexus = nexus_worth(nexus_health) - nexus_worth(nexus_health - self.nexus_damage)
        self.is_lethal = self.nexus_damage >= nexus_health

    def on_piece(self, piece: int) -> int:
        return self._on_pieces >> 8 * piece & 255

    def gain_of(self, piece: int) -> int:
        return self._gains >> 8 * piece & 255
