"""The actions of a turn: which are legal, what each costs, and carrying one out."""

from typing import Final

from mypy_extensions import i64

from sampan.effects.combat.perks import ATTACKS_A_TURN
from sampan.effects.stats import NO_MOVES, THIS_ROUND, THIS_WAVE
from sampan.engine.actions import (
    FIRST_GAME_KIND,
    action_of,
    add_for_each,
    add_mingled,
    first_of,
    kind_of,
    seat_of,
    second_of,
)
from sampan.engine.card import ASIDE, Grant
from sampan.engine.rules import Rules
from sampan.games.pixel_tactics.rules import declarations
from sampan.games.pixel_tactics.rules.cards import (
    CLEARED,
    NO_HAND_ABILITY,
    NO_SLOT,
    OPERATION,
    ORDER,
    PLACES,
    TOOK_ACTION,
    TRAP,
    PixelCard,
    Program,
)
from sampan.games.pixel_tactics.rules.field import CHOOSING_LEADERS
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import PixelSide
from sampan.games.pixel_tactics.rules.stats import (
    ANY_BAR,
    ANY_ROW,
    ANY_WAVE,
    ATTACKING,
    ATTACKS_FOR_FREE,
    ATTACKS_MADE,
    BARRED,
    CASTING,
    CHEAP_SWITCH,
    CLEARING,
    DRAWING,
    FIRST_IS_FREE,
    FREE,
    FREE_ONCE_A_ROUND,
    LEADING,
    MOVING,
    NO_ACTION_TYPE,
    NO_DRAW_LIMIT,
    NO_SPELLS,
    ORDERING,
    RECRUITING,
    UNCLEARABLE,
    USED_THIS_ROUND,
)

# The first argument of these is a place in the hand; RECRUIT's second is a slot.
LEAD: Final = 4
assert LEAD == FIRST_GAME_KIND
RECRUIT: Final = LEAD + 1
USE_HAND_ABILITY: Final = LEAD + 2
# These take places; but SPELL's second argument says which spell.
ATTACK: Final = LEAD + 3
SPELL: Final = LEAD + 4
LEADER_ACTION: Final = LEAD + 5
MOVE: Final = LEAD + 6
SWITCH: Final = LEAD + 7
CLEAR: Final = LEAD + 8
DRAW: Final = LEAD + 9
PASS: Final = LEAD + 10
FIRST_MODE_KIND: Final = LEAD + 11

DRAW_LIMIT: Final = 5
_ACTION_TYPES: Final = {
    RECRUIT: RECRUITING,
    ATTACK: ATTACKING,
    SPELL: CASTING,
    LEADER_ACTION: LEADING,
    MOVE: MOVING,
    SWITCH: MOVING,
    CLEAR: CLEARING,
    DRAW: DRAWING,
}
_ACTION_TYPE_BY_KIND: Final = [_ACTION_TYPES.get(kind, NO_ACTION_TYPE) for kind in range(PASS)]


