"""Abilities that every game has: several on one card, triggered ones, and those with a limit or a timer."""

from typing import Any, ClassVar

from sampan.effects import stats
from sampan.effects.conditions import AnyCondition
from sampan.effects.flow import Step
from sampan.effects.lasting import Aura, Holder, WithAuras, auras_in
from sampan.effects.position import AnyEffectPosition
from sampan.effects.repeats import REPEATED
from sampan.effects.triggers import YourTurnEnds
from sampan.engine.card import Card, Grant
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Ability, Condition, Trigger


class Abilities(WithAuras):
    stored_as: ClassVar = "abilities"
    category: ClassVar = "text"
    en: ClassVar = ("{ability}. {text}",)
    ko: ClassVar = ("{ability}. {text}",)
    ability: Ability[Any]
    text: Ability[Any]

    def install(self, holder: Any) -> None:
        self.ability.install(holder)
        self.text.install(holder)

    def lasting(self) -> list[Aura]:
        return auras_in(self.ability) + auras_in(self.text)


class Reacting(Ability[Any]):
    category: ClassVar = "reaction"
    trigger: Trigger[Any, Any]
    body: Step

    def guard(self, holder: Holder) -> AnyCondition | None:
        return None

    def install(self, holder: Holder) -> None:
        holder.add_reaction(self.trigger, self.body, self.guard(holder))


class Triggered(Reacting):
    stored_as: ClassVar = "triggered"
    en: ClassVar = ("{trigger@any_trigger}, {body}",)
    ko: ClassVar = ("{trigger@any_trigger:when} {body}",)


class Unused(Condition[AnyEffectPosition]):
    """Holds if a limited ability is unused, and then marks it used."""

    def __init__(self, number: int, period: int, body: Step) -> None:
        super().__init__()
        self.number = number
        self.period = period
        self.granted = body if number == NOBODY else None

    def holds(self, position: AnyEffectPosition, frame: Frame) -> bool:
        card = position.cards[frame.source]
        return frame.value == REPEATED or position.use_limit(card, self.number, self.period, self.granted)


class Limited(Reacting):
    stored_as: ClassVar = "limited_trigger"
    en: ClassVar = ("{limit}, {trigger@any_trigger}, {body}",)
    ko: ClassVar = ("{limit}, {trigger@any_trigger:when} {body}",)
    limit: int

    def guard(self, holder: Holder) -> AnyCondition | None:
        return Unused(holder.next_limit(), self.limit, self.body)


class Countdown(Condition[AnyEffectPosition]):
    """A timer on a card. Asking counts it down, and it holds when that runs it out."""

    def __init__(self, length: int, restarts: bool) -> None:
        super().__init__()
        self.length = length
        self.restarts = restarts

    def left_on(self, card: Card) -> int:
        for grant in card.grants:
            if grant.stat == stats.TICKS and grant.words is self:
                return self.length - grant.size
        return self.length

    def holds(self, position: AnyEffectPosition, frame: Frame) -> bool:
        if frame.value == REPEATED:
            return True
        card = position.cards[frame.source]
        left = self.left_on(card) - 1
        if left >= 0 and position.can_carry(card):
            ticks = 0 if left == 0 and self.restarts else self.length - left
            others = [grant for grant in card.grants if grant.words is not self]
            card.grants = [*others, Grant(stats.TICKS, ticks, stats.FOR_GOOD, NOBODY, self)]
        return left == 0


class Timed(Reacting):
    countdown: Countdown

    def guard(self, holder: Holder) -> AnyCondition | None:
        return self.countdown


class Once(Timed):
    stored_as: ClassVar = "once"
    en: ClassVar = ("only once, {trigger@any_trigger}, {body}",)
    ko: ClassVar = ("<한 번만,|다음에> {trigger@any_trigger:when} {body}",)

    def prepare(self) -> None:
        self.countdown = Countdown(1, False)


class After(Timed):
    stored_as: ClassVar = "after"
    en: ClassVar[tuple[str, ...]] = ("after {n} turn/turns, {trigger@turn}, {body}",)
    ko: ClassVar[tuple[str, ...]] = ("{n}턴 후, {trigger@turn} {body}",)
    keywords: ClassVar = ("timer",)
    n: int

    def prepare(self) -> None:
        self.countdown = Countdown(max(self.n, 1), False)


class Every(After):
    stored_as: ClassVar = "every"
    en: ClassVar = ("every {n} turn/turns, {trigger@turn}, {body}",)
    ko: ClassVar = ("{n}턴마다, {trigger@turn} {body}",)

    def prepare(self) -> None:
        self.countdown = Countdown(max(self.n, 1), True)


class Timer(After):
    stored_as: ClassVar = "timer"
    en: ClassVar = ("Timer {n}: {body}",)
    ko: ClassVar = ("타이머 {n}: {body}",)

    def prepare(self) -> None:
        super().prepare()
        self.trigger = YourTurnEnds()
