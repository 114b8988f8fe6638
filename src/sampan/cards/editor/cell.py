"""One cell of card text, with all that reading it depends on."""

from dataclasses import replace

from sampan.cards.game_spec import CardDefinition
from sampan.cards.language.tree import Tree
from sampan.cards.packs.card_pool import CardPool
from sampan.i18n.text import bilingual

# An effect that can stand anywhere, to finish a text that awaits one.
ANY_EFFECT = bilingual(" draw a card", " 카드를 한 장 뽑는다")


class Cell:
    """`pool` has the cards and tags that its text may name."""

    def __init__(self, pool: CardPool, card: CardDefinition, column: str) -> None:
        self.spec, self.language = pool.spec, pool.language
        self.card, self.column = card, column
        self.text: str = card[column]
        self.category, self.context = pool.spec.reading(card, column)
        self.names = pool.own_names(card)

    def read(self, text: str) -> Tree | None:
        """The meaning that a text would have in this cell. It raises UnreadableText."""
        return self.language.read(text, self.category, self.context, self.names)

    def check_suits_card(self, program: Tree) -> None:
        """Raises Invalid if the program's abilities do not go together on this card."""
        empty = {column.name: None for column in self.spec.columns if column.kind == "text"}
        self.spec.face(replace(self.card, programs={**empty, self.column: program}))
