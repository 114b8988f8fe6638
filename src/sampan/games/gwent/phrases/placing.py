"""Rows and places that go by other cards, and moves within a row or across the board."""

from typing import ClassVar, Final, cast

from sampan.effects.amounts import Measure
from sampan.effects.pronouns import Known
from sampan.effects.stats import NO_MOVES
from sampan.effects.triggers import MOVED
from sampan.engine.card import Card
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Effect, Filter, Noun
from sampan.engine.position import AnyPosition
from sampan.games.gwent.phrases.effects import OnGwentCards
from sampan.games.gwent.phrases.movement import Way
from sampan.games.gwent.phrases.nouns import GwentNoun
from sampan.games.gwent.phrases.rows import CHOSEN_ROW, NextToThis, Rows, choose_row, random_row
from sampan.games.gwent.phrases.selectors import Nearby
from sampan.games.gwent.rules.cards import ANY_ROW, GwentCard
from sampan.games.gwent.rules.events import WITHIN_ROW
from sampan.games.gwent.rules.places import place_of, seat_at
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import Cards


class Settled(Rows):
    """Rows that need no choice."""

    category: ClassVar = "known_rows"

    def pick(self, position: GwentPosition, frame: Frame, candidates: list[int]) -> list[int]:
        return candidates


PASSED_CARDS: Final = "passed"


def _rows_of(position: GwentPosition, frame: Frame, pronoun: Known) -> list[int]:
    cards = cast(Cards, pronoun.in_passing(cast(AnyPosition, position), frame))
    return [place_of(card.side, card.row) for card in cards if card.row != ANY_ROW][:1]


class RowOf(Settled):
    stored_as: ClassVar = "row_of"
    en: ClassVar[tuple[str, ...]] = ("the row of {pronoun:named}", "{pronoun:named}'s row")
    ko: ClassVar[tuple[str, ...]] = ("{pronoun:named}이/가 있는 전열",)
    parse_penalty: ClassVar = 1
    pronoun: Known

    def candidates(self, position: GwentPosition, frame: Frame) -> list[int]:
        return _rows_of(position, frame, self.pronoun)


class RowAcross(RowOf):
    stored_as: ClassVar = "row_across"
    en: ClassVar = ("the row opposite <|to >{pronoun:named}",)
    ko: ClassVar = ("{pronoun:named}의 맞은편 전열",)

    def candidates(self, position: GwentPosition, frame: Frame) -> list[int]:
        return [place ^ 1 for place in _rows_of(position, frame, self.pronoun)]


class ChosenEarlier(Settled):
    """`half` is 0 for the row that its player chose last, and 1 for the one across from it."""

    stored_as: ClassVar = "chosen_earlier"
    en: ClassVar = ("{half@chosen_row}",)
    ko: ClassVar = ("{half@chosen_row}",)
    half: int

    def candidates(self, position: GwentPosition, frame: Frame) -> list[int]:
        noted = frame.noted(CHOSEN_ROW)
        return [noted - 1 ^ self.half] if noted else []


class ThisRowAcross(Settled):
    stored_as: ClassVar = "this_row_on_both_sides"
    en: ClassVar = ("this row on each <player's |>side",)
    ko: ClassVar = ("이 전열과 그 맞은편 전열",)
    needs: ClassVar = ("board",)

    def candidates(self, position: GwentPosition, frame: Frame) -> list[int]:
        card = position.cards[frame.source]
        return [place_of(card.side, card.row), place_of(1 - card.side, card.row)] if card.row != ANY_ROW else []


class RandomOnEachSide(Rows):
    stored_as: ClassVar = "random_on_each_side"
    en: ClassVar = ("a random row on each side",)
    ko: ClassVar = ("양쪽 진영의 무작위 전열",)
    gives: ClassVar = ("choice",)

    def pick(self, position: GwentPosition, frame: Frame, candidates: list[int]) -> list[int]:
        sides = [[row for row in candidates if seat_at(row) == seat] for seat in (frame.seat, frame.foe)]
        return [row for rows in sides for row in random_row(position, frame, rows)]


