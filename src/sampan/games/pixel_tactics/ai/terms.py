"""The terms of a Pixel Tactics position."""

import math
from typing import Final

from sampan.engine.encoder import BAD, EITHER, GOOD, Encoded
from sampan.games.pixel_tactics.ai.side_summary import Prospects, SideSummary, Threat
from sampan.games.pixel_tactics.rules.position import PixelPosition

# The log-odds that a point of damage to a leader is worth.
POINT: Final = 0.061
_EMPTY_SIDE: Final = SideSummary()


def leader_life(left: int) -> float:
    """The points that a leader's remaining life is worth. Its last life counts most."""
    return -60.0 if left <= 0 else 9.0 * math.sqrt(float(left))


def add_terms(position: PixelPosition, mine: Prospects, theirs: Prospects, encoded: Encoded) -> None:
    _compare(mine.summary, theirs.summary, encoded)
    my_life, their_life = mine.leader_life, theirs.leader_life
    encoded.term("leader's life", GOOD, POINT, leader_life(max(my_life, 1)) - leader_life(max(their_life, 1)))
    encoded.term("leader is doomed", BAD, -2.3, int(my_life <= 0) - int(their_life <= 0))
    encoded.term("attacks now", GOOD, 0.0063, mine.now.damage - theirs.now.damage)
    encoded.term("kills now", GOOD, 0.021, mine.now.kills - theirs.now.kills)
    encoded.term("at the leader now", GOOD, 0.016, _harm(mine.now, their_life) - _harm(theirs.now, my_life))
    encoded.term("lethal now", GOOD, 0.56, _lethal(mine.now, their_life) - _lethal(theirs.now, my_life))
    my_left, their_left = my_life - theirs.now.to_leader, their_life - mine.now.to_leader
    encoded.term("attacks next", GOOD, 0.0026, mine.next.damage - theirs.next.damage)
    encoded.term("kills next", GOOD, 0.016, mine.next.kills - theirs.next.kills)
    encoded.term("at the leader next", GOOD, 0.0032, _harm(mine.next, their_left) - _harm(theirs.next, my_left))
    encoded.term("lethal next", GOOD, 0.15, _lethal(mine.next, their_left) - _lethal(theirs.next, my_left))
    encoded.term("room to recruit", GOOD, 0.0063, mine.room - theirs.room)
    encoded.term("is acting", EITHER, -0.0017, 1.0 if position.active == mine.seat else -1.0)
    encoded.term("is first", EITHER, -0.021, 1.0 if position.first == mine.seat else -1.0)
    encoded.term("constant", EITHER, 0.0, 1.0)


def _compare(mine: SideSummary, theirs: SideSummary, encoded: Encoded) -> None:
    encoded.term("heroes", GOOD, 0.032, mine.heroes - theirs.heroes)
    encoded.term("corpses", BAD, -0.019, mine.corpses - theirs.corpses)
    encoded.term("doomed heroes", BAD, -0.019, mine.doomed - theirs.doomed)
    encoded.term("front life", GOOD, 0.021, mine.front_life - theirs.front_life)
    encoded.term("back life", GOOD, 0.011, mine.back_life - theirs.back_life)
    encoded.term("first life", GOOD, 0.0032, mine.first_life - theirs.first_life)
    encoded.term("toughness", GOOD, 0.011, mine.toughness - theirs.toughness)
    encoded.term("best uses", GOOD, 0.017, mine.best_uses - theirs.best_uses)
    encoded.term("second uses", GOOD, 0.013, mine.second_uses - theirs.second_uses)
    encoded.term("spare uses", GOOD, 0.014, mine.spare_uses - theirs.spare_uses)
    encoded.term("ranged attack", GOOD, 0.0054, mine.ranged_attack - theirs.ranged_attack)
    encoded.term("blocked attack", GOOD, 0.0042, mine.blocked_attack - theirs.blocked_attack)
    encoded.term("passing attack", GOOD, 0.004, mine.passing_attack - theirs.passing_attack)
    encoded.term("leader's attack", EITHER, -0.0072, mine.leader_attack - theirs.leader_attack)
    encoded.term("leader's powers", GOOD, 0.077, mine.leader_abilities - theirs.leader_abilities)
    encoded.term("powers", GOOD, 0.013, mine.abilities - theirs.abilities)
    encoded.term("auras", GOOD, 0.017, mine.auras - theirs.auras)
    encoded.term("shields", GOOD, 0.06, mine.shields - theirs.shields)
    encoded.term("markers", GOOD, 0.013, mine.markers - theirs.markers)
    encoded.term("leader is exposed", BAD, -0.042, int(mine.is_exposed) - int(theirs.is_exposed))
    encoded.term("guard's life", GOOD, 0.0093, mine.guard_life - theirs.guard_life)
    encoded.term("guard intercepts", GOOD, 0.011, int(mine.is_intercepted) - int(theirs.is_intercepted))
    encoded.term("cards", GOOD, 0.13, mine.cards - theirs.cards)
    encoded.term("spare cards", GOOD, 0.15, mine.spare_cards - theirs.spare_cards)
    encoded.term("has a card", GOOD, 0.0063, int(mine.has_cards) - int(theirs.has_cards))
    encoded.term("operations", GOOD, 0.014, mine.operations - theirs.operations)
    encoded.term("traps", GOOD, 0.35, mine.traps - theirs.traps)
    encoded.term("actions", GOOD, 0.1, mine.actions - theirs.actions)
    encoded.term("extra actions", GOOD, 0.063, mine.extra_actions - theirs.extra_actions)


def unit_strength(position: PixelPosition, seat: int, encoded: Encoded) -> float:
    """For the modes, in points: all that a player has but their leader's life. Stats must be fresh."""
    encoded.clear()
    _compare(SideSummary().count(position, seat), _EMPTY_SIDE, encoded)
    return encoded.rough_odds / POINT


def _harm(threat: Threat, life: int) -> float:
    return leader_life(max(life, 1)) - leader_life(max(life - threat.to_leader, 1))


def _lethal(threat: Threat, life: int) -> int:
    return int(0 < life <= threat.to_leader)
