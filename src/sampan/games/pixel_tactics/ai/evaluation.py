"""What a Pixel Tactics position's worth rests on. The guesses are in points of damage."""

from typing import Final

from sampan.engine.linear_model import BAD, EITHER, GOOD, Features, Model
from sampan.games.pixel_tactics.ai.card_values import as_leader, leader_life
from sampan.games.pixel_tactics.ai.side_summary import SideSummary, Threat, actions_to_come
from sampan.games.pixel_tactics.rules.cards import CENTER
from sampan.games.pixel_tactics.rules.field import CHOOSING_LEADERS
from sampan.games.pixel_tactics.rules.position import PixelPosition

# A lead of so many points wins about three matches in four.
SPREAD: Final = 14.0
_POINT: Final = 1.0 / 14.0
_EMPTY_SIDE: Final = SideSummary()


def add_features(position: PixelPosition, seat: int, features: Features) -> None:
    position.refresh()
    _compare(SideSummary().count(position, seat), SideSummary().count(position, 1 - seat), features)
    my_life, their_life = _life_of_leader(position, seat), _life_of_leader(position, 1 - seat)
    features.add("leader's life", GOOD, _POINT, leader_life(max(my_life, 1)) - leader_life(max(their_life, 1)))
    features.add("leader is doomed", BAD, -60 * _POINT, int(my_life <= 0) - int(their_life <= 0))
    my_actions, their_actions = actions_to_come(position, seat), actions_to_come(position, 1 - seat)
    mine = Threat(position, seat, position.wave, my_actions)
    theirs = Threat(position, 1 - seat, position.wave, their_actions)
    features.add("attacks now", GOOD, 0.3 * _POINT, mine.damage - theirs.damage)
    features.add("kills now", GOOD, 1.0 * _POINT, mine.kills - theirs.kills)
    features.add("at the leader now", GOOD, 0.3 * _POINT, _harm(mine, their_life) - _harm(theirs, my_life))
    features.add("lethal now", GOOD, 20 * _POINT, _lethal(mine, their_life) - _lethal(theirs, my_life))
    my_left, their_left = my_life - theirs.to_leader, their_life - mine.to_leader
    mine, theirs = Threat(position, seat, position.wave + 1, 2), Threat(position, 1 - seat, position.wave + 1, 2)
    features.add("attacks next", GOOD, 0.1 * _POINT, mine.damage - theirs.damage)
    features.add("kills next", GOOD, 0.5 * _POINT, mine.kills - theirs.kills)
    features.add("at the leader next", GOOD, 0.15 * _POINT, _harm(mine, their_left) - _harm(theirs, my_left))
    features.add("lethal next", GOOD, 5 * _POINT, _lethal(mine, their_left) - _lethal(theirs, my_left))
    features.add("room to recruit", GOOD, 0.3 * _POINT, _room(position, seat) - _room(position, 1 - seat))
    features.add("is acting", EITHER, 0.0, 1.0 if position.active == seat else -1.0)
    features.add("is first", EITHER, 0.0, 1.0 if position.first == seat else -1.0)
    features.add("constant", EITHER, 0.0, 1.0)


