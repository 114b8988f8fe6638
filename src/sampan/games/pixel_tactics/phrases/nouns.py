"""Which cards Pixel Tactics' text can speak of."""

from typing import Any, ClassVar, Final, cast

from sampan.effects.combat.position import Placed
from sampan.effects.pronouns import Known
from sampan.engine.card import BOARD
from sampan.engine.frame import Frame
from sampan.engine.phrase import OWN, Filter, Noun, Selector, Watched
from sampan.engine.position import AnyPosition, Position
from sampan.games.pixel_tactics.rules.cards import RESERVE, PixelCard
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import Cards

# Lines.
ROW: Final = 0
COLUMN: Final = 1


def _unit(frame: Frame, whose: int) -> int:
    return frame.foe if whose else frame.seat


def line_of(slot: int, line: int) -> int:
    """The number of a slot's row or column."""
    return slot // 3 if line == ROW else slot % 3


def _are_in_line(one: PixelCard, other: PixelCard, line: int) -> bool:
    if one.side != other.side or one.zone != BOARD:
        return False
    return line_of(one.slot, line) == line_of(other.slot, line)


class Hero(Noun[PixelPosition, PixelCard]):
    stored_as: ClassVar = "hero"
    en: ClassVar = ("hero/heroes",)
    ko: ClassVar = ("영웅",)
    category: ClassVar = "kind"
    card_kinds: ClassVar = ("unit",)
    is_positional: ClassVar = True

    def fits(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return not card.is_corpse and not card.is_leader


class HeroOrLeader(Noun[PixelPosition, PixelCard]):
    stored_as: ClassVar = "hero_or_leader"
    en: ClassVar = ("hero/heroes or/and leader/leaders",)
    ko: ClassVar = ("영웅<이나| 또는|과> 리더",)
    category: ClassVar = "kind"
    card_kinds: ClassVar = ("unit", "leader")
    is_positional: ClassVar = True

    def fits(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return not card.is_corpse


class Corpse(Noun[PixelPosition, PixelCard]):
    stored_as: ClassVar = "corpse"
    en: ClassVar = ("corpse/corpses",)
    ko: ClassVar = ("시체",)
    category: ClassVar = "kind"
    card_kinds: ClassVar = ("corpse",)
    is_positional: ClassVar = True

    def fits(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return card.is_corpse and not card.is_leader


class HandKind(Noun[PixelPosition, PixelCard]):
    """A card by the kind of its hand ability."""

    stored_as: ClassVar = "hand_kind"
    category: ClassVar = "kind"
    en: ClassVar = ("{hand_kind}",)
    ko: ClassVar = ("{hand_kind}",)
    needs: ClassVar = ("pile",)
    # On the table, a trap is one in the reserve.
    parse_penalty: ClassVar = 1
    hand_kind: int

    def fits(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return card.printed.hand.hand_kind == self.hand_kind


class CountedInReserve(Noun[PixelPosition, PixelCard]):
    stored_as: ClassVar = "counted_in_reserve"
    category: ClassVar = "counted"
    en: ClassVar = ("card/cards in {whose} reserve<| row>",)
    ko: ClassVar = ("{whose} 예비열<에 있는|의> 카드",)
    reads: ClassVar = ("piles",)
    whose: int

    def among(self, position: PixelPosition, frame: Frame, pool: Cards) -> Cards:
        return position.cards_in(_unit(frame, self.whose), RESERVE)


class InRow(Filter[PixelPosition, PixelCard]):
    stored_as: ClassVar = "in_row"
    en: ClassVar = ("{noun} in the {row}<| row>",)
    ko: ClassVar = ("{row}<에 있는|의> {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 30
    is_positional: ClassVar = True
    row: int

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return card.slot // 3 == self.row


class InSidesRow(Filter[PixelPosition, PixelCard]):
    stored_as: ClassVar = "in_sides_row"
    en: ClassVar = ("{noun} in {whose} {row}<| row>",)
    ko: ClassVar = ("{whose} {row}<에 있는|의> {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 30
    # In 내 후방에 있는 인접한 영웅, 내 goes with the row.
    parse_penalty: ClassVar = -1
    is_positional: ClassVar = True
    whose: int
    row: int

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return card.side == _unit(frame, self.whose) and card.slot // 3 == self.row


class InUnit(Filter[PixelPosition, PixelCard]):
    stored_as: ClassVar = "in_unit"
    en: ClassVar = ("{noun} in {whose} unit",)
    ko: ClassVar = ("{whose} 부대<에 있는|의> {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 30
    is_positional: ClassVar = True
    whose: int

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return card.side == _unit(frame, self.whose)


class Clause(Filter[PixelPosition, PixelCard]):
    is_clause: ClassVar = True
    rank: ClassVar = 30


class InOwnLine(Clause):
    stored_as: ClassVar = "in_own_line"
    en: ClassVar[tuple[str, ...]] = (
        "{noun} in this <hero|leader>'s {line}",
        "{noun} in this {line}",
        "{noun} in the same {line} as this hero",
    )
    ko: ClassVar[tuple[str, ...]] = ("이 <영웅과|리더와> 같은 {line}<에 있는|의> {noun}",)
    needs: ClassVar = ("self",)
    card_side: ClassVar = OWN
    is_positional: ClassVar = True
    line: int

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return _are_in_line(position.cards[frame.source], card, self.line)


class InSameLine(InOwnLine):
    """Binding makes it this hero's line, or refuses it after another card has been spoken of."""

    stored_as: ClassVar = "in_same_line"
    en: ClassVar = ("{noun} in the same {line}",)
    ko: ClassVar = ("같은 {line}<에 있는|의> {noun}",)
    reads: ClassVar = ("unsaid_card",)
    parse_penalty: ClassVar = 1
    of_self: ClassVar = "{noun} in this hero's {line}"


class InItsLine(Clause):
    stored_as: ClassVar = "in_its_line"
    en: ClassVar = ("{noun} in <its|that> {line}", "{noun} in the same {line} as it")
    ko: ClassVar = ("그 <대상|영웅>과 같은 {line}<에 있는|의> {noun}",)
    needs: ClassVar = ("it",)
    of_self: ClassVar = "{noun} in this hero's {line}"
    of_pronoun: ClassVar = "{noun} in the same {line} as {pronoun}"
    line: int

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return any(_are_in_line(position.cards[index], card, self.line) for index in frame.it or [])


class InLineOf(Clause):
    stored_as: ClassVar = "in_line_of"
    en: ClassVar = ("{noun} in the same {line} as {pronoun:named}", "{noun} in {pronoun:named}'s {line}")
    ko: ClassVar = ("{pronoun:named}와/과 같은 {line}<에 있는|의> {noun}",)
    # It wins where "its" or "this hero's" has the same words. Binding makes them one.
    parse_penalty: ClassVar = -1
    of_self: ClassVar = "{noun} in this hero's {line}"
    gives: ClassVar = ("pronoun_in_noun",)
    pronoun: Known
    line: int

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        centres = self.pronoun.in_passing(cast(AnyPosition, position), frame)
        return any(_are_in_line(position.cards[centre.index], card, self.line) for centre in centres)


class Behind(Clause):
    stored_as: ClassVar = "behind"
    en: ClassVar = ("{noun} behind this <hero|leader>",)
    ko: ClassVar = ("이 <영웅|리더> 뒤에 있는 {noun}",)
    needs: ClassVar = ("self",)
    card_side: ClassVar = OWN
    is_positional: ClassVar = True

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        source = position.cards[frame.source]
        return _are_in_line(source, card, COLUMN) and card.slot > source.slot


class Ahead(Clause):
    stored_as: ClassVar = "ahead"
    en: ClassVar = ("{noun} <in front of|ahead of> this <hero|leader>",)
    ko: ClassVar = ("이 <영웅|리더> 앞에 있는 {noun}",)
    needs: ClassVar = ("self",)
    card_side: ClassVar = OWN
    is_positional: ClassVar = True

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        source = position.cards[frame.source]
        return _are_in_line(source, card, COLUMN) and card.slot < source.slot


class InMelee(Clause):
    stored_as: ClassVar = "in_melee"
    en: ClassVar = ("{noun} in melee",)
    ko: ClassVar = ("<맨 앞에 있는|근거리 공격 가능 상태인> {noun}",)
    keywords: ClassVar = ("melee",)

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return position.sides[card.side].is_foremost(card.slot)


class Doomed(Clause):
    stored_as: ClassVar = "doomed"
    en: ClassVar = ("{noun} with lethal damage",)
    ko: ClassVar = ("치명상을 입은 {noun}",)
    keywords: ClassVar = ("lethal",)
    rank: ClassVar = 20
    reads: ClassVar = ("stats",)

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        position.refresh()
        return position.is_doomed(card)


class InChosenLine(Selector[PixelPosition, PixelCard]):
    """All the cards in a row or a column, which the player picks by choosing one of them."""

    stored_as: ClassVar = "in_chosen_line"
    en: ClassVar = ("<each|every|all> {noun} in <one|a|a single|any one> {line}<| of your choice>",)
    ko: ClassVar = ("한 {line}<에 있는|의> <모든|각> {noun}",)
    category: ClassVar = "group"
    gives: ClassVar = ("it", "choice")
    noun: Noun[PixelPosition, PixelCard]
    line: int

    def find(self, position: PixelPosition, frame: Frame, pool: Cards) -> Cards:
        cards = [card for card in self.noun.among(position, frame, pool) if position.can_touch(frame.seat, card.side)]
        chosen = position.choose_card(frame, "row" if self.line == ROW else "column", cards) if cards else None
        return [] if chosen is None else [card for card in cards if _are_in_line(chosen, card, self.line)]

    def usual_count(self) -> float:
        return 2.0


class WholeUnit(Selector[PixelPosition, PixelCard]):
    """A player's heroes and leader (PT-23)."""

    stored_as: ClassVar = "whole_unit"
    en: ClassVar = ("your unit",)
    ko: ClassVar = ("내 부대",)
    category: ClassVar = "group"
    card_side: ClassVar = OWN
    card_kinds: ClassVar = ("unit", "leader")
    # In any other words, a "unit" is a hero.
    parse_penalty: ClassVar = -1
    is_positional: ClassVar = True

    def find(self, position: PixelPosition, frame: Frame, pool: Cards) -> Cards:
        return [card for card in pool if card.side == frame.seat and card.is_alive()]

    def usual_count(self) -> float:
        return 2.5


def as_pixel(position: AnyPosition) -> PixelPosition:
    assert isinstance(position, PixelPosition)
    return position


def _named(frame: Frame, cards: list[PixelCard | None]) -> list[int]:
    frame.next_it = [card.index for card in cards if card is not None]
    return frame.next_it


class Leader(Placed):
    stored_as: ClassVar = "leader"
    en: ClassVar = ("{whose} leader",)
    ko: ClassVar = ("{whose} 리더",)
    card_kinds: ClassVar = ("leader",)
    is_positional: ClassVar = True
    whose: int

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        return _named(frame, [as_pixel(position).sides[_unit(frame, self.whose)].leader()])


class BothLeaders(Placed):
    stored_as: ClassVar = "both_leaders"
    en: ClassVar = ("<both|all|each> leaders",)
    ko: ClassVar = ("<양쪽|모든|두> 리더",)
    plural: ClassVar = True
    card_kinds: ClassVar = ("leader",)
    names_opponent: ClassVar = True
    is_positional: ClassVar = True

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        sides = as_pixel(position).sides
        return _named(frame, [sides[frame.seat].leader(), sides[frame.foe].leader()])


class WatchedLeader(Watched[PixelPosition, PixelCard]):
    stored_as: ClassVar = "watched_leader"
    en: ClassVar = ("{whose} leader",)
    ko: ClassVar = ("{whose} 리더",)
    card_kinds: ClassVar = ("leader",)
    whose: int

    def fits(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return card.is_leader and card.side == _unit(frame, self.whose)


class WatchedEitherLeader(Watched[PixelPosition, PixelCard]):
    stored_as: ClassVar = "watched_either_leader"
    en: ClassVar = ("<a|any|either> leader",)
    ko: ClassVar = ("리더 하나",)
    card_kinds: ClassVar = ("leader",)

    def fits(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return card.is_leader


class ChosenLeader(Selector[PixelPosition, PixelCard]):
    stored_as: ClassVar = "chosen_leader"
    en: ClassVar = ("<a|any|either|one> leader",)
    ko: ClassVar = ("리더 하나",)
    gives: ClassVar = ("it", "choice")
    card_kinds: ClassVar = ("leader",)
    names_opponent: ClassVar = True

    def find(self, position: PixelPosition, frame: Frame, pool: Cards) -> Cards:
        leaders = position.choosable(frame.seat, [card for card in pool if card.is_leader and card.is_alive()])
        return position.choose_cards(frame, "target", leaders, 1)


def _in_line(position: Position[Any, Any], frame: Frame, offset: int) -> PixelCard | None:
    source = position.cards[frame.source]
    assert isinstance(source, PixelCard)
    slot = source.slot + offset
    card = as_pixel(position).sides[source.side].living(slot) if source.zone == BOARD and 0 <= slot < 9 else None
    return None if card is None or card.is_leader else card


class InLine(Placed):
    stored_as: ClassVar = "in_line"
    en: ClassVar = ("<this hero's|this leader's|the|your> {neighbour}",)
    ko: ClassVar = ("<|이 영웅의 |이 리더의 >{neighbour}",)
    needs: ClassVar = ("self",)
    is_positional: ClassVar = True
    neighbour: int

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        return _named(frame, [_in_line(position, frame, self.neighbour)])


class WatchedInLine(Watched[PixelPosition, PixelCard]):
    stored_as: ClassVar = "watched_in_line"
    en: ClassVar = ("<this hero's|this leader's|the|your> {neighbour}",)
    ko: ClassVar = ("<|이 영웅의 |이 리더의 >{neighbour}",)
    needs: ClassVar = ("self",)
    neighbour: int

    def fits(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return _in_line(position, frame, self.neighbour) is card
