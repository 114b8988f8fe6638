"""The other ways in which the hidden cards may lie and luck may fall.

A *deal* says which of the opponent's unseen cards are in their hand, which lie face down, and so which are in their
deck. A *luck* is a state of the random generator with an order of both decks. Number 0 of either changes nothing.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, islice

from sampan.engine.card import DECK, GRAVE, HAND, Card, sort_by_identity, twins_of
from sampan.engine.position import AnyPosition
from sampan.engine.rng import Rng, seeded
from sampan.puzzles.position_keys import numbers_getter

MOST_DEALS = 500

# For each hidden place, which card of the sorted stock lies there.
Deal = tuple[int, ...]


class Deals:
    """The deals of one position, as its player sees it. There are `count`, numbered from 1."""

    def __init__(self, position: AnyPosition, seat: int) -> None:
        self._position = position
        unseen = [card for card in position.concealed(1 - seat) if not card.is_seen_by(seat) and card.zone != GRAVE]
        face_down = [card for card in unseen if card.zone not in (HAND, DECK)]
        hand = [card for card in unseen if card.zone == HAND]
        self._places = face_down + hand + [card for card in unseen if card.zone == DECK]
        sort_by_identity(unseen)
        self._stock = [(card.face, card.persistent_flags) for card in unseen]
        fitting = [[at for at, (face, _) in enumerate(self._stock) if position.could_be(c, face)] for c in face_down]
        firsts = tuple(map(self._stock.index, self._stock))
        self._deals = _deals(firsts, tuple(map(tuple, fitting)), len(hand)) if face_down or hand else ()
        self.count = min(len(self._deals), MOST_DEALS)

    def are_all(self) -> bool:
        """False if there are too many to list, or if play has changed a hidden card, which a deal would undo."""
        if not self._deals:
            return True
        cards = twins_of(self._places, self._position.copy().cards)
        numbers = numbers_getter(cards[0])
        for card in cards:
            before, grants = numbers(card), card.grants
            card.reset()
            if grants or numbers(card) != before:
                return False
        return len(self._deals) <= MOST_DEALS

    def apply(self, number: int, twin: AnyPosition) -> None:
        """Give a copy of the position this deal."""
        cards = twin.cards
        for place, at in zip(self._places, self._deals[number - 1] if number else (), strict=False):
            card = cards[place.index]
            card.face, card.persistent_flags = self._stock[at]
            card.reset()


@lru_cache(maxsize=64)
def _deals(firsts: tuple[int, ...], fitting: tuple[tuple[int, ...], ...], in_hand: int) -> tuple[Deal, ...]:
    """`firsts` has the first copy of each card of the stock, and `fitting` the cards that each face-down may be."""

    def without_repeats(chosen: Deal, left: list[int]) -> bool:
        """Of a card's copies, the earlier are taken first."""
        return not any(firsts[at] < at and at - 1 in left and at - 1 not in chosen for at in chosen)

    def completed(begun: Deal, left: list[int]) -> Iterator[Deal]:
        if len(begun) < len(fitting):
            for at in fitting[len(begun)]:
                if at in left and without_repeats((at,), left):
                    yield from completed((*begun, at), [other for other in left if other != at])
            return
        for hand in combinations(left, in_hand):
            if without_repeats(hand, left):
                yield (*begun, *hand, *(at for at in left if at not in hand))

    return tuple(islice(completed((), list(range(len(firsts)))), MOST_DEALS + 1))


@cache
def _generator(luck: int) -> Rng:
    return seeded(luck, "puzzle")


def apply_luck(luck: int, position: AnyPosition, seat: int) -> None:
    if not luck:
        return
    position.rng = _generator(luck).copy()
    shuffler = _generator(-luck).copy()
    for side in position.sides:
        deck = side.deck
        places = [at for at, card in enumerate(deck) if not card.is_seen_by(seat)]
        cards = [deck[at] for at in places]
        shuffler.shuffle(cards)
        for at, card in zip(places, cards, strict=True):
            deck[at] = card


def took_luck(before: AnyPosition, after: AnyPosition) -> bool:
    """Whether the way from one position to the other used the generator, or moved or showed a card of a deck."""
    return not before.rng.same_as(after.rng) or any(
        _order_of(was.deck) != _order_of(now.deck) for was, now in zip(before.sides, after.sides, strict=True)
    )


def _order_of(deck: list[Card]) -> list[tuple[int, int]]:
    return [(card.index, card.seen) for card in deck]
