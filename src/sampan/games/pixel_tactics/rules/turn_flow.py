"""The flow of a Pixel Tactics match: leaders, turns, waves and rounds. A mode overrides its public methods."""

from typing import Final

from sampan.effects.stats import THIS_ROUND, THIS_TURN, THIS_WAVE
from sampan.effects.triggers import PERIOD_END, PERIOD_START, TURN_END, TURN_START
from sampan.engine.actions import action_of
from sampan.engine.card import DECK, Face
from sampan.engine.rng import Rng
from sampan.games.pixel_tactics.rules.actions import PASS, TurnActions
from sampan.games.pixel_tactics.rules.cards import CENTER, REAR, PixelCard, PixelFace
from sampan.games.pixel_tactics.rules.field import (
    ACTING,
    CASUALTIES,
    CHOOSING_LEADERS,
    DEALING,
    ENDING_TURN,
    ENDING_WAVE,
    PixelOptions,
)
from sampan.games.pixel_tactics.rules.position import ROUND_END, PixelPosition
from sampan.games.pixel_tactics.rules.side import Cards, PixelSide, side_with

OPENING_HAND: Final = 5
LAST_ROUND: Final = 30
WAVE_NAMES: Final = ("vanguard", "flank", "rear")


class PixelRules(TurnActions):
    def __init__(self, options: PixelOptions) -> None:
        self.options = options
        self.last_round = LAST_ROUND

    def deal(self, decks: list[list[Face]], rng: Rng) -> PixelPosition:
        cards: Cards = []
        sides: list[PixelSide] = []
        for seat, deck in enumerate(decks):
            faces = [face for face in deck if isinstance(face, PixelFace)]
            rng.shuffle(faces)
            own = [PixelCard(face, len(cards) + place, seat) for place, face in enumerate(faces)]
            cards += own
            sides.append(side_with(own))
        position = self.lay_out(cards, sides, rng)
        position.note_decks()
        position.keep_history_if_needed()
        position.first = rng.below(2) if len(sides) == 2 else 0
        position.active = position.first
        return position

    def lay_out(self, cards: Cards, sides: list[PixelSide], rng: Rng) -> PixelPosition:
        return PixelPosition(cards, sides, rng, self.options)

    def advance(self, position: PixelPosition) -> int:
        stage = position.stage
        if stage == ACTING:
            if position.fell_frail():
                return 0
            if position.actions_left:
                return 1 << position.active
            position.fire(TURN_END, None, position.active)
            if position.later:
                position.run_delayed(TURN_END)
            position.stage = ENDING_TURN
        elif stage == ENDING_TURN:
            self._end_turn(position)
        elif stage == CASUALTIES:
            position.refresh()
            position.fell(position.not_spared([card for card in position.in_play() if position.is_doomed(card)]))
            position.stage = ENDING_WAVE
        elif stage == ENDING_WAVE:
            self.end_wave(position)
        elif stage == DEALING:
            self.set_up(position)
        else:
            return self._await_leaders(position)
        return 0

    def run_out_of_time(self, position: PixelPosition, seat: int) -> None:
        if position.stage == CHOOSING_LEADERS:
            # Not by luck, which would then depend on which seat was quicker. The hand is in random order anyway.
            self.act(position, self.moves(position, seat)[0])
            return
        turn = position.turn
        self.answer_for(position, seat)
        is_own_turn = position.stage == ACTING and position.waiting == 1 << seat and position.turn == turn
        if position.question is None and is_own_turn:
            self.act(position, action_of(PASS, seat))
            if position.turn == turn:
                self.answer_for(position, seat)

    # Leaders

    def set_up(self, position: PixelPosition) -> None:
        for seat in range(len(position.sides)):
            self.draw_leaders(position, seat, OPENING_HAND)
        position.stage = CHOOSING_LEADERS

    def draw_leaders(self, position: PixelPosition, seat: int, count: int) -> None:
        """Draw a hand to choose a leader from, again until one of them may lead (PT-26)."""
        hand = position.sides[seat].hand
        while not position.is_over_budget():
            for _ in range(count):
                position.draw_top(seat)
            if not all(card.printed.turned().is_banned for card in hand):
                return
            position.emit("redraw", seat)
            while hand:
                position.put(hand.pop(), DECK, seat)
            position.shuffle(seat)

    def _await_leaders(self, position: PixelPosition) -> int:
        waiting = 0
        for seat, side in enumerate(position.sides):
            if not side.aside and side.grid[CENTER] is None:
                waiting |= 1 << seat
        if waiting:
            return waiting
        leaders = [side.aside.pop() for side in position.sides if side.aside]
        for leader in leaders:
            leader.turn_round()
            position.reveal(leader)
            position.station(leader, leader.owner, CENTER)
        for leader in leaders:
            position.emit("leader", leader.side, leader)
        self.begin_play(position)
        return 0

    def begin_play(self, position: PixelPosition) -> None:
        """Start the first wave, once the leaders have been shown."""
        self.begin_wave(position)

    # Turns and waves

    def begin_wave(self, position: PixelPosition) -> None:
        position.active = position.first
        position.stage = ACTING
        position.mark_conditions_stale()
        if position.wave == 0:
            position.emit("round", position.first, amount=position.round)
        position.emit("wave", position.first, amount=position.wave, detail=WAVE_NAMES[position.wave])
        position.fire(PERIOD_START, None)
        if position.later:
            position.run_wave_delayed(PERIOD_START)
        self.pass_turn(position, 0)

    def takes_turns(self, position: PixelPosition, seat: int) -> bool:
        return True

    def pass_turn(self, position: PixelPosition, turns_taken: int) -> None:
        """Begin the wave's next turn, or its end if all have had theirs."""
        seats = len(position.sides)
        for offset in range(turns_taken, seats):
            if self.takes_turns(position, (position.first + offset) % seats):
                self.begin_turn(position, (position.first + offset) % seats)
                return
        position.fire(PERIOD_END, None)
        if position.later:
            position.run_wave_delayed(PERIOD_END)
            if position.wave == REAR:
                position.run_wave_delayed(ROUND_END)
        position.stage = CASUALTIES

    def begin_turn(self, position: PixelPosition, seat: int) -> None:
        side = position.sides[seat]
        position.turn += 1
        position.active = seat
        position.stage = ACTING
        position.action_types = 0
        position.mark_conditions_stale()
        position.refresh()
        position.actions_left = max(max(side.actions, 1) + side.owed_actions, 0)
        side.owed_actions = 0
        position.emit("turn", seat)
        position.fire(TURN_START, None, seat)
        if position.later:
            position.run_delayed(TURN_START)

    def _end_turn(self, position: PixelPosition) -> None:
        position.expire(THIS_TURN)
        for card in position.sides[position.active].reserve:
            if card is not None and card.turns == 1:
                position.discard(card, "expire")
            elif card is not None and card.turns:
                card.turns -= 1
        self.pass_turn(position, (position.active - position.first) % len(position.sides) + 1)

    def end_wave(self, position: PixelPosition) -> None:
        ends_round = position.wave == REAR
        position.judge(ends_round and position.round == self.last_round)
        if position.over:
            return
        self.rest(position)
        if ends_round:
            position.round += 1
            position.first = (position.first + 1) % len(position.sides)
            if position.round == 2:
                # The ceasefire held auras back.
                position.stale = True
        self.begin_wave(position)

    def rest(self, position: PixelPosition) -> None:
        """Clear away what lasts a wave or a round, and go on to the next row."""
        position.expire(THIS_ROUND if position.wave == REAR else THIS_WAVE)
        for side in position.sides:
            for card in side.standing():
                card.spent = False
        position.count_listeners()
        position.wave = (position.wave + 1) % 3
