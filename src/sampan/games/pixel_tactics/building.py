"""Building a Pixel Tactics deck."""

from collections.abc import Sequence
from typing import ClassVar, cast

from sampan.cards.building import Builder, Facet, Limit
from sampan.cards.edition import Design
from sampan.engine.shapes import Text
from sampan.engine.words import both
from sampan.games.pixel_tactics import cards
from sampan.games.pixel_tactics.bans import is_banned
from sampan.games.pixel_tactics.edition import DECK_SIZE, set_title

_HAND_KINDS = {
    cards.ORDER: both("Order", "주문"),
    cards.OPERATION: both("Operation", "작전"),
    cards.TRAP: both("Trap", "함정"),
}


class PixelBuilder(Builder):
    deck_options = ("bans",)
    # Its cards have no cost.
    curves: ClassVar = {"attack": both("Attack", "공격력"), "life": both("Life", "생명력")}
    size = DECK_SIZE
    has_head = False

    def most_copies(self, card: Design) -> int:
        return 1

    def limits(self, head: Design | None, body: Sequence[Design]) -> list[Limit]:
        return [Limit(both("Cards", "카드"), len(body), DECK_SIZE, DECK_SIZE)]

    def own_facets(self) -> list[Facet]:
        return [
            Facet("set", both("Set", "세트"), lambda card: [set_title(card["set"])] if card["set"] else []),
            Facet("type", both("Type", "종류"), self._hand_kind),
        ]

    def _hand_kind(self, card: Design) -> list[Text]:
        kind = cast(cards.PixelFace, self.pool.faces[card.id]).hand.hand_kind
        return [_HAND_KINDS[kind]] if kind in _HAND_KINDS else []

    def merit(self, card: Design) -> float:
        return -0.5 if is_banned(card, "hero") else 0.0

    def filled(self, head: Design | None, wanted: Sequence[Design], spare: Sequence[Design]) -> list[Design]:
        body = super().filled(head, wanted, spare)
        leaders = [card for card in (*wanted, *spare) if not is_banned(card, "leader")]
        return [*body[:-1], leaders[0]] if leaders and leaders[0] not in body else body
