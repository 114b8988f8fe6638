"""Effects that move units: pushes, pulls, swaps, and moves to a square that a player picks (OP-4)."""

from typing import ClassVar, cast

from sampan.effects.nouns import AnyNoun
from sampan.effects.pronouns import Known
from sampan.effects.stats import NO_MOVES
from sampan.effects.targets import OnCards
from sampan.engine.actions import PICK_PLACE
from sampan.engine.card import BOARD
from sampan.engine.frame import Frame
from sampan.engine.phrase import Phrase
from sampan.engine.position import AnyPosition
from sampan.games.one_punch.rules.cards import NEXUS, PunchCard
from sampan.games.one_punch.rules.movement import destinations
from sampan.games.one_punch.rules.perks import NO_ENEMY_MOVES, NO_SHOVES
from sampan.games.one_punch.rules.position import PunchPosition
from sampan.games.one_punch.rules.squares import NO_SQUARE, around, squares_in, squares_of, step_away, walkable


def _can_be_moved(card: PunchCard, seat: int) -> bool:
    """By an ability of this seat's. Stats must be fresh."""
    return not card.modified(NO_MOVES) and (card.side == seat or not card.modified(NO_ENEMY_MOVES))


class OnUnits(OnCards[PunchPosition, PunchCard]):
    """An effect that moves units. A nexus is never moved."""

    touches: ClassVar = ("unit",)
    result_name: ClassVar = "moved"

    def reaches(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        position.refresh()
        return card.piece != NEXUS and _can_be_moved(card, frame.seat)

    def each_worth(self) -> float:
        return 1.5


class Shove(OnUnits):
    is_with_source: ClassVar = True
    n: int

    def reaches(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return super().reaches(position, frame, card) and not card.modified(NO_SHOVES)

    def resolve(self, position: PunchPosition, frame: Frame) -> None:
        units = self.reached(position, frame)
        frame.done = 0
        for unit in units:
            if self.reaches(position, frame, unit):
                self.touch(position, frame, unit, position.cards[frame.source])

    def shove(self, position: PunchPosition, frame: Frame, unit: PunchCard, source: PunchCard, sign: int) -> None:
        square, free = unit.square, position.free_squares(unit.side)
        for _ in range(0 if source.square == NO_SQUARE else min(self.n, 8)):
            following = step_away(square, source.square, sign)
            if following == NO_SQUARE or not free >> following & 1:
                break
            square = following
        if square != unit.square:
            position.shift(unit, square, source)
            frame.done += 1


class Push(Shove):
    stored_as: ClassVar = "push"
    en: ClassVar = ("push {target} away by {n} square/squares", "push {target} {n} square/squares<| away>")
    ko: ClassVar = ("{target}을/를 {n}칸 <밀어낸다|민다>",)
    keywords: ClassVar = ("push",)

    def touch(self, position: PunchPosition, frame: Frame, card: PunchCard, source: PunchCard) -> None:
        self.shove(position, frame, card, source, 1)


class Pull(Shove):
    stored_as: ClassVar = "pull"
    en: ClassVar = ("pull {target} closer by {n} square/squares", "pull {target} {n} square/squares<| closer>")
    ko: ClassVar = ("{target}을/를 {n}칸 <끌어당긴다|당긴다>",)
    keywords: ClassVar = ("push",)

    def touch(self, position: PunchPosition, frame: Frame, card: PunchCard, source: PunchCard) -> None:
        self.shove(position, frame, card, source, -1)


class Swap(OnUnits):
    stored_as: ClassVar = "swap"
    en: ClassVar = ("swap <this unit|places> with {target}",)
    ko: ClassVar = ("<|이 유닛이 >{target}와/과 <자리|위치>를 <바꾼다|맞바꾼다>",)
    needs: ClassVar = ("unit",)
    keywords: ClassVar = ("swap",)
    is_with_source: ClassVar = True

    def run(self, position: PunchPosition, frame: Frame) -> None:
        source, swaps = position.cards[frame.source], 0
        for partner in self.target.select_from(position, frame, swap_partners(position, source)):
            # An earlier swap may have taken the source where this partner cannot stand.
            if _can_swap(source, partner):
                position.swap(source, partner)
                swaps += 1
        frame.done = swaps
        if position.question is None:
            position.aftermath()

    def can_do(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        position.refresh()
        return _can_swap(position.cards[frame.source], card)

    def worth(self) -> float:
        return 1.5


def swap_partners(position: PunchPosition, unit: PunchCard) -> list[PunchCard]:
    position.refresh()
    return [card for card in position.in_play() if _can_swap(unit, card)]


def _can_swap(one: PunchCard, other: PunchCard) -> bool:
    """Whether two pieces may each stand on the other's square. That rules a nexus out too (OP-4)."""
    if one is other or one.zone != BOARD or one.modified(NO_MOVES) or not _can_be_moved(other, one.side):
        return False
    return walkable(one.side) >> other.square & walkable(other.side) >> one.square & 1 == 1


class Destination(Phrase):
    category: ClassVar[str] = "destination"
    # Whether the unit may stay where it is.
    is_optional: ClassVar[bool] = False

    def squares(self, position: PunchPosition, frame: Frame, unit: PunchCard, free: int) -> int:
        raise NotImplementedError


class UpToSteps(Destination):
    stored_as: ClassVar = "up_to_steps"
    en: ClassVar = ("up to {n} square/squares<| in any direction>",)
    ko: ClassVar = ("최대 {n}칸", "{n}칸까지")
    is_optional: ClassVar = True
    n: int

    def squares(self, position: PunchPosition, frame: Frame, unit: PunchCard, free: int) -> int:
        return destinations(unit, self.n, free)


class AnySquare(Destination):
    stored_as: ClassVar = "any_square"
    en: ClassVar = ("to <any|a> <free|empty|unoccupied> square<| on the battlefield| of your choice>",)
    ko: ClassVar = ("<원하는 |아무 |전장의 |전장의 원하는 |>빈 칸<| 하나>(으)로",)

    def squares(self, position: PunchPosition, frame: Frame, unit: PunchCard, free: int) -> int:
        return free


class SquareWithin(Destination):
    stored_as: ClassVar = "square_within"
    en: ClassVar = ("to <a|any> <free|empty|unoccupied> square within {n} square/squares< of it|>",)
    ko: ClassVar = ("{n}칸 <이내의|안의> <|원하는 >빈 칸으로",)
    n: int

    def squares(self, position: PunchPosition, frame: Frame, unit: PunchCard, free: int) -> int:
        return free & around(unit.square, self.n, position.options.diagonal_attacks)


class SquareInArea(Destination):
    stored_as: ClassVar = "square_in_area"
    en: ClassVar = (
        "<to|back to> <a free square in |an empty square in |a free square of |an empty square of |>{area}",
    )
    ko: ClassVar = ("{area}<의 빈 칸|>(으)로",)
    area: int

    def squares(self, position: PunchPosition, frame: Frame, unit: PunchCard, free: int) -> int:
        return free & squares_of(self.area, frame.seat, unit.side)


def _next_to(position: PunchPosition, cards: list[PunchCard], unit: PunchCard) -> int:
    squares = 0
    for card in cards:
        if card.square != NO_SQUARE and card is not unit:
            squares |= around(card.square, 1, position.options.diagonal_attacks)
    return squares


class SquareNextTo(Destination):
    stored_as: ClassVar = "square_next_to"
    en: ClassVar = ("<to a free square |to an empty square |to any empty square |><next|adjacent> to {pronoun:named}",)
    ko: ClassVar = ("{pronoun:named}<에 인접한|와/과 인접한| 옆의|의 옆| 옆> 빈 칸으로",)
    pronoun: Known

    def squares(self, position: PunchPosition, frame: Frame, unit: PunchCard, free: int) -> int:
        centres = cast(list[PunchCard], self.pronoun.in_passing(cast(AnyPosition, position), frame))
        return free & _next_to(position, centres, unit)


class SquareNextToAny(Destination):
    stored_as: ClassVar = "square_next_to_any"
    en: ClassVar = (
        "<to a free square |to an empty square |to any empty square |><next|adjacent> to <a|any> {noun:singular}",
    )
    ko: ClassVar = ("{noun}< 하나|><에 인접한|와/과 인접한| 옆의|의 옆| 옆> 빈 칸으로",)
    noun: AnyNoun

    def squares(self, position: PunchPosition, frame: Frame, unit: PunchCard, free: int) -> int:
        return free & _next_to(position, self.noun.among(position, frame, position.in_play()), unit)


class MoveUnit(OnUnits):
    stored_as: ClassVar = "move_unit"
    en: ClassVar = ("<move|teleport> {target} {destination}",)
    ko: ClassVar = ("{target}을/를 {destination} <옮긴다|이동시킨다|순간이동시킨다>",)
    keywords: ClassVar = ("move",)
    # "Move a unit next to it …" picks the unit by where it stands.
    parse_penalty: ClassVar = 1
    destination: Destination

    def can_do(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        free = position.free_squares(card.side)
        return self.reaches(position, frame, card) and self.destination.squares(position, frame, card, free) != 0

    def resolve(self, position: PunchPosition, frame: Frame) -> None:
        moves: list[tuple[PunchCard, int]] = []
        left = taken = 0
        for unit in self.reached(position, frame):
            free = (position.free_squares(unit.side) | left & walkable(unit.side)) & ~taken
            squares = squares_in(self.destination.squares(position, frame, unit, free))
            if squares and position.question is None:
                position.mover = unit.index
                square = position.choose(frame, PICK_PLACE, "place", squares, type(self.destination).is_optional)
                if square >= 0:
                    moves.append((unit, square))
                    left, taken = left | 1 << unit.square, taken | 1 << square
        if position.question is None:
            frame.done = len(moves)
            for unit, square in moves:
                position.shift(unit, square, position.cards[frame.source])
