"""Attacks, spells and orders. Each is declared, may be answered and cancelled, and only then happens."""

from typing import Any, Final

from sampan.effects.combat.phrases import ATTACKED, ATTACKS
from sampan.effects.stats import ATTACK
from sampan.engine.card import BOARD
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Effect
from sampan.games.pixel_tactics.rules.cards import CASTS, HAS_ATTACKED, ORDERED, PixelCard, Program
from sampan.games.pixel_tactics.rules.position import (
    A_SPELL,
    AN_ORDER,
    DECLARED_ATTACK,
    DECLARED_ORDER,
    DECLARED_SPELL,
    DISCARD_SOURCE,
    TRAP_WINDOW,
    PixelPosition,
)

# A declared frame's `value` once it has been cancelled, or its blow has landed.
SETTLED: Final = 1


class Announce(Effect[PixelPosition]):
    """Offer a declared action to the traps, or else to the abilities.

    First to the traps, then to the abilities. An attack's target is `frame.actor`, unless that is a wall.
    """

    def __init__(self, event: int, to_traps: bool) -> None:
        super().__init__()
        self.event = event
        self.to_traps = to_traps

    def run(self, position: PixelPosition, frame: Frame) -> None:
        position.sort_reactions()
        source = position.cards[frame.source]
        if frame.actor == NOBODY:
            if self.to_traps:
                position.offer_traps(self.event, source, source.index, frame.foe, 0)
            else:
                position.alert_abilities(self.event, source, source.index, frame.foe, 0)
        elif self.to_traps:
            # One window for both ends of the attack, so that nobody is asked twice.
            position.offer_traps(ATTACKS | ATTACKED, position.cards[frame.actor], source.index, frame.seat, 0)
        else:
            position.alert_abilities(ATTACKS, source, source.index, frame.foe, 0)
            position.alert_abilities(ATTACKED, position.cards[frame.actor], source.index, frame.seat, 0)
        position.interrupt()


class Strike(Effect[PixelPosition]):
    def run(self, position: PixelPosition, frame: Frame) -> None:
        attacker = position.cards[frame.source]
        frame.value = SETTLED
        position.refresh()
        if attacker.zone != BOARD or not position.sides[attacker.side].can_fight(attacker):
            return
        if self.land(position, frame, attacker) and position.listened_events & HAS_ATTACKED:
            # These still belong to the attack. What its damage has set off waits, as ever.
            waiting = position.unsorted
            position.unsorted = 0
            position.fire(HAS_ATTACKED, attacker, frame.foe, 0, attacker.index)
            position.interrupt()
            position.unsorted = waiting

    def land(self, position: PixelPosition, frame: Frame, attacker: PixelCard) -> bool:
        target = position.cards[frame.actor]
        if not target.is_alive():
            return False
        position.hurt(target, position.stat(attacker, ATTACK), attacker, True)
        return True


class Aim(Effect[PixelPosition]):
    """An attack that a card causes. Its player picks any target in reach, whatever the wave (PT-3)."""

    def run(self, position: PixelPosition, frame: Frame) -> None:
        attacker = position.cards[frame.source]
        position.refresh()
        if not position.is_ceasefire() and attacker.is_alive() and position.sides[frame.seat].can_strike(attacker):
            self.aim(position, frame, attacker)

    def aim(self, position: PixelPosition, frame: Frame, attacker: PixelCard) -> None:
        enemy = position.sides[frame.foe]
        reached = [enemy.occupant(slot) for slot in range(9) if enemy.is_in_reach(slot, attacker)]
        target = position.choose_card(frame, "target", reached) if reached else None
        if target is not None:
            attack(position, attacker, target)


AIM_STEPS: Final[list[Effect[Any]]] = [Aim()]
ATTACK_STEPS: Final[list[Effect[Any]]] = [Announce(ATTACKS, True), Announce(ATTACKS, False), Strike()]
SPELL_STEPS: Final[list[Effect[Any]]] = [Announce(CASTS, True), Announce(CASTS, False)]
ORDER_STEPS: Final[list[Effect[Any]]] = [Announce(ORDERED, True), Announce(ORDERED, False)]


def attack(position: PixelPosition, attacker: PixelCard, target: PixelCard) -> None:
    position.emit("attack", attacker.side, target, attacker)
    position.begin(ATTACK_STEPS, attacker, attacker.side, target.side, DECLARED_ATTACK).actor = target.index


def cast(position: PixelPosition, caster: PixelCard, spell: Program) -> None:
    seat = caster.side
    position.emit("spell", seat, caster)
    position.begin(spell.steps, caster, seat, seat ^ 1, A_SPELL)
    position.begin(SPELL_STEPS, caster, seat, seat ^ 1, DECLARED_SPELL)


def give_order(position: PixelPosition, card: PixelCard) -> None:
    seat = card.side
    position.begin_resolving(card)
    position.emit("order", seat, card)
    position.start(DISCARD_SOURCE, card.index, seat)
    position.begin(card.printed.hand.order.steps, card, seat, seat ^ 1, AN_ORDER)
    position.begin(ORDER_STEPS, card, seat, seat ^ 1, DECLARED_ORDER)


def latest(position: PixelPosition) -> int:
    """The depth of the action being answered, or NOBODY. A spell's or an order's program lies just under it."""
    for depth in range(len(position.stack) - 1, -1, -1):
        if position.stack[depth].cause >= DECLARED_SPELL:
            return depth
    return NOBODY


def latest_attack(position: PixelPosition) -> Frame | None:
    depth = latest(position)
    return position.stack[depth] if depth != NOBODY and position.stack[depth].cause == DECLARED_ATTACK else None


def is_attacking(position: PixelPosition, card: PixelCard) -> bool:
    return any(frame.cause == DECLARED_ATTACK and frame.source == card.index for frame in position.stack)


def cancel(position: PixelPosition, source: PixelCard) -> None:
    """Skip what is left of the declared action."""
    depth = latest(position)
    if depth == NOBODY:
        return
    declared = position.stack[depth]
    if declared.value == SETTLED or not position.can_touch(source.side, position.cards[declared.source].side):
        return
    declared.value = SETTLED
    for frame in position.stack[depth if declared.cause == DECLARED_ATTACK else depth - 1 : depth + 1]:
        frame.next_step = len(frame.steps)
    for frame in position.stack[depth + 1 :]:
        if frame.steps is TRAP_WINDOW:
            frame.next_step = len(frame.steps)
    position.emit("cancel", source.side, position.cards[declared.source], source)
