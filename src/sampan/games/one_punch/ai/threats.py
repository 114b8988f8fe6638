"""What a player's attacks could gain in one turn."""

from typing import Final, final

from sampan.games.one_punch.ai.card_values import harm, nexus_worth
from sampan.games.one_punch.rules.attacks import is_barred
from sampan.games.one_punch.rules.cards import BIND, NEXUS, STUN
from sampan.games.one_punch.rules.movement import destinations
from sampan.games.one_punch.rules.position import PunchPosition
from sampan.games.one_punch.rules.squares import around

# An attack that needs a walk first counts for a little less, so that the walk is a gain.
_WALK: Final = 0.85


@final
class Threat:
    """What a player's attacks could gain in one turn.

    Each unit in turn takes its best target, as the earlier ones would leave it. Stats must be fresh.
    """

    def __init__(self, position: PunchPosition, seat: int, this_turn: bool) -> None:
        enemy, diagonals = position.sides[1 - seat], position.options.diagonal_attacks
        self.to_units = 0.0
        self.kills = 0
        # These two are as if all went for the nexus.
        self.to_nexus = 0.0
        self.is_lethal = False
        if this_turn and (position.is_truce() or position.window == "end"):
            return
        targets = [*enemy.units, enemy.nexus]
        healths = [target.life - target.damage for target in targets]
        nexus_health, nexus_damage, nexus_stands = healths[-1], 0, 0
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
                if not stands or healths[place] <= 0 or is_barred(position, unit, target):
                    continue
                damage = attacks * target.damage_from(attack, True)
                if target.piece == NEXUS:
                    # Each attacker needs a square of its own.
                    stands &= ~nexus_stands
                    nexus_stands |= stands & -stands
                    nexus_damage += damage if stands else 0
                    continue
                gain = harm(target, healths[place], damage) * (1.0 if stands & here else _WALK)
                if gain > best:
                    best, best_place, best_damage = gain, place, damage
            healths[best_place] = healths[best_place] - best_damage
            self.kills += int(best_damage > 0 and healths[best_place] <= 0)
            self.to_units += best
        self.to_nexus = nexus_worth(nexus_health) - nexus_worth(nexus_health - nexus_damage)
        self.is_lethal = nexus_damage >= nexus_health
