"""When Gwent's effects happen: on being played, on an Order, on dying."""

from typing import ClassVar

from sampan.effects.flow import Gated, Step
from sampan.engine.frame import Frame
from sampan.engine.phrase import Ability, Effect, Phrase
from sampan.games.gwent.phrases.coins import gain
from sampan.games.gwent.phrases.opening_conditions import with_conditions_first
from sampan.games.gwent.phrases.rows import Rows
from sampan.games.gwent.phrases.triggers import OwnEvent
from sampan.games.gwent.phrases.weather import LayRowEffect
from sampan.games.gwent.rules.cards import (
    ANY_ROW,
    BOON,
    HAS_DEATHWISH,
    HAS_DEPLOY,
    HAS_FEE,
    HAS_ORDER,
    HAZARD,
    GwentCard,
    RowAbility,
    Steps,
)
from sampan.games.gwent.rules.events import DESTROYED, KILLED
from sampan.games.gwent.rules.installing import Installer
from sampan.games.gwent.rules.position import GwentPosition


class TakeProfit(Effect[GwentPosition]):
    """`words` are those that print it, which other words may raise."""

    def __init__(self, coins: int, words: Phrase) -> None:
        super().__init__()
        self.coins = coins
        self.words = words

    def run(self, position: GwentPosition, frame: Frame) -> None:
        gain(position, frame, frame.seat, self.coins + self.words.added(position, frame))

    def worth(self) -> float:
        return 0.8 * self.coins


def profit(coins: int, words: Phrase) -> RowAbility:
    return RowAbility(ANY_ROW, 0, [TakeProfit(coins, words)])


def _program(body: Step, holder: Installer) -> Steps:
    return with_conditions_first(body.steps()) if holder.face.is_modern else body.steps()


class Instant(Ability[Installer]):
    """The text of a special card or a row effect."""

    stored_as: ClassVar = "instant"
    category: ClassVar = "instant"
    en: ClassVar[tuple[str, ...]] = ("{body}", "deploy: {body}")
    ko: ClassVar[tuple[str, ...]] = ("{body}", "배치: {body}")
    body: Step

    def install(self, holder: Installer) -> None:
        if holder.face.kind in (HAZARD, BOON):
            holder.face.each_turn = holder.face.each_turn + self.body.steps()
        else:
            holder.face.when_played.append(RowAbility(ANY_ROW, 0, _program(self.body, holder)))


class MarkedInstant(Ability[Installer]):
    stored_as: ClassVar = "marked_instant"
    category: ClassVar = "instant"
    en: ClassVar = ("{status}. {instant}",)
    ko: ClassVar = ("{status}. {instant}",)
    status: int
    instant: Ability[Installer]

    def install(self, holder: Installer) -> None:
        holder.face.statuses |= self.status
        self.instant.install(holder)


class ProfitableInstant(Ability[Installer]):
    stored_as: ClassVar = "profitable_instant"
    category: ClassVar = "instant"
    en: ClassVar = ("profit<|:> {n}. {instant}",)
    ko: ClassVar = ("수익<|:> {n}. {instant}",)
    keywords: ClassVar = ("profit",)
    aspect: ClassVar = "profit"
    n: int
    instant: Ability[Installer]

    def install(self, holder: Installer) -> None:
        if holder.face.kind in (HAZARD, BOON):
            holder.face.each_turn = holder.face.each_turn + profit(self.n, self).steps
        else:
            holder.face.when_played.append(profit(self.n, self))
        self.instant.install(holder)


class Kills(OwnEvent):
    event: ClassVar = KILLED


class LethalInstant(Instant):
    stored_as: ClassVar = "lethal_instant"
    en: ClassVar = ("{body}. Deathblow: {body2}",)
    ko: ClassVar = ("{body}. 결정타: {body2}",)
    keywords: ClassVar = ("deathblow",)
    body2: Step

    def install(self, holder: Installer) -> None:
        super().install(holder)
        holder.face.reactions.add(Kills(), self.body2.steps())


class OwnRowEffect(Ability[Installer]):
    """A special that lies on a row itself, and spells out what it does there."""

    stored_as: ClassVar = "own_row_effect"
    category: ClassVar = "instant"
    en: ClassVar = (
        "apply this row effect to {rows}: every turn, on turn start, {body}",
        "apply this row effect to {rows}: for {n} turn/turns, on turn start, {body}",
    )
    ko: ClassVar = (
        "{rows}에 이 전열 효과를 적용한다: 매 턴 시작 시 {body}",
        "{rows}에 이 전열 효과를 적용한다: {n}턴 동안 턴 시작 시 {body}",
    )
    implied: ClassVar = {"n": "0"}
    needs: ClassVar = ("special",)
    keywords: ClassVar = ("row_effect",)
    gives: ClassVar = ("row_effect",)
    rows: Rows
    n: int
    body: Step

    def install(self, holder: Installer) -> None:
        lay = LayRowEffect()
        lay.rows, lay.n, lay.tree = self.rows, self.n, self.tree
        holder.face.when_played.append(RowAbility(ANY_ROW, 0, [lay]))
        holder.face.each_turn = self.body.steps()


