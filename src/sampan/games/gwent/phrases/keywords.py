"""Keywords that are a whole ability by themselves."""

from typing import ClassVar

from sampan.effects.amounts import Number
from sampan.effects.flow import Step
from sampan.effects.triggers import DAMAGED
from sampan.engine.card import DECK, GRAVE, HAND
from sampan.engine.frame import Frame
from sampan.engine.phrase import Ability, Effect, Noun
from sampan.games.gwent.phrases.abilities import profit
from sampan.games.gwent.phrases.conditions import GwentCondition
from sampan.games.gwent.phrases.power import Strengthen
from sampan.games.gwent.phrases.selectors import Self
from sampan.games.gwent.phrases.triggers import GwentTrigger, LaterRoundStarts, OwnEvent
from sampan.games.gwent.rules.cards import (
    ANY_ROW,
    FOREIGN,
    HAS_CHARGES,
    HAS_THRIVE,
    MELEE,
    RANGED,
    SCOIATAEL,
    SPYING,
    UNIT,
    GwentCard,
    GwentFace,
    HiddenTrigger,
    RowAbility,
    ZealGrant,
)
from sampan.games.gwent.rules.events import PLAYED
from sampan.games.gwent.rules.position import GwentPosition
from sampan.games.gwent.rules.side import Cards


class Grow(Effect[GwentPosition]):
    def run(self, position: GwentPosition, frame: Frame) -> None:
        position.boost(position.cards[frame.source], 1, None)

    def worth(self) -> float:
        return 1.0


class PlaysAnother(GwentTrigger):
    event: ClassVar = PLAYED

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        if subject is None or subject.index == frame.source or position.player != frame.seat:
            return False
        return self.counts(position, position.cards[frame.source], subject)

    def counts(self, position: GwentPosition, listener: GwentCard, played: GwentCard) -> bool:
        raise NotImplementedError


class PlaysStronger(PlaysAnother):
    def counts(self, position: GwentPosition, listener: GwentCard, played: GwentCard) -> bool:
        return played.printed.kind == UNIT and played.power > listener.power


class PlaysNewCategory(PlaysAnother):
    def counts(self, position: GwentPosition, listener: GwentCard, played: GwentCard) -> bool:
        if played.printed.kind != UNIT or not played.printed.traits & SCOIATAEL:
            return False
        others = [card for card in position.in_play() if card.side == listener.side and card is not played]
        return any(all(tag not in card.printed.tags for card in others) for tag in played.printed.tags)


class PlaysForeign(PlaysAnother):
    def counts(self, position: GwentPosition, listener: GwentCard, played: GwentCard) -> bool:
        return played.persistent_flags == FOREIGN or played.owner != listener.side


class OnBoard(Ability[GwentFace]):
    needs: ClassVar = ("board",)


class Thrive(OnBoard):
    stored_as: ClassVar = "thrive"
    en: ClassVar = ("thrive",)
    ko: ClassVar = ("번창",)
    keywords: ClassVar = ("thrive",)

    def install(self, holder: GwentFace) -> None:
        holder.traits |= HAS_THRIVE
        holder.reactions.add(PlaysStronger(), [Grow()])


class Harmony(OnBoard):
    stored_as: ClassVar = "harmony"
    en: ClassVar = ("harmony",)
    ko: ClassVar = ("조화",)
    keywords: ClassVar = ("harmony",)

    def install(self, holder: GwentFace) -> None:
        holder.reactions.add(PlaysNewCategory(), [Grow()])


class Assimilate(OnBoard):
    stored_as: ClassVar = "assimilate"
    en: ClassVar = ("assimilate",)
    ko: ClassVar = ("동화",)
    keywords: ClassVar = ("assimilate",)

    def install(self, holder: GwentFace) -> None:
        holder.reactions.add(PlaysForeign(), [Grow()])


class Zeal(Ability[GwentFace]):
    stored_as: ClassVar = "zeal"
    en: ClassVar = ("zeal",)
    ko: ClassVar = ("열의",)
    keywords: ClassVar = ("zeal",)

    def install(self, holder: GwentFace) -> None:
        holder.zeal = True


class ZealWhile(OnBoard):
    stored_as: ClassVar = "zeal_while"
    en: ClassVar = ("{gate@state_gate}: <Zeal|gain Zeal>",)
    ko: ClassVar = ("{gate@state_gate}: <열의|열의를 획득한다>",)
    # As the last sentence of an Order, it would come too late.
    parse_penalty: ClassVar = -1
    keywords: ClassVar = ("zeal",)
    gate: GwentCondition

    def install(self, holder: GwentFace) -> None:
        holder.zeal_grants.append(ZealGrant(ANY_ROW, None, self.gate))


