"""Words that pick cards by where they stand."""

from typing import ClassVar, Final, cast

from sampan.effects.pronouns import Known
from sampan.effects.selectors import Group
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Filter
from sampan.engine.position import AnyPosition
from sampan.games.one_punch.rules.cards import PunchCard
from sampan.games.one_punch.rules.position import PunchPosition
from sampan.games.one_punch.rules.squares import NO_SQUARE, squares_of

FILE: Final = 0
RANK: Final = 1
FILE_OR_RANK: Final = 2


class Place(Filter[PunchPosition, PunchCard]):
    is_clause: ClassVar = True
    rank: ClassVar = 10


class Within(Place):
    stored_as: ClassVar = "within"
    en: ClassVar = ("{noun} within {n} square/squares",)
    ko: ClassVar = ("{n}칸 <이내의|안의|이내에 있는|안에 있는> {noun}",)
    n: int

    def keeps(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return position.distance(position.cards[frame.source], card) <= self.n


class InRange(Place):
    stored_as: ClassVar = "in_range"
    en: ClassVar = ("{noun} <within|in> <this unit's |>range",)
    ko: ClassVar = ("<|이 유닛의 ><사거리|사정거리> <안의|내의|이내의|안에 있는|내에 있는> {noun}",)
    reads: ClassVar = ("stats",)

    def keeps(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        position.refresh()
        source = position.cards[frame.source]
        return position.distance(source, card) <= source.range


def _share_line(one: PunchCard, other: PunchCard, line: int) -> bool:
    if one.square == NO_SQUARE or other.square == NO_SQUARE:
        return False
    return (line != FILE and one.square // 5 == other.square // 5) or (
        line != RANK and one.square % 5 == other.square % 5
    )


class InLine(Place):
    stored_as: ClassVar = "in_line"
    en: ClassVar = ("{noun} in this unit's {line}",)
    ko: ClassVar = ("이 유닛과 같은 {line}<에 있는|의> {noun}",)
    line: int

    def keeps(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return _share_line(position.cards[frame.source], card, self.line)


class InArea(Place):
    stored_as: ClassVar = "in_area"
    en: ClassVar = ("{noun} <in|on> {area}",)
    ko: ClassVar = ("{area}<에 있는|의> {noun}",)
    area: int

    def keeps(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return card.square != NO_SQUARE and squares_of(self.area, frame.seat, card.side) >> card.square & 1 == 1


class ByAnother(Place):
    """A place that goes by where some known card stands."""

    gives: ClassVar = ("pronoun_in_noun",)
    pronoun: Known

    def lies(self, position: PunchPosition, centre: PunchCard, card: PunchCard) -> bool:
        raise NotImplementedError

    def keeps(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        centres = self.pronoun.in_passing(cast(AnyPosition, position), frame)
        return any(self.lies(position, cast(PunchCard, centre), card) for centre in centres)


class WithinOf(ByAnother):
    stored_as: ClassVar = "within_of"
    en: ClassVar = ("{noun} within {n} square/squares of {pronoun:named}",)
    ko: ClassVar = ("{pronoun:named}<에게서|에서|(으)로부터> {n}칸 <이내의|안의|이내에 있는|안에 있는> {noun}",)
    of_self: ClassVar = "{noun} within {n} squares"
    n: int

    def lies(self, position: PunchPosition, centre: PunchCard, card: PunchCard) -> bool:
        return position.distance(centre, card) <= self.n


class InLineOf(ByAnother):
    stored_as: ClassVar = "in_line_of"
    en: ClassVar = ("{noun} in the same {line} as {pronoun:named}",)
    ko: ClassVar = ("{pronoun:named}와/과 같은 {line}<에 있는|의> {noun}",)
    # For "this unit", the Korean is that of another phrase.
    parse_penalty: ClassVar = 1
    of_self: ClassVar = "{noun} in this unit's {line}"
    line: int

    def lies(self, position: PunchPosition, centre: PunchCard, card: PunchCard) -> bool:
        return _share_line(centre, card, self.line)


class Facing(ByAnother):
    """Along a card's file. `facing` is the most squares towards its opponent's end, or from it if negative."""

    stored_as: ClassVar = "facing"
    en: ClassVar = ("{noun} {facing} {pronoun:named}",)
    ko: ClassVar = ("{pronoun:named}<의|> {facing}<에 있는|의> {noun}",)
    keywords: ClassVar = ("facing",)
    facing: int

    def lies(self, position: PunchPosition, centre: PunchCard, card: PunchCard) -> bool:
        ahead = (card.square // 5 - centre.square // 5) * (-1 if centre.side else 1)
        return _share_line(centre, card, FILE) and (0 < ahead <= self.facing or self.facing <= ahead < 0)


class Nearest(Group):
    """The nearest card to this one, or the farthest if `nearness` is -1. Luck breaks a tie."""

    stored_as: ClassVar = "nearest"
    en: ClassVar = ("the {nearness} {noun}",)
    ko: ClassVar = ("가장 {nearness} {noun}<| 하나>",)
    gives: ClassVar = ("it", "choice")
    nearness: int

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        table = cast(PunchPosition, position)
        source = table.cards[frame.source]
        cards = [card for card in self.noun.among(position, frame, pool) if card is not source]
        ways = [self.nearness * table.distance(source, cast(PunchCard, card)) for card in cards]
        tied = [cards[at] for at in range(len(cards)) if ways[at] == min(ways)]
        return tied if len(tied) < 2 else [tied[position.roll(frame, len(tied))]]


def _direction(source: PunchCard, card: Card) -> int:
    """Which of the four ways along its file and its rank a card lies from the source; 0 if none."""
    other = cast(PunchCard, card)
    if not _share_line(source, other, FILE_OR_RANK) or other.square == source.square:
        return 0
    return (1 if other.square > source.square else -1) * (5 if _share_line(source, other, FILE) else 1)


class InStraightLine(Group):
    """Its player picks the direction by choosing a card that lies in it."""

    stored_as: ClassVar = "in_straight_line"
    en: ClassVar = ("<each|every|all> {noun:singular} in <a|one> straight line<| from this unit>",)
    ko: ClassVar = ("<일직선상의|일직선상에 있는|직선상의|한 방향의> 모든 {noun}",)
    gives: ClassVar = ("it", "choice")
    keywords: ClassVar = ("straight_line",)
    plural: ClassVar = True

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        source = cast(PunchCard, position.cards[frame.source])
        cards = [card for card in self.noun.among(position, frame, pool) if _direction(source, card)]
        if len({_direction(source, card) for card in cards}) < 2:
            return cards
        chosen = position.choose_card(frame, "target", cards)
        return [card for card in cards if chosen is not None and _direction(source, card) == _direction(source, chosen)]

    def usual_count(self) -> float:
        return 1.3
