"""Building a One-Punch deck."""

from collections.abc import Sequence
from typing import ClassVar

from sampan.cards.decks.deck_builder import DeckBuilder, Facet, Limit
from sampan.cards.game_spec import CardDefinition
from sampan.games.one_punch.rules.position import DECK_SIZE
from sampan.i18n.text import bilingual


class PunchBuilder(DeckBuilder):
    deck_options = ("copies",)
    curves: ClassVar = {"cost": bilingual("Cost", "비용")}
    size = DECK_SIZE

    def most_copies(self, card: CardDefinition) -> int:
        return 1 if self.is_head(card) else int(self.options["copies"])

    def limits(self, head: CardDefinition | None, body: Sequence[CardDefinition]) -> list[Limit]:
        return [Limit(bilingual("Units", "유닛"), len(body), DECK_SIZE, DECK_SIZE)]

    def own_facets(self) -> list[Facet]:
        return [self.word_facet("type", bilingual("Type", "종류"))]
