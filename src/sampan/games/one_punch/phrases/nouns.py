"""Which cards the One-Punch Man TCG's text can speak of."""

from typing import ClassVar

from sampan.effects.amounts import OwnStat
from sampan.effects.combat.position import Placed
from sampan.effects.pronouns import Self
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
    category: ClassVar = "kind"
    card_kinds: ClassVar = ("unit",)

    def fits(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return not card.printed.is_nexus


class UnitOrNexus(Noun[PunchPosition, PunchCard]):
    stored_as: ClassVar = "unit_or_nexus"
    en: ClassVar = ("unit/units or/and nexus/nexuses",)
    ko: ClassVar = ("유닛<이나| 또는|과> 넥서스",)
    category: ClassVar = "kind"
    card_kinds: ClassVar = ("unit", "nexus")

    def fits(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return True


class Within(Filter[PunchPosition, PunchCard]):
    stored_as: ClassVar = "within"
    en: ClassVar = ("{noun} within {n} square/squares",)
    ko: ClassVar = ("{n}칸 <이내의|안의|이내에 있는|안에 있는> {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 10
    n: int

    def keeps(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return position.distance(position.cards[frame.source], card) <= self.n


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


class ThisNexus(Self):
    stored_as: ClassVar = "this_nexus"
    en: ClassVar = ("this nexus",)
    ko: ClassVar = ("이 넥서스",)
    needs: ClassVar = ("nexus",)
    wording_for: ClassVar = {}


class WatchedThisNexus(WatchedSelf):
    stored_as: ClassVar = "watched_this_nexus"
    en: ClassVar = ("this nexus",)
    ko: ClassVar = ("이 넥서스",)
    needs: ClassVar = ("nexus",)


class ThisNexusStat(OwnStat):
    stored_as: ClassVar = "this_nexus_stat"
    en: ClassVar = ("this nexus's {stat}",)
    ko: ClassVar = ("이 넥서스의 {stat}",)
    needs: ClassVar = ("nexus",)


class Nexus(Placed):
    stored_as: ClassVar = "nexus"
    en: ClassVar = ("{whose} nexus",)
    ko: ClassVar = ("{whose} 넥서스",)
    card_kinds: ClassVar = ("nexus",)
    whose: int

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        assert isinstance(position, PunchPosition)
        frame.next_it = [position.sides[frame.seat ^ self.whose].nexus.index]
        return frame.next_it


class WatchedNexus(Watched[PunchPosition, PunchCard]):
    stored_as: ClassVar = "watched_nexus"
    en: ClassVar = ("{whose} nexus",)
    ko: ClassVar = ("{whose} 넥서스",)
    card_kinds: ClassVar = ("nexus",)
    whose: int

    def fits(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return card is position.sides[frame.seat ^ self.whose].nexus
