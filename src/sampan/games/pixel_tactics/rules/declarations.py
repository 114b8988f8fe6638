"""Attacks, spells and orders. Each is declared, may be answered and cancelled, and only then happens."""

from typing import Any, Final

from sampan.effects.combat.phrases import ATTACKED, ATTACKS, ATTACKS_CARD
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
from sampan.games.pixel_tactics.rules.side import Cards
from sampan.games.pixel_tactics.rules.stats import (
    AIMS_ENEMY_MELEE,
    AIMS_ENEMY_RANGED,
    BY_MELEE,
    BY_RANGE,
    LOSES_RANGED,
    NO_ATTACKS,
    PIERCING,
)

# A declared frame's `value` once it has been cancelled, or its blow has landed.
SETTLED: Final = 1
# In the history: an attack that has landed. Its card is the target, and its source the attacker.
BLOW: Final = "blow"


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
            position.other_party = frame.actor
            position.offer_traps(
                ATTACKS | ATTACKS_CARD | ATTACKED, position.cards[frame.actor], source.index, frame.seat, 0
            )
        else:
            position.alert_abilities(ATTACKS, source, source.index, frame.foe, 0)
            position.other_party = frame.actor
            position.alert_abilities(ATTACKS_CARD, source, source.index, frame.foe, 0)
            position.alert_abilities(ATTACKED, position.cards[frame.actor], source.index, frame.seat, 0)
        position.interrupt()


class Strike(Effect[PixelPosition]):
    def run(self, position: PixelPosition, frame: Frame) -> None:
        attacker = position.cards[frame.source]
        frame.value = SETTLED
        position.refresh()
        kind = 0 if position.history is None else position.attack_kind()
        if attacker.zone != BOARD or not self.can_fight(position, attacker) or not self.land(position, frame, attacker):
            return
        if position.history is not None:
            target = None if frame.actor == NOBODY else position.cards[frame.actor]
            position.remember(BLOW, frame.seat, target, attacker, detail="melee" if kind == BY_MELEE else "ranged")
        if position.listened_events & HAS_ATTACKED:
            # These still belong to the attack. What its damage has set off waits, as ever.
            waiting = position.unsorted
            position.unsorted = 0
            position.fire(HAS_ATTACKED, attacker, frame.foe, 0, attacker.index)
            position.interrupt()
            position.unsorted = waiting

    def can_fight(self, position: PixelPosition, attacker: PixelCard) -> bool:
        return position.sides[attacker.side].can_fight(attacker)

    def land(self, position: PixelPosition, frame: Frame, attacker: PixelCard) -> bool:
        target = position.cards[frame.actor]
        if not target.is_alive():
            return False
        position.strike(attacker, target)
        return True


class CorpseStrike(Strike):
    """The blow of a corpse that a card has told to attack (PT-51)."""

    def can_fight(self, position: PixelPosition, attacker: PixelCard) -> bool:
        return not attacker.has(NO_ATTACKS)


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


def _in_reach(position: PixelPosition, attacker: PixelCard, foe: int, kind: int) -> Cards:
    enemy = position.sides[foe]
    reached = enemy.reached(kind == BY_RANGE, attacker.has(PIERCING))
    return [card for card in enemy.standing() if reached >> card.slot & 1]


def reach_of_kind(position: PixelPosition, attacker: PixelCard, foe: int, kind: int) -> Cards:
    """Whom a card could attack if it were told to make an attack of this kind."""
    position.refresh()
    is_unable = attacker.has(NO_ATTACKS) or (kind == BY_RANGE and attacker.has(LOSES_RANGED))
    return (
        []
        if is_unable or position.is_ceasefire() or attacker.zone != BOARD
        else _in_reach(position, attacker, foe, kind)
    )


def has_attack(position: PixelPosition, attacker: PixelCard, foe: int) -> bool:
    """Whether a card that is told to attack has anything to attack."""
    position.refresh()
    can_strike = not position.is_ceasefire() and position.sides[attacker.side].can_strike(attacker)
    # Where there are walls, a column with nobody in it can be attacked.
    return can_strike and (position.sides[foe].reached_by(attacker) != 0 or position.aiming() is not None)


