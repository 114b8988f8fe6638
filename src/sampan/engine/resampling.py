"""Dealing again all that a seat cannot know."""

from typing import final

from sampan.engine.card import Card, sort_by_identity, twins_of
from sampan.engine.position import AnyPosition
from sampan.engine.rng import Rng


@final
class Resampler:
    """Resamples one position many times, and works out only once what is hidden. The position must not change."""

    def __init__(self, position: AnyPosition, seat: int) -> None:
        self._position = position
        self._seat = seat
        self._groups = [[card for card in group if not card.is_seen_by(seat)] for group in position.hidden_groups()]
        # In an order that tells nothing of where each card lies.
        self._stocks = [group.copy() for group in self._groups]
        for stock in self._stocks:
            sort_by_identity(stock)

    def sample(self, rng: Rng) -> AnyPosition:
        """A copy, without its log, that depends only on what the seat knows and on `rng`."""
        twin = self._position.copy()
        twin.log = None
        twin.rng = rng.fork()
        for card in twin.cards:
            if card.owner != self._seat:
                card.own_handle = card.handle
        spare_handle = 0
        for number, group in enumerate(self._groups):
            hidden = twins_of(group, twin.cards)
            _deal_again(twin, hidden, self._stocks[number].copy(), rng)
            twin.deal_changes_again(hidden, group, rng)
            for card in hidden:
                spare_handle -= 1
                card.handle = spare_handle
                card.own_handle = spare_handle
        return twin


def resampled(position: AnyPosition, seat: int, rng: Rng) -> AnyPosition:
    return Resampler(position, seat).sample(rng)


def without_deck_lists(position: AnyPosition, seat: int, owners: list[int], variant: int) -> AnyPosition:
    """A copy in which these owners' hidden cards are blanks. A plain resample would tell what is in their decks."""
    twin = position.copy()
    for owner in owners:
        hidden = [card for card in twin.concealed(owner) if not card.is_seen_by(seat)]
        twin.hide_deck_list(owner, hidden, seat, variant)
        for card in hidden:
            card.persistent_flags = 0
            card.reset()
    return twin


def _deal_again(position: AnyPosition, hidden: list[Card], stock: list[Card], rng: Rng) -> None:
    rng.shuffle(stock)
    for card in hidden:
        drawn = len(stock) - 1
        while not position.could_be(card, stock[drawn].face):
            drawn -= 1
        original = stock.pop(drawn)
        card.face = original.face
        card.persistent_flags = original.persistent_flags
        card.reset()
        # The cards that were passed over all lie on top now, which would bias the next place.
        if drawn < len(stock):
            rng.shuffle(stock)
