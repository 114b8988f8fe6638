"""Lasting abilities and replacements. Both lend a modifier to the cards that they speak of, while they apply."""

from typing import Any, ClassVar, Final, Protocol, final

from sampan.effects import stats
from sampan.effects.conditions import AnyCondition
from sampan.effects.flow import Step, Steps
from sampan.effects.position import AnyEffectPosition
from sampan.effects.pronouns import Self
from sampan.effects.targets import OnCards
from sampan.engine.card import Card, Grant, is_among
from sampan.engine.frame import NOBODY, Frame
from sampan.engine.limits import ENDLESS
from sampan.engine.phrase import Ability, Condition, Phrase, Selector, Trigger
from sampan.engine.position import AnyPosition

NO_STEPS: Final[Steps] = []
# Lasting abilities that lend each other multiply. Past so many cards looked at in one pass, the match is a draw.
_MOST_TRIES: Final = 10_000
# For asking a fixed size, which reads nothing of it.
_NO_FRAME: Final = Frame(NO_STEPS, NOBODY, 0)


class Modifier(Phrase):
    """What an aura or an effect gives a card: so much of a stat."""

    category: ClassVar[str] = "perk"

    def which(self) -> int:
        raise NotImplementedError

    def size(self, position: AnyPosition, frame: Frame) -> int:
        """It must always be the same for a modifier that has no parts, `reads` nothing and is not personal."""
        return 1

    def is_personal(self) -> bool:
        """Whether its size differs from card to card."""
        return False

    def size_on(self, position: AnyPosition, frame: Frame, card: Card) -> int:
        return self.size(position, frame)

    def singles(self) -> "list[Modifier]":
        """This modifier split into modifiers of one stat each."""
        return [self]

    def give(self, position: AnyEffectPosition, card: Card, grant: Grant) -> None:
        position.grant(card, grant)

    def auras(self) -> "list[Aura]":
        """The lasting abilities that a card has by having this modifier."""
        return NO_AURAS

    def worth(self) -> float:
        return 1.0


def speaks_of_holder(modifier: Modifier) -> bool:
    return any("it" in type(part).needs for part in modifier.walk())


def size_for_holder(modifier: Modifier, position: AnyPosition, frame: Frame, card: Card) -> int:
    """Within a modifier, "it" is the card that has the modifier."""
    spoken_of, frame.it = frame.it, [card.index]
    size = modifier.size(position, frame)
    frame.it = spoken_of
    return size


@final
class Aura:
    def __init__(self, target: Selector[Any, Any], modifier: Modifier) -> None:
        self.target = target
        self.modifier = modifier
        self.stat = modifier.which()
        self.is_personal = modifier.is_personal()
        self.has_fixed_size = not (self.is_personal or modifier.parts or type(modifier).reads)
        self.is_on_source = isinstance(target, Self)
        # Whether what it gives can change while the cards in play stay as they are.
        self.is_conditional = any(_is_conditional(part) for part in target.walk() + modifier.walk())
        self.reads_stats = self.is_conditional or target.may_read("stats") or modifier.may_read("stats")

    def fixed_size(self, position: AnyPosition) -> int:
        return self.modifier.size(position, _NO_FRAME)

    def is_constant(self) -> bool:
        """Whether it gives the same to its own card, whatever else happens."""
        return self.is_on_source and self.has_fixed_size

    def lend(self, position: AnyEffectPosition, source: Card, pool: list[Card], loans: "list[Loan]") -> None:
        if self.is_constant():
            if is_among(source, pool) and position.can_touch(source.side, source.side):
                loans.append(self._loan(source, source, self.fixed_size(position)))
            return
        frame = Frame(NO_STEPS, source.index, source.side)
        found: list[Card] = self.target.find(position, frame, pool)
        for card in found:
            if position.can_touch(source.side, card.side):
                loans.append(self._loan(source, card, self.modifier.size_on(position, frame, card)))

    def _loan(self, source: Card, card: Card, size: int) -> "Loan":
        return Loan(card, Grant(self.stat, size, stats.LENT, source.index, self.modifier))


NO_AURAS: Final[list[Aura]] = []


def _is_conditional(part: Phrase) -> bool:
    reads = type(part).reads
    return isinstance(part, Condition) or type(part).is_quote or "piles" in reads or "tokens" in reads


@final
class Loan:
    """What an aura is about to lend to a card. Loans wait until all are known, so that no aura sees another's."""

    def __init__(self, card: Card, grant: Grant) -> None:
        self.card = card
        self.grant = grant


