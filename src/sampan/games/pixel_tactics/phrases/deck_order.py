"""Putting cards that a player has seen in an order, or each in another pile (PT-58)."""

from typing import ClassVar, Final

from sampan.effects.position import OWNERS, TO_BOTTOM, TO_GRAVE, TO_HAND, TO_TOP, YOURS
from sampan.engine.card import BOARD, DECK, HAND
from sampan.engine.frame import Frame
from sampan.games.pixel_tactics.phrases.effects import Targeted
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.side import Cards

_TOPICS: Final = {TO_HAND: "keep", TO_TOP: "top", TO_BOTTOM: "bottom", TO_GRAVE: "discard"}


class Sorting(Targeted):
    touches: ClassVar = ("pile",)

    def seen(self, position: PixelPosition, frame: Frame) -> Cards:
        cards = position.referents(frame, self.target)
        return [card for card in cards if card.zone != BOARD and card.is_seen_by(frame.seat)]

    def worth(self) -> float:
        return 1.0


class PutBackInOrder(Sorting):
    stored_as: ClassVar = "put_back_in_order"
    en: ClassVar = ("<put|place> {target@pronoun} back<| on top> in any order",)
    ko: ClassVar = ("{target@pronoun}을/를 원하는 순서로 <되돌려 놓는다|되돌린다|덱 맨 위에 놓는다>",)

    def run(self, position: PixelPosition, frame: Frame) -> None:
        cards = self.seen(position, frame)
        ordered = position.choose_cards(frame, "order", cards, len(cards) - 1)
        if position.question is not None:
            return
        ordered += [card for card in cards if card not in ordered]
        frame.done = len(ordered)
        # The others must not learn the order, even of cards that they have seen.
        for card in reversed(ordered):
            if card.zone == DECK:
                position.remove_from_zone(card)
                position.put(card, DECK, card.side)
                card.seen = 1 << frame.seat
            else:
                card.seen = 1 << frame.seat
                position.move_cards(frame, [card], TO_TOP + OWNERS)
        if ordered:
            position.emit("order_deck", frame.seat, None, position.cards[frame.source], len(ordered))


class Distribute(Sorting):
    stored_as: ClassVar = "distribute"
    en: ClassVar = ("<put|place> one of {target@pronoun} {destination}, one {destination2}, and one {destination3}",)
    ko: ClassVar = ("{target@pronoun} 중 한 장은 {destination}, 한 장은 {destination2}, 한 장은 {destination3} 놓는다",)
    destination: int
    destination2: int
    destination3: int

    def run(self, position: PixelPosition, frame: Frame) -> None:
        left = self.seen(position, frame)
        chosen: Cards = []
        places = [self.destination, self.destination2, self.destination3][: len(left)]
        for place in places:
            card = position.choose_card(frame, _TOPICS[place], left) if len(left) > 1 else left[0]
            if card is None:
                return
            left.remove(card)
            chosen.append(card)
        frame.done = len(chosen)
        for at in range(len(chosen)):
            card = chosen[at]
            if not (places[at] == TO_HAND and card.zone == HAND and card.side == frame.seat):
                position.move_cards(frame, [card], places[at] + (YOURS if places[at] == TO_HAND else OWNERS))
