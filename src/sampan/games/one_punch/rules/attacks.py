"""An attack: whom it may aim at, what comes before it, its damage, and the strike back (OP-22, OP-31)."""

from typing import Any, Final, cast

from sampan.effects.combat.perks import TAUNT, UNATTACKABLE
from sampan.effects.combat.phrases import ATTACKED, ATTACKS, ATTACKS_CARD
from sampan.engine.card import BOARD
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.engine.position import AnyPosition
from sampan.games.one_punch.rules import perks
from sampan.games.one_punch.rules.cards import (
    ABOUT_TO_ATTACK,
    ABOUT_TO_ATTACK_CARD,
    ABOUT_TO_BE_ATTACKED,
    NEXUS,
    STUN,
    PunchCard,
)
from sampan.games.one_punch.rules.position import PENDING_ATTACK, REDIRECTED_ATTACK, PunchPosition


def is_barred(position: PunchPosition, unit: PunchCard, target: PunchCard) -> bool:
    """Whether an ability of either card forbids the attack, from wherever it is made. Stats must be fresh."""
    if not unit.special_grants and not target.special_grants:
        return False
    table = cast(AnyPosition, position)
    return (
        target.modified(UNATTACKABLE) > 0
        or perks.against(table, unit, perks.NO_ATTACKS_ON, target) > 0
        or perks.against(table, target, perks.NO_ATTACKS_FROM, unit) > 0
    )


def is_too_far(position: PunchPosition, unit: PunchCard, target: PunchCard) -> bool:
    """Whether the target can be attacked only from next to it, and the unit is not there."""
    return target.modified(perks.NO_RANGED_ATTACKS) > 0 and not position.are_adjacent(unit, target)


def taunter(position: PunchPosition, unit: PunchCard, target: PunchCard) -> PunchCard | None:
    """A card that the unit must attack rather than this target, if there is one."""
    enemy = position.sides[target.side]
    for other in enemy.units:
        if other.special_grants and _draws_attack(position, unit, target, other):
            return other
    return enemy.nexus if enemy.nexus.special_grants and _draws_attack(position, unit, target, enemy.nexus) else None


def _draws_attack(position: PunchPosition, unit: PunchCard, target: PunchCard, other: PunchCard) -> bool:
    if not other.modified(TAUNT) or target.modified(TAUNT) or unit.modified(perks.IGNORES_TAUNT):
        return False
    return position.distance(unit, other) <= unit.range and _is_open(position, unit, other)


def _is_open(position: PunchPosition, unit: PunchCard, target: PunchCard) -> bool:
    return not is_barred(position, unit, target) and not is_too_far(position, unit, target)


def may_attack(position: PunchPosition, unit: PunchCard, target: PunchCard) -> bool:
    """Whether abilities let a unit attack a target that is within its range. Stats must be fresh."""
    return _is_open(position, unit, target) and taunter(position, unit, target) is None


def attack(position: PunchPosition, unit: PunchCard, target: PunchCard) -> None:
    unit.attacks += 1
    unit.acted = True
    position.defender = target.index
    position.emit("attack", unit.side, target, unit)
    position.fire(ABOUT_TO_ATTACK, unit, unit.index)
    position.fire(ABOUT_TO_BE_ATTACKED, target, unit.index)
    position.fire_between(ABOUT_TO_ATTACK_CARD, unit, target, unit)
    if position.queue:
        frame = position.start(_STRIKE_STEPS, unit.index, unit.side)
        frame.value, frame.cause = target.handle, PENDING_ATTACK
        position.interrupt()
    else:
        _strike(position, unit, target, 1, 0)


class Strike(Effect[PunchPosition]):
    """The rest of an attack that abilities came before.

    `frame.value` is the handle that its target had. The frame's `scale` and `bonus` change its damage.
    """

    def run(self, position: PunchPosition, frame: Frame) -> None:
        unit, target = position.cards[frame.source], position.cards[position.defender]
        # What those abilities set off goes ahead of what the damage will.
        position.sort_reactions()
        position.refresh()
        # A card that has left and come back has made no attacks, and has a new handle.
        both_stayed = unit.attacks > 0 and target.zone == BOARD and target.handle == frame.value
        is_in_range = frame.cause == REDIRECTED_ATTACK or position.distance(unit, target) <= unit.range
        if both_stayed and not unit.count(STUN) and is_in_range:
            _strike(position, unit, target, frame.scale, frame.bonus)
        else:
            position.emit("miss", unit.side, unit)


_STRIKE_STEPS: Final[list[Effect[Any]]] = [Strike()]


def _strike(position: PunchPosition, unit: PunchCard, target: PunchCard, scale: int, bonus: int) -> None:
    position.fire(ATTACKS, unit, unit.index)
    position.fire(ATTACKED, target, unit.index)
    position.fire_between(ATTACKS_CARD, unit, target, unit)
    position.refresh()
    scale *= 2 if unit.modified(perks.DOUBLE_ATTACKS) else 1
    position.hurt(target, unit.strength() * scale + bonus, unit, True)
    position.aftermath()
    if not position.over and target.zone == BOARD and unit.zone == BOARD and _strikes_back(position, target, unit):
        position.hurt(unit, target.strength(), target, True)
        position.aftermath()


def _strikes_back(position: PunchPosition, target: PunchCard, attacker: PunchCard) -> bool:
    if attacker.modified(perks.NO_STRIKES_BACK):
        return False
    if target.piece == NEXUS:
        return position.are_adjacent(target, attacker)
    if not position.options.retaliation and not target.modified(perks.STRIKES_BACK):
        return False
    return not target.count(STUN) and position.distance(target, attacker) <= target.range
