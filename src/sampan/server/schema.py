"""What the public routes take and give. The client's types are generated from these."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, StrictStr
from typing_extensions import TypedDict

from sampan.engine.ui.narration import Line
from sampan.engine.ui.view_types import Choice, Keyword, OptionValue
from sampan.games.gwent.ui.view_types import GwentFaceInfo, GwentView
from sampan.games.one_punch.ui.view_types import PunchFaceInfo, PunchView
from sampan.games.pixel_tactics.ui.view_types import PixelFaceInfo, PixelView
from sampan.i18n.text import Text

AnyView = GwentView | PixelView | PunchView
AnyFaceInfo = GwentFaceInfo | PixelFaceInfo | PunchFaceInfo

Word = Annotated[str, Field(max_length=300)]
DeckText = Annotated[str, Field(max_length=20_000)]
Steps = Annotated[list[Word], Field(max_length=40)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewTable(Request):
    game: Word
    players: Annotated[list[Word], Field(max_length=6)]
    """For each seat, "human" or a bot's level."""
    decks: Annotated[list[DeckText | None], Field(max_length=6)] | None = None
    """For each seat, a starter deck's name, a deck list, or null for any starter deck."""
    options: dict[Word, StrictBool | StrictInt | StrictStr] = {}
    preset: Word | None = None
    clock: bool | None = None
    """Whether people play against a clock. A program that does not ask for one is never timed out."""


class Answer(Request):
    decision: StrictInt
    action: Word
    then: Steps = []
    """Further steps of the same move. Those that luck or a hidden card has made illegal are dropped."""


class Attempt(Request):
    """A gesture that matched no choice."""

    kind: Word | None = None
    card: int | None = None
    place: Word | None = None
    target: int | None = None


class PreviewRequest(Request):
    decision: StrictInt
    steps: Steps = []
    attempt: Attempt | None = None


class Greeting(Request):
    """A WebSocket's first message."""

    token: Word | None = None


class Problem(TypedDict):
    """The body of every error."""

    message: str
    text: Text
    rule: str | None


class Health(TypedDict):
    compiled: bool


class OptionInfo(TypedDict):
    name: str
    label: Text
    rule: str
    default: OptionValue
    choices: dict[str, Text]
    """Filled for an option that takes a word."""
    least: int
    most: int


class DeckInfo(TypedDict):
    name: str
    title: Text
    cards: dict[str, int]
    """Copies by card id, the leader or nexus included."""


class ModeInfo(TypedDict):
    """What is known of a game without reading its cards."""

    id: str
    name: Text
    family: str
    """The id of the game that this is an edition or a mode of. It names the rulebook and the table."""
    mode: Text
    seats: int
    teams: list[list[int]]
    """The seats of each team. Empty where all play for themselves."""
    takes_decks: bool


class GameInfo(ModeInfo):
    decks: list[DeckInfo]
    options: list[OptionInfo]
    presets: dict[str, dict[str, OptionValue]]


class Pool(TypedDict):
    cards: dict[str, AnyFaceInfo]
    glossary: dict[str, Keyword]
    """Keywords and statuses, by the key that views use."""
    decks: list[DeckInfo | None]
    """By seat; null where the asker may not see the list."""


class Created(TypedDict):
    id: str


class Joined(TypedDict):
    seat: int
    token: str


class Scene(TypedDict):
    """One event, and the table just after it."""

    line: Line
    view: AnyView


class TableState(TypedDict):
    id: str
    game: str
    seat: int | None
    players: list[str]
    teams: list[list[int]]
    started: bool
    view: AnyView
    over: bool
    decision: int
    actions: list[str]
    choices: list[Choice]
    clocks: list[float | None] | None
    """Seconds left for each person. A clock runs while its seat is in the view's `waiting`."""


class Preview(TypedDict):
    view: AnyView
    """The table after the steps, or just before luck or a hidden card first had a say."""
    lines: list[Line]
    """What the steps are sure to do."""
    certain: bool
    choices: list[Choice]
    """The move's next steps. Empty when it is whole, or must be sent before it can go on."""
    refusal: Problem | None
