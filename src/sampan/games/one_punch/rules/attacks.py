"""An attack: what comes before it, its damage, and the strike back (OP-22)."""

from typing import Any, Final

from sampan.effects.combat.phrases import ATTACKED, ATTACKS
from sampan.engine.card import BOARD
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.games.one_punch.rules.cards import ABOUT_TO_ATTACK, ABOUT_TO_BE_ATTACKED, NEXUS, STUN, PunchCard
from sampan.games.one_punch.rules.position import PunchPosition


def attack(position: PunchPosition, unit: PunchCard, target: PunchCard) -> None:
    unit.attacked = True
    unit.acted = True
    position.defender = target.index
    position.emit("attack", unit.side, target, unit)
    position.fire(ABOUT_TO_ATTACK, unit, unit.index)
    position.fire(ABOUT_TO_BE_ATTACKED, target, unit.index)
    if position.queue:
        position.start(_STRIKE_STEPS, unit.index, unit.side).value = target.handle
        position.interrupt()
    else:
        _strike(position, unit, target)


class Strike(Effect[PunchPosition]):
    """The rest of an attack that abilities came before. `frame.value` is the handle that its target had."""

    def run(self, position: PunchPosition, frame: Frame) -> None:
        unit, target = position.cards[frame.source], position.cards[position.defender]
        # What those abilities set off goes ahead of what the damage will.
        position.sort_reactions()
        position.refresh()
        # A card that has left and come back has lost `attacked`, and has a new handle.
        both_stayed = unit.attacked and target.zone == BOARD and target.handle == frame.value
        if both_stayed and not unit.count(STUN) and position.distance(unit, target) <= unit.range:
            _strike(position, unit, target)
        else:
            position.emit("miss", unit.side, unit)


_STRIKE_STEPS: Final[list[Effect[Any]]] = [Strike()]


def _strike(position: PunchPosition, unit: PunchCard, target: PunchCard) -> None:
    position.fire(ATTACKS, unit, unit.index)
    position.fire(ATTACKED, target, unit.index)
    position.refresh()
    position.hurt(target, unit.strength(), unit, True)
    position.aftermath()
    if not position.over and target.zone == BOARD and unit.zone == BOARD and _strikes_back(position, target, unit):
        position.hurt(unit, target.strength(), target, True)
        position.aftermath()


def _strikes_back(position: PunchPosition, target: PunchCard, attacker: PunchCard) -> bool:
    if target.piece == NEXUS:
        return position.are_adjacent(target, attacker)
    return (
        position.options.retaliation and not target.count(STUN) and position.distance(target, attacker) <= target.range
    )
