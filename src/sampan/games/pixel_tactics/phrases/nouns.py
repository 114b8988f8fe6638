"""Which cards Pixel Tactics' text can speak of."""

from typing import Any, ClassVar, Final

from sampan.effects.amounts import OwnStat
from sampan.effects.selectors import Known, Source, choose_up_to, extreme
from sampan.effects.triggers import WatchedSelf
from sampan.engine.card import BOARD, Card
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Filter, Noun, Selector, Watched
from sampan.engine.position import AnyPosition, Position
from sampan.games.pixel_tactics.rules import declarations
from sampan.games.pixel_tactics.rules.cards import PixelCard
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import Cards

# Lines.
ROW: Final = 0
COLUMN: Final = 1


def _unit(frame: Frame, whose: int) -> int:
    return frame.foe if whose else frame.seat


def _are_in_line(one: PixelCard, other: PixelCard, line: int) -> bool:
    if one.side != other.side or one.zone != BOARD:
        return False
    return one.slot // 3 == other.slot // 3 if line == ROW else one.slot % 3 == other.slot % 3


class Hero(Noun[PixelPosition, PixelCard]):
    stored_as: ClassVar = "hero"
    en: ClassVar = ("hero/heroes",)
    ko: ClassVar = ("영웅",)

    def fits(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return not card.is_corpse and not card.is_leader


class HeroOrLeader(Noun[PixelPosition, PixelCard]):
    stored_as: ClassVar = "hero_or_leader"
    en: ClassVar = ("hero/heroes or/and leader/leaders",)
    ko: ClassVar = ("영웅<이나| 또는|과> 리더",)

    def fits(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return not card.is_corpse


class Corpse(Noun[PixelPosition, PixelCard]):
    stored_as: ClassVar = "corpse"
    en: ClassVar = ("corpse/corpses",)
    ko: ClassVar = ("시체",)

    def fits(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return card.is_corpse and not card.is_leader


class InRow(Filter[PixelPosition, PixelCard]):
    stored_as: ClassVar = "in_row"
    en: ClassVar = ("{noun} in the {row}<| row>",)
    ko: ClassVar = ("{row}<에 있는|의> {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 30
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
    whose: int

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return card.side == _unit(frame, self.whose)


class Clause(Filter[PixelPosition, PixelCard]):
    is_clause: ClassVar = True
    rank: ClassVar = 30


class InOwnLine(Clause):
    stored_as: ClassVar = "in_own_line"
    en: ClassVar = (
        "{noun} in this <hero|leader>'s {line}",
        "{noun} in this {line}",
        "{noun} in the same {line} as this hero",
    )
    ko: ClassVar = ("<이 영웅과 |이 리더와 |>같은 {line}<에 있는|의> {noun}",)
    needs: ClassVar = ("hero",)
    line: int

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return _are_in_line(position.cards[frame.source], card, self.line)


class InItsLine(Clause):
    stored_as: ClassVar = "in_its_line"
    en: ClassVar = ("{noun} in <its|that> {line}", "{noun} in the same {line} as it")
    ko: ClassVar = ("그 <대상|영웅>과 같은 {line}<에 있는|의> {noun}",)
    needs: ClassVar = ("it",)
    line: int

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return any(_are_in_line(position.cards[index], card, self.line) for index in frame.it or [])


class NextToIt(Clause):
    stored_as: ClassVar = "next_to_it"
    en: ClassVar = ("{noun} <adjacent|next> to it",)
    ko: ClassVar = ("그 <대상|영웅>에 맞닿은 {noun}",)
    needs: ClassVar = ("it",)

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return any(position.are_adjacent(position.cards[index], card) for index in frame.it or [])


class Behind(Clause):
    stored_as: ClassVar = "behind"
    en: ClassVar = ("{noun} behind this <hero|leader>",)
    ko: ClassVar = ("이 <영웅|리더> 뒤에 있는 {noun}",)
    needs: ClassVar = ("hero",)

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        source = position.cards[frame.source]
        return _are_in_line(source, card, COLUMN) and card.slot > source.slot


class Ahead(Clause):
    stored_as: ClassVar = "ahead"
    en: ClassVar = ("{noun} <in front of|ahead of> this <hero|leader>",)
    ko: ClassVar = ("이 <영웅|리더> 앞에 있는 {noun}",)
    needs: ClassVar = ("hero",)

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


class WithKeyword(Clause):
    stored_as: ClassVar = "with_keyword"
    en: ClassVar = ("{noun} with {keyword}",)
    ko: ClassVar = ("{keyword}을/를 가진 {noun}",)
    rank: ClassVar = 20
    keyword: int

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        position.refresh()
        return card.has(self.keyword)


class WithMarker(Clause):
    stored_as: ClassVar = "with_marker"
    en: ClassVar = ("{noun} with a {marker} <marker|counter|token>",)
    ko: ClassVar = ("{marker} 마커가 <있는|놓인> {noun}",)
    keywords: ClassVar = ("marker",)
    rank: ClassVar = 20
    marker: int

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return card.granted(self.marker) > 0


class Doomed(Clause):
    stored_as: ClassVar = "doomed"
    en: ClassVar = ("{noun} with lethal damage",)
    ko: ClassVar = ("치명상을 입은 {noun}",)
    keywords: ClassVar = ("lethal",)
    rank: ClassVar = 20

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        position.refresh()
        return position.is_doomed(card)


class Unhurt(Filter[PixelPosition, PixelCard]):
    stored_as: ClassVar = "unhurt"
    en: ClassVar = ("undamaged {noun}",)
    ko: ClassVar = ("<피해가 없는|피해를 입지 않은> {noun}",)
    rank: ClassVar = 30

    def keeps(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return card.damage == 0


class Picking(Selector[PixelPosition, PixelCard]):
    category: ClassVar = "group"
    gives: ClassVar = ("it", "choice")
    noun: Noun[PixelPosition, PixelCard]


class UpTo(Picking):
    stored_as: ClassVar = "up_to"
    en: ClassVar = ("up to {n} {noun}",)
    ko: ClassVar = ("{noun} 최대 {n}<명|개|장>",)
    n: int

    def find(self, position: PixelPosition, frame: Frame, pool: Cards) -> Cards:
        return choose_up_to(position, frame, self.n, self.noun.among(position, frame, pool))

    def usual_count(self) -> float:
        return min(float(self.n), 3.0)


class InChosenLine(Picking):
    """All the cards in a row or a column, which the player picks by choosing one of them."""

    stored_as: ClassVar = "in_chosen_line"
    en: ClassVar = ("<each|every|all> {noun} in <one|a|a single|any one> {line}<| of your choice>",)
    ko: ClassVar = ("한 {line}<에 있는|의> <모든|각> {noun}",)
    line: int

    def find(self, position: PixelPosition, frame: Frame, pool: Cards) -> Cards:
        cards = [card for card in self.noun.among(position, frame, pool) if position.can_affect(frame.seat, card)]
        chosen = position.choose_card(frame, "row" if self.line == ROW else "column", cards) if cards else None
        return [] if chosen is None else [card for card in cards if _are_in_line(chosen, card, self.line)]

    def usual_count(self) -> float:
        return 2.0


class Highest(Picking):
    stored_as: ClassVar = "highest"
    en: ClassVar = ("the {noun} with the <most|highest> {stat}",)
    ko: ClassVar = ("{stat}이/가 가장 <높은|많은> {noun}",)
    stat: int

    def sign(self) -> int:
        return 1

    def find(self, position: PixelPosition, frame: Frame, pool: Cards) -> Cards:
        fitting: list[Card] = list(self.noun.among(position, frame, pool))
        common: Position[Any, Any] = position
        return [position.cards[card.index] for card in extreme(common, frame, fitting, self.stat, self.sign())]


class Lowest(Highest):
    stored_as: ClassVar = "lowest"
    en: ClassVar = ("the {noun} with the <least|lowest> {stat}",)
    ko: ClassVar = ("{stat}이/가 가장 <낮은|적은> {noun}",)

    def sign(self) -> int:
        return -1


class ThisHero(Source):
    stored_as: ClassVar = "this_hero"
    en: ClassVar = ("<this hero|this leader|self|itself>",)
    ko: ClassVar = ("<이 영웅|이 리더|자신>",)
    needs: ClassVar = ("hero",)


class WatchedHero(WatchedSelf):
    stored_as: ClassVar = "watched_hero"
    en: ClassVar = ("this <hero|leader>",)
    ko: ClassVar = ("이 <영웅|리더>",)
    needs: ClassVar = ("hero",)


class ThisHerosStat(OwnStat):
    stored_as: ClassVar = "this_heros_stat"
    en: ClassVar = ("this <hero|leader>'s {stat}",)
    ko: ClassVar = ("<이 영웅|이 리더|자신>의 {stat}",)
    needs: ClassVar = ("hero",)


def _as_pixel(position: AnyPosition) -> PixelPosition:
    assert isinstance(position, PixelPosition)
    return position


def _named(frame: Frame, cards: list[PixelCard | None]) -> list[int]:
    frame.next_it = [card.index for card in cards if card is not None]
    return frame.next_it


class Leader(Known):
    stored_as: ClassVar = "leader"
    category: ClassVar = "relative"
    en: ClassVar = ("{whose} leader",)
    ko: ClassVar = ("{whose} 리더",)
    whose: int

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        return _named(frame, [_as_pixel(position).sides[_unit(frame, self.whose)].leader()])


class BothLeaders(Known):
    stored_as: ClassVar = "both_leaders"
    en: ClassVar = ("<both|all|each> leaders",)
    ko: ClassVar = ("<양쪽|모든|두> 리더",)
    plural: ClassVar = True

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        sides = _as_pixel(position).sides
        return _named(frame, [sides[frame.seat].leader(), sides[frame.foe].leader()])


class Defender(Known):
    stored_as: ClassVar = "defender"
    category: ClassVar = "relative"
    en: ClassVar = ("<the defender|the target|its target|the attacked hero>",)
    ko: ClassVar = ("<공격 대상|공격받은 영웅>",)
    needs: ClassVar = ("attack",)

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        attack = declarations.latest_attack(_as_pixel(position))
        frame.next_it = [] if attack is None or attack.actor == NOBODY else [attack.actor]
        return frame.next_it


class WatchedLeader(Watched[PixelPosition, PixelCard]):
    stored_as: ClassVar = "watched_leader"
    en: ClassVar = ("{whose} leader",)
    ko: ClassVar = ("{whose} 리더",)
    whose: int

    def fits(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return card.is_leader and card.side == _unit(frame, self.whose)


def _in_line(position: Position[Any, Any], frame: Frame, offset: int) -> PixelCard | None:
    source = position.cards[frame.source]
    assert isinstance(source, PixelCard)
    slot = source.slot + offset
    card = _as_pixel(position).sides[source.side].living(slot) if source.zone == BOARD and 0 <= slot < 9 else None
    return None if card is None or card.is_leader else card


class InLine(Known):
    stored_as: ClassVar = "in_line"
    category: ClassVar = "relative"
    en: ClassVar = ("<this hero's|this leader's|the|your> {neighbour}",)
    ko: ClassVar = ("<이 영웅의 |이 리더의 |>{neighbour}",)
    needs: ClassVar = ("hero",)
    neighbour: int

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        return _named(frame, [_in_line(position, frame, self.neighbour)])


class WatchedInLine(Watched[PixelPosition, PixelCard]):
    stored_as: ClassVar = "watched_in_line"
    en: ClassVar = ("<this hero's|this leader's|the|your> {neighbour}",)
    ko: ClassVar = ("<이 영웅의 |이 리더의 |>{neighbour}",)
    needs: ClassVar = ("hero",)
    neighbour: int

    def fits(self, position: PixelPosition, frame: Frame, card: PixelCard) -> bool:
        return _in_line(position, frame, self.neighbour) is card