def lends_auras(grant: Grant) -> bool:
    words = grant.words
    return grant.stat == stats.ABILITY and isinstance(words, Modifier) and len(words.auras()) > 0


def loans_through(position: AnyEffectPosition, abilities: list[Loan]) -> list[Loan]:
    """What is lent by the lasting abilities that these cards have been given or lent."""
    loans: list[Loan] = []
    tries = 0
    for held in abilities:
        words = held.grant.words
        if held.grant.stat == stats.ABILITY and isinstance(words, Modifier):
            for aura in words.auras():
                pool = position.in_scope(Frame(NO_STEPS, held.card.index, held.card.side))
                tries += len(pool)
                if tries > _MOST_TRIES:
                    position.exceed(ENDLESS)
                    return []
                aura.lend(position, held.card, pool, loans)
    # Not counted as work, which must not depend on how often stats are worked out.
    position.note_bulk(tries >> 2)
    return loans


class Holder(Protocol):
    """What abilities are installed in: a face, or the part of one that a column describes."""

    def add_reaction(self, trigger: Trigger[Any, Any], body: Step, guard: AnyCondition | None) -> None: ...

    def add_aura(self, target: Selector[Any, Any], modifier: Modifier) -> None: ...

    def add_keyword(self, keyword: str) -> None: ...

    def next_limit(self) -> int:
        """The number for the next limited ability, or -1 if the abilities are granted ones."""
        ...


class WithAuras(Ability[Any]):
    """An ability that may be a lasting one, or hold some."""

    def lasting(self) -> list[Aura]:
        raise NotImplementedError


def auras_in(ability: object) -> list[Aura]:
    return ability.lasting() if isinstance(ability, WithAuras) else []


class Lasting(WithAuras):
    stored_as: ClassVar = "lasting"
    category: ClassVar = "passive"
    en: ClassVar[tuple[str, ...]] = ("{target:named} {modifier@perk}",)
    ko: ClassVar[tuple[str, ...]] = ("{target:named}은/는 {modifier@perk}", "{target:named}이/가 {modifier@perk}")
    forbids: ClassVar = ("choice",)
    touches: ClassVar = ("unit", "leader", "artifact", "nexus", "corpse")
    target: Selector[Any, Any]
    modifier: Modifier

    def holders(self) -> Selector[Any, Any]:
        return self.target

    def lasting(self) -> list[Aura]:
        return [Aura(self.holders(), part) for part in self.modifier.singles()]

    def install(self, holder: Holder) -> None:
        holder.add_aura(self.holders(), self.modifier)


class Provided(Selector[AnyPosition, Card]):
    def __init__(self, condition: AnyCondition, target: Selector[Any, Any]) -> None:
        super().__init__()
        self.condition = condition
        self.target = target
        self.parts = [condition, target]

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return self.target.find(position, frame, pool) if self.condition.holds(position, frame) else []

    def usual_count(self) -> float:
        return 0.6 * self.target.usual_count()


class While(Lasting):
    stored_as: ClassVar = "while"
    en: ClassVar = (
        "<while|as long as|if> {condition@test}, {target:named} {modifier@perk}",
        "{target:named} {modifier@perk} <while|as long as|if> {condition@test}",
    )
    ko: ClassVar = (
        "{condition@test} {target:named}은/는 {modifier@perk}",
        "{condition@test} {target:named}이/가 {modifier@perk}",
    )
    condition: AnyCondition

    def holders(self) -> Selector[Any, Any]:
        return Provided(self.condition, self.target)


class Granting(OnCards[AnyEffectPosition, Card]):
    """Give the targets a modifier. It works out its size for every target before it changes any."""

    stored_as: ClassVar = "grant_for_a_while"
    en: ClassVar = ("{target:named} {modifier@perk} {duration}", "{duration}, {target:named} {modifier@perk}")
    ko: ClassVar = (
        "{duration} {target:named}은/는 {modifier@perk}",
        "{duration} {target:named}이/가 {modifier@perk}",
        "{target:named}은/는 {duration} {modifier@perk}",
    )
    touches: ClassVar = ("unit", "leader", "artifact", "nexus")
    modifier: Modifier
    duration: int

    def resolve(self, position: AnyEffectPosition, frame: Frame) -> None:
        loans = [
            Loan(card, Grant(part.which(), part.size_on(position, frame, card), self.duration, frame.source, part))
            for card in self.reached(position, frame)
            for part in self.modifier.singles()
        ]
        for loan in loans if position.question is None else []:
            words = loan.grant.words
            assert isinstance(words, Modifier)
            words.give(position, loan.card, loan.grant)

    def each_worth(self) -> float:
        return 0.7 * self.modifier.worth()
