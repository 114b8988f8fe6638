"""What the lab's routes take and give."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StrictBool, StrictInt, StrictStr
from typing_extensions import TypedDict

from sampan.i18n.text import Text
from sampan.lab.comparing import USUAL_SECONDS
from sampan.server.decks.schema import DeckTerms
from sampan.server.schema import DeckText, Level, Problem, Request, Word, one_line

MOST_MATCHES = 100_000
MOST_DECKS = 20
MOST_SECONDS = 3600

Cells = Annotated[dict[Word, DeckText], Field(max_length=40)]


class LabDeck(Request):
    name: Annotated[Word, AfterValidator(one_line)]
    list: DeckText | None = None
    """With none, `name` is a starter deck's."""


LabDecks = Annotated[list[LabDeck], Field(max_length=MOST_DECKS)]


class LabDecksSubject(Request):
    kind: Literal["decks"]
    decks: LabDecks = Field(default_factory=list)
    field: LabDecks = Field(default_factory=list)
    """These two mean what `sampan simulate` takes them to."""
    b_options: dict[Word, StrictBool | StrictInt | StrictStr] = Field(default_factory=dict)


class LabCardSubject(Request):
    kind: Literal["card"]
    row: Cells
    b_cells: Cells = Field(default_factory=dict)
    seconds: Annotated[StrictInt, Field(ge=1, le=MOST_SECONDS)] = USUAL_SECONDS
    """A card's run ends when its verdict is sure, or at this or the request's `matches`."""


class LabPackSubject(Request):
    kind: Literal["pack"]


class LabRequest(Request):
    terms: DeckTerms
    subject: Annotated[LabDecksSubject | LabCardSubject | LabPackSubject, Field(discriminator="kind")]
    matches: Annotated[StrictInt, Field(ge=1, le=MOST_MATCHES)]
    level: Level = "easy"
    seed: StrictInt = 0


class LabCard(Request):
    terms: DeckTerms
    row: Cells


class LabCell(TypedDict):
    column: str
    label: Text
    text: Text


class LabProgress(TypedDict):
    type: Literal["progress"]
    is_waiting: bool
    """For other people's runs to end."""
    finished: int
    seconds_left: float | None


class LabOutcome(TypedDict):
    type: Literal["outcome"]
    result: str
    """The text of the JSON file."""
    report: Text
    """The text of the HTML file."""
    notes: list[Text]


class LabRefusal(TypedDict):
    type: Literal["refusal"]
    problem: Problem
