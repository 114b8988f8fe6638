"""The flow of a Gwent match: mulligans, turns and rounds."""

from typing import Final

from sampan.effects.position import NO_FRAMES, TO_TOP
from sampan.effects.stats import THIS_ROUND, THIS_TURN
from sampan.effects.triggers import PERIOD_END, PERIOD_START, TURN_END, TURN_START
from sampan.engine.actions import action_of, first_of, kind_of, seat_of
from sampan.engine.card import Face
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Effect
from sampan.engine.rng import Rng
from sampan.engine.rules import Rules
from sampan.games.gwent.rules.action_kinds import (
    DISCARD,
    END,
    FEE,
    KEEP,
    MULLIGAN,
    OFF_ROWS,
    ORDER,
    PASS,
    PLAY,
    user_of,
)
from sampan.games.gwent.rules.cards import (
    DOOMED,
    HAS_ECHO,
    LEADER_ZONE,
    LOCK,
    RESILIENCE,
    ROW_EFFECT_ZONE,
    RUPTURE,
    STRATAGEM,
    GwentCard,
    GwentFace,
    Steps,
)
from sampan.games.gwent.rules.config import GwentConfig
from sampan.games.gwent.rules.events import (
    BEFORE_TURN_END,
    BETWEEN_ROUNDS,
    COOLED,
    FEE_PAID,
    GAME_START,
    KEYWORD_FIRED,
    PASSED,
    USED,
)
from sampan.games.gwent.rules.mulligans import redraw, shuffle_back
from sampan.games.gwent.rules.player_rules import ENEMIES_BLEED_AGAIN, can_pay_fee, fee_of, rule_change
from sampan.games.gwent.rules.playing import can_play, play
from sampan.games.gwent.rules.position import FEE_SPENT, GwentPosition
from sampan.games.gwent.rules.side import GwentSide

# What `advance` does next.
DEALING: Final = 0
MULLIGANS: Final = 1
ROW_EFFECTS: Final = 2
ACTING: Final = 3
STATUSES: Final = 4
HANDING_OVER: Final = 5
OPENING: Final = 6
CLEARING: Final = 7
STARTING: Final = 8
ENDING: Final = 9

WINS_NEEDED: Final = 2


class WearOff(Effect[GwentPosition]):
    def run(self, position: GwentPosition, frame: Frame) -> None:
        effect = position.cards[frame.source]
        effect.turns -= 1
        if effect.turns == 0:
            position.remove_row_effect(effect)


class CountOrder(Effect[GwentPosition]):
    """An Order counts as used only once it is over, so that its own text does not count it."""

    def run(self, position: GwentPosition, frame: Frame) -> None:
        position.remember("ordered", frame.seat, position.cards[frame.source])


WEAR_OFF: Final[Steps] = [WearOff()]
COUNT_ORDER: Final[Steps] = [CountOrder()]


def may_pass(position: GwentPosition, seat: int) -> bool:
    if position.used_card:
        return False
    if position.config.leader_is_card:
        # With no discarding at will, a player whose cards all lack room could otherwise do nothing.
        return True
    return not position.used_ability or position.began_empty or not position.sides[seat].hand