class Formation(OnBoard):
    stored_as: ClassVar = "formation"
    en: ClassVar = ("formation",)
    ko: ClassVar = ("대형",)
    keywords: ClassVar = ("formation",)

    def install(self, holder: GwentFace) -> None:
        holder.zeal_grants.append(ZealGrant(MELEE, None, None))
        holder.when_played.insert(0, RowAbility(RANGED, 0, [Grow()]))


class PrintedStatus(OnBoard):
    stored_as: ClassVar = "printed_status"
    en: ClassVar = ("{status}",)
    ko: ClassVar = ("{status}",)
    status: int

    def install(self, holder: GwentFace) -> None:
        holder.statuses |= self.status


class Spying(OnBoard):
    stored_as: ClassVar = "spying"
    en: ClassVar = ("<spying|spy>",)
    ko: ClassVar = ("<첩보|첩보원>",)
    keywords: ClassVar = ("spying",)

    def install(self, holder: GwentFace) -> None:
        holder.statuses |= SPYING


class Charges(Ability[GwentFace]):
    stored_as: ClassVar = "charges"
    en: ClassVar = ("charges<:|> {n}",)
    ko: ClassVar = ("충전<:|> {n}",)
    keywords: ClassVar = ("charges",)
    n: int

    def install(self, holder: GwentFace) -> None:
        holder.charges = self.n
        holder.traits |= HAS_CHARGES


class Cooldown(Ability[GwentFace]):
    stored_as: ClassVar = "cooldown"
    en: ClassVar = ("cooldown<:|> {n}",)
    ko: ClassVar = ("<쿨다운|재사용 대기|재사용 대기시간|대기시간><:|> {n}",)
    keywords: ClassVar = ("cooldown",)
    n: int

    def install(self, holder: GwentFace) -> None:
        holder.cooldown = self.n


class Armor(OnBoard):
    stored_as: ClassVar = "armor"
    en: ClassVar = ("armor<:|> {n}",)
    ko: ClassVar = ("방어구<:|> {n}",)
    keywords: ClassVar = ("armor",)
    n: int

    def install(self, holder: GwentFace) -> None:
        holder.armor += self.n


class Profit(OnBoard):
    stored_as: ClassVar = "profit"
    en: ClassVar = ("profit<|:> {n}",)
    ko: ClassVar = ("수익<|:> {n}",)
    keywords: ClassVar = ("profit",)
    n: int

    def install(self, holder: GwentFace) -> None:
        holder.when_played.insert(0, profit(self.n))


class Veteran(OnBoard):
    stored_as: ClassVar = "veteran"
    en: ClassVar = ("veteran {n}",)
    ko: ClassVar = ("베테랑 {n}",)
    keywords: ClassVar = ("veteran",)
    n: int

    def install(self, holder: GwentFace) -> None:
        amount = Number()
        amount.n = self.n
        grow = Strengthen()
        grow.target, grow.amount = Self(), amount  # type: ignore[assignment]
        holder.reactions.add(LaterRoundStarts(), [grow])
        hidden_trigger = HiddenTrigger(1 << HAND | 1 << DECK | 1 << GRAVE, LaterRoundStarts(), None, [grow])
        hidden_trigger.is_silent = True
        holder.add_hidden_trigger(hidden_trigger)


class Crewmen(OnBoard):
    stored_as: ClassVar = "crewmen"
    en: ClassVar = ("crewmen {n}",)
    ko: ClassVar = ("조작병 {n}",)
    keywords: ClassVar = ("crewmen",)
    n: int

    def install(self, holder: GwentFace) -> None:
        holder.crewmen += self.n


class CountedCrew(Noun[GwentPosition, GwentCard]):
    stored_as: ClassVar = "counted_crew"
    category: ClassVar = "counted"
    en: ClassVar = ("point/points of adjacent Crewmen",)
    ko: ClassVar = ("인접한 조작병 수치",)
    keywords: ClassVar = ("crewmen",)

    def among(self, position: GwentPosition, frame: Frame, pool: Cards) -> Cards:
        source = position.cards[frame.source]
        return [source] * position.crew_of(source)


class SurvivesDamage(OwnEvent):
    event: ClassVar = DAMAGED

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return subject is not None and subject.index == frame.source and subject.power > 0


class Retaliation(OnBoard):
    stored_as: ClassVar = "retaliation"
    en: ClassVar = ("retaliation: {body}",)
    ko: ClassVar = ("보복: {body}",)
    keywords: ClassVar = ("retaliation",)
    body: Step

    def install(self, holder: GwentFace) -> None:
        holder.reactions.add(SurvivesDamage(), self.body.steps())
