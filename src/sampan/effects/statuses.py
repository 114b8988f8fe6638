"""A game's own statuses, which its table of words lists. A keyword that is given to a card is a status too."""

from typing import ClassVar, Final

from sampan.effects import stats
from sampan.effects.conditions import OfCards
from sampan.effects.position import AnyEffectPosition
from sampan.effects.targets import ByAmount, OnCards
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Filter

_BEARERS: Final = ("unit", "leader", "artifact")


class GiveStatus(OnCards[AnyEffectPosition, Card]):
    stored_as: ClassVar = "give_status"
    en: ClassVar[tuple[str, ...]] = (
        "gain <|a >{status}",
        "give {target:short} <|a >{status}",
        "give {status} to {target}",
    )
    ko: ClassVar[tuple[str, ...]] = (
        "{status}을/를 <획득한다|얻는다>",
        "{target}에게 {status}<| 능력>을/를 <준다|부여한다>",
    )
    implied: ClassVar = {"target": "self"}
    touches: ClassVar = _BEARERS
    status: int

    def touch(self, position: AnyEffectPosition, frame: Frame, card: Card, source: Card) -> None:
        position.give_status(card, self.status, 1, source)


class GiveCounted(ByAmount[AnyEffectPosition, Card]):
    """Give so much of a status that adds up."""

    stored_as: ClassVar = "give_counted"
    en: ClassVar = (
        "give {target:short} {status@counted_status} {amount:number}",
        "give {status@counted_status} {amount:number} to {target}",
        "give {target} {status@counted_status} equal to {amount}",
        "give {target} {status@counted_status} <({amount})|for {amount} turns>",
        "give {target} {amount} {status@counted_status}",
    )
    ko: ClassVar = (
        "{target}에게 {status@counted_status} {amount:number}<|개>을/를 <준다|부여한다>",
        "{target}에게 {status@counted_status}을/를 {amount}<만큼|개|> <준다|부여한다>",
    )
    touches: ClassVar = ("unit",)
    aspect: ClassVar = "duration"
    status: int

    def acts_by(self, amount: int) -> bool:
        # A card that resists the status says so, whatever the amount.
        return amount >= 0

    def change(self, position: AnyEffectPosition, frame: Frame, card: Card, amount: int, source: Card) -> None:
        position.give_status(card, self.status, amount, source)

    def each_worth(self) -> float:
        return 0.5 + 0.7 * self.amount.usual()


class RemoveStatus(OnCards[AnyEffectPosition, Card]):
    stored_as: ClassVar = "remove_status"
    en: ClassVar[tuple[str, ...]] = ("remove {status@any_status} from {target}",)
    ko: ClassVar[tuple[str, ...]] = ("{target}의 {status@any_status}을/를 <제거한다|없앤다>",)
    touches: ClassVar = _BEARERS
    status: int

    def can_do(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return self.reaches(position, frame, card) and position.status(card, self.status) > 0

    def touch(self, position: AnyEffectPosition, frame: Frame, card: Card, source: Card) -> None:
        position.remove_status(card, self.status, source)

    def each_worth(self) -> float:
        return 0.5


class Purify(OnCards[AnyEffectPosition, Card]):
    """Take away the game's own statuses, and every keyword and ability that the card was given."""

    stored_as: ClassVar = "purify"
    en: ClassVar = ("purify {target}", "remove <all|every> <statuses|status|status counters> from {target}")
    ko: ClassVar = ("{target}을/를 정화한다", "{target}의 <모든 |><상태를|상태 이상을> <|모두 ><제거한다|없앤다>")
    keywords: ClassVar = ("purify",)
    touches: ClassVar = _BEARERS

    def touch(self, position: AnyEffectPosition, frame: Frame, card: Card, source: Card) -> None:
        had_statuses = position.clear_statuses(card)
        kept = [grant for grant in card.grants if grant.stat != stats.ABILITY or grant.duration == stats.LENT]
        had_abilities = len(kept) < len(card.grants)
        if had_abilities:
            position.set_grants(card, kept)
        if had_statuses or had_abilities:
            position.emit("cleanse", card.side, card, source)

    def each_worth(self) -> float:
        return 1.2


class WithStatus(Filter[AnyEffectPosition, Card]):
    stored_as: ClassVar = "with_status"
    en: ClassVar = ("{noun} with <|a >{status@any_status}",)
    ko: ClassVar = (
        "{status@any_status}이/가 있는 {noun}",
        "{status@any_status}을/를 가진 {noun}",
        "{status@any_status} 상태<인|의> {noun}",
    )
    is_clause: ClassVar = True
    rank: ClassVar = 25
    reads: ClassVar = ("stats",)
    parse_penalty: ClassVar = 1
    status: int

    def keeps(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return position.status(card, self.status) > 0


class HasStatus(OfCards):
    stored_as: ClassVar = "has_status"
    en: ClassVar = ("{pronoun@tested:named}< has/have| is|'s| has a> {status@any_status}",)
    ko: ClassVar = ("{pronoun@tested:named}에게 {status@any_status}이/가 <있다면|있으면>",)
    # "It is spying" asks for a state.
    parse_penalty: ClassVar = 1
    status: int

    def passes(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return position.status(card, self.status) > 0
