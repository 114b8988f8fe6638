"""Abilities that wait for something: triggers, timers and Ambushes, on the board or in a pile."""

from typing import Any, ClassVar

from sampan.effects.flow import If, Step, guarded
from sampan.effects.triggers import CardTrigger, OwnTurn, WatchedSelf, YourTurnEnds
from sampan.engine.card import BOARD, DECK
from sampan.engine.frame import Frame
from sampan.engine.phrase import Ability, Condition, Trigger
from sampan.games.gwent.phrases.conditions import GwentCondition, IsInPile, StandsOn
from sampan.games.gwent.phrases.piles import InPiles
from sampan.games.gwent.phrases.power import Boost, Strengthen
from sampan.games.gwent.phrases.selectors import Self, Target
from sampan.games.gwent.phrases.triggers import IsMulliganed, OwnEvent
from sampan.games.gwent.rules.cards import ANY_ROW, HAS_AMBUSH, GwentFace, HiddenTrigger, ZealGrant
from sampan.games.gwent.rules.position import GwentPosition

AnyTrigger = Trigger[Any, Any]


class Tick(Condition[GwentPosition]):
    """Counts the card's timer down, and holds when that runs out."""

    def __init__(self, restart: int) -> None:
        super().__init__()
        self.restart = restart

    def holds(self, position: GwentPosition, frame: Frame) -> bool:
        card = position.cards[frame.source]
        if card.timer == 0:
            return False
        card.timer -= 1
        if card.timer:
            return False
        card.timer = self.restart
        return True


class Passive(Ability[GwentFace]):
    category: ClassVar = "passive"

    def install(self, holder: GwentFace) -> None:
        self.install_on(holder, ANY_ROW)

    def install_on(self, holder: GwentFace, row: int) -> None:
        raise NotImplementedError


class Reacting(Passive):
    category: ClassVar = "reaction"
    trigger: AnyTrigger
    body: Step

    def timer(self, holder: GwentFace) -> Tick | None:
        return None

    def install_on(self, holder: GwentFace, row: int) -> None:
        zones = self._piles_it_acts_from()
        if zones:
            self.add_hidden_trigger(holder, zones)
        else:
            self.listen(holder, row)

    def listen(self, holder: GwentFace, row: int) -> None:
        steps, tick = self.body.steps(), self.timer(holder)
        if tick is not None:
            holder.timed_steps = steps
            steps = guarded(tick, steps)
        holder.reactions.add(self.trigger, steps if row == ANY_ROW else guarded(StandsOn(row), steps))

    def add_hidden_trigger(self, holder: GwentFace, zones: int) -> None:
        body = self.body
        condition: GwentCondition | None = self.timer(holder)
        if condition is None and isinstance(body, If):
            # Asked before the card is shown, so that it stays hidden while the answer is no.
            condition, body = body.condition, body.clause
        hidden_trigger = HiddenTrigger(zones, self.trigger, condition, body.steps())
        grows = isinstance(body, (Boost, Strengthen)) and isinstance(body.target, Self) and not body.amount_may_ask
        hidden_trigger.is_silent = grows and zones != 1 << BOARD
        holder.add_hidden_trigger(hidden_trigger)

    def _piles_it_acts_from(self) -> int:
        """The piles where the card waits, as text such as "summon this unit from your graveyard" names them."""
        trigger = self.trigger
        if isinstance(trigger, IsMulliganed):
            return 1 << DECK
        if isinstance(trigger, OwnEvent) or (
            isinstance(trigger, CardTrigger) and isinstance(trigger.watched, WatchedSelf)
        ):
            return 0
        zones = 0
        for part in self.body.walk():
            if (isinstance(part, InPiles) and isinstance(part.pile_selector, Self)) or (
                isinstance(part, IsInPile) and isinstance(part.pronoun, Self)
            ):
                zones |= part.piles.zones
        return zones & ~(1 << BOARD)


class Triggered(Reacting):
    stored_as: ClassVar = "triggered"
    en: ClassVar = ("{trigger@any_trigger}, {body}",)
    ko: ClassVar = ("{trigger@any_trigger:when} {body}",)


