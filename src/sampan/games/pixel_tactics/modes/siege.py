"""Siege: no leaders, and a wall behind each column (PT-29, PT-30)."""

from typing import Any, Final, final

from sampan.effects.combat.phrases import ATTACKS
from sampan.engine.actions import PICK_PLACE, action_of
from sampan.engine.card import HAND, twins_of
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Effect
from sampan.engine.position import Position
from sampan.engine.rng import Rng
from sampan.games.pixel_tactics.modes.draft import DraftPosition, DraftRules
from sampan.games.pixel_tactics.rules import declarations
from sampan.games.pixel_tactics.rules.actions import ATTACK, card_at
from sampan.games.pixel_tactics.rules.cards import FIRST_WALL, MODE_PILE, PLACES, PixelCard
from sampan.games.pixel_tactics.rules.field import PixelOptions
from sampan.games.pixel_tactics.rules.position import DECLARED_ATTACK, PixelPosition
from sampan.games.pixel_tactics.rules.side import Cards, PixelSide
from sampan.games.pixel_tactics.rules.turn_flow import OPENING_HAND

WALL_CARDS: Final = 2
COLUMN_NAMES: Final = ("left", "center", "right")


@final
class SiegePosition(DraftPosition):
    def __init__(
        self, cards: Cards, sides: list[PixelSide], rng: Rng, options: PixelOptions, walls: list[Cards]
    ) -> None:
        super().__init__(cards, sides, rng, options)
        # By seat * 3 + column.
        self.walls = walls

    def blank(self, cards: Cards, sides: list[PixelSide], rng: Rng) -> PixelPosition:
        return SiegePosition(cards, sides, rng, self.options, [])

    def copy_into(self, twin: Position[PixelCard, PixelSide]) -> None:
        super().copy_into(twin)
        assert isinstance(twin, SiegePosition)
        twin.walls = [twins_of(wall, twin.cards) for wall in self.walls]

    def has_leaders(self) -> bool:
        return False

    def wall_cards(self, seat: int) -> Cards:
        return self.walls[3 * seat] + self.walls[3 * seat + 1] + self.walls[3 * seat + 2]

    def is_open(self, seat: int, column: int) -> bool:
        side = self.sides[seat]
        return side.living(column + 6) is None and side.is_foremost(column + 6)

    def open_walls(self, attacker: PixelCard) -> list[int]:
        """The places of the columns that an attacker that can strike may attack."""
        foe = attacker.side ^ 1
        if not self.sides[attacker.side].is_foremost(attacker.slot):
            return []
        return [foe * PLACES + FIRST_WALL + column for column in range(3) if self.is_open(foe, column)]

    def concealed(self, owner: int) -> Cards:
        return super().concealed(owner) + self.wall_cards(owner)

    def out_of_sight(self, seat: int) -> Cards:
        return super().out_of_sight(seat) + self.wall_cards(seat)

    def aiming(self) -> list[Effect[Any]] | None:
        return _AIM_STEPS

    def has_lost(self, team: int) -> bool:
        return False

    def tie_break(self) -> int:
        return len(self.wall_cards(0)) - len(self.wall_cards(1))

    def verdict(self, is_tie_break: bool) -> str:
        return "walls"


def as_siege(position: PixelPosition) -> SiegePosition:
    assert isinstance(position, SiegePosition)
    return position


class Batter(declarations.Strike):
    def __init__(self, column: int) -> None:
        super().__init__()
        self.column = column

    def land(self, position: PixelPosition, frame: Frame, attacker: PixelCard) -> bool:
        if frame.actor != NOBODY:
            # The attack has been redirected to a hero.
            return super().land(position, frame, attacker)
        siege, foe = as_siege(position), frame.foe
        if not siege.is_open(foe, self.column):
            return False
        wall = siege.walls[3 * foe + self.column]
        if wall:
            card = wall.pop()
            siege.put(card, HAND, foe)
            siege.show(card, 1 << foe)
            siege.emit("breach", foe, card, detail=COLUMN_NAMES[self.column])
        else:
            siege.finish(1 << frame.seat, "breach")
        return True


class SiegeAim(declarations.Aim):
    def aim(self, position: PixelPosition, frame: Frame, attacker: PixelCard) -> None:
        enemy = position.sides[frame.foe]
        places = [frame.foe * PLACES + slot for slot in range(9) if enemy.is_in_reach(slot, attacker)]
        places += as_siege(position).open_walls(attacker)
        place = position.choose(frame, PICK_PLACE, "aim", places) if places else NOBODY
        if place >= 0:
            _attack(position, attacker, place)


_AIM_STEPS: Final[list[Effect[Any]]] = [SiegeAim()]
_BATTER_STEPS: Final[list[list[Effect[Any]]]] = [
    [declarations.Announce(ATTACKS, True), declarations.Announce(ATTACKS, False), Batter(column)] for column in range(3)
]


def _attack(position: PixelPosition, attacker: PixelCard, place: int) -> None:
    column = place % PLACES - FIRST_WALL
    if column < 0:
        declarations.attack(position, attacker, card_at(position, place))
    else:
        position.emit("batter", place // PLACES, None, attacker, detail=COLUMN_NAMES[column])
        position.begin(_BATTER_STEPS[column], attacker, attacker.side, place // PLACES, DECLARED_ATTACK)


@final
class SiegeRules(DraftRules):
    def lay_out(self, cards: Cards, sides: list[PixelSide], rng: Rng) -> PixelPosition:
        return SiegePosition(cards, sides, rng, self.options, [[] for _ in range(6)])

    def set_up(self, position: PixelPosition) -> None:
        for number, wall in enumerate(as_siege(position).walls):
            for _ in range(WALL_CARDS):
                card = position.sides[number // 3].deck.pop()
                card.zone = MODE_PILE
                wall.append(card)
        for seat in range(2):
            for _ in range(OPENING_HAND):
                position.draw_top(seat)
        self.begin_wave(position)

    def add_attacks(self, position: PixelPosition, attacker: PixelCard, actions: list[int]) -> None:
        super().add_attacks(position, attacker, actions)
        for place in as_siege(position).open_walls(attacker):
            actions.append(action_of(ATTACK, attacker.side, attacker.side * PLACES + attacker.slot, place))

    def attack(self, position: PixelPosition, attacker: PixelCard, place: int) -> None:
        _attack(position, attacker, place)
