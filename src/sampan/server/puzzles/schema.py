"""What the routes of puzzles and retries take and give. Only our client uses them."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt
from typing_extensions import TypedDict

from sampan.engine.ui.view_types import Choice, Line
from sampan.server.schema import Request, Steps
from sampan.server.tables.public_schema import Attempt, Scene, TableState

MOST_PUZZLE_STEPS = 200
MOST_RETRY_ACTIONS = 2000

Count = Annotated[StrictInt, Field(ge=0, le=100_000)]


class PuzzleMove(Request):
    trail: Annotated[
        list[Annotated[list[Count], Field(min_length=3, max_length=100)]], Field(max_length=MOST_PUZZLE_STEPS)
    ]
    """For each of the player's steps: a deal, a luck, and the places of the step and its replies among the legal."""
    steps: Steps


class PuzzlePreview(PuzzleMove):
    attempt: Attempt | None = None


class RetryMove(Request):
    at: Count
    """How many of the record's actions stand."""
    seat: StrictInt
    trail: Annotated[
        list[Annotated[list[Count], Field(min_length=2, max_length=2)]], Field(max_length=MOST_RETRY_ACTIONS)
    ]
    """For each action: its seat, and its place among that seat's legal actions."""
    steps: Steps


class RetryPreview(RetryMove):
    attempt: Attempt | None = None


class RetryStep(RetryMove):
    opens: bool = False
    """Asks for the whole log in place of scenes."""


class PuzzleEntry(TypedDict):
    id: str
    grade: Literal["easy", "medium", "hard"]


class PracticeTable(TypedDict):
    """As a `Push`, with the trail to send next."""

    scenes: list[Scene]
    table: TableState
    log: list[Line] | None
    trail: list[list[int]]


class PuzzleSolution(TypedDict):
    moves: list[list[Choice]]
    """The steps of each move that is left. Empty if no win is sure from here."""
