"""What the lessons' routes take and give. Only our client uses them."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from sampan.engine.ui.view_types import Line
from sampan.i18n.text import Text
from sampan.server.schema import Request, Steps, Word
from sampan.server.tables.public_schema import Attempt, Scene, TableState


class LessonMove(Request):
    answers: Annotated[list[Word], Field(max_length=200)]
    """All since the lesson began."""
    steps: Steps


class LessonPreview(LessonMove):
    attempt: Attempt | None = None


class LessonNote(TypedDict):
    number: int
    count: int
    text: Text
    point: str | None
    rule: str | None


class LessonTable(TypedDict):
    """As a `Push`, with what the lesson says once the scenes have played."""

    scenes: list[Scene]
    table: TableState
    log: list[Line] | None
    note: LessonNote
