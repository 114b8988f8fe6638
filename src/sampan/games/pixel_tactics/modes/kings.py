"""King and knights: three against three in two lines, where reach costs actions (PT-35 to PT-39)."""

from typing import Final, final

from sampan.engine.actions import action_of, first_of, kind_of, seat_of, second_of
from sampan.engine.card import GRAVE
from sampan.engine.position import Position
from sampan.engine.rng import Rng
from sampan.games.pixel_tactics.modes.draft import KEEP
from sampan.games.pixel_tactics.modes.teams import OUT_OF_REACH, TeamPosition, TeamRules
from sampan.games.pixel_tactics.rules.actions import ATTACK, MOVE, TurnActions, card_at
from sampan.games.pixel_tactics.rules.cards import CENTER, PLACES, PixelCard
from sampan.games.pixel_tactics.rules.field import ACTING, ENDING_WAVE, PixelOptions
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import Cards, PixelSide
from sampan.games.pixel_tactics.rules.stats import ATTACKS_FOR_FREE

# Its argument is one of the two signals.
SIGNAL: Final = KEEP + 1
NO_SIGNAL: Final = 0
ASK_ATTACK: Final = 1
ASK_DEFENCE: Final = 2
SIGNAL_NAMES: Final = ("", "attack", "defend")
FIRST_KING: Final = 2
_USUAL_ACTIONS: Final = TurnActions()


@final
class KingsPosition(TeamPosition):
    def __init__(self, cards: Cards, sides: list[PixelSide], rng: Rng, options: PixelOptions) -> None:
        super().__init__(cards, sides, rng, options)
        # A bit for each knight who is out.
        self.out = 0
        # What each seat is asking of its allies; replaced, never changed.
        self.signals = [NO_SIGNAL] * 6
        # Only in a bot's own copy: the signal that it heeds, and the lead that heeding it would feign.
        self.heeded = NO_SIGNAL
        self.bias = 0.0

    def blank(self, cards: Cards, sides: list[PixelSide], rng: Rng) -> PixelPosition:
        return KingsPosition(cards, sides, rng, self.options)

    def copy_into(self, twin: Position[PixelCard, PixelSide]) -> None:
        super().copy_into(twin)
        assert isinstance(twin, KingsPosition)
        twin.out = self.out
        twin.signals = self.signals
        twin.heeded = self.heeded
        twin.bias = self.bias

    def is_out(self, seat: int) -> bool:
        return self.out != 0 and self.out >> seat & 1 == 1

    def can_touch(self, seat: int, other: int) -> bool:
        return super().can_touch(seat, other) and not self.is_out(other)

    def is_paused(self, seat: int) -> bool:
        return self.is_out(seat)

    def surcharge(self, seat: int, unit: int) -> int:
        distance = abs(seat // 2 - unit // 2) + ((seat ^ unit) & 1)
        return OUT_OF_REACH if distance > 2 else max(distance - 1, 0)

    def has_lost(self, team: int) -> bool:
        return self.sides[FIRST_KING + team].leader() is None

    def team_signal(self, seat: int) -> int:
        """The signal of the seat's team, which has one at most."""
        return max(self.signals[seat & 1], self.signals[(seat & 1) + 2], self.signals[(seat & 1) + 4])

    def set_signal(self, seat: int, signal: int) -> None:
        signals = self.signals.copy()
        for ally in range(seat & 1, 6, 2):
            signals[ally] = signal if ally == seat else NO_SIGNAL
        self.signals = signals


def as_kings(position: PixelPosition) -> KingsPosition:
    assert isinstance(position, KingsPosition)
    return position


def spare_actions(position: PixelPosition, action: int) -> int:
    """The actions that are left to pay for the reach of an attack or a move."""
    is_free = kind_of(action) == ATTACK and card_at(position, first_of(action)).has(ATTACKS_FOR_FREE)
    return position.actions_left - (0 if is_free else _USUAL_ACTIONS.cost(position, action))


@final
class KingsRules(TeamRules):
    def lay_out(self, cards: Cards, sides: list[PixelSide], rng: Rng) -> PixelPosition:
        return KingsPosition(cards, sides, rng, self.options)

    def add_attacks(self, position: PixelPosition, attacker: PixelCard, actions: list[int]) -> None:
        place = attacker.side * PLACES + attacker.slot
        for foe in range(~attacker.side & 1, 6, 2):
            if self._can_pay(as_kings(position), action_of(ATTACK, attacker.side, place, foe * PLACES), foe):
                self.add_attacks_on(position, attacker, foe, actions)

    def add_mode_moves(self, position: PixelPosition, seat: int, actions: list[int]) -> None:
        kings = as_kings(position)
        for ally in range(seat & 1, 6, 2):
            if ally != seat and self._can_pay(kings, action_of(MOVE, seat, 0, ally * PLACES), ally):
                self.add_transfers(position, seat, seat, ally, actions)
        if kings.signals[seat] == NO_SIGNAL:
            actions.append(action_of(SIGNAL, seat, ASK_ATTACK))
            actions.append(action_of(SIGNAL, seat, ASK_DEFENCE))

    def _can_pay(self, kings: KingsPosition, action: int, unit: int) -> bool:
        """Whether the seat can pay for an attack or a move into a unit, which costs the same for any slot."""
        surcharge = kings.surcharge(seat_of(action), unit)
        return not kings.is_out(unit) and surcharge != OUT_OF_REACH and surcharge <= spare_actions(kings, action)

    def cost(self, position: PixelPosition, action: int) -> int:
        cost = super().cost(position, action)
        if kind_of(action) == ATTACK or kind_of(action) == MOVE:
            cost += as_kings(position).surcharge(seat_of(action), second_of(action) // PLACES)
        return cost

    def perform(self, position: PixelPosition, action: int) -> None:
        if kind_of(action) == SIGNAL:
            as_kings(position).set_signal(seat_of(action), first_of(action))
            position.emit("signal", seat_of(action), detail=SIGNAL_NAMES[first_of(action)])
        else:
            super().perform(position, action)

    def begin_turn(self, position: PixelPosition, seat: int) -> None:
        _withdraw_signal(as_kings(position), seat)
        super().begin_turn(position, seat)

    def advance(self, position: PixelPosition) -> int:
        if position.stage == ENDING_WAVE:
            # Victory comes first, so that a tie counts the heroes of a knight who fell with the kings.
            position.judge(False)
        if not position.over and (position.stage == ACTING or position.stage == ENDING_WAVE):
            for seat, side in enumerate(position.sides):
                if side.grid[CENTER] is not None and side.leader() is None:
                    _put_out(as_kings(position), seat)
        return 0 if position.over else super().advance(position)


def _withdraw_signal(kings: KingsPosition, seat: int) -> None:
    if kings.signals[seat] != NO_SIGNAL:
        kings.set_signal(seat, NO_SIGNAL)


def _put_out(kings: KingsPosition, seat: int) -> None:
    side = kings.sides[seat]
    for card in [card for card in side.grid + side.reserve if card is not None] + side.hand:
        kings.reveal(card)
        kings.send(card, GRAVE)
    kings.out |= 1 << seat
    _withdraw_signal(kings, seat)
    kings.emit("out", seat)
