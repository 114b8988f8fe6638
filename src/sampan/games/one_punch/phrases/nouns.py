"""Which cards the One-Punch Man TCG's text can speak of."""

from typing import ClassVar, cast

from sampan.effects.amounts import OwnStat
from sampan.effects.combat.position import Placed
from sampan.effects.history import happenings
from sampan.effects.pronouns import Self
from sampan.effects.stats import THIS_TURN
from sampan.effects.triggers import WatchedSelf
from sampan.engine.frame import Frame
from sampan.engine.phrase import Filter, Noun, Watched
from sampan.engine.position import AnyPosition
from sampan.games.one_punch.rules.cards import PunchCard
from sampan.games.one_punch.rules.position import PunchPosition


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


class WithAnyStatus(Filter[PunchPosition, PunchCard]):
    stored_as: ClassVar = "with_any_status"
    en: ClassVar = ("{noun} with <a|any> status<| counter| effect>",)
    ko: ClassVar = ("상태 이상<에 걸린|이 있는|인| 카운터가 있는> {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 25
    reads: ClassVar = ("stats",)

    def keeps(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        return card.counters != 0


class HurtByThis(Filter[PunchPosition, PunchCard]):
    stored_as: ClassVar = "hurt_by_this"
    en: ClassVar = ("{noun} <damaged|dealt damage> by this <unit|card|nexus> this turn",)
    ko: ClassVar = ("이번 턴에 이 <카드|유닛|넥서스>에게 피해를 <입은|받은> {noun}",)
    is_clause: ClassVar = True
    rank: ClassVar = 4
    reads: ClassVar = ("history", "stats")

    def keeps(self, position: PunchPosition, frame: Frame, card: PunchCard) -> bool:
        past = happenings(cast(AnyPosition, position), THIS_TURN)
        return any(each.kind == "damage" and each.card == card.index and each.source == frame.source for each in past)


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
