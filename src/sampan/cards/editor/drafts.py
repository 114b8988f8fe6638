"""One card that is being written, read among the other cards of its game and its pack."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple

from sampan.cards.editor.advice.adviser import Advice, advice_on
from sampan.cards.editor.cell import Cell
from sampan.cards.editor.completion import Completer, Completion
from sampan.cards.editor.forms import Cells, Form, read_row
from sampan.cards.editor.letters import word_at
from sampan.cards.game_spec import CardDefinition, GameSpec
from sampan.cards.language.context import QUOTE_CONTEXT
from sampan.cards.language.phrase_table import KeywordRow
from sampan.cards.language.tokens import plain
from sampan.cards.language.tree import Tree
from sampan.cards.language.unreadable import UnreadableText
from sampan.cards.packs.card_definition import former_names
from sampan.cards.packs.card_pool import CardPool
from sampan.cards.packs.pack_reader import keys_taken
from sampan.cards.problems import Invalid
from sampan.engine.api.errors import Error
from sampan.engine.api.options import unknown
from sampan.engine.card import Face
from sampan.engine.ui.view_types import Keyword
from sampan.i18n.text import Language, Text, bilingual, localized

# Each is parsed, to see whether it means something else, whenever a name changes.
MOST_TAGS = 1000
# Loose text that every game reads.
_FIRST_TEXTS = (
    "When this card takes dmg, an enemy takes 2 dmg",
    "이 카드가 피해를 받으면 적 하나에게 2 데미지를 줍니다",
)


class Fault(NamedTuple):
    column: str
    text: Text
    # Of card text that cannot be read: the words at fault, in the cell as it was typed.
    span: tuple[int, int] | None = None
    is_unfinished: bool = False


class DraftCheck(NamedTuple):
    # As the tables show a card. A text that cannot be read stands in it as it was typed.
    info: dict[str, Any]
    faults: list[Fault]
    # The card from outside the pack that it takes the place of.
    replaced: CardDefinition | None


@dataclass(frozen=True)
class _NameableCards:
    """A cache key for cards: two are equal if text would call their cards by the same words."""

    words: tuple[object, ...]
    cards: Sequence[CardDefinition] = field(compare=False)


class CardEditor:
    """What the drafts of one game share. `pool` has the cards that the game offers with no pack."""

    def __init__(self, pool: CardPool) -> None:
        self.pool, self.spec = pool, pool.spec
        self.form, self.completer = Form(pool), Completer(pool)
        self._pools = lru_cache(maxsize=8)(lambda cast: CardPool(self.spec, cast.cards))

    def prepare(self) -> None:
        """Build the grammar now. The first text to be read would otherwise wait for it."""
        for text in _FIRST_TEXTS:
            self.pool.language.read(text, "text", QUOTE_CONTEXT)

    def pool_with(self, cards: Sequence[CardDefinition]) -> CardPool:
        """A pool for reading text that names these cards. It is cached by names, so its cards may be earlier ones."""
        if len({tag for card in cards for tag in card.values.get("tags", ())}) > MOST_TAGS:
            en = "The editor checks packs of up to {most} different tags, and this has more."
            raise Error(
                localized(en, "편집기는 태그가 {most}종 이하인 팩만 검사할 수 있습니다.", most=f"{MOST_TAGS:,}")
            )
        named_as = self.spec.named_as
        words = (
            (
                card.id,
                *card.name.values(),
                former_names(card),
                named_as(card),
                card.keywords,
                *card.values.get("tags", ()),
            )
            for card in cards
        )
        return self._pools(_NameableCards(tuple(words), [*self.pool.cards.values(), *cards]))


class Draft:
    def __init__(
        self, editor: CardEditor, cells: Cells, others: Sequence[CardDefinition], keywords: Sequence[KeywordRow] = ()
    ) -> None:
        """`others` and `keywords` are those of the draft's pack. The cards are shared, and stay as they are."""
        self._editor, self._spec, self._cells, self._others = editor, editor.spec, cells, others
        self._card = editor.form.drawable(cells)
        self._card.keywords = tuple(keywords)
        self._names = editor.pool_with([*others, self._card])
        self._language = self._names.language
        self._text_columns = [column.name for column in self._spec.columns if column.kind == "text"]

    def complete(self, column: str, typed: str, otherwise: Language) -> list[Completion]:
        return self._editor.completer.complete(typed, self._cell(self._card, column), otherwise)

    def advice(self, column: str, games: Sequence[GameSpec]) -> Advice:
        """`games` are those whose words a designer may have borrowed."""
        return advice_on(self._cell(self._card, column), self._editor.pool, games)

    def check(self) -> DraftCheck:
        card = self._card
        faults = [Fault(each.column or "", each.text) for each in read_row(self._cells, self._spec)[1]]
        if not any(fault.column == "name" for fault in faults):
            faults += self._clash()
        unread = [fault for column in self._text_columns if (fault := self._read(column))]
        face = self._face(unread)
        pool = CardPool(self._spec, [*self._named(), card])
        pool.language, pool.faces[card.id] = self._language, face
        typed = {fault.column: bilingual(card[fault.column], card[fault.column]) for fault in unread}
        return DraftCheck(pool.info(card) | typed, faults + unread, self._editor.pool.cards.get(card.id))

    def glossary(self) -> dict[str, Keyword]:
        """The game's glossary, with each of the pack's keywords as it was typed."""
        defined: dict[str, Keyword] = {
            row.en.casefold(): {"name": bilingual(row.en, row.ko), "text": bilingual(row.means, row.means), "rule": ""}
            for row in self._card.keywords
        }
        return {**self._spec.glossary, **defined}

    def keyword_meaning(self, row: KeywordRow) -> Text:
        """What one of the pack's keywords stands for, with 1 as its number. It raises Error if that is at fault."""
        if fault := self._language.keyword_fault(row):
            raise Error(fault)
        meaning = self._language.keywords.meaning(row, 1)
        return self._language.print(meaning) if row.kind == "ability" else self._language.printer.words_for(meaning)

    def _cell(self, card: CardDefinition, column: str) -> Cell:
        if column not in self._text_columns:
            raise unknown(("column of card text", "능력 열"), column, self._text_columns)
        return Cell(self._names, card, column)

    def _clash(self) -> list[Fault]:
        own = keys_taken(self._card)
        en, ko = "“{card}” in this pack has the same name or id.", "이 팩의 “{card}”와/과 이름이나 id가 같습니다."
        clashes = ((own[key], other) for other in self._others for key in keys_taken(other) if key in own)
        return next(([Fault(column, localized(en, ko, card=other.name))] for column, other in clashes), [])

    def _read(self, column: str) -> Fault | None:
        card, cell = self._card, self._cell(self._card, column)
        card.programs[column] = None
        try:
            card.programs[column] = cell.read(cell.text)
        except UnreadableText as error:
            typed, stop = self._cells[column], error.stopped_at
            span = (0, len(typed)) if stop is None else word_at(typed, stop)
            return Fault(column, error.text, span, stop == len(plain(typed)))
        return None

    def _face(self, faults: list[Fault]) -> Face:
        """The card as the rules use it. A text that does not suit the card is left out, and added to `faults`."""
        for _ in self._text_columns:
            try:
                return self._spec.face(self._card)
            except Invalid as error:
                faults += [Fault(each.column or "", each.text) for each in error.problems]
                self._card.programs |= {fault.column: None for fault in faults}
        return self._spec.face(self._card)

    def _named(self) -> list[CardDefinition]:
        """The cards that the draft's text names, whose own texts explain it."""
        trees = filter(None, self._card.programs.values())
        words = (each for tree in trees for each in self._language.words_in(tree))
        ids = {word.value for category, word in words if word.names and category != "tag"}
        named = [card for card in self._editor.pool.cards.values() if card.id in ids]
        return named + [replace(card, programs=self._programs(card)) for card in self._others if card.id in ids]

    def _programs(self, card: CardDefinition) -> dict[str, Tree | None]:
        with suppress(UnreadableText):
            return {column: self._cell(card, column).read(card[column]) for column in self._text_columns}
        return {}