class OnOneRow(Ability[Installer]):
    implied: ClassVar = {"row": "anywhere"}
    row: int
    body: Step

    def used(self, holder: Installer, fee: int) -> RowAbility:
        """Under today's rules, an Order or a Fee that opens with a condition is offered only while that holds."""
        ability, body = RowAbility(self.row, fee, _program(self.body, holder)), self.body
        ability.words = self
        if holder.face.is_modern and isinstance(body, Gated) and "choice" not in type(body.gate).gives:
            ability.condition, ability.steps = body.gate, _program(body.body, holder)
        return ability


class Deploy(OnOneRow):
    stored_as: ClassVar = "deploy"
    en: ClassVar[tuple[str, ...]] = ("deploy, {body@gated}", "deploy: {body}", "deploy <({row})|{row}>: {body}")
    ko: ClassVar[tuple[str, ...]] = ("배치, {body@gated}", "배치: {body}", "배치 <({row})|{row}>: {body}")
    needs: ClassVar = ("board", "printed")
    keywords: ClassVar = ("deploy",)

    def install(self, holder: Installer) -> None:
        holder.face.traits |= HAS_DEPLOY
        holder.face.deploys.append(RowAbility(self.row, 0, _program(self.body, holder)))
        holder.face.when_played.append(holder.face.deploys[-1])


class LoneGate(Deploy):
    """A Deploy that opens with a keyword's condition. After another ability, the words continue that one instead."""

    stored_as: ClassVar = "lone_gate"
    en: ClassVar = ("{body@gated}",)
    ko: ClassVar = ("{body@gated}",)
    implied: ClassVar = {}
    parse_penalty: ClassVar = 1

    def prepare(self) -> None:
        self.row = ANY_ROW


class Order(OnOneRow):
    stored_as: ClassVar = "order"
    en: ClassVar = ("order, {body@gated}", "order: {body}", "order <({row})|{row}>: {body}")
    ko: ClassVar = ("명령, {body@gated}", "명령: {body}", "명령 <({row})|{row}>: {body}")
    keywords: ClassVar = ("order",)

    def install(self, holder: Installer) -> None:
        holder.face.traits |= HAS_ORDER
        holder.add_used(holder.face.orders, self.used(holder, 0))


class Fee(OnOneRow):
    stored_as: ClassVar = "fee"
    en: ClassVar = ("fee {n}: {body}", "fee {n} <({row})|{row}>: {body}")
    ko: ClassVar = ("요금 {n}: {body}", "요금 {n} <({row})|{row}>: {body}")
    keywords: ClassVar = ("fee",)
    aspect: ClassVar = "fee"
    n: int

    def install(self, holder: Installer) -> None:
        holder.face.traits |= HAS_FEE
        holder.add_used(holder.face.fees, self.used(holder, self.n))


class DiesOnRow(OwnEvent):
    event: ClassVar = DESTROYED

    def __init__(self, row: int) -> None:
        super().__init__()
        self.row = row

    def fits(self, position: GwentPosition, frame: Frame, subject: GwentCard | None) -> bool:
        return subject is not None and subject.index == frame.source and self.row in (ANY_ROW, subject.row)


class Deathwish(OnOneRow):
    stored_as: ClassVar = "deathwish"
    en: ClassVar = ("deathwish: {body}", "deathwish <({row})|{row}>: {body}")
    ko: ClassVar = ("유언: {body}", "유언 <({row})|{row}>: {body}")
    needs: ClassVar = ("board",)
    keywords: ClassVar = ("deathwish",)
    leaves_in: ClassVar = "gone"

    def install(self, holder: Installer) -> None:
        holder.face.traits |= HAS_DEATHWISH
        holder.face.deathwishes.append(RowAbility(self.row, 0, self.body.steps()))
        holder.face.reactions.add(DiesOnRow(self.row), holder.face.deathwishes[-1].steps)


class Deathblow(Ability[Installer]):
    stored_as: ClassVar = "deathblow"
    en: ClassVar = ("Deathblow: {body}",)
    ko: ClassVar = ("결정타: {body}",)
    keywords: ClassVar = ("deathblow",)
    body: Step

    def install(self, holder: Installer) -> None:
        holder.face.reactions.add(Kills(), self.body.steps())


class ForEachCrewman(Effect[GwentPosition]):
    def __init__(self, program: Steps) -> None:
        super().__init__()
        self.program = program

    def run(self, position: GwentPosition, frame: Frame) -> None:
        for _ in range(min(position.crew_of(position.cards[frame.source]), 20)):
            position.start(self.program, frame.source, frame.seat)

    def worth(self) -> float:
        return 1.5


class FreshCrew(Ability[Installer]):
    stored_as: ClassVar = "fresh_crew"
    en: ClassVar = ("Fresh Crew: {body}",)
    ko: ClassVar = ("조작 지원: {body}",)
    needs: ClassVar = ("board", "printed")
    keywords: ClassVar = ("crewmen",)
    reads: ClassVar = ("neighbours",)
    body: Step

    def install(self, holder: Installer) -> None:
        holder.face.when_played.append(RowAbility(ANY_ROW, 0, [ForEachCrewman(self.body.steps())]))
