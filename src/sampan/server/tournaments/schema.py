"""What the routes of tournaments take and give. They serve only our client."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StrictBool, StrictInt
from typing_extensions import TypedDict

from sampan.server.schema import DeckText, Level, Nickname, Request, Word, one_line

MOST_ENTRANTS = 64

System = Literal["swiss", "round_robin"]
# It is paused while too few are there to play a round, and someone who was absent may yet return.
TournamentState = Literal["open", "running", "paused", "finished"]
EntrantStatus = Literal["playing", "absent", "withdrawn", "removed"]


class TournamentSettings(Request):
    """They are stored, so a new field needs a default."""

    name: Annotated[str, Field(max_length=60), AfterValidator(one_line)]
    game: Word
    system: System = "swiss"
    rounds: Annotated[StrictInt, Field(ge=1, le=20)] | None = None
    """Of a Swiss tournament. Without it, there are enough to find one winner."""
    pack: Word | None = None
    alone: StrictBool = False
    rated: StrictBool = False
    wait_minutes: Annotated[StrictInt, Field(ge=1, le=7 * 24 * 60)] = 5
    """How long a round waits for someone to be ready."""


class EntryRequest(Request):
    name: Nickname
    deck: DeckText | None = None


class AboutEntrant(Request):
    entrant: StrictInt


class TournamentStart(Request):
    bots: Annotated[StrictInt, Field(ge=0, le=MOST_ENTRANTS)] = 0
    level: Level = "normal"


class StandingInfo(TypedDict):
    entrant: int
    name: str
    """Empty for a bot, and for someone who has deleted their profile."""
    player: str
    status: EntrantStatus
    rank: int
    points: float
    buchholz: float
    sonneborn_berger: float


class PairingInfo(TypedDict):
    round: int
    board: int
    entrants: list[int]
    """By seat. A bye has only one."""
    ready: list[int]
    table: str | None
    points: list[float] | None
    is_played: bool


class OwnEntry(TypedDict):
    entrant: int
    name: str
    deck: str | None
    status: EntrantStatus


class TournamentSummary(TypedDict):
    id: str
    name: str
    game: str
    system: System
    state: TournamentState
    round: int
    rounds: int


class TournamentView(TournamentSummary):
    revision: int
    rated: bool
    pack: str | None
    """What stands for the pack, whose own id is not told."""
    alone: bool
    wait_minutes: int
    seconds_left: float | None
    """Until those who are not ready forfeit this round."""
    is_organiser: bool
    own: OwnEntry | None
    standings: list[StandingInfo]
    pairings: list[PairingInfo]
