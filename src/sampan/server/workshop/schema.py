"""What the card editor's routes take and give. They serve only our client, and may change."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt
from typing_extensions import TypedDict

from sampan.cards.sheets.columns import LONGEST_TEXT
from sampan.engine.ui.view_types import Keyword
from sampan.i18n.text import Language, Text
from sampan.server.packs.content import LONGEST_CELL, MOST_COLUMNS
from sampan.server.packs.schema import PackKeyword
from sampan.server.schema import AnyFaceInfo, Level, Request, Word


class FieldChoice(TypedDict):
    cell: str
    label: Text
    spellings: list[str]
    """Every cell that means it."""


class CardField(TypedDict):
    column: str
    label: Text
    kind: Literal["name", "number", "word", "tags", "text", "note"]
    is_required: bool
    choices: list[FieldChoice]
    takes_several: bool


class CardKind(TypedDict):
    blank: dict[str, str]
    """The numbers and words of a new card. A number that it lacks does not apply."""
    choices: dict[str, list[str]]
    """For each word column, the cells that it may have."""


class CardForm(TypedDict):
    fields: list[CardField]
    kinds: dict[str, CardKind]
    """By the cell of the `type` column, the usual one first. A game with no such column has one kind."""
    tags: list[Text]
    largest_number: int
    longest_name: int
    longest_text: int


class CardQuestion(Request):
    pack: Word
    row: Annotated[dict[Word, Annotated[str, Field(max_length=LONGEST_CELL)]], Field(max_length=MOST_COLUMNS)]
    index: StrictInt | None = None
    """Of the saved row that this one takes the place of."""


class CellQuestion(CardQuestion):
    column: Word
    """Of card text."""


class CompletionQuestion(CellQuestion):
    before: Annotated[str, Field(max_length=LONGEST_TEXT)]
    """The text up to the cursor."""
    language: Language
    """For a text that has no letters yet."""


class TextSpan(TypedDict):
    """In UTF-16 code units, as a browser counts."""

    start: int
    end: int


class CardFault(TypedDict):
    column: str
    text: Text
    span: TextSpan | None
    """Set for card text that cannot be read, on which there may be advice."""
    is_unfinished: bool


class TextAdvice(TypedDict):
    cause: Text | None
    """It takes the place of the fault's own text."""
    suggestions: list[str]
    """Whole cells that compile, best first."""


class CardProof(TypedDict):
    face: AnyFaceInfo
    """A text that cannot be read stands in it as it was typed. Its `picture` is the cell, not an address."""
    faults: list[CardFault]
    replaces: Text | None
    """The name of the built-in card that it is a change to."""


class TextCompletion(TypedDict):
    start: int
    """It takes the place of the text from here to the cursor."""
    text: str
    blanks: list[TextSpan]
    """The samples in `text`, which the designer may overwrite."""
    is_open: bool
    """Whether more must follow."""
    keyword: Keyword | None


class KeywordQuestion(Request):
    pack: Word
    added: PackKeyword | None = None
    """One that the pack does not have yet."""


class KeywordProof(TypedDict):
    keyword: PackKeyword
    meaning: Text | None
    """As it was understood, with 1 for its number. Null if it has a fault."""
    fault: Text | None


class StagingRequest(Request):
    row: Annotated[StrictInt, Field(ge=0)]
    """An index into the rows as they are saved."""


class IdleText(TypedDict):
    column: str
    text: Text
    """Which words never took effect, as a sentence."""


class StagedCard(TypedDict):
    revision: int
    positions: int
    """How many were tried. It is 0 for a row that gives no card, or a card with no text."""
    idle: list[IdleText]


class TryCardRequest(Request):
    row: Annotated[StrictInt, Field(ge=0)]
    """An index into the rows as they are saved."""
    game: Word | None = None
    """A mode that the pack serves in; by default its own game."""
    level: Level = "easy"


class TriedCard(TypedDict):
    id: str
    """Of the table, whose match has begun."""
    game: str
    players: list[str]
    seat: int
    token: str
    note: Text
    """Where the card is, in a sentence."""
