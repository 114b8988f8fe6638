"""What a game tells the rest of Sampan about its cards, decks and options."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from sampan.cards.language.phrase_table import KeywordRow, PhraseTable, Word
from sampan.cards.language.tree import Tree
from sampan.cards.problems import Problem
from sampan.cards.sheets.columns import Column
from sampan.engine.api.options import Option
from sampan.engine.card import Face
from sampan.engine.phrase import Effect
from sampan.engine.position import AnyPosition
from sampan.engine.rng import Rng
from sampan.engine.rules import Rules
from sampan.engine.strategy import Strategy
from sampan.engine.ui.presenter import Presenter
from sampan.engine.ui.view_types import Keyword, OptionValue
from sampan.i18n.text import Filling, Text, bilingual, localized


@dataclass(eq=False)
class CardDefinition:
    """A card as its sheet has it. `values` holds its cells by column, and `programs` its parsed text."""

    id: str
    name: Text
    values: dict[str, Any]
    file: str = ""
    row: int | None = None
    programs: dict[str, Tree | None] = field(default_factory=dict)
    picture: Path | None = None
    headings: Mapping[str, str] = field(default_factory=dict)
    # The keywords that its pack defines.
    keywords: Sequence[KeywordRow] = ()
    # Those of the spec's `related_ids` that its pool has.
    related: Sequence[str] = ()

    def __getitem__(self, column: str) -> Any:
        return self.values[column]

    def get(self, column: str) -> Any:
        """The value of an optional column, or None."""
        return self.values.get(column)

    def problem(self, column: str, text: Text) -> Problem:
        return Problem(text, self.file, self.row, column, heading=self.headings.get(column))

    def must_have(self, column: str, least: int = 0) -> Iterable[Problem]:
        if self[column] is None or self[column] < least:
            en, ko = "This card needs a number here, {least} or more.", "이 카드에는 {least} 이상의 수가 필요합니다."
            yield self.problem(column, localized(en, ko, least=least))


@dataclass(frozen=True)
class DeckLine:
    """All copies of one card in a deck, and the last line of the list that adds to them."""

    card: CardDefinition
    count: int
    line: int | None = None


def broken(rule: str, at: DeckLine | None, en: str, ko: str, /, **fillings: Filling) -> Problem:
    """A broken deck rule. The sentences may name the line's `{card}` and `{copies}`."""
    if at is None:
        return Problem(localized(en, ko, **fillings), rule=rule)
    return Problem(localized(en, ko, card=at.card.name, copies=at.count, **fillings), line=at.line, rule=rule)


def too_many(rule: str, line: DeckLine, most: int) -> Iterable[Problem]:
    if line.count > most:
        en, ko = (
            "{copies} copies of {card}; the limit is {most}.",
            "{card}이/가 {copies}장입니다. {most}장까지 넣을 수 있습니다.",
        )
        yield broken(rule, line, en, ko, most=most)


def keyword(rule: str, name: tuple[str, str], en: str, ko: str) -> Keyword:
    return {"name": bilingual(*name), "text": bilingual(en, ko), "rule": rule}


