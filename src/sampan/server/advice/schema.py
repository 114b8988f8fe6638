"""What the routes for hints and reviews take and give. They serve our client only."""

from typing import Annotated

from pydantic import Field, StrictInt
from typing_extensions import TypedDict

from sampan.engine.ui.view_types import Choice
from sampan.server.schema import Request


class ReviewRequest(Request):
    seat: StrictInt
    start: Annotated[StrictInt, Field(ge=0)] = 0
    """0, or the `reached` of the part before."""


class WeighedMove(TypedDict):
    steps: list[Choice]
    chance: float
    """Of the seat's winning after it, from 0 to 1."""


class Hint(TypedDict):
    moves: list[WeighedMove]
    """Best first."""


class Verdict(TypedDict):
    at: int
    """How many of the record's actions came before the move."""
    played: WeighedMove
    better: WeighedMove | None
    """Null unless the move was clearly worse than this one."""


class ReviewPart(TypedDict):
    verdicts: list[Verdict]
    reached: int
    """How many of the record's actions have been gone through."""
    total: int
