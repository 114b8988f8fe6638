"""Printed cards (faces), the copies of them in a match, and a seat's piles."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Final, Generic, TypeVar, final

if TYPE_CHECKING:
    from sampan.engine.phrase import Phrase

DECK: Final = 0
HAND: Final = 1
GRAVE: Final = 2
ASIDE: Final = 3
PLAYING: Final = 4
BOARD: Final = 5
GONE: Final = 6
FIRST_GAME_ZONE: Final = 7

# `Card.seen` has a bit for each of up to six seats, and one for spectators.
SPECTATOR: Final = 6
EVERYONE: Final = 127

_USUAL_PILE: Final = 64


class Face:
    """A printed card, shared by every match that uses it and never changed by one."""

    def __init__(self, card_id: str, name: str, name_ko: str, tags: frozenset[str]) -> None:
        self.id = card_id
        self.name = name
        self.name_ko = name_ko
        self.tags = tags
        # Its place in the pool by id. Only the order may affect play: a record holds just part of the pool.
        self.number = 0
        # The card turned round, if that has a name of its own. It has the same id.
        self.other_side: Face | None = None
        # Whether its text, or that of a card which it can bring, asks what has happened.
        self.needs_history = False
        # The `CardDefinition` that it was made from, which the bots read. None for a blank.
        self.definition: object = None

    def korean_for(self, name: str) -> str:
        """The Korean name of the side that has this English name."""
        other = self.other_side
        return other.name_ko if other is not None and name != self.name else self.name_ko


@final
class Grant:
    """Something that a card has been given: so much of a stat, counters, a status or an ability."""

    def __init__(self, stat: int, size: int, duration: int, giver: int = -1, words: "Phrase | None" = None) -> None:
        self.stat = stat
        self.size = size
        self.duration = duration
        # The index of the card that gave it, and the phrase that did, where the stat and the size do not say all.
        self.giver = giver
        self.words = words


NO_GRANTS: Final[list[Grant]] = []


def total_of(grants: list[Grant], stat: int) -> int:
    total = 0
    for grant in grants:
        if grant.stat == stat:
            total += grant.size
    return total


class Card:
    """One copy of a face in a match.

    Each game's subclass also keeps `face` as `printed`, with its own type.

    It is abstract, as `Side` is, so that mypyc tests for it by comparing with the three games' classes.
    """

    def __init__(self, face: Face, index: int, owner: int) -> None:
        self.face = face
        self.index = index
        self.owner = owner
        self.side = owner
        self.zone = DECK
        self.seen = 0
        # The owner's handle is apart from the others', who could else tell when a played card was drawn.
        self.handle = 0
        self.own_handle = 0
        # What follows a card into a hidden zone, such as a spent once-a-game ability.
        self.persistent_flags = 0
        # Replaced, never changed, so that copies can share it. A subclass's `copy` copies it.
        self.grants = NO_GRANTS

    @abstractmethod
    def copy(self) -> "Card": ...

    @abstractmethod
    def copy_over(self, spare: "Card") -> None:
        """Make a card of the same game what `copy` would give."""

    def copy_identity_into(self, twin: "Card") -> None:
        twin.face = self.face
        twin.index = self.index
        twin.owner = self.owner

    def copy_into(self, twin: "Card") -> None:
        twin.side = self.side
        twin.zone = self.zone
        twin.seen = self.seen
        twin.handle = self.handle
        twin.own_handle = self.own_handle
        twin.persistent_flags = self.persistent_flags

    def is_seen_by(self, viewer: int) -> bool:
        return self.seen >> viewer & 1 == 1

    def handle_for(self, viewer: int) -> int:
        return self.own_handle if viewer == self.owner else self.handle

    def granted(self, stat: int) -> int:
        """How much of a stat it holds itself, such as counters."""
        return total_of(self.grants, stat)

    def modifiers(self) -> list[Grant]:
        """Its grants, with those that lasting abilities lend it. Stats must be fresh."""
        return self.grants

    def modified(self, stat: int) -> int:
        return total_of(self.modifiers(), stat)

    def has_tag(self, tag: str) -> bool:
        return tag in self.face.tags

    def has_keyword(self, keyword: str) -> bool:
        """Whether it prints the keyword, or has been given it. Stats must be fresh."""
        raise NotImplementedError

    def reset(self) -> None:
        """Go back to what the face prints."""

    def search_key(self) -> int:
        """A number that is equal for cards which a search need not tell apart."""
        return self.face.number


C = TypeVar("C", bound=Card)


def twins_of(pile: list[C], cards: list[C]) -> list[C]:
    """The same pile in a copied position, whose cards are `cards`."""
    return [cards[card.index] for card in pile]


def kept_twins_of(pile: list[C], cards: list[C], old: list[C]) -> list[C]:
    """As `twins_of`, but it gives `old`, a pile of those cards, if that is right as it is."""
    if len(old) != len(pile):
        return twins_of(pile, cards)
    for card, twin in zip(pile, old):  # noqa: B905
        if card.index != twin.index:
            return twins_of(pile, cards)
    return old


def is_among(card: Card, cards: list[C]) -> bool:
    """Compiled, this is several times as fast as `in`."""
    return any(other is card for other in cards)


def take_out(card: Card, cards: list[C]) -> None:
    """Compiled, this is several times as fast as `remove`."""
    place = 0
    while cards[place] is not card:
        place += 1
    cards.pop(place)


def _identity(card: Card) -> int:
    return card.face.number << 32 | card.persistent_flags


def sort_by_identity(cards: list[C], start: int = 0) -> None:
    """Sort cards by face and persistent flags.

    Insertion sort: for a pile of the usual size, compiled, it beats calling a key function.
    """
    if len(cards) - start > _USUAL_PILE:
        cards[start:] = sorted(cards[start:], key=_identity)
    for end in range(start + 1, len(cards)):
        card = cards[end]
        key = _identity(card)
        place = end
        while place > start and _identity(cards[place - 1]) > key:
            cards[place] = cards[place - 1]
            place -= 1
        cards[place] = card


class Side(Generic[C]):
    """A seat's piles. The top of the deck is its last card."""

    def __init__(self, hand: list[C], deck: list[C], grave: list[C], aside: list[C]) -> None:
        self.hand = hand
        self.deck = deck
        self.grave = grave
        self.aside = aside

    @abstractmethod
    def copy_over(self, spare: "Side[C]", cards: list[C]) -> None:
        """Make a side of the same game equal to this one, in a position whose cards are `cards`."""

    def copy_piles_over(self, spare: "Side[C]", cards: list[C]) -> None:
        spare.hand = kept_twins_of(self.hand, cards, spare.hand)
        spare.deck = kept_twins_of(self.deck, cards, spare.deck)
        spare.grave = kept_twins_of(self.grave, cards, spare.grave)
        spare.aside = kept_twins_of(self.aside, cards, spare.aside)

    def pile(self, zone: int) -> list[C]:
        if zone == HAND:
            return self.hand
        if zone == DECK:
            return self.deck
        return self.grave if zone == GRAVE else self.aside
