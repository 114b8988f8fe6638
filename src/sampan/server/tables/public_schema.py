"""What the public routes of tables take and give."""

from pydantic import Field, StrictInt
from typing_extensions import TypedDict

from sampan.engine.ui.view_types import Choice, Line
from sampan.server.schema import AnyView, Problem, Request, Steps, Word


class Answer(Request):
    decision: StrictInt
    action: Word
    then: Steps = Field(default_factory=list, json_schema_extra={"default": []})
    """Further steps of the same move. Those that luck or a hidden card has made illegal are dropped."""


class Attempt(Request):
    """A gesture that matched no choice."""

    kind: Word | None = None
    card: int | None = None
    place: Word | None = None
    target: int | None = None


class PreviewRequest(Request):
    decision: StrictInt
    steps: Steps = Field(default=[])
    attempt: Attempt | None = None


class Greeting(Request):
    """A WebSocket's first message."""

    token: Word | None = None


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
