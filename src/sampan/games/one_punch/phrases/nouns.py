"""Which cards the One-Punch Man TCG's text can speak of."""

from typing import ClassVar

from sampan.effects.amounts import OwnStat
from sampan.effects.selectors import Known, Source
from sampan.effects.triggers import WatchedSelf
from sampan.engine.frame import Frame
from sampan.engine.phrase import Filter, Noun, Watched
from sampan.engine.position import AnyPosition
from sampan.games.one_punch.rules.cards import PunchCard
from sampan.games.one_punch.rules.position import PunchPosition
from sampan.games.one_punch.rules.squares import NO_SQUARE


class Unit(Noun[PunchPosition, PunchCard]):
    stored_as: ClassVar = "unit"
    en: ClassVar = ("unit/units",)
    ko: ClassVar = ("유닛",)

    def fits(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return not card.printed.is_nexus


class UnitOrNexus(Noun[PunchPosition, PunchCard]):
    stored_as: ClassVar = "unit_or_nexus"
    en: ClassVar = ("unit/units or/and nexus/nexuses",)
    ko: ClassVar = ("유닛<이나| 또는|과> 넥서스",)

    def fits(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return True


class Tagged(Noun[PunchPosition, PunchCard]):
    stored_as: ClassVar = "tagged"
    en: ClassVar = ("{tag}<| unit>",)
    ko: ClassVar = ("{tag}<| 유닛>",)
    tag: str

    def fits(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return self.tag in card.face.tags and not card.printed.is_nexus


class Within(Filter[PunchPosition, PunchCard]):
    stored_as: ClassVar = "within"
    en: ClassVar = ("{noun} within {n} square/squares",)
    ko: ClassVar = ("{n}칸 <이내의|안의|이내에 있는|안에 있는> {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 10
    n: int

    def keeps(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return position.distance(position.cards[frame.source], card) <= self.n


class NextToIt(Filter[PunchPosition, PunchCard]):
    stored_as: ClassVar = "next_to_it"
    en: ClassVar = ("{noun} <next to|adjacent to> <it|that unit>",)
    ko: ClassVar = ("<그|해당> <대상과|유닛과|대상에|유닛에> <맞닿은|붙어 있는|인접한> {noun}",)
    is_clause: ClassVar = True
    needs: ClassVar = ("it",)
    rank: ClassVar = 10

    def keeps(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        spoken_of = [frame.source] if frame.it is None else frame.it
        return any(position.are_adjacent(position.cards[index], card) for index in spoken_of)


class InLine(Filter[PunchPosition, PunchCard]):
    stored_as: ClassVar = "in_line"
    en: ClassVar = ("{noun} in this unit's {line}",)
    ko: ClassVar = ("이 유닛과 같은 {line}<에 있는|의> {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 10
    line: int

    def keeps(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        square = position.cards[frame.source].square
        if square == NO_SQUARE or card.square == NO_SQUARE:
            return False
        return card.square // 5 == square // 5 if self.line else card.square % 5 == square % 5


class CostsAtMost(Filter[PunchPosition, PunchCard]):
    stored_as: ClassVar = "costs_at_most"
    en: ClassVar = ("{noun} that costs/cost {n} or less",)
    ko: ClassVar = ("비용이 {n} 이하인 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 15
    n: int

    def keeps(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return card.printed.cost <= self.n


class CostsAtLeast(Filter[PunchPosition, PunchCard]):
    stored_as: ClassVar = "costs_at_least"
    en: ClassVar = ("{noun} that costs/cost {n} or more",)
    ko: ClassVar = ("비용이 {n} 이상인 {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 15
    n: int

    def keeps(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return card.printed.cost >= self.n


class WithStatus(Filter[PunchPosition, PunchCard]):
    stored_as: ClassVar = "with_status"
    en: ClassVar = ("{noun} with {status}",)
    ko: ClassVar = ("{status} 상태<인|의> {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 25
    status: int

    def keeps(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return card.count(self.status) > 0


class ThisUnit(Source):
    stored_as: ClassVar = "this_unit"
    en: ClassVar = ("<this unit|self|itself>",)
    ko: ClassVar = ("<이 유닛|자신>",)


class ThisNexus(Source):
    stored_as: ClassVar = "this_nexus"
    en: ClassVar = ("this nexus",)
    ko: ClassVar = ("이 넥서스",)
    needs: ClassVar = ("nexus",)


class WatchedUnit(WatchedSelf):
    stored_as: ClassVar = "watched_unit"
    en: ClassVar = ("this unit",)
    ko: ClassVar = ("이 유닛",)


class WatchedThisNexus(WatchedSelf):
    stored_as: ClassVar = "watched_this_nexus"
    en: ClassVar = ("this nexus",)
    ko: ClassVar = ("이 넥서스",)
    needs: ClassVar = ("nexus",)


class ThisUnitsStat(OwnStat):
    stored_as: ClassVar = "this_units_stat"
    en: ClassVar = ("this unit's {stat}",)
    ko: ClassVar = ("<이 유닛|자신>의 {stat}",)


class ThisNexusStat(OwnStat):
    stored_as: ClassVar = "this_nexus_stat"
    en: ClassVar = ("this nexus's {stat}",)
    ko: ClassVar = ("이 넥서스의 {stat}",)
    needs: ClassVar = ("nexus",)


class Defender(Known):
    stored_as: ClassVar = "defender"
    en: ClassVar = ("the defender",)
    ko: ClassVar = ("<공격 대상|방어자>",)
    needs: ClassVar = ("attack",)

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        assert isinstance(position, PunchPosition)
        frame.next_it = [position.defender]
        return frame.next_it


class Nexus(Known):
    stored_as: ClassVar = "nexus"
    en: ClassVar = ("{whose} nexus",)
    ko: ClassVar = ("{whose} 넥서스",)
    whose: int

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        assert isinstance(position, PunchPosition)
        frame.next_it = [position.sides[frame.seat ^ self.whose].nexus.index]
        return frame.next_it


class WatchedNexus(Watched[PunchPosition, PunchCard]):
    stored_as: ClassVar = "watched_nexus"
    en: ClassVar = ("{whose} nexus",)
    ko: ClassVar = ("{whose} 넥서스",)
    whose: int

    def fits(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return card is position.sides[frame.seat ^ self.whose].nexus
