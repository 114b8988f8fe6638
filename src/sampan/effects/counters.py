"""Counters on a card, and changes to the numbers in its abilities. Both stay until the card leaves play."""

from typing import ClassVar

from sampan.effects import stats
from sampan.effects.amounts import LARGEST_AMOUNT, Measure
from sampan.effects.position import AnyEffectPosition
from sampan.effects.pronouns import Known
from sampan.effects.targets import ByAmount, OnCards
from sampan.engine.card import Card, Grant
from sampan.engine.frame import Frame
from sampan.engine.phrase import Filter
from sampan.engine.position import AnyPosition


def counters_on(card: Card, counter: int) -> int:
    """How many counters of a kind a card has. Text that names no kind counts all."""
    if counter != stats.PLAIN_COUNTER:
        return card.granted(counter)
    return sum(grant.size for grant in card.grants if stats.FIRST_COUNTER <= grant.stat <= stats.PLAIN_COUNTER)


class OnCounters(OnCards[AnyEffectPosition, Card]):
    keywords: ClassVar = ("marker",)
    touches: ClassVar = ("unit", "leader", "artifact", "nexus", "off_board")
    counter: int

    def reaches(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return position.is_in_play(card) or position.is_beside_board(card)


class PutCounters(OnCounters):
    stored_as: ClassVar = "put_counters"
    category: ClassVar = "scalable"
    en: ClassVar = ("<put|place> {count} {counter} on {target}", "give {target} {count} {counter}")
    ko: ClassVar = (
        "{target}<에게|에> {counter}을/를 {count} 개 <놓는다|올린다>",
        "{target}<에게|에> {counter} {count} <개|>을/를 <놓는다|올린다>",
    )
    count: int

    def touch(self, position: AnyEffectPosition, frame: Frame, card: Card, source: Card) -> None:
        position.grant(card, Grant(self.counter, self.count * frame.scale, stats.FOR_GOOD, frame.source))

    def each_worth(self) -> float:
        return float(self.count)


def _remove(position: AnyEffectPosition, frame: Frame, card: Card, kind: int, most: int) -> int:
    held = card.granted(kind)
    removed = min(held, most)
    if removed:
        position.set_counter(card, kind, held - removed, frame.source)
        if removed == held:
            position.emit("unmark", card.side, card, detail=position.stat_name(kind))
        else:
            position.emit("uncount", card.side, card, None, removed, position.stat_name(kind))
    return removed


class RemoveAllCounters(OnCounters):
    stored_as: ClassVar = "remove_all_counters"
    en: ClassVar[tuple[str, ...]] = ("remove all {counter:plural} from {target}",)
    ko: ClassVar[tuple[str, ...]] = ("{target}의 {counter}을/를 모두 <없앤다|제거한다>",)
    gives: ClassVar = ("removal",)

    def removed(self, frame: Frame, held: int) -> int:
        return held

    def reaches(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return super().reaches(position, frame, card) and counters_on(card, self.counter) > 0

    def resolve(self, position: AnyEffectPosition, frame: Frame) -> None:
        is_any = self.counter == stats.PLAIN_COUNTER
        kinds = list(range(self.counter, stats.FIRST_COUNTER - 1, -1)) if is_any else [self.counter]
        total = 0
        for card in self.reached(position, frame):
            left = self.removed(frame, counters_on(card, self.counter))
            total += left
            for kind in kinds:
                left -= _remove(position, frame, card, kind, left)
        if self.tracked_as is not None:
            frame.note("removal", total)

    def each_worth(self) -> float:
        return 0.0


class RemoveCounters(RemoveAllCounters):
    stored_as: ClassVar = "remove_counters"
    category: ClassVar = "scalable"
    en: ClassVar = ("remove {count} {counter} from {target}",)
    ko: ClassVar = ("{target}의 {counter}을/를 {count} 개 <없앤다|제거한다>",)
    count: int

    def removed(self, frame: Frame, held: int) -> int:
        return min(self.count * frame.scale, held)

    def can_do(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return self.reaches(position, frame, card) and counters_on(card, self.counter) >= self.count * frame.scale


class CountersOn(Measure):
    stored_as: ClassVar = "counters_on"
    en: ClassVar = ("the number of {counter:plural} on {pronoun:named}",)
    ko: ClassVar = ("{pronoun:named}의 {counter} 수",)
    reads: ClassVar = ("stats",)
    of_target: ClassVar = "the number of its own {counter}"
    pronoun: Known
    counter: int

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        total = sum(counters_on(card, self.counter) for card in self.pronoun.in_passing(position, frame))
        return min(total * frame.scale, LARGEST_AMOUNT)


class CountersOnEach(Measure):
    """For each of an effect's targets, its own counters."""

    stored_as: ClassVar = "counters_on_each"
    en: ClassVar = ("the number of its/their own {counter:plural}",)
    ko: ClassVar = ("<각자|각각>의 {counter} 수",)
    reads: ClassVar = ("stats",)
    counter: int

    def of(self, position: AnyPosition, frame: Frame, target: Card | None) -> int:
        card = position.cards[frame.source] if target is None else target
        return min(counters_on(card, self.counter) * frame.scale, LARGEST_AMOUNT)


class WithCounter(Filter[AnyPosition, Card]):
    stored_as: ClassVar = "with_counter"
    en: ClassVar = ("{noun} with a {counter:singular}",)
    ko: ClassVar = ("{counter}이/가 <있는|놓인> {noun}",)
    keywords: ClassVar = ("marker",)
    is_clause: ClassVar = True
    rank: ClassVar = 20
    reads: ClassVar = ("stats",)
    counter: int

    def keeps(self, position: AnyPosition, frame: Frame, card: Card) -> bool:
        return counters_on(card, self.counter) > 0


class ChangeNumber(ByAmount[AnyEffectPosition, Card]):
    """Add to every amount of one kind in the targets' abilities. `change_sign` is 1 to raise, and -1 to lower."""

    stored_as: ClassVar = "change_number"
    en: ClassVar = (
        "{change_sign} the {number} of {target:named} by {amount}",
        "{change_sign} {target@pronoun:named}'s {number} by {amount}",
    )
    ko: ClassVar = ("{target:named}의 {number}을/를 {amount}<만큼|> {change_sign}<시킨다|한다>",)
    keywords: ClassVar = ("changed_number",)
    touches: ClassVar = ("unit", "leader", "artifact", "nexus", "off_board")
    change_sign: int
    number: int

    def reaches(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return position.is_in_play(card) or position.is_beside_board(card)

    def change(self, position: AnyEffectPosition, frame: Frame, card: Card, amount: int, source: Card) -> None:
        total = card.granted(self.number) + self.change_sign * amount
        position.set_counter(card, self.number, max(-LARGEST_AMOUNT, min(total, LARGEST_AMOUNT)), frame.source)
        position.emit("grant", card.side, card, source, self.change_sign * amount, position.stat_name(self.number))