def card_at(position: PixelPosition, place: int) -> PixelCard:
    return position.sides[place // PLACES].occupant(place % PLACES)


def action_type_of(position: PixelPosition, action: int) -> int:
    """The type by which text can make an action free, or bar it. LEAD, PASS and a mode's actions have none."""
    if kind_of(action) != USE_HAND_ABILITY:
        return _ACTION_TYPE_BY_KIND[kind_of(action)]
    return ORDERING + max(position.sides[seat_of(action)].hand[first_of(action)].printed.hand.hand_kind - ORDER, 0)


def can_move(card: PixelCard) -> bool:
    return not (card.is_corpse or card.is_leader or card.spent or card.has(NO_MOVES))


def can_be_switched(card: PixelCard) -> bool:
    return (card.is_corpse and not card.is_leader) or can_move(card)


def _switchable(side: PixelSide) -> i64:
    """A bit for the slot of each card that can be switched."""
    slots: i64 = 0
    for card in side.standing():
        if can_be_switched(card):
            slots |= 1 << card.slot
    return slots


def _is_free(position: PixelPosition, side: PixelSide, action_type: int) -> bool:
    is_first = not position.action_types >> action_type & 1
    return side.has(FREE + action_type) or (is_first and side.has(FIRST_IS_FREE + action_type))


def _has_free_one(side: PixelSide, action_type: int) -> bool:
    """Whether the round's one free action of this type is still to be taken."""
    return side.has(FREE_ONCE_A_ROUND + action_type) and not side.has(USED_THIS_ROUND + action_type)


class TurnActions(Rules[PixelPosition]):
    def moves(self, position: PixelPosition, seat: int) -> list[int]:
        side = position.sides[seat]
        if position.stage == CHOOSING_LEADERS:
            hand = side.hand
            return [action_of(LEAD, seat, at) for at in range(len(hand)) if not hand[at].printed.turned().is_banned]
        position.refresh()
        actions: list[int] = []
        if side.deck and (len(side.hand) < DRAW_LIMIT or side.has(NO_DRAW_LIMIT)):
            actions.append(action_of(DRAW, seat))
        self._add_hand_moves(position, seat, actions)
        if not position.is_ceasefire():
            self._add_attacks_and_spells(position, seat, actions)
        self._add_restructuring(position, seat, actions)
        self.add_mode_moves(position, seat, actions)
        if side.rule_modifiers & ANY_BAR or position.traits >> UNCLEARABLE & 1:
            actions = [action for action in actions if not self.is_barred(position, action)]
        actions.append(action_of(PASS, seat))
        return actions

    def is_barred(self, position: PixelPosition, action: int) -> bool:
        if kind_of(action) == CLEAR and card_at(position, first_of(action)).has(UNCLEARABLE):
            return True
        return kind_of(action) < PASS and position.sides[seat_of(action)].has(BARRED + action_type_of(position, action))

    def add_mode_moves(self, position: PixelPosition, seat: int, actions: list[int]) -> None:
        """The actions that only a mode has."""

    def _add_hand_moves(self, position: PixelPosition, seat: int, actions: list[int]) -> None:
        side = position.sides[seat]
        has_reserve = side.free_reserve_slot() != NO_SLOT
        open_slots = side.vacant if side.has(ANY_ROW) else side.vacant & 0b111 << 3 * position.wave
        is_ceasefire = position.is_ceasefire()
        for at in range(len(side.hand)):
            face = side.hand[at].printed
            if face.is_banned:
                continue
            add_for_each(actions, action_of(RECRUIT, seat, at), open_slots)
            kind = face.hand.hand_kind
            if kind != NO_HAND_ABILITY and (kind == TRAP or not is_ceasefire) and (kind == ORDER or has_reserve):
                actions.append(action_of(USE_HAND_ABILITY, seat, at))

    def _add_attacks_and_spells(self, position: PixelPosition, seat: int, actions: list[int]) -> None:
        side = position.sides[seat]
        for card in side.standing():
            if card.spent and not (card.grants and card.may_attack_again()):
                continue
            is_its_wave = card.slot // 3 == position.wave
            if (is_its_wave or card.has(ANY_WAVE)) and side.can_strike(card):
                self.add_attacks(position, card, actions)
            if is_its_wave and not card.spent and not card.has(NO_SPELLS):
                for number in range(len(card.spells())):
                    actions.append(action_of(SPELL, seat, seat * PLACES + card.slot, number))

    def add_attacks(self, position: PixelPosition, attacker: PixelCard, actions: list[int]) -> None:
        self.add_attacks_on(position, attacker, attacker.side ^ 1, actions)

    def add_attacks_on(self, position: PixelPosition, attacker: PixelCard, foe: int, actions: list[int]) -> None:
        seat = attacker.side
        attack = action_of(ATTACK, seat, seat * PLACES + attacker.slot, foe * PLACES)
        add_for_each(actions, attack, position.sides[foe].reached_by(attacker))

    def _add_restructuring(self, position: PixelPosition, seat: i64, actions: list[int]) -> None:
        side = position.sides[seat]
        unit: i64 = seat * PLACES
        vacant: i64 = side.vacant
        can_switch = position.actions_left >= 2 or side.has(CHEAP_SWITCH)
        partners = _switchable(side) if can_switch else i64(0)
        for card in side.standing():
            slot: i64 = card.slot
            place = unit + slot
            if card.is_leader:
                if not card.spent and card.ability_set().actions:
                    actions.append(action_of(LEADER_ACTION, seat, place))
                continue
            if card.is_corpse:
                actions.append(action_of(CLEAR, seat, place))
            elif not can_move(card):
                continue
            # Each pair is listed once, from its lower slot.
            partners &= ~(1 << slot)
            move, switch = action_of(MOVE, seat, place, unit), action_of(SWITCH, seat, place, unit)
            add_mingled(actions, move, i64(0) if card.is_corpse else vacant, switch, partners)

    def cost(self, position: PixelPosition, action: int) -> int:
        """How many of the turn's actions this costs. It is not for LEAD or PASS, and stats must be fresh."""
        side = position.sides[seat_of(action)]
        if kind_of(action) == SWITCH:
            return 1 if side.has(CHEAP_SWITCH) else 2
        if not side.rule_modifiers:
            return 1
        action_type = action_type_of(position, action)
        return 0 if _is_free(position, side, action_type) or _has_free_one(side, action_type) else 1

    def perform(self, position: PixelPosition, action: int) -> None:
        kind, seat, first, second = kind_of(action), seat_of(action), first_of(action), second_of(action)
        side = position.sides[seat]
        if kind == LEAD:
            position.put(side.hand.pop(first), ASIDE, seat)
            position.emit("choose_leader", seat, side.aside[0])
            return
        if kind == PASS:
            position.actions_left = 0
            position.emit("pass", seat)
            return
        position.refresh()
        position.actions_left -= self.cost(position, action)
        action_type = action_type_of(position, action)
        if kind != SWITCH:
            is_paid = not _is_free(position, side, action_type)
            if is_paid and kind == ATTACK and card_at(position, first).has(ATTACKS_FOR_FREE):
                # Given back here, since modes ask for the cost before they know the attacker.
                position.actions_left += int(not _has_free_one(side, action_type))
            elif is_paid and _has_free_one(side, action_type):
                side.temporary_rules = [*side.temporary_rules, Grant(USED_THIS_ROUND + action_type, 1, THIS_ROUND)]
                position.stale = True
            position.action_types |= 1 << action_type
        if kind == DRAW:
            position.draw_top(seat)
        elif kind == RECRUIT:
            position.recruit(side.hand[first], second)
        elif kind == USE_HAND_ABILITY:
            self._use_hand_ability(position, side.hand[first])
        elif kind == CLEAR:
            position.discard(card_at(position, first), "clear")
            position.fire(CLEARED, None, seat, seat)
        else:
            self._act_with(position, card_at(position, first), kind, second)
        if kind in (DRAW, CLEAR) or (kind == USE_HAND_ABILITY and action_type != ORDERING):
            position.fire(TOOK_ACTION, None, seat, action_type)

    def _act_with(self, position: PixelPosition, card: PixelCard, kind: int, second: int) -> None:
        card.spent = True
        if kind == ATTACK:
            if card.has(ATTACKS_A_TURN):
                card.grants = [*card.grants, Grant(ATTACKS_MADE, 1, THIS_WAVE)]
            self.attack(position, card, second)
        elif kind == SPELL:
            spell = card.spells()[second]
            declarations.cast(position, card, spell)
            self.aim_program(position, card, spell)
        elif kind == LEADER_ACTION:
            action = card.ability_set().actions[0]
            position.emit("action", card.side, card)
            position.start(action.steps, card.index, card.side)
            self.aim_program(position, card, action)
        elif kind == MOVE:
            position.move(card, second // PLACES, second % PLACES)
        else:
            other = card_at(position, second)
            other.spent = True
            position.switch(card, other)

    def attack(self, position: PixelPosition, attacker: PixelCard, place: int) -> None:
        declarations.attack(position, attacker, card_at(position, place))

    def aim_program(self, position: PixelPosition, card: PixelCard, program: Program) -> None:
        """Settle which opponent the program that has just begun speaks of."""

    def _use_hand_ability(self, position: PixelPosition, card: PixelCard) -> None:
        kind = card.printed.hand.hand_kind
        if kind == ORDER:
            declarations.give_order(position, card, card.side, card.side ^ 1)
            self.aim_program(position, card, card.printed.hand.order)
            return
        position.hold(card)
        position.emit("operation" if kind == OPERATION else "trap", card.side, card)
