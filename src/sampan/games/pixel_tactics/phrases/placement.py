"""Words for cards by where they stand in a column, or across the two units."""

from typing import ClassVar, cast

from sampan.effects.nouns import AnyNoun
from sampan.effects.pronouns import Known
from sampan.engine.card import BOARD
from sampan.engine.frame import Frame
from sampan.engine.phrase import ENEMY, Noun, Selector
from sampan.engine.position import AnyPosition
from sampan.games.pixel_tactics.phrases.nouns import COLUMN, ROW, Clause, line_of
from sampan.games.pixel_tactics.rules.cards import PixelCard
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import Cards


def _next_to(position: PixelPosition, card: PixelCard, offset: int) -> PixelCard | None:
    slot = card.slot + offset
    return position.sides[card.side].grid[slot] if card.zone == BOARD and 0 <= slot < 9 else None


class NextInColumn(Selector[PixelPosition, PixelCard]):
    """The forerunner or the supporter of another card."""

    stored_as: ClassVar = "next_in_column"
    category: ClassVar = "nearby"
    en: ClassVar = ("the hero <directly |>{neighbour@direction} {pronoun:named}",)
    ko: ClassVar = ("{pronoun:named}<|의> <바로 |>{neighbour@direction}<의|에 있는> 영웅",)
    card_kinds: ClassVar = ("unit",)
    of_self: ClassVar = "this hero's {neighbour}"
    # This hero's own has a phrase of its own.
    parse_penalty: ClassVar = 1
    pronoun: Known
    neighbour: int

    def find(self, position: PixelPosition, frame: Frame, pool: Cards) -> Cards:
        centres = self.pronoun.in_passing(cast(AnyPosition, position), frame)
        near = [_next_to(position, position.cards[centre.index], self.neighbour) for centre in centres]
        return [card for card in pool if card in near and not card.is_corpse and not card.is_leader]


class NextToKind(Clause):
    stored_as: ClassVar = "next_to_kind"
    en: ClassVar = ("{noun} <directly |standing |>{direction} a {kind:singular}",)
    ko: ClassVar = ("{kind} 바로 {direction}에 <있는|선> {noun}",)
    direction: int
    kind: AnyNoun

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        other = _next_to(position, card, -self.direction)
        return other is not None and self.kind.fits(position, frame, other)


class Facing(Clause):
    stored_as: ClassVar = "facing"
    en: ClassVar = ("{noun} in the <facing|opposite|opposing> column",)
    ko: ClassVar = ("<맞은편|마주 보는> 세로줄<에 있는|의> {noun}",)
    needs: ClassVar = ("self",)
    card_side: ClassVar = ENEMY

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        source = position.cards[frame.source]
        is_across = source.zone == BOARD and card.zone == BOARD and card.side != source.side
        return is_across and line_of(card.slot, COLUMN) == line_of(source.slot, COLUMN)


class InCurrentWave(Clause):
    stored_as: ClassVar = "in_current_wave"
    en: ClassVar = ("{noun} in the <current|active> wave<'s row|>",)
    ko: ClassVar = ("현재 웨이브의 줄에 있는 {noun}",)
    # So that an aura looks again when a wave begins.
    reads: ClassVar = ("tokens",)

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return card.zone == BOARD and line_of(card.slot, ROW) == position.wave


class InThisWave(InCurrentWave):
    """On a hero, its own row. On anything else, the row of the current wave (PT-59)."""

    stored_as: ClassVar = "in_this_wave"
    en: ClassVar = ("{noun} in this wave",)
    ko: ClassVar = ("이 웨이브의 줄에 있는 {noun}",)

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        source = position.cards[frame.source]
        if source.zone != BOARD or source.is_leader:
            return super().keeps(position, frame, card)
        return card.zone == BOARD and card.side == source.side and line_of(card.slot, ROW) == line_of(source.slot, ROW)


class InLineOfBothUnits(Selector[PixelPosition, PixelCard]):
    """All the cards in a row or a column of both units, which the player picks by choosing one of them."""

    stored_as: ClassVar = "in_line_of_both_units"
    en: ClassVar = ("<each|every|all> {noun} in <one|a|a single|the same> {line} <of|in|across> both units",)
    ko: ClassVar = ("양쪽 부대의 한 {line}<에 있는|의> <모든|각> {noun}",)
    category: ClassVar = "group"
    gives: ClassVar = ("it", "choice")
    # "In both units" after a noun adds nothing to it.
    parse_penalty: ClassVar = -1
    noun: Noun[PixelPosition, PixelCard]
    line: int

    def find(self, position: PixelPosition, frame: Frame, pool: Cards) -> Cards:
        cards = [card for card in self.noun.among(position, frame, pool) if position.can_touch(frame.seat, card.side)]
        cards = [card for card in cards if card.zone == BOARD]
        chosen = position.choose_card(frame, "row" if self.line == ROW else "column", cards) if cards else None
        if chosen is None:
            return []
        return [card for card in cards if line_of(card.slot, self.line) == line_of(chosen.slot, self.line)]

    def usual_count(self) -> float:
        return 1.5
