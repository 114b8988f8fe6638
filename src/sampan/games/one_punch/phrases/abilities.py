"""The One-Punch Man TCG's range, specials and activated abilities."""

from typing import ClassVar

from sampan.effects.flow import Step, worth_of
from sampan.effects.replacements import NO_LIMIT
from sampan.effects.stats import THIS_TURN
from sampan.engine.phrase import Ability, Phrase
from sampan.games.one_punch.phrases.prices import Paying, Price
from sampan.games.one_punch.rules import cards
from sampan.games.one_punch.rules.cards import Activated, PunchAbilitySet


def _add(
    holder: PunchAbilitySet,
    body: Step,
    energy: int,
    timing: int,
    limit: int,
    is_special: bool = False,
    price: Price | None = None,
) -> None:
    ability = Activated(body.steps(), energy, timing, limit, is_special)
    if price is not None:
        ability.price, ability.is_repeatable = Paying(price), limit == NO_LIMIT
    ability.given_as = body if holder.is_granted else None
    holder.activated.append(ability)
    holder.worth += 0.1 * max(worth_of(ability.steps) - 0.3 * ability.energy - (price.usual() if price else 0.0), 0.0)


class Range(Ability[PunchAbilitySet]):
    stored_as: ClassVar = "range"
    en: ClassVar = ("range<|:> {n}",)
    ko: ClassVar = ("<사거리|사정거리><|:> {n}",)
    needs: ClassVar = ("unit", "printed")
    keywords: ClassVar = ("range",)
    n: int

    def install(self, holder: PunchAbilitySet) -> None:
        holder.range = self.n


class Special(Ability[PunchAbilitySet]):
    stored_as: ClassVar = "special"
    en: ClassVar = ("special <({n})|{n}|({n} energy)>: {body}",)
    ko: ClassVar = ("필살기 <({n})|{n}>: {body}",)
    needs: ClassVar = ("unit",)
    keywords: ClassVar = ("special",)
    n: int
    body: Step

    def install(self, holder: PunchAbilitySet) -> None:
        _add(holder, self.body, self.n, cards.OWN_TURN, THIS_TURN, True)


class PaidEffect(Phrase):
    """An effect, and the energy that it costs."""

    stored_as: ClassVar = "paid_effect"
    category: ClassVar[str] = "paid_effect"
    en: ClassVar[tuple[str, ...]] = ("{body}", "pay {n} energy<| token>: {body}")
    ko: ClassVar[tuple[str, ...]] = ("{body}", "에너지 {n}<|개><|을/를> <지불|지불한다|소모>: {body}")
    implied: ClassVar = {"n": "0"}
    n: int
    body: Step

    def add_to(self, holder: PunchAbilitySet, timing: int, limit: int) -> None:
        _add(holder, self.body, self.n, timing, limit)


class PricedEffect(PaidEffect):
    stored_as: ClassVar = "priced_effect"
    en: ClassVar = ("{price}: {body}",)
    ko: ClassVar = ("{price}: {body}",)
    implied: ClassVar = {}
    price: Price

    def add_to(self, holder: PunchAbilitySet, timing: int, limit: int) -> None:
        _add(holder, self.body, 0, timing, limit, False, self.price)


class LimitedAbility(Ability[PunchAbilitySet]):
    stored_as: ClassVar = "limited"
    en: ClassVar = (
        "{limit}: {paid_effect}",
        "{limit}, {timing}: {paid_effect}",
        "{timing}, {limit}: {paid_effect}",
    )
    ko: ClassVar = (
        "{limit}: {paid_effect}",
        "{limit}, {timing}: {paid_effect}",
        "{timing}, {limit}: {paid_effect}",
    )
    implied: ClassVar = {"timing": "at any time"}
    keywords: ClassVar = ("ability",)
    limit: int
    timing: int
    paid_effect: PaidEffect

    def install(self, holder: PunchAbilitySet) -> None:
        self.paid_effect.add_to(holder, self.timing, self.limit)


class TimedAbility(Ability[PunchAbilitySet]):
    """An activated ability that prints whose turn it is for, and not how often it may be used (OP-14)."""

    stored_as: ClassVar = "timed_ability"
    en: ClassVar = ("{timing}: {paid_effect}",)
    ko: ClassVar = ("{timing}: {paid_effect}",)
    keywords: ClassVar = ("ability",)
    timing: int
    paid_effect: PaidEffect

    def install(self, holder: PunchAbilitySet) -> None:
        self.paid_effect.add_to(holder, self.timing, NO_LIMIT)


class PaidAbility(Ability[PunchAbilitySet]):
    """An activated ability with an energy cost and no printed limit (OP-14)."""

    stored_as: ClassVar = "paid_ability"
    en: ClassVar = ("pay {n} energy<| token>: {body}",)
    ko: ClassVar = ("에너지 {n}<|개><|을/를> <지불|지불한다|소모>: {body}",)
    keywords: ClassVar = ("ability",)
    n: int
    body: Step

    def install(self, holder: PunchAbilitySet) -> None:
        _add(holder, self.body, self.n, cards.ANY_TURN, NO_LIMIT)


class PricedAbility(Ability[PunchAbilitySet]):
    """An activated ability with another cost than energy, and no printed limit (OP-14)."""

    stored_as: ClassVar = "priced_ability"
    en: ClassVar = ("{price}: {body}",)
    ko: ClassVar = ("{price}: {body}",)
    keywords: ClassVar = ("ability",)
    price: Price
    body: Step

    def install(self, holder: PunchAbilitySet) -> None:
        _add(holder, self.body, 0, cards.ANY_TURN, NO_LIMIT, False, self.price)
