"""What every mulligan shares, whether a round or a card calls for it."""

from sampan.engine.card import ASIDE, DECK
from sampan.games.gwent.rules.cards import GwentCard
from sampan.games.gwent.rules.events import MULLIGANED
from sampan.games.gwent.rules.position import GwentPosition


def redraw(position: GwentPosition, card: GwentCard, blacklisting: bool) -> GwentCard:
    """Set a card aside, and draw another into its place in the hand."""
    side = position.sides[card.side]
    place = side.hand.index(card)
    position.remove_from_zone(card)
    card.revealed = False
    position.put(card, ASIDE, card.side)
    position.emit("mulligan", card.side, card)
    if blacklisting:
        # OB-4: no copy of a returned card, unless nothing else is left.
        returned = [each.printed for each in side.aside]
        for other in [each for each in side.deck if each.printed not in returned][-1:]:
            side.deck.remove(other)
            side.deck.append(other)
    position.draw_top(card.side)
    side.hand.insert(place, side.hand.pop())
    return side.hand[place]


def shuffle_back(position: GwentPosition, seat: int) -> None:
    """End a mulligan by shuffling the cards set aside into the deck. It is not a discard."""
    side = position.sides[seat]
    if side.aside:
        while side.aside:
            position.put(side.aside.pop(), DECK, seat)
            position.fire(MULLIGANED, side.deck[-1], seat)
        position.shuffle(seat)
