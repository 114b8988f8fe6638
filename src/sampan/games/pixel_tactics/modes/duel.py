"""Duel: two against two, and a player whose leader falls starts again (PT-31 to PT-34)."""

from typing import final

from sampan.effects.triggers import PERIOD_END, PERIOD_START
from sampan.engine.actions import action_of
from sampan.engine.card import DECK, NO_GRANTS
from sampan.engine.frame import NOBODY
from sampan.engine.position import Position
from sampan.engine.rng import Rng
from sampan.games.pixel_tactics.modes.draft import draft_of
from sampan.games.pixel_tactics.modes.teams import TeamPosition, TeamRules
from sampan.games.pixel_tactics.rules.actions import CLEAR
from sampan.games.pixel_tactics.rules.cards import MODE_PILE, PLACES, REAR, PixelCard
from sampan.games.pixel_tactics.rules.field import CHOOSING_LEADERS, ENDING_WAVE, PixelOptions
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import Cards, PixelSide
from sampan.games.pixel_tactics.rules.turn_flow import LAST_ROUND, OPENING_HAND, WAVE_NAMES


@final
class DuelPosition(TeamPosition):
    def __init__(self, cards: Cards, sides: list[PixelSide], rng: Rng, options: PixelOptions, is_long: bool) -> None:
        super().__init__(cards, sides, rng, options)
        self.is_long = is_long
        # The leaders that each seat has lost, and the seats still to rebuild. Both are replaced, never changed.
        self.losses = [0, 0, 0, 0]
        self.fallen: list[int] = []
        # Who is playing a ceasefire round alone, and the wave that waits for them.
        self.lone = NOBODY
        self.next_wave = 0

    def blank(self, cards: Cards, sides: list[PixelSide], rng: Rng) -> PixelPosition:
        return DuelPosition(cards, sides, rng, self.options, self.is_long)

    def copy_into(self, twin: Position[PixelCard, PixelSide]) -> None:
        super().copy_into(twin)
        assert isinstance(twin, DuelPosition)
        twin.losses = self.losses
        twin.fallen = self.fallen
        twin.lone = self.lone
        twin.next_wave = self.next_wave

    def is_ceasefire(self) -> bool:
        return self.round == 1 or self.lone != NOBODY

    def can_touch(self, seat: int, other: int) -> bool:
        return other == seat or (self.round > 1 and self.lone != seat and self.lone != other)

    def is_paused(self, seat: int) -> bool:
        return self.lone != NOBODY and seat != self.lone

    def defeat(self, fallen: Cards, party: int) -> bool:
        return self.lone == NOBODY and super().defeat(fallen, party)

    def fell(self, fallen: Cards, party: int = NOBODY) -> None:
        leaders = [card.side for card in fallen if card.is_leader]
        self.losses = [self.losses[seat] + leaders.count(seat) for seat in range(4)]
        super().fell(fallen, party)

    def of_one(self) -> int:
        """How many leaders of one player lose their team the match."""
        return 5 if self.is_long else 3

    def of_each(self) -> int:
        return 2 if self.is_long else 1

    def is_defeat(self, one: int, other: int) -> bool:
        return max(one, other) >= self.of_one() or min(one, other) >= self.of_each()

    def has_lost(self, team: int) -> bool:
        return self.is_defeat(self.losses[team], self.losses[team + 2])

    def tie_break(self) -> int:
        return self.losses[1] + self.losses[3] - self.losses[0] - self.losses[2] or super().tie_break()


def as_duel(position: PixelPosition) -> DuelPosition:
    assert isinstance(position, DuelPosition)
    return position


@final
class DuelRules(TeamRules):
    def __init__(self, options: PixelOptions, is_long: bool, is_drafted: bool) -> None:
        super().__init__(options, 4, is_drafted)
        self.is_long = is_long
        self.last_round = 2 * LAST_ROUND if is_long else LAST_ROUND

    def lay_out(self, cards: Cards, sides: list[PixelSide], rng: Rng) -> PixelPosition:
        return DuelPosition(cards, sides, rng, self.options, self.is_long)

    def remove_unused_leaders(self, position: PixelPosition) -> None:
        """They wait with the heroes that were left out, until their player rebuilds (PT-33)."""
        for seat, side in enumerate(position.sides):
            for card in side.hand:
                card.zone = MODE_PILE
            draft_of(position).cut[seat] += side.hand
            side.hand = []

    def add_mode_moves(self, position: PixelPosition, seat: int, actions: list[int]) -> None:
        if as_duel(position).lone != NOBODY:
            return
        ally = seat ^ 2
        self.add_transfers(position, seat, seat, ally, actions)
        self.add_transfers(position, seat, ally, seat, actions)
        for card in position.sides[ally].grid:
            if card is not None and card.is_corpse and not card.is_leader:
                actions.append(action_of(CLEAR, seat, ally * PLACES + card.slot))

    def end_wave(self, position: PixelPosition) -> None:
        duel = as_duel(position)
        if duel.lone == NOBODY:
            in_turn = [(duel.first + offset) % 4 for offset in range(4)]
            duel.fallen = [seat for seat in in_turn if duel.sides[seat].leader() is None]
            super().end_wave(duel)
            return
        is_last = duel.wave == REAR
        self.rest(duel)
        if is_last:
            duel.lone = NOBODY
            duel.wave = duel.next_wave
            duel.stale = True
        self.begin_wave(duel)

    def begin_wave(self, position: PixelPosition) -> None:
        duel = as_duel(position)
        if duel.lone != NOBODY:
            duel.mark_conditions_stale()
            duel.emit("wave", duel.lone, amount=duel.wave, detail=WAVE_NAMES[duel.wave])
            duel.fire(PERIOD_START, None)
            self.begin_turn(duel, duel.lone)
        elif duel.fallen:
            self._rebuild(duel, duel.fallen[0])
        else:
            super().begin_wave(duel)

    def pass_turn(self, position: PixelPosition, turns_taken: int) -> None:
        if as_duel(position).lone == NOBODY:
            super().pass_turn(position, turns_taken)
        else:
            position.fire(PERIOD_END, None)
            position.stage = ENDING_WAVE

    def _rebuild(self, duel: DuelPosition, seat: int) -> None:
        duel.fallen = duel.fallen[1:]
        duel.lone = seat
        duel.mark_stale(seat)
        duel.active = seat
        duel.next_wave = duel.wave
        duel.wave = 0
        duel.turn += 1
        side = duel.sides[seat]
        side.temporary_rules = NO_GRANTS
        side.owed_actions = 0
        duel.later = [frame for frame in duel.later if frame.seat != seat]
        for card in side.grid:
            if card is not None and card.owner != seat:
                duel.discard(card, "disband")
        # By where they lie, not by index, which a resample does not keep.
        own = [card for card in duel.in_play() if card.owner == seat]
        for card in own + [card for card in side.reserve if card is not None] + side.hand + side.grave:
            duel.send(card, DECK)
        while duel.draft is not None and duel.draft.cut[seat]:
            duel.put(duel.draft.cut[seat].pop(), DECK, seat)
        duel.shuffle(seat)
        duel.emit("rebuild", seat)
        self.draw_leaders(duel, seat, OPENING_HAND + duel.losses[seat] + duel.losses[seat ^ 2])
        duel.stage = CHOOSING_LEADERS
