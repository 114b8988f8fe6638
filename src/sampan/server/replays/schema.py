"""What the routes of replays take and give. They serve only our client, and may change unless they are stored."""

from typing import Annotated, Any

from pydantic import BaseModel, Field, StrictInt
from typing_extensions import TypedDict

from sampan.engine.ui.view_types import Line
from sampan.server.catalog.schema import Pool
from sampan.server.schema import Level, Nickname, Request, Word


class Branch(Request):
    actions: Annotated[StrictInt, Field(ge=0)]
    """How many of the record's actions stand."""
    seat: StrictInt
    level: Level = "normal"


class TableNote(BaseModel):
    """What a downloaded record has under "table", which the rules do not read. It is stored."""

    players: list[Word]
    names: list[Nickname]
    conceded: int | None = None
    fingerprint: Word | None = None


class Change(TypedDict):
    path: list[str | int]
    value: Any


class ReplayFrame(TypedDict):
    actions: int
    """How many of the record's actions have been taken."""
    changes: list[list[Change]]
    """For each seat, how its view differs from the frame before."""
    lines: list[list[Line]]


class RenderedReplay(TypedDict):
    """A match as each seat saw it. It is stored, so the client must go on drawing each `format`."""

    format: int
    game: str
    players: list[str]
    teams: list[list[int]]
    names: list[str]
    differs: bool
    """Whether the record was made under rules that played it differently."""
    pool: Pool
    frames: list[ReplayFrame]
