"""The flow of a One-Punch match: phases, actions and the opponent's responses."""

from typing import Any, Final

from mypy_extensions import i64

from sampan.effects.stats import THIS_TURN
from sampan.effects.triggers import TURN_END, TURN_START
from sampan.engine.actions import DECLINE, action_of, add_for_each, first_of, kind_of, seat_of, second_of
from sampan.engine.card import BOARD, GRAVE, Face
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Effect
from sampan.engine.rng import Rng
from sampan.engine.rules import Rules
from sampan.games.one_punch.rules.action_kinds import ACTIVATE, ATTACK, DEPLOY, END, FINISH, MOVE
from sampan.games.one_punch.rules.attacks import attack, may_attack
from sampan.games.one_punch.rules.cards import (
    ABOUT_TO_USE,
    ANY_TURN,
    BURN,
    NEXUS,
    OWN_TURN,
    SEES_FINISHING,
    SILENCE,
    STATUS_NAMES,
    STUN,
    USED_THIS_GAME,
    USES,
    PunchCard,
    PunchFace,
)
from sampan.games.one_punch.rules.costs import can_pay, deploy_cost, energy_cost, is_allowed, use_next_costs
from sampan.games.one_punch.rules.movement import destinations, steps_to
from sampan.games.one_punch.rules.perks import DEPLOYING, NO_SPECIALS, USING_ABILITIES
from sampan.games.one_punch.rules.position import (
    ABILITY,
    BURNING,
    DEALING,
    HANDING_OVER,
    MAIN,
    OPENING_MAIN,
    SPECIAL,
    STANDBY,
    PunchOptions,
    PunchPosition,
    PunchSide,
)
from sampan.games.one_punch.rules.squares import around, nexus_square
from sampan.games.one_punch.rules.summoning import DEPLOY_STEPS, bring, can_deploy

# What the opponent is told that they may respond to, by kind of action from DEPLOY on.
WINDOWS: Final = ["deploy", "move", "attack", "ability", "", "end"]

FIRST_HAND: Final = 3
SECOND_HAND: Final = 4


class RetireFromHand(Effect[PunchPosition]):
    def run(self, position: PunchPosition, frame: Frame) -> None:
        card = position.choose_card(frame, "exhausted", position.sides[frame.seat].hand)
        if card is not None:
            position.leave(card, GRAVE, "retire")
            position.aftermath()


RETIRE_FROM_HAND: Final[list[Effect[Any]]] = [RetireFromHand()]


def can_activate(position: PunchPosition, card: PunchCard, number: int) -> bool:
    ability = card.printed.ability_set.activated[number]
    position.refresh()
    if ability.timing != ANY_TURN and (ability.timing == OWN_TURN) != (position.active == card.side):
        return False
    if energy_cost(card, ability) > position.sides[card.side].energy:
        return False
    if position.is_used_up(card, number) or (card.counters and card.count(SILENCE)):
        return False
    if ability.is_special and (card.finished or position.is_truce() or card.modified(NO_SPECIALS)):
        return False
    if not ability.is_special and position.barring(card.side, USING_ABILITIES) is not None:
        return False
    return is_allowed(position, card, ability.condition) and can_pay(position, card, ability.price)


