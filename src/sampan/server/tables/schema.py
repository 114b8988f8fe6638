"""What our client's routes and socket for tables take and give. Any release may change these."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import AfterValidator, Field, StrictBool, StrictInt
from typing_extensions import TypedDict

from sampan.engine.ui.view_types import Line, OptionValue
from sampan.server.catalog.schema import GameInfo
from sampan.server.packs.schema import PackDeck
from sampan.server.schema import (
    AnyFaceInfo,
    DeckText,
    Level,
    Nickname,
    Problem,
    Request,
    Steps,
    Word,
    one_line,
)
from sampan.server.tables.public_schema import Scene, TableState

CardSource = Literal["builtIn", "imported", "both", "saved", "withSaved"]
TakebackEnding = Literal["agreed", "refused", "withdrawn", "played_on", "seat_changed"]


class SeatRequest(Request):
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


class Watching(AboutDecision):
    seconds: Annotated[float, Field(gt=0, allow_inf_nan=False)]
    """How long the page needs to show what has happened, before it asks for this decision."""


class BegunMove(AboutDecision):
    """A socket message: the first steps of a move, which stand if the seat's time runs out before it is whole."""

    begun: Steps


class SignalRequest(Request):
    signal: Word


class ChatRequest(Request):
    text: Annotated[str, Field(max_length=300, pattern=r"\S"), AfterValidator(one_line)]


class OpenTable(TypedDict):
    id: str
    game: str
    host: str
    free_seats: int


class Room(TypedDict):
    game: GameInfo
    options: dict[str, OptionValue]
    clock: bool
    rated: bool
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
    undoes: Line | None
    """The first event that it would undo, if there is any."""
    others: list[int]
    """The other seats whose later moves it would undo too."""


class TakebackOutcome(TypedDict):
    number: int
    """Differs from that of each earlier outcome."""
    asker: int
    ending: TakebackEnding
    ended_by: int
    undoes: Line | None


class SignalInfo(TypedDict):
    number: int
    """Higher for a later signal."""
    seat: int
    signal: str
    turn: int


class RematchOffer(TypedDict):
    names: list[str]
    accepted: list[int]
    table: str | None
    """The rematch's table, once it has begun."""


class Stakes(TypedDict):
    is_rated: bool
    tournament: str | None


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
    last_takeback: TakebackOutcome | None
    is_restored: bool
    """Whether this seat has taken a move back, and has not moved since."""
    may_signal: bool
    signals: list[SignalInfo]
    """The people's signals that stand, at most one for each team."""
    abandoned: list[int]
    rematch: list[int]
    """The seats that want one."""
    rematch_table: str | None
    """Its table, once it has begun."""
    stakes: NotRequired[Stakes]
    """Only if the result counts."""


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
