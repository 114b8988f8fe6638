"""Keywords that no sentence can say. The others are rows in language/keywords.py."""

from typing import ClassVar

from sampan.effects.amounts import Number
from sampan.effects.flow import guarded
from sampan.effects.pronouns import Self
from sampan.engine.card import DECK, GRAVE, HAND
from sampan.engine.frame import Frame
from sampan.engine.phrase import Ability, Noun
from sampan.games.gwent.phrases.abilities import profit
from sampan.games.gwent.phrases.conditions import GwentCondition
from sampan.games.gwent.phrases.effects import OnUnits
from sampan.games.gwent.phrases.power import Grow, Strengthen
from sampan.games.gwent.phrases.triggers import LaterRoundStarts
from sampan.games.gwent.rules.cards import (
    ANY_ROW,
    DISLOYAL,
    HAS_CHARGES,
    HAS_VETERAN,
    MELEE,
    RANGED,
    SPYING,
    GwentCard,
    HiddenTrigger,
    RowAbility,
    Steps,
    ZealGrant,
)
from sampan.games.gwent.rules.installing import Installer
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import Cards


def _on_self(effect: OnUnits, n: int) -> OnUnits:
    amount = Number()
    amount.n = n
    effect.target, effect.amount = Self(), amount
    return effect


class OnBoard(Ability[Installer]):
    needs: ClassVar = ("board", "printed")


class Zeal(Ability[Installer]):
    stored_as: ClassVar = "zeal"
    en: ClassVar = ("zeal",)
    ko: ClassVar = ("열의",)
    keywords: ClassVar = ("zeal",)
    needs: ClassVar = ("printed",)

    def install(self, holder: Installer) -> None:
        holder.face.zeal = True


class ZealWhile(OnBoard):
    stored_as: ClassVar = "zeal_while"
    en: ClassVar = ("{gate@state_gate}: <Zeal|gain Zeal>",)
    ko: ClassVar = ("{gate@state_gate}: <열의|열의를 획득한다>",)
    # As the last sentence of an Order, it would come too late.
    parse_penalty: ClassVar = -1
    keywords: ClassVar = ("zeal",)
    gate: GwentCondition

    def install(self, holder: Installer) -> None:
        holder.face.zeal_grants.append(ZealGrant(ANY_ROW, None, self.gate))


class Formation(OnBoard):
    stored_as: ClassVar = "formation"
    en: ClassVar = ("formation",)
    ko: ClassVar = ("대형",)
    keywords: ClassVar = ("formation",)

    def install(self, holder: Installer) -> None:
        holder.face.zeal_grants.append(ZealGrant(MELEE, None, None))
        holder.face.when_played.insert(0, RowAbility(RANGED, 0, [_on_self(Grow(), 1)]))


class PrintedStatus(OnBoard):
    stored_as: ClassVar = "printed_status"
    en: ClassVar = ("{status}",)
    ko: ClassVar = ("{status}",)
    status: int

    def install(self, holder: Installer) -> None:
        holder.face.statuses |= self.status


class Spying(OnBoard):
    stored_as: ClassVar = "spying"
    en: ClassVar = ("<spying|spy>",)
    ko: ClassVar = ("<첩보|첩보원>",)
    keywords: ClassVar = ("spying",)

    def install(self, holder: Installer) -> None:
        holder.face.statuses |= SPYING


class Disloyal(OnBoard):
    """A modern card that gains Spying by being played, and has none if it arrives in another way."""

    stored_as: ClassVar = "disloyal"
    en: ClassVar = ("disloyal",)
    ko: ClassVar = ("불충",)
    keywords: ClassVar = ("disloyal",)

    def install(self, holder: Installer) -> None:
        holder.face.traits |= DISLOYAL
        holder.face.statuses |= 0 if holder.face.is_modern else SPYING


class Charges(Ability[Installer]):
    stored_as: ClassVar = "charges"
    en: ClassVar = ("charges<:|> {n}",)
    ko: ClassVar = ("충전<:|> {n}",)
    keywords: ClassVar = ("charges",)
    needs: ClassVar = ("printed",)
    n: int

    def install(self, holder: Installer) -> None:
        holder.face.charges = self.n
        holder.face.traits |= HAS_CHARGES


class Cooldown(Ability[Installer]):
    stored_as: ClassVar = "cooldown"
    en: ClassVar = ("cooldown<:|> {n}",)
    ko: ClassVar = ("<쿨다운|재사용 대기|재사용 대기시간|대기시간><:|> {n}",)
    keywords: ClassVar = ("cooldown",)
    needs: ClassVar = ("printed",)
    n: int

    def install(self, holder: Installer) -> None:
        holder.face.cooldown = self.n


class Armor(OnBoard):
    stored_as: ClassVar = "armor"
    en: ClassVar = ("armor<:|> {n}",)
    ko: ClassVar = ("방어구<:|> {n}",)
    keywords: ClassVar = ("armor",)
    n: int

    def install(self, holder: Installer) -> None:
        holder.face.armor += self.n


class Profit(OnBoard):
    stored_as: ClassVar = "profit"
    en: ClassVar = ("profit<|:> {n}",)
    ko: ClassVar = ("수익<|:> {n}",)
    keywords: ClassVar = ("profit",)
    aspect: ClassVar = "profit"
    n: int

    def install(self, holder: Installer) -> None:
        holder.face.when_played.insert(0, profit(self.n, self))
        holder.face.profit = holder.face.when_played[0].steps


class Veteran(OnBoard):
    stored_as: ClassVar = "veteran"
    category: ClassVar = "growth"
    en: ClassVar = ("veteran", "veteran {n}")
    ko: ClassVar = ("베테랑", "베테랑 {n}")
    implied: ClassVar = {"n": "1"}
    keywords: ClassVar = ("veteran",)
    n: int

    def install(self, holder: Installer) -> None:
        grow = _on_self(Strengthen(), self.n)
        holder.face.traits |= HAS_VETERAN
        steps: Steps = [grow] if holder.condition is None else guarded(holder.condition, [grow])
        holder.face.veteran = steps
        holder.face.reactions.add(LaterRoundStarts(), steps)
        hidden_trigger = HiddenTrigger(1 << HAND | 1 << DECK | 1 << GRAVE, LaterRoundStarts(), holder.condition, [grow])
        hidden_trigger.is_silent = True
        holder.face.add_hidden_trigger(hidden_trigger)


class Crewmen(OnBoard):
    stored_as: ClassVar = "crewmen"
    en: ClassVar = ("crewmen {n}",)
    ko: ClassVar = ("조작병 {n}",)
    keywords: ClassVar = ("crewmen",)
    n: int

    def install(self, holder: Installer) -> None:
        holder.face.crewmen += self.n


class CountedCrew(Noun[GwentPosition, GwentCard]):
    stored_as: ClassVar = "counted_crew"
    category: ClassVar = "counted"
    en: ClassVar = ("point/points of adjacent Crewmen",)
    ko: ClassVar = ("인접한 조작병 수치",)
    keywords: ClassVar = ("crewmen",)
    reads: ClassVar = ("neighbours",)

    def among(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        source = position.cards[frame.source]
        return [source] * position.crew_of(source)