def _compare(mine: SideSummary, theirs: SideSummary, features: Features) -> None:
    features.add("heroes", GOOD, 1.5 * _POINT, mine.heroes - theirs.heroes)
    features.add("corpses", BAD, -0.9 * _POINT, mine.corpses - theirs.corpses)
    features.add("doomed heroes", BAD, -0.9 * _POINT, mine.doomed - theirs.doomed)
    features.add("front life", GOOD, 0.5 * _POINT, mine.front_life - theirs.front_life)
    features.add("back life", GOOD, 0.35 * _POINT, mine.back_life - theirs.back_life)
    features.add("first life", GOOD, 0.15 * _POINT, mine.first_life - theirs.first_life)
    features.add("toughness", GOOD, 0.5 * _POINT, mine.toughness - theirs.toughness)
    features.add("best uses", GOOD, 0.8 * _POINT, mine.best_uses - theirs.best_uses)
    features.add("second uses", GOOD, 0.6 * _POINT, mine.second_uses - theirs.second_uses)
    features.add("spare uses", GOOD, 0.3 * _POINT, mine.spare_uses - theirs.spare_uses)
    features.add("ranged attack", GOOD, 0.2 * _POINT, mine.ranged_attack - theirs.ranged_attack)
    features.add("blocked attack", GOOD, 0.2 * _POINT, mine.blocked_attack - theirs.blocked_attack)
    features.add("passing attack", GOOD, 0.1 * _POINT, mine.passing_attack - theirs.passing_attack)
    features.add("leader's attack", EITHER, 0.0, mine.leader_attack - theirs.leader_attack)
    features.add("leader's powers", GOOD, 0.5 * _POINT, mine.leader_abilities - theirs.leader_abilities)
    features.add("powers", GOOD, 0.6 * _POINT, mine.abilities - theirs.abilities)
    features.add("auras", GOOD, 0.8 * _POINT, mine.auras - theirs.auras)
    features.add("shields", GOOD, 0.3 * _POINT, mine.shields - theirs.shields)
    features.add("markers", GOOD, 0.6 * _POINT, mine.markers - theirs.markers)
    features.add("leader is exposed", BAD, -2.0 * _POINT, int(mine.is_exposed) - int(theirs.is_exposed))
    features.add("guard's life", GOOD, 0.1 * _POINT, mine.guard_life - theirs.guard_life)
    features.add("guard intercepts", GOOD, 0.5 * _POINT, int(mine.is_intercepted) - int(theirs.is_intercepted))
    features.add("cards", GOOD, 1.6 * _POINT, mine.cards - theirs.cards)
    features.add("spare cards", GOOD, 0.8 * _POINT, mine.spare_cards - theirs.spare_cards)
    features.add("has a card", GOOD, 0.3 * _POINT, int(mine.has_cards) - int(theirs.has_cards))
    features.add("operations", GOOD, 0.25 * _POINT, mine.operations - theirs.operations)
    features.add("traps", GOOD, 3.2 * _POINT, mine.traps - theirs.traps)
    features.add("actions", GOOD, 1.6 * _POINT, mine.actions - theirs.actions)
    features.add("extra actions", GOOD, 3.0 * _POINT, mine.extra_actions - theirs.extra_actions)


def unit_strength(model: Model, position: PixelPosition, seat: int) -> float:
    """For the modes, in points: all that a player has but their leader's life. Stats must be fresh."""
    features, side = Features(), position.sides[seat]
    _compare(SideSummary().count(position, seat), _EMPTY_SIDE, features)
    # The leader's life is the next feature, and the modes count it in points.
    strength = model.log_odds(features) / model.phases[0][len(features.values)]
    if position.stage == CHOOSING_LEADERS and side.grid[CENTER] is None:
        strength += max(as_leader(card.printed.turned()) for card in side.aside or side.hand)
    return strength


def _life_of_leader(position: PixelPosition, seat: int) -> int:
    leader = position.sides[seat].leader()
    return 1 if leader is None else position.life_left(leader)


def _harm(threat: Threat, life: int) -> float:
    return leader_life(max(life, 1)) - leader_life(max(life - threat.to_leader, 1))


def _lethal(threat: Threat, life: int) -> int:
    return int(0 < life <= threat.to_leader)


def _room(position: PixelPosition, seat: int) -> int:
    """How many heroes it could recruit in its next turn."""
    side = position.sides[seat]
    row = position.wave if actions_to_come(position, seat) else (position.wave + 1) % 3
    free = 0
    for slot in range(3 * row, 3 * row + 3):
        free += int(side.grid[slot] is None)
    return min(min(free, 2), len(side.hand))
