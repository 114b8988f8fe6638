"""Effects that move a card from one row to another."""

from typing import ClassVar, Final

from sampan.effects.stats import NO_MOVES
from sampan.engine.frame import Frame
from sampan.engine.phrase import HARMS, Phrase
from sampan.games.gwent.phrases.effects import OnGwentCards
from sampan.games.gwent.phrases.rows import choose_row, random_row
from sampan.games.gwent.rules.cards import ANY_ROW, SPYING, GwentCard
from sampan.games.gwent.rules.places import place_of, row_at
from sampan.games.gwent.rules.position import GwentPosition

# Noted in a frame: how many cards the last move took to another row.
MOVED_CARDS: Final = "moved"


def _other_rows(position: GwentPosition, card: GwentCard) -> list[int]:
    return [row for row in position.rows_of(card.side) if row_at(row) != card.row and position.has_room(row)]


class Way(Phrase):
    """Where a card goes, on its own side."""

    category: ClassVar[str] = "way"

    def rows(self, position: GwentPosition, frame: Frame, card: GwentCard) -> list[int]:
        """The row that the card goes to, as a list of one; empty if there is none."""
        raise NotImplementedError


class ToAnotherRow(Way):
    stored_as: ClassVar = "to_another_row"
    en: ClassVar = ("<the other|another> row",)
    ko: ClassVar = ("다른 전열",)

    def rows(self, position: GwentPosition, frame: Frame, card: GwentCard) -> list[int]:
        rows = _other_rows(position, card)
        return rows if len(rows) < 2 else choose_row(position, frame, rows)


class ToRandomRow(Way):
    stored_as: ClassVar = "to_random_row"
    en: ClassVar = ("a random row<| on its side| on their side>",)
    ko: ClassVar = ("무작위 전열",)

    def rows(self, position: GwentPosition, frame: Frame, card: GwentCard) -> list[int]:
        return random_row(position, frame, _other_rows(position, card))


class ToLine(Way):
    stored_as: ClassVar = "to_line"
    en: ClassVar = ("<the|its|their> {line} row",)
    ko: ClassVar = ("{line} 전열",)
    line: int

    def rows(self, position: GwentPosition, frame: Frame, card: GwentCard) -> list[int]:
        return [place_of(card.side, self.line)]


class ToThisRow(Way):
    stored_as: ClassVar = "to_this_row"
    en: ClassVar = ("this <|unit's >row <on its side|on their side|>",)
    ko: ClassVar = ("<그 진영의 |>이 전열",)
    needs: ClassVar = ("board",)

    def rows(self, position: GwentPosition, frame: Frame, card: GwentCard) -> list[int]:
        row = position.cards[frame.source].row
        return [] if row == ANY_ROW else [place_of(card.side, row)]


class ToNextRow(Way):
    """The next row up or down. A card on the last row in that direction stays where it is."""

    stored_as: ClassVar = "to_next_row"
    en: ClassVar = ("the row {step}<| it| them>",)
    ko: ClassVar = ("{step} 전열",)
    step: int

    def rows(self, position: GwentPosition, frame: Frame, card: GwentCard) -> list[int]:
        return [place_of(card.side, max(0, min(position.config.rows - 1, card.row + self.step)))]


class Move(OnGwentCards):
    stored_as: ClassVar = "move"
    en: ClassVar = ("<move|push|pull> {target} to {way}",)
    ko: ClassVar = ("{target}을/를 {way}(으)로 <옮긴다|이동시킨다>",)
    result_name: ClassVar = "moved"
    way: Way

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        cards = [card for card in self.targets(position, frame) if position.is_within_touch(card)]
        ways = [self.way.rows(position, frame, card) for card in cards]
        if position.question is not None:
            return
        arrived: list[int] = []
        for at in range(len(cards)):
            card = cards[at]
            for place in ways[at]:
                if place == place_of(card.side, card.row) or position.move(card, place, position.cards[frame.source]):
                    arrived.append(card.index)
        if position.cards[frame.source].printed.is_modern:
            frame.note(MOVED_CARDS, len(arrived))
        # GW-16: what follows touches only the cards that arrived, except under GK-10.
        frame.next_it = [card.index for card in cards] if position.cards[frame.source].printed.is_modern else arrived

    def worth(self) -> float:
        return 1.0


class Seize(OnGwentCards):
    stored_as: ClassVar = "seize"
    en: ClassVar = ("seize {target}", "move {target} to your side")
    ko: ClassVar = ("{target}을/를 강탈한다",)
    keywords: ClassVar = ("seize",)
    result_name: ClassVar = "seized"
    intent: ClassVar = HARMS

    def resolve(self, position: GwentPosition, frame: Frame) -> None:
        seized: list[int] = []
        for card in self.targets(position, frame):
            place = place_of(frame.seat, card.row)
            if card.is_open() and card.side != frame.seat and position.has_room(place) and not card.granted(NO_MOVES):
                source, was_spying = position.cards[frame.source], card.has(SPYING)
                card.statuses &= ~SPYING
                card.just_arrived = not card.printed.zeal
                position.move(card, place, source, "seize")
                if source.printed.is_modern and not was_spying:
                    position.give_status(card, SPYING, 1, source)
                seized.append(card.index)
        frame.next_it = seized

    def each_worth(self) -> float:
        return 7.0
