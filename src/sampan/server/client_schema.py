"""What the routes that only our client uses take and give. Any release may change these, unless they are stored."""

import re
from typing import Annotated, Any, Literal, NotRequired

from pydantic import AfterValidator, BaseModel, Field, StrictBool, StrictInt
from typing_extensions import TypedDict

from sampan.engine.ui.narration import Line
from sampan.engine.ui.view_types import OptionValue
from sampan.i18n.text import Text
from sampan.server.schema import (
    AnyFaceInfo,
    DeckText,
    GameInfo,
    ModeInfo,
    NewTable,
    Pool,
    Problem,
    Request,
    Scene,
    TableState,
    Word,
)

# Control codes, and the marks that turn the direction of the text after them.
_UNSHOWN = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    return " ".join(_UNSHOWN.sub(" ", text).split())


Nickname = Annotated[str, Field(max_length=24), AfterValidator(one_line)]
Level = Literal["random", "easy", "normal", "hard"]
CardSource = Literal["builtIn", "imported", "both", "saved", "withSaved"]


class TableSetup(NewTable):
    """It is stored with its table, so a new field needs a default."""

    room: bool = False
    """Whether people gather in a waiting room until its host starts the match."""
    listed: bool = False
    pack: Word | None = None
    """The id of a saved or an imported pack."""
    alone: bool = False
    """Whether that pack takes the place of all other cards."""
    is_rematch: bool = False
    """Whether its seats are kept for those who had them at an earlier table."""


class Sitting(Request):
    seat: StrictInt | None = None
    name: Nickname = ""
    deck: DeckText | None = None
    """Empty while the person is still choosing, which keeps a waiting room from starting."""


class Start(Request):
    level: Level = "normal"
    """Of the bots that fill the free seats."""


class AboutSeat(Request):
    seat: StrictInt


class AboutDecision(Request):
    decision: StrictInt


class Reply(Request):
    agrees: StrictBool


class Saying(Request):
    text: Annotated[str, Field(max_length=300, pattern=r"\S"), AfterValidator(one_line)]


class Branch(Request):
    actions: Annotated[StrictInt, Field(ge=0)]
    """How many of the record's actions stand."""
    seat: StrictInt
    level: Level = "normal"


class Mode(ModeInfo):
    can_import: bool
    deck_game: str | None
    """The id of the game whose saved decks serve in this one."""
    pack_game: str
    """The id of the game whose saved packs do."""


class UnsupportedCard(TypedDict):
    id: str
    name: Text
    reason: Text


class PackReport(TypedDict):
    """It is stored with its pack."""

    file_name: str
    playable: int
    unsupported: list[UnsupportedCard]
    unreleased: int


class OpenTable(TypedDict):
    id: str
    game: str
    host: str
    free_seats: int


class Invitation(TypedDict):
    link: str
    code: str | None
    """The link's QR code as a data URL; null if no other machine can reach the server."""


class PackDeck(TypedDict):
    title: Text
    list: str


class Room(TypedDict):
    game: GameInfo
    options: dict[str, OptionValue]
    clock: bool
    cards: CardSource
    deck: str | None
    """The asker's own."""
    pack: str | None
    """What a deck's terms have in place of the id of the table's pack, which is not told."""
    pack_decks: list[PackDeck]
    """Those built for that pack that are legal here."""


class ChatLine(TypedDict):
    number: int
    seat: int
    name: str
    text: str


class TakebackInfo(TypedDict):
    asker: int
    awaited: list[int]


class TableSocialState(TypedDict):
    """The people at a table."""

    names: list[str]
    seated: list[int]
    """In order of arrival. The first is the host."""
    in_room: bool
    has_free_seat: bool
    allows_chat: bool
    chat: list[ChatLine]
    """The lines that this connection has not had yet."""
    may_take_back: bool
    may_concede: bool
    takeback: TakebackInfo | None
    abandoned: list[int]
    rematch: list[int]
    """The seats that want one."""


class Push(TypedDict):
    """A WebSocket message: scenes to play in order, then the table as it stands."""

    scenes: list[Scene]
    table: TableState
    log: list[Line] | None
    """The whole log, scenes included, when it replaces the client's; else each scene adds its line."""
    company: TableSocialState | None
    """Null if it has not changed."""
    cards: NotRequired[dict[str, AnyFaceInfo]]
    """Cards that have just come to light, if the server no longer offers them as they were dealt."""


class PatchedScene(TypedDict):
    line: Line
    view: list[dict[str, Any]]
    """A JSON Patch from the view before it."""


class PatchedPush(TypedDict):
    """A `Push` in which each view is a JSON Patch from the one before. A connection starts from null."""

    scenes: list[PatchedScene]
    table: dict[str, Any]
    log: list[Line] | None
    company: TableSocialState | None
    cards: NotRequired[dict[str, AnyFaceInfo]]


class MoveRefusal(TypedDict):
    """The reply to a move that came over the socket and was not made. One that is made needs none but its push."""

    decision: int | None
    status: int
    problem: Problem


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
    """It is stored, so the client must go on drawing each `format`, with the views as they were then."""

    format: int
    game: str
    players: list[str]
    teams: list[list[int]]
    names: list[str]
    differs: bool
    """Whether the record was made under rules that played it differently."""
    pool: Pool
    frames: list[ReplayFrame]