class GwentRules(Rules[GwentPosition]):
    """Homecoming's turn flow. The Open Beta overrides the hooks at the end."""

    def __init__(self, config: GwentConfig) -> None:
        self.config = config

    def deal(self, decks: list[list[Face]], rng: Rng) -> GwentPosition:
        cards: list[GwentCard] = []
        sides: list[GwentSide] = []
        starting_decks: list[list[GwentFace]] = []
        for seat, deck in enumerate(decks):
            faces = [face for face in deck if isinstance(face, GwentFace) and face.kind != STRATAGEM]
            starting_decks.append([face for face in faces if not face.is_leader])
            rng.shuffle(faces)
            leader = GwentCard(next(face for face in faces if face.is_leader), len(cards), seat)
            leader.zone = LEADER_ZONE
            cards.append(leader)
            for face in faces:
                if not face.is_leader:
                    cards.append(GwentCard(face, len(cards), seat))
            rows: list[list[GwentCard]] = [[] for _ in range(self.config.rows)]
            sides.append(GwentSide([], cards[leader.index + 1 :], [], [], rows, leader))
        position = GwentPosition(cards, sides, rng, self.config, starting_decks)
        position.starter = rng.below(2)
        for card in cards:
            position.hidden_trigger_events |= card.printed.hidden_trigger_events
        for side in sides:
            position.reveal(side.leader)
            position.note_abilities(side.leader)
        if (position.awaited | position.hidden_trigger_events) & GAME_START:
            position.stage = STARTING
        position.stratagems = [_stratagem_in(deck) or self.config.stratagem for deck in decks]
        if self.config.stratagem is not None:
            stratagem = position.create(
                position.stratagems[position.starter] or self.config.stratagem, position.starter
            )
            stratagem.zone = LEADER_ZONE
            sides[position.starter].stratagem = stratagem
        position.keep_history_if_needed()
        return position

    def advance(self, position: GwentPosition) -> int:
        stage = position.stage
        if stage == ACTING:
            if self._has_decision(position):
                return 1 << position.active
            self._end_turn(position)
        elif stage == ROW_EFFECTS:
            self._queue_row_effects(position)
        elif stage == STATUSES:
            self._tick_statuses(position)
        elif stage == HANDING_OVER:
            self._hand_over(position)
        elif stage == DEALING:
            self._begin_round(position)
        elif stage == OPENING:
            self._begin_turn(position, position.starter)
        elif stage == CLEARING:
            self._clear_board(position)
        elif stage == ENDING:
            self._fire_turn_end(position)
        elif stage == STARTING:
            position.fire(GAME_START, None)
            position.stage = DEALING
        else:
            return self._await_mulligans(position)
        return 0

    # Actions

    def moves(self, position: GwentPosition, seat: int) -> list[int]:
        hand = position.sides[seat].hand
        actions: list[int] = []
        if position.stage == MULLIGANS:
            for place in range(len(hand)):
                actions.append(action_of(MULLIGAN, seat, place))
            actions.append(action_of(KEEP, seat))
            return actions
        if not position.used_card:
            for place in range(len(hand)):
                if can_play(position, hand[place].printed, seat):
                    actions.append(action_of(PLAY, seat, place))
            self.add_other_card_moves(position, seat, actions)
        self._add_abilities(position, seat, actions)
        if position.used_card:
            actions.append(action_of(END, seat))
        elif may_pass(position, seat):
            actions.append(action_of(PASS, seat))
        return actions

    def _add_abilities(self, position: GwentPosition, seat: int, actions: list[int]) -> None:
        side = position.sides[seat]
        for row in range(len(side.rows)):
            cards = side.rows[row]
            for place in range(len(cards)):
                _add_abilities_of(position, cards[place], row, place, actions)
        if not self.config.leader_is_card:
            _add_abilities_of(position, side.leader, OFF_ROWS, 0, actions)
        if side.stratagem is not None:
            _add_abilities_of(position, side.stratagem, OFF_ROWS, 1, actions)

    def perform(self, position: GwentPosition, action: int) -> None:
        kind, seat = kind_of(action), seat_of(action)
        side = position.sides[seat]
        if kind == PLAY:
            position.used_card = True
            play(position, side.hand[first_of(action)], seat)
        elif kind == DISCARD:
            position.used_card = True
            position.discard(side.hand[first_of(action)], False)
        elif kind in (ORDER, FEE):
            self._use_ability(position, user_of(position, action), kind)
        elif kind == MULLIGAN:
            side.mulligans -= 1
            redraw(position, side.hand[first_of(action)], self.config.blacklists)
        elif kind == KEEP:
            side.mulligans = 0
        elif kind == PASS:
            self._pass(position, seat)
        else:
            self._end_turn(position)

    def _use_ability(self, position: GwentPosition, card: GwentCard, kind: int) -> None:
        ability = card.ability_here(card.printed.orders if kind == ORDER else card.printed.fees)
        assert ability is not None
        position.used_ability = True
        card.cooldown = card.printed.cooldown
        frame = position.start(ability.steps, card.index, card.side)
        if kind == ORDER and card.charges > 0:
            card.charges -= 1
            # Its text counts the Charge that is being spent.
            frame.actor = card.index
        is_spring = card.face_down and card.printed.is_modern
        position.spring(card)
        position.emit("order", card.side, card, detail="fee" if kind == FEE else "spring" if is_spring else "")
        side, fee = position.sides[card.side], fee_of(position, card, ability)
        if fee > side.coins:
            position.damage(card, fee, None, True)
        else:
            position.gain_coins(card.side, -fee)
            frame.amount = fee
            if fee and card.printed.is_modern:
                frame.note(FEE_SPENT, fee)
        if card is side.leader:
            position.remember("leader", card.side, card)
        position.used_leader = position.used_leader or card is side.leader
        if kind == FEE:
            position.announce(KEYWORD_FIRED, card, card.side, detail=FEE_PAID)
        elif not is_spring:
            if position.history is not None:
                position.enqueue(Frame(COUNT_ORDER, card.index, card.side))
            position.fire(USED, card, card.side)
        if card is side.stratagem:
            _banish_stratagem(position, side)
        elif card.printed.kind == STRATAGEM:
            position.banish(card, None)

    def _pass(self, position: GwentPosition, seat: int) -> None:
        position.sides[seat].passed = True
        position.emit("pass", seat)
        position.fire(PASSED, None, seat)

    def run_out_of_time(self, position: GwentPosition, seat: int) -> None:
        if position.stage == MULLIGANS:
            self.act(position, action_of(KEEP, seat))
            return
        turn = position.turn
        while position.waiting == 1 << seat and position.turn == turn and position.stage != MULLIGANS:
            self.act(position, self._late_action(position, seat))

    def _late_action(self, position: GwentPosition, seat: int) -> int:
        if position.question is not None:
            return position.rng.pick(self.legal(position, seat))
        if position.used_card:
            return action_of(END, seat)
        cards = len(position.sides[seat].hand)
        return action_of(DISCARD, seat, position.rng.below(cards)) if cards else action_of(PASS, seat)

    # Turns

    def _begin_turn(self, position: GwentPosition, seat: int) -> None:
        side = position.sides[seat]
        position.turn += 1
        position.active = seat
        position.used_card = False
        position.used_ability = False
        position.used_leader = False
        position.began_empty = not side.hand
        _cool_down(position, side.leader)
        for row in side.rows:
            for card in row:
                _cool_down(position, card)
        if not side.passed:
            position.emit("turn", seat)
        position.fire(TURN_START, None)
        if position.later:
            position.run_delayed(TURN_START)
        position.stage = ROW_EFFECTS

    def _queue_row_effects(self, position: GwentPosition) -> None:
        for effect in position.row_effects:
            if effect.side == position.active:
                _queue_row_effect(position, effect, effect.printed.each_turn)
                if effect.turns:
                    _queue_row_effect(position, effect, WEAR_OFF)
        position.stage = ACTING

    def _has_decision(self, position: GwentPosition) -> bool:
        side = position.sides[position.active]
        if side.passed:
            return False
        if self.has_card(side) and not position.used_card:
            return True
        if self.may_hide_an_order(position, side):
            return True
        abilities: list[int] = []
        self._add_abilities(position, position.active, abilities)
        return len(abilities) > 0

    def _end_turn(self, position: GwentPosition) -> None:
        side = position.sides[position.active]
        if not side.passed and not self.has_card(side) and not self._has_ability_to_come(position, side):
            self._pass(position, position.active)
        if (position.awaited | position.hidden_trigger_events) & BEFORE_TURN_END:
            position.fire(BEFORE_TURN_END, None)
            position.stage = ENDING
        else:
            self._fire_turn_end(position)

    def _fire_turn_end(self, position: GwentPosition) -> None:
        position.fire(TURN_END, None)
        if position.later:
            position.run_delayed(TURN_END)
        position.stage = STATUSES

    def _has_ability_to_come(self, position: GwentPosition, side: GwentSide) -> bool:
        """Whether the side's next turn will offer an Order or a Fee, so that HC-7 must not pass for it yet."""
        if not position.used_card:
            return False
        if self.may_hide_an_order(position, side):
            return True
        for card in side.on_rows() if self.config.leader_is_card else side.off_rows() + side.on_rows():
            if card.cooldown <= 1 and not card.has(LOCK):
                fee = card.ability_here(card.printed.fees)
                can_pay = fee is not None and (fee_of(position, card, fee) <= side.coins or can_pay_fee(position, card))
                if (card.charges and card.ability_here(card.printed.orders)) or can_pay:
                    return True
        return False

    def _tick_statuses(self, position: GwentPosition) -> None:
        for row in position.sides[position.active].rows:
            if not any(card.turns or card.statuses & RUPTURE for card in row):
                continue
            for card in [card for card in row if card.turns]:
                position.tick(card)
            for card in [card for card in row if card.statuses & RUPTURE]:
                card.statuses &= ~RUPTURE
                position.damage(card, card.base, None)
        if position.has_rule_changes and rule_change(position, position.active, ENEMIES_BLEED_AGAIN):
            for card in [card for card in position.sides[1 - position.active].on_rows() if card.turns < 0]:
                position.tick(card)
        position.expire(THIS_TURN)
        position.stage = HANDING_OVER

    def _hand_over(self, position: GwentPosition) -> None:
        if position.sides[0].passed and position.sides[1].passed:
            self._end_round(position)
        else:
            self._begin_turn(position, 1 - position.active)

    # Rounds

    def _begin_round(self, position: GwentPosition) -> None:
        position.round += 1
        position.active = position.starter
        position.stage = MULLIGANS
        position.emit("round", position.starter, amount=position.round)
        for seat, side in enumerate(position.sides):
            for card in [card for card in side.grave if card.printed.traits & HAS_ECHO]:
                _echo(position, card)
            due = min(self.config.draws[position.round - 1], len(side.deck))
            drawn = min(due, self.config.hand_limit - len(side.hand))
            for _ in range(drawn):
                position.draw_top(seat)
            side.mulligans = self.config.mulligans[position.round - 1]
            side.mulligans += self.extra_mulligans(position, seat, due - drawn)

    def _await_mulligans(self, position: GwentPosition) -> int:
        waiting = 0
        for seat, side in enumerate(position.sides):
            if not side.deck or not side.hand:
                side.mulligans = 0
            if side.mulligans:
                waiting |= 1 << seat
        if waiting:
            return waiting
        # Only now does luck come in, so it is the same whichever seat finished first.
        for seat in range(2):
            shuffle_back(position, seat)
        position.fire(PERIOD_START, None)
        position.stage = OPENING
        return 0

    def _end_round(self, position: GwentPosition) -> None:
        scores = (position.sides[0].score(), position.sides[1].score())
        position.round_scores = [*position.round_scores, scores]
        winner = NOBODY if scores[0] == scores[1] else int(scores[1] > scores[0])
        champions = 0
        for seat, side in enumerate(position.sides):
            if winner in (seat, NOBODY):
                side.wins += 1
            if side.wins >= WINS_NEEDED:
                champions |= 1 << seat
        position.emit("round_end", winner, amount=position.round, detail="tie" if winner == NOBODY else "")
        if champions:
            position.finish(0 if champions == 3 else champions, "rounds")
            return
        position.starter = 1 - position.starter if winner == NOBODY else winner
        position.fire(PERIOD_END, None, winner)
        position.stage = CLEARING

    def _clear_board(self, position: GwentPosition) -> None:
        for card in position.on_rows():
            if card.has(RESILIENCE):
                card.statuses &= ~RESILIENCE
                card.power = min(card.power, card.base)
                card.armor = 0
            else:
                position.leave(card, card.has(DOOMED))
        while position.row_effects:
            effect = position.row_effects[0]
            position.remember("row_lost", effect.side, effect, None, effect.turns, str(effect.row))
            position.remove_row_effect(position.row_effects[0])
        for side in position.sides:
            side.passed = False
            side.coins //= 2
            _banish_stratagem(position, side)
        position.later = NO_FRAMES
        position.expire(THIS_ROUND)
        position.announce(BETWEEN_ROUNDS, None, NOBODY)
        position.stage = DEALING

    # Where the editions differ

    def has_card(self, side: GwentSide) -> bool:
        return len(side.hand) > 0

    def add_other_card_moves(self, position: GwentPosition, seat: int, actions: list[int]) -> None:
        """What may take the place of playing a card from hand (HC-5)."""
        for place in range(len(position.sides[seat].hand)):
            actions.append(action_of(DISCARD, seat, place))

    def may_hide_an_order(self, position: GwentPosition, side: GwentSide) -> bool:
        """Whether the side has a face-down card, which could have an Order.

        A turn that ended by itself would tell the opponent that a face-down card has no Order.
        """
        return position.has_ambushes and side.has_face_down()

    def extra_mulligans(self, position: GwentPosition, seat: int, not_drawn: int) -> int:
        return int(seat == position.starter) if position.round == 1 else not_drawn


