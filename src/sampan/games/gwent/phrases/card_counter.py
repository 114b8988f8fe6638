"""A card's own Counter and Timer, and the card that it remembers."""

from typing import ClassVar, cast

from sampan.effects.amounts import LARGEST_AMOUNT, AnyAmount, Measure
from sampan.effects.pronouns import Known
from sampan.effects.stats import FOR_GOOD, TICKS
from sampan.engine.card import Card, Grant
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.phrase import Ability, Effect
from sampan.engine.position import AnyPosition
from sampan.games.gwent.phrases.effects import OnGwentCards
from sampan.games.gwent.phrases.triggers import OwnEvent
from sampan.games.gwent.rules import notes
from sampan.games.gwent.rules.cards import HAS_COUNTER, GwentCard
from sampan.games.gwent.rules.events import COUNTED_OUT
from sampan.games.gwent.rules.installing import Installer
from sampan.games.gwent.rules.position import GwentPosition


class Counter(Ability[Installer]):
    stored_as: ClassVar = "counter"
    category: ClassVar = "card_keyword"
    en: ClassVar = ("Counter<:|> {n}",)
    ko: ClassVar = ("카운터<:|> {n}",)
    keywords: ClassVar = ("counter",)
    n: int

    def install(self, holder: Installer) -> None:
        holder.face.counter = self.n
        holder.face.traits |= HAS_COUNTER


class CounterValue(Measure):
    stored_as: ClassVar = "counter_value"
    category: ClassVar = "simple_measure"
    en: ClassVar = ("the Counter<|'s value>",)
    ko: ClassVar = ("카운터 수치",)
    keywords: ClassVar = ("counter",)
    reads: ClassVar = ("tokens",)

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        return cast(GwentCard, position.cards[frame.source]).counter() * frame.scale


def _set_counter(position: GwentPosition, card: GwentCard, wanted: int) -> None:
    counter = max(0, min(wanted, LARGEST_AMOUNT))
    if counter != card.counter():
        card.note(notes.COUNTER_CHANGE, counter - card.printed.counter)
        position.emit_change("counter", card, None, counter)
        if counter == 0 and card.printed.reactions.events & COUNTED_OUT:
            position.reveal(card)
            position.alert(card, COUNTED_OUT, card)


class OnCounter(Effect[GwentPosition]):
    keywords: ClassVar = ("counter",)

    def wanted(self, position: GwentPosition, frame: Frame, card: GwentCard) -> int:
        raise NotImplementedError

    def run(self, position: GwentPosition, frame: Frame) -> None:
        card = position.cards[frame.source]
        before, wanted = card.counter(), self.wanted(position, frame, card)
        if position.question is None:
            _set_counter(position, card, wanted)
        frame.note("removal", max(before - card.counter(), 0))

    def is_silent_when_hidden(self) -> bool:
        return True


class ChangeCounter(OnCounter):
    stored_as: ClassVar = "change_counter"
    category: ClassVar = "scalable"
    en: ClassVar = ("{change_sign} the Counter by {amount}",)
    ko: ClassVar = ("카운터를 {amount}만큼 {change_sign}시킨다",)
    gives: ClassVar = ("removal",)
    change_sign: int
    amount: AnyAmount

    def wanted(self, position: GwentPosition, frame: Frame, card: GwentCard) -> int:
        return card.counter() + self.change_sign * self.amount.of(position, frame, None)


class LowerOtherCounter(OnGwentCards):
    stored_as: ClassVar = "lower_other_counter"
    en: ClassVar = ("decrease the Counter of {target@in_pile:within} by {n}",)
    ko: ClassVar = ("{target@in_pile:within}의 카운터를 {n}만큼 줄인다",)
    keywords: ClassVar = ("counter",)
    touches: ClassVar = ("pile",)
    n: int

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return card.counter() > 0

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        _set_counter(position, card, card.counter() - self.n)


class SetCounter(OnCounter):
    stored_as: ClassVar = "set_counter"
    en: ClassVar = ("set the Counter to {amount}",)
    ko: ClassVar = ("카운터를 {amount}(으)로 맞춘다",)
    amount: AnyAmount

    def wanted(self, position: GwentPosition, frame: Frame, card: GwentCard) -> int:
        return self.amount.of(position, frame, None)


class ResetCounter(OnCounter):
    stored_as: ClassVar = "reset_counter"
    en: ClassVar = ("<refresh|reset> the Counter",)
    ko: ClassVar = ("카운터를 다시 채운다",)

    def wanted(self, position: GwentPosition, frame: Frame, card: GwentCard) -> int:
        return card.printed.counter


class CounterRunsOut(OwnEvent):
    stored_as: ClassVar = "counter_runs_out"
    en: ClassVar = ("when <the |>Counter reaches 0",)
    ko: ClassVar = ("카운터가 0이 된다",)
    event: ClassVar = COUNTED_OUT
    keywords: ClassVar = ("counter",)
    leaves_in: ClassVar = "anywhere"


class ResetTimer(Effect[GwentPosition]):
    stored_as: ClassVar = "reset_timer"
    en: ClassVar = ("reset the Timer",)
    ko: ClassVar = ("타이머를 처음으로 되돌린다",)
    keywords: ClassVar = ("timer",)

    def run(self, position: GwentPosition, frame: Frame) -> None:
        card = position.cards[frame.source]
        card.grants = [grant for grant in card.grants if grant.stat != TICKS]

    def worth(self) -> float:
        return 2.0


class ShortenTimer(Effect[GwentPosition]):
    """A Timer keeps at least 1, so that it still runs out at the end of a turn."""

    stored_as: ClassVar = "shorten_timer"
    category: ClassVar = "scalable"
    en: ClassVar = ("<reduce|decrease|lower> the Timer by {n}",)
    ko: ClassVar = ("타이머를 {n}만큼 줄인다",)
    keywords: ClassVar = ("timer",)
    n: int

    def run(self, position: GwentPosition, frame: Frame) -> None:
        card = position.cards[frame.source]
        for timer in card.printed.timers:
            left = timer.left_on(card)
            ticks = Grant(TICKS, timer.length - max(left - self.n * frame.scale, min(left, 1)), FOR_GOOD, NOBODY, timer)
            card.grants = [*[grant for grant in card.grants if grant.words is not timer], ticks]


class Remember(OnGwentCards):
    stored_as: ClassVar = "remember"
    en: ClassVar = ("remember {target@pronoun}",)
    ko: ClassVar = ("{target@pronoun}을/를 기억한다",)
    keywords: ClassVar = ("remembered",)
    touches: ClassVar = ()

    def reaches(self, position: GwentPosition, frame: Frame, card: GwentCard) -> bool:
        return True

    def touch(self, position: GwentPosition, frame: Frame, card: GwentCard, source: GwentCard) -> None:
        source.note(notes.REMEMBERED, card.index + 1)

    def each_worth(self) -> float:
        return 0.0


class Remembered(Known):
    stored_as: ClassVar = "remembered"
    en: ClassVar = ("the remembered <card|unit>",)
    ko: ClassVar = ("기억한 <카드|유닛>",)
    keywords: ClassVar = ("remembered",)
    card_place: ClassVar = "anywhere"

    def indexes(self, position: AnyPosition, frame: Frame) -> list[int]:
        noted = cast(GwentCard, position.cards[frame.source]).noted(notes.REMEMBERED)
        frame.next_it = [noted - 1] if noted else []
        return frame.next_it
