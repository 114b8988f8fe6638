"""Which of the cards that fit a noun an effect touches: all, chosen, random, or ranked by a stat."""

from collections.abc import Callable
from typing import Any, ClassVar

from sampan.effects.pronouns import Known, Self
from sampan.effects.stats import ATTACK
from sampan.engine.card import Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import OWN, Filter, Noun, Selector
from sampan.engine.position import AnyPosition

AnySelector = Selector[AnyPosition, Card]


class Group(Selector[AnyPosition, Card]):
    category: ClassVar = "group"
    noun: Noun[AnyPosition, Card]


def is_own(target: object) -> bool:
    """Whether the text aims at its player's own cards, which makes harm a cost."""
    if isinstance(target, (Self, Yours)):
        return True
    noun: object = target.noun if isinstance(target, Group) else None
    while isinstance(noun, Filter):
        if type(noun).card_side == OWN:
            return True
        noun = noun.noun
    return False


class Numbered(Group):
    """So many cards. Where the number is its effect's amount, "for each" multiplies it."""

    implied: ClassVar[dict[str, str]] = {"n": "1"}
    aspect: ClassVar = "targets"
    n: int

    def __init__(self) -> None:
        super().__init__()
        self.is_amount = False
        # In a payment, only cards that can pay in full are picked.
        self.can_pay: Callable[[Any, Frame, Any], bool] | None = None

    def fitting(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        cards, can_pay = self.noun.among(position, frame, pool), self.can_pay
        return cards if can_pay is None else [card for card in cards if can_pay(position, frame, card)]

    def wanted(self, position: AnyPosition, frame: Frame) -> int:
        wanted = self.n * frame.scale if self.is_amount else self.n
        return wanted if self.addends is None else max(wanted + self.added(position, frame), 0)

    def usual_count(self) -> float:
        return min(float(self.n), 4.0)


class Chosen(Numbered):
    stored_as: ClassVar = "chosen"
    en: ClassVar[tuple[str, ...]] = ("a {noun}", "{n} {noun}")
    ko: ClassVar[tuple[str, ...]] = ("{noun} <하나|한 장>", "{noun} {n}<개|명|장|>")
    gives: ClassVar = ("it", "choice")

    def __init__(self) -> None:
        super().__init__()
        self.is_optional = False

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        cards = position.choosable(frame.seat, self.fitting(position, frame, pool))
        return position.choose_cards(frame, "target", cards, self.wanted(position, frame), self.is_optional)


class UpTo(Chosen):
    stored_as: ClassVar = "up_to"
    en: ClassVar = ("up to {n} {noun}",)
    ko: ClassVar = ("{noun} 최대 {n}<개|명|장>", "최대 {n}<개|명|장>의 {noun}")

    def prepare(self) -> None:
        self.is_optional = True


class AtRandom(Numbered):
    stored_as: ClassVar = "at_random"
    en: ClassVar = ("a random {noun}", "{n} random {noun}")
    ko: ClassVar = ("무작위 {noun} <하나|한 장>", "무작위 {noun} {n}<개|명|장|>")
    gives: ClassVar = ("it", "choice")

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        left = self.fitting(position, frame, pool)
        return [left.pop(position.roll(frame, len(left))) for _ in range(min(self.wanted(position, frame), len(left)))]

    def usual_count(self) -> float:
        return 0.9 * min(float(self.n), 4.0)


class Each(Group):
    stored_as: ClassVar = "each"
    en: ClassVar = ("<each|every> {noun}", "<all|all the> {noun:plural}")
    wording_for: ClassVar = {"all": 1}
    ko: ClassVar = ("<모든|각> {noun}", "{noun} <모두|전부|전체|각각>")
    is_positional: ClassVar = True

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return self.noun.among(position, frame, pool)

    def usual_count(self) -> float:
        return 2.5


class Yours(Group):
    stored_as: ClassVar = "yours"
    en: ClassVar = ("<your|all your|each of your> {noun:plural}",)
    ko: ClassVar = ("<내|나의|당신의> <|모든 >{noun}",)
    plural: ClassVar = True
    card_side: ClassVar = OWN
    is_positional: ClassVar = True

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return self.noun.among(position, frame, [card for card in pool if card.side == frame.seat])

    def usual_count(self) -> float:
        return 3.0


class Neighbours(Group):
    stored_as: ClassVar = "neighbours"
    en: ClassVar = ("<|the >adjacent {noun:plural}",)
    ko: ClassVar = ("인접한 {noun}",)
    plural: ClassVar = True
    reads: ClassVar = ("neighbours",)
    is_positional: ClassVar = True

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        source = position.cards[frame.source]
        return [card for card in pool if position.are_adjacent(source, card) and self.noun.fits(position, frame, card)]

    def usual_count(self) -> float:
        return 1.5


class NeighboursOfIt(Group):
    stored_as: ClassVar = "neighbours_of_it"
    category: ClassVar = "nearby"
    en: ClassVar[tuple[str, ...]] = ("<the |>{noun:plural} adjacent to it", "its adjacent {noun}")
    ko: ClassVar[tuple[str, ...]] = ("<그|해당> 대상에 인접한 {noun}",)
    needs: ClassVar[tuple[str, ...]] = ("it",)
    plural: ClassVar = True
    of_self: ClassVar = "adjacent {noun}"
    of_pronoun: ClassVar = "the {noun} adjacent to {pronoun}"

    def centres(self, position: AnyPosition, frame: Frame) -> list[Card]:
        return spoken_of(position, frame)

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        centres = self.centres(position, frame)
        near = [card for card in pool if any(position.are_adjacent(centre, card) for centre in centres)]
        return self.noun.among(position, frame, near)

    def usual_count(self) -> float:
        return 1.3


class NeighboursOf(NeighboursOfIt):
    stored_as: ClassVar = "neighbours_of"
    en: ClassVar = ("<the |>{noun:plural} adjacent to {pronoun:named}",)
    ko: ClassVar = ("{pronoun:named}에 인접한 {noun}",)
    needs: ClassVar = ()
    parse_penalty: ClassVar = 1
    pronoun: Known

    def centres(self, position: AnyPosition, frame: Frame) -> list[Card]:
        return self.pronoun.in_passing(position, frame)


def spoken_of(position: AnyPosition, frame: Frame) -> list[Card]:
    """The cards last spoken of; failing those, the running effect's targets; failing those, the card itself."""
    indexes = frame.it if frame.it is not None else frame.next_it if frame.next_it is not None else [frame.source]
    return [position.cards[index] for index in indexes]


class Ranked(Group):
    """The card with the most of a stat, or with the least if `end` is -1. Luck breaks a tie, so nobody is asked."""

    stored_as: ClassVar = "ranked"
    category: ClassVar = "ranked"
    en: ClassVar[tuple[str, ...]] = ("the {end} {noun}", "the {noun} with the {end@extent} {stat}")
    ko: ClassVar[tuple[str, ...]] = (
        "가장 {end@strength} {noun}<| 하나>",
        "{stat}이/가 가장 {end@extent} {noun}<| 하나>",
        "가장 {end} {stat}을/를 가진 {noun}",
    )
    implied: ClassVar = {"stat": "power"}
    gives: ClassVar[tuple[str, ...]] = ("it", "choice")
    reads: ClassVar = ("stats",)
    end: int
    stat: int

    def tied(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return tied_for(position, self.noun.among(position, frame, pool), self.stat, self.end)

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        tied = self.tied(position, frame, pool)
        return tied if len(tied) < 2 else [tied[position.roll(frame, len(tied))]]


class AllTied(Ranked):
    stored_as: ClassVar = "all_tied"
    en: ClassVar = ("all <the|> {end} {noun:plural}", "the {end} {noun}(s)", "all {noun:plural} with the {end} {stat}")
    ko: ClassVar = ("{stat}이/가 가장 {end} 모든 {noun}", "{stat}이/가 가장 {end} {noun}들")
    gives: ClassVar = ("it",)

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return self.tied(position, frame, pool)

    def usual_count(self) -> float:
        return 1.3


def tied_for(position: AnyPosition, cards: list[Card], stat: int, sign: int) -> list[Card]:
    tied: list[Card] = []
    best = 0
    for card in cards:
        value = sign * position.stat(card, stat)
        if not tied or value > best:
            tied = [card]
            best = value
        elif value == best:
            tied.append(card)
    return tied


def strongest(position: AnyPosition, cards: list[Card], sign: int) -> list[Card]:
    """The cards that tie for the most power, or for the least if `sign` is -1."""
    return tied_for(position, cards, ATTACK, sign)


class Both(Selector[AnyPosition, Card]):
    stored_as: ClassVar = "both"
    category: ClassVar = "pair"
    en: ClassVar = ("{target@single} and {target2@target_list}",)
    ko: ClassVar = ("{target@single}와/과 {target2@target_list}", "{target@single} 및 {target2@target_list}")
    plural: ClassVar = True
    target: AnySelector
    target2: AnySelector

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        first = self.target.find(position, frame, pool)
        earlier, frame.it = frame.it, [card.index for card in first]
        second = self.target2.find(position, frame, [card for card in pool if card not in first])
        frame.it = earlier
        return first + second if position.question is None else []

    def usual_count(self) -> float:
        return self.target.usual_count() + self.target2.usual_count()
