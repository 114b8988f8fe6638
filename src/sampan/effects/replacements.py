"""Replacements, and how modifiers change the damage that a card takes. Every game's rules call the functions here."""

from typing import Any, ClassVar, Final

from sampan.effects import stats
from sampan.effects.flow import Step, Steps, worth_of
from sampan.effects.lasting import Aura, Holder, Modifier, WithAuras
from sampan.effects.modifiers import guard_by
from sampan.effects.position import EffectPosition
from sampan.effects.triggers import LIVING
from sampan.engine.card import C, Card, Grant
from sampan.engine.frame import NOBODY, REPLACING, Frame
from sampan.engine.phrase import Selector, Watched
from sampan.engine.position import AnyPosition

NO_LIMIT: Final = -1
# Among simultaneous reactions, it comes first.
_FIRST: Final = -1


class Replacing(Modifier):
    """What happens instead, when something would happen to the card."""

    def __init__(self, happening: int, clause: Step, limit: int) -> None:
        super().__init__()
        self.happening = happening
        self.clause = clause
        self.program: Steps = clause.steps()
        self.limit = limit
        self.number = NOBODY

    def which(self) -> int:
        return self.happening

    def worth(self) -> float:
        return 2.0 + 0.5 * worth_of(self.program)


class Fitting(Selector[AnyPosition, Card]):
    def __init__(self, watched: Watched[Any, Any]) -> None:
        super().__init__()
        self.watched = watched
        self.parts = [watched]

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return [card for card in pool if self.watched.fits(position, frame, card)]


class Replacement(WithAuras):
    stored_as: ClassVar = "replacement"
    category: ClassVar = "passive"
    en: ClassVar = (
        "<if|when> {watched} would {happening}, {clause} instead",
        "{limit@limit_or_none}, <if|when> {watched} would {happening}, {clause} instead",
    )
    ko: ClassVar = (
        "{watched}이/가 {happening} 대신 {clause}",
        "{limit@limit_or_none}, {watched}이/가 {happening} 대신 {clause}",
    )
    implied: ClassVar = {"limit": "every time"}
    keywords: ClassVar = ("replacement",)
    touches: ClassVar = LIVING
    watched: Watched[Any, Any]
    happening: int
    clause: Step
    limit: int
    replacing: Replacing

    def prepare(self) -> None:
        self.replacing = Replacing(self.happening, self.clause, self.limit)
        self.replacing.tree = self.tree

    def lasting(self) -> list[Aura]:
        return [Aura(Fitting(self.watched), self.replacing)]

    def install(self, holder: Holder) -> None:
        if self.limit != NO_LIMIT:
            self.replacing.number = holder.next_limit()
        holder.add_aura(Fitting(self.watched), self.replacing)


def is_replaced(position: EffectPosition[C, Any], card: C, happening: int, amount: int) -> bool:
    """Whether something else happens instead, which this queues. What a replacement does is not replaced again."""
    for grant in card.modifiers():
        words = grant.words
        if grant.stat != happening or not isinstance(words, Replacing):
            continue
        if any(frame.cause == REPLACING for frame in position.stack):
            return False
        giver = position.cards[grant.giver]
        granted = words.clause if words.number == NOBODY else None
        if words.limit == NO_LIMIT or position.use_limit(giver, words.number, words.limit, granted):
            frame = Frame(words.program, giver.index, giver.side)
            frame.set_subject(card.index)
            frame.amount, frame.cause, frame.order = amount, REPLACING, _FIRST
            position.emit("replace", card.side, card, giver)
            position.enqueue(frame)
            return True
    return False


def guardian_of(position: EffectPosition[C, Any], card: C) -> C:
    """Who takes a card's damage. Damage is redirected once only."""
    for grant in card.modifiers():
        guard = guard_by(position, card, grant) if grant.stat == stats.GUARDED else None
        if guard is not None:
            position.emit("guard", card.side, card, guard)
            return guard
    return card


def after_prevention(position: EffectPosition[C, Any], card: C, amount: int, source: C | None, is_unhurt: bool) -> int:
    """What is left of some damage after the card's limits, replacements and shields, which this uses up."""
    dealt = 0 if is_unhurt else amount
    for grant in card.modifiers():
        if grant.stat == stats.MOST_DAMAGE:
            dealt = min(dealt, grant.size)
    if dealt and is_replaced(position, card, stats.WOULD_TAKE_DAMAGE, dealt):
        return 0
    if card.granted(stats.SHIELD):
        dealt = _after_shields(card, dealt)
    if dealt < amount:
        position.emit("prevent", card.side, card, source, amount - dealt)
    return dealt


def _after_shields(card: Card, amount: int) -> int:
    kept: list[Grant] = []
    for grant in card.grants:
        used = min(amount, grant.size) if grant.stat == stats.SHIELD else 0
        amount -= used
        if not used:
            kept.append(grant)
        elif used < grant.size:
            kept.append(Grant(stats.SHIELD, grant.size - used, grant.duration))
    card.grants = kept
    return amount
