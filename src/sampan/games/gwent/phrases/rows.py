"""The rows that Gwent's text can speak of, and the cards on them."""

from typing import ClassVar, Final, cast

from sampan.effects.selectors import Each, Neighbours, Yours, spoken_of
from sampan.engine.actions import PICK_PLACE
from sampan.engine.frame import Frame
from sampan.engine.phrase import Noun, Phrase, Selector, Watched
from sampan.engine.position import AnyPosition
from sampan.games.gwent.phrases.nouns import GwentNoun
from sampan.games.gwent.phrases.selectors import Target
from sampan.games.gwent.rules.cards import ANY_ROW, UNIT, GwentCard
from sampan.games.gwent.rules.places import place_of
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import Cards

ALLIED: Final = 0
ENEMY: Final = 1
# Noted in a frame: one more than the row that its player chose last.
CHOSEN_ROW: Final = "row"


def choose_row(position: GwentPosition, frame: Frame, candidates: list[int]) -> list[int]:
    place = position.choose(frame, PICK_PLACE, "row", candidates) if candidates else -1
    if place >= 0:
        frame.note(CHOSEN_ROW, place + 1)
    return [place] if place >= 0 else []


def random_row(position: GwentPosition, frame: Frame, candidates: list[int]) -> list[int]:
    return [candidates[position.roll(frame, len(candidates))]] if candidates else []


class Rows(Phrase):
    """Which rows an effect touches. It gives none while a question is open."""

    category: ClassVar[str] = "plain_rows"

    def candidates(self, position: GwentPosition, frame: Frame) -> list[int]:
        return position.rows_of(frame.seat) + position.rows_of(1 - frame.seat)

    def pick(self, position: GwentPosition, frame: Frame, candidates: list[int]) -> list[int]:
        return choose_row(position, frame, candidates)

    def select(self, position: GwentPosition, frame: Frame) -> list[int]:
        return self.pick(position, frame, self.candidates(position, frame))

    def copies(self) -> int:
        """How many of a spawned card each of its rows gets."""
        return 1

    def gap(self, position: GwentPosition, frame: Frame, place: int) -> int:
        """Where on the row a card arrives."""
        return len(position.row(place))


class AnyRow(Rows):
    stored_as: ClassVar = "any_row"
    en: ClassVar = ("<a|one> row",)
    ko: ClassVar = ("전열 하나", "한 전열")
    gives: ClassVar = ("choice",)


class AllRows(Rows):
    stored_as: ClassVar = "all_rows"
    en: ClassVar = ("<each|all|every> row",)
    ko: ClassVar = ("<각|모든> 전열",)

    def pick(self, position: GwentPosition, frame: Frame, candidates: list[int]) -> list[int]:
        return candidates


class SideRows(Rows):
    side: int

    def candidates(self, position: GwentPosition, frame: Frame) -> list[int]:
        return position.rows_of(frame.seat ^ self.side)


class ChosenRow(SideRows):
    stored_as: ClassVar = "chosen_row"
    en: ClassVar = ("a {side} row",)
    ko: ClassVar = ("{side} 전열 하나",)
    gives: ClassVar = ("choice",)


class RandomRow(SideRows):
    stored_as: ClassVar = "random_row"
    en: ClassVar = ("a random {side} row",)
    ko: ClassVar = ("무작위 {side} 전열<| 하나>",)
    gives: ClassVar = ("choice",)

    def pick(self, position: GwentPosition, frame: Frame, candidates: list[int]) -> list[int]:
        return random_row(position, frame, candidates)


class EachRow(SideRows):
    stored_as: ClassVar = "each_row"
    en: ClassVar[tuple[str, ...]] = ("<each|all|every|both> {side} row",)
    ko: ClassVar[tuple[str, ...]] = ("<각|모든> {side} 전열",)

    def pick(self, position: GwentPosition, frame: Frame, candidates: list[int]) -> list[int]:
        return candidates