class PunchRules(Rules[PunchPosition]):
    def __init__(self, options: PunchOptions) -> None:
        self.options = options

    def deal(self, decks: list[list[Face]], rng: Rng) -> PunchPosition:
        cards: list[PunchCard] = []
        sides: list[PunchSide] = []
        for seat, deck in enumerate(decks):
            faces = [face for face in deck if isinstance(face, PunchFace)]
            rng.shuffle(faces)
            nexus = PunchCard(next(face for face in faces if face.is_nexus), len(cards), seat)
            nexus.zone = BOARD
            nexus.square = nexus_square(seat)
            cards.append(nexus)
            for face in faces:
                if not face.is_nexus:
                    cards.append(PunchCard(face, len(cards), seat))
            sides.append(PunchSide([], cards[nexus.index + 1 :], [], [], nexus))
        position = PunchPosition(cards, sides, rng, self.options)
        for side in sides:
            position.reveal(side.nexus)
        position.rechecks = any(card.printed.needs_rechecks for card in cards)
        for card in cards:
            position.mechanics |= card.printed.mechanics
        position.keep_history_if_needed()
        return position

    def advance(self, position: PunchPosition) -> int:
        if position.has_departed:
            position.forget_departed()
        stage = position.stage
        if stage == MAIN:
            return self._await_action(position)
        if stage == STANDBY:
            self._standby(position)
        elif stage == OPENING_MAIN:
            position.stage = MAIN
            position.window = "start"
        elif stage == BURNING:
            self._burn(position)
        elif stage == HANDING_OVER:
            self._hand_over(position)
        elif stage == DEALING:
            self._open(position)
        return 0

    def _await_action(self, position: PunchPosition) -> int:
        if position.out_of_time:
            self._end_phase(position)
            return 0
        if position.rechecks:
            # An aura may have ended with no change to the battlefield.
            position.aftermath()
            if position.over or position.queue:
                return 0
        position.refresh()
        for unit in position.sides[position.active].units:
            if not unit.finished and not unit.steps_left() and (not unit.attacks_left() or unit.count(STUN)):
                position.finish_unit(unit)
                if position.queue or position.mechanics & SEES_FINISHING:
                    return 0
        return 2 >> position.active if position.window else 1 << position.active

    # Actions

    def moves(self, position: PunchPosition, seat: int) -> list[int]:
        side = position.sides[seat]
        position.refresh()
        actions: list[int] = []
        for place in range(len(side.hand) if position.barring(seat, DEPLOYING) is None else 0):
            if can_deploy(position, side.hand[place]):
                actions.append(action_of(DEPLOY, seat, place))
        free = 0 if position.window else position.free_squares(seat)
        for unit in side.units:
            if not position.window and not unit.finished:
                self._add_unit_actions(position, unit, free, actions)
            _add_abilities(position, unit, actions)
        _add_abilities(position, side.nexus, actions)
        actions.append(action_of(DECLINE if position.window else END, seat))
        return actions

    def _add_unit_actions(self, position: PunchPosition, unit: PunchCard, free: int, actions: list[int]) -> None:
        """Stats must be fresh."""
        seat, enemy = unit.side, position.sides[1 - unit.side]
        steps = unit.steps_left()
        if steps:
            add_for_each(actions, action_of(MOVE, seat, unit.piece), destinations(unit, steps, free))
        if unit.attacks_left() and not position.is_truce():
            in_range: i64 = around(unit.square, unit.range, self.options.diagonal_attacks)
            for target in enemy.units:
                if in_range >> target.square & 1 and may_attack(position, unit, target):
                    actions.append(action_of(ATTACK, seat, unit.piece, target.piece))
            if in_range >> enemy.nexus.square & 1 and may_attack(position, unit, enemy.nexus):
                actions.append(action_of(ATTACK, seat, unit.piece, NEXUS))
        actions.append(action_of(FINISH, seat, unit.piece))

    def perform(self, position: PunchPosition, action: int) -> None:
        kind, seat = kind_of(action), seat_of(action)
        side = position.sides[seat]
        if kind == DECLINE:
            if position.window == "end" and not position.responded:
                self._end_phase(position)
            position.window = ""
            return
        if kind == FINISH:
            position.finish_unit(side.piece(first_of(action)))
            return
        position.responded = seat != position.active
        if seat == position.active:
            position.window = WINDOWS[kind - DEPLOY]
        if kind == DEPLOY:
            side.plays += 1
            card = side.hand[first_of(action)]
            cost = deploy_cost(position, card)
            use_next_costs(position, card)
            bring(position, card, DEPLOY_STEPS).value = cost
            _pay_first(position, card, card.printed.ability_set.deploy_price)
        elif kind == MOVE:
            self._move(position, side.piece(first_of(action)), second_of(action))
        elif kind == ATTACK:
            attack(position, side.piece(first_of(action)), position.sides[1 - seat].piece(second_of(action)))
        elif kind == ACTIVATE:
            side.plays += 1
            self._activate(position, side.piece(first_of(action)), second_of(action))

    def _move(self, position: PunchPosition, unit: PunchCard, square: int) -> None:
        position.refresh()
        unit.steps_taken += steps_to(unit, square, position.free_squares(unit.side))
        unit.acted = True
        position.shift(unit, square, None)
        position.aftermath()

    def _activate(self, position: PunchPosition, card: PunchCard, number: int) -> None:
        ability = card.printed.ability_set.activated[number]
        position.note_use(card, number)
        card.acted = card.acted or ability.is_special
        position.refresh()
        position.sides[card.side].energy -= energy_cost(card, ability)
        position.emit("special" if ability.is_special else "ability", card.side, card)
        cause = SPECIAL if ability.is_special else ABILITY
        position.start(ability.steps, card.index, card.side).cause = cause
        position.fire_rare(ABOUT_TO_USE, card, cause)
        if position.queue:
            position.interrupt()
        position.fire_rare(USES, card, cause)
        _pay_first(position, card, ability.price)

    def run_out_of_time(self, position: PunchPosition, seat: int) -> None:
        turn = position.turn
        if seat == position.active:
            position.out_of_time = True
            if position.question is None:
                self.settle(position)
        if position.turn == turn:
            self.answer_for(position, seat)
        if seat != position.active and position.turn == turn and position.waiting == 1 << seat:
            self.act(position, action_of(DECLINE, seat))

    # Phases

    def _open(self, position: PunchPosition) -> None:
        position.die = 1 + position.rng.below(6)
        first = 0 if position.die <= 3 else 1
        position.active = first
        position.emit("roll", first, amount=position.die, detail="first")
        for seat in range(2):
            for _ in range(FIRST_HAND if seat == first else SECOND_HAND):
                position.draw_top(seat)
        self._draw_phase(position, first)

    def _draw_phase(self, position: PunchPosition, seat: int) -> None:
        position.turn += 1
        position.active = seat
        position.stage = STANDBY
        position.out_of_time = False
        for card in position.cards:
            if card.persistent_flags:
                card.persistent_flags &= USED_THIS_GAME
        for side in position.sides:
            side.plays = 0
        position.emit("turn", seat, amount=position.turn)
        if position.draw_top(seat) is None and position.sides[seat].hand:
            position.start(RETIRE_FROM_HAND, NOBODY, seat)

    def _standby(self, position: PunchPosition) -> None:
        position.stage = OPENING_MAIN
        position.gain_deploy_tokens(position.active, self.options.deploy_gain)
        for unit in position.sides[1 - position.active].units:
            unit.stand_upright()
            if unit.counters:
                unit.resists_stun = unit.count(STUN) == 1
                for status in range(len(STATUS_NAMES)):
                    if unit.count(status):
                        unit.counters -= 1 << 8 * status
                position.stale = True
        position.aftermath()
        position.fire(TURN_START, None)
        if position.later:
            position.run_delayed(TURN_START)

    def _end_phase(self, position: PunchPosition) -> None:
        position.window = ""
        position.stage = BURNING
        for unit in position.sides[position.active].units:
            position.finish_unit(unit)
        position.fire(TURN_END, None)
        if position.later:
            position.run_delayed(TURN_END)

    def _burn(self, position: PunchPosition) -> None:
        for unit in position.sides[position.active].units:
            unit.resists_stun = False
            if unit.count(BURN):
                position.hurt(unit, 1, None, False)
        position.aftermath()
        position.stage = HANDING_OVER

    def _hand_over(self, position: PunchPosition) -> None:
        position.expire(THIS_TURN)
        position.aftermath()
        if position.over or position.queue:
            # This runs again after the reactions, and ends what they grant for the turn.
            return
        if position.turn >= self.options.turn_limit:
            position.finish(0, "turn_limit")
        else:
            self._draw_phase(position, 1 - position.active)


def _pay_first(position: PunchPosition, card: PunchCard, price: Effect[Any] | None) -> None:
    if price is not None:
        position.start([price], card.index, card.side)


def _add_abilities(position: PunchPosition, card: PunchCard, actions: list[int]) -> None:
    for number in range(len(card.printed.ability_set.activated)):
        if can_activate(position, card, number):
            actions.append(action_of(ACTIVATE, card.side, card.piece, number))
