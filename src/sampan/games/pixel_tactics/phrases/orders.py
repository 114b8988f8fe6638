"""Orders that a card has its player use. They cost no action, and are otherwise like any other (PT-55)."""

from typing import Any, ClassVar

from sampan.engine.card import DECK, GRAVE, HAND
from sampan.engine.frame import Frame
from sampan.engine.phrase import Effect
from sampan.games.pixel_tactics.phrases.effects import Targeted
from sampan.games.pixel_tactics.rules import declarations
from sampan.games.pixel_tactics.rules.cards import ORDER, PixelCard
from sampan.games.pixel_tactics.rules.position import PixelPosition
from sampan.games.pixel_tactics.rules.stats import BARRED, ORDERING


def _may_order(position: PixelPosition, seat: int) -> bool:
    position.refresh()
    return not position.is_ceasefire() and not position.sides[seat].has(BARRED + ORDERING)


def _is_order(card: PixelCard) -> bool:
    return card.printed.hand.hand_kind == ORDER and not card.printed.is_banned


class UseAsOrder(Targeted):
    stored_as: ClassVar = "use_as_order"
    en: ClassVar = ("<use|play> {target@pronoun} as an order",)
    ko: ClassVar = ("{target@pronoun}을/를 주문으로 <사용한다|쓴다>",)
    names_opponent: ClassVar = True
    touches: ClassVar = ("pile",)
    leaves_in: ClassVar = "gone"

    def run(self, position: PixelPosition, frame: Frame) -> None:
        cards = [card for card in position.referents(frame, self.target) if card.zone in (HAND, DECK, GRAVE)]
        orders = [card for card in cards if _is_order(card)] if _may_order(position, frame.seat) else []
        frame.done = len(orders)
        for card in reversed(orders):
            declarations.give_order(position, card, frame.seat, frame.foe)

    def worth(self) -> float:
        return 1.5


class UseNext(Effect[PixelPosition]):
    """Use an order from the hand. It runs again until `frame.amount` have been used, or its player stops."""

    def run(self, position: PixelPosition, frame: Frame) -> None:
        hand = position.sides[frame.seat].hand
        if not frame.amount or not hand or not _may_order(position, frame.seat):
            return
        card = position.choose_card(frame, "card", [card for card in hand if _is_order(card)], True)
        if card is not None:
            frame.amount -= 1
            frame.next_step = 0
            declarations.give_order(position, card, frame.seat, frame.foe)


class UseOrders(Effect[PixelPosition]):
    stored_as: ClassVar = "use_orders"
    en: ClassVar = (
        "<use|play> any number of orders from your hand",
        "<use|play> up to {n} order/orders from your hand",
    )
    ko: ClassVar = ("손에서 주문을 원하는 만큼 <사용한다|쓴다>", "손에서 주문을 최대 {n}장 <사용한다|쓴다>")
    # A whole deck.
    implied: ClassVar = {"n": "25"}
    names_opponent: ClassVar = True
    n: int
    program: list[Effect[Any]]

    def prepare(self) -> None:
        step = UseNext()
        step.tree = self.tree
        self.program = [step]

    def run(self, position: PixelPosition, frame: Frame) -> None:
        position.begin(self.program, position.cards[frame.source], frame.seat, frame.foe).amount = self.n

    def worth(self) -> float:
        return 1.5 * min(self.n, 3)