class NamedRow(EachRow):
    stored_as: ClassVar = "named_row"
    en: ClassVar = ("the {side} {line} row",)
    ko: ClassVar = ("{side} {line} 전열",)
    line: int

    def candidates(self, position: GwentPosition, frame: Frame) -> list[int]:
        return [place_of(frame.seat ^ self.side, self.line)]


class FullestRow(SideRows):
    stored_as: ClassVar = "fullest_row"
    en: ClassVar = ("the {side} row with the most units",)
    ko: ClassVar = ("유닛이 가장 많은 {side} 전열",)
    gives: ClassVar = ("choice",)

    def pick(self, position: GwentPosition, frame: Frame, candidates: list[int]) -> list[int]:
        counts = [sum(card.is_open() and card.printed.kind == UNIT for card in position.row(row)) for row in candidates]
        fullest = [candidates[at] for at in range(len(candidates)) if counts[at] == max(counts)]
        return fullest if len(fullest) < 2 else random_row(position, frame, fullest)


class HeavyRow(Rows):
    stored_as: ClassVar = "heavy_row"
    category: ClassVar = "heavy_row"
    en: ClassVar = ("{rows@plain_rows} with a total of {n} or more power",)
    ko: ClassVar = ("총 전력이 {n} 이상인 {rows@plain_rows}",)
    rows: Rows
    n: int

    def candidates(self, position: GwentPosition, frame: Frame) -> list[int]:
        return [row for row in self.rows.candidates(position, frame) if position.total(row) >= self.n]

    def pick(self, position: GwentPosition, frame: Frame, candidates: list[int]) -> list[int]:
        return self.rows.pick(position, frame, candidates)


class RelativeRow(Rows):
    """A row named by where this card stands.

    A card that stands on no row, such as a special, lets its player choose one on that side.
    """

    category: ClassVar = "known_rows"

    def on_side(self, position: GwentPosition, frame: Frame, across: int) -> list[int]:
        source = position.cards[frame.source]
        if source.row == ANY_ROW:
            return position.rows_of(frame.seat ^ across)
        return [place_of(source.side ^ across, source.row)]

    def pick(self, position: GwentPosition, frame: Frame, candidates: list[int]) -> list[int]:
        if position.cards[frame.source].row == ANY_ROW or len(candidates) > 1:
            return choose_row(position, frame, candidates)
        return candidates


class ThisRow(RelativeRow):
    stored_as: ClassVar = "this_row"
    category: ClassVar = "rows"
    en: ClassVar[tuple[str, ...]] = ("this row",)
    ko: ClassVar[tuple[str, ...]] = ("이 전열",)

    def candidates(self, position: GwentPosition, frame: Frame) -> list[int]:
        return self.on_side(position, frame, ALLIED)


class TheRow(ThisRow):
    stored_as: ClassVar = "the_row"
    en: ClassVar = ("the <same |>row",)
    ko: ClassVar = ("같은 전열",)
    reads: ClassVar = ("unsaid_card",)
    of_self: ClassVar = "this row"


class OppositeRow(RelativeRow):
    stored_as: ClassVar = "opposite_row"
    en: ClassVar = ("the opposite row",)
    ko: ClassVar = ("<반대편|맞은편><| 적> 전열",)

    def candidates(self, position: GwentPosition, frame: Frame) -> list[int]:
        return self.on_side(position, frame, ENEMY)


class OtherRow(RelativeRow):
    stored_as: ClassVar = "other_row"
    en: ClassVar = ("<the|your> other <allied |>row",)
    ko: ClassVar = ("<|당신의 >다른 아군 전열",)

    def candidates(self, position: GwentPosition, frame: Frame) -> list[int]:
        source = position.cards[frame.source]
        return [place_of(source.side, row) for row in range(position.config.rows) if row != source.row]