class AimOfKind(Effect[PixelPosition]):
    """An attack that a card causes from any slot, of the kind in `frame.amount` (PT-51)."""

    def run(self, position: PixelPosition, frame: Frame) -> None:
        attacker = position.cards[frame.source]
        reached = reach_of_kind(position, attacker, frame.foe, frame.amount)
        target = position.choose_card(frame, "aim", reached) if reached else None
        if target is not None:
            declared = declare_attack(position, attacker, target)
            declared.amount = frame.amount
            declared.steps = _CORPSE_STEPS if attacker.is_corpse else ATTACK_STEPS
            _let_defender_aim(position, attacker, target)


class DefenderAims(Effect[PixelPosition]):
    """The attacked player chooses the target of the attack that has just been declared (PT-51)."""

    def run(self, position: PixelPosition, frame: Frame) -> None:
        declared, attacker = position.stack[-2], position.cards[frame.source]
        reached = _in_reach(position, attacker, frame.seat, position.attack_kind())
        target = position.choose_card(frame, "aim", reached) if len(reached) > 1 else None
        if target is not None and target.index != declared.actor:
            declared.actor = target.index
            position.emit("redirect", target.side, target, attacker)


AIM_STEPS: Final[list[Effect[Any]]] = [Aim()]
AIM_OF_KIND_STEPS: Final[list[Effect[Any]]] = [AimOfKind()]
_DEFENDER_AIMS: Final[list[Effect[Any]]] = [DefenderAims()]
_CORPSE_STEPS: Final[list[Effect[Any]]] = [Announce(ATTACKS, True), Announce(ATTACKS, False), CorpseStrike()]
ATTACK_STEPS: Final[list[Effect[Any]]] = [Announce(ATTACKS, True), Announce(ATTACKS, False), Strike()]
SPELL_STEPS: Final[list[Effect[Any]]] = [Announce(CASTS, True), Announce(CASTS, False)]
ORDER_STEPS: Final[list[Effect[Any]]] = [Announce(ORDERED, True), Announce(ORDERED, False)]


def declare_attack(position: PixelPosition, attacker: PixelCard, target: PixelCard) -> Frame:
    position.emit("attack", attacker.side, target, attacker)
    declared = position.begin(ATTACK_STEPS, attacker, attacker.side, target.side, DECLARED_ATTACK)
    declared.actor = target.index
    return declared


def attack(position: PixelPosition, attacker: PixelCard, target: PixelCard) -> None:
    """An attack on a target that its player has chosen."""
    declare_attack(position, attacker, target)
    if position.sides[target.side].rule_modifiers >> AIMS_ENEMY_MELEE:
        _let_defender_aim(position, attacker, target)


def _let_defender_aim(position: PixelPosition, attacker: PixelCard, target: PixelCard) -> None:
    if position.sides[target.side].has(AIMS_ENEMY_MELEE if position.attack_kind() == BY_MELEE else AIMS_ENEMY_RANGED):
        position.begin(_DEFENDER_AIMS, attacker, target.side, attacker.side)


def cast(position: PixelPosition, caster: PixelCard, spell: Program) -> None:
    seat = caster.side
    position.emit("spell", seat, caster)
    position.begin(spell.steps, caster, seat, seat ^ 1, A_SPELL)
    position.begin(SPELL_STEPS, caster, seat, seat ^ 1, DECLARED_SPELL)


def give_order(position: PixelPosition, card: PixelCard, seat: int, foe: int) -> None:
    position.begin_resolving(card)
    card.side = seat
    position.emit("order", seat, card)
    position.start(DISCARD_SOURCE, card.index, seat)
    position.begin(card.printed.hand.order.steps, card, seat, foe, AN_ORDER)
    position.begin(ORDER_STEPS, card, seat, foe, DECLARED_ORDER)


def latest(position: PixelPosition) -> int:
    """The depth of the action being answered, or NOBODY. A spell's or an order's program lies just under it."""
    for depth in range(len(position.stack) - 1, -1, -1):
        if position.stack[depth].cause >= DECLARED_SPELL:
            return depth
    return NOBODY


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