class GameSpec:
    id: ClassVar[str]
    name: ClassVar[Text]
    # The id of the game that this is an edition or a mode of, whose rulebook, table and phrases it shares.
    family: ClassVar[str]
    # What tells it from the others of its family.
    mode: ClassVar[Text] = bilingual("Standard", "기본")
    seats: ClassVar[int] = 2
    # The seats that win together, where some do.
    teams: ClassVar[Sequence[Sequence[int]]] = ()
    takes_decks: ClassVar[bool] = True
    allows_chat: ClassVar[bool] = True
    # What people at a table may ask of their allies at any time.
    signals: ClassVar[Sequence[str]] = ()
    # Whether the packs and decks of its family serve in it.
    shares_cards: ClassVar[bool] = False
    built_in: ClassVar[Path]
    columns: ClassVar[Sequence[Column]]
    # The words that some `note` columns take, for an editor to offer.
    note_words: ClassVar[Mapping[str, Sequence[Word]]] = {}
    table: PhraseTable
    # The usual tags, each as English|Korean and any further spellings.
    tags: ClassVar[Sequence[str]] = ()
    glossary: ClassVar[Mapping[str, Keyword]]
    options: ClassVar[Sequence[Option]] = ()
    presets: ClassVar[Mapping[str, Mapping[str, OptionValue]]] = {}
    presenter: ClassVar[type[Presenter[Any]]]
    # The rule that says what a deck is made of.
    deck_rule: ClassVar[str]
    # The events that mean that a card was played.
    play_events: ClassVar[Sequence[str]]
    # On a table's clock: the seconds for a turn, and for a decision in someone else's turn.
    clock_seconds: ClassVar[tuple[float, float]] = (90.0, 90.0)

    @property
    def cards_id(self) -> str:
        """The id of the game that its packs and decks are for."""
        return self.family if self.shares_cards else self.id

    def options_for(self, cards: Iterable[CardDefinition]) -> Sequence[Option]:
        """Its options, with the choices that these cards offer."""
        return self.options

    def amended(
        self,
        cards: list[CardDefinition],
        settings: Mapping[Path, Mapping[str, Any]],
        options: Mapping[str, OptionValue],
    ) -> list[CardDefinition]:
        """The cards as the packs' pack.toml files change them. The given ones are shared, and stay as they are."""
        return cards

    def is_drafted(self, options: Mapping[str, OptionValue]) -> bool:
        """Whether a match with these options is dealt from a stock, and takes no decks."""
        return not self.takes_decks or options.get("draft") is True

    def is_out(self, position: AnyPosition, seat: int) -> bool:
        """Whether a seat has no more part in a match that goes on."""
        return False

    def add_signal(self, position: AnyPosition, seat: int, signal: str) -> None:
        """Put one of `signals` into a bot's own copy of a position."""
        raise NotImplementedError

    def stock(self, cards: Sequence[CardDefinition], options: Mapping[str, OptionValue]) -> list[CardDefinition]:
        """In a game that takes no decks, every copy that a match is dealt from."""
        raise NotImplementedError

    def card_problems(self, card: CardDefinition) -> Iterable[Problem]:
        """Faults in a card's cells other than its text."""
        raise NotImplementedError

    def reading(self, card: CardDefinition, column: str) -> tuple[str, Sequence[str]]:
        """The category that a text column is read as, and what its place on the card gives to its phrases."""
        raise NotImplementedError

    def named_as(self, card: CardDefinition) -> str | None:
        """The category of slot in which card text may name this card."""
        return None

    def related_ids(self, card: CardDefinition) -> Sequence[str]:
        """The ids of the cards that its row lists as related, loaded or not."""
        return ()

    def first_release_cards(self, cards: list[CardDefinition]) -> list[CardDefinition]:
        """Those cards of a format 1 record that its match could use."""
        return cards

    def face(self, card: CardDefinition) -> Face:
        """The card as the rules use it. It raises Invalid if its abilities do not go together."""
        raise NotImplementedError

    def brought_by(self, face: Face, faces: Mapping[str, Face]) -> Iterable[str]:
        """The ids of cards that this one can bring into a match without naming them."""
        return ()

    def silent_steps(self, face: Face) -> Iterable[Effect[Any]]:
        """The steps of a card's abilities that run without an event, so that the lab cannot tell if they fired."""
        return ()

    def more_info(self, card: CardDefinition, face: Face, texts: Mapping[str, Text]) -> dict[str, Any]:
        """What `cards list` shows beyond the sheet's columns."""
        return {}

    def heading(self, card: CardDefinition) -> str | None:
        """What a deck list writes before its leader or nexus."""
        return None

    def side_heading(self, card: CardDefinition) -> str | None:
        """What a deck list writes before a card that lies beside the deck, and counts towards none of its limits."""
        return None

    def deck_problems(self, deck: Sequence[DeckLine], options: Mapping[str, OptionValue]) -> Iterable[Problem]:
        raise NotImplementedError

    def random_deck(
        self, cards: Sequence[CardDefinition], options: Mapping[str, OptionValue], rng: Rng
    ) -> list[CardDefinition]:
        raise NotImplementedError

    def rules(self, faces: Mapping[str, Face], options: Mapping[str, OptionValue]) -> Rules[Any]:
        raise NotImplementedError

    def strategy(self, rules: Rules[Any]) -> Strategy[Any]:
        """What the bots know of a game with these rules."""
        raise NotImplementedError
