"""Dealing again all that a seat cannot know."""

from typing import final

from sampan.engine.card import Card, sort_by_identity, twins_of
from sampan.engine.luck import Luck
from sampan.engine.position import AnyPosition


@final
class Dealer:
    """Resamples one position many times, and works out only once what is hidden. The position must not change."""

    def __init__(self, position: AnyPosition, seat: int) -> None:
        self._position = position
        self._seat = seat
        self._lots = [[card for card in lot if not card.is_seen_by(seat)] for lot in position.lots()]
        # In an order that tells nothing of where each card lies.
        self._stocks = [lot.copy() for lot in self._lots]
        for stock in self._stocks:
            sort_by_identity(stock)

    def deal(self, luck: Luck) -> AnyPosition:
        """A copy, without its log, that depends only on what the seat knows and on `luck`."""
        twin = self._position.copy()
        twin.log = None
        twin.luck = luck.fork()
        for card in twin.cards:
            if card.owner != self._seat:
                card.own_handle = card.handle
        spare_handle = 0
        for number, lot in enumerate(self._lots):
            hidden = twins_of(lot, twin.cards)
            _deal_again(twin, hidden, self._stocks[number].copy(), luck)
            twin.deal_changes_again(hidden, lot, luck)
            for card in hidden:
                spare_handle -= 1
                card.handle = spare_handle
                card.own_handle = spare_handle
        return twin


def resampled(position: AnyPosition, seat: int, luck: Luck) -> AnyPosition:
    return Dealer(position, seat).deal(luck)


def without_deck_lists(position: AnyPosition, seat: int, owners: list[int], variant: int) -> AnyPosition:
    """A copy in which these owners' hidden cards are blanks. A plain resample would tell what is in their decks."""
    twin = position.copy()
    for owner in owners:
        hidden = [card for card in twin.concealed(owner) if not card.is_seen_by(seat)]
        twin.hide_deck_list(owner, hidden, seat, variant)
        for card in hidden:
            card.memory = 0
            card.reset()
    return twin


def _deal_again(position: AnyPosition, hidden: list[Card], stock: list[Card], luck: Luck) -> None:
    luck.shuffle(stock)
    for card in hidden:
        drawn = len(stock) - 1
        while not position.could_be(card, stock[drawn].face):
            drawn -= 1
        original = stock.pop(drawn)
        card.face = original.face
        card.memory = original.memory
        card.reset()
        # The cards that were passed over all lie on top now, which would bias the next place.
        if drawn < len(stock):
            luck.shuffle(stock)