class CrowdedRow(Rows):
    stored_as: ClassVar = "crowded_row"
    category: ClassVar = "heavy_row"
    en: ClassVar = ("{rows@plain_rows} with at least {n} unit/units",)
    ko: ClassVar = ("유닛이 {n}개 이상인 {rows@plain_rows}",)
    rows: Rows
    n: int

    def candidates(self, position: GwentPosition, frame: Frame) -> list[int]:
        return [row for row in self.rows.candidates(position, frame) if _units_on(position, [row]) >= self.n]

    def pick(self, position: GwentPosition, frame: Frame, candidates: list[int]) -> list[int]:
        return self.rows.pick(position, frame, candidates)


def _units_on(position: GwentPosition, rows: list[int]) -> int:
    return len([card for row in rows for card in position.row(row) if position.is_unit_in_play(card)])


class OnFullerSide(Filter[GwentPosition, GwentCard]):
    """With as many units on each side, it keeps those of both."""

    stored_as: ClassVar = "on_fuller_side"
    en: ClassVar = ("{noun} on the side with the most units",)
    ko: ClassVar = ("유닛이 더 많은 진영의 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 9
    reads: ClassVar = ("stats",)

    def keeps(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return _units_on(position, position.rows_of(card.side)) >= _units_on(position, position.rows_of(1 - card.side))


class BothSides(NextToThis):
    """Of the two cards, the first goes to the left."""

    stored_as: ClassVar = "both_sides"
    en: ClassVar = ("<both sides|each side> of <this card|this unit|self>",)
    ko: ClassVar = ("이 카드의 양옆",)

    def copies(self) -> int:
        return 2

    def gap(self, position: GwentPosition, frame: Frame, place: int) -> int:
        return _alternating_gap(position, frame, position.cards[frame.source], place)


def _gap_beside(position: GwentPosition, card: GwentCard, place: int, to_the_right: bool) -> int:
    row = position.row(place)
    return len([each for each in row if each.rank < card.rank]) + int(to_the_right and card in row)


def _alternating_gap(position: GwentPosition, frame: Frame, card: GwentCard, place: int) -> int:
    to_the_right = frame.noted("left_taken") == 1
    frame.note("left_taken", int(not to_the_right))
    return _gap_beside(position, card, place, to_the_right)


class NextToIt(RowOf):
    """`hand_side` has a bit for the left and one for the right."""

    stored_as: ClassVar = "next_to_it"
    category: ClassVar = "landing"
    en: ClassVar = ("{hand_side@spot_side} of {pronoun:named}",)
    ko: ClassVar = ("{pronoun:named}의 {hand_side@spot_side}",)
    hand_side: int

    def copies(self) -> int:
        return 2 if self.hand_side == 3 else 1

    def gap(self, position: GwentPosition, frame: Frame, place: int) -> int:
        cards = [card for card in self._cards(position, frame) if place_of(card.side, card.row) == place]
        arrived = frame.noted(f"arrived {place}")
        frame.note(f"arrived {place}", arrived + 1)
        card = cards[arrived // self.copies() % len(cards)]
        return _gap_beside(position, card, place, arrived % 2 == 1 if self.hand_side == 3 else self.hand_side == 2)

    def candidates(self, position: GwentPosition, frame: Frame) -> list[int]:
        """A row for each of the cards."""
        return [place_of(card.side, card.row) for card in self._cards(position, frame)]

    def _cards(self, position: GwentPosition, frame: Frame) -> Cards:
        cards = cast(Cards, self.pronoun.in_passing(cast(AnyPosition, position), frame))
        return [card for card in cards if card.row != ANY_ROW]


class Across(Way):
    stored_as: ClassVar = "across"
    en: ClassVar = ("the opposite row",)
    ko: ClassVar = ("<맞은편|반대편> 전열",)

    def rows(self, position: GwentPosition, frame: Frame, card: GwentCard) -> list[int]:
        return [place_of(1 - card.side, card.row)]


class Shift(OnGwentCards):
    stored_as: ClassVar = "shift"
    en: ClassVar = ("move {target} to the {wing} <spot|position> on <its|this> row",)
    ko: ClassVar = ("{target}을/를 그 전열의 가장 {wing} 자리로 옮긴다",)
    result_name: ClassVar = "moved"
    wing: int

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        place = place_of(card.side, card.row)
        passed = len(position.beside(card, self.wing < 0))
        frame.note(PASSED_CARDS, passed)
        if passed and not card.granted(NO_MOVES):
            position.remove_from_zone(card)
            position.insert(card, place, 0 if self.wing > 0 else len(position.row(place)))
            position.emit("shift", card.side, card, source)
            position.announce(MOVED, card, NOBODY, detail=WITHIN_ROW)

    def each_worth(self) -> float:
        return 0.2


class SwapPlaces(OnGwentCards):
    stored_as: ClassVar = "swap_places"
    en: ClassVar = ("swap the positions of {target}",)
    ko: ClassVar = ("{target}의 자리를 서로 바꾼다",)
    result_name: ClassVar = "moved"

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        cards = [card for card in self.reached(position, frame) if not card.granted(NO_MOVES)]
        if len(cards) != 2 or cards[0].side != cards[1].side:
            return
        spots = [
            (place_of(card.side, card.row), position.sides[card.side].rows[card.row].index(card)) for card in cards
        ]
        for card in cards:
            position.remove_from_zone(card)
        for place, gap, at in sorted([(spots[at][0], spots[at][1], 1 - at) for at in range(2)]):
            position.insert(cards[at], place, gap)
        for card in cards:
            position.emit("shift", card.side, card, position.cards[frame.source])
            position.announce(MOVED, card, NOBODY, detail=WITHIN_ROW)

    def each_worth(self) -> float:
        return 0.1


class BesideIt(Nearby):
    stored_as: ClassVar = "beside_it"
    en: ClassVar = ("the {noun} to the {wing@flank} of {pronoun:named}",)
    ko: ClassVar = ("{pronoun:named}의 바로 {wing@flank} {noun}",)
    parse_penalty: ClassVar = 1
    wing: int
    pronoun: Known

    def find(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        centres = cast(Cards, self.pronoun.in_passing(cast(AnyPosition, position), frame))
        return self.fitting(
            position, frame, [card for each in centres for card in position.beside(each, self.wing < 0)[:1]], pool
        )


class ToOneSide(Noun[GwentPosition, GwentCard]):
    stored_as: ClassVar = "to_one_side"
    category: ClassVar = "counted"
    en: ClassVar = ("{noun} to the {wing@flank} of <this unit|this card|self>",)
    ko: ClassVar = ("이 유닛보다 {wing@flank}에 있는 {noun}",)
    reads: ClassVar = ("neighbours",)
    noun: GwentNoun
    wing: int

    def among(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        return self.noun.among(position, frame, position.beside(position.cards[frame.source], self.wing < 0))


class RowsBetween(Measure):
    """For each of an effect's targets: 1 for the two melee rows, and 3 for the two ranged ones."""

    stored_as: ClassVar = "rows_between"
    en: ClassVar = ("its distance in rows from this unit",)
    ko: ClassVar = ("이 유닛과 떨어진 전열 수",)
    needs: ClassVar = ("board",)

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        source, card = cast(GwentCard, position.cards[frame.source]), cast("GwentCard | None", target)
        if card is None:
            return 0
        return (abs(card.row - source.row) if card.side == source.side else card.row + source.row + 1) * frame.scale


class UnitsOnChosenRow(Measure):
    stored_as: ClassVar = "units_on_chosen_row"
    en: ClassVar = ("the number of units on a chosen {side} row",)
    ko: ClassVar = ("고른 {side} 전열 하나의 유닛 수",)
    gives: ClassVar = ("choice",)
    side: int

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        board = cast(GwentPosition, position)
        return _units_on(board, choose_row(board, frame, board.rows_of(frame.seat ^ self.side))) * frame.scale


class EachAcross(Rows):
    """For copies of several cards: each goes across from its own original."""

    stored_as: ClassVar = "each_across"
    category: ClassVar = "landing"
    en: ClassVar = ("their opposite rows",)
    ko: ClassVar = ("<각각의|원본마다 그> 맞은편 전열",)

    def candidates(self, position: GwentPosition, frame: Frame) -> list[int]:
        cards = [position.cards[index] for index in frame.next_it or []]
        return [place_of(1 - card.side, card.row) for card in cards if card.row != ANY_ROW]

    def pick(self, position: GwentPosition, frame: Frame, candidates: list[int]) -> list[int]:
        return candidates


class ChooseRow(Effect[GwentPosition]):
    stored_as: ClassVar = "choose_row"
    en: ClassVar = ("choose {rows@plain_rows}",)
    ko: ClassVar = ("{rows@plain_rows}을/를 고른다",)
    rows: Rows

    def run(self, position: GwentPosition, frame: Frame) -> None:
        self.rows.select(position, frame)

    def worth(self) -> float:
        return 0.0
