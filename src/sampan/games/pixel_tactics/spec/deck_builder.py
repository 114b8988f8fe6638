"""Building a Pixel Tactics deck."""

from collections.abc import Sequence
from typing import ClassVar, cast

from sampan.cards.decks.deck_builder import DeckBuilder, Facet, Limit
from sampan.cards.game_spec import CardDefinition
from sampan.games.pixel_tactics.rules import cards
from sampan.games.pixel_tactics.spec.bans import is_banned
from sampan.games.pixel_tactics.spec.base import DECK_SIZE, set_title
from sampan.i18n.text import Text, bilingual

_HAND_KINDS = {
    cards.ORDER: bilingual("Order", "주문"),
    cards.OPERATION: bilingual("Operation", "작전"),
    cards.TRAP: bilingual("Trap", "함정"),
}


class PixelBuilder(DeckBuilder):
    deck_options = ("bans",)
    # Its cards have no cost.
    curves: ClassVar = {"attack": bilingual("Attack", "공격력"), "life": bilingual("Life", "생명력")}
    size = DECK_SIZE
    has_head = False

    def most_copies(self, card: CardDefinition) -> int:
        return 1

    def limits(self, head: CardDefinition | None, body: Sequence[CardDefinition]) -> list[Limit]:
        return [Limit(bilingual("Cards", "카드"), len(body), DECK_SIZE, DECK_SIZE)]

    def own_facets(self) -> list[Facet]:
        return [
            Facet("set", bilingual("Set", "세트"), lambda card: [set_title(card["set"])] if card["set"] else []),
            Facet("type", bilingual("Type", "종류"), self._hand_kind),
        ]

    def _hand_kind(self, card: CardDefinition) -> list[Text]:
        kind = cast(cards.PixelFace, self.pool.faces[card.id]).hand.hand_kind
        return [_HAND_KINDS[kind]] if kind in _HAND_KINDS else []

    def merit(self, card: CardDefinition) -> float:
        return -0.5 if is_banned(card, "hero") else 0.0

    def filled(
        self, head: CardDefinition | None, wanted: Sequence[CardDefinition], spare: Sequence[CardDefinition]
    ) -> list[CardDefinition]:
        body = super().filled(head, wanted, spare)
        leaders = [card for card in (*wanted, *spare) if not is_banned(card, "leader")]
        return [*body[:-1], leaders[0]] if leaders and leaders[0] not in body else body
