"""Building a One-Punch deck."""

from collections.abc import Sequence
from typing import ClassVar

from sampan.cards.building import Builder, Facet, Limit
from sampan.cards.edition import Design
from sampan.engine.words import both
from sampan.games.one_punch.position import DECK_SIZE


class PunchBuilder(Builder):
    deck_options = ("copies",)
    curves: ClassVar = {"cost": both("Cost", "비용")}
    size = DECK_SIZE

    def most_copies(self, card: Design) -> int:
        return 1 if self.is_head(card) else int(self.options["copies"])

    def limits(self, head: Design | None, body: Sequence[Design]) -> list[Limit]:
        return [Limit(both("Units", "유닛"), len(body), DECK_SIZE, DECK_SIZE)]

    def own_facets(self) -> list[Facet]:
        return [self.word_facet("type", both("Type", "종류"))]
