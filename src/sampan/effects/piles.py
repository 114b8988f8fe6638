"""Cards in hands, decks and graveyards."""

from typing import Any, ClassVar, Final

from sampan.effects.conditions import OfCards
from sampan.effects.nouns import AnyCard, AnyNoun, InState
from sampan.effects.position import ANY_OWN_CARD, IN_DECK, IN_OWN_GRAVE, IS_PRIVATE, AnyEffectPosition
from sampan.effects.pronouns import Known, Self
from sampan.effects.selectors import Chosen, Numbered, UpTo
from sampan.engine.card import BOARD, DECK, GRAVE, HAND, Card
from sampan.engine.frame import Frame
from sampan.engine.phrase import Noun, Phrase, Selector
from sampan.engine.position import AnyPosition

# Bits of a holder.
MINE: Final = 1
THEIRS: Final = 2
HIDDEN_ZONES: Final = 1 << HAND | 1 << DECK
# The state of a card in a hand that everyone can see, in the games that mark it.
IS_REVEALED: Final = 1 << 11


def holders_of(holder: int, frame: Frame) -> list[int]:
    return [frame.seat] if holder == MINE else [frame.foe] if holder == THEIRS else [frame.seat, frame.foe]


class Piles(Phrase):
    """Some hands, decks or graveyards. `holder` has a bit for each side, and `zones` a bit for each zone."""

    stored_as: ClassVar = "piles"
    category: ClassVar[str] = "piles"
    en: ClassVar[tuple[str, ...]] = ("{holder} {zones}",)
    ko: ClassVar[tuple[str, ...]] = ("{holder} {zones}",)
    reads: ClassVar = ("piles",)
    holder: int
    zones: int

    def cards_of(self, position: AnyEffectPosition, seat: int) -> list[Card]:
        cards: list[Card] = []
        for zone in (BOARD, HAND, DECK, GRAVE):
            if self.zones >> zone & 1:
                cards += position.cards_in(seat, zone)
        return cards

    def cards(self, position: AnyEffectPosition, frame: Frame) -> list[Card]:
        return [card for seat in holders_of(self.holder, frame) for card in self.cards_of(position, seat)]