class Once(Reacting):
    stored_as: ClassVar = "once"
    en: ClassVar = ("only once, {trigger@any_trigger}, {body}",)
    ko: ClassVar = ("<한 번만,|다음에> {trigger@any_trigger:when} {body}",)

    def timer(self, holder: GwentFace) -> Tick | None:
        holder.timer = 1
        holder.timers += 1
        return Tick(0)


class After(Reacting):
    stored_as: ClassVar = "after"
    en: ClassVar[tuple[str, ...]] = ("after {n} turn/turns, {trigger@turn}, {body}",)
    ko: ClassVar[tuple[str, ...]] = ("{n}턴 후, {trigger@turn} {body}",)
    keywords: ClassVar = ("timer",)
    n: int

    def timer(self, holder: GwentFace) -> Tick | None:
        holder.timer = max(self.n, 1)
        holder.timers += 1
        return Tick(self.restart())

    def restart(self) -> int:
        return 0


class Every(After):
    stored_as: ClassVar = "every"
    en: ClassVar = ("every {n} turn/turns, {trigger@turn}, {body}",)
    ko: ClassVar = ("{n}턴마다, {trigger@turn} {body}",)

    def restart(self) -> int:
        return max(self.n, 1)


class Timer(After):
    stored_as: ClassVar = "timer"
    en: ClassVar = ("Timer {n}: {body}",)
    ko: ClassVar = ("타이머 {n}: {body}",)

    def prepare(self) -> None:
        self.trigger = YourTurnEnds()


class OnTurn(OwnTurn):
    """The start or the end of its player's turn, for a timer to count."""

    stored_as: ClassVar = "on_turn"
    category: ClassVar = "turn"
    en: ClassVar = ("at the {edge} of your turn", "on turn {edge}")
    ko: ClassVar = ("턴 {edge} 시,",)
    edge: int

    def events(self) -> list[int]:
        return [self.edge]


class OthersHaveZeal(Passive):
    stored_as: ClassVar = "others_have_zeal"
    en: ClassVar = ("{target@group} <has/have|gain> Zeal",)
    ko: ClassVar = ("{target@group}은/는 열의를 가진다", "{target@group}이/가 열의를 획득한다")
    forbids: ClassVar = ("choice",)
    needs: ClassVar = ("board",)
    keywords: ClassVar = ("zeal",)
    target: Target

    def install_on(self, holder: GwentFace, row: int) -> None:
        holder.zeal_grants.append(ZealGrant(row, self.target, None))


class OnRow(Ability[GwentFace]):
    stored_as: ClassVar = "on_row"
    en: ClassVar = ("{line}: {passive}",)
    ko: ClassVar = ("{line}: {passive}",)
    needs: ClassVar = ("board",)
    line: int
    passive: Passive

    def install(self, holder: GwentFace) -> None:
        self.passive.install_on(holder, self.line)


class Wherever(Ability[GwentFace]):
    stored_as: ClassVar = "wherever"
    en: ClassVar = ("while this card is in your {zones}: {reaction}",)
    ko: ClassVar = ("이 카드가 내 {zones}에 있는 동안: {reaction}",)
    needs: ClassVar = ("board",)
    zones: int
    reaction: Reacting

    def install(self, holder: GwentFace) -> None:
        self.reaction.add_hidden_trigger(holder, self.zones & ~(1 << BOARD))
        if self.zones >> BOARD & 1:
            self.reaction.listen(holder, ANY_ROW)


class Ambush(Ability[GwentFace]):
    stored_as: ClassVar = "ambush"
    en: ClassVar = ("Ambush: {reaction@ambush_reaction}",)
    ko: ClassVar = ("매복: {reaction@ambush_reaction}",)
    needs: ClassVar = ("board",)
    keywords: ClassVar = ("ambush",)
    reaction: Reacting

    def install(self, holder: GwentFace) -> None:
        holder.traits |= HAS_AMBUSH
        self.reaction.add_hidden_trigger(holder, 1 << BOARD)


class Trap(Reacting):
    """A reaction that comes before a card's Deploy, which only an Ambush may have."""

    stored_as: ClassVar = "trap"
    category: ClassVar = "ambush_reaction"
    en: ClassVar = ("{trigger@trap}, {body}",)
    ko: ClassVar = ("{trigger@trap} {body}",)
