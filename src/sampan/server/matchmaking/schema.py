"""What the routes of “Find a match” take and give. They serve only our client."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from sampan.server.schema import DeckText, Level, Request, Word


class SeekId(Request):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,32}$")]
    """Chosen by the page, which repeats it for as long as it wants this game with this deck."""


class SeekRequest(SeekId):
    game: Word
    deck: DeckText | None = None


class SeekEnd(TypedDict):
    table: str | None
    """The match, once there is one."""


class SeekStatus(SeekEnd):
    others: int
    """How many other people are seeking this game."""
    computer: Level | None
    """The level to offer instead, after a short wait."""