class Topmost(Numbered):
    """The first or last cards that fit. `wing` is 1 to count from the bottom of a pile, and -1 from its top."""

    stored_as: ClassVar = "topmost"
    category: ClassVar = "stacked"
    en: ClassVar[tuple[str, ...]] = ("the {wing@depth} {noun}", "the {wing@depth} {n} {noun}")
    ko: ClassVar[tuple[str, ...]] = ("{wing@depth}<에 있는|의|> {noun}", "{wing@depth}<에 있는|의|> {noun} {n}<장|개>")
    wing: int

    def find(self, position: AnyPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return self.noun.among(position, frame, pool)[:: self.wing][: self.wanted(position, frame)]

    def usual_count(self) -> float:
        return min(float(self.n), 3.0)


class InPiles(Selector[AnyEffectPosition, Card]):
    stored_as: ClassVar = "in_piles"
    category: ClassVar = "in_pile"
    en: ClassVar = ("{pile_selector:named} from {piles}", "{pile_selector:named} in {piles}")
    ko: ClassVar = ("{piles}에서 {pile_selector:named}", "{piles}<에 있는|의> {pile_selector:named}")
    wording_for: ClassVar = {"within": 1, "copied": 1}
    card_place: ClassVar = "pile"
    pile_selector: Selector[Any, Any]
    piles: Piles

    def __init__(self) -> None:
        super().__init__()
        self.topic = "card"
        self.chooses = False
        self.only_revealed = False
        # Whether it goes to its cards directly, and leaves a deck in order.
        self.is_direct = False
        # Whether the one who chooses may be another than the card's player.
        self.is_asked_of_anyone = False

    def prepare(self) -> None:
        parts = self.pile_selector.walk()
        self.chooses = "copies" not in type(self.pile_selector).reads and any(
            isinstance(part, Chosen) for part in parts
        )
        self.only_revealed = any(isinstance(part, InState) and part.state == IS_REVEALED for part in parts)
        self.is_direct = isinstance(self.pile_selector, (Topmost, Known))

    def is_secret(self) -> bool:
        return self.piles.zones & HIDDEN_ZONES != 0

    def own_piles(self) -> int:
        return self.piles.zones if isinstance(self.pile_selector, Self) else 0

    def pool(self, position: AnyEffectPosition, frame: Frame, searches: bool = False) -> list[Card]:
        """The cards to pick from. Choosing shows them, and so does a search of the player's own deck."""
        cards: list[Card] = []
        zones = self.piles.zones
        for seat in holders_of(self.piles.holder, frame):
            if not position.can_touch(frame.seat, seat):
                continue
            if zones >> DECK & 1 and (self.chooses or (searches and seat == frame.seat and not self.is_direct)):
                position.open_pile(seat, DECK, frame.seat)
            if zones >> HAND & 1 and self.chooses and not self.only_revealed:
                position.open_pile(seat, HAND, frame.seat)
            if zones >> GRAVE & 1 and self.chooses:
                position.open_pile(seat, GRAVE, frame.seat)
            cards += self.piles.cards_of(position, seat)
        return cards

    def find(self, position: AnyEffectPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        selector: object = self.pile_selector
        if isinstance(selector, Chosen):
            fitting = selector.fitting(position, frame, pool)
            cards = position.choose_in_pile(
                frame, self.topic, pool, fitting, selector.wanted(position, frame), self._rule(selector)
            )
        else:
            cards = self.pile_selector.find(position, frame, pool)
        position.note_picked(frame, cards)
        return cards

    def _rule(self, selector: Chosen) -> int:
        rule = int(selector.is_optional) | (IN_DECK if self.piles.zones >> DECK & 1 else 0)
        if self.is_secret() and (self.is_asked_of_anyone or not isinstance(selector, UpTo)):
            rule |= IS_PRIVATE
        if self.piles.holder == MINE and isinstance(selector.noun, AnyCard):
            rule |= ANY_OWN_CARD
        return rule | IN_OWN_GRAVE if self.piles.holder == MINE and self.piles.zones == 1 << GRAVE else rule

    def select(self, position: AnyEffectPosition, frame: Frame) -> list[Card]:
        return self.select_from(position, frame, self.pool(position, frame))

    def usual_count(self) -> float:
        return self.pile_selector.usual_count()


def in_own_pile(selector: Selector[Any, Any], zone: int) -> InPiles:
    """For a verb whose pile goes without saying."""
    in_pile = InPiles()
    in_pile.pile_selector, in_pile.piles = selector, Piles()
    in_pile.piles.holder, in_pile.piles.zones = MINE, 1 << zone
    in_pile.prepare()
    return in_pile


class CountedInPiles(Noun[AnyEffectPosition, Card]):
    stored_as: ClassVar = "counted_in_piles"
    category: ClassVar = "counted"
    en: ClassVar = ("{noun} in {piles}",)
    ko: ClassVar = ("{piles}<에 있는|의> {noun}",)
    card_place: ClassVar = "pile"
    noun: AnyNoun
    piles: Piles

    def among(self, position: AnyEffectPosition, frame: Frame, pool: list[Card]) -> list[Card]:
        return self.noun.among(position, frame, self.piles.cards(position, frame))


class IsInPile(OfCards):
    stored_as: ClassVar = "is_in_pile"
    en: ClassVar = ("{pronoun@tested:named} is/are in {piles}",)
    ko: ClassVar = ("{pronoun@tested:named}이/가 {piles}에 <있다면|있으면|있는 경우>",)
    piles: Piles

    def own_piles(self) -> int:
        return self.piles.zones if isinstance(self.pronoun, Self) else 0

    def cards(self, position: AnyEffectPosition, frame: Frame) -> list[Card]:
        return [position.cards[index] for index in self.pronoun.indexes(position, frame)]

    def passes(self, position: AnyEffectPosition, frame: Frame, card: Card) -> bool:
        return card in self.piles.cards(position, frame)