class ItsRow(Rows):
    stored_as: ClassVar = "its_row"
    category: ClassVar = "known_rows"
    en: ClassVar = ("<its|that> row",)
    ko: ClassVar = ("<그|해당> 전열",)
    needs: ClassVar = ("it",)
    of_target: ClassVar = "its row"
    of_pronoun: ClassVar = "the row of {pronoun}"

    def candidates(self, position: GwentPosition, frame: Frame) -> list[int]:
        cards = cast(Cards, spoken_of(cast(AnyPosition, position), frame))
        return [place_of(card.side, card.row) for card in cards if card.row != ANY_ROW][:1]

    def pick(self, position: GwentPosition, frame: Frame, candidates: list[int]) -> list[int]:
        return candidates


class NextToThis(ThisRow):
    stored_as: ClassVar = "next_to_this"
    category: ClassVar = "landing"
    en: ClassVar[tuple[str, ...]] = ("the {wing@flank} of this unit", "the {wing@flank}")
    ko: ClassVar[tuple[str, ...]] = ("<자신|이 유닛|해당 유닛>의 {wing@flank}",)
    needs: ClassVar = ("board",)
    wing: int

    def gap(self, position: GwentPosition, frame: Frame, place: int) -> int:
        source = position.cards[frame.source]
        to_the_left = sum(card.rank < source.rank for card in position.row(place))
        return to_the_left + int(self.wing < 0 and source in position.row(place))


class AnyPlace(Rows):
    """The player places the card as if from hand."""

    stored_as: ClassVar = "any_place"
    category: ClassVar = "landing"
    en: ClassVar = ("a place of your choice",)
    ko: ClassVar = ("원하는 자리",)
    # Where a row is named anywhere near, that is meant.
    parse_penalty: ClassVar = 1


class AcrossRows(Selector[GwentPosition, GwentCard]):
    """Cards picked from several rows as if those were one."""

    stored_as: ClassVar = "across_rows"
    en: ClassVar[tuple[str, ...]] = ("{group:all} across {rows@some_rows}",)
    ko: ClassVar[tuple[str, ...]] = ("{rows@some_rows}을/를 통틀어 {group}",)
    group: Target
    rows: Rows

    def find(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        return self.find_on(position, frame, pool, self.rows.select(position, frame))

    def find_on(self, position: GwentPosition, frame: Frame, pool: Cards, rows: list[int]) -> Cards:
        return self.group.find(position, frame, [card for card in pool if place_of(card.side, card.row) in rows])

    def usual_count(self) -> float:
        return self.group.usual_count()


class OnRows(AcrossRows):
    """Cards picked from each of the rows in turn."""

    stored_as: ClassVar = "on_rows"
    en: ClassVar = ("{group:all} on {rows@some_rows}",)
    ko: ClassVar = ("{rows@some_rows}<에 있는|의|에서> {group}",)

    def find(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        rows = self.rows.select(position, frame)
        if len(rows) < 2 or isinstance(self.group, (Each, Yours, Neighbours)):
            return self.find_on(position, frame, pool, rows)
        cards = [card for row in rows for card in self.find_on(position, frame, pool, [row])]
        return cards if position.question is None else []


class CountedOnRows(Noun[GwentPosition, GwentCard]):
    stored_as: ClassVar = "counted_on_rows"
    category: ClassVar = "counted"
    en: ClassVar = ("{noun} on {rows@known_rows}",)
    ko: ClassVar = ("{rows@known_rows}<에 있는|의> {noun}",)
    noun: GwentNoun
    rows: Rows

    def fits(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        is_there = place_of(card.side, card.row) in self.rows.candidates(position, frame)
        return is_there and self.noun.fits(position, frame, card)


class WatchedOnRows(Watched[GwentPosition, GwentCard]):
    stored_as: ClassVar = "watched_on_rows"
    en: ClassVar = ("a {noun} on the opposite row",)
    ko: ClassVar = ("<반대편|맞은편><| 적> 전열<에 있는|의> {noun}<| 하나>",)
    noun: GwentNoun

    def fits(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        source = position.cards[frame.source]
        return card.side != source.side and card.row == source.row and self.noun.fits(position, frame, card)