def _stratagem_in(deck: list[Face]) -> GwentFace | None:
    return next((face for face in deck if isinstance(face, GwentFace) and face.kind == STRATAGEM), None)


def _echo(position: GwentPosition, card: GwentCard) -> None:
    position.remove_from_zone(card)
    position.hand_to(card, card.side)
    card.statuses |= DOOMED
    position.put_in_deck(card, card.side, TO_TOP, card)


def _banish_stratagem(position: GwentPosition, side: GwentSide) -> None:
    stratagem, side.stratagem = side.stratagem, None
    if stratagem is not None:
        position.banish(stratagem, None)


def _add_abilities_of(position: GwentPosition, card: GwentCard, row: int, place: int, actions: list[int]) -> None:
    if card.printed.orders and position.order_is_ready(card):
        actions.append(action_of(ORDER, card.side, row, place))
    if card.printed.fees and can_pay_fee(position, card):
        actions.append(action_of(FEE, card.side, row, place))


def _cool_down(position: GwentPosition, card: GwentCard) -> None:
    card.just_arrived = False
    if card.cooldown:
        card.cooldown -= 1
        position.announce(COOLED, card, card.side, 1)


def _queue_row_effect(position: GwentPosition, effect: GwentCard, steps: Steps) -> None:
    frame = Frame(steps, effect.index, effect.side)
    frame.required_zone = ROW_EFFECT_ZONE
    position.enqueue(frame)
