"""A One-Punch puzzle: retire the enemy nexus in this turn.

A turn has far too many lines to search them all. Walking into range of the nexus and attacking it are free, and any
other move is a *preparation*, which costs 1.
"""

from typing import ClassVar

from sampan.engine.actions import first_of, kind_of, second_of
from sampan.games.one_punch.rules.action_kinds import ATTACK, END, FINISH, MOVE
from sampan.games.one_punch.rules.cards import NEXUS, PunchCard
from sampan.games.one_punch.rules.movement import destinations
from sampan.games.one_punch.rules.position import MAIN, PunchPosition
from sampan.games.one_punch.rules.squares import around, walkable
from sampan.puzzles.goal import Goal

# The damage that a preparation may be hoped to add, and that the attackers' own abilities may.
_GAIN_BY_PREPARING = 4
_GAIN_BY_ABILITIES = 2
_MOST_MISSING = 3
# Within so many squares of the nexus, a unit may be in another's way or of help to it.
_NEAR = 2
_NEXUS_WEIGHT = 1000
_IN_RANGE_WEIGHT = 100


def _in_range_of_nexus(position: PunchPosition, unit: PunchCard) -> int:
    """A bit for each square from which the unit could attack the enemy nexus."""
    return around(position.sides[1 - unit.side].nexus.square, unit.range, position.options.diagonal_attacks)


def _missing(position: PunchPosition, through_enemies: bool) -> tuple[int, bool]:
    """The nexus's health after every attack that could reach it, and whether one of those attackers has an ability."""
    position.refresh()
    seat = position.active
    enemy = position.sides[1 - seat]
    free = walkable(seat)
    for blocker in () if through_enemies else enemy.units:
        free &= ~(1 << blocker.square)
    health, has_ability = position.life_left(enemy.nexus), False
    for unit in position.sides[seat].units:
        if unit.finished or not (attacks := unit.attacks_left()):
            continue
        steps = unit.steps_left()
        squares = 1 << unit.square | (destinations(unit, steps, free) if steps else 0)
        if squares & _in_range_of_nexus(position, unit):
            health -= attacks * unit.strength()
            abilities = unit.printed.ability_set
            has_ability = has_ability or bool(abilities.auras or abilities.reactions.events)
    return health, has_ability


class PunchGoal(Goal[PunchPosition]):
    closing_kinds: ClassVar = (END,)
    allowance: ClassVar = 2
    endings: ClassVar = 8
    unkeyed: ClassVar = frozenset({"other_party", "plays", "die"})

    def lead(self, position: PunchPosition, seat: int) -> int:
        position.refresh()
        enemy = position.sides[1 - seat]
        ready = [unit for unit in position.sides[seat].units if not unit.finished and unit.attacks_left()]
        return (
            _IN_RANGE_WEIGHT * sum(u.strength() for u in ready if _in_range_of_nexus(position, u) >> u.square & 1)
            - _NEXUS_WEIGHT * position.life_left(enemy.nexus)
            - sum(position.life_left(unit) for unit in enemy.units)
        )

    def is_candidate(self, position: PunchPosition) -> bool:
        enemy = position.sides[1 - position.active]
        # Retiring the enemy's last units wins too, which the search does not look for.
        has_reserves = len(enemy.hand) + len(enemy.deck) > 0
        return position.stage == MAIN and has_reserves and _missing(position, True)[0] <= _MOST_MISSING

    def is_hopeless(self, position: PunchPosition, allowance: int) -> bool:
        missing, has_ability = _missing(position, allowance > 0)
        return missing > allowance * _GAIN_BY_PREPARING + has_ability * _GAIN_BY_ABILITIES

    def moves(self, position: PunchPosition, legal: list[int]) -> list[tuple[int, int]]:
        position.refresh()
        side, nexus = position.sides[position.active], position.sides[1 - position.active].nexus
        near = around(nexus.square, _NEAR, True)
        wants_energy = any(card.printed.ability_set.activated for card in (*side.units, side.nexus))
        attacks, approaches, preparations = [], [], []
        for action in legal:
            kind = kind_of(action)
            if kind == ATTACK and second_of(action) == NEXUS:
                attacks.append((action, 0))
            elif kind == MOVE:
                unit, square = side.piece(first_of(action)), second_of(action)
                in_range = _in_range_of_nexus(position, unit)
                if unit.attacks_left() and in_range >> square & 1 and not in_range >> unit.square & 1:
                    approaches.append((action, 0))
                elif near & (1 << square | 1 << unit.square) or unit.printed.ability_set.activated:
                    preparations.append((action, 1))
            elif kind != END and (kind != FINISH or wants_energy):
                preparations.append((action, 1))
        return attacks + approaches + preparations
