"""The JSON that several features share. Each feature's own is in its folder."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from sampan.games.gwent.ui.view_types import GwentFaceInfo, GwentView
from sampan.games.one_punch.ui.view_types import PunchFaceInfo, PunchView
from sampan.games.pixel_tactics.ui.view_types import PixelFaceInfo, PixelView
from sampan.i18n.text import Text

AnyView = GwentView | PixelView | PunchView
AnyFaceInfo = GwentFaceInfo | PixelFaceInfo | PunchFaceInfo

Word = Annotated[str, Field(max_length=300)]
DeckText = Annotated[str, Field(max_length=20_000)]
MOST_STEPS = 40
Steps = Annotated[list[Word], Field(max_length=MOST_STEPS)]
Level = Literal["random", "easy", "normal", "hard"]
Outcome = Literal["won", "lost", "drawn"]
# Control codes, and the marks that turn the direction of the text after them.
_UNSHOWN = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    return " ".join(_UNSHOWN.sub(" ", text).split())


Nickname = Annotated[str, Field(max_length=24), AfterValidator(one_line)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Problem(TypedDict):
    """The body of every error."""

    message: str
    text: Text
    rule: str | None


class Created(TypedDict):
    id: str


class Invitation(TypedDict):
    link: str
    code: str | None
    """The link's QR code as a data URL; null if no other machine can reach the server."""
